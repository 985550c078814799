//! No output replaces a file that misdeal didn't write, nor a record unless it is told to.

use crate::Folder;
use std::path::Path;

const SCENARIO: &str = "game: euchre\nfinish: false\n";
const SHORT_BRIDGE: &str = "replay bridge 0 --plain --rule scoring=duplicate --rule boards=1";

#[test]
fn a_users_file_is_kept_whatever_its_name_and_nothing_else_is_written() {
    let folder = Folder::new();
    folder.write("in.yaml", SCENARIO).run("run euchre --matches 1 --json shard").is(0, "");
    let json = [
        "run euchre --matches 1000000000 --html other --json",
        "merge shard --html other --json",
        "check in.yaml --json",
        "list --json",
    ];
    let pages =
        ["run --matches 1000000000 --json other --html", "replay euchre 0 --record other --html"];
    let records = ["replay euchre 0 --html other --force --record"];
    let longer = folder.read("shard") + "mine";
    for (commands, name, text) in [
        (&json[..], "tsconfig.json", r#"{"compilerOptions": {}}"#),
        (&json, "library.json", r#"{"games": [{"game": "chess"}]}"#),
        (&json, "none.json", r#"{"games": []}"#),
        (&json, "todo.json", r#"{"complete": true}"#),
        (&json, "app.json", r#"{"format": 1, "version": "2"}"#),
        (&json, "notes.json", &longer),
        (&pages, "home.html", "<!doctype html>\n<title>misdeal</title><style></style>"),
        (&records, "ci.yml", "jobs: {test: 1}"),
        (&records, "server.yaml", "game: euchre\nport: 80"),
        (&records, "notes.pbn", "to do"),
    ] {
        for command in commands {
            let ran = folder.write(name, text).run(&format!("{command} {name}"));
            ran.is(2, &format!("can't write {name}: that would replace a file that isn't"));
            assert_eq!((folder.read(name), ran.out), (text.into(), String::new()));
            assert!(!folder.path("other").exists());
        }
    }
}

#[test]
fn a_record_is_replaced_only_with_force() {
    let folder = Folder::new();
    for name in ["a.yaml", "a.pbn"] {
        let command = format!("{SHORT_BRIDGE} --record {name}");
        folder.run(&command).is(0, "");
        let (record, edited) = (folder.read(name), folder.read(name) + "\n");
        folder.write(name, &edited).run(&command).is(2, "add --force");
        assert_eq!(folder.read(name), edited);
        folder.run(&format!("{command} --force")).is(0, "");
        assert_eq!(folder.read(name), record);
    }
}

#[test]
fn the_results_of_earlier_releases_are_replaced() {
    let (folder, files) =
        (Folder::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release/files"));
    for release in files.read_dir().unwrap() {
        for name in
            ["check.json", "list.json", "results/failing/1.json", "results/passing/merged.json"]
        {
            if let Ok(text) = std::fs::read(release.as_ref().unwrap().path().join(name)) {
                folder.write("old", text).run("list euchre --json old").is(0, "");
            }
        }
    }
    assert!(folder.path("old").exists());
}

#[cfg(unix)]
#[test]
fn a_file_that_appears_during_the_run_is_kept() {
    use crate::outside::{serve, with_engine};
    let folder = Folder::new();
    let engine = format!("[ -e begun ] && echo mine >out.json; echo >begun; {}", serve("euchre"));
    with_engine(&folder, "run --matches 1 --jobs 1 --json out.json", &engine)
        .is(2, "euchre: ok")
        .is(2, "can't write out.json");
    assert_eq!(folder.read("out.json"), "mine\n");
}

#[cfg(unix)]
#[test]
fn a_log_behind_standard_output_is_added_to() {
    let folder = Folder::new();
    let log = std::fs::File::options().append(true).open(folder.write("log", "mine\n").path("log"));
    assert!(
        folder
            .command("list euchre --json /dev/stdout")
            .stdout(log.unwrap())
            .status()
            .unwrap()
            .success()
    );
    assert!(folder.read("log").starts_with("mine\n{"));
}
