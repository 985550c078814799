//! The engine under test stands as its reference does: turn, chooser, legal actions, scores and ending.

use super::needs::Fit;
use super::other_actions;
use crate::contract::{Seat, Seating, Seats, Settings, Turn};
use crate::engine::difference::{as_optional, other_total};
use crate::engine::{DEAL, Engine, OVER, Position, Standing, Total};
use crate::laws::{Broken, Verdict, same};
use crate::spec::About;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

const NO_WINNERS: &str = "no `winners` were given at the end; if the engine keeps only totals, have its adapter name the sides with the best";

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
    pub totals: Vec<(Seats, Total)>,
    pub legal: Vec<SmolStr>,
    /// Unless the reference knows of no such actions.
    optional: Option<Vec<(Seat, SmolStr)>>,
    /// Who the words of a difference say gave the answer.
    author: &'static str,
    /// If a deal is due: the number of cards that it is made from.
    pub pool: Option<usize>,
    pub is_boundary: bool,
    pub start: Option<Settings>,
    /// Whether seats choose at once here, and whether the game says that they don't.
    pub is_simultaneous: bool,
    is_in_turns: bool,
    /// Whether the follower plays single deals, and whether it should now have finished its deal.
    single_deals: bool,
    deal_is_done: bool,
}

impl Expected {
    /// Where several seats may act, it is of the match's actor, and `legal` is that seat's.
    pub fn of(reference: &dyn Engine, legal: Vec<SmolStr>, position: &Position<'_>) -> Self {
        let (status, seating, about) = (reference.status(), position.seating, position.about);
        let total =
            |side: Seats| (side, side.first().map_or(Total::ZERO, |seat| reference.score(seat)));
        let is_boundary = status.turn == Turn::Chance && status.phase == about.phases[0];
        let is_between_deals = is_boundary || matches!(status.turn, Turn::Over(_));
        let (is_any, is_said) =
            (matches!(status.turn, Turn::Any(_)), about.is_simultaneous(status.phase));
        Expected {
            turn: if is_any { Turn::of(position.actor) } else { status.turn },
            seating,
            totals: seating.sides().map(total).collect(),
            legal,
            optional: reference.about().tested.has_optional.then(|| reference.optional()),
            author: author(about),
            pool: (status.turn == Turn::Chance).then(|| reference.due_draw().pool.len()),
            is_boundary,
            start: (is_boundary && about.reference.is_some()).then(|| reference.start()).flatten(),
            is_simultaneous: is_any || is_said == Some(true),
            is_in_turns: !is_any && is_said == Some(false),
            single_deals: about.tested.single_deals,
            deal_is_done: about.tested.single_deals
                && position.counts.deals > 0
                && is_between_deals,
        }
    }

    /// The same, of a reference that the loop hasn't listed the actions of.
    pub fn asked_of(reference: &dyn Engine, position: &Position<'_>) -> Self {
        let mut expected = Expected::of(reference, Vec::new(), position);
        expected.legal = expected.actor().map(|seat| reference.legal(seat)).unwrap_or_default();
        expected
    }

    /// For an engine that shows totals which are so far ahead of those that it plays by.
    pub fn ahead_by(mut self, lead: &[i64]) -> Self {
        self.totals.iter_mut().zip(lead).for_each(|(it, lead)| it.1 = it.1 + Total::Whole(*lead));
        self
    }

    /// How far each of the follower's totals is ahead, unless one is missing or has a fraction.
    pub fn gaps_to(&self, theirs: &Standing) -> Option<Vec<i64>> {
        let shown = totals_shown(theirs, self.seating)?.into_iter().zip(&self.totals);
        shown.map(|(shown, own)| Some(shown.saturating_sub(own.1.whole()?))).collect()
    }

    /// Whether either engine has a total with a fraction.
    pub fn has_fractions(&self, theirs: &Standing) -> bool {
        let mut totals =
            self.totals.iter().map(|it| it.1).chain(theirs.scores.iter().map(|it| it.1));
        totals.any(|total| total.whole().is_none())
    }

    pub fn actor(&self) -> Option<Seat> {
        self.turn.seats().first()
    }

    /// `None` where this position has nothing of the kind to compare. The reference has moved on,
    /// and only spells actions.
    pub fn differences(
        &self,
        field: Field,
        theirs: &Standing,
        reference: &dyn Engine,
    ) -> Option<Vec<Broken>> {
        let (turn, seating, is_over) = (self.turn, self.seating, theirs.turn == OVER);
        let with_sources = |broken| with_sources(broken, self.author);
        let verdict = match (field, turn) {
            // Totals can't be compared where one engine has scored the deal and the other plays on.
            (Field::Scores, _)
                if self.is_between_deals() && theirs.turn.parse::<Seat>().is_ok() =>
            {
                return None;
            }
            (Field::Scores, Turn::Seat { .. }) if theirs.turn == DEAL || is_over => return None,
            (Field::Scores, _) => {
                let mut found = Vec::from_iter(self.marked_totals(theirs, None));
                if found.is_empty() && theirs.scores.len() > self.totals.len() {
                    let mut names = theirs.scores.iter().map(|(name, _)| name);
                    found.extend(self.stranger("scores", &mut names));
                }
                return Some(found);
            }
            (Field::Ending, Turn::Over(winners)) if is_over => {
                if let Some(broken) = self.stranger("winners", &mut theirs.winners.iter()) {
                    return Some(vec![broken]);
                }
                let sides = theirs.winners.iter().filter_map(|side| seating.read_side(side).ok());
                let advice = theirs.winners.is_empty().then_some(NO_WINNERS);
                same("winners", seating.side_names(winners), seating.side_names(sides.collect()))
                    .map_err(|it| advice.into_iter().fold(it.kind("other-winners"), Broken::advice))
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
            (Field::Turn, Turn::Seat { seat, .. }) => {
                same_seat("turn", seat, &theirs.turn).and_then(|()| self.only_seat(seat, theirs))
            }
            (Field::Chooser, Turn::Seat { chooser, .. }) => {
                same_seat("chooser", chooser, theirs.chooser.as_ref().unwrap_or(&theirs.turn))
            }
            (Field::Legal, Turn::Seat { seat, .. }) => {
                let found = self.other_actions(seat, &theirs.legal, reference);
                let found = found.into_iter().chain(self.other_optional(theirs, reference));
                return Some(found.map(with_sources).collect());
            }
            (Field::Legal, Turn::Chance) if theirs.legal.is_empty() && self.optional.is_some() => {
                return Some(
                    self.other_optional(theirs, reference).into_iter().map(with_sources).collect(),
                );
            }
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
        Some(verdict.map_err(with_sources).err().into_iter().collect())
    }

    /// Whether a step that the reference takes here would be out of turn in the follower.
    pub fn has_other_turn(&self, theirs: &Standing) -> bool {
        self.actor().is_none_or(|seat| theirs.turn.parse() != Ok(seat))
    }

    fn only_seat(&self, seat: Seat, theirs: &Standing) -> Verdict {
        if theirs.others.is_empty() || !self.is_in_turns {
            return Ok(());
        }
        let found = format!("that {} may act too", theirs.others);
        Err(Broken::of_kind("several-seats", format_args!("only {seat} to be on turn"), found))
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

    /// How each side's total differs, if it does. `before` has the totals as the deal began.
    pub fn marked_totals(
        &self,
        theirs: &Standing,
        before: Option<&[i64]>,
    ) -> impl Iterator<Item = Broken> {
        let difference = move |(index, &(side, expected)): (usize, &(Seats, Total))| {
            let found = total_of(side, theirs, self.seating);
            let mut broken =
                (found != Some(expected)).then(|| other_total(side, expected, found))?;
            let wholes = found.and_then(Total::whole).zip(expected.whole());
            if let (Some((found, expected)), Some(before)) = (wholes, before) {
                broken.0.marks = marks(before[index], expected, found);
            } else if found.is_none() && !theirs.scores.is_empty() {
                let names =
                    Vec::from_iter(theirs.scores.iter().map(|(name, _)| &**name)).join(", ");
                broken = broken.advice(format!(
                    "the engine's sides are {names}. A process names its sides in `scores`, and a Rust game in `seating`"
                ));
            }
            Some(with_sources(broken, self.author))
        };
        self.totals.iter().enumerate().filter_map(difference)
    }

    /// The actions that the follower doesn't offer.
    pub fn lacking_in(&self, theirs: &Standing, reference: &dyn Engine) -> Vec<SmolStr> {
        let offered = spelled(&theirs.legal, reference);
        self.legal.iter().filter(|action| !offered.contains(action)).cloned().collect()
    }

    /// The optional actions that the follower doesn't offer.
    pub fn optional_lacking_in(&self, theirs: &Standing) -> impl Iterator<Item = SmolStr> {
        let lacking = self.optional.iter().flatten().filter(|it| !theirs.optional.contains(it));
        lacking.map(|(_, action)| action.clone())
    }

    fn other_optional(&self, theirs: &Standing, reference: &dyn Engine) -> Vec<Broken> {
        let Some(ours) = self.optional.as_ref().filter(|it| **it != theirs.optional) else {
            return Vec::new();
        };
        let of = |seat: Seat, all: &[(Seat, SmolStr)]| {
            Vec::from_iter(all.iter().filter(|(own, _)| *own == seat).map(|it| it.1.clone()))
        };
        let found = self.seating.seats().flat_map(|seat| {
            other_actions::differences(
                seat,
                &of(seat, ours),
                &spelled(&of(seat, &theirs.optional), reference),
            )
        });
        found.map(as_optional).collect()
    }

    fn other_actions(&self, seat: Seat, theirs: &[SmolStr], reference: &dyn Engine) -> Vec<Broken> {
        let is_among =
            |(ours, across): (&SmolStr, &SmolStr)| ours == across || theirs.contains(ours);
        if self.legal.len() == theirs.len() && self.legal.iter().zip(theirs).all(is_among) {
            return Vec::new();
        }
        let mut found = other_actions::differences(seat, &self.legal, &spelled(theirs, reference));
        if found.is_empty() {
            let twice = same("actions listed, each once", self.legal.len(), theirs.len());
            found.extend(twice.err().map(|it| it.kind("listed-twice")));
        }
        found
    }
}

fn spelled(actions: &[SmolStr], reference: &dyn Engine) -> Vec<SmolStr> {
    actions.iter().map(|it| reference.spell(it).unwrap_or_else(|| it.clone())).collect()
}

fn total_of(side: Seats, theirs: &Standing, seating: Seating) -> Option<Total> {
    let mut totals = theirs.scores.iter();
    let named = totals.clone().find(|(name, _)| side.prints_as(name));
    Some(named.or_else(|| totals.find(|(name, _)| seating.read_side(name) == Ok(side)))?.1)
}

/// In the order of the sides, unless one is missing or has a fraction.
pub(crate) fn totals_shown(theirs: &Standing, seating: Seating) -> Option<Vec<i64>> {
    seating.sides().map(|side| total_of(side, theirs, seating)?.whole()).collect()
}

/// What may be the same each time that one bug makes a total wrong, though the amounts vary.
fn marks(before: i64, expected: i64, found: i64) -> Vec<String> {
    let gap = found.abs_diff(expected);
    let marks = [
        ("shows 0", found == 0),
        ("gains nothing", found == before),
        ("nothing due", expected == before),
        ("below zero", expected < 0),
        ("by under 30", gap < 30),
        ("by under 300", gap < 300),
        ("by tens", gap.is_multiple_of(10)),
    ];
    marks.into_iter().filter(|(_, holds)| *holds).map(|(mark, _)| mark.into()).collect()
}

pub(crate) fn other_ending(should_end: bool) -> Broken {
    let (kind, expected, found) = match should_end {
        true => ("goes-on-by-own-totals", "be over", "that it goes on"),
        false => ("ends-by-own-totals", "go on", "that it is over"),
    };
    Broken::of_kind(
        kind,
        format_args!("the match to {expected}, by the engine's own totals"),
        found,
    )
}

/// Where seats choose at once, and the follower doesn't come to one whose choice is waiting.
pub(crate) fn other_order(waiting: Option<Seat>, theirs: &Standing, about: &About) -> Broken {
    let seat = waiting.map(|seat| seat.to_string()).unwrap_or_default();
    let broken = Broken::of_kind("seat-passed-over", format_args!("turn: {seat}"), &theirs.turn);
    with_sources(broken, author(about))
}

fn same_seat(what: &str, seat: Seat, text: &str) -> Verdict {
    match text.parse::<Seat>() {
        Ok(named) => same(what, seat, named).map_err(|it| it.kind("other-seat")),
        Err(_) => same_turn(what, &seat.to_string(), &text.to_lowercase()),
    }
}

/// For turns of which at least one is no seat's.
fn same_turn(what: &str, expected: &str, found: &str) -> Verdict {
    let sort = |turn: &str| [DEAL, OVER].into_iter().find(|it| *it == turn).unwrap_or("seat");
    same(what, expected, found)
        .map_err(|it| it.kind(format_args!("{}-for-{}", sort(found), sort(expected))))
}

fn author(about: &About) -> &'static str {
    if about.follows_process() { "the reference" } else { "misdeal" }
}

fn with_sources(mut broken: Broken, author: &str) -> Broken {
    broken.0.expected += &format!(" ({author}'s answer)");
    broken.0.found += " (the engine's)";
    broken
}
