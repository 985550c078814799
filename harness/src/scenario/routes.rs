//! Finding ways to play a scenario on an engine that lacks its `start` or its options.
//!
//! The scenario must play out alike on the reference. But a wrong engine may care about what the
//! reference doesn't, so only the seats, the deal's number and the totals may differ from the file's,
//! and each as little as it can.

use super::lead_in::{DEAL, Effort, Exploration, MOST_DEALS, Reached, SCORES, gap};
use super::rehearsal::{Rehearsal, Route};
use super::way::Way;
use crate::contract::{Seats, Settings, Setup, Value};
use crate::driver::{AnyGame, Opening};
use crate::engine::{Rotation, is_unmoved};
use std::cell::Cell;

/// The highest number that a deal is given in place of its own.
const LAST_OTHER_DEAL: i32 = 24;
/// How many positions of one search a scenario is tried at.
const MOST_TRIED: usize = 12;
/// A search at full effort is slow, so a scenario gets only so many that find nothing.
const MOST_FUTILE: usize = 2;

/// The routes to some rotations of a scenario, or with none given, to the scenario itself. The one
/// whose totals are nearest to the file's comes first.
pub(super) fn routes(
    game: &AnyGame,
    own: &Rehearsal<'_>,
    rotations: Option<&[usize]>,
) -> Vec<Route> {
    let Setup { rules: own_rules, start } = &own.plan.setup;
    let with_usual = |given: &[_]| {
        game.about.rules_with(&Settings([given, &game.support.usual_rules.0].concat()))
    };
    let (kept, dropped): (Vec<_>, _) = own_rules.0.iter().cloned().partition(|option| {
        let rules = with_usual(std::slice::from_ref(option));
        game.support.lack(&Setup::new(rules, Settings::new())).is_none()
    });
    let (rules, dropped) = (with_usual(&kept), Settings(dropped));
    let finder = Finder { game, own, rules, dropped, futile: Cell::new(0) };
    if !finder.dropped.0.is_empty() && !finder.may_differ() {
        return Vec::new();
    }
    let as_written = Setup::new(finder.rules.clone(), start.clone());
    let as_written = Vec::from_iter(Some(as_written).filter(|it| own.is_alike_from(it)));
    let Some(number) = start.maybe_number(DEAL) else {
        return finder.routes(&[as_written, finder.at_deals_from(2)].concat(), rotations);
    };
    let routes = finder.routes(&as_written, rotations);
    // The deal that a file names may be too early for the rest of its `start`.
    let is_unplayed = routes.is_empty() && rotations.is_none_or(|it| it.contains(&0));
    match is_unplayed && !as_written.is_empty() {
        true => finder.routes(&finder.at_deals_from(number + 1), rotations),
        false => routes,
    }
}

struct Finder<'a> {
    /// With the engine under test.
    game: &'a AnyGame,
    own: &'a Rehearsal<'a>,
    /// The options that the engine is given, and those of the file's that it isn't.
    rules: Settings,
    dropped: Settings,
    futile: Cell<usize>,
}

/// A position to come to: that of `base`, rotated.
struct Destination<'a> {
    position: Settings,
    base: &'a Setup,
    rotation: Rotation,
}

impl Destination<'_> {
    /// Whether a position is this one, but perhaps for its totals.
    fn is_at(&self, position: &Settings) -> bool {
        let is_same = |(name, value): &(&str, Value)| {
            *name == SCORES || is_unmoved(value, position.get(name))
        };
        position.0.len() == self.position.0.len() && self.position.0.iter().all(is_same)
    }
}

impl Finder<'_> {
    /// A scenario with no steps is about its set-up, so no other will do.
    fn may_differ(&self) -> bool {
        !self.own.scenario.steps.is_empty()
    }

    fn position_from(&self, start: Settings) -> Option<Settings> {
        self.own.position(&Setup::new(self.rules.clone(), start))
    }

    /// The file's position at each deal from this one on, where the scenario plays out alike.
    fn at_deals_from(&self, first: i32) -> Vec<Setup> {
        let (written, position) = (&self.own.plan.setup.start, &self.own.opening.start);
        // A dealer that the file doesn't name may be the new number's, or the one that its steps assume.
        let mut starts = vec![written.clone(); 2];
        for (name, seat) in position.0.iter().filter(|(_, it)| matches!(it, Value::Seat(_))) {
            starts[1].set(name, seat.clone());
        }
        starts.dedup();
        let is_numbered = position.maybe_number(DEAL).is_some();
        let numbers = (first..=LAST_OTHER_DEAL).filter(|_| is_numbered && self.may_differ());
        let starts =
            numbers.flat_map(|number| starts.iter().map(move |it| it.clone().with(DEAL, number)));
        let setups = starts.map(|start| Setup::new(self.rules.clone(), start));
        setups.filter(|it| self.own.is_alike_from(it)).collect()
    }

    fn routes(&self, bases: &[Setup], rotations: Option<&[usize]>) -> Vec<Route> {
        let Opening { seating, is_symmetric, .. } = self.own.opening;
        let is_seeded = self.own.choices.deals.iter().any(|deal| deal.seed.is_some());
        let can_rotate = is_symmetric && !is_seeded && !self.game.about.tested.deals_itself;
        let mut routes: Vec<Route> = Vec::new();
        for places in 0..if can_rotate { seating.count() } else { 1 } {
            // Other seats serve a scenario that doesn't rotate only to bring its totals nearer.
            let is_inexact = routes.iter().all(|it| it.way.distance() > 0);
            if rotations.map_or(is_inexact, |wanted| wanted.contains(&places)) {
                routes.extend(self.route(bases, Rotation { seating, places }));
            }
        }
        routes.sort_by_key(|it| it.way.distance());
        let nearest = routes.first().map(|it| it.way.places);
        routes
            .retain(|it| rotations.is_some() || [Some(0), nearest].contains(&Some(it.way.places)));
        routes
    }

    fn route(&self, bases: &[Setup], rotation: Rotation) -> Option<Route> {
        let goal = |base| {
            Some(Destination {
                position: rotation.settings(&self.own.position(base)?),
                base,
                rotation,
            })
        };
        let goals = Vec::from_iter(bases.iter().filter_map(goal));
        let by_start = goals.iter().find_map(|goal| {
            let mut start = goal.position.clone();
            start.0.retain(|(name, _)| self.game.support.takes(name));
            let position = self.position_from(start.clone()).filter(|it| goal.is_at(it))?;
            self.proved(goal, self.way(goal, &position)?, start)
        });
        let tested = &self.game.about.tested;
        let is_exact = by_start.as_ref().is_some_and(|it| it.way.distance() == 0);
        if is_exact || tested.deals_itself || tested.single_deals {
            return by_start;
        }
        by_start.into_iter().chain(self.by_play(goals)).min_by_key(|it| it.way.distance())
    }

    /// How many deals come before a goal, unless play can't lead there: a deal's number says who deals it.
    fn deals_before(&self, Destination { position, .. }: &Destination<'_>) -> Option<usize> {
        let number = position.maybe_number(DEAL)?;
        let usual = self.position_from(Settings::new().with(DEAL, number))?;
        let is_usual = |(name, value): &(&str, Value)| {
            matches!(value, Value::BySide(_)) || usual.get(name) == Some(value)
        };
        let deals = usize::try_from(number - 1).ok().filter(|it| (1..=MOST_DEALS).contains(it));
        deals.filter(|_| position.0.iter().all(is_usual))
    }

    fn by_play(&self, mut goals: Vec<Destination<'_>>) -> Option<Route> {
        goals.retain(|goal| self.deals_before(goal).is_some());
        let (first, seating) = (goals.first()?, self.own.opening.seating);
        let (least, most) = (self.deals_before(first)?, self.deals_before(goals.last()?)?);
        let (aim, search) = (
            &first.position,
            Exploration { game: &self.own.scenario.game, rules: &self.rules, seating },
        );
        let found = |effort| {
            let at_goal =
                |it: Reached| Some((goals.iter().find(|goal| goal.is_at(&it.position))?, it));
            search.toward(aim, least, effort).take(most).flatten().filter_map(at_goal)
        };
        let tried = |(goal, reached): (&Destination<'_>, Reached)| {
            let way = self.way(goal, &reached.position)?;
            self.proved(
                goal,
                Way { lead_in: Some(search.lead_in(&reached)), ..way },
                Settings::new(),
            )
        };
        // A file has a reason to name totals, so the nearest are sought. Otherwise the first will do.
        let has_totals = seating.seats().any(|seat| aim.for_side_of(SCORES, seat) != 0);
        let first_found = |effort| found(effort).take(MOST_TRIED).find_map(tried);
        let nearest_found = || {
            let mut all = Vec::new();
            for (goal, reached) in found(Effort::FULL) {
                let distance = search.distance(&reached.position, aim);
                let is_exact = distance.iter().all(|it| *it == 0);
                all.push((distance, (goal, reached)));
                if is_exact {
                    break;
                }
            }
            all.sort_by(|one, other| one.0.cmp(&other.0));
            all.into_iter().take(MOST_TRIED).find_map(|(_, it)| tried(it))
        };
        (!has_totals).then(|| first_found(Effort::LIGHT)).flatten().or_else(|| {
            (self.futile.get() < MOST_FUTILE).then_some(())?;
            let route = if has_totals { nearest_found() } else { first_found(Effort::FULL) };
            self.futile.set(self.futile.get() + usize::from(route.is_none()));
            route
        })
    }

    /// How to play from a position that is at a goal, if its totals will do.
    fn way(&self, goal: &Destination<'_>, position: &Settings) -> Option<Way> {
        let head_start = |side: Seats| {
            Some((side, gap(position, &goal.position, SCORES, goal.rotation.seat(side.first()?))))
        };
        let own_deal = self.own.opening.start.maybe_number(DEAL);
        let way = Way {
            places: goal.rotation.places,
            dropped: self.dropped.clone(),
            other_deal: position.maybe_number(DEAL).filter(|it| Some(*it) != own_deal),
            lead_in: None,
            head_starts: goal.rotation.seating.sides().filter_map(head_start).collect(),
        };
        let will_do =
            way.distance() == 0 || (self.may_differ() && self.own.is_as_strict(goal.base, &way));
        will_do.then_some(way)
    }

    fn proved(&self, goal: &Destination<'_>, way: Way, start: Settings) -> Option<Route> {
        let route =
            Route { way, setup: Setup::new(self.rules.clone(), start), base: goal.base.clone() };
        self.own.choices_for(&route).map(|_| route)
    }
}
