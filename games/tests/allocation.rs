//! A passing action allocates nothing at `fast`.

use misdeal::{AnyGame, Checks, Simulation};
use std::{alloc::System, cell::Cell, hint::black_box, sync::Mutex};
use tracking_allocator::{AllocationGroupId, AllocationRegistry, AllocationTracker, Allocator};

#[global_allocator]
static ALLOCATOR: Allocator<System> = Allocator::system();

thread_local! {
    /// Each thread has its own, since the one that waits for a match may allocate meanwhile.
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counter;

impl AllocationTracker for Counter {
    fn allocated(&self, _: usize, _: usize, _: usize, _: AllocationGroupId) {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
    }

    fn deallocated(
        &self,
        _: usize,
        _: usize,
        _: usize,
        _: AllocationGroupId,
        _: AllocationGroupId,
    ) {
    }
}

/// The playing thread's count when the first deal was scored, and when the latest after it was.
static READINGS: Mutex<(Option<usize>, Option<usize>)> = Mutex::new((None, None));

fn meter() {
    let (first, last) = &mut *READINGS.lock().unwrap();
    *(if first.is_none() { first } else { last }) = Some(ALLOCATIONS.get());
}

/// Each seed's allocations after its first deal, by which time the driver's buffers have their size.
fn allocations(game: &AnyGame, style: &str) -> Vec<(u64, usize)> {
    let simulation = Simulation::new(game.clone()).plain().bots(style).checks(Checks::Fast).jobs(1);
    let measure = |seed: u64| {
        assert!(simulation.clone().seeds(seed..seed + 1).run().unwrap().passed());
        let (first, last) = std::mem::take(&mut *READINGS.lock().unwrap());
        Some((seed, last? - first?))
    };
    let counts = Vec::from_iter((0..20).filter_map(measure));
    assert!(!counts.is_empty(), "no match of {} had a second deal", game.name());
    counts
}

#[test]
fn a_passing_action_allocates_nothing_at_fast() {
    AllocationRegistry::set_global_tracker(Counter).unwrap();
    AllocationRegistry::enable_tracking();
    let mut found = Vec::new();
    for game in misdeal_games::metered(meter) {
        for style in ["sound", "random"] {
            for (seed, count) in allocations(&game, style).into_iter().filter(|it| it.1 > 0) {
                found.push(format!("{} --bots {style}, seed {seed}: {count}", game.name()));
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");

    let wasteful = misdeal_games::metered(|| {
        black_box(Box::new(0));
        meter();
    });
    let counts = allocations(&wasteful[0], "sound");
    assert!(counts.iter().all(|it| it.1 > 0), "the meter must notice a law that allocates");
}
