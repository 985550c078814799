//! `replay`.

use crate::{Folder, GAMES};

fn deals(transcript: &str) -> &str {
    &transcript[transcript.find("\nDeal ").unwrap()..]
}

#[test]
fn any_match_that_is_recorded_reads_back_as_the_same_match() {
    let folder = Folder::new();
    for (game, seed) in GAMES.into_iter().flat_map(|game| [1, 14].map(|seed| (game, seed))) {
        let by_seed = folder.run(&format!("replay {game} {seed} --force --record match.yaml"));
        assert_eq!(
            deals(&folder.run("replay match.yaml").is(0, "phase over").out),
            deals(&by_seed.out),
            "{game} {seed}"
        );
    }
}

#[test]
fn a_scenario_of_game_seed_and_vary_is_that_seed() {
    let folder = Folder::new();
    let by_file = folder.write("a.yaml", "game: hearts\nseed: 14\nvary: true").run("replay a.yaml");
    assert_eq!(deals(&by_file.out), deals(&folder.run("replay hearts 14").out));
}

#[test]
fn a_seat_sees_only_its_own_cards() {
    let folder = Folder::new();
    folder.write("a.yaml", "game: euchre\nfinish: false\nsteps:\n  - deal: {N: 9C, E: AS, upcard: 9H}\n  - E order\n  - N discard 9C");
    let shows = |args: &str| {
        ["9C", "AS", "9H"].map(|card| {
            folder
                .run(&format!("replay a.yaml --step 3 {args}"))
                .is(0, "Table after step 3")
                .out
                .contains(card)
        })
    };
    assert_eq!(shows(""), [true, true, true]);
    assert_eq!(shows("--seat north"), [true, false, true]);
    assert_eq!(shows("--seat E"), [false, true, true]);
    folder.run("replay a.yaml --step 4").is(2, "steps 0 to 3");
    folder.run("replay a.yaml --index 2").is(2, "no case 2");
}

#[test]
fn the_digest_tells_when_a_seed_means_another_match() {
    let folder = Folder::new();
    let report = folder.run("run euchre --seeds 5 --plant left-bower-suit");
    let command = report.out.lines().last().unwrap().split_once(" replay ").unwrap().1;
    folder
        .run(&format!("replay {command}"))
        .is(1, "The digest matches")
        .is(1, "FAILED euchre: referee-legal");
    folder
        .run(&format!("replay {}", command.replace("euchre 5", "euchre 4")))
        .is(1, "no longer plays the same match");
}
