//! What one law's faults had in common, as sums that don't grow with the matches or depend on their order.

use crate::checks::Check;
use crate::driver::{Signature, cues};
use crate::engine::Fault;
use crate::spec::About;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};

/// Of more kinds than this, those first in the alphabet are kept, as they then are in every shard.
const MOST_KINDS: usize = 256;
/// A kind with more details than this is one thing that varies.
const MOST_DETAILS: usize = 3;
/// So many of a group's seeds must each fail earlier at `deep` before the whole group is blamed on that.
const MOST_LOWEST: usize = 8;
/// Joins a kind and a phase into one key.
const IN_PHASE: &str = ", in ";

pub(crate) type Facts = BTreeSet<String>;

/// Some faults, summed up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sum {
    pub matches: u64,
    pub times: u64,
    /// The seed and the step of the first.
    pub first: (u64, Option<u64>),
    /// The first. A shard of version 0.1 didn't keep it.
    #[serde(default)]
    pub fault: Option<Fault>,
    pub shared: Facts,
    /// Further matches, of which it is known only that they ended as some of these did.
    #[serde(default)]
    pub alike: u64,
}

/// Faults that go wrong in the same way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Group {
    pub all: Sum,
    /// Those that came with each cue, and for differences in scores, without each situation.
    pub with: BTreeMap<String, Sum>,
    pub without: BTreeMap<String, Sum>,
    /// Each fault's cues include one of these sets, and none of these includes another.
    pub least: BTreeSet<Facts>,
    /// The seeds and the steps of its first few faults.
    #[serde(default)]
    pub lowest: BTreeSet<(u64, Option<u64>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct OfKind {
    whole: Group,
    /// None once there are too many.
    details: Option<BTreeMap<String, Group>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Evidence(BTreeMap<String, OfKind>);

/// How the matches of two sums add up.
type Add = fn(u64, u64) -> u64;

fn merge<T>(sums: &mut BTreeMap<String, T>, more: BTreeMap<String, T>, absorb: impl Fn(&mut T, T)) {
    for (name, other) in more {
        match sums.entry(name) {
            Entry::Vacant(place) => _ = place.insert(other),
            Entry::Occupied(known) => absorb(known.into_mut(), other),
        }
    }
}

impl Sum {
    /// The matches that a report gives it.
    pub fn count(&self) -> u64 {
        self.matches.saturating_add(self.alike)
    }

    fn absorb(&mut self, other: Sum, add: Add) {
        self.alike = self.alike.saturating_add(other.alike);
        self.matches = add(self.matches, other.matches);
        self.times = self.times.saturating_add(other.times);
        if other.first < self.first {
            (self.first, self.fault) = (other.first, other.fault);
        }
        self.shared.retain(|fact| other.shared.contains(fact));
    }
}

impl Group {
    fn of(seed: u64, fault: &Fault, about: &About) -> Group {
        let all = Sum {
            matches: 1,
            times: 1,
            first: (seed, fault.step),
            fault: Some(Fault { facts: Facts::new(), ..fault.clone() }),
            shared: fault.facts.clone(),
            alike: 0,
        };
        let (cues, each) = (cues(fault, about), |name: &String| (name.clone(), all.clone()));
        let situations = about.situations.iter().filter(|_| fault.law == Check::EngineScores.law());
        let without = situations.filter(|name| !cues.contains(*name)).map(each).collect();
        let (with, lowest) = (cues.iter().map(each).collect(), [all.first].into());
        Group { with, without, least: [cues].into(), lowest, all }
    }

    fn sums(&mut self) -> impl Iterator<Item = &mut Sum> {
        self.with.values_mut().chain(self.without.values_mut()).chain([&mut self.all])
    }

    /// Has it begin with the one fault of `own`, since so many seeds below that one have gone elsewhere.
    pub fn begin_with(&mut self, own: &Group, gone: u64) {
        self.all.matches = self.all.matches.saturating_sub(gone);
        self.all.times = self.all.times.saturating_sub(gone);
        let cued = self.with.iter_mut().filter(|(cue, _)| own.with.contains_key(*cue));
        for sum in cued.map(|(_, sum)| sum).chain([&mut self.all]) {
            if sum.first.0 <= own.all.first.0 {
                (sum.first, sum.fault) = (own.all.first, own.all.fault.clone());
            }
            sum.shared.retain(|fact| own.all.shared.contains(fact));
        }
    }

    fn absorb(&mut self, other: Group, add: Add) {
        self.all.absorb(other.all, add);
        merge(&mut self.with, other.with, |sum, more| sum.absorb(more, add));
        merge(&mut self.without, other.without, |sum, more| sum.absorb(more, add));
        self.lowest.extend(other.lowest);
        while self.lowest.len() > MOST_LOWEST {
            self.lowest.pop_last();
        }
        for cues in other.least {
            if !self.least.iter().any(|known| known.is_subset(&cues)) {
                self.least.retain(|known| !cues.is_subset(known));
                self.least.insert(cues);
            }
        }
    }
}

impl OfKind {
    fn absorb(&mut self, other: OfKind, add: Add) {
        self.whole.absorb(other.whole, add);
        self.details = self.details.take().zip(other.details).and_then(|(mut details, more)| {
            merge(&mut details, more, |group, more| group.absorb(more, add));
            (details.len() <= MOST_DETAILS).then_some(details)
        });
    }
}

impl Evidence {
    /// Of one match's faults of one law.
    pub(crate) fn of(seed: u64, faults: &[&Fault], about: &About) -> Evidence {
        let (mut evidence, mut counted) = (Evidence::default(), Vec::new());
        for fault in faults {
            let Signature { kind, phase, detail, .. } = Signature::like(fault);
            let kind = phase.iter().fold(kind, |kind, phase| format!("{kind}{IN_PHASE}{phase}"));
            // Several sides that are wrong alike at one step are one fault.
            let event = (fault.step, kind.clone(), detail.clone());
            if !counted.contains(&event) {
                counted.push(event);
                let whole = Group::of(seed, fault, about);
                let details = Some([(detail.unwrap_or_default(), whole.clone())].into());
                evidence.join(Evidence([(kind, OfKind { whole, details })].into()), u64::max);
            }
        }
        evidence
    }

    /// Adds that of other matches.
    pub(crate) fn absorb(&mut self, other: Evidence) {
        self.join(other, u64::saturating_add);
    }

    fn join(&mut self, other: Evidence, add: Add) {
        merge(&mut self.0, other.0, |kind, more| kind.absorb(more, add));
        while self.0.len() > MOST_KINDS {
            self.0.pop_last();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Has the evidence of one match stand for so many more.
    pub(super) fn add_alike(&mut self, matches: u64) {
        for OfKind { whole, details } in self.0.values_mut() {
            let groups = details.iter_mut().flat_map(BTreeMap::values_mut).chain([whole]);
            groups.flat_map(Group::sums).for_each(|sum| sum.alike += matches);
        }
    }

    /// Each way of going wrong, as a cause that needs nothing.
    pub(crate) fn groups(&self, law: &str) -> Vec<(Signature, &Group)> {
        let mut groups = Vec::new();
        for (kind, OfKind { whole, details }) in &self.0 {
            match details {
                Some(all) => {
                    groups.extend(all.iter().map(|it| (like(law, kind, Some(it.0)), it.1)))
                }
                None => groups.push((like(law, kind, None), whole)),
            }
        }
        groups
    }

    /// Lets each of its [groups](Evidence::groups) be changed, and keeps those that it is told to.
    pub(super) fn retain(
        &mut self,
        law: &str,
        mut keep: impl FnMut(Signature, &mut Group) -> bool,
    ) {
        self.0.retain(|kind, OfKind { whole, details }| {
            let Some(details) = details else { return keep(like(law, kind, None), whole) };
            details.retain(|detail, group| keep(like(law, kind, Some(detail)), group));
            let mut groups = details.values().cloned();
            let Some(first) = groups.next() else { return false };
            *whole = first;
            groups.for_each(|group| whole.absorb(group, u64::saturating_add));
            true
        });
    }
}

fn like(law: &str, key: &str, detail: Option<&String>) -> Signature {
    let (kind, phase) =
        key.rsplit_once(IN_PHASE).map_or((key, None), |it| (it.0, Some(it.1.into())));
    let (law, kind, detail) = (law.into(), kind.into(), detail.cloned());
    Signature { law, kind, phase, detail, ..Signature::default() }
}
