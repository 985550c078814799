//! Steps as a transcript words them, or with no verb: `E plays AH`, `S orders spades`, `N 1H`.

use crate::contract::spelling::{self, quoted};
use crate::contract::{Seat, Turn, plain_word, read_card};
use crate::driver::{AnyGame, Live};
use crate::engine::Step;
use crate::spec::Stop;
use smol_str::SmolStr;

/// Part of a line that names no action by itself, so that only the match can say what it means.
pub(super) struct Wording {
    pub seat: Option<Seat>,
    /// What comes after the seat.
    pub text: String,
    /// The error, if it turns out to mean nothing.
    pub unknown: String,
}

/// The action that a text names, with its verb as a step has it or as a transcript does.
pub(super) fn spell(game: &AnyGame, text: &str) -> Result<String, String> {
    game.leader().spell(text).or_else(|unknown| {
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let verb = verb.to_lowercase();
        let stems = [("s", ""), ("es", ""), ("ies", "y")].into_iter();
        let mut stems =
            stems.filter_map(|(end, new)| Some(verb.strip_suffix(end)?.to_owned() + new));
        stems
            .find_map(|stem| game.leader().spell(format!("{stem} {rest}").trim()).ok())
            .ok_or(unknown)
    })
}

/// Whether a text begins as `orders spades` does.
pub(super) fn is_narrated(text: &str) -> bool {
    spelling::words(text).next().is_some_and(|verb| verb.len() > 2 && verb.ends_with(['s', 'S']))
}

/// Whether a text is only a card, a bid or a number.
pub(super) fn lacks_verb(text: &str) -> bool {
    spelling::words(text)
        .all(|it| read_card(it).is_some() || it.starts_with(|c: char| c.is_ascii_digit()))
}

impl Wording {
    fn is(&self, line: &str) -> bool {
        let seat = self.seat.map(|seat| seat.to_string());
        let own = seat.as_deref().into_iter().chain(spelling::words(&self.text));
        own.map(plain_word).eq(spelling::words(line).map(plain_word))
    }

    /// Whether it only repeats what came of the last action, as `E wins trick 1` does.
    /// The table takes no more of its steps than it must to say so.
    pub fn is_aside(&self, live: &mut dyn Live) -> Result<bool, Stop> {
        loop {
            let frames = live.frames();
            let last = frames.iter().rposition(|frame| frame.step != Step::Table).unwrap_or(0);
            // An action's first line tells of the action itself.
            let own = frames.get(last).is_some_and(|frame| matches!(frame.step, Step::Act(..)));
            let mut told =
                frames[last..].iter().flat_map(|frame| frame.log.iter()).skip(own.into());
            if told.any(|line| self.is(line)) {
                return Ok(true);
            }
            if live.status().turn != Turn::Table {
                return Ok(false);
            }
            let _always_fits = live.take(&Step::Table)?;
        }
    }

    /// The one action that it can mean here, or else why it means none.
    pub fn action(
        &self,
        game: &AnyGame,
        live: &mut dyn Live,
    ) -> Result<Result<(Seat, String), String>, Stop> {
        let on_turn = live.status().turn.seats();
        let Some((seat, first)) = self.seat.zip(on_turn.first()) else {
            return Ok(Err(self.unknown.clone()));
        };
        let actor = if on_turn.contains(seat) { seat } else { first };
        let offers = live.read(|leader| {
            let foretold = |action: &SmolStr| (action.to_string(), leader.foretell(actor, action));
            Vec::from_iter(leader.legal(actor).iter().map(foretold))
        })?;
        let mut meant: Vec<String> = if lacks_verb(&self.text) {
            let verbs = offers.iter().filter_map(|(action, _)| spelling::words(action).next());
            verbs
                .filter_map(|verb| game.leader().spell(&format!("{verb} {}", self.text)).ok())
                .collect()
        } else {
            let is_told = |told: &Option<String>| told.as_ref().is_some_and(|line| self.is(line));
            offers.iter().filter(|(_, told)| is_told(told)).map(|(it, _)| it.clone()).collect()
        };
        meant.sort();
        meant.dedup();
        Ok(match &meant[..] {
            [] => {
                let told = offers.iter().filter_map(|(_, told)| told.as_deref().map(quoted));
                let told: Vec<String> = told.take(3).filter(|_| is_narrated(&self.text)).collect();
                match told.is_empty() {
                    true => Err(self.unknown.clone()),
                    false => Err(format!(
                        "{} (here a transcript could go on {})",
                        self.unknown,
                        told.join(" or ")
                    )),
                }
            }
            [action] => Ok((seat, action.clone())),
            [one, other, ..] => {
                Err(format!("{} could be `{one}` or `{other}`; write which", quoted(&self.text)))
            }
        })
    }
}
