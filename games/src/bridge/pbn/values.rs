//! The small notations of PBN: seats, calls, cards, contracts and figures, in any letter case.

use crate::bridge::vulnerability::BOTH;
use crate::bridge::{Bid, Call, Doubling, Strain};
use misdeal::{Card, Rank, Seat, Seats, Suit};

fn is_any(text: &str, spellings: &[&str]) -> bool {
    spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(text))
}

pub(super) const SEATS: &str = "write N, E, S or W";

pub(super) fn seat(text: &str) -> Option<Seat> {
    text.parse().ok().filter(|seat| Seat::COMPASS.contains(seat))
}

fn side(text: &str) -> Option<Seats> {
    let north_south = is_any(text, &["NS", "N-S", "N/S"]).then_some(Seats::NS);
    north_south.or(is_any(text, &["EW", "E-W", "E/W"]).then_some(Seats::EW))
}

pub(super) fn vulnerable(text: &str) -> Option<Seats> {
    let nobody = is_any(text, &["None", "Love", "-", "Neither"]).then_some(Seats::NONE);
    nobody.or(is_any(text, &["All", "Both"]).then_some(BOTH)).or(side(text))
}

fn bid(text: &str) -> Option<Bid> {
    let (level, strain) = text.split_at_checked(1)?;
    let level = level.parse().ok().filter(|level| (1..=7).contains(level))?;
    let mut letters = strain.chars();
    let strain = match (letters.next()?, letters.next()) {
        _ if is_any(strain, &["NT", "N"]) => Strain::NoTrumps,
        (suit, None) => Suit::from_letter(suit)?.into(),
        _ => return None,
    };
    Some(Bid { level, strain })
}

pub(super) fn is_all_pass(text: &str) -> bool {
    is_any(text, &["AP", "AllPass"])
}

pub(super) fn call(text: &str) -> Option<Call> {
    match text {
        _ if is_any(text, &["Pass", "P"]) => Some(Call::Pass),
        _ if is_any(text, &["X", "Dbl", "Double"]) => Some(Call::Double),
        _ if is_any(text, &["XX", "Rdbl", "Redouble"]) => Some(Call::Redouble),
        _ => bid(text).map(Call::Bid),
    }
}

/// The suit comes first in PBN, but no rank looks like a suit, so the other order is safe too.
pub(super) fn card(text: &str) -> Option<Card> {
    let mut letters = text.chars();
    let Some(suit) = Suit::from_letter(letters.next()?) else { return text.parse().ok() };
    let rank = match letters.as_str() {
        "10" => Rank::Ten,
        rank if rank.len() == 1 => Rank::from_letter(letters.next()?)?,
        _ => return None,
    };
    Some(Card::new(rank, suit))
}

pub(super) fn card_text(card: Card) -> String {
    format!("{}{}", card.suit(), card.rank())
}

/// The value of a Contract tag. The inner `None` is a pass-out.
pub(super) fn contract(text: &str) -> Option<Option<(Bid, Doubling)>> {
    let text = text.replace(' ', "");
    if is_any(&text, &["Pass", "P", "Passed", "PassedOut"]) || is_all_pass(&text) {
        return Some(None);
    }
    let plain = text.trim_end_matches(['X', 'x']);
    let doublings = [Doubling::Undoubled, Doubling::Doubled, Doubling::Redoubled];
    Some(Some((bid(plain)?, *doublings.get(text.len() - plain.len())?)))
}

/// A Result or a Score: one bare number, which is the declarer's, or one for each side named.
pub(super) fn figures(text: &str) -> Option<Vec<(Option<Seats>, i32)>> {
    if let Ok(number) = text.parse() {
        return Some(vec![(None, number)]);
    }
    let (mut figures, mut rest) = (Vec::new(), text.trim_start());
    while !rest.is_empty() {
        let (side, after) = [2, 3].into_iter().find_map(|length| {
            let (name, after) = rest.split_at_checked(length)?;
            Some((side(name)?, after.trim_start_matches([' ', '\t', ':'])))
        })?;
        let length = after.bytes().take_while(|byte| b"+-0123456789".contains(byte)).count();
        if figures.iter().any(|(named, _)| *named == Some(side)) {
            return None;
        }
        figures.push((Some(side), after[..length].parse().ok()?));
        rest = after[length..].trim_start_matches([' ', '\t', ',']);
    }
    (!figures.is_empty()).then_some(figures)
}
