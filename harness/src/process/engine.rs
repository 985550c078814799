//! One match in another process, as an [`Engine`].

use super::loan::Loan;
use super::program::Program;
use super::protocol::{Choice, Piles, Saved, Shuffled, Viewed, read_piles};
use super::reading::{Reading, read_seating};
use super::{pairs, twin};
use crate::checks::{Check, turns::check_notation};
use crate::contract::{Card, Deal, Draw, Refusal, Rng, Seat, Seating, Settings, Status, Table};
use crate::driver::{Leader, Source, Taken};
use crate::engine::fault::{ENGINE_PROTOCOL, ENGINE_SHUFFLE};
use crate::engine::{
    Answer, Dealt, Engine, Origin, Pair, Plan, Position, Request, Scene, Standing, Step, Told,
};
use crate::laws::{Broken, Checked, Verdict};
use crate::spec::{About, DEAL_BUDGET, MATCH_BUDGET, Notation};
use smol_str::SmolStr;
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;

const MOST_KNOWN_ACTIONS: usize = 256;

pub(super) struct Process<'a> {
    program: &'a Program,
    /// Where it comes from, which also gives the process for a second playing.
    source: &'a dyn Source,
    plan: Plan,
    loan: Loan<'a>,
    now: Rc<Reading>,
    /// The rest is kept only where it is the engine that plays.
    before: Rc<Reading>,
    last_action: SmolStr,
    listed: Vec<String>,
    known_actions: Vec<String>,
}

/// A follower is judged by its own words, so it may go on with some that can't be read.
fn check_reading(reading: &Reading, program: &Program) -> Verdict {
    reading
        .misread
        .clone()
        .filter(|_| program.reference.is_none())
        .map_or(Ok(()), |it| Err(misread(it)))
}

fn misread(cause: String) -> Broken {
    Broken::of_kind("unreadable-position", "a position that follows the protocol", cause)
        .of_law(ENGINE_PROTOCOL)
}

/// Puts `bid 9` before `bid 10`, so that the ends of a list are its least and its greatest.
fn natural_key(action: &str) -> Vec<(u64, String)> {
    let word = |word: &str| {
        let unit = word.trim_start_matches(|c: char| c.is_ascii_digit());
        (word[..word.len() - unit.len()].parse().unwrap_or(u64::MAX), word.into())
    };
    action.split(' ').map(word).collect()
}

impl<'a> Process<'a> {
    pub fn new(program: &'a Program, source: &'a dyn Source, plan: Plan) -> Checked<Process<'a>> {
        let mut loan = Loan::of(program)?;
        let exchange = loan.exchange(Some(program.new_match(&plan)))?;
        let line = loan.read_position(&exchange)?;
        let seating = match &program.reference {
            Some(reference) => reference.seating(&plan.setup),
            None => read_seating(&line).map_err(misread)?,
        };
        let now = Rc::new(Reading::new(line, exchange, seating, program, None));
        check_reading(&now, program)?;
        let (before, last_action, listed, known_actions) =
            (now.clone(), SmolStr::default(), Vec::new(), Vec::new());
        Ok(Process { program, source, plan, loan, now, before, last_action, listed, known_actions })
    }

    fn line(&self, request: &Request) -> Vec<u8> {
        let (program, about) = (self.program, self.source.about());
        match request {
            Request::Begin(setup) => {
                program.new_match(&Plan { setup: setup.clone(), ..self.plan.clone() })
            }
            // An engine that plays alone is sent the action as it has spelled it.
            Request::Take(Step::Act(seat, action)) if program.reference.is_none() => {
                let as_listed = self.now.line.legal.iter().find(|it| self.spelled(it) == *action);
                program.line(
                    &Request::Take(Step::Act(*seat, as_listed.unwrap_or(action).clone())),
                    about,
                )
            }
            _ => program.line(request, about),
        }
    }

    /// An action as a scenario spells it.
    fn spelled(&self, action: &str) -> String {
        self.program.notation.read(action).unwrap_or_default()
    }

    /// Bots choose by position, and the engine's order must not change what a seed plays.
    fn sorted_actions(&self) -> Vec<String> {
        let mut actions =
            Vec::from_iter(self.now.line.legal.iter().map(|action| self.spelled(action)));
        actions.sort_by_cached_key(|action| natural_key(action));
        actions
    }

    fn read_deal(&self, cards: &Piles, draw: &Draw) -> Checked<Dealt> {
        read_piles(cards, draw, |name| self.program.read_card(name)).map_err(|cause| {
            Broken::of_kind("no-card", "cards of the pack", cause).of_law(ENGINE_SHUFFLE)
        })
    }
}

impl Engine for Process<'_> {
    fn about(&self) -> &About {
        self.source.about()
    }

    fn status(&self) -> Status {
        self.now.status
    }

    fn seating(&self) -> Seating {
        self.now.seating
    }

    fn score(&self, seat: Seat) -> i64 {
        self.now.score(seat)
    }

    fn show(&self, table: &mut Table) {
        self.now.show(table);
    }

    fn lay_out(&self, table: &mut Table, with_counters: bool) {
        self.now.show(table.reset(with_counters));
    }

    fn draw(&self, draw: &mut Draw) {
        draw.clone_from(&self.now.draw);
    }

    fn legal(&self, _: Seat) -> Vec<SmolStr> {
        self.sorted_actions().into_iter().map(SmolStr::from).collect()
    }

    fn allows(&self, seat: Seat, action: &str) -> bool {
        let (action, legal) = (self.spelled(action), &self.now.line.legal);
        self.now.status.turn.seats().contains(seat)
            && legal.iter().any(|it| self.spelled(it) == action)
    }

    fn spell(&self, action: &str) -> Option<SmolStr> {
        self.program.notation.read(action).map(SmolStr::from)
    }

    fn known_actions(&self) -> &[String] {
        &self.known_actions
    }

    fn start(&self) -> Option<Settings> {
        None
    }

    fn named_cards(&self, cards: &mut Vec<Card>) {
        let about = self.about();
        let words = self.last_action.split(' ').filter(|word| about.is_card(word));
        cards.extend(words.filter_map(|word| about.read_card(word).ok()));
    }

    /// Whatever it tells a seat is in that seat's view.
    fn told(&self, _: Seat) -> Told {
        Told::default()
    }

    fn dealt(&self, draw: &Draw) -> Checked<Dealt> {
        let expected = "`dealt`, a list of cards for each pile, since the engine deals for itself";
        let dealt = self
            .now
            .line
            .dealt
            .as_ref()
            .ok_or_else(|| Broken::of_kind("no-deal", expected, "none"))?;
        self.read_deal(dealt, draw)
    }

    fn standing(&self, _: Option<Seat>) -> Rc<Standing> {
        self.now.standing.clone()
    }

    fn situations(&self, wanted: &dyn Fn(usize) -> bool) -> Vec<usize> {
        self.now.standing.reached.iter().copied().filter(|it| wanted(*it)).collect()
    }

    fn ask(&mut self, request: &Request) -> Checked<Answer> {
        let line = self.loan.is_idle().then(|| self.line(request));
        let (exchange, mut answer) = (self.loan.exchange(line)?, Answer::default());
        match request {
            Request::Take(_) | Request::Restore(_) | Request::Begin(_) => {
                let (line, last) = (self.loan.read_position(&exchange)?, &*self.now);
                answer.refused = line.refused.clone().map(Refusal::from);
                let reading = Reading::new(line, exchange, last.seating, self.program, Some(last));
                check_reading(&reading, self.program)?;
                self.now = reading.into();
            }
            Request::Try(..) => {
                let line = self.loan.read_position(&exchange)?;
                answer.change = line.change_from(&self.now.line);
                answer.refused = line.refused.map(Refusal::from);
            }
            Request::Choose { .. } => {
                let Choice { action } = self.loan.read(&exchange)?;
                answer.text = self.spelled(&action);
            }
            Request::Shuffle(draw, _) => {
                let Shuffled { cards } = self.loan.read(&exchange)?;
                answer.dealt = self.read_deal(&cards, draw)?;
            }
            Request::View(_) => answer.text = self.loan.read::<Viewed>(&exchange)?.view.to_string(),
            Request::Save => answer.text = self.loan.read::<Saved>(&exchange)?.saved,
        }
        Ok(answer)
    }

    fn foresee(&mut self, request: &Request) {
        self.loan.queue(self.line(request));
    }

    fn gains_by_foreseeing(&self) -> bool {
        self.program.reads_ahead.load(Relaxed)
    }

    fn compare(&mut self, pair: Pair, position: &Position<'_>) -> Checked<bool> {
        // Its match is over, so the same process can play the second.
        self.loan.give_back();
        let first = position.log.partition_point(|logged| logged.number < pair.step);
        let witness = self.program.reference.as_ref().map_or(self.source, |it| it.leader());
        match &pair.origin {
            Origin::Swapped(swap) => {
                twin::compare_twin(self.program, witness, (&pair, swap), position, first)
            }
            _ => pairs::play_again(self.program, &pair, position, first),
        }
    }
}

impl Leader for Process<'_> {
    type Action = String;

    fn notation(&self) -> &Notation<String> {
        &self.program.notation
    }

    fn deal_budget(&self) -> u32 {
        self.program.greeting.deal_budget.unwrap_or(DEAL_BUDGET)
    }

    fn match_budget(&self) -> u32 {
        self.program.greeting.match_budget.unwrap_or(MATCH_BUDGET)
    }

    fn update_status(&self, status: &mut Status) {
        *status = self.now.status;
    }

    fn list(&mut self, seat: Option<Seat>) {
        self.listed = if seat.is_some() { self.sorted_actions() } else { Vec::new() };
        for action in &self.listed {
            if self.known_actions.len() < MOST_KNOWN_ACTIONS && !self.known_actions.contains(action)
            {
                self.known_actions.push(action.clone());
            }
        }
    }

    fn listed(&self) -> &[String] {
        &self.listed
    }

    fn choose(&mut self, position: &mut Position<'_>, _: usize, rng: &mut Rng) -> Checked<String> {
        Ok(self.ask(&Request::Choose { seat: position.actor, style: None, seed: rng.seed() })?.text)
    }

    fn leave(&mut self, _: bool) {
        (self.before, self.last_action) = (self.now.clone(), SmolStr::default());
    }

    fn deal(&mut self, deal: &Deal) -> Verdict {
        self.ask(&Request::Take(Step::Deal(deal.clone().into()))).map(drop)
    }

    fn act(&mut self, seat: Seat, action: &String) -> Checked<Result<(), Refusal>> {
        self.last_action = action.into();
        Ok(self.ask(&Request::Take(Step::Act(seat, action.into())))?.refused.map_or(Ok(()), Err))
    }

    fn advance(&mut self) {
        unreachable!("a process takes the table's steps before it answers");
    }

    fn scene_before(&self) -> Scene {
        let (before, mut table) = (&self.before, Table::default());
        before.show(table.reset(true));
        let scores = before.seating.seats().map(|seat| before.score(seat)).collect();
        Scene { status: before.status, seating: before.seating, scores, table }
    }

    fn probe(
        &mut self,
        check: Check,
        _: &mut Position<'_>,
        _: Taken<'_, String>,
        _: &mut Rng,
    ) -> Option<Verdict> {
        check_notation(self.notation(), &self.listed).filter(|_| check == Check::Notation)
    }
}
