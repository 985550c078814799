//! The options of Hearts.

use crate::options::{as_flag, options};

options! {
    /// the score that ends the match
    target: i32 = 100, in 1..=10_000, vary [26, 50];
    /// three cards are passed left, right, across, then not at all
    passing: bool = true;
    /// a heart may not be led until one has been played
    break_hearts: bool = true;
    /// playing QS also allows heart leads
    queen_breaks_hearts: bool = false;
    /// hearts and QS may be thrown on the first trick
    points_on_first_trick: bool = false;
    /// taking JD is worth -10
    jack_of_diamonds: bool = false;
    /// a moon adds 26 to the others, or takes 26 off
    #[serde(with = "as_flag")]
    moon: Moon { Add = "add", Subtract = "subtract" };
    /// what a tie for lowest at the end does
    #[serde(with = "as_flag")]
    ties: Ties { PlayOn = "play_on", Share = "share" };
}
