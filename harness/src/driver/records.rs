//! Playing a record of one of a game's own formats, such as a PBN board.

use super::play::Match;
use super::rulebook::Rulebook;
use super::{Conditions, Fault, Live, Pins, Plan, Played, Scripted, Tally, guard};
use crate::contract::{CardSet, Game, Pile, Seat, Seats, Turn};
use crate::spec::{Desk, Record, Stop};

/// How a record came out.
pub(crate) struct Judged<'a> {
    pub line: usize,
    pub outcome: Result<Vec<(Seats, i64)>, Stop>,
    /// The match as far as it went, if it began.
    pub played: Option<(Plan, &'a dyn Live)>,
    pub fault: Option<Box<Fault>>,
}

struct Player<'a, G: Game> {
    live: Match<'a, G>,
    fault: Option<Box<Fault>>,
}

impl<G: Game> Player<'_, G> {
    /// Takes a step and the table's after it. A broken law stops the record at this line.
    fn step<T>(
        &mut self,
        line: usize,
        step: impl FnOnce(&mut Match<'_, G>) -> Played<T>,
    ) -> Result<T, Stop> {
        let stepped = step(&mut self.live).and_then(|value| self.live.settle(None).map(|()| value));
        stepped.map_err(|fault| {
            let stop = stop_for(line, &fault);
            self.fault = Some(fault);
            stop
        })
    }
}

fn stop_for(line: usize, fault: &Fault) -> Stop {
    Stop::failed(line, fault.sentence(""))
}

impl<G: Game> Desk<G> for Player<'_, G> {
    fn game(&self) -> &G {
        &self.live.game
    }

    fn deal(&mut self, line: usize, piles: &[(Pile, CardSet)]) -> Result<(), Stop> {
        if self.live.status.turn != Turn::Chance {
            return Err(Stop::failed(line, format!("no deal is due: {}", self.live.status.turn)));
        }
        let draw = self.step(line, |live| live.draw())?;
        let piles: Vec<_> =
            piles.iter().map(|(pile, cards)| (*pile, cards.iter().collect())).collect();
        let scripted = Scripted::fit(&draw, &piles, None, &self.live.book.about)
            .map_err(|(_, why)| Stop::failed(line, why))?;
        self.step(line, |live| Live::deal(live, Some(&scripted)))
    }

    fn act(&mut self, line: usize, seat: Seat, action: G::Action) -> Result<(), Stop> {
        let answer =
            self.step(line, |live| live.guarded(|live| live.offer_action(seat, action.clone())))?;
        answer
            .map_err(|reason| Stop::failed(line, format!("`{seat} {action}` is refused: {reason}")))
    }
}

pub(super) fn judge<G: Game>(
    book: &Rulebook<G>,
    record: &dyn Record<G>,
    conditions: Conditions,
    report: &mut dyn FnMut(Judged<'_>) -> bool,
) -> bool {
    let line = record.line();
    let reader_panicked =
        |panic: String| Err(Stop::malformed(line, format!("the reader panicked: {panic}")));
    let begin = || {
        let setup = record.setup()?;
        let plan = Plan::plain(
            &book.about,
            0,
            &Pins { rules: setup.rules, start: Some(setup.start), ..Pins::default() },
        );
        G::new(&plan.setup).map_err(|refusal| Stop::failed(line, refusal))?;
        Match::new(book, plan, conditions).map_err(|fault| stop_for(line, &fault))
    };
    let mut live = match guard::catch(begin).unwrap_or_else(reader_panicked) {
        Ok(live) => live,
        Err(stop) => return report(Judged { line, outcome: Err(stop), played: None, fault: None }),
    };
    live.tally = Tally::new(&book.about);
    let mut player = Player { live, fault: None };
    let play =
        || player.step(line, |live| Live::open(live)).and_then(|()| record.play(&mut player));
    let outcome = guard::catch(play).unwrap_or_else(|panic| {
        Err(Stop::malformed(line, format!("the reader panicked: {panic}")))
    });
    report(Judged {
        line,
        outcome,
        played: Some((player.live.plan.clone(), &player.live)),
        fault: player.fault,
    })
}
