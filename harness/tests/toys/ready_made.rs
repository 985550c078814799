//! Ready-made laws, their hint, optional actions, and a process as the reference.

use crate::{Ran, assert_has, command_as, knock, own_name, trial, trials};
use libtest_mimic::Trial;
use misdeal::{AnyGame, Simulation};
use serde_json::Value as Json;
use std::path::Path;

pub fn all() -> Vec<Trial> {
    let each = knock::BUGS
        .iter()
        .map(|bug| trial(&format!("in_rust_and_as_a_process::{}", bug.0), || is_caught(*bug)));
    let others = trials![
        a_sound_game_exercises_every_ready_made_law,
        the_hint_names_the_laws_that_held_and_no_other,
        a_mistake_in_the_laws_is_named,
        a_saved_failure_needs_its_law_to_be_declared,
        optional_actions_are_taken_from_never_to_often,
        a_reference_finds_a_bug_in_either_engine,
        a_reference_is_played_past_and_its_failure_needs_it,
        a_fault_of_the_reference_is_said_to_be_its_own,
        either_engine_may_shuffle_for_itself,
        a_reference_must_play_the_same_game,
        a_spec_may_have_a_process_as_its_reference,
    ];
    each.chain(others).collect()
}

fn serve(game_and_flags: &str) -> String {
    format!("{} serve {game_and_flags}", own_name())
}

/// Each of `commands` is a flag with its command.
fn misdeal(folder: &Path, args: &str, commands: &[(&str, &str)]) -> Ran {
    let mut command = command_as("cli:knock", folder, args);
    commands.iter().for_each(|(flag, it)| _ = command.args([flag, it]));
    command.output().unwrap().into()
}

fn game_of(ran: &Ran) -> Json {
    serde_json::from_str::<Json>(&ran.out).expect(&ran.all)["games"][0].take()
}

/// The shrunk file must fail in the same way, and pass once the bug is gone.
fn is_caught((bug, law, kind): (&str, &str, &str)) {
    let (plant, planted, sound) =
        (format!("--plant {bug}"), serve(&format!("knock --plant {bug}")), serve("knock"));
    for (flags, engine, mended) in [
        (&*plant, vec![], vec![]),
        ("--laws-only", vec![("--engine", &*planted)], vec![("--engine", &*sound)]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let law = if law == "actions" && !engine.is_empty() { "engine-refuses" } else { law };
        let game = game_of(&misdeal(
            folder.path(),
            &format!("run knock --matches 20 --json - {flags}"),
            &engine,
        ));
        let mut causes = game["failures"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["law"] == law)
            .flat_map(|it| it["causes"].as_array().unwrap());
        let cause = causes
            .find(|it| it["kind"] == kind)
            .unwrap_or_else(|| panic!("no {law} of the kind {kind}, with {flags}"));
        let check = format!("check {} ", cause["file"].as_str().unwrap());
        let again = misdeal(folder.path(), &(check.clone() + flags), &engine);
        assert!(again.code == 1 && again.all.contains(law), "{}", again.all);
        let fixed = misdeal(folder.path(), &(check + &flags.replace(&plant, "")), &mended);
        assert!(fixed.code == 0 || fixed.all.contains("stale"), "{}", fixed.all);
    }
}

fn a_sound_game_exercises_every_ready_made_law() {
    let (folder, engine) = (tempfile::tempdir().unwrap(), serve("knock"));
    for (flags, engine) in
        [("", &[][..]), ("--laws-only", &[("--engine", &*engine)]), ("", &[("--engine", &*engine)])]
    {
        let ran = misdeal(
            folder.path(),
            &format!("run knock --matches 40 --require-situations --json - {flags}"),
            engine,
        );
        assert_eq!(ran.code, 0, "{}", ran.all);
        for (_, law, _) in knock::BUGS
            .iter()
            .filter(|bug| !["actions", "conservation", "secrets"].contains(&bug.1))
        {
            assert!(game_of(&ran)["laws"][law].as_u64() > Some(0), "{law}");
        }
    }
}

fn the_hint_names_the_laws_that_held_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let run = |flags: &str, engine: &[(&str, &str)]| {
        misdeal(folder.path(), &format!("run --matches 64 {flags}"), engine)
    };
    let calls = [
        ".highest_wins()",
        ".target(5)",
        ".points_per_deal([3])",
        ".opener_moves_left()",
        ".perfect_recall()",
        ".symmetric_suits()",
        ".symmetric_seats()",
    ];
    let sound = run("bare -v", &[]).out;
    calls.iter().for_each(|call| assert_has(&sound, call));
    // Its trumps are unknown until they are declared.
    assert!(!sound.contains(".tricks("), "{sound}");
    let planted = run("bare -v --plant dealer-stays", &[]);
    assert!(
        planted.code == 0 && !planted.out.contains(".opener") && planted.out.contains(calls[0]),
        "{}",
        planted.all
    );
    assert_has(&run("goal -v", &[]).out, r#".target("target")"#);
    assert_has(&run("wrapper -v", &[]).out, ".target(5)");
    for quiet in [run("bare", &[]), run("knock -v", &[])] {
        assert!(quiet.code == 0 && !quiet.out.contains("also held"), "{}", quiet.all);
    }
    let process = run("-v --laws-only", &[("--engine", &serve("bare"))]).out;
    assert_has(
        &process,
        r#""laws": {"opener": "left", "perfect_recall": true, "points_per_deal": [3], "#,
    );
}

fn a_mistake_in_the_laws_is_named() {
    let error =
        |spec: misdeal::Spec<_>| Simulation::new(spec).seeds(0..8).run().unwrap_err().to_string();
    assert_has(&error(knock::lawless("knock").target("goal")), "unknown option `goal`");
    assert_has(&error(knock::lawless("knock").tricks("AK10", |_| None.into())), "each rank once");
    assert_has(
        &error(knock::lawless("knock").tricks("AKQ", |_| None.into())),
        "not among the `ranks`",
    );
}

fn a_saved_failure_needs_its_law_to_be_declared() {
    let folder = tempfile::tempdir().unwrap();
    let planted = serve("knock --plant dealer-stays");
    misdeal(
        folder.path(),
        "run --seeds 0 --checks fast --laws-only --save .",
        &[("--engine", &planted)],
    );
    let saved =
        std::fs::read_to_string(folder.path().join("knock/opener-moves-on-seed0.yaml")).unwrap();
    std::fs::write(folder.path().join("bare.yaml"), saved.replace("game: knock", "game: bare"))
        .unwrap();
    let ran =
        misdeal(folder.path(), "check bare.yaml --laws-only", &[("--engine", &serve("bare"))]);
    assert_has(&ran.all, "it needs the ready-made law `opener-moves-on`");
}

fn optional_actions_are_taken_from_never_to_often() {
    let folder = tempfile::tempdir().unwrap();
    let knocks = |seed| {
        let record = format!("{seed}.yaml");
        misdeal(folder.path(), &format!("replay bare {seed} --record {record}"), &[]);
        let text = std::fs::read_to_string(folder.path().join(record)).unwrap();
        100 * text.matches(" knock").count() / (4 * text.matches("- deal").count())
    };
    let percents = Vec::from_iter((0..24).map(knocks));
    for range in [0..1, 1..50, 90..101] {
        assert!(percents.iter().any(|it| range.contains(it)), "{percents:?}");
    }
    assert_has(&misdeal(folder.path(), "check .", &[]).out, "24 passed");
}

fn a_reference_finds_a_bug_in_either_engine() {
    let (folder, sound) = (tempfile::tempdir().unwrap(), serve("bare"));
    let run = |flags: &str, commands: &[(&str, &str)]| {
        misdeal(folder.path(), &format!("run --matches 20 {flags}"), commands)
    };
    assert_eq!(run("", &[("--engine", &sound), ("--reference", &sound)]).code, 0);
    assert_eq!(run("", &[("--reference", &sound)]).code, 0);
    for (bug, law) in [
        ("aces-count-twice", "engine-scores"),
        ("revoke", "engine-legal"),
        ("west-cant-knock", "engine-legal"),
    ] {
        let (plant, planted) = (format!("--plant {bug}"), serve(&format!("bare --plant {bug}")));
        for ran in [
            run("", &[("--engine", &planted), ("--reference", &sound)]),
            run("", &[("--engine", &sound), ("--reference", &planted)]),
            run(&plant, &[("--reference", &sound)]),
        ] {
            assert_has(&ran.all, &format!("FAILED bare: {law}"));
            assert_has(&ran.all, "--reference");
        }
    }
}

fn a_reference_is_played_past_and_its_failure_needs_it() {
    let (folder, sound, planted) =
        (tempfile::tempdir().unwrap(), serve("bare"), serve("bare --plant north-scores-last"));
    let both = [("--engine", &*planted), ("--reference", &*sound)];
    let game = game_of(&misdeal(folder.path(), "run --matches 20 --save known --json -", &both));
    assert!(game["deals_compared"].as_u64() > Some(50), "{game}");
    assert_eq!(misdeal(folder.path(), "run --matches 20 --accept known", &both).code, 0);
    assert_has(&misdeal(folder.path(), "check known", &both).all, "(the reference's answer)");
    assert_has(
        &misdeal(folder.path(), "check known", &both[..1]).all,
        "needs --engine COMMAND --reference COMMAND",
    );
}

fn a_fault_of_the_reference_is_said_to_be_its_own() {
    let (folder, planted) = (tempfile::tempdir().unwrap(), serve("bare --plant cut-loses-card"));
    let ran = misdeal(
        folder.path(),
        "run --matches 20",
        &[("--engine", &serve("bare")), ("--reference", &planted)],
    );
    assert_has(&ran.all, "found     in the reference: ");
}

fn either_engine_may_shuffle_for_itself() {
    let (folder, dealt, shuffling) =
        (tempfile::tempdir().unwrap(), serve("round"), serve("shuffling_follower"));
    for [engine, reference] in
        [[&dealt, &shuffling], [&shuffling, &dealt], [&shuffling, &shuffling]]
    {
        let mut command = command_as("cli:rounds", folder.path(), "run --matches 8");
        let ran = Ran::from(
            command.args(["--engine", engine, "--reference", reference]).output().unwrap(),
        );
        assert_has(&ran.all, "round: ok, 8 matches, 16 deals");
    }
}

fn a_reference_must_play_the_same_game() {
    let ran = misdeal(
        ".".as_ref(),
        "run",
        &[("--engine", &serve("bare")), ("--reference", &serve("knock"))],
    );
    assert_eq!(ran.code, 2);
    assert_has(&ran.all, "it plays `knock`, and the engine plays `bare`");
}

pub fn against_itself() -> Vec<AnyGame> {
    // The reference is this program too, and must not look for one of its own.
    let command = format!("TOYS=cli:knock {}", serve("bare --plant revoke"));
    vec![knock::lawless("mine").against_command(&command)]
}

fn a_spec_may_have_a_process_as_its_reference() {
    if cfg!(unix) {
        let folder = tempfile::tempdir().unwrap();
        assert_has(
            &crate::run_as("cli:against-command", folder.path(), "run --matches 5", &[]).all,
            "FAILED mine: engine-legal",
        );
    }
    let missing =
        Simulation::new(knock::lawless("mine").against_command("exit 3")).run().unwrap_err();
    assert_has(&missing.to_string(), "the reference `exit 3`");
}
