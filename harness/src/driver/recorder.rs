//! Keeping the steps of a match, which is done only when somebody will read them.

use super::difference::texts;
use super::engine::{Engine, Taken};
use super::picture::Picture;
use super::plan::Recording;
use super::played::Frame;
use super::pool::{Place, Pool};
use super::position::Position;
use super::trace::{Dealt, Step};

pub(super) struct Recorder<E: Engine> {
    pub level: Recording,
    pub opening: Option<Picture>,
    pub frames: Vec<Frame>,
    pub pool: Pool,
    pub events: Vec<E::Event>,
}

impl<E: Engine> Recorder<E> {
    pub fn new(level: Recording) -> Recorder<E> {
        Recorder {
            level,
            opening: None,
            frames: Vec::new(),
            pool: Pool::default(),
            events: Vec::new(),
        }
    }

    /// The table as it stands, if every table is kept.
    pub fn picture(&self, position: &Position<'_, E>) -> Option<Picture> {
        (self.level >= Recording::Pictures)
            .then(|| Picture::of(position.engine.state(), position.about))
    }

    /// Notes a step before the engine sees it, so that the record has it if the engine panics.
    #[cold]
    pub fn open_frame(&mut self, position: &Position<'_, E>, step: Taken<'_, E>) {
        let opens_deal = matches!(step, Step::Deal(_)) && position.at_boundary();
        let start = if opens_deal { position.engine.start() } else { None };
        let numbered = start.as_ref().and_then(|start| start.maybe_number("deal")?.try_into().ok());
        let is_next_deal = opens_deal && position.counts.deals > 0;
        let counted = self.frames.last().map_or(1, |last| last.deal + u64::from(is_next_deal));
        self.frames.push(Frame {
            step: step.spelled(Dealt::of),
            phase: position.status.phase,
            deal: numbered.unwrap_or(counted),
            opens_deal,
            start,
            is_fancy: matches!(step, Step::Act(_, action) if position.legal.first() != Some(action)),
            log: Vec::new(),
            seen: Place::default(),
            picture: Place::default(),
        });
    }

    #[cold]
    pub fn close_frame(&mut self, position: &Position<'_, E>) {
        let Position { engine, events, .. } = position;
        let told = |seat| {
            let text = |event| engine.text_for(event, seat, &mut String::new()).map(String::from);
            events.iter().filter_map(text).collect()
        };
        let seen: Option<Vec<Vec<String>>> =
            (self.level >= Recording::Seen).then(|| position.seating.seats().map(told).collect());
        let picture = self.picture(position);
        let noted = (texts(events), self.pool.add(&seen), self.pool.add(&picture));
        self.events.extend_from_slice(events);
        let frame = self.frames.last_mut().expect("the frame was opened");
        (frame.log, frame.seen, frame.picture) = noted;
    }
}
