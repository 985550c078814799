//! What a game has given for the checks that it opted into.

use crate::contract::{Card, Game, Settings, Setup, Zone};
use crate::laws::{Referee, Trumps};
use std::fmt::Debug;

/// Equality and printing for a type that the contract doesn't require to have them.
pub(crate) struct Equality<T> {
    pub equal: fn(&T, &T) -> bool,
    pub print: fn(&T) -> String,
    pub print_briefly: fn(&T) -> String,
}

impl<T: PartialEq + Debug> Equality<T> {
    pub fn new() -> Equality<T> {
        Equality {
            equal: T::eq,
            print: |value| format!("{value:#?}"),
            print_briefly: |value| format!("{value:?}"),
        }
    }
}

type NewReferee<G> = fn(&Setup) -> Box<dyn Referee<G>>;
type Rearrange<G> = fn(&mut G, Zone, &[Card]);
type Update<G> = fn(&mut <G as Game>::View, &<G as Game>::Event);
pub(super) type Predict<G> =
    fn(&<G as Game>::View, &<G as Game>::Action) -> Option<<G as Game>::View>;
type SameEvents<G> = fn(&[<G as Game>::Event], &[<G as Game>::Event]) -> bool;

/// A spectator's view, whose type is the game's own business.
pub(crate) trait Spectating<G>: Send + Sync {
    /// The two as `{:#?}` prints them, unless they are equal.
    fn unlike(&self, one: &G, other: &G) -> Option<[String; 2]>;
    fn print_briefly(&self, game: &G) -> String;
}

impl<G, V: PartialEq + Debug> Spectating<G> for fn(&G) -> V {
    fn unlike(&self, one: &G, other: &G) -> Option<[String; 2]> {
        let views = [one, other].map(self);
        (views[0] != views[1]).then(|| views.map(|view| format!("{view:#?}")))
    }

    fn print_briefly(&self, game: &G) -> String {
        format!("{:?}", self(game))
    }
}

/// Writing a state as JSON, and reading one.
pub(crate) struct Saving<G> {
    pub write: fn(&G, &mut Vec<u8>) -> serde_json::Result<()>,
    pub read: fn(&str) -> serde_json::Result<G>,
}

pub(crate) struct Probes<G: Game> {
    pub states: Option<Equality<G>>,
    pub views: Option<Equality<G::View>>,
    pub spectator: Option<Box<dyn Spectating<G>>>,
    pub referee: Option<NewReferee<G>>,
    pub rearrange: Option<Rearrange<G>>,
    pub update: Option<Update<G>>,
    pub predict: Option<Predict<G>>,
    /// The index of `action-predicted`, which says nothing of any one deal.
    pub predicted: Option<usize>,
    /// Without it, events are compared by their text, which is slower.
    pub same_events: Option<SameEvents<G>>,
    pub saving: Option<Saving<G>>,
    pub boundary: Option<fn(&G) -> Settings>,
    pub forget: Option<fn(&mut G)>,
    pub announces: Option<fn(&G::Event) -> bool>,
    pub undo: Option<fn(&mut G)>,
    pub trumps: Option<fn(&G) -> Trumps>,
    pub fair_deals: bool,
}

impl<G: Game> Probes<G> {
    pub const NONE: Probes<G> = Probes {
        states: None,
        views: None,
        spectator: None,
        referee: None,
        rearrange: None,
        update: None,
        predict: None,
        predicted: None,
        same_events: None,
        saving: None,
        boundary: None,
        forget: None,
        announces: None,
        undo: None,
        trumps: None,
        fair_deals: false,
    };
}
