//! The options of Hearts.

use crate::options::{Sequence, Words, as_flag, options};
use serde::{Deserialize, Serialize};

options! {
    /// the score that ends the match
    target: i32 = 100, in 1..=10_000, vary [26, 50];
    /// three cards are passed before the play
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
    /// where the cards are passed, deal by deal
    @fixed_with_steps pass_cycle: Sequence<Pass> = Sequence::whole(),
        vary ["left", "left right across", "right right hold left across hold left across"];
    /// who leads to the first trick
    @fixed_with_steps opening_lead: OpeningLead { TwoOfClubs = "two_of_clubs", DealerLeft = "dealer_left" };
    /// a leader with only QS and unbroken hearts must lead QS
    @fixed_with_steps queen_must_be_led: bool = true;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Pass {
    Left,
    Right,
    Across,
    Hold,
}

impl Words for Pass {
    const ALL: &[(Pass, &str)] = &[
        (Pass::Left, "left"),
        (Pass::Right, "right"),
        (Pass::Across, "across"),
        (Pass::Hold, "hold"),
    ];
}
