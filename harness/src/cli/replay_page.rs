//! The page of `misdeal replay --html`, with the file that it carries.

use crate::contract::Seat;
use crate::driver::{AnyGame, Played};
use crate::engine::Recording;
use crate::failure::as_scenario;
use crate::report::html::{Framing, Handout, Stopped, file_name, replay_page};
use crate::report::{Commands, place, seed_command};
use crate::results::{Flags, Transcript, credit, empty_film, film, seat_film};
use crate::run::{Case, CaseFile, CaseStatus, play_case};
use crate::scenario::{MOST_SCENARIO_BYTES, documents};

/// The case that a match was played from, unless it came from a seed.
pub(super) type FromFile<'a> = Option<(&'a CaseFile, &'a Case)>;

pub(super) struct PageMaker<'a> {
    pub games: &'a [AnyGame],
    pub flags: &'a Flags,
    pub commands: &'a Commands,
    pub source: FromFile<'a>,
    pub step: Option<usize>,
}

impl PageMaker<'_> {
    pub fn of_match(&self, mut played: Played, seat: Option<Seat>) -> String {
        let record = self.source.filter(|(_, it)| it.is_record && it.status != CaseStatus::Failed);
        record.and_then(|(_, case)| credit(&mut played, &case.scores));
        let (transcript, flags) = (Transcript::of(&played), self.flags);
        let framing = Framing { step: self.step, ..Framing::default() };
        if let Some(seat) = seat {
            // A seed, a scenario or the reason for a failure may give any card away.
            let last = self.step.unwrap_or(transcript.steps.len());
            let stopped = self.stopped().filter(|_| last == transcript.steps.len());
            let stopped = stopped.map(|it| Stopped { reason: None, ..it });
            let framing = Framing { seat: Some(seat.to_string()), stopped, ..framing };
            return replay_page(seat_film(&transcript, &played, seat, last), &framing);
        }
        let by_seed = |flags: &Flags| Some(seed_command(&transcript, flags, self.commands));
        let handout = match self.source {
            Some((file, case)) => self.own_case(file, case, played.fault.is_some()),
            None => self.recorded(&played).or_else(|| Some(Handout::of_command(flags, by_seed))),
        };
        let seed_command = by_seed(flags).filter(|_| self.source.is_none());
        let framing = Framing { handout, seed_command, stopped: self.stopped(), ..framing };
        replay_page(film(&transcript, played), &framing)
    }

    /// For a case that failed before its match began.
    pub fn of_failure(&self, file: &CaseFile, case: &Case) -> String {
        let handout = self.own_case(file, case, false);
        let framing = Framing { handout, stopped: self.stopped(), ..Framing::default() };
        replay_page(empty_film(&file.name), &framing)
    }

    /// Why its case fails, where that is one of the file's own lines and no law.
    fn stopped(&self) -> Option<Stopped> {
        let (_, case) = self.source?;
        (case.status == CaseStatus::Failed && case.law.is_none())
            .then(|| Stopped { place: place(case), reason: Some(case.message.clone()) })
    }

    fn recorded(&self, played: &Played) -> Option<Handout> {
        let text = as_scenario(played, self.flags.plant.as_deref())?;
        let law = played.fault.as_ref().map(|it| format!("-{}", it.law)).unwrap_or_default();
        let stem = format!("{}{law}-seed{}", played.about.name, played.plan.seed);
        let flags = if law.is_empty() { self.flags } else { &self.flags.for_saved_failure() };
        (text.len() <= MOST_SCENARIO_BYTES)
            .then(|| Handout::of_file((file_name(&stem, "yaml"), text), 1, flags, self.commands))
    }

    /// The case by itself if it comes out the same that way, and otherwise its whole file. A PBN board may
    /// take its deal from an earlier one.
    fn own_case(&self, file: &CaseFile, case: &Case, breaks_law: bool) -> Option<Handout> {
        let text = file.read().ok()?;
        let format = file.format(self.games, &text);
        let extension = format.map_or("yaml", |(game, index)| game.about.extensions[index]);
        let stem = file.path().file_stem().unwrap_or_default().to_string_lossy();
        let number = if case.index > 1 { format!("-{}", case.index) } else { String::new() };
        let name = file_name(&format!("{stem}{number}"), extension);
        let alone = match format {
            Some(_) => paragraph(&text, case.line),
            None => documents(&text).nth(case.index - 1)?.whole(),
        };
        let is_alike = |flags: &&Flags| {
            let alone = CaseFile::new(name.as_ref()).holding(alone.clone()).only(1);
            let (again, _) = play_case(self.games, &alone, flags, Recording::Steps);
            (again.status, &again.message, &again.scores)
                == (case.status, &case.message, &case.scores)
        };
        let unaided = breaks_law.then(|| self.flags.for_saved_failure());
        Some(match unaided.iter().chain([self.flags]).find(is_alike) {
            Some(flags) => Handout::of_file((name, alone), 1, flags, self.commands),
            None => {
                let whole = (file_name(&stem, extension), text);
                Handout::of_file(whole, case.index, self.flags, self.commands)
            }
        })
    }
}

/// The lines around this one, counted from 1, as far as a blank line on either side.
fn paragraph(text: &str, line: usize) -> String {
    let is_blank = |text: &&str| text.trim().is_empty();
    let blank = (1..).zip(text.lines()).take(line).filter(|(_, text)| is_blank(text)).last();
    let own = text.lines().skip(blank.map_or(0, |(number, _)| number));
    own.take_while(|it| !is_blank(it)).flat_map(|it| [it, "\n"]).collect()
}
