//! One match in another process, as an [`Engine`].

use super::link::{Link, PROTOCOL};
use super::program::Program;
use super::protocol::{
    Answer, Choice, Request, Shuffled, plain, read_piles, settings_json, write_piles,
};
use super::reading::{Reading, read_seating};
use crate::contract::{Deal, Draw, NoEvent, Refusal, Rng, Seat, Seating, Setup};
use crate::driver::{
    AnyEngine, Dealt, Edges, Engine, Inputs, Opening, Playable, Played, Script, Standing, Tried,
    play, refused_step,
};
use crate::laws::{Broken, Checked, Verdict};
use crate::spec::{About, DEAL_BUDGET, MATCH_BUDGET, Notation};
use serde::de::DeserializeOwned;
use std::{rc::Rc, sync::Arc};

/// A program as the source of a game's engines.
pub(super) struct Processes {
    program: Program,
    about: Arc<About>,
    edges: Edges,
    notation: Notation<String>,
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

    fn start(&self, setup: &Setup) -> Checked<Process<'_>> {
        let (program, mut rules) = (&self.program, settings_json(&setup.rules));
        if program.reference.is_none() {
            // Its options are only words to us, so each goes back as the greeting had it.
            for (name, value) in &mut rules {
                let mut listed = program.greeting.options[name].as_array().into_iter().flatten();
                *value = listed.find(|it| plain(it) == plain(value)).unwrap_or(value).clone();
            }
        }
        let request = Request::New { rules, start: settings_json(&setup.start) };
        let mut link = program.borrow_link()?;
        let answer = link.exchange(Some(&request), program.patience)?;
        let seating = match &program.reference {
            Some(reference) => reference.seating(setup),
            None => read_seating(&answer).map_err(misread)?,
        };
        let state = Rc::new(Reading::new(answer, seating, program));
        let process = Process { source: self, link: Some(link), state };
        process.check_reading(&process.state).map(|()| process)
    }
}

impl Playable for Processes {
    fn opening(&self, setup: &Setup) -> Option<Opening> {
        let seating = self.start(setup).map_or(Seating::COMPASS, |process| process.state.seating);
        Some(Opening { seating, is_symmetric: false, start: setup.start.clone() })
    }

    fn spell(&self, action: &str) -> Result<String, String> {
        self.notation.spell(action)
    }

    fn engine(&self, setup: &Setup, _: Option<usize>) -> Checked<Box<dyn AnyEngine + '_>> {
        Ok(Box::new(self.start(setup)?))
    }

    fn play<'a>(&'a self, inputs: Inputs<'a>, script: Script<'_>) -> Played {
        play(inputs, &self.edges, |setup| self.start(setup), (), |live| script(live)).0
    }
}

struct Process<'a> {
    source: &'a Processes,
    /// Gone once the process has failed.
    link: Option<Link>,
    state: Rc<Reading>,
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.source.program.return_link(self.link.take());
    }
}

fn misread(cause: String) -> Broken {
    Broken::new("a position that follows the protocol", cause).of_law(PROTOCOL)
}

impl Process<'_> {
    fn follows(&self) -> bool {
        self.source.program.reference.is_some()
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &Request) -> Checked<T> {
        let program = &self.source.program;
        let mut link = self.link.take().map_or_else(|| program.borrow_link(), Ok)?;
        let answer = link.exchange(Some(request), program.patience)?;
        self.link = Some(link);
        Ok(answer)
    }

    fn check_reading(&self, reading: &Reading) -> Verdict {
        reading.misread.clone().filter(|_| !self.follows()).map_or(Ok(()), |it| Err(misread(it)))
    }

    /// Takes in the answer as the new state. Gives the reason, if it is a refusal.
    fn step(&mut self, request: &Request) -> Checked<Option<String>> {
        let reading = Reading::new(self.ask(request)?, self.state.seating, &self.source.program);
        self.check_reading(&reading)?;
        self.state = Rc::new(reading);
        Ok(self.state.answer.refused.clone())
    }

    /// An action as a scenario spells it.
    fn spelled(&self, action: &str) -> String {
        self.source.notation.read(action).unwrap_or_default()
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
        let cards = write_piles(Dealt::of(deal), &self.source.about);
        let refusal = self.step(&Request::Deal { cards })?.filter(|_| self.follows());
        refusal.map_or(Ok(()), |reason| Err(refused_step(&reason)))
    }

    fn act(
        &mut self,
        seat: Seat,
        action: &String,
        _: &mut Vec<NoEvent>,
    ) -> Checked<Result<(), Refusal>> {
        let as_listed = self.state.answer.legal.iter().find(|it| self.spelled(it) == *action);
        let action = as_listed.unwrap_or(action).clone();
        let refusal = self.step(&Request::Act { seat: seat.to_string(), action })?;
        Ok(refusal.map_or(Ok(()), |reason| Err(reason.into())))
    }

    fn advance(&mut self, _: &mut Vec<NoEvent>) {
        unreachable!("a process takes the table's steps before it answers");
    }

    fn try_illegal(&mut self, seat: Seat, action: &String) -> Checked<Tried> {
        let answer: Answer =
            self.ask(&Request::Act { seat: seat.to_string(), action: action.clone() })?;
        Ok(match (answer.change_from(&self.state.answer), answer.refused) {
            (_, None) => Tried::Accepted,
            (Some(change), _) => Tried::Changed(change),
            (None, Some(reason)) => Tried::Refused(reason.into()),
        })
    }

    fn choose(&mut self, _: usize, _: &(), _: &[String], rng: &mut Rng) -> Checked<String> {
        let Choice { action } = self.ask(&Request::Bot { seed: rng.seed() })?;
        Ok(self.spelled(&action))
    }

    fn shuffle(&mut self, draw: &Draw, seed: u64) -> Checked<Dealt> {
        let Shuffled { cards } = self.ask(&Request::Shuffle { seed })?;
        read_piles(&cards, draw, |name| self.source.program.read_card(name))
            .map_err(|cause| Broken::new("cards of the pack", cause))
    }

    fn own_standing(&self) -> Option<Standing> {
        let Reading { answer, leaves_out_cards, stray_card, .. } = &*self.state;
        Some(Standing {
            turn: answer.turn.clone(),
            chooser: answer.chooser.clone(),
            legal: answer.legal.clone(),
            scores: answer.scores.clone(),
            winners: answer.winners.clone(),
            leaves_out_cards: *leaves_out_cards,
            stray_card: stray_card.clone(),
        })
    }
}
