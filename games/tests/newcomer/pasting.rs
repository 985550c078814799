//! Every command that is printed under Cargo, or that the README gives, works where it is read.
//! Run these with `--ignored`.

use crate::building::{copy_checkout, scratch};
use crate::guides::{assert_shown, blocks, page};
use crate::programs::{assert_has, checkout, command, empty_folder, exits, new, read, write};
use std::{fs, path::Path, process::Command};

crate::trials![
    in_a_crate_with_the_binary_with_another_and_with_none,
    in_a_member_of_a_workspace_from_either_folder,
    in_this_workspace_with_the_readme_an_example_and_a_new_module,
];

fn typed(folder: &Path, line: &str) -> Command {
    command("sh", folder, &["-c", line])
}

/// Sends a project's builds to the shared folder in the way that only Cargo can see.
fn share_builds(top: &Path) {
    let config = format!("[build]\ntarget-dir = {:?}\n", scratch("target"));
    write(top.join(".cargo/config.toml"), config);
}

fn edit(file: &Path, old: &str, new: &str) {
    assert_has(&read(file), old);
    fs::write(file, read(file).replace(old, new)).unwrap();
}

/// A new crate in which every match goes over its budget.
fn failing_crate(folder: &Path, name: &str) {
    let _ = fs::remove_dir_all(scratch("target/misdeal").join(name));
    exits(0, &mut new(folder, &[name]));
    for file in ["src/main.rs", "tests/suite.rs"] {
        edit(&folder.join(name).join(file), "spec()", "spec().deal_budget(|_| 6)");
    }
}

/// Runs a command that fails, then each that it printed, and gives those.
#[track_caller]
fn paste_after(folder: &Path, first: &str, law: &str) -> Vec<String> {
    let run = |line: &str| {
        let output = typed(folder, line).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.success(), text)
    };
    let (_, report) = run(first);
    let ending = report.lines().skip_while(|line| !line.starts_with("Saved"));
    let ending = ending.take_while(|line| !line.is_empty());
    let lines: Vec<String> =
        ending.filter_map(|it| it.strip_prefix("  ")).map(String::from).collect();
    assert!(lines.len() >= 2, "{report}");
    for line in &lines {
        let (passed, output) = run(line);
        let is_move = line.contains("mv -i");
        let failed_again = !passed && output.contains(&format!(": {law}"));
        assert!(if is_move { passed } else { failed_again }, "`{line}` printed:\n{output}");
        assert!(!output.contains("Compiling"), "`{line}` built something:\n{output}");
    }
    lines
}

fn in_a_crate_with_the_binary_with_another_and_with_none() {
    let folder = empty_folder();
    failing_crate(folder.path(), "pasted");
    let top = &folder.path().join("pasted");
    share_builds(top);
    let kept = top.join("seeds/pasted/budget-seed0.yaml");
    let paste = |folder: &Path, first: &str| {
        let lines = paste_after(folder, first, "budget").join("\n");
        fs::remove_file(&kept).expect("it was kept where the suite looks");
        lines
    };
    assert_has(&paste(top, "cargo test"), "cargo run -- replay pasted 0");
    assert_has(&paste(top, "cargo run -- run --matches 9"), "MISDEAL_SEEDS=0 cargo test");
    paste(&top.join("src"), "cargo test");
    paste(&top.join("src"), "cargo run -- run --matches 9");

    edit(&top.join("snapshots/pasted__first-trick.snap"), "wins", "loses");
    let report = exits(101, typed(top, "cargo test snapshot").env_remove("CI"));
    assert!(!report.contains("cargo insta"), "{report}");
    exits(0, &mut typed(top, report.lines().find(|it| it.contains("INSTA_UPDATE")).unwrap()));
    exits(0, &mut typed(top, "cargo test snapshot"));

    write(top.join("src/bin/server.rs"), "fn main() {}");
    assert_has(&paste(top, "cargo test"), " --bin pasted --");
    fs::remove_file(top.join("src/main.rs")).unwrap();
    assert_has(&paste(top, "cargo test"), " --test suite -- --misdeal replay");
    fs::remove_dir_all(top.join("src/bin")).unwrap();
    paste(top, "cargo test");
}

fn in_a_member_of_a_workspace_from_either_folder() {
    let folder = empty_folder();
    let (top, member) = (folder.path(), &folder.path().join("member"));
    failing_crate(top, "member");
    exits(0, &mut new(top, &["other"]));
    let mut profiles = String::new();
    for manifest in ["member", "other"].map(|name| top.join(name).join("Cargo.toml")) {
        let text = read(&manifest);
        let (package, rest) = text.split_at(text.find("[profile.dev]").unwrap());
        profiles = format!("{rest}members = [\"member\", \"other\"]\nresolver = \"3\"\n");
        fs::write(manifest, package).unwrap();
    }
    write(top.join("Cargo.toml"), profiles);
    share_builds(top);
    for (folder, first) in [
        (top, "cargo test"),
        (member, "cargo test"),
        (top, "cargo run --bin member -- run --matches 9"),
        // As on Windows, where nothing says in which folder a command was typed.
        (top, "env -u PWD cargo test"),
        (member, "env -u PWD cargo test"),
    ] {
        let lines = paste_after(folder, first, "budget");
        assert_has(&lines[0], scratch("target/misdeal/member").to_str().unwrap());
        fs::remove_file(member.join("seeds/member/budget-seed0.yaml")).unwrap();
    }
}

/// The commands of a page, in order: its `sh` blocks, and `cargo` calls in tables and after prompts.
fn commands_of(page: &str) -> Vec<&str> {
    let in_blocks = blocks(page, "sh").into_iter().flat_map(str::lines);
    let in_tables = page
        .lines()
        .filter(|line| line.starts_with('|'))
        .flat_map(|it| it.split('`').skip(1).step_by(2));
    in_blocks.chain(in_tables.filter(|code| code.contains("cargo "))).collect()
}

fn in_this_workspace_with_the_readme_an_example_and_a_new_module() {
    let (folder, readme) = (empty_folder(), read(checkout().join("README.md")));
    let top = folder.path();
    copy_checkout(top);
    fs::create_dir_all(scratch("workspace")).unwrap();
    std::os::unix::fs::symlink(scratch("workspace"), top.join("target")).unwrap();
    let _ = fs::remove_dir_all(top.join("target/misdeal"));

    let (usual, adding): (Vec<&str>, Vec<&str>) =
        commands_of(&readme).into_iter().partition(|it| !it.contains(" new "));
    assert!(usual.len() >= 5 && adding.len() == 1, "{usual:?} {adding:?}");
    usual.iter().for_each(|line| _ = exits(0, &mut typed(top, line)));

    let failing = readme.lines().find_map(|line| line.strip_prefix("$ ")).unwrap();
    assert_shown(&readme, failing, &exits(1, &mut typed(top, failing)));
    paste_after(top, failing, "referee-legal");
    let (guide, example) =
        (page("other-shapes.md"), "cargo run --example duel -- run --plant copies-vanish");
    assert_shown(&guide, example, &exits(1, &mut typed(top, example)));
    paste_after(top, example, "conservation");

    let added = exits(0, &mut typed(&top.join("games/src"), adding[0]));
    let next = added.lines().find(|line| line.contains("cargo test")).unwrap();
    assert_has(&exits(0, &mut typed(&top.join("games/src"), next)), "3 passed");
    exits(0, &mut typed(top, "rustfmt --check --edition 2024 games/src/lib.rs"));
}
