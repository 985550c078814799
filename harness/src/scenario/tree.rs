//! Reading the values of a YAML tree, with each error at its spot.

use super::yaml::{Node, Shape, YamlSpot};
use crate::contract::spelling;

/// The version of the format that is written, and the latest that is read.
pub(super) const FORMAT: u64 = 1;

pub(super) type Read<T> = Result<T, (YamlSpot, String)>;

/// A map's entry: the key as declared, where it was written, and its value.
pub(super) type Entry<'n> = (&'static str, YamlSpot, &'n Node);

impl Node {
    pub(super) fn fail<T>(&self, cause: impl Into<String>) -> Read<T> {
        Err((self.spot, cause.into()))
    }

    pub(super) fn text(&self, what: &str) -> Read<&str> {
        match &self.shape {
            Shape::Text(text) => Ok(text.trim()),
            Shape::Nothing => self.fail(format!("{what} has no value")),
            Shape::List(_) | Shape::Map(_) => {
                self.fail(format!("{what} must be a single value, not a list or a map"))
            }
        }
    }

    /// Its text, read by `parse`, whose error is placed here.
    pub(super) fn read<T>(
        &self,
        what: &str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Read<T> {
        parse(self.text(what)?).or_else(|cause| self.fail(cause))
    }

    pub(super) fn map(&self, what: &str) -> Read<&[(Node, Node)]> {
        match &self.shape {
            Shape::Map(entries) => Ok(entries),
            Shape::Nothing => Ok(&[]),
            Shape::Text(_) | Shape::List(_) => self.fail(format!(
                "{what} must be a map of `key: value`, with a space after each colon"
            )),
        }
    }

    /// The value of a key, if this is a map that has it.
    pub(super) fn get(&self, key: &str) -> Option<&Node> {
        let is_key = |node: &Node| node.text("").is_ok_and(|text| spelling::key(text) == key);
        self.map("").ok()?.iter().find(|(name, _)| is_key(name)).map(|(_, value)| value)
    }

    /// A map's entries with each key read by `parse`. A key may come only once, however it is spelled.
    pub(super) fn keyed<K: PartialEq>(
        &self,
        what: &str,
        parse: impl Fn(&str) -> Result<K, String>,
    ) -> Read<Vec<(K, YamlSpot, &Node)>> {
        let mut entries: Vec<(K, YamlSpot, &Node)> = Vec::new();
        for (key, value) in self.map(what)? {
            let name = key.read("a key", &parse)?;
            if entries.iter().any(|(known, ..)| *known == name) {
                return key
                    .fail(format!("the key {} is repeated", spelling::quoted(key.text("a key")?)));
            }
            entries.push((name, key.spot, value));
        }
        Ok(entries)
    }

    pub(super) fn entries(
        &self,
        what: &str,
        kind: &str,
        names: &[&'static str],
    ) -> Read<Vec<Entry<'_>>> {
        self.keyed(what, |text| {
            spelling::find(kind, text, names, |name| name).map(|(_, name)| *name)
        })
    }
}

/// Comes first, so that a later format is refused by name and not for some key that it has added.
pub(super) fn check_format(root: &Node) -> Read<()> {
    let Some(version) = root.get("format") else { return Ok(()) };
    version.read("`format`", |text| match text.parse::<u64>() {
        Ok(1..=FORMAT) => Ok(()),
        Ok(later) if later > FORMAT => Err(format!("this is format {later}, and this version of misdeal reads up to format {FORMAT}; upgrade misdeal")),
        _ => Err(format!("`format` can't be {}: formats are numbered from 1", spelling::quoted(text))),
    })
}
