//! What a deal of Oh Hell is worth, and which deals make a match.

use super::rules::Rules;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Scoring {
    TricksPlusTen,
    ExactOnly,
    Penalty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Schedule {
    DownUp,
    UpDown,
    Down,
    Up,
}

impl Rules {
    /// A seat's points for the deal.
    pub fn points(&self, bid: u8, tricks: u8) -> i32 {
        let (bid, tricks) = (i32::from(bid), i32::from(tricks));
        match self.scoring {
            _ if tricks == bid => 10 + bid,
            Scoring::TricksPlusTen => tricks,
            Scoring::ExactOnly => 0,
            Scoring::Penalty => -(tricks - bid).abs(),
        }
    }

    /// How many deals the match has. The hand size at which the schedule turns is played once.
    pub fn deals(&self) -> u32 {
        match self.schedule {
            Schedule::DownUp | Schedule::UpDown => 2 * u32::from(self.max_cards) - 1,
            Schedule::Down | Schedule::Up => self.max_cards.into(),
        }
    }

    /// The cards that each seat gets in one of those deals.
    pub fn hand_size(&self, deal: u32) -> u8 {
        let from_the_turn = deal.abs_diff(self.max_cards.into()) as u8;
        match self.schedule {
            Schedule::DownUp | Schedule::Down => 1 + from_the_turn,
            Schedule::UpDown | Schedule::Up => self.max_cards - from_the_turn,
        }
    }
}
