//! PBN files through the real program. Most cases are one sound board with something changed.

mod judging;
mod partial;
mod reading;
mod writing;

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
