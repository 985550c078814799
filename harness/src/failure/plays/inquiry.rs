//! Guessing and proving in turn, and then finding a fault that each option explains.

use super::fit::{Fitter, without};
use super::shapes::{has_lengths, is_in_trouble, reshape};
use super::tape::{Tape, has_other_deal};
use super::values::neighbours;
use super::verdict::{Trial, Weighing};
use super::watch::{MOST_STEPS, watch};
use crate::contract::{Settings, Value};
use crate::driver::{Live, is_situation, replay};
use crate::engine::{Checks, Conditions, Fault, Plan, Recording, Step, Tally, Trace};
use crate::results::{Subject, read_rules};
use crate::scenario::SEED_LIMIT;
use crate::spec::{Key, KeyKind};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The inquiry's own seeds, far from any run's, so that every shard has the same evidence.
const OWN_SEEDS: u64 = 1 << 48;
const FIRST_TAPES: u64 = 4;
const MOST_ROUNDS: usize = 16;
/// How many seeds the reference plays alone, in search of those on which an option matters.
const MOST_SCOUTED: u64 = 4_000;
/// Of those, the engine plays at least and at most so many to prove an option.
const FEWEST_FRESH_TAPES: usize = 3;
const MOST_FRESH_TAPES: usize = 24;
/// The moments on fresh tapes that are looked for, and that will do.
const WANTED_SUPPORT: usize = 8;
const LEAST_SUPPORT: usize = 3;
/// How many it plays to tell a number from a neighbour.
const MOST_TAPES_PER_NEIGHBOUR: usize = 6;

#[derive(Serialize, Deserialize)]
pub(crate) struct Suspicion {
    /// The options that have been found so far, each as `KEY=VALUE`.
    pub found: Vec<String>,
    /// Seeds that fail under those.
    pub suspects: Vec<u64>,
    /// Whether the engine hasn't been looked into before.
    pub is_first: bool,
    /// The run's first.
    pub first_seed: u64,
}

/// An option as `KEY=VALUE`, and a fault that the engine has without it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Undeclared {
    pub rule: String,
    pub seed: u64,
    pub fault: Fault,
    /// Those that its deal had reached.
    pub situations: BTreeSet<String>,
}

/// All the options that the engine plays beyond what `declared` has, unless those are the ones found so far.
pub(crate) fn find_plays(declared: &Subject, suspicion: &Suspicion) -> Option<Vec<Undeclared>> {
    let found = read_rules(&declared.game.about, &suspicion.found).ok()?;
    let (tapes, refuted, tried_in_pairs) = Default::default();
    let keys = declared.open_options().collect();
    let fitter = Fitter { game: &declared.game, keys, tapes, refuted, tried_in_pairs };
    let mut prover = Prover { declared, fitter, next_seed: OWN_SEEDS + FIRST_TAPES };
    let own = (OWN_SEEDS..prover.next_seed).filter(|_| suspicion.is_first);
    suspicion.suspects.iter().copied().chain(own).try_for_each(|it| prover.watch(&found, it))?;
    // No option is sent, so none explains an engine that can't begin a match.
    prover.fitter.tapes.iter().any(|tape| !tape.moments.is_empty()).then_some(())?;
    let mut plays = prover.settle(&found, suspicion.is_first)?;
    while plays != found {
        let shown = |(name, value): &(&'static str, Value)| {
            let (seed, fault) = prover.first_fault(&plays, name, suspicion).ok_or(*name)?;
            let situations = fault.facts.iter().filter(|it| is_situation(it)).cloned().collect();
            Ok(Undeclared { rule: format!("{name}={value}"), seed, fault, situations })
        };
        match plays.0.iter().map(shown).collect() {
            Ok(all) => return Some(all),
            // All that it would explain is accepted already.
            Err(name) => plays = without(&plays, name),
        }
    }
    None
}

struct Prover<'a> {
    declared: &'a Subject,
    fitter: Fitter<'a>,
    next_seed: u64,
}

impl Prover<'_> {
    fn watch(&mut self, plays: &Settings, seed: u64) -> Option<()> {
        if let Ok(subject) = self.declared.playing(plays) {
            self.fitter.tapes.push(watch(&subject, self.declared, seed)?);
        }
        Some(())
    }

    /// The options that fit best and are borne out. Those `found` need only not be refuted.
    fn settle(&mut self, found: &Settings, is_first: bool) -> Option<Settings> {
        let (mut plays, mut may_reshape) = (found.clone(), is_first);
        // Each option with the first tape that was made after it was guessed, and whether it has been tested.
        let mut guesses: Vec<((&str, Value), usize, bool)> = Vec::new();
        let mut proven = found.clone();
        let mut latest = 0;
        for _ in 0..MOST_ROUNDS {
            plays = self.fitter.fit(plays, found);
            if may_reshape && is_in_trouble(&self.fitter, &plays, latest) {
                may_reshape = false;
                let Some((shaped, tape)) = reshape(self.declared, &self.fitter, &plays, latest)
                else {
                    continue;
                };
                // The other tapes are of deals that the engine doesn't play.
                (self.fitter.tapes, plays, guesses) = (vec![tape], shaped, Vec::new());
                self.fitter.tried_in_pairs.clear();
                continue;
            }
            guesses.retain(|it| plays.0.contains(&it.0));
            for option in plays.0.iter().filter(|it| !found.0.contains(it)) {
                if guesses.iter().all(|it| it.0 != *option) {
                    guesses.push((option.clone(), self.fitter.tapes.len(), false));
                }
            }
            let known = self.fitter.tapes.len();
            for ((name, _), since, is_tested) in guesses.iter_mut().filter(|it| !it.2) {
                self.test(&plays, name, *since)?;
                *is_tested = true;
            }
            if self.fitter.tapes.len() > known {
                latest = known;
                continue;
            }
            let since = |name: &str| guesses.iter().find(|it| it.0.0 == name).map(|it| it.1);
            let fails =
                |(name, _): &&(&'static str, Value)| !self.is_borne_out(&plays, name, since(name));
            let Some((name, value)) = plays.0.iter().find(fails).cloned() else {
                proven = plays;
                break;
            };
            // Another number would only be a little less wrong.
            let is_one_of_few = matches!(self.key(name).kind, KeyKind::Flag | KeyKind::Word);
            self.fitter.refuted.push((name, is_one_of_few.then_some(value)));
            plays = without(&plays, name);
            // Tapes that were dealt for that option would lead back to it. The others keep their places.
            let (game, tapes) = (self.fitter.game, self.fitter.tapes.iter_mut());
            tapes
                .filter(|it| has_other_deal(&it.marks(game, &plays)))
                .for_each(|it| it.moments.clear());
        }
        Some(proven)
    }

    fn key(&self, name: &str) -> &Key {
        self.fitter.keys.iter().find(|key| key.name == name).expect("only open options are guessed")
    }

    fn trial(&self, plays: &Settings, name: &str, tape: usize, since: usize) -> Trial {
        let (is_fresh, tape, game) = (tape >= since, &self.fitter.tapes[tape], self.fitter.game);
        let (with, without) = (tape.marks(game, plays), tape.marks(game, &without(plays, name)));
        Trial { with, without, is_stuck: tape.is_stuck, is_fresh }
    }

    fn trials(&self, plays: &Settings, name: &str, since: usize) -> Vec<Trial> {
        (0..self.fitter.tapes.len()).map(|tape| self.trial(plays, name, tape, since)).collect()
    }

    /// The same options with a number nearby: next to this one, or if `is_wide`, a tenth away.
    fn rivals(&self, plays: &Settings, name: &'static str, is_wide: bool) -> Vec<Settings> {
        let distance = |number: i64| if is_wide { (number.abs() / 10).max(1) } else { 1 };
        let values = plays.get(name).map(|it| neighbours(self.key(name), it, distance));
        values.into_iter().flatten().map(|value| plays.clone().with(name, value)).collect()
    }

    /// Has the engine play fresh seeds on which an option matters, and those that tell a number from its rivals.
    fn test(&mut self, plays: &Settings, name: &'static str, since: usize) -> Option<()> {
        let mut trials = self.trials(plays, name, since);
        for count in 0..MOST_FRESH_TAPES {
            let weighing = Weighing::of(&trials);
            if !weighing.is_possible() {
                return Some(());
            }
            let is_enough = weighing.is_unrefuted()
                && weighing.fresh_support >= WANTED_SUPPORT
                && count >= FEWEST_FRESH_TAPES;
            if is_enough || !self.watch_where_it_matters(plays, &without(plays, name))? {
                break;
            }
            let mut trial = self.trial(plays, name, self.fitter.tapes.len() - 1, since);
            if has_other_deal(&trial.without) && trials.iter().any(Trial::is_dealt_alike) {
                let seed = self.fitter.tapes.pop()?.plan.seed;
                self.watch(&without(plays, name), seed)?;
                trial = self.trial(plays, name, self.fitter.tapes.len() - 1, since);
            }
            trials.push(trial);
        }
        for rival in [true, false].map(|is_wide| self.rivals(plays, name, is_wide)).concat() {
            for _ in 0..MOST_TAPES_PER_NEIGHBOUR {
                let is_told_apart = self.fitter.cost(&rival) != self.fitter.cost(plays);
                if is_told_apart || !self.watch_where_it_matters(plays, &rival)? {
                    break;
                }
            }
        }
        Some(())
    }

    /// Says whether there was a fresh seed that the reference plays otherwise under the `other` options.
    fn watch_where_it_matters(&mut self, plays: &Settings, other: &Settings) -> Option<bool> {
        let seeds = self.next_seed..self.next_seed + MOST_SCOUTED;
        let seed = self.where_it_matters(plays, other, seeds).next();
        let Some(seed) = seed else { return Some(false) };
        self.next_seed = seed + 1;
        self.watch(plays, seed).map(|()| true)
    }

    fn where_it_matters(
        &self,
        plays: &Settings,
        other: &Settings,
        seeds: impl Iterator<Item = u64>,
    ) -> impl Iterator<Item = u64> {
        let subjects = self.declared.playing(plays).ok().zip(self.declared.playing(other).ok());
        let reference = self.declared.game.leader_alone();
        let is_one_deal = self.declared.game.about.tested.single_deals;
        let outcome = move |plan: Plan| {
            let (mut tally, mut end) = (Tally::new(&reference.about), None);
            let conditions = Conditions::new(Checks::None, None, Recording::Off);
            reference.play_into(&mut tally, plan, conditions, &mut |live| {
                if is_one_deal { live.play_a_deal(MOST_STEPS) } else { live.play_on(MOST_STEPS) }?;
                let totals = live
                    .read(|it| Vec::from_iter(it.seating().seats().map(|seat| it.score(seat))))?;
                end = Some((totals, live.status().turn));
                Ok(())
            });
            (tally.digest, end)
        };
        seeds.filter(move |seed| {
            subjects.as_ref().is_some_and(|(own, other)| {
                // A start near the end may depend on the options, and must not be what differs.
                let plan = own.plan(*seed);
                let mut changed = plan.clone();
                changed.setup.rules = other.plan(*seed).setup.rules;
                outcome(plan) != outcome(changed)
            })
        })
    }

    /// `since` is the first fresh tape, unless an earlier inquiry has proved the option.
    fn is_borne_out(&self, plays: &Settings, name: &'static str, since: Option<usize>) -> bool {
        let weighing = Weighing::of(&self.trials(plays, name, since.unwrap_or(0)));
        // An engine that never ends a match would otherwise seem to play any high target.
        let is_pinned = || {
            let cost = self.fitter.cost(plays);
            let fits = |plays: &Settings| has_lengths(&self.fitter.tapes[0], self.declared, plays);
            let is_worse =
                |rival: &Settings| self.fitter.cost(rival) > cost || (fits(plays) && !fits(rival));
            self.rivals(plays, name, true).iter().all(is_worse)
        };
        // An engine whose dealer never changes seems to let the winner deal, and just as well the loser.
        let beats_other_words = || {
            let (Fitter { game, tapes, .. }, words) = (&self.fitter, &self.key(name).words);
            words.iter().map(|word| plays.clone().with(name, Value::Word(word))).all(|rival| {
                let trial = |tape: &Tape| Trial {
                    with: tape.marks(game, plays),
                    without: tape.marks(game, &rival),
                    is_stuck: tape.is_stuck,
                    is_fresh: false,
                };
                Weighing::of(&Vec::from_iter(tapes.iter().map(trial))).is_unrefuted()
            })
        };
        match since {
            // A few failing seeds can't show that some other fault lies behind a doubt.
            None => weighing.is_uncontradicted(),
            Some(_) => {
                weighing.is_unrefuted()
                    && weighing.fresh_support >= LEAST_SUPPORT
                    && is_pinned()
                    && beats_other_words()
            }
        }
    }

    /// An early seed with a fault that isn't accepted, and that only this option explains.
    fn first_fault(
        &self,
        plays: &Settings,
        name: &str,
        suspicion: &Suspicion,
    ) -> Option<(u64, Fault)> {
        let rest = without(plays, name);
        let with = self.declared.playing(plays).ok()?.overlooking(|_| true);
        let without = self.declared.playing(&rest).ok()?.overlooking(|_| true);
        let conditions = without.conditions(without.flags.checks, Recording::Steps);
        let fault_of = |seed: u64| {
            let script = &mut |live: &mut dyn Live| live.play_on(MOST_STEPS);
            let played = without.game.play(without.plan(seed), conditions, script);
            let mut faults = played.faults().filter(|it| !without.accepts(it)).peekable();
            faults.peek()?;
            let Trace { mut plan, mut steps } = played.trace();
            // The option may have no use for a pile, such as an upcard.
            for step in &mut steps {
                if let Step::Deal(dealt) = step {
                    dealt.is_loose = true;
                }
            }
            plan.setup.rules = with.plan(seed).setup.rules;
            let again =
                with.game.play(plan, conditions, &mut |live| replay::strictly(live, &steps));
            // Beyond the step at which the option changes the match, the two playings say nothing of each other.
            let last = again.frames.len() as u64 + 1;
            let is_explained = |fault: &&Fault| {
                let key = |it: &Fault| (it.law.clone(), it.kind.clone(), it.step);
                fault.step <= Some(last) && again.faults().all(|it| key(it) != key(fault))
            };
            Some((seed, faults.find(is_explained)?.clone()))
        };
        let scouted =
            suspicion.first_seed..suspicion.first_seed.saturating_add(MOST_SCOUTED).min(SEED_LIMIT);
        let mut suspects = BTreeSet::from_iter(suspicion.suspects.iter().copied());
        let likely = self.where_it_matters(plays, &rest, scouted).take(MOST_FRESH_TAPES);
        let in_order = likely.map(Some).chain([None]).flat_map(|seed| {
            let later = suspects.split_off(&seed.unwrap_or(u64::MAX));
            std::mem::replace(&mut suspects, later).into_iter().chain(seed)
        });
        in_order.chain(self.fitter.tapes.iter().map(|it| it.plan.seed)).find_map(fault_of)
    }
}
