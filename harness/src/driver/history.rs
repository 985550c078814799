//! The record of a match, kept only when somebody will read it.

use super::Picture;
use super::play::{Match, Step};
use crate::contract::{Deal, Game, Seat, Settings};

/// How much of each step is kept. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Recording {
    Off,
    Moves,
    Seen,
    Pictures,
}

/// A step without the game's types.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Move {
    Deal(Deal),
    Table,
    Act(Seat, String),
}

/// One step of a match. The first frame is step 1.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub taken: Move,
    /// The phase that it was taken in.
    pub phase: &'static str,
    pub deal: u64,
    pub opens_deal: bool,
    /// Where it opens a deal: the `start` of a match that would begin just before it.
    pub start: Option<Settings>,
    /// Whether an action was not the first on offer.
    pub is_fancy: bool,
    /// What its events print: in full, and as each seat is told.
    pub log: Vec<String>,
    pub seen: Vec<Vec<String>>,
    /// The table after it.
    pub picture: Option<Picture>,
}

impl<G: Game> Match<'_, G> {
    /// Notes a step before the engine sees it, so that the record has it if the engine panics.
    #[cold]
    pub(super) fn open_frame(&mut self, step: &Step<G::Action>) {
        let opens_deal = matches!(step, Step::Chance) && self.at_boundary();
        let start =
            self.book.spec.probes.boundary.filter(|_| opens_deal).map(|start| start(&self.game));
        let numbered = start
            .as_ref()
            .and_then(|start| start.maybe_number("deal"))
            .and_then(|deal| deal.try_into().ok());
        let deal = self
            .history
            .last()
            .map_or(1, |last| last.deal + u64::from(opens_deal && self.counts.deals > 0));
        let (taken, is_fancy) = match step {
            Step::Chance => (Move::Deal(self.deal.clone()), false),
            Step::Table => (Move::Table, false),
            Step::Act(seat, action) => {
                (Move::Act(*seat, action.to_string()), self.legal.first() != Some(action))
            }
        };
        let (phase, deal) = (self.status.phase, numbered.unwrap_or(deal));
        self.history.push(Frame {
            taken,
            phase,
            deal,
            opens_deal,
            start,
            is_fancy,
            log: vec![],
            seen: vec![],
            picture: None,
        });
    }

    #[cold]
    pub(super) fn close_frame(&mut self) {
        let log = self.events.iter().map(ToString::to_string).collect();
        let told = |seat| {
            self.events
                .iter()
                .filter_map(|event| self.engine.seen_by(event, seat))
                .map(|event| event.to_string())
                .collect()
        };
        let seen = if self.recording >= Recording::Seen {
            self.seating.seats().map(told).collect()
        } else {
            vec![]
        };
        let picture = (self.recording >= Recording::Pictures).then(|| self.picture_of(&self.game));
        self.all_events.extend_from_slice(&self.events);
        let frame = self.history.last_mut().expect("the frame was opened");
        (frame.log, frame.seen, frame.picture) = (log, seen, picture);
    }

    pub(super) fn picture_of(&self, game: &G) -> Picture {
        let mut table = crate::contract::Table::default();
        table.lay_out(game, true);
        Picture::new(&self.book.about, self.engine.status(game), self.seating, &table, &|seat| {
            game.score(seat)
        })
    }
}
