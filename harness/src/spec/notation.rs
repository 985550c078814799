//! Reading a game's actions back from text.

use crate::contract::{Rng, Suit, plain_word, read_card, spelling};
use std::collections::{BTreeMap, BTreeSet};
use std::{borrow::Cow, fmt::Display, sync::OnceLock};

/// A game's actions: listed, or parsed and sampled, or some of each.
#[derive(Clone)]
pub(crate) struct Notation<A> {
    /// Sorted, with no repeats.
    pub listed: Vec<A>,
    /// Those that no position allows, the likeliest slips first.
    pub never_legal: Vec<A>,
    pub parse: Option<fn(&str) -> Option<A>>,
    pub sample: Option<fn(&mut Rng) -> A>,
    pub synonyms: Vec<(String, String)>,
    /// Whether `parse` gets each text as it is, and not in plain spelling.
    pub is_verbatim: bool,
    by_text: BTreeMap<String, A>,
    /// Few runs need it, so it is made when first asked for.
    never_legal_by_text: OnceLock<BTreeMap<Vec<String>, A>>,
    /// Of each listed action.
    pub texts: Vec<String>,
}

impl<A: Clone + Ord + Display> Notation<A> {
    pub fn new() -> Notation<A> {
        Notation {
            listed: Vec::new(),
            never_legal: Vec::new(),
            parse: None,
            sample: None,
            synonyms: Vec::new(),
            is_verbatim: false,
            by_text: BTreeMap::new(),
            never_legal_by_text: OnceLock::new(),
            texts: Vec::new(),
        }
    }

    /// Indexes the listed actions by their text, and finds those that could not be read back.
    pub fn index(&mut self) -> Result<(), String> {
        if self.listed.is_empty() && self.parse.is_none() {
            return Err("it lists no actions: add `.actions(..)`, or `.parsed_actions(..)` if they are too many".into());
        }
        self.listed.sort();
        self.listed.dedup();
        self.never_legal.retain(|action| self.listed.binary_search(action).is_err());
        self.texts = self.listed.iter().map(A::to_string).collect();
        for (action, text) in self.listed.iter().zip(&self.texts) {
            if !fits_a_step(text) {
                return Err(format!(
                    "the action `{text}` can't be a scenario's step: print it as words, with no comma"
                ));
            }
            if self.by_text.insert(self.plain(text).join(" "), action.clone()).is_some() {
                return Err(format!(
                    "two actions print as `{text}`, so it can't be parsed back: give each its own text in `Display`"
                ));
            }
        }
        // Most texts are read as they were printed, and then need no respelling.
        for (action, text) in self.listed.iter().zip(&self.texts) {
            self.by_text.entry(text.clone()).or_insert_with(|| action.clone());
        }
        Ok(())
    }

    /// An action as it prints.
    pub fn text(&self, action: &A) -> Cow<'_, str> {
        let known = self.listed.binary_search(action).ok().and_then(|index| self.texts.get(index));
        known.map_or_else(|| action.to_string().into(), Cow::from)
    }

    fn plain(&self, text: &str) -> Vec<String> {
        let plain_word = |word: &str| {
            let word = plain_word(word);
            self.synonyms
                .iter()
                .find(|(other, _)| *other == word)
                .map_or(word, |(_, usual)| usual.clone())
        };
        text.split_whitespace().map(plain_word).collect()
    }

    /// The action that a text names, in any accepted spelling.
    pub fn read(&self, text: &str) -> Option<A> {
        if let Some(action) = self.by_text.get(text) {
            return Some(action.clone());
        }
        if self.is_verbatim {
            return self.parse?(text);
        }
        let mut words = self.plain(text);
        let exact = |words: &[String]| {
            let text = words.join(" ");
            self.by_text.get(&text).cloned().or_else(|| self.parse?(&text))
        };
        exact(&words).or_else(|| {
            // Cards that end an action may come in any order, where the game has only one for them.
            let first_card =
                words.iter().rposition(|word| read_card(word).is_none()).map_or(0, |last| last + 1);
            words[first_card..].sort_by_key(|word| read_card(word));
            exact(&words).or_else(|| {
                words[first_card..].reverse();
                exact(&words)
            })
        })
    }

    /// As [`read`](Notation::read), for an action that is only offered, and so may never be legal.
    pub fn read_offer(&self, text: &str) -> Option<A> {
        let by_words = |action: &A| (self.plain(&action.to_string()), action.clone());
        let index = || self.never_legal.iter().map(by_words).collect();
        self.read(text)
            .or_else(|| self.never_legal_by_text.get_or_init(index).get(&self.plain(text)).cloned())
    }

    /// An action as it prints, from any accepted spelling, or why the text names none.
    pub fn spell(&self, text: &str) -> Result<String, String> {
        self.read(text).map(|action| action.to_string()).ok_or_else(|| self.unknown(text))
    }

    /// Why a text names no action.
    pub fn unknown(&self, text: &str) -> String {
        // Actions that are parsed can't be listed, so a sample of them stands in.
        let mut rng = Rng::new(0);
        let sampled = self.sample.iter().flat_map(|sample| [sample; 256]).map(|it| it(&mut rng));
        let known = self.listed.iter().cloned().chain(sampled).map(|action| action.to_string());
        let known: BTreeSet<String> = known.filter(|text| self.read(text).is_some()).collect();
        // A suggestion that changed a card, a suit or a number would be pasted, and test something else.
        let (wanted, operands) = (self.plain(text).join(" "), self.operands(text));
        let distance =
            |action: &&String| strsim::damerau_levenshtein(&wanted, &self.plain(action).join(" "));
        let alike =
            known.iter().filter(|action| wanted.len() < 200 && self.operands(action) == operands);
        let is_near = |action: &&String| {
            !operands.is_empty() || distance(action) <= wanted.chars().count() / 2
        };
        let advice = match alike.min_by_key(distance).filter(is_near) {
            Some(nearest) => format!("; did you mean `{nearest}`?"),
            None if known.is_empty() => String::new(),
            None => {
                let verbs = known.iter().filter_map(|action| spelling::words(action).next());
                let verbs = Vec::from_iter(verbs.collect::<BTreeSet<_>>().into_iter().take(16));
                let has_verb =
                    verbs.iter().any(|verb| spelling::words(&wanted).next() == Some(verb));
                match text.split_once(' ').filter(|_| has_verb) {
                    Some((verb, rest)) => format!(
                        "; in this game {} can't follow {}",
                        spelling::quoted(rest),
                        spelling::quoted(verb)
                    ),
                    None => format!("; an action begins with one of: {}", verbs.join(", ")),
                }
            }
        };
        format!("unknown action {}{advice}", spelling::quoted(text))
    }

    /// The cards, suits and numbers in an action's text.
    fn operands(&self, text: &str) -> Vec<String> {
        let is_operand = |word: &String| {
            let is_suit =
                |suit: &Suit| word == suit.name() || word.eq_ignore_ascii_case(&suit.to_string());
            read_card(word).is_some()
                || Suit::ALL.iter().any(is_suit)
                || word.contains(|c: char| c.is_ascii_digit())
        };
        self.plain(text).into_iter().filter(is_operand).collect()
    }

    /// Whether a scenario file could name this action.
    pub fn reads_back(&self, action: &A) -> bool {
        self.listed.binary_search(action).is_ok() || {
            let text = action.to_string();
            fits_a_step(&text) && self.read(&text).as_ref() == Some(action)
        }
    }
}

fn fits_a_step(text: &str) -> bool {
    !text.trim().is_empty() && !text.contains(|c: char| c == ',' || c.is_control())
}
