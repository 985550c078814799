//! `misdeal replay`.

use super::args::ReplayArgs;
use super::console::{self, Console};
use super::exit::Exit;
use super::outputs::{self, Kind};
use super::replay_page::{FromFile, PageMaker};
use crate::contract::Seating;
use crate::contract::spelling::{clipped, quoted};
use crate::driver::{AnyGame, Played};
use crate::engine::{Checks, Recording};
use crate::failure::{Landmark, as_scenario};
use crate::process::is_death;
use crate::report::{
    Commands, Line, OneSeat, Tone, lines, place, replay_report, table_at, transcript_lines,
    view_lines, while_busy,
};
use crate::results::{Flags, Subject, Transcript};
use crate::run::{CaseFile, CaseStatus, interrupt, play_case};
use crate::scenario::{
    MOST_SCENARIO_BYTES, documents, find_game, holds_scenario, read_seed, rule_text,
};
use std::path::Path;

const REPLAYING: &str = "replaying under every check";

pub(super) fn replay(
    games: &[AnyGame],
    args: &ReplayArgs,
    commands: &Commands,
) -> Result<Exit, String> {
    if args.seat.is_some() && args.record.is_some() {
        return Err("a record names every card, so --record can't go with --seat; for what one seat saw, use --html".into());
    }
    let format = args.record.as_ref().and_then(|path| CaseFile::new(path).named_format(games));
    let is_one = &|text: &str| match format {
        Some((game, format)) => game.leader().recognise(text) == Some(format),
        None => holds_scenario(text),
    };
    let record = Kind::Record { is_one, is_forced: args.force };
    let console =
        Console::beside(&[(record, &args.record), (Kind::Page, &args.html)], &[&args.what])?;
    let recording = match args {
        ReplayArgs { seat: Some(_), .. } => Recording::Views,
        ReplayArgs { html: Some(_), .. } | ReplayArgs { step: Some(_), .. } => Recording::Pictures,
        _ => Recording::Steps,
    };
    let name = args.what.to_string_lossy();
    let flags = args.accept.add_to(args.pins.flags(args.engine.flags(), Checks::Deep), games)?;
    let showing = Showing { games, args, record, console: &console, commands };
    // An outside engine has said which game it plays, so a seed alone will do.
    let seed_alone = flags.engine.is_some()
        && args.seed.is_none()
        && read_seed(&name).is_ok()
        && !args.what.is_file();
    let (name, seed) =
        if seed_alone { (games[0].name(), Some(&*name)) } else { (&*name, args.seed.as_deref()) };
    let Some(seed) = seed else {
        if !args.what.is_file() && find_game(games, name).is_ok() {
            return Err(format!("a game needs a seed after it, as in `replay {name} 14`"));
        }
        return showing.replay_file(flags, recording);
    };
    let (subject, seed) = (flags.apply_to(find_game(games, name)?)?, read_seed(seed)?);
    let title = format!("{}, seed {seed}", subject.game.name());
    // The seed gives every card away.
    let title = if args.seat.is_some() { subject.game.name().into() } else { title };
    console::exit_on_hang(title.clone(), flags.engine.is_some())?;
    // A report's fault may come after differences that have other causes.
    let reported = args.digest.as_deref().map(Landmark::read).unwrap_or_default();
    let known = subject.clone();
    let subject = subject.overlooking(move |it| known.accepts(it) || reported.lies_beyond(it));
    let played = while_busy(REPLAYING, || past_accepted(&subject, seed, recording));
    showing.show(played, &title, &subject.flags, None)
}

/// Under every check a seed may end at an accepted fault that a run's lighter checks went past.
fn past_accepted(subject: &Subject, seed: u64, recording: Recording) -> Played {
    let is_accepted = |played: &Played| played.fault.as_ref().map(|it| subject.accepts(it));
    let deep = subject.replay(seed, Checks::Deep, recording);
    let lighter = [Checks::Standard, Checks::Fast, Checks::None].into_iter();
    let mut lighter = lighter.map(|checks| subject.replay(seed, checks, recording));
    match is_accepted(&deep) {
        Some(true) => lighter.find(|it| is_accepted(it) == Some(false)).unwrap_or(deep),
        _ => deep,
    }
}

/// Says which accepted causes a match met, and takes out its last fault if that is one.
fn take_accepted(played: &mut Played, flags: &Flags) -> Vec<Line> {
    let own = || flags.accept.iter().filter(|it| it.game == played.about.name);
    let mut met = Vec::from_iter(own().filter_map(|accepted| {
        let what = match &accepted.option {
            Some((rule, _)) => format!("`{}`", rule_text(rule)),
            None => played.faults().find(|it| accepted.covers(it))?.law.clone(),
        };
        Some(format!("{what}, as in {}", clipped(&accepted.file, 1000)))
    }));
    met.dedup();
    let is_accepted = played.fault.as_ref().is_some_and(|last| own().any(|it| it.covers(last)));
    let last = played.fault.take_if(|_| is_accepted);
    let ending = last.map(|it| format!("The match is cut off at an accepted fault of {}.", it.law));
    let met = (!met.is_empty()).then(|| format!("Accepted on the way: {}.", met.join("; ")));
    met.into_iter().chain(ending).map(|it| Line::new(Tone::Warning, it)).collect()
}

struct Showing<'a> {
    games: &'a [AnyGame],
    args: &'a ReplayArgs,
    record: Kind<'a>,
    console: &'a Console,
    commands: &'a Commands,
}

impl Showing<'_> {
    fn replay_file(&self, flags: Flags, recording: Recording) -> Result<Exit, String> {
        if flags.plain || flags.bots.is_some() || !flags.rules.is_empty() {
            return Err("--rule, --bots and --plain go with a game and a seed; a file brings its own set-up".into());
        }
        flags.subjects(self.games, &[])?;
        let file =
            CaseFile::new(&self.args.what).read_now().only(self.args.index.unwrap_or(1) as usize);
        console::exit_on_hang(file.name.clone(), flags.engine.is_some())?;
        let (case, played) =
            while_busy(REPLAYING, || play_case(self.games, &file, &flags, recording));
        let verdict = format!("{}: {}", place(&case), clipped(&case.message, 1000));
        if case.invalid {
            return Err(verdict);
        }
        let is_hidden = self.args.seat.is_some() && played.is_some();
        if let Some(played) = played {
            let game = played.about.name;
            flags.apply_to(find_game(self.games, game)?)?;
            self.show(
                played,
                &format!("{game}, case {} of {}", case.index, case.file),
                &flags,
                Some((&file, &case)),
            )?;
        } else if let Some(path) = &self.args.html
            && case.status == CaseStatus::Failed
            && self.args.seat.is_none()
        {
            outputs::write(
                path,
                &self.pages(&flags, Some((&file, &case))).of_failure(&file, &case),
            )?;
        }
        let scores: Vec<String> =
            case.scores.iter().map(|(side, total)| format!("{side} {total}")).collect();
        let (text, exit) = match case.status {
            CaseStatus::Passed if case.is_record => {
                (format!("The record holds, and scores {}\n", scores.join(", ")), Exit::Held)
            }
            CaseStatus::Passed | CaseStatus::Accepted => {
                let unplanted = case.saved_plant.as_ref().filter(|_| flags.plant.is_none());
                let note = unplanted.map(|bug| {
                    let flag = quoted(&format!("--plant {bug}"));
                    format!("\nIt passes here, but was found with {flag}, which wasn't given.\n")
                });
                (note.unwrap_or_default(), Exit::Held)
            }
            CaseStatus::Skipped => {
                return Err(format!("skipped {verdict}, so nothing was checked"));
            }
            // The reason may name any card.
            CaseStatus::Failed if case.law.is_some() || is_hidden => {
                (format!("\nIt fails at {}\n", place(&case)), Exit::Failed)
            }
            CaseStatus::Failed => (format!("FAILED {verdict}\n"), Exit::Failed),
        };
        self.console.say(&lines(text.lines())).map(|()| exit)
    }

    fn show(
        &self,
        mut played: Played,
        title: &str,
        flags: &Flags,
        source: FromFile<'_>,
    ) -> Result<Exit, String> {
        let seed_of = source.is_none().then_some(flags);
        let has_died = played.fault.as_ref().is_some_and(|fault| is_death(&fault.law));
        if has_died && interrupt::explains_death() {
            return Ok(Exit::Interrupted);
        } else if let Some(mistake) = played.fault.as_ref().and_then(|it| it.adapter_mistake()) {
            return Err(mistake);
        }
        let accepted = take_accepted(&mut played, flags);
        let (args, transcript) = (self.args, Transcript::of(&played));
        let seating = played.seating.unwrap_or(Seating::COMPASS);
        let seat = args.seat.as_ref().map(|seat| seating.read_seat(seat)).transpose()?;
        let (viewer, seat) =
            (seat.map(|seat| OneSeat { seat, played: &played }), seat.map(|it| it.to_string()));
        let (seat, length) = (seat.as_deref(), transcript.steps.len());
        if args.step.is_some_and(|step| step > length) {
            return Err(format!("--step is past the end: this match has steps 0 to {length}"));
        }
        let digest = args.digest.as_deref().and_then(|text| Landmark::read(text).digest);
        let notice = digest.map(|digest| digest_notice(&transcript, &digest));

        let shown = args.step.unwrap_or(length);
        let mut text =
            lines(transcript_lines(&transcript, title, seed_of.is_some(), viewer, shown));
        text.extend(
            args.step
                .and_then(|step| table_at(&transcript, &played, seat, step))
                .into_iter()
                .flat_map(lines),
        );
        text.extend(viewer.into_iter().flat_map(|viewer| lines(view_lines(viewer, shown))));
        if !accepted.is_empty() {
            text.push(Line::BLANK);
            text.extend(accepted);
        }
        if let Some(fault) = &transcript.fault {
            text.push(Line::BLANK);
            // The report shows every card, and the table at another step.
            text.extend(match seat.is_some() || args.step.is_some() {
                true => vec![Line::bad(
                    "FAILED",
                    Tone::Plain,
                    &format!("{} at step {length}", fault.law),
                )],
                false => replay_report(&transcript, fault, seed_of, self.commands),
            });
        }
        if let Some(notice) = notice {
            text.push(Line::BLANK);
            text.extend(notice.lines().map(|line| Line::new(Tone::Warning, line)));
        }
        self.console.say(&text)?;

        drop(text);

        let record = args.record.as_ref().map(|path| {
            let record = self.record(&played, path, flags, source);
            outputs::write_as(
                self.record,
                path,
                &record.map_err(|it| outputs::cant_write(path, &it))?,
            )
        });
        if let Some(path) = &args.html {
            let seat = viewer.map(|it| it.seat);
            outputs::write(path, &self.pages(flags, source).of_match(played, seat))?;
        }
        record.transpose()?;
        Ok(if transcript.fault.is_some() { Exit::Failed } else { Exit::Held })
    }

    fn pages<'s>(&'s self, flags: &'s Flags, source: FromFile<'s>) -> PageMaker<'s> {
        let Showing { games, commands, args, .. } = *self;
        PageMaker { games, flags, commands, source, step: args.step }
    }

    /// The match as a file of this name. That of a case that fails must fail alike.
    fn record(
        &self,
        played: &Played,
        path: &Path,
        flags: &Flags,
        source: FromFile<'_>,
    ) -> Result<String, String> {
        let steps = self.steps_taken(played, path);
        let Some((file, case)) = source.filter(|(_, case)| case.status == CaseStatus::Failed)
        else {
            return steps;
        };
        let fails_alike = |text: &String| {
            let record = CaseFile::new(path).holding(text.clone()).only(1);
            let (again, _) = play_case(self.games, &record, flags, Recording::Steps);
            again.status == CaseStatus::Failed && !again.invalid && again.law == case.law
        };
        // The steps that were taken leave out one that was refused, and all that was expected.
        if case.is_record || CaseFile::new(path).named_format(self.games).is_some() {
            let lost = format!(
                "it would pass, so keep the file that you replayed, which fails at {}: {}",
                place(case),
                clipped(&case.message, 1000)
            );
            return Some(steps?).filter(fails_alike).ok_or(lost);
        }
        let text = file.read()?;
        let own = documents(&text).nth(case.index - 1).map(|it| it.whole());
        Ok(steps.ok().filter(fails_alike).or(own).expect("the case was read from this text"))
    }

    fn steps_taken(&self, played: &Played, path: &Path) -> Result<String, String> {
        match (CaseFile::new(path).named_format(self.games), &played.export) {
            (None, _) => match as_scenario(played, self.args.engine.plant.as_deref()) {
                None => Err("the engine panics when asked for its table".into()),
                Some(text) if text.len() > MOST_SCENARIO_BYTES => Err(format!(
                    "this match is longer than the limit of {} MiB for a scenario; replay it by its seed",
                    MOST_SCENARIO_BYTES >> 20
                )),
                Some(text) => Ok(text),
            },
            (Some((game, format)), Some(export)) if game.name() == played.about.name => {
                export(format)
            }
            (Some((game, _)), _) => Err(format!("that format is for matches of {}", game.name())),
        }
    }
}

fn digest_steps(digest: &str) -> Option<usize> {
    digest.trim().split_once('-')?.0.parse().ok()
}

fn digest_notice(transcript: &Transcript, digest: &str) -> String {
    let digest = digest.trim().to_lowercase();
    let steps = digest_steps(&digest);
    let same = steps.is_some_and(|steps| transcript.digest_to(steps) == digest);
    match steps.filter(|_| same) {
        Some(steps) => {
            format!("The digest matches: this is the reported match up to step {steps}.")
        }
        None => format!(
            "warning: this seed no longer plays the same match as digest {}, so the replay says nothing\n\
             about that failure. The engine, the bots or the flags have changed; replay its saved scenario.",
            quoted(&digest)
        ),
    }
}
