//! Everything in a view that might be some engine's way of naming a card, with the place that it stands in.
//!
//! Most of these words name nothing. Which do is learnt from the seat's own hand.

use super::text::structure;
use crate::engine::Glimpse;
use serde_json::Value as Json;
use std::fmt::Display;

/// Stands in a place for any item of a list.
const ANY: &str = "*";
/// "Queen of Spades" has the most words.
const MOST_WORDS: usize = 3;
/// An object with more plain fields than this is no card.
const MOST_FIELDS: usize = 8;
const MOST_LETTERS: usize = 80;
const FEWEST_FLAGS: usize = 8;

/// A JSON pointer, and the same with its last index left open, if it has one.
#[derive(Default)]
struct Pointer {
    exact: String,
    open: Option<String>,
    /// Whether its index is only a place in some order, which is not read, and no seat's.
    is_ordinal: bool,
    is_in_list_of_seats: bool,
}

impl Pointer {
    fn field(&self, key: &str) -> Pointer {
        let open = self.open.as_ref().map(|open| format!("{open}/{key}"));
        let is_ordinal = self.is_ordinal && !self.is_in_list_of_seats;
        Pointer { exact: format!("{}/{key}", self.exact), open, is_ordinal, ..*self }
    }

    fn item(&self, index: usize, is_in_list_of_seats: bool) -> Pointer {
        let open = Some(format!("{}/{ANY}", self.exact));
        Pointer {
            exact: format!("{}/{index}", self.exact),
            open,
            is_ordinal: true,
            is_in_list_of_seats,
        }
    }
}

/// How a word stands for a card.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    /// A name, a number, a key or a flag.
    Whole,
    Bit,
    /// Two of an object's fields, or a list of two.
    Pair,
    /// A rank that is listed under its suit.
    Rank,
}

impl Form {
    pub const ALL: [Form; 4] = [Form::Whole, Form::Bit, Form::Pair, Form::Rank];
}

struct Walker<'w> {
    forms: &'w [Form],
    seats: usize,
    each: &'w mut dyn FnMut(&str, Form, &str),
    /// Whether this part was found in a text, and so holds no further texts to look into.
    is_in_text: bool,
}

/// Calls `each` with a place and a word, for at least the words of these forms.
pub(super) fn each_word(glimpse: &Glimpse, forms: &[Form], each: &mut dyn FnMut(&str, Form, &str)) {
    Walker { forms, seats: glimpse.outlook.seats, each, is_in_text: false }
        .walk(&glimpse.view, &Pointer::default());
}

/// A place as a report shows it.
pub(super) fn shown(place: &str) -> String {
    format!("view{}", place.strip_suffix(&format!("/{ANY}")).unwrap_or(place))
}

fn plain(value: &Json) -> Option<String> {
    match value {
        Json::String(text) => Some(text.clone()),
        Json::Number(_) | Json::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

/// A plain value, or one such as a rank that is an object of them.
fn short(value: &Json) -> Option<String> {
    let is_flat = value.as_object().is_some_and(|it| it.values().all(|it| plain(it).is_some()));
    plain(value)
        .or_else(|| is_flat.then(|| value.to_string()))
        .filter(|it| it.len() <= MOST_LETTERS)
}

/// The indexes that are set, in a list that has a flag for each card.
fn flags(items: &[Json]) -> Option<Vec<usize>> {
    let flag = |item: &Json| match item {
        Json::String(word) => word.parse().ok(),
        _ => {
            item.as_bool().or(item.as_f64().filter(|it| [0.0, 1.0].contains(it)).map(|it| it > 0.0))
        }
    };
    let flags: Vec<bool> = items.iter().map(flag).collect::<Option<_>>()?;
    (flags.len() >= FEWEST_FLAGS).then(|| (0..flags.len()).filter(|it| flags[*it]).collect())
}

impl Walker<'_> {
    /// For a word that is the whole of its value.
    fn say_whole(&mut self, at: &Pointer, form: Form, word: &str) {
        match &at.open {
            Some(open) if at.is_ordinal => (self.each)(open, form, word),
            _ => self.say_part(at, form, word),
        }
    }

    fn say_part(&mut self, at: &Pointer, form: Form, word: &str) {
        at.open.iter().chain([&at.exact]).for_each(|place| (self.each)(place, form, word));
    }

    fn walk(&mut self, value: &Json, at: &Pointer) {
        match value {
            Json::Null | Json::Bool(_) => {}
            Json::Number(number) => {
                self.say_whole(at, Form::Whole, &number.to_string());
                let bits = number.as_u64().filter(|_| self.forms.contains(&Form::Bit)).unwrap_or(0);
                for bit in (0..u64::BITS).filter(|bit| bits >> bit & 1 == 1) {
                    (self.each)(&at.exact, Form::Bit, &format!("bit {bit}"));
                }
            }
            Json::String(text) => self.walk_text(text, at),
            Json::Array(items) => self.walk_list(items, at),
            Json::Object(fields) => {
                let shorts = fields.iter().filter_map(|(key, it)| Some((key, short(it)?)));
                let shorts = Vec::from_iter(shorts.take(if self.forms.contains(&Form::Pair) {
                    MOST_FIELDS + 1
                } else {
                    0
                }));
                for (index, one) in
                    shorts.iter().enumerate().filter(|_| shorts.len() <= MOST_FIELDS)
                {
                    for other in &shorts[..index] {
                        self.say_whole(at, Form::Pair, &format!("{other:?} {one:?}"));
                    }
                }
                for (key, value) in fields {
                    // As in a map from each card to its holder.
                    plain(value).inspect(|it| {
                        (self.each)(&format!("{}/{ANY}={it}", at.exact), Form::Whole, key)
                    });
                    self.walk_suit(key, value, at);
                    self.walk(value, &at.field(key));
                }
            }
        }
    }

    fn walk_text(&mut self, text: &str, at: &Pointer) {
        if let Some(parts) = (!self.is_in_text).then(|| structure(text)).flatten() {
            self.is_in_text = true;
            self.walk(&parts, at);
            self.is_in_text = false;
            return;
        }
        let words = text.split([' ', '\t', '|', '/']).map(|it| it.trim_end_matches(['.', '!']));
        let words = Vec::from_iter(words.filter(|it| !it.is_empty()));
        self.say_whole(at, Form::Whole, &words.join(" "));
        for run in (1..words.len().min(MOST_WORDS + 1)).flat_map(|count| words.windows(count)) {
            self.say_part(at, Form::Whole, &run.join(" "));
        }
    }

    fn walk_list(&mut self, items: &[Json], at: &Pointer) {
        if let Some(set) = flags(items) {
            return set
                .iter()
                .for_each(|index| (self.each)(&at.exact, Form::Whole, &format!("flag {index}")));
        }
        // As in `[12, "S"]`.
        if let [Some(one), Some(other)] = &Vec::from_iter(items.iter().take(3).map(plain))[..] {
            self.say_whole(at, Form::Pair, &format!("[{one}, {other}]"));
        }
        // A view may list every seat, or all but its own.
        let is_of_seats = items.len() == self.seats || items.len() + 1 == self.seats;
        for (index, item) in items.iter().enumerate() {
            self.walk_suit(&index, item, at);
            self.walk(item, &at.item(index, is_of_seats));
        }
    }

    /// For a hand that has its ranks under each suit: as a list, as flags, or as in `"AKT7"`.
    fn walk_suit(&mut self, suit: &dyn Display, ranks: &Json, hand: &Pointer) {
        let is_wanted = self.forms.contains(&Form::Rank);
        let mut say =
            |rank: &dyn Display| (self.each)(&hand.exact, Form::Rank, &format!("{rank} in {suit}"));
        match ranks {
            _ if !is_wanted => {}
            Json::Array(items) => match flags(items) {
                Some(set) => set.iter().for_each(|index| say(index)),
                None => items.iter().filter_map(plain).for_each(|rank| say(&rank)),
            },
            Json::String(text)
                if !text.contains(char::is_lowercase) && text.len() <= MOST_LETTERS =>
            {
                text.chars().for_each(|rank| say(&rank))
            }
            _ => {}
        }
    }
}
