//! Faults that Gin Rummy engines have shipped, for `--plant`.

use super::engine::other;
use super::melds::{arrangements, is_run, is_set};
use super::scoring::{self, Showdown};
use super::{Action, Event, GinRummy};
use crate::ace_low::value;
use crate::draw::{DrawEvent, Phase};
use misdeal::{Bug, Card, Event as _, Game, Refusal, Seat};

pub(super) fn all() -> [Bug<GinRummy>; 8] {
    [
        Bug::new("melds-before-discard", "referee-legal").legal(melds_before_discard),
        Bug::new("taken-card-discarded", "actions").apply(taken_card_discarded),
        Bug::new("draws-the-last-cards", "referee-turn").apply(draws_the_last_cards),
        Bug::new("run-does-not-grow", "referee-scores").apply(run_does_not_grow),
        Bug::new("lay-off-on-gin", "knock-is-sound").apply(lay_off_on_gin),
        Bug::new("tie-goes-to-knocker", "referee-scores").advance(tie_goes_to_knocker),
        Bug::new("game-bonus-to-knocker", "referee-scores").advance(game_bonus_to_knocker),
        Bug::new("drawn-card-shown", "secrets").seen_by(|event: &Event, seat| match event {
            DrawEvent::Drew { .. } => Some(event.clone()),
            _ => event.seen_by(seat),
        }),
    ]
}

/// All eleven cards are arranged at their best, and only then is the highest loose card dropped.
/// That misses a knock which needs other melds.
fn melds_before_discard(game: &GinRummy, seat: Seat, actions: &mut Vec<Action>) {
    game.legal(seat, actions);
    let best = arrangements(game.hand(seat)).into_iter().min_by_key(|it| it.deadwood());
    let left = best.map_or(0, |it| it.deadwood() - it.loose.iter().map(value).max().unwrap_or(0));
    if left > game.knock_limit() && matches!(actions.first(), Some(Action::Discard(_))) {
        actions.retain(|action| !matches!(action, Action::Knock(_)));
    }
}

/// That discard isn't listed, and yet is taken.
fn taken_card_discarded(
    game: &mut GinRummy,
    seat: Seat,
    action: &Action,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    match *action {
        Action::Discard(card) if game.taken == Some(card) && game.table.turn == seat => {
            game.discard(seat, card, events);
            Ok(())
        }
        _ => game.apply(seat, action, events),
    }
}

fn draws_the_last_cards(
    game: &mut GinRummy,
    seat: Seat,
    action: &Action,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    game.apply(seat, action, events)?;
    let is_dead = game.table.phase == Phase::Scoring && matches!(action, Action::Discard(_));
    if is_dead && !game.table.stock.is_empty() {
        game.table.phase = Phase::Drawing;
    }
    Ok(())
}

/// A knock at which `lay_offs` says what the defender lays off.
fn knock_with(
    (game, seat, action): (&mut GinRummy, Seat, &Action),
    events: &mut Vec<Event>,
    lay_offs: fn(&Showdown) -> Vec<(Card, usize)>,
) -> Result<(), Refusal> {
    let Action::Knock(card) = *action else { return game.apply(seat, action, events) };
    game.clone().apply(seat, action, &mut Vec::new())?;
    let hands = game.turn_hands_up(seat, Some(card), events);
    let right = Showdown::all(&game.rules, hands).swap_remove(0);
    game.lay_out(seat, &Showdown { lay_offs: lay_offs(&right), ..right }, events);
    Ok(())
}

/// A card fits only on the run as it was first laid down.
fn run_does_not_grow(
    game: &mut GinRummy,
    seat: Seat,
    action: &Action,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    knock_with((game, seat, action), events, |Showdown { knocker, lay_offs, .. }| {
        let fits = |(card, meld): &(Card, usize)| {
            let cards = knocker.melds[*meld].with(*card);
            is_set(cards) || is_run(cards)
        };
        lay_offs.iter().copied().filter(fits).collect()
    })
}

fn lay_off_on_gin(
    game: &mut GinRummy,
    seat: Seat,
    action: &Action,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    knock_with((game, seat, action), events, |it| match it.knocker.deadwood() {
        0 => it.knocker.lay_offs(it.defender.loose),
        _ => it.lay_offs.clone(),
    })
}

fn tie_goes_to_knocker(game: &mut GinRummy, events: &mut Vec<Event>) {
    let rule = std::mem::replace(&mut game.rules.ties_undercut, false);
    game.advance(events);
    game.rules.ties_undercut = rule;
}

/// Whoever knocked is taken to have won, even after an undercut.
fn game_bonus_to_knocker(game: &mut GinRummy, events: &mut Vec<Event>) {
    let (knock, before) = (game.knock, game.table.scores);
    game.advance(events);
    if let Some(knocker) =
        knock.map(|it| it.seat).filter(|it| game.table.winners.contains(other(*it)))
    {
        let bonus = scoring::game_bonus(&game.rules, before[knocker]);
        game.table.scores[knocker] += bonus;
        game.table.scores[other(knocker)] -= bonus;
    }
}
