//! What a run of Gin Rummy must reach.

use super::engine::{Knock, other};
use super::melds::deadwood;
use super::scoring::Showdown;
use super::{Call, GinRummy, Way};
use crate::draw::DrawEvent;
use misdeal::{Rank, Situation, Suit};

pub(super) fn all() -> Vec<Situation<GinRummy>> {
    vec![
        Situation::leaving("opening", "dealer-takes-first-upcard", |_, game: &GinRummy| {
            game.taken.is_some() && game.table.turn == game.table.dealer
        }),
        Situation::leaving("opening", "first-upcard-declined", |_, game: &GinRummy| {
            game.is_declined
        }),
        Situation::leaving("discarding", "taken-card-discarded", |before: &GinRummy, game| {
            before.taken.is_some() && before.taken == game.table.upcard()
        }),
        Situation::leaving("choosing", "last-discard-taken", |_, game: &GinRummy| {
            game.taken.is_some()
        }),
        Situation::entering("scoring", "dead-hand", |_, game: &GinRummy| game.knock.is_none()),
        won("gin", Way::Gin),
        won("big-gin", Way::BigGin),
        won("undercut", Way::Undercut),
        knocked("knock-at-the-limit", |game, _, [own, _]| own > 0 && own == game.knock_limit()),
        knocked("equal-deadwood", |_, _, [own, others]| own > 0 && own == others),
        knocked("gin-against-no-deadwood", |_, _, left| left == [0, 0]),
        knocked("undercut-by-laying-off", |_, knock, [own, others]| {
            others < own && own < deadwood(knock.hands[1])
        }),
        knocked("three-laid-off-on-a-run", |game, knock, _| {
            let melds = game.table.melds.iter().filter(|meld| meld.owner == knock.seat);
            let mut laid_off =
                melds.map(|meld| meld.cards.iter().filter(|it| knock.hands[1].contains(**it)));
            laid_off.any(|cards| cards.count() >= 3)
        }),
        knocked("melds-decide-the-score", |game, knock, [_, others]| {
            Showdown::all(&game.rules, knock.hands).iter().any(|it| it.deadwood()[1] != others)
        }),
        knocked("oklahoma-ace", |game, _, _| {
            game.rules.oklahoma && game.first_upcard.is_some_and(|it| it.rank() == Rank::Ace)
        }),
        knocked("spades-double", |game, _, _| {
            game.rules.spades_double
                && game.first_upcard.is_some_and(|it| it.suit() == Suit::Spades)
        }),
        Situation::entering("over", "shutout", |before: &GinRummy, game| {
            game.table.winners.iter().any(|winner| before.table.scores[other(winner)] == 0)
        }),
        Situation::entering("over", "match-won-by-undercut", |before: &GinRummy, game| {
            before.knock.is_some_and(|knock| !game.table.winners.contains(knock.seat))
        }),
        Situation::entering("over", "loser-has-more-points", |_, game: &GinRummy| {
            game.table.highest() != game.table.winners
        }),
    ]
}

fn won(name: &str, way: Way) -> Situation<GinRummy> {
    Situation::after(
        name,
        move |_, event| matches!(*event, DrawEvent::Own(Call::Won { by, .. }) if by == way),
    )
}

/// `test` is given the knocker's deadwood, and the defender's.
fn knocked(name: &str, test: fn(&GinRummy, Knock, [i32; 2]) -> bool) -> Situation<GinRummy> {
    Situation::entering("scoring", name, move |_, game: &GinRummy| {
        game.knock.is_some_and(|knock| test(game, knock, game.deadwood_left(knock)))
    })
}
