//! Scenarios, PBN files and saved failures.

use super::json::{self, Lists};
use super::{inside, name, read, recorded, releases, serve};
use crate::{Folder, Ran};

#[test]
fn scenarios_pass_with_the_same_scores_and_json_keys() {
    for release in releases() {
        let mut command = Folder::new().command("check scenarios --json -");
        let ran = Ran::from(command.current_dir(&release).output().unwrap());
        let (mut old, new) = (json::read(&release.join("check.json")), ran.is(0, "passed").json());
        json::assert_keys_kept(&old, &new, &release);
        // A file's name has the system's own separator.
        json::forget(&mut old["cases"], "file");
        json::assert_values_kept(&old, &new, Lists::Equal, &release);
    }
}

/// Files lie at `failures/MODE/BUG/GAME/`. `engine` gives the flags for a game, with or without a bug.
fn each_fails_only_with_its_bug(mode: &str, engine: fn(&str, &str) -> Vec<String>) {
    let folder = Folder::new();
    for bug in recorded(&format!("failures/{mode}")) {
        let game = &inside(&bug)[0];
        for file in inside(game) {
            let check = |plant: &str| {
                let mut args = engine(name(game), plant);
                args.push(file.to_str().unwrap().into());
                folder.run_with("check --json -", &args)
            };
            let text = read(&file);
            let law = text.lines().find_map(|line| line.strip_prefix("  law: ")).unwrap();
            let faulty = check(&format!("--plant={}", name(&bug)));
            assert_eq!(faulty.json()["cases"][0]["law"], law, "{file:?}\n{}", faulty.err);
            faulty.is(1, law);
            check("").is(0, "1 passed");
        }
    }
}

#[test]
fn a_saved_failure_breaks_its_law_only_with_its_plant() {
    each_fails_only_with_its_bug("planted", |_, plant| {
        plant.split_whitespace().map(String::from).collect()
    });
}

#[test]
fn a_compared_engines_failure_breaks_its_law_only_with_that_engine() {
    each_fails_only_with_its_bug("compared", |game, plant| {
        vec!["--engine".into(), serve(&format!("{game} {plant}"))]
    });
}

#[test]
fn a_laws_only_failure_breaks_its_law_only_with_that_engine() {
    each_fails_only_with_its_bug("laws-only", |game, plant| {
        vec!["--laws-only".into(), "--engine".into(), serve(&format!("{game} {plant}"))]
    });
}
