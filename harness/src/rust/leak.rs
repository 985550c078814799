//! How a Rust game answers a twin's questions: by comparing the two states' own values.

use super::history::Replay;
use super::moment::Moment;
use super::state::State;
use crate::contract::{Game, Refusal, Rng, Seat, Table};
use crate::engine::difference::{listed, texts};
use crate::engine::{Difference, Part, Position, Request, Swap, Viewer, guard};
use smol_str::SmolStr;

/// Besides the twin's own question, about so many listed actions are offered to both, and so many made-up ones.
const OFFERS: usize = 24;
const SAMPLES: usize = 8;
const ASKINGS: usize = 16;

/// The match's state, and then the twin's.
type States<'s, 'a, G> = [&'s State<'a, G>; 2];

pub(super) fn find_leak<'a, G: Game>(
    moment: &Moment<'a, G>,
    twin: &Replay<'_, 'a, G>,
    position: &Position<'_>,
    swap: &Swap,
) -> Option<Difference> {
    let (states, turn) = ([&moment.state, &twin.state], position.status.turn);
    (twin.state.status() == position.status).then_some(())?;
    let (actor, mut legal, notation) = (swap.actor(turn), Vec::new(), &moment.state.spec.notation);
    actor.inspect(|actor| moment.state.legal(*actor, &mut legal));
    let offered = Vec::from_iter(legal.iter().map(|action| SmolStr::new(notation.text(action))));
    let in_answer = |question: Request| match question {
        Request::View(viewer, _) => (viewer.seat())
            .and_then(|seat| in_events(states[0], [&moment.events, &twin.events], seat))
            .or_else(|| in_views(states, viewer))
            .or_else(|| in_optional(states, viewer.seat()?))
            .or_else(|| in_lists(states, actor?, &legal)),
        Request::Choose { seed, .. } => {
            in_choices(states, swap.viewer.seat()?, &legal, &mut Rng::new(seed))
        }
        Request::Try(seat, action) => {
            in_refusals(states, seat, notation.read_offer(&action).iter())
        }
        _ => None,
    };
    let difference = swap.questions(turn, &offered, position.about).into_iter().find_map(in_answer);
    difference.or_else(|| {
        in_many_refusals(
            states,
            actor.or(swap.viewer.seat())?,
            &position.table,
            &mut swap.rng.clone(),
        )
    })
}

/// Their order counts too, unless it varies by itself, which is for `repeat` to say.
fn in_lists<G: Game>(
    states: States<'_, '_, G>,
    actor: Seat,
    legal: &[G::Action],
) -> Option<Difference> {
    let list = |side: usize| {
        let mut actions = Vec::with_capacity(legal.len());
        states[side].legal(actor, &mut actions);
        actions
    };
    let twin = Some(list(1)).filter(|twin| !states[0].about.tested.lists_some && twin != legal)?;
    (0..ASKINGS).all(|_| list(0) == legal).then(|| {
        Difference::in_twin(
            Part::Actions,
            "it is offered",
            [legal, &twin].map(|it| listed(&texts(it))),
        )
    })
}

fn in_optional<G: Game>(states: States<'_, '_, G>, seat: Seat) -> Option<Difference> {
    let lists = states.map(|state| state.optional(seat));
    (lists[0] != lists[1]).then(|| {
        Difference::in_twin(Part::Actions, "it may take", lists.map(|it| listed(&texts(&it))))
    })
}

fn in_choices<G: Game>(
    states: States<'_, '_, G>,
    chooser: Seat,
    legal: &[G::Action],
    rng: &mut Rng,
) -> Option<Difference> {
    let (style, bot) = rng.pick(&states[0].spec.bots);
    let choose = |side: usize| bot(&states[side].view(chooser), legal, &mut rng.clone());
    // A bot that panics, or doesn't repeat itself, is blamed for that when it plays.
    let [one, other, again] = guard::catch(|| [0, 1, 0].map(choose)).ok()?;
    (one != other && one == again).then(|| {
        let how = format!("from its view the `{style}` bot chooses");
        Difference::in_twin(Part::Choice, &how, [one, other].map(|it| format!("`{it}`")))
    })
}

fn in_many_refusals<G: Game>(
    states: States<'_, '_, G>,
    seat: Seat,
    table: &Table,
    rng: &mut Rng,
) -> Option<Difference> {
    let notation = &states[0].spec.notation;
    let stride = notation.listed.len().div_ceil(OFFERS).max(1);
    let some = notation.listed.iter().skip(rng.below(stride as u32) as usize).step_by(stride);
    let samplers = notation.sample.iter().flat_map(|sample| [sample; SAMPLES]);
    let mut made_up: Vec<G::Action> = samplers.map(|sample| sample(rng)).collect();
    if states[0].status().turn.seats().contains(seat) {
        states[0].sample(seat, rng, &mut made_up);
    }
    in_refusals(states, seat, some.chain(&made_up).filter(|it| states[0].can_read(it, table)))
}

fn in_refusals<'x, G: Game>(
    states: States<'_, '_, G>,
    seat: Seat,
    mut actions: impl Iterator<Item = &'x G::Action>,
) -> Option<Difference> {
    let (mut copies, mut events) = (states.map(State::clone), Vec::new());
    actions.find_map(|action| {
        let answers = [0, 1].map(|side| {
            let copy = &mut copies[side];
            let answer = copy.patch.apply(&mut copy.game, seat, action, &mut events);
            events.clear();
            answer.inspect(|()| copy.clone_from(states[side]))
        });
        (answers[0] != answers[1]).then(|| {
            let answers = answers.map(|answer| answer_text(answer, seat));
            Difference::in_twin(Part::Refusal, &format!("`{seat} {action}` is"), answers)
        })
    })
}

fn answer_text(answer: Result<(), Refusal>, seat: Seat) -> String {
    answer.map_or_else(|it| format!("refused with `{}`", it.told_to(seat)), |()| "accepted".into())
}

fn in_events<G: Game>(
    state: &State<'_, G>,
    events: [&[G::Event]; 2],
    seat: Seat,
) -> Option<Difference> {
    let same_events = state.spec.probes.same_events;
    if same_events.is_some_and(|same| same(events[0], events[1])) {
        return None;
    }
    let [real, twin] = events.map(|events| state.lines(events, seat, &|_| true));
    if let Some(line) = (0..real.len().max(twin.len())).find(|it| real.get(*it) != twin.get(*it)) {
        let lines =
            [real, twin].map(|it| it.get(line).map_or("no more".into(), |it| format!("`{it}`")));
        return Some(Difference::in_twin(Part::Events, "it is told", lines));
    }
    let told = events.map(|events| {
        events.iter().filter_map(|event| state.patch.seen_by(event, seat)).collect::<Vec<_>>()
    });
    (!same_events?(&told[0], &told[1])).then(|| {
        let twin = "events that print the same but hold other values".into();
        Difference::in_twin(Part::Events, "it is told", [format!("`{}`", real.join("; ")), twin])
    })
}

fn in_views<G: Game>([real, twin]: States<'_, '_, G>, viewer: Viewer) -> Option<Difference> {
    let change = real.view_difference(twin, viewer)?;
    let text = format!("in its view, with the two swapped, {change}");
    Some(Difference { part: Part::View, text, ..change })
}
