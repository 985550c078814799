//! The counters, views and refusals that the referee's record of Spades calls for.

use super::SpadesReferee;
use crate::refereeing::{Counter, Counters, Objections, Part, Viewer};
use crate::spades::{Action, View};
use misdeal::{CardSet, Referee, Seat, Seats, Verdict};

impl SpadesReferee {
    pub(super) fn judge_counters(&self, shown: &[Counter]) -> Verdict {
        let mut counters = Counters::after_the_usual(shown, &self.cards, &self.sheet)?;
        counters.must_show("bags", Seats::NS, self.bags[Seat::N])?;
        counters.must_show("bags", Seats::EW, self.bags[Seat::E])?;
        for seat in Seat::COMPASS {
            match self.sheet.during_deal(self.bidding.bids[seat]) {
                None => {}
                _ if self.bidding.blind.contains(seat) => {
                    counters.must_show("bid", seat, "blind nil")?
                }
                Some(tricks) => counters.must_show("bid", seat, tricks)?,
            }
        }
        counters.must_show_no_more()
    }

    pub(super) fn judge_view(&self, seat: Seat, view: &View) -> Verdict {
        let (viewer, View { table, bids, blind, bags, jokers }) = (Viewer(seat), *view);
        let hand = if self.is_face_down(seat) { CardSet::EMPTY } else { self.cards.hand(seat) };
        viewer.must_see_table(&table, hand, &self.cards, &self.sheet)?;
        for seat in Seat::COMPASS {
            let bid = self.sheet.during_deal(self.bidding.bids[seat]);
            viewer.must_see_for("bids", seat, bid, bids[seat])?;
            viewer.must_see_for("bags", seat, self.bags[seat], bags[seat].into())?;
        }
        viewer.must_see("blind", self.sheet.during_deal(self.bidding.blind), blind)?;
        viewer.must_see("jokers", self.rules.jokers, jokers)
    }

    pub(super) fn objections(&self, seat: Seat, action: Action) -> Objections {
        let now = if self.is_bidding() { Part::Bidding } else { Part::Playing };
        let needed = if let Action::Play(_) = action { Part::Playing } else { Part::Bidding };
        let mut objections = Objections::to_timing(seat, self.turn(), now, needed);
        let is_bidding = objections.is_during(Part::Bidding);
        let is_offered = is_bidding && self.is_face_down(seat);
        let is_too_low = |tricks| is_bidding && self.falls_short(seat, tricks);
        let too_low = "{seat} must bring the side's bids up to the minimum";
        match action {
            Action::Look | Action::Blind => {
                objections.add(!is_offered, "{seat} has no blind nil on offer");
                objections.add(action == Action::Blind && is_too_low(0), too_low);
            }
            Action::Bid(tricks) => {
                objections.add(is_offered, "{seat} must first say `blind` or `look`");
                objections.add(
                    tricks > 13 || (is_bidding && tricks > self.highest_bid(seat)),
                    "{seat} may not take the bidding past 13 tricks",
                );
                objections.add(is_too_low(tricks), too_low);
            }
            Action::Play(card) => {
                objections.add_unless_it_follows(card, &self.cards);
                let spades = self.cards.trumps;
                let leads = objections.is_during(Part::Playing) && self.cards.is_lead();
                let is_early = self.rules.break_spades && (self.cards.played & spades).is_empty();
                let has_others = !(self.cards.hand(seat) - spades).is_empty();
                objections.add(
                    leads && is_early && has_others && spades.contains(card),
                    "{seat} may not lead a spade until one has been played",
                );
            }
        }
        objections
    }
}
