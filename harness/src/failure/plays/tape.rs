//! What an engine was seen to do in a match, and where the reference would do otherwise under some rules.

use crate::checks::Check;
use crate::contract::{
    Deal, Rng, Seat, Seating, Seats, Settings, Setup, Status, Stream, Turn, Value,
};
use crate::driver::AnyGame;
use crate::engine::difference::verb;
use crate::engine::{Dealt, Engine, Leeway, Plan, Step, guard};
use smol_str::SmolStr;
use std::ops::Range;

pub(super) struct Tape {
    pub plan: Plan,
    pub seating: Seating,
    pub moments: Vec<Observation>,
    /// Whether it ends at a step that the engine refused or died of.
    pub is_stuck: bool,
}

/// How the engine stood, and the step that it then took.
pub(super) struct Observation {
    /// For a seat's turn, the seat is the one that acted. None for a turn that can't be read.
    pub turn: Option<Turn>,
    /// Sorted.
    pub legal: Vec<SmolStr>,
    /// The actions that it was offered, each with whether it took that.
    pub offers: Vec<(SmolStr, bool)>,
    /// By side.
    pub totals: Vec<Option<i64>>,
    /// How many totals it showed, whoever's they were.
    pub sides: usize,
    pub step: Option<Step<SmolStr>>,
    /// The number of the step's deal, and if the step opens that, the reference's `start` there.
    pub deal: u64,
    pub start: Option<Settings>,
}

/// One thing in which the engine differs from the reference.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    /// The engine took cards that the reference doesn't deal, or seats others.
    Deal,
    /// With the place of the seat that the reference has on turn, if it has one.
    Turn(Option<usize>),
    Ending,
    Lacks(SmolStr),
    Adds(SmolStr),
    /// What a side gained, less what it should have.
    Gain {
        side: usize,
        by: i64,
    },
}

/// For each moment its marks, or None if the reference couldn't come that far.
pub(super) type Marks = Vec<Option<Vec<Mark>>>;

/// A moment that is never reached costs more than any that is, so that giving up early gains nothing.
const UNREACHED: usize = 64;

pub(super) fn cost(marks: &[Option<Vec<Mark>>]) -> usize {
    marks.iter().map(|it| it.as_ref().map_or(UNREACHED, |it| it.len().min(UNREACHED - 1))).sum()
}

pub(super) fn has_other_deal(marks: &Marks) -> bool {
    marks.iter().flatten().flatten().any(|it| *it == Mark::Deal)
}

impl Mark {
    /// Whether the two engines have nothing else to compare at its moment.
    pub fn parts_ways(&self) -> bool {
        matches!(self, Mark::Deal | Mark::Turn(_) | Mark::Ending)
    }

    /// The same, whichever side it befell.
    pub fn for_anybody(&self) -> Mark {
        match *self {
            Mark::Gain { by, .. } => Mark::Gain { side: 0, by },
            Mark::Turn(_) => Mark::Turn(None),
            _ => self.clone(),
        }
    }
}

impl Tape {
    /// The marks of the whole match, under these options and otherwise as declared.
    pub fn marks(&self, game: &AnyGame, plays: &Settings) -> Marks {
        self.marks_within(game, plays, 0..self.moments.len())
    }

    /// The first of the moments must open a deal.
    pub fn marks_within(&self, game: &AnyGame, plays: &Settings, moments: Range<usize>) -> Marks {
        let mut rules = self.plan.setup.rules.clone();
        plays.0.iter().for_each(|(name, value)| rules.set(name, value.clone()));
        let mut walk = Walk {
            game,
            tape: self,
            moments: self.moments.iter().collect(),
            rules,
            reference: None,
            ahead: Vec::new(),
            just_dealt: None,
        };
        let mut marks = Marks::new();
        // A reference that panics under a guess has come no further.
        let _ = guard::catch(|| marks.extend(moments.clone().map(|index| walk.visit(index))));
        marks.resize(moments.len(), None);
        marks
    }
}

/// The reference, taking a tape's steps. It keeps its own totals, so that only gains are compared.
struct Walk<'a> {
    game: &'a AnyGame,
    tape: &'a Tape,
    /// The tape's, in the order in which it takes them.
    moments: Vec<&'a Observation>,
    rules: Settings,
    /// None from where it can't follow until the next deal.
    reference: Option<Box<dyn Engine + 'a>>,
    /// By side: how far the engine's total was ahead of it when last compared.
    ahead: Vec<i64>,
    /// Its `start` and the moment of the deal, if that was its last step.
    just_dealt: Option<(Settings, &'a Observation)>,
}

impl Walk<'_> {
    fn visit(&mut self, index: usize) -> Option<Vec<Mark>> {
        if index == 0 {
            self.begin(&self.tape.plan.setup.start, self.moments[0]);
            let setup = || Setup::new(self.rules.clone(), Settings::new());
            if self.reference.is_none() && self.game.seating(&setup()) != self.tape.seating {
                return Some(vec![Mark::Deal]);
            }
        }
        if let Some(ahead) = self.choice_due(index) {
            self.moments[index..=index + ahead].rotate_right(1);
        }
        let sight = self.moments[index];
        let mut marks = self.compare(sight);
        let has_other_turn = marks.iter().flatten().any(|it| matches!(it, Mark::Turn(_)));
        if let Some((start, deal)) = self.just_dealt.take().filter(|_| has_other_turn) {
            self.find_dealer(&start, deal, sight);
        }
        if let Some(start) = &sight.start {
            if self.reference.is_none() {
                self.begin(start, sight);
                // Even after a deal that it couldn't follow, it knows whether another is due.
                marks = marks.or(self.reference.is_none().then(|| vec![Mark::Ending]));
            }
            self.just_dealt = self.reference.as_ref().and_then(|it| Some((it.start()?, sight)));
        }
        if let (Some(reference), Some(step)) = (self.reference.as_deref_mut(), &sight.step)
            && follow(reference, step).is_none()
        {
            self.reference = None;
            if let Step::Deal(_) = step {
                marks.get_or_insert_default().push(Mark::Deal);
            }
        }
        marks
    }

    /// Where seats choose at once, the engine may take them in another order. This is how far ahead the
    /// tape has the choice of the reference's seat.
    fn choice_due(&self, index: usize) -> Option<usize> {
        let reference = self.reference.as_deref()?;
        let Status { phase, turn } = reference.status();
        let seat = turn
            .seats()
            .first()
            .filter(|_| reference.about().is_simultaneous(phase) == Some(true))?;
        let legal = reference.legal(seat);
        let mut choices = self.moments[index..].iter().map_while(|sight| match &sight.step {
            Some(Step::Act(seat, action)) if verb(action) == verb(legal.first()?) => Some(*seat),
            _ => None,
        });
        choices.position(|it| turn.seats().contains(it))
    }

    /// Deals again from whichever seat gives the engine's turn, so that a wrong dealer hides no option.
    fn find_dealer(&mut self, start: &Settings, deal: &Observation, next: &Observation) {
        for (name, _) in start.0.iter().filter(|it| matches!(it.1, Value::Seat(_))) {
            for seat in self.tape.seating.seats() {
                self.begin(&start.clone().with(name, Value::Seat(seat)), deal);
                self.reference
                    .take_if(|it| deal.step.iter().any(|step| follow(&mut **it, step).is_none()));
                // A comparison that parts their ways drops the reference.
                self.compare(next);
                if self.reference.is_some() {
                    return;
                }
            }
        }
    }

    fn begin(&mut self, start: &Settings, sight: &Observation) {
        let setup = Setup::new(self.rules.clone(), start.clone());
        let reference = self.game.leader().start(&Plan { setup, ..self.tape.plan.clone() }, None);
        self.reference = reference.ok().filter(|it| it.seating() == self.tape.seating);
        self.reference.take_if(|it| it.settle(|_| {}).is_err());
        self.ahead = self.reference.as_deref().map_or(Vec::new(), |it| ahead(sight, it));
    }

    /// Lets the reference make room for the engine's totals, and says whether those are right for now.
    fn give_leeway(&mut self, sight: &Observation) -> Option<bool> {
        let reference =
            self.reference.as_deref_mut().filter(|it| ahead(sight, *it) != self.ahead)?;
        let own = |(total, ahead): (&Option<i64>, &i64)| Some((*total)?.saturating_sub(*ahead));
        let totals: Vec<i64> =
            sight.totals.iter().zip(&self.ahead).map(own).collect::<Option<_>>()?;
        Some(
            matches!(reference.give_leeway(&totals)?, Leeway::ForNow(allowed) if allowed == totals),
        )
    }

    fn compare(&mut self, sight: &Observation) -> Option<Vec<Mark>> {
        let is_right = self.give_leeway(sight) == Some(true);
        let (reference, about) = (self.reference.as_deref()?, &self.game.about);
        let now = if is_right { self.ahead.clone() } else { ahead(sight, reference) };
        let mut marks = Vec::new();
        if now != self.ahead && Check::EngineScores.runs_on(about) {
            let gains = now.iter().zip(&self.ahead).map(|(now, then)| now.saturating_sub(*then));
            let wrong = gains.enumerate().filter(|(_, by)| *by != 0);
            marks.extend(wrong.map(|(side, by)| Mark::Gain { side, by }));
        }
        let is_level = now.iter().all(|by| *by == 0);
        self.ahead = now;
        let judges_ending = Check::EngineEnding.runs_on(about);
        match (reference.status().turn, sight.turn) {
            (turn, Some(Turn::Seat { seat, .. })) if turn.seats().contains(seat) => {
                self.compare_actions(reference, seat, sight, &mut marks);
                return Some(marks);
            }
            (Turn::Chance, Some(Turn::Chance)) => return Some(marks),
            (Turn::Over(ours), Some(Turn::Over(theirs))) => {
                marks.extend((judges_ending && is_level && ours != theirs).then_some(Mark::Ending))
            }
            (Turn::Chance | Turn::Over(_), Some(theirs @ (Turn::Chance | Turn::Over(_)))) => {
                // An engine with wrong totals may end the match by those, or by the right ones.
                let is_excused = !is_level && self.ends_by(sight) == Some(theirs != Turn::Chance);
                marks.extend((judges_ending && !is_excused).then_some(Mark::Ending));
            }
            (turn, _) => marks.push(Mark::Turn(turn.seats().first().map(Seat::index))),
        }
        self.reference = None;
        Some(marks)
    }

    fn compare_actions(
        &self,
        reference: &dyn Engine,
        seat: Seat,
        sight: &Observation,
        marks: &mut Vec<Mark>,
    ) {
        if Check::EngineLegal.runs_on(&self.game.about) {
            let mut legal = reference.legal(seat);
            legal.sort_unstable();
            if legal != sight.legal {
                let lacks = legal.iter().filter(|it| !sight.legal.contains(it));
                let adds = sight.legal.iter().filter(|it| !legal.contains(it));
                marks.extend(lacks.cloned().map(Mark::Lacks).chain(adds.cloned().map(Mark::Adds)));
            }
        } else {
            let wrong = sight.offers.iter().filter(|it| reference.allows(seat, &it.0) != it.1);
            marks.extend(wrong.cloned().map(|(action, is_taken)| match is_taken {
                true => Mark::Adds(action),
                false => Mark::Lacks(action),
            }));
        }
    }

    /// Whether the engine's own totals end the match. A game refuses a `start` at which it would be over.
    fn ends_by(&self, sight: &Observation) -> Option<bool> {
        let reference = self.reference.as_deref()?;
        let (start, sides) = (reference.start()?, self.tape.seating.sides());
        let totals = sides.zip(&sight.totals).map(|(side, total)| Some((side, (*total)?)));
        let totals: Vec<(Seats, i64)> = totals.collect::<Option<_>>()?;
        let ends =
            |start| self.game.leader().refusal(&Setup::new(self.rules.clone(), start)).is_some();
        (ends(start.clone()) == (reference.status().turn != Turn::Chance))
            .then(|| ends(start.with("scores", Value::BySide(totals))))
    }
}

fn ahead(sight: &Observation, reference: &dyn Engine) -> Vec<i64> {
    let totals = reference.seating().sides().zip(&sight.totals);
    let by = |(side, total): (Seats, &Option<i64>)| {
        Some((*total)?.saturating_sub(reference.score(side.first()?).whole()?))
    };
    totals.map(|it| by(it).unwrap_or(0)).collect()
}

fn follow(reference: &mut dyn Engine, step: &Step<SmolStr>) -> Option<()> {
    guard::pulse().beat();
    let step = match step {
        Step::Act(seat, action) => Step::Act(*seat, action.clone()),
        Step::Deal(dealt) => {
            let mut deal = Deal { draw: reference.due_draw(), ..Deal::default() };
            // An engine may take a pile, such as an upcard, that its own rules have no use for.
            let is_drawn = |name: &str| deal.draw.piles.iter().any(|it| it.0.to_string() == name);
            let mut dealt = dealt.clone();
            dealt.piles.retain(|(name, _)| Dealt::seat_of(name).is_some() || is_drawn(name));
            dealt
                .complete(&mut deal, &mut Rng::stream(0, Stream::Chance, 0), reference.about())
                .ok()?;
            Step::Deal(deal.into())
        }
        Step::Table => return Some(()),
    };
    reference.take(step, |_| {}).ok()?.is_none().then_some(())
}
