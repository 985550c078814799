//! A game joined to an outside engine, and kept within what that engine says it supports.

use super::examine::{EXTRAS, Examiner};
use super::protocol::{Greeting, plain};
use super::watched::Watched;
use super::{Field, Outside, UNSUPPORTED, link};
use crate::contract::{Rng, Seating, Settings, Setup, Value, spelling};
use crate::driver::{
    AnyGame, Bare, Conditions, Fault, Judged, Live, Opening, Plan, Playable, Played, Recording,
    Tally,
};
use crate::laws::Broken;
use crate::spec::{About, Key, Stop};
use clap::ValueEnum;

pub(super) struct Joined {
    pub inner: AnyGame,
    pub greeting: &'static Greeting,
    pub outside: Outside,
    about: About,
    /// For each option: the values that the engine supports, or `None` for any.
    supported: Vec<Option<Vec<Value>>>,
}

pub(super) fn law_of(field: Field) -> &'static str {
    ["engine-turn", "engine-chooser", "engine-legal", "engine-scores", "engine-ending"]
        [field as usize]
}

fn supported_values(key: &Key, greeting: &Greeting) -> Result<Option<Vec<Value>>, String> {
    match greeting.options.get(key.name) {
        None => Ok(Some(key.default.iter().cloned().collect())),
        Some(any) if any == "any" => Ok(None),
        Some(serde_json::Value::Array(values)) if !values.is_empty() => values
            .iter()
            .map(|value| key.read(&plain(value), Seating::COMPASS))
            .collect::<Result<_, _>>()
            .map(Some),
        Some(_) => Err(format!("the option `{}` needs a list of values, or \"any\"", key.name)),
    }
}

impl Joined {
    pub fn new(
        inner: AnyGame,
        greeting: &'static Greeting,
        outside: &Outside,
    ) -> Result<Joined, String> {
        Joined::from_greeting(inner, greeting, outside)
            .map_err(|cause| format!("in its greeting, {cause}"))
    }

    fn from_greeting(
        inner: AnyGame,
        greeting: &'static Greeting,
        outside: &Outside,
    ) -> Result<Joined, String> {
        let mut about = inner.0.about().clone();
        if let Some(mistake) = inner.0.mistake() {
            return Err(mistake.into());
        }
        let known = |what: &str, name: &str, names: Vec<&str>| {
            if names.contains(&name) { Ok(()) } else { Err(spelling::unknown(what, name, names)) }
        };
        greeting.supports.iter().try_for_each(|name| {
            known("feature", name, EXTRAS.iter().map(|(feature, ..)| *feature).collect())
        })?;
        if !outside.laws_only {
            greeting.options.keys().try_for_each(|name| {
                known("option", name, about.options.iter().map(|key| key.name).collect())
            })?;
            if !(greeting.start.is_null()
                || greeting.start.is_boolean()
                || greeting.start.is_array())
            {
                return Err("`start` needs a list of keys, or true".into());
            }
            let keys = greeting.start.as_array().into_iter().flatten();
            keys.map(plain).try_for_each(|name| {
                known("`start` key", &name, about.start_keys.iter().map(|key| key.name).collect())
            })?;
        }
        let supported = about
            .options
            .iter()
            .map(|key| supported_values(key, greeting))
            .collect::<Result<Vec<_>, _>>()?;
        for (key, values) in about.options.iter_mut().zip(&supported) {
            let Some(values) = values else { continue };
            if let Some(first) = values
                .first()
                .filter(|_| key.default.as_ref().is_none_or(|default| !values.contains(default)))
            {
                about.usual_rules.set(key.name, first.clone());
            }
            key.variations = values
                .iter()
                .filter(|value| key.default.as_ref() != Some(value))
                .cloned()
                .collect();
        }

        about.outside = Some(if outside.laws_only { "laws-only" } else { "compared" });
        // The calls that opt into a check are Rust's, and no use to an adapter's author.
        for (_, needs) in about.unchecked.iter_mut().filter(|(_, needs)| needs.starts_with('.')) {
            *needs = "an engine in Rust";
        }
        about.other_failures =
            vec![link::CRASH, link::HANG, link::PROTOCOL, super::watched::REFUSED];
        for field in Field::value_variants().iter().filter(|_| !outside.laws_only) {
            match field {
                _ if outside.ignore.contains(field) => {
                    about.unchecked.push((law_of(*field), "a run without --ignore"))
                }
                Field::Ending if greeting.single_deals => {
                    about.unchecked.push((law_of(*field), "an engine that plays whole matches"))
                }
                _ => about.laws.push(law_of(*field).into()),
            }
        }
        for (feature, law, needs) in EXTRAS {
            if greeting.supports(feature) {
                about.laws.push(law.into())
            } else {
                about.unchecked.push((law, needs))
            }
        }
        about.bugs.clear();
        Ok(Joined { inner, greeting, outside: outside.clone(), about, supported })
    }

    fn within_support(&self, mut start: Settings) -> Settings {
        start.0.retain(|(name, _)| self.greeting.takes_start_key(name));
        start
    }

    fn watch(&self, plan: Plan, conditions: Conditions) -> Played<Watched<'_>> {
        if let Some(reason) = self.unsupported(&plan.setup) {
            return Err(Fault::new(
                *Broken::new("a set-up that the engine supports", reason).of_law(UNSUPPORTED),
                None,
                &self.about,
            ));
        }
        let (setup, examiner) =
            (plan.setup.clone(), Examiner::new(self, plan.seed, conditions.checks));
        let conditions =
            Conditions { recording: conditions.recording.max(Recording::Moves), ..conditions };
        Ok(Watched::new(self, self.inner.0.begin(plan, conditions)?, setup, examiner))
    }
}

impl Playable for Joined {
    fn about(&self) -> &About {
        &self.about
    }

    fn mistake(&self) -> Option<&str> {
        None
    }

    fn refusal(&self, setup: &Setup) -> Option<String> {
        // An engine that stands alone has said in its greeting all that it refuses.
        if self.outside.laws_only { None } else { self.inner.0.refusal(setup) }
    }

    fn unsupported(&self, setup: &Setup) -> Option<String> {
        let rule =
            self.about.options.iter().zip(&self.supported).find_map(|(key, values)| {
                match (setup.rules.get(key.name), values.as_deref()?) {
                    (Some(value), values) if !values.contains(value) => {
                        Some(format!("the engine doesn't support {}={value}", key.name))
                    }
                    (None, [_, ..]) => Some(format!("the engine needs `{}` to be given", key.name)),
                    _ => None,
                }
            });
        let key = setup.start.0.iter().find(|(name, _)| !self.greeting.takes_start_key(name));
        rule.or(key.map(|(name, _)| format!("the engine can't take `{name}` in a `start`")))
    }

    fn opening(&self, setup: &Setup) -> Option<Opening> {
        self.inner.0.opening(setup)
    }

    fn near_end(&self, setup: &Setup, rng: &mut Rng) -> Option<Settings> {
        self.inner.0.near_end(setup, rng).map(|start| self.within_support(start))
    }

    fn spell(&self, action: &str) -> Result<String, String> {
        self.inner.0.spell(action)
    }

    fn listed_actions(&self) -> Vec<String> {
        self.inner.0.listed_actions()
    }

    fn simulate(&self, plan: Plan, conditions: Conditions, tally: &mut Tally) -> Played {
        let mut live = self.watch(plan, conditions).inspect_err(|_| tally.matches += 1)?;
        live.swap_tally(tally);
        let played = live.open().and_then(|()| live.finish());
        *tally = Box::new(live).close();
        played
    }

    fn begin(&self, plan: Plan, conditions: Conditions) -> Played<Box<dyn Live + '_>> {
        Ok(Box::new(self.watch(plan, conditions)?))
    }

    fn bare(&self, setup: &Setup, bug: Option<usize>) -> Result<Box<dyn Bare + '_>, String> {
        self.inner.0.bare(setup, bug)
    }

    /// A record is played by our engine, which can read it, and then again beside the outside one.
    fn judge_records(
        &self,
        format: usize,
        text: &str,
        first: usize,
        conditions: Conditions,
        report: &mut dyn FnMut(Judged<'_>) -> bool,
    ) {
        self.inner.0.judge_records(format, text, first, conditions, &mut |judged| {
            let (Ok(_), Some((plan, ours))) = (&judged.outcome, &judged.played) else {
                return report(judged);
            };
            let mut live = match self.watch(plan.clone(), conditions) {
                Ok(live) => live,
                Err(fault) => {
                    return report(Judged {
                        outcome: Err(Stop::skipped(judged.line, fault.found)),
                        ..judged
                    });
                }
            };
            let Err(fault) = live.repeat(ours.history()) else { return report(judged) };
            let stop = Stop::failed(judged.line, fault.sentence(""));
            report(Judged {
                line: judged.line,
                outcome: Err(stop),
                played: Some((plan.clone(), &live)),
                fault: Some(fault),
            })
        });
    }
}
