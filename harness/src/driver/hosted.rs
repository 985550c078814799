//! A Rust game as `serve` offers it: with its views, its saved states, its laws and its situations.

use super::any_engine::AnyEngine;
use super::edges::Edges;
use super::engine::{Engine, State};
use super::game_engine::GameEngine;
use crate::contract::{Deal, Game, Seat, Turn};
use crate::laws::{Broken, Trigger};
use crate::spec::About;

/// What has come of the steps since this was last taken.
#[derive(Default)]
pub(crate) struct News {
    pub broken: Option<Broken>,
    /// The situations reached for the first time in the match.
    pub reached: Vec<usize>,
}

/// A state as JSON, and the lines that each seat has been told in its deal.
pub(crate) type Saved = (String, Vec<Vec<String>>);

pub(crate) trait Hosted {
    fn about(&self) -> &About;
    /// For what takes no step.
    fn engine(&mut self) -> &mut dyn AnyEngine;
    fn deal(&mut self, deal: &Deal);
    /// Gives the reason, if the action is refused.
    fn act(&mut self, seat: Seat, action: &str) -> Option<String>;
    fn news(&mut self) -> News;
    /// Lets a planted bug at a shuffle.
    fn spoil(&self, deal: &mut Deal, seed: u64);
    /// A seat's view as it prints, and the lines that it has been told in this deal.
    fn view(&self, seat: Seat) -> Option<(String, Vec<String>)>;
    fn save(&self) -> Option<Result<Saved, String>>;
    fn restore(&mut self, saved: Saved) -> Result<(), String>;
}

struct Host<'a, G: Game> {
    engine: GameEngine<'a, G>,
    edges: &'a Edges,
    before: G,
    /// What was told in this deal: by seat, before the state was saved, and since then.
    told: Vec<Vec<String>>,
    events: Vec<G::Event>,
    reached: Vec<bool>,
    news: News,
}

pub(super) fn hosted<'a, G: Game>(
    engine: GameEngine<'a, G>,
    edges: &'a Edges,
) -> Box<dyn Hosted + 'a> {
    let (before, reached) = (engine.game.clone(), vec![false; engine.spec.situations.len()]);
    let (told, events, news) = Default::default();
    let mut host = Host { engine, edges, before, told, events, reached, news };
    host.judge(None, 0);
    host.settle();
    Box::new(host)
}

impl<'a, G: Game> Host<'a, G> {
    /// Takes a step, and judges it unless it is refused.
    fn step<E>(
        &mut self,
        take: impl FnOnce(&mut GameEngine<'a, G>, &mut Vec<G::Event>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (phase, first_event) = (self.engine.status().phase, self.events.len());
        self.before.clone_from(&self.engine.game);
        take(&mut self.engine, &mut self.events).map(|()| self.judge(Some(phase), first_event))
    }

    fn settle(&mut self) {
        while self.engine.status().turn == Turn::Table {
            let _: Result<(), ()> = self.step(|engine, events| {
                engine.advance(events);
                Ok(())
            });
        }
    }

    fn judge(&mut self, from: Option<&str>, first_event: usize) {
        let GameEngine { spec, about, game, .. } = &self.engine;
        let Some(edge) = self.edges.between(about, from, self.engine.status().phase) else {
            return;
        };
        let (before, events) = (&self.before, &self.events[first_event..]);
        for law in edge.laws.iter().map(|index| &spec.laws[*index]) {
            let broken = first_answer(&law.trigger, before, game, events, Result::err);
            self.news.broken = self.news.broken.take().or(broken.map(|it| it.of_law(&law.name)));
        }
        for index in edge.situations.iter().copied() {
            let (test, holds) = (&spec.situations[index].trigger, |it: bool| it.then_some(()));
            if !self.reached[index] && first_answer(test, before, game, events, holds).is_some() {
                self.reached[index] = true;
                self.news.reached.push(index);
            }
        }
    }

    fn lines(&self, seat: Seat) -> Vec<String> {
        let (probes, text) = (&self.engine.spec.probes, &mut String::new());
        // A harness takes whatever differs in a twin for a leak, so what may rightly differ is left out.
        let is_plain = |event: &&G::Event| {
            probes.rearrange.is_some() && !probes.announces.is_some_and(|it| it(event))
        };
        let events = self.events.iter().filter(is_plain);
        let since = events.filter_map(|it| self.engine.text_for(it, seat, text).map(String::from));
        self.told.get(seat.index()).into_iter().flatten().cloned().chain(since).collect()
    }
}

/// The first of a trigger's answers that `pick` makes something of.
fn first_answer<G: Game, T, U>(
    trigger: &Trigger<G, T>,
    before: &G,
    after: &G,
    events: &[G::Event],
    pick: impl Fn(T) -> Option<U>,
) -> Option<U> {
    match trigger {
        Trigger::Always(ask) | Trigger::Entering(_, ask) | Trigger::Leaving(_, ask) => {
            pick(ask(before, after))
        }
        Trigger::After(ask) => events.iter().find_map(|event| pick(ask(after, event)?)),
    }
}

impl<G: Game> Hosted for Host<'_, G> {
    fn about(&self) -> &About {
        self.engine.about
    }

    fn engine(&mut self) -> &mut dyn AnyEngine {
        &mut self.engine
    }

    fn deal(&mut self, deal: &Deal) {
        if self.engine.status().phase == self.engine.about.phases[0] {
            self.told.clear();
            self.events.clear();
            self.reached.fill(false);
        }
        let _always_taken = self.step(|engine, events| engine.deal(deal, events));
        self.settle();
    }

    fn act(&mut self, seat: Seat, text: &str) -> Option<String> {
        let Some(action) = self.engine.notation().read_offer(text) else {
            return Some(self.engine.notation().unknown(text));
        };
        let answer =
            self.step(|engine, events| engine.patch.apply(&mut engine.game, seat, &action, events));
        self.settle();
        answer.err().map(|refusal| refusal.told_to(seat))
    }

    fn news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    fn spoil(&self, deal: &mut Deal, seed: u64) {
        self.engine.spoil(deal, seed);
    }

    fn view(&self, seat: Seat) -> Option<(String, Vec<String>)> {
        let print = self.engine.spec.probes.views.as_ref()?.print_briefly;
        Some((print(&self.engine.view(seat)), self.lines(seat)))
    }

    fn save(&self) -> Option<Result<Saved, String>> {
        let mut json = Vec::new();
        let written =
            (self.engine.spec.probes.saving.as_ref()?.write)(&self.engine.game, &mut json);
        let told = self.engine.seating().seats().map(|seat| self.lines(seat)).collect();
        let saved = (String::from_utf8_lossy(&json).into(), told);
        Some(written.map(|()| saved).map_err(|error| error.to_string()))
    }

    fn restore(&mut self, (json, told): Saved) -> Result<(), String> {
        let saving = self.engine.spec.probes.saving.as_ref().ok_or("this game can't be saved")?;
        self.engine.game = (saving.read)(&json).map_err(|error| error.to_string())?;
        self.engine.patch.restored.inspect(|spoil| spoil(&mut self.engine.game));
        (self.told, self.events) = (told, Vec::new());
        Ok(())
    }
}
