//! Putting each question to the engine under test, and judging its answer.

use super::bench::Bench;
use super::compare::{Expected, Field, follow};
use super::due::Due;
use super::features::{EngineLaws, Feature};
use super::shuffle::check_shuffle;
use super::totals::{Next, Totals};
use crate::contract::{Draw, Seat, Table, Turn, Zone, spelling};
use crate::driver::any_engine::AnyEngine;
use crate::driver::checks::conservation::Conservation;
use crate::driver::checks::fair_deal::FairDeal;
use crate::driver::checks::refusal::check_refusal;
use crate::driver::engine::{DEAL, Standing, State};
use crate::driver::log::{Logged, Move};
use crate::driver::plan::Checks;
use crate::driver::playable::Following;
use crate::driver::trace::{Dealt, Step};
use crate::laws::{Broken, Check, Checked, Verdict, ensure};
use crate::spec::About;
use smol_str::SmolStr;

/// A process's answers are kept whole, so only so many are.
const MOST_ANSWERS_LOGGED: usize = 4096;

pub(super) struct Examiner<'a> {
    about: &'a About,
    laws: EngineLaws,
    pub follower: Option<Box<dyn AnyEngine + 'a>>,
    pub totals: Option<Totals<'a>>,
    /// Whether the engines have gone different ways through no further fault, so that nothing is asked.
    has_parted: bool,
    conservation: Option<Conservation>,
    fair_deal: Option<FairDeal>,
    last_step: Option<Move>,
    /// Whether the last position compared had a new deal due.
    was_boundary: bool,
    most_logged: usize,
    pub log: Vec<Logged>,
}

fn tested<'e>(
    follower: &'e mut Option<Box<dyn AnyEngine + '_>>,
    leader: &'e mut dyn AnyEngine,
) -> &'e mut dyn AnyEngine {
    match follower {
        Some(follower) => &mut **follower,
        None => leader,
    }
}

impl<'a> Examiner<'a> {
    pub fn new(
        about: &'a About,
        checks: Checks,
        leader: &dyn AnyEngine,
        follower: Option<(Box<dyn AnyEngine + 'a>, Following<'a>)>,
    ) -> Self {
        let (laws, (follower, following)) = (EngineLaws::of(about), follower.unzip());
        let following = following.filter(|_| laws.field(Field::Scores).is_some());
        let conserves = checks != Checks::None && laws.get(Feature::Conservation).is_some();
        let is_fair = checks >= Checks::Standard && about.checks(Check::FairDeal.name());
        Examiner {
            about,
            laws,
            follower,
            totals: following.filter(|it| it.overlooks.is_some()).map(|it| Totals::new(about, it)),
            has_parted: false,
            conservation: conserves.then(|| Conservation::of_pack_shown_by(leader.shown())),
            fair_deal: is_fair.then(FairDeal::default),
            last_step: None,
            was_boundary: false,
            most_logged: match (about.outside, checks) {
                (_, Checks::None) | (Some(_), Checks::Fast) => 0,
                (Some(_), _) => MOST_ANSWERS_LOGGED,
                (None, _) => usize::MAX,
            },
            log: Vec::new(),
        }
    }

    pub fn compares_all(&self) -> bool {
        !self.about.has_waiver
    }

    pub fn settle(&mut self, step: u64, due: Due, bench: &mut Bench<'_>) -> Verdict {
        if let (Due::Follow(step) | Due::Note(step), Some(totals)) = (&due, &mut self.totals) {
            totals.note_step(step);
        }
        match due {
            _ if self.has_parted => Ok(()),
            Due::Follow(step) => {
                if let Some(follower) = &mut self.follower {
                    follow(&mut **follower, &step, self.about)?;
                }
                self.last_step = Some(step);
                Ok(())
            }
            Due::Note(step) => {
                self.last_step = Some(step);
                Ok(())
            }
            Due::Compare(expected) => self.check_position(step, expected, bench),
            Due::Choose { turn, legal, seed } => self.check_choice(turn, &legal, seed, bench),
            Due::Refuse { seat, action, is_out_of_turn } => {
                // An engine may let seats act at once where its reference takes them in turn.
                let turn = tested(&mut self.follower, bench.leader).shown().status().turn;
                match turn {
                    Turn::Any(seats) if is_out_of_turn && seats.contains(seat) => Ok(()),
                    _ => self.check_refused(seat, &action, bench),
                }
            }
            Due::Shuffle { draw, seed, is_thorough } => {
                let Some(law) = self.laws.get(Feature::Shuffle) else { return Ok(()) };
                let engine = tested(&mut self.follower, bench.leader);
                let dealt = match check_shuffle(engine, &draw, seed, is_thorough, self.about) {
                    Ok(dealt) => law.judge(bench.tally, Ok(())).map(|()| dealt)?,
                    Err(broken) => return law.judge(bench.tally, Err(broken)),
                };
                if self.about.deals_itself { Ok(()) } else { self.count(&dealt, &draw, bench) }
            }
        }
    }

    fn check_position(
        &mut self,
        number: u64,
        mut expected: Expected,
        bench: &mut Bench<'_>,
    ) -> Verdict {
        let standing = tested(&mut self.follower, bench.leader).standing(expected.actor());
        // A card in two places explains a wrong list of actions, and not the other way round.
        self.check_zones(&expected, &standing, bench)?;
        // The reference has noted its own situations.
        let own = standing.reached.iter().filter(|it| **it >= self.about.reference_situations);
        own.for_each(|situation| bench.sightings.note(number, *situation));
        if self.compare(number, &mut expected, &standing, bench)? == Next::Part {
            (self.has_parted, *bench.is_stopped) = (true, true);
            return Ok(());
        }
        standing.broken.clone().map_or(Ok(()), Err)?;
        standing.reached.iter().for_each(|situation| bench.reached[*situation] = true);
        let step = self.last_step.take();
        if let (Some(Step::Deal(deal)), true) = (&step, self.about.deals_itself)
            && let Ok(dealt) = tested(&mut self.follower, bench.leader).own_cards(&deal.draw)
        {
            self.count(&dealt, &deal.draw, bench)?;
        }
        let Expected { is_boundary, start, .. } = expected;
        self.was_boundary = is_boundary;
        // A process's reruns hold it to the reference's `start`, which is no longer its own.
        let has_differed = self.totals.as_ref().is_some_and(|it| !it.overlooked.is_empty());
        if self.log.len() < self.most_logged && !(has_differed && self.about.outside.is_some()) {
            let exchange = tested(&mut self.follower, bench.leader).last_exchange();
            self.log.push(Logged { number, step, exchange, is_boundary, start });
        }
        Ok(())
    }

    fn compare(
        &mut self,
        number: u64,
        expected: &mut Expected,
        theirs: &Standing,
        bench: &mut Bench<'_>,
    ) -> Checked<Next> {
        let is_level = number == bench.step && expected.is_between_deals();
        if let Some(totals) = self.totals.as_mut().filter(|_| is_level) {
            let next = totals.take_over(expected, theirs, &self.laws, bench);
            if next != Ok(Next::Compare) {
                self.laws
                    .field(Field::Scores)
                    .map_or(Ok(()), |it| it.judge(bench.tally, Ok(())))?;
                return next;
            }
        }
        for (field, law) in self.laws.fields {
            let Some(law) = law else { continue };
            let Some(verdict) = expected.compare(field, theirs, bench.leader) else { continue };
            let is_excused = |totals: &Totals<'_>| totals.excuses(theirs, &self.laws);
            if verdict.is_err() && field != Field::Scores && self.totals.iter().any(is_excused) {
                return Ok(Next::Part);
            }
            law.judge(bench.tally, verdict)?;
        }
        Ok(Next::Compare)
    }

    /// Counts a deal of the engine's own making, if it opens a deal.
    fn count(&mut self, dealt: &Dealt, draw: &Draw, bench: &mut Bench<'_>) -> Verdict {
        let seating = bench.leader.shown().seating();
        let fair_deal = self.fair_deal.as_mut().filter(|_| self.was_boundary);
        let pack = self.conservation.as_ref().map_or(&[][..], |it| &it.pack);
        // A Rust engine that asks for a seed names no pool.
        let pool = if draw.pool.is_empty() { pack } else { &draw.pool };
        let verdict = fair_deal.map(|it| it.check_dealt(dealt, pool, seating, bench.tally));
        bench.tally.judge(Check::FairDeal, verdict)
    }

    fn check_zones(
        &mut self,
        expected: &Expected,
        standing: &Standing,
        bench: &mut Bench<'_>,
    ) -> Verdict {
        let state = self.follower.as_deref().unwrap_or(bench.leader).shown();
        let Some(conservation) = &mut self.conservation else { return Ok(()) };
        let conserved = (!standing.leaves_out_cards).then(|| match &standing.stray_card {
            Some(cause) => Err(Broken::new("cards of the pack", cause)),
            None => conservation.check(state, self.about),
        });
        let is_between_deals =
            standing.turn == DEAL && expected.pool == Some(conservation.pack.len());
        let is_empty = is_between_deals.then(|| check_empty_table(state, self.about));
        [(Feature::EmptyTable, is_empty), (Feature::Conservation, conserved)]
            .into_iter()
            .filter_map(|(feature, verdict)| self.laws.get(feature).zip(verdict))
            .try_for_each(|(law, verdict)| law.judge(bench.tally, verdict))
    }

    fn check_choice(
        &mut self,
        turn: Turn,
        legal: &[SmolStr],
        seed: u64,
        bench: &mut Bench<'_>,
    ) -> Verdict {
        let Some(law) = self.laws.get(Feature::Bot) else { return Ok(()) };
        let engine = tested(&mut self.follower, bench.leader);
        let action = engine.own_choice(turn, seed)?;
        let holds = engine.standing(turn.seats().first()).legal.contains(&action)
            || legal.contains(&action)
            || bench.leader.spell(&action).is_some_and(|it| legal.contains(&it));
        let expected = "the engine's bot to choose a legal action";
        law.judge(bench.tally, ensure(holds, expected, || spelling::quoted(&action)))
    }

    /// Holds that the engine refuses an action and stands as it did, if it says that it can refuse.
    pub fn check_refused(&mut self, seat: Seat, action: &str, bench: &mut Bench<'_>) -> Verdict {
        let law = self.laws.get(Feature::Refuses).filter(|_| !self.has_parted);
        let Some(law) = law else { return Ok(()) };
        let tried = tested(&mut self.follower, bench.leader).try_action(seat, action)?;
        let accepted = || {
            let expected = format!("the engine to refuse `{seat} {action}`");
            Broken::new(expected, "that it accepts it")
        };
        law.judge(bench.tally, check_refusal(tried, seat, &action, accepted).map(drop))
    }
}

fn check_empty_table(state: &dyn State, about: &About) -> Verdict {
    let mut table = Table::default();
    state.lay_out(&mut table, false);
    // A Rust engine may call its stock what it likes.
    let is_stock = |zone: &Zone| zone.name == "stock" || *zone == Zone::hidden(zone.name);
    let Some((zone, cards)) = table.zones().find(|(zone, _)| !is_stock(zone)) else {
        return Ok(());
    };
    let owner = zone.owner.map(|owner| format!("{owner}'s ")).unwrap_or_default();
    let found = format!("{} in {owner}{}", about.card_names(cards), zone.name);
    Err(Broken::new("every card in the stock when a deal is due", found))
}
