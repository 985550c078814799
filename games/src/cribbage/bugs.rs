//! Faults that Cribbage engines have shipped, for `--plant`.

use super::phase::Phase;
use super::{Action, Cribbage, Event, Reason, View};
use misdeal::{Bug, Game, Rank, Refusal, Seat};

pub(super) fn all() -> [Bug<Cribbage>; 8] {
    [
        Bug::new("crib-four-flush", "referee-scores").advance(crib_four_flush),
        Bug::new("show-goes-on", "first-to-target-wins").advance(show_goes_on),
        Bug::new("nobs-for-the-starter", "referee-scores").advance(nobs_for_the_starter),
        Bug::new("dealer-leads-after-go", "referee-turn").advance(dealer_leads_after_go),
        Bug::new("run-or-thirty-one", "referee-scores").apply(run_or_thirty_one),
        Bug::new("pair-at-a-distance", "referee-scores").apply(pair_at_a_distance),
        Bug::new("plays-past-31", "actions").apply(plays_past_31),
        Bug::new("dealer-sees-crib", "secrets").view(|game: &Cribbage, seat| match game.dealer {
            dealer if dealer == seat => View { crib: game.cards.crib(), ..game.view(seat) },
            _ => game.view(seat),
        }),
    ]
}

fn crib_four_flush(game: &mut Cribbage, events: &mut Vec<Event>) {
    let rule = std::mem::replace(&mut game.rules.four_card_crib_flush, true);
    game.advance(events);
    game.rules.four_card_crib_flush = rule;
}

/// The target is looked for only when the show is over, so both sides may pass it.
fn show_goes_on(game: &mut Cribbage, events: &mut Vec<Event>) {
    let was_showing = game.phase == Phase::Showing;
    game.advance(events);
    if was_showing && !game.is_crib_shown() {
        game.phase = Phase::Showing;
    }
}

/// The jack of the starter's suit is looked for among all five cards.
fn nobs_for_the_starter(game: &mut Cribbage, events: &mut Vec<Event>) {
    game.advance(events);
    if let Some(Event::Shown { seat, .. }) = events.first().copied()
        && game.cards.starter().rank() == Rank::Jack
    {
        game.peg(seat, [(Reason::Nobs, 1)], events);
    }
}

fn dealer_leads_after_go(game: &mut Cribbage, events: &mut Vec<Event>) {
    let had_go = game.phase == Phase::Collecting && game.cards.pile.count() < 31;
    game.advance(events);
    if had_go && !game.cards.hands[game.dealer].is_empty() {
        game.turn = game.dealer;
    }
}

/// A card that makes both a run and 31 scores only the run.
fn run_or_thirty_one(
    game: &mut Cribbage,
    seat: Seat,
    action: &Action,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let total = game.scores[seat];
    game.apply(seat, action, events)?;
    if let Some(Event::Pegged { reason: Reason::Run, points, .. }) = events.last().copied()
        && (game.phase, game.cards.pile.count()) == (Phase::Collecting, 31)
    {
        events.truncate(1);
        game.set_total(seat, total);
        game.peg(seat, [(Reason::Run, points)], events);
    }
    Ok(())
}

/// Two cards of a rank are a pair though another lies between them.
fn pair_at_a_distance(
    game: &mut Cribbage,
    seat: Seat,
    action: &Action,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    game.apply(seat, action, events)?;
    if let [.., first, between, last] = *game.cards.pile.cards()
        && first.rank() == last.rank()
        && between.rank() != last.rank()
    {
        game.peg(seat, [(Reason::Pairs, 2)], events);
    }
    Ok(())
}

/// Such a card isn't listed, and yet is taken.
fn plays_past_31(
    game: &mut Cribbage,
    seat: Seat,
    action: &Action,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let is_on_turn = game.phase == Phase::Playing && game.turn == seat;
    match *action {
        Action::Play(card) if is_on_turn && game.cards.hands[seat].contains(card) => {
            game.play(seat, card, events);
            Ok(())
        }
        _ => game.apply(seat, action, events),
    }
}
