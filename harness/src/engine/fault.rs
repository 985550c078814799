//! The law that broke in one match, as plain data.

use super::any_card;
use super::trace::{Move, Step};
use crate::contract::{Refusal, Seating, Settings, read_card, spelling::quoted};
use crate::laws::{Broken, Leaked};
use crate::spec::{About, Stop};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, sync::Arc};

// The laws that are broken where no check is being made. The table of checks has a row for each.
pub(crate) const BOT: &str = "bot";
pub(crate) const PANIC: &str = "panic";
pub(crate) const HANG: &str = "hang";
pub(crate) const CRASH: &str = "crash";
pub(crate) const LOOPING: &str = "looping";
pub(crate) const STUCK: &str = "stuck";
/// Its faults name cards that lie just where they should.
pub(crate) const SECRETS: &str = "secrets";
/// No fault of the engine's play: its adapter must be mended before anything can be checked.
pub(crate) const ENGINE_ADAPTER: &str = "engine-adapter";
pub(crate) const ENGINE_BOT: &str = "engine-bot";
pub(crate) const ENGINE_CRASH: &str = "engine-crash";
pub(crate) const ENGINE_HANG: &str = "engine-hang";
pub(crate) const ENGINE_PROTOCOL: &str = "engine-protocol";
pub(crate) const ENGINE_REFUSED: &str = "engine-refused";
pub(crate) const ENGINE_SHUFFLE: &str = "engine-shuffle";

/// Stands for a law where a case can't be put to the engine. It is skipped, not failed.
pub(crate) const UNSUPPORTED: &str = "unsupported";

/// The kind of a fault that is no verdict: a probe had more to ask, and its reference had run ahead.
pub(crate) const UNCONFIRMED: &str = "unconfirmed";

/// Part of the kind of a fault in which a seat is offered no action at all.
pub(crate) const LEAVES_NOTHING: &str = "leaves-nothing";

/// Which law broke, how, and at which step. The start of a match is step 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub law: String,
    /// Which of the law's ways of failing it is, and then more closely.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub kind: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub detail: String,
    pub step: Option<u64>,
    pub expected: String,
    pub found: String,
    /// For a process that has ended: `found` as version 0.1 had it, which its accepted files go by.
    #[serde(skip)]
    pub once_found: String,
    /// For a total: the kind and the detail of its plain amount, if it goes by others. Version 0.1 had those.
    #[serde(skip)]
    pub plainly: Option<(String, String)>,
    pub advice: Option<String>,
    /// The cards at fault, by name.
    pub cards: Vec<String>,
    /// The phase that its step led to, if that is known and lies within a deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phase: Option<String>,
    /// The situations that its deal had reached, each option as `OPTION=VALUE`, and its [marks](is_mark).
    #[serde(skip)]
    pub facts: BTreeSet<String>,
    #[serde(skip)]
    pub leaked: Option<Arc<Leaked>>,
}

/// Whether a fact is a phrase about the fault itself, such as `shows 0`, or `after PHASE` for the phase
/// that its step was taken in.
pub(crate) fn is_mark(fact: &str) -> bool {
    fact.contains(' ') && !fact.contains('=')
}

impl Fault {
    pub fn marks(&self) -> impl Iterator<Item = &String> {
        self.facts.iter().filter(|fact| is_mark(fact))
    }

    /// At this step, unless it names an earlier one.
    pub fn at(step: u64, broken: Broken, about: &About) -> Fault {
        let cards = broken.0.cards.iter().map(|card| about.card_name(*card)).collect();
        let mut fault = Fault { step: broken.0.step.or(Some(step)), cards, ..broken.into() };
        // A game's own law may name its kinds as it likes.
        if !about.card_names.is_empty() && !about.laws.contains(&fault.law) {
            fault.kind = any_card::kind(&fault.kind, about);
        }
        Fault { detail: any_card::detail(&fault.detail, about), ..fault }
    }

    /// The same, with these among its facts.
    pub fn amid(
        mut self,
        situations: impl Iterator<Item = usize>,
        rules: &Settings,
        about: &About,
    ) -> Fault {
        self.facts.extend(situations.map(|situation| about.situations[situation].clone()));
        self.facts.extend(rules.0.iter().map(|(name, value)| format!("{name}={value}")));
        self
    }

    /// Why its case doesn't pass. `how` follows the law's name. The line is yet to be given.
    pub fn stop(&self, how: &str) -> Stop {
        let Fault { law, expected, found, .. } = self;
        if law == UNSUPPORTED {
            return Stop::skipped(0, format!("{found}{how}"));
        } else if let Some(mistake) = self.adapter_mistake() {
            return Stop::malformed(0, mistake);
        }
        Stop::failed(0, format!("{law}{how}: expected {expected}, found {found}"))
    }

    /// What to tell the user instead of any verdict.
    pub fn adapter_mistake(&self) -> Option<String> {
        (self.law == ENGINE_ADAPTER).then(|| self.found.clone())
    }

    /// Whether playing its match again would hang or kill the process that plays it.
    pub fn is_fatal(&self) -> bool {
        [HANG, CRASH, ENGINE_HANG].contains(&&*self.law)
    }

    /// What was found, and any lines that follow it from a process's stack trace or standard error.
    pub fn found_and_quoted(&self) -> (&str, &str) {
        self.found.split_once('\n').filter(|_| self.ends_engine()).unwrap_or((&self.found, ""))
    }

    /// Whether nothing more can be asked of the engine's process.
    pub fn ends_engine(&self) -> bool {
        self.is_fatal() || [ENGINE_CRASH, ENGINE_PROTOCOL, ENGINE_ADAPTER].contains(&&*self.law)
    }
}

impl From<Broken> for Fault {
    /// A fault that belongs to no step.
    fn from(Broken(how): Broken) -> Fault {
        Fault {
            law: how.law.expect("whoever asks a law names it"),
            kind: how.kind,
            detail: how.detail,
            expected: how.expected,
            found: how.found,
            once_found: how.once_found,
            plainly: how.plainly,
            facts: how.marks.into_iter().collect(),
            advice: how.advice,
            leaked: how.leaked,
            ..Fault::default()
        }
    }
}

pub(crate) fn adapter_mistake(cause: String) -> Broken {
    Broken::of_kind("mistake", "an adapter that follows the protocol", cause).of_law(ENGINE_ADAPTER)
}

/// A fault of the process that is the reference, and so none of the engine under test.
pub(crate) fn in_reference(mut broken: Broken) -> Broken {
    broken.0.found.insert_str(0, "in the reference: ");
    broken.0.kind.insert_str(0, "reference-");
    broken
}

/// A viewer can tell what a zone holds, and that is a leak only if the zone lies face down.
pub(crate) fn unclear_zone(viewer: &str, zone: &str) -> Broken {
    adapter_mistake(format!(
        "{viewer} can tell which cards were dealt to the zone {}, and nothing says whether it may. Give the zone \
         a `seen_by`: \"all\" if its cards lie face up, or else the seats that see them, such as []",
        quoted(zone)
    ))
}

/// The engine under test refused a step that its reference took.
pub(crate) fn refused_step(step: &Move, refusal: &Refusal, seating: Seating) -> Broken {
    let seat = if let Step::Act(seat, _) = step { *seat } else { seating.seat(0) };
    let broken = refused(TAKES_STEP, &refusal.told_to(seat));
    match step {
        // Its cards would make a cause of each.
        Step::Act(_, action) if !action.split(' ').any(|word| read_card(word).is_some()) => {
            broken.detail(action.rsplit(' ').next().unwrap_or_default())
        }
        _ => broken,
    }
}

pub(crate) const TAKES_STEP: &str = "the engine to take this step, as misdeal's does";

pub(crate) fn refused(expected: &str, reason: &str) -> Broken {
    Broken::of_kind("refused", expected, format_args!("a refusal: {reason}")).of_law(ENGINE_REFUSED)
}
