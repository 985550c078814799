//! The checks on each position of an outside engine that need no reference, and the log of those positions.

use crate::checks::conservation::{Conservation, check_empty_table};
use crate::checks::ready::Bookkeeper;
use crate::checks::{Check, fair_deal};
use crate::contract::Settings;
use crate::engine::{Checks, DEAL, Engine, Logged, Move, Position, Step, guard};
use crate::laws::{Broken, Verdict};

/// A process's answers are kept whole, so only so many are.
const MOST_ANSWERS_LOGGED: usize = 4096;

pub(super) struct Inspection {
    /// What led to a position that is yet to be looked at, with the number of the reference's step.
    pub last_step: Option<(Move, u64)>,
    /// Whether the first position has been, to which nothing led.
    has_begun: bool,
    conservation: Option<Conservation>,
    bookkeeper: Option<Bookkeeper>,
    /// Whether the last position had a new deal due.
    was_boundary: bool,
    /// How many more positions are logged, and whether any has been left out.
    room: usize,
    is_log_short: bool,
}

impl Inspection {
    pub fn new(position: &Position<'_>, knows_the_pack: &dyn Engine) -> Self {
        let (about, checks) = (position.about, position.conditions.checks);
        let conserves = checks != Checks::None && Check::EngineConservation.runs_on(about);
        Inspection {
            last_step: None,
            has_begun: false,
            conservation: conserves.then(|| Conservation::of_pack_shown_by(knows_the_pack)),
            bookkeeper: Bookkeeper::new(position),
            was_boundary: false,
            room: match (about.is_process(), checks) {
                (_, Checks::None) | (true, Checks::Fast) => 0,
                (true, _) => MOST_ANSWERS_LOGGED,
                (false, _) => usize::MAX,
            },
            is_log_short: false,
        }
    }

    fn is_new(&self) -> bool {
        self.last_step.is_some() || !self.has_begun
    }

    /// A Rust follower counts its situations when it plays again, which stops short of a step that failed.
    pub fn count_situations(
        &self,
        follower: &Option<Box<dyn Engine + '_>>,
        Position { about, reached, .. }: &mut Position<'_>,
    ) {
        let Some(follower) = follower.as_deref() else { return };
        let own = follower.about();
        let last = guard::catch(|| follower.situations(&|it| own.predicted != Some(it)));
        for name in last.into_iter().flatten().map(|it| &own.situations[it]) {
            about.situations.iter().position(|it| it == name).inspect(|it| reached[*it] = true);
        }
    }

    /// Also notes its situations. `pool` is the number of cards that a deal that is due is made from.
    pub fn check_zones(
        &mut self,
        number: u64,
        tested: &dyn Engine,
        pool: Option<usize>,
        position: &mut Position<'_>,
    ) -> Verdict {
        let Some(standing) = self.is_new().then(|| tested.standing(None)) else { return Ok(()) };
        // The reference has noted its own situations.
        let borrowed = position.about.reference.unwrap_or_default().situations;
        for situation in standing.reached.iter().copied() {
            match position.about.reference {
                // A follower may be answering for an earlier position, where it is too late to probe.
                Some(_) => position.reached[situation] = true,
                None => position.reach(situation),
            }
            if situation >= borrowed {
                position.sightings.note(number, situation);
            }
        }
        let (Some(conservation), about) = (&mut self.conservation, position.about) else {
            return Ok(());
        };
        let is_between_deals = standing.turn == DEAL
            && pool == Some(conservation.pack.len())
            && !standing.leaves_out_zones;
        let emptied = is_between_deals.then(|| check_empty_table(tested, about));
        Check::EngineEmptyTable
            .judge(&mut position.tally, emptied)
            .or_else(|it| position.overlook(it))?;
        let conserved = (!standing.leaves_out_cards).then(|| match &standing.stray_card {
            Some(cause) => Err(Broken::of_kind("no-card", "cards of the pack", cause)),
            None => conservation.check(tested, about),
        });
        let miscount = conserved.as_ref().and_then(|it| it.as_ref().err());
        let cards = miscount.map_or(Vec::new(), |it| it.0.cards.clone());
        // A card that stays lost is no new fault, whichever phases the match goes through.
        let is_known = !cards.is_empty() && cards == position.overlooked.miscounted;
        position.overlooked.miscounted = cards;
        Check::EngineConservation
            .judge(&mut position.tally, conserved.filter(|_| !is_known))
            .or_else(|it| position.overlook(it))
    }

    /// Judges its own laws and its own deal, and logs the position.
    pub fn finish(
        &mut self,
        number: u64,
        tested: &dyn Engine,
        (is_boundary, is_level): (bool, bool),
        position: &mut Position<'_>,
    ) -> Verdict {
        let Some(standing) = self.is_new().then(|| tested.standing(None)) else { return Ok(()) };
        standing.broken.clone().map_or(Ok(()), |broken| position.overlook(broken))?;
        let (step, place) = self.last_step.take().unzip();
        if let Some(bookkeeper) = &mut self.bookkeeper {
            step.iter().for_each(|step| bookkeeper.note_step(step.borrowed()));
            bookkeeper.judge(tested, (number, is_boundary), position)?;
        }
        if let (Some(Step::Deal(deal)), true) =
            (&step, position.about.tested.deals_itself && self.was_boundary)
            && position.conditions.checks >= Checks::Standard
            && let Some(dealt) = tested.dealt(&deal.draw)?
        {
            let pack = self.conservation.as_ref().map_or(&[][..], |it| &it.pack);
            // A Rust engine that asks for a seed names no pool.
            let pool = if deal.draw.pool.is_empty() { pack } else { &deal.draw.pool };
            let verdict = fair_deal::check_dealt(position, &dealt, pool);
            Check::FairDeal
                .judge(&mut position.tally, verdict)
                .or_else(|it| position.overlook(it))?;
        }
        (self.has_begun, self.was_boundary) = (true, is_boundary);
        self.is_log_short |= position.log.len() >= self.room;
        if !self.is_log_short {
            position.log.push(Logged {
                number,
                place: place.unwrap_or(number),
                step,
                exchange: standing.exchange.clone(),
                is_boundary,
                is_level: is_level && !position.has_other_cards(),
                start: None,
                can_start: false,
                views: Vec::new(),
            });
        }
        Ok(())
    }

    /// Logs where the reference now takes the deal in progress to have begun.
    pub fn note_start(&self, start: &Settings, position: &mut Position<'_>) {
        let can_start =
            Check::FreshDeal.runs_on(position.about) && !position.overlooked.has_swerved;
        let boundary = position.log.iter_mut().rfind(|logged| logged.is_boundary);
        if let Some(boundary) = boundary.filter(|_| !self.is_log_short) {
            (boundary.start, boundary.can_start) = (Some(start.clone()), can_start);
        }
    }

    /// The same, where the last position turns out to be one at which a deal is due.
    pub fn note_new_deal(&mut self, start: &Settings, position: &mut Position<'_>) {
        self.was_boundary = true;
        if let Some(last) = position.log.last_mut().filter(|_| !self.is_log_short) {
            last.is_boundary = true;
        }
        self.note_start(start, position);
    }
}
