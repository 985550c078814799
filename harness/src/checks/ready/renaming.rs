//! Giving suits, seats or two cards other names, in deals and in the text of actions.

use crate::contract::{Card, CardSet, Rank, Seat, Seating, Suit, read_card};
use crate::spec::About;
use smol_str::SmolStr;
use std::fmt;

#[derive(Clone, Copy)]
pub(super) enum Renaming {
    /// What each of clubs, diamonds, hearts and spades becomes.
    Suits([Suit; 4]),
    /// Each moves one place to the left.
    Seats(Seating),
    Cards([Card; 2]),
    Nothing,
}

/// Runs of letters, digits and suit symbols, and the runs between them.
fn pieces(action: &str) -> Vec<&str> {
    let is_wordy = |c: char| c.is_alphanumeric() || Suit::from_letter(c).is_some();
    let mut ends = Vec::from_iter(action.char_indices().zip(action.chars().skip(1)).filter_map(
        |((at, one), next)| (is_wordy(one) != is_wordy(next)).then_some(at + one.len_utf8()),
    ));
    ends.push(action.len());
    ends.iter().scan(0, |first, end| Some(&action[std::mem::replace(first, *end)..*end])).collect()
}

/// A suit, written as this letter or symbol is.
fn letter_like(model: char, suit: Suit) -> char {
    let sets = ["CDHS", "cdhs", "♣♦♥♠", "♧♢♡♤"];
    let set = sets.into_iter().find(|set| set.contains(model)).unwrap_or(sets[0]);
    set.chars().nth(suit as usize).unwrap_or(model)
}

/// A word with its suit renamed, if it names one, and whether it might mean something else.
fn with_suit(word: &str, rename: impl Fn(Suit) -> Suit) -> Option<(String, bool)> {
    let lower = word.to_lowercase();
    if let Some(suit) = Suit::ALL
        .into_iter()
        .find(|it| it.name().strip_prefix(&lower).is_some_and(|end| ["", "s"].contains(&end)))
    {
        let name = rename(suit).name();
        let name = if lower == suit.name() { name } else { name.trim_end_matches('s') };
        let is_upper = |place: usize| word.as_bytes()[place.min(1)].is_ascii_uppercase();
        let cased = name
            .char_indices()
            .map(|(at, c)| if is_upper(at) { c.to_ascii_uppercase() } else { c });
        return Some((cased.collect(), false));
    }
    let (first, last) = (word.chars().next()?, word.chars().next_back()?);
    let (head, tail) = (&word[..word.len() - last.len_utf8()], &word[first.len_utf8()..]);
    let renamed =
        |letter: char| Suit::from_letter(letter).map(|it| letter_like(letter, rename(it)));
    let is_rank =
        |text: &str| text == "10" || text.parse().is_ok_and(|c| Rank::from_letter(c).is_some());
    match renamed(last).filter(|_| is_rank(head) || head.chars().all(|c| c.is_ascii_digit())) {
        // `as` is a word too, and `S` is a seat.
        Some(suit) => {
            Some((format!("{head}{suit}"), last.is_ascii() && (head.is_empty() || word == "as")))
        }
        None => renamed(first)
            .filter(|_| is_rank(tail))
            .map(|suit| (format!("{suit}{tail}"), read_card(word).is_none())),
    }
}

impl Renaming {
    pub fn card(self, card: Card) -> Card {
        match self {
            Renaming::Suits(suits)
                if card.custom_index().is_none() && CardSet::FULL.contains(card) =>
            {
                Card::new(card.rank(), suits[card.suit() as usize])
            }
            Renaming::Cards([one, other] | [other, one]) if card == one => other,
            _ => card,
        }
    }

    pub fn seat(self, seat: Seat) -> Seat {
        if let Renaming::Seats(seating) = self { seating.left_of(seat, 1) } else { seat }
    }

    fn word(self, word: &str, about: &About) -> Option<(String, bool)> {
        match self {
            Renaming::Suits(suits) => with_suit(word, |suit| suits[suit as usize]),
            Renaming::Seats(seating) => {
                let seat = self.seat(seating.find_seat(word)?);
                let name = if word.len() > 3 { seat.name() } else { seat.to_string() };
                let is_lower = word.starts_with(char::is_lowercase);
                Some((if is_lower { name.to_lowercase() } else { name }, word.len() == 1))
            }
            Renaming::Cards(cards) => {
                let card = about.card_in(word).filter(|card| cards.contains(card))?;
                Some((about.card_name(self.card(card)), false))
            }
            Renaming::Nothing => None,
        }
    }

    /// What an action may become, the likelier first. `beside` has the actions that are offered with it.
    pub fn readings(self, action: &str, beside: &[&str], about: &About) -> [String; 2] {
        // A game's own names for its cards may have a `-`.
        let words = if let Renaming::Cards(_) = self {
            action
                .split_inclusive(' ')
                .flat_map(|it| [it.trim_end(), &it[it.trim_end().len()..]])
                .collect()
        } else {
            pieces(action)
        };
        let mut readings = [String::new(), String::new()];
        for (place, word) in words.iter().enumerate() {
            let (renamed, is_doubtful) =
                self.word(word, about).unwrap_or((word.to_string(), false));
            // `S` is of the other sort if the actions beside it have a seat or a suit in its place.
            let others =
                if let Renaming::Suits(_) = self { ["N", "E", "W"] } else { ["C", "D", "H"] };
            let has_other = |it: &&str| {
                let theirs = pieces(it);
                theirs.first() == words.first()
                    && theirs.get(place).is_some_and(|it| others.contains(it))
            };
            let is_kept =
                is_doubtful && (*word == "as" || (*word == "S" && beside.iter().any(has_other)));
            readings[0] += if is_kept { word } else { &renamed };
            readings[1] += if is_doubtful && !is_kept { word } else { &renamed };
        }
        readings
    }
}

/// The listed action that one of these readings stands for. An engine may name several cards in its own order.
pub(super) fn listed_as(readings: &[String; 2], listed: &[&str]) -> Option<SmolStr> {
    let exact = readings.iter().find(|it| listed.contains(&it.as_str())).map(SmolStr::from);
    fn sorted(action: &str) -> Vec<&str> {
        let mut words = pieces(action);
        words.sort_unstable();
        words
    }
    let reordered = |reading: &String| {
        let moves = |it: &&&str| {
            pieces(it).iter().zip(pieces(reading)).take_while(|(one, other)| *one == other).count()
        };
        let words = sorted(reading);
        listed
            .iter()
            .filter(|it| it.len() == reading.len() && sorted(it) == words)
            .max_by_key(moves)
            .map(|it| (*it).into())
    };
    exact.or_else(|| readings.iter().find_map(reordered))
}

impl fmt::Display for Renaming {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Renaming::Suits(suits) = self else {
            return f.write_str("every seat moved one place to the left");
        };
        let moved = Suit::ALL.iter().zip(suits).filter(|(from, to)| from != to);
        let moved =
            Vec::from_iter(moved.map(|(from, to)| format!("{} to {}", from.name(), to.name())));
        write!(f, "the suits renamed ({})", moved.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TURNED: Renaming =
        Renaming::Suits([Suit::Diamonds, Suit::Hearts, Suit::Spades, Suit::Clubs]);

    fn likeliest(renaming: Renaming, action: &str, beside: &[&str]) -> String {
        renaming.readings(action, beside, &About::default())[0].clone()
    }

    #[test]
    fn a_suit_is_renamed_in_the_spelling_that_it_came_in() {
        let renamed = likeliest(TURNED, "play(8H,10s,♣K,S7) as Spade, 1D hearts CLUBS d", &[]);
        assert_eq!(renamed, "play(8S,10c,♦K,C7) as Club, 1H spades DIAMONDS h");
    }

    #[test]
    fn s_is_a_seat_or_a_suit_by_the_actions_beside_it() {
        let moved = Renaming::Seats(Seating::COMPASS);
        assert_eq!(likeliest(TURNED, "ask S S", &["ask W H"]), "ask S C");
        assert_eq!(likeliest(moved, "ask S S", &["ask W H"]), "ask W S");
    }

    #[test]
    fn cards_may_be_listed_in_another_order() {
        let readings = TURNED.readings("meld 7C 7H 7S", &[], &About::default());
        assert_eq!(
            listed_as(&readings, &["meld 7C 7D 7H", "meld 7C 7D 7S"]).unwrap(),
            "meld 7C 7D 7S"
        );
    }
}
