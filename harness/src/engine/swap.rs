//! The two cards that change places in a twin, and what is asked of both matches.

use super::request::Request;
use super::viewer::Viewer;
use crate::contract::{Card, Deal, Draw, Rng, Seat, Turn, Zone};
use crate::spec::About;
use smol_str::SmolStr;
use std::{fmt::Display, rc::Rc};

#[derive(Clone)]
pub(crate) struct Swap {
    /// Who must not be able to tell.
    pub viewer: Viewer,
    pub cards: [Card; 2],
    /// Where each lay when they were chosen.
    pub zones: [Zone; 2],
    /// How many steps further a process is to follow the twin.
    pub reach: usize,
    /// If that is none: what it answered in the match itself, which spares it playing that again.
    pub heard: Vec<String>,
    /// The first step of their deal, which of its chance steps they change places in, and that step afterwards.
    pub first_step: u64,
    pub index: usize,
    pub deal: Rc<Deal>,
    /// For whatever else is left to chance in comparing the two.
    pub rng: Rng,
}

impl Swap {
    /// For a twin of which nothing is asked, so that it is no seat's.
    pub fn unasked(cards: [Card; 2], index: usize, deal: Deal) -> Swap {
        let (viewer, zones, deal) = (Viewer::Spectator, [Zone::hidden(""); 2], deal.into());
        Swap {
            viewer,
            cards,
            zones,
            reach: 0,
            heard: Vec::new(),
            first_step: 0,
            index,
            deal,
            rng: Rng::new(0),
        }
    }

    /// The deal's chance step of this index as the twin takes it, given the twin's draw. A later pool
    /// may have one card in place of the other.
    #[inline]
    pub fn deal_for(
        &self,
        index: usize,
        deal: &Rc<Deal>,
        draw: impl FnOnce() -> Draw,
    ) -> Option<Rc<Deal>> {
        if index <= self.index {
            return Some(if index == self.index { &self.deal } else { deal }.clone());
        }
        let sorted = |cards: &[Card]| {
            let mut cards = cards.to_vec();
            cards.sort_unstable();
            cards
        };
        let (draw, [one, other]) = (draw(), self.cards);
        (draw.piles == deal.draw.piles && draw.seeded == deal.draw.seeded).then_some(())?;
        let pool = sorted(&draw.pool);
        [(one, one), (one, other), (other, one)].into_iter().find_map(|(gone, come)| {
            let mut deal = Deal { draw: draw.clone(), ..Deal::clone(deal) };
            deal.replace(gone, come);
            (sorted(&deal.cards) == pool).then(|| deal.into())
        })
    }

    /// An action's text with each card in place of the other, if it names either.
    #[inline]
    pub fn reword(&self, action: &dyn Display, about: &About) -> Option<String> {
        let ([one, other], text) = (self.cards.map(|it| about.card_name(it)), action.to_string());
        let swapped = |word| match about.card_in(word) {
            card if word == one || card == Some(self.cards[0]) => &*other,
            card if word == other || card == Some(self.cards[1]) => &*one,
            _ => word,
        };
        Some(text.split(' ').map(swapped).collect::<Vec<_>>().join(" ")).filter(|it| *it != text)
    }

    /// Whose actions the seat chooses on this turn, if anybody's.
    #[inline]
    pub fn actor(&self, turn: Turn) -> Option<Seat> {
        let own = self.viewer.seat()?;
        match turn {
            Turn::Seat { seat, chooser } => (chooser == own).then_some(seat),
            _ => turn.seats().contains(own).then_some(own),
        }
    }

    /// What both matches are asked at a position, where the seat chooses among `legal` or has no choice.
    /// Those lists are compared too.
    #[inline]
    pub fn questions(&self, turn: Turn, legal: &[SmolStr], about: &About) -> Vec<Request> {
        let (can, mut rng) = (&about.tested, self.rng.clone());
        // A Rust game's events and refusals can be compared even where its views can't.
        let is_asked = can.compares_views || !about.is_process();
        let mut questions = Vec::from_iter(is_asked.then_some(Request::View(self.viewer, None)));
        let Some(actor) = self.actor(turn).filter(|_| !legal.is_empty()) else { return questions };
        // A Rust bot gets only its view, so it can't tell apart views that are equal.
        if can.has_bot && (about.is_process() || !can.compares_views) {
            questions.push(Request::Choose { seat: actor, style: None, seed: rng.seed() });
        }
        // An action like those on offer, but for a swapped card, which the seat doesn't have.
        let with_card = |action: &SmolStr| {
            let (verb, last) = action.rsplit_once(' ')?;
            about.is_card(last).then(|| format!("{verb} {}", about.card_name(self.cards[0])))
        };
        let offer = legal.iter().find_map(with_card).map(SmolStr::from);
        // A process that took it would spoil the match itself.
        let may_try = is_asked && can.refuses && (self.reach > 0 || !about.is_process());
        let offer = offer.filter(|it| may_try && !legal.contains(it));
        questions.extend(offer.map(|action| Request::Try(actor, action)));
        questions
    }
}
