//! Choosing the illegal actions that a real engine is likeliest to let through.

use super::probe::Probe;
use crate::contract::{Card, Rng, Seat, plain_word, read_card};
use crate::engine::{DEAL, OVER};
use crate::spec::About;
use smol_str::SmolStr;

const NEAR_MISSES: usize = 3;

/// Those that are found to be legal after all are left out.
pub(super) fn illegal_ones(probe: &mut Probe<'_, '_>) -> Vec<(Seat, SmolStr)> {
    let (pack, position) = (probe.table().all_cards().to_vec(), &probe.position);
    let (on_turn, actor) = (position.status.turn.seats(), position.actor);
    let mut offers = Vec::from_iter(position.last_action.clone());
    if on_turn.is_empty() {
        offers.extend(after_the_deal(probe));
    } else {
        let legal = probe.leader.legal(actor);
        offers.extend(on_turn_offers(probe, &legal, &pack).into_iter().map(|it| (actor, it)));
        offers.extend(out_of_turn_offers(probe, &legal));
        // What the last seat might say, this one may not: the same bid again, or a stuck dealer's pass.
        let said = probe.position.last_action.iter().map(|(_, action)| (actor, action.clone()));
        offers.extend(said.filter(|(_, it)| !it.split(' ').any(|it| probe.about().is_card(it))));
    }
    offers.extend(optional_offers(probe));
    offers.sort();
    offers.dedup();
    offers.retain(|(seat, action)| {
        (probe.about().reference.is_none() || keeps_to(&pack, action, probe.about()))
            && !may_be_legal(probe, *seat, action)
    });
    offers
}

/// A follower need not be able to read the name of a card that it doesn't play with.
pub(crate) fn keeps_to(pack: &[Card], action: &str, about: &About) -> bool {
    let mut cards = action.split(' ').filter_map(|word| about.card_in(word));
    pack.is_empty() || cards.all(|card| pack.contains(&card))
}

fn may_be_legal(probe: &Probe<'_, '_>, seat: Seat, action: &str) -> bool {
    let (leader, on_turn) = (probe.leader, probe.position.status.turn.seats());
    // After a difference, or where a comparison is waived, a follower may stand otherwise.
    if let Some(follower) = probe.follower {
        let is_to_act = follower.turn.parse() == Ok(seat);
        let goes_on = on_turn.is_empty() && ![DEAL, OVER].contains(&&*follower.turn);
        let is_listed =
            |it: &SmolStr| it == action || leader.spell(it).is_some_and(|it| it == action);
        let is_in_any_order =
            probe.about().is_simultaneous(probe.position.status.phase) == Some(true);
        if goes_on
            || follower.optional.iter().any(|(own, it)| *own == seat && is_listed(it))
            || (follower.others.contains(seat) && !is_in_any_order)
            || (is_to_act && (!on_turn.contains(seat) || follower.legal.iter().any(is_listed)))
        {
            return true;
        }
    }
    if !leader.about().is_process() {
        return leader.allows(seat, action);
    }
    // A process may read an action in any spelling or order, and pass over words after its last card.
    let words = |action: &str| {
        let mut words = Vec::from_iter(action.split_whitespace().map(plain_word));
        words.sort();
        words
    };
    let mut ending_in_a_card = action;
    while let Some((rest, _)) =
        ending_in_a_card.rsplit_once(' ').filter(|(_, last)| !probe.about().is_card(last))
    {
        ending_in_a_card = rest;
    }
    let has_card = ending_in_a_card.contains(' ');
    let readings = [words(action), words(if has_card { ending_in_a_card } else { action })];
    let optional = leader.optional().into_iter().filter(|(own, _)| *own == seat).map(|it| it.1);
    let legal = if on_turn.contains(seat) { leader.legal(seat) } else { Vec::new() };
    legal.into_iter().chain(optional).any(|legal| readings.contains(&words(&legal)))
}

fn card_places(words: &[&str], about: &About) -> Vec<usize> {
    // As in `play BJ as 5H`, that word is seldom the ace of spades.
    (0..words.len()).filter(|place| words[*place] != "as" && about.is_card(words[*place])).collect()
}

/// The same action with each of a seat's cards in place of its first.
fn with_held_cards(probe: &mut Probe<'_, '_>, action: &str, seat: Seat) -> Vec<SmolStr> {
    let (about, leader, mut words) =
        (probe.about(), probe.leader, Vec::from_iter(action.split(' ')));
    let Some(place) = card_places(&words, about).first().copied() else { return Vec::new() };
    let owned = probe.table().zones().filter(|(zone, _)| zone.owner == Some(seat));
    let has_hand = owned.clone().any(|(zone, _)| zone.name == "hand");
    let cards = owned.filter(|(zone, _)| !has_hand || zone.name == "hand").flat_map(|(_, it)| it);
    let names = Vec::from_iter(cards.map(|card| about.card_name(*card)));
    let with = |name| {
        words[place] = name;
        leader.spell(&words.join(" "))
    };
    names.iter().map(String::as_str).filter_map(with).collect()
}

/// An action with one of its cards changed for one of these, and if it names several, repeated or dropped.
pub(crate) fn altered(action: &str, cards: &[Card], about: &About, rng: &mut Rng) -> Vec<String> {
    let words = Vec::from_iter(action.split(' '));
    let mut places = card_places(&words, about);
    rng.shuffle(&mut places);
    let Some(place) = places.first().copied().filter(|_| !cards.is_empty()) else {
        return Vec::new();
    };
    let with = |new: &[&str]| [&words[..place], new, &words[place + 1..]].concat().join(" ");
    let mut actions = vec![with(&[&about.card_name(*rng.pick(cards))])];
    actions.extend(
        places.get(1).map(|other| [with(&[words[*other]]), with(&[])]).into_iter().flatten(),
    );
    // Only an action of three cards or more is likely to be read whatever its length.
    actions.extend((places.len() > 2).then(|| with(&[words[place]; 2])));
    actions
}

/// A few near misses, such as a card that is held but may not be played, one action of any kind, a
/// legal action that is altered, and those just past the ends of the list.
fn on_turn_offers(probe: &mut Probe<'_, '_>, legal: &[SmolStr], pack: &[Card]) -> Vec<SmolStr> {
    let (about, leader, seat) = (probe.about(), probe.leader, probe.position.actor);
    let (usual, known) = (probe.rng.pick(legal), leader.known_actions());
    let mut near = with_held_cards(probe, usual, seat);
    if !near.iter().any(|action| legal.contains(action)) {
        let is_alike = |action: &&String| action.split(' ').next() == usual.split(' ').next();
        near = known.iter().filter(is_alike).map(SmolStr::from).collect();
    }
    near.retain(|action| !legal.contains(action));
    // The first that isn't legal is the likeliest to be off by one.
    if let Some((_, others)) = near.split_first_mut() {
        probe.rng.shuffle(others);
    }
    near.truncate(NEAR_MISSES);
    near.extend((!known.is_empty()).then(|| probe.rng.pick(known).into()));

    let has_several =
        |action: &&SmolStr| action.split(' ').filter(|it| about.is_card(it)).count() > 1;
    let several = Vec::from_iter(legal.iter().filter(has_several));
    let original = if several.is_empty() { usual } else { *probe.rng.pick(&several) };
    near.extend(
        altered(original, pack, about, &mut probe.rng).iter().filter_map(|it| leader.spell(it)),
    );
    near.extend(just_outside(legal).iter().map(|it| leader.spell(it).unwrap_or(it.into())));
    near
}

/// What the seat on turn may do, and the same with a card of the other seat's own. At `standard`
/// that is one seat, and at `deep` each of them.
fn out_of_turn_offers(probe: &mut Probe<'_, '_>, legal: &[SmolStr]) -> Vec<(Seat, SmolStr)> {
    let (seated, chooser) = (probe.position.seating.all(), probe.position.chooser);
    let mut seats = Vec::from_iter((seated - probe.position.status.turn.seats()).iter());
    probe.rng.shuffle(&mut seats);
    seats.truncate(if probe.position.is_deep() { seats.len() } else { 1 });
    let borrowed = probe.rng.pick(legal);
    // Unless the game says otherwise, an outside engine may let all the seats choose at once while no
    // card lies face up, as in a pass.
    let is_in_turns = match probe.about().is_simultaneous(probe.position.status.phase) {
        _ if !probe.about().is_outside() => true,
        Some(is_simultaneous) => !is_simultaneous,
        None => {
            let mut zones = probe.table().zones();
            borrowed.starts_with("play ")
                || zones.any(|(zone, it)| (seated - zone.viewers).is_empty() && !it.is_empty())
        }
    };
    let mut offers = Vec::new();
    for seat in seats {
        // An engine may take a dummy's card from the seat that chooses it.
        offers.extend((seat != chooser).then(|| (seat, borrowed.clone())));
        let mut own = with_held_cards(probe, borrowed, seat);
        if probe.table().zones().all(|(zone, _)| zone.owner.is_none()) {
            own = probe.leader.known_actions().iter().map(SmolStr::from).collect();
        }
        offers
            .extend((is_in_turns && !own.is_empty()).then(|| (seat, probe.rng.pick(&own).clone())));
    }
    offers
}

/// The latest optional action that any seat was offered, from every seat. That may be too late, or from the wrong one.
fn optional_offers(probe: &Probe<'_, '_>) -> Vec<(Seat, SmolStr)> {
    let (seats, action) = (probe.position.seating.seats(), &probe.position.last_optional);
    seats.filter_map(|seat| Some((seat, action.clone()?))).collect()
}

fn after_the_deal(probe: &mut Probe<'_, '_>) -> Option<(Seat, SmolStr)> {
    let (seating, known) = (probe.position.seating, probe.leader.known_actions());
    let seat = seating.seat(probe.rng.below(seating.count() as u32) as usize);
    (!known.is_empty()).then(|| (seat, probe.rng.pick(known).into()))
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
