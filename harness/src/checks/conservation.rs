//! The zones hold exactly the pack.

use crate::contract::{Card, CardSet, Table, Zone};
use crate::engine::Engine;
use crate::laws::{Broken, Verdict};
use crate::spec::About;

#[derive(Default)]
pub(crate) struct Conservation {
    /// The cards shown at the start of the match, sorted.
    pub pack: Vec<Card>,
    /// The same, if they are distinct cards of the French pack, which one word can check.
    set: Option<CardSet>,
    table: Table,
}

impl Conservation {
    pub fn of_pack_shown_by<E: Engine + ?Sized>(engine: &E) -> Conservation {
        let (set, mut table) =
            (Table::distinct_cards(|table| engine.show(table)), Table::default());
        if let Some(cards) = set {
            return Conservation { pack: cards.iter().collect(), set, table };
        }
        engine.lay_out(&mut table, false);
        let mut pack = table.all_cards().to_vec();
        pack.sort_unstable();
        Conservation { pack, set, table }
    }

    #[inline(always)]
    pub fn check<E: Engine + ?Sized>(&mut self, engine: &E, about: &About) -> Verdict {
        if self.set.is_some() && Table::distinct_cards(|table| engine.show(table)) == self.set {
            return Ok(());
        }
        self.count_every_card(engine, about)
    }

    #[inline(never)]
    fn count_every_card<E: Engine + ?Sized>(&mut self, engine: &E, about: &About) -> Verdict {
        engine.lay_out(&mut self.table, false);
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
    let (kinds, mut found): (Vec<_>, Vec<_>) =
        wrong.iter().take(named).map(|card| whereabouts(pack, *card, table, about)).unzip();
    if wrong.len() > named {
        found.push(format!("and {} more cards are wrong", wrong.len() - named));
    }
    let broken = Broken::of_kind(
        kinds[0].0,
        format_args!("the zones to hold exactly the pack of {}", pack.len()),
        found.join("; "),
    )
    .detail(&kinds[0].1)
    .cards(wrong);
    let advice = about.advice(
        "the pack is what `show` lays out at the start, so show the undealt cards too, in a zone such as `Zone::hidden(\"stock\")`",
        "list the undealt cards too, under the name `stock`",
    );
    if pack.is_empty() { broken.advice(advice) } else { broken }
}

/// A kind and a detail, and a phrase.
fn whereabouts(
    pack: &[Card],
    card: Card,
    table: &Table,
    about: &About,
) -> ((&'static str, String), String) {
    let copies = pack.iter().filter(|packed| **packed == card).count();
    let holders = table
        .zones()
        .flat_map(|(zone, cards)| cards.iter().filter(|held| **held == card).map(move |_| zone));
    let (mut holders, name) = (holders.collect::<Vec<_>>(), about.card_name(card));
    let (kind, phrase) = match (copies, holders.as_slice()) {
        (_, []) => ("card-lost", format!("{name} is nowhere")),
        (0, [holder, ..]) => {
            ("card-not-in-pack", format!("{name} is in {holder} but not in the pack"))
        }
        (1, [one, other]) if one != other => {
            ("card-in-two-zones", format!("{name} is in both {one} and {other}"))
        }
        _ => {
            let shown = holders.len();
            holders.dedup();
            let zones = Vec::from_iter(holders.iter().map(Zone::to_string)).join(", ");
            (
                "wrong-count",
                format!("the pack has {copies} of {name} and the zones {shown}, in {zones}"),
            )
        }
    };
    let zones = std::collections::BTreeSet::from_iter(holders.iter().map(|zone| zone.name));
    ((kind, Vec::from_iter(zones).join(" ")), phrase)
}

/// Holds that every card is in the stock.
pub(crate) fn check_empty_table(engine: &dyn Engine, about: &About) -> Verdict {
    let mut table = Table::default();
    engine.lay_out(&mut table, false);
    // A Rust engine may call its stock what it likes.
    let is_stock = |zone: &Zone| zone.name == "stock" || *zone == Zone::hidden(zone.name);
    let Some((zone, cards)) = table.zones().find(|(zone, _)| !is_stock(zone)) else {
        return Ok(());
    };
    let owner = zone.owner.map(|owner| format!("{owner}'s ")).unwrap_or_default();
    let found = format!("{} in {owner}{}", about.card_names(cards), zone.name);
    Err(Broken::of_kind("cards-left", "every card in the stock when a deal is due", found)
        .detail(zone.name))
}
