//! A board as a case: how it is set up, and the order in which it is judged.

use super::board::{Board, Tag, quoted};
use super::{auction, deal, outcome, play, values};
use crate::bridge::rules::Form;
use crate::bridge::vulnerability::vulnerability_word;
use crate::bridge::{Bridge, scoring};
use crate::options::Words;
use misdeal::{Desk, Pile, Record, Seat, Seating, Seats, Settings, Setup, Stop};

/// The highest board number that the engine takes.
const LAST_BOARD: u64 = 10_000;

impl Board<'_> {
    /// Its number, or one with the same dealer and vulnerability. A label such as `6-1` counts as 1.
    fn number(&self) -> u32 {
        match self.value(Tag::Board).and_then(|value| value.text.parse().ok()) {
            None | Some(0) => 1,
            Some(number @ ..=LAST_BOARD) => number as u32,
            Some(number) => ((number - 1) % 16 + 1) as u32,
        }
    }

    fn check_regular(&self) -> Result<(), Stop> {
        let swapped = self.value(Tag::Declarer).filter(|value| value.text.starts_with('^'));
        let marks = [
            (swapped, "Declarer"),
            (self.auction.irregularity, "Auction"),
            (self.play.irregularity, "Play"),
        ];
        match marks.into_iter().find_map(|(mark, place)| Some((mark?, place))) {
            Some((mark, place)) => Err(Stop::skipped(
                mark.line,
                format!("it is marked irregular, by {} in {place}", quoted(mark.text)),
            )),
            None => Ok(()),
        }
    }
}

impl Record<Bridge> for Board<'_> {
    fn line(&self) -> usize {
        self.line
    }

    fn setup(&self) -> Result<Setup, Stop> {
        if let Some(damage) = &self.damage {
            return Err(damage.clone());
        }
        deal::read(self)?;
        self.check_regular()?;
        let number = self.number();
        let dealer = self.read(Tag::Dealer, values::seat, values::SEATS)?;
        let dealer = dealer.or(auction::first_caller(self)?);
        let dealer = dealer.unwrap_or(Seating::COMPASS.seat(number as usize - 1));
        let mut start = Settings::new().with("deal", number as i32).with("dealer", dealer);
        if let Some(seats) =
            self.read(Tag::Vulnerable, values::vulnerable, "write None, NS, EW or All")?
        {
            start = start.with("vulnerable", vulnerability_word(seats));
        }
        let rules =
            Settings::new().with("scoring", Form::Duplicate.word()).with("boards", number as i32);
        Ok(Setup::new(rules, start))
    }

    fn play(&self, desk: &mut dyn Desk<Bridge>) -> Result<Vec<(Seats, i64)>, Stop> {
        let hands = deal::read(self)?;
        let piles = Seat::COMPASS.map(|seat| (Pile::from(seat), hands[seat]));
        desk.deal(self.line_of(Tag::Deal), &piles)?;
        let vulnerable = desk.game().vulnerable;

        let contract = auction::replay(self, desk)?;
        auction::check_tags(self, contract)?;
        let Some(contract) = contract else {
            play::check_empty(self)?;
            return outcome::passed_out(self, desk.game()).map(by_side);
        };
        let progress = play::replay(self, desk, contract)?;
        let vulnerable = vulnerable.contains(contract.declarer);
        let score = |tricks| scoring::duplicate_score(contract, vulnerable, tricks);
        outcome::played(self, desk.game(), contract, progress, &score).map(by_side)
    }
}

fn by_side(totals: outcome::Totals) -> Vec<(Seats, i64)> {
    vec![(Seats::NS, totals[Seat::N].into()), (Seats::EW, totals[Seat::E].into())]
}
