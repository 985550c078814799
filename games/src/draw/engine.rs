//! The table: it deals, moves cards between hands and piles, reshuffles and keeps score.

use super::cards::{self, Meld};
use super::{DrawEvent, Phase};
use crate::table::{PerSeat, start};
use misdeal::{
    Card, Deal, Draw, Refusal, Rng, Seat, Seating, Seats, Settings, Status, Table, Turn, Zone,
};
use serde::{Deserialize, Serialize};

/// The state that draw-and-discard games share, for at most `N` seats. The pack may hold copies.
///
/// Methods that change it report [`DrawEvent`]s. They check nothing: call
/// [`check_turn`](DrawTable::check_turn) or [`check_cards`](DrawTable::check_cards) first.
///
/// ```
/// use misdeal::{CardSet, Deal, Draw, Rng, Seating, Settings};
/// use misdeal_games::draw::{DrawEvent, DrawTable, Phase};
///
/// let mut table = DrawTable::<2>::new(Seating::numbered(2), CardSet::FULL, &Settings::new())?;
/// let (mut draw, mut events) = (Draw::default(), Vec::<DrawEvent>::new());
/// table.draw(&mut draw, 10);
/// table.deal(&Deal::shuffled(draw, &mut Rng::new(0)), Phase::Drawing, &mut events);
/// let (seat, top) = (table.turn, table.stock[0]);
/// table.draw_cards(seat, 1, &mut events);
/// table.discard(seat, top, &mut events);
/// assert_eq!((table.upcard(), table.stock.len()), (Some(top), 30));
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DrawTable<const N: usize> {
    /// Who sits here, and which of them share a score.
    pub seating: Seating,
    /// Where the deal stands, or will stand once a reshuffle that is due has been made.
    pub phase: Phase,
    /// The deal's number, from 1.
    pub deal: u32,
    /// Whose deal it is.
    pub dealer: Seat,
    /// Who acts next, in a phase where a seat does.
    pub turn: Seat,
    /// Whether play goes to the right.
    pub is_reversed: bool,
    /// Face down, with the top card first. Between deals it is the whole pack, sorted.
    pub stock: Vec<Card>,
    /// Face up, with the top card last.
    pub discards: Vec<Card>,
    /// Each seat's cards, sorted.
    pub hands: PerSeat<Vec<Card>, N>,
    /// The seats whose hands are face up.
    pub revealed: Seats,
    /// In the order that they were laid down.
    pub melds: Vec<Meld>,
    /// For each seat, its side's total.
    pub scores: PerSeat<i32, N>,
    /// Nobody, until the match is over.
    pub winners: Seats,
    /// A seat for each card that waits for a reshuffle to be drawn.
    pub(super) owed: Vec<Seat>,
}

impl<const N: usize> DrawTable<N> {
    /// A table with a deal due, at the `deal`, `dealer` and `scores` that `start` gives.
    pub fn new(
        seating: Seating,
        pack: impl IntoIterator<Item = Card>,
        start: &Settings,
    ) -> Result<Self, String> {
        if seating.count() > N {
            return Err(format!("a `DrawTable<{N}>` can't seat {}", seating.count()));
        }
        let (deal, dealer, scores) = start::read(seating, start)?;
        let mut stock = Vec::from_iter(pack);
        stock.sort_unstable();
        Ok(DrawTable {
            seating,
            phase: Phase::Dealing,
            deal,
            dealer,
            turn: dealer,
            is_reversed: false,
            stock,
            discards: Vec::new(),
            hands: PerSeat::default(),
            revealed: Seats::NONE,
            melds: Vec::new(),
            scores,
            winners: Seats::NONE,
            owed: Vec::new(),
        })
    }

    /// For [`Spec::boundary`](misdeal::Spec::boundary): the `start` of a table between deals.
    pub fn start(&self) -> Settings {
        start::at(self.seating, self.deal as i32, self.dealer, |seat| self.scores[seat])
    }

    /// For [`Spec::near_end`](misdeal::Spec::near_end): a `start` at this deal with any dealer.
    /// `score` is given each side's first seat.
    pub fn any_start(
        &self,
        deal: i32,
        rng: &mut Rng,
        score: impl FnMut(Seat, &mut Rng) -> i32,
    ) -> Settings {
        start::with_any_dealer(self.seating, deal, rng, score)
    }

    /// Whether a seat waits for cards that the stock didn't have.
    pub fn is_reshuffling(&self) -> bool {
        !self.owed.is_empty()
    }

    fn phase_now(&self) -> Phase {
        if self.is_reshuffling() { Phase::Reshuffling } else { self.phase }
    }

    /// The phase, and whose turn it is.
    pub fn status(&self) -> Status {
        let turn = match self.phase_now() {
            Phase::Dealing | Phase::Reshuffling => Turn::Chance,
            Phase::Scoring => Turn::Table,
            Phase::Over => Turn::Over(self.winners),
            _ => Turn::of(self.turn),
        };
        Status::new(self.phase_now().name(), turn)
    }

    /// Asks for hands of this size and the piles `upcard` and `stock`. At a reshuffle, asks for a
    /// `stock` of all the discards but the top one.
    pub fn draw(&self, draw: &mut Draw, hand_size: usize) {
        self.draw_with_upcards(draw, hand_size, 1);
    }

    /// As [`draw`](DrawTable::draw), where the discard pile begins with so many cards, or none.
    pub fn draw_with_upcards(&self, draw: &mut Draw, hand_size: usize, upcards: usize) {
        if self.is_reshuffling() {
            draw.pool(self.under_upcard()).to("stock", self.under_upcard().len());
            return;
        }
        self.seating.seats().fold(draw.pool(&self.stock), |draw, seat| draw.to(seat, hand_size));
        let dealt = hand_size * self.seating.count() + upcards;
        draw.to("upcard", upcards).to("stock", self.stock.len().saturating_sub(dealt));
    }

    /// Takes a deal, and begins the phase `first` with the seat to the dealer's left. At a
    /// reshuffle, takes the new stock and finishes the draws that were waiting.
    pub fn deal<E>(&mut self, deal: &Deal, first: Phase, events: &mut Vec<DrawEvent<E>>) {
        self.stock = deal.cards("stock").into();
        if self.is_reshuffling() {
            self.discards.drain(..self.stock.len());
            events.push(DrawEvent::Reshuffled { count: self.stock.len() });
            for seat in std::mem::take(&mut self.owed) {
                self.draw_cards(seat, 1, events);
            }
            return;
        }
        for seat in self.seating.seats() {
            self.hands[seat] = deal.cards(seat).into();
            events.push(DrawEvent::Dealt { seat, cards: self.hands[seat].clone() });
        }
        self.discards = deal.cards("upcard").into();
        events.extend(self.discards.iter().map(|card| DrawEvent::TurnedUp { card: *card }));
        self.begin_with(first, self.next_after(self.dealer));
    }

    /// The seat that plays after this one.
    pub fn next_after(&self, seat: Seat) -> Seat {
        self.seating.left_of(seat, if self.is_reversed { self.seating.count() - 1 } else { 1 })
    }

    /// Begins a phase with this seat. [`Phase::Scoring`] ends the deal.
    pub fn begin_with(&mut self, phase: Phase, seat: Seat) {
        (self.phase, self.turn) = (phase, seat);
    }

    /// Gives the turn to the next seat.
    pub fn pass_turn(&mut self) {
        self.turn = self.next_after(self.turn);
    }

    /// Makes the seat on turn miss it.
    pub fn skip<E>(&mut self, events: &mut Vec<DrawEvent<E>>) {
        events.push(DrawEvent::Skipped { seat: self.turn });
        self.pass_turn();
    }

    /// Sends play the other way round, until the deal ends.
    pub fn reverse<E>(&mut self, events: &mut Vec<DrawEvent<E>>) {
        self.is_reversed = !self.is_reversed;
        events.push(DrawEvent::Reversed);
    }

    /// Whether it is this seat's turn in this phase.
    pub fn is_turn(&self, seat: Seat, phase: Phase) -> bool {
        self.phase_now() == phase && self.turn == seat
    }

    /// Refuses unless it is this seat's turn in this phase.
    pub fn check_turn(&self, seat: Seat, phase: Phase) -> Result<(), Refusal> {
        Refusal::unless(self.phase_now() == phase, self.phase_now().refusal())?;
        Refusal::unless(self.turn == seat, "it is not {seat}'s turn")
    }

    /// As [`check_turn`](DrawTable::check_turn), and the seat must hold each card as often as it is named.
    pub fn check_cards(&self, seat: Seat, phase: Phase, cards: &[Card]) -> Result<(), Refusal> {
        self.check_turn(seat, phase)?;
        Refusal::unless(cards::includes(&self.hands[seat], cards), "{seat} doesn't hold that")
    }

    /// A seat's cards with each once, since copies give one action between them.
    pub fn distinct_cards(&self, seat: Seat) -> impl Iterator<Item = Card> + Clone {
        let hand = &self.hands[seat];
        (0..hand.len())
            .filter(|place| *place == 0 || hand[place - 1] != hand[*place])
            .map(|place| hand[place])
    }

    /// The top of the discard pile.
    pub fn upcard(&self) -> Option<Card> {
        self.discards.last().copied()
    }

    fn under_upcard(&self) -> &[Card] {
        self.discards.split_last().map_or(&[], |(_, under)| under)
    }

    /// Whether there is a card to draw, if need be after a reshuffle.
    pub fn can_draw(&self) -> bool {
        self.stock.len() + self.under_upcard().len() > self.owed.len()
    }

    /// Moves cards from the top of the stock to a hand, as many as [can be had](DrawTable::can_draw).
    /// Those that the stock lacks come after a reshuffle, which is then the next step. A game
    /// without a reshuffle looks at `stock` first.
    pub fn draw_cards<E>(&mut self, seat: Seat, count: usize, events: &mut Vec<DrawEvent<E>>) {
        for _ in 0..count {
            if !self.stock.is_empty() {
                let card = self.stock.remove(0);
                self.gain(seat, card);
                events.push(DrawEvent::Drew { seat, card: Some(card) });
            } else if self.can_draw() {
                self.owed.push(seat);
            }
        }
    }

    /// Moves the top of the discard pile to a hand, if there is one, and gives it.
    pub fn take_upcard<E>(&mut self, seat: Seat, events: &mut Vec<DrawEvent<E>>) -> Option<Card> {
        let card = self.discards.pop()?;
        self.gain(seat, card);
        events.push(DrawEvent::Took { seat, card });
        Some(card)
    }

    fn gain(&mut self, seat: Seat, card: Card) {
        cards::add(&mut self.hands[seat], &[card]);
        self.revealed = self.revealed - seat;
    }

    /// Turns a hand face up, as at a knock, until the seat next takes a card or the deal ends.
    pub fn reveal<E>(&mut self, seat: Seat, events: &mut Vec<DrawEvent<E>>) {
        self.revealed = self.revealed | seat;
        events.push(DrawEvent::Revealed { seat, cards: self.hands[seat].clone() });
    }

    /// Moves one copy of a card from a hand to the discard pile.
    pub fn play<E>(&mut self, seat: Seat, card: Card, events: &mut Vec<DrawEvent<E>>) {
        self.lay_on_pile(seat, card);
        events.push(DrawEvent::Played { seat, card });
    }

    /// As [`play`](DrawTable::play), but a transcript says that the seat discards it.
    pub fn discard<E>(&mut self, seat: Seat, card: Card, events: &mut Vec<DrawEvent<E>>) {
        self.lay_on_pile(seat, card);
        events.push(DrawEvent::Discarded { seat, card });
    }

    fn lay_on_pile(&mut self, seat: Seat, card: Card) {
        cards::take(&mut self.hands[seat], &[card]);
        self.discards.push(card);
    }

    /// Moves cards from a hand to a new meld.
    pub fn meld<E>(&mut self, seat: Seat, cards: &[Card], events: &mut Vec<DrawEvent<E>>) {
        cards::take(&mut self.hands[seat], cards);
        self.melds.push(Meld { owner: seat, cards: cards.into() });
        events.push(DrawEvent::Melded { seat, cards: cards.into() });
    }

    /// Moves a card from a hand to anybody's meld, given by its index in `melds`.
    ///
    /// # Panics
    /// If there is no such meld.
    pub fn lay_off<E>(
        &mut self,
        seat: Seat,
        card: Card,
        meld: usize,
        events: &mut Vec<DrawEvent<E>>,
    ) {
        cards::take(&mut self.hands[seat], &[card]);
        self.melds[meld].cards.push(card);
        events.push(DrawEvent::LaidOff { seat, card, meld });
    }

    /// Adds each side's points for the deal to its total. `points` is given the side's first seat.
    pub fn score<E>(&mut self, points: impl FnMut(Seat) -> i32, events: &mut Vec<DrawEvent<E>>) {
        self.scores.add_points(self.seating, points, |side, points, total| {
            events.push(DrawEvent::Scored { side, points, total });
        });
    }

    /// The highest total.
    pub fn top_score(&self) -> i32 {
        self.scores.top(self.seating)
    }

    /// The seats with the highest total.
    pub fn highest(&self) -> Seats {
        self.scores.seats_on(self.seating, self.top_score())
    }

    /// The seats with the lowest total.
    pub fn lowest(&self) -> Seats {
        self.scores.seats_on(self.seating, self.scores.bottom(self.seating))
    }

    /// Gathers the cards. Ends the match if it has winners, and otherwise passes the deal to the left.
    pub fn move_on<E>(&mut self, winners: Option<Seats>, events: &mut Vec<DrawEvent<E>>) {
        let Some(winners) = winners else {
            return self.next_deal(self.seating.left_of(self.dealer, 1), events);
        };
        self.gather(Phase::Over);
        self.winners = winners;
        let sides = self.seating.sides().filter(|side| (*side - winners).is_empty());
        events.extend(sides.map(|side| DrawEvent::Wins { side, shared: side != winners }));
    }

    /// Gathers the cards for the next deal, which this seat deals.
    pub fn next_deal<E>(&mut self, dealer: Seat, events: &mut Vec<DrawEvent<E>>) {
        (self.deal, self.dealer) = (self.deal + 1, dealer);
        self.gather(Phase::Dealing);
        events.push(DrawEvent::NextDeal { deal: self.deal, dealer });
    }

    fn gather(&mut self, phase: Phase) {
        self.stock.append(&mut self.discards);
        self.hands.0.iter_mut().for_each(|hand| self.stock.append(hand));
        self.stock.extend(self.melds.drain(..).flat_map(|meld| meld.cards));
        self.stock.sort_unstable();
        self.owed.clear();
        (self.is_reversed, self.revealed) = (false, Seats::NONE);
        self.begin_with(phase, self.dealer);
    }

    /// Shows each `hand`, `meld 1` and so on, the `upcard`, the `discards` under it and the `stock`,
    /// and the counters `deal`, `dealer` and, while play goes to the right, `reversed`.
    pub fn show(&self, table: &mut Table) {
        table.counter("deal", Seats::NONE, self.deal);
        table.counter("dealer", Seats::NONE, self.dealer);
        if self.is_reversed {
            table.counter("reversed", Seats::NONE, true);
        }
        for seat in self.seating.seats() {
            let zone = match self.revealed.contains(seat) {
                true => Zone::open("hand").of(seat),
                false => Zone::private("hand", seat),
            };
            table.cards(zone, &self.hands[seat]);
        }
        for (index, meld) in self.melds.iter().enumerate() {
            table.cards(Zone::open(cards::meld_name(index)).of(meld.owner), &meld.cards);
        }
        table.cards(Zone::open("upcard"), self.upcard());
        table.cards(Zone::open("discards"), self.under_upcard());
        table.cards(Zone::hidden("stock"), &self.stock);
    }

    /// For [`Spec::secrets`](misdeal::Spec::secrets): makes a hand or the stock hold these cards.
    ///
    /// # Panics
    /// On any other zone, which the game must handle itself.
    pub fn put(&mut self, zone: Zone, cards: &[Card]) {
        match (zone.name, zone.owner) {
            ("hand", Some(seat)) => {
                self.hands[seat].clear();
                cards::add(&mut self.hands[seat], cards);
            }
            ("stock", None) => cards.clone_into(&mut self.stock),
            _ => {
                panic!("{zone} is not the table's: give `.secrets(..)` a function that handles it")
            }
        }
    }
}
