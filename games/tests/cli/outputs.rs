//! What an output may replace, and that whatever is written can be read.

use crate::Folder;

const SCENARIO: &str = "game: euchre\nfinish: false\n";

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let folder = Folder::new();
    folder.write("input.yaml", SCENARIO);
    let (json, page) = ("check input.yaml --json", "replay euchre 0 --step 1 --html");
    for (command, name, text) in [
        (json, "a.yaml", SCENARIO),
        (json, "broken.yml", "game: ["),
        (json, "scenario.json", r#"{"format": 1, "game": "euchre"}"#),
        (json, "adapter.py", "print()"),
        ("list --json", "club.pbn", "[Board \"1\"]"),
        ("run euchre --matches 1 --json", "page", "<!DOCTYPE html>"),
        ("run euchre --matches 1 --html", "shard.json", "{}"),
        (page, "b.yaml", SCENARIO),
        ("replay euchre 0 --record", "results", "{\n  \"complete\": true\n}"),
        ("replay euchre 0 --record", "notes.txt", "mine"),
        ("replay bridge 0 --record", "misnamed.pbn", SCENARIO),
    ] {
        let ran = folder.write(name, text).run(&format!("{command} {name}"));
        ran.is(2, &format!("can't write {name}: that would replace"));
        assert_eq!((folder.read(name), ran.out), (text.into(), String::new()));
    }
    folder.run("run --json out --html ./out").is(2, "two outputs would both be written");
}

#[test]
fn an_output_replaces_its_own_kind_or_an_empty_file() {
    let folder = Folder::new();
    folder.write("input.yaml", SCENARIO).write("json", "");
    for _ in 0..2 {
        for command in [
            "run euchre --matches 1 --json json --html page",
            "check input.yaml --json json",
            "list --json json",
            "replay input.yaml --html page --record record --force",
            "replay bridge 0 --plain --rule scoring=chicago --record record.pbn --force",
        ] {
            folder.run(command).is(0, "");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_link_and_its_permissions_and_is_never_seen_in_part() {
    use std::{fs, io::read_to_string, os::unix::fs::PermissionsExt};
    let folder = Folder::new();
    folder.run("list hearts --json real.json").is(0, "");
    let (real, link, old) =
        (folder.path("real.json"), folder.path("link.json"), folder.read("real.json"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    let reader = fs::File::open(&real).unwrap();
    folder.run("list --json link.json").is(0, "");
    assert!(link.is_symlink() && folder.read("real.json").contains("euchre"));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(read_to_string(reader).unwrap(), old);
}

#[test]
fn the_record_of_a_long_match_is_read_back() {
    let folder = Folder::new();
    folder
        .run("replay bridge 2 --plain --rule scoring=duplicate --rule boards=1400 --record a.yaml")
        .is(0, "");
    assert!(folder.read("a.yaml").len() > 1 << 20);
    folder.run("check a.yaml --checks fast").is(0, "1 passed");
}
