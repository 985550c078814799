//! Keeping the names of a game's own cards and suits out of a fault's kind and detail, so that one bug is one
//! cause whichever cards it touches.

use crate::contract::{Card, Suit, read_card};
use crate::spec::About;

/// A word in the names of so many cards is taken for a suit or a rank, as `dots` is in `3-dots`.
const FEWEST_OF_A_SUIT: usize = 3;

/// A kind ends in an action's first word, and that may be the card that it plays.
pub(super) fn kind(kind: &str, about: &About) -> String {
    let part = |part: &str| match part.rsplit_once('-') {
        Some((how, verb)) if verb.chars().all(char::is_alphabetic) => {
            let is_particular = is_own_card(verb, about) || is_own_suit(verb, about);
            format!("{how}-{}", if is_particular { "" } else { verb })
        }
        _ => part.into(),
    };
    let mut parts = Vec::from_iter(kind.split('+').map(part));
    parts.sort();
    parts.dedup();
    parts.join("+")
}

/// A detail names zones, fields and suits, and a card or a suit may have a zone or a field of its own.
pub(super) fn detail(detail: &str, about: &About) -> String {
    let in_name = |c: char| c.is_alphanumeric() || "-_".contains(c);
    let is_french = |word: &str| !word.contains(char::is_lowercase) && read_card(word).is_some();
    let detail = blanked(detail, in_name, |word| is_french(word) || is_own_card(word, about));
    if about.card_names.is_empty() {
        return detail;
    }
    // A name such as `3D`, for the three of dots, reads as a French card.
    if detail.split(' ').all(|word| Suit::ALL.iter().any(|suit| suit.name() == word)) {
        return String::new();
    }
    blanked(&detail, char::is_alphabetic, |word| is_own_suit(word, about))
}

/// By its name, or as `Debug` prints it.
fn is_own_card(word: &str, about: &About) -> bool {
    let mut names = about.card_names.iter().enumerate();
    names.any(|(index, name)| {
        name.eq_ignore_ascii_case(word)
            || (word.starts_with("card") && Card::custom(index).to_string() == word)
    })
}

fn is_own_suit(word: &str, about: &About) -> bool {
    let has_it = |name: &&String| {
        name.split(|c: char| !c.is_alphabetic()).any(|part| part.eq_ignore_ascii_case(word))
    };
    !word.is_empty() && about.card_names.iter().filter(has_it).count() >= FEWEST_OF_A_SUIT
}

/// With `_` for each word that is particular.
fn blanked(
    text: &str,
    in_word: impl Fn(char) -> bool,
    is_particular: impl Fn(&str) -> bool,
) -> String {
    let pieces = text.split_inclusive(|c| !in_word(c)).flat_map(|piece| {
        let (word, gap) = piece.split_at(piece.trim_end_matches(|c| !in_word(c)).len());
        [if is_particular(word) { "_" } else { word }, gap]
    });
    pieces.collect()
}
