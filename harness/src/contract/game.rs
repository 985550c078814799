//! The `Game` trait: a phase state machine that the harness drives.

use super::{Card, Deal, Draw, Seat, Seating, Seats, Setup, Table};
use std::{borrow::Cow, fmt, hash::Hash};

/// A card game's engine. The value is the whole state of one match, and holds no generator.
///
/// The harness asks for the [`status`](Game::status) and takes one step to match: it calls
/// [`deal`](Game::deal) for chance, [`apply`](Game::apply) for a seat and
/// [`advance`](Game::advance) for the table. The [crate's front page](crate) has a longer game.
///
/// ```
#[doc = include_str!("../doc_game.rs")]
///
/// assert!(misdeal::Simulation::new(spec()).seeds(0..50).run().unwrap().passed());
/// ```
pub trait Game: Clone + 'static {
    /// What a seat can do. It prints as scenario files spell it, without the seat: `play AS`.
    type Action: Clone + Ord + Hash + fmt::Display + Send + Sync;
    /// What a step reports, or [`NoEvent`].
    type Event: Event;
    /// What one seat knows, and so all that a bot gets.
    type View;

    /// A match at its start, or why there can be none with this set-up.
    fn new(setup: &Setup) -> Result<Self, String>;

    /// The phase, and whose turn it is.
    fn status(&self) -> Status;

    /// On a chance turn: which cards are to be dealt, and where.
    fn draw(&self, draw: &mut Draw);

    /// On a chance turn: takes what was dealt.
    fn deal(&mut self, deal: &Deal, events: &mut Vec<Self::Event>);

    /// Adds to `actions`, which is empty, all that a seat on turn may do: nothing once the match is over.
    /// With [`sampled_actions`](crate::Spec::sampled_actions), some of it will do.
    fn legal(&self, seat: Seat, actions: &mut Vec<Self::Action>);

    /// Takes an action, or refuses it and changes nothing. Any seat may try anything at any time.
    fn apply(
        &mut self,
        seat: Seat,
        action: &Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Refusal>;

    /// What this seat knows.
    fn view(&self, seat: Seat) -> Self::View;

    /// Lays out every card of the pack, and any counters. What it shows at the start is the pack.
    fn show(&self, table: &mut Table);

    /// On the table's turn: takes one step of its own, such as collecting a trick or scoring a deal.
    fn advance(&mut self, _events: &mut Vec<Self::Event>) {
        panic!("the turn is the table's, so the game must implement `Game::advance`");
    }

    /// Who sits at the table. It stays the same for the whole match.
    fn seating(&self) -> Seating {
        Seating::COMPASS
    }

    /// The total of the side that this seat scores for.
    fn score(&self, _seat: Seat) -> i64 {
        0
    }
}

/// Who moves next.
///
/// ```
/// use misdeal::{Seat, Seats, Status, Turn};
///
/// let status = Status::new("playing", Turn::Seat { seat: Seat::N, chooser: Seat::S });
/// assert_eq!(status.turn.to_string(), "N to act, S choosing");
/// assert_eq!(Turn::Any(Seats::EW).seats(), Seats::EW);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// Cards are to be dealt.
    Chance,
    /// The table takes a step of its own.
    Table,
    /// One seat acts.
    Seat {
        /// Whose action it is.
        seat: Seat,
        /// Who picks it: the same seat, but for a dummy.
        chooser: Seat,
    },
    /// Any of these seats may act next; the seed picks which.
    Any(Seats),
    /// The match is over, and these seats have won it.
    Over(Seats),
}

impl Turn {
    /// The turn of a seat that chooses for itself.
    #[inline]
    pub const fn of(seat: Seat) -> Turn {
        Turn::Seat { seat, chooser: seat }
    }

    /// The seats that may act.
    #[inline]
    pub const fn seats(self) -> Seats {
        match self {
            Turn::Seat { seat, .. } => Seats::of(seat),
            Turn::Any(seats) => seats,
            Turn::Chance | Turn::Table | Turn::Over(_) => Seats::NONE,
        }
    }

    /// As it prints, but with winners named by their sides.
    pub(crate) fn text(self, seating: Seating) -> String {
        match self {
            Turn::Over(winners) if !winners.is_empty() => {
                format!("won by {}", seating.side_names(winners))
            }
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Turn::Chance => f.write_str("a deal is due"),
            Turn::Table => f.write_str("the table's step"),
            Turn::Seat { seat, chooser } if seat == chooser => write!(f, "{seat} to act"),
            Turn::Seat { seat, chooser } => write!(f, "{seat} to act, {chooser} choosing"),
            Turn::Any(seats) => write!(f, "any of {seats} to act"),
            Turn::Over(winners) if winners.is_empty() => f.write_str("no winner is named"),
            Turn::Over(winners) => write!(f, "won by {winners}"),
        }
    }
}

/// Where a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// One of the phases that the game [declares](crate::Spec::phase).
    pub phase: &'static str,
    /// Who moves next.
    pub turn: Turn,
}

impl Status {
    /// A status from its parts.
    #[inline]
    pub const fn new(phase: &'static str, turn: Turn) -> Status {
        Status { phase, turn }
    }
}

/// Why an action is not allowed. `{seat}` in the text stands for the seat that tried it, so that
/// refusing needs no formatting.
///
/// ```
/// use misdeal::{Refusal, Seat};
///
/// let refusal = Refusal::from("{seat} must follow hearts");
/// assert_eq!(refusal.told_to(Seat::W), "West must follow hearts");
/// assert!(Refusal::unless(2 > 1, "{seat} must bid higher").is_ok());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(Cow<'static, str>);

impl Refusal {
    /// Refuses with `reason` unless the action is `allowed`.
    #[inline]
    pub fn unless(allowed: bool, reason: &'static str) -> Result<(), Refusal> {
        if allowed { Ok(()) } else { Err(reason.into()) }
    }

    /// The sentence for a person.
    pub fn told_to(&self, seat: Seat) -> String {
        let mut text = String::new();
        self.tell(seat, &mut text);
        text
    }

    /// The same, in place of what `text` holds.
    #[inline]
    pub(crate) fn tell(&self, seat: Seat, text: &mut String) {
        const PLACE: &str = "{seat}";
        text.clear();
        let mut rest = &*self.0;
        // `str::replace` takes longer to set up its search than this takes.
        while let Some(brace) = rest.bytes().position(|byte| byte == b'{') {
            let (before, from_brace) = rest.split_at(brace);
            let after = from_brace.strip_prefix(PLACE);
            text.extend([before, if after.is_some() { seat.names()[1] } else { "{" }]);
            rest = after.unwrap_or(&from_brace[1..]);
        }
        text.push_str(rest);
    }

    /// As `==`, and at once where both are the same literal.
    #[inline]
    pub(crate) fn is(&self, other: &Refusal) -> bool {
        std::ptr::eq(&*self.0, &*other.0) || self == other
    }
}

impl From<&'static str> for Refusal {
    #[inline]
    fn from(reason: &'static str) -> Refusal {
        Refusal(Cow::Borrowed(reason))
    }
}

impl From<String> for Refusal {
    fn from(reason: String) -> Refusal {
        Refusal(Cow::Owned(reason))
    }
}

/// Something that happened in a step. It prints as one line of a transcript.
///
/// Write both methods as a `match` with no `_` arm, so that the compiler asks about each new event.
///
/// ```
/// use misdeal::{Card, Event, Seat};
///
/// #[derive(Clone)]
/// struct Drew(Seat, Option<Card>);
///
/// impl Event for Drew {
///     fn seen_by(&self, seat: Seat) -> Option<Drew> {
///         Some(Drew(self.0, self.1.filter(|_| seat == self.0)))
///     }
///
///     fn cards(&self, cards: &mut Vec<Card>) {
///         cards.extend(self.1);
///     }
/// }
///
/// impl std::fmt::Display for Drew {
///     fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
///         match self.1 {
///             Some(card) => write!(f, "{} draws {card}", self.0),
///             None => write!(f, "{} draws a card", self.0),
///         }
///     }
/// }
///
/// let told = Drew(Seat::N, "AS".parse().ok()).seen_by(Seat::E).unwrap();
/// assert_eq!(told.to_string(), "N draws a card");
/// ```
pub trait Event: Clone + fmt::Display {
    /// What this seat is told: the event itself, a vaguer one, or nothing.
    fn seen_by(&self, seat: Seat) -> Option<Self>;

    /// Adds the cards that the event names to `cards`.
    fn cards(&self, cards: &mut Vec<Card>);
}

/// The event type of a game that reports none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoEvent {}

impl fmt::Display for NoEvent {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl Event for NoEvent {
    fn seen_by(&self, _: Seat) -> Option<NoEvent> {
        match *self {}
    }

    fn cards(&self, _: &mut Vec<Card>) {
        match *self {}
    }
}
