//! Playing a scenario on the reference alone, to learn what it depends on.

use super::lead_in::SCORES;
use super::model::Scenario;
use super::play::Choices;
use super::way::Way;
use crate::contract::{Seats, Settings, Setup, Value};
use crate::driver::Opening;
use crate::engine::fault::{CRASH, HANG};
use crate::engine::{Checks, Conditions, Plan, Recording, Rotation};
use crate::spec::StopKind;
use std::cell::OnceCell;

/// A scenario that so small a change of one total upsets is about that margin.
const NUDGES: [i64; 4] = [1, -1, 10, -10];

/// What the reference makes of a scenario, in its file's terms.
#[derive(PartialEq)]
struct PlayedOut {
    stop: Option<(StopKind, usize)>,
    totals: Vec<Option<i64>>,
    is_over: bool,
}

/// A small change to what a scenario is played on.
#[derive(Clone, Copy)]
enum Upset {
    Nudge(Seats, i64),
    /// One of the reference's planted bugs, which are the known ways to get its rules wrong.
    Bug(usize),
}

/// A way to play a scenario, and the set-ups that go with it.
pub(super) struct Route {
    pub way: Way,
    /// What the engine is given.
    pub setup: Setup,
    /// The file's position, with the engine's options and the number of the deal that is played.
    pub base: Setup,
}

/// A scenario as its file has it, on the reference alone.
pub(super) struct Rehearsal<'t> {
    pub scenario: Scenario<'t>,
    pub plan: Plan,
    pub opening: Opening,
    pub choices: Choices,
    outcome: PlayedOut,
    /// Those that change its outcome, each with what it makes of it.
    upsets: OnceCell<Vec<(Upset, Option<PlayedOut>)>>,
}

impl<'t> Rehearsal<'t> {
    pub fn of(scenario: &Scenario<'t>, plan: Plan) -> Option<Rehearsal<'t>> {
        let game = scenario.game.leader_alone();
        let opening = game.leader().opening(&plan.setup)?;
        let scenario = Scenario { game, saved: None, finish: false, ..scenario.clone() };
        let (outcome, choices) =
            scenario.rehearse(plan.clone(), &Way::default(), &Choices::default(), None);
        Some(Rehearsal { scenario, plan, opening, choices, outcome, upsets: OnceCell::new() })
    }

    /// A set-up's `start` with every key spelled out, unless it is refused or seats another table.
    pub fn position(&self, setup: &Setup) -> Option<Settings> {
        let opening = self.scenario.game.leader().opening(setup)?;
        (opening.seating == self.opening.seating).then_some(opening.start)
    }

    fn play(
        &self,
        setup: &Setup,
        way: &Way,
        earlier: &Choices,
        bug: Option<usize>,
    ) -> Option<(PlayedOut, Choices)> {
        self.position(setup)?;
        let plan = Plan { setup: setup.clone(), ..self.plan.clone() };
        Some(self.scenario.rehearse(plan, way, earlier, bug))
    }

    /// What its steps come to from another set-up, if it plays out alike there.
    fn alike(&self, setup: &Setup, way: &Way, earlier: &Choices) -> Option<Choices> {
        let (outcome, choices) = self.play(setup, way, earlier, None)?;
        (outcome == self.outcome).then_some(choices)
    }

    pub fn is_alike_from(&self, setup: &Setup) -> bool {
        self.alike(setup, &Way::default(), &Choices::default()).is_some()
    }

    /// Those of some options that change its outcome, if any do.
    pub fn decisive(&self, options: &Settings) -> Option<Settings> {
        let Setup { rules, start } = &self.plan.setup;
        let matter = |options: &Settings| {
            let given = Settings([&options.0[..], &rules.0].concat());
            !self.is_alike_from(&Setup::new(
                self.scenario.game.about.rules_with(&given),
                start.clone(),
            ))
        };
        let mut each = options.0.iter().map(|it| Settings(vec![it.clone()]));
        matter(options).then(|| each.find(matter).unwrap_or(options.clone()))
    }

    /// The cards and meanings to play a route with, if the scenario plays out alike by it.
    pub fn choices_for(&self, Route { way, setup, base }: &Route) -> Option<Choices> {
        // Earlier deals would change the cards that the seed fills in.
        let choices = match way.places == 0 && way.lead_in.is_none() {
            true => Choices::default(),
            false => self.alike(base, &Way::default(), &Choices::default())?,
        };
        self.alike(setup, way, &choices).map(|_| choices)
    }

    /// Whether it tests as much from other totals. To pass there is not enough: "99 doesn't end the
    /// match" passes from any lower total, on an engine that ends at 99 too. So each upset that changes
    /// its outcome as it is written must change it alike there.
    pub fn is_as_strict(&self, base: &Setup, way: &Way) -> bool {
        let is_alike =
            |(upset, outcome): &(Upset, _)| self.upset(base, way, Some(*upset)) == *outcome;
        self.upset(base, way, None).as_ref() == Some(&self.outcome)
            && self.upsets().iter().all(is_alike)
    }

    fn upsets(&self) -> &[(Upset, Option<PlayedOut>)] {
        self.upsets.get_or_init(|| {
            let sides = self.opening.seating.sides();
            let nudges = sides.flat_map(|side| NUDGES.map(|points| Upset::Nudge(side, points)));
            let bugs = self.scenario.game.about.bugs.iter().enumerate();
            let bugs = bugs.filter(|(_, (_, law))| ![HANG, CRASH].contains(law));
            let all = nudges.chain(bugs.map(|(bug, _)| Upset::Bug(bug)));
            let all = all.map(|it| (it, self.upset(&self.plan.setup, &Way::default(), Some(it))));
            all.filter(|(_, outcome)| outcome.as_ref() != Some(&self.outcome)).collect()
        })
    }

    /// Its outcome from `base` with a way's head starts, unless a match can't begin there.
    fn upset(&self, base: &Setup, way: &Way, upset: Option<Upset>) -> Option<PlayedOut> {
        let head_start = |side| match upset {
            Some(Upset::Nudge(nudged, points)) if nudged == side => {
                (side, way.head_start(side) + points)
            }
            _ => (side, way.head_start(side)),
        };
        let head_starts = Vec::from_iter(self.opening.seating.sides().map(head_start));
        let total = |(side, points): &(Seats, i64)| {
            Some((*side, i64::from(base.start.for_side_of(SCORES, side.first()?)) + points))
        };
        let totals = Value::by_side(head_starts.iter().filter_map(total));
        let setup = Setup::new(base.rules.clone(), base.start.clone().with(SCORES, totals));
        let bug = if let Some(Upset::Bug(bug)) = upset { Some(bug) } else { None };
        let way = Way { head_starts, ..Way::default() };
        Some(self.play(&setup, &way, &Choices::default(), bug)?.0)
    }
}

impl Scenario<'_> {
    fn rehearse(
        &self,
        plan: Plan,
        way: &Way,
        earlier: &Choices,
        bug: Option<usize>,
    ) -> (PlayedOut, Choices) {
        let rotation = Rotation { seating: self.game.seating(&plan.setup), places: way.places };
        let conditions = Conditions::new(Checks::Fast, bug, Recording::Steps);
        let (judged, choices) = self.judge_once(plan, way, earlier, conditions);
        let total = |side| {
            Some(
                judged.scores.get(&rotation.seats(side).to_string())?.whole()?
                    - way.head_start(side),
            )
        };
        let outcome = PlayedOut {
            stop: judged.stop.as_ref().map(|stop| (stop.kind, stop.line)),
            totals: rotation.seating.sides().map(total).collect(),
            is_over: choices.end_match,
        };
        (outcome, choices.uncut())
    }
}
