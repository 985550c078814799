//! `actions` and `engine-refuses`: a listed action is accepted. Any other is refused, and changes nothing.

use super::needs::{self, Fit, Lack};
use super::probe::{Finding, Probe, Question};
use crate::contract::{Refusal, Seat, Seats, Turn, read_card, read_joker};
use crate::engine::difference::verb;
use crate::engine::{Answer, Position, Request};
use crate::laws::{Broken, Checked};
use crate::spec::About;
use smol_str::SmolStr;
use std::fmt::Display;

const TURNS_PER_PROBE: u32 = 32;
/// Where an engine lists no actions, only its refusals show what it allows.
const TURNS_PER_PROBE_UNLISTED: u32 = 2;
const NEAR_MISSES: usize = 3;

pub(super) fn needs(about: &About) -> Fit {
    let needs_copies = Fit::Needs(Lack::Other, "a state that can be copied");
    needs::plays(about).and(if about.is_process() { needs_copies } else { Fit::Runs })
}

pub(super) fn needs_outside(about: &About) -> Fit {
    needs::outside(about).and(Fit::given(about.tested.refuses, "`refuse` from the engine"))
}

#[inline]
pub(super) fn probe(probe: &mut Probe<'_, '_>) {
    let about = probe.about();
    // A game that declares its actions is offered every one, which leaves none to choose.
    let is_covered = about.tested.declares_actions && !about.is_outside();
    let one_in = if about.tested.lists_some { TURNS_PER_PROBE_UNLISTED } else { TURNS_PER_PROBE };
    if !is_covered && !probe.position.status.turn.seats().is_empty() && probe.samples(1, one_in) {
        offer_likely_ones(probe);
    }
}

fn offer_likely_ones(probe: &mut Probe<'_, '_>) {
    let actor = probe.position.actor;
    let legal = probe.leader.legal(actor);
    let mut offers =
        Vec::from_iter(on_turn_offers(probe, &legal).into_iter().map(|it| (actor, it)));
    offers.extend(out_of_turn_offers(probe, &legal));
    let questions = offers.into_iter().map(|(seat, action)| offer(probe.position, seat, action));
    probe.questions.extend(questions);
}

/// Holds that the engine refuses an action that isn't legal at this position, and stays as it is.
pub(crate) fn offer(position: &Position<'_>, seat: Seat, action: SmolStr) -> Question {
    let is_on_turn = position.status.turn.seats().contains(seat);
    Question::new(vec![Request::Try(seat, action.clone())], move |mut answers, tested, position| {
        // An engine may let seats act at once where its reference takes them in turn.
        if !is_on_turn && matches!(tested.status().turn, Turn::Any(seats) if seats.contains(seat)) {
            return Ok(Finding::Idle);
        }
        judge(answers.remove(0), seat, &action, is_on_turn, position.about).map(|_| Finding::Held)
    })
}

/// The actions that would do this with each card in a seat's hand.
fn with_held_cards(probe: &mut Probe<'_, '_>, verb: &str, seat: Seat) -> Vec<SmolStr> {
    let (about, leader) = (probe.about(), probe.leader);
    let hand =
        probe.table().zones().filter(|(zone, _)| (zone.name, zone.owner) == ("hand", Some(seat)));
    let cards = hand.flat_map(|(_, cards)| cards);
    cards.filter_map(|card| leader.spell(&format!("{verb} {}", about.card_name(*card)))).collect()
}

/// A few near misses, such as a card that is held but may not be played, one action of any kind,
/// and those just past the ends of the list.
fn on_turn_offers(probe: &mut Probe<'_, '_>, legal: &[SmolStr]) -> Vec<SmolStr> {
    let (about, leader, seat) = (probe.about(), probe.leader, probe.position.actor);
    let verb = probe.rng.pick(legal).split(' ').next().unwrap_or_default();
    let (held, pack) = (with_held_cards(probe, verb, seat), probe.table().all_cards().to_vec());
    let listed = probe.follower.map_or(&[][..], |standing| &standing.legal);
    let is_illegal = |action: &str| {
        // An adapter that plays without jokers need not be able to read their names.
        let is_stranger = |word: &str| {
            let joker = read_joker(word).and_then(|_| about.read_card(word).ok());
            joker.is_some_and(|card| !pack.contains(&card))
        };
        legal.iter().chain(listed).all(|it| it != action) && !action.split(' ').any(is_stranger)
    };
    let any =
        Vec::from_iter(leader.known_actions().iter().map(|it| &**it).filter(|it| is_illegal(it)));
    let mut near: Vec<&str> = match held.iter().any(|action| legal.contains(action)) {
        true => held.iter().map(|it| &**it).filter(|it| is_illegal(it)).collect(),
        false => any.iter().copied().filter(|it| it.split(' ').next() == Some(verb)).collect(),
    };
    // The first that isn't legal is the likeliest to be off by one.
    if let Some((_, others)) = near.split_first_mut() {
        probe.rng.shuffle(others);
    }
    let other = (!any.is_empty()).then(|| *probe.rng.pick(&any));
    let mut offers =
        Vec::from_iter(near.into_iter().take(NEAR_MISSES).chain(other).map(SmolStr::from));
    for action in just_outside(legal).iter().map(|it| leader.spell(it).unwrap_or(it.into())) {
        if is_illegal(&action) && !offers.contains(&action) {
            offers.push(action);
        }
    }
    // Where only some are listed, one that isn't may still be legal.
    offers.retain(|action| !leader.about().tested.lists_some || !leader.allows(seat, action));
    offers
}

/// What the seat on turn may do is the likeliest thing for the next to get away with, and then the same with a
/// card of its own.
fn out_of_turn_offers(probe: &mut Probe<'_, '_>, legal: &[SmolStr]) -> Vec<(Seat, SmolStr)> {
    let (seating, on_turn) = (probe.position.seating, probe.position.status.turn.seats());
    let seat = seating.left_of(probe.position.actor, 1);
    if on_turn.contains(seat) || probe.follower.is_some_and(|it| it.turn.parse() == Ok(seat)) {
        return Vec::new();
    }
    let borrowed = probe.rng.pick(legal).clone();
    let mut own = with_held_cards(probe, borrowed.split(' ').next().unwrap_or_default(), seat);
    // While no card lies face up, as in a pass, an outside engine may let all the seats choose at once.
    let is_in_turns = !probe.about().is_outside()
        || probe
            .table()
            .zones()
            .any(|(zone, cards)| seating.all() - zone.viewers == Seats::NONE && !cards.is_empty());
    own.retain(|_| {
        is_in_turns && borrowed.rsplit(' ').next().is_some_and(|it| probe.about().is_card(it))
    });
    probe.rng.shuffle(&mut own);
    [borrowed].into_iter().chain(own.pop()).map(|action| (seat, action)).collect()
}

/// The texts that go one step past either end of a list: `bid 14`, where it ends in `bid 13`.
fn just_outside(legal: &[SmolStr]) -> Vec<String> {
    let mut beside = Vec::new();
    for action in legal.first().into_iter().chain(legal.last()) {
        let words: Vec<&str> = action.split(' ').collect();
        // The next card up is a card, and has its turn anyway.
        for (place, word) in words.iter().enumerate().filter(|(_, it)| read_card(it).is_none()) {
            let unit = word.trim_start_matches(|c: char| c.is_ascii_digit());
            let Ok(number) = word[..word.len() - unit.len()].parse::<u32>() else { continue };
            for next in number.checked_add(1).into_iter().chain(number.checked_sub(1)) {
                let (mut words, word) = (words.clone(), format!("{next}{unit}"));
                words[place] = &word;
                beside.push(words.join(" "));
            }
        }
    }
    beside
}

/// Judges the answer to an action that isn't legal, and gives the refusal.
#[inline]
pub(crate) fn judge(
    answer: Answer,
    seat: Seat,
    action: &dyn Display,
    is_on_turn: bool,
    about: &About,
) -> Checked<Refusal> {
    match answer {
        Answer { refused: None, .. } => Err(accepted(seat, &action.to_string(), is_on_turn, about)),
        Answer { change: Some(change), .. } => {
            Err(change
                .broken(format_args!("refusing `{seat} {action}` to change nothing"), &change))
        }
        Answer { refused: Some(refusal), .. } => Ok(refusal),
    }
}

#[cold]
fn accepted(seat: Seat, action: &str, is_on_turn: bool, about: &About) -> Broken {
    let (kind, why, advice) = match (is_on_turn, about.tested.lists_some) {
        (false, _) => ("accepts-out-of-turn", "is out of turn", None),
        (true, true) => (
            "accepts-illegal",
            "is judged illegal",
            Some("refuse it in `apply`, or mend the judge in `.sampled_actions(..)`"),
        ),
        (true, false) => (
            "accepts-illegal",
            "is not listed as legal",
            Some(
                "refuse it in `apply`, or list it in `legal`; if the legal actions are too many, see `.sampled_actions(..)`",
            ),
        ),
    };
    let expected = format!("`{seat} {action}`, which {why}, to be refused");
    let found = about.advice("that `apply` accepts it", "that the engine accepts it");
    let broken = Broken::of_kind(&format!("{kind}-{}", verb(action)), expected, found);
    advice.into_iter().filter(|_| !about.is_outside()).fold(broken, Broken::advice)
}

#[cold]
pub(crate) fn listed_but_refused(
    seat: Seat,
    action: &dyn Display,
    refusal: &Refusal,
    about: &About,
) -> Broken {
    let how = if about.tested.lists_some { "judged" } else { "listed as" };
    let expected = format!("`{seat} {action}`, which is {how} legal, to be accepted");
    let kind = format!("refuses-legal-{}", verb(&action.to_string()));
    Broken::of_kind(&kind, expected, format_args!("a refusal: {}", refusal.told_to(seat)))
}
