//! The zones hold exactly the pack.

use crate::contract::{Card, CardSet, Table};
use crate::driver::engine::State;
use crate::laws::{Broken, Verdict};
use crate::spec::About;

#[derive(Default)]
pub(super) struct Conservation {
    /// The cards shown at the start of the match, sorted.
    pub pack: Vec<Card>,
    /// The same, if they are distinct cards of the French pack, which one word can check.
    set: Option<CardSet>,
    table: Table,
}

impl Conservation {
    pub fn of_pack_shown_by(state: &(impl State + ?Sized)) -> Conservation {
        let (set, mut table) = (Table::distinct_cards(|table| state.show(table)), Table::default());
        if let Some(cards) = set {
            return Conservation { pack: cards.iter().collect(), set, table };
        }
        state.lay_out(&mut table, false);
        let mut pack = table.all_cards().to_vec();
        pack.sort_unstable();
        Conservation { pack, set, table }
    }

    #[inline(always)]
    pub fn check(&mut self, state: &(impl State + ?Sized), about: &About) -> Verdict {
        if self.set.is_some() && Table::distinct_cards(|table| state.show(table)) == self.set {
            return Ok(());
        }
        self.count_every_card(state, about)
    }

    #[inline(never)]
    fn count_every_card(&mut self, state: &(impl State + ?Sized), about: &About) -> Verdict {
        state.lay_out(&mut self.table, false);
        let mut surplus = [0i32; 256];
        self.table.all_cards().iter().for_each(|card| surplus[card.0 as usize] += 1);
        self.pack.iter().for_each(|card| surplus[card.0 as usize] -= 1);
        if surplus == [0; 256] {
            return Ok(());
        }
        let wrong = (0..=255).map(Card).filter(|card| surplus[card.0 as usize] != 0);
        Err(miscounted(wrong.collect(), &self.pack, &self.table, about))
    }
}

fn miscounted(wrong: Vec<Card>, pack: &[Card], table: &Table, about: &About) -> Broken {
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
    let advice = about.advice(
        "the pack is what `show` lays out at the start, so show the undealt cards too, in a zone such as `Zone::hidden(\"stock\")`",
        "list the undealt cards in `zones` too, under the name `stock`",
    );
    if pack.is_empty() { broken.advice(advice) } else { broken }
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
