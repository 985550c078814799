//! Comparing two engines, through the notation. Either may be in this process.

use crate::contract::{Deal, Seat, Seats, Turn};
use crate::driver::any_engine::AnyEngine;
use crate::driver::difference::{other_total, same_legal};
use crate::driver::engine::{DEAL, OVER, Standing};
use crate::driver::trace::Step;
use crate::laws::{Broken, Verdict, same};
use serde::{Deserialize, Serialize};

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
pub(super) fn follow(follower: &mut dyn AnyEngine, step: Option<Step<String, &Deal>>) -> Verdict {
    match step {
        None => follower.settle(),
        Some(Step::Table) => {}
        Some(Step::Deal(deal)) => follower.take_deal(deal)?,
        Some(Step::Act(seat, action)) => {
            if let Some(reason) = follower.take_action(seat, &action)? {
                return Err(refused_step(&reason));
            }
        }
    }
    Ok(())
}

/// The reference, at a moment when a seat must act, a deal is due or the match is over.
pub(super) struct Comparer<'a> {
    pub reference: &'a dyn AnyEngine,
    pub legal: &'a [String],
    /// Whether the follower plays single deals, and whether it should now have finished its deal.
    pub single_deals: bool,
    pub deal_is_done: bool,
}

impl Comparer<'_> {
    /// `None` where this position has nothing of the kind to compare.
    pub fn compare(&self, field: Field, theirs: &Standing) -> Option<Verdict> {
        let ours = self.reference.shown();
        let (turn, seating, is_over) = (ours.status().turn, ours.seating(), theirs.turn == OVER);
        let seat_or_word = |text: &str| {
            text.parse::<Seat>().map_or_else(|_| text.to_lowercase(), |seat| seat.to_string())
        };
        let verdict = match (field, turn) {
            (Field::Scores, _) => seating.sides().try_for_each(|side| self.total(side, theirs)),
            (Field::Ending, Turn::Over(winners)) if is_over => {
                let sides = theirs.winners.iter().filter_map(|side| seating.read_side(side).ok());
                same("winners", winners, sides.collect())
            }
            (Field::Ending, Turn::Over(_)) => Err(Broken::new(
                format_args!("the match to be over, {turn}"),
                format_args!("`turn` is `{}`", theirs.turn),
            )),
            (Field::Ending, _) if is_over => {
                Err(Broken::new(format_args!("the match to go on, {turn}"), "that it is over"))
            }
            (Field::Turn, _) if self.deal_is_done => same("turn", OVER, &theirs.turn),
            (Field::Turn, Turn::Chance) if !is_over || self.single_deals => {
                same("turn", DEAL, &theirs.turn)
            }
            (Field::Turn, Turn::Seat { seat, .. }) => {
                same("turn", seat.to_string(), seat_or_word(&theirs.turn))
            }
            (Field::Chooser, Turn::Seat { chooser, .. }) => {
                let named = theirs.chooser.as_ref().unwrap_or(&theirs.turn);
                same("chooser", chooser.to_string(), seat_or_word(named))
            }
            (Field::Legal, Turn::Seat { seat, .. }) => self.legal(seat, &theirs.legal),
            (Field::Legal, Turn::Chance | Turn::Over(_)) => {
                let found = format!("`{}`", theirs.legal.first()?);
                Err(Broken::new(format_args!("no legal action, with {turn}"), found))
            }
            _ => return None,
        };
        Some(verdict.map_err(|mut broken| {
            broken.0.expected += " (misdeal's answer)";
            broken.0.found += " (the engine's)";
            broken
        }))
    }

    fn total(&self, side: Seats, theirs: &Standing) -> Verdict {
        let ours = self.reference.shown();
        let expected = side.first().map_or(0, |seat| ours.score(seat));
        let spelled_otherwise = || {
            let is_side = |name: &str| ours.seating().read_side(name) == Ok(side);
            theirs.scores.iter().find(|(name, _)| is_side(name)).map(|(_, total)| total)
        };
        match theirs.scores.get(&side.to_string()).or_else(spelled_otherwise) {
            Some(total) if *total == expected => Ok(()),
            Some(total) => Err(other_total(side, expected, total)),
            None => Err(other_total(side, expected, "none")),
        }
    }

    fn legal(&self, seat: Seat, theirs: &[String]) -> Verdict {
        let spell = |action: &String| match self.legal.contains(action) {
            true => action.clone(),
            false => self.reference.spell(action).unwrap_or_else(|| action.clone()),
        };
        same_legal(seat, self.legal, &theirs.iter().map(spell).collect::<Vec<_>>())?;
        same("actions listed, each once", self.legal.len(), theirs.len())
    }
}
