//! How what reaches a seat differs between a match and its twin.

use super::history::Replay;
use crate::contract::{Game, Refusal, Rng, Seat, Turn};
use crate::driver::difference::{listed, texts};
use crate::driver::engine::{Engine, State};
use crate::driver::game_engine::{GameEngine, GamePosition};
use crate::driver::guard;

/// About how many listed actions are offered to both, and how many made-up ones.
const OFFERS: usize = 24;
const SAMPLES: usize = 8;
const ASKINGS: usize = 16;
const SHOW_IT: &str = "if the rules let it know this, show that in a zone or a counter";

pub(super) struct Leak {
    pub found: String,
    pub advice: &'static str,
}

impl Leak {
    #[cold]
    fn new(how: &str, real: &str, twin: &str, advice: &'static str) -> Leak {
        Leak { found: format!("that {how} {real}, and with the two swapped {twin}"), advice }
    }
}

pub(super) struct Leaks<G: Game> {
    /// The match's, then the twin's.
    legal: [Vec<G::Action>; 2],
    events: Vec<G::Event>,
}

impl<G: Game> Leaks<G> {
    pub fn new() -> Leaks<G> {
        Leaks { legal: Default::default(), events: Vec::new() }
    }

    pub fn find<'a>(
        &mut self,
        position: &GamePosition<'_, 'a, G>,
        twin: &Replay<'_, 'a, G>,
        seat: Seat,
        rng: &mut Rng,
    ) -> Option<Leak> {
        let (engines, turn) = ([&position.engine, &twin.engine], position.status.turn);
        let actor = match turn {
            Turn::Seat { seat: actor, chooser } => (chooser == seat).then_some(actor),
            _ => turn.seats().contains(seat).then_some(seat),
        };
        if twin.engine.status() != position.status {
            return None;
        }
        in_events(&position.engine, [&position.events, &twin.events], seat)
            .or_else(|| in_views(engines, seat))
            .or_else(|| self.in_choices(engines, actor?, seat, rng))
            .or_else(|| self.in_refusals(engines, actor.unwrap_or(seat), rng))
    }

    fn in_choices(
        &mut self,
        engines: [&GameEngine<'_, G>; 2],
        actor: Seat,
        chooser: Seat,
        rng: &mut Rng,
    ) -> Option<Leak> {
        let [real, twin] = &mut self.legal;
        engines[0].legal(actor, real);
        engines[1].legal(actor, twin);
        // Their order counts too, unless it varies by itself, which is for `repeat` to say.
        let is_whole = !engines[0].about.samples_actions;
        if is_whole && twin != real && (0..ASKINGS).all(|_| lists(engines[0], actor, real)) {
            let [real, twin] = [real, twin].map(|it| listed(&texts(it)));
            return Some(Leak::new("it is offered", &real, &twin, SHOW_IT));
        }
        // Where views can't be compared, a bot that reads them may still tell them apart.
        let spec = engines[0].spec;
        if spec.probes.views.is_some() || spec.bots.is_empty() || real.is_empty() {
            return None;
        }
        let (style, bot) = rng.pick(&spec.bots);
        let choose =
            |engine: &GameEngine<'_, G>| bot(&engine.view(chooser), real, &mut rng.clone());
        // A bot that panics, or doesn't repeat itself, is blamed for that when it plays.
        let [one, other, again] = guard::catch(|| [0, 1, 0].map(|it| choose(engines[it]))).ok()?;
        (one != other && one == again).then(|| {
            let how = format!("from its view the `{style}` bot chooses");
            Leak::new(&how, &format!("`{one}`"), &format!("`{other}`"), SHOW_IT)
        })
    }

    fn in_refusals(
        &mut self,
        engines: [&GameEngine<'_, G>; 2],
        seat: Seat,
        rng: &mut Rng,
    ) -> Option<Leak> {
        let notation = engines[0].notation();
        let stride = notation.listed.len().div_ceil(OFFERS).max(1);
        let some = notation.listed.iter().skip(rng.below(stride as u32) as usize).step_by(stride);
        let samplers = notation.sample.iter().flat_map(|sample| [sample; SAMPLES]);
        let mut made_up: Vec<G::Action> = samplers.map(|sample| sample(rng)).collect();
        if engines[0].about.samples_actions && engines[0].status().turn.seats().contains(seat) {
            engines[0].sample(seat, rng, &mut made_up);
        }
        let mut copies = engines.map(GameEngine::clone);
        some.chain(&made_up).find_map(|action| {
            let [real, twin] = [0, 1].map(|side| {
                let copy = &mut copies[side];
                let answer = copy.patch.apply(&mut copy.game, seat, action, &mut self.events);
                self.events.clear();
                answer.inspect(|()| copy.clone_from(engines[side]))
            });
            (real != twin).then(|| {
                let [real, twin] = [real, twin].map(|answer| answer_text(answer, seat));
                let advice = "a refusal may speak only of what the seat can see";
                Leak::new(&format!("`{seat} {action}` is"), &real, &twin, advice)
            })
        })
    }
}

#[cold]
fn lists<G: Game>(engine: &GameEngine<'_, G>, seat: Seat, actions: &[G::Action]) -> bool {
    let mut again = Vec::new();
    engine.legal(seat, &mut again);
    again == actions
}

fn answer_text(answer: Result<(), Refusal>, seat: Seat) -> String {
    answer.map_or_else(|it| format!("refused with `{}`", it.told_to(seat)), |()| "accepted".into())
}

fn in_events<G: Game>(
    engine: &GameEngine<'_, G>,
    events: [&[G::Event]; 2],
    seat: Seat,
) -> Option<Leak> {
    let same_events = engine.spec.probes.same_events;
    if same_events.is_some_and(|same| same(events[0], events[1])) {
        return None;
    }
    let [real, twin] = events.map(|events| {
        let text = &mut String::new();
        let line = |event| engine.text_for(event, seat, text).map(String::from);
        events.iter().filter_map(line).collect::<Vec<_>>()
    });
    let advice =
        "hide it in `Event::seen_by`; if the rules announce it, declare that with `.announces(..)`";
    if let Some(line) = (0..real.len().max(twin.len())).find(|it| real.get(*it) != twin.get(*it)) {
        let [real, twin] =
            [real, twin].map(|it| it.get(line).map_or("no more".into(), |it| format!("`{it}`")));
        return Some(Leak::new("it is told", &real, &twin, advice));
    }
    let told = events.map(|events| {
        events.iter().filter_map(|event| engine.patch.seen_by(event, seat)).collect::<Vec<_>>()
    });
    (!same_events?(&told[0], &told[1])).then(|| {
        let twin = "events that print the same but hold other values";
        Leak::new("it is told", &format!("`{}`", real.join("; ")), twin, advice)
    })
}

fn in_views<G: Game>([real, twin]: [&GameEngine<'_, G>; 2], seat: Seat) -> Option<Leak> {
    let change = real.spec.probes.views.as_ref()?.difference(&real.view(seat), &twin.view(seat))?;
    let found = format!("that in its view, with the two swapped, {change}");
    Some(Leak { found, advice: SHOW_IT })
}
