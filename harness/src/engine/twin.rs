//! For how long a seat can't rightly tell a match from its twin. Any difference within that is a leak.
//!
//! A witness says who may see what: the reference, or an engine that plays alone.

use super::interface::{Engine, Told};
use super::picture::without;
use super::scene::Scene;
use super::standing::Standing;
use super::swap::Swap;
use super::trace::{Move, Step};
use super::viewer::{Viewer, viewers_of};
use crate::contract::{Card, Status, Turn, Zone};
use crate::laws::Checked;
use std::rc::Rc;

/// Gives a witness that stands just before the deal, unless it can't get there.
type Witness<'w> = &'w dyn Fn() -> Checked<Option<Box<dyn Engine + 'w>>>;

/// A deal or an action as the twin takes it, and where that leads once the table has taken its steps.
pub(crate) struct TwinStep {
    pub step: Move,
    pub status: Status,
    pub standing: Rc<Standing>,
    is_reworded: bool,
    has_swapped: bool,
    /// After the step itself, and after each of the table's.
    sights: Vec<Sight>,
}

impl TwinStep {
    /// Where the swapped cards lie after it, in the match itself.
    pub fn zones(&self, swap: &Swap) -> [Zone; 2] {
        let places = self.sights.iter().rev().take(1).flat_map(|sight| &sight.places);
        let of = |index: usize| places.clone().find(|(_, card)| *card == swap.cards[1 - index]);
        [0, 1].map(|index| of(index).map_or(swap.zones[index], |(zone, _)| *zone))
    }
}

/// The twin's steps, for as long as nothing that the seat may see or be told gives the swap away.
pub(crate) fn hidden_steps(
    witness: Witness<'_>,
    steps: &[Move],
    swap: &Swap,
) -> Checked<Vec<TwinStep>> {
    // A process has one match at a time, so the two are played one after the other.
    let mut twin = witness()?.map_or(Ok(Vec::new()), |mut it| play_twin(&mut *it, steps, swap))?;
    let Some(mut real) = witness()? else { return Ok(Vec::new()) };
    let (mut before, mut hidden) = (Sight::of(&*real, swap), 0);
    for (step, theirs) in steps.iter().zip(&twin) {
        let Some(mut sights) = take(&mut *real, step.clone(), swap)? else { break };
        let is_hidden = |(place, (ours, other)): (usize, (&Sight, &Sight))| {
            let is_deal = matches!(step, Step::Deal(_)) && place == 0;
            ours.looks_like(other)
                && !(theirs.has_swapped && (ours.has_both || ours.is_told(other, swap, is_deal)))
        };
        let holds = sights.len() == theirs.sights.len()
            && sights.iter().zip(&theirs.sights).enumerate().all(is_hidden)
            && (!theirs.is_reworded || sights[0].follows_unseen_move(&before, swap));
        if !holds {
            break;
        }
        (before, hidden) = (sights.pop().unwrap_or(before), hidden + 1);
    }
    twin.truncate(hidden);
    Ok(twin)
}

/// It ends where a step can't be taken, and before the deal does: what is told at a showdown is no secret.
fn play_twin(twin: &mut dyn Engine, steps: &[Move], swap: &Swap) -> Checked<Vec<TwinStep>> {
    let (mut taken, mut deals) = (Vec::new(), 0);
    for step in steps {
        let own = match step {
            Step::Deal(deal) if twin.status().turn == Turn::Chance => {
                deals += 1;
                swap.deal_for(deals - 1, deal, || twin.due_draw()).map(|it| (Step::Deal(it), false))
            }
            Step::Act(seat, action) if twin.allows(*seat, action) => Some((step.clone(), false)),
            Step::Act(seat, action) => {
                let reworded = swap.reword(action, twin.about()).and_then(|it| twin.spell(&it));
                reworded.filter(|it| twin.allows(*seat, it)).map(|it| (Step::Act(*seat, it), true))
            }
            Step::Deal(_) | Step::Table => None,
        };
        let Some((step, is_reworded)) = own else { break };
        let Some(sights) = take(twin, step.clone(), swap)? else { break };
        let status = twin.status();
        let is_boundary = status.turn == Turn::Chance && status.phase == twin.about().phases[0];
        if is_boundary || matches!(status.turn, Turn::Over(_)) {
            break;
        }
        let (standing, has_swapped) = (twin.standing(swap.actor(status.turn)), deals > swap.index);
        taken.push(TwinStep { step, status, standing, is_reworded, has_swapped, sights });
    }
    Ok(taken)
}

/// Gives what the seat has before it after each step, unless this one is refused.
fn take(witness: &mut dyn Engine, step: Move, swap: &Swap) -> Checked<Option<Vec<Sight>>> {
    let mut sights = Vec::new();
    let refusal = witness.take(step, |witness| sights.push(Sight::of(witness, swap)))?;
    Ok(refusal.is_none().then_some(sights))
}

/// A position as the seat may know it.
struct Sight {
    scene: Scene,
    /// The cards of each zone that it may see, and none of the others.
    seen: Vec<Vec<Card>>,
    /// Where the swapped cards lie, which it doesn't know.
    places: Vec<(Zone, Card)>,
    /// Seeing just one of them makes the tables differ. Seeing both may not.
    has_both: bool,
    told: Told,
}

impl Sight {
    fn of(witness: &dyn Engine, swap: &Swap) -> Sight {
        let (scene, about) = (witness.scene(), witness.about());
        // A spectator is told no more than any seat.
        let mut told = witness.told(swap.viewer.seat().unwrap_or(scene.seating.seat(0)));
        let shows = |zone: &Zone| {
            swap.viewer.is_among(viewers_of(*zone, scene.status.turn, about), scene.seating.all())
        };
        let seen = scene.table.zones().map(|(zone, cards)| {
            let mut cards = if shows(&zone) { cards.to_vec() } else { Vec::new() };
            // A process may list a zone in any order.
            if about.is_process() {
                cards.sort_unstable();
            }
            cards
        });
        let seen: Vec<Vec<Card>> = seen.collect();
        let zones_of = |card: Card| {
            scene
                .table
                .zones()
                .filter(move |(_, it)| it.contains(&card))
                .map(move |(zone, _)| (zone, card))
        };
        let places = swap.cards.into_iter().flat_map(zones_of).collect();
        let has_both = swap.cards.iter().all(|card| seen.iter().any(|it| it.contains(card)));
        // With `.secrets(..)` a game says that all which it shows is on its table. Without, an event may show a card.
        if about.tested.rearranges {
            told.cards.clear();
        }
        Sight { scene, seen, places, has_both, told }
    }

    fn looks_like(&self, other: &Sight) -> bool {
        let (ours, theirs) = (&self.scene, &other.scene);
        let size = |(zone, cards): (Zone, &[Card])| (zone, cards.len());
        (ours.status, &ours.scores, ours.table.counters(), &self.seen)
            == (theirs.status, &theirs.scores, theirs.table.counters(), &other.seen)
            && ours.table.zones().map(size).eq(theirs.table.zones().map(size))
    }

    /// Whether an action that named a swapped card laid it face down, by another seat's choice. One that moved
    /// neither said the name aloud, and one that took cards out of sight may have shown it first, as a trick's last does.
    fn follows_unseen_move(&self, before: &Sight, swap: &Swap) -> bool {
        let is_own = matches!(before.scene.status.turn, Turn::Seat { chooser, .. } if Viewer::At(chooser) == swap.viewer);
        !is_own
            && self.places != before.places
            && without(&before.seen.concat(), &self.seen.concat()).is_empty()
    }

    /// Whether the step rightly told the seat something of the two cards. Naming a whole hand as it is dealt is a leak.
    fn is_told(&self, twin: &Sight, swap: &Swap, is_deal: bool) -> bool {
        let names_one = |Told { cards, .. }: &Told| {
            let is_whole_hand = |hand: &[Card]| {
                hand.len() > 1
                    && hand.iter().any(|card| swap.cards.contains(card))
                    && hand.iter().all(|card| cards.contains(card) || swap.cards.contains(card))
            };
            let mut hands = swap.deal.draw.seats().map(|seat| swap.deal.cards(seat));
            swap.cards.iter().any(|card| cards.contains(card))
                && !(is_deal && hands.any(is_whole_hand))
        };
        self.told.announcements != twin.told.announcements
            || names_one(&self.told)
            || names_one(&twin.told)
    }
}
