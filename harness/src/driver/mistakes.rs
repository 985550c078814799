//! The mistakes that can be found in what a game declares, before any match is played.

use crate::contract::spelling;
use crate::spec::{About, KeyKind};

impl About {
    /// The first mistake in its names, with the fix.
    pub fn validate(&self) -> Result<(), String> {
        if self.phases.is_empty() {
            return Err("it has no phases: declare each with `.phase(name, &[next])`".into());
        }
        if let Some(key) =
            self.options.iter().find(|key| matches!(key.kind, KeyKind::Seat | KeyKind::BySide(_)))
        {
            return Err(format!(
                "the option `{}` names seats, which only a `.start_key` can",
                key.name
            ));
        }
        self.validate_ready_laws()?;
        distinct("game", [self.name])?;
        distinct("law", self.every_law())?;
        distinct("situation", self.situations.iter().map(String::as_str))?;
        distinct("bot style", self.styles.iter().copied())?;
        distinct("bug", self.bugs.iter().map(|(name, _)| *name))?;
        distinct("option", self.options.iter().map(|key| key.name))?;
        distinct("start key", self.start_keys.iter().map(|key| key.name))?;
        distinct("card", self.card_names.iter().map(String::as_str))
    }

    pub fn validate_ready_laws(&self) -> Result<(), String> {
        // An option that a greeting gives no values for is none of the game's.
        let greeted = self.tested.greeting.iter().filter_map(|it| it["options"].as_object());
        let names = greeted.flat_map(|it| it.keys().map(String::as_str));
        self.tested
            .ready
            .validate(&Vec::from_iter(self.options.iter().map(|key| key.name).chain(names)))
    }

    /// Holds that each bug is to be caught by a law that there is.
    pub fn validate_bugs(&self) -> Result<(), String> {
        let laws = self.every_law();
        let Some((bug, law)) = self.bugs.iter().find(|(_, law)| !laws.contains(law)) else {
            return Ok(());
        };
        Err(format!(
            "the bug `{bug}` is to be caught by an {}",
            spelling::unknown("law", law, &laws)
        ))
    }
}

/// Names end up in file names, trial names and commands, so they must be plain and their own.
fn distinct<'a>(what: &str, names: impl IntoIterator<Item = &'a str>) -> Result<(), String> {
    let mut seen = std::collections::BTreeSet::new();
    for name in names {
        if !name.starts_with(char::is_alphanumeric)
            || !name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
        {
            return Err(format!(
                "the {what} {} needs a name of letters, digits, `-` and `_`",
                spelling::quoted(name)
            ));
        }
        if !seen.insert(spelling::key(name)) {
            return Err(format!(
                "there is already a {what} named `{name}`: give each its own name"
            ));
        }
    }
    Ok(())
}
