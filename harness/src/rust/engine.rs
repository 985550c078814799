//! One match of a Rust game, as an [`Engine`].

use super::actions::Actions;
use super::copies::{Copies, serde_error};
use super::history::History;
use super::leak::find_leak;
use super::moment::Moment;
use super::referee::Refereeing;
use super::secrets::Secrets;
use super::state::State;
use crate::bots::COMMON_STYLES;
use crate::contract::{
    Card, Deal, Draw, Event, Game, Pile, Refusal, Rng, Seat, Seating, Settings, Status, Table,
    Turn, Zone,
};
use crate::engine::fault::{BOT, TAKES_STEP, refused};
use crate::engine::{
    A_SOUND_BOT, Answer, Dealt, Edge, Edges, Engine, Leeway, Move, Origin, Pair, Position, Request,
    Standing, Step, Swap, Told, Total, bot_at, guard, hidden_steps,
};
use crate::laws::{Checked, Trumps, Verdict};
use crate::spec::About;
use smol_str::{SmolStr, ToSmolStr};
use std::rc::Rc;

/// Bytes that most saved states fit in.
const USUAL_SAVE: usize = 1000;

pub(super) struct GameEngine<'a, G: Game> {
    pub moment: Moment<'a, G>,
    edges: &'a Edges,
    /// The match's, for a planted bug to go by.
    seed: u64,
    pub has_stepped: bool,
    /// The events that somebody will read: a whole recorded match's, or those of this deal's requests.
    pub kept_events: Vec<G::Event>,
    pub mark: Option<State<'a, G>>,

    // What the checks keep from step to step, which is nothing unless they run.
    pub history: History<'a, G>,
    pub copies: Copies<'a, G>,
    pub referee: Option<Refereeing<G>>,
    pub actions: Actions<G>,
    pub secrets: Secrets<G>,
    pub table_before: Table,
}

impl<'a, G: Game> GameEngine<'a, G> {
    pub fn new(state: State<'a, G>, edges: &'a Edges, seed: u64) -> Self {
        let (events, legal) = (Vec::with_capacity(32), Vec::with_capacity(64));
        GameEngine {
            moment: Moment { before: state.clone(), state, events, legal },
            edges,
            seed,
            has_stepped: false,
            kept_events: Vec::new(),
            mark: None,
            history: History::new(),
            copies: Copies::new(),
            referee: None,
            actions: Actions::new(),
            secrets: Secrets::new(),
            table_before: Table::default(),
        }
    }

    /// That of the last step, or of the start.
    fn edge(&self) -> Option<&'a Edge> {
        let from = self.has_stepped.then(|| self.moment.before.status().phase);
        self.edges.between(self.about(), from, self.status().phase)
    }

    /// Gives the reason, if the step is refused.
    fn take(&mut self, step: &Move) -> Checked<Option<Refusal>> {
        let Moment { state, before, events, .. } = &mut self.moment;
        before.clone_from(state);
        events.clear();
        self.has_stepped = true;
        match step {
            Step::Table => state.patch.advance(&mut state.game, events),
            Step::Deal(deal) => {
                if state.status().phase == state.about.phases[0] {
                    self.kept_events.clear();
                }
                let deal = refit(deal, state.due_draw(), state.about)?;
                state.patch.deal(&mut state.game, &deal, events);
            }
            Step::Act(seat, text) => {
                let Some(action) = state.spec.notation.read_offer(text) else {
                    return Ok(Some(state.spec.notation.unknown(text).into()));
                };
                if let Err(refusal) = state.patch.apply(&mut state.game, *seat, &action, events) {
                    return Ok(Some(refusal));
                }
            }
        }
        self.kept_events.extend_from_slice(events);
        Ok(None)
    }

    fn choice(&self, seat: Seat, style: Option<usize>, rng: &mut Rng) -> Checked<G::Action> {
        let (state, turn, mut sorted) = (&self.moment.state, self.status().turn, Vec::new());
        let chooser = if let Turn::Seat { chooser, .. } = turn { chooser } else { seat };
        // The order of the list may vary, which is no fault of a bot's. One that plays gets the loop's own list.
        if style.is_none() {
            state.legal(seat, &mut sorted);
            sorted.sort();
        }
        let legal = if style.is_none() { &sorted } else { &self.moment.legal };
        let has_only_others = state.spec.finishing.is_none() && !state.spec.bots.is_empty();
        let usual = if has_only_others { COMMON_STYLES.len() } else { state.about.usual_style };
        let Some(own) = style.unwrap_or(usual).checked_sub(COMMON_STYLES.len()) else {
            return Ok(rng.pick(legal).clone());
        };
        let ((name, bot), view) = (&state.spec.bots[own], state.view(chooser));
        match style {
            Some(_) => guard::catch(|| bot(&view, legal, rng))
                .map_err(|panic| panic.broken(A_SOUND_BOT, &bot_at(name, chooser)).of_law(BOT)),
            None => Ok(bot(&view, legal, rng)),
        }
    }

    fn compare_twin(&self, pair: &Pair, swap: &Swap, position: &Position<'_>) -> Checked<bool> {
        let (history, moment) = (&self.history, &self.moment);
        let Some(twin) = history.replayed(Some(swap)) else { return Ok(false) };
        let Some(difference) = find_leak(moment, &twin, position, swap) else { return Ok(true) };
        // Comparing tables is slow, so it waits until there is something to explain.
        let witness = || {
            let engine =
                |state| Box::new(GameEngine::new(state, self.edges, self.seed)) as Box<dyn Engine>;
            Ok(history.opening.clone().map(engine))
        };
        let moves = history.moves();
        // An engine that doesn't repeat itself is another check's business.
        let repeats = history
            .replayed(None)
            .is_some_and(|it| it.state.difference_from(&moment.state).is_none());
        match repeats
            && hidden_steps(&witness, &moves, swap).is_ok_and(|it| it.len() == moves.len())
        {
            true => Err(pair.broken(&difference, position.about)),
            false => Ok(false),
        }
    }
}

/// The same deal, in the piles that the game asks for.
fn refit(deal: &Rc<Deal>, draw: Draw, about: &About) -> Checked<Rc<Deal>> {
    if draw == deal.draw {
        return Ok(deal.clone());
    }
    let mut named = Dealt { is_whole: false, ..Dealt::of(deal) };
    // A deal that an engine made for itself has its seed as well as its cards.
    named.seed.take_if(|_| !draw.seeded && !named.piles.is_empty());
    let mut own = Deal { draw, ..Deal::default() };
    let fitted = match own.draw.wanted() <= own.draw.pool.len() {
        true => named.complete(&mut own, &mut Rng::new(0), about).map_err(|it| it.cause),
        false => Err("it asks for more cards than its pool has".into()),
    };
    let advice = "make `Game::draw` name the same pool and piles as the reference's";
    fitted
        .map(|()| own.into())
        .map_err(|cause| refused(TAKES_STEP, &cause).kind("other-draw").advice(advice))
}

/// A seat's pile is all that it owns, and any other is the zone of that name.
fn piles_shown(engine: &dyn Engine, draw: &Draw) -> Dealt {
    let mut table = Table::default();
    engine.lay_out(&mut table, false);
    let mut piles: Vec<Pile> = draw.piles.iter().map(|(pile, _)| *pile).collect();
    if piles.is_empty() {
        piles.extend(engine.seating().seats().map(Pile::Seat));
    }
    let cards = |pile: Pile| -> Vec<Card> {
        let is_in = |zone: &Zone| pile == zone.owner.map_or(Pile::Named(zone.name), Pile::Seat);
        table.zones().filter(|(zone, _)| is_in(zone)).flat_map(|(_, it)| it).copied().collect()
    };
    let piles = piles.into_iter().map(|pile| (pile.to_string(), cards(pile))).collect();
    Dealt { piles, ..Dealt::default() }
}

impl<G: Game> Engine for GameEngine<'_, G> {
    fn about(&self) -> &About {
        self.moment.state.about
    }

    fn status(&self) -> Status {
        self.moment.state.status()
    }

    fn seating(&self) -> Seating {
        self.moment.state.game.seating()
    }

    fn score(&self, seat: Seat) -> Total {
        Total::Whole(self.moment.state.game.score(seat))
    }

    #[inline(always)]
    fn show(&self, table: &mut Table) {
        self.moment.state.game.show(table);
    }

    fn lay_out(&self, table: &mut Table, with_counters: bool) {
        self.moment.state.lay_out(table, with_counters);
    }

    fn draw(&self, draw: &mut Draw) {
        self.moment.state.patch.draw(&self.moment.state.game, draw);
    }

    fn legal(&self, seat: Seat) -> Vec<SmolStr> {
        let (state, mut legal) = (&self.moment.state, Vec::with_capacity(16));
        state.legal(seat, &mut legal);
        legal.iter().map(|action| SmolStr::new(state.spec.notation.text(action))).collect()
    }

    fn optional(&self) -> Vec<(Seat, SmolStr)> {
        let state = &self.moment.state;
        let seats = self.seating().seats().filter(|_| state.spec.optional.is_some());
        let of = |seat| state.optional(seat).into_iter().map(move |it| (seat, it.to_smolstr()));
        seats.flat_map(of).collect()
    }

    fn trumps(&self) -> Checked<Trumps> {
        let state = &self.moment.state;
        Ok(state.spec.probes.trumps.map_or(Trumps::None, |trumps| trumps(&state.game)))
    }

    fn allows(&self, seat: Seat, action: &str) -> bool {
        let state = &self.moment.state;
        state.spec.notation.read_offer(action).is_some_and(|action| state.allows(seat, &action))
    }

    fn spell(&self, action: &str) -> Option<SmolStr> {
        self.moment.state.spec.notation.read(action).map(|action| action.to_smolstr())
    }

    fn known_actions(&self) -> &[String] {
        &self.moment.state.spec.notation.texts
    }

    fn start(&self) -> Option<Settings> {
        self.moment.state.spec.probes.boundary.map(|start| start(&self.moment.state.game))
    }

    fn named_cards(&self, cards: &mut Vec<Card>) {
        self.moment.events.iter().for_each(|event| event.cards(cards));
    }

    fn told(&self, seat: Seat) -> Told {
        let (Moment { state, events, .. }, mut cards) = (&self.moment, Vec::new());
        events
            .iter()
            .filter_map(|it| state.patch.seen_by(it, seat))
            .for_each(|it| it.cards(&mut cards));
        let announcements = state.lines(events, seat, &|event| state.announces(event));
        Told { lines: state.lines(events, seat, &|_| true), announcements, cards }
    }

    fn dealt(&self, draw: &Draw) -> Checked<Option<Dealt>> {
        Ok(Some(piles_shown(self, draw)))
    }

    fn standing(&self, actor: Option<Seat>) -> Rc<Standing> {
        Standing::of(self, actor).into()
    }

    fn ask(&mut self, request: &Request) -> Checked<Answer> {
        let (state, mut answer) = (&mut self.moment.state, Answer::default());
        let probes = &state.spec.probes;
        match request {
            Request::Take(step) => answer.refused = self.take(step)?,
            Request::Try(seat, action) => match state.spec.notation.read_offer(action) {
                Some(action) => {
                    answer = state.try_on(&mut state.clone(), *seat, &action);
                    if let (Some(referee), Some(refusal), None) =
                        (&mut self.referee, &answer.refused, &answer.change)
                    {
                        referee.check_refusals(state, *seat, [(&action, refusal.clone())])?;
                    }
                }
                None => answer.refused = Some("there is no such action".into()),
            },
            Request::Choose { seat, style, seed } => {
                let (spec, action) =
                    (state.spec, self.choice(*seat, *style, &mut Rng::new(*seed))?);
                answer.text = spec.notation.text(&action).into();
            }
            Request::Shuffle(draw, seed) => {
                let mut deal = Deal::shuffled(draw.clone(), &mut Rng::new(*seed));
                state.patch.shuffled.inspect(|spoil| spoil(&mut deal, self.seed));
                answer.dealt = Dealt::of(&deal);
            }
            Request::View(viewer, swap) => {
                answer.text = match swap {
                    Some(cards) => {
                        state.swapped(*cards).map(|it| it.printed_view(*viewer)).unwrap_or_default()
                    }
                    None => state.printed_view(*viewer),
                };
                // A harness takes whatever differs in a twin for a leak, so what may rightly differ is left out.
                let is_plain =
                    |event: &G::Event| probes.rearrange.is_some() && !state.announces(event);
                let lines =
                    viewer.seat().map(|seat| state.lines(&self.kept_events, seat, &is_plain));
                answer.lines = lines.unwrap_or_default();
            }
            Request::Save => {
                let saving = probes.saving.as_ref().expect("only a game that saves is asked");
                let mut json = Vec::with_capacity(USUAL_SAVE);
                (saving.write)(&state.game, &mut json).map_err(serde_error)?;
                answer.text = String::from_utf8(json).expect("JSON is UTF-8");
            }
            Request::Restore(json) => {
                (*state, self.kept_events) = (state.restored(json)?, Vec::new())
            }
            Request::Begin(setup) => {
                state.game = G::new(setup).expect("the set-up was accepted a moment ago")
            }
        }
        Ok(answer)
    }

    fn compare(&mut self, pair: Pair, position: &Position<'_>) -> Checked<bool> {
        let (state, setup) = (&self.moment.state, &position.plan.setup);
        let copy = match &pair.origin {
            Origin::New if pair.step > 0 => {
                let again = position.recent_steps().and_then(|_| self.history.replayed(None));
                let difference = again.as_ref().and_then(|it| it.state.difference_from(state));
                return difference
                    .map_or(Ok(again.is_some()), |it| Err(pair.broken(&it, position.about)));
            }
            Origin::New => G::new(setup).ok().map(|game| state.with(game)),
            Origin::Saved(json) | Origin::SavedLast(json) => Some(state.restored(json)?),
            Origin::Start(start) => {
                let difference = state.difference_from_fresh(&setup.rules, start);
                return difference.map_or(Ok(true), |it| Err(pair.broken(&it, position.about)));
            }
            Origin::Swapped(swap) => return self.compare_twin(&pair, swap, position),
        };
        copy.map_or(Ok(false), |copy| self.copies.add(pair, copy, &self.moment).map(|()| true))
    }

    fn give_leeway(&mut self, totals: &[i64]) -> Option<Leeway> {
        let Moment { state, before, .. } = &mut self.moment;
        let game = state.spec.leeway?(&before.game, &state.game, totals)?;
        if game.status().turn.seats().is_empty() {
            state.game = game;
            return Some(Leeway::Taken);
        }
        let firsts = game.seating().sides().filter_map(|side| side.first());
        Some(Leeway::ForNow(firsts.map(|seat| game.score(seat)).collect()))
    }

    fn foretell(&self, seat: Seat, action: &str) -> Option<String> {
        let (mut copy, mut events) = (self.moment.state.clone(), Vec::new());
        let action = copy.spec.notation.read(action)?;
        copy.patch.apply(&mut copy.game, seat, &action, &mut events).ok()?;
        events.first().map(G::Event::to_string)
    }

    fn is_in_mid_deal(&self) -> bool {
        self.status().phase != self.about().phases[0]
    }

    fn judge_laws(&self) -> Verdict {
        let mut laws = self.edge().into_iter().flat_map(|edge| &edge.laws);
        laws.try_for_each(|law| self.moment.check_law(*law, &mut 0))
    }

    fn situations(&self, wanted: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let situations = self.edge().into_iter().flat_map(|edge| &edge.situations);
        situations.copied().filter(|it| wanted(*it) && self.moment.is_at(*it)).collect()
    }
}
