//! Playing each case in some files.

use super::case::{Case, CaseFile, CaseStatus};
use super::message::{Emit, Message};
use crate::driver::{AnyGame, Judged, Played, Signature, cues};
use crate::engine::{Checks, Conditions, Fault, Recording};
use crate::results::{Accepted, Flags, MOST_FILMED_STEPS, Transcript, film};
use crate::scenario::{Document, SavedFailure, Scenario, documents};
use crate::spec::Stop;
use std::collections::BTreeSet;
use std::slice::from_ref;
use std::sync::{Arc, Mutex, PoisonError};

/// How the cases of a file are played.
struct Playing<'a> {
    games: &'a [AnyGame],
    flags: &'a Flags,
    recording: Recording,
    /// Told of each case's index and line before it is played.
    starting: &'a dyn Fn(usize, usize),
}

impl Playing<'_> {
    fn conditions(&self, game: &AnyGame) -> Conditions {
        let bug = self.flags.plant.as_ref().and_then(|name| game.about.find_bug(name).ok());
        Conditions::new(self.flags.checks, bug, self.recording)
    }

    /// Whether it is a saved failure of a law that has an accepted cause.
    fn is_accepted(&self, scenario: &Scenario<'_>) -> bool {
        let own = self.flags.accept.iter().filter(|it| it.game == scenario.game.name());
        let mut laws = own.filter_map(|it| Some(&it.cause.as_ref()?.law));
        scenario.saved.as_ref().is_some_and(|saved| laws.any(|law| *law == saved.law))
    }

    /// A saved failure's own fault may lie behind others. This is the playing that shows it, if there
    /// still is one. `is_mended` is set if its steps are all played without it.
    fn own_failure(
        &self,
        scenario: &Scenario<'_>,
        document: Document<'_>,
        (conditions, is_mended): (Conditions, &mut bool),
    ) -> Option<Judged> {
        let may_go_on = scenario.saved.is_some() && scenario.game.about.is_outside();
        let SavedFailure { game, fault, cause, .. } =
            may_go_on.then(|| SavedFailure::read(document).ok()?)??;
        let own =
            Accepted { file: String::new(), game, cause, option: None, scenario: String::new() };
        let is_own =
            move |it: &Fault| own.covers(it) || (own.cause.is_none() && it.law == fault.law);
        let (mut heeding, is_heeded) = (scenario.clone(), is_own.clone());
        heeding.game = scenario.game.overlooking(move |it| !is_heeded(it));
        let judged = heeding.judge(conditions);
        let played = judged.played.as_ref()?;
        *is_mended = judged.stop.is_none() && played.fault.is_none() && !played.has_swerved;
        let fault = played.fault.as_ref()?;
        (is_own(fault) && !scenario.game.overlooks(fault)).then_some(judged)
    }

    /// A saved failure may also pass because its engine has dropped the options that it played undeclared.
    fn judge(&self, scenario: &Scenario<'_>, conditions: Conditions) -> Judged {
        let judged = past_other_laws(scenario, conditions);
        let declared = scenario.as_declared(self.games).filter(|_| judged.stop.is_some());
        declared.map(|it| it.judge(conditions)).filter(|it| it.stop.is_none()).unwrap_or(judged)
    }

    fn play(&self, file: &CaseFile, on: &mut dyn FnMut(Case, Option<Played>)) {
        let invalid = |line, cause| Case::stopped(file, file.first, Stop::malformed(line, cause));
        let text = match file.read() {
            Ok(text) => text,
            Err(cause) => return on(invalid(0, cause), None),
        };
        let mut cases = self.cases(file, &text).peekable();
        if cases.peek().is_none() && file.first == 1 {
            on(invalid(1, "the file is empty: it holds no case".into()), None);
        } else if cases.peek().is_none() && file.first == file.last {
            on(invalid(1, format!("the file has no case {}", file.first)), None);
        }
        cases.for_each(|(case, played)| on(case, played));
    }

    fn cases<'t>(
        &'t self,
        file: &'t CaseFile,
        text: &'t str,
    ) -> Box<dyn Iterator<Item = (Case, Option<Played>)> + 't> {
        let Some((game, format)) = file.format(self.games, text) else {
            let documents = (file.first..=file.last).zip(documents(text).skip(file.first - 1));
            return Box::new(documents.map(|(index, document)| {
                (self.starting)(index, document.line());
                let scenario = match Scenario::read(document, self.games) {
                    Ok(scenario) => scenario,
                    Err(stop) => return (Case::stopped(file, index, stop), None),
                };
                let conditions = self.conditions(&scenario.game);
                let mut is_mended = false;
                let own = self.own_failure(&scenario, document, (conditions, &mut is_mended));
                let mut judged = own.unwrap_or_else(|| self.judge(&scenario, conditions));
                if !self.is_accepted(&scenario) {
                    judged = scenario.unless_held_up(judged);
                }
                let saved_plant = scenario.saved.and_then(|saved| saved.plant);
                let planted = conditions.bug.is_some();
                (
                    Case { saved_plant, planted, is_mended, ..Case::new(file, index, &judged) },
                    judged.played,
                )
            }));
        };
        let outside = self.games.iter().find(|other| other.about.is_process());
        let conditions = self.conditions(game);
        let mut records = game.judge_records(format, text, file.first - 1, conditions);
        Box::new((file.first..=file.last).map_while(move |index| {
            (self.starting)(index, 0);
            let judged = records.next()?;
            if let Some(other) = outside.filter(|other| other.name() != game.name()) {
                let reason = format!("the engine plays only {}", other.name());
                return Some((
                    Case::stopped(file, index, Stop::skipped(judged.line, reason)),
                    None,
                ));
            }
            let planted = conditions.bug.is_some();
            Some((
                Case { is_record: true, planted, ..Case::new(file, index, &judged) },
                judged.played,
            ))
        }))
    }
}

/// A saved failure is played under every check, and so may break a law that its run never tried there. If
/// that fault is accepted, or the file's own lies behind it, the file is played without that law.
fn past_other_laws(scenario: &Scenario<'_>, conditions: Conditions) -> Judged {
    let (judged, game) = (scenario.judge(conditions), &scenario.game);
    let last = judged.played.as_ref().and_then(|played| played.fault.as_ref());
    let Some((saved, last)) = scenario.saved.as_ref().zip(last).filter(|(saved, last)| {
        last.law != saved.law && !game.about.muted.contains(&last.law) && !game.about.is_outside()
    }) else {
        return judged;
    };
    let (mut muted, laws) = (scenario.clone(), [&game.about.muted[..], from_ref(&last.law)]);
    muted.game.about = game.about.muting(&laws.concat()).into();
    let later = past_other_laws(&muted, conditions);
    let is_own = later.played.as_ref().is_some_and(|it| it.broke(&saved.law));
    if game.overlooks(last) || (is_own && later.stop.is_some()) { later } else { judged }
}

/// Plays one case of a file in this process.
pub(crate) fn play_case(
    games: &[AnyGame],
    file: &CaseFile,
    flags: &Flags,
    recording: Recording,
) -> (Case, Option<Played>) {
    let playing = Playing { games, flags, recording, starting: &|_, _| {} };
    let mut first = None;
    playing.play_accepting(file, &mut |case, played| first = Some((case, played)));
    first.expect("a file gives a case, if only to say that it has none")
}

/// The film of a saved failure, if it still fails and isn't too long.
pub(super) fn film_failure(games: &[AnyGame], scenario: String, flags: &Flags) -> Option<String> {
    let file = CaseFile::new("failure.yaml".as_ref()).holding(scenario).only(1);
    let flags = Flags { checks: Checks::Deep, ..flags.for_saved_failure() };
    let (_, played) = play_case(games, &file, &flags, Recording::Pictures);
    let played = played.filter(|it| it.fault.is_some() && it.frames.len() <= MOST_FILMED_STEPS)?;
    Some(film(&Transcript::of(&played), played))
}

pub(super) fn play_files(games: &[AnyGame], files: &[CaseFile], flags: &Flags, emit: Emit<'_>) {
    for (number, file) in files.iter().enumerate() {
        let starting = &|index, line| emit(Message::StartingCase { file: number, index, line });
        let playing = Playing { games, flags, recording: Recording::Steps, starting };
        playing.play_accepting(file, &mut |case, _| emit(Message::Case(Box::new(case))));
    }
}

impl Playing<'_> {
    /// Under the options that are accepted, and past the faults that are.
    fn play_accepting(&self, file: &CaseFile, on: &mut dyn FnMut(Case, Option<Played>)) {
        let (used, flags) = (Arc::new(Mutex::new(BTreeSet::new())), self.flags);
        let games = flags.playing(self.games);
        let games =
            &Vec::from_iter(games.iter().map(|it| accepting(it, &flags.accept, used.clone())));
        Playing { games, ..*self }.play(file, &mut |mut case, played| {
            let failed = played.as_ref().and_then(|it| Some((it, it.fault.as_ref()?)));
            if let Some((played, fault)) = failed.filter(|_| case.status == CaseStatus::Failed) {
                // A scenario has passed over its accepted faults, but a record hasn't.
                if games.iter().any(|it| it.name() == played.about.name && it.overlooks(fault)) {
                    case.status = CaseStatus::Passed;
                } else {
                    case.cause = Some(Signature {
                        with: cues(fault, &played.about),
                        ..Signature::like(fault)
                    });
                    case.scene = Some(Transcript::of(played).recent());
                }
            }
            case.accepted =
                std::mem::take(&mut used.lock().unwrap_or_else(PoisonError::into_inner));
            if case.status == CaseStatus::Passed && !case.accepted.is_empty() {
                case.status = CaseStatus::Accepted;
            }
            on(case, played);
        });
    }
}

/// The game, overlooking the faults that are accepted, and noting which files it has `used` for that.
fn accepting(game: &AnyGame, all: &[Accepted], used: Arc<Mutex<BTreeSet<String>>>) -> AnyGame {
    let own = Vec::from_iter(all.iter().filter(|it| it.game == game.name()).cloned());
    game.overlooking(move |fault| {
        let files =
            Vec::from_iter(own.iter().filter(|it| it.covers(fault)).map(|it| it.file.clone()));
        used.lock().unwrap_or_else(PoisonError::into_inner).extend(files.iter().cloned());
        !files.is_empty()
    })
}
