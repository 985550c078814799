//! A match as plain data, for the reports to render.

use crate::contract::{Digest, Seating, Settings};
use crate::driver::{Frame, Played};
use crate::engine::{Fault, Picture, Step};
use crate::spec::About;
use serde::{Deserialize, Serialize};
use std::hash::Hasher;

/// How many steps a failure's report can draw on.
const RECENT_STEPS: usize = 30;

/// What a reader calls the engine that another is compared with.
pub(crate) fn reference_name(is_process: bool) -> &'static str {
    if is_process { "the reference" } else { "misdeal" }
}

/// A match, or the last steps of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Transcript {
    pub game: String,
    pub seed: u64,
    /// The options that are not at their defaults, and the `start`, as a scenario has them.
    pub rules: Option<String>,
    pub start: Option<String>,
    pub bots: String,
    /// The share of deals that are skewed, in percent.
    pub skew: u32,
    pub seats: Vec<String>,
    /// The table before the first step, where every table was recorded.
    pub opening: Option<Picture>,
    pub steps: Vec<TranscriptStep>,
    /// The last table, and what the last step changed.
    pub table: Option<Picture>,
    pub changes: Vec<String>,
    /// The table before the last step, if that step cleared it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before_clearing: Option<Picture>,
    /// For a compared engine: whose those tables are, as `misdeal` or `the reference`, and the engine's own last one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub engine_table: Option<Picture>,
    pub fault: Option<Fault>,
    /// The number of steps and a hash of them, which tells whether a seed still means this match.
    pub digest: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum StepKind {
    Chance,
    Table,
    Action,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TranscriptStep {
    /// Counted from 1.
    pub step: u64,
    pub deal: u64,
    pub opens_deal: bool,
    /// The phase that the step was taken in.
    pub phase: String,
    pub kind: StepKind,
    pub seat: Option<String>,
    /// The step as a scenario has it: `N play AS`, or the cards dealt. Empty for the table's.
    pub text: String,
    /// What its events print.
    pub log: Vec<String>,
    /// Keys of result format 1 that are always empty. A replay has these in its pool.
    seen: [(); 0],
    picture: (),
}

impl TranscriptStep {
    fn new(step: u64, frame: &Frame, about: &About) -> TranscriptStep {
        let (kind, seat, text) = match &frame.step {
            Step::Table => (StepKind::Table, None, String::new()),
            Step::Act(seat, action) => {
                (StepKind::Action, Some(seat.to_string()), format!("{seat} {action}"))
            }
            Step::Deal(dealt) => {
                let piles = dealt
                    .piles
                    .iter()
                    .map(|(pile, it)| format!("{pile}: {}", about.card_names(it)));
                let parts: Vec<String> =
                    piles.chain(dealt.seed.map(|it| format!("seed: {it}"))).collect();
                (StepKind::Chance, None, parts.join(", "))
            }
        };
        let Frame { deal, opens_deal, phase, ref log, .. } = *frame;
        let (phase, log, seen, picture) = (phase.into(), log.clone(), [], ());
        TranscriptStep { step, deal, opens_deal, phase, kind, seat, text, log, seen, picture }
    }
}

impl Transcript {
    pub fn of(played: &Played) -> Transcript {
        let Played { about, plan, frames, .. } = played;
        let seating = played.seating.unwrap_or(Seating::COMPASS);
        let last_step = played.before_last_step.as_ref().zip(played.table.as_ref());
        let changes = |(before, after): (&Picture, &Picture)| {
            // A process needn't show its cards once a deal is over, so nothing says where they went.
            let is_untold =
                about.is_process() && about.reference.is_none() && before.is_cleared_in(after);
            let zones = if is_untold { &before.zones } else { &after.zones }.clone();
            before.changes_to(&Picture { zones, ..after.clone() })
        };
        let text = |settings: &Settings| (!settings.0.is_empty()).then(|| settings.to_string());
        let mut transcript = Transcript {
            game: about.name.into(),
            seed: plan.seed,
            rules: text(&about.unusual_rules(&plan.setup.rules)),
            start: text(&plan.setup.start),
            bots: plan.styles_text(about, seating),
            skew: plan.skew,
            seats: seating.seats().map(|seat| seat.to_string()).collect(),
            opening: played.opening.clone(),
            steps: (1..)
                .zip(frames)
                .map(|(step, it)| TranscriptStep::new(step, it, about))
                .collect(),
            table: played.table.clone(),
            changes: last_step.map(changes).unwrap_or_default(),
            before_clearing: last_step
                .filter(|(before, after)| before.is_cleared_in(after))
                .map(|(before, _)| before.clone()),
            reference: about.reference.map(|_| reference_name(about.follows_process()).into()),
            engine_table: played.follower_table.clone(),
            fault: played.fault.clone(),
            digest: String::new(),
        };
        transcript.digest = transcript.digest_to(frames.len());
        transcript
    }

    /// It rests on the text of the steps, so no change inside an engine moves it.
    pub fn digest_to(&self, steps: usize) -> String {
        let mut digest = Digest::default();
        let texts = self
            .rules
            .iter()
            .chain(&self.start)
            .chain(self.steps.iter().take(steps).map(|step| &step.text));
        for text in texts {
            digest.write(text.as_bytes());
            digest.write_u8(b'\n');
        }
        format!("{steps}-{:08x}", digest.finish() >> 32)
    }

    pub fn recent_steps(&self) -> &[TranscriptStep] {
        &self.steps[self.steps.len().saturating_sub(RECENT_STEPS)..]
    }

    /// Only as much as a failure's report needs.
    pub fn recent(mut self) -> Transcript {
        self.steps = self.recent_steps().to_vec();
        self
    }
}
