//! `misdeal list`.

use super::Exit;
use super::args::ListArgs;
use super::console::Console;
use crate::driver::AnyGame;
use crate::report::{list_json, list_text};
use crate::scenario::find_game;

pub(super) fn list(games: &[AnyGame], args: &ListArgs) -> Result<Exit, String> {
    let games = args
        .game
        .as_ref()
        .map_or(Ok(games), |name| find_game(games, name).map(std::slice::from_ref))?;
    let console = Console::new(&[&args.json], &[])?;
    let abouts = games.iter().map(|game| &*game.about);
    match &args.json {
        Some(path) => console.write_json(
            Some(path),
            &serde_json::json!({ "games": abouts.map(list_json).collect::<Vec<_>>() }),
        )?,
        None => console.say(&abouts.map(list_text).collect::<Vec<_>>().join("\n"))?,
    }
    Ok(Exit::Held)
}
