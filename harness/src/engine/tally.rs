//! What matches add up to. It is all sums, so the order of the matches doesn't matter.

use super::hints::Hints;
use super::refused::Refusals;
use crate::contract::{Card, Seat, Seating, Seats, Settings, Value};
use crate::spec::About;
use std::collections::BTreeMap;

/// An array, so that the loop counts with no check of its bounds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CheckCounts(pub [u64; u64::BITS as usize]);

impl Default for CheckCounts {
    fn default() -> CheckCounts {
        CheckCounts([0; u64::BITS as usize])
    }
}

/// Counts by index into a game's [`About`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub matches: u64,
    pub cut_off: u64,
    /// Matches with a far option that were not played out.
    pub stopped_early: u64,
    pub deals: u64,
    /// Those of which a reference followed every step.
    pub deals_compared: u64,
    pub decisions: u64,
    pub digest: u64,
    /// The most deals in one match.
    pub longest: u64,
    pub transitions: Vec<u64>,
    pub laws: Vec<u64>,
    /// By their rows in the table of checks.
    pub checks: CheckCounts,
    /// Matches that reached each situation, and deals that did.
    pub situations: Vec<u64>,
    pub deals_with: Vec<u64>,
    /// For each option: the matches that had each word, or each number.
    pub options: Vec<BTreeMap<Result<i64, &'static str>, u64>>,
    pub refused: Refusals,
    pub evenness: Evenness,
    pub hints: Hints,
}

impl Tally {
    pub fn new(about: &About) -> Tally {
        Tally {
            transitions: vec![0; about.transitions.len()],
            laws: vec![0; about.laws.len()],
            situations: vec![0; about.situations.len()],
            deals_with: vec![0; about.situations.len()],
            options: vec![BTreeMap::new(); about.options.len()],
            ..Tally::default()
        }
    }

    pub fn note_options(&mut self, about: &About, rules: &Settings) {
        for (key, counts) in about.options.iter().zip(&mut self.options) {
            let value = match rules.get(key.name) {
                Some(Value::Number(number)) => Ok(*number),
                Some(Value::Word(word)) => Err(*word),
                Some(Value::Flag(flag)) => Err(if *flag { "true" } else { "false" }),
                _ => Err("unset"),
            };
            *counts.entry(value).or_default() += 1;
        }
    }
}

/// How often each card reached each seat, and how often it should have.
#[derive(Clone, Debug, Default)]
pub(crate) struct Evenness {
    seats: Seats,
    /// By seat, then by card.
    pub got: Vec<[u64; 256]>,
    pub due: Vec<[u64; 256]>,
}

impl Evenness {
    pub fn make_room(&mut self, seating: Seating) {
        self.seats = self.seats | seating.all();
        if self.got.len() < seating.count() {
            self.got.resize(seating.count(), [0; 256]);
            self.due.resize(seating.count(), [0; 256]);
        }
    }

    /// Each card and seat, with its count and its fair share.
    pub fn cells(&self) -> impl Iterator<Item = (Card, Seat, u64, u64)> {
        let row = |seat: Seat| {
            let (got, due) = (&self.got[seat.index()], &self.due[seat.index()]);
            (0..=255).map(move |card| (Card(card), seat, got[card as usize], due[card as usize]))
        };
        self.seats.iter().flat_map(row).filter(|(.., got, due)| got + due > 0)
    }
}

/// The cards that seats held after a match's last two fair deals, each after its owner.
#[derive(Default)]
pub(crate) struct FairDeals {
    pub latest: Vec<(Seat, Card)>,
    pub other: Vec<(Seat, Card)>,
    /// Cards dealt to each seat whose fair shares are yet to be added to the tally.
    pub shares: [u64; 16],
}
