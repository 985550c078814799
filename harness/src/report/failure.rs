//! A failure in one screen.

use super::style::{counted, flow, grouped, wrap};
use super::table::table_lines;
use super::transcript::{setup_lines, step_lines};
use super::{Commands, Style};
use crate::contract::spelling::clipped;
use crate::driver::Fault;
use crate::laws::Check;
use crate::search::{Case, FailureResult, Flags, GameResult, Transcript};
use std::ops::Range;

const MOST_LINES: usize = 40;
const MOST_STEP_LINES: usize = 6;

/// Renders failures for one reader.
#[derive(Clone, Debug)]
pub(crate) struct Reporter {
    pub style: Style,
    pub commands: Commands,
}

/// `file:line`, or just the file where no line is at fault.
pub(crate) fn place(case: &Case) -> String {
    let file = clipped(&case.file, 1000);
    if case.line == 0 { file } else { format!("{file}:{}", case.line) }
}

impl Reporter {
    /// The report on a run's failure, without anything that is added for CI.
    pub fn failure_report(
        &self,
        game: &GameResult,
        failure: &FailureResult,
        seeds: &Range<u64>,
    ) -> String {
        let (name, flags, fault) = (&game.game, &game.settings, &failure.fault);
        let Some(seed) = failure.seed else {
            let again = self.commands.run_seeds(name, seeds, flags, fault.is(Check::Coverage));
            let title = format!("{name}: {}, over {}", fault.law, counted(game.matches, "match"));
            return self.report(&title, fault, None, false, self.section("Run it again:", [again]));
        };
        let mut ending = Vec::new();
        if let Some(why) = &failure.unsaved {
            ending.extend(wrap("warning: ", why, 2).iter().map(|line| self.style.warning(line)));
        }
        if let Some(file) = &failure.file {
            let how = failure.shrunk_steps.map_or("Saved".into(), |steps| {
                format!("Saved, shrunk to {}", counted(steps, "step"))
            });
            let commands =
                [self.commands.replay_file(file, 1, flags), self.commands.keep(file, name)];
            ending
                .extend(self.section(&format!("{how}. See it, and keep it as a test:"), commands));
        }
        let digest = failure
            .scene
            .as_ref()
            .filter(|scene| !scene.steps.is_empty())
            .map(|scene| scene.digest.as_str());
        let commands = self
            .commands
            .test_seed(name, seed, flags)
            .into_iter()
            .chain([self.commands.replay_seed(name, seed, flags, digest)]);
        ending.extend(self.section("Replay the seed:", commands));
        let title = format!(
            "{name}: {}, seed {seed} ({} of {})",
            fault.law,
            grouped(failure.count),
            counted(game.matches, "match")
        );
        self.report(&title, fault, failure.scene.as_ref(), true, ending)
    }

    /// The report, with an annotation for GitHub and, where no file will outlast the run, the scenario.
    pub fn failure(
        &self,
        game: &GameResult,
        failure: &FailureResult,
        seeds: &Range<u64>,
    ) -> String {
        let mut text = self.failure_report(game, failure, seeds);
        let replay = text.lines().last().unwrap_or_default().trim().to_string();
        if let Some(scenario) =
            failure.scenario.as_ref().filter(|_| self.style.in_ci || failure.unsaved.is_some())
        {
            text += &format!(
                "\n# The scenario, to save under seeds/{}/:\n{scenario}# Replay the seed: {replay}\n",
                game.game
            );
        }
        let message =
            format!("expected {}\nfound {}\n{replay}", failure.fault.expected, failure.fault.found);
        self.style.annotation(&format!("{}: {}", game.game, failure.fault.law), None, &message)
            + &self.style.inert(&text)
    }

    /// A case that failed: in full if it has a scene, and otherwise in a line.
    pub fn case(&self, case: &Case, flags: &Flags) -> String {
        let text = match case.scene.as_ref().and_then(|scene| Some((scene, scene.fault.as_ref()?)))
        {
            Some((scene, fault)) => {
                let title = format!(
                    "{}: {}",
                    place(case),
                    case.message.split(": ").next().unwrap_or_default()
                );
                let replay = self.commands.replay_file(&case.file, case.index, flags);
                self.report(&title, fault, Some(scene), false, self.section("Replay it:", [replay]))
            }
            None if case.invalid => format!(
                "{} {}: {}\n",
                self.style.bad("error:"),
                place(case),
                clipped(&case.message, 1000)
            ),
            None => format!(
                "{} {}: {}\n",
                self.style.bad("FAILED"),
                place(case),
                clipped(&case.message, 1000)
            ),
        };
        self.style.annotation(
            case.law.as_deref().unwrap_or("misdeal"),
            Some((&case.file, case.line)),
            &case.message,
        ) + &self.style.inert(&text)
    }

    /// The failure that a replay ends in, which needs no command to replay it.
    pub fn replayed(&self, transcript: &Transcript, seed_of: Option<&Flags>) -> Option<String> {
        let fault = transcript.fault.as_ref()?;
        let again = seed_of.map(|flags| {
            self.commands.replay_seed(
                &transcript.game,
                transcript.seed,
                flags,
                Some(&transcript.digest),
            )
        });
        let ending =
            again.map(|command| self.section("Replay the seed:", [command])).unwrap_or_default();
        let title = format!("{}: {}", transcript.game, fault.law);
        Some(self.style.inert(&self.report(
            &title,
            fault,
            Some(&transcript.clone().recent()),
            seed_of.is_some(),
            ending,
        )))
    }

    fn section(&self, heading: &str, lines: impl IntoIterator<Item = String>) -> Vec<String> {
        [self.style.heading(heading)]
            .into_iter()
            .chain(lines.into_iter().map(|line| format!("  {line}")))
            .collect()
    }

    fn report(
        &self,
        title: &str,
        fault: &Fault,
        scene: Option<&Transcript>,
        with_bots: bool,
        ending: Vec<String>,
    ) -> String {
        let mut lines = vec![format!(
            "{} {}",
            self.style.bad("FAILED"),
            self.style.heading(&clipped(title, 1200))
        )];
        lines.extend(wrap("  expected  ", &fault.expected, 3));
        lines.extend(wrap("  found     ", &fault.found, if scene.is_some() { 5 } else { 20 }));
        lines.extend(fault.advice.iter().flat_map(|advice| wrap("  advice    ", advice, 2)));
        if let Some(scene) = scene {
            lines.extend(fault.step.map(|step| format!("  at        {}", moment(scene, step))));
            lines.extend(setup_lines(scene, with_bots));
            let room = MOST_LINES.saturating_sub(lines.len() + ending.len() + 1);
            lines.extend(self.scene_lines(scene, fault, room));
        }
        if !ending.is_empty() {
            lines.push(String::new());
            lines.extend(ending);
        }
        lines.join("\n") + "\n"
    }

    /// The last steps and the table, in at most `room` lines. The steps give way first.
    fn scene_lines(&self, scene: &Transcript, fault: &Fault, room: usize) -> Vec<String> {
        let mut table = Vec::new();
        if let Some(picture) = &scene.table {
            table.extend([
                String::new(),
                self.style
                    .heading(&clipped(&format!("Table: {}, {}", picture.phase, picture.turn), 100)),
            ]);
            table.extend(table_lines(picture, &scene.seats, None, &fault.cards));
            let changes = if scene.changes.is_empty() {
                vec!["nothing shown".to_string()]
            } else {
                scene.changes.clone()
            };
            let changes = if scene.steps.is_empty() {
                Vec::new()
            } else {
                flow("Changed by that step: ", changes, ", ", 3)
            };
            let fits = room.saturating_sub(changes.len() + 4);
            if table.len() > fits {
                table.truncate(fits.saturating_sub(1));
                table.push("  …".into());
            }
            table.extend(changes);
        }
        let steps = step_lines(&scene.steps, None);
        let shown = steps.len().min(MOST_STEP_LINES).min(room.saturating_sub(table.len() + 2));
        let heading =
            [String::new(), self.style.heading("Last steps:")].into_iter().filter(|_| shown > 0);
        heading
            .chain(steps[steps.len() - shown..].iter().cloned())
            .chain(table)
            .take(room)
            .collect()
    }
}

/// `deal 3, step 612: N play 2C`.
fn moment(scene: &Transcript, step: u64) -> String {
    match scene.steps.last() {
        Some(last) if last.seat.is_some() => {
            format!("deal {}, step {step}: {}", last.deal, clipped(&last.text, 60))
        }
        Some(last) => format!("deal {}, step {step}: {}", last.deal, clipped(&last.phase, 60)),
        None if step == 0 => "step 0, the start of the match".into(),
        None => format!("step {step}"),
    }
}
