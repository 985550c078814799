//! What a seat's view must hold.

use super::card_play::CardPlay;
use super::score_sheet::ScoreSheet;
use crate::table::TableView;
use misdeal::{Broken, Card, CardSet, Seat, Seats, Suit, Turn, Verdict};
use std::fmt::{self, Debug};

/// The seat whose view is being judged.
#[derive(Clone, Copy)]
pub(crate) struct Viewer(pub(crate) Seat);

impl Viewer {
    pub(crate) fn must_see<T: PartialEq + Debug>(self, field: &str, due: T, found: T) -> Verdict {
        if due == found {
            return Ok(());
        }
        Err(self.instead_of(format_args!("`{field}`"), &due, &found).kind(field))
    }

    /// For a field that has a value for each seat or side.
    pub(crate) fn must_see_for<T: PartialEq + Debug>(
        self,
        field: &str,
        owner: Seat,
        due: T,
        found: T,
    ) -> Verdict {
        if due == found {
            return Ok(());
        }
        Err(self.instead_of(format_args!("`{field}` for {owner}"), &due, &found).kind(field))
    }

    /// The part of a view that every game has. `hand` is what the seat may see of its cards during a deal.
    pub(crate) fn must_see_table<const N: usize>(
        self,
        view: &TableView<N>,
        hand: CardSet,
        play: &CardPlay,
        sheet: &ScoreSheet,
    ) -> Verdict {
        let TableView { seat, deal, dealer, hand: seen, trick, taken, tricks, scores, winners } =
            *view;
        self.must_see("seat", self.0, seat)?;
        self.must_see("deal", sheet.deal, deal.into())?;
        self.must_see("dealer", sheet.dealer, dealer)?;
        self.must_see("hand", sheet.during_deal(hand), seen)?;
        // With no trumps, the suit led is the one that is printed on the first card.
        self.must_see("trick", play.lead.map(Card::suit), trick.suit_led(None::<Suit>))?;
        for seat in sheet.seating.seats() {
            let card = play.card_in_trick(seat);
            self.must_see_for("trick", seat, card, trick.card_of(seat))?;
            self.must_see_for("trick", seat, card.is_some(), trick.players().contains(seat))?;
            self.must_see_for("taken", seat, sheet.during_deal(play.cards_won[seat]), taken[seat])?;
            let won = sheet.during_deal(play.tricks_won[seat]);
            self.must_see_for("tricks", seat, won, tricks[seat].into())?;
            self.must_see_for("scores", seat, sheet.total(seat), scores[seat].into())?;
        }
        match sheet.between_deals() {
            Some(Turn::Over(due)) => self.must_see("winners", due, winners),
            _ => self.must_see("winners", Seats::NONE, winners),
        }
    }

    #[cold]
    fn instead_of(self, what: fmt::Arguments<'_>, due: &dyn Debug, found: &dyn Debug) -> Broken {
        let expected = format!("in {}'s view, {what} is {due:?}", self.0.name());
        Broken::new(expected, format_args!("{found:?}"))
    }
}
