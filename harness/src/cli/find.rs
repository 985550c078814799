//! `misdeal find`.

use super::args::FindArgs;
use super::console::{self, Console};
use super::exit::Exit;
use crate::driver::AnyGame;
use crate::engine::Checks;
use crate::report::lines;
use crate::scenario::find_game;

pub(super) fn find(games: &[AnyGame], args: &FindArgs) -> Result<Exit, String> {
    let subject = args
        .pins
        .flags(Default::default(), Checks::Deep)
        .apply_to(find_game(games, &args.game)?)?;
    console::exit_on_hang(format!("{} (`run` names the seed)", subject.game.name()), false)?;
    let Some(scenario) = crate::failure::find(&subject, &args.situation, args.seeds.clone())?
    else {
        let (first, end) = (args.seeds.start, args.seeds.end);
        console::to_stderr(&lines([format!(
            "No seed in {first}..{end} reaches that situation. Try more --seeds, or other --rule or --bots."
        )]));
        return Ok(Exit::Failed);
    };
    Console::default().say(&lines(scenario.lines())).map(|()| Exit::Held)
}
