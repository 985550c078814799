//! The options of Spades.

use crate::options::options;

options! {
    /// the score that ends the match
    target: i32 = 500, in 1..=10_000, vary [100, 250];
    /// a score this low also ends the match
    floor: Option<i32> = Some(-200), in -10_000..=0, or "none", vary [-100, -500, "none"],
        unset None;
    /// what ten bags cost
    bag_penalty: i32 = 100, in 0..=1_000, vary [0, 55];
    /// a side's two bids may not add up to more than 13
    cap_bids: bool = false;
    /// a spade may not be led until one has been played
    break_spades: bool = true;
    /// a failed nil's tricks count toward its side's contract
    nil_tricks_count: bool = false;
    /// a side that trails by 100 may bid nil unseen, for 200
    blind_nil: bool = false;
}

#[cfg(test)]
mod tests {
    #[test]
    fn settings_that_name_no_floor_have_none() {
        assert_eq!(super::Rules::read(&misdeal::Settings::new()).floor, None);
    }
}
