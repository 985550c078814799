//! Saved failures: replayed, and given to `--accept`. They lie at `failures/MODE/BUG/GAME/`.

use super::{each, inside, name, read, recorded, serve};
use crate::{Folder, Ran};
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// One bug's folder.
struct Saved(PathBuf);

impl Saved {
    fn all() -> Vec<Saved> {
        let bugs = recorded("failures").into_iter().flat_map(|mode| inside(&mode));
        bugs.map(Saved).filter(Saved::can_run).collect()
    }

    fn mode(&self) -> &str {
        name(self.0.parent().unwrap())
    }

    fn can_run(&self) -> bool {
        cfg!(unix) || self.mode() != "scripted"
    }

    fn game(&self) -> String {
        name(&inside(&self.0)[0]).into()
    }

    /// Each file's law, in the order of `check`.
    fn laws(&self) -> Vec<String> {
        let law = |text: &str| Some(text.lines().find_map(|it| it.strip_prefix("  law: "))?.into());
        inside(&self.0.join(self.game())).iter().map(|file| law(&read(file)).unwrap()).collect()
    }

    /// The flags for the engine that saved these, or for a sound one.
    fn engine(&self, has_bug: bool) -> Vec<String> {
        let (bug, game) = (name(&self.0), self.game());
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/release/engines");
        let command = match (self.mode(), has_bug) {
            ("planted", false) => return Vec::new(),
            ("planted", true) => return vec![format!("--plant={bug}")],
            (_, false) => serve(&game),
            ("scripted", true) => format!("sh \"{script}/{bug}.sh\" {}", serve(&game)),
            (_, true) => serve(&format!("{game} --plant {bug}")),
        };
        let laws_only = (self.mode() == "laws-only").then(|| "--laws-only".into());
        laws_only.into_iter().chain([format!("--engine={command}")]).collect()
    }

    /// Runs `args` on the engine with the bug, and then `paths`.
    fn run(&self, args: &str, paths: &[&Path]) -> Ran {
        let folder = Folder::new();
        let mut command = folder.command(args);
        command.args(["--json", "-"]).args(self.engine(true)).args(paths);
        // A crash's cause has the engine's last words, which a backtrace would change.
        command.env_remove("RUST_BACKTRACE").output().unwrap().into()
    }

    fn accept(&self) -> PathBuf {
        format!("--accept={}", self.0.display()).into()
    }
}

fn laws_of(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|it| it["law"].as_str().unwrap_or("none")).collect()
}

/// The lines of the releases' files of this name: the folder that each begins with, and the rest.
fn listed(name: &str) -> Vec<(Saved, PathBuf, String)> {
    let mut all = Vec::new();
    for list in each(name) {
        let release = list.parent().unwrap();
        for line in read(&list).lines() {
            let (folder, rest) = line.split_once(' ').unwrap();
            all.push((Saved(release.join(folder)), release.into(), rest.into()));
        }
    }
    all.retain(|(saved, ..)| saved.can_run());
    all
}

#[test]
fn a_saved_failure_breaks_its_law_with_its_bug() {
    for saved in Saved::all() {
        let ran = saved.run("check", &[&saved.0]);
        assert_eq!(laws_of(&ran.is(1, "").json()["cases"]), saved.laws(), "{:?}", saved.0);
    }
}

#[test]
fn a_saved_failure_passes_without_its_bug() {
    let all = Saved::all();
    for engine in BTreeSet::from_iter(all.iter().map(|saved| saved.engine(false))) {
        let folders = Vec::from_iter(all.iter().filter(|saved| saved.engine(false) == engine));
        let mut args = engine.clone();
        args.extend(folders.iter().map(|saved| saved.0.to_str().unwrap().into()));
        let result =
            Folder::new().run_with("check --checks standard --json -", &args).is(0, "").json();
        let files: usize = folders.iter().map(|saved| saved.laws().len()).sum();
        assert_eq!(result["passed"], files, "{engine:?}");
    }
}

/// For the bugs that no run below meets.
#[test]
fn a_saved_failure_accepts_its_own_fault() {
    // The first release's files have no `cause`. A few of those stand for the rest.
    let without_cause = ["never-broken", "last-trick-stays", "save-drops-alone"];
    let in_runs = Vec::from_iter(listed("accepted.txt").into_iter().map(|(saved, ..)| saved.0));
    for saved in Saved::all().into_iter().filter(|saved| !in_runs.contains(&saved.0)) {
        let is_first = saved.0.ancestors().nth(3).unwrap().ends_with("0.1.0");
        if !is_first || without_cause.contains(&name(&saved.0)) {
            let ran = saved.run("check", &[&saved.0, &saved.accept()]);
            assert_eq!(ran.code, 0, "{:?}\n{}{}", saved.0, ran.out, ran.err);
        }
    }
}

/// An accepted fault shows that the run would fail without the files, and saves shrinking it.
#[test]
fn saved_failures_accept_their_bug_in_a_run() {
    for (saved, _, flags) in listed("accepted.txt") {
        let game = if saved.mode() == "planted" { saved.game() } else { String::new() };
        let ran = saved.run(&format!("run {game} --jobs 1 {flags}"), &[&saved.accept()]);
        assert_eq!(ran.code, 0, "{:?}\n{}", saved.0, ran.err);
        let accepted = &ran.json()["games"][0]["accepted"];
        assert!(accepted[0].is_object(), "{:?}: the run met no fault", saved.0);
    }
}

#[test]
fn saved_failures_accept_no_other_bug_of_their_law() {
    for (saved, release, other) in listed("not-accepted.txt") {
        let other = Saved(release.join(other));
        let ran = other.run("check", &[&other.0, &saved.accept()]);
        assert_eq!(laws_of(&ran.is(1, "").json()["cases"]), other.laws(), "{:?}", saved.0);
    }
}
