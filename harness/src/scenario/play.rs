//! Playing a scenario: for each of its seeds, and from each seat if it rotates.

use super::Scenario;
use super::model::{Demand, Expectation, Step};
use super::rotation::Rotation;
use super::yaml::Spot;
use crate::contract::{Card, Deal, Draw, Seat, Turn, spelling};
use crate::driver::{
    Checks, Conditions, Counter, Fault, Live, Move, Plan, Recording, Scripted, When,
};
use crate::laws::{Broken, Check};
use crate::spec::About;

/// Why a scenario didn't pass.
pub(crate) enum Halted {
    /// A law broke, or the engine didn't do as the scenario says.
    Failed(Box<Fault>),
    /// The file is wrong.
    Invalid(String),
}

impl From<Box<Fault>> for Halted {
    fn from(fault: Box<Fault>) -> Halted {
        Halted::Failed(fault)
    }
}

/// One playing of a scenario.
pub(crate) struct Run<'g> {
    pub plan: Plan,
    /// How many places to the left everybody was moved.
    pub turned: usize,
    pub live: Option<Box<dyn Live + 'g>>,
    /// The totals once the scenario's own steps and the table's pending ones were done.
    pub scores: Vec<Counter>,
    pub halted: Option<(Spot, Halted)>,
    /// The deals made during the scenario's own steps.
    deals: Vec<Deal>,
}

impl Scenario {
    /// Plays it every way that it asks for. Gives the first run that halts, or else the first of all.
    pub(crate) fn play(&self, conditions: Conditions) -> Run<'_> {
        // A saved failure may show only under a probe, and must never pass for want of it.
        let checks = if self.saved_law.is_some() { Checks::Deep } else { conditions.checks };
        let conditions = Conditions {
            checks,
            recording: conditions.recording.max(Recording::Moves),
            ..conditions
        };
        let first = self.play_seed(self.seeds.start, conditions);
        if first.halted.is_some() {
            return first;
        }
        let mut others = self.seeds.clone().skip(1).map(|seed| self.play_seed(seed, conditions));
        others.find(|run| run.halted.is_some()).unwrap_or(first)
    }

    fn play_seed(&self, seed: u64, conditions: Conditions) -> Run<'_> {
        let mut run = self.play_once(self.plan(seed), 0, &[], conditions);
        let Some((spot, opening)) =
            self.rotate.filter(|_| run.halted.is_none()).zip(self.game.0.opening(&run.plan.setup))
        else {
            return run;
        };
        if !opening.is_symmetric || run.deals.iter().any(|deal| deal.parts().1.is_some()) {
            let cause = "`rotate` needs rules that treat every seat alike and deals that the harness makes, and these aren't";
            run.halted = Some((spot, Halted::Invalid(cause.into())));
            return run;
        }
        let mut turned = (1..opening.seating.count()).map(|places| {
            let (mut plan, rotation) =
                (run.plan.clone(), Rotation { seating: opening.seating, places });
            plan.setup.start = rotation.settings(&opening.start);
            plan.styles[..opening.seating.count()].rotate_right(places);
            self.play_once(plan, places, &run.deals, conditions)
        });
        let Some(mut run) = turned.find(|run| run.halted.is_some()) else { return run };
        if let Some((_, Halted::Failed(fault))) = &mut run.halted
            && !self.game.0.about().checks(Check::FreshDeal.name())
        {
            fault.advice.get_or_insert_with(|| {
                "without `.boundary(..)`, `rotate` moves only what `start` names, so name the dealer there".into()
            });
        }
        run
    }

    fn play_once(
        &self,
        plan: Plan,
        turned: usize,
        deals: &[Deal],
        conditions: Conditions,
    ) -> Run<'_> {
        let mut run = Run {
            plan: plan.clone(),
            turned,
            live: None,
            scores: Vec::new(),
            halted: None,
            deals: Vec::new(),
        };
        let mut live = match self.game.0.begin(plan, conditions) {
            Ok(live) => live,
            Err(fault) => return Run { halted: Some((Spot::default(), fault.into())), ..run },
        };
        let rotation = Rotation { seating: live.seating(), places: turned };
        let mut player = Player {
            scenario: self,
            live: &mut *live,
            rotation,
            deals: deals.iter(),
            spot: Spot::default(),
            log_from: 0,
        };
        let mut played = player.play_steps();
        let spot = player.spot;
        run.scores = live.picture(When::Now).map(|picture| picture.scores).unwrap_or_default();
        run.deals = live
            .history()
            .iter()
            .filter_map(
                |frame| if let Move::Deal(deal) = &frame.taken { Some(deal.clone()) } else { None },
            )
            .collect();
        if played.is_ok() && self.finish {
            played = live.finish().map_err(Halted::from);
        }
        Run { halted: played.err().map(|halted| (spot, halted)), live: Some(live), ..run }
    }
}

struct Player<'a> {
    scenario: &'a Scenario,
    live: &'a mut dyn Live,
    rotation: Rotation,
    /// When rotating: the first run's deals that are still to come.
    deals: std::slice::Iter<'a, Deal>,
    spot: Spot,
    /// The first frame of the last step that wasn't an `expect`.
    log_from: usize,
}

impl Player<'_> {
    fn about(&self) -> &About {
        self.scenario.game.0.about()
    }

    fn play_steps(&mut self) -> Result<(), Halted> {
        if let Some(law) = self
            .scenario
            .saved_law
            .as_ref()
            .filter(|law| !self.about().every_law().any(|known| known == *law))
        {
            return Err(self.stale(Broken::new(
                format_args!("the law {} to be checked", spelling::quoted(law)),
                "no law of that name",
            )));
        }
        self.live.open()?;
        for (spot, step) in &self.scenario.steps {
            // What breaks as the table follows up on a step belongs to that step's line.
            self.live.settle(stop_phase(step))?;
            // Actions that share a line are one step, and have one log.
            let earlier_log = (self.spot == *spot).then_some(self.log_from);
            self.spot = *spot;
            match step {
                Step::Act(demand, seat, action) => {
                    self.act(*demand, self.rotation.seat(*seat), action)?;
                    self.log_from = earlier_log.unwrap_or(self.log_from);
                }
                Step::Deal(piles, seed) => self.deal(piles, *seed)?,
                Step::Expect(expectations) => expectations
                    .iter()
                    .try_for_each(|(spot, expectation)| self.expect(*spot, expectation))?,
            }
        }
        Ok(self.live.settle(None)?)
    }

    fn fail(&self, law: &str, broken: Broken) -> Halted {
        Halted::Failed(Fault::new(
            *broken.of_law(law),
            Some(self.live.history().len() as u64),
            self.about(),
        ))
    }

    fn stale(&self, broken: Broken) -> Halted {
        let advice = "this saved failure no longer fits the game, so it tests nothing: mend its steps, or delete it and save a new one with `misdeal run`";
        self.fail("stale", broken.advice(advice))
    }

    /// A step that doesn't fit is a mistake in a file that somebody typed, and staleness in a saved one.
    fn misfit(&self, cause: String) -> Halted {
        match self.scenario.saved_law {
            Some(_) => self.stale(Broken::new("every step to apply", format_args!("that {cause}"))),
            None => Halted::Invalid(cause),
        }
    }

    fn act(&mut self, demand: Demand, seat: Seat, action: &str) -> Result<(), Halted> {
        while self.live.status().turn == Turn::Chance {
            if self.scenario.saved_law.is_some() {
                return Err(self.misfit(format!("a deal is due before `{seat} {action}`")));
            }
            self.deal(&[], None)?;
            self.live.settle(None)?;
        }
        self.log_from = self.live.history().len();
        match (demand, self.live.offer(seat, action)?) {
            (Demand::Accept, Err(reason)) => {
                let broken = Broken::new(
                    format_args!("`{seat} {action}` to be accepted"),
                    format_args!("a refusal: {reason}"),
                );
                Err(if self.scenario.saved_law.is_some() {
                    self.stale(broken)
                } else {
                    self.fail("step", broken)
                })
            }
            (Demand::Refuse, Ok(())) => Err(self.fail(
                "refuse",
                Broken::new(format_args!("`{seat} {action}` to be refused"), "that it is accepted"),
            )),
            _ => Ok(()),
        }
    }

    fn deal(
        &mut self,
        piles: &[(Spot, String, Vec<Card>)],
        seed: Option<u64>,
    ) -> Result<(), Halted> {
        let status = self.live.status();
        if status.turn != Turn::Chance {
            return Err(self.misfit(format!(
                "no deal is due here: the phase is {}, {}",
                status.phase, status.turn
            )));
        }
        let draw = self.live.draw()?;
        let scripted = match self.deals.next().map(Deal::parts) {
            Some((piles, seed)) => {
                let moved: Vec<_> = piles
                    .into_iter()
                    .map(|(pile, cards)| (self.rotation.pile(pile), cards))
                    .collect();
                Some(
                    Scripted::fit(&draw, &moved, seed, self.about())
                        .map_err(|(_, cause)| self.misfit(format!("once rotated, {cause}")))?,
                )
            }
            None if piles.is_empty() && seed.is_none() && self.scenario.saved_law.is_none() => None,
            None => Some(self.fit(&draw, piles, seed)?),
        };
        self.log_from = self.live.history().len();
        Ok(self.live.deal(scripted.as_ref())?)
    }

    fn fit(
        &mut self,
        draw: &Draw,
        piles: &[(Spot, String, Vec<Card>)],
        seed: Option<u64>,
    ) -> Result<Scripted, Halted> {
        if seed.is_some() && !draw.seeded {
            return Err(self.misfit("this deal takes cards, not a `seed`".into()));
        }
        let names: Vec<String> = draw.piles.iter().map(|(pile, _)| pile.to_string()).collect();
        let find = |(given, (_, name, cards)): (usize, &(Spot, String, Vec<Card>))| {
            let (index, _) = spelling::find("destination", name, &names, |name| name)
                .map_err(|cause| (given, cause))?;
            Ok((draw.piles[index].0, cards.clone()))
        };
        let found: Result<Vec<_>, _> = piles.iter().enumerate().map(find).collect();
        match found.and_then(|found| Scripted::fit(draw, &found, seed, self.about())) {
            Ok(scripted) if self.scenario.saved_law.is_none() || scripted.fills(draw) => {
                Ok(scripted)
            }
            Ok(_) => Err(self.misfit("the game now deals more cards than are named".into())),
            Err((given, cause)) => {
                self.spot = piles[given].0;
                Err(self.misfit(cause))
            }
        }
    }

    fn expect(&mut self, spot: Spot, expectation: &Expectation) -> Result<(), Halted> {
        self.spot = spot;
        let verdict = expectation.judge(self.live, self.rotation, self.log_from)?;
        verdict.map_err(|broken| self.fail("expect", broken))
    }
}

/// The phase that an `expect` names, in which the table's step must wait for it.
fn stop_phase(step: &Step) -> Option<&str> {
    let Step::Expect(expectations) = step else { return None };
    expectations.iter().find_map(|(_, expectation)| {
        if let Expectation::Phase(phase) = expectation { Some(*phase) } else { None }
    })
}
