//! What somebody who brings a game meets: `misdeal new`, the guides, the examples and `against`.
//!
//! One binary holds them all, since each costs build time. It also serves as `misdeal`, and as
//! the examples' command line and suite, so that no test depends on another target having been built.

#[path = "../../../harness/src/suite/arguments.rs"]
mod arguments;
mod building;
mod comparing;
mod drawing;
mod duelling;
mod guides;
#[cfg(unix)]
mod pasting;
mod programs;
mod ready_made;
mod recipes;
mod refereeing;
mod verdicts;
mod writing;

#[path = "../../../harness/src/cli/new/templates/game.rs"]
mod starter;

#[path = "../../../harness/src/cli/new/templates/draw/game.rs"]
mod draw_starter;

#[path = "../../../harness/src/cli/new/templates/plain/game.rs"]
mod plain_starter;

#[path = "../../examples/crazy_eights"]
mod crazy_eights {
    mod engine;
    mod referee;
    mod spec;
    pub use self::{engine::*, spec::*};
}

#[path = "../../examples/rummy.rs"]
#[allow(dead_code, reason = "its `main` is the example's")]
mod rummy;

#[path = "../../examples/whist.rs"]
#[allow(dead_code, reason = "its `main` is the example's")]
mod whist;

#[path = "../../examples/duel"]
mod duel {
    pub mod cards;
    pub mod engine;
    pub mod moves;
    pub mod spec;
}

#[path = "../../examples/wrapped"]
mod wrapped {
    pub mod hearts_wrapper;
    pub mod high_card;
    pub mod high_card_wrapper;
}

use libtest_mimic::Trial;
use std::process::ExitCode;

/// Names the front end that this program is to be, instead of running the tests.
const FRONT_END: &str = "NEWCOMER_FRONT_END";

/// Every template calls its game `starter`. This says which shape that is.
const SHAPE: &str = "NEWCOMER_SHAPE";

/// A trial for each of a module's functions, under its own name.
macro_rules! trials {
    ($($test:ident),* $(,)?) => {
        pub fn trials() -> Vec<libtest_mimic::Trial> {
            let module = module_path!().trim_start_matches("newcomer::");
            vec![$(libtest_mimic::Trial::test(format!("{module}::{}", stringify!($test)), || {
                $test();
                Ok(())
            })),*]
        }
    };
}
use trials;

fn games() -> Vec<misdeal::AnyGame> {
    vec![
        match std::env::var(SHAPE).as_deref() {
            Ok("draw") => draw_starter::spec().into(),
            Ok("plain") => plain_starter::spec().into(),
            _ => starter::spec().into(),
        },
        crazy_eights::spec().into(),
        rummy::spec().into(),
        whist::spec().into(),
        duel::spec::spec::<duel::cards::Basic>("duel").into(),
        duel::spec::spec::<duelling::WithCleave>("cleave_duel").into(),
        wrapped::hearts_wrapper::spec().into(),
        wrapped::high_card_wrapper::spec().into(),
    ]
}

fn main() -> ExitCode {
    match std::env::var(FRONT_END).as_deref() {
        Ok("misdeal") => return misdeal::cli::main(misdeal_games::all()),
        Ok("cli") => return misdeal::cli::main(games()),
        Ok("suite") => return misdeal::Suite::new(games()).root(".").seeds(0..60).run(),
        Ok("ready-made") => return misdeal::cli::main(ready_made::games()),
        Ok("refereed") => return refereeing::suite().run(),
        _ => {}
    }
    // These build whole crates, which takes minutes and needs the crate registry.
    let slow = building::trials().into_iter();
    #[cfg(unix)]
    let slow = slow.chain(pasting::trials());
    let slow = slow.map(|trial| trial.with_ignored_flag(true));
    let quick = [
        writing::trials(),
        guides::trials(),
        drawing::trials(),
        refereeing::trials(),
        duelling::trials(),
        ready_made::trials(),
        recipes::trials(),
        comparing::trials(),
        verdicts::trials(),
    ];
    let trials: Vec<Trial> = quick.into_iter().flatten().chain(slow).collect();
    arguments::run(trials)
}
