//! Where a match of Gin Rummy may start, and how long it may take.

use super::GinRummy;
use super::engine::SEATING;
use misdeal::{Key, Rng, Settings, Spec, Value};

pub(super) fn declare(spec: Spec<GinRummy>) -> Spec<GinRummy> {
    spec.start_key(Key::by_side("boxes", 0..=10_000).about("the deals that each seat has won"))
        .boundary(|game| with_boxes(game.table.start(), game.boxes.0))
        .near_end(near_end)
        .match_budget(match_budget)
}

fn with_boxes(start: Settings, boxes: [i32; 2]) -> Settings {
    start.with("boxes", Value::by_side(SEATING.sides().zip(boxes)))
}

/// Now and then a seat has won nothing, for a shutout.
fn near_end(game: &GinRummy, rng: &mut Rng) -> Settings {
    let boxes = [(); 2].map(|()| rng.between(0, 5));
    let start =
        game.table.any_start(rng.between(2, 12), rng, |seat, rng| match boxes[seat.index()] {
            0 => 0,
            _ => (game.rules.target - rng.between(1, 30)).max(0),
        });
    with_boxes(start, boxes)
}

/// Sound bots win well over a point a deal, even where only gin goes out and has no bonus.
fn match_budget(game: &GinRummy) -> u32 {
    let to_go = |seat| game.rules.target.abs_diff(game.table.scores[seat]);
    100 + SEATING.seats().map(to_go).sum::<u32>()
}
