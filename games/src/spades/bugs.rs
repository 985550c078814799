//! Faults that Spades engines have shipped, for `--plant`.

use super::pack::SPADES;
use super::{Action, Event, Spades};
use crate::table::{Phase, TableEvent};
use misdeal::{Bug, Game, Refusal, Seat, Seats};

pub(super) fn all() -> [Bug<Spades>; 8] {
    [
        Bug::new("tie-ends-match", "ends-by-the-rules").advance(tie_ends_match),
        Bug::new("never-broken", "referee-legal").apply(
            |game: &mut Spades, seat, action, events| {
                game.apply(seat, action, events)?;
                game.broken = false;
                Ok(())
            },
        ),
        Bug::new("only-spades-stuck", "stuck").legal(|game: &Spades, seat, actions| {
            let leads = game.table.phase == Phase::Playing && game.table.trick.is_empty();
            if !(leads
                && game.rules.break_spades
                && !game.broken
                && (game.table.hands[seat] - SPADES).is_empty())
            {
                game.legal(seat, actions);
            }
        }),
        Bug::new("one-bag-penalty", "referee-events").advance(one_bag_penalty),
        Bug::new("bags-from-score", "bags-match-points").advance(bags_from_score),
        Bug::new("deal-score-ends", "ends-by-the-rules").advance(deal_score_ends),
        Bug::new("blind-sees-hand", "secrets").view(|game: &Spades, seat| {
            let mut view = game.view(seat);
            view.table.hand = game.table.hands[seat];
            view
        }),
        Bug::new("bid-out-of-range", "actions").apply(bid_out_of_range),
    ]
}

fn bid_out_of_range(
    game: &mut Spades,
    seat: Seat,
    action: &Action,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let Action::Bid(tricks @ 14..) = *action else { return game.apply(seat, action, events) };
    game.apply(seat, &Action::Bid(0), &mut Vec::new())?;
    game.bids[seat] = Some(tricks);
    events.push(Event::Bid { seat, tricks });
    Ok(())
}

fn tie_ends_match(game: &mut Spades, events: &mut Vec<Event>) {
    let before = game.table;
    game.advance(events);
    if game.table.phase == Phase::Dealing && game.table.bottom_score() >= game.rules.target {
        events.pop();
        (game.table.deal, game.table.dealer) = (before.deal, before.dealer);
        game.table.end(game.table.highest(), events);
    }
}

fn one_bag_penalty(game: &mut Spades, events: &mut Vec<Event>) {
    if game.table.phase == Phase::Scoring {
        for seat in Seat::COMPASS {
            if game.bags[seat] + game.result(seat).bags >= 20 {
                game.table.scores[seat] += game.rules.bag_penalty;
            }
        }
    }
    game.advance(events);
}

fn bags_from_score(game: &mut Spades, events: &mut Vec<Event>) {
    if game.table.phase == Phase::Scoring {
        // Above zero the last digit is right in any match that play can reach, so only the wrong case is planted.
        for seat in [Seat::N, Seat::E].into_iter().filter(|seat| game.table.scores[*seat] < 0) {
            game.bags[seat] = game.table.scores[seat].abs() % 10;
        }
    }
    game.advance(events);
}

fn deal_score_ends(game: &mut Spades, events: &mut Vec<Event>) {
    let before = game.table.scores;
    game.advance(events);
    let Spades { rules, table, .. } = game;
    let ends = |seat| {
        table.scores[seat] - before[seat] >= rules.target || Some(table.scores[seat]) <= rules.floor
    };
    if table.phase == Phase::Over && !ends(Seat::N) && !ends(Seat::E) {
        events.retain(|event| !matches!(event, Event::Table(TableEvent::Wins { .. })));
        table.winners = Seats::NONE;
        table.next_deal(events);
    }
}
