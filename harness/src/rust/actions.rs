//! Part of `actions` that only a Rust game can afford: every seat is offered every action, on a copy of the state.

use super::moment::Moment;
use super::referee::Refereeing;
use super::state::State;
use crate::checks::illegal::{judge, listed_but_refused};
use crate::contract::{Game, Rng, Seat};
use crate::engine::fault::PANIC;
use crate::engine::{Position, guard};
use crate::laws::{Broken, Verdict};

/// How many actions are made up at each probe, for a game that doesn't list them all.
const SAMPLES: usize = 32;
/// How many of those that are never legal are offered at each probe, besides one picked by chance.
const NEAREST: usize = 10;

pub(super) struct Actions<G: Game> {
    /// One seat's, sorted.
    legal: Vec<G::Action>,
    events: Vec<G::Event>,
    /// What is offered besides the listed actions.
    others: Vec<G::Action>,
    /// What is being offered, for the message if that panics.
    trying: Option<(Seat, G::Action)>,
}

impl<G: Game> Actions<G> {
    pub fn new() -> Actions<G> {
        Actions { legal: Vec::new(), events: Vec::new(), others: Vec::new(), trying: None }
    }

    pub fn check(
        &mut self,
        moment: &Moment<'_, G>,
        position: &Position<'_>,
        mut referee: Option<&mut Refereeing<G>>,
        rng: &mut Rng,
    ) -> Verdict {
        let notation = &moment.state.spec.notation;
        let samplers = notation.sample.iter().flat_map(|sample| [sample; SAMPLES]);
        let mut others = std::mem::take(&mut self.others);
        others.clear();
        others.extend(samplers.map(|sample| sample(rng)));
        // What the seat on turn may do is the likeliest thing for another seat to get away with.
        let borrowed = notation.parse.map_or(0, |_| moment.legal.len().min(SAMPLES));
        others.extend_from_slice(&moment.legal[..borrowed]);
        let on_turn = position.status.turn.seats();
        on_turn.iter().for_each(|seat| moment.state.sample(seat, rng, &mut others));
        let for_all = others.len();
        let actor = on_turn.first().filter(|_| position.about.tested.lists_some);
        let alter = |seat| moment.state.altered(seat, &others, position.table.all_cards(), rng);
        let altered = actor.map(alter).unwrap_or_default();
        others.extend_from_slice(&altered);
        let never = &notation.never_legal;
        others.extend(never.iter().take(NEAREST).cloned());
        others.extend((never.len() > NEAREST).then(|| rng.pick(never).clone()));
        let (mut copy, mut seats) = (moment.state.clone(), position.seating.seats());
        let offers = notation.listed.len() + others.len();
        self.trying = None;
        let verdict = guard::catch(|| {
            seats.try_for_each(|seat| {
                let others = if on_turn.contains(seat) { &others } else { &others[..for_all] };
                let seat = (seat, on_turn.contains(seat));
                let referee = referee
                    .as_deref_mut()
                    .filter(|_| Refereeing::<G>::hears_round(position, seat.1, offers, rng));
                self.check_seat((&moment.state, position), &mut copy, seat, others, referee)
            })?;
            let Some(seat) = actor else { return Ok(()) };
            altered.iter().try_for_each(|action| {
                self.trying = Some((seat, action.clone()));
                moment.state.check_altered(seat, action, referee.as_deref())
            })
        });
        self.others = others;
        verdict.unwrap_or_else(|panic| {
            Err(match &self.trying {
                Some((seat, action)) => panic
                    .broken("no panic", &format!("the engine, offered `{seat} {action}`,"))
                    .of_law(PANIC),
                None => position.blame_panic(&panic),
            })
        })
    }

    fn check_seat<'a>(
        &mut self,
        (state, position): (&State<'a, G>, &Position<'_>),
        copy: &mut State<'a, G>,
        (seat, is_on_turn): (Seat, bool),
        others: &[G::Action],
        mut referee: Option<&mut Refereeing<G>>,
    ) -> Verdict {
        self.legal.clear();
        if is_on_turn {
            state.legal(seat, &mut self.legal);
        }
        if state.about.tested.lists_some {
            self.add_those_judged_legal(state, seat, others)?;
        }
        if state.spec.optional.is_some() {
            let optional = state.optional(seat);
            self.legal.retain(|action| !optional.contains(action));
            self.legal.extend(optional);
        }
        self.legal.sort_unstable();
        for action in &self.legal {
            self.trying = Some((seat, action.clone()));
            self.events.clear();
            if let Err(refusal) = state.patch.apply(&mut copy.game, seat, action, &mut self.events)
            {
                return Err(listed_but_refused(seat, action, &refusal, state.about));
            }
            copy.clone_from(state);
        }
        // Offering them all at once is quick; only trouble needs its action found.
        let are_refused = state.spec.notation.parse.is_none()
            && self.refuses_the_rest(copy, seat, others)
            && copy.difference_from(state).is_none();
        let all = state.spec.notation.listed.iter().chain(others);
        let illegal = all.filter(|action| self.legal.binary_search(action).is_err());
        if are_refused {
            let refusals = illegal.filter_map(|it| {
                Some((it, state.patch.apply(&mut copy.game, seat, it, &mut self.events).err()?))
            });
            return referee.map_or(Ok(()), |it| it.check_refusals(state, seat, refusals));
        }
        copy.clone_from(state);
        for action in illegal.filter(|action| state.can_read(action, &position.table)) {
            self.trying = Some((seat, action.clone()));
            let answer = state.try_on(copy, seat, action);
            let refusal = judge(answer, seat, action, is_on_turn, state.about)?;
            if let Some(referee) = &mut referee {
                referee.check_refusals(state, seat, [(action, refusal)])?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn add_those_judged_legal(
        &mut self,
        state: &State<'_, G>,
        seat: Seat,
        others: &[G::Action],
    ) -> Verdict {
        if let Some(action) = self.legal.iter().find(|action| !state.allows(seat, action)) {
            let expected = format!("`{seat} {action}`, which `legal` lists, to be judged legal");
            return Err(Broken::of_kind(
                "listed-but-barred",
                expected,
                "that the judge in `.sampled_actions(..)` bars it",
            ));
        }
        for action in state.spec.notation.listed.iter().chain(others) {
            self.trying = Some((seat, action.clone()));
            self.legal.extend(state.allows(seat, action).then(|| action.clone()));
        }
        Ok(())
    }

    /// Whether the game's other actions are all refused, with no panic and no event.
    fn refuses_the_rest(
        &mut self,
        copy: &mut State<'_, G>,
        seat: Seat,
        others: &[G::Action],
    ) -> bool {
        self.events.clear();
        let mut rest = &copy.spec.notation.listed[..];
        let mut refuses =
            |actions: &[G::Action]| refuses_all(copy, seat, actions, &mut self.events);
        // Both lists are sorted, so what isn't legal lies in the gaps between legal actions.
        let refused = guard::catch(|| {
            self.legal.iter().all(|legal| {
                let (gap, after) =
                    rest.split_at(rest.iter().position(|action| action == legal).unwrap_or(0));
                rest = after.get(1..).unwrap_or_default();
                after.first() == Some(legal) && refuses(gap)
            }) && refuses(rest)
                && refuses(others)
        });
        matches!(refused, Ok(true)) && self.events.is_empty()
    }
}

#[inline(never)]
fn refuses_all<G: Game>(
    State { patch, game, .. }: &mut State<'_, G>,
    seat: Seat,
    actions: &[G::Action],
    events: &mut Vec<G::Event>,
) -> bool {
    let mut actions = actions.iter();
    // With the game's own `apply` inlined, what doesn't depend on the action is checked only once.
    if patch.has_own_apply() {
        actions.all(|action| game.apply(seat, action, events).is_err())
    } else {
        actions.all(|action| patch.apply(game, seat, action, events).is_err())
    }
}
