//! The counters that the table must show, and no others.

use super::card_play::CardPlay;
use super::score_sheet::ScoreSheet;
use super::wording::reads_as;
use misdeal::{Broken, Seats, Verdict};
use std::fmt::Display;

/// A counter as the engine shows it: its name, its owner and its value.
pub(crate) type Counter = (&'static str, Seats, String);

/// The engine's counters, of which the referee ticks off each that is due.
pub(crate) struct Counters<'a> {
    unticked: Vec<&'a Counter>,
}

impl<'a> Counters<'a> {
    /// Ticks off those that every game has.
    pub(crate) fn after_the_deal(
        shown: &'a [Counter],
        sheet: &ScoreSheet,
    ) -> Result<Counters<'a>, Broken> {
        let mut counters = Counters { unticked: shown.iter().collect() };
        counters.must_show("deal", Seats::NONE, sheet.deal)?;
        counters.must_show("dealer", Seats::NONE, sheet.dealer)?;
        Ok(counters)
    }

    /// Ticks off those that every trick-taking game has.
    pub(crate) fn after_the_usual(
        shown: &'a [Counter],
        play: &CardPlay,
        sheet: &ScoreSheet,
    ) -> Result<Counters<'a>, Broken> {
        let mut counters = Counters::after_the_deal(shown, sheet)?;
        for seat in sheet.seating.seats() {
            counters.must_show("tricks", seat, sheet.during_deal(play.tricks_won[seat]))?;
        }
        Ok(counters)
    }

    pub(crate) fn must_show(
        &mut self,
        name: &str,
        owner: impl Into<Seats>,
        value: impl Display,
    ) -> Verdict {
        let owner = owner.into();
        let place = self.unticked.iter().position(|it| (it.0, it.1) == (name, owner));
        let found = match place.map(|place| &self.unticked.swap_remove(place).2) {
            Some(shown) if reads_as(shown, format_args!("{value}")) => return Ok(()),
            Some(shown) => shown,
            None => "no such counter",
        };
        Err(Broken::new(format_args!("{} is {value}", title(name, owner)), found).kind(name))
    }

    pub(crate) fn must_show_no_more(self) -> Verdict {
        let Some((name, owner, value)) = self.unticked.first() else { return Ok(()) };
        let found = format!("that {} is {value}", title(name, *owner));
        Err(Broken::new("no further counter", found).kind(name))
    }
}

fn title(name: &str, owner: Seats) -> String {
    match owner.is_empty() {
        true => format!("the counter `{name}`"),
        false => format!("the counter `{name}` of {owner}"),
    }
}
