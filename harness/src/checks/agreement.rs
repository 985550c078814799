//! The engine under test stands as its reference does: turn, chooser, legal actions, scores and ending.

use super::needs::Fit;
use crate::contract::{Seat, Seating, Seats, Settings, Turn};
use crate::engine::difference::{other_total, same_legal, texts};
use crate::engine::{DEAL, Engine, OVER, Standing};
use crate::laws::{Broken, Verdict, same};
use crate::spec::About;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

pub(super) fn needs(about: &About, law: &str) -> Fit {
    Fit::moot_unless(about.reference.is_some())
        .and(Fit::given(!about.tested.waived.contains(&law), "a run without --ignore"))
}

/// A comparison, which can be waived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Field {
    Turn,
    Chooser,
    Legal,
    Scores,
    Ending,
}

impl Field {
    pub fn name(self) -> &'static str {
        ["turn", "chooser", "legal", "scores", "ending"][self as usize]
    }
}

/// The reference, at a moment when a seat must act, a deal is due or the match is over.
pub(crate) struct Expected {
    pub turn: Turn,
    pub seating: Seating,
    pub totals: Vec<(Seats, i64)>,
    pub legal: Vec<SmolStr>,
    /// If a deal is due: the number of cards that it is made from.
    pub pool: Option<usize>,
    pub is_boundary: bool,
    pub start: Option<Settings>,
    /// Whether the follower plays single deals, and whether it should now have finished its deal.
    pub single_deals: bool,
    pub deal_is_done: bool,
}

impl Expected {
    pub fn of(reference: &dyn Engine, turn: Turn, legal: Vec<SmolStr>, about: &About) -> Self {
        let seating = reference.seating();
        let total = |side: Seats| (side, side.first().map_or(0, |seat| reference.score(seat)));
        Expected {
            turn,
            seating,
            totals: seating.sides().map(total).collect(),
            legal,
            pool: (turn == Turn::Chance).then(|| reference.due_draw().pool.len()),
            is_boundary: false,
            start: None,
            single_deals: about.tested.single_deals,
            deal_is_done: false,
        }
    }

    pub fn actor(&self) -> Option<Seat> {
        self.turn.seats().first()
    }

    /// `None` where this position has nothing of the kind to compare. The reference has moved on,
    /// and only spells actions.
    pub fn compare(
        &self,
        field: Field,
        theirs: &Standing,
        reference: &dyn Engine,
    ) -> Option<Verdict> {
        let (turn, seating, is_over) = (self.turn, self.seating, theirs.turn == OVER);
        let same_seat = |what: &str, seat: Seat, text: &str| match text.parse::<Seat>() {
            Ok(named) => same(what, seat, named).map_err(|it| it.kind("other-seat")),
            Err(_) => same_turn(what, &seat.to_string(), &text.to_lowercase()),
        };
        let verdict = match (field, turn) {
            (Field::Scores, _) => {
                let stranger = || {
                    let mut names = theirs.scores.iter().map(|(name, _)| name);
                    (names.len() > self.totals.len())
                        .then(|| self.stranger("scores", &mut names))?
                };
                return Some(
                    self.other_totals(theirs).next().or_else(stranger).map_or(Ok(()), Err),
                );
            }
            (Field::Ending, Turn::Over(winners)) if is_over => {
                if let Some(broken) = self.stranger("winners", &mut theirs.winners.iter()) {
                    return Some(Err(broken));
                }
                let sides = theirs.winners.iter().filter_map(|side| seating.read_side(side).ok());
                same("winners", seating.side_names(winners), seating.side_names(sides.collect()))
                    .map_err(|broken| broken.kind("other-winners"))
            }
            (Field::Ending, Turn::Over(_)) => Err(Broken::of_kind(
                "goes-on",
                format_args!("the match to be over, {}", turn.text(seating)),
                format_args!("`turn` is `{}`", theirs.turn),
            )),
            (Field::Ending, _) if is_over => Err(Broken::of_kind(
                "ends-early",
                format_args!("the match to go on, {turn}"),
                "that it is over",
            )),
            (Field::Turn, _) if self.deal_is_done => same_turn("turn", OVER, &theirs.turn),
            (Field::Turn, Turn::Chance) if !is_over || self.single_deals => {
                same_turn("turn", DEAL, &theirs.turn)
            }
            (Field::Turn, Turn::Seat { seat, .. }) => same_seat("turn", seat, &theirs.turn),
            (Field::Chooser, Turn::Seat { chooser, .. }) => {
                same_seat("chooser", chooser, theirs.chooser.as_ref().unwrap_or(&theirs.turn))
            }
            (Field::Legal, Turn::Seat { seat, .. }) => self.legal(seat, &theirs.legal, reference),
            (Field::Legal, Turn::Chance | Turn::Over(_)) => {
                let found = format!("`{}`", theirs.legal.first()?);
                Err(Broken::of_kind(
                    "offers-more",
                    format_args!("no legal action, with {turn}"),
                    found,
                ))
            }
            _ => return None,
        };
        Some(verdict.map_err(with_sources))
    }

    fn stranger(&self, key: &str, names: &mut dyn Iterator<Item = &SmolStr>) -> Option<Broken> {
        let cause = names.filter_map(|name| self.seating.read_side(name).err()).next()?;
        let expected = format!("`{key}` to name only the sides of this table");
        Some(Broken::of_kind("unknown-side", expected, format_args!("an {cause}")))
    }

    /// Whether a deal has just been scored, or the match is about to begin.
    pub fn is_between_deals(&self) -> bool {
        self.is_boundary || matches!(self.turn, Turn::Over(_))
    }

    pub fn total_of(&self, side: Seats, theirs: &Standing) -> Option<i64> {
        let mut totals = theirs.scores.iter();
        let named = totals.clone().find(|(name, _)| side.prints_as(name));
        Some(named.or_else(|| totals.find(|(name, _)| self.seating.read_side(name) == Ok(side)))?.1)
    }

    /// How each side's total differs, if it does.
    pub fn other_totals(&self, theirs: &Standing) -> impl Iterator<Item = Broken> {
        let difference = |&(side, expected): &(Seats, i64)| match self.total_of(side, theirs) {
            Some(total) if total == expected => None,
            total => Some(other_total(side, expected, total)),
        };
        self.totals.iter().filter_map(difference).map(with_sources)
    }

    fn legal(&self, seat: Seat, theirs: &[SmolStr], reference: &dyn Engine) -> Verdict {
        let is_among =
            |(ours, across): (&SmolStr, &SmolStr)| ours == across || theirs.contains(ours);
        if self.legal.len() == theirs.len() && self.legal.iter().zip(theirs).all(is_among) {
            return Ok(());
        }
        let spell = |action: &SmolStr| reference.spell(action).unwrap_or_else(|| action.clone());
        let spelled: Vec<SmolStr> = theirs.iter().map(spell).collect();
        same_legal(seat, &texts(&self.legal), &texts(&spelled))?;
        same("actions listed, each once", self.legal.len(), theirs.len())
            .map_err(|it| it.kind("listed-twice"))
    }
}

/// For turns of which at least one is no seat's.
fn same_turn(what: &str, expected: &str, found: &str) -> Verdict {
    let sort = |turn: &str| [DEAL, OVER].into_iter().find(|it| *it == turn).unwrap_or("seat");
    same(what, expected, found)
        .map_err(|it| it.kind(format_args!("{}-for-{}", sort(found), sort(expected))))
}

fn with_sources(mut broken: Broken) -> Broken {
    broken.0.expected += " (misdeal's answer)";
    broken.0.found += " (the engine's)";
    broken
}
