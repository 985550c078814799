//! Interrupts, kills and `--time`. Each engine here would keep a test waiting for many minutes.

use crate::{Folder, MISDEAL, Ran};
use std::process::{Child, Command, Stdio};
use std::{fs, thread, time::Duration};

const SLOWLY: &str = r#"while read -r line; do sleep 0.05; echo "$line"; done"#;
const LONG_MATCH: &str = "--plain --rule target=10000";

/// Each makes the file `begun` at the first request.
fn engines() -> [String; 3] {
    let healthy = format!(r#"tee begun | "{MISDEAL}" serve hearts"#);
    let hung = r#"echo '{"protocol":1,"game":"hearts","options":{"target":"any"}}'; read -r new || exit; echo >begun; sleep 600 & wait"#;
    [healthy.clone(), format!("{healthy} | {SLOWLY}"), hung.into()]
}

#[track_caller]
fn wait_until(mut holds: impl FnMut() -> bool) {
    assert!((0..3000).any(|_| holds() || (thread::sleep(Duration::from_millis(10)), false).1));
}

/// Every process that works in the folder.
fn processes(folder: &Folder) -> Vec<String> {
    let (own, all) = (folder.path("").canonicalize().unwrap(), fs::read_dir("/proc").unwrap());
    let all =
        all.flatten().filter(|it| fs::read_link(it.path().join("cwd")).is_ok_and(|it| it == own));
    all.map(|it| it.file_name().into_string().unwrap()).collect()
}

fn kill(signal: &str, processes: &[String]) {
    let line = format!("kill -s {signal} {}", processes.join(" "));
    Command::new("sh").args(["-c", &line]).output().unwrap();
}

/// With every signal handled as usual, even if these tests run in the background.
fn heeding(folder: &Folder, program: &str, args: &str) -> Command {
    let mut command = folder.program("env");
    command.args(["--default-signal", program]).args(args.split_whitespace());
    command
}

/// Starts a command, and waits for a file that shows it to be under way.
fn start(folder: &Folder, command: &mut Command, sign: &str) -> Child {
    let errors = fs::File::create(folder.path("errors")).unwrap();
    let command = command.env("MISDEAL_TIMEOUT", "600").stdout(Stdio::piped()).stderr(errors);
    let child = command.spawn().unwrap();
    wait_until(|| folder.path(sign).metadata().is_ok_and(|it| it.len() > 0));
    child
}

fn end(folder: &Folder, mut child: Child) -> Option<i32> {
    wait_until(|| child.try_wait().unwrap().is_some());
    wait_until(|| processes(folder).is_empty());
    child.wait().unwrap().code()
}

fn results(folder: &Folder) -> serde_json::Value {
    serde_json::from_str(&folder.read("out.json")).unwrap()
}

#[test]
fn no_signal_leaves_a_process_and_an_interrupt_leaves_the_results() {
    let scenarios = "game: spades\n---\ngame: hearts\nseeds: 0..1000000";
    for signal in ["INT", "TERM", "KILL"] {
        for engine in engines() {
            for args in [
                "run --matches 1000000000 --json out.json",
                "check a.yaml --json out.json",
                "replay a.yaml --index 2",
            ] {
                let folder = Folder::new();
                let mut command = heeding(folder.write("a.yaml", scenarios), MISDEAL, args);
                let child = start(&folder, command.args(["--engine", &engine]), "begun");
                kill(signal, &[child.id().to_string()]);
                let code = end(&folder, child);
                assert_eq!(code, (signal != "KILL").then_some(130), "{signal} {args} {engine}");
                if code.is_some() && args.contains("--json") {
                    assert_eq!(results(&folder)["complete"], false);
                }
            }
        }
    }
}

#[test]
fn a_check_is_interrupted_within_a_case() {
    let folder = Folder::new();
    folder.write("a.yaml", "game: euchre\n---\ngame: poker\n---\ngame: spades\nseeds: 0..1000000");
    let child =
        start(&folder, &mut heeding(&folder, MISDEAL, "check a.yaml --json out.json"), "errors");
    // As `timeout` does.
    (0..2).for_each(|_| kill("TERM", &[child.id().to_string()]));
    assert_eq!((end(&folder, child), &results(&folder)["passed"]), (Some(130), &1.into()));
}

#[test]
fn an_interrupt_while_shrinking_keeps_the_failure_as_found() {
    let (folder, engine) =
        (Folder::new(), format!(r#""{MISDEAL}" serve hearts --plant duplicate-then-heal"#));
    let mut command =
        heeding(&folder, MISDEAL, "run --seeds 0 --plain --checks fast --save out --json out.json");
    let found = "out/hearts/engine-conservation-seed0-found.yaml";
    let once_found = SLOWLY.replace("sleep", &format!("[ -e {found} ] && sleep"));
    command.args(["--engine", &format!("{engine} | {once_found}")]);
    let child = start(&folder, &mut command, found);
    kill("INT", &[child.id().to_string()]);
    assert_eq!(end(&folder, child), Some(130));
    let file = results(&folder)["games"][0]["failures"][0]["file"].as_str().unwrap().to_string();
    let mut check = folder.command(&format!("check {file}"));
    Ran::from(check.args(["--engine", &engine]).output().unwrap()).is(1, "engine-conservation");
}

#[test]
fn an_interrupt_that_reaches_the_engine_first_is_no_failure() {
    for args in [
        "run --matches 1000000000 --json out.json",
        "check a.yaml --json out.json",
        "replay a.yaml",
    ] {
        let folder = Folder::new();
        // The engine ends, and only then does misdeal hear of it.
        let engine = r#"echo '{"protocol":1,"game":"hearts"}'; read -r new || exit; exec >&-; sleep 0.02; kill -s INT $(cat pid); exit 130"#;
        let mut command = heeding(folder.write("a.yaml", "game: hearts"), "sh", "");
        command.args([
            "-c",
            &format!(r#"echo $$ >pid; exec "$0" {args} --engine "$1""#),
            MISDEAL,
            engine,
        ]);
        let ran = Ran::from(command.output().unwrap());
        assert!(!ran.is(130, "").out.contains("engine-crash"), "{}", ran.out);
        assert!(!folder.path("target").exists());
    }
}

#[test]
fn a_signal_that_was_ignored_stays_ignored_and_the_others_do_not() {
    let folder = Folder::new();
    let line =
        r#"trap '' HUP INT; exec "$0" run --matches 1000000000 --json out.json --engine "$1""#;
    let mut command = heeding(&folder, "sh", "");
    command.args(["-c", line, MISDEAL, &engines()[0]]);
    let mut child = start(&folder, &mut command, "begun");
    let requests = || folder.path("begun").metadata().unwrap().len();
    for signal in ["HUP", "INT"] {
        kill(signal, &processes(&folder));
    }
    let so_far = requests();
    wait_until(|| requests() > so_far + 500_000);
    assert!(child.try_wait().unwrap().is_none());
    kill("TERM", &[child.id().to_string()]);
    assert_eq!((end(&folder, child), &results(&folder)["complete"]), (Some(130), &false.into()));
}

#[test]
fn time_runs_out_within_a_match_but_does_not_hide_a_hang() {
    let ([_, slow, hung], folder) = (engines(), Folder::new());
    let timed = |engine: &str| {
        let mut command = folder.command(&format!("run {LONG_MATCH} --time 100ms"));
        Ran::from(command.args(["--engine", engine]).env("MISDEAL_TIMEOUT", "2").output().unwrap())
    };
    timed(&slow).is(2, "no match of hearts ended within --time");
    timed(&hung).is(1, "engine-hang");
}

#[test]
fn closing_its_input_ends_every_process_if_it_is_told_so() {
    for engine in engines() {
        let folder = Folder::new();
        let mut command = folder.command("--end-with-input run --matches 1000000000");
        let mut child =
            start(&folder, command.args(["--engine", &engine]).stdin(Stdio::piped()), "begun");
        drop(child.stdin.take());
        assert_eq!(end(&folder, child), Some(130));
    }
}
