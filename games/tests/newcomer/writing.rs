//! The files that `misdeal new` writes, and the calls that it refuses.

use crate::programs::{assert_has, checkout, contents, empty_folder, examples, exits, new};
use crate::programs::{misdeal, read, write};
use std::{path::Path, process::Command};
use tempfile::TempDir;

crate::trials![
    a_new_game_passes_its_simulation_scenario_and_snapshot,
    a_new_plain_game_passes_too,
    every_project_has_ready_made_laws_and_a_workflow_with_a_cache,
    a_users_crate_gains_a_module_and_what_that_needs,
    a_crate_that_new_made_gains_a_game_in_its_lists,
    a_crate_depends_on_the_checkout_that_was_built_by_default,
    a_hyphen_stays_in_the_crate_and_leaves_the_game,
    a_relative_path_is_seen_from_the_new_crate,
    a_url_stays_text_in_the_manifest,
    bad_names_are_refused,
    bad_sources_are_refused,
    a_folder_that_exists_is_left_alone,
    the_workspace_gains_a_module_from_any_subfolder,
    modules_keep_the_order_of_rustfmt,
    a_source_makes_a_crate_even_in_the_workspace,
    names_taken_in_the_workspace_are_refused,
    a_workspace_without_its_list_is_refused,
    a_failed_write_is_undone,
    a_project_is_a_folder_even_in_the_workspace,
    a_project_asks_no_registry_for_misdeal,
    bad_projects_are_refused,
];

/// As much of this workspace as `new` reads.
fn workspace() -> TempDir {
    let folder = empty_folder();
    for file in ["games/Cargo.toml", "games/src/lib.rs", "harness/Cargo.toml"] {
        write(folder.path().join(file), read(checkout().join(file)));
    }
    folder
}

#[track_caller]
fn assert_refused(folder: &Path, args: &[&str], reason: &str) {
    let before = contents(folder);
    assert_has(&exits(2, &mut new(folder, args)), reason);
    assert!(contents(folder) == before, "refusing {args:?} changed the folder");
}

/// The template is compiled into this program under the name `starter`.
fn a_new_game_passes_its_simulation_scenario_and_snapshot() {
    let folder = empty_folder();
    exits(0, &mut new(folder.path(), &["starter"]));
    let report = exits(0, &mut examples("suite", &folder.path().join("starter"), "starter::"));
    assert_has(&report, "3 passed");
}

fn a_new_plain_game_passes_too() {
    let folder = empty_folder();
    exits(0, &mut new(folder.path(), &["starter", "--shape", "plain"]));
    let mut suite = examples("suite", &folder.path().join("starter"), "starter::");
    assert_has(&exits(0, suite.env(crate::SHAPE, "plain")), "3 passed");
}

fn every_project_has_ready_made_laws_and_a_workflow_with_a_cache() {
    let languages =
        [(None, "src/lib.rs"), (Some("--python"), "adapter.py"), (Some("--node"), "adapter.js")];
    for ((flag, source), shape) in
        languages.iter().flat_map(|it| ["trick", "draw", "plain"].map(|shape| (it, shape)))
    {
        let folder = empty_folder();
        exits(0, new(folder.path(), &["cards", "--shape", shape]).args(flag));
        let file = |path: &str| read(folder.path().join("cards").join(path));
        assert_has(&file(source), "wins");
        assert_has(&file(".github/workflows/test.yml"), "actions/cache");
    }
}

fn a_users_crate_gains_a_module_and_what_that_needs() {
    let (folder, manifest) =
        (empty_folder(), "[package]\nname = \"my-app\"\nedition = \"2021\"\n\n[dependencies]\n");
    write(folder.path().join("Cargo.toml"), manifest);
    write(folder.path().join("src/main.rs"), "fn main() {}\n");
    let said = exits(0, &mut new(&folder.path().join("src"), &["knock-out", "--shape", "plain"]));
    assert_has(&said, "cd .. && cargo test knock_out::");
    let file = |path: &str| read(folder.path().join(path));
    assert_eq!(file("src/lib.rs"), "pub mod knock_out;\n");
    assert_has(&file("tests/misdeal_suite.rs"), "my_app::knock_out::spec()");
    assert!(file("Cargo.toml").starts_with(manifest));
    assert_has(&file("Cargo.toml"), "[dependencies.misdeal]");
    assert_refused(folder.path(), &["knock-out"], "exists already");
}

fn a_crate_that_new_made_gains_a_game_in_its_lists() {
    let folder = empty_folder();
    exits(0, &mut new(folder.path(), &["whist"]));
    let root = folder.path().join("whist");
    let manifest = read(root.join("Cargo.toml"));
    exits(0, &mut new(&root, &["switch", "--shape", "draw"]));
    for list in ["src/main.rs", "tests/suite.rs"] {
        assert_has(&read(root.join(list)), "vec![whist::switch::spec().into(), whist::spec()");
    }
    assert_eq!(read(root.join("Cargo.toml")), manifest);
    write(root.join("tests/suite.rs"), "fn main() { misdeal::Suite::new(games()); }");
    assert_refused(&root, &["third"], "can't find the list of games");
}

fn a_crate_depends_on_the_checkout_that_was_built_by_default() {
    let folder = empty_folder();
    exits(0, &mut new(folder.path(), &["whist"]));
    let harness = checkout().canonicalize().unwrap().join("harness");
    let manifest = read(folder.path().join("whist/Cargo.toml")).replace("\\\\", "/");
    assert_has(&manifest, &format!("path = \"{}\"", harness.display()).replace('\\', "/"));
}

fn a_hyphen_stays_in_the_crate_and_leaves_the_game() {
    let folder = empty_folder();
    assert_has(&exits(0, &mut new(folder.path(), &["oh-hell"])), "cd oh-hell && cargo test");
    let file = |path: &str| read(folder.path().join("oh-hell").join(path));
    assert_has(&file("Cargo.toml"), "name = \"oh-hell\"");
    assert_has(&file("src/main.rs"), "oh_hell::spec()");
    assert_has(&file("seeds/oh_hell/first-trick.yaml"), "game: oh_hell");
    assert_has(&file("snapshots/oh_hell__first-trick.snap"), "\noh_hell: ");
}

fn a_relative_path_is_seen_from_the_new_crate() {
    let folder = workspace();
    exits(0, &mut new(&folder.path().join("games"), &["whist", "--path", ".."]));
    let manifest = read(folder.path().join("games/whist/Cargo.toml"));
    assert_has(&manifest, "misdeal = { path = \"../../harness\" }");
}

fn a_url_stays_text_in_the_manifest() {
    let folder = empty_folder();
    exits(0, &mut new(folder.path(), &["whist", "--git", r#"file:///starter", rev = "\"#]));
    let manifest = read(folder.path().join("whist/Cargo.toml"));
    assert_has(&manifest, r#"misdeal = { git = "file:///starter\", rev = \"\\" }"#);
}

fn bad_names_are_refused() {
    let folder = empty_folder();
    for name in ["", "Whist", "500", "../whist", "a b", "a--b", "a_", "écarté", "a\"b", "a\nb"] {
        assert_refused(folder.path(), &[name], "begin with a letter");
    }
    assert_refused(folder.path(), &[&"a".repeat(33)], "at most 32");
    for name in ["match", "gen", "std", "misdeal-games", "build", "null", "con"] {
        assert_refused(folder.path(), &[name], &format!("try `{name}-game`"));
    }
}

fn bad_sources_are_refused() {
    let folder = empty_folder();
    assert_refused(folder.path(), &["whist", "--path", "nowhere"], "--path nowhere");
    assert_refused(folder.path(), &["whist", "--path", "."], "the top of a misdeal checkout");
    assert_refused(folder.path(), &["whist", "--git", "../misdeal"], "is not a URL");
    assert_refused(folder.path(), &["whist", "--git", "file:///a\nb"], "is not a URL");
    assert_refused(
        folder.path(),
        &["whist", "--git", "file:///a", "--path", "."],
        "cannot be used",
    );
}

fn a_folder_that_exists_is_left_alone() {
    let folder = empty_folder();
    write(folder.path().join("whist/notes.txt"), "mine");
    assert_refused(folder.path(), &["whist"], "whist exists already");
}

fn the_workspace_gains_a_module_from_any_subfolder() {
    let folder = workspace();
    let said = exits(0, &mut new(&folder.path().join("harness"), &["knock-out"]));
    assert_has(&said, "cd .. && cargo test --test suite knock_out::");
    let file = |path: &str| read(folder.path().join(path));
    assert_has(&file("games/src/knock_out/mod.rs"), "use crate::table::");
    assert_has(&file("seeds/knock_out/first-trick.yaml"), "game: knock_out");
    assert_has(&file("snapshots/knock_out__first-trick.snap"), "\nknock_out: ");

    let (lib, entry) = (file("games/src/lib.rs"), "        knock_out::spec().into(),\n");
    assert_has(&lib, &format!("::spec().into(),\n{entry}    ]"));
    let without = lib.replacen(entry, "", 1).replacen("pub mod knock_out;\n", "", 1);
    assert_eq!(without, read(checkout().join("games/src/lib.rs")));
}

fn modules_keep_the_order_of_rustfmt() {
    let folder = workspace();
    for name in ["aa10", "aaa", "aa9", "aa_b"] {
        exits(0, &mut new(folder.path(), &[name]));
    }
    let lib = read(folder.path().join("games/src/lib.rs"));
    assert_has(&lib, "pub mod aa_b;\npub mod aa9;\npub mod aa10;\npub mod aaa;\n#[cfg(");
}

fn a_source_makes_a_crate_even_in_the_workspace() {
    let folder = workspace();
    exits(0, &mut new(folder.path(), &["knock-out", "--path", "."]));
    assert_has(&read(folder.path().join("knock-out/Cargo.toml")), "[workspace]");
    assert!(!folder.path().join("games/src/knock_out").exists());
}

fn names_taken_in_the_workspace_are_refused() {
    let folder = workspace();
    for name in ["spades", "oh-hell", "ohhell", "table"] {
        assert_refused(folder.path(), &[name], "is taken");
    }
    for (name, file) in [
        ("one", "games/src/one.rs"),
        ("two", "seeds/two/mine.yaml"),
        ("three", "snapshots/three__first-trick.snap"),
    ] {
        write(folder.path().join(file), "mine");
        assert_refused(folder.path(), &[name], "exists already");
    }
}

fn a_workspace_without_its_list_is_refused() {
    let folder = workspace();
    write(folder.path().join("games/src/lib.rs"), "pub mod spades;\n");
    assert_refused(folder.path(), &["knock-out"], "can't find the list of games");
}

fn a_failed_write_is_undone() {
    let folder = workspace();
    write(folder.path().join("snapshots"), "a file where the last folder should be");
    assert_refused(folder.path(), &["knock-out"], "nothing was written");
}

/// The packages' own tests run these projects.
fn a_project_is_a_folder_even_in_the_workspace() {
    for (flag, next, file) in
        [("--python", "pytest", "test_engine.py"), ("--node", "npm test", "engine.test.js")]
    {
        let folder = workspace();
        // A keyword of Rust is no obstacle here.
        let said = exits(0, &mut new(folder.path(), &["match", flag]));
        assert_has(&said, &format!("cd match && {next}"));
        assert_has(&read(folder.path().join("match").join(file)), "misdeal");
        assert_has(&exits(0, &mut check_seeds(&folder.path().join("match"))), "1 passed");
    }
}

fn check_seeds(project: &Path) -> Command {
    misdeal(project, &["check", "seeds"])
}

fn a_project_asks_no_registry_for_misdeal() {
    let folder = empty_folder();
    assert_has(&exits(0, &mut new(folder.path(), &["cards", "--node"])), "misdeal's .tgz file");
    let manifest = read(folder.path().join("cards/package.json"));
    assert_has(&manifest, r#""name": "cards""#);
    assert!(!manifest.contains("misdeal"), "{manifest}");
}

fn bad_projects_are_refused() {
    let folder = empty_folder();
    write(folder.path().join("taken/notes.txt"), "mine");
    for flag in ["--python", "--node"] {
        assert_refused(folder.path(), &["a\"b", flag], "begin with a letter");
        assert_refused(folder.path(), &["taken", flag], "taken exists already");
        for name in ["misdeal", "node_modules", "con"] {
            assert_refused(folder.path(), &[name, flag], &format!("try `{name}-game`"));
        }
        assert_refused(folder.path(), &["cards", flag, "--path", "."], "cannot be used");
    }
    assert_refused(folder.path(), &["cards", "--python", "--node"], "cannot be used");
}
