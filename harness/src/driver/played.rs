//! A match that has gone as far as it goes, as plain data. Every report and file is made from one.

use crate::contract::{Seat, Seating, Settings};
use crate::engine::{Fault, Glimpses, Picture, Place, Plan, Pool, Step, Trace, Visit};
use crate::spec::{About, Stop, StopKind};
use std::{rc::Rc, sync::Arc};

/// A step, and what was noted of it. The first frame is step 1.
#[derive(Clone)]
pub(crate) struct Frame {
    pub step: Step,
    /// The phase that it was taken in.
    pub phase: &'static str,
    pub deal: u64,
    pub opens_deal: bool,
    /// Where it opens a deal: the `start` of a match that would begin just before it.
    pub start: Option<Settings>,
    /// Whether an action was not the first on offer.
    pub is_fancy: bool,
    /// What its events print.
    pub log: Vec<String>,
    /// In the match's pool: the lines that each seat is told, and the table after it.
    pub seen: Place,
    pub picture: Place,
    /// In the pool too: the table of an engine that follows a reference, and a process's view for each seat.
    pub follower: Place,
    pub views: Place,
}

/// Writes a match in one of its game's own formats, given by index.
type Export = dyn Fn(usize) -> Result<String, String>;

#[derive(Clone)]
pub(crate) struct Played {
    pub about: Arc<About>,
    pub plan: Plan,
    /// None if the match never began.
    pub seating: Option<Seating>,
    pub fault: Option<Fault>,
    /// The faults after which the match went on.
    pub overlooked: Vec<Fault>,
    /// Whether those have kept it from the course that its steps alone would give it.
    pub has_swerved: bool,
    /// Whether its reference couldn't have run ahead of a process.
    pub needed_answers: bool,
    /// Whether a reference ran ahead of its process, and so counted steps beyond the fault.
    pub ran_past_fault: bool,
    /// Why it stopped short, be that the fault or something that its script found.
    pub stop: Option<Stop>,
    pub reached: Vec<bool>,
    /// What a second playing found at an earlier step than the match came to.
    pub earlier_fault: Option<Fault>,
    /// The views that are yet to be judged.
    pub glimpses: Glimpses,
    /// What the ready-made laws are yet to play again.
    pub journal: Vec<Visit>,
    /// The rest is there as far as it was recorded. A table is missing if showing it panics.
    pub frames: Vec<Frame>,
    pub pool: Pool,
    pub opening: Option<Picture>,
    pub before_last_step: Option<Picture>,
    pub table: Option<Picture>,
    /// Those tables are the leader's. These are the first and the last of an engine that follows it.
    pub follower_opening: Option<Picture>,
    pub follower_table: Option<Picture>,
    pub export: Option<Rc<Export>>,
}

impl Played {
    /// A match of which only the plan is known, and perhaps its fault.
    pub fn unrecorded(about: &Arc<About>, plan: Plan, fault: Option<Fault>) -> Played {
        let fault = fault.map(|it| it.amid(std::iter::empty(), &plan.setup.rules, about));
        Played {
            about: about.clone(),
            plan,
            seating: None,
            stop: fault.as_ref().map(|fault| fault.stop("")),
            fault,
            overlooked: Vec::new(),
            has_swerved: false,
            needed_answers: false,
            ran_past_fault: false,
            reached: Vec::new(),
            earlier_fault: None,
            glimpses: Glimpses::default(),
            journal: Vec::new(),
            frames: Vec::new(),
            pool: Pool::default(),
            opening: None,
            before_last_step: None,
            table: None,
            follower_opening: None,
            follower_table: None,
            export: None,
        }
    }

    /// The steps that a file would name: the deals and actions, each with what was noted of it.
    pub fn written(&self) -> impl DoubleEndedIterator<Item = &Frame> {
        self.frames.iter().filter(|frame| frame.step != Step::Table)
    }

    /// The view that a process gave a seat after this step, if that was recorded.
    pub fn view(&self, frame: &Frame, seat: Seat) -> Option<String> {
        self.pool.get::<Vec<Option<String>>>(frame.views)?.swap_remove(seat.index())
    }

    pub fn trace(&self) -> Trace {
        let steps = self.written().map(|frame| frame.step.clone());
        Trace { plan: self.plan.clone(), steps: steps.collect() }
    }

    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.overlooked.iter().chain(&self.fault)
    }

    /// Whether its engine can be given further matches, to judge this one by.
    pub fn can_be_reviewed(&self) -> bool {
        self.stop.as_ref().is_none_or(|stop| stop.kind == StopKind::Failed)
            && !self.fault.as_ref().is_some_and(Fault::ends_engine)
    }

    pub fn broke(&self, law: &str) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.law == law)
    }
}
