//! The zones, counters, views and refusals that the referee's record of Cribbage calls for.

use super::CribbageReferee;
use crate::cribbage::{Action, View};
use crate::refereeing::{Contents, Counter, Counters, Objections, Part, Viewer};
use misdeal::{CardSet, Referee, Seat, Seats, Turn, Verdict, Zone};

impl CribbageReferee {
    pub(super) fn contents(&self, zone: Zone) -> Option<Contents> {
        let cards = &self.cards;
        let pile = self.pile.iter().copied().collect();
        Some(match (zone.name, zone.owner) {
            ("hand", Some(seat)) => Contents::private(cards.hands[seat], seat),
            ("discards", Some(seat)) => Contents::private(cards.discards[seat], seat),
            ("crib", None) => Contents::hidden(cards.dealt_to_crib),
            ("starter", None) if cards.is_cut => Contents::open(CardSet::from_iter(cards.starter)),
            ("starter", None) => Contents::hidden(CardSet::from_iter(cards.starter)),
            ("pile", None) => Contents::open(pile),
            ("played", Some(seat)) => Contents::open(cards.played[seat] - pile),
            ("stock", None) => Contents::hidden(cards.stock),
            _ => return None,
        })
    }

    pub(super) fn judge_counters(&self, shown: &[Counter]) -> Verdict {
        let mut counters = Counters::after_the_deal(shown, &self.sheet)?;
        if self.cards.is_cut {
            counters.must_show("count", Seats::NONE, self.count())?;
        }
        counters.must_show_no_more()
    }

    pub(super) fn judge_view(&self, reader: Seat, view: &View) -> Verdict {
        let (viewer, cards, sheet) = (Viewer(reader), &self.cards, &self.sheet);
        let View {
            seat,
            seating,
            deal,
            dealer,
            hand,
            crib,
            starter,
            played,
            pile,
            said_go,
            scores,
            winners,
        } = *view;
        viewer.must_see("seat", reader, seat)?;
        viewer.must_see("seating", sheet.seating, seating)?;
        viewer.must_see("deal", sheet.deal, deal.into())?;
        viewer.must_see("dealer", sheet.dealer, dealer)?;
        viewer.must_see("hand", cards.hands[reader], hand)?;
        // The whole crib is shown only on the table's turn, when no view is judged.
        viewer.must_see("crib", cards.discards[reader], crib)?;
        viewer.must_see("starter", cards.starter.filter(|_| cards.is_cut), starter)?;
        viewer.must_see("pile", &self.pile[..], pile.cards())?;
        viewer.must_see("said_go", self.said_go, said_go)?;
        for seat in sheet.seating.seats() {
            viewer.must_see_for("played", seat, cards.played[seat], played[seat])?;
            viewer.must_see_for("scores", seat, sheet.total(seat), scores[seat].into())?;
        }
        match self.turn() {
            Turn::Over(due) => viewer.must_see("winners", due, winners),
            _ => viewer.must_see("winners", Seats::NONE, winners),
        }
    }

    pub(super) fn objections(&self, seat: Seat, action: Action) -> Objections {
        let now = if self.cards.is_cut { Part::Playing } else { Part::Discarding };
        let (needed, card) = match action {
            Action::Discard(card) => (Part::Discarding, card),
            Action::Play(card) => (Part::Playing, card),
        };
        let mut objections = Objections::to_timing(seat, self.turn(), now, needed);
        objections.add(!self.cards.hands[seat].contains(card), "{seat} doesn't hold that card");
        objections.add(
            needed == Part::Playing && !self.fits(card),
            "that card would take the count past 31",
        );
        objections
    }
}
