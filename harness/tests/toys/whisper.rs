//! Whisper, a toy with events. Its option `quirk` makes it tell something, rightly or wrongly.

use misdeal::*;
use std::fmt;

pub const LEAKS: [&str; 7] = [
    "suit-told",
    "hand-told",
    "holder-named",
    "stock-narrows-choice",
    "spades-order-choice",
    "suit-told-after-redraw",
    "marriage",
];
pub const RIGHTFUL: [&str; 7] = [
    "none",
    "showdown",
    "called-aloud",
    "trick-face-down",
    "lowest-shown",
    "suit-counter",
    "redraw",
];

/// Two seats get six cards each, and take turns to lay three face down.
#[derive(Clone, Debug, PartialEq)]
pub struct Whisper {
    quirk: &'static str,
    phase: &'static str,
    stock: CardSet,
    hands: [CardSet; 2],
    laid: Vec<Card>,
    drawn: Option<Card>,
    moves: Vec<Move>,
    /// Nothing shows this, and `undo_badly` forgets it.
    spades_laid: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Lay(Card),
    /// Of a card that the seat doesn't hold.
    Call(Card),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Lay(card) => write!(f, "lay {card}"),
            Move::Call(card) => write!(f, "call {card}"),
        }
    }
}

/// Everybody is told this text, which names these cards.
#[derive(Clone)]
pub struct Told(pub String, CardSet);

impl fmt::Display for Told {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Event for Told {
    fn seen_by(&self, _: Seat) -> Option<Told> {
        Some(self.clone())
    }

    fn cards(&self, cards: &mut Vec<Card>) {
        cards.extend(self.1);
    }
}

fn say(text: impl fmt::Display) -> Told {
    Told(text.to_string(), CardSet::EMPTY)
}

fn naming(cards: CardSet) -> Told {
    Told(format!("see {cards}"), cards)
}

impl Whisper {
    fn turn(&self) -> usize {
        self.moves.len() % 2
    }

    pub fn undo(&mut self) {
        self.undo_badly();
        self.spades_laid = self.laid.iter().filter(|it| it.suit() == Suit::Spades).count();
    }

    pub fn undo_badly(&mut self) {
        self.moves.pop();
        self.hands[self.moves.len() % 2].insert(self.laid.pop().unwrap());
        self.phase = "laying";
    }
}

impl Game for Whisper {
    type Action = Move;
    type Event = Told;
    /// The spades in the other hand, which nobody should know.
    type View = usize;

    fn new(setup: &Setup) -> Result<Self, String> {
        let (hands, laid, drawn, moves, spades_laid) = Default::default();
        let (quirk, stock) = (setup.rules.word("quirk"), CardSet::FULL);
        Ok(Whisper { quirk, phase: "dealing", stock, hands, laid, drawn, moves, spades_laid })
    }

    fn status(&self) -> Status {
        let turn = match self.phase {
            "dealing" | "drawing" => Turn::Chance,
            "laying" => Turn::of(Seat::numbered(self.turn())),
            "ending" => Turn::Table,
            _ => Turn::Over(Seats::NONE),
        };
        Status::new(self.phase, turn)
    }

    fn draw(&self, draw: &mut Draw) {
        match self.phase {
            "drawing" => draw.pool(self.stock).to("drawn", 1),
            _ => draw.pool(self.stock).to(Seat::numbered(0), 6).to(Seat::numbered(1), 6),
        };
    }

    fn deal(&mut self, deal: &Deal, events: &mut Vec<Told>) {
        self.stock = deal.rest().iter().copied().collect();
        if self.phase == "drawing" {
            return (self.drawn, self.phase) = (Some(deal.cards("drawn")[0]), "laying");
        }
        self.hands = [0, 1].map(|seat| deal.set(Seat::numbered(seat)));
        self.phase = if self.quirk.ends_with("redraw") { "drawing" } else { "laying" };
        let (hand, courts) = (self.hands[0], CardSet::rank_and_up(Rank::Queen));
        match self.quirk {
            "hand-told" => events.push(naming(hand)),
            "lowest-shown" => events.push(naming(hand.iter().take(1).collect())),
            "marriage" => events.push(say(format_args!("P1 melds {}", (hand & courts).len()))),
            _ => {}
        }
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Move>) {
        let hand = self.hands[seat.index()];
        let barred = self
            .stock
            .iter()
            .next()
            .map(Card::rank)
            .filter(|_| self.quirk == "stock-narrows-choice");
        if self.phase == "laying" {
            actions.extend(hand.iter().filter(|it| Some(it.rank()) != barred).map(Move::Lay));
            if self.quirk == "spades-order-choice" && self.view(seat) % 2 == 1 {
                actions.reverse();
            }
            if self.quirk == "called-aloud" || actions.is_empty() {
                actions.extend((CardSet::FULL - hand).iter().map(Move::Call));
            }
        }
    }

    fn apply(&mut self, seat: Seat, action: &Move, events: &mut Vec<Told>) -> Result<(), Refusal> {
        let (mut legal, Move::Lay(card) | Move::Call(card)) = (Vec::new(), *action);
        Refusal::unless(self.status().turn == Turn::of(seat), "it is not {seat}'s turn")?;
        let is_named = self.quirk == "holder-named" && self.stock.contains(card);
        self.legal(seat, &mut legal);
        Refusal::unless(
            legal.contains(action),
            if is_named { "that is in the stock" } else { "no" },
        )?;
        self.moves.push(*action);
        self.phase = if self.moves.len() == 6 { "ending" } else { "laying" };
        if let Move::Call(_) = action {
            events.push(say(action));
            return Ok(());
        }
        self.hands[seat.index()].remove(card);
        self.laid.push(card);
        self.spades_laid += usize::from(card.suit() == Suit::Spades);
        match self.quirk {
            "suit-told" | "suit-told-after-redraw" | "suit-counter" => {
                events.push(say(card.suit()))
            }
            "trick-face-down" => events.push(say(card)),
            _ => {}
        }
        Ok(())
    }

    fn advance(&mut self, events: &mut Vec<Told>) {
        events.extend((self.quirk == "showdown").then(|| say(self.hands[0])));
        self.phase = "over";
    }

    fn view(&self, seat: Seat) -> usize {
        (self.hands[1 - seat.index()] & CardSet::suit(Suit::Spades)).len()
    }

    fn show(&self, table: &mut Table) {
        let face_up = if self.quirk == "trick-face-down" { self.laid.len() % 2 } else { 0 };
        let (taken, trick) = self.laid.split_at(self.laid.len() - face_up);
        table.cards(Zone::hidden("stock"), self.stock);
        table.cards(Zone::hidden("drawn"), self.drawn);
        table.cards(Zone::hidden("laid"), taken);
        table.cards(Zone::open("trick"), trick);
        for seat in self.seating().seats() {
            table.cards(Zone::private("hand", seat), self.hands[seat.index()]);
        }
        if let Some(last) = self.laid.last().filter(|_| self.quirk == "suit-counter") {
            table.counter("suit", Seats::NONE, last.suit());
        }
    }

    fn seating(&self) -> Seating {
        Seating::numbered(2)
    }
}

/// It opts into nothing.
pub fn spec() -> Spec<Whisper> {
    Spec::new("whisper")
        .phase("dealing", &["drawing", "laying"])
        .phase("drawing", &["laying"])
        .phase("laying", &["ending"])
        .phase("ending", &["over"])
        .actions(CardSet::FULL.iter().flat_map(|card| [Move::Lay(card), Move::Call(card)]))
        .option(Key::word("quirk", &[&RIGHTFUL[..], &LEAKS].concat()))
}
