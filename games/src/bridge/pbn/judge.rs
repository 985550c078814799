//! A board as a case: how it is set up, and the order in which it is judged.

use super::board::{Board, Tag, Text, quoted};
use super::deal::Hands;
use super::{auction, deal, holdings, outcome, partial, play, stand_in, values};
use crate::bridge::rules::Form;
use crate::bridge::vulnerability::vulnerability_word;
use crate::bridge::{Bridge, Call, scoring};
use crate::options::Words;
use misdeal::{Desk, Game, Pile, Record, Seat, Seating, Seats, Settings, Setup, Stop};

/// The highest board number that the engine takes.
const LAST_BOARD: u64 = 10_000;

impl Board<'_> {
    fn as_duplicate(&self) -> Result<Setup, Stop> {
        // Another number may have the same dealer and vulnerability.
        let number = match self.number().unwrap_or(1) {
            number @ ..=LAST_BOARD => number as i32,
            number => ((number - 1) % 16 + 1) as i32,
        };
        let dealer = self.read(Tag::Dealer, values::seat, values::SEATS)?;
        let dealer = dealer.or(auction::first_caller(self)?);
        let dealer = dealer.unwrap_or(Seating::COMPASS.seat(number as usize - 1));
        let mut start = Settings::new().with("deal", number).with("dealer", dealer);
        if let Some(seats) =
            self.read(Tag::Vulnerable, values::vulnerable, "write None, NS, EW or All")?
        {
            start = start.with("vulnerable", vulnerability_word(seats));
        }
        let rules = Settings::new().with("scoring", Form::Duplicate.word()).with("boards", number);
        Ok(Setup::new(rules, start))
    }

    /// Why it is skipped, if it is marked irregular.
    fn irregularity(&self) -> Option<Stop> {
        let marks = [
            (self.swapped_declarer(), "Declarer"),
            (self.auction.irregularity, "Auction"),
            (self.play.irregularity, "Play"),
        ];
        let (mark, place) = marks.into_iter().find_map(|(mark, place)| Some((mark?, place)))?;
        let why = format!("it is marked irregular, by {} in {place}", quoted(mark.text));
        Some(Stop::skipped(mark.line, why))
    }

    fn swapped_declarer(&self) -> Option<Text<'_>> {
        self.value(Tag::Declarer).filter(|value| value.text.starts_with('^'))
    }

    /// Judges all that comes before any irregularity, and the tags, with no engine.
    fn judge_in_part(&self, hands: &Hands, setup: &Setup) -> Result<(), Stop> {
        let mut regular = self.clone();
        if self.auction.irregularity.is_some() {
            regular.auction = Default::default();
        }
        if self.swapped_declarer().is_some() {
            regular.tags[Tag::Declarer as usize] = None;
        }
        if self.irregularity().is_some() {
            regular.play = Default::default();
        }
        let game = Bridge::new(setup).map_err(|refusal| Stop::failed(self.line, refusal))?;
        let bidding = auction::replay(&regular, game.table.dealer, &mut |_, _, _| Ok(()))?;
        let usual =
            scoring::vulnerable(Form::Duplicate, game.table.deal, game.table.dealer, &game.sheet);
        partial::judge(&regular, hands, bidding, game.next_vulnerable.unwrap_or(usual))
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
        let (deal, setup) = (deal::read(self)?, self.as_duplicate()?);
        match deal.lack.or(self.irregularity()) {
            Some(skipped) => self.judge_in_part(&deal.hands, &setup).and(Err(skipped)),
            None => Ok(setup),
        }
    }

    fn play(&self, desk: &mut dyn Desk<Bridge>) -> Result<Vec<(Seats, i64)>, Stop> {
        let hands = deal::read(self)?.hands;
        let piles = Seat::COMPASS.map(|seat| (Pile::from(seat), hands[seat]));
        desk.deal(self.line_of(Tag::Deal), &piles)?;
        let (dealer, vulnerable) = (desk.game().table.dealer, desk.game().vulnerable);

        let mut make = |line, seat, call: Call| desk.act(line, seat, call.into());
        let bidding = auction::replay(self, dealer, &mut make)?;
        if !bidding.is_over() {
            // With neither a card nor a Score, a contract that stood in could show nothing.
            let says_more = self.play.has_moves() || self.value(Tag::Score).is_some();
            let endings = stand_in::endings(self, bidding)?;
            let ([(calls, _)], true) = (&endings[..], says_more) else {
                partial::judge(self, &hands, bidding, vulnerable)?;
                return Err(auction::unfinished(self, bidding));
            };
            for (place, call) in calls.iter().enumerate() {
                let seat = Seating::COMPASS.left_of(bidding.turn, place % 4);
                make(self.line_of(Tag::Contract), seat, *call)?;
            }
        }
        let contract = desk.game().auction.contract();
        auction::check_tags(self, contract)?;
        let Some(contract) = contract else {
            holdings::check_empty(self)?;
            return outcome::passed_out(self, outcome::engine_totals(desk.game())).map(by_side);
        };
        let progress = play::replay(self, desk, contract)?;
        // The engine can't go past an unknown card.
        holdings::check(self, &hands, Some(contract))?;
        let totals = Some(outcome::engine_totals(desk.game()));
        outcome::played(self, totals, contract, progress, vulnerable).map(by_side)
    }
}

fn by_side(totals: outcome::Totals) -> Vec<(Seats, i64)> {
    vec![(Seats::NS, totals[Seat::N].into()), (Seats::EW, totals[Seat::E].into())]
}
