//! No file of these folders imports itself by way of others. Globs and method calls are not followed.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

const FOLDERS: &[&str] = &[
    "games/src/bridge",
    "games/src/euchre",
    "games/src/hearts",
    "games/src/oh_hell",
    "games/src/spades",
    "games/src/table",
    "harness/src/driver",
    "harness/src/outside",
];

/// Each file's code without comments and tests, by its path without `.rs`, `mod.rs` or `lib.rs`.
type Modules = BTreeMap<PathBuf, String>;

#[test]
fn no_files_import_each_other_in_a_circle() {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
    let circles: Vec<String> = FOLDERS.iter().map(Path::new).filter_map(shortest_circle).collect();
    assert!(circles.is_empty(), "imports run in a circle:\n{}", circles.join("\n"));
}

fn shortest_circle(folder: &Path) -> Option<String> {
    let modules = read(crate_root(folder));
    assert!(modules.contains_key(folder), "{} is no module", folder.display());
    let inside = modules.keys().filter(|module| module.starts_with(folder));
    let graph = BTreeMap::from_iter(inside.map(|module| (module, imports(&modules, module))));
    let mut trails = VecDeque::from_iter(graph.keys().map(|first| (*first, *first, String::new())));
    let mut reached = BTreeSet::new();
    while let Some((first, last, trail)) = trails.pop_front() {
        if last == first && !trail.is_empty() {
            return Some(format!("{}{trail}", first.display()));
        }
        for next in graph.get(last).into_iter().flatten().filter(|next| *next != last) {
            if reached.insert((first, next)) {
                trails.push_back((first, next, format!("{trail} -> {}", next.display())));
            }
        }
    }
    None
}

fn crate_root(module: &Path) -> &Path {
    module.ancestors().find(|folder| folder.ends_with("src")).unwrap()
}

fn read(path: &Path) -> Modules {
    if path.is_dir() {
        return path.read_dir().unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect();
    }
    let Some(stem) = path.to_str().unwrap().strip_suffix(".rs") else { return Modules::new() };
    let is_folder = path.ends_with("mod.rs") || path.ends_with("lib.rs");
    let module = if is_folder { path.parent().unwrap() } else { Path::new(stem) };
    let text = std::fs::read_to_string(path).unwrap();
    let lines: Vec<&str> = text.lines().map(|line| line.split("//").next().unwrap()).collect();
    // Clippy keeps a test module at the end of its file.
    let code = lines.join("\n").split("#[cfg(test)]\nmod tests {").next().unwrap().to_string();
    Modules::from([(module.into(), code)])
}

fn imports(modules: &Modules, module: &Path) -> BTreeSet<PathBuf> {
    let is_export = |item: &str| item.contains("pub use ") || item.contains(") use ");
    let items = modules[module].split_inclusive(';').filter(|item| !is_export(item));
    // A bare name that no `use` brought in is a variable or a `mod` line, not a module in use.
    let is_import = |path: &str| path.contains("::") || origin(&modules[module], path).is_some();
    let paths: BTreeSet<String> = items.flat_map(paths).collect();
    paths.iter().filter(|path| is_import(path)).map(|path| resolve(modules, module, path)).collect()
}

/// Every name and path in some code, with `a::{b, c}` spelled out and aliases left out.
fn paths(code: &str) -> Vec<String> {
    let ends_path = |letter: char| !letter.is_alphanumeric() && !"_:".contains(letter);
    let (mut prefixes, mut paths) = (Vec::new(), Vec::new());
    for piece in code.replace(" as ", " as_").split_inclusive(ends_path) {
        let name = piece.trim_end_matches(ends_path).trim_matches(':');
        if piece.ends_with("::{") {
            prefixes.push(format!("{name}::"));
        } else if !name.is_empty() && !name.starts_with("as_") {
            paths.push((prefixes.concat() + name).replace("::self", ""));
        }
        prefixes.pop_if(|_| piece.ends_with('}'));
    }
    paths
}

/// What follows `use`, if this item is one.
fn used(item: &str) -> Option<&str> {
    Some(item.split_once("use ")?.1).filter(|_| item.split_whitespace().any(|word| word == "use"))
}

/// The path by which `code` brings in a name.
fn origin(code: &str, name: &str) -> Option<String> {
    let ending = format!("::{name}");
    code.split(';').filter_map(used).flat_map(paths).find(|path| path.ends_with(&ending))
}

/// The module that defines what `path` names in `module`, or else the last one on the way there.
fn resolve(modules: &Modules, module: &Path, path: &str) -> PathBuf {
    let (name, rest) = path.split_once("::").unwrap_or((path, ""));
    match (name, origin(&modules[module], name)) {
        ("", _) => module.into(),
        ("self", _) => resolve(modules, module, rest),
        ("super", _) => resolve(modules, module.parent().unwrap(), rest),
        ("crate", _) => resolve(modules, crate_root(module), rest),
        (_, Some(origin)) if rest.is_empty() => resolve(modules, module, &origin),
        _ if modules.contains_key(&module.join(name)) => resolve(modules, &module.join(name), rest),
        _ => module.into(),
    }
}
