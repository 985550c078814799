//! The cards that are laid down after a knock. Only the deadwood that they leave is settled by the
//! rules, so the melds and lay-offs are judged, and not foretold.

use super::melding;
use crate::gin_rummy::Event;
use crate::refereeing::{BySeat, Due};
use misdeal::{Broken, Card, CardSet, Seat, Verdict};

pub(super) struct Showdown {
    knocker: Seat,
    defender: Seat,
    hands: BySeat<CardSet>,
    may_lay_off: bool,
    pub(super) deadwood: BySeat<i32>,
}

/// The cards as the events so far have left them.
struct Layout {
    hands: BySeat<CardSet>,
    /// Each with the seat that laid it down.
    melds: Vec<(Seat, CardSet)>,
    has_lay_offs: bool,
}

impl Showdown {
    pub(super) fn new(
        knocker: Seat,
        defender: Seat,
        hands: BySeat<CardSet>,
        is_laying_off_played: bool,
    ) -> Showdown {
        let mut deadwood = BySeat::default();
        deadwood[knocker] = melding::least_deadwood(hands[knocker]);
        let may_lay_off = is_laying_off_played && deadwood[knocker] > 0;
        deadwood[defender] = match may_lay_off {
            true => melding::defenders_deadwood(hands[defender], hands[knocker]),
            false => melding::least_deadwood(hands[defender]),
        };
        Showdown { knocker, defender, hands, may_lay_off, deadwood }
    }

    /// Judges the melds and lay-offs that follow the showing of the hands. The rest must be `due`.
    pub(super) fn witness(&self, events: &[Event], due: &Due<Event>) -> Verdict {
        let last_shown = events.iter().rposition(|event| matches!(event, Event::Revealed { .. }));
        let (before, mut after) = events.split_at(last_shown.map_or(0, |place| place + 1));
        let mut layout = Layout { hands: self.hands, melds: Vec::new(), has_lay_offs: false };
        while let [event, rest @ ..] = after {
            match *event {
                Event::Melded { seat, ref cards } => self.meld(&mut layout, seat, cards),
                Event::LaidOff { seat, card, meld } => self.lay_off(&mut layout, seat, card, meld),
                _ => break,
            }
            .map_err(|rule| {
                Broken::new(rule, format_args!("the event `{event}`")).kind("layout")
            })?;
            after = rest;
        }
        due.witness(&[before, after].concat())?;
        self.witness_deadwood(self.knocker, layout.hands[self.knocker])?;
        self.witness_deadwood(self.defender, layout.hands[self.defender])
    }

    fn meld(&self, layout: &mut Layout, seat: Seat, cards: &[Card]) -> Result<(), &'static str> {
        let meld = CardSet::from_iter(cards.iter().copied());
        let defender_has_melded = layout.melds.iter().any(|&(owner, _)| owner == self.defender);
        require(meld.len() == cards.len() && melding::is_meld(meld), "a set or a run")?;
        require(melding::holds(layout.hands[seat], meld), "a meld of cards that the seat holds")?;
        require(seat == self.defender || !defender_has_melded, "the knocker's melds first")?;
        require(!layout.has_lay_offs, "every meld before the first lay-off")?;
        layout.hands[seat] -= meld;
        layout.melds.push((seat, meld));
        Ok(())
    }

    fn lay_off(
        &self,
        layout: &mut Layout,
        seat: Seat,
        card: Card,
        index: usize,
    ) -> Result<(), &'static str> {
        require(self.may_lay_off, "no lay-off on gin, or without `laying_off`")?;
        require(seat == self.defender, "a lay-off only by the defender")?;
        require(layout.hands[seat].contains(card), "a lay-off of a card that the seat holds")?;
        let knockers_meld = layout.melds.get_mut(index).filter(|(owner, _)| *owner == self.knocker);
        let (_, meld) = knockers_meld.ok_or("a lay-off on one of the knocker's melds")?;
        require(melding::is_meld(meld.with(card)), "a lay-off that fits its meld")?;
        meld.insert(card);
        layout.hands[seat].remove(card);
        layout.has_lay_offs = true;
        Ok(())
    }

    fn witness_deadwood(&self, seat: Seat, left: CardSet) -> Verdict {
        let (due, found) = (self.deadwood[seat], melding::count(left));
        if found == due {
            return Ok(());
        }
        let expected = format!("melds and lay-offs that leave {seat} {due} in deadwood");
        Err(Broken::new(expected, format_args!("{found}: {left}")).cards(left).kind("deadwood"))
    }
}

fn require(is_kept: bool, rule: &'static str) -> Result<(), &'static str> {
    if is_kept { Ok(()) } else { Err(rule) }
}
