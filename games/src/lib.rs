//! Spades, Hearts, Euchre, Bridge, Oh Hell, Cribbage and Gin Rummy for the [`misdeal`] harness.
//!
//! Each game's module has its engine, actions, events and view, and a `spec()` with its options,
//! laws, bots, referee and planted bugs. [`table`] has the parts that they share, for building
//! another trick-taking game, and [`draw`] has a table for games with a draw pile.
//!
//! Each game has a feature of its own name, and the default feature, `all`, has them all. The
//! feature `table` has only the two tables.

// What the games share goes partly unused with only some of them.
#![cfg_attr(not(feature = "all"), allow(dead_code, unused_imports, unused_macros))]

#[cfg(any(feature = "cribbage", feature = "gin_rummy"))]
mod ace_low;
#[cfg(feature = "bridge")]
pub mod bridge;
#[cfg(feature = "cribbage")]
pub mod cribbage;
pub mod draw;
#[cfg(feature = "euchre")]
pub mod euchre;
#[cfg(feature = "gin_rummy")]
pub mod gin_rummy;
#[cfg(feature = "hearts")]
pub mod hearts;
#[cfg(feature = "oh_hell")]
pub mod oh_hell;
mod options;
mod refereeing;
mod saving;
#[cfg(feature = "spades")]
pub mod spades;
pub mod table;

/// Every game of this crate, for the command line and the test suite.
#[cfg(feature = "all")]
pub fn all() -> Vec<misdeal::AnyGame> {
    vec![
        // One line for each game.
        spades::spec().into(),
        hearts::spec().into(),
        euchre::spec().into(),
        bridge::spec().into(),
        oh_hell::spec().into(),
        cribbage::spec().into(),
        gin_rummy::spec().into(),
    ]
}

/// The games with no laws, referee, probes or bots of their own, for the `detection` benchmark.
#[doc(hidden)]
#[cfg(feature = "all")]
pub fn bare() -> Vec<misdeal::AnyGame> {
    fn any_phase<G: misdeal::Game>(name: &'static str) -> misdeal::Spec<G> {
        let names = "dealing bidding passing opening drawing choosing discarding cutting playing \
                     collecting showing clearing scoring over";
        let names = Vec::from_iter(names.split(' '));
        // A spec must have the laws that its bugs name, so these stand in and judge nothing.
        let stand_ins = [
            "ends-by-the-rules",
            "bags-match-points",
            "twenty-six-points",
            "idle-seat-has-no-turn",
            "hundred-makes-game",
            "vulnerability-moves-on",
            "first-to-target-wins",
            "knock-is-sound",
        ];
        let spec = misdeal::Spec::new(name)
            .laws(stand_ins.map(|law| misdeal::Law::leaving("over", law, |_, _| Ok(()))));
        names.iter().fold(spec, |spec, phase| spec.phase(phase, &names))
    }
    vec![
        spades::playable(any_phase("spades")).into(),
        hearts::playable(any_phase("hearts")).into(),
        euchre::playable(any_phase("euchre")).into(),
        // Random bidders almost never make a contract, so even a sound rubber outlasts its budget.
        bridge::playable(any_phase("bridge")).cut_off_long_matches(0).into(),
        oh_hell::playable(any_phase("oh_hell")).into(),
        cribbage::playable(any_phase("cribbage")).into(),
        // Random players seldom get to knock, so their matches take hundreds of deals.
        gin_rummy::playable(any_phase("gin_rummy"))
            .match_budget(|_| 20)
            .cut_off_long_matches(0)
            .into(),
    ]
}

/// The trick-taking games with no bots, skews or starts of their own, to measure what generic play reaches.
#[doc(hidden)]
#[cfg(feature = "all")]
pub fn untuned() -> Vec<misdeal::AnyGame> {
    fn generic<G: misdeal::Game>(spec: misdeal::Spec<G>) -> misdeal::AnyGame {
        // With no style that is sure to finish, a long match is cut off.
        spec.near_end(|_, _| misdeal::Settings::new())
            .match_budget(|_| 40)
            .cut_off_long_matches(0)
            .into()
    }
    vec![
        generic(spades::without_bots()),
        generic(hearts::without_bots()),
        generic(euchre::without_bots()),
        generic(bridge::without_bots()),
        generic(oh_hell::without_bots()),
    ]
}

/// The trick-taking games with a call to `meter` whenever a deal is scored, for the test of allocations. Made
/// there, they would have the driver compiled again for each game.
#[doc(hidden)]
#[cfg(feature = "all")]
pub fn metered(meter: fn()) -> Vec<misdeal::AnyGame> {
    fn with<G: misdeal::Game>(spec: misdeal::Spec<G>, meter: fn()) -> misdeal::AnyGame {
        let law = misdeal::Law::leaving("scoring", "meter", move |_, _| {
            meter();
            Ok(())
        });
        spec.law(law).into()
    }
    vec![
        with(spades::spec(), meter),
        with(hearts::spec(), meter),
        with(euchre::spec(), meter),
        with(bridge::spec(), meter),
        with(oh_hell::spec(), meter),
    ]
}
