//! An outside engine that raises an exception: what the report says, and what accepting it covers.

use crate::outside::{serve, with_engine};
use crate::{Folder, Ran};

const PACKAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../harness/packages");

/// Writes the file `trace` to standard error at the first request, and exits.
pub fn dying(folder: &Folder, trace: &str, args: &str) -> Ran {
    let engine = r#"echo '{"protocol":1,"game":"hearts"}'; read request; cat trace >&2; exit 1"#;
    with_engine(folder.write("trace", trace), &format!("run --seeds 0 {args}"), engine)
}

/// A crash before any decision leaves nothing checked, so even a run that accepts it is no pass.
#[track_caller]
pub fn assert_accepted(ran: &Ran, is_accepted: bool) {
    match is_accepted {
        true => ran.is(2, "accepted engine-crash in 1 match"),
        false => ran.is(1, "FAILED hearts: engine-crash"),
    };
}

pub fn python(line: u32, error: &str) -> String {
    format!(
        "Traceback (most recent call last):\n  File \"rules.py\", line {line}, in lead\n    x\n{error}\n"
    )
}

#[test]
fn an_accepted_crash_covers_its_own_type_and_place_and_no_other() {
    let folder = Folder::new();
    dying(&folder, &python(8, "KeyError: 'QS' at 3"), "--save known").is(1, "engine-crash");
    for (line, error, is_accepted) in [
        (8, "KeyError: '2C' at 12", true),
        (8, "IndexError: 'QS' at 3", false),
        // It has moved.
        (20, "KeyError: 'QS' at 3", true),
        (20, "ValueError: 'QS' at 3", false),
        (20, "KeyError: 'dealer'", false),
    ] {
        assert_accepted(&dying(&folder, &python(line, error), "--accept known"), is_accepted);
    }
}

#[test]
fn an_accepted_exit_with_no_trace_covers_no_other() {
    let folder = Folder::new();
    dying(&folder, "fatal: QS is not in hand 2\n", "--save known").is(1, "engine-crash");
    assert_accepted(&dying(&folder, "fatal: AH is not in hand 3\n", "--accept known"), true);
    assert_accepted(&dying(&folder, "fatal: the stock is empty\n", "--accept known"), false);
}

#[test]
fn a_crash_that_the_first_release_accepted_still_goes_by_its_last_line() {
    let node = "RangeError: no\n    at lead (/a/rules.js:8:1)\n";
    for (kind, trace, other) in [
        ("KeyError _", python(8, "KeyError: 'QS'"), python(8, "IndexError: 'QS'")),
        ("Node js _", format!("{node}\nNode.js v20.1.0\n"), python(8, "KeyError: 'QS'")),
        ("RangeError no at lead", format!("{node}RangeError: no at lead\n"), node.into()),
        ("that it exited with status _ its standard error ends no", "no".into(), "yes".into()),
    ] {
        let folder = Folder::new();
        let cause = format!("{{law: engine-crash, cause: {{kind: {kind}, detail: ''}}}}");
        folder.write("old.yaml", format!("game: hearts\nfailure: {cause}"));
        assert_accepted(&dying(&folder, &trace, "--accept old.yaml"), true);
        assert_accepted(&dying(&folder, &other, "--accept old.yaml"), false);
    }
}

#[test]
fn a_message_is_found_above_a_long_trace_in_colour() {
    let frames = "\x1b[90m    at emit (node:events:524:28)\x1b[39m\n".repeat(300);
    dying(&Folder::new(), &format!("TypeError: no seat\n{frames}    at go (a.js:3:1)\n"), "")
        .is(1, "found TypeError: no seat at go (a.js:3) ");
}

#[test]
fn a_trace_that_was_only_logged_is_not_blamed_for_an_exit() {
    let (folder, log) = (Folder::new(), python(8, "KeyError: 1") + "a\nb\nc\nd\nout of memory\n");
    let engine = r#"echo '{"protocol":1,"game":"hearts"}'; read request; cat log >&2; exit 3"#;
    with_engine(folder.write("log", log), "run --seeds 0", engine)
        .is(1, "exited with status 3; its standard error ends: b c d out of memory");
}

#[test]
fn a_panic_gives_its_message_and_place_with_or_without_a_backtrace() {
    let kinds = ["0", "1", "full"].map(|backtrace| {
        let engine =
            format!("RUST_BACKTRACE={backtrace} {}", serve("bridge --plant pass-out-panics"));
        let ran =
            with_engine(&Folder::new(), "run --seeds 0 --plain --bots first --json -", &engine);
        ran.is(1, "found panic: a deal that is scored has a contract at games/src/bridge/bugs.rs:");
        ran.json()["games"][0]["failures"][0]["kind"].take()
    });
    assert!(kinds.iter().all(|kind| *kind == kinds[0]), "{kinds:?}");
}

/// The engine raises one of two exceptions, as `WHICH` says. `frames` are all that the first may show.
fn assert_told_apart(folder: &Folder, engine: &str, frames: &str) {
    let run = |which: u8, args: &str| {
        with_engine(folder, &format!("run --seeds 0 {args}"), &format!("WHICH={which} {engine}"))
    };
    let ran = run(1, "--save known --json -");
    assert_eq!(ran.is(1, "engine-crash").json()["games"][0]["failures"][0]["found"], frames);
    assert_accepted(&run(1, "--accept known"), true);
    assert_accepted(&run(2, "--accept known"), false);
}

#[test]
#[ignore = "needs python3"]
fn python_is_read_with_and_without_the_package() {
    let rules = "import os, random\ndef begin():\n    if os.environ['WHICH'] == '1': random.randrange(0)\n    raise ValueError('no dealer')\n";
    let plain = "import rules\nprint('{\"protocol\":1,\"game\":\"hearts\"}', flush=True)\ninput()\nrules.begin()\n";
    let adapter = "import rules\nclass Adapter:\n    greeting = {'game': 'hearts'}\n    def __init__(self, setup): rules.begin()\n    position = legal = act = deal = print\n";
    let raised = "ValueError: empty range for randrange()\nat begin (rules.py:3)";
    for (main, engine, function) in [
        (plain, "python3 main.py".into(), "<module>"),
        (
            adapter,
            format!("PYTHONPATH='{PACKAGES}/python' python3 -B -m misdeal.serve main:Adapter"),
            "__init__",
        ),
    ] {
        let folder = Folder::new();
        folder.write("rules.py", rules).write("main.py", main);
        assert_told_apart(&folder, &engine, &format!("{raised}\nat {function} (main.py:4)"));
    }
}

#[test]
#[ignore = "needs node"]
fn node_is_read_with_and_without_the_package() {
    let begin = "function begin() {\n  if (process.env.WHICH == 1) throw new Error('no aces');\n  throw new Error('no dealer');\n}\n";
    let plain = "console.log('{\"protocol\":1,\"game\":\"hearts\"}'); process.stdin.on('data', function hear() { begin(); });";
    let adapter = "export default class Adapter { static greeting = {game: 'hearts'}; constructor() { begin(); } position() {} legal() {} act() {} deal() {} }";
    for (main, engine, function) in [
        (plain, "node main.mjs".into(), "Socket.hear"),
        (adapter, format!("node '{PACKAGES}/node/src/serve.js' main.mjs"), "new Adapter"),
    ] {
        let folder = Folder::new();
        folder.write("main.mjs", format!("{begin}{main}"));
        let frames = format!("Error: no aces\nat begin (main.mjs:2)\nat {function} (main.mjs:5)");
        assert_told_apart(&folder, &engine, &frames);
    }
}
