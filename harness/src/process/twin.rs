//! How a process answers a twin's questions: it is sent both matches, and the answers are compared as JSON.

use super::contrast::{contrast, differences};
use super::loan::Loan;
use super::program::Program;
use super::protocol::{Choice, Viewed};
use super::rerun::{Rerun, end_of_deal, exchange_of, trouble};
use crate::contract::{Seat, spelling};
use crate::driver::Source;
use crate::engine::fault::ENGINE_BOT;
use crate::engine::{
    Difference, Exchange, Logged, Pair, Part, Plan, Position, Request, Step, Swap, TwinStep,
    hidden_steps,
};
use crate::laws::Checked;
use serde_json::Value as Json;
use smol_str::SmolStr;

/// How far past its pair's step a twin may go, and at how many positions the engine is questioned.
const MOST_STEPS: usize = 64;
const MOST_MOMENTS: usize = 10;
/// Where an engine can't start at a deal, it plays up to it, but no further than this.
const MOST_STEPS_BEFORE: usize = 160;
/// A difference counts once both matches have given it so many times more. A coin that is tossed
/// in each would do that with a chance under one in four billion.
const CONFIRMATIONS: usize = 16;
const WHEN: [&str; 2] = [
    "when the deal was played again, to ask for views and choices",
    "when the deal was played again with two hidden cards swapped",
];

/// A request to both matches.
struct Asked<'l> {
    at: &'l Logged,
    request: Request,
    /// The match's, then the twin's.
    lines: [Vec<u8>; 2],
    /// After a step: whose turn it must be, and whether the actions on offer are compared.
    turn: SmolStr,
    lists: bool,
}

struct Inquiry<'i> {
    program: &'i Program,
    position: &'i Position<'i>,
    /// A match that leads to the deal, and its positions as far as that.
    plan: Plan,
    before: &'i [Logged],
    asked: Vec<Asked<'i>>,
}

/// `first` is the pair's position in the log, and `witness` says who may see what.
pub(super) fn compare_twin(
    program: &Program,
    witness: &dyn Source,
    (pair, swap): (&Pair, &Swap),
    position: &Position<'_>,
    first: usize,
) -> Checked<bool> {
    let log = &position.log;
    let dealt = log.partition_point(|logged| logged.number < swap.first_step);
    let boundary = log[..dealt].iter().rposition(|logged| logged.is_boundary).unwrap_or(0);
    let (mut plan, start) =
        (position.plan.clone(), log[boundary].start.as_ref().filter(|_| boundary > 0));
    start.inspect(|start| plan.setup.start.clone_from(start));
    let before = &log[if start.is_some() { boundary } else { 0 }..dealt];
    if before.len() > MOST_STEPS_BEFORE + dealt - boundary {
        return Ok(false);
    }
    let at_the_deal = || {
        let mut engine = witness.start(&plan, None)?;
        engine.settle(|_| {})?;
        for step in before[1..].iter().filter_map(|logged| logged.step.clone()) {
            // Only an action that is listed may be sent.
            let is_listed =
                !matches!(&step, Step::Act(seat, action) if !engine.allows(*seat, action));
            if !is_listed || engine.take(step, |_| {})?.is_some() {
                return Ok(None);
            }
        }
        Ok(Some(engine))
    };
    let steps = &log[dealt..=end_of_deal(log, first).min(first + MOST_STEPS)];
    let moves = Vec::from_iter(steps.iter().filter_map(|logged| logged.step.clone()));
    let twin =
        hidden_steps(&at_the_deal, &moves, swap).map_err(|it| trouble(&log[first], WHEN[1], it))?;
    let asked = questions(program, position, swap, steps.iter().zip(twin), pair.step);
    Inquiry { program, position, plan, before, asked }.find_leak(pair)
}

/// Each step, and from step `from` on what is asked after it: on the seat's turns, and where the phase changes.
fn questions<'l>(
    program: &Program,
    Position { about, .. }: &Position<'_>,
    swap: &Swap,
    steps: impl Iterator<Item = (&'l Logged, TwinStep)>,
    from: u64,
) -> Vec<Asked<'l>> {
    let (mut asked, mut moments, mut needed, mut phase) = (Vec::new(), 0, 0, "");
    for (at, TwinStep { step, status, standing, .. }) in steps {
        let (is_turn, request) = (swap.actor(status.turn).is_some(), Request::Take(step));
        let is_new =
            std::mem::replace(&mut phase, status.phase) != status.phase || at.number == from;
        let is_moment = at.number >= from && (is_turn || is_new) && !status.turn.seats().is_empty();
        // A witness that is this engine has been sent the action in its own spelling.
        let sent = standing.exchange.as_ref().filter(|_| about.reference.is_none());
        let line = sent.map_or_else(|| program.line(&request, about), |it| it.request.clone());
        let (turn, lists) =
            (standing.turn.clone(), is_moment && is_turn && about.tested.compares_views);
        asked.push(Asked {
            at,
            request,
            lines: [exchange_of(at).request.clone(), line],
            turn,
            lists,
        });
        if is_moment && moments < MOST_MOMENTS {
            asked.extend(swap.questions(status.turn, &standing.legal, about).into_iter().map(
                |request| {
                    let line = program.line(&request, about);
                    Asked {
                        at,
                        request,
                        lines: [line.clone(), line],
                        turn: SmolStr::default(),
                        lists: false,
                    }
                },
            ));
            (moments, needed) = (moments + 1, asked.len());
        }
    }
    asked.truncate(needed);
    asked
}

impl Inquiry<'_> {
    fn find_leak(&self, pair: &Pair) -> Checked<bool> {
        let (answers, mut suspects, mut has_compared) = (self.answers()?, Vec::new(), false);
        for (index, (real, twin)) in answers[0].iter().zip(&answers[1]).enumerate() {
            has_compared |= match self.asked[index].request {
                Request::View(_) => !real.is_null(),
                Request::Choose { .. } => pair.law == ENGINE_BOT,
                _ => false,
            };
            let mut places = Vec::new();
            differences(Some(real), Some(twin), "", &mut places);
            suspects.extend(places.into_iter().map(|place| (index, place)));
        }
        // What varies by itself, such as a clock or the order of a set, gives nothing away.
        for _ in 0..CONFIRMATIONS {
            if suspects.is_empty() {
                break;
            }
            let again = self.answers()?;
            suspects.retain(|(index, place)| {
                again.iter().zip(&answers).all(|(again, first)| {
                    let first = first[*index].pointer(place);
                    again.get(*index).is_some_and(|again| again.pointer(place) == first)
                })
            });
        }
        let Some((index, place)) = suspects.first() else { return Ok(has_compared) };
        let values = contrast(answers.each_ref().map(|answers| answers[*index].pointer(place)));
        let Asked { at, request, .. } = &self.asked[*index];
        Err(pair.broken(&difference(request, place, values), self.position.about).at(at.number))
    }

    /// What the engine says in the match, and in the twin.
    fn answers(&self) -> Checked<[Vec<Json>; 2]> {
        if self.asked.is_empty() {
            return Ok(Default::default());
        }
        Ok([self.hear(0)?, self.hear(1)?])
    }

    /// One of the two, for as long as it goes as the witness did.
    fn hear(&self, side: usize) -> Checked<Vec<Json>> {
        let mut rerun = Rerun::new(self.program, self.position, &self.before[0], WHEN[side])?;
        rerun.loan.queue(self.program.new_match(&self.plan));
        self.before[1..]
            .iter()
            .for_each(|logged| rerun.loan.queue(exchange_of(logged).request.clone()));
        self.asked.iter().for_each(|asked| rerun.loan.queue(asked.lines[side].clone()));
        let mut answers = Vec::with_capacity(self.asked.len());
        for logged in self.before {
            if rerun.hear(logged, |_, _| Ok(()))?.is_none() {
                return Ok(answers);
            }
        }
        for asked in &self.asked {
            let Some(answer) =
                rerun.hear(asked.at, |loan, heard| asked.read(loan, heard))?.flatten()
            else {
                break;
            };
            answers.push(answer);
        }
        Ok(answers)
    }
}

impl Asked<'_> {
    /// As much of an answer as is compared, unless the engine has left the witness's way.
    fn read(&self, loan: &mut Loan<'_>, heard: &Exchange) -> Checked<Option<Json>> {
        Ok(match self.request {
            Request::View(_) => Some(loan.read::<Viewed>(heard)?.view),
            Request::Choose { .. } => Some(loan.read::<Choice>(heard)?.action.into()),
            Request::Try(..) => loan.read_position(heard)?.refused.map(Json::from),
            _ => {
                let mut line = loan.read_position(heard)?;
                line.legal.sort();
                let is_turn = line
                    .turn
                    .parse::<Seat>()
                    .map_or(line.turn == self.turn, |it| Ok(it) == self.turn.parse());
                (line.refused.is_none() && is_turn)
                    .then(|| self.lists.then(|| line.legal.join(", ")).into())
            }
        })
    }
}

fn difference(request: &Request, place: &str, values: [String; 2]) -> Difference {
    let (part, how) = match request {
        Request::View(_) => {
            (Part::View, format!("its {} is", spelling::quoted(&format!("view{place}"))))
        }
        Request::Choose { .. } => (Part::Choice, "it chooses".into()),
        Request::Try(seat, action) => (Part::Refusal, format!("`{seat} {action}` is refused with")),
        _ => (Part::Actions, "it is offered".into()),
    };
    // One leak shows at many places in a list, and under each seat's name.
    let is_field = |key: &&str| {
        !key.is_empty() && key.parse::<usize>().is_err() && key.parse::<Seat>().is_err()
    };
    let place = Vec::from_iter(place.split('/').filter(is_field)).join(".");
    Difference { place, ..Difference::in_twin(part, &how, values) }
}
