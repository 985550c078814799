//! The set-ups that an engine can play, where those are fewer than the rules allow.

use crate::contract::{Settings, Setup, Value};

/// By default, every set-up.
#[derive(Clone, Default)]
pub(crate) struct Support {
    /// The options that it limits, each with the values that it supports.
    pub options: Vec<(&'static str, Vec<Value>)>,
    /// What stands in for the defaults that it doesn't support.
    pub usual_rules: Settings,
    /// The `start` keys that it takes, unless it takes all.
    pub start_keys: Option<Vec<String>>,
}

impl Support {
    fn takes(&self, start_key: &str) -> bool {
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
