//! What a run of Cribbage must reach.

use super::phase::Phase;
use super::{Cribbage, Event, Reason, crib_points, hand_points};
use crate::ace_low::place;
use crate::table::TableEvent;
use misdeal::{CardSet, Game, Rank, Situation};

pub(super) fn all() -> Vec<Situation<Cribbage>> {
    vec![
        pegged("his-heels", Reason::Heels, 2),
        pegged("thirty-one", Reason::ThirtyOne, 2),
        pegged("run-of-five-pegged", Reason::Run, 5),
        pegged("his-nobs", Reason::Nobs, 1),
        pegged("four-card-flush", Reason::Flush, 4),
        pegged("double-double-run", Reason::Runs, 12),
        Situation::after("four-of-a-kind-pegged", |game: &Cribbage, event| {
            let is_in_play = game.cards.shown == 0;
            is_in_play && matches!(event, Event::Pegged { reason: Reason::Pairs, points: 12, .. })
        }),
        Situation::after("run-out-of-order", |game: &Cribbage, event| {
            let Event::Pegged { reason: Reason::Run, points, .. } = *event else { return false };
            let run = || game.cards.pile.cards().iter().rev().take(points as usize);
            !run().is_sorted_by_key(|it| place(*it))
                && !run().rev().is_sorted_by_key(|it| place(*it))
        }),
        Situation::after("plays-on-after-go", |game: &Cribbage, event| {
            let Event::Table(TableEvent::Played { seat, .. }) = *event else { return false };
            game.phase == Phase::Playing && game.turn == seat && !game.cards.said_go.is_empty()
        }),
        Situation::entering("showing", "last-card-makes-31", |before: &Cribbage, _| {
            before.cards.pile.count() == 31
        }),
        shown("nineteen", 0),
        shown("twenty-nine", 29),
        crib("four-of-a-suit-in-crib", false),
        crib("flush-in-crib", true),
        won("won-by-heels", "cutting"),
        won("won-by-a-card", "playing"),
        won("won-by-the-go", "collecting"),
        Situation::leaving("cutting", "heels-may-not-win", |_, game: &Cribbage| {
            let is_near = game.scores[game.dealer] + 2 >= game.rules.target;
            let is_jack = game.cards.starter().rank() == Rank::Jack;
            is_jack && is_near && game.rules.heels && !game.rules.win_by_heels
        }),
        Situation::entering("clearing", "show-cut-short", |_, game: &Cribbage| {
            let is_played_out = game.cards.hands.0.iter().all(|hand| hand.is_empty());
            is_played_out && !game.is_crib_shown()
        }),
        Situation::leaving("showing", "won-by-the-crib", |_, game: &Cribbage| {
            game.is_crib_shown() && !game.at_target().is_empty()
        }),
        Situation::leaving("showing", "won-by-counting-first", |_, game: &Cribbage| {
            let (cards, dealer) = (&game.cards, game.dealer);
            let uncounted = hand_points(cards.played[dealer], cards.starter())
                + crib_points(cards.crib(), cards.starter());
            let would_pass = game.scores[dealer] + uncounted >= game.rules.target;
            would_pass && cards.shown < game.seating().count() && !game.at_target().contains(dealer)
        }),
    ]
}

fn pegged(name: &str, wanted: Reason, amount: i32) -> Situation<Cribbage> {
    Situation::after(
        name,
        move |_, event| matches!(*event, Event::Pegged { reason, points, .. } if (reason, points) == (wanted, amount)),
    )
}

fn shown(name: &str, points: i32) -> Situation<Cribbage> {
    Situation::after(
        name,
        move |game: &Cribbage, event| matches!(*event, Event::Shown { cards, .. } if hand_points(cards, game.cards.starter()) == points),
    )
}

/// A crib of one suit, which is the starter's or another.
fn crib(name: &str, with_starter: bool) -> Situation<Cribbage> {
    Situation::after(name, move |game: &Cribbage, event| {
        let Event::CribShown { cards, .. } = *event else { return false };
        let suit = cards.iter().next().map(|card| CardSet::suit(card.suit())).unwrap_or_default();
        (cards - suit).is_empty() && suit.contains(game.cards.starter()) == with_starter
    })
}

fn won(name: &str, phase: &'static str) -> Situation<Cribbage> {
    Situation::leaving(phase, name, |_, game: &Cribbage| game.phase == Phase::Clearing)
}
