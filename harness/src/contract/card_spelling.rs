//! Reading cards as people type them.

use super::spelling::{self, ParseError};
use super::{Card, Rank, Suit};
use std::str::FromStr;

impl FromStr for Card {
    type Err = ParseError;

    /// Reads `AS`, `as`, `10H`, `A♠` and `♠A`.
    fn from_str(text: &str) -> Result<Card, ParseError> {
        read_card(text.trim()).ok_or_else(|| {
            let text = spelling::quoted(text);
            ParseError(format!("{text} is not a card: write the rank, then the suit, as in `AS`"))
        })
    }
}

/// Phones put one of these after a suit symbol to choose how it is drawn.
fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

#[inline]
pub(crate) fn read_card(word: &str) -> Option<Card> {
    // The usual spelling first: an outside engine names the whole pack at every step.
    let [rank, suit] = *word.as_bytes() else { return card_spelled_otherwise(word) };
    Some(Card::new(Rank::from_letter(rank.into())?, Suit::from_letter(suit.into())?))
}

fn card_spelled_otherwise(word: &str) -> Option<Card> {
    let mut letters = word.chars().filter(|c| !is_variation_selector(*c));
    let symbol = |c: char| Suit::from_letter(c).filter(|_| !c.is_ascii());
    let (rank, suit) = match [letters.next()?, letters.next()?, letters.next().unwrap_or(' ')] {
        _ if letters.next().is_some() => return None,
        ['1', '0', suit] => (Rank::Ten, Suit::from_letter(suit)?),
        [suit, '1', '0'] => (Rank::Ten, symbol(suit)?),
        [suit, rank, ' '] if !suit.is_ascii() => (Rank::from_letter(rank)?, symbol(suit)?),
        [rank, suit, ' '] => (Rank::from_letter(rank)?, Suit::from_letter(suit)?),
        _ => return None,
    };
    Some(Card::new(rank, suit))
}

/// For after a game's own names have been tried.
pub(crate) fn read_joker(word: &str) -> Option<Card> {
    let jokers = [("LJ", Card::LITTLE_JOKER), ("BJ", Card::BIG_JOKER)];
    Some(jokers.into_iter().find(|(name, _)| word.eq_ignore_ascii_case(name))?.1)
}

/// A word of an action in one spelling: a card as it prints, anything else in lower case.
pub(crate) fn plain_word(word: &str) -> String {
    if let Some(card) = read_card(word) {
        return card.to_string();
    }
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    let letters = word.chars().filter(|c| !is_variation_selector(*c));
    letters
        .map(|c| Suit::from_letter(c).map_or(c, Suit::letter))
        .flat_map(char::to_lowercase)
        .collect()
}
