//! The calls by which a game opts into a check.

use super::Spec;
use super::probes::{Equality, Predict, Saving};
use crate::contract::{Card, Game, Settings, Zone};
use crate::laws::{Referee, Situation};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

pub(crate) const PREDICTED: &str = "action-predicted";

impl<G: Game> Spec<G> {
    /// Holds the engine against a [`Referee`] after every action.
    pub fn referee<R: Referee<G>>(mut self) -> Self {
        self.probes.referee = Some(|setup| Box::new(R::new(setup)));
        self
    }

    /// Lets checks compare whole states. Without it they compare only what [`Game::show`] shows.
    pub fn equality(mut self) -> Self
    where
        G: PartialEq + Debug,
    {
        self.probes.states = Some(Equality::new());
        self
    }

    /// Enables the `save` probe: a state written with serde and read back is equal, and plays on the same.
    pub fn save(mut self) -> Self
    where
        G: PartialEq + Debug + Serialize + DeserializeOwned,
    {
        self.probes.saving = Some(Saving {
            write: |game, json| serde_json::to_writer(json, game),
            read: |json| serde_json::from_str(json),
        });
        self.equality()
    }

    /// Enables the `undo` probe: taking an action and then calling this leaves an equal state.
    pub fn undo(mut self, undo: fn(&mut G)) -> Self
    where
        G: PartialEq + Debug,
    {
        self.probes.undo = Some(undo);
        self.equality()
    }

    /// Lets the `secrets` probe compare views. [`secrets`](Spec::secrets), [`client`](Spec::client)
    /// and [`predict`](Spec::predict) each include this.
    pub fn views(mut self) -> Self
    where
        G::View: PartialEq + Debug,
    {
        self.probes.views = Some(Equality::new());
        self
    }

    /// Gives the view of somebody with no seat. The `secrets` probe holds that it depends only on
    /// zones that every seat may see. This includes [`views`](Spec::views).
    pub fn spectator<V: PartialEq + Debug + 'static>(mut self, view: fn(&G) -> V) -> Self
    where
        G::View: PartialEq + Debug,
    {
        self.probes.spectator = Some(Box::new(view));
        self.views()
    }

    /// Says which events rightly tell of cards that stay hidden, as "North has a marriage" does.
    /// The `secrets` probe takes any other such event for a leak.
    pub fn announces(mut self, is_announcement: fn(&G::Event) -> bool) -> Self {
        self.probes.announces = Some(is_announcement);
        self
    }

    /// Adds to the `secrets` probe: all the cards hidden from a seat are shuffled at once, and no
    /// event names one of them to it. `put` makes a zone that some seat can't see hold these cards instead, as
    /// many as before, and changes nothing else.
    pub fn secrets(mut self, put: fn(&mut G, Zone, &[Card])) -> Self
    where
        G::View: PartialEq + Debug,
    {
        self.probes.rearrange = Some(put);
        self.views()
    }

    /// Enables the `client` probe: a view that `update` keeps up from the events shown to its seat
    /// equals the engine's view.
    pub fn client(mut self, update: fn(&mut G::View, &G::Event)) -> Self
    where
        G::View: PartialEq + Debug,
        G::Event: PartialEq,
    {
        self.probes.same_events = Some(|one, other| one == other);
        self.probes.update = Some(update);
        self.views()
    }

    /// Adds to the `client` probe: where `predict` says what a seat will see after its own action,
    /// as for an optimistic update, the engine agrees. One that never said anything would pass, so
    /// this also adds the situation `action-predicted`.
    pub fn predict(mut self, predict: Predict<G>) -> Self
    where
        G::View: PartialEq + Debug,
    {
        self.probes.predict = Some(predict);
        self.probes.predicted = Some(self.situations.len());
        self.views().situation(Situation::when(PREDICTED, move |game: &G| {
            game.status().turn.seats().iter().any(|seat| {
                let (view, mut legal) = (game.view(seat), Vec::new());
                game.legal(seat, &mut legal);
                legal.iter().any(|action| predict(&view, action).is_some())
            })
        }))
    }

    /// Gives the `start` of a state between deals. This enables the `fresh-deal` probe, which holds
    /// that a new match from there is equal, and lets shrinking drop earlier deals.
    pub fn boundary(mut self, start: fn(&G) -> Settings) -> Self
    where
        G: PartialEq + Debug,
    {
        self.probes.boundary = Some(start);
        self.equality()
    }

    /// Clears what a state remembers of earlier deals, such as a score sheet, before the
    /// `fresh-deal` probe compares it.
    pub fn history(mut self, forget: fn(&mut G)) -> Self {
        self.probes.forget = Some(forget);
        self
    }

    /// Enables the `fair-deal` probe: deals differ, and every card reaches every seat evenly. It reads
    /// the zones that seats own after a deal, so it doesn't suit a game that moves cards by their
    /// faces in that same step. Where cards come off a face-down pile a few at a time, it also holds
    /// that dealing the pile in another order changes what is drawn.
    pub fn fair_deals(mut self) -> Self {
        self.probes.fair_deals = true;
        self
    }
}
