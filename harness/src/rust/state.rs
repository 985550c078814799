//! One state of a Rust game, with or without a planted bug. The checks make many copies of it.

use crate::checks::offers::keeps_to;
use crate::contract::{Card, Draw, Game, Rng, Seat, Seats, Status, Table};
use crate::engine::difference::{first_difference, shown_difference};
use crate::engine::{Answer, Difference, Part, Scene, Total, Viewer};
use crate::spec::{About, Patch, Spec};
use std::fmt::{Display, Write};

pub(super) struct State<'a, G: Game> {
    pub spec: &'a Spec<G>,
    pub about: &'a About,
    pub patch: &'a Patch<G>,
    pub game: G,
}

impl<G: Game> Clone for State<'_, G> {
    fn clone(&self) -> Self {
        self.with(self.game.clone())
    }

    /// Copies are only ever of one match, so the rest is already the same.
    #[inline(always)]
    fn clone_from(&mut self, other: &Self) {
        self.game.clone_from(&other.game);
    }
}

impl<G: Game> State<'_, G> {
    /// Another state of the same engine.
    pub fn with(&self, game: G) -> Self {
        State { game, ..*self }
    }

    pub fn status(&self) -> Status {
        self.patch.status(&self.game)
    }

    pub fn due_draw(&self) -> Draw {
        let mut draw = Draw::default();
        self.patch.draw(&self.game, &mut draw);
        draw
    }

    #[inline(always)]
    pub fn legal(&self, seat: Seat, actions: &mut Vec<G::Action>) {
        self.patch.legal(&self.game, seat, actions);
    }

    /// If it lists only some of the legal actions: whether a seat on turn may take this one.
    pub fn is_legal(&self, seat: Seat, action: &G::Action) -> Option<bool> {
        self.spec.sampling.as_ref().map(|it| (it.is_legal)(&self.game, seat, action))
    }

    pub fn allows(&self, seat: Seat, action: &G::Action) -> bool {
        let is_legal = self.status().turn.seats().contains(seat)
            && self.is_legal(seat, action).unwrap_or_else(|| {
                let mut legal = Vec::with_capacity(64);
                self.legal(seat, &mut legal);
                legal.contains(action)
            });
        is_legal || self.optional(seat).contains(action)
    }

    /// What a seat may do now and needn't, sorted.
    pub fn optional(&self, seat: Seat) -> Vec<G::Action> {
        let mut actions = Vec::new();
        self.spec.optional.inspect(|list| list(&self.game, seat, &mut actions));
        actions.sort_unstable();
        actions
    }

    /// If it lists only some of the legal actions: adds others that a seat on turn might try.
    pub fn sample(&self, seat: Seat, rng: &mut Rng, actions: &mut Vec<G::Action>) {
        self.spec.sampling.iter().for_each(|it| (it.sample)(&self.game, seat, rng, actions));
    }

    #[inline]
    pub fn view(&self, seat: Seat) -> G::View {
        self.patch.view(&self.game, seat)
    }

    /// Empty if the game's views can't be printed.
    pub fn printed_view(&self, viewer: Viewer) -> String {
        let probes = &self.spec.probes;
        match viewer {
            Viewer::At(seat) => {
                probes.views.iter().map(|it| (it.print_briefly)(&self.view(seat))).collect()
            }
            Viewer::Spectator => {
                probes.spectator.iter().map(|it| it.print_briefly(&self.game)).collect()
            }
        }
    }

    /// How a view differs in another state, if it does and can be compared.
    #[inline]
    pub fn view_difference(&self, other: &Self, viewer: Viewer) -> Option<Difference> {
        let probes = &self.spec.probes;
        match viewer {
            Viewer::At(seat) => {
                probes.views.as_ref()?.difference(&self.view(seat), &other.view(seat))
            }
            Viewer::Spectator => {
                let [expected, found] =
                    probes.spectator.as_ref()?.unlike(&self.game, &other.game)?;
                Some(first_difference(&expected, &found))
            }
        }
    }

    /// A copy in which two cards have changed places, if each lies where some seat can't see it.
    pub fn swapped(&self, cards: [Card; 2]) -> Option<Self> {
        let (put, seated) = (self.spec.probes.rearrange?, self.game.seating().all());
        let (mut copy, mut table, mut is_moved) = (self.clone(), Table::default(), [false; 2]);
        self.lay_out(&mut table, false);
        for (zone, held) in table.zones().filter(|(zone, _)| !(seated - zone.viewers).is_empty()) {
            let after = held.iter().map(|card| match cards.iter().position(|it| it == card) {
                Some(side) if !std::mem::replace(&mut is_moved[side], true) => cards[1 - side],
                _ => *card,
            });
            let after = Vec::from_iter(after);
            if after != held {
                put(&mut copy.game, zone, &after);
            }
        }
        (is_moved == [true; 2]).then_some(copy)
    }

    #[inline]
    pub fn lay_out(&self, table: &mut Table, with_counters: bool) {
        self.lay_out_for(table, with_counters, Seats::NONE);
    }

    /// The same, where the zones that the `blind` seats can see may be left out.
    #[inline(never)]
    pub fn lay_out_for(&self, table: &mut Table, with_counters: bool, blind: Seats) {
        let blind = if self.patch.viewers.is_some() { Seats::NONE } else { blind };
        self.game.show(table.reset_to(with_counters, blind));
        if let Some(viewers) = self.patch.viewers {
            table.set_viewers(&|zone| viewers(&self.game, zone));
        }
        if let Some(spoil) = self.patch.counters.filter(|_| with_counters) {
            spoil(&self.game, table.counters_mut());
        }
    }

    pub fn scene(&self) -> Scene {
        let (seating, mut table) = (self.game.seating(), Table::default());
        self.lay_out(&mut table, true);
        let scores = seating.seats().map(|seat| Total::Whole(self.game.score(seat))).collect();
        Scene { status: self.status(), seating, scores, table }
    }

    /// How it differs from the state expected, if it does.
    pub fn difference_from(&self, expected: &Self) -> Option<Difference> {
        match &self.spec.probes.states {
            Some(states) => states.difference(&expected.game, &self.game),
            None => shown_difference(expected.scene(), self.scene(), self.about),
        }
    }

    /// Whether it is fair to offer it this action, with these cards in play.
    pub fn can_read(&self, action: &G::Action, table: &Table) -> bool {
        !self.about.tested.borrows_actions
            || keeps_to(table.all_cards(), &self.spec.notation.text(action), self.about)
    }

    /// Offers an action that should be refused to a copy of this state.
    pub fn try_on(&self, copy: &mut Self, seat: Seat, action: &G::Action) -> Answer {
        let mut events = Vec::new();
        let refused = self.patch.apply(&mut copy.game, seat, action, &mut events).err();
        let event =
            || Some(Difference::new(Part::Events, format_args!("the event `{}`", events.first()?)));
        let change = refused.as_ref().and_then(|_| copy.difference_from(self).or_else(event));
        Answer { refused, change, ..Answer::default() }
    }

    /// The line that a seat reads of an event, if it is told of it. It is kept in `text`.
    pub fn text_for<'t>(
        &self,
        event: &G::Event,
        seat: Seat,
        text: &'t mut String,
    ) -> Option<&'t str> {
        match self.patch.text.and_then(|text| text(event, seat)) {
            Some(planted) => Some(printed(&planted, text)),
            None => self.patch.seen_by(event, seat).map(|told| printed(&told, text)),
        }
    }

    /// The lines that a seat reads of those of the events that are `wanted`.
    pub fn lines(
        &self,
        events: &[G::Event],
        seat: Seat,
        wanted: &dyn Fn(&G::Event) -> bool,
    ) -> Vec<String> {
        let text = &mut String::new();
        let events = events.iter().filter(|event| wanted(event));
        events.filter_map(|event| self.text_for(event, seat, text).map(String::from)).collect()
    }

    pub fn announces(&self, event: &G::Event) -> bool {
        self.spec.probes.announces.is_some_and(|announces| announces(event))
    }
}

fn printed<'t>(value: &dyn Display, text: &'t mut String) -> &'t str {
    text.clear();
    write!(text, "{value}").expect("`Display` fails only if its writer does");
    text
}
