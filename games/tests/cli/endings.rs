//! How an outside engine's processes begin and end.

use crate::outside::{serve, with_engine};
use crate::{Folder, Ran};

#[test]
fn lines_before_the_greeting_are_passed_over() {
    let logs = r#"echo loading; echo; echo '{"level":30,"protocol":"http"}'; printf 'ready... '"#;
    with_engine(
        &Folder::new(),
        "run --seeds 0 --rule target=1",
        &format!("{logs}; {}", serve("euchre")),
    )
    .is(0, "ok");
    with_engine(&Folder::new(), "run", "echo loading; echo no licence; exit 4")
        .is(2, "found the line `no licence`")
        .is(2, "and then that it exited with status 4");
}

#[test]
fn pythons_hashes_are_fixed_unless_they_have_a_seed() {
    let mut command = Folder::new().command("run --engine");
    command.current_dir(".").arg("echo seed $PYTHONHASHSEED");
    Ran::from(command.env_remove("PYTHONHASHSEED").output().unwrap()).is(2, "`seed 0`");
    Ran::from(command.env("PYTHONHASHSEED", "random").output().unwrap()).is(2, "`seed random`");
}

/// Each process that gets to the end of its input notes that, and does `then`. Gives how many began and ended.
fn count_ends(args: &str, then: &str) -> [usize; 2] {
    let (folder, faulty) = (Folder::new(), serve("hearts --plant last-trick-stays"));
    folder.write("a.yaml", "game: hearts");
    with_engine(&folder, args, &format!("echo >>began; {faulty}; sleep 0.1; echo >>ended; {then}"))
        .is(1, "engine-empty-table");
    ["began", "ended"].map(|file| folder.read(file).len())
}

#[test]
fn every_process_ends_by_itself() {
    for args in ["run --matches 2 --jobs 2 --plain", "check a.yaml", "replay 0 --plain"] {
        let [began, ended] = count_ends(args, "");
        assert_eq!(began, ended, "{args}");
    }
}

#[test]
fn a_run_waits_only_once_for_an_engine_that_stays() {
    let [began, ended] = count_ends("run --seeds 0 --plain", "sleep 600");
    assert!(began > 2 && ended == 1, "{began} began and {ended} ended");
}
