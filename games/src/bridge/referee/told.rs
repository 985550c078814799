//! The counters, views and refusals that the referee's record of Bridge calls for.

use super::BridgeReferee;
use crate::bridge::wording::Written;
use crate::bridge::{Action, View};
use crate::refereeing::{Counter, Counters, Objections, Part, Viewer};
use misdeal::{Referee, Seat, Seats, Verdict};

impl BridgeReferee {
    pub(super) fn judge_counters(&self, shown: &[Counter]) -> Verdict {
        let mut counters = Counters::after_the_usual(shown, &self.cards, &self.sheet)?;
        counters.must_show("vulnerable", Seats::NONE, self.sheet.during_deal(self.vulnerable))?;
        if let Some(contract) = self.sheet.during_deal(self.auction.contract) {
            counters.must_show("contract", Seats::NONE, Written(contract.announced()))?;
        }
        if let Some(dummy) = self.sheet.during_deal(self.dummy_on_table()) {
            counters.must_show("role", dummy, "dummy")?;
        }
        for (side, seat) in [(Seats::NS, Seat::N), (Seats::EW, Seat::E)] {
            counters.must_show("games", side, self.games[seat])?;
            counters.must_show("part-score", side, self.part_scores[seat])?;
        }
        counters.must_show_no_more()
    }

    pub(super) fn judge_view(&self, seat: Seat, view: &View) -> Verdict {
        let View { table, vulnerable, auction, dummy, games, part_scores } = *view;
        let viewer = Viewer(seat);
        viewer.must_see_table(&table, self.cards.hand(seat), &self.cards, &self.sheet)?;
        viewer.must_see("vulnerable", self.sheet.during_deal(self.vulnerable), vulnerable)?;
        self.sheet.during_deal(self.auction).must_be_seen(viewer, &auction)?;
        let on_table = self.dummy_on_table().map(|dummy| (dummy, self.cards.hand(dummy)));
        viewer.must_see("dummy", self.sheet.during_deal(on_table), dummy)?;
        [Seat::N, Seat::E].into_iter().try_for_each(|side| {
            viewer.must_see_for("games", side, self.games[side], games[side].into())?;
            viewer.must_see_for(
                "part_scores",
                side,
                self.part_scores[side],
                part_scores[side].into(),
            )
        })
    }

    pub(super) fn objections(&self, seat: Seat, action: Action) -> Objections {
        let now = if self.auction.is_over() { Part::Playing } else { Part::Bidding };
        let needed = if let Action::Play(_) = action { Part::Playing } else { Part::Bidding };
        let mut objections = Objections::to_timing(seat, self.turn(), now, needed);
        let auction = self.sheet.during_deal(self.auction);
        match action {
            Action::Pass => {}
            Action::Double => objections.add(
                auction.doubling_open_to(seat) != Some(action),
                "{seat} has no undoubled bid of the other side to double",
            ),
            Action::Redouble => objections.add(
                auction.doubling_open_to(seat) != Some(action),
                "{seat} has no double by the other side to redouble",
            ),
            Action::Bid(bid) => {
                let is_off_the_scale = bid.level == 0 || bid.level > 7;
                objections.add(is_off_the_scale, "{seat} must bid at a level from 1 to 7");
                objections.add(auction.is_too_low(bid), "{seat} must bid higher than the last bid");
            }
            Action::Play(card) => objections.add_unless_it_follows(card, &self.cards),
        }
        objections
    }
}
