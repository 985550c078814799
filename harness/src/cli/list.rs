//! `misdeal list`.

use super::args::ListArgs;
use super::console::Console;
use super::exit::Exit;
use super::outputs::{self, Kind};
use crate::driver::AnyGame;
use crate::report::{lines, list_json, list_lines};
use crate::scenario::find_game;

pub(super) fn list(games: &[AnyGame], args: &ListArgs) -> Result<Exit, String> {
    let games = args
        .game
        .as_ref()
        .map_or(Ok(games), |name| find_game(games, name).map(std::slice::from_ref))?;
    let console = Console::beside(&[(Kind::Json, &args.json)], &[])?;
    let abouts = games.iter().map(|game| &*game.about);
    match &args.json {
        Some(path) => outputs::write_json(
            Some(path),
            &serde_json::json!({ "games": abouts.map(list_json).collect::<Vec<_>>() }),
        )?,
        None => {
            console.say(&lines(abouts.map(list_lines).collect::<Vec<_>>().join(&String::new())))?
        }
    }
    Ok(Exit::Held)
}
