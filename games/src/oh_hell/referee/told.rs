//! The counters, views and refusals that the referee's record of Oh Hell calls for.

use super::OhHellReferee;
use crate::oh_hell::{Action, View};
use crate::refereeing::{Counter, Counters, Objections, Part, Viewer};
use misdeal::{Referee, Seat, Seats, Suit, Verdict};

impl OhHellReferee {
    pub(super) fn judge_counters(&self, shown: &[Counter]) -> Verdict {
        let mut counters = Counters::after_the_usual(shown, &self.cards, &self.sheet)?;
        counters.must_show("hand size", Seats::NONE, self.hand_size())?;
        let trumps = self.sheet.during_deal(self.cards.trump_suit());
        counters.must_show("trumps", Seats::NONE, trumps.map_or("none", Suit::name))?;
        for seat in self.sheet.seating.seats() {
            if let Some(tricks) = self.sheet.during_deal(self.bids[seat]) {
                counters.must_show("bid", seat, tricks)?;
            }
        }
        counters.must_show_no_more()
    }

    pub(super) fn judge_view(&self, seat: Seat, view: &View) -> Verdict {
        let (viewer, View { table, seating, upcard, trumps, bids }) = (Viewer(seat), *view);
        viewer.must_see_table(&table, self.cards.hand(seat), &self.cards, &self.sheet)?;
        viewer.must_see("seating", self.sheet.seating, seating)?;
        viewer.must_see("upcard", self.sheet.during_deal(self.upcard), upcard)?;
        viewer.must_see("trumps", self.sheet.during_deal(self.cards.trump_suit()), trumps)?;
        self.sheet.seating.seats().try_for_each(|seat| {
            viewer.must_see_for("bids", seat, self.sheet.during_deal(self.bids[seat]), bids[seat])
        })
    }

    pub(super) fn objections(&self, seat: Seat, action: Action) -> Objections {
        let now = if self.is_bidding() { Part::Bidding } else { Part::Playing };
        let needed = if let Action::Bid(_) = action { Part::Bidding } else { Part::Playing };
        let mut objections = Objections::to_timing(seat, self.turn(), now, needed);
        match action {
            Action::Bid(tricks) => {
                let is_too_high = tricks > self.hand_size();
                objections.add(is_too_high, "{seat} may not bid more tricks than there are");
                objections.add(
                    objections.is_during(Part::Bidding) && self.is_hooked(seat, tricks),
                    "{seat} is the dealer, and may not make the bids add up to the hand size",
                );
            }
            Action::Play(card) => objections.add_unless_it_follows(card, &self.cards),
        }
        objections
    }
}
