//! Planted bugs, and the table of engine functions whose entries they replace.

use crate::contract::{Deal, Draw, Event, Game, Refusal, Seat, Seats, Status, Zone};

type Apply<G> =
    fn(&mut G, Seat, &<G as Game>::Action, &mut Vec<<G as Game>::Event>) -> Result<(), Refusal>;
type TakeDeal<G> = fn(&mut G, &Deal, &mut Vec<<G as Game>::Event>);
type Advance<G> = fn(&mut G, &mut Vec<<G as Game>::Event>);
type Legal<G> = fn(&G, Seat, &mut Vec<<G as Game>::Action>);
type SeenBy<G> = fn(&<G as Game>::Event, Seat) -> Option<<G as Game>::Event>;
type Text<G> = fn(&<G as Game>::Event, Seat) -> Option<String>;
type Counters<G> = fn(&G, &mut Vec<(&'static str, Seats, String)>);

/// A fault planted on purpose, to show that the laws would catch it.
///
/// It replaces some of the engine's functions, usually with ones that call the real function and
/// then spoil the result, so the engine itself holds no switch for it. `--plant NAME` plays with
/// it, and the suite gets a trial that fails unless simulation catches it by the expected law.
/// Where another law catches it first, such as a referee's, the trial plays again without that law.
///
/// `Gamble` and `spec` are the example of [`Game`](crate::Game).
///
/// ```
/// # mod gamble { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/doc_game.rs")); }
/// # use gamble::*;
/// use misdeal::{Bug, Checks, Game, Simulation};
///
/// let bug = Bug::new("low-missing", "actions").legal(|game: &Gamble, seat, actions| {
///     game.legal(seat, actions);
///     actions.truncate(1);
/// });
/// let planted = Simulation::new(spec().bugs([bug])).plant("low-missing").checks(Checks::Deep);
/// assert_eq!(planted.seeds(0..1).run().unwrap().failures()[0].law, "actions");
/// ```
pub struct Bug<G: Game> {
    pub(crate) name: &'static str,
    pub(crate) caught_by: &'static str,
    pub(crate) patch: Patch<G>,
}

impl<G: Game> Bug<G> {
    /// A bug that changes nothing yet, and the law that should catch it. No check is told either.
    pub fn new(name: &'static str, caught_by: &'static str) -> Bug<G> {
        Bug { name, caught_by, patch: Patch::NONE }
    }

    /// Replaces [`Game::status`].
    #[must_use]
    pub fn status(mut self, status: fn(&G) -> Status) -> Bug<G> {
        self.patch.status = Some(status);
        self
    }

    /// Replaces [`Game::draw`].
    #[must_use]
    pub fn draw(mut self, draw: fn(&G, &mut Draw)) -> Bug<G> {
        self.patch.draw = Some(draw);
        self
    }

    /// Replaces [`Game::deal`].
    #[must_use]
    pub fn deal(mut self, deal: TakeDeal<G>) -> Bug<G> {
        self.patch.deal = Some(deal);
        self
    }

    /// Replaces [`Game::legal`].
    #[must_use]
    pub fn legal(mut self, legal: Legal<G>) -> Bug<G> {
        self.patch.legal = Some(legal);
        self
    }

    /// Replaces [`Game::apply`].
    #[must_use]
    pub fn apply(mut self, apply: Apply<G>) -> Bug<G> {
        self.patch.apply = Some(apply);
        self
    }

    /// Replaces [`Game::advance`].
    #[must_use]
    pub fn advance(mut self, advance: Advance<G>) -> Bug<G> {
        self.patch.advance = Some(advance);
        self
    }

    /// Replaces [`Game::view`].
    #[must_use]
    pub fn view(mut self, view: fn(&G, Seat) -> G::View) -> Bug<G> {
        self.patch.view = Some(view);
        self
    }

    /// Replaces [`Event::seen_by`].
    #[must_use]
    pub fn seen_by(mut self, seen_by: SeenBy<G>) -> Bug<G> {
        self.patch.seen_by = Some(seen_by);
        self
    }

    /// Replaces the line that a seat reads of an event, wherever it gives one. It gets the whole event.
    #[must_use]
    pub fn text(mut self, text: Text<G>) -> Bug<G> {
        self.patch.text = Some(text);
        self
    }

    /// Replaces who may see each zone that [`Game::show`] lays out.
    #[must_use]
    pub fn viewers(mut self, viewers: fn(&G, Zone) -> Seats) -> Bug<G> {
        self.patch.viewers = Some(viewers);
        self
    }

    /// Spoils the counters that [`Game::show`] lays out. Each has its name, its owner and its value.
    #[must_use]
    pub fn counters(mut self, spoil: Counters<G>) -> Bug<G> {
        self.patch.counters = Some(spoil);
        self
    }

    /// Spoils a state that has been saved and read back.
    #[must_use]
    pub fn restored(mut self, spoil: fn(&mut G)) -> Bug<G> {
        self.patch.restored = Some(spoil);
        self
    }

    /// Spoils each deal that isn't scripted, before anybody sees it. It is given the match's seed.
    #[must_use]
    pub fn shuffled(mut self, spoil: fn(&mut Deal, u64)) -> Bug<G> {
        self.patch.shuffled = Some(spoil);
        self
    }
}

/// The functions that a bug replaces. The rest are the game's own, and can be inlined.
pub(crate) struct Patch<G: Game> {
    status: Option<fn(&G) -> Status>,
    draw: Option<fn(&G, &mut Draw)>,
    deal: Option<TakeDeal<G>>,
    legal: Option<Legal<G>>,
    apply: Option<Apply<G>>,
    advance: Option<Advance<G>>,
    view: Option<fn(&G, Seat) -> G::View>,
    seen_by: Option<SeenBy<G>>,
    pub text: Option<Text<G>>,
    pub viewers: Option<fn(&G, Zone) -> Seats>,
    pub counters: Option<Counters<G>>,
    pub restored: Option<fn(&mut G)>,
    pub shuffled: Option<fn(&mut Deal, u64)>,
}

impl<G: Game> Patch<G> {
    pub const NONE: Patch<G> = Patch {
        status: None,
        draw: None,
        deal: None,
        legal: None,
        apply: None,
        advance: None,
        view: None,
        seen_by: None,
        text: None,
        viewers: None,
        counters: None,
        restored: None,
        shuffled: None,
    };

    #[inline(always)]
    pub fn status(&self, game: &G) -> Status {
        self.status.map_or_else(|| game.status(), |status| status(game))
    }

    /// Writing in place spares the loop a copy that stalls the processor.
    #[inline(always)]
    pub fn update_status(&self, game: &G, status: &mut Status) {
        #[cold]
        #[inline(never)]
        fn planted<G>(replaced: fn(&G) -> Status, game: &G, status: &mut Status) {
            *status = replaced(game);
        }
        match self.status {
            None => *status = game.status(),
            Some(replaced) => planted(replaced, game, status),
        }
    }

    pub fn draw(&self, game: &G, draw: &mut Draw) {
        draw.clear();
        self.draw.unwrap_or(G::draw)(game, draw);
    }

    pub fn deal(&self, game: &mut G, deal: &Deal, events: &mut Vec<G::Event>) {
        self.deal.unwrap_or(G::deal)(game, deal, events);
    }

    #[inline(always)]
    pub fn legal(&self, game: &G, seat: Seat, actions: &mut Vec<G::Action>) {
        actions.clear();
        match self.legal {
            None => game.legal(seat, actions),
            Some(legal) => legal(game, seat, actions),
        }
    }

    #[inline(never)]
    pub fn apply(
        &self,
        game: &mut G,
        seat: Seat,
        action: &G::Action,
        events: &mut Vec<G::Event>,
    ) -> Result<(), Refusal> {
        self.apply_inline(game, seat, action, events)
    }

    pub fn has_own_apply(&self) -> bool {
        self.apply.is_none()
    }

    /// For the loop that takes most of the time.
    #[inline(always)]
    pub fn apply_inline(
        &self,
        game: &mut G,
        seat: Seat,
        action: &G::Action,
        events: &mut Vec<G::Event>,
    ) -> Result<(), Refusal> {
        match self.apply {
            None => game.apply(seat, action, events),
            Some(apply) => apply(game, seat, action, events),
        }
    }

    #[inline(always)]
    pub fn advance(&self, game: &mut G, events: &mut Vec<G::Event>) {
        match self.advance {
            None => game.advance(events),
            Some(advance) => advance(game, events),
        }
    }

    #[inline]
    pub fn view(&self, game: &G, seat: Seat) -> G::View {
        self.view.map_or_else(|| game.view(seat), |view| view(game, seat))
    }

    #[inline]
    pub fn seen_by(&self, event: &G::Event, seat: Seat) -> Option<G::Event> {
        self.seen_by.map_or_else(|| event.seen_by(seat), |seen_by| seen_by(event, seat))
    }
}
