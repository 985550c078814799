//! What the harness finds in the games without the help of their own bots, starts or referees.

use misdeal::{Checks, Simulation};

#[test]
fn generic_play_reaches_all_but_one_situation() {
    let unreached = misdeal_games::untuned().into_iter().flat_map(|game| {
        let outcome = Simulation::new(game).checks(Checks::Fast).run().unwrap();
        assert!(outcome.passed(), "{outcome}");
        outcome.unreached()
    });
    let unreached: Vec<String> = unreached.collect();
    assert!(unreached.len() <= 1, "{unreached:?}");
}

#[test]
fn a_game_that_opts_into_nothing_shows_its_leaks_and_its_long_auctions() {
    for (name, bug, law) in [
        ("hearts", "pass-suit-told", "secrets"),
        ("hearts", "refusal-names-holder", "secrets"),
        ("bridge", "long-auction-panics", "panic"),
    ] {
        let game = misdeal_games::bare().into_iter().find(|game| game.name() == name).unwrap();
        let run = Simulation::new(game).seeds(0..100);
        assert!(run.run().unwrap().passed());
        assert_eq!(run.plant(bug).run().unwrap().failures()[0].law, law);
    }
}
