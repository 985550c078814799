//! A face-down pile keeps its dealt order: with two of its cards swapped, another card is drawn.
//!
//! Wherever it is unclear that a card was drawn blind, or from which dealt pile, nothing is judged.

use super::history::{History, Replay};
use super::moment::Moment;
use super::state::State;
use crate::contract::{Card, CardSet, Deal, Game, Pile, Rank, Seats, Suit, Table, Turn, Zone};
use crate::engine::{Position, Step, Swap, without};
use crate::laws::{Broken, Verdict};
use crate::spec::About;
use std::ops::Range;

/// So many draws in a row must ignore the order. One may be a rule that goes by the cards' faces,
/// and so may a few, if the state still has the order for other draws to use.
const DRAWS_IF_ORDER_IS_LOST: usize = 2;
const DRAWS_IF_ORDER_IS_KEPT: usize = 8;
/// How many other cards are tried in a drawn card's place, and how many swaps, with copies of each.
const MOST_OTHERS: usize = 8;
const MOST_SWAPS: usize = 256;
/// How many other actions are tried, and how many of the table's steps after each.
const MOST_TRIED: usize = 64;

/// Some of a chance step's cards, by the step's index in the deal.
#[derive(Clone)]
struct Stretch {
    deal: usize,
    places: Range<usize>,
    /// A seat's cards and the rest of the pool have none: they come sorted.
    name: Option<&'static str>,
}

/// A step that took some of a zone's cards, and left others.
struct Drawing {
    step: usize,
    drawn: Vec<Card>,
    /// Those that no action named, and those left. None was put there after it was dealt.
    blind: Vec<Card>,
    left: Vec<Card>,
    sources: Vec<Stretch>,
}

enum UseOfOrder {
    Used,
    /// With the two cards that were swapped, and whether that left any trace.
    Ignored([Card; 2], bool),
    Unclear,
}

/// `before` is a table to lay the last state out on.
#[inline(never)]
pub(super) fn check_pile_order<'a, G: Game>(
    moment: &Moment<'a, G>,
    position: &Position<'_>,
    history: &History<'a, G>,
    before: &mut Table,
) -> Option<Verdict> {
    let seated = position.seating.all();
    let mut face_down =
        position.table.zones().filter(|(zone, _)| is_face_down(*zone, seated)).peekable();
    position.recent_steps()?;
    if position.recent.has_seed || matches!(history.steps.last()?, Step::Deal(_)) {
        return None;
    }
    face_down.peek()?;
    moment.before.lay_out_for(before, false, seated);
    let was_larger = |(zone, cards): &(Zone, &[Card])| {
        before.zones().any(|(was, more)| was == *zone && more.len() > cards.len())
    };
    let verdicts = face_down.filter(was_larger);
    verdicts.filter_map(|(zone, _)| check_zone(position.about, history, zone)).reduce(Verdict::and)
}

fn is_face_down(zone: Zone, seated: Seats) -> bool {
    seated - zone.viewers == seated
}

fn cards_in<G: Game>(state: &State<'_, G>, zone: Zone) -> Vec<Card> {
    let mut table = Table::default();
    state.lay_out(&mut table, false);
    table.zones().filter(|(it, _)| *it == zone).flat_map(|(_, cards)| cards).copied().collect()
}

fn check_zone<G: Game>(about: &About, history: &History<'_, G>, zone: Zone) -> Option<Verdict> {
    let drawings = drawings(history, zone)?;
    let last = drawings.last().filter(|last| last.step + 1 == history.steps.len())?;
    let ([drawn, other], is_kept) = match order_of(history, zone, last) {
        UseOfOrder::Used => return Some(Ok(())),
        UseOfOrder::Ignored(cards, is_kept) => (cards, is_kept),
        UseOfOrder::Unclear => return None,
    };
    let needed = if is_kept { DRAWS_IF_ORDER_IS_KEPT } else { DRAWS_IF_ORDER_IS_LOST };
    let mut earlier = drawings[drawings.len().checked_sub(needed)?..].iter().rev().skip(1);
    earlier
        .all(|it| matches!(order_of(history, zone, it), UseOfOrder::Ignored(..)))
        .then_some(())?;
    drawings.iter().all(|it| is_picked(history, zone, it) == Some(false)).then_some(())?;

    let [one, two] = [drawn, other].map(|card| about.card_name(card));
    let (kind, found, advice) = match last.sources.iter().rev().find_map(|source| source.name) {
        Some(name) => (
            "order-ignored",
            format!(
                "that {one} is drawn even if it changes places with {two} as `{name}` is dealt"
            ),
            "keep the cards in the order that `Deal::cards` gives, after a reshuffle too; a `CardSet` has none",
        ),
        None => (
            "never-shuffled",
            format!("that nothing shuffled it, so {one} is bound to come before {two}"),
            "a seat's cards and `Deal::rest` come sorted: ask for a named pile, as with `.to(\"stock\", count)`",
        ),
    };
    let expected = format!("cards to come off {zone} in a shuffled order");
    Some(Err(Broken::of_kind(kind, expected, found).advice(advice).cards([drawn, other])))
}

/// The zone's draws since it was last shuffled.
fn drawings<G: Game>(history: &History<'_, G>, zone: Zone) -> Option<Vec<Drawing>> {
    let mut replay = history.replay(None)?;
    let (mut held, about) = (cards_in(&replay.state, zone), replay.state.about);
    // A history that begins in mid-deal doesn't say where a zone's cards came from.
    let mut sources = (replay.state.status().phase == about.phases[0]).then(Vec::new);
    let (mut drawings, mut added, mut words) = (Vec::new(), Vec::new(), String::new());
    for (index, step) in history.steps.iter().enumerate() {
        replay.take(step)?;
        let before = std::mem::replace(&mut held, cards_in(&replay.state, zone));
        let (drawn, new) = (without(&before, &held), without(&held, &before));
        if let Step::Deal(number) = *step {
            let deal = &history.deals[number];
            let fills =
                |it: &Stretch| it.name.is_some() && without(&held, it.cards(deal)).is_empty();
            let piles = piles_of(number, deal).filter(|it| it.has_any_of(&held, deal));
            if before.is_empty() || (!new.is_empty() && piles.clone().any(|it| fills(&it))) {
                sources = Some(Vec::new());
                added.clear();
                drawings.clear();
            }
            sources.iter_mut().for_each(|sources| sources.extend(piles.clone()));
            continue;
        }
        if let Step::Act(_, action) = step {
            words += &format!(" {action}");
        }
        added.extend(new);
        if let Some(sources) = sources.clone().filter(|_| !drawn.is_empty()) {
            let is_named = |card: &Card| words.split(' ').any(|it| names(it, *card, about));
            let blind = drawn.iter().filter(|it| !added.contains(*it) && !is_named(it));
            let left = held.iter().filter(|it| !added.contains(*it) && !drawn.contains(it));
            let (blind, left) = (blind.copied().collect(), left.copied().collect());
            drawings.push(Drawing { step: index, drawn, blind, left, sources });
            words.clear();
        }
    }
    Some(drawings)
}

/// Whether a word of an action is the card, its suit or its rank.
fn names(word: &str, card: Card, about: &About) -> bool {
    let suit = Suit::ALL.into_iter().filter(|it| it.name() == word).map(CardSet::suit);
    let rank = Rank::ALL.into_iter().filter(|it| it.to_string() == word).map(CardSet::rank);
    word == about.card_name(card) || suit.chain(rank).flatten().any(|it| it == card)
}

fn piles_of(index: usize, deal: &Deal) -> impl Iterator<Item = Stretch> + Clone {
    let name = |pile: &Pile| if let Pile::Named(name) = pile { Some(*name) } else { None };
    let piles = deal.draw.piles.iter().map(move |(pile, places)| (name(pile), places.clone()));
    let rest = (None, deal.draw.wanted()..deal.cards.len());
    piles.chain([rest]).map(move |(name, places)| Stretch { deal: index, places, name })
}

impl Stretch {
    fn cards<'d>(&self, deal: &'d Deal) -> &'d [Card] {
        &deal.cards[self.places.clone()]
    }

    fn has_any_of(&self, cards: &[Card], deal: &Deal) -> bool {
        self.cards(deal).iter().any(|card| cards.contains(card))
    }
}

fn order_of<G: Game>(history: &History<'_, G>, zone: Zone, drawing: &Drawing) -> UseOfOrder {
    let Some(card) = drawing.blind.first().copied() else { return UseOfOrder::Unclear };
    let (mut order, mut swaps_left) = (UseOfOrder::Unclear, MOST_SWAPS);
    let mut is_kept = false;
    for source in drawing.sources.iter().rev() {
        let deal = &history.deals[source.deal];
        let places = |card: Card| source.places.clone().filter(move |it| deal.cards[*it] == card);
        let mut others = drawing.left.clone();
        others.retain(|other| places(*other).next().is_some());
        match (places(card).next(), others.first()) {
            (None, _) => continue,
            // The pile was taken whole.
            (_, None) => return UseOfOrder::Unclear,
            (_, Some(other)) => order = UseOfOrder::Ignored([card, *other], is_kept),
        }
        for other in others.into_iter().take(MOST_OTHERS).filter(|_| source.name.is_some()) {
            // Of copies, any may be the one that was drawn.
            for (one, two) in places(card).flat_map(|one| places(other).map(move |it| (one, it))) {
                let mut swapped = Deal::clone(deal);
                swapped.cards.swap(one, two);
                let swap = Swap::unasked([card, other], source.deal, swapped);
                let Some(differs) = draws_alike(history, &swap, zone, drawing) else {
                    return UseOfOrder::Used;
                };
                (is_kept, swaps_left) = (is_kept || differs, swaps_left - 1);
                if swaps_left == 0 {
                    return UseOfOrder::Unclear;
                }
            }
        }
    }
    match order {
        UseOfOrder::Ignored(cards, _) => UseOfOrder::Ignored(cards, is_kept),
        _ => UseOfOrder::Unclear,
    }
}

fn after<'h, 'a, G: Game>(
    history: &'h History<'a, G>,
    swap: Option<&'h Swap>,
    steps: usize,
) -> Option<Replay<'h, 'a, G>> {
    let mut replay = history.replay(swap)?;
    let mut steps = history.steps[..steps].iter();
    steps.all(|step| replay.take(step) == Some(false)).then_some(replay)
}

/// If the twin takes the same steps and draws the same cards: whether its state differs at all.
fn draws_alike<G: Game>(
    history: &History<'_, G>,
    swap: &Swap,
    zone: Zone,
    drawing: &Drawing,
) -> Option<bool> {
    let mut twin = after(history, Some(swap), drawing.step)?;
    let before = cards_in(&twin.state, zone);
    twin.take(&history.steps[drawing.step])?;
    let drawn = without(&before, &cards_in(&twin.state, zone));
    (drawn.len() == drawing.drawn.len() && without(&drawn, &drawing.drawn).is_empty())
        .then_some(())?;
    Some(twin.state.difference_from(&after(history, None, drawing.step + 1)?.state).is_some())
}

/// Whether the seat that acted last could have had other cards of the zone, not just more or fewer.
fn is_picked<G: Game>(history: &History<'_, G>, zone: Zone, drawing: &Drawing) -> Option<bool> {
    let last = history.steps[..=drawing.step].iter().rposition(|it| *it != Step::Table)?;
    let Step::Act(seat, taken) = &history.steps[last] else { return Some(false) };
    let state = after(history, None, last)?.state;
    let before = cards_in(&state, zone);
    let drawn_by = |action: &G::Action| {
        let (mut copy, events): (State<'_, G>, _) = (state.clone(), &mut Vec::new());
        let _refusal_draws_nothing = copy.patch.apply(&mut copy.game, *seat, action, events);
        for _ in 0..MOST_TRIED {
            if copy.status().turn == Turn::Table {
                copy.patch.advance(&mut copy.game, events);
            }
        }
        without(&before, &cards_in(&copy, zone))
    };
    let (drawn, mut legal) = (drawn_by(taken), Vec::new());
    state.legal(*seat, &mut legal);
    let mut others = legal.iter().take(MOST_TRIED).map(drawn_by);
    Some(others.any(|it| !without(&it, &drawn).is_empty() && !without(&drawn, &it).is_empty()))
}
