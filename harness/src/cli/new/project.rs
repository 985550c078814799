//! A Python or JavaScript project: an engine, its adapter and its tests.
//!
//! Neither asks for `misdeal` by version, since a registry's package of that name isn't this one.

use super::template::{Template, add_workflow};
use super::{changes::Changes, name::Name};
use crate::report::Shell;
use serde_json::{Value as Json, json};
use std::{env, fs};

const PYTHON_FILES: [&str; 3] = ["engine.py", "adapter.py", "test_engine.py"];
const NODE_FILES: [&str; 3] = ["engine.js", "adapter.js", "engine.test.js"];

fn python_sources(shape: Template) -> [&'static str; 3] {
    let engine = match shape {
        Template::Trick => {
            return [
                include_str!("templates/python/hearts/engine.py"),
                include_str!("templates/python/hearts/adapter.py"),
                include_str!("templates/python/hearts/test_engine.py"),
            ];
        }
        Template::Draw => include_str!("templates/python/draw/engine.py"),
        Template::Plain => include_str!("templates/python/plain/engine.py"),
    };
    [
        engine,
        include_str!("templates/python/adapter.py"),
        include_str!("templates/python/test_engine.py"),
    ]
}

fn node_sources(shape: Template) -> [&'static str; 3] {
    let engine = match shape {
        Template::Trick => {
            return [
                include_str!("templates/node/hearts/engine.js"),
                include_str!("templates/node/hearts/adapter.js"),
                include_str!("templates/node/hearts/engine.test.js"),
            ];
        }
        Template::Draw => include_str!("templates/node/draw/engine.js"),
        Template::Plain => include_str!("templates/node/plain/engine.js"),
    };
    [
        engine,
        include_str!("templates/node/adapter.js"),
        include_str!("templates/node/engine.test.js"),
    ]
}

/// The files, and the command to type next.
pub(super) fn python(name: &Name, shape: Template, shell: Shell) -> (Changes, String) {
    let mut changes = with_files(name, shape, PYTHON_FILES, python_sources(shape));
    changes.file(".gitignore", "/target\n__pycache__/\n.coverage\n".into());
    // Under `--import-mode=importlib`, pytest wouldn't find the adapter without it.
    changes.file("pytest.ini", "[pytest]\npythonpath = .\n".into());
    add_workflow(&mut changes, include_str!("templates/workflows/python.steps"));
    (changes, shell.in_folder(&name.package, "pytest"))
}

/// The files, and the command to type next.
pub(super) fn node(name: &Name, shape: Template, shell: Shell) -> (Changes, String) {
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
            manifest["scripts"]["pretest"] =
                "npm install --prefer-offline --no-audit --no-fund --loglevel=error".into();
            "npm test"
        }
        None => "npm test   # after `npm install --save-dev` of misdeal's .tgz file",
    };
    let mut changes = with_files(name, shape, NODE_FILES, node_sources(shape));
    changes.file(".gitignore", "/target\n/node_modules\n".into());
    add_workflow(&mut changes, include_str!("templates/workflows/node.steps"));
    changes.file("package.json", format!("{manifest:#}\n"));
    (changes, shell.in_folder(&name.package, next))
}

fn with_files(name: &Name, shape: Template, paths: [&str; 3], sources: [&str; 3]) -> Changes {
    let (mut changes, game) = (Changes::under(&name.package), &name.game);
    changes.claim(&name.package);
    paths.into_iter().zip(sources).for_each(|(path, text)| changes.file(path, name.fill(text)));
    let [title, in_rust, _] = shape.scenario();
    let own = |text: &str| (format!("seeds/{game}/{title}.yaml"), name.fill(text));
    let (path, scenario) = match shape {
        Template::Trick => {
            ("seeds/hearts/queen.yaml".into(), include_str!("templates/queen.yaml").into())
        }
        Template::Draw => own(include_str!("templates/draw/project.yaml")),
        // Only a Rust suite keeps snapshots.
        Template::Plain => own(&in_rust.replace("snapshot: true\n", "")),
    };
    changes.file(path, scenario);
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
