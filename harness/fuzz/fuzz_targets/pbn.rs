#![no_main]

use misdeal::AnyGame;
use std::sync::LazyLock;

static GAMES: LazyLock<Vec<AnyGame>> = LazyLock::new(misdeal_games::all);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| misdeal::fuzzing::records(&GAMES, bytes));
