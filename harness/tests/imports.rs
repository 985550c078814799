//! No source file imports itself by way of others, and no two types share a name. Globs and method calls are
//! not followed.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

/// Each file's code without comments and tests, by its path without `.rs`, `mod.rs` or `lib.rs`.
type Modules = BTreeMap<PathBuf, Module>;

struct Module {
    code: String,
    /// The path by which it brings in each name.
    used: BTreeMap<String, String>,
}

#[test]
fn no_two_types_of_the_harness_have_one_name() {
    let mut homes: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    let mut modules = read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    modules.retain(|module, _| !module.iter().any(|part| part == "templates"));
    for (module, Module { code, .. }) in modules {
        for line in code.lines() {
            let mut words = line
                .split([' ', '<', '(', ';', ':'])
                .skip_while(|it| it.is_empty() || it.starts_with("pub") || it.ends_with(')'));
            if let (Some("struct" | "enum" | "trait"), Some(name)) = (words.next(), words.next()) {
                homes.entry(name.into()).or_default().push(module.clone());
            }
        }
    }
    assert!(homes.contains_key("Engine") && homes.contains_key("Card"));
    homes.retain(|_, modules| modules.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let circles: Vec<String> = ["harness/src", "games/src"]
        .iter()
        .filter_map(|it| shortest_circle(&top.join(it)))
        .collect();
    assert!(circles.is_empty(), "imports run in a circle:\n{}", circles.join("\n"));
}

fn shortest_circle(root: &Path) -> Option<String> {
    let modules = read(root);
    let graph =
        BTreeMap::from_iter(modules.keys().map(|module| (module, imports(&modules, module))));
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
    let by_name = |path: String| Some((path.rsplit_once("::")?.1.to_string(), path));
    let used = code.split(';').filter_map(used).flat_map(paths).filter_map(by_name).collect();
    Modules::from([(module.into(), Module { code, used })])
}

fn imports(modules: &Modules, module: &Path) -> BTreeSet<PathBuf> {
    let is_export = |item: &str| item.contains("pub use ") || item.contains(") use ");
    let items = modules[module].code.split_inclusive(';').filter(|item| !is_export(item));
    // A bare name that no `use` brought in is a variable or a `mod` line, not a module in use.
    let is_import = |path: &str| path.contains("::") || modules[module].used.contains_key(path);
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

/// What follows `use`, if this item is one at the top of its file.
fn used(item: &str) -> Option<&str> {
    let (before, path) = item.split_once("use ")?;
    let visibility = before.rsplit('\n').next()?;
    (visibility.is_empty() || visibility.starts_with("pub")).then_some(path)
}

/// The module that defines what `path` names in `module`, or else the last one on the way there.
fn resolve(modules: &Modules, module: &Path, path: &str) -> PathBuf {
    let (name, rest) = path.split_once("::").unwrap_or((path, ""));
    match (name, modules[module].used.get(name)) {
        ("", _) => module.into(),
        ("self", _) => resolve(modules, module, rest),
        ("super", _) => resolve(modules, module.parent().unwrap(), rest),
        ("crate", _) => resolve(modules, crate_root(module), rest),
        (_, Some(origin)) if rest.is_empty() => resolve(modules, module, origin),
        _ if modules.contains_key(&module.join(name)) => resolve(modules, &module.join(name), rest),
        _ => module.into(),
    }
}
