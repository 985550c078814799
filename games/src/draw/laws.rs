//! The phases, `start` keys, laws and probes that draw-and-discard games share.

use super::cards::text;
use super::{DrawTable, Phase};
use crate::table::start;
use misdeal::{Broken, Game, Law, Spec, Verdict, ensure, same};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

/// A game that is played on a [`DrawTable`], and so can have the shared laws and probes.
pub trait DrawGame<const N: usize>:
    Game<View: PartialEq + Debug> + PartialEq + Debug + Serialize + DeserializeOwned
{
    /// Its table.
    fn table(&self) -> &DrawTable<N>;

    /// The same, for the `secrets` probe to move hidden cards.
    fn table_mut(&mut self) -> &mut DrawTable<N>;
}

/// A spec with these phases, each with those that may follow it, and the shared laws and `start`
/// keys (`deal`, `dealer` and `scores`).
///
/// It has called [`save`](Spec::save), [`secrets`](Spec::secrets), [`boundary`](Spec::boundary)
/// and [`fair_deals`](Spec::fair_deals). A game with hidden zones or `start` keys of its own calls
/// the second or the third again.
pub fn spec<G: DrawGame<N>, const N: usize>(
    name: &'static str,
    phases: &[(Phase, &[Phase])],
) -> Spec<G> {
    // Deals begin in the phase that is declared first.
    let mut spec = Spec::new(name).phase(Phase::Dealing.name(), &[]);
    for (phase, next) in phases {
        spec = spec.phase(phase.name(), &Vec::from_iter(next.iter().map(|it| it.name())));
    }
    // A run fails if it never exercises a law, so a game gets only those that it can reach.
    let comes = |phase: Phase| phases.iter().any(|(_, next)| next.contains(&phase));
    let reshuffle = Law::leaving("reshuffling", "reshuffle-keeps-upcard", |before: &G, after| {
        keeps_upcard(before.table(), after.table())
    });
    let next_deal = Law::entering("dealing", "deal-moves-on", |before: &G, after| {
        same("the deal's number", before.table().deal + 1, after.table().deal)
    });
    let gathered =
        Law::leaving("scoring", "cards-gathered", |_, after: &G| cards_gathered(after.table()));
    let laws =
        [(Phase::Reshuffling, reshuffle), (Phase::Scoring, gathered), (Phase::Dealing, next_deal)];
    start::keys()
        .into_iter()
        .fold(spec, Spec::start_key)
        .laws(laws.into_iter().filter(|(phase, _)| comes(*phase)).map(|(_, law)| law))
        .law(Law::always("hands-stay-sorted", |game: &G| hands_are_sorted(game.table())))
        .save()
        .secrets(|game, zone, cards| game.table_mut().put(zone, cards))
        .boundary(|game| game.table().start())
        .fair_deals()
}

fn keeps_upcard<const N: usize>(before: &DrawTable<N>, after: &DrawTable<N>) -> Verdict {
    let upcard = before.upcard();
    if after.discards == upcard.as_slice() {
        return Ok(());
    }
    let expected = format!("a reshuffle to leave just {} face up", text(upcard.as_slice()));
    let found =
        if after.discards.is_empty() { "no discards".into() } else { text(&after.discards) };
    Err(Broken::new(expected, found).cards(upcard))
}

fn cards_gathered<const N: usize>(table: &DrawTable<N>) -> Verdict {
    let melded = table.melds.iter().map(|meld| &meld.cards);
    table.hands.0.iter().chain([&table.discards]).chain(melded).try_for_each(|cards| {
        ensure(cards.is_empty(), "every card back in the stock", || text(cards) + " left out")
    })
}

/// A hand's order could tell which card was drawn last, and `distinct_cards` relies on it.
fn hands_are_sorted<const N: usize>(table: &DrawTable<N>) -> Verdict {
    table
        .hands
        .0
        .iter()
        .try_for_each(|hand| ensure(hand.is_sorted(), "a sorted hand", || text(hand)))
}
