//! A match in progress with its engine's types erased, for a script to steer.

use super::played::Frame;
use crate::contract::{Seat, Seating, Status};
use crate::engine::{Engine, Misfit, Picture, Position, Step, guard};
use crate::laws::Broken;
use crate::spec::Stop;

/// What is done with a match once its start has been checked.
pub(crate) type Script<'s> = &'s mut dyn FnMut(&mut dyn Live) -> Result<(), Stop>;

/// Every step is checked. The match keeps the fault that stops it.
pub(crate) trait Live {
    fn position(&self) -> &Position<'_>;
    /// The engine that plays: in a deal that it finishes alone, the one under test. A panic in it must be caught.
    fn leader(&self) -> &dyn Engine;
    fn frames(&self) -> &[Frame];
    /// Takes a step, unless it doesn't fit: the action is refused, or the deal can't be made.
    fn take(&mut self, step: &Step) -> Result<Result<(), Misfit>, Stop>;
    /// Lets bots and chance play so many steps, or to the end.
    fn play_on(&mut self, steps: u64) -> Result<(), Stop>;
    /// Has the probes run at every step from here on, as at `deep`, or only on a sample.
    fn set_deep(&mut self, is_deep: bool);
    /// Ends the match with a fault that the script has found.
    fn fail(&mut self, broken: Broken) -> Stop;
}

impl dyn Live + '_ {
    pub fn status(&self) -> Status {
        self.position().status
    }

    pub fn seating(&self) -> Seating {
        self.position().seating
    }

    pub fn is_done(&self) -> bool {
        self.position().is_done()
    }

    pub fn has_reached(&self, situation: usize) -> bool {
        self.position().reached[situation]
    }

    pub fn finish(&mut self) -> Result<(), Stop> {
        self.play_on(u64::MAX)
    }

    /// Lets bots and chance play until a deal has ended, for at most so many steps.
    pub fn play_a_deal(&mut self, steps: u64) -> Result<(), Stop> {
        for _ in 0..steps {
            self.play_on(1)?;
            if self.position().is_between_deals() {
                break;
            }
        }
        Ok(())
    }

    /// Asks something of the engine that plays. A panic ends the match.
    pub fn read<T>(&mut self, read: impl FnOnce(&dyn Engine) -> T) -> Result<T, Stop> {
        let answer = guard::catch(|| read(self.leader()));
        answer.map_err(|panic| self.fail(self.position().blame_panic(&panic)))
    }

    /// What a seat may do: nothing, unless it is on turn.
    pub fn legal(&mut self, seat: Seat) -> Result<Vec<String>, Stop> {
        let is_on_turn = self.status().turn.seats().contains(seat);
        let legal = self.read(|leader| if is_on_turn { leader.legal(seat) } else { Vec::new() })?;
        Ok(legal.into_iter().map(String::from).collect())
    }

    /// The table, unless showing it panics.
    pub fn picture(&self) -> Option<Picture> {
        guard::catch(|| Picture::of(self.leader().scene(), self.position().about)).ok()
    }
}
