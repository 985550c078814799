//! Writing a position's zones. They name the whole pack at every step, so each name is made JSON once.

use crate::contract::{Card, Seat, Seats, Table};
use crate::engine::Engine;
use crate::process::viewers::viewers_by_name;
use crate::spec::About;
use serde_json::json;

pub(super) struct ZoneWriter {
    pub table: Table,
    /// Each card, by its number, with a comma after it.
    cards: Vec<Vec<u8>>,
    /// Each zone that has been written, up to its first card.
    heads: Vec<(Head, Vec<u8>)>,
}

/// A zone's owner and viewers, whether cards have just been dealt, and its name, which is the slowest to compare.
type Head = (Option<Seat>, Seats, bool, &'static str);

impl ZoneWriter {
    pub fn new(about: &About) -> ZoneWriter {
        let text = |card: Card| format!("{},", json!(about.card_name(card))).into_bytes();
        let cards = (0..=255).map(Card).map(text);
        ZoneWriter { table: Table::default(), cards: cards.collect(), heads: Vec::new() }
    }

    /// Adds `zones` to the object that ends the line.
    pub fn add_to(&mut self, line: &mut Vec<u8>, engine: &dyn Engine, has_dealt: bool) {
        engine.lay_out(&mut self.table, false);
        let seated = engine.seating().all();
        let among_seated = |viewers: Seats| seated - (seated - viewers);
        line.truncate(line.len() - b"}\n".len());
        line.extend_from_slice(br#","zones":["#);
        for (zone, cards) in self.table.zones() {
            let head = (zone.owner, among_seated(zone.viewers), has_dealt, zone.name);
            let known = self.heads.iter().position(|(known, _)| *known == head);
            let index = known.unwrap_or_else(|| {
                let usual = viewers_by_name(zone.name, zone.owner).map(among_seated);
                let usual = usual.or((!has_dealt).then_some(seated));
                self.heads.push((head, head_text(head, usual).into_bytes()));
                self.heads.len() - 1
            });
            line.extend_from_slice(&self.heads[index].1);
            for card in cards {
                match self.cards[card.0 as usize].as_slice() {
                    // A length that is known spares a call to copy it.
                    french @ [_, _, _, _, _] => line.extend_from_slice(&french[..5]),
                    other => line.extend_from_slice(other),
                }
            }
            close_list(line, b"]},");
        }
        close_list(line, b"]}\n");
    }
}

fn head_text((owner, viewers, _, name): Head, usual_viewers: Option<Seats>) -> String {
    let owner = owner.map(|seat| format!(r#""owner":"{seat}","#)).unwrap_or_default();
    let seats = json!(Vec::from_iter(viewers.iter().map(|seat| seat.to_string())));
    let seen_by = (Some(viewers) != usual_viewers).then(|| format!(r#""seen_by":{seats},"#));
    format!(r#"{{"name":{},{owner}{}"cards":["#, json!(name), seen_by.unwrap_or_default())
}

fn close_list(line: &mut Vec<u8>, end: &[u8; 3]) {
    line.pop_if(|last| *last == b',');
    line.extend_from_slice(end);
}
