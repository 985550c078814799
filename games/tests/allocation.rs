//! A passing action allocates nothing at `fast`.

use misdeal::{Checks, Game, Law, Simulation, Spec};
use misdeal_games::{bridge, euchre, hearts, oh_hell, spades};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use std::alloc::System;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// The allocator's count when the first deal was scored, and when the last was.
static FIRST: AtomicUsize = AtomicUsize::new(0);
static LAST: AtomicUsize = AtomicUsize::new(0);
static DEALS: AtomicUsize = AtomicUsize::new(0);

/// Allocations in a match after its first deal, by which time the driver's buffers have their size.
fn allocations<G: Game>(spec: Spec<G>, style: &str) -> usize {
    let meter = Law::leaving("scoring", "meter", |_: &G, _: &G| {
        let stats = ALLOCATOR.stats();
        LAST.store(stats.allocations + stats.reallocations, Relaxed);
        if DEALS.fetch_add(1, Relaxed) == 0 {
            FIRST.store(LAST.load(Relaxed), Relaxed);
        }
        Ok(())
    });
    let simulation =
        Simulation::new(spec.law(meter)).plain().bots(style).checks(Checks::Fast).jobs(1);
    let measure = |seed: u64| {
        DEALS.store(0, Relaxed);
        assert!(simulation.clone().seeds(seed..seed + 1).run().unwrap().passed());
        (DEALS.load(Relaxed) > 1).then(|| LAST.load(Relaxed) - FIRST.load(Relaxed))
    };
    // The allocator also counts the thread that waits for the result, which can only add.
    (0..20).filter_map(measure).min().unwrap()
}

#[test]
fn a_passing_action_allocates_nothing_at_fast() {
    for style in ["sound", "random"] {
        let counts = [
            allocations(spades::spec(), style),
            allocations(hearts::spec(), style),
            allocations(euchre::spec(), style),
            allocations(bridge::spec(), style),
            allocations(oh_hell::spec(), style),
        ];
        assert_eq!(counts, [0; 5], "{style}");
    }
    let wasteful = Law::always("wasteful", |_: &hearts::Hearts| {
        misdeal::same("one", "1".to_string(), 1.to_string())
    });
    assert!(
        allocations(hearts::spec().law(wasteful), "sound") > 0,
        "the meter must notice a law that allocates"
    );
}
