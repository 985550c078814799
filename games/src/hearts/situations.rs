//! What a run of Hearts must reach.

use super::Hearts;
use super::rules::Moon;
use super::scoring::{self, HEARTS, JACK_OF_DIAMONDS, POINT_CARDS, QUEEN_OF_SPADES};
use misdeal::{CardSet, Situation};

const QUEEN: CardSet = CardSet::of(QUEEN_OF_SPADES);

pub(super) fn all() -> Vec<Situation<Hearts>> {
    vec![
        moon("moon", |_, _| true),
        moon("moon-subtracted", |game, _| game.rules.moon == Moon::Subtract),
        moon("moon-with-the-jack", |game, taken| {
            game.rules.jack_of_diamonds && taken.contains(JACK_OF_DIAMONDS)
        }),
        moon("moon-without-the-jack", |game, taken| {
            game.rules.jack_of_diamonds && !taken.contains(JACK_OF_DIAMONDS)
        }),
        Situation::entering("scoring", "moon-missed-by-one-card", |_, game: &Hearts| {
            game.table.taken.0.iter().any(|taken| (POINT_CARDS - *taken).len() == 1)
        }),
        first_trick("only-points-on-first-trick", |game| !game.rules.points_on_first_trick),
        first_trick("points-allowed-on-first-trick", |game| game.rules.points_on_first_trick),
        unbroken_lead("only-unbroken-hearts-to-lead", CardSet::EMPTY, |_| true),
        unbroken_lead("queen-must-be-led", QUEEN, |game| game.rules.queen_must_be_led),
        unbroken_lead("queen-may-be-kept", QUEEN, |game| !game.rules.queen_must_be_led),
        Situation::leaving("dealing", "pass-cycle-repeats-early", |_, game: &Hearts| {
            let length = game.rules.pass_cycle.words().len() as u32;
            game.rules.passing && length < 4 && game.table.deal > length
        }),
        Situation::entering("playing", "opening-lead-from-only-points", |_, game: &Hearts| {
            game.table.completed == 0
                && (game.table.hands[game.table.turn] - POINT_CARDS).is_empty()
        }),
        Situation::entering("dealing", "tie-for-lowest", |_, game: &Hearts| {
            game.table.top_score() >= game.rules.target
        }),
        Situation::entering("over", "shared-win", |_, game: &Hearts| game.table.winners.len() > 1),
        Situation::entering("over", "exactly-on-target", |_, game: &Hearts| {
            game.table.top_score() == game.rules.target
        }),
        Situation::leaving("scoring", "score-below-zero", |_, game: &Hearts| {
            game.table.bottom_score() < 0
        }),
    ]
}

/// `test` is given the shooter's cards.
fn moon(name: &str, test: fn(&Hearts, CardSet) -> bool) -> Situation<Hearts> {
    Situation::entering("scoring", name, move |_, game: &Hearts| {
        scoring::shooter(&game.table.taken).is_some_and(|seat| test(game, game.table.taken[seat]))
    })
}

/// A point card falls on the first trick.
fn first_trick(name: &str, test: fn(&Hearts) -> bool) -> Situation<Hearts> {
    Situation::entering("collecting", name, move |_, game: &Hearts| {
        game.table.completed == 0
            && test(game)
            && game.table.trick.cards().any(|card| POINT_CARDS.contains(card))
    })
}

/// The leader holds unbroken hearts, and only these cards `besides`.
fn unbroken_lead(name: &str, besides: CardSet, test: fn(&Hearts) -> bool) -> Situation<Hearts> {
    Situation::entering("playing", name, move |_, game: &Hearts| {
        let hand = game.table.hands[game.table.turn];
        let is_barred = !game.broken && game.rules.break_hearts;
        is_barred && hand - HEARTS == besides && hand != besides && test(game)
    })
}
