//! How a file is read: encodings, spellings, comments and text that is not PBN.

use super::{DEAL, MADE, PLAYED, assert_board, assert_edit, assert_file, check, edited, stopped};
use std::{fs, process::Command};

#[test]
fn one_hash_inherits_a_value_and_two_carry_it_on() {
    let deal_tag = format!("[Deal \"{DEAL}\"]");
    let (copies, omits) =
        (edited(PLAYED, &[(DEAL, "#")]), edited(PLAYED, &[(&deal_tag, "%"), ("\"1\"", "\"17\"")]));
    let carries = edited(PLAYED, &[("N:", "##N:")]);
    let unseen = edited(&omits, &[("17", "33")]);
    let file =
        [&copies, PLAYED, &copies, &omits, &carries, &omits, &omits, PLAYED, &unseen].join("\n");
    assert_file(&file, 0, &["skipped", MADE, MADE, "skipped", MADE, MADE, MADE, MADE, "skipped"]);
}

#[test]
fn comments_annotations_and_tables_change_nothing() {
    for (old, new) in [
        ("[Auction", "{ one\n\n[Result \"3\"] ; }\n; {\n% {\n[Auction"),
        ("1S Pass", "1S!=1=$25 Pass?!{why};so"),
        ("1S Pass", "1S* =1=\n[Note \"1:five\"]\nPass"),
        ("1S Pass", "1S {as if {they} nested} Pass {they {don't}"),
        ("HJ H2", "HJ!!$9=2= H2{low}"),
        ("[Auction", "[ScoreTable \"Names;Score\\4R\"]\n\"A; {B [C\" 420\n- *\n[Auction"),
        ("[Dealer", "[Event \"The \"A\" final]\"] [Site \"C:\\deals\\\"]\n[\nDealer"),
    ] {
        assert_edit(old, new, MADE);
    }
}

#[test]
fn lower_case_tens_and_short_no_trumps_are_read() {
    assert_board(&PLAYED.replace('T', "10").to_lowercase(), &[], MADE);
    let edits = [("\"4S\"", "\"6Nx\""), ("4S Pass Pass Pass", "6N dbl p p p"), ("NS 420", "-300")];
    assert_board(&stopped("*"), &edits, "passed 0 300");
}

#[test]
fn every_encoding_and_line_end_reads_the_same() {
    let text = format!("[Site \"Zürich\"]\n{PLAYED} \t\n{PLAYED}");
    let latin1: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [latin1, utf16, marked.into_bytes(), text.replace('\n', "\r").into_bytes()] {
        assert_eq!(check(bytes), (0, vec![MADE.into(); 2]));
    }
}

#[test]
fn boards_need_no_blank_line_between_them() {
    assert_file(&PLAYED.repeat(3), 0, &[MADE; 3]);
}

#[test]
fn a_part_that_a_blank_line_cuts_off_joins_its_board() {
    for tag in ["[Deal ", "[Declarer", "[Score", "[Auction", "[Play"] {
        let cut = (tag, &*format!("\n{tag}"));
        assert_board(PLAYED, &[cut], "passed 420 0");
        assert_board(PLAYED, &[cut, ("H8 H3", "H3 H8")], "failed 15");
    }
    let later = format!("{PLAYED}\n[Scoring \"MP\"]\n\n{PLAYED}\n[Auction \"N\"]\nAP\n");
    assert_file(&later, 0, &["passed", "skipped", MADE, "passed 0 0"]);
}

#[test]
fn calls_in_two_words_suit_letters_and_odd_spaces_are_read() {
    for edit in [
        ("Pass Pass Pass", "All pass"),
        ("2S Pass 4S", "2 NT Pass 4 S"),
        ("Pass 1S", "Pass\u{b}1S\u{c}"),
        ("N:AKQ.432.5432.432", "N:SAKQ.h432.♦5432.C432"),
    ] {
        assert_board(PLAYED, &[edit], "passed 420 0");
    }
    assert_edit("N:AKQ.432", "N:HAKQ.S432", "failed 4");
    assert_board(&PLAYED.replace('\n', "\r\r\n"), &[("H8 H3", "H3 H8")], "failed 14");
}

#[test]
fn pbn_and_lin_are_known_by_their_looks() {
    let folder = tempfile::tempdir().unwrap();
    let checked = |text: &str, name: &str| {
        let file = folder.path().join(name);
        fs::write(&file, text).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_misdeal"));
        command
            .current_dir(&folder)
            .args(["check", name, "-"])
            .stdin(fs::File::open(file).unwrap());
        let output = command.output().unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    assert_eq!(checked(PLAYED, "club.txt"), (Some(0), "2 passed, 0 failed, 0 skipped\n".into()));
    for name in ["a.lin", "a.pbn"] {
        let (status, said) = checked("pn|a,b,c,d|st||md|1S2,,,|mb|1N|an|[15 \"to\" 17]|", name);
        assert_eq!((status, said.matches("this is LIN").count()), (Some(2), 2), "{said}");
    }
}

#[test]
fn a_tag_may_be_repeated_but_not_contradicted() {
    assert_edit("[Score", "[Result \"10\"] [Score", MADE);
    assert_edit(
        "[Score",
        "[Result \"9\"] [Score",
        "failed 8: `9` is a second Result: line 7 has `10`",
    );
    assert_edit("[Play", "[Auction \"N\"] AP [Play", "failed 12: a second Auction section");
}

#[test]
fn no_text_is_passed_over_in_silence() {
    assert_edit(
        "[Score",
        "made it [Score",
        "failed 8: `made` belongs to no auction, play or table",
    );
    assert_edit("\"10\"]", "10]", "failed 7: `[Result 10]` is not a tag");
    assert_edit("\"10\"]\n", "\"10\"\n", "failed 7: `[Result \"10\"` is not a tag");
    assert_file(&edited(PLAYED, &[("C9 C2", "\nC9 C2")]), 1, &[MADE, "failed 17: `C9` is cut off"]);
    assert_file(&format!("{PLAYED}\nProduced 1 hands\n"), 0, &[MADE, "skipped 27: the text from"]);
}

#[test]
fn text_that_is_not_pbn_is_bad_input() {
    assert_file("\nDear partner,\n\nsorry.", 2, &["failed 2: this is not PBN"]);
    assert_file("% PBN 2.1\n{ nothing }\n", 2, &["failed 1: the file is empty"]);
    assert_file(
        &format!("{PLAYED}\n{{ oops\n{PLAYED}"),
        2,
        &[MADE, "failed 27: this `{` is never"],
    );
}

#[test]
fn a_value_or_a_section_past_its_limit_fails() {
    assert_edit("NS 420", &"4".repeat(1_001), "failed 8: `4444");
    assert_edit("C8 SJ", &"- ".repeat(1_000), "failed 25: `-` is past the limit of 1000");
}

#[test]
fn a_board_cut_short_anywhere_gets_a_verdict() {
    let file: String = (1..PLAYED.len()).map(|end| format!("{}\n\n", &PLAYED[..end])).collect();
    let (status, verdicts) = check(file);
    assert_eq!((status, verdicts.len()), (1, PLAYED.len() - 1));
}
