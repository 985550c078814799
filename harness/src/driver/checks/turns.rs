//! The list of legal actions: no repeats, nothing once the match is over, and text that reads back.

use crate::contract::{Rng, Turn};
use crate::driver::engine::Engine;
use crate::driver::position::Position;
use crate::laws::{Broken, Check, Verdict};

pub(super) struct Turns<E: Engine> {
    actions: Vec<E::Action>,
}

impl<E: Engine> Turns<E> {
    pub fn new() -> Turns<E> {
        Turns { actions: Vec::new() }
    }

    #[inline(always)]
    pub fn check(&mut self, position: &mut Position<'_, E>) -> Verdict {
        match position.status.turn {
            Turn::Seat { .. } | Turn::Any(_) => {
                // Finding the turn has already shown that there is an action.
                position.tally.exercised(Check::Stuck);
                // Most engines list actions in order, which shows at once that none comes twice.
                let is_sorted = position.legal.is_sorted_by(|one, next| one < next);
                let verdict = if is_sorted { Ok(()) } else { self.check_distinct(&position.legal) };
                position.judge(Check::DistinctActions, verdict)
            }
            Turn::Over(_) => {
                let verdict = self.check_finished(position);
                position.judge(Check::Finished, verdict)
            }
            Turn::Chance | Turn::Table => Ok(()),
        }
    }

    #[inline(never)]
    fn check_distinct(&mut self, legal: &[E::Action]) -> Verdict {
        legal.clone_into(&mut self.actions);
        self.actions.sort_unstable();
        let Some(pair) = self.actions.windows(2).find(|pair| pair[0] == pair[1]) else {
            return Ok(());
        };
        let advice = "copies of a card give one action between them: sort and `dedup` the list";
        Err(Broken::new("each legal action once", format_args!("`{}` twice", pair[0]))
            .advice(advice))
    }

    #[inline(never)]
    fn check_finished(&mut self, position: &Position<'_, E>) -> Verdict {
        for seat in position.seating.seats() {
            position.engine.legal(seat, &mut self.actions);
            if let Some(action) = self.actions.first() {
                let found = format!("{} is offered `{action}`", seat.name());
                return Err(Broken::new("no legal action once the match is over", found));
            }
        }
        Ok(())
    }
}

pub(super) fn check_notation<E: Engine>(
    position: &Position<'_, E>,
    rng: &mut Rng,
) -> Option<Verdict> {
    let (notation, choices) = (position.engine.notation(), position.choices(rng));
    choices.first()?;
    let Some(action) = choices.iter().find(|action| !notation.reads_back(action)) else {
        return Some(Ok(()));
    };
    let advice = match notation.parse {
        Some(_) => {
            "make the parser in `.parsed_actions(..)` read what `Display` prints, which may hold no comma"
        }
        None => "add it to the list in `.actions(..)`",
    };
    let found = format!("`{action}`, which doesn't parse back");
    Some(Err(Broken::new("every legal action to read back from its text", found).advice(advice)))
}
