//! Bad input exits 2 with the file, the line and the cause.

use crate::Folder;

#[test]
fn a_wrong_file_names_its_line_and_cause() {
    let steps = |steps: &str| format!("game: euchre\nsteps:\n  - {steps}");
    let folder = Folder::new();
    for (text, cause) in [
        ("".into(), "1: the file is empty"),
        ("# only a comment\n---\n".into(), "1: the file is empty"),
        ("just words".into(), "1: a scenario must be a map"),
        ("about: nothing".into(), "1: a scenario needs a `game`"),
        ("game: harts".into(), "1: unknown game `harts`; did you mean `hearts`?"),
        ("```yaml\ngame: ｈｅａｒｔｓ\n```".into(), "2: unknown game `ｈｅａｒｔｓ`; choose from"),
        ("game: hearts\nrule: {}".into(), "2: unknown key `rule`; did you mean `rules`?"),
        ("game: hearts\nseed: 1\nSeed: 2".into(), "3: the key `Seed` is repeated"),
        ("game: hearts\nsteps:\n\t- N pass AS".into(), "3: a tab is used for indentation"),
        ("game: hearts\nnew_key: 1\nformat: 2".into(), "3: this is format 2"),
        ("game: hearts\nrules: {target: 0}".into(), "2: `target` can't be `0`"),
        (
            "game: hearts\nrules:\n  moon: substract".into(),
            "3: unknown value for `moon`: `substract`; did you mean `subtract`?",
        ),
        (
            "game: hearts\nrules: {pasing: no}".into(),
            "2: unknown option `pasing`; did you mean `passing`?",
        ),
        ("game: hearts\nrules: {passing: no".into(), "2: this is not valid YAML"),
        ("game: hearts\nseeds: 9..3".into(), "2: the seed range 9..3 is reversed"),
        ("game: hearts\nseed: 9007199254740992".into(), "2: `9007199254740992` is not a seed"),
        ("game: oh_hell\nrules:\n  players: 5\n  max_cards: 13".into(), "`max_cards`"),
        ("game: euchre\nstart:\n  dealer: E\n  scores: {NS: 10}".into(), "a.yaml:4:"),
        ("game: euchre\nstart: {scores: {N: 1}}".into(), "2: unknown side `N`"),
        ("game: spades\nstart: {bags: {NS: 10}}".into(), "2: `bags` can't be `10`"),
        ("game: bridge\nstart: {vulnerable: NS}".into(), "`vulnerable`"),
        (steps("deal:\n      N: AS\n      E: AS"), "5: AS is dealt twice"),
        (steps("deal: {N: 2C}"), "3: 2C is not in this pack"),
        (steps("deal: {N: 9C TC JC QC KC AC}"), "3: too many cards for N"),
        (steps("deal: {N: 1C}"), "3: `1C` is not a card"),
        (steps("deal: {N: 9C, north: TC}"), "3: the key `north` is repeated"),
        (steps("deal: {upcrad: 9C}"), "3: unknown destination `upcrad`; did you mean `upcard`?"),
        (steps("E pass\n  - deal: {}"), "4: no deal is due"),
        (steps("E odrer"), "3: unknown action `odrer`; did you mean `order`?"),
        (steps("refuse: E play 1C"), "3: unknown action `play 1C`"),
        (steps("pass"), "3: `pass` needs its seat first"),
        (steps("P1 pass"), "3: unknown seat `P1`"),
        (steps("expect: {}"), "3: this `expect` is empty"),
        (steps("expect: {phase: biding}"), "3: unknown phase `biding`; did you mean `bidding`?"),
        (steps("expect:\n    turn: E"), "4: unknown step `turn`"),
    ]
    .map(|(text, cause): (String, &str)| {
        (
            text,
            if cause.starts_with(char::is_numeric) {
                format!("a.yaml:{cause}")
            } else {
                cause.into()
            },
        )
    }) {
        folder.write("a.yaml", text).run("check a.yaml").is(2, &cause);
    }
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let aliases = (1..12)
        .map(|level| format!("k{level}: &a{level} [{}]\n", format!("*a{},", level - 1).repeat(9)))
        .collect::<String>();
    let folder = Folder::new();
    for (text, cause) in [
        (
            format!("game: hearts\nsteps: {}", "[".repeat(100_000)),
            "nested deeper than the limit of 32",
        ),
        (
            format!("game: hearts\nsteps: {}", "[\"]\",".repeat(100_000)),
            "nested deeper than the limit of 32",
        ),
        (
            format!("game: hearts\nsteps:\n{}x", "- ".repeat(10_000)),
            "nested deeper than the limit of 32",
        ),
        (format!("k0: &a0 x\n{aliases}"), "aliases expand past the limit"),
        (
            format!("game: hearts\nabout: {}", "x".repeat(16 << 20)),
            "larger than the limit of 16 MiB",
        ),
        (
            format!("game: hearts\nsteps: [{}]", "a,".repeat(500_000)),
            "limit of 500000 lines and items",
        ),
        (format!("game: hearts\nsteps:\n{}", "- - - - - a\n".repeat(100_000)), "lines and items"),
        ("game: hearts\nseeds: 0..1000001".into(), "more than the limit of 1000000"),
        ("game: hearts\nrules: {target: 2000000000}".into(), "`target` can't be"),
        ("game: hearts\0".into(), "control character U+0000"),
    ] {
        folder.write("a.yaml", text).run("check a.yaml").is(2, cause);
    }
    std::fs::File::create(folder.path("huge.yaml")).unwrap().set_len(257 << 20).unwrap();
    folder.run("check huge.yaml").is(2, "larger than the limit of 256 MiB");
}

#[test]
fn a_bad_case_stops_no_other_and_its_status_wins() {
    let folder = Folder::new();
    folder
        .write("a.yaml", "game: [\n---\ngame: euchre\n---\ngame: euchre\nsteps: [N pass]")
        .write("b.yaml", "game: euchre");
    folder
        .run("check missing.yaml a.yaml b.yaml")
        .is(2, "2 passed, 3 failed")
        .is(2, "missing.yaml: can't be read");
}

#[test]
fn a_wrong_call_says_why_and_destroys_nothing() {
    let folder = Folder::new();
    folder.write("a.yaml", "game: euchre");
    std::fs::create_dir(folder.path("empty")).unwrap();
    for (args, cause) in [
        ("run harts", "did you mean `hearts`?"),
        ("run --matches 0", "--matches"),
        ("run --seeds 5..5", "is empty"),
        ("run --seeds -1", "names no seeds"),
        ("run --jobs 0", "--jobs"),
        ("run --time 0s", "a time above 0"),
        ("run --time 1m --shard 1/2", "cannot be used with"),
        ("run --shard 3/2", "I from 1 to N"),
        ("run --matches 1 --shard 1/2", "this shard has no seeds"),
        ("run --rule target", "write KEY=VALUE"),
        ("run --rule targit=5", "did you mean `target`?"),
        ("run hearts --rule target=5 --rule target=6", "repeated"),
        ("run oh_hell --rule players=5 --rule max_cards=13", "`max_cards`"),
        ("run --bots randum", "did you mean `random`?"),
        ("run hearts --plant extra-deal", "unknown bug"),
        ("run --json missing/out.json", "can't write missing/out.json"),
        ("run --html empty", "it is a folder"),
        ("check empty", "this folder holds no cases"),
        ("check a.yaml --plant nonsense", "unknown bug"),
        ("check a.yaml --json a.yaml", "it is also an input"),
        ("replay a.yaml --record a.yaml", "it is also an input"),
        ("replay a.yaml --plain", "a file brings its own set-up"),
        ("replay hearts", "needs a seed"),
        ("replay hearts x", "is not a seed"),
        ("replay hearts 1 --seat P1", "unknown seat"),
        ("find hearts mon", "did you mean `moon`?"),
    ] {
        folder.run(args).is(2, cause);
    }
    assert_eq!(folder.read("a.yaml"), "game: euchre");
}
