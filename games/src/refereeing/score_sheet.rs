//! The referee's score sheet.

use super::due::Due;
use super::seats::BySeat;
use crate::table::TableEvent;
use misdeal::{Broken, Seat, Seating, Seats, Setup, Turn, Verdict, same};

/// All that outlasts a deal in every game: its number, the dealer and the totals.
pub(crate) struct ScoreSheet {
    pub(crate) seating: Seating,
    /// The number of the deal in progress, of the one that is due, or of a finished match's last.
    pub(crate) deal: i64,
    pub(crate) dealer: Seat,
    /// Each seat has its side's total.
    totals: BySeat<i64>,
    /// The totals as the latest deal found them.
    totals_before: BySeat<i64>,
    /// A deal that is due, or the match's winners; nothing while a deal is in progress.
    between_deals: Option<Turn>,
}

impl ScoreSheet {
    pub(crate) fn new(setup: &Setup, seating: Seating) -> ScoreSheet {
        let deal = setup.start.maybe_number("deal").unwrap_or(1);
        let dealer = setup.start.seat("dealer").unwrap_or(seating.seat(deal as usize - 1));
        let mut totals = BySeat::default();
        for seat in seating.seats() {
            totals[seat] = setup.start.for_side_of("scores", seat).into();
        }
        let between_deals = Some(Turn::Chance);
        ScoreSheet {
            seating,
            deal: deal.into(),
            dealer,
            totals,
            totals_before: totals,
            between_deals,
        }
    }

    pub(crate) fn between_deals(&self) -> Option<Turn> {
        self.between_deals
    }

    /// Something of the deal in progress. Once the cards are gathered, nothing is left of it.
    pub(crate) fn during_deal<T: Default>(&self, value: T) -> T {
        if self.between_deals.is_none() { value } else { T::default() }
    }

    pub(crate) fn total(&self, seat: Seat) -> i64 {
        self.totals[seat]
    }

    /// Whether some side's total passes this test.
    pub(crate) fn any_total(&self, test: impl Fn(i64) -> bool) -> bool {
        self.seating.seats().any(|seat| test(self.totals[seat]))
    }

    /// The seats whose total nobody is above.
    pub(crate) fn highest(&self) -> Seats {
        self.seating
            .seats()
            .filter(|&seat| !self.any_total(|total| total > self.totals[seat]))
            .collect()
    }

    /// The seats whose total nobody is below.
    pub(crate) fn lowest(&self) -> Seats {
        self.seating
            .seats()
            .filter(|&seat| !self.any_total(|total| total < self.totals[seat]))
            .collect()
    }

    pub(crate) fn begin_deal(&mut self) {
        self.totals_before = self.totals;
        self.between_deals = None;
    }

    /// Adds points to the total of this seat's side.
    pub(crate) fn award(&mut self, seat: Seat, points: i64) {
        for member in self.seating.side_of(seat).iter() {
            self.totals[member] += points;
        }
    }

    /// For a game that announces this in its own way: the next deal is due, from this dealer.
    pub(crate) fn pass_deal_to(&mut self, dealer: Seat) {
        (self.deal, self.dealer, self.between_deals) = (self.deal + 1, dealer, Some(Turn::Chance));
    }

    /// For a game that announces this in its own way: the match is over.
    pub(crate) fn end_match(&mut self, winners: Seats) {
        self.between_deals = Some(Turn::Over(winners));
    }

    /// Ends the match if it has winners, and otherwise passes the deal to the left.
    pub(crate) fn end_deal(
        &mut self,
        winners: Option<Seats>,
        due: &mut Due<impl From<TableEvent>>,
    ) {
        if winners.is_none() {
            self.deal += 1;
            self.dealer = self.seating.left_of(self.dealer, 1);
        }
        self.announce(winners, due);
    }

    /// Has the same dealer deal again under the same number.
    pub(crate) fn redeal(&mut self, due: &mut Due<impl From<TableEvent>>) {
        self.announce(None, due);
    }

    /// Every side's score is read out, even one of 0, and then the winners or the next deal.
    fn announce(&mut self, winners: Option<Seats>, due: &mut Due<impl From<TableEvent>>) {
        self.between_deals = Some(winners.map_or(Turn::Chance, Turn::Over));
        for side in self.seating.sides() {
            let seat = side.first().expect("a side has a seat");
            let (before, total) = (self.totals_before[seat], self.totals[seat]);
            due.note(TableEvent::Scored {
                side,
                points: (total - before) as i32,
                total: total as i32,
            });
        }
        let Some(winners) = winners else {
            return due.note(TableEvent::NextDeal { deal: self.deal as u32, dealer: self.dealer });
        };
        for side in self.seating.sides().filter(|&side| (side - winners).is_empty()) {
            due.note(TableEvent::Wins { side, shared: side != winners });
        }
    }

    pub(super) fn witness_win(&self, side: Seats, shared: bool) -> Verdict {
        match self.between_deals {
            Some(Turn::Over(winners)) if (side - winners).is_empty() => {
                same("the win is shared", winners.len() > side.len(), shared)
            }
            _ => Err(Broken::new("a win only for a winner", format_args!("one for {side}"))),
        }
    }

    pub(super) fn witness_score(&self, side: Seats, points: i64, total: i64) -> Verdict {
        if self.between_deals.is_none() {
            return Err(Broken::new(
                "no score before the deal is finished",
                format_args!("{side} scores {points}"),
            ));
        }
        let Some(seat) = side.first().filter(|&seat| self.seating.side_of(seat) == side) else {
            return Err(Broken::new("a score for a side", format_args!("one for {side}")));
        };
        let (due, due_total) = (self.totals[seat] - self.totals_before[seat], self.totals[seat]);
        if (points, total) == (due, due_total) {
            return Ok(());
        }
        Err(Broken::new(
            format_args!("{side} scores {due}, total {due_total}"),
            format_args!("{side} scores {points}, total {total}"),
        ))
    }
}
