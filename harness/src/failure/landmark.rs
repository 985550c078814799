//! What a report's `--digest` tells a replay: which match was played, and which of its faults is meant.

use crate::contract::Digest;
use crate::engine::Fault;
use std::hash::Hasher;

/// `STEP-MATCH`. Where a match may have several faults, `.FAULT` follows, and `-MATCH` may be unknown.
#[derive(Clone, Default)]
pub(crate) struct Landmark {
    /// `STEP-MATCH`, for the replay to compare with its own.
    pub digest: Option<String>,
    step: Option<u64>,
    fault: Option<String>,
}

fn mark(Fault { law, kind, detail, .. }: &Fault) -> String {
    let mut digest = Digest::default();
    digest.write(format!("{law}\n{kind}\n{detail}").as_bytes());
    format!("{:04x}", digest.finish() >> 48)
}

impl Landmark {
    /// With the fault in it, if that has a step.
    pub fn text(digest: Option<&str>, fault: &Fault) -> Option<String> {
        let head = digest.map(String::from).or(fault.step.map(|step| step.to_string()))?;
        Some(format!("{head}.{}", mark(fault)))
    }

    pub fn read(text: &str) -> Landmark {
        let (head, fault) = text
            .trim()
            .split_once('.')
            .map_or((text.trim(), None), |(it, fault)| (it, Some(fault)));
        let step = head.split('-').next().and_then(|step| step.parse().ok());
        let has_match = head.contains('-') || fault.is_none() || step.is_none();
        Landmark {
            digest: has_match.then(|| head.into()),
            step,
            fault: fault.map(str::to_lowercase),
        }
    }

    /// Whether a replay must go on after this fault, to come to the one that is meant.
    pub fn lies_beyond(&self, fault: &Fault) -> bool {
        let is_another = || self.fault.as_ref().is_some_and(|own| *own != mark(fault));
        fault.step < self.step || (fault.step == self.step && is_another())
    }
}
