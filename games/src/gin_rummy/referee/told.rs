//! The zones, counters, views and refusals that the referee's record of Gin Rummy calls for.

use super::{GinRummyReferee, Stage, melding};
use crate::draw::DrawView;
use crate::gin_rummy::{Action, View};
use crate::refereeing::{Contents, Counter, Counters, Objections, Part, Viewer, witness_contents};
use misdeal::{Card, CardSet, Referee, Seat, Seats, Turn, Verdict, Zone};

impl GinRummyReferee {
    fn hand(&self, seat: Seat) -> CardSet {
        self.sheet.during_deal(self.hands[seat])
    }

    /// The upcard that the seat on turn has taken, until that seat discards.
    fn taken(&self) -> Option<Card> {
        self.sheet.during_deal(match self.stage {
            Stage::Discarding { taken } => taken,
            Stage::LastDiscardTaken(card) => Some(card),
            _ => None,
        })
    }

    pub(super) fn judge_zone(&self, zone: Zone, cards: &[Card]) -> Verdict {
        let set = |cards: &[Card]| cards.iter().copied().collect();
        let (covered, upcard) = self.discards.split_at(self.discards.len().saturating_sub(1));
        let during_deal = || match (zone.name, zone.owner) {
            ("hand", Some(seat)) => Some(Contents::private(self.hands[seat], seat)),
            ("upcard", None) => Some(Contents::open(set(upcard))),
            ("discards", None) => Some(Contents::open(set(covered))),
            ("stock", None) => Some(Contents::hidden(set(&self.stock))),
            _ => None,
        };
        witness_contents(zone, cards, during_deal, CardSet::FULL, &self.sheet)
    }

    pub(super) fn judge_counters(&self, shown: &[Counter]) -> Verdict {
        let mut counters = Counters::after_the_deal(shown, &self.sheet)?;
        counters.must_show("knock limit", Seats::NONE, self.knock_limit())?;
        for seat in self.sheet.seating.seats() {
            counters.must_show("boxes", seat, self.boxes[seat])?;
        }
        counters.must_show_no_more()
    }

    pub(super) fn judge_view(&self, seat: Seat, view: &View) -> Verdict {
        let (viewer, View { table, boxes, first_upcard, taken }) = (Viewer(seat), view);
        self.judge_table(viewer, table)?;
        for seat in self.sheet.seating.seats() {
            viewer.must_see_for("boxes", seat, self.boxes[seat], boxes[seat])?;
        }
        viewer.must_see(
            "first_upcard",
            self.sheet.during_deal(self.first_upcard),
            *first_upcard,
        )?;
        viewer.must_see("taken", self.taken(), *taken)
    }

    /// No hand is face up and no meld is down, since the table gathers them before anybody acts.
    fn judge_table(&self, viewer: Viewer, table: &DrawView<2>) -> Verdict {
        let DrawView {
            seat,
            deal,
            dealer,
            is_reversed,
            ref hand,
            hand_sizes,
            ref revealed,
            stock_size,
            ref discards,
            ref melds,
            scores,
            winners,
        } = *table;
        let (due_stock_size, due_winners) = match self.sheet.between_deals() {
            Some(Turn::Over(winners)) => (CardSet::FULL.len(), winners),
            Some(_) => (CardSet::FULL.len(), Seats::NONE),
            None => (self.stock.len(), Seats::NONE),
        };
        viewer.must_see("seat", viewer.0, seat)?;
        viewer.must_see("deal", self.sheet.deal, deal.into())?;
        viewer.must_see("dealer", self.sheet.dealer, dealer)?;
        viewer.must_see("is_reversed", false, is_reversed)?;
        viewer.must_see("hand", &Vec::from_iter(self.hand(seat)), hand)?;
        viewer.must_see("stock_size", due_stock_size, stock_size)?;
        viewer.must_see("discards", self.sheet.during_deal(&self.discards[..]), discards)?;
        viewer.must_see("melds", &Vec::new(), melds)?;
        for seat in self.sheet.seating.seats() {
            viewer.must_see_for("hand_sizes", seat, self.hand(seat).len(), hand_sizes[seat])?;
            viewer.must_see_for("revealed", seat, &None, &revealed[seat])?;
            viewer.must_see_for("scores", seat, self.sheet.total(seat), scores[seat].into())?;
        }
        viewer.must_see("winners", due_winners, winners)
    }

    pub(super) fn objections(&self, seat: Seat, action: Action) -> Objections {
        let now = match self.stage {
            Stage::FirstUpcardOffered => Part::Opening,
            Stage::FirstUpcardDeclined | Stage::Drawing => Part::Drawing,
            Stage::Discarding { .. } | Stage::LastDiscardTaken(_) => Part::Discarding,
            Stage::LastDiscardOffered => Part::Choosing,
        };
        let needed = match (action, now) {
            (Action::Pass | Action::Take, Part::Opening | Part::Choosing) => now,
            (Action::Pass, _) => Part::Opening,
            (Action::Draw | Action::Take, _) => Part::Drawing,
            (Action::Discard(_) | Action::Knock(_) | Action::BigGin, _) => Part::Discarding,
        };
        let mut objections = Objections::to_timing(seat, self.turn(), now, needed);
        objections.add(action == Action::BigGin && !self.rules.big_gin, "big gin is not played");
        if let Action::Discard(card) | Action::Knock(card) = action {
            objections.add(!self.hand(seat).contains(card), "{seat} doesn't hold that");
        }
        if seat == self.on_turn && objections.is_during(needed) {
            self.object_on_turn(seat, action, &mut objections);
        }
        objections
    }

    fn object_on_turn(&self, seat: Seat, action: Action, objections: &mut Objections) {
        let (hand, too_much) = (self.hands[seat], "{seat} has too much deadwood");
        if let Action::Discard(card) | Action::Knock(card) = action {
            let is_kept = self.must_keep(self.taken()).contains(card);
            objections.add(is_kept, "{seat} has just taken that card");
        }
        let only_to_knock = "{seat} may take the last discard only to knock";
        match (action, self.stage) {
            (Action::Take, Stage::FirstUpcardDeclined) => {
                objections.add(true, "{seat} has declined that card")
            }
            (Action::Take, Stage::LastDiscardOffered) => {
                objections.add(!self.could_go_out_with_upcard(seat), only_to_knock)
            }
            (Action::Discard(_), Stage::LastDiscardTaken(_)) => objections.add(true, only_to_knock),
            (Action::Knock(card), _) if hand.contains(card) => {
                let knocks = melding::discards_within(hand, self.knock_limit());
                objections.add(!knocks.contains(card), too_much)
            }
            (Action::BigGin, _) => objections.add(!melding::is_all_melds(hand), too_much),
            _ => {}
        }
    }
}
