//! How much of a reference's game a wrapped engine plays.

use crate::contract::Value;

/// The options and starts that an engine can play, of those that its reference has. It is to
/// [`Spec::supports`](crate::Spec::supports) what a greeting is to the protocol.
///
/// ```
/// use misdeal::Supported;
///
/// let supported = Supported::new()
///     .option("target")
///     .option_values("moon", ["add"])
///     .start_keys(["deal", "scores"]);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Supported {
    /// Each with its values, unless it can have any.
    pub(crate) options: Vec<(String, Option<Vec<String>>)>,
    /// None for all.
    pub(crate) start_keys: Option<Vec<String>>,
    pub(crate) single_deals: bool,
}

impl Default for Supported {
    fn default() -> Supported {
        Supported { options: Vec::new(), start_keys: Some(Vec::new()), single_deals: false }
    }
}

impl Supported {
    /// Whole matches from their beginning, with every option at its default.
    pub fn new() -> Supported {
        Supported::default()
    }

    /// The option can have any value.
    pub fn option(mut self, name: &str) -> Self {
        self.options.push((name.into(), None));
        self
    }

    /// The option can have only these values. If they lack the default, the first stands in for it.
    pub fn option_values(
        mut self,
        name: &str,
        values: impl IntoIterator<Item = impl Into<Value>>,
    ) -> Self {
        let values = values.into_iter().map(|value| value.into().to_string());
        self.options.push((name.into(), Some(values.collect())));
        self
    }

    /// A `start` can have these keys.
    pub fn start_keys<'k>(mut self, keys: impl IntoIterator<Item = &'k str>) -> Self {
        if let Some(known) = &mut self.start_keys {
            known.extend(keys.into_iter().map(String::from));
        }
        self
    }

    /// A `start` can have every key.
    pub fn every_start(self) -> Self {
        Supported { start_keys: None, ..self }
    }

    /// Each match is one deal, after which the engine's turn is [`Turn::Over`](crate::Turn::Over),
    /// with any winners.
    pub fn single_deals(self) -> Self {
        Supported { single_deals: true, ..self }
    }
}
