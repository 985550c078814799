//! Hearts, as somebody might write it for fun. It has one bug, which the tutorial finds.

/// Ranks run from 2 to 14, and suits from 0 to 3: clubs, diamonds, hearts, spades.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    pub rank: u8,
    pub suit: u8,
}

const HEARTS: u8 = 2;
const OPENER: Card = Card { rank: 2, suit: 0 };

fn points(card: &Card) -> u32 {
    if *card == (Card { rank: 12, suit: 3 }) { 13 } else { (card.suit == HEARTS).into() }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hearts {
    pub totals: [u32; 4],
    pub hands: [Vec<Card>; 4],
    pub trick: Vec<Card>,
    pub taken: [Vec<Card>; 4],
    /// None between deals.
    pub turn: Option<usize>,
}

impl Hearts {
    pub fn deal(&mut self, hands: [Vec<Card>; 4]) {
        self.turn = hands.iter().position(|hand| hand.contains(&OPENER));
        self.hands = hands;
    }

    pub fn winner(&self) -> Option<usize> {
        let best = (0..4).min_by_key(|seat| self.totals[*seat])?;
        let is_alone = self.totals.iter().filter(|it| **it == self.totals[best]).count() == 1;
        (is_alone && self.totals.iter().any(|total| *total >= 100)).then_some(best)
    }

    pub fn allowed(&self, seat: usize) -> Vec<Card> {
        let (hand, gone) = (&self.hands[seat], self.taken.concat());
        let only = |test: &dyn Fn(&Card) -> bool| Vec::from_iter(hand.iter().copied().filter(test));
        if let Some(led) = self.trick.first() {
            let following = only(&|card| card.suit == led.suit);
            let discards = only(&|card| !gone.is_empty() || points(card) == 0);
            return [following, discards]
                .into_iter()
                .find(|it| !it.is_empty())
                .unwrap_or(hand.clone());
        }
        if gone.is_empty() {
            return vec![OPENER];
        }
        let is_broken = gone.iter().any(|card| card.suit == HEARTS);
        only(&|card| is_broken || card.suit != HEARTS)
    }

    pub fn play(&mut self, seat: usize, card: Card) -> Result<(), String> {
        if self.turn != Some(seat) || !self.allowed(seat).contains(&card) {
            return Err("that card may not be played now".into());
        }
        self.hands[seat].retain(|held| *held != card);
        self.trick.push(card);
        self.turn = Some((seat + 1) % 4);
        if self.trick.len() == 4 {
            self.finish_trick((seat + 1) % 4);
        }
        Ok(())
    }

    fn finish_trick(&mut self, leader: usize) {
        let height = |place: &usize| {
            (self.trick[*place].suit == self.trick[0].suit, self.trick[*place].rank)
        };
        let winner = (leader + (0..4).max_by_key(height).unwrap_or(0)) % 4;
        self.taken[winner].append(&mut self.trick);
        self.turn = Some(winner);
        if self.hands[winner].is_empty() {
            let won = std::mem::take(&mut self.taken).map(|it| it.iter().map(points).sum::<u32>());
            for (total, own) in self.totals.iter_mut().zip(won) {
                *total += if won.contains(&26) { 26 - own } else { own };
            }
            self.turn = None;
        }
    }
}
