//! The counters, views and refusals that the referee's record of Hearts calls for.

use super::{HEARTS, HeartsReferee, POINT_CARDS, TWO_OF_CLUBS};
use crate::hearts::rules::OpeningLead;
use crate::hearts::{Action, View};
use crate::refereeing::{Counter, Counters, Objections, Part, Viewer};
use misdeal::{Card, CardSet, Referee, Seat, Seats, Verdict};

impl HeartsReferee {
    pub(super) fn judge_counters(&self, shown: &[Counter]) -> Verdict {
        let mut counters = Counters::after_the_usual(shown, &self.cards, &self.sheet)?;
        counters.must_show(
            "broken",
            Seats::NONE,
            self.sheet.during_deal(self.are_hearts_broken()),
        )?;
        counters.must_show_no_more()
    }

    pub(super) fn judge_view(&self, seat: Seat, View { table, passed }: &View) -> Verdict {
        let viewer = Viewer(seat);
        viewer.must_see_table(table, self.cards.hand(seat), &self.cards, &self.sheet)?;
        let chosen = self.pass.as_ref().map_or(CardSet::EMPTY, |pass| pass.chosen[seat]);
        viewer.must_see("passed", chosen, *passed)
    }

    pub(super) fn objections(&self, seat: Seat, action: Action) -> Objections {
        let now = if self.pass.is_some() { Part::Passing } else { Part::Playing };
        let needed = if let Action::Pass(_) = action { Part::Passing } else { Part::Playing };
        let mut objections = Objections::to_timing(seat, self.turn(), now, needed);
        match action {
            Action::Pass(card) => objections.add_unless_held(card, &self.cards),
            Action::Play(card) => self.object_to_card(seat, card, &mut objections),
        }
        objections
    }

    fn object_to_card(&self, seat: Seat, card: Card, objections: &mut Objections) {
        objections.add_unless_it_follows(card, &self.cards);
        if !objections.is_during(Part::Playing) {
            return;
        }
        let leads = self.cards.is_lead() && seat == self.cards.turn;
        let opens_with_the_two =
            self.cards.played.is_empty() && self.rules.opening_lead == OpeningLead::TwoOfClubs;
        objections.add(
            leads && opens_with_the_two && card != TWO_OF_CLUBS,
            "{seat} must lead the two of clubs",
        );
        let has_harmless = !(self.cards.following_suit(seat) - POINT_CARDS).is_empty();
        let are_points_barred = self.cards.tricks_played == 0 && !self.rules.points_on_first_trick;
        objections.add(
            are_points_barred && has_harmless && POINT_CARDS.contains(card),
            "{seat} may not play a heart or the queen of spades on the first trick",
        );
        let is_barred = HEARTS.contains(card) && (self.playable(seat) & HEARTS).is_empty();
        objections.add(
            leads && !self.hearts_may_be_led() && is_barred,
            "{seat} may not lead a heart until hearts are broken",
        );
    }
}
