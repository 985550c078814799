//! `misdeal serve`.

use super::args::ServeArgs;
use super::exit::Exit;
use crate::driver::AnyGame;
use crate::results::Flags;
use crate::scenario::find_game;
use std::io;

pub(super) fn serve(games: &[AnyGame], args: &ServeArgs) -> Result<Exit, String> {
    let subject = Flags { plant: args.plant.clone(), ..Flags::default() }
        .apply_to(find_game(games, &args.game)?)?;
    subject.game.tested.about().lists_all_for("`serve`")?;
    crate::process::serve(
        &subject.game,
        subject.bug,
        &mut io::stdin().lock(),
        &mut io::stdout().lock(),
    )
    .map(|()| Exit::Held)
}
