//! A new game as a crate of its own.

use super::template::{Template, add_scenario, add_workflow};
use super::{changes::Changes, name::Name};
use crate::contract::spelling::quoted;
use std::path::{Path, PathBuf};

const MANIFEST_END: &str = include_str!("templates/manifest-end.toml");
const LIB_END: &str = include_str!("templates/lib-end.rs");
const MAIN: &str = include_str!("templates/main.rs");
const SUITE: &str = include_str!("templates/suite.rs");

/// Where the crate gets `misdeal` and `misdeal-games`.
pub(super) enum Dependency {
    /// A folder, as seen from the new crate's.
    Checkout(String),
    Git(String),
}

impl Dependency {
    /// The checkout that this program was built from, if that is still there.
    pub fn of_this_build(here: &Path) -> Result<Dependency, String> {
        let top = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
        top.and_then(|top| Dependency::checkout(top, here).ok()).ok_or_else(|| {
            "can't find the checkout that this misdeal was built from: say where the new crate \
             gets misdeal, with --path DIR or --git URL"
                .into()
        })
    }

    /// A relative path stays relative, so that the crate and the checkout can move together.
    pub fn checkout(given: &Path, here: &Path) -> Result<Dependency, String> {
        let refuse = |why: &str| format!("--path {}: {why}", given.display());
        let folder = given.canonicalize().map_err(|error| refuse(&error.to_string()))?;
        if !["harness", "games"].iter().all(|part| folder.join(part).join("Cargo.toml").is_file()) {
            return Err(refuse(
                "give the top of a misdeal checkout, which holds harness/ and games/",
            ));
        }
        let from_crate = here.ancestors().enumerate().find_map(|(levels, shared)| {
            let up: PathBuf = std::iter::repeat_n("..", levels + 1).collect();
            Some(up.join(folder.strip_prefix(shared).ok()?))
        });
        let folder = from_crate.filter(|_| given.is_relative()).unwrap_or(folder);
        let text = folder.to_str().ok_or_else(|| refuse("Cargo can read only paths in UTF-8"))?;
        Ok(Dependency::Checkout(text.trim_end_matches('/').into()))
    }

    pub fn git(url: &str) -> Result<Dependency, String> {
        let is_url = url.split_once("://").is_some_and(|(scheme, rest)| {
            !scheme.is_empty()
                && scheme.chars().all(|c| c.is_ascii_alphabetic() || c == '+')
                && !rest.is_empty()
        });
        if !is_url || url.contains(char::is_control) {
            return Err(format!(
                "--git {} is not a URL: Cargo needs one that begins like https://, ssh:// or file://",
                quoted(url)
            ));
        }
        Ok(Dependency::Git(url.into()))
    }

    /// Where a dependency comes from, given the folder in which a checkout keeps it.
    pub fn place_of(&self, folder: &str) -> String {
        match self {
            Dependency::Checkout(top) => {
                format!("path = {}", toml_string(&format!("{top}/{folder}")))
            }
            Dependency::Git(url) => format!("git = {}", toml_string(url)),
        }
    }
}

fn toml_string(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => format!("\\u{:04X}", c as u32),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

fn manifest(name: &Name, source: &Dependency) -> String {
    format!(
        "[package]\nname = \"{}\"\nversion = \"0.1.0\"\nedition = \"2024\"\n\n\
         [dependencies]\nmisdeal = {{ {} }}\n\
         # To use one of its games, add that game's name to `features`.\n\
         misdeal-games = {{ {}, default-features = false, features = [\"table\"] }}\n{MANIFEST_END}",
        name.package,
        source.place_of("harness"),
        source.place_of("games"),
    )
}

pub(super) fn make(name: &Name, shape: Template, source: &Dependency) -> Changes {
    let mut changes = Changes::under(&name.package);
    changes.claim(&name.package);
    changes.file("Cargo.toml", manifest(name, source));
    changes.file(".gitignore", "/target\n*.snap.new\n".into());
    changes.file("src/lib.rs", name.fill(shape.game()) + LIB_END);
    changes.file("src/main.rs", name.fill(MAIN));
    changes.file("tests/suite.rs", name.fill(SUITE));
    add_scenario(&mut changes, name, shape);
    add_workflow(&mut changes, include_str!("templates/workflows/rust.steps"));
    changes
}
