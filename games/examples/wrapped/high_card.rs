//! Stands for an engine that can't be changed: it shuffles for itself, and the call that plays a
//! deal's last card also scores it and deals the next.
//!
//! Two players take turns to lay down their three cards. The higher card of each pair scores a
//! point, and the match ends with the deal in which somebody reaches five.

/// Cards are the numbers 0 to 51.
#[derive(Clone, Debug, PartialEq)]
pub struct HighCard {
    generator: u64,
    pub stock: Vec<u8>,
    pub hands: [Vec<u8>; 2],
    pub laid: Vec<u8>,
    pub scores: [u8; 2],
    pub deals: u8,
}

impl HighCard {
    pub fn new(seed: u64) -> HighCard {
        let (stock, hands, laid) = ((0..52).collect(), Default::default(), Vec::new());
        let mut game = HighCard { generator: seed, stock, hands, laid, scores: [0; 2], deals: 0 };
        game.deal();
        game
    }

    fn deal(&mut self) {
        self.stock.append(&mut self.laid);
        for player in [0, 1].repeat(3) {
            self.generator = self.generator.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let place = (self.generator >> 33) as usize % self.stock.len();
            self.hands[player].push(self.stock.swap_remove(place));
        }
        self.deals += 1;
    }

    /// The player to move: none once the match is over.
    pub fn turn(&self) -> Option<usize> {
        (self.laid.len() < 6).then_some(self.laid.len() % 2)
    }

    pub fn play(&mut self, player: usize, card: u8) -> Result<(), &'static str> {
        if self.turn() != Some(player) {
            return Err("not your turn");
        }
        let place = self.hands[player].iter().position(|held| *held == card);
        self.laid.push(self.hands[player].remove(place.ok_or("not your card")?));
        if self.laid.len() == 6 {
            for pair in self.laid.chunks(2) {
                self.scores[usize::from(pair[1] > pair[0])] += 1;
            }
            if self.scores.iter().all(|score| *score < 5) {
                self.deal();
            }
        }
        Ok(())
    }
}
