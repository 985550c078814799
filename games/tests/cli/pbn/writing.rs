//! The PBN that `--record` writes.

use super::{assert_board, check, misdeal, stopped};
use std::fs;

#[test]
fn a_recorded_match_passes_with_the_same_scores_and_is_written_the_same_again() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| {
        let output = misdeal(folder.path(), arguments);
        assert!(output.status.success(), "{arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    for (seed, form) in (0..6).zip(["duplicate", "chicago", "rubber"].into_iter().cycle()) {
        let rules = format!("--plain --rule scoring={form} --rule boards=5");
        let shown = run(&format!("replay bridge {seed} {rules} --force --record all.pbn"));
        let (written, (status, verdicts)) = (read("all.pbn"), check(read("all.pbn")));
        assert_eq!((status, verdicts.len()), (0, shown.matches("N is dealt").count()));
        assert!(verdicts.iter().all(|verdict| verdict.starts_with("passed")), "{verdicts:?}");
        if form == "duplicate" {
            assert_eq!(written.matches("[Score ").count(), 5);
            run("replay all.pbn --index 5 --force --record last.pbn");
            assert!(
                written.ends_with(read("last.pbn").trim_start_matches("% PBN 2.1\r\n% EXPORT"))
            );
        }
    }
}

#[test]
fn unfinished_play_is_written_with_dashes_and_a_star() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.pbn"), stopped("S5 - - S8")).unwrap();
    assert!(misdeal(folder.path(), "replay a.pbn --record b.pbn").status.success());
    let written = fs::read_to_string(folder.path().join("b.pbn")).unwrap();
    assert!(written.ends_with("C9 C2 C5 CA\r\nS5 - - S8\r\n*\r\n"), "{written}");
    assert_eq!(written.matches('\n').count(), written.matches("\r\n").count());
    assert_board(&written, &[], "passed 0 0");
}
