//! One match in another process, as an [`Engine`].

use super::loan::Loan;
use super::program::Program;
use super::protocol::{Choice, Piles, SavedLine, Shuffled, Viewed, read_piles};
use super::reading::{Reading, check_keys, misread, read_seating, read_trumps};
use super::unclear::unless_unclear;
use super::{pairs, twin};
use crate::contract::{
    Card, Deal, Draw, Pile, Refusal, Rng, Seat, Seating, Settings, Status, Table, plain_word,
};
use crate::driver::{Leader, Source};
use crate::engine::fault::{ENGINE_SHUFFLE, in_reference, refused};
use crate::engine::{
    Answer, Dealt, Edge, Engine, Origin, Pair, Plan, Position, Request, Scene, Standing, Step,
    Told, Total,
};
use crate::laws::{Broken, Checked, Trumps, Verdict};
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

/// Puts `bid 9` before `bid 10`, so that the ends of a list are its least and its greatest.
fn natural_key(action: &str) -> Vec<(u64, String)> {
    let word = |word: String| {
        let unit = word.trim_start_matches(|c: char| c.is_ascii_digit());
        (word[..word.len() - unit.len()].parse().unwrap_or(u64::MAX), word)
    };
    action.split_whitespace().map(plain_word).map(word).collect()
}

impl<'a> Process<'a> {
    pub fn new(program: &'a Program, source: &'a dyn Source, plan: Plan) -> Checked<Process<'a>> {
        Process::begin(program, source, plan).map_err(|broken| program.blame(broken))
    }

    fn begin(program: &'a Program, source: &'a dyn Source, plan: Plan) -> Checked<Process<'a>> {
        let mut loan = Loan::of(program)?;
        loan.queue(program.new_match(&plan));
        let exchange = loan.hear()?;
        let line = loan.read_position(&exchange)?;
        if let Some(reason) = &line.refused {
            return Err(refused("the engine to begin a match that its greeting allows", reason)
                .kind("refused-set-up"));
        }
        let seating = match &program.reference {
            Some(reference) => reference.seating(&plan.setup),
            None => read_seating(&line).map_err(misread)?,
        };
        let now = Rc::new(Reading::new(line, exchange, program, seating, (None, None))?);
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
            _ => program.line(request, about),
        }
    }

    fn exchange(&mut self, request: &Request) -> Checked<Answer> {
        if self.loan.is_idle() {
            self.foresee(request);
        }
        let exchange = match request {
            // A swap may leave an engine in a state that its rules never could, so an error proves nothing.
            Request::View(_, Some(_)) => self.loan.hear_even_error()?,
            _ => self.loan.hear()?,
        };
        let mut answer = Answer::default();
        match request {
            Request::Take(_) | Request::Restore(_) | Request::Begin(_) => {
                let (line, last) = (self.loan.read_position(&exchange)?, &*self.now);
                answer.refused = line.refused.clone().map(Refusal::from);
                let deal = if let Request::Take(Step::Deal(deal)) = request {
                    Some(&**deal)
                } else {
                    None
                };
                let since = (Some(last), deal.filter(|_| answer.refused.is_none()));
                self.now = Reading::new(line, exchange, self.program, last.seating, since)?.into();
            }
            Request::Try(..) => {
                let line = self.loan.read_position(&exchange)?;
                check_keys(&line, self.program, false, false)?;
                answer.change = line.change_from(&self.now.line);
                answer.refused = line.refused.map(Refusal::from);
            }
            Request::Choose { .. } => {
                let Choice { action } = self.loan.read(&exchange)?;
                answer.text = self.spell(&action).map_or(action, String::from);
            }
            Request::Shuffle(draw, _) => {
                let Shuffled { cards } = self.loan.read(&exchange)?;
                answer.dealt = self.read_deal(&cards, draw)?;
            }
            Request::View(_, Some(_)) => {
                answer.text = self.loan.read::<Viewed>(&exchange)?.view.to_string()
            }
            Request::View(_, None) => answer.text = self.loan.read_view(&exchange)?.to_string(),
            Request::Save => answer.text = self.loan.read::<SavedLine>(&exchange)?.saved,
        }
        Ok(answer)
    }

    /// Bots choose by position, and the engine's order must not change what a seed plays.
    fn sorted_actions(&self, seat: Seat) -> Vec<String> {
        let mut actions = Vec::from_iter(self.now.legal(seat).iter().map(SmolStr::to_string));
        actions.sort_by_cached_key(|action| (natural_key(action), action.clone()));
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

    fn score(&self, seat: Seat) -> Total {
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

    fn legal(&self, seat: Seat) -> Vec<SmolStr> {
        self.sorted_actions(seat).into_iter().map(SmolStr::from).collect()
    }

    fn optional(&self) -> Vec<(Seat, SmolStr)> {
        self.now.standing.optional.clone()
    }

    fn trumps(&self) -> Checked<Trumps> {
        read_trumps(&self.now.line, self.program)
    }

    fn allows(&self, seat: Seat, action: &str) -> bool {
        let is_on_turn = self.now.status.turn.seats().contains(seat);
        (is_on_turn && self.now.legal(seat).iter().any(|it| it == action))
            || self.now.standing.optional.contains(&(seat, action.into()))
    }

    /// Any text is an action. One that isn't listed stands for the only one that is, but for its spelling.
    fn spell(&self, action: &str) -> Option<SmolStr> {
        let (legal, key) = (&self.now.line.legal, natural_key(action));
        let by_seat = legal.by_seat.iter().chain(&self.now.line.may.by_seat);
        let listed = by_seat.flat_map(|(_, actions)| actions).chain(&legal.plain);
        let mut alike = listed.filter(|it| natural_key(it) == key);
        let only = alike.next().filter(|first| alike.all(|other| other == *first));
        Some(only.cloned().unwrap_or_else(|| action.into()))
    }

    fn known_actions(&self) -> &[String] {
        &self.known_actions
    }

    fn start(&self) -> Option<Settings> {
        None
    }

    fn named_cards(&self, cards: &mut Vec<Card>) {
        cards.extend(self.last_action.split(' ').filter_map(|word| self.about().card_in(word)));
    }

    /// Whatever it tells a seat is in that seat's view.
    fn told(&self, _: Seat) -> Told {
        Told::default()
    }

    fn dealt(&self, draw: &Draw) -> Checked<Option<Dealt>> {
        self.now.line.dealt.as_ref().map(|dealt| self.read_deal(dealt, draw)).transpose()
    }

    fn standing(&self, actor: Option<Seat>) -> Rc<Standing> {
        self.now.standing(actor)
    }

    fn situations(&self, wanted: &dyn Fn(usize) -> bool) -> Vec<usize> {
        self.now.standing.reached.iter().copied().filter(|it| wanted(*it)).collect()
    }

    fn ask(&mut self, request: &Request) -> Checked<Answer> {
        self.exchange(request).map_err(|broken| self.program.blame(broken))
    }

    fn foresee(&mut self, request: &Request) {
        self.loan.queue(self.line(request));
    }

    fn gains_by_foreseeing(&self) -> bool {
        self.program.reads_ahead.load(Relaxed) && self.program.knows_how_to_write()
    }

    fn compare(&mut self, pair: Pair, position: &Position<'_>) -> Checked<bool> {
        // Its match is over, so the same process can play the second.
        self.loan.give_back();
        let first = position.log.partition_point(|logged| logged.number < pair.step);
        let witness = self.program.reference.as_ref().map_or(self.source, |it| it.leader());
        match &pair.origin {
            Origin::Swapped(swap) => {
                twin::compare_twin(self.program, witness, (&pair, swap), position, first).map_err(
                    |leak| unless_unclear(leak, (self.program, &self.now.unclear), swap, position),
                )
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
        self.listed = seat.map(|seat| self.sorted_actions(seat)).unwrap_or_default();
        let optional = self.now.standing.optional.iter().map(|(_, action)| action.as_str());
        for action in self.listed.iter().map(String::as_str).chain(optional) {
            if self.known_actions.len() < MOST_KNOWN_ACTIONS
                && self.known_actions.iter().all(|it| it != action)
            {
                self.known_actions.push(action.into());
            }
        }
    }

    fn listed(&self) -> &[String] {
        &self.listed
    }

    fn choose(&mut self, position: &mut Position<'_>, _: usize, rng: &mut Rng) -> Checked<String> {
        // Its bot isn't told which of several seats to choose for.
        if position.status.turn.seats().len() > 1 {
            return Ok(rng.pick(&self.listed).clone());
        }
        Ok(self.ask(&Request::Choose { seat: position.actor, style: None, seed: rng.seed() })?.text)
    }

    fn leave(&mut self, _: bool) {
        (self.before, self.last_action) = (self.now.clone(), SmolStr::default());
    }

    fn deal(&mut self, deal: &Deal) -> Verdict {
        let answer = self.ask(&Request::Take(Step::Deal(deal.clone().into())))?;
        answer.refused.map_or(Ok(()), |refusal| {
            let reason = refusal.told_to(self.now.seating.seat(0));
            Err(refused("the engine to take the deal that it asked for", &reason)
                .kind("refused-deal"))
        })
    }

    fn act(&mut self, seat: Seat, action: &String) -> Checked<Result<(), Refusal>> {
        self.last_action = action.into();
        Ok(self.ask(&Request::Take(Step::Act(seat, action.into())))?.refused.map_or(Ok(()), Err))
    }

    fn advance(&mut self) {
        unreachable!("a process takes the table's steps before it answers");
    }

    /// The laws of the engine under test are judged with its other answers.
    fn check_laws(&self, _: &mut Position<'_>, _: &Edge) -> Verdict {
        self.now.standing.broken.clone().filter(|_| self.program.is_reference).map_or(Ok(()), Err)
    }

    fn own_deal(&self, deal: &Deal) -> Checked<Deal> {
        let dealt = self.dealt(&deal.draw).and_then(|dealt| {
            let expected =
                "`dealt`, a list of cards for each pile, for the engine under test to be given";
            dealt.ok_or_else(|| Broken::of_kind("no-deal", expected, "none").of_law(ENGINE_SHUFFLE))
        });
        let (dealt, mut own) = (dealt.map_err(in_reference)?, Deal::default());
        own.draw.pool(&deal.draw.pool);
        for (name, cards) in &dealt.piles {
            let hand = self.now.seating.find_seat(name).map(Pile::Seat);
            own.draw.to(hand.unwrap_or_else(|| self.program.keep_name(name).into()), cards.len());
        }
        dealt.complete(&mut own, &mut Rng::new(0), self.about()).map_err(|misfit| {
            in_reference(
                Broken::of_kind("misfit", "a deal from the pack", misfit.cause)
                    .of_law(ENGINE_SHUFFLE),
            )
        })?;
        Ok(Deal { seed: deal.seed, ..own })
    }

    fn scene_before(&self) -> Scene {
        let (before, mut table) = (&self.before, Table::default());
        before.show(table.reset(true));
        let scores = before.seating.seats().map(|seat| before.score(seat)).collect();
        Scene { status: before.status, seating: before.seating, scores, table }
    }
}
