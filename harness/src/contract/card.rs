//! Suits, ranks and single cards.

use serde::{Deserialize, Serialize};
use std::fmt;

/// One of the four suits, in Bridge's rising order. It prints as one letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// Clubs, diamonds, hearts, spades.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    /// `C`, `D`, `H` or `S`.
    pub const fn letter(self) -> char {
        b"CDHS"[self as usize] as char
    }

    /// `clubs`, `diamonds`, `hearts` or `spades`.
    pub const fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }

    /// The suit with this letter, in either case, or this symbol.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Suit> {
        match letter.to_ascii_uppercase() {
            'C' | '♣' | '♧' => Some(Suit::Clubs),
            'D' | '♦' | '♢' => Some(Suit::Diamonds),
            'H' | '♥' | '♡' => Some(Suit::Hearts),
            'S' | '♠' | '♤' => Some(Suit::Spades),
            _ => None,
        }
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

/// A rank, from two up to ace. It prints as one character, ten as `T`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Rank {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

impl Rank {
    /// Every rank, rising.
    pub const ALL: [Rank; 13] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
    };

    /// `2` to `9`, `T`, `J`, `Q`, `K` or `A`.
    pub const fn letter(self) -> char {
        b"23456789TJQKA"[self as usize] as char
    }

    /// The rank with this character, in either case.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Rank> {
        // An outside engine names the whole pack at every step, and a search would be mispredicted.
        const BY_LETTER: [Option<Rank>; 128] = {
            let (mut ranks, mut index) = ([None; 128], 0);
            while index < Rank::ALL.len() {
                ranks[Rank::ALL[index].letter() as usize] = Some(Rank::ALL[index]);
                index += 1;
            }
            ranks
        };
        *BY_LETTER.get(letter.to_ascii_uppercase() as usize)?
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

/// A card of the French pack, or one of a game's [own](Card::custom). Copies of a card are equal.
///
/// Cards sort by suit, then rank.
///
/// ```
/// use misdeal::{Card, Rank, Suit};
///
/// let ten = Card::new(Rank::Ten, Suit::Hearts);
/// assert_eq!(ten.to_string(), "TH");
/// assert_eq!("10♥".parse(), Ok(ten));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Card(pub(crate) u8);

impl Card {
    /// Each suit has a lane of 16 numbers; a game's own cards come after them.
    const FIRST_CUSTOM: u8 = 64;

    /// `LJ`, which sorts just above `AS`. Its [`suit`](Card::suit) and [`rank`](Card::rank) are that
    /// card's, and a [`CardSet`](crate::CardSet) can hold it. Files and the protocol name the jokers,
    /// but `parse` doesn't, since a game may use those names for cards of its own.
    pub const LITTLE_JOKER: Card = Card(Card::new(Rank::Ace, Suit::Spades).0 + 1);
    /// `BJ`, which sorts just above the [little joker](Card::LITTLE_JOKER).
    pub const BIG_JOKER: Card = Card(Card::LITTLE_JOKER.0 + 1);

    /// The card of this rank and suit.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(suit as u8 * 16 + rank as u8)
    }

    /// A card without rank or suit, such as a wild card or a spell. `index` is its place in
    /// [`Spec::card_names`](crate::Spec::card_names).
    ///
    /// # Panics
    /// If `index` is 192 or more.
    pub const fn custom(index: usize) -> Card {
        assert!(index < 192, "a game can have 192 kinds of card of its own");
        Card(Card::FIRST_CUSTOM + index as u8)
    }

    /// The index that [`Card::custom`] was given, or `None` for a card of the French pack.
    #[inline]
    pub const fn custom_index(self) -> Option<usize> {
        match self.0.checked_sub(Card::FIRST_CUSTOM) {
            Some(index) => Some(index as usize),
            None => None,
        }
    }

    /// The printed suit.
    ///
    /// # Panics
    /// On a custom card.
    #[inline]
    pub const fn suit(self) -> Suit {
        assert!(self.0 < Card::FIRST_CUSTOM, "a custom card has no suit");
        // Unlike a look-up in `Suit::ALL`, this compiles to a shift.
        match self.0 / 16 {
            0 => Suit::Clubs,
            1 => Suit::Diamonds,
            2 => Suit::Hearts,
            _ => Suit::Spades,
        }
    }

    /// The printed rank.
    ///
    /// # Panics
    /// On a custom card.
    #[inline]
    pub const fn rank(self) -> Rank {
        assert!(self.0 < Card::FIRST_CUSTOM, "a custom card has no rank");
        let place = (self.0 % 16) as usize;
        if place < Rank::ALL.len() { Rank::ALL[place] } else { Rank::Ace }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // One write is quicker than two, and referees read many lines.
        const NAMES: [&str; 4] = [
            "2C3C4C5C6C7C8C9CTCJCQCKCAC",
            "2D3D4D5D6D7D8D9DTDJDQDKDAD",
            "2H3H4H5H6H7H8H9HTHJHQHKHAH",
            "2S3S4S5S6S7S8S9STSJSQSKSAS",
        ];
        match self.custom_index() {
            Some(index) => write!(f, "card{index}"),
            None if *self == Card::LITTLE_JOKER => f.write_str("LJ"),
            None if *self == Card::BIG_JOKER => f.write_str("BJ"),
            None => {
                f.write_str(NAMES[self.suit() as usize][2 * self.rank() as usize..].split_at(2).0)
            }
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
