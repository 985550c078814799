//! The options of Gin Rummy.

use crate::options::options;

options! {
    /// the score that wins the match, before the bonuses at its end
    target: i32 = 100, in 1..=1_000, vary [50, 150];
    /// the most deadwood that a seat may knock with
    knock_limit: i32 = 10, in 0..=20, vary [0, 5];
    /// the first upcard's value is the limit instead, and an ace allows only gin
    oklahoma: bool = false;
    /// a deal counts double if its first upcard is a spade
    spades_double: bool = false;
    /// a seat may go out with all eleven cards in melds
    big_gin: bool = false;
    /// the bonus for gin
    gin_bonus: i32 = 25, in 0..=100, vary [20];
    /// the bonus for big gin, in place of that for gin
    big_gin_bonus: i32 = 31, in 0..=100, vary [50];
    /// the bonus for an undercut
    undercut_bonus: i32 = 25, in 0..=100, vary [10, 20];
    /// the bonus for reaching the target
    game_bonus: i32 = 100, in 0..=500, vary [0];
    /// that bonus is doubled if the loser has no points
    shutout: bool = true;
    /// what each deal that a seat has won is worth at the end
    box_bonus: i32 = 25, in 0..=100, vary [0, 20];
    /// equal deadwood is an undercut
    ties_undercut: bool = true;
    /// the defender lays off on the knocker's melds
    laying_off: bool = true;
    /// how the first turn of a deal begins
    @fixed_with_steps first_turn: FirstTurn {
        Offer = "offer",
        Ordinary = "ordinary",
        ExtraCard = "extra_card",
    };
    /// a seat may discard the card that it has just taken
    discard_taken: bool = false;
    /// the discard that would end a dead hand may still be taken, to knock with
    take_last_discard: bool = false;
    /// who deals after a deal that was won
    next_dealer: NextDealer { Alternate = "alternate", Winner = "winner", Loser = "loser" };
    /// who deals after a dead hand
    dead_hand: DeadHand { SameDealer = "same_dealer", NextDealer = "next_dealer" };
}
