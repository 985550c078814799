//! PBN files through the real program. Most cases are one sound board with something changed.

use serde_json::Value;
use std::process::{Command, Output};
use std::{fs, path::Path};

const DEAL: &str = "N:AKQ.432.5432.432 432.AKQ.876.8765 JT98.765.AKQ.AKQ 765.JT98.JT9.JT9";

/// East takes three hearts and South the rest. The first trick is on line 13.
const PLAYED: &str = r#"[Board "1"]
[Dealer "N"]
[Vulnerable "None"]
[Deal "N:AKQ.432.5432.432 432.AKQ.876.8765 JT98.765.AKQ.AKQ 765.JT98.JT9.JT9"]
[Declarer "S"]
[Contract "4S"]
[Result "10"]
[Score "NS 420"]
[Auction "N"]
Pass Pass 1S Pass
2S Pass 4S Pass Pass Pass
[Play "W"]
HJ H2 HQ H5
H8 H3 HK H6
H9 H4 HA H7
C9 C2 C5 CA
S5 SA S2 S8
S6 SK S3 S9
S7 SQ S4 ST
D9 D2 D6 DA
DT D3 D7 DK
DJ D4 D8 DQ
CT C3 C6 CK
CJ C4 C7 CQ
HT D5 C8 SJ
"#;

/// Text to find in a board, and what to put in its place.
type Edits<'a> = &'a [(&'a str, &'a str)];

const NO_SCORE: (&str, &str) = ("NS 420", "");
const NO_RESULT: (&str, &str) = ("\"10\"", "\"?\"");

fn edited(board: &str, edits: Edits<'_>) -> String {
    edits.iter().fold(board.into(), |text: String, (old, new)| {
        assert!(text.contains(old), "the board has no {old}");
        text.replacen(old, new, 1)
    })
}

/// The board after four tricks, of which the declarer has one, and then `ending`.
fn stopped(ending: &str) -> String {
    format!("{}{ending}\n", PLAYED.split_once("S5 SA").unwrap().0)
}

fn misdeal(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_misdeal"));
    command.current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

/// The exit status, and a line for each case: `passed NS EW` or `STATUS LINE: message`.
fn check(file: impl AsRef<[u8]>) -> (i32, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.pbn"), file).unwrap();
    let output = misdeal(folder.path(), "check a.pbn --checks fast --json -");
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    let verdict = |case: &Value| match case["status"].as_str().unwrap() {
        "passed" => format!("passed {} {}", case["scores"]["NS"], case["scores"]["EW"]),
        status => format!("{status} {}: {}", case["line"], case["message"].as_str().unwrap()),
    };
    (
        output.status.code().unwrap(),
        result["cases"].as_array().unwrap().iter().map(verdict).collect(),
    )
}

/// Each verdict must begin as expected.
#[track_caller]
fn assert_file(file: &str, exit: i32, expected: &[&str]) {
    let (status, verdicts) = check(file);
    let agree = verdicts.len() == expected.len()
        && verdicts.iter().zip(expected).all(|(verdict, start)| verdict.starts_with(start));
    assert!(
        agree && status == exit,
        "expected {expected:?}, exit {status} with {verdicts:?}\n{file:.2000}"
    );
}

#[track_caller]
fn assert_board(board: &str, edits: Edits<'_>, expected: &str) {
    let exit = ["passed", "failed", "skipped"].iter().position(|it| expected.starts_with(it));
    assert_file(&edited(board, edits), exit.unwrap() as i32, &[expected]);
}

#[track_caller]
fn assert_edit(old: &str, new: &str, expected: &str) {
    assert_board(PLAYED, &[(old, new)], expected);
}

const MADE: &str = "passed 420 0";

#[test]
fn play_columns_are_seats_and_not_playing_order() {
    assert_board(PLAYED, &[], MADE);
    assert_edit("H8 H3 HK H6", "HK H6 H8 H3", "failed 14: `H8` is in E's column of trick 2, but W");
    assert_edit("Play \"W", "Play \"E", "failed 12: Play is `E`, but W leads against 4S by S");
}

#[test]
fn an_illegal_card_fails_at_its_line() {
    assert_edit("H8 H3", "H8 D2", "failed 14: `N play 2D` is refused");
    assert_edit("H8 H3", "H8 H2", "failed 14: `H2` in trick 2 has been played already");
    assert_edit("H8 H3", "H8 H1", "failed 14: `H1` is not a card");
    assert_edit("C8 SJ\n", "C8 SJ\nSA\n", "failed 26: `SA` comes after the last trick");
    assert_edit("HA H7\n", "HA H7 *\n", "failed 16: `C9` comes after the `*`");
}

#[test]
fn play_may_stop_in_a_trick_and_a_dash_may_stand_before_a_card() {
    for ending in ["", "*", "- - - S8\n*", "S5 - - S8*", "S5 SA - S8", "- - - -\n-- -- -- --"] {
        assert_board(&stopped(ending), &[], MADE);
    }
}

#[test]
fn cards_after_an_unknown_one_must_still_be_possible() {
    assert_edit("H8 H3", "- H3", MADE);
    assert_board(&stopped("- SJ - S8"), &[], "failed 17: `SJ` is in N's column of trick 5, but S");
    assert_board(&stopped("- D2 - S8"), &[], "failed 17: `D2` is a revoke");
    assert_board(&stopped("- SA - -\n- SA - -"), &[], "failed 18: `SA` in trick 6 has been played");
}

#[test]
fn a_claim_must_be_within_reach_and_gives_the_score() {
    let claim =
        |tricks, verdict| assert_board(&stopped("*"), &[NO_SCORE, ("\"10\"", tricks)], verdict);
    claim("\"1\"", "passed 0 450");
    claim("\"EW 4\"", "passed 0 50");
    claim("\"0\"", "failed 7: Result is `0`, but the declarer's side has 1 trick with 9 left");
    claim("\"11\"", "failed 7: Result is `11`");
}

#[test]
fn result_must_match_complete_play_unless_it_is_adjusted() {
    for result in ["NS 10", "ew 3", "EW 3 NS 10", "?", ""] {
        assert_edit("\"10\"", &format!("\"{result}\""), MADE);
    }
    assert_edit("\"10\"", "\"9\"", "failed 7: Result is `9`, but the declarer's side takes 10");
    assert_edit("\"10\"", "\"NS 10 EW 4\"", "failed 7: Result is `NS 10 EW 4`, but the two sides'");
    assert_edit("\"10\"", "\"14\"", "failed 7: `14` is no Result");
    assert_edit("\"10\"", "\"+1\"", "failed 7: `+1` is no Result");
    assert_edit("\"10\"", "\"^11\"", "failed 8: Score is `NS 420`, but 4S by S with 11 tricks");
    assert_board(PLAYED, &[("\"10\"", "\"^11\""), ("420", "450")], "passed 450 0");
}

#[test]
fn unfinished_play_scores_nothing_unless_result_or_score_says() {
    assert_board(&stopped("*"), &[NO_RESULT, NO_SCORE], "passed 0 0");
    assert_board(&stopped("*"), &[NO_RESULT], MADE);
    assert_board(&stopped("*"), &[NO_RESULT, ("420", "450")], "failed 8: Score is `NS 450`");
    assert_board(&stopped("+"), &[NO_SCORE, ("\"10\"", "\"1\"")], "passed 0 0");
    assert_board(&stopped("+ - - S8"), &[], MADE);
}

#[test]
fn score_may_be_given_for_either_side_or_both() {
    for score in ["420", "+420", "EW -420", "NS 420 EW -420", "EW 0 NS 420", "ns420", "?"] {
        assert_edit("NS 420", score, MADE);
    }
    for score in ["-420", "EW 420", "EW 0", "NS 420 EW 420", "NS 620", "NS 420 NS 420", "lots"] {
        assert_edit("NS 420", score, "failed 8: ");
    }
}

#[test]
fn a_bare_score_or_result_is_the_declarers() {
    let board =
        format!("[Deal \"{DEAL}\"]\n[Result \"4\"]\n[Score \"-150\"]\n[Auction \"E\"]\n1H AP");
    assert_board(&board, &[], "passed 150 0");
    assert_board(&board, &[("-150", "150")], "failed 3: Score is `150`");
}

#[test]
fn a_rubber_score_that_is_not_duplicates_is_not_judged() {
    let rubber = ("[Dealer", "[Scoring \"Rubber\"] [Dealer");
    assert_board(PLAYED, &[rubber], MADE);
    assert_board(PLAYED, &[rubber, ("420", "120")], "skipped 8: its Score can't be judged");
}

#[test]
fn contract_and_declarer_must_agree_with_the_auction() {
    assert_edit(
        "\"4S\"",
        "\"4SX\"",
        "failed 6: Contract is `4SX`, but the auction ends in 4S by S",
    );
    assert_edit("\"4S\"", "\"Pass\"", "failed 6: Contract is `Pass`");
    assert_edit("\"4S\"", "\"8S\"", "failed 6: `8S` is no Contract");
    assert_edit("Declarer \"S", "Declarer \"N", "failed 5: Declarer is `N`");
}

#[test]
fn an_illegal_call_fails_at_its_line() {
    assert_edit("2S Pass", "1H Pass", "failed 11: `N bid 1H` is refused");
    assert_edit("2S Pass", "X Pass", "failed 11: `N double` is refused");
    assert_edit("2S Pass", "2Z Pass", "failed 11: `2Z` is not a call");
    assert_edit("2S Pass", "2S -", "failed 11: `-` is not a call");
    assert_edit("Pass Pass Pass", "AP Pass", "failed 11: `Pass` comes after the end");
}

#[test]
fn the_first_seat_of_deal_or_auction_need_not_be_the_dealer() {
    let from_west = "W:765.JT98.JT9.JT9 AKQ.432.5432.432 432.AKQ.876.8765 JT98.765.AKQ.AKQ";
    assert_board(PLAYED, &[(DEAL, from_west), ("Auction \"N\"]", "Auction \"S\"] - -")], MADE);
    assert_edit("Dealer \"N", "Dealer \"E", "failed 10: `Pass` is N's call, but the dealer E");
}

#[test]
fn a_pass_out_has_no_tricks_cards_or_score() {
    let board = format!("[Deal \"{DEAL}\"]\n[Contract \"Pass\"]\n[Auction \"N\"]\nAP\n");
    for more in ["", "[Result \"0\"] [Declarer \"N\"] [Score \"NS 0\"] [Play \"\"] *"] {
        assert_board(&(board.clone() + more), &[], "passed 0 0");
    }
    for more in ["[Result \"7\"]", "[Score \"90\"]", "[Play \"E\"] HA"] {
        assert_board(&(board.clone() + more), &[], "failed 5: ");
    }
}

#[test]
fn vulnerability_has_many_spellings_and_falls_back_on_the_board_number() {
    let spellings =
        [("Love", 420), ("-", 420), ("ew", 420), ("NS", 620), ("All", 620), ("Both", 620)];
    for (word, points) in spellings {
        let edits =
            [NO_SCORE, ("None", word), ("\"1\"", if points == 420 { "\"4\"" } else { "\"1\"" })];
        assert_board(PLAYED, &edits, &format!("passed {points} 0"));
    }
    for (number, points) in [("\"2\"", 620), ("\"3\"", 420), ("\"160002\"", 620), ("\"A-2\"", 420)]
    {
        let edits = [NO_SCORE, ("None", "?"), ("\"1\"", number)];
        assert_board(PLAYED, &edits, &format!("passed {points} 0"));
    }
    assert_edit("None", "Some", "failed 3: `Some` is no Vulnerable");
}

#[test]
fn a_missing_dealer_comes_from_the_auction_or_else_the_board_number() {
    let board = format!("[Board \"2\"] [Deal \"{DEAL}\"] [Declarer \"E\"] [Auction \"?\"] 1H AP");
    assert_board(&board, &[], "passed 0 0");
    assert_board(&board, &[("\"?\"]", "\"N\"] Pass")], "passed 0 0");
}

#[test]
fn a_corrupt_deal_fails_and_the_file_goes_on() {
    for (old, new, why) in [
        ("N:AKQ", "N:AKJ", "SJ is dealt twice, to N and to S"),
        ("N:AKQ", "N:AK", "N has 12 cards"),
        ("AKQ.432.5432.432 432.", "- 32.", "E has 12 cards"),
        (".432 432.", ".8432 432.", "C8 is dealt twice"),
        ("N:AKQ", "N:AKX", "`X` in N's hand is not a rank"),
        ("N:AKQ.", "N:AKQ", "N's hand `AKQ432.5432.432` is not four suits"),
        ("N:AKQ", "AKQ", "it must begin with the seat"),
        (" 765.JT98.JT9.JT9", "", "it has 3 hands"),
    ] {
        let file = format!("{}\n{PLAYED}", edited(PLAYED, &[(old, new)]));
        assert_file(&file, 1, &[&format!("failed 4: the deal is corrupt: {why}"), MADE]);
    }
}

#[test]
fn a_board_without_a_full_deal_or_a_finished_auction_is_skipped() {
    assert_edit(DEAL, "?", "skipped 4: it has no deal");
    assert_edit("765.JT98.JT9.JT9", "-", "skipped 4: it has no full deal: W's hand");
    assert_edit(
        DEAL,
        "N:A... K... Q... J...",
        "skipped 4: it has no full deal, only an end position",
    );
    assert_edit("Pass Pass Pass", "Pass *", "skipped 11: its auction is unfinished: N is to call");
    assert_edit("Pass Pass Pass", "Pass Pass +", "skipped 11: its auction is unfinished");
    assert_board(&format!("[Deal \"{DEAL}\"]"), &[], "skipped 1: it has no auction");
}

#[test]
fn a_board_marked_irregular_is_skipped() {
    assert_edit("2S", "^I 1H", "skipped 11: it is marked irregular, by `^I`");
    assert_edit("2S", "^S", "skipped 11: it is marked irregular, by `^S`");
    assert_edit("H3", "^RD2", "skipped 14: it is marked irregular, by `^R`");
    assert_edit("H3", "^L H3", "skipped 14: it is marked irregular, by `^L`");
    assert_edit("Declarer \"S", "Declarer \"^N", "skipped 5: it is marked irregular, by `^N`");
}

#[test]
fn one_hash_inherits_a_value_and_two_carry_it_on() {
    let deal_tag = format!("[Deal \"{DEAL}\"]");
    let (copies, omits) = (edited(PLAYED, &[(DEAL, "#")]), edited(PLAYED, &[(&deal_tag, "%")]));
    let carries = edited(PLAYED, &[("N:", "##N:")]);
    let file =
        [&copies, PLAYED, &copies, &omits, &carries, &omits, &omits, PLAYED, &omits].join("\n");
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
    assert_file(&later, 0, &["passed", "skipped", "passed", "skipped"]);
}

#[test]
fn contract_and_declarer_stand_in_for_the_auction_of_a_play() {
    let no_auction = ("[Auction \"N\"]\nPass Pass 1S Pass\n2S Pass 4S Pass Pass Pass\n", "");
    assert_board(PLAYED, &[no_auction], "passed 420 0");
    assert_board(
        PLAYED,
        &[no_auction, ("Dealer \"N", "Dealer \"W"), ("4S", "4SXX"), ("420", "880")],
        "passed 880 0",
    );
    assert_board(PLAYED, &[no_auction, ("HJ H2", "HJ SA")], "failed 10");
    assert_board(PLAYED, &[no_auction, ("420", "450")], "failed 8");
    assert_board(PLAYED, &[no_auction, ("[Declarer \"S\"]", "")], "skipped");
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
        let shown = run(&format!("replay bridge {seed} {rules} --record all.pbn"));
        let (written, (status, verdicts)) = (read("all.pbn"), check(read("all.pbn")));
        assert_eq!((status, verdicts.len()), (0, shown.matches("N is dealt").count()));
        assert!(verdicts.iter().all(|verdict| verdict.starts_with("passed")), "{verdicts:?}");
        if form == "duplicate" {
            assert_eq!(written.matches("[Score ").count(), 5);
            run("replay all.pbn --index 5 --record last.pbn");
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
