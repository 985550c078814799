//! The checks that an engine's optional messages buy.

use super::link;
use super::protocol::{Choice, Position, Request, Shuffled};
use super::support::Joined;
use crate::contract::{Card, Draw, Pile, Rng, Seat, Stream, Table, Zone, spelling};
use crate::driver::{
    Checked, Checks, Live, Playable, Scripted, check_pack, has_many_outcomes, miscounted,
    refusal_changed,
};
use crate::laws::{Broken, Verdict, ensure};

const CONSERVATION: &str = "engine-conservation";
const EMPTY_TABLE: &str = "engine-empty-table";
const REFUSES: &str = "engine-refuses";
const BOT: &str = "engine-bot";
const SHUFFLE: &str = "engine-shuffle";

/// Each feature of a greeting, a law that it buys, and how a run says that it is missing.
pub(super) const EXTRAS: [(&str, &str, &str); 5] = [
    ("zones", CONSERVATION, "`zones` from the engine"),
    ("zones", EMPTY_TABLE, "`zones` from the engine"),
    ("refuse", REFUSES, "`refuse` from the engine"),
    ("bot", BOT, "`bot` from the engine"),
    ("shuffle", SHUFFLE, "`shuffle` from the engine"),
];

/// At `standard`, one position in so many gets the questions that cost a further round trip.
const POSITIONS_PER_PROBE: u32 = 32;
const NEAR_MISSES: usize = 3;

pub(super) struct Examiner<'a> {
    joined: &'a Joined,
    seed: u64,
    checks: Checks,
    /// How often each of the joined game's laws was exercised here.
    pub counts: Vec<u64>,
    /// Actions that are legal somewhere: the game's own list, or else those seen so far.
    known_actions: Vec<String>,
    last: Option<Position>,
}

impl<'a> Examiner<'a> {
    pub fn new(joined: &'a Joined, seed: u64, checks: Checks) -> Examiner<'a> {
        Examiner {
            joined,
            seed,
            checks,
            counts: vec![0; joined.about().laws.len()],
            known_actions: joined.listed_actions(),
            last: None,
        }
    }

    fn index(&self, law: &str) -> Option<usize> {
        self.joined.about().laws.iter().rposition(|known| known == law)
    }

    pub fn is_checked(&self, law: &str) -> bool {
        self.index(law).is_some()
    }

    pub fn count(&mut self, law: &str, verdict: Verdict) -> Checked {
        if let Some(index) = self.index(law) {
            self.counts[index] += 1;
        }
        verdict.map_err(|broken| broken.of_law(law))
    }

    fn card(&self, name: &str) -> Result<Card, Broken> {
        let read = spelling::card(name).map_or_else(|| self.joined.about().read_card(name), Ok);
        read.map_err(|cause| Broken::new("cards of the pack", cause))
    }

    pub fn check_zones(
        &mut self,
        answer: &Position,
        ours: &dyn Live,
        draw: Option<&Draw>,
    ) -> Checked {
        if self.checks == Checks::None || !self.is_checked(CONSERVATION) {
            return Ok(());
        }
        let mut holding = answer.zones.iter().filter(|zone| !zone.cards.is_empty());
        let is_between_deals = draw.is_some_and(|draw| draw.pool.len() == ours.pack().len());
        if is_between_deals {
            let verdict =
                holding.clone().find(|zone| zone.name != "stock").map_or(Ok(()), |zone| {
                    let owner =
                        zone.owner.as_ref().map(|owner| format!("{owner}'s ")).unwrap_or_default();
                    Err(Broken::new(
                        "every card in the stock when a deal is due",
                        format_args!("{} in {owner}{}", zone.cards.join(" "), zone.name),
                    ))
                });
            self.count(EMPTY_TABLE, verdict)?;
        }
        // Between deals an engine needn't show a stock at all.
        if holding.next().is_none() && answer.legal.is_empty() {
            return Ok(());
        }
        let verdict = self.conserved(answer, ours.pack());
        self.count(CONSERVATION, verdict)
    }

    fn conserved(&self, answer: &Position, pack: &[Card]) -> Verdict {
        let mut shown = Vec::with_capacity(pack.len());
        for name in answer.zones.iter().flat_map(|zone| &zone.cards) {
            shown.push(self.card(name)?);
        }
        if miscounted(pack, &shown).is_empty() {
            return Ok(());
        }
        let mut table = Table::default();
        table.reset(false);
        for zone in &answer.zones {
            let (named, owner) = (
                Zone::open(super::remote::intern(&zone.name)),
                zone.owner.as_ref().and_then(|owner| owner.parse().ok()),
            );
            table.cards(
                owner.map_or(named, |owner| named.of(owner)),
                &zone.cards.iter().map(|name| self.card(name)).collect::<Result<Vec<_>, _>>()?,
            );
        }
        check_pack(pack, &table, self.joined.about())
    }

    /// Puts further questions to the engine, on a sample of positions.
    pub fn probe(
        &mut self,
        answer: &Position,
        ours: &dyn Live,
        draw: Option<&Draw>,
        legal: &[String],
    ) -> Checked {
        let mut rng =
            Rng::stream(self.seed, Stream::Checks, u64::MAX - 1 - ours.history().len() as u64);
        let is_sampled = rng.one_in(if draw.is_some() { 4 } else { POSITIONS_PER_PROBE });
        if self.joined.outside.laws_only {
            let new: Vec<String> = legal
                .iter()
                .filter(|action| !self.known_actions.contains(action))
                .cloned()
                .collect();
            self.known_actions
                .extend(new.into_iter().take(256usize.saturating_sub(self.known_actions.len())));
        }
        self.last = None;
        if self.checks < Checks::Standard || (self.checks == Checks::Standard && !is_sampled) {
            return Ok(());
        }
        self.last = Some(answer.clone());
        if let Some(draw) = draw.filter(|_| self.is_checked(SHUFFLE)) {
            self.probe_shuffle(draw, rng.seed())?;
        }
        let Some(seat) = ours.status().turn.seats().first() else { return Ok(()) };
        if self.is_checked(BOT) {
            let Choice { action } = link::ask(&Request::Bot { seed: rng.seed() })?;
            let is_legal = legal.contains(&self.joined.spell(&action).unwrap_or_default())
                || answer.legal.contains(&action);
            self.count(
                BOT,
                ensure(is_legal, "the engine's bot to choose a legal action", || {
                    spelling::quoted(&action)
                }),
            )?;
        }
        let other_seat = ours.seating().left_of(seat, 1);
        let out_of_turn = (!ours.status().turn.seats().contains(other_seat))
            .then(|| (other_seat, rng.pick(legal).clone()));
        let illegal = self
            .illegal_actions(answer, seat, legal, &mut rng)
            .into_iter()
            .map(|action| (seat, action));
        illegal.chain(out_of_turn).try_for_each(|(seat, action)| self.offer_illegal(seat, &action))
    }

    /// A few near misses, such as a card that is held but may not be played, and one action of any kind.
    fn illegal_actions(
        &self,
        answer: &Position,
        seat: Seat,
        legal: &[String],
        rng: &mut Rng,
    ) -> Vec<String> {
        let verb = rng.pick(legal).split(' ').next().unwrap_or_default();
        let hand = answer
            .zones
            .iter()
            .filter(|zone| zone.name == "hand" && zone.owner.as_deref() == Some(&seat.to_string()));
        let held: Vec<String> = hand
            .flat_map(|zone| &zone.cards)
            .filter_map(|card| self.joined.spell(&format!("{verb} {card}")).ok())
            .collect();
        let is_illegal =
            |action: &&String| !legal.contains(action) && !answer.legal.contains(action);
        let alike =
            self.known_actions.iter().filter(|action| action.split(' ').next() == Some(verb));
        let plays_cards = held.iter().any(|action| legal.contains(action));
        let mut near: Vec<&String> = if plays_cards {
            held.iter().filter(is_illegal).collect()
        } else {
            alike.filter(is_illegal).collect()
        };
        // The first that isn't legal is the likeliest to be off by one.
        if let Some((_, others)) = near.split_first_mut() {
            rng.shuffle(others);
        }
        let any: Vec<&String> = self.known_actions.iter().filter(is_illegal).collect();
        near.into_iter()
            .take(NEAR_MISSES)
            .chain((!any.is_empty()).then(|| *rng.pick(&any)))
            .cloned()
            .collect()
    }

    /// Holds that the engine refuses an action, and stands as it did.
    pub fn offer_illegal(&mut self, seat: Seat, action: &str) -> Checked {
        if !self.is_checked(REFUSES) {
            return Ok(());
        }
        let answer: Position =
            link::ask(&Request::Act { seat: seat.to_string(), action: action.into() })?;
        let change = self.last.as_ref().and_then(|last| answer.change_from(last));
        let verdict = match (answer.refused, change) {
            (None, _) => Err(Broken::new(
                format_args!("the engine to refuse `{seat} {action}`"),
                "that it accepts it",
            )),
            (Some(_), Some(change)) => Err(refusal_changed(seat, &action, &change)),
            (Some(_), None) => Ok(()),
        };
        self.count(REFUSES, verdict)
    }

    fn probe_shuffle(&mut self, draw: &Draw, seed: u64) -> Checked {
        let [first, again, other] =
            [seed, seed, seed ^ 1].map(|seed| link::ask::<Shuffled>(&Request::Shuffle { seed }));
        let (first, again, other) = (first?, again?, other?);
        let sorted = |shuffled: &Shuffled| self.fit(draw, shuffled);
        let verdict = (|| {
            let first = sorted(&first)?;
            ensure(first == sorted(&again)?, "one seed to give one deal", || {
                format!("two different deals from seed {seed}")
            })?;
            let may_be_chance =
                !has_many_outcomes(&draw.pool, first.iter().map(|(_, cards)| cards.len()));
            ensure(
                may_be_chance || first != sorted(&other)?,
                "another seed to give another deal",
                || format!("one deal from seeds {seed} and {}", seed ^ 1),
            )
        })();
        self.count(SHUFFLE, verdict)
    }

    /// The piles of a shuffle, each sorted, if they are a whole deal of what was asked for.
    fn fit(&self, draw: &Draw, shuffled: &Shuffled) -> Result<Vec<(Pile, Vec<Card>)>, Broken> {
        let mut piles = Vec::new();
        for (pile, _) in &draw.piles {
            let names = shuffled.cards.get(&pile.to_string()).into_iter().flatten();
            let mut cards = names.map(|name| self.card(name)).collect::<Result<Vec<_>, _>>()?;
            cards.sort_unstable();
            piles.push((*pile, cards));
        }
        match Scripted::fit(draw, &piles, None, self.joined.about()) {
            Ok(scripted) if scripted.fills(draw) => Ok(piles),
            Ok(_) => Err(Broken::new("a shuffle to fill every hand", "too few cards")),
            Err((_, cause)) => {
                Err(Broken::new("a shuffle to deal from the pack", format_args!("that {cause}")))
            }
        }
    }
}
