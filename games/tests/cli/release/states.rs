//! Engine states that a release wrote with serde.

use super::{json, play_on, releases};
use misdeal_games::{
    bridge::Bridge, euchre::Euchre, hearts::Hearts, oh_hell::OhHell, spades::Spades,
};

fn each_state_opens<G: misdeal::Game + serde::de::DeserializeOwned>(game: &str) {
    for release in releases() {
        let file = release.join(format!("states/{game}.jsonl"));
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
