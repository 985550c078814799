//! How a process answers a twin's questions: it is sent both matches, and the answers are compared as JSON.

use super::loan::Loan;
use super::offered::OR;
use super::program::Program;
use super::protocol::{Choice, PositionLine, read_line};
use super::rerun::{Rerun, end_of_deal, exchange_of, trouble};
use crate::contract::{Seat, Setup, Zone};
use crate::driver::Source;
use crate::engine::contrast::{contrast, steady_difference, view_difference};
use crate::engine::fault::ENGINE_BOT;
use crate::engine::{
    Difference, Exchange, Logged, Origin, Pair, Part, Plan, Position, Request, Step, Swap,
    TwinStep, hidden_steps,
};
use crate::laws::Checked;
use serde_json::Value as Json;
use smol_str::SmolStr;
use std::collections::BTreeMap;

/// At how many positions the engine is questioned. A twin that goes no further is questioned at each.
const MOST_MOMENTS: usize = 14;
/// Where an engine can't start at a deal, it plays up to it, but no further than this.
const MOST_STEPS_BEFORE: usize = 160;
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
    /// After a step: whose turn it must be, if the witness knows, and whether the actions on offer are compared.
    turn: Option<SmolStr>,
    lists: bool,
    /// The seat whose optional actions are compared.
    optional_for: Option<Seat>,
    /// Where the two cards lie.
    zones: [Zone; 2],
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
    let beginning = |is_later: bool, setup: &Setup| {
        let start = log[boundary].start.as_ref().filter(|_| is_later);
        let setup = Setup::new(setup.rules.clone(), start.unwrap_or(&setup.start).clone());
        (Plan { setup, ..position.plan.clone() }, &log[start.map_or(0, |_| boundary)..dealt])
    };
    let (plan, before) = beginning(boundary > 0 && log[boundary].can_start, &position.plan.setup);
    let (own_plan, own_before) = beginning(true, &position.plan.setup);
    if before.len() > MOST_STEPS_BEFORE + dealt - boundary {
        return Ok(false);
    }
    let at_the_deal = || {
        let mut engine = witness.start(&own_plan, None)?;
        engine.settle(|_| {})?;
        for step in own_before[1..].iter().filter_map(|logged| logged.step.clone()) {
            // Only an action that is listed may be sent.
            let is_listed =
                !matches!(&step, Step::Act(seat, action) if !engine.allows(*seat, action));
            if !is_listed || engine.take(step, |_| {})?.is_some() {
                return Ok(None);
            }
        }
        Ok(Some(engine))
    };
    let steps = &log[dealt..=end_of_deal(log, first).min(first + swap.reach)];
    // The witness takes simultaneous choices in its own order.
    let mut order = Vec::from_iter(0..steps.len());
    order.sort_by_key(|index| steps[*index].place);
    let moves = Vec::from_iter(order.iter().filter_map(|index| steps[*index].step.clone()));
    let twin =
        hidden_steps(&at_the_deal, &moves, swap).map_err(|it| trouble(&log[first], WHEN[1], it))?;
    // Each step is the log's, but where it leads goes by how many have been taken, in either order.
    let mut moves =
        BTreeMap::from_iter(order.into_iter().zip(twin.iter().map(|it| it.step.clone())));
    let twin = twin.into_iter().enumerate().map_while(|(index, mut it)| {
        it.step = moves.remove(&index)?;
        Some(it)
    });
    let asked = questions(program, position, swap, steps.iter().zip(twin), pair.step);
    Inquiry { program, position, plan, before, asked }.find_leak(pair, swap)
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
    for (at, twin) in steps {
        let (zones, TwinStep { step, status, standing, .. }) = (twin.zones(swap), twin);
        let is_dummy = swap.viewer.seat().is_some_and(|seat| status.turn.seats().contains(seat));
        let (is_turn, request) = (swap.actor(status.turn).is_some(), Request::Take(step));
        let is_new = at.is_level && std::mem::replace(&mut phase, status.phase) != status.phase;
        let is_moment = at.is_level
            && at.number >= from
            && (is_turn || is_dummy || is_new || swap.reach < MOST_MOMENTS)
            && !status.turn.seats().is_empty();
        let line = program.line(&request, about);
        let (turn, lists) = (
            Some(standing.turn.clone()).filter(|_| at.is_level),
            is_moment && is_turn && about.tested.compares_views,
        );
        asked.push(Asked {
            at,
            request,
            lines: [exchange_of(at).request.clone(), line],
            turn,
            lists,
            optional_for: swap.viewer.seat().filter(|_| is_moment && about.tested.compares_views),
            zones,
        });
        if is_moment && moments < MOST_MOMENTS {
            asked.extend(swap.questions(status.turn, &standing.legal, about).into_iter().map(
                |request| {
                    let line = program.line(&request, about);
                    Asked {
                        at,
                        request,
                        lines: [line.clone(), line],
                        turn: None,
                        lists: false,
                        optional_for: None,
                        zones,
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
    fn find_leak(&self, pair: &Pair, swap: &Swap) -> Checked<bool> {
        if self.asked.is_empty() {
            return Ok(false);
        }
        let twin = self.hear(1)?;
        let as_played =
            self.recall(swap).filter(|it| it.iter().zip(&twin).all(|(one, other)| one == other));
        let answers = [as_played.map_or_else(|| self.hear(0), Ok)?, twin];
        let Some((index, place)) = steady_difference(&answers, |side| self.hear(side))? else {
            let mut compared = self.asked.iter().zip(&answers[0]).take(answers[1].len());
            return Ok(compared.any(|(asked, answer)| match asked.request {
                Request::View(..) => !answer.is_null(),
                Request::Choose { .. } => pair.law == ENGINE_BOT,
                _ => false,
            }));
        };
        let Asked { at, request, zones, .. } = &self.asked[index];
        let difference = difference(request, &place, answers.each_ref().map(|it| &it[index]));
        let origin = Origin::Swapped(Swap { zones: *zones, ..swap.clone() }.into());
        Err(Pair { origin, ..*pair }.broken(&difference, self.position.about).at(at.number))
    }

    /// The match's own answers, if it was asked as it went.
    fn recall(&self, swap: &Swap) -> Option<Vec<Json>> {
        let mut heard = swap.heard.iter();
        let recalled = self.asked.iter().map(|asked| match asked.request {
            Request::View(..) => heard.next()?.parse().ok(),
            Request::Choose { .. } => heard.next().map(|action| action.as_str().into()),
            _ if !asked.lists && asked.optional_for.is_none() => Some(Json::Null),
            _ => asked.read_step(read_line(&exchange_of(asked.at).answer).ok()?),
        });
        recalled.collect()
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
            Request::View(..) => Some(loan.read_view(heard)?),
            Request::Choose { .. } => {
                let Choice { action } = loan.read(heard)?;
                // Where several seats may act, its bot may choose for one that sees the cards.
                let is_own = !loan.read::<PositionLine>(exchange_of(self.at))?.turn.contains(OR);
                Some(is_own.then_some(action).into())
            }
            Request::Try(..) => loan.read_position(heard)?.refused.map(Json::from),
            _ => self.read_step(loan.read_position(heard)?),
        })
    }

    fn read_step(&self, mut line: PositionLine) -> Option<Json> {
        line.legal.sort();
        line.may.sort();
        let seat = self.turn.as_ref().and_then(|it| it.parse::<Seat>().ok());
        let is_own = |it: &str| it.parse().ok() == seat;
        let is_turn = self.turn.as_ref().is_none_or(|turn| {
            line.turn == *turn || (seat.is_some() && line.turn.split(OR).any(is_own))
        });
        let legal = if self.lists { line.legal.to(seat) } else { &[] };
        let optional = self.optional_for.map_or(&[][..], |seat| line.may.to(Some(seat)));
        let offered = Some([legal, optional].concat().join(", ")).filter(|it| !it.is_empty());
        (line.refused.is_none() && is_turn).then(|| offered.into())
    }
}

fn difference(request: &Request, place: &str, answers: [&Json; 2]) -> Difference {
    let (part, how) = match request {
        Request::View(..) => return view_difference(place, answers),
        Request::Choose { .. } => (Part::Choice, "it chooses".into()),
        Request::Try(seat, action) => (Part::Refusal, format!("`{seat} {action}` is refused with")),
        _ => (Part::Actions, "it is offered".into()),
    };
    Difference::in_twin(part, &how, contrast(answers.map(Some)))
}
