//! Where a match of Euchre may start, and how long it may take.

use super::Euchre;
use misdeal::{Rng, Seat, Settings, Spec};

pub(super) fn declare(spec: Spec<Euchre>) -> Spec<Euchre> {
    spec.boundary(|game| game.table.start())
        .near_end(near_end)
        // Two rounds of bidding and five full tricks. A discard or a lone hand only comes with fewer.
        .deal_budget(|_| 8 + 20)
        .match_budget(match_budget)
}

fn near_end(game: &Euchre, rng: &mut Rng) -> Settings {
    game.table
        .any_start(rng.between(2, 12), rng, |_, rng| (game.rules.target - rng.between(1, 4)).max(0))
}

/// Each deal that is played scores a point or more, and sound bidders throw few in.
fn match_budget(game: &Euchre) -> u32 {
    let to_go = |seat| (game.rules.target - game.table.scores[seat]).max(0).unsigned_abs();
    100 + 3 * (to_go(Seat::N) + to_go(Seat::E))
}
