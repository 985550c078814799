//! The options of Cribbage.

use crate::options::options;

options! {
    /// how many seats there are
    @fixed_with_steps players: i32 = 2, in 2..=4, vary [3, 4];
    /// the score that wins the match
    target: i32 = 121, in 1..=1_000, vary [61, 91];
    /// four players score as two partnerships
    partners: bool = true;
    /// the dealer pegs 2 when the starter is a jack
    heels: bool = true;
    /// those 2 may win the match
    win_by_heels: bool = true;
    /// four cards of a suit score in the crib, as they do in a hand
    four_card_crib_flush: bool = false;
    /// a count of 31 earns the point for the go as well
    go_after_thirty_one: bool = false;
}
