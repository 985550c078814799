//! What a run of Oh Hell must reach.

use super::OhHell;
use super::rules::Trumps;
use misdeal::{Seat, Situation};

pub(super) fn all() -> Vec<Situation<OhHell>> {
    vec![
        last_bid("hook-bites", |game| game.hooked_bid(game.table.dealer).is_some()),
        last_bid("hook-forbids-zero", |game| game.hooked_bid(game.table.dealer) == Some(0)),
        last_bid("overbid-before-the-dealer", |game| {
            game.rules.hook && game.hooked_bid(game.table.dealer).is_none()
        }),
        played("no-trumps", |game| game.trumps().is_none()),
        played("trumps-rotate-again", |game| {
            game.rules.trumps == Trumps::Rotate && game.table.deal > 5
        }),
        played("exact-for-another-bonus", |game| {
            game.rules.exact_bonus != 10 && game.table.seating.seats().any(|seat| exact(game, seat))
        }),
        played("one-card-deal", |game| game.hand_size == 1),
        played("three-players", |game| game.table.seating.count() == 3),
        played("seven-players", |game| game.table.seating.count() == 7),
        played("everybody-exact", |game| game.table.seating.seats().all(|seat| exact(game, seat))),
        played("nobody-exact", |game| !game.table.seating.seats().any(|seat| exact(game, seat))),
        played("every-trick-bid-and-won", |game| {
            let winner = game.table.turn;
            game.hand_size >= 3
                && game.table.tricks[winner] == game.hand_size
                && exact(game, winner)
        }),
        Situation::entering("over", "shared-win", |_, game: &OhHell| game.table.winners.len() > 1),
        Situation::entering("over", "ends-below-zero", |_, game: &OhHell| {
            game.table.bottom_score() < 0
        }),
    ]
}

/// `test` is given the state in which the dealer bid.
fn last_bid(name: &str, test: fn(&OhHell) -> bool) -> Situation<OhHell> {
    Situation::leaving("bidding", name, move |before, _| test(before))
}

fn played(name: &str, test: fn(&OhHell) -> bool) -> Situation<OhHell> {
    Situation::entering("scoring", name, move |_, after| test(after))
}

fn exact(game: &OhHell, seat: Seat) -> bool {
    game.bids[seat] == Some(game.table.tricks[seat])
}
