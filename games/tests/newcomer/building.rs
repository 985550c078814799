//! What `misdeal new` writes builds and passes, with no edit. Run these with `--ignored`.
//!
//! They share a target folder, so each gives its game another name.

use crate::guides::{assert_shown, blocks, follow, page, steps};
use crate::programs::{assert_has, checkout, command, empty_folder, exits, new, read, write};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

crate::trials![
    a_crate_on_a_path_passes_and_so_does_each_step_of_the_guide,
    a_crate_on_a_git_url_passes,
];

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("newcomer").join(name)
}

fn cargo(folder: &Path, args: &str) -> Command {
    let mut command = command(env!("CARGO"), folder, &args.split(' ').collect::<Vec<_>>());
    command.env("CARGO_TARGET_DIR", scratch("target"));
    command
}

fn git(folder: &Path, args: &str) -> String {
    let mut command = command("git", folder, &args.split(' ').collect::<Vec<_>>());
    // A hook sets these, and they would point every call at the checkout's own repository.
    exits(0, command.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE"))
}

/// Copies the checkout as it stands, whether or not it is committed.
pub fn copy_checkout(to: &Path) {
    let files = git(checkout(), "ls-files -z --cached --others --exclude-standard");
    for file in files.split('\0').filter(|file| checkout().join(file).is_file()) {
        write(to.join(file), fs::read(checkout().join(file)).unwrap());
    }
}

fn a_crate_on_a_path_passes_and_so_does_each_step_of_the_guide() {
    let (folder, guide) = (empty_folder(), page("new-game.md"));
    exits(0, &mut new(folder.path(), &["whist", "--path", checkout().to_str().unwrap()]));
    let (whist, lib) = (folder.path().join("whist"), folder.path().join("whist/src/lib.rs"));
    assert_has(&exits(0, &mut cargo(&whist, "test")), "3 passed");

    for step in steps(&guide) {
        fs::write(&lib, follow(step, read(&lib))).unwrap();
        for scenario in blocks(step, "yaml") {
            write(whist.join("seeds/whist/trumps.yaml"), scenario);
        }
        // A step that shows a report is the one with the mistake.
        if blocks(step, "text").is_empty() {
            exits(0, cargo(&whist, "test --test suite").env("INSTA_UPDATE", "always"));
            continue;
        }
        let report = exits(101, &mut cargo(&whist, "test --test suite"));
        assert_shown(
            step,
            "```text",
            &report.replace(scratch("target").to_str().unwrap(), "target"),
        );
        let replay = exits(1, &mut cargo(&whist, "run -- replay whist 0 --step 1"));
        assert_shown(&guide, "-- replay whist 0 --step 1", &replay);
        assert!(!replay.contains("Compiling"), "the replay was built anew:\n{replay}");
    }
    assert_has(&exits(0, &mut cargo(&whist, "test")), "5 passed");

    exits(0, &mut new(&whist, &["fishing", "--shape", "plain"]));
    assert_has(&exits(0, &mut cargo(&whist, "test fishing::")), "3 passed");
}

fn a_crate_on_a_git_url_passes() {
    // Cargo keeps a copy for each URL that it has fetched, so this one stays the same.
    let repository = scratch("repository");
    if repository.exists() {
        fs::remove_dir_all(&repository).unwrap();
    }
    copy_checkout(&repository);
    git(&repository, "init --quiet");
    git(&repository, "add --all");
    let author = "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false";
    git(&repository, &format!("{author} commit --quiet --message copy"));

    let (folder, url) = (empty_folder(), format!("file://{}", repository.display()));
    exits(0, &mut new(folder.path(), &["knock-out", "--git", &url]));
    assert_has(&exits(0, &mut cargo(&folder.path().join("knock-out"), "test")), "3 passed");
}
