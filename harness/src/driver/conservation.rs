//! The zones hold exactly the pack.

use super::fault::Checked;
use super::play::Match;
use crate::contract::{Card, CardSet, Game, Table};
use crate::laws::{Broken, Check, Verdict};
use crate::spec::About;

/// The cards that a game showed at the start of a match.
#[derive(Default)]
pub(super) struct Pack {
    /// Sorted.
    pub cards: Vec<Card>,
    /// The same, if they are distinct cards of the French pack, which one word can check.
    set: Option<CardSet>,
}

impl Pack {
    pub fn shown_by<G: Game>(game: &G, table: &mut Table) -> Pack {
        let set = Table::distinct_cards(game);
        if let Some(set) = set {
            return Pack { cards: set.iter().collect(), set: Some(set) };
        }
        table.lay_out(game, false);
        let mut cards = table.all_cards().to_vec();
        cards.sort_unstable();
        Pack { cards, set }
    }
}

/// The cards that are shown more often or less often than the pack has them.
pub(crate) fn miscounted(pack: &[Card], shown: &[Card]) -> Vec<Card> {
    let mut surplus = [0i32; 256];
    shown.iter().for_each(|card| surplus[card.0 as usize] += 1);
    pack.iter().for_each(|card| surplus[card.0 as usize] -= 1);
    if surplus == [0; 256] {
        return Vec::new();
    }
    (0..=255).map(Card).filter(|card| surplus[card.0 as usize] != 0).collect()
}

/// Holds if the zones on the table hold exactly the pack.
pub(crate) fn check_pack(pack: &[Card], table: &Table, about: &About) -> Verdict {
    let wrong = miscounted(pack, table.all_cards());
    if wrong.is_empty() {
        return Ok(());
    }
    let named = if wrong.len() > 4 { 3 } else { wrong.len() };
    let mut found: Vec<String> =
        wrong.iter().take(named).map(|card| whereabouts(pack, *card, table, about)).collect();
    if wrong.len() > named {
        found.push(format!("and {} more cards are wrong", wrong.len() - named));
    }
    let broken = Broken::new(
        format_args!("the zones to hold exactly the pack of {}", pack.len()),
        found.join("; "),
    )
    .cards(wrong);
    let advice = "the pack is what `show` lays out at the start, so show the undealt cards too, in a zone such as `Zone::hidden(\"stock\")`";
    Err(if pack.is_empty() { broken.advice(advice) } else { broken })
}

fn whereabouts(pack: &[Card], card: Card, table: &Table, about: &About) -> String {
    let copies = pack.iter().filter(|packed| **packed == card).count();
    let holders = table.zones().flat_map(|(zone, cards)| {
        cards.iter().filter(|held| **held == card).map(move |_| zone.to_string())
    });
    let (mut holders, name) = (holders.collect::<Vec<_>>(), about.card_name(card));
    match (copies, holders.as_slice()) {
        (_, []) => format!("{name} is nowhere"),
        (0, [holder, ..]) => format!("{name} is in {holder} but not in the pack"),
        (1, [one, other]) if one != other => format!("{name} is in both {one} and {other}"),
        _ => {
            let shown = holders.len();
            holders.dedup();
            format!(
                "the pack has {copies} of {name} and the zones {shown}, in {}",
                holders.join(", ")
            )
        }
    }
}

impl<G: Game> Match<'_, G> {
    #[inline(always)]
    pub(super) fn check_conservation(&mut self) -> Checked {
        self.tally.exercised(Check::Conservation);
        if self.pack.set.is_some() && Table::distinct_cards(&self.game) == self.pack.set {
            return Ok(());
        }
        self.count_every_card()
    }

    #[inline(never)]
    fn count_every_card(&mut self) -> Checked {
        self.table.lay_out(&self.game, false);
        check_pack(&self.pack.cards, &self.table, &self.book.about)
            .map_err(|broken| broken.of(Check::Conservation))
    }
}
