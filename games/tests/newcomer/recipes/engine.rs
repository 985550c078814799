//! Stands for an engine that can't be changed.
//!
//! Two players each lay one of their three cards face down. Both cards are then shown, and the
//! higher scores a point. The match ends with the deal in which somebody reaches the target.

use misdeal::{Card, CardSet, Rng};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Engine {
    pub target: i32,
    /// Whether either player may lay first.
    pub at_once: bool,
    /// Whether the call that plays a deal's last card also deals the next.
    pub redeals: bool,
    pub generator: u64,
    pub stock: Vec<Card>,
    pub hands: [CardSet; 2],
    pub laid: [Option<Card>; 2],
    pub dead: CardSet,
    pub scores: [i32; 2],
    pub is_over: bool,
}

impl Engine {
    pub fn gather(&mut self) {
        let hands = std::mem::take(&mut self.hands).into_iter();
        self.stock.extend(hands.chain([std::mem::take(&mut self.dead)]).flatten());
    }

    pub fn shuffle(&mut self) {
        self.gather();
        let mut rng = Rng::new(self.generator);
        rng.shuffle(&mut self.stock);
        self.generator = rng.below(u32::MAX).into();
        self.hands = [(); 2].map(|()| self.stock.drain(..3).collect());
    }

    pub fn may_lay(&self, player: usize) -> bool {
        let is_next = self.at_once || player == 0 || self.laid[0].is_some();
        is_next && self.laid[player].is_none() && !self.hands[player].is_empty()
    }

    /// Gives both cards, if they are now shown.
    pub fn lay(&mut self, player: usize, card: Card) -> Result<Option<[Card; 2]>, &'static str> {
        if !self.may_lay(player) {
            return Err("not your turn");
        }
        if !self.hands[player].contains(card) {
            return Err("not your card");
        }
        self.hands[player].remove(card);
        self.laid[player] = Some(card);
        let [Some(first), Some(second)] = self.laid else { return Ok(None) };
        (self.laid, self.dead) = ([None; 2], self.dead.with(first).with(second));
        self.scores[usize::from(second > first)] += 1;
        if self.hands[0].is_empty() {
            self.is_over = self.scores.iter().any(|score| *score >= self.target);
            if self.redeals && !self.is_over {
                self.shuffle();
            }
        }
        Ok(Some([first, second]))
    }
}
