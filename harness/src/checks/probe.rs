//! What a probe is given, and the questions that it leaves for the engine under test.
//!
//! A probe never asks the engine itself. The driver does that: at once for a Rust game, and ahead of
//! the answers for a process. So one probe serves both.
//!
//! Whatever runs before a probe has sampled its position is `#[inline]`. That puts it in the user's
//! crate, which is the only one that `cargo test` optimises.

use crate::contract::{Rng, Table};
use crate::engine::{
    Answer, Difference, Engine, Glimpse, Glimpses, Origin, Outlook, Pair, Position, Request,
    Standing, Viewer,
};
use crate::laws::{Broken, Checked};
use crate::spec::About;
use serde_json::Value as Json;

pub(crate) struct Probe<'p, 'a> {
    pub law: &'static str,
    pub position: &'p mut Position<'a>,
    /// The engine that plays, which says what is legal and who sees what.
    pub leader: &'p dyn Engine,
    /// The engine under test, if it is another one and has answered this far.
    pub follower: Option<&'p Standing>,
    /// Counts from 0 where a position is probed more than once.
    pub attempt: u64,
    /// It depends only on the seed and the step, so `deep` does all that `standard` would.
    pub rng: Rng,
    pub questions: &'p mut Vec<Question>,
}

/// Judges the answers, given the engine under test as it stands after them.
type Judge = Box<dyn FnOnce(Vec<Answer>, &dyn Engine, &mut Position<'_>) -> Checked<Finding>>;

pub(crate) struct Question {
    pub requests: Vec<Request>,
    pub judge: Judge,
}

impl Question {
    #[inline]
    pub fn new(
        requests: Vec<Request>,
        judge: impl FnOnce(Vec<Answer>, &dyn Engine, &mut Position<'_>) -> Checked<Finding> + 'static,
    ) -> Question {
        Question { requests, judge: Box::new(judge) }
    }
}

pub(crate) enum Finding {
    Held,
    /// There was nothing to judge, so the check isn't counted.
    Idle,
    /// It is for a second playing to say.
    Compare(Pair),
    /// It takes further answers to say.
    Ask(Question),
}

/// A process's view is JSON, and a Rust game's is text.
pub(super) fn view_in(answer: &Answer, about: &About) -> Json {
    if about.is_process() {
        answer.text.parse().unwrap_or_default()
    } else {
        answer.text.clone().into()
    }
}

impl<'a> Probe<'_, 'a> {
    #[inline]
    pub fn about(&self) -> &'a About {
        self.position.about
    }

    /// Whether to probe this time: at `deep` always, and else one time in so many. An outside engine
    /// has its own rate, since its probes are called at every position and each costs a request.
    #[inline]
    pub fn samples(&mut self, in_rust: u32, outside: u32) -> bool {
        let one_in = if self.about().is_outside() { outside } else { in_rust };
        self.rng.one_in(one_in) || self.position.is_deep()
    }

    /// The zones that hold cards.
    #[inline]
    pub fn table(&mut self) -> &Table {
        self.position.lay_out_once(|table| self.leader.lay_out(table, false))
    }

    #[inline]
    pub fn ask(
        &mut self,
        requests: Vec<Request>,
        judge: impl FnOnce(Vec<Answer>, &dyn Engine, &mut Position<'_>) -> Checked<Finding> + 'static,
    ) {
        self.questions.push(Question::new(requests, judge));
    }

    /// What each of them may know, in a match that is followed closely and while a seat is to act.
    pub fn outlooks(&self, viewers: &[Viewer]) -> Vec<Outlook> {
        let (position, about) = (&self.position, self.about());
        let is_in_play = !position.status.turn.seats().is_empty() && !position.has_other_cards();
        let Some(knowledge) =
            position.knowledge.as_ref().filter(|_| is_in_play && !viewers.is_empty())
        else {
            return Vec::new();
        };
        let legal = self.leader.legal(position.actor);
        let mut offered = Vec::from_iter(
            legal.iter().flat_map(|it| it.split(' ')).filter_map(|it| about.card_in(it)),
        );
        offered.sort_unstable();
        offered.dedup();
        viewers.iter().map(|viewer| knowledge.outlook(*viewer, &offered)).collect()
    }

    /// Asks for a view, and has it kept until the match is over, unless there is none.
    pub fn glimpse(
        &mut self,
        outlook: Outlook,
        keep: impl FnOnce(Glimpse, &mut Glimpses) + 'static,
    ) {
        let (step, deal) = (self.position.counts.steps, self.position.counts.deals);
        self.ask(vec![Request::View(outlook.viewer, None)], move |answers, _, position| {
            let (view, situations) =
                (view_in(&answers[0], position.about), position.sightings.up_to(step).collect());
            if !view.is_null() {
                keep(Glimpse { step, deal, situations, outlook, view }, &mut position.glimpses);
            }
            Ok(Finding::Idle)
        });
    }

    /// Holds that a second playing agrees with the match from here on.
    #[inline]
    pub fn compare(&mut self, origin: Origin, blame: fn(&Pair, &Difference, &About) -> Broken) {
        let pair = Pair { law: self.law, step: self.position.counts.steps, origin, blame };
        self.ask(Vec::new(), |_, _, _| Ok(Finding::Compare(pair)));
    }
}
