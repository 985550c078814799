//! Which further questions a position gets: the engine's bot, its shuffle, and illegal actions.

use super::due::Due;
use super::features::{EngineLaws, Feature};
use crate::contract::{Rng, Seat, Stream, Table, Turn, spelling};
use crate::driver::any_engine::AnyEngine;
use crate::driver::engine::{DEAL, Standing};
use crate::driver::plan::Checks;
use crate::laws::Check;
use crate::spec::{About, just_outside};
use smol_str::SmolStr;

/// At `standard`: one turn and one deal in so many get the questions that cost a round trip.
const TURNS_PER_PROBE: u32 = 32;
const DEALS_PER_PROBE: u32 = 4;
/// Where an engine lists no actions, only its refusals show what it allows.
const TURNS_PER_PROBE_UNLISTED: u32 = 2;
const NEAR_MISSES: usize = 3;
const MOST_KNOWN_ACTIONS: usize = 256;

pub(super) struct Prober<'a> {
    about: &'a About,
    laws: EngineLaws,
    seed: u64,
    checks: Checks,
    /// Actions that are legal somewhere: the reference's list, or else those seen so far.
    known_actions: Vec<SmolStr>,
}

/// A position at which a seat must act or a deal is due.
pub(super) struct Moment<'m> {
    pub leader: &'m dyn AnyEngine,
    pub step: u64,
    pub is_boundary: bool,
    /// The engine under test, if it has come this far.
    pub tested: Option<&'m Standing>,
}

impl<'a> Prober<'a> {
    pub fn new(about: &'a About, seed: u64, checks: Checks, leader: &dyn AnyEngine) -> Self {
        let (laws, mut known_actions) = (EngineLaws::of(about), leader.listed_actions());
        let mut table = Table::default();
        leader.shown().lay_out(&mut table, false);
        // An adapter that plays without jokers need not be able to read their names.
        let is_stranger = |word: &str| {
            let joker = spelling::joker(word).and_then(|_| about.read_card(word).ok());
            joker.is_some_and(|card| !table.all_cards().contains(&card))
        };
        known_actions.retain(|action| !action.split(' ').any(is_stranger));
        Prober { about, laws, seed, checks, known_actions }
    }

    pub fn learn(&mut self, legal: &[SmolStr]) {
        for action in legal {
            if self.known_actions.len() < MOST_KNOWN_ACTIONS && !self.known_actions.contains(action)
            {
                self.known_actions.push(action.clone());
            }
        }
    }

    pub fn questions(&self, moment: &Moment<'_>, turn: Turn) -> Vec<Due> {
        let rng = &mut Rng::stream(self.seed, Stream::Checks, u64::MAX - 1 - moment.step);
        let one_in = match turn {
            Turn::Chance => DEALS_PER_PROBE,
            _ if self.about.only_validates => TURNS_PER_PROBE_UNLISTED,
            _ => TURNS_PER_PROBE,
        };
        let is_sampled = rng.one_in(one_in) || self.checks == Checks::Deep;
        match (turn, turn.seats().first()) {
            _ if self.checks < Checks::Standard => Vec::new(),
            (Turn::Chance, _) => Vec::from_iter(self.shuffle(moment, is_sampled, rng)),
            (_, Some(seat)) if is_sampled => self.of_turn(moment, turn, seat, rng),
            _ => Vec::new(),
        }
    }

    /// Every deal is asked for once, for `fair-deal` to count.
    fn shuffle(&self, moment: &Moment<'_>, is_thorough: bool, rng: &mut Rng) -> Option<Due> {
        self.laws.get(Feature::Shuffle)?;
        let is_counted = moment.is_boundary && self.about.checks(Check::FairDeal.name());
        let is_due = moment.tested.is_none_or(|standing| standing.turn == DEAL);
        let draw = (is_due && (is_thorough || is_counted)).then(|| moment.leader.due_draw())?;
        (draw.wanted() <= draw.pool.len() && !draw.seeded).then(|| Due::Shuffle {
            draw,
            seed: rng.seed(),
            is_thorough,
        })
    }

    fn of_turn(&self, moment: &Moment<'_>, turn: Turn, seat: Seat, rng: &mut Rng) -> Vec<Due> {
        let legal = moment.leader.legal_actions(seat);
        let listed = moment.tested.map_or(&[][..], |standing| &standing.legal);
        let is_legal = |action: &SmolStr| legal.contains(action) || listed.contains(action);
        let choice = self.laws.get(Feature::Bot).map(|_| rng.seed());
        let mut dues =
            Vec::from_iter(choice.map(|seed| Due::Choose { turn, legal: legal.clone(), seed }));
        if self.laws.get(Feature::Refuses).is_none() {
            return dues;
        }
        let other_seat = moment.leader.shown().seating().left_of(seat, 1);
        let out_of_turn = (!turn.seats().contains(other_seat)).then(|| Due::Refuse {
            seat: other_seat,
            action: rng.pick(&legal).clone(),
            is_out_of_turn: true,
        });
        let illegal = self.illegal_actions(moment.leader, seat, &legal, &is_legal, rng).into_iter();
        dues.extend(illegal.map(|action| Due::Refuse { seat, action, is_out_of_turn: false }));
        dues.extend(out_of_turn);
        dues
    }

    /// A few near misses, such as a card that is held but may not be played, one action of any kind,
    /// and those just past the ends of the list.
    fn illegal_actions(
        &self,
        leader: &dyn AnyEngine,
        seat: Seat,
        legal: &[SmolStr],
        is_legal: &dyn Fn(&SmolStr) -> bool,
        rng: &mut Rng,
    ) -> Vec<SmolStr> {
        let verb = rng.pick(legal).split(' ').next().unwrap_or_default();
        let mut table = Table::default();
        leader.shown().lay_out(&mut table, false);
        let hand =
            table.zones().filter(|(zone, _)| (zone.name, zone.owner) == ("hand", Some(seat)));
        let held: Vec<SmolStr> = hand
            .flat_map(|(_, cards)| cards)
            .filter_map(|card| leader.spell(&format!("{verb} {}", self.about.card_name(*card))))
            .collect();
        let any: Vec<&SmolStr> = self.known_actions.iter().filter(|it| !is_legal(it)).collect();
        let mut near: Vec<&SmolStr> = if held.iter().any(|action| legal.contains(action)) {
            held.iter().filter(|action| !is_legal(action)).collect()
        } else {
            any.iter().copied().filter(|action| action.split(' ').next() == Some(verb)).collect()
        };
        // The first that isn't legal is the likeliest to be off by one.
        if let Some((_, others)) = near.split_first_mut() {
            rng.shuffle(others);
        }
        let other = (!any.is_empty()).then(|| *rng.pick(&any));
        let mut offers: Vec<SmolStr> =
            near.into_iter().take(NEAR_MISSES).chain(other).cloned().collect();
        for action in just_outside(legal).iter().map(|it| leader.spell(it).unwrap_or(it.into())) {
            if !is_legal(&action) && !offers.contains(&action) {
                offers.push(action);
            }
        }
        offers
    }
}
