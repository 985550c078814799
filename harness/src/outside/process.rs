//! One match in another process, as an [`Engine`].

use super::loan::Loan;
use super::program::Program;
use super::protocol::{
    Choice, Piles, Request, Shuffled, plain, read_piles, settings_json, to_line, write_piles,
};
use super::reading::{Reading, read_seating};
use crate::contract::{Deal, Draw, NoEvent, Refusal, Rng, Seat, spelling::quoted};
use crate::driver::{
    AnyEngine, Dealt, ENGINE_PROTOCOL, Edges, Engine, Errand, Exchange, Plan, Standing, Tried,
    refused_step,
};
use crate::laws::{Broken, Checked, Verdict};
use crate::spec::{About, DEAL_BUDGET, Key, MATCH_BUDGET, Notation};
use serde::Deserialize;
use std::rc::Rc;
use std::sync::{Arc, atomic::Ordering::Relaxed};

/// A program, and the game that it plays.
pub(super) struct Processes {
    pub program: Program,
    pub about: Arc<About>,
    pub edges: Edges,
    pub notation: Notation<String>,
}

impl Processes {
    pub fn new(program: Program, about: &Arc<About>) -> Processes {
        let mut notation = Notation::new();
        notation.parse = Some(|text| (!text.is_empty()).then(|| text.into()));
        // A follower is sent the reference's spelling, whatever that is.
        notation.is_verbatim = program.reference.is_some();
        let edges = Edges::new(about, &|_, _| Default::default());
        Processes { program, about: about.clone(), edges, notation }
    }

    pub fn new_match(&self, plan: &Plan) -> Request {
        let (program, mut rules) = (&self.program, settings_json(&plan.setup.rules));
        let is_named = |key: &&Key| program.greeting.options.contains_key(key.name);
        for key in self.about.options.iter().filter(|key| key.is_late && !is_named(key)) {
            rules.remove(key.name);
        }
        if program.reference.is_none() {
            // Its options are only words to us, so each goes back as the greeting had it.
            for (name, value) in &mut rules {
                let mut listed = program.greeting.options[name].as_array().into_iter().flatten();
                *value = listed.find(|it| plain(it) == plain(value)).unwrap_or(value).clone();
            }
        }
        Request::New { rules, start: settings_json(&plan.setup.start), seed: plan.engine_seed() }
    }

    pub fn deal(&self, deal: &Deal) -> Request {
        match self.about.deals_itself {
            true => Request::Deal { cards: None, seed: Some(deal.seed) },
            false => {
                Request::Deal { cards: Some(write_piles(Dealt::of(deal), &self.about)), seed: None }
            }
        }
    }

    pub fn start(&self, plan: &Plan) -> Checked<Process<'_>> {
        let mut loan = Loan::of(&self.program)?;
        let (answer, exchange) = loan.ask_position(|| self.new_match(plan))?;
        let seating = match &self.program.reference {
            Some(reference) => reference.seating(&plan.setup),
            None => read_seating(&answer).map_err(misread)?,
        };
        let state = Rc::new(Reading::new(answer, exchange, seating, &self.program, None));
        let process = Process { source: self, loan, state };
        process.check_reading(&process.state).map(|()| process)
    }

    /// A new match of the engine that says who may see what.
    pub fn witness(&self, plan: &Plan) -> Checked<Box<dyn AnyEngine + '_>> {
        match &self.program.reference {
            Some(reference) => reference.rules.engine(plan, None),
            None => Ok(Box::new(self.start(plan)?)),
        }
    }
}

pub(super) struct Process<'a> {
    source: &'a Processes,
    loan: Loan<'a>,
    state: Rc<Reading>,
}

fn misread(cause: String) -> Broken {
    Broken::new("a position that follows the protocol", cause).of_law(ENGINE_PROTOCOL)
}

/// Puts `bid 9` before `bid 10`, so that the ends of a list are its least and its greatest.
fn natural_key(action: &str) -> Vec<(u64, String)> {
    let word = |word: &str| {
        let unit = word.trim_start_matches(|c: char| c.is_ascii_digit());
        (word[..word.len() - unit.len()].parse().unwrap_or(u64::MAX), word.into())
    };
    action.split(' ').map(word).collect()
}

impl Process<'_> {
    fn follows(&self) -> bool {
        self.source.program.reference.is_some()
    }

    fn check_reading(&self, reading: &Reading) -> Verdict {
        reading.misread.clone().filter(|_| !self.follows()).map_or(Ok(()), |it| Err(misread(it)))
    }

    /// Takes in the answer as the new state. Gives the reason, if it is a refusal.
    fn step(&mut self, request: impl FnOnce() -> Request) -> Checked<Option<String>> {
        let (answer, exchange) = self.loan.ask_position(request)?;
        let (last, program) = (&*self.state, &self.source.program);
        let reading = Reading::new(answer, exchange, last.seating, program, Some(last));
        self.check_reading(&reading)?;
        self.state = Rc::new(reading);
        Ok(self.state.answer.refused.clone())
    }

    /// An action as a scenario spells it.
    fn spelled(&self, action: &str) -> String {
        self.source.notation.read(action).unwrap_or_default()
    }

    fn read_deal(&self, cards: &Piles, draw: &Draw) -> Checked<Dealt> {
        read_piles(cards, draw, |name| self.source.program.read_card(name))
            .map_err(|cause| Broken::new("cards of the pack", cause))
    }
}

impl Engine for Process<'_> {
    type State = Rc<Reading>;
    type Action = String;
    type Event = NoEvent;
    type View = ();

    fn state(&self) -> &Rc<Reading> {
        &self.state
    }

    fn notation(&self) -> &Notation<String> {
        &self.source.notation
    }

    fn draw(&self, draw: &mut Draw) {
        draw.clone_from(&self.state.draw);
    }

    fn legal(&self, _: Seat, actions: &mut Vec<String>) {
        *actions = self.state.answer.legal.iter().map(|action| self.spelled(action)).collect();
        // Bots choose by position, and the engine's order must not change what a seed plays.
        actions.sort_by_cached_key(|action| natural_key(action));
    }

    fn view(&self, _: Seat) {}

    fn deal_budget(&self) -> u32 {
        self.source.program.greeting.deal_budget.unwrap_or(DEAL_BUDGET)
    }

    fn match_budget(&self) -> u32 {
        self.source.program.greeting.match_budget.unwrap_or(MATCH_BUDGET)
    }

    fn difference_from(&self, expected: &Rc<Reading>) -> Option<String> {
        self.state.answer.change_from(&expected.answer)
    }

    fn deal(&mut self, deal: &Deal, _: &mut Vec<NoEvent>) -> Verdict {
        let source = self.source;
        let refusal = self.step(|| source.deal(deal))?.filter(|_| self.follows());
        refusal.map_or(Ok(()), |reason| Err(refused_step(&reason)))
    }

    fn act(
        &mut self,
        seat: Seat,
        action: &String,
        _: &mut Vec<NoEvent>,
    ) -> Checked<Result<(), Refusal>> {
        let mut listed = self.state.answer.legal.iter().filter(|_| !self.follows());
        let as_listed = listed.find(|it| self.spelled(it) == *action).cloned();
        let refusal = self.step(|| Request::act(seat, as_listed.as_deref().unwrap_or(action)))?;
        Ok(refusal.map_or(Ok(()), |reason| Err(reason.into())))
    }

    fn advance(&mut self, _: &mut Vec<NoEvent>) {
        unreachable!("a process takes the table's steps before it answers");
    }

    fn try_illegal(&mut self, seat: Seat, action: &String) -> Checked<Tried> {
        let (answer, _) = self.loan.ask_position(|| Request::act(seat, action))?;
        Ok(match (answer.change_from(&self.state.answer), answer.refused) {
            (_, None) => Tried::Accepted,
            (Some(change), _) => Tried::Changed(change),
            (None, Some(reason)) => Tried::Refused(reason.into()),
        })
    }

    fn choose(&mut self, _: usize, _: &(), _: &[String], rng: &mut Rng) -> Checked<String> {
        let Choice { action } = self.loan.ask(|| Request::Bot { seed: rng.seed() })?;
        Ok(self.spelled(&action))
    }

    fn shuffle(&mut self, draw: &Draw, seed: u64) -> Checked<Dealt> {
        let Shuffled { cards } = self.loan.ask(|| Request::Shuffle { seed })?;
        self.read_deal(&cards, draw)
    }

    fn own_standing(&self) -> Option<Rc<Standing>> {
        Some(self.state.standing.clone())
    }

    fn own_dealt(&self, draw: &Draw) -> Option<Checked<Dealt>> {
        let dealt = self.state.answer.dealt.as_deref();
        let expected = "`dealt`, a list of cards for each pile, since the engine deals for itself";
        Some(match dealt.map(|dealt| (Piles::deserialize(dealt), dealt)) {
            Some((Ok(cards), _)) => self.read_deal(&cards, draw),
            Some((Err(_), other)) => Err(Broken::new(expected, quoted(&other.to_string()))),
            None => Err(Broken::new(expected, "none")),
        })
    }

    fn looks_ahead(&self) -> bool {
        self.source.program.reads_ahead.load(Relaxed)
    }

    fn foresee(&mut self, errand: Errand<'_>) {
        self.loan.queue(to_line(&match errand {
            Errand::Deal(deal) => self.source.deal(deal),
            Errand::Act(seat, action) => Request::act(seat, action),
            Errand::Choose(mut rng) => Request::Bot { seed: rng.seed() },
            Errand::Shuffle(seed) => Request::Shuffle { seed },
        }));
    }

    fn exchange(&self) -> Option<Rc<Exchange>> {
        Some(self.state.exchange.clone())
    }
}
