//! A new game as a module of `misdeal-games`.

use super::template::{Template, add_scenario};
use super::{changes::Changes, name::Name};
use crate::contract::spelling;
use crate::report::Shell;
use std::fs;
use std::path::{Path, PathBuf};

const LIB: &str = "games/src/lib.rs";
/// The comment that opens the list of games.
const MARKER: &str = "// One line for each game.";

/// The way from `here` up to the top of the misdeal workspace, if it lies inside one.
pub(super) fn around(here: &Path) -> Option<PathBuf> {
    let levels = here.ancestors().position(|folder| {
        fs::read_to_string(folder.join("games/Cargo.toml"))
            .is_ok_and(|manifest| manifest.lines().any(|line| line == r#"name = "misdeal-games""#))
    })?;
    Some(std::iter::repeat_n("..", levels).collect())
}

pub(super) fn add(name: &Name, shape: Template, root: &Path) -> Result<Changes, String> {
    let (game, lib) = (&name.game, root.join(LIB));
    let text = fs::read_to_string(&lib)
        .map_err(|error| format!("can't read {}: {error}", lib.display()))?;
    let registered = register(&text, game).map_err(|why| format!("{}: {why}", lib.display()))?;
    let mut changes = Changes::under(root);
    for path in [format!("games/src/{game}"), format!("games/src/{game}.rs")] {
        changes.claim(root.join(path));
    }
    changes.claim(root.join("seeds").join(game));
    let module = name.fill(&shape.game().replace("use misdeal_games::", "use crate::"));
    changes.file(format!("games/src/{game}/mod.rs"), module);
    add_scenario(&mut changes, name, shape);
    changes.edit(LIB, registered);
    Ok(changes)
}

pub(super) fn next_command(name: &Name, root: &Path, shell: Shell) -> String {
    let test = format!("cargo test --test suite {}::", name.game);
    if root.as_os_str().is_empty() { test } else { shell.in_folder(&root.to_string_lossy(), &test) }
}

/// The text of `lib.rs` with the game among its modules and at the end of its list.
fn register(lib: &str, game: &str) -> Result<String, String> {
    let mut lines: Vec<&str> = lib.lines().collect();
    let modules: Vec<(usize, &str)> =
        lines.iter().enumerate().filter_map(|(at, line)| Some((at, module_of(line)?))).collect();
    // Games are looked up without regard to `_`, so `ohhell` would clash with `oh_hell`.
    if let Some((_, taken)) =
        modules.iter().find(|(_, module)| spelling::key(module) == spelling::key(game))
    {
        return Err(format!("the name `{taken}` is taken: choose another"));
    }
    let list = lines.iter().position(|line| line.trim() == MARKER);
    let list_end = list.and_then(|list| (list..lines.len()).find(|at| lines[*at].trim() == "]"));
    let list_end = list_end.ok_or_else(|| {
        format!("can't find the list of games: put `{MARKER}` on the first line inside it")
    })?;
    // No module may be parted from its attributes.
    let before = modules.iter().rfind(|(_, module)| sort_key(module) < sort_key(game));
    let first_attribute =
        |at: usize| at - lines[..at].iter().rev().take_while(|line| line.starts_with("#[")).count();
    let place =
        before.map(|(at, _)| at + 1).or(modules.first().map(|(at, _)| first_attribute(*at)));
    let place = place.ok_or("can't find the games' `pub mod` lines")?;

    let (entry, module) = (format!("        {game}::spec().into(),"), format!("pub mod {game};"));
    lines.insert(list_end, &entry);
    lines.insert(place + usize::from(place > list_end), &module);
    let newline = if lib.contains("\r\n") { "\r\n" } else { "\n" };
    Ok(lines.join(newline) + newline)
}

fn module_of(line: &str) -> Option<&str> {
    let (visibility, module) = line.strip_suffix(';')?.split_once("mod ")?;
    (visibility.is_empty() || visibility.starts_with("pub")).then_some(module)
}

/// rustfmt's order: `_`, then numbers by their value, then letters.
fn sort_key(module: &str) -> Vec<(u8, usize, &[u8])> {
    let runs =
        module.as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    let kind = |first: u8| u8::from(first != b'_') + u8::from(first.is_ascii_alphabetic());
    runs.map(|run| (kind(run[0]), run.len(), run)).collect()
}
