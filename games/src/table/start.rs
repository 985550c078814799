//! The `start` keys `deal`, `dealer` and `scores`, which both tables have.
//!
//! A game that fits neither table can have them too. With these keys and
//! [`Spec::boundary`](misdeal::Spec::boundary), a scenario can begin at any deal, shrinking can drop
//! the earlier deals, and a comparison can go on from another engine's totals.
//!
//! ```
//! use misdeal::{Seat, Seating};
//! use misdeal_games::table::start;
//!
//! let third_deal = start::at(Seating::PARTNERS, 3, Seat::S, |_| 40);
//! let (deal, dealer, scores) = start::read::<4>(Seating::PARTNERS, &third_deal)?;
//! assert_eq!((deal, dealer, scores[Seat::W]), (3, Seat::S, 40));
//! # Ok::<(), String>(())
//! ```

use super::PerSeat;
use misdeal::{Key, Rng, Seat, Seating, Seats, Settings, Value};

/// For [`Spec::start_key`](misdeal::Spec::start_key).
pub fn keys() -> [Key; 3] {
    [
        Key::number("deal", 1, 1..=1_000_000).about("the number of the deal that is due"),
        Key::seat("dealer").about("who deals it; by default the seat that its number implies"),
        Key::by_side("scores", -100_000..=100_000).about("each side's total"),
    ]
}

/// For [`Game::new`](misdeal::Game::new): the deal's number, the dealer and the totals.
pub fn read<const N: usize>(
    seating: Seating,
    start: &Settings,
) -> Result<(u32, Seat, PerSeat<i32, N>), String> {
    let deal = u32::try_from(start.maybe_number("deal").unwrap_or(1)).ok().filter(|deal| *deal > 0);
    let deal = deal.ok_or("`deal` is counted from 1")?;
    let dealer = start.seat("dealer").unwrap_or(seating.seat(deal as usize - 1));
    if !seating.all().contains(dealer) {
        return Err(format!("the `dealer` {dealer} is not at this table"));
    }
    // Where an option makes partnerships, a `start` may have been written for other sides.
    if let Some(Value::BySide(totals)) = start.get("scores")
        && let Some((side, _)) = totals.iter().find(|(side, _)| is_split(*side, seating))
    {
        return Err(format!("`scores` names {side}, which is no side at this table"));
    }
    let mut scores = PerSeat::default();
    seating.seats().for_each(|seat| scores[seat] = start.for_side_of("scores", seat));
    Ok((deal, dealer, scores))
}

fn is_split(side: Seats, seating: Seating) -> bool {
    side.first().is_some_and(|seat| seating.all().contains(seat) && seating.side_of(seat) != side)
}

/// For [`Spec::boundary`](misdeal::Spec::boundary). `score` is given each side's first seat.
pub fn at(seating: Seating, deal: i32, dealer: Seat, score: impl FnMut(Seat) -> i32) -> Settings {
    let scores = Value::by_side(seating.sides().zip(seating.seats().map(score)));
    Settings::new().with("deal", deal).with("dealer", dealer).with("scores", scores)
}

/// For [`Spec::near_end`](misdeal::Spec::near_end): as [`at`], with a dealer that `rng` picks.
pub fn with_any_dealer(
    seating: Seating,
    deal: i32,
    rng: &mut Rng,
    mut score: impl FnMut(Seat, &mut Rng) -> i32,
) -> Settings {
    let dealer = seating.seat(rng.below(seating.count() as u32) as usize);
    at(seating, deal, dealer, |seat| score(seat, rng))
}
