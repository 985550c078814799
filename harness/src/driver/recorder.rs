//! Keeping the steps of a match, which is done only when somebody will read them.

use super::played::Frame;
use crate::checks::Check;
use crate::engine::contrast::laid_out;
use crate::engine::{
    Engine, Fault, Picture, Place, Pool, Position, Recording, Request, Step, Viewer, guard,
};
use crate::laws::{Checked, Verdict};
use serde_json::Value;

#[derive(Default)]
pub(super) struct Recorder {
    pub opening: Option<Picture>,
    pub follower_opening: Option<Picture>,
    pub frames: Vec<Frame>,
    pub pool: Pool,
    /// The table before the last step that the engine took without its reference.
    pub before_step_alone: Option<Picture>,
}

/// The table as it stands, if every table is kept.
pub(super) fn picture(position: &Position<'_>, engine: &dyn Engine) -> Option<Picture> {
    (position.conditions.recording >= Recording::Pictures).then(|| {
        let optional =
            engine.optional().into_iter().map(|(seat, it)| (seat.to_string(), it.into()));
        Picture { optional: optional.collect(), ..Picture::of(engine.scene(), position.about) }
    })
}

/// A follower's table, unless showing it panics. It has no totals if the engine gave none.
pub(super) fn follower_picture(position: &Position<'_>, follower: &dyn Engine) -> Option<Picture> {
    let shown = guard::catch(|| {
        let plain = || Picture::of(follower.scene(), position.about);
        let mut picture = picture(position, follower).unwrap_or_else(plain);
        if follower.standing(None).scores.is_empty() {
            picture.scores.clear();
        }
        picture
    });
    shown.ok()
}

/// Each seat's view, where a process has views and some seat is to act. It is asked at no other time.
fn views(position: &Position<'_>, tested: &mut dyn Engine) -> Checked<Option<Vec<Option<String>>>> {
    let has_views = position.about.is_process() && position.about.tested.compares_views;
    if !has_views || tested.status().turn.seats().is_empty() {
        return Ok(None);
    }
    let view = |seat| {
        let answer = tested.ask(&Request::View(Viewer::At(seat), None))?;
        Ok(answer.text.parse().ok().filter(|it: &Value| !it.is_null()).as_ref().map(laid_out))
    };
    position.seating.seats().map(view).collect::<Checked<_>>().map(Some)
}

impl Recorder {
    /// Notes a step before the engine sees it, so that the record has it if the engine panics.
    pub fn open_frame(
        &mut self,
        position: &Position<'_>,
        engine: &dyn Engine,
        step: Step,
        is_fancy: bool,
    ) {
        let opens_deal = matches!(step, Step::Deal(_)) && position.at_boundary();
        let start = if opens_deal { engine.start() } else { None };
        let numbered = start.as_ref().and_then(|start| start.maybe_number("deal")?.try_into().ok());
        let is_next_deal = opens_deal && position.counts.deals > 0;
        let counted = self.frames.last().map_or(1, |last| last.deal + u64::from(is_next_deal));
        self.frames.push(Frame {
            step,
            phase: position.status.phase,
            deal: numbered.unwrap_or(counted),
            opens_deal,
            start,
            is_fancy,
            log: Vec::new(),
            seen: Place::default(),
            picture: Place::default(),
            follower: Place::default(),
            views: Place::default(),
        });
    }

    pub fn close_frame(&mut self, position: &Position<'_>, engine: &dyn Engine, log: Vec<String>) {
        let told = || Vec::from_iter(position.seating.seats().map(|seat| engine.told(seat).lines));
        let seen = (position.conditions.recording >= Recording::Pictures).then(told);
        let noted = (log, self.pool.add(&seen), self.pool.add(&picture(position, engine)));
        let frame = self.frames.last_mut().expect("the frame was opened");
        (frame.log, frame.seen, frame.picture) = noted;
    }

    /// Adds what an outside engine shows, once it has answered the last step and been given this verdict.
    #[cold]
    pub fn note_answer(
        &mut self,
        position: &Position<'_>,
        tested: &mut dyn Engine,
        verdict: Verdict,
    ) -> Verdict {
        let (recording, fault) =
            (position.conditions.recording, verdict.clone().err().map(Fault::from));
        let is_alive = !fault.as_ref().is_some_and(Fault::ends_engine);
        let Some(frame) =
            self.frames.last_mut().filter(|_| is_alive && recording >= Recording::Pictures)
        else {
            return verdict;
        };
        if position.about.reference.is_some() {
            frame.follower = self.pool.add(&follower_picture(position, tested));
        }
        // An engine that took an illegal action no longer stands at this step.
        if recording < Recording::Views
            || fault.is_some_and(|it| it.law == Check::EngineRefuses.law())
        {
            return verdict;
        }
        verdict.and(views(position, tested).map(|views| frame.views = self.pool.add(&views)))
    }
}
