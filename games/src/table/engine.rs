//! The table: it deals, takes cards in turn, collects tricks and keeps score.

use super::{CardOrder, PerSeat, Phase, TableEvent, Trick, next_active, start};
use crate::saving::serialize_as_list;
use misdeal::{
    Card, CardSet, Deal, Draw, Refusal, Rng, Seat, Seating, Seats, Settings, Status, Suit, Table,
    Turn, Zone,
};
use serde::Deserialize;
use std::mem;

/// The state that trick-taking games share, for at most `N` seats and a pack without duplicates.
///
/// Methods that change it report [`TableEvent`]s, into any event type that can wrap them. They
/// check nothing: call [`check_turn`](TrickTable::check_turn) or
/// [`check_play`](TrickTable::check_play) first. The [module's page](super) has a whole game.
///
/// ```
/// use misdeal::{CardSet, Deal, Draw, Rng, Seat, Seating, Settings, Suit};
/// use misdeal_games::table::{Phase, TableEvent, TrickTable};
///
/// let mut table = TrickTable::<4>::new(Seating::PARTNERS, CardSet::FULL, &Settings::new()).unwrap();
/// let (mut draw, mut events) = (Draw::default(), Vec::<TableEvent>::new());
/// table.draw(&mut draw, 1);
/// table.deal_hands(&Deal::shuffled(draw, &mut Rng::new(0)), &mut events);
/// table.begin(Phase::Playing);
/// while table.phase == Phase::Playing {
///     let card = table.playable(table.turn, Suit::Spades).iter().next().unwrap();
///     table.play(table.turn, card, &mut events);
/// }
/// table.collect(Suit::Spades, &mut events);
/// assert_eq!(table.phase, Phase::Scoring);
/// assert_eq!(table.side_tricks(Seat::N) + table.side_tricks(Seat::E), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct TrickTable<const N: usize> {
    /// Who sits here, and which of them share a score.
    pub seating: Seating,
    /// Where the deal stands.
    pub phase: Phase,
    /// The deal's number, from 1.
    pub deal: u32,
    /// Whose deal it is.
    pub dealer: Seat,
    /// Who acts next, in a phase where a seat does.
    pub turn: Seat,
    /// The seats that take part in this deal.
    pub active: Seats,
    /// The cards not dealt: the whole pack, between deals.
    pub stock: CardSet,
    /// Each seat's cards.
    pub hands: PerSeat<CardSet, N>,
    /// The cards on the table.
    pub trick: Trick<N>,
    /// The cards of the tricks that each seat has won in this deal.
    pub taken: PerSeat<CardSet, N>,
    /// How many tricks each seat has won in this deal.
    pub tricks: PerSeat<u8, N>,
    /// How many tricks have been collected in this deal.
    pub completed: u8,
    /// For each seat, its side's total.
    pub scores: PerSeat<i32, N>,
    /// Nobody, until the match is over.
    pub winners: Seats,
}

serialize_as_list!(TrickTable<N>: seating, phase, deal, dealer, turn, active, stock, hands, trick, taken, tricks, completed, scores, winners);

impl<const N: usize> TrickTable<N> {
    /// A table with a deal due, at the `deal`, `dealer` and `scores` that `start` gives.
    pub fn new(seating: Seating, pack: CardSet, start: &Settings) -> Result<Self, String> {
        if seating.count() > N {
            return Err(format!("a `TrickTable<{N}>` can't seat {}", seating.count()));
        }
        let (deal, dealer, scores) = start::read(seating, start)?;
        Ok(TrickTable {
            seating,
            phase: Phase::Dealing,
            deal,
            dealer,
            turn: dealer,
            active: seating.all(),
            stock: pack,
            hands: PerSeat::default(),
            trick: Trick::default(),
            taken: PerSeat::default(),
            tricks: PerSeat::default(),
            completed: 0,
            scores,
            winners: Seats::NONE,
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

    /// The phase, and whose turn it is.
    #[inline]
    pub fn status(&self) -> Status {
        let turn = match self.phase {
            Phase::Dealing => Turn::Chance,
            Phase::Bidding | Phase::Passing | Phase::Discarding | Phase::Playing => {
                Turn::of(self.turn)
            }
            Phase::Collecting | Phase::Scoring => Turn::Table,
            Phase::Over => Turn::Over(self.winners),
        };
        Status::new(self.phase.name(), turn)
    }

    /// Asks for hands of this size from the stock. A game may add piles of its own to the result.
    pub fn draw<'a>(&self, draw: &'a mut Draw, hand_size: usize) -> &'a mut Draw {
        self.seating.seats().fold(draw.pool(self.stock), |draw, seat| draw.to(seat, hand_size))
    }

    /// Moves the dealt hands from the stock to their seats.
    pub fn deal_hands(&mut self, deal: &Deal, events: &mut Vec<impl From<TableEvent>>) {
        self.deal_face_down(deal, Seats::NONE, events);
    }

    /// As [`deal_hands`](TrickTable::deal_hands), where the `blind` seats may not look yet.
    pub fn deal_face_down(
        &mut self,
        deal: &Deal,
        blind: Seats,
        events: &mut Vec<impl From<TableEvent>>,
    ) {
        for seat in self.seating.seats() {
            let cards = deal.set(seat);
            self.stock -= cards;
            self.hands[seat] = cards;
            events.push(TableEvent::Dealt { seat, cards, face_down: blind.contains(seat) }.into());
        }
    }

    /// Takes the card that was dealt to the pile `upcard`, if any, out of the stock. The game
    /// keeps it, and puts it back before the cards are gathered.
    pub fn turn_up(&mut self, deal: &Deal) -> Option<Card> {
        self.stock -= deal.set("upcard");
        deal.cards("upcard").first().copied()
    }

    /// The first active seat to the left of this one.
    #[inline]
    pub fn left_of(&self, seat: Seat) -> Seat {
        next_active(self.active, seat)
    }

    /// Begins a phase with the first active seat to the dealer's left.
    #[inline]
    pub fn begin(&mut self, phase: Phase) {
        self.begin_with(phase, self.left_of(self.dealer));
    }

    /// Begins a phase with this seat.
    #[inline]
    pub fn begin_with(&mut self, phase: Phase, seat: Seat) {
        (self.phase, self.turn) = (phase, seat);
    }

    /// Gives the turn to the next active seat.
    #[inline]
    pub fn pass_turn(&mut self) {
        self.turn = self.left_of(self.turn);
    }

    /// Whether it is this seat's turn in this phase.
    #[inline]
    pub fn is_turn(&self, seat: Seat, phase: Phase) -> bool {
        self.phase == phase && self.turn == seat
    }

    /// Refuses unless it is this seat's turn in this phase.
    #[inline(always)]
    pub fn check_turn(&self, seat: Seat, phase: Phase) -> Result<(), Refusal> {
        Refusal::unless(self.phase == phase, self.phase.refusal())?;
        Refusal::unless(self.turn == seat, "it is not {seat}'s turn")
    }

    /// As [`check_turn`](TrickTable::check_turn), and the seat must hold the card.
    #[inline(always)]
    pub fn check_card(&self, seat: Seat, phase: Phase, card: Card) -> Result<(), Refusal> {
        self.check_turn(seat, phase)?;
        Refusal::unless(self.hands[seat].contains(card), "{seat} doesn't hold that card")
    }

    /// The cards that a seat may play now: none, unless it is its turn to.
    #[inline(always)]
    pub fn playable(&self, seat: Seat, order: impl CardOrder) -> CardSet {
        if self.is_turn(seat, Phase::Playing) {
            self.trick.following(self.hands[seat], order)
        } else {
            CardSet::EMPTY
        }
    }

    /// Refuses a card that is out of turn, is not held, or fails to follow suit.
    #[inline(always)]
    pub fn check_play(&self, seat: Seat, card: Card, order: impl CardOrder) -> Result<(), Refusal> {
        self.check_card(seat, Phase::Playing, card)?;
        let Some(led) = self.trick.suit_led(order) else { return Ok(()) };
        let reason = match led {
            Suit::Clubs => "{seat} must follow clubs",
            Suit::Diamonds => "{seat} must follow diamonds",
            Suit::Hearts => "{seat} must follow hearts",
            Suit::Spades => "{seat} must follow spades",
        };
        Refusal::unless(
            order.suit_of(card) == led || (self.hands[seat] & order.cards_of(led)).is_empty(),
            reason,
        )
    }

    /// Plays a card. Once every active seat has, the trick is to be collected.
    #[inline(always)]
    pub fn play(&mut self, seat: Seat, card: Card, events: &mut Vec<impl From<TableEvent>>) {
        self.hands[seat].remove(card);
        self.trick.play(seat, card);
        events.push(TableEvent::Played { seat, card }.into());
        if self.trick.players() == self.active {
            self.phase = Phase::Collecting;
        } else {
            self.pass_turn();
        }
    }

    /// Gives the trick to its winner, who leads next. After the last, the deal is to be scored.
    ///
    /// # Panics
    /// If no card is on the table.
    #[inline]
    pub fn collect(&mut self, order: impl CardOrder, events: &mut Vec<impl From<TableEvent>>) {
        let (winner, _) = self.trick.winning(order).expect("a trick is on the table");
        self.taken[winner] |= mem::take(&mut self.trick).cards().collect();
        self.tricks[winner] += 1;
        self.completed += 1;
        events.push(TableEvent::Won { seat: winner, trick: self.completed }.into());
        self.begin_with(
            if self.hands[winner].is_empty() { Phase::Scoring } else { Phase::Playing },
            winner,
        );
    }

    /// The tricks that this seat's side has won in this deal.
    #[inline]
    pub fn side_tricks(&self, seat: Seat) -> u8 {
        self.seating.side_of(seat).iter().map(|seat| self.tricks[seat]).sum()
    }

    /// Adds each side's points for the deal to its total. `points` is given the side's first seat.
    pub fn score(
        &mut self,
        points: impl FnMut(Seat) -> i32,
        events: &mut Vec<impl From<TableEvent>>,
    ) {
        self.scores.add_points(self.seating, points, |side, points, total| {
            events.push(TableEvent::Scored { side, points, total }.into());
        });
    }

    /// The highest total.
    pub fn top_score(&self) -> i32 {
        self.scores.top(self.seating)
    }

    /// The lowest total.
    pub fn bottom_score(&self) -> i32 {
        self.scores.bottom(self.seating)
    }

    /// The seats with the highest total.
    pub fn highest(&self) -> Seats {
        self.scores.seats_on(self.seating, self.top_score())
    }

    /// The seats with the lowest total.
    pub fn lowest(&self) -> Seats {
        self.scores.seats_on(self.seating, self.bottom_score())
    }

    /// Ends the match if it has winners, and otherwise goes on to the next deal.
    pub fn move_on(&mut self, winners: Option<Seats>, events: &mut Vec<impl From<TableEvent>>) {
        match winners {
            Some(winners) => self.end(winners, events),
            None => self.next_deal(events),
        }
    }

    /// Gathers the cards, and passes the deal to the left.
    pub fn next_deal(&mut self, events: &mut Vec<impl From<TableEvent>>) {
        self.deal += 1;
        self.dealer = self.seating.left_of(self.dealer, 1);
        self.deal_again(events);
    }

    /// Gathers the cards for the same dealer to deal under the same number.
    pub fn deal_again(&mut self, events: &mut Vec<impl From<TableEvent>>) {
        self.gather(Phase::Dealing);
        events.push(TableEvent::NextDeal { deal: self.deal, dealer: self.dealer }.into());
    }

    /// Gathers the cards, and ends the match.
    pub fn end(&mut self, winners: Seats, events: &mut Vec<impl From<TableEvent>>) {
        self.gather(Phase::Over);
        self.winners = winners;
        for side in self.seating.sides().filter(|side| (*side - winners).is_empty()) {
            events.push(TableEvent::Wins { side, shared: side != winners }.into());
        }
    }

    fn gather(&mut self, phase: Phase) {
        for seat in self.seating.seats() {
            self.stock |= mem::take(&mut self.hands[seat]);
            self.stock |= mem::take(&mut self.taken[seat]);
        }
        (self.tricks, self.completed, self.active) = (PerSeat::default(), 0, self.seating.all());
        self.begin_with(phase, self.dealer);
    }

    /// Shows the zones `stock`, `hand`, `trick` and `taken`, and the counters `deal`, `dealer` and
    /// `tricks`. Each seat may see its own hand.
    #[inline(always)]
    pub fn show(&self, table: &mut Table) {
        self.show_hands_to(table, Seats::of);
    }

    /// As [`show`](TrickTable::show), where `viewers` says who may see each seat's hand.
    #[inline(always)]
    pub fn show_hands_to(&self, table: &mut Table, viewers: impl Fn(Seat) -> Seats) {
        table.counter("deal", Seats::NONE, self.deal);
        table.counter("dealer", Seats::NONE, self.dealer);
        // Counting to a constant lets the compiler unroll this, which runs after every step.
        let mut seats = self.seating.seats();
        for index in 0..N {
            let Some(seat) = seats.next() else { break };
            table.cards(Zone::private("hand", seat).seen_by(viewers(seat)), self.hands.0[index]);
            table.cards(Zone::open("trick").of(seat), self.trick.cards.0[index]);
            table.cards(Zone::open("taken").of(seat), self.taken.0[index]);
            table.counter("tricks", seat, self.tricks.0[index]);
        }
        table.cards(Zone::hidden("stock"), self.stock);
    }

    /// For [`Spec::secrets`](misdeal::Spec::secrets): makes a hand or the stock hold these cards.
    ///
    /// # Panics
    /// On any other zone, which the game must handle itself.
    pub fn put(&mut self, zone: Zone, cards: &[Card]) {
        let place = match (zone.name, zone.owner) {
            ("hand", Some(seat)) => &mut self.hands[seat],
            ("stock", None) => &mut self.stock,
            _ => panic!("{zone} is not the table's: the game's own `put` must handle it"),
        };
        *place = cards.iter().copied().collect();
    }
}
