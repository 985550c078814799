//! What `--engine` and `--reference` make of the list of games.

use super::greeted::game_of;
use super::program::Program;
use super::reference::{for_process, of_reference, rust_beside};
use crate::checks::agreement::Field;
use crate::contract::spelling;
use crate::driver::AnyGame;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// What those flags and their companions ask for. It has at least one of the two commands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outside {
    pub command: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    pub ignore: Vec<Field>,
    pub laws_only: bool,
}

fn find<'g>(name: &str, games: &'g [AnyGame]) -> Result<&'g AnyGame, String> {
    let found = spelling::find("game", name, games, AnyGame::name);
    found.map(|(_, game)| game).map_err(|cause| format!("it plays an {cause}"))
}

impl Outside {
    /// Starts the processes, and gives `games` with their game first, standing for them.
    ///
    /// Where the matches are played elsewhere, the processes that greeted don't stay beside those.
    pub fn join(
        &self,
        games: &[AnyGame],
        patience: Duration,
        plays_here: bool,
    ) -> Result<Vec<AnyGame>, String> {
        let greet = |command: &str| {
            let program = Program::greet(command, patience)?;
            if !plays_here {
                program.end_idle();
            }
            Ok(program)
        };
        let reference = self.reference.as_deref().unwrap_or_default();
        let of_reference = |cause: String| of_reference(reference, &cause);
        let greet_reference = || greet(reference);
        let mut joined = match &self.command {
            Some(command) => {
                let of_engine =
                    |cause| format!("the engine {}: {cause}", spelling::quoted(command));
                let mut program = greet(command).map_err(of_engine)?;
                let known = find(&program.greeting.game, games).ok();
                let leader = match self.reference {
                    Some(_) => Some(
                        greet_reference()
                            .and_then(|it| for_process(it, &mut program, known))
                            .map_err(of_reference)?,
                    ),
                    None => self.own_game(&program, games).map_err(of_engine)?,
                };
                game_of(program, leader, &self.ignore).map_err(of_engine)?
            }
            None => greet_reference()
                .and_then(|it| rust_beside(find(&it.greeting.game, games)?, it, &self.ignore))
                .map_err(of_reference)?,
        };
        joined.is_joined = true;
        let name = spelling::key(joined.name());
        let others = games.iter().filter(|game| spelling::key(game.name()) != name).cloned();
        Ok([joined].into_iter().chain(others).collect())
    }

    /// The game of ours that an engine is compared with. One that plays another game plays alone.
    fn own_game(&self, program: &Program, games: &[AnyGame]) -> Result<Option<AnyGame>, String> {
        match find(&program.greeting.game, games) {
            _ if self.laws_only => Ok(None),
            Ok(game) => Ok(Some(game.clone())),
            Err(cause) if program.greeting.phases.is_empty() => {
                Err(format!("{cause} (for any other game, its greeting needs `phases`)"))
            }
            Err(cause) if !self.ignore.is_empty() => Err(format!(
                "{cause} (so --ignore has no comparison to waive, without --reference)"
            )),
            Err(_) => Ok(None),
        }
    }
}
