//! Making a tape: an ordinary match, with all that the engine under test answers noted on the way.

use super::tape::{Observation, Tape};
use crate::contract::{Card, Draw, Seat, Seating, Settings, Setup, Status, Table, Turn};
use crate::driver::{Inputs, Opening, Played, Script, Source};
use crate::engine::fault::{ENGINE_SHUFFLE, PANIC};
use crate::engine::{
    Answer, Checks, DEAL, Dealt, Engine, OVER, Pair, Plan, Position, Recording, Request, Standing,
    Step, Told, Total, guard,
};
use crate::laws::{Checked, Trumps};
use crate::results::Subject;
use crate::spec::About;
use smol_str::SmolStr;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

/// A match is watched for so many steps. Under a wrong target it may never end.
pub(super) const MOST_STEPS: u64 = 3_000;

/// Plays a seed. The tape has the set-up that `declared` would, since guesses are added to that.
/// Gives None if the engine hangs, which each further match would have to wait for.
pub(super) fn watch(subject: &Subject, declared: &Subject, seed: u64) -> Option<Tape> {
    // An engine that lists no actions shows what it allows only to a probe.
    let checks = if subject.game.about.tested.lists_some { Checks::Deep } else { Checks::None };
    let (probed, is_astray) = record(subject, declared, seed, checks)?;
    if !is_astray {
        return Some(probed);
    }
    // It took an illegal action, and the rest of its match shows only where it is offered none.
    let (mut whole, _) = record(subject, declared, seed, Checks::None)?;
    let mut pairs = probed.moments.iter().zip(&whole.moments);
    if !pairs.all(|(one, other)| one.step.is_none() || one.step == other.step) {
        return Some(probed);
    }
    for (one, other) in probed.moments.into_iter().zip(&mut whole.moments) {
        other.offers = one.offers;
    }
    Some(whole)
}

/// Also says whether the tape ends because the engine took an action that it was only offered.
fn record(
    subject: &Subject,
    declared: &Subject,
    seed: u64,
    checks: Checks,
) -> Option<(Tape, bool)> {
    let mut game = subject.game.overlooking(|_| true);
    let (plan, reference) = (subject.plan(seed), game.reference.clone()?);
    let source =
        Arc::new(Watched { tested: game.tested.clone(), reference, notes: Mutex::default() });
    game.tested = source.clone();
    let conditions = subject.conditions(checks, Recording::Steps);
    let mut played = game.play(plan, conditions, &mut |live| live.play_on(MOST_STEPS));
    played.fault.iter().all(|fault| !fault.is_fatal()).then_some(())?;
    let notes = std::mem::take(&mut *source.notes.lock().unwrap_or_else(PoisonError::into_inner));
    let Notes { mut moments, is_stuck, is_astray, .. } = notes;

    let mut deals = played.frames.iter().filter(|it| matches!(it.step, Step::Deal(_)));
    let mut number = 0;
    for sight in &mut moments {
        // Only the frame has the cards of an engine that deals for itself.
        if let Some(Step::Deal(dealt)) = &mut sight.step
            && let Some(frame) = deals.next()
            && let Step::Deal(cards) = &frame.step
        {
            (*dealt, number, sight.start) = (cards.clone(), frame.deal, frame.start.clone());
        }
        sight.deal = number;
    }
    played.plan.setup = declared.game.support.sent(&played.plan.setup);
    let seating = played.seating.unwrap_or(Seating::COMPASS);
    let is_stuck = is_stuck
        || played
            .fault
            .is_some_and(|it| it.ends_engine() || [PANIC, ENGINE_SHUFFLE].contains(&&*it.law));
    Some((Tape { plan: played.plan, seating, moments, is_stuck }, is_astray))
}

#[derive(Default)]
struct Notes {
    moments: Vec<Observation>,
    is_stuck: bool,
    is_astray: bool,
    /// Whether the match has begun. Any later engine is a second playing's.
    is_begun: bool,
}

struct Watched {
    tested: Arc<dyn Source>,
    reference: Arc<dyn Source>,
    notes: Mutex<Notes>,
}

impl Source for Watched {
    fn about(&self) -> &Arc<About> {
        self.tested.about()
    }

    fn opening(&self, setup: &Setup) -> Option<Opening> {
        self.tested.opening(setup)
    }

    fn spell(&self, action: &str) -> Result<String, String> {
        self.tested.spell(action)
    }

    fn refusal(&self, setup: &Setup) -> Option<String> {
        self.tested.refusal(setup)
    }

    fn start(&self, plan: &Plan, bug: Option<usize>) -> Checked<Box<dyn Engine + '_>> {
        let engine = self.tested.start(plan, bug)?;
        let mut notes = self.notes.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::replace(&mut notes.is_begun, true) {
            return Ok(engine);
        }
        let seating = self.reference.opening(&plan.setup).map_or(engine.seating(), |it| it.seating);
        let (moments, offers) = Default::default();
        Ok(Box::new(Watcher {
            engine,
            source: self,
            seating,
            moments,
            offers,
            is_stuck: false,
            is_astray: false,
        }))
    }

    fn play<'a>(&'a self, inputs: Inputs<'a>, script: Script<'_>) -> Played {
        self.tested.play(inputs, script)
    }
}

struct Watcher<'a> {
    engine: Box<dyn Engine + 'a>,
    source: &'a Watched,
    seating: Seating,
    moments: Vec<Observation>,
    /// Those since its last step.
    offers: Vec<(SmolStr, bool)>,
    /// Whether its last step didn't come off.
    is_stuck: bool,
    /// Whether it has taken an action that it was only offered, which ends the tape.
    is_astray: bool,
}

impl Watcher<'_> {
    fn sight(&self, actor: Option<Seat>) -> Observation {
        let (standing, seating) = (self.engine.standing(actor), self.seating);
        let winners = standing.winners.iter().filter_map(|side| seating.read_side(side).ok());
        let turn = match &*standing.turn {
            DEAL => Some(Turn::Chance),
            OVER => Some(Turn::Over(winners.collect())),
            seat => seat.parse().ok().map(|seat| Turn::Seat { seat, chooser: seat }),
        };
        let spell =
            |it: &SmolStr| self.source.reference.spell(it).map_or(it.clone(), SmolStr::from);
        let mut legal = Vec::from_iter(standing.legal.iter().map(spell));
        legal.sort_unstable();
        let total = |side| standing.scores.iter().find(|it| seating.read_side(&it.0) == Ok(side));
        let totals = seating.sides().map(|side| total(side)?.1.whole()).collect();
        let (offers, sides) = (self.offers.clone(), standing.scores.len());
        Observation { turn, legal, offers, totals, sides, step: None, deal: 0, start: None }
    }
}

impl Drop for Watcher<'_> {
    fn drop(&mut self) {
        let last =
            guard::catch(|| self.sight(None)).ok().filter(|_| !self.is_stuck && !self.is_astray);
        self.moments.extend(last);
        let mut notes = self.source.notes.lock().unwrap_or_else(PoisonError::into_inner);
        notes.moments = std::mem::take(&mut self.moments);
        (notes.is_stuck, notes.is_astray) = (self.is_stuck, self.is_astray);
    }
}

impl Engine for Watcher<'_> {
    fn ask(&mut self, request: &Request) -> Checked<Answer> {
        let (step, is_tried) = match request {
            _ if self.is_astray => return self.engine.ask(request),
            Request::Take(Step::Act(seat, action)) => (Step::Act(*seat, action.clone()), false),
            Request::Take(Step::Deal(_)) => (Step::Deal(Dealt::default()), false),
            Request::Try(seat, action) => (Step::Act(*seat, action.clone()), true),
            _ => return self.engine.ask(request),
        };
        let actor = if let Step::Act(seat, _) = step { Some(seat) } else { None };
        let mut sight = self.sight(actor);
        // A sight with no step stands for the same position, which is now seen again.
        self.moments.pop_if(|last| last.step.is_none());
        self.is_stuck = true;
        let answer = self.engine.ask(request);
        let is_taken = answer.as_ref().is_ok_and(|it| it.refused.is_none());
        if let (Step::Act(seat, action), Ok(_)) = (&step, &answer)
            && sight.turn.is_some_and(|turn| turn.seats().contains(*seat))
        {
            sight.offers.push((action.clone(), is_taken));
        }
        self.is_stuck = answer.is_err() || !(is_taken || is_tried);
        self.is_astray = is_taken && is_tried;
        sight.step = Some(step).filter(|_| is_taken && !is_tried);
        self.offers = if sight.step.is_some() { Vec::new() } else { sight.offers.clone() };
        self.moments
            .extend(Some(sight).filter(|it| it.step.is_some() || self.is_stuck || self.is_astray));
        answer
    }

    fn about(&self) -> &About {
        self.engine.about()
    }

    fn status(&self) -> Status {
        self.engine.status()
    }

    fn seating(&self) -> Seating {
        self.engine.seating()
    }

    fn score(&self, seat: Seat) -> Total {
        self.engine.score(seat)
    }

    fn show(&self, table: &mut Table) {
        self.engine.show(table)
    }

    fn lay_out(&self, table: &mut Table, with_counters: bool) {
        self.engine.lay_out(table, with_counters)
    }

    fn draw(&self, draw: &mut Draw) {
        self.engine.draw(draw)
    }

    fn optional(&self) -> Vec<(Seat, SmolStr)> {
        self.engine.optional()
    }

    fn trumps(&self) -> Checked<Trumps> {
        self.engine.trumps()
    }

    fn legal(&self, seat: Seat) -> Vec<SmolStr> {
        self.engine.legal(seat)
    }

    fn allows(&self, seat: Seat, action: &str) -> bool {
        self.engine.allows(seat, action)
    }

    fn spell(&self, action: &str) -> Option<SmolStr> {
        self.engine.spell(action)
    }

    fn known_actions(&self) -> &[String] {
        self.engine.known_actions()
    }

    fn start(&self) -> Option<Settings> {
        self.engine.start()
    }

    fn named_cards(&self, cards: &mut Vec<Card>) {
        self.engine.named_cards(cards)
    }

    fn told(&self, seat: Seat) -> Told {
        self.engine.told(seat)
    }

    fn dealt(&self, draw: &Draw) -> Checked<Option<Dealt>> {
        self.engine.dealt(draw)
    }

    fn standing(&self, actor: Option<Seat>) -> Rc<Standing> {
        self.engine.standing(actor)
    }

    fn is_in_mid_deal(&self) -> bool {
        self.engine.is_in_mid_deal()
    }

    /// A second playing adds nothing to a tape.
    fn compare(&mut self, _: Pair, _: &Position<'_>) -> Checked<bool> {
        Ok(false)
    }
}
