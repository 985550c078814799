//! A match as plain data, for the reports to render.

use crate::contract::{Digest, Seating};
use crate::driver::{Fault, Frame, Live, Move, Picture, Plan, When};
use crate::spec::About;
use serde::{Deserialize, Serialize};
use std::hash::Hasher;

/// How many steps a failure's report can draw on.
const RECENT_STEPS: usize = 30;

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
    pub fault: Option<Fault>,
    /// The number of steps and a hash of them, which tells whether a seed still means this match.
    pub digest: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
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
    pub kind: Kind,
    pub seat: Option<String>,
    /// The step as a scenario has it: `N play AS`, or the cards dealt. Empty for the table's.
    pub text: String,
    /// What its events print, and what each seat is told, in the order of `seats`.
    pub log: Vec<String>,
    pub seen: Vec<Vec<String>>,
    /// The table after it, unless the step panicked or tables weren't recorded.
    pub picture: Option<Picture>,
}

fn move_text(taken: &Move, about: &About) -> String {
    match taken {
        Move::Table => String::new(),
        Move::Act(seat, action) => format!("{seat} {action}"),
        Move::Deal(deal) => {
            let (piles, seed) = deal.parts();
            let pile = |(pile, cards): &(_, Vec<_>)| {
                format!(
                    "{pile}: {}",
                    cards.iter().map(|card| about.card_name(*card)).collect::<Vec<_>>().join(" ")
                )
            };
            piles
                .iter()
                .map(pile)
                .chain(seed.map(|seed| format!("seed: {seed}")))
                .collect::<Vec<_>>()
                .join(", ")
        }
    }
}

impl Transcript {
    pub fn new(
        about: &About,
        plan: &Plan,
        live: Option<&dyn Live>,
        fault: Option<&Fault>,
    ) -> Transcript {
        let seating = live.map_or(Seating::COMPASS, |live| live.seating());
        let frames = live.map_or(&[][..], |live| live.history());
        let step = |(index, frame): (usize, &Frame)| {
            let (kind, seat) = match &frame.taken {
                Move::Deal(_) => (Kind::Chance, None),
                Move::Table => (Kind::Table, None),
                Move::Act(seat, _) => (Kind::Action, Some(seat.to_string())),
            };
            let Frame { deal, opens_deal, log, seen, picture, .. } = frame.clone();
            let (step, phase, text) =
                (index as u64 + 1, frame.phase.to_string(), move_text(&frame.taken, about));
            TranscriptStep { step, deal, opens_deal, phase, kind, seat, text, log, seen, picture }
        };
        let (table, before) = (
            live.and_then(|live| live.picture(When::Now)),
            live.and_then(|live| live.picture(When::BeforeLastStep)),
        );
        let text = |settings: &crate::contract::Settings| {
            (!settings.0.is_empty()).then(|| settings.to_string())
        };
        let mut transcript = Transcript {
            game: about.name.into(),
            seed: plan.seed,
            rules: text(&about.unusual_rules(&plan.setup.rules)),
            start: text(&plan.setup.start),
            bots: plan.styles_text(about, seating),
            skew: plan.skew,
            seats: seating.seats().map(|seat| seat.to_string()).collect(),
            opening: live.and_then(|live| live.picture(When::Opening)),
            steps: frames.iter().enumerate().map(step).collect(),
            changes: before
                .zip(table.as_ref())
                .map(|(before, after)| before.changes_to(after))
                .unwrap_or_default(),
            table,
            fault: fault.cloned(),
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

    /// Only as much as a failure's report needs.
    pub fn recent(mut self) -> Transcript {
        self.steps.drain(..self.steps.len().saturating_sub(RECENT_STEPS));
        self
    }
}
