//! Settling what is due from an outside engine: it takes each step, and its answers are judged.

use super::probing;
use super::source::Following;
use super::totals::{Next, Totals};
use crate::checks::agreement::Expected;
use crate::checks::conservation::{Conservation, check_empty_table};
use crate::checks::{Check, Question, fair_deal};
use crate::engine::{Checks, DEAL, Engine, Logged, Move, Pair, Position, Standing, Step, guard};
use crate::laws::{Broken, Checked, Verdict};

/// A process's answers are kept whole, so only so many are.
const MOST_ANSWERS_LOGGED: usize = 4096;

pub(super) enum Due {
    /// To take the step that the leader took.
    Follow(Move),
    /// Nothing: it has taken this step already.
    Note(Move),
    Compare(Expected),
    Question(Check, Question),
}

pub(super) struct Examiner<'a> {
    pub follower: Option<Box<dyn Engine + 'a>>,
    pub totals: Option<Totals<'a>>,
    /// They wait for the end of the match, since a process has one match at a time.
    pub pairs: Vec<(Check, Pair)>,
    /// Whether the engines have gone different ways through no further fault, so that nothing is asked.
    has_parted: bool,
    conservation: Option<Conservation>,
    last_step: Option<Move>,
    /// Whether the last position compared had a new deal due.
    was_boundary: bool,
    most_logged: usize,
}

impl<'a> Examiner<'a> {
    pub fn new(
        position: &Position<'a>,
        leader: &dyn Engine,
        follower: Option<(Box<dyn Engine + 'a>, Following<'a>)>,
    ) -> Self {
        let (about, checks, (follower, following)) =
            (position.about, position.conditions.checks, follower.unzip());
        // The reference knows the pack, unless it is a process that shows no zones.
        let knows_the_pack = match (&follower, following) {
            (Some(follower), Some(it)) if !it.reference.about().tested.shows_zones => &**follower,
            _ => leader,
        };
        let following =
            following.filter(|it| it.overlooks.is_some() && Check::EngineScores.runs_on(about));
        let conserves = checks != Checks::None && Check::EngineConservation.runs_on(about);
        let conservation = conserves.then(|| Conservation::of_pack_shown_by(knows_the_pack));
        Examiner {
            follower,
            totals: following.map(Totals::new),
            pairs: Vec::new(),
            has_parted: false,
            conservation,
            last_step: None,
            was_boundary: false,
            most_logged: match (about.is_process(), checks) {
                (_, Checks::None) | (true, Checks::Fast) => 0,
                (true, _) => MOST_ANSWERS_LOGGED,
                (false, _) => usize::MAX,
            },
        }
    }

    pub fn tested<'e>(&'e mut self, leader: &'e mut dyn Engine) -> &'e mut dyn Engine {
        match &mut self.follower {
            Some(follower) => &mut **follower,
            None => leader,
        }
    }

    pub fn settle(
        &mut self,
        number: u64,
        due: Due,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
    ) -> Verdict {
        if let (Due::Follow(step) | Due::Note(step), Some(totals)) = (&due, &mut self.totals) {
            totals.note_step(step);
        }
        match due {
            _ if self.has_parted => {}
            Due::Follow(step) => {
                self.follower.iter_mut().try_for_each(|follower| follower.follow(step.clone()))?;
                self.last_step = Some(step);
            }
            Due::Note(step) => self.last_step = Some(step),
            Due::Compare(expected) => self
                .check_position(number, expected, position, leader)
                .inspect_err(|_| self.count_last_situations(position))?,
            Due::Question(check, question) => {
                let pair = probing::put(check, question, self.tested(leader), position)?;
                let is_logged = position.log.last().is_some_and(|last| last.number == number);
                self.pairs.extend(pair.filter(|_| is_logged).map(|pair| (check, pair)));
            }
        }
        Ok(())
    }

    /// A Rust follower counts its situations when it plays again, which stops short of a step that failed.
    fn count_last_situations(&self, Position { about, reached, .. }: &mut Position<'_>) {
        let Some(follower) = self.follower.as_deref() else { return };
        let own = follower.about();
        let last = guard::catch(|| follower.situations(&|it| own.predicted != Some(it)));
        for name in last.into_iter().flatten().map(|it| &own.situations[it]) {
            about.situations.iter().position(|it| it == name).inspect(|it| reached[*it] = true);
        }
    }

    fn check_position(
        &mut self,
        number: u64,
        mut expected: Expected,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
    ) -> Verdict {
        let (about, standing) = (position.about, self.tested(leader).standing(expected.actor()));
        // The reference has noted its own situations.
        let own = standing
            .reached
            .iter()
            .filter(|it| **it >= about.reference.unwrap_or_default().situations);
        own.for_each(|situation| position.sightings.note(number, *situation));
        standing.reached.iter().for_each(|situation| position.reached[*situation] = true);
        // A card in two places explains a wrong list of actions, and not the other way round.
        self.check_zones(&expected, &standing, position, leader)?;
        if self.compare(number, &mut expected, &standing, position, leader)? == Next::Part {
            (self.has_parted, position.is_stopped) = (true, true);
            return Ok(());
        }
        standing.broken.clone().map_or(Ok(()), Err)?;
        let step = self.last_step.take();
        if let (Some(Step::Deal(deal)), true) =
            (&step, about.tested.deals_itself && self.was_boundary)
            && position.conditions.checks >= Checks::Standard
            && let Some(dealt) = self.tested(leader).dealt(&deal.draw).transpose()
        {
            let dealt = dealt?;
            let pack = self.conservation.as_ref().map_or(&[][..], |it| &it.pack);
            // A Rust engine that asks for a seed names no pool.
            let pool = if deal.draw.pool.is_empty() { pack } else { &deal.draw.pool };
            let verdict = fair_deal::check_dealt(position, &dealt, pool);
            Check::FairDeal.judge(&mut position.tally, verdict)?;
        }
        let Expected { is_boundary, start, .. } = expected;
        self.was_boundary = is_boundary;
        // A process's second playings hold it to the reference's `start`, which is no longer its own.
        let has_differed = self.totals.as_ref().is_some_and(|it| !it.overlooked.is_empty());
        if position.log.len() < self.most_logged && !(has_differed && about.is_process()) {
            position.log.push(Logged {
                number,
                step,
                exchange: standing.exchange.clone(),
                is_boundary,
                start,
                views: Vec::new(),
            });
        }
        Ok(())
    }

    fn compare(
        &mut self,
        number: u64,
        expected: &mut Expected,
        theirs: &Standing,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
    ) -> Checked<Next> {
        let (about, is_level) =
            (position.about, number == position.counts.steps && expected.is_between_deals());
        if let Some(totals) = self.totals.as_mut().filter(|_| is_level) {
            let next = totals.take_over(expected, theirs, position, leader);
            if next != Ok(Next::Compare) {
                Check::EngineScores.count(&mut position.tally);
                return next;
            }
        }
        for (field, check) in Check::COMPARISONS.into_iter().filter(|(_, it)| it.runs_on(about)) {
            let Some(verdict) = expected.compare(field, theirs, leader) else { continue };
            let is_excused = |totals: &Totals<'_>| totals.excuses(theirs, about);
            if verdict.is_err()
                && check != Check::EngineScores
                && self.totals.iter().any(is_excused)
            {
                return Ok(Next::Part);
            }
            check.judge(&mut position.tally, verdict)?;
        }
        Ok(Next::Compare)
    }

    fn check_zones(
        &mut self,
        expected: &Expected,
        standing: &Standing,
        Position { about, tally, .. }: &mut Position<'_>,
        leader: &dyn Engine,
    ) -> Verdict {
        let tested = self.follower.as_deref().unwrap_or(leader);
        let Some(conservation) = &mut self.conservation else { return Ok(()) };
        let is_between_deals = standing.turn == DEAL
            && expected.pool == Some(conservation.pack.len())
            && !standing.leaves_out_zones;
        Check::EngineEmptyTable
            .judge(tally, is_between_deals.then(|| check_empty_table(tested, about)))?;
        let conserved = (!standing.leaves_out_cards).then(|| match &standing.stray_card {
            Some(cause) => Err(Broken::of_kind("no-card", "cards of the pack", cause)),
            None => conservation.check(tested, about),
        });
        Check::EngineConservation.judge(tally, conserved)
    }
}
