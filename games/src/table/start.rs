//! The `start` keys that every table has: `deal`, `dealer` and `scores`.

use super::{PerSeat, Phase, Trick, TrickTable};
use misdeal::{CardSet, Key, Rng, Seat, Seating, Seats, Settings, Value};

pub(super) fn keys() -> [Key; 3] {
    [
        Key::number("deal", 1, 1..=1_000_000).about("the number of the deal that is due"),
        Key::seat("dealer").about("who deals it; by default the seat that its number implies"),
        Key::by_side("scores", -100_000..=100_000).about("each side's total"),
    ]
}

impl<const N: usize> TrickTable<N> {
    /// A table with a deal due, at the `deal`, `dealer` and `scores` that `start` gives.
    pub fn new(seating: Seating, pack: CardSet, start: &Settings) -> Result<Self, String> {
        if seating.count() > N {
            return Err(format!("a `TrickTable<{N}>` can't seat {}", seating.count()));
        }
        let deal =
            u32::try_from(start.maybe_number("deal").unwrap_or(1)).ok().filter(|deal| *deal > 0);
        let deal = deal.ok_or("`deal` is counted from 1")?;
        let dealer = start.seat("dealer").unwrap_or(seating.seat(deal as usize - 1));
        if !seating.all().contains(dealer) {
            return Err(format!("the `dealer` {dealer} is not at this table"));
        }
        let mut scores = PerSeat::default();
        seating.seats().for_each(|seat| scores[seat] = start.for_side_of("scores", seat));
        Ok(TrickTable {
            seating,
            phase: Phase::Dealing,
            deal,
            dealer,
            turn: dealer,
            active: seating.all(),
            stock: pack,
            hands: PerSeat::default(),
            trick: Trick::default(),
            taken: PerSeat::default(),
            tricks: PerSeat::default(),
            completed: 0,
            scores,
            winners: Seats::NONE,
        })
    }

    /// For [`Spec::boundary`](misdeal::Spec::boundary): the `start` of a table between deals.
    pub fn start(&self) -> Settings {
        self.start_at(self.deal as i32, self.dealer, |seat| self.scores[seat])
    }

    /// For [`Spec::near_end`](misdeal::Spec::near_end): a `start` at this deal with any dealer.
    /// `score` is given each side's first seat.
    pub fn any_start(
        &self,
        deal: i32,
        rng: &mut Rng,
        mut score: impl FnMut(Seat, &mut Rng) -> i32,
    ) -> Settings {
        let dealer = self.seating.seat(rng.below(self.seating.count() as u32) as usize);
        self.start_at(deal, dealer, |seat| score(seat, rng))
    }

    fn start_at(&self, deal: i32, dealer: Seat, score: impl FnMut(Seat) -> i32) -> Settings {
        let scores = Value::by_side(self.seating.sides().zip(self.seating.seats().map(score)));
        Settings::new().with("deal", deal).with("dealer", dealer).with("scores", scores)
    }
}
