//! A second statement of a game's rules, to hold the engine against.

use super::Verdict;
use crate::contract::{Card, Deal, Game, Seat, Seating, Seats, Setup, Turn, Zone};
use std::cell::Cell;

/// A second, plain statement of a game's rules, which never sees the engine's state.
///
/// Bots choose from the engine's list of actions, so they can't notice that the list is wrong. A
/// referee can. It is told the set-up, the deals and the actions, and takes the table's own steps
/// at once. Whenever a seat must act, a deal is due or the match is over, the engine must agree with it.
/// The `witness` methods are optional, and a run lists each kind that is left out as not checked.
///
/// `Gamble` and `spec` are the example of [`Game`](crate::Game).
///
/// ```
/// # mod gamble { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/doc_game.rs")); }
/// # use gamble::*;
/// use misdeal::{CardSet, Deal, Rank, Referee, Seat, Seats, Setup, Simulation, Turn};
///
/// struct Umpire {
///     turn: Turn,
///     is_high: bool,
///     points: i64,
/// }
///
/// impl Referee<Gamble> for Umpire {
///     fn new(_: &Setup) -> Umpire {
///         Umpire { turn: Turn::Chance, is_high: false, points: 0 }
///     }
///     fn deal(&mut self, deal: &Deal) {
///         // The engine counts an eight as low, so the two disagree.
///         self.is_high = !(deal.set(PLAYER) & CardSet::rank_and_up(Rank::Eight)).is_empty();
///         self.turn = Turn::of(PLAYER);
///     }
///     fn act(&mut self, _: Seat, call: &&'static str) {
///         self.points = ((*call == "high") == self.is_high).into();
///         self.turn = Turn::Over(Seats::NONE);
///     }
///     fn turn(&self) -> Turn {
///         self.turn
///     }
///     fn legal(&self, _: Seat, actions: &mut Vec<&'static str>) {
///         actions.extend(["low", "high"]);
///     }
///     fn score(&self, _: Seat) -> i64 {
///         self.points
///     }
/// }
///
/// let outcome = Simulation::new(spec().referee::<Umpire>()).seeds(0..200).run().unwrap();
/// assert_eq!(outcome.failures()[0].law, "referee-scores");
/// ```
pub trait Referee<G: Game>: 'static {
    /// A referee for a match with this set-up, which the engine has accepted.
    fn new(setup: &Setup) -> Self
    where
        Self: Sized;

    /// These cards were dealt.
    fn deal(&mut self, deal: &Deal);

    /// A seat took this action, which the referee had listed as legal or as optional.
    fn act(&mut self, seat: Seat, action: &G::Action);

    /// Who moves next: never [`Turn::Table`].
    fn turn(&self) -> Turn;

    /// Adds to `actions` all that this seat, which is on turn, may do. Any order will do; the
    /// engine's own order is quickest to compare. Leave it out only if the game has
    /// [`sampled_actions`](crate::Spec::sampled_actions).
    fn legal(&self, _seat: Seat, _actions: &mut Vec<G::Action>) {}

    /// For a game with [`optional_actions`](crate::Spec::optional_actions): adds those that this seat may take now.
    fn optional(&self, _seat: Seat, _actions: &mut Vec<G::Action>) {}

    /// For a game with sampled actions, in place of `legal`: whether this seat, which is on turn,
    /// may take this action. It is asked about those that are listed, sampled or taken, and on a sample
    /// of steps about every one that the game [declares](crate::Spec::actions). `None` passes no judgement.
    fn allows(&self, _seat: Seat, _action: &G::Action) -> Option<bool> {
        None
    }

    /// The total of the side that this seat scores for.
    fn score(&self, seat: Seat) -> i64;

    /// Asks for every seat's score in one dynamic call, since that is done after every step.
    #[doc(hidden)]
    fn first_other_score(&self, game: &G, seating: Seating) -> Option<Seat> {
        seating.seats().find(|seat| self.score(*seat) != game.score(*seat))
    }

    /// Judges an event, such as who won a trick. It comes from the last deal or action, or from the
    /// table's steps after it, and the referee has already taken all of those.
    fn witness(&self, _event: &G::Event) -> Verdict {
        abstain()
    }

    /// Judges the events of the last deal or action together with those of the table's steps after
    /// it, so that one that is missing or comes twice can be noticed.
    fn witness_all(&self, _events: &[G::Event]) -> Verdict {
        abstain()
    }

    /// Judges the line that a seat reads of an event, or that it is told nothing. `event` is the
    /// whole event, before [`Event::seen_by`](crate::Event::seen_by). This is asked on a sample of steps.
    fn witness_text(&self, _event: &G::Event, _seat: Seat, _text: Option<&str>) -> Verdict {
        abstain()
    }

    /// Judges who may see a zone that holds cards, and those cards. Its `viewers` are only seats at
    /// this table. This is asked on a sample of steps, and never on the table's turn.
    fn witness_zone(&self, _zone: Zone, _cards: &[Card]) -> Verdict {
        abstain()
    }

    /// Judges all the [counters](crate::Table::counter) together, so that one that is missing can be
    /// noticed. Each has its name, its owner and its value as it prints. This is asked on a sample
    /// of steps, and never on the table's turn.
    fn witness_counters(&self, _counters: &[(&'static str, Seats, String)]) -> Verdict {
        abstain()
    }

    /// Judges what a seat knows. This is asked on a sample of steps, and never on the table's turn.
    fn witness_view(&self, _seat: Seat, _view: &G::View) -> Verdict {
        abstain()
    }

    /// Judges the reason that a seat is given when an action is refused, as
    /// [`Refusal::told_to`](crate::Refusal::told_to) words it. Any seat may have tried any action,
    /// between deals and after the match too. Several reasons may then be true, so accept each of them.
    /// This is asked about a sample of refusals, and never on the table's turn.
    fn witness_refusal(&self, _seat: Seat, _action: &G::Action, _reason: &str) -> Verdict {
        abstain()
    }
}

thread_local! {
    /// A verdict has no room to say that nothing was judged, and a provided method has no other way to.
    static ABSTAINED: Cell<bool> = const { Cell::new(false) };
}

#[inline]
fn abstain() -> Verdict {
    ABSTAINED.set(true);
    Ok(())
}

/// The verdict of a `witness` method, unless the referee has left that method out.
#[inline(always)]
pub(crate) fn unless_abstained(verdict: Verdict) -> Option<Verdict> {
    if !ABSTAINED.get() {
        return Some(verdict);
    }
    ABSTAINED.set(false);
    verdict.err().map(Err)
}
