//! A new game as a module of the crate that the current folder lies in.

use super::own_crate::Dependency;
use super::template::{Template, add_scenario};
use super::{changes::Changes, name::Name};
use crate::report::Shell;
use serde_json::Value as Json;
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

const SUITE: &str = include_str!("templates/suite.rs");

/// The way from `here` up to the nearest `Cargo.toml`, if that is a package's.
pub(super) fn around(here: &Path) -> Option<PathBuf> {
    let manifest = |folder: &Path| fs::read_to_string(folder.join("Cargo.toml")).ok();
    let (levels, text) =
        here.ancestors().enumerate().find_map(|(up, it)| Some((up, manifest(it)?)))?;
    text.lines()
        .any(|line| line.trim_start().starts_with("[package]"))
        .then(|| std::iter::repeat_n("..", levels).collect())
}

fn read(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| format!("can't read {}: {error}", path.display()))
}

/// What `cargo metadata` says of the package in this folder.
fn describe(folder: &Path) -> Result<Json, String> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1"]).current_dir(folder);
    let output = cargo.output().map_err(|error| format!("can't run cargo: {error}"))?;
    let workspace: Json = serde_json::from_slice(&output.stdout).unwrap_or_default();
    let is_own = |package: &&Json| {
        path_of(&package["manifest_path"]).parent().and_then(|it| it.canonicalize().ok()).as_deref()
            == Some(folder)
    };
    items(&workspace["packages"]).find(is_own).cloned().ok_or_else(|| {
        format!("cargo can't read this crate: {}", String::from_utf8_lossy(&output.stderr).trim())
    })
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}

fn path_of(text: &Json) -> PathBuf {
    text.as_str().unwrap_or_default().into()
}

/// The files, and the command to type next.
pub(super) fn add(
    name: &Name,
    shape: Template,
    root: &Path,
    shell: Shell,
) -> Result<(Changes, String), String> {
    let folder = Path::new(".").join(root).canonicalize().map_err(|error| error.to_string())?;
    let (package, game, mut changes) = (describe(&folder)?, &name.game, Changes::under(root));
    let source_of = |target: &Json| {
        let path = path_of(&target["src_path"]);
        let path = path.canonicalize().unwrap_or(path);
        path.strip_prefix(&folder).map_or(path.clone(), Path::to_path_buf)
    };
    let is_lib =
        |target: &&Json| items(&target["kind"]).any(|kind| kind == "lib" || kind == "rlib");
    let lib = items(&package["targets"]).find(is_lib);
    let library = lib.unwrap_or(&package)["name"].as_str().unwrap_or_default().replace('-', "_");
    let (lib_file, module) =
        (lib.map_or("src/lib.rs".into(), source_of), format!("pub mod {game};\n"));
    changes.claim(root.join(lib_file.with_file_name(game)));
    changes.claim(root.join("seeds").join(game));
    changes.file(lib_file.with_file_name(format!("{game}.rs")), name.fill(shape.game()));
    add_scenario(&mut changes, name, shape);
    match lib {
        Some(_) => changes
            .edit(&lib_file, format!("{}\n\n{module}", read(&root.join(&lib_file))?.trim_end())),
        None => changes.file(&lib_file, module),
    }

    let (spec, mut has_suite) = (format!("{library}::{game}::spec()"), false);
    for file in items(&package["targets"]).filter(|it| !is_lib(it)).map(source_of) {
        let text = read(&root.join(&file))?;
        let is_suite = text.contains("Suite::new(");
        has_suite |= is_suite;
        if (is_suite || text.contains("misdeal::cli::main(")) && text.matches("vec![").count() == 1
        {
            changes.edit(&file, text.replace("vec![", &format!("vec![{spec}.into(), ")));
        } else if is_suite {
            let file = root.join(file);
            return Err(format!(
                "{}: can't find the list of games, which must be its only `vec![..]`; give --path or --git to make a crate instead",
                file.display()
            ));
        }
    }
    let mut additions = missing_dependencies(&package, shape, &folder)?;
    if !has_suite {
        changes.file("tests/misdeal_suite.rs", SUITE.replace("starter::spec()", &spec));
        additions += "\n[[test]]\nname = \"misdeal_suite\"\nharness = false\n";
    }
    if !additions.is_empty() {
        let manifest = read(&root.join("Cargo.toml"))?;
        changes.edit("Cargo.toml", format!("{}\n{additions}", manifest.trim_end()));
    }
    let test = format!("cargo test {game}::");
    let is_here = root.as_os_str().is_empty();
    Ok((changes, if is_here { test } else { shell.in_folder(&root.to_string_lossy(), &test) }))
}

/// Each as a table of its own, which may stand at the end of any manifest.
fn missing_dependencies(package: &Json, shape: Template, folder: &Path) -> Result<String, String> {
    let named =
        |name: &'static str| items(&package["dependencies"]).filter(move |it| it["name"] == name);
    let lacks = |name| !named(name).any(|it| it["kind"].is_null());
    let source = || {
        let known = named("misdeal").chain(named("misdeal-games")).next().unwrap_or(&Json::Null);
        match (
            path_of(&known["path"]).parent(),
            known["source"].as_str().and_then(|it| it.strip_prefix("git+")),
        ) {
            (Some(checkout), _) => Ok(Dependency::Checkout(checkout.to_string_lossy().into())),
            (None, Some(url)) if !url.contains('?') => Dependency::git(url),
            (None, Some(_)) => {
                Err("add misdeal and misdeal-games to this crate's [dependencies] first".into())
            }
            (None, None) => Dependency::of_this_build(folder),
        }
    };
    let mut tables = String::new();
    if lacks("misdeal") {
        tables += &format!("\n[dependencies.misdeal]\n{}\n", source()?.place_of("harness"));
    }
    if lacks("misdeal-games") && shape != Template::Plain {
        let place = source()?.place_of("games");
        tables += &format!(
            "\n[dependencies.misdeal-games]\n{place}\ndefault-features = false\nfeatures = [\"table\"]\n"
        );
    }
    if lacks("serde") {
        tables += "\n[dependencies.serde]\nversion = \"1\"\nfeatures = [\"derive\"]\n";
    }
    Ok(tables)
}
