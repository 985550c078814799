//! The reasons for refusing an action that are true, any of which a seat may be given.

use super::card_play::CardPlay;
use super::wording::reads_as;
use misdeal::{Broken, Card, Seat, Suit, Turn, Verdict};
use std::fmt::Display;

/// The part of a deal that is under way, or that an action belongs to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Bidding,
    Passing,
    Discarding,
    Playing,
    Opening,
    Drawing,
    Choosing,
}

/// No action breaks more rules at once.
const MOST_REASONS: usize = 8;

/// `Seat::name` makes a string, and this is asked of every refusal.
fn is_name_of(seat: Seat, name: &str) -> bool {
    match Seat::COMPASS.contains(&seat) {
        true => name == ["North", "East", "South", "West"][seat.index()],
        false => reads_as(name, format_args!("{seat}")),
    }
}

/// All that stands against one seat's action. `{seat}` in a reason stands for that seat's name.
pub(crate) struct Objections {
    seat: Seat,
    /// Nothing, between deals and after the match.
    now: Option<Part>,
    reasons: [&'static str; MOST_REASONS],
    count: usize,
}

impl Objections {
    /// Those to the time at which an action of the part `needed` is tried. `now` counts only during a deal.
    #[inline(always)]
    pub(crate) fn to_timing(seat: Seat, turn: Turn, now: Part, needed: Part) -> Objections {
        let now = (!turn.seats().is_empty()).then_some(now);
        let mut objections = Objections { seat, now, reasons: [""; MOST_REASONS], count: 0 };
        let wrong_part = match now {
            None if turn == Turn::Chance => "{seat} must wait for the deal",
            None => "the match is over",
            Some(Part::Bidding) => "{seat} can't do that during the bidding",
            Some(Part::Passing) => "{seat} can't do that while cards are being passed",
            Some(Part::Discarding) => "{seat} can't do that before the discard",
            Some(Part::Playing) => "{seat} can't do that once play has begun",
            Some(Part::Opening) => "{seat} can't do that before play has begun",
            Some(Part::Drawing) => "{seat} can't do that before the draw",
            Some(Part::Choosing) => "{seat} can't do that before the choice is made",
        };
        objections.add(now != Some(needed), wrong_part);
        objections.add(!turn.seats().contains(seat), "it is not {seat}'s turn");
        objections
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, is_true: bool, reason: &'static str) {
        if is_true {
            self.reasons[self.count] = reason;
            self.count += 1;
        }
    }

    pub(crate) fn is_during(&self, part: Part) -> bool {
        self.now == Some(part)
    }

    /// For any action that takes a card from the hand.
    #[inline(always)]
    pub(crate) fn add_unless_held(&mut self, card: Card, play: &CardPlay) {
        let is_held = self.now.is_some() && play.hand(self.seat).contains(card);
        self.add(!is_held, "{seat} doesn't hold that card");
    }

    /// For a card that is played to a trick.
    #[inline(always)]
    pub(crate) fn add_unless_it_follows(&mut self, card: Card, play: &CardPlay) {
        self.add_unless_held(card, play);
        let Some(suit) = play.name_of_suit_led() else { return };
        let revokes =
            !play.suit_led().contains(card) && !(play.hand(self.seat) & play.suit_led()).is_empty();
        let reason = match suit {
            Suit::Spades => "{seat} must follow spades",
            Suit::Hearts => "{seat} must follow hearts",
            Suit::Diamonds => "{seat} must follow diamonds",
            Suit::Clubs => "{seat} must follow clubs",
        };
        self.add(revokes && play.card_in_trick(self.seat).is_none(), reason);
    }

    pub(crate) fn witness(&self, action: &impl Display, told: &str) -> Verdict {
        let is_told = |reason: &&str| match reason.bytes().position(|byte| byte == b'{') {
            None => *reason == told,
            Some(brace) => (told.strip_suffix(&reason[brace + "{seat}".len()..]))
                .and_then(|told| told.strip_prefix(&reason[..brace]))
                .is_some_and(|name| is_name_of(self.seat, name)),
        };
        match self.reasons[..self.count].iter().any(is_told) {
            true => Ok(()),
            false => Err(self.instead_of(action, told)),
        }
    }

    #[cold]
    fn instead_of(&self, action: &dyn Display, told: &str) -> Broken {
        let (seat, reasons) = (self.seat, self.reasons[..self.count].iter());
        let reasons = reasons.map(|reason| format!("`{}`", reason.replace("{seat}", &seat.name())));
        let expected = match Vec::from_iter(reasons).join(" or ") {
            reasons if reasons.is_empty() => format!("no refusal of `{seat} {action}`"),
            reasons => format!("`{seat} {action}` is refused with {reasons}"),
        };
        Broken::new(expected, format_args!("`{told}`")).kind("untrue-reason")
    }
}
