//! An installed binary's commands work when pasted, and an engine's text stays text.

use crate::{Folder, MISDEAL, Ran};

/// It succeeds only if every quote and backslash has arrived.
const QUOTES: &str = r#"test "a  \"b\\" = 'a  "b\'"#;

/// Runs a failing engine whose command, program and folder all need quoting, and pastes what it prints.
fn paste_into(shell: &str, kind: &str, around: [&str; 2]) {
    let folder = Folder::new();
    let program = folder.path("it's here");
    std::os::unix::fs::symlink(MISDEAL, &program).unwrap();
    let engine = format!(
        "# 100% ##[é] \\n `a` “b” $c\x1b\n{QUOTES} && \"{MISDEAL}\" serve\teuchre --plant left-bower-suit"
    );
    let mut run = folder.program(program);
    run.env("MISDEAL_SHELL", kind);
    run.args(["run", "--seeds", "0", "--save=-a\t[b]", "--engine", &engine]);
    let report = Ran::from(run.output().unwrap()).out;
    let ending = report.lines().skip_while(|line| !line.starts_with("Saved")).take(5);
    let lines: Vec<&str> = ending.filter(|line| line.starts_with("  ")).collect();
    let paste = |line: &str| {
        let mut shell = folder.program(shell);
        Ran::from(shell.args(["-c", &around.join(line)]).output().unwrap())
    };
    paste(lines[0]).is(1, "engine-legal");
    paste(lines[1]).is(0, "");
    assert!(folder.path("seeds/euchre/engine-legal-seed0.yaml").exists());
    paste(lines[2]).is(1, "The digest matches");
}

#[test]
fn commands_work_in_posix_shells() {
    paste_into("sh", "posix", ["", ""]);
    paste_into("bash", "posix", ["", ""]);
}

#[test]
#[ignore = "needs pwsh"]
fn commands_work_in_powershell() {
    // `Legacy` is the way of version 5.1.
    for passing in ["Standard", "Legacy"] {
        let before = format!("$PSNativeCommandArgumentPassing='{passing}'; ");
        paste_into("pwsh", "powershell", [&before, "; exit $LASTEXITCODE"]);
    }
}

#[test]
fn a_failure_of_the_whole_run_is_run_again_under_the_same_checks() {
    let folder = Folder::new();
    let mut run = folder.command("run euchre --matches 2 --checks fast --require-situations");
    let report = Ran::from(run.output().unwrap()).out;
    let mut paste = folder.program("sh");
    let again = Ran::from(paste.args(["-c", report.lines().last().unwrap()]).output().unwrap());
    assert_eq!(again.out, report);
}

/// An engine that plays alone, and gives one answer to every request.
fn alone(folder: &Folder, args: &str, greeting: &str, then: &str) -> Ran {
    let greeting = format!(r#"{{"protocol":1,"game":"toy","phases":["deal","play"]{greeting}}}"#);
    folder.write("engine.sh", format!("echo '{greeting}'; while read -r request; do {then}; done"));
    let mut command = folder.command(args);
    command.args(["--laws-only", "--engine", "sh engine.sh"]).env("GITHUB_ACTIONS", "true");
    command.output().unwrap().into()
}

fn answering(position: &str) -> String {
    format!("printf '%s\\n' '{position}'")
}

#[test]
fn an_engines_text_is_never_obeyed() {
    let text = r"a\u001b[2J\u009b\u202e\r\n::warning::b ##[group]c";
    let playing = |rest: &str| answering(&format!(r#"{{"turn":"N","phase":"play",{rest}}}"#));
    let folder = Folder::new();
    for then in [
        answering(&format!(r#"{{"turn":"N","phase":"{text}","legal":["a"]}}"#)),
        answering(&format!(r#"{{"turn":"{text}","phase":"play"}}"#)),
        playing(&format!(r#""legal":["{text}"]"#)),
        playing(&format!(r#""legal":["a"],"refused":"{text}""#)),
        playing(&format!(r#""legal":["a"],"zones":[{{"name":"{text}","cards":["AS"]}}]"#)),
        r"printf 'a\033[2J\n::warning::b ##[group]c' >&2; exit 1".into(),
    ] {
        for args in ["run --seeds 0 --json -", "replay 0", "replay 0 --step 0 --record -"] {
            let ran = alone(&folder, args, r#","deal_budget":2,"supports":["zones"]"#, &then);
            assert!(ran.code > 0, "{then}");
            for line in ran.out.split('\n').chain(ran.err.split('\n')) {
                let is_annotation = line.starts_with("::error title=");
                let is_command = line.trim_start().starts_with("::") || line.contains("##[");
                let has_codes = line.contains(|c: char| c.is_control() || c == '\u{202e}');
                assert!(!has_codes && (is_annotation || !is_command), "{line:?} from {then}");
            }
        }
    }
}

#[test]
fn advice_to_an_engine_that_plays_alone_is_in_the_protocols_terms() {
    let folder = Folder::new();
    for (greeting, position, advice) in [
        (
            "",
            r#""turn":"N","phase":"bid","legal":["a"]"#,
            r#"add "bid" to the greeting's `phases`"#,
        ),
        (
            r#","deal_budget":2"#,
            r#""turn":"N","phase":"play","legal":["a"]"#,
            "raise `deal_budget` in the greeting",
        ),
        (
            r#","match_budget":2"#,
            r#""turn":"deal","phase":"deal","draw":{"N":1}"#,
            "`match_budget` in the greeting",
        ),
        (
            r#","transitions":{"deal":["play"]}"#,
            r#""turn":"over","phase":"play""#,
            "keys in the greeting",
        ),
    ] {
        let ran = alone(
            &folder,
            "run --seeds 0 --require-situations",
            greeting,
            &answering(&format!("{{{position}}}")),
        );
        assert!(!ran.is(1, advice).out.contains("`."), "{}", ran.out);
    }
}

#[test]
fn odd_words_of_an_engine_are_recorded_so_that_they_read_back() {
    let folder = Folder::new();
    for phase in ["null", "1e3", "a,b", r"a\u0085b", r"a\u00a0b"] {
        let (greeting, over) = (
            format!(r#","transitions":{{"deal":["{phase}"]}}"#),
            format!(r#"{{"turn":"over","phase":"{phase}"}}"#),
        );
        alone(&folder, "replay 0 --force --record a.yaml", &greeting, &answering(&over)).is(0, "");
        alone(&folder, "check a.yaml", &greeting, &answering(&over)).is(0, "1 passed");
    }
}
