//! The set-ups that an engine can play, where those are fewer than the rules allow.

use crate::contract::{Seating, Settings, Setup, Value, spelling};
use crate::spec::{About, Supported};

/// By default, every set-up.
#[derive(Clone, Default)]
pub(crate) struct Support {
    /// The options that it limits, each with the values that it supports.
    pub options: Vec<(&'static str, Vec<Value>)>,
    /// What stands in for the defaults that it doesn't support.
    pub usual_rules: Settings,
    /// The `start` keys that it takes, unless it takes all.
    pub start_keys: Option<Vec<String>>,
    /// Whether the engine has said all this, and so must play the rest.
    pub is_declared: bool,
}

impl Support {
    /// Keeps each option's variations within what the engine supports.
    pub fn narrow(about: &mut About, supported: &Supported) -> Result<Self, String> {
        let options = about.options.iter().map(|key| key.name);
        spelling::all_known("option", supported.options.iter().map(|(name, _)| name), options)?;
        let start_keys = about.start_keys.iter().map(|key| key.name);
        spelling::all_known("`start` key", supported.start_keys.iter().flatten(), start_keys)?;
        let mut support = Support {
            start_keys: supported.start_keys.clone(),
            is_declared: true,
            ..Support::default()
        };
        for key in &mut about.options {
            let values = match supported.options.iter().find(|(name, _)| name == key.name) {
                None => key.default.iter().cloned().collect(),
                Some((_, None)) => continue,
                Some((name, Some(values))) if values.is_empty() => {
                    return Err(format!("the option `{name}` needs at least one value"));
                }
                Some((_, Some(values))) => {
                    let values = values.iter().map(|value| key.read(value, Seating::COMPASS));
                    values.collect::<Result<Vec<_>, _>>()?
                }
            };
            key.variations =
                values.iter().filter(|it| key.default.as_ref() != Some(it)).cloned().collect();
            if let Some(first) = values.first().filter(|_| key.variations.len() == values.len()) {
                support.usual_rules.set(key.name, first.clone());
            }
            support.options.push((key.name, values));
        }
        about.tested.single_deals = supported.single_deals;
        Ok(support)
    }

    pub fn takes(&self, start_key: &str) -> bool {
        self.start_keys.as_ref().is_none_or(|keys| keys.iter().any(|key| key == start_key))
    }

    /// A `start` with only the keys that the engine takes.
    pub(super) fn trim(&self, mut start: Settings) -> Settings {
        start.0.retain(|(name, _)| self.takes(name));
        start
    }

    /// Why the engine can't play a set-up.
    pub fn lack(&self, setup: &Setup) -> Option<String> {
        let rule = self.options.iter().find_map(|(name, values)| match setup.rules.get(name) {
            Some(value) if !values.contains(value) => {
                Some(format!("the engine doesn't support {name}={value}"))
            }
            None if !values.is_empty() => Some(format!("the engine needs `{name}` to be given")),
            _ => None,
        });
        let key = setup.start.0.iter().find(|(name, _)| !self.takes(name));
        rule.or(key.map(|(name, _)| format!("the engine can't take `{name}` in a `start`")))
    }
}
