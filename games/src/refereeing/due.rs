//! The events that the rules call for, to hold the engine's against.

use misdeal::{Broken, CardSet, Deal, Pile, Verdict};
use std::fmt::{Debug, Display};

/// What must be reported of the latest deal or action, and of the table's steps after it.
pub(crate) struct Due<E> {
    events: Vec<E>,
    /// The first pile that was dealt the wrong number of cards. No events can put that right.
    misdeal: Option<Broken>,
}

impl<E> Due<E> {
    pub(crate) fn new() -> Due<E> {
        // The longest list is seven scores and seven wins, after a card and its trick.
        Due { events: Vec::with_capacity(16), misdeal: None }
    }

    /// Forgets the last deal or action.
    pub(crate) fn clear(&mut self) {
        self.events.clear();
        self.misdeal = None;
    }

    pub(crate) fn note(&mut self, event: impl Into<E>) {
        self.events.push(event.into());
    }

    /// The cards dealt to a pile, which is a misdeal unless there are `size` of them.
    pub(crate) fn count_pile(
        &mut self,
        deal: &Deal,
        pile: impl Into<Pile>,
        size: usize,
    ) -> CardSet {
        let pile = pile.into();
        let cards = deal.set(pile);
        if cards.len() != size {
            self.misdeal.get_or_insert_with(|| misdeal(pile, size, cards));
        }
        cards
    }
}

impl<E: PartialEq + Display + Debug> Due<E> {
    #[inline(always)]
    pub(crate) fn witness(&self, events: &[E]) -> Verdict {
        match &self.misdeal {
            Some(misdeal) => Err(misdeal.clone()),
            None if self.events == events => Ok(()),
            None => Err(first_difference(&self.events, events)),
        }
    }
}

#[cold]
fn misdeal(pile: Pile, size: usize, cards: CardSet) -> Broken {
    let plural = if size == 1 { "" } else { "s" };
    let expected = match pile {
        Pile::Seat(seat) => format!("a deal of {size} card{plural} to {}", seat.name()),
        _ => format!("a deal with {size} {pile}{plural}"),
    };
    match cards.len() {
        0 => Broken::new(expected, "none"),
        count => Broken::new(expected, format_args!("{count}: {cards}")).cards(cards),
    }
}

#[cold]
fn first_difference<E: PartialEq + Display + Debug>(due: &[E], events: &[E]) -> Broken {
    let agreed = due.iter().zip(events).take_while(|(due, event)| due == event).count();
    let after = due[..agreed].last().map_or(String::new(), |last| format!(" after `{last}`"));
    let (expected, found) = (due.get(agreed), events.get(agreed));
    let print_alike = expected.map(E::to_string) == found.map(E::to_string);
    let describe = |event: Option<&E>| match event {
        Some(event) if print_alike => format!("the event `{event:?}`"),
        Some(event) => format!("the event `{event}`"),
        None if agreed == 0 => "no event".to_string(),
        None => "no more events".to_string(),
    };
    let kind = format!("{}-for-{}", variant(found), variant(expected));
    Broken::new(describe(expected) + &after, describe(found)).kind(kind)
}

/// The name of an event's variant, or of the inner one where it only wraps another event.
fn variant(event: Option<&impl Debug>) -> String {
    let text = event.map_or("nothing".into(), |event| format!("{event:?}"));
    let inner = text.trim_start_matches("Table(").trim_start_matches("Own(");
    inner.chars().take_while(char::is_ascii_alphanumeric).collect()
}
