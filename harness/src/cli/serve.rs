//! `misdeal serve`.

use super::Exit;
use super::args::ServeArgs;
use crate::driver::{AnyGame, Checks, Recording};
use crate::scenario::find_game;
use crate::search::Request;
use std::io;

pub(super) fn serve(games: &[AnyGame], args: &ServeArgs) -> Result<Exit, String> {
    let subject = Request { plant: args.plant.clone(), ..Request::default() }
        .apply_to(find_game(games, &args.game)?)?;
    let bug = subject.conditions(Checks::None, Recording::Off).bug;
    crate::outside::serve(&subject.game, bug, &mut io::stdin().lock(), &mut io::stdout().lock())
        .map(|()| Exit::Held)
}
