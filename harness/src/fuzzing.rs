//! What the targets in `fuzz/` call. Each panics if some input shows a fault in a parser.

use crate::contract::{Card, CardSet, Seat, Seating};
use crate::driver::{AnyGame, Checks, Conditions, Recording, guard};
use crate::scenario::{Scenario, Unread, decode, documents, read_seed, read_seeds};
use std::{fmt::Debug, fmt::Display, panic, str::FromStr, sync::Once};

const CONDITIONS: Conditions =
    Conditions { checks: Checks::None, bug: None, recording: Recording::Moves };

/// Any text gets a verdict at one of its own lines, and a record that holds can be written back.
pub fn records(games: &[AnyGame], bytes: &[u8]) {
    let text = begin(bytes);
    let lines = 1..=text.lines().count();
    for game in games {
        for format in 0..game.0.about().extensions.len() {
            game.0.judge_records(format, &text, 0, CONDITIONS, &mut |judged| {
                match (judged.outcome, judged.played) {
                    (Err(stop), _) => assert!(lines.contains(&stop.line), "{stop:?}"),
                    (Ok(_), played) => {
                        let (_, live) = played.expect("a record that holds was played");
                        let written = live.export(format).expect("it can be written");
                        game.0.judge_records(format, &written, 0, CONDITIONS, &mut |again| {
                            again.outcome.expect("what was written holds");
                            true
                        });
                    }
                }
                true
            });
        }
    }
}

/// Any text is a scenario whose steps can be tried, or has a mistake at one of its own lines.
pub fn scenarios(games: &[AnyGame], bytes: &[u8]) {
    let text = begin(bytes);
    let lines = 1..=text.lines().count();
    for document in documents(&text) {
        match Scenario::read(&document, games) {
            Err(Unread::Wrong(mistake)) => assert!(lines.contains(&mistake.line), "{mistake:?}"),
            Err(Unread::Skipped(_)) => {}
            // A range of seeds may rightly take minutes.
            Ok(scenario) if scenario.has_several_seeds() => {}
            Ok(mut scenario) => {
                scenario.finish = false;
                if let Some((spot, _)) = scenario.play(CONDITIONS).halted {
                    assert!(lines.contains(&document.line_of(spot)));
                }
            }
        }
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
    let game = &games[bytes.len() % games.len()].0;
    if let Ok(action) = game.spell(&text) {
        assert_eq!(game.spell(&action), Ok(action));
    }
    for key in &game.about().options {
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
