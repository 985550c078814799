//! Every listed action is accepted; every other is refused and changes nothing.

use crate::contract::{Game, Refusal, Rng, Seat};
use crate::driver::fault::Breach;
use crate::driver::guard;
use crate::driver::play::Match;
use crate::laws::{Broken, Check, Verdict};
use crate::spec::Engine;
use std::fmt::Display;

/// How many actions are made up at each probe, for a game that doesn't list them all.
const SAMPLES: usize = 32;

#[cold]
pub(in crate::driver) fn listed_but_refused(
    seat: Seat,
    action: &dyn Display,
    refusal: &Refusal,
) -> Box<Breach> {
    let expected = format!("`{seat} {action}`, which is listed as legal, to be accepted");
    Broken::new(expected, format_args!("a refusal: {}", refusal.told_to(seat))).of(Check::Actions)
}

#[cold]
pub(in crate::driver) fn accepted_but_unlisted(
    seat: Seat,
    action: &dyn Display,
    on_turn: bool,
) -> Broken {
    let why = if on_turn { "is not listed as legal" } else { "is out of turn" };
    let expected = format!("`{seat} {action}`, which {why}, to be refused");
    let broken = Broken::new(expected, "that `apply` accepts it");
    let advice =
        "`legal` must list all that `apply` accepts, so even an open-ended bid needs a ceiling";
    if on_turn { broken.advice(advice) } else { broken }
}

#[cold]
pub(crate) fn refusal_changed(seat: Seat, action: &dyn Display, change: &str) -> Broken {
    Broken::new(format_args!("refusing `{seat} {action}` to change nothing"), change)
}

impl<G: Game> Match<'_, G> {
    pub(super) fn probe_notation(&mut self) -> Option<Verdict> {
        let notation = &self.book.spec.notation;
        self.legal.first()?;
        let Some(action) = self.legal.iter().find(|action| !notation.reads_back(action)) else {
            return Some(Ok(()));
        };
        let advice = match notation.parse {
            Some(_) => {
                "make the parser in `.parsed_actions(..)` read what `Display` prints, which may hold no comma"
            }
            None => "add it to the list in `.actions(..)`",
        };
        let found = format!("`{action}`, which doesn't parse back");
        Some(
            Err(Broken::new("every legal action to read back from its text", found).advice(advice)),
        )
    }

    pub(super) fn probe_actions(&mut self, rng: &mut Rng) -> Option<Verdict> {
        if !self.book.spec.probes.copies {
            return None;
        }
        let sampled: Vec<G::Action> = self
            .book
            .spec
            .notation
            .sample
            .map_or(Vec::new(), |sample| (0..SAMPLES).map(|_| sample(rng)).collect());
        let mut copy = self.game.clone();
        let verdict =
            self.seating.seats().try_for_each(|seat| self.probe_seat(&mut copy, seat, &sampled));
        self.probing.trying = None;
        Some(verdict)
    }

    fn probe_seat(&mut self, copy: &mut G, seat: Seat, sampled: &[G::Action]) -> Verdict {
        self.probing.actions.clear();
        if self.status.turn.seats().contains(seat) {
            self.engine.legal(&self.game, seat, &mut self.probing.actions);
            self.probing.actions.sort_unstable();
        }
        for action in &self.probing.actions {
            self.probing.trying = Some((seat, action.clone()));
            self.probing.events.clear();
            if let Err(refusal) = self.engine.apply(copy, seat, action, &mut self.probing.events) {
                return Err(listed_but_refused(seat, action, &refusal).broken);
            }
            copy.clone_from(&self.game);
        }
        let notation = &self.book.spec.notation;
        // What the seat on turn may do is the likeliest thing for another seat to get away with.
        let borrowed = notation.parse.map_or(0, |_| self.legal.len().min(SAMPLES));
        let others: Vec<G::Action> =
            sampled.iter().chain(&self.legal[..borrowed]).cloned().collect();
        // Offering them all at once is quick; only trouble needs its action found.
        if others.is_empty() && self.refuses_all_unlisted(copy, seat) {
            return Ok(());
        }
        copy.clone_from(&self.game);
        self.probing.events.clear();
        for action in notation.listed.iter().chain(&others) {
            if self.probing.actions.binary_search(action).is_ok() {
                continue;
            }
            self.probing.trying = Some((seat, action.clone()));
            if self.engine.apply(copy, seat, action, &mut self.probing.events).is_ok() {
                return Err(accepted_but_unlisted(
                    seat,
                    action,
                    self.status.turn.seats().contains(seat),
                ));
            }
            if let Some(change) = self.change_by_refusal(copy) {
                return Err(refusal_changed(seat, action, &change));
            }
        }
        Ok(())
    }

    /// Whether the game's other actions are all refused, with no panic and nothing changed.
    fn refuses_all_unlisted(&mut self, copy: &mut G, seat: Seat) -> bool {
        let (engine, events) = (self.engine, &mut self.probing.events);
        events.clear();
        let mut rest = &self.book.spec.notation.listed[..];
        let mut refuses = |actions: &[G::Action]| refuses_all(engine, copy, seat, actions, events);
        // Both lists are sorted, so what isn't legal lies in the gaps between legal actions.
        let refused = guard::catch(|| {
            self.probing.actions.iter().all(|legal| {
                let (gap, after) =
                    rest.split_at(rest.iter().position(|action| action == legal).unwrap_or(0));
                rest = after.get(1..).unwrap_or_default();
                after.first() == Some(legal) && refuses(gap)
            }) && refuses(rest)
        });
        refused == Ok(true) && self.change_by_refusal(copy).is_none()
    }

    fn change_by_refusal(&self, copy: &G) -> Option<String> {
        self.difference(&self.game, copy)
            .or_else(|| self.probing.events.first().map(|event| format!("the event `{event}`")))
    }
}

#[inline(never)]
fn refuses_all<G: Game>(
    engine: &Engine<G>,
    game: &mut G,
    seat: Seat,
    actions: &[G::Action],
    events: &mut Vec<G::Event>,
) -> bool {
    let mut actions = actions.iter();
    // With the game's own `apply` inlined, what doesn't depend on the action is checked only once.
    if engine.has_own_apply() {
        actions.all(|action| game.apply(seat, action, events).is_err())
    } else {
        actions.all(|action| engine.apply(game, seat, action, events).is_err())
    }
}
