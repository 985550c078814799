//! Beginning the reference again, so that it stands as the engine under test does.
//!
//! After a difference, the reference may not know all that carries over to the next deal: who deals, the bags,
//! or whether the engine plays by the totals that it shows. Such state is *in doubt*. Before a later
//! difference is blamed, the deal is played again from each start that the doubt allows.

use super::source::Source;
use crate::checks::agreement::Expected;
use crate::contract::{Seating, Settings, Setup, Value};
use crate::engine::{Engine, Move, Plan, Position, Request, guard};
use crate::laws::{Checked, Verdict};
use crate::spec::{About, Key, KeyKind};
use std::ops::RangeInclusive;

const SCORES: &str = "scores";
const DEAL_NUMBER: &str = "deal";
/// So that a game with many `start` keys doesn't play each deal thousands of times.
const MOST_STARTS: usize = 256;
const LONG_RANGE: i64 = 1_000;
const A_FEW: i64 = 3;

/// Which `start` keys may have other values.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Doubt {
    /// Those that name a seat, such as the dealer.
    pub seats: bool,
    /// Those that count something for each side, such as bags.
    pub counts: bool,
}

/// A start for the reference, and by how much the engine's totals are ahead of that start's.
#[derive(Clone)]
pub(super) struct Guess {
    pub start: Settings,
    pub lead: Vec<i64>,
}

pub(super) struct Restarts<'a> {
    reference: &'a dyn Source,
    /// Where the reference began the deal in progress, if it can say, and the steps since.
    pub opening: Option<Guess>,
    pub steps: Vec<Move>,
    pub doubt: Doubt,
    /// By how much the engine's totals are ahead of the right ones. Some engines show a wrong total,
    /// and play by the right one.
    pub drift: Vec<i64>,
}

impl<'a> Restarts<'a> {
    pub fn new(reference: &'a dyn Source, seating: Seating) -> Self {
        let (doubt, drift) = (Doubt::default(), vec![0; seating.sides().count()]);
        Restarts { reference, opening: None, steps: Vec::new(), doubt, drift }
    }

    pub fn lead(&self) -> &[i64] {
        self.opening.as_ref().map_or(&self.drift, |opening| &opening.lead)
    }

    /// Whether the reference plays by other totals than the engine's, and so may end the match at another time.
    pub fn is_adrift(&self) -> bool {
        self.opening.is_none() && self.drift.iter().any(|it| *it != 0)
    }

    pub fn has_counts(&self) -> bool {
        self.opening.iter().flat_map(|opening| &opening.start.0).any(is_count)
    }

    /// The totals that the engine showed as the deal began.
    pub fn totals_before(&self, position: &Position<'_>) -> Option<Vec<i64>> {
        let Guess { start, lead } = self.opening.as_ref()?;
        let seats = position.seating.sides().filter_map(|side| side.first());
        let own = seats.map(|seat| i64::from(start.for_side_of(SCORES, seat)));
        Some(own.zip(lead).map(|(own, lead)| own.saturating_add(*lead)).collect())
    }

    /// Notes that a deal is due, from this start.
    pub fn open(&mut self, start: Option<Settings>) {
        let lead = self.opening.take().map_or_else(|| vec![0; self.drift.len()], |it| it.lead);
        self.opening = start.map(|start| Guess { start, lead });
        self.steps.clear();
    }

    /// The start of the deal after this one, as far as that can be told without playing this one.
    pub fn next_start(&self, seating: Seating) -> Option<Settings> {
        let next = |(name, value): &(&'static str, Value)| match value {
            Value::Number(number) if *name == DEAL_NUMBER => {
                Some((*name, Value::Number(number + 1)))
            }
            Value::Seat(seat) => Some((*name, Value::Seat(seating.left_of(*seat, 1)))),
            Value::BySide(_) => Some((*name, value.clone())),
            _ => None,
        };
        Some(Settings(self.opening.as_ref()?.start.0.iter().filter_map(next).collect()))
    }

    /// A start with the totals that the engine shows, and one with the right totals, if those are others.
    pub fn with_totals(&self, start: &Settings, shown: &[i64], at: &Position<'_>) -> Vec<Guess> {
        let mut leads = vec![vec![0; shown.len()], self.drift.clone()];
        leads.dedup();
        let guess = |lead: Vec<i64>| {
            let totals = shown.iter().zip(&lead).map(|(shown, lead)| shown.saturating_sub(*lead));
            Some(Guess { start: with_scores(start, totals, at)?, lead })
        };
        leads.into_iter().filter_map(guess).collect()
    }

    /// A game refuses a `start` at which the match would be over.
    pub fn is_over_at(&self, start: &Settings, position: &Position<'_>) -> bool {
        self.reference.refusal(&setup(start, position)).is_some()
    }

    /// Whether the totals and the deal's number are all that it takes to say when the match is over.
    pub fn knows_the_ending(&self, start: &Settings, position: &Position<'_>) -> bool {
        let ends_by_totals = || {
            let most = i64::from(*range_of(SCORES, position.about)?.end());
            let totals = (0..).map(|side| if side == 0 { most } else { side });
            Some(self.is_over_at(&with_scores(start, totals, position)?, position))
        };
        !start.0.iter().any(is_count) || ends_by_totals() == Some(true)
    }

    /// Each start that a doubt allows, with what the reference would expect now if it had begun there.
    pub fn alternatives(&self, doubt: Doubt, position: &Position<'_>) -> Vec<(Guess, Expected)> {
        let (Some(Guess { start, .. }), Some(shown)) =
            (&self.opening, self.totals_before(position))
        else {
            return Vec::new();
        };
        let mut guesses = self.with_totals(start, &shown, position);
        for key in &start.0 {
            let Some(values) = values_in_doubt(key, doubt, position) else { continue };
            let vary = |guess: &Guess| {
                let with = |value: &Value| guess.start.clone().with(key.0, value.clone());
                Vec::from_iter(values.iter().map(|it| Guess { start: with(it), ..guess.clone() }))
            };
            guesses = guesses.iter().flat_map(vary).take(MOST_STARTS).collect();
        }
        let played = |guess: Guess| {
            let expected =
                self.expected_from(setup(&guess.start, position), &guess.lead, position)?;
            Some((guess, expected))
        };
        guesses.into_iter().filter_map(played).collect()
    }

    /// What the reference would expect now if some bonus or penalty were nothing, for each in turn.
    pub fn with_a_stake_waived(&self, position: &Position<'_>) -> Vec<Expected> {
        let waived = |key: &Key| {
            let KeyKind::Number(range) = &key.kind else { return None };
            let Guess { start, lead } = self.opening.as_ref().filter(|_| range.contains(&0))?;
            let rules = position.plan.setup.rules.clone().with(key.name, 0);
            self.expected_from(Setup::new(rules, start.clone()), lead, position)
        };
        self.reference.about().options.iter().filter_map(waived).collect()
    }

    fn expected_from(
        &self,
        setup: Setup,
        lead: &[i64],
        position: &Position<'_>,
    ) -> Option<Expected> {
        let plan = Plan { setup, ..position.plan.clone() };
        let played = || {
            self.reference.refusal(&plan.setup).is_none().then_some(())?;
            let mut engine = self.reference.start(&plan, None).ok()?;
            self.take_steps(&mut *engine).ok()?;
            Some(Expected::asked_of(&*engine, position).ahead_by(lead))
        };
        // A reference needn't be able to play from every start.
        guard::catch(played).ok()?
    }

    /// Has the reference that plays the match begin the deal there, and take its steps again.
    pub fn begin(
        &mut self,
        guess: Guess,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
    ) -> Checked<Expected> {
        leader.ask(&Request::Begin(setup(&guess.start, position)))?;
        self.take_steps(leader)?;
        self.opening = Some(guess);
        Ok(self.note_move(position, leader))
    }

    /// What the reference expects, now that it has been put in another state.
    pub fn note_move(&self, position: &mut Position<'_>, leader: &dyn Engine) -> Expected {
        position.status = leader.status();
        (position.overlooked.is_moved, position.overlooked.has_swerved) = (true, true);
        Expected::asked_of(leader, position).ahead_by(self.lead())
    }

    fn take_steps(&self, engine: &mut dyn Engine) -> Verdict {
        engine.settle(|_| {})?;
        self.steps.iter().try_for_each(|step| engine.follow(step.clone()))
    }
}

fn setup(start: &Settings, position: &Position<'_>) -> Setup {
    Setup::new(position.plan.setup.rules.clone(), start.clone())
}

fn range_of<'a>(name: &str, about: &'a About) -> Option<&'a RangeInclusive<i32>> {
    let key = about.start_keys.iter().find(|key| key.name == name)?;
    if let KeyKind::BySide(range) = &key.kind { Some(range) } else { None }
}

fn is_count((name, value): &(&str, Value)) -> bool {
    *name != SCORES && matches!(value, Value::BySide(_))
}

/// `None` if the game's `start` can't hold such totals.
fn with_scores(
    start: &Settings,
    totals: impl Iterator<Item = i64>,
    position: &Position<'_>,
) -> Option<Settings> {
    let (range, totals) = (range_of(SCORES, position.about)?, position.seating.sides().zip(totals));
    let totals = Vec::from_iter(totals);
    let fits = totals.iter().all(|it| i32::try_from(it.1).is_ok_and(|it| range.contains(&it)));
    fits.then(|| start.clone().with(SCORES, Value::BySide(totals)))
}

/// A count with a short range, such as bags, matters by whether a deal takes it past some limit, so the two
/// ends stand for all of it. One with a long range, such as the deals won, can only be a few out.
fn counts_in_doubt(own: i64, range: &RangeInclusive<i32>) -> Vec<i64> {
    let (least, most) = (i64::from(*range.start()), i64::from(*range.end()));
    match most - least < LONG_RANGE {
        true => vec![least, most],
        false => Vec::from_iter((own - A_FEW).max(least)..=(own + A_FEW).min(most)),
    }
}

fn values_in_doubt(
    key: &(&str, Value),
    doubt: Doubt,
    position: &Position<'_>,
) -> Option<Vec<Value>> {
    let seating = position.seating;
    match (&key.1, range_of(key.0, position.about)) {
        (Value::Seat(_), _) if doubt.seats => Some(seating.seats().map(Value::Seat).collect()),
        (Value::BySide(counts), Some(range)) if doubt.counts && is_count(key) => {
            let mut values = vec![Vec::new()];
            for side in seating.sides() {
                let own = counts.iter().find(|it| it.0 == side).map_or(0, |it| it.1);
                let with = |count| values.iter().map(move |it| [it, &[(side, count)][..]].concat());
                let all = counts_in_doubt(own, range).into_iter().flat_map(with);
                values = all.take(MOST_STARTS).collect();
            }
            Some(values.into_iter().map(Value::BySide).collect())
        }
        _ => None,
    }
}
