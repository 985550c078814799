//! What a run of Spades must reach.

use super::Spades;
use super::pack::{JOKERS, SPADES};
use super::rules::Rules;
use crate::table::{Phase, partner};
use misdeal::{Seat, Situation};

pub(super) fn all() -> Vec<Situation<Spades>> {
    vec![
        scored("tie-at-target", |game| level(game) && game.table.top_score() >= game.rules.target),
        scored("tie-at-floor", |game| {
            level(game) && Some(game.table.top_score()) <= game.rules.floor
        }),
        scored("both-past-target", |game| {
            !level(game) && game.table.bottom_score() >= game.rules.target
        }),
        scored("lost-at-floor", |game| {
            !level(game) && Some(game.table.bottom_score()) <= game.rules.floor
        }),
        for_a_seat("nil-made", |game, seat| nil(game, seat) && game.table.tricks[seat] == 0),
        for_a_seat("nil-failed", |game, seat| nil(game, seat) && game.table.tricks[seat] > 0),
        for_a_seat("double-nil", |game, seat| nil(game, seat) && nil(game, partner(seat))),
        for_a_seat("blind-nil-made", |game, seat| {
            game.blind.contains(seat) && game.table.tricks[seat] == 0
        }),
        for_a_seat("blind-nil-failed", |game, seat| {
            game.blind.contains(seat) && game.table.tricks[seat] > 0
        }),
        for_a_seat("bag-penalty", |game, seat| penalties(game, seat) == 1),
        for_a_seat("double-bag-penalty", |game, seat| penalties(game, seat) == 2),
        for_a_seat("all-thirteen-tricks", |game, seat| game.table.side_tricks(seat) == 13),
        for_a_seat("cap-forces-nil", |game, seat| {
            game.rules.cap_bids && game.bids[seat] == Some(13)
        }),
        Situation::leaving("dealing", "blind-nil-offered-when-close", |_, game: &Spades| {
            let gap = game.table.top_score() - game.table.bottom_score();
            !game.face_down.is_empty() && gap < 100
        }),
        for_a_seat("nil-for-other-stakes", |game, seat| {
            nil(game, seat) && game.rules.nil_bonus != 100
        }),
        for_a_seat("failed-nil-without-bags", |game, seat| {
            let Rules { failed_nil_bags, nil_tricks_count, .. } = game.rules;
            nil(game, seat) && game.table.tricks[seat] > 0 && !failed_nil_bags && !nil_tricks_count
        }),
        for_a_seat("contract-raised-to-minimum", |game, seat| {
            (1..game.rules.min_contract).contains(&side_bids(game, seat))
        }),
        for_a_seat("ten-bonus", |game, seat| {
            let without = Spades { rules: Rules { ten_bonus: 0, ..game.rules }, ..*game };
            side_bids(game, seat) >= 10 && without.result(seat).points != game.result(seat).points
        }),
        Situation::entering("collecting", "big-joker-takes-little", |_, game: &Spades| {
            game.table.trick.cards().filter(|card| JOKERS.contains(*card)).count() == 2
        }),
        Situation::entering("playing", "only-unbroken-spades-to-lead", |_, game: &Spades| {
            !game.broken
                && game.rules.break_spades
                && (game.table.hands[game.table.turn] - SPADES).is_empty()
        }),
    ]
}

fn scored(name: &str, test: fn(&Spades) -> bool) -> Situation<Spades> {
    Situation::leaving(Phase::Scoring.name(), name, move |_, after| test(after))
}

fn for_a_seat(name: &str, test: fn(&Spades, Seat) -> bool) -> Situation<Spades> {
    Situation::entering("scoring", name, move |_, game| {
        Seat::COMPASS.into_iter().any(|seat| test(game, seat))
    })
}

fn level(game: &Spades) -> bool {
    game.table.scores[Seat::N] == game.table.scores[Seat::E]
}

fn nil(game: &Spades, seat: Seat) -> bool {
    game.bids[seat] == Some(0)
}

fn side_bids(game: &Spades, seat: Seat) -> i32 {
    (game.bids[seat].unwrap_or(0) + game.bids[partner(seat)].unwrap_or(0)).into()
}

fn penalties(game: &Spades, seat: Seat) -> i32 {
    if game.rules.bag_penalty == 0 { 0 } else { (game.bags[seat] + game.result(seat).bags) / 10 }
}
