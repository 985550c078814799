//! What matches add up to. It is all sums, so the order of the matches doesn't matter.

use crate::contract::{Card, Seat, Seating, Seats, Settings, Value};
use crate::laws::{Check, Verdict};
use crate::spec::About;
use std::collections::BTreeMap;

/// Counts by index into a game's [`About`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub matches: u64,
    pub cut_off: u64,
    /// Matches with a far option that were not played out.
    pub stopped_early: u64,
    pub deals: u64,
    pub decisions: u64,
    pub digest: u64,
    /// The most deals in one match.
    pub longest: u64,
    pub transitions: Vec<u64>,
    pub laws: Vec<u64>,
    pub checks: [u64; Check::ALL.len()],
    /// Matches that reached each situation, and deals that did.
    pub situations: Vec<u64>,
    pub deals_with: Vec<u64>,
    /// For each option: the matches that had each word, or each number.
    pub options: Vec<BTreeMap<Result<i64, &'static str>, u64>>,
    pub evenness: Evenness,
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

    /// Counts a check that gave a verdict, and names it if it doesn't hold.
    #[inline(always)]
    pub fn judge(&mut self, check: Check, verdict: Option<Verdict>) -> Verdict {
        let Some(verdict) = verdict else { return Ok(()) };
        self.exercised(check);
        verdict.map_err(|broken| broken.of(check))
    }

    #[inline(always)]
    pub fn exercised(&mut self, check: Check) {
        self.checks[check as usize] = self.checks[check as usize].wrapping_add(1);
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
