//! The commands, flags and environment variables of release 0.1.0.

use super::serve;
use crate::{Folder, Ran};
use std::path::Path;

/// Each call with its exit status, in order: some read what an earlier one wrote. `ENGINE` and
/// `CHECKOUT` stand for words that may hold spaces.
const CALLS: &[(i32, &str)] = &[
    (0, "--help"),
    (0, "-h"),
    (0, "--version"),
    (0, "-V"),
    (0, "help run"),
    (0, "run euchre hearts --seeds 3..5 --jobs 2 --checks none --html run.html"),
    (0, "run euchre --seeds 3 --rule target=2 --rule defend_alone=true --bots sound --checks deep"),
    (0, "run euchre --time 50ms --plain --checks standard"),
    (0, "run euchre --matches 2 --shard 1/1 --checks fast --json shard.json"),
    (1, "run euchre --matches 1 --plain --require-situations"),
    (1, "run oh_hell --matches 1 --plain --rule max_cards=1 --plant extra-deal --save saved"),
    (
        0,
        "run --matches 1 --engine ENGINE --ignore turn,chooser,legal --ignore scores --ignore ending",
    ),
    (0, "run --matches 1 --engine ENGINE --laws-only"),
    (0, "merge shard.json --json merged.json --html merged.html"),
    (1, "merge shard.json --require-situations"),
    (
        0,
        "replay euchre 1 --plain --rule target=1 --bots sound --record match.yaml --html match.html",
    ),
    (0, "replay bridge 1 --rule scoring=duplicate --rule boards=1 --plain --record match.pbn"),
    (0, "replay euchre 0 --seat N --step 3"),
    (0, "replay euchre 0 --rule target=1 --digest 11-cce0d055"),
    (0, "replay match.yaml --index 1"),
    (0, "replay match.pbn"),
    (1, "replay oh_hell 0 --plain --rule max_cards=1 --plant extra-deal"),
    (0, "replay match.yaml --engine ENGINE --ignore chooser"),
    (0, "replay euchre 0 --plain --engine ENGINE --laws-only --record alone.yaml"),
    (0, "check match.yaml match.pbn --checks fast --json check.json"),
    (1, "check saved --plant extra-deal"),
    (0, "check match.yaml --engine ENGINE --ignore chooser"),
    (0, "check alone.yaml --engine ENGINE --laws-only --checks fast"),
    (0, "list"),
    (0, "list euchre --json list.json"),
    (0, "find euchre march --seeds 0..500 --plain --rule target=5 --bots sound"),
    (0, "serve euchre --plant left-bower-suit"),
    (0, "new one"),
    (0, "new two --path CHECKOUT"),
    (0, "new three --git file:///misdeal"),
];

const WRITTEN: &str = "run.html merged.json merged.html match.html check.json list.json \
                       one/Cargo.toml two/Cargo.toml three/Cargo.toml";

#[test]
fn every_command_and_flag_is_still_accepted() {
    let (folder, engine) = (Folder::new(), serve("euchre"));
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_str().unwrap();
    for (code, call) in CALLS {
        let words = call.split(' ').map(|word| match word {
            "ENGINE" => &engine,
            "CHECKOUT" => checkout,
            word => word,
        });
        let ran = folder.run_with("", &Vec::from_iter(words));
        assert_eq!(ran.code, *code, "misdeal {call}\n{}{}", ran.out, ran.err);
    }
    for file in WRITTEN.split(' ') {
        assert!(folder.path(file).exists(), "{file}");
    }
}

#[test]
fn the_binarys_environment_variables_are_still_read() {
    let failing = "run oh_hell --matches 1 --plain --rule max_cards=1 --plant extra-deal";
    let panicking = "replay bridge 0 --plain --bots first --plant pass-out-panics";
    for (variable, value, args, effect) in [
        ("CI", "true", failing, "game: oh_hell"),
        ("GITHUB_ACTIONS", "true", failing, "::error"),
        ("MISDEAL_TIMEOUT", "soon", failing, "MISDEAL_TIMEOUT"),
        ("MISDEAL_BACKTRACE", "1", panicking, "panicked at"),
    ] {
        let folder = Folder::new();
        let has_effect = |command: &mut std::process::Command| {
            let ran = Ran::from(command.output().unwrap());
            (ran.out + &ran.err).contains(effect)
        };
        assert!(has_effect(folder.command(args).env(variable, value)), "{variable}");
        assert!(!has_effect(folder.command(args).env_remove(variable)), "{variable}");
    }
}
