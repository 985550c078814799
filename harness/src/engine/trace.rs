//! A match as plain data: its plan and its steps. That is all that it takes to play it again.

use super::plan::Plan;
use crate::contract::{Card, Deal, Draw, Rng, Seat, spelling};
use crate::spec::About;
use smol_str::SmolStr;
use std::{fmt::Display, rc::Rc};

#[derive(Clone)]
pub(crate) struct Trace {
    pub plan: Plan,
    /// The deals and actions. The table's steps follow from them.
    pub steps: Vec<Step>,
}

/// One step of a match. The loop has it in the engine's types, and everybody else as text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step<Action = String, Cards = Dealt> {
    Deal(Cards),
    Table,
    Act(Seat, Action),
}

/// A step as any engine can be given it.
pub(crate) type Move = Step<SmolStr, Rc<Deal>>;

impl<'s, A: Display> Step<&A, &'s Deal> {
    pub fn spelled<Cards>(self, cards: impl FnOnce(&'s Deal) -> Cards) -> Step<String, Cards> {
        match self {
            Step::Deal(deal) => Step::Deal(cards(deal)),
            Step::Table => Step::Table,
            Step::Act(seat, action) => Step::Act(seat, action.to_string()),
        }
    }
}

impl Move {
    pub fn borrowed(&self) -> Step<&SmolStr, &Deal> {
        match self {
            Step::Deal(deal) => Step::Deal(deal),
            Step::Table => Step::Table,
            Step::Act(seat, action) => Step::Act(*seat, action),
        }
    }
}

/// A deal, or some of one, written down.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Dealt {
    /// By the names of the piles.
    pub piles: Vec<(String, Vec<Card>)>,
    /// For an engine that shuffles for itself.
    pub seed: Option<u64>,
    /// Whether it was written from a real deal, so that nothing may be left to chance.
    pub is_whole: bool,
    /// Whether cards and piles that don't fit the draw are left out, and not refused.
    pub is_loose: bool,
}

/// Why a step can't be taken where the match stands.
pub(crate) struct Misfit {
    pub cause: String,
    /// Which of a deal's piles is at fault, if one is.
    pub pile: Option<usize>,
}

impl From<String> for Misfit {
    fn from(cause: String) -> Misfit {
        Misfit { cause, pile: None }
    }
}

impl Dealt {
    pub fn of(deal: &Deal) -> Dealt {
        let piles = deal.draw.piles.iter();
        let piles =
            piles.map(|(pile, places)| (pile.to_string(), deal.cards[places.clone()].into()));
        let seed = deal.draw.seeded.then_some(deal.seed);
        Dealt { piles: piles.collect(), seed, is_whole: true, is_loose: false }
    }

    /// The seat whose hand a pile is, if it is one.
    pub fn seat_of(pile: &str) -> Option<Seat> {
        pile.parse().ok().filter(|seat: &Seat| seat.to_string() == pile)
    }

    /// Whether it leaves nothing of the draw to chance.
    pub fn fills(&self, draw: &Draw) -> bool {
        self.piles.iter().map(|(_, cards)| cards.len()).sum::<usize>() == draw.wanted()
            && (self.seed.is_some() || !draw.seeded)
    }

    /// Whether it has every card that the other names, in the same pile.
    pub fn includes(&self, other: &Dealt) -> bool {
        other.piles.iter().all(|(name, cards)| {
            let pile = spelling::find("destination", name, &self.piles, |(pile, _)| pile);
            pile.is_ok_and(|(_, (_, own))| cards.iter().all(|card| own.contains(card)))
        })
    }

    /// Makes the deal that `deal.draw` asks for from these cards, and the rest by chance.
    pub fn complete(&self, deal: &mut Deal, rng: &mut Rng, about: &About) -> Result<(), Misfit> {
        deal.complete(&self.fit(&deal.draw, about)?, rng);
        deal.seed = self.seed.unwrap_or(deal.seed);
        if self.is_whole && !self.is_loose && !self.fills(&deal.draw) {
            return Err("the game now deals more cards than are named".to_string().into());
        }
        Ok(())
    }

    /// Each card with the index of its pile in the draw.
    pub fn fit(&self, draw: &Draw, about: &About) -> Result<Vec<(usize, Card)>, Misfit> {
        // A deal that an engine made for itself is written with both.
        if self.seed.is_some() && !draw.seeded && (self.piles.is_empty() || !self.is_whole) {
            return Err("this deal takes cards, not a `seed`".to_string().into());
        }
        let names: Vec<String> = draw.piles.iter().map(|(pile, _)| pile.to_string()).collect();
        let (mut free, mut fixed) = (draw.pool.clone(), Vec::new());
        for (given, (name, cards)) in self.piles.iter().enumerate() {
            let misfit = |cause: String| Misfit { cause, pile: Some(given) };
            let index = match names.iter().position(|known| known == name) {
                Some(index) => index,
                None if self.is_loose => continue,
                None => spelling::find("destination", name, &names, |it| it).map_err(misfit)?.0,
            };
            let (pile, count, room) = (&names[index], cards.len(), draw.piles[index].1.len());
            if count > room && !self.is_loose {
                let cause =
                    format!("too many cards for {pile}: {count} are named, and it gets {room}");
                return Err(misfit(cause));
            }
            let full = fixed.len() + room;
            for card in cards {
                match free.iter().position(|free| free == card).filter(|_| fixed.len() < full) {
                    Some(place) => fixed.push((index, free.swap_remove(place))),
                    None if self.is_loose => {}
                    None => return Err(misfit(unavailable(*card, draw, about))),
                }
            }
        }
        Ok(fixed)
    }
}

fn unavailable(card: Card, draw: &Draw, about: &About) -> String {
    let name = about.card_name(card);
    match draw.pool.iter().filter(|pooled| **pooled == card).count() {
        0 => format!("{name} is not in this pack"),
        1 => format!("{name} is dealt twice"),
        copies => format!("{name} is dealt more often than its {copies} copies allow"),
    }
}
