//! Writes `GAME.jsonl` into a folder, for `record.sh`: on each line a state, its position and its
//! ending.

#[path = "../../play_on.rs"]
mod play_on;

use misdeal::{Game, Seats, Settings, Setup, Value};
use misdeal_games::{
    bridge::Bridge, euchre::Euchre, hearts::Hearts, oh_hell::OhHell, spades::Spades,
};
use std::{collections::BTreeSet, fs, path::Path};

/// Reads `key=value key=value`, where `3/4` is a number for each partnership.
fn settings(text: &'static str) -> Settings {
    text.split_whitespace().fold(Settings::new(), |settings, pair| {
        let (key, text) = pair.split_once('=').unwrap();
        let numbers: Vec<i32> = text.split('/').flat_map(str::parse).collect();
        let value = match numbers[..] {
            [number] => number.into(),
            [ns, ew] => Value::by_side([(Seats::NS, ns), (Seats::EW, ew)]),
            _ => text.parse::<bool>().map_or(text.into(), Value::from),
        };
        settings.with(key, value)
    })
}

/// Keeps each match's ninth step and its sixtieth, and the first state of each kind in the game.
fn record<G: Game + serde::Serialize>(name: &str, setups: &[(&'static str, &'static str)]) {
    let (mut lines, mut kinds) = (String::new(), BTreeSet::new());
    for (seed, (rules, start)) in (0..).zip(setups) {
        let mut game = G::new(&Setup::new(settings(rules), settings(start))).unwrap();
        let mut player = play_on::Player(seed);
        for count in 1..1000 {
            let Some(step) = player.step(&mut game) else { break };
            let is_verb = |word: &&str| word.chars().all(|c| c.is_ascii_lowercase());
            let verb: String = step.split(' ').filter(is_verb).collect();
            if kinds.insert((verb, game.status().phase)) || [9, 60].contains(&count) {
                lines += &format!(
                    "{{\"state\":{},\"position\":{},\"ending\":{}}}\n",
                    serde_json::to_string(&game).unwrap(),
                    play_on::position(&game),
                    play_on::ending(game.clone())
                );
            }
        }
    }
    let folder = std::env::args().nth(1).expect("a folder to write to");
    fs::write(Path::new(&folder).join(format!("{name}.jsonl")), lines).unwrap();
}

fn main() {
    record::<Spades>(
        "spades",
        &[
            (
                "target=500 floor=-200 bag_penalty=100 cap_bids=false break_spades=true \
          nil_tricks_count=false blind_nil=false",
                "",
            ),
            (
                "target=250 floor=none bag_penalty=55 cap_bids=true break_spades=false \
          nil_tricks_count=true blind_nil=true",
                "deal=3 scores=-50/120 bags=9/4",
            ),
        ],
    );
    record::<Hearts>(
        "hearts",
        &[
            (
                "target=100 passing=true break_hearts=true queen_breaks_hearts=false \
          points_on_first_trick=false jack_of_diamonds=false moon=add ties=play_on",
                "",
            ),
            (
                "target=50 passing=false break_hearts=false queen_breaks_hearts=false \
          points_on_first_trick=true jack_of_diamonds=true moon=subtract ties=play_on",
                "",
            ),
            (
                "target=26 passing=true break_hearts=true queen_breaks_hearts=true \
          points_on_first_trick=false jack_of_diamonds=true moon=add ties=share",
                "deal=3",
            ),
        ],
    );
    record::<Euchre>(
        "euchre",
        &[
            ("target=10 stick_the_dealer=true lone_lead=dealer_left defend_alone=false", ""),
            (
                "target=25 stick_the_dealer=false lone_lead=maker_left defend_alone=true",
                "scores=3/1",
            ),
        ],
    );
    record::<Bridge>(
        "bridge",
        &[
            ("scoring=rubber boards=16 honours=true", "games=1/0 part_scores=0/60"),
            ("scoring=chicago boards=16 honours=false", "part_scores=40/0"),
            ("scoring=duplicate boards=20 honours=true", "vulnerable=both"),
            ("scoring=duplicate boards=4 honours=true", "deal=2 vulnerable=none"),
            ("scoring=duplicate boards=1 honours=true", "vulnerable=NS"),
            ("scoring=duplicate boards=1 honours=false", "vulnerable=EW"),
        ],
    );
    record::<OhHell>(
        "oh_hell",
        &[
            ("players=4 schedule=down_up hook=true scoring=tricks_plus_ten", ""),
            ("players=3 max_cards=4 schedule=up_down hook=false scoring=exact_only", ""),
            ("players=7 max_cards=3 schedule=up hook=true scoring=penalty", ""),
            ("players=4 max_cards=13 schedule=down hook=false scoring=penalty", ""),
        ],
    );
}
