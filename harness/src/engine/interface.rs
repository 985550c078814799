//! The one interface to an engine, whether it is a Rust game or a process.

use super::fault::{LOOPING, refused_step};
use super::pair::Pair;
use super::position::Position;
use super::request::{Answer, Request};
use super::scene::Scene;
use super::standing::{DEAL, OVER, Standing};
use super::total::Total;
use super::trace::{Dealt, Move, Step};
use crate::contract::{Card, Draw, Refusal, Seat, Seating, Settings, Status, Table, Turn};
use crate::laws::{Broken, Checked, Trumps, Verdict};
use crate::spec::About;
use smol_str::{SmolStr, ToSmolStr};
use std::rc::Rc;

/// Steps in a row by the table or by chance, beyond which no seat is ever going to act.
pub(crate) const MOST_IDLE_STEPS: u64 = 10_000;

/// One match in one engine, with actions as text. An error is trouble in reaching the engine, and
/// names its own law.
pub(crate) trait Engine {
    /// Its own game, without what a follower adds.
    fn about(&self) -> &About;
    fn status(&self) -> Status;
    fn seating(&self) -> Seating;
    fn score(&self, seat: Seat) -> Total;
    fn show(&self, table: &mut Table);
    /// Makes the table hold the zones, and the counters if asked.
    fn lay_out(&self, table: &mut Table, with_counters: bool);
    /// On a chance turn: makes the draw hold what is to be dealt.
    fn draw(&self, draw: &mut Draw);
    fn legal(&self, seat: Seat) -> Vec<SmolStr>;
    /// What the seats may do now and needn't, in a fixed order.
    fn optional(&self) -> Vec<(Seat, SmolStr)>;
    fn trumps(&self) -> Checked<Trumps>;
    /// Whether a seat may take an action: an optional one, or on its turn one that is listed or judged legal.
    fn allows(&self, seat: Seat, action: &str) -> bool;
    /// An action as it prints, from any accepted spelling.
    fn spell(&self, action: &str) -> Option<SmolStr>;
    /// Actions that are legal somewhere: those declared, or else those seen so far.
    fn known_actions(&self) -> &[String];
    /// Between deals: the `start` of a match that would begin here, if it can say.
    fn start(&self) -> Option<Settings>;
    /// Adds the cards that the last step named, whoever was told of them.
    fn named_cards(&self, cards: &mut Vec<Card>);
    /// What the last step told a seat.
    fn told(&self, seat: Seat) -> Told;
    /// The deal that it has just made for itself: the piles of this draw, or if that has none, the hands.
    /// A process may not say.
    fn dealt(&self, draw: &Draw) -> Checked<Option<Dealt>>;
    /// Where several seats may act, the turn is given as `actor`'s if that is one of them.
    fn standing(&self, actor: Option<Seat>) -> Rc<Standing>;

    fn ask(&mut self, request: &Request) -> Checked<Answer>;

    /// Tells it what it will be asked, after all that it has been told of before, so that a process
    /// can be sent many requests before it answers.
    fn foresee(&mut self, _request: &Request) {}

    fn gains_by_foreseeing(&self) -> bool {
        false
    }

    /// Holds that a second playing agrees with this one, and says whether there was anything to
    /// compare. A Rust game is asked at the pair's step, and a process once its match is over.
    fn compare(&mut self, pair: Pair, position: &Position<'_>) -> Checked<bool>;

    /// What its rules allow in place of its own totals, given another engine's in the order of the sides.
    fn give_leeway(&mut self, _totals: &[i64]) -> Option<Leeway> {
        None
    }

    /// The first line that an action would add to the transcript, if that can be known.
    fn foretell(&self, _seat: Seat, _action: &str) -> Option<String> {
        None
    }

    /// On a chance turn: whether it says that a deal is in progress, as at a reshuffle.
    fn is_in_mid_deal(&self) -> bool {
        false
    }

    /// For `serve`: its own laws' verdict on the last step.
    fn judge_laws(&self) -> Verdict {
        Ok(())
    }

    /// Its own situations that the last step reached, of those that are `wanted`.
    fn situations(&self, _wanted: &dyn Fn(usize) -> bool) -> Vec<usize> {
        Vec::new()
    }
}

/// How a reference has made room for another engine's totals.
pub(crate) enum Leeway {
    /// It has taken another result of the deal.
    Taken,
    /// These totals are right too for now, and it stays as it is.
    ForNow(Vec<i64>),
}

/// What one step told one seat.
#[derive(Default)]
pub(crate) struct Told {
    pub lines: Vec<String>,
    /// Those of the lines that may rightly tell of hidden cards.
    pub announcements: Vec<String>,
    pub cards: Vec<Card>,
}

impl dyn Engine + '_ {
    #[inline]
    pub fn due_draw(&self) -> Draw {
        let mut draw = Draw::default();
        self.draw(&mut draw);
        draw
    }

    pub fn scene(&self) -> Scene {
        let (seating, mut table) = (self.seating(), Table::default());
        self.lay_out(&mut table, true);
        let scores = seating.seats().map(|seat| self.score(seat)).collect();
        Scene { status: self.status(), seating, scores, table }
    }

    /// Lets the table take its own steps, and shows the engine to `each` after every one.
    pub fn settle(&mut self, mut each: impl FnMut(&dyn Engine)) -> Verdict {
        for _ in 0..=MOST_IDLE_STEPS {
            if self.status().turn != Turn::Table {
                return Ok(());
            }
            self.ask(&Request::Take(Step::Table))?;
            each(self);
        }
        let found =
            format!("more than {MOST_IDLE_STEPS} in a row, in phase {}", self.status().phase);
        Err(Broken::of_kind("endless", "the table's steps to come to an end", found)
            .of_law(LOOPING))
    }

    /// Takes a step and the table's after it, with nothing checked. Gives the reason, if it is refused.
    pub fn take(
        &mut self,
        step: Move,
        mut each: impl FnMut(&dyn Engine),
    ) -> Checked<Option<Refusal>> {
        let Answer { refused, .. } = self.ask(&Request::Take(step))?;
        if refused.is_none() {
            each(self);
        }
        self.settle(each).map(|()| refused)
    }

    /// Takes the step that its reference has taken.
    pub fn follow(&mut self, step: Move) -> Verdict {
        let refusal = self.take(step.clone(), |_| {})?;
        refusal.map_or(Ok(()), |refusal| Err(refused_step(&step, &refusal, self.seating())))
    }
}

impl Standing {
    /// Of an engine that has no words of its own for it.
    #[inline]
    pub fn of(engine: &dyn Engine, actor: Option<Seat>) -> Standing {
        let (turn, seating) = (engine.status().turn, engine.seating());
        let scores = seating
            .sides()
            .filter_map(|side| Some((side.to_smolstr(), engine.score(side.first()?))));
        let mut standing = Standing {
            scores: scores.collect(),
            optional: engine.optional(),
            ..Standing::default()
        };
        match (turn, actor.filter(|it| turn.seats().contains(*it)).or(turn.seats().first())) {
            (_, Some(seat)) => {
                (standing.turn, standing.legal) = (seat.to_smolstr(), engine.legal(seat));
                let others = turn.seats().iter().filter(|it| *it != seat);
                standing.others = others.filter(|it| !engine.legal(*it).is_empty()).collect();
                if let Turn::Seat { chooser, .. } = turn {
                    standing.chooser = Some(chooser.to_smolstr());
                }
            }
            (Turn::Over(winners), None) => {
                let winners = seating.sides().filter(|side| (*side - winners).is_empty());
                standing.turn = OVER.into();
                standing.winners = winners.map(|side| side.to_smolstr()).collect();
                standing.legal = seating.seats().flat_map(|seat| engine.legal(seat)).collect();
            }
            (_, None) => standing.turn = DEAL.into(),
        }
        standing
    }
}
