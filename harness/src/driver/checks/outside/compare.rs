//! Comparing two engines, through the notation. Either may be in this process.

use crate::contract::{Deal, Rng, Seat, Seating, Seats, Settings, Turn};
use crate::driver::any_engine::AnyEngine;
use crate::driver::difference::{other_total, same_legal, texts};
use crate::driver::engine::{DEAL, OVER, Standing};
use crate::driver::log::Move;
use crate::driver::trace::{Dealt, Step};
use crate::laws::{Broken, Checked, Verdict, same};
use crate::spec::About;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

/// The follower refused a step that the reference took, so the two can't go on side by side.
pub(crate) const REFUSED: &str = "engine-refused";

/// A comparison, which can be waived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Field {
    Turn,
    Chooser,
    Legal,
    Scores,
    Ending,
}

impl Field {
    /// A wrong score explains a wrong ending, which explains a wrong turn, and so on.
    pub(super) const IN_ORDER_OF_BLAME: [Field; 5] =
        [Field::Scores, Field::Ending, Field::Turn, Field::Chooser, Field::Legal];

    pub fn law(self) -> &'static str {
        ["engine-turn", "engine-chooser", "engine-legal", "engine-scores", "engine-ending"]
            [self as usize]
    }

    pub fn name(self) -> &'static str {
        self.law().trim_start_matches("engine-")
    }
}

pub(crate) fn refused_step(reason: &str) -> Broken {
    let expected = "the engine to take this step, as misdeal's does";
    Broken::new(expected, format_args!("a refusal: {reason}")).of_law(REFUSED)
}

/// Makes the follower take the step that the reference has taken.
pub(super) fn follow(follower: &mut dyn AnyEngine, step: &Move, about: &About) -> Verdict {
    match step {
        Step::Table => Ok(()),
        Step::Deal(deal) if about.outside.is_some() => follower.take_deal(deal),
        Step::Deal(deal) => follower.take_deal(&refit(deal, follower, about)?),
        Step::Act(seat, action) => {
            follower.take_action(*seat, action)?.map_or(Ok(()), |reason| Err(refused_step(&reason)))
        }
    }
}

/// The same deal, in the piles that a Rust follower asks for.
fn refit(deal: &Deal, follower: &dyn AnyEngine, about: &About) -> Checked<Deal> {
    let mut own = Deal { draw: follower.due_draw(), ..Deal::default() };
    let named = Dealt { is_whole: false, ..Dealt::of(deal) };
    let fitted = match own.draw.wanted() <= own.draw.pool.len() {
        true => named.complete(&mut own, &mut Rng::new(0), about).map_err(|it| it.cause),
        false => Err("it asks for more cards than its pool has".into()),
    };
    let advice = "make `Game::draw` name the same pool and piles as the reference's";
    fitted.map(|()| own).map_err(|cause| refused_step(&cause).advice(advice))
}

/// The reference, at a moment when a seat must act, a deal is due or the match is over.
pub(super) struct Expected {
    pub turn: Turn,
    pub seating: Seating,
    pub totals: Vec<(Seats, i64)>,
    pub legal: Vec<SmolStr>,
    /// If a deal is due: the number of cards that it is made from.
    pub pool: Option<usize>,
    pub is_boundary: bool,
    pub start: Option<Settings>,
    /// Whether the follower plays single deals, and whether it should now have finished its deal.
    pub single_deals: bool,
    pub deal_is_done: bool,
}

impl Expected {
    pub fn of(reference: &dyn AnyEngine, turn: Turn, legal: Vec<SmolStr>, about: &About) -> Self {
        let (state, seating) = (reference.shown(), reference.shown().seating());
        let total = |side: Seats| (side, side.first().map_or(0, |seat| state.score(seat)));
        Expected {
            turn,
            seating,
            totals: seating.sides().map(total).collect(),
            legal,
            pool: (turn == Turn::Chance).then(|| reference.due_draw().pool.len()),
            is_boundary: false,
            start: None,
            single_deals: about.single_deals,
            deal_is_done: false,
        }
    }

    pub fn actor(&self) -> Option<Seat> {
        self.turn.seats().first()
    }

    /// `None` where this position has nothing of the kind to compare. The reference has moved on,
    /// and only spells actions.
    pub fn compare(
        &self,
        field: Field,
        theirs: &Standing,
        reference: &dyn AnyEngine,
    ) -> Option<Verdict> {
        let (turn, seating, is_over) = (self.turn, self.seating, theirs.turn == OVER);
        let same_seat = |what: &str, seat: Seat, text: &str| match text.parse::<Seat>() {
            Ok(named) => same(what, seat, named),
            Err(_) => same(what, seat.to_string(), text.to_lowercase()),
        };
        let verdict = match (field, turn) {
            (Field::Scores, _) => {
                return Some(self.other_totals(theirs).next().map_or(Ok(()), Err));
            }
            (Field::Ending, Turn::Over(winners)) if is_over => {
                let sides = theirs.winners.iter().filter_map(|side| seating.read_side(side).ok());
                same("winners", seating.side_names(winners), seating.side_names(sides.collect()))
            }
            (Field::Ending, Turn::Over(_)) => Err(Broken::new(
                format_args!("the match to be over, {}", turn.text(seating)),
                format_args!("`turn` is `{}`", theirs.turn),
            )),
            (Field::Ending, _) if is_over => {
                Err(Broken::new(format_args!("the match to go on, {turn}"), "that it is over"))
            }
            (Field::Turn, _) if self.deal_is_done => same("turn", OVER, &theirs.turn),
            (Field::Turn, Turn::Chance) if !is_over || self.single_deals => {
                same("turn", DEAL, &theirs.turn)
            }
            (Field::Turn, Turn::Seat { seat, .. }) => same_seat("turn", seat, &theirs.turn),
            (Field::Chooser, Turn::Seat { chooser, .. }) => {
                same_seat("chooser", chooser, theirs.chooser.as_ref().unwrap_or(&theirs.turn))
            }
            (Field::Legal, Turn::Seat { seat, .. }) => self.legal(seat, &theirs.legal, reference),
            (Field::Legal, Turn::Chance | Turn::Over(_)) => {
                let found = format!("`{}`", theirs.legal.first()?);
                Err(Broken::new(format_args!("no legal action, with {turn}"), found))
            }
            _ => return None,
        };
        Some(verdict.map_err(with_sources))
    }

    /// Whether a deal has just been scored, or the match is about to begin.
    pub fn is_between_deals(&self) -> bool {
        self.is_boundary || matches!(self.turn, Turn::Over(_))
    }

    pub fn total_of(&self, side: Seats, theirs: &Standing) -> Option<i64> {
        let mut totals = theirs.scores.iter();
        let named = totals.clone().find(|(name, _)| side.prints_as(name));
        Some(named.or_else(|| totals.find(|(name, _)| self.seating.read_side(name) == Ok(side)))?.1)
    }

    /// How each side's total differs, if it does.
    pub fn other_totals(&self, theirs: &Standing) -> impl Iterator<Item = Broken> {
        let difference = |&(side, expected): &(Seats, i64)| match self.total_of(side, theirs) {
            Some(total) if total == expected => None,
            Some(total) => Some(other_total(side, expected, total)),
            None => Some(other_total(side, expected, "none")),
        };
        self.totals.iter().filter_map(difference).map(with_sources)
    }

    fn legal(&self, seat: Seat, theirs: &[SmolStr], reference: &dyn AnyEngine) -> Verdict {
        let is_among =
            |(ours, across): (&SmolStr, &SmolStr)| ours == across || theirs.contains(ours);
        if self.legal.len() == theirs.len() && self.legal.iter().zip(theirs).all(is_among) {
            return Ok(());
        }
        let spell = |action: &SmolStr| reference.spell(action).unwrap_or_else(|| action.clone());
        let spelled: Vec<SmolStr> = theirs.iter().map(spell).collect();
        same_legal(seat, &texts(&self.legal), &texts(&spelled))?;
        same("actions listed, each once", self.legal.len(), theirs.len())
    }
}

fn with_sources(mut broken: Broken) -> Broken {
    broken.0.expected += " (misdeal's answer)";
    broken.0.found += " (the engine's)";
    broken
}
