//! The JSON of `run`, `merge` and `list`.

use super::json::{self, Lists};
use super::{each, inside, name, recorded, releases, serve};
use crate::{Folder, MISDEAL, Ran};
use std::{fs, path::Path};

/// Some runs of `record.sh`. Each has the same keys whichever matches are played.
const RUNS: [(&str, &str); 3] = [
    ("passing", "euchre --plain"),
    (
        "failing",
        "oh_hell --plain --rule players=3 --rule max_cards=1 --checks fast --plant extra-deal",
    ),
    ("outside", "--bots sound --checks fast --ignore chooser --engine"),
];

#[test]
fn shards_merge_to_all_that_the_release_made_of_them() {
    for run in recorded("results") {
        let shards: Vec<_> = inside(&run).into_iter().filter(|it| name(it) != "merged").collect();
        let old = json::read(&run.join("merged.json"));
        let has_failures = old["games"][0]["failures"][0].is_object();
        let folder = Folder::new();
        let merged = folder.run_with("merge --json - --html page.html", &shards);
        merged.is(has_failures.into(), old["games"][0]["game"].as_str().unwrap());
        json::assert_values_kept(&old, &merged.json(), Lists::Equal, &run);
    }
}

#[test]
fn run_writes_every_key_that_it_did() {
    // `cargo build` lists a program's sources beside it. `cargo test` doesn't, so this does.
    let built = Folder(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    let program = built.0.path().join(Path::new(MISDEAL).file_name().unwrap());
    fs::hard_link(MISDEAL, &program).unwrap();
    built.write("misdeal.d", "misdeal: main.rs").write("main.rs", "fn main() {}");
    for (run, args) in RUNS {
        let engine = Vec::from_iter(args.ends_with("--engine").then(|| serve("euchre")));
        let args = format!("run --matches 4 --shard 1/2 --json - {args}");
        let ran = built.program(&program).args(args.split(' ')).args(&engine).output();
        let new = Ran::from(ran.unwrap()).json();
        for file in each(&format!("results/{run}/1.json")) {
            let mut old = json::read(&file);
            // Counts of what ran only on the reference, or not at all, are now in `unchecked`.
            for counts in ["laws", "checks"].iter().filter(|_| !engine.is_empty()) {
                let is_unchecked = |name: &str| new["games"][0]["unchecked"][name].is_string();
                let counts = old["games"][0][counts].as_object_mut().unwrap();
                counts.retain(|name, count| {
                    (name.starts_with("engine-") && *count != 0) || !is_unchecked(name)
                });
            }
            // Which probes these few seeds come to is no part of the format.
            let is_run = |name: &str| new["games"][0]["checks"][name].as_u64() > Some(0);
            old["games"][0]["unchecked"].as_object_mut().unwrap().retain(|name, _| !is_run(name));
            // A process makes no predictions.
            for key in ["situations", "deals_with"].iter().filter(|_| !engine.is_empty()) {
                let counts = old["games"][0].get_mut(key).and_then(|it| it.as_object_mut());
                counts.into_iter().for_each(|it| _ = it.remove("action-predicted"));
            }
            json::assert_keys_kept(&old, &new, &file);
        }
    }
}

/// Files and commands use these names, and a file leaves out each option that has its default.
#[test]
fn list_has_every_key_name_and_default_that_it_did() {
    let new = Folder::new().json("list");
    let today = new["games"].as_array().unwrap();
    for release in releases() {
        let mut old = json::read(&release.join("list.json"));
        json::assert_keys_kept(&old, &new, &release);
        for game in old["games"].as_array_mut().unwrap() {
            for keys in ["options", "start"] {
                json::forget(&mut game[keys], "about");
                json::forget(&mut game[keys], "values");
            }
            let same = today.iter().find(|it| it["game"] == game["game"]);
            let same = same.unwrap_or_else(|| panic!("{} is gone", game["game"]));
            json::assert_values_kept(game, same, Lists::MayGrow, &game["game"]);
        }
    }
}
