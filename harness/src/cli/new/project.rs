//! A Python or JavaScript project: an engine for Hearts, its adapter and its tests.
//!
//! Neither asks for `misdeal` by version, since a registry's package of that name isn't this one.

use super::{changes::Changes, name::Name};
use crate::report::Shell;
use serde_json::{Value as Json, json};
use std::{env, fs};

const SCENARIO: &str = include_str!("templates/queen.yaml");
const PYTHON: [(&str, &str); 4] = [
    (".gitignore", "/target\n__pycache__/\n"),
    ("engine.py", include_str!("templates/python/engine.py")),
    ("adapter.py", include_str!("templates/python/adapter.py")),
    ("test_engine.py", include_str!("templates/python/test_engine.py")),
];
const NODE: [(&str, &str); 4] = [
    (".gitignore", "/target\n/node_modules\n"),
    ("engine.js", include_str!("templates/node/engine.js")),
    ("adapter.js", include_str!("templates/node/adapter.js")),
    ("engine.test.js", include_str!("templates/node/engine.test.js")),
];

/// The files, and the command to type next.
pub(super) fn python(name: &Name, shell: Shell) -> (Changes, String) {
    (with_files(name, &PYTHON), shell.in_folder(&name.package, "pytest"))
}

/// The files, and the command to type next.
pub(super) fn node(name: &Name, shell: Shell) -> (Changes, String) {
    let mut manifest = json!({
        "name": name.package,
        "private": true,
        "type": "module",
        "scripts": {"test": "node --test --test-reporter=spec"},
    });
    let next = match own_npm_package() {
        Some(folder) => {
            manifest["devDependencies"] = json!({"misdeal": format!("file:{folder}")});
            // This links the package, so that the first command can be `npm test`.
            manifest["scripts"]["pretest"] = "npm install --offline --no-audit --silent".into();
            "npm test"
        }
        None => "npm test   # after `npm install --save-dev` of misdeal's .tgz file",
    };
    let mut changes = with_files(name, &NODE);
    changes.file("package.json", format!("{manifest:#}\n"));
    (changes, shell.in_folder(&name.package, next))
}

fn with_files(name: &Name, files: &[(&str, &str)]) -> Changes {
    let mut changes = Changes::under(&name.package);
    changes.claim(&name.package);
    for (path, text) in files.iter().chain(&[("seeds/hearts/queen.yaml", SCENARIO)]) {
        changes.file(path, text.to_string());
    }
    changes
}

/// The folder of the npm package that this program came in, if it did.
fn own_npm_package() -> Option<String> {
    let program = env::current_exe().and_then(fs::canonicalize).ok()?;
    let folder = program.parent()?.parent()?;
    let manifest: Json =
        serde_json::from_slice(&fs::read(folder.join("package.json")).ok()?).ok()?;
    // npm doesn't know the long form of a path on Windows.
    let folder = folder.to_str()?.trim_start_matches(r"\\?\");
    (manifest["name"] == "misdeal").then(|| folder.into())
}
