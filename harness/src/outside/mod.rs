//! Engines in other processes: stepped beside ours, or alone under the generic laws.
//!
//! Either way the result is an ordinary [`AnyGame`], so the floors above treat it as any other.

mod examine;
mod link;
mod protocol;
mod remote;
mod serve;
mod support;
mod watched;

pub(crate) use link::{HANG, stop_engines};
pub(crate) use serve::serve;

use crate::contract::spelling;
use crate::driver::AnyGame;
use protocol::Greeting;
use serde::{Deserialize, Serialize};
use std::{sync::Arc, time::Duration};

/// The fault that says a case can't be put to this engine. It is skipped, not failed.
pub(crate) const UNSUPPORTED: &str = "unsupported";

/// A comparison that can be waived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Field {
    Turn,
    Chooser,
    Legal,
    Scores,
    Ending,
}

impl Field {
    pub fn name(self) -> &'static str {
        ["turn", "chooser", "legal", "scores", "ending"][self as usize]
    }
}

/// What `--engine` and its companions ask for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outside {
    pub command: String,
    pub ignore: Vec<Field>,
    pub laws_only: bool,
}

impl Outside {
    /// Starts the engine, and gives `games` with the engine's game first, standing for it.
    pub fn join(&self, games: &[AnyGame], patience: Duration) -> Result<Vec<AnyGame>, String> {
        let cause =
            |cause: String| format!("the engine {}: {cause}", spelling::quoted(&self.command));
        let greeting: &'static Greeting =
            link::configure(&self.command, patience).map_err(cause)?;
        let same_name =
            |game: &&AnyGame| spelling::key(game.name()) == spelling::key(&greeting.game);
        let inner = match games.iter().find(same_name) {
            _ if self.laws_only => remote::game(greeting).map_err(cause)?,
            Some(game) => game.clone(),
            None => {
                let unknown =
                    spelling::unknown("game", &greeting.game, games.iter().map(AnyGame::name));
                return Err(cause(format!(
                    "it plays an {unknown} (with --laws-only it may play any game)"
                )));
            }
        };
        let joined = AnyGame(Arc::new(support::Joined::new(inner, greeting, self).map_err(cause)?));
        Ok([joined]
            .into_iter()
            .chain(games.iter().filter(|game| !same_name(game)).cloned())
            .collect())
    }
}
