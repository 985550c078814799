//! Engine states that a release wrote: with serde, and in answer to `save`.

use super::json::{self, Lists};
use super::{ask, each, name, play_on, recorded};
use misdeal_games::{
    bridge::Bridge, euchre::Euchre, hearts::Hearts, oh_hell::OhHell, spades::Spades,
};

fn each_state_opens<G: misdeal::Game + serde::de::DeserializeOwned>(game: &str) {
    for file in each(&format!("states/{game}.jsonl")) {
        for (line, saved) in (1..).zip(json::read_lines(&file)) {
            let place = format!("{}:{line}", file.display());
            let state: G = serde_json::from_str(&saved["state"].to_string()).expect(&place);
            assert_eq!(play_on::position(&state), saved["position"], "{place}");
            assert_eq!(play_on::ending(state), saved["ending"], "{place}");
        }
    }
}

#[test]
fn a_state_shows_the_same_position_and_plays_on_to_the_same_end() {
    each_state_opens::<Spades>("spades");
    each_state_opens::<Hearts>("hearts");
    each_state_opens::<Euchre>("euchre");
    each_state_opens::<Bridge>("bridge");
    each_state_opens::<OhHell>("oh_hell");
}

#[test]
fn serve_restores_the_same_position_and_plays_on_to_the_same_end() {
    for file in recorded("saves") {
        for (line, saved) in (1..).zip(json::read_lines(&file)) {
            let requests = [&saved["new"], &saved["restore"]].into_iter();
            let said = ask(name(&file), requests.chain(saved["then"].as_array().unwrap()));
            for (key, new) in [("position", &said[2]), ("ending", said.last().unwrap())] {
                let mut old = saved[key].clone();
                // Situations are news of a step, and no part of a state.
                old.as_object_mut().unwrap().remove("reached");
                json::assert_values_kept(&old, new, Lists::InAnyOrder, (&file, line, key));
            }
        }
    }
}
