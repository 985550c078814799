//! Faults that Oh Hell engines have shipped, for `--plant`.

use super::rules::Trumps;
use super::{Action, Event, OhHell, scoring};
use crate::table::{Phase, TableEvent};
use misdeal::{Bug, Deal, Game, Rng, Seats, Status, Turn};
use std::cell::Cell;

thread_local! {
    /// Stands for whatever outlives a match, such as a hash map's random keys.
    static LISTS_MADE: Cell<u64> = const { Cell::new(0) };
}

pub(super) fn all() -> [Bug<OhHell>; 6] {
    [
        Bug::new("hook-accepted", "actions").apply(|game: &mut OhHell, seat, action, events| {
            let hook = std::mem::replace(&mut game.rules.hook, false);
            let answer = game.apply(seat, action, events);
            game.rules.hook = hook;
            answer
        }),
        Bug::new("extra-deal", "ends-by-the-rules").advance(extra_deal),
        Bug::new("full-pack-stuck", "stuck").deal(wait_for_an_upcard).status(dealer_must_turn_it),
        Bug::new("refusal-mutates", "actions").apply(|game: &mut OhHell, seat, action, events| {
            game.apply(seat, action, events).inspect_err(|_| match *action {
                Action::Play(card) if game.table.is_turn(seat, Phase::Playing) => {
                    game.table.hands[seat].remove(card)
                }
                _ => {}
            })
        }),
        Bug::new("client-misses-event", "client").apply(
            |game: &mut OhHell, seat, action, events| {
                game.apply(seat, action, events)?;
                events.retain(
                    |event| !matches!(event, Event::Bid { seat, .. } if *seat == game.table.dealer),
                );
                Ok(())
            },
        ),
        Bug::new("unrepeatable", "repeat").legal(|game: &OhHell, seat, actions| {
            game.legal(seat, actions);
            let made = LISTS_MADE.replace(LISTS_MADE.get().wrapping_add(1));
            let places = Rng::new(made).below(actions.len().max(1) as u32);
            actions.rotate_left(places as usize);
        }),
    ]
}

fn extra_deal(game: &mut OhHell, events: &mut Vec<Event>) {
    game.advance(events);
    if game.table.phase == Phase::Over && game.table.deal == scoring::deals(&game.rules) {
        game.table.winners = Seats::NONE;
        events.retain(|event| !matches!(event, Event::Table(TableEvent::Wins { .. })));
        game.table.next_deal(events);
    }
}

fn wait_for_an_upcard(game: &mut OhHell, deal: &Deal, events: &mut Vec<Event>) {
    game.deal(deal, events);
    if game.upcard.is_none() && game.table.stock.is_empty() && game.rules.trumps == Trumps::Upcard {
        game.table.phase = Phase::Dealing;
    }
}

fn dealer_must_turn_it(game: &OhHell) -> Status {
    match game.table.phase {
        Phase::Dealing if game.table.stock.is_empty() => {
            Status::new("dealing", Turn::of(game.table.dealer))
        }
        _ => game.status(),
    }
}
