//! Record formats that belong to one game, such as Bridge's PBN.

use crate::contract::{CardSet, Game, Pile, Seat, Seats, Setup};

/// A file format for one game's records. `check`, `replay` and the suite read it beside YAML.
///
/// `Gamble` and `spec` are the example of [`Game`](crate::Game).
///
/// ```
/// # mod gamble { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/doc_game.rs")); }
/// # use gamble::*;
/// use misdeal::{CardSet, Desk, Format, Game, NoEvent, Record, Seats, Setup, Stop};
///
/// /// A card to a line. Each is called high.
/// struct Cards;
/// struct Line<'t>(usize, &'t str);
///
/// impl Format<Gamble> for Cards {
///     fn extension(&self) -> &'static str {
///         "cards"
///     }
///     fn read<'t>(&self, text: &'t str) -> Box<dyn Iterator<Item = Box<dyn Record<Gamble> + 't>> + 't> {
///         Box::new((1..).zip(text.lines()).map(|(line, text)| Box::new(Line(line, text)) as _))
///     }
///     fn write(&self, _: &Setup, _: &[NoEvent]) -> Result<String, String> {
///         Err("this format is only read".into())
///     }
/// }
///
/// impl Record<Gamble> for Line<'_> {
///     fn line(&self) -> usize {
///         self.0
///     }
///     fn setup(&self) -> Result<Setup, Stop> {
///         Ok(Setup::default())
///     }
///     fn play(&self, desk: &mut dyn Desk<Gamble>) -> Result<Vec<(Seats, i64)>, Stop> {
///         let card: CardSet = self.1.parse().map_err(|_| Stop::malformed(self.0, "not a card"))?;
///         desk.deal(self.0, &[(PLAYER.into(), card)])?;
///         desk.act(self.0, PLAYER, "high")?;
///         Ok(vec![(PLAYER.into(), desk.game().score(PLAYER))])
///     }
/// }
///
/// assert_eq!(Cards.read("AS\n2C").map(|record| record.line()).last(), Some(2));
/// let spec = spec().format(Cards);
/// ```
pub trait Format<G: Game>: Send + Sync + 'static {
    /// The file extension, in lower case and without the dot.
    fn extension(&self) -> &'static str;

    /// Whether a text is for this format to read, where it comes from a pipe or has another extension.
    fn recognises(&self, _text: &str) -> bool {
        false
    }

    /// The records of a file, one at a time, so that a large file needs little memory.
    fn read<'t>(&self, text: &'t str) -> Box<dyn Iterator<Item = Box<dyn Record<G> + 't>> + 't>;

    /// A match as a file of this format, or why it can't be one.
    fn write(&self, setup: &Setup, events: &[G::Event]) -> Result<String, String>;
}

/// One case in a file of some [`Format`].
pub trait Record<G: Game> {
    /// The line that it begins on, from 1.
    fn line(&self) -> usize;

    /// The set-up to play it under. Options that are left out have their defaults.
    fn setup(&self) -> Result<Setup, Stop>;

    /// Plays it, and gives each side's total if the record holds.
    fn play(&self, desk: &mut dyn Desk<G>) -> Result<Vec<(Seats, i64)>, Stop>;
}

/// A match that a [`Record`] plays step by step under every law. The table takes its own steps.
pub trait Desk<G: Game> {
    /// The state as it stands.
    fn game(&self) -> &G;

    /// Deals these cards, which the record names on this line.
    fn deal(&mut self, line: usize, piles: &[(Pile, CardSet)]) -> Result<(), Stop>;

    /// Takes an action, which the record names on this line.
    fn act(&mut self, line: usize, seat: Seat, action: G::Action) -> Result<(), Stop>;
}

/// Why a [`Record`], or any other case, doesn't pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub(crate) kind: StopKind,
    pub(crate) line: usize,
    pub(crate) reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StopKind {
    Failed,
    Skipped,
    Malformed,
}

impl Stop {
    /// The record is wrong, or the engine is. The exit status is 1.
    pub fn failed(line: usize, reason: impl Into<String>) -> Stop {
        Stop { kind: StopKind::Failed, line, reason: reason.into() }
    }

    /// The record can't be judged, for instance because it has no full deal.
    pub fn skipped(line: usize, reason: impl Into<String>) -> Stop {
        Stop { kind: StopKind::Skipped, line, reason: reason.into() }
    }

    /// The text is not of this format. The exit status is 2.
    pub fn malformed(line: usize, reason: impl Into<String>) -> Stop {
        Stop { kind: StopKind::Malformed, line, reason: reason.into() }
    }

    /// The same, at this line.
    pub(crate) fn at(self, line: usize) -> Stop {
        Stop { line, ..self }
    }
}
