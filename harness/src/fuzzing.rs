//! What the targets in `fuzz/` call. Each panics if some input shows a fault in a parser.

use crate::contract::{Card, CardSet, Seat, Seating};
use crate::driver::AnyGame;
use crate::engine::{Checks, Conditions, Recording, guard};
use crate::scenario::{Scenario, decode, documents, read_seed, read_seeds};
use std::{fmt::Debug, fmt::Display, panic, str::FromStr, sync::Once};

const CONDITIONS: Conditions = Conditions::new(Checks::None, None, Recording::Steps);

/// Any text gets a verdict at one of its own lines, and a record that holds can be written back.
pub fn records(games: &[AnyGame], bytes: &[u8]) {
    let text = begin(bytes);
    let lines = 1..=text.lines().count();
    for game in games {
        for format in 0..game.about.extensions.len() {
            for judged in game.leader().judge_records(format, &text, 0, CONDITIONS) {
                if let Some(stop) = judged.stop {
                    assert!(lines.contains(&stop.line), "{stop:?}");
                    continue;
                }
                let export = judged.played.and_then(|played| played.export);
                let written = export.expect("it was played")(format).expect("it can be written");
                for again in game.leader().judge_records(format, &written, 0, CONDITIONS) {
                    assert_eq!(again.stop, None, "what was written holds");
                }
            }
        }
    }
}

/// Any text is a scenario whose steps can be tried, or has a mistake at one of its own lines.
pub fn scenarios(games: &[AnyGame], bytes: &[u8]) {
    let text = begin(bytes);
    let lines = 1..=text.lines().count();
    for document in documents(&text) {
        let stop = match Scenario::read(document, games) {
            Err(stop) => Some(stop),
            // A range of seeds may rightly take minutes.
            Ok(scenario) if scenario.has_several_seeds() => None,
            Ok(mut scenario) => {
                scenario.finish = false;
                scenario.judge(CONDITIONS).stop
            }
        };
        assert!(stop.as_ref().is_none_or(|stop| lines.contains(&stop.line)), "{stop:?}");
    }
}

/// Whatever is read as an action, a card, a hand or a seat prints as text that reads the same.
pub fn notation(games: &[AnyGame], bytes: &[u8]) {
    let text = begin(bytes);
    round_trip::<Card>(&text);
    round_trip::<CardSet>(&text);
    round_trip::<Seat>(&text);
    let _ = (read_seed(&text), read_seeds(&text));
    for seating in [Seating::PARTNERS, Seating::numbered(7)] {
        let _ = (seating.read_seat(&text), seating.read_side(&text));
    }
    // One game for each input, since finding the nearest spelling is slow.
    let game = &games[bytes.len() % games.len()];
    if let Ok(action) = game.leader().spell(&text) {
        assert_eq!(game.leader().spell(&action), Ok(action));
    }
    for key in &game.about.options {
        if let Ok(value) = key.read(&text, Seating::PARTNERS) {
            assert_eq!(key.read(&value.to_string(), Seating::PARTNERS), Ok(value));
        }
    }
}

fn round_trip<T: FromStr + Display + Debug + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

/// Decodes the input as a file's, and sees to it that the fuzzer hears of panics that are caught.
fn begin(bytes: &[u8]) -> String {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let fuzzers = panic::take_hook();
        let _installs_its_own_hook = guard::catch(|| ());
        panic::set_hook(fuzzers);
    });
    decode(bytes.to_vec())
}
