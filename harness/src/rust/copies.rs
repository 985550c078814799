//! How a Rust game answers a pair: with a second state, which takes the match's steps as they come.

use super::moment::Moment;
use super::state::State;
use crate::contract::{Game, Settings, Setup};
use crate::driver::Taken;
use crate::engine::difference::{listed, same_actions, texts};
use crate::engine::{Difference, Origin, Pair, Part, Position, Site, Step};
use crate::laws::{Broken, Checked, Verdict};
use std::io::Write;

pub(super) struct Copies<'a, G: Game> {
    /// A new match keeps pace to the end, and a restored state for one step.
    pub following: Vec<(Pair, State<'a, G>)>,
    /// What a copy gave at its step.
    events: Vec<G::Event>,
    legal: Vec<G::Action>,
    text: Vec<u8>,
}

#[cold]
pub(super) fn serde_error(error: serde_json::Error) -> Broken {
    let found = format!("an error from serde: {error}");
    Broken::of_kind("serde-error", "a state to be the same when saved and read back", found)
}

impl<'a, G: Game> State<'a, G> {
    pub fn restored(&self, json: &str) -> Checked<Self> {
        let saving = self.spec.probes.saving.as_ref().expect("only a game that saves is asked");
        let mut game = (saving.read)(json).map_err(serde_error)?;
        self.patch.restored.inspect(|spoil| spoil(&mut game));
        Ok(self.with(game))
    }

    /// How it differs from a new match that starts here, but for what it remembers of earlier deals.
    pub fn difference_from_fresh(&self, rules: &Settings, start: &Settings) -> Option<Difference> {
        let mut fresh = match G::new(&Setup::new(rules.clone(), start.clone())) {
            Ok(fresh) => self.with(fresh),
            Err(refusal) => {
                return Some(Difference::new(
                    Part::Refusal,
                    format_args!("this start is refused: {refusal}"),
                ));
            }
        };
        let mut reached = self.clone();
        if let Some(forget) = self.spec.probes.forget {
            forget(&mut reached.game);
            forget(&mut fresh.game);
        }
        reached.difference_from(&fresh)
    }
}

impl<'a, G: Game> Copies<'a, G> {
    pub fn new() -> Self {
        Copies { following: Vec::new(), events: Vec::new(), legal: Vec::new(), text: Vec::new() }
    }

    /// Holds that a copy is the state as it stands, and has it follow.
    pub fn add(&mut self, pair: Pair, copy: State<'a, G>, moment: &Moment<'a, G>) -> Verdict {
        // Equality may leave out something that a view shows.
        let other_view = || {
            let (views, seating) = (copy.spec.probes.views.as_ref()?, copy.game.seating());
            let seat = seating.seat((pair.step % seating.count() as u64) as usize);
            let change = views.difference(&moment.state.view(seat), &copy.view(seat))?;
            let text = format!("in {}'s view {change}", seat.name());
            Some(Difference { part: Part::View, text, ..change })
        };
        if let Some(difference) = copy.difference_from(&moment.state).or_else(other_view) {
            return Err(pair.broken(&difference, copy.about));
        }
        // A match that doesn't repeat itself explains any other difference, so it is judged first.
        let place = if matches!(pair.origin, Origin::New) { 0 } else { self.following.len() };
        self.following.insert(place, (pair, copy));
        Ok(())
    }

    #[inline(never)]
    pub fn keep_pace(
        &mut self,
        moment: &Moment<'a, G>,
        position: &mut Position<'_>,
        step: Taken<'_, G::Action>,
    ) -> Verdict {
        let mut following = std::mem::take(&mut self.following);
        for (pair, copy) in &mut following {
            position.site = Site::Probe(pair.law);
            // Bots choose by position, so for a seed to repeat, the order of the actions must.
            let is_ordered = matches!(pair.origin, Origin::New);
            let difference = self
                .step(copy, step)
                .or_else(|| self.after_step(copy, moment, position, is_ordered));
            difference.map_or(Ok(()), |it| Err(pair.broken(&it, position.about)))?;
        }
        position.site = Site::Engine;
        following.retain(|(pair, _)| matches!(pair.origin, Origin::New));
        self.following = following;
        Ok(())
    }

    /// Makes a copy take the step that the match has taken, or says why it doesn't.
    fn step(&mut self, copy: &mut State<'a, G>, step: Taken<'_, G::Action>) -> Option<Difference> {
        self.events.clear();
        match step? {
            Step::Table => copy.patch.advance(&mut copy.game, &mut self.events),
            Step::Deal(deal) if copy.due_draw() != deal.draw => {
                return Some(Difference::new(
                    Part::Draw,
                    "it asks for other cards to be dealt, or in another order",
                ));
            }
            Step::Deal(deal) => copy.patch.deal(&mut copy.game, deal, &mut self.events),
            Step::Act(seat, action) => {
                let refusal =
                    copy.patch.apply(&mut copy.game, seat, action, &mut self.events).err()?;
                let text = format!("it refuses `{seat} {action}`: {}", refusal.told_to(seat));
                return Some(Difference::new(Part::Refusal, text));
            }
        }
        None
    }

    fn after_step(
        &mut self,
        copy: &State<'a, G>,
        moment: &Moment<'a, G>,
        position: &Position<'_>,
        is_ordered: bool,
    ) -> Option<Difference> {
        let other_status = || {
            let status = Some(copy.status()).filter(|status| *status != position.status)?;
            Some(Difference::new(
                Part::Turn,
                format_args!("it is in {} with {}", status.phase, status.turn),
            ))
        };
        let difference = copy.difference_from(&moment.state).or_else(other_status);
        difference.or_else(|| self.other_events(moment)).or_else(|| {
            moment.legal.first()?;
            copy.legal(position.actor, &mut self.legal);
            let is_same = self.legal == moment.legal
                || (!is_ordered && same_actions(&mut self.legal, &moment.legal));
            (!is_same).then(|| {
                let [found, expected] = [&self.legal, &moment.legal].map(|it| listed(&texts(it)));
                Difference::new(Part::Actions, format_args!("it lists {found}, not {expected}"))
            })
        })
    }

    fn other_events(&mut self, moment: &Moment<'a, G>) -> Option<Difference> {
        let same_events = moment.state.spec.probes.same_events;
        if same_events.is_some_and(|same| same(&moment.events, &self.events)) {
            return None;
        }
        self.text.clear();
        let mut print = |events: &[G::Event]| {
            events.iter().for_each(|event| _ = write!(self.text, "{event}; "));
            self.text.len()
        };
        let (middle, _) = (print(&moment.events), print(&self.events));
        let (first, second) = self.text.split_at(middle);
        (first != second).then(|| {
            let second = String::from_utf8_lossy(second);
            Difference::new(
                Part::Events,
                format_args!("its events are `{}`", second.trim_end_matches("; ")),
            )
        })
    }
}
