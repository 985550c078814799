//! Playing a scenario's steps once.

use super::model::{Demand, Expectation, Item, Scenario};
use super::way::Way;
use super::wording::Wording;
use super::yaml::YamlSpot;
use crate::checks::{Check, SCRIPT_LAWS};
use crate::contract::{Seat, Turn, spelling};
use crate::driver::{Judged, Live, replay};
use crate::engine::{Conditions, Dealt, Engine, Picture, Plan, Rotation, Step, Tally, Total};
use crate::laws::Broken;
use crate::spec::{Stop, StopKind};

/// What the first playing made of the steps that leave something open, for rotations to repeat.
#[derive(Default)]
pub(super) struct Choices {
    pub deals: Vec<Dealt>,
    /// The action of each worded step, unless it was an aside.
    meanings: Vec<Option<(Seat, String)>>,
    /// How many of the steps it got through, if an overlooked fault cut it short.
    items: Option<usize>,
    /// Whether its own steps ended the match.
    pub end_match: bool,
}

impl Choices {
    /// The same, for a playing that is to take a step that failed in this one.
    pub fn uncut(self) -> Choices {
        Choices { items: None, ..self }
    }
}

impl Scenario<'_> {
    /// Which of its playings a message is about.
    pub(super) fn how(&self, seed: u64, way: &Way) -> String {
        let seed = self.has_several_seeds().then(|| format!(", with seed {seed}"));
        seed.unwrap_or_default() + &way.to_string()
    }

    /// Plays it in one way. Also gives what its steps came to.
    pub(super) fn judge_once(
        &self,
        plan: Plan,
        way: &Way,
        earlier: &Choices,
        conditions: Conditions,
    ) -> (Judged, Choices) {
        let (mut spot, mut own_table, mut own_steps) = (YamlSpot::default(), None, 0);
        let (mut items, mut end_match, mut has_arrived) = (None, false, way.lead_in.is_none());
        let mut meanings = earlier.meanings.clone();
        let mut tally = Tally::new(&self.game.about);
        let played = self.game.play_into(&mut tally, plan, conditions, &mut |live| {
            if let Some(lead_in) = &way.lead_in {
                lead_in.play(live)?;
                has_arrived = true;
            }
            let mut player = Player {
                scenario: self,
                way,
                rotation: Rotation { seating: live.seating(), places: way.places },
                log_from: live.frames().len(),
                live,
                deals: earlier.deals.iter(),
                meanings: &mut meanings,
                worded: 0,
                spot: &mut spot,
                items: 0,
            };
            let outcome = player.play(earlier.items.unwrap_or(usize::MAX));
            items = outcome.is_err().then_some(player.items);
            own_steps = live.frames().len();
            outcome?;
            (own_table, end_match) = (live.picture(), live.is_done());
            if self.finish { live.finish() } else { Ok(()) }
        });
        let deals = played.frames.iter().take(own_steps).filter_map(|frame| match &frame.step {
            Step::Deal(dealt) => Some(dealt.clone()),
            Step::Table | Step::Act(..) => None,
        });
        let deals = deals.collect();
        let (line, mut how) = (self.document.line(), self.how(played.plan.seed, way));
        if !has_arrived {
            if played.fault.as_ref().is_none_or(|fault| self.game.overlooks(fault)) {
                let cause = "an accepted fault keeps the engine from reaching its start by play";
                return (Judged::unplayed(line, Stop::skipped(line, cause)), Choices::default());
            }
            how += ", before its own steps";
        }
        // Once the match has left its course, the scenario's own steps and expectations say nothing more.
        let is_moot = match &played.fault {
            Some(fault) if !SCRIPT_LAWS.contains(&&*fault.law) => self.game.overlooks(fault),
            _ => played.has_swerved && self.saved.is_none(),
        };
        let stop = played.stop.as_ref().filter(|_| !is_moot).map(|stop| match &played.fault {
            Some(fault) if stop.kind == StopKind::Skipped => fault.stop(&how).at(line),
            Some(fault) => fault.stop(&how).at(self.document.line_of(spot)),
            None => Stop::malformed(self.document.line_of(spot), format!("{}{how}", stop.reason)),
        });
        let untested = || self.untested(&played, &tally).filter(|_| played.fault.is_none());
        let judged = match stop.or_else(untested) {
            Some(stop) if stop.kind != StopKind::Failed => Judged::unplayed(line, stop),
            stop => {
                let totals =
                    own_table.iter().chain(&played.table).take(1).flat_map(Picture::totals);
                let scores = totals.filter_map(|(side, it)| Some((side.into(), Total::read(it)?)));
                Judged { line, stop, scores: scores.collect(), played: Some(played) }
            }
        };
        (judged, Choices { deals, meanings, items, end_match })
    }
}

struct Player<'a> {
    scenario: &'a Scenario<'a>,
    live: &'a mut dyn Live,
    way: &'a Way,
    rotation: Rotation,
    /// When rotating: the first playing's deals that are still to come.
    deals: std::slice::Iter<'a, Dealt>,
    /// Those of the worded steps so far, and when rotating those to come.
    meanings: &'a mut Vec<Option<(Seat, String)>>,
    worded: usize,
    /// Where the scenario has got to.
    spot: &'a mut YamlSpot,
    /// The first frame of the last step that wasn't an `expect`.
    log_from: usize,
    /// How many of the steps are done.
    items: usize,
}

impl Player<'_> {
    fn play(&mut self, most_items: usize) -> Result<(), Stop> {
        let Scenario { saved, game, steps, .. } = self.scenario;
        let is_gone = |law: &&String| Check::of_law(law).is_none() && !game.about.has_law(law);
        if let Some(law) = saved.as_ref().map(|it| &it.law).filter(is_gone) {
            let expected = format!("the law {} to be checked", spelling::quoted(law));
            return Err(self.stale(Broken::of_kind("no-law", expected, "no law of that name")));
        }
        for (spot, item) in steps.iter().take(most_items) {
            // What breaks as the table follows up on a step belongs to that step's line.
            if !matches!(item, Item::Worded(..)) {
                replay::settle(self.live, stop_phase(item))?;
            }
            // Actions that share a line are one step, and have one log.
            let earlier_log =
                (std::mem::replace(self.spot, *spot) == *spot).then_some(self.log_from);
            match item {
                Item::Step(Step::Deal(dealt), _, spots) => self.deal(dealt, spots)?,
                Item::Step(Step::Table, ..) => {}
                Item::Step(Step::Act(seat, action), demand, _) => {
                    self.act(*demand, self.rotation.seat(*seat), action)?;
                    self.log_from = earlier_log.unwrap_or(self.log_from);
                }
                Item::Worded(wording, demand) => {
                    if let Some((seat, action)) = self.meaning(wording)? {
                        self.act(*demand, self.rotation.seat(seat), &action)?;
                        self.log_from = earlier_log.unwrap_or(self.log_from);
                    }
                }
                Item::Expect(expectations) => {
                    for (spot, expectation) in expectations {
                        *self.spot = *spot;
                        let moved = self.way.with_head_start(expectation);
                        let verdict = moved.as_ref().unwrap_or(expectation).judge(
                            self.live,
                            &game.about,
                            self.rotation,
                            self.log_from,
                        )?;
                        verdict.map_err(|broken| {
                            self.live.fail(broken.kind("unexpected").of_law("expect"))
                        })?;
                    }
                }
            }
            self.items += 1;
        }
        replay::settle(self.live, None)
    }

    fn is_saved(&self) -> bool {
        self.scenario.saved.is_some()
    }

    fn stale(&mut self, broken: Broken) -> Stop {
        let advice = "this saved failure no longer fits the game, so it tests nothing: mend its steps, or delete it and save a new one with `misdeal run`";
        self.live.fail(broken.advice(advice).of_law("stale"))
    }

    /// A step that doesn't fit is a mistake in a file that somebody typed, and staleness in a saved one.
    fn misfit(&mut self, cause: String) -> Stop {
        if !self.is_saved() {
            return Stop::malformed(0, cause);
        }
        self.stale(Broken::of_kind("misfit", "every step to apply", format_args!("that {cause}")))
    }

    /// Takes the table's steps, and makes any deal that has no step of its own.
    fn await_seat(&mut self, step: &str) -> Result<(), Stop> {
        replay::settle(self.live, None)?;
        while self.live.status().turn == Turn::Chance {
            if self.is_saved() {
                return Err(self.misfit(format!("a deal is due before `{step}`")));
            }
            self.deal(&Dealt::default(), &[])?;
            replay::settle(self.live, None)?;
        }
        Ok(())
    }

    fn meaning(&mut self, wording: &Wording) -> Result<Option<(Seat, String)>, Stop> {
        if self.worded == self.meanings.len() {
            let mut meaning = None;
            if !wording.is_aside(self.live)? {
                self.await_seat(&wording.text)?;
                let action = wording.action(&self.scenario.game, self.live)?;
                meaning = Some(action.map_err(|cause| self.misfit(cause))?);
            }
            self.meanings.push(meaning);
        }
        self.worded += 1;
        Ok(self.meanings[self.worded - 1].clone())
    }

    fn act(&mut self, demand: Demand, seat: Seat, action: &str) -> Result<(), Stop> {
        replay::settle(self.live, None)?;
        // An optional action may come while a deal is due.
        let is_optional = |it: &dyn Engine| {
            it.spell(action).is_some_and(|own| it.optional().contains(&(seat, own)))
        };
        if self.live.status().turn != Turn::Chance || !self.live.read(is_optional)? {
            self.await_seat(&format!("{seat} {action}"))?;
        }
        self.log_from = self.live.frames().len();
        match (demand, self.live.take(&Step::Act(seat, action.into()))?) {
            (Demand::Accept, Err(misfit)) => {
                let found = format!("a refusal: {}", misfit.cause);
                let broken = Broken::of_kind(
                    "refused",
                    format_args!("`{seat} {action}` to be accepted"),
                    found,
                );
                Err(if self.is_saved() {
                    self.stale(broken)
                } else {
                    self.live.fail(broken.of_law("step"))
                })
            }
            (Demand::Refuse, Ok(())) => {
                let expected = format!("`{seat} {action}` to be refused");
                Err(self.live.fail(
                    Broken::of_kind("accepted", expected, "that it is accepted").of_law("refuse"),
                ))
            }
            _ => Ok(()),
        }
    }

    fn deal(&mut self, named: &Dealt, spots: &[YamlSpot]) -> Result<(), Stop> {
        self.log_from = self.live.frames().len();
        let moved = self.deals.next().map(|dealt| self.rotation.deal(dealt));
        let is_moved = moved.is_some();
        let step =
            Step::Deal(moved.unwrap_or(Dealt { is_whole: self.is_saved(), ..named.clone() }));
        self.live.take(&step)?.map_err(|misfit| match misfit.pile {
            Some(_) if is_moved => self.misfit(format!("once rotated, {}", misfit.cause)),
            pile => {
                *self.spot = pile.map_or(*self.spot, |pile| spots[pile]);
                self.misfit(misfit.cause)
            }
        })
    }
}

/// The phase that an `expect` names, in which the table's step must wait for it.
fn stop_phase(item: &Item) -> Option<&str> {
    let Item::Expect(expectations) = item else { return None };
    expectations.iter().find_map(|(_, expectation)| {
        if let Expectation::Phase(phase) = expectation { Some(*phase) } else { None }
    })
}
