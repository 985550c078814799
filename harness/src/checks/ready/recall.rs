//! `perfect-recall`: once a seat has seen two deals go differently, its views of them never agree again.

use super::renaming::{Renaming, listed_as};
use super::second_match::SecondMatches;
use crate::contract::{Card, Rng, Seat, Stream, Table, Turn};
use crate::engine::{Checks, Conditions, Engine, Move, Request, Step, Viewer, lying, own_hand};
use crate::laws::ready::PERFECT_RECALL;
use crate::laws::{Broken, Checked, Verdict};
use smol_str::SmolStr;

/// How much of a match is varied. Each variation must play up to its step.
pub(super) const MOST_VISITS: usize = 128;
/// At `standard` one action in so many is varied, and at `deep` each of the first so many too.
const ACTIONS_PER_VARIATION: u32 = 32;
/// How far past that action the two are followed.
const REACH: usize = 16;
const CONFIRMATIONS: usize = 3;

/// The match's steps with a change, which begins at index `first`.
struct Variation {
    steps: Vec<Move>,
    first: usize,
    /// If it has two cards changed places, since its actions must then be found among those listed.
    renaming: Renaming,
    /// The action that is replaced by any other, with a seed to choose that by.
    replaced: Option<u64>,
    how: String,
}

/// What a seat has before it after a step.
struct Memory {
    step: Move,
    view: String,
    hand: Vec<Card>,
}

pub(super) fn is_due(conditions: &Conditions) -> bool {
    conditions.checks == Checks::Standard || conditions.insists_on(PERFECT_RECALL)
}

/// Each choice goes only by the steps before it, so a match that is cut short has the same variations.
pub(super) fn judge(second: &SecondMatches<'_>) -> impl Iterator<Item = Verdict> {
    let visits = &second.journal[..second.journal.len().min(MOST_VISITS)];
    let steps = Vec::from_iter(visits.iter().filter_map(|visit| visit.step.clone()));
    (0..steps.len()).filter_map(move |last| {
        let rng = &mut Rng::stream(second.plan.seed, Stream::Variant, 1 + last as u64);
        let is_early =
            second.conditions.insists_on(PERFECT_RECALL) && last < ACTIONS_PER_VARIATION as usize;
        let Step::Act(actor, _) = steps[last] else { return None };
        (rng.one_in(ACTIONS_PER_VARIATION) || is_early).then_some(())?;
        let opening = visits[..=last].iter().rposition(|visit| visit.is_boundary)?;
        let any_seat = second.seating.seat(rng.below(second.seating.count() as u32) as usize);
        let seat = if rng.one_in(2) { actor } else { any_seat };
        let steps = &steps[..steps.len().min(last + REACH)];
        let variation = vary(steps, opening..last, rng, second)?;
        let forgotten = compare(steps, &variation, seat, second).transpose()?;
        // A clock in a view may differ once by itself.
        let comes_again =
            |_| compare(steps, &variation, seat, second).is_ok_and(|it| it.flatten().is_some());
        (!matches!(forgotten, Ok(Some(_))) || (0..CONFIRMATIONS).all(comes_again)).then_some(())?;
        Some(match forgotten {
            Ok(None) => Ok(()),
            Ok(Some((index, how))) => Err(forgetting(seat, &how).at(visits[index + 1].number)),
            Err(trouble) => {
                let advice =
                    "this happened when the deal was played again in another way, to compare views";
                Err(trouble.advice(advice).at(visits[last + 1].number))
            }
        })
    })
}

/// `earlier` has the steps of the deal before the action that is varied.
fn vary(
    steps: &[Move],
    earlier: std::ops::Range<usize>,
    rng: &mut Rng,
    second: &SecondMatches<'_>,
) -> Option<Variation> {
    let (last, about) = (earlier.end, second.about);
    let Step::Act(seat, action) = &steps[last] else { return None };
    let mut variation = Variation {
        steps: steps.into(),
        first: last,
        renaming: Renaming::Nothing,
        replaced: None,
        how: String::new(),
    };
    let own = Vec::from_iter(earlier.clone().filter_map(|index| match &steps[index] {
        Step::Act(actor, other) if actor == seat && other != action => Some((index, other)),
        _ => None,
    }));
    match (rng.below(4), &steps[earlier.start]) {
        (0, Step::Deal(deal)) if !deal.draw.piles.is_empty() => {
            let pile = &deal.cards[rng.pick(&deal.draw.piles).1.clone()];
            let cards =
                [*pile.get(rng.below(pile.len().max(1) as u32) as usize)?, *rng.pick(&deal.cards)];
            (variation.first, variation.renaming) = (earlier.start, Renaming::Cards(cards));
            variation.how = format!(
                "{} and {} changed places in the deal",
                about.card_name(cards[0]),
                about.card_name(cards[1])
            );
        }
        (2.., _) if !own.is_empty() => {
            // Actions that are close together are the likeliest to be legal either way round.
            let (first, other) = if rng.one_in(2) { own[own.len() - 1] } else { *rng.pick(&own) };
            variation.steps.swap(first, last);
            (variation.first, variation.how) =
                (first, format!("`{seat} {action}` came before `{seat} {other}`"));
        }
        _ => variation.replaced = Some(rng.seed()),
    }
    Some(variation)
}

/// `None` if the seat saw no difference. Otherwise, where it has forgotten one: the step, and what it forgot.
fn compare(
    steps: &[Move],
    variation: &Variation,
    seat: Seat,
    second: &SecondMatches<'_>,
) -> Checked<Option<Option<(usize, String)>>> {
    let (theirs, first) = (remember(variation, seat, second)?, variation.first);
    if theirs.is_empty() {
        return Ok(None);
    }
    let steps = steps[..first + theirs.len()].into();
    let plain =
        Variation { steps, first, renaming: Renaming::Nothing, replaced: None, how: String::new() };
    let (ours, mut has_seen, mut is_judged) = (remember(&plain, seat, second)?, false, false);
    for (index, (one, other)) in ours.iter().zip(&theirs).enumerate() {
        let is_own = matches!(one.step, Step::Act(actor, _) if actor == seat);
        has_seen |= (is_own && one.step != other.step) || one.hand != other.hand;
        if [&one.view, &other.view].iter().any(|view| ["", "null"].contains(&view.as_str())) {
            continue;
        } else if has_seen && one.view == other.view {
            let how = match (&ours[0].step, &theirs[0].step) {
                (Step::Act(actor, own), Step::Act(_, new)) if variation.replaced.is_some() => {
                    format!("`{actor} {new}` came in place of `{actor} {own}`")
                }
                _ => variation.how.clone(),
            };
            return Ok(Some(Some((first + index, how))));
        }
        is_judged |= has_seen;
        has_seen |= one.view != other.view;
    }
    Ok(is_judged.then_some(None))
}

/// From the first change, for as long as the steps fit and the deal lasts.
fn remember(variation: &Variation, seat: Seat, second: &SecondMatches<'_>) -> Checked<Vec<Memory>> {
    let (mut engine, mut memories) = (second.begin(&second.plan.setup.start)?, Vec::new());
    for (index, step) in variation.steps.iter().enumerate().take_while(|_| second.has_time()) {
        let step = if index < variation.first {
            Some(step.clone())
        } else {
            varied(step, index == variation.first, variation, &*engine, second)
        };
        let Some(step) = step else { break };
        if engine.take(step.clone(), |_| {})?.is_some() {
            break;
        }
        let (turn, ends_deal) = (engine.status().turn, second.journal[index + 1].is_boundary);
        if index < variation.first {
            continue;
        } else if ends_deal || matches!(turn, Turn::Over(_)) {
            break;
        }
        // Some engines have no view while cards are due.
        let view = match turn.seats().is_empty() {
            true => String::new(),
            false => engine.ask(&Request::View(Viewer::At(seat), None))?.text,
        };
        let mut table = Table::default();
        engine.lay_out(&mut table, false);
        memories.push(Memory { step, view, hand: own_hand(lying(&table), seat) });
    }
    Ok(memories)
}

/// The step as the variation takes it, unless the engine doesn't allow that.
fn varied(
    step: &Move,
    is_first: bool,
    variation: &Variation,
    engine: &dyn Engine,
    second: &SecondMatches<'_>,
) -> Option<Move> {
    let (renaming, turn) = (variation.renaming, engine.status().turn);
    let (seat, action) = match step {
        Step::Act(seat, action) => (*seat, action),
        // A later deal's pool may hold other cards now.
        Step::Deal(deal) if turn == Turn::Chance => {
            let (deal, mut due) =
                (deal.renamed(|it| renaming.card(it), |it| it), engine.due_draw());
            let mut pool = deal.draw.pool.clone();
            pool.sort_unstable();
            due.pool.sort_unstable();
            return (is_first || (pool == due.pool && deal.draw.piles == due.piles))
                .then(|| Step::Deal(deal.into()));
        }
        _ => return None,
    };
    let legal = if turn.seats().contains(seat) { engine.legal(seat) } else { Vec::new() };
    let mut listed = Vec::from_iter(legal.iter().map(SmolStr::as_str));
    let action = match variation.replaced.filter(|_| is_first) {
        Some(seed) => {
            listed.retain(|it| it != action);
            (!listed.is_empty()).then(|| SmolStr::from(*Rng::new(seed).pick(&listed)))?
        }
        None => {
            let readings = renaming.readings(action, &[], second.about);
            listed_as(&readings, &listed).unwrap_or_else(|| readings[0].as_str().into())
        }
    };
    engine.allows(seat, &action).then_some(Step::Act(seat, action))
}

#[cold]
fn forgetting(seat: Seat, how: &str) -> Broken {
    let expected = format!("{}'s view to keep all that it has seen in this deal", seat.name());
    Broken::of_kind(
        "forgotten",
        expected,
        format_args!("the same view as in a deal that it saw go otherwise, where {how}"),
    )
    .advice("put in the view all that the seat has seen and done in this deal, in order")
}
