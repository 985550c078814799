//! A match in progress with its engine's types erased, for a script to steer.

use super::picture::Picture;
use super::played::Frame;
use super::trace::{Misfit, Step};
use crate::contract::{Seat, Seating, Status};
use crate::laws::Broken;
use crate::spec::Stop;

/// What is done with a match once its start has been checked.
pub(crate) type Script<'s> = &'s mut dyn FnMut(&mut dyn Live) -> Result<(), Stop>;

/// Every step is checked. The match keeps the fault that stops it.
pub(crate) trait Live {
    /// Takes a step, unless it doesn't fit: the action is refused, or the deal can't be made.
    fn take(&mut self, step: &Step) -> Result<Result<(), Misfit>, Stop>;
    /// Lets bots and chance play so many steps, or to the end.
    fn play_on(&mut self, steps: u64) -> Result<(), Stop>;
    /// Ends the match with a fault that the script has found.
    fn fail(&mut self, broken: Broken) -> Stop;
    /// What a seat may do: nothing, unless it is on turn.
    fn legal(&mut self, seat: Seat) -> Result<Vec<String>, Stop>;
    /// The same, each with the first line that it would add to the transcript, if that can be known.
    fn foretell(&mut self, seat: Seat) -> Result<Vec<(String, Option<String>)>, Stop>;
    /// Whether the game lists only some of its legal actions, and judges this one legal.
    fn allows_unlisted(&mut self, seat: Seat, action: &str) -> Result<bool, Stop>;

    fn status(&self) -> Status;
    fn seating(&self) -> Seating;
    fn is_done(&self) -> bool;
    fn has_reached(&self, situation: usize) -> bool;
    fn frames(&self) -> &[Frame];
    /// The table, unless showing it panics.
    fn picture(&self) -> Option<Picture>;

    fn finish(&mut self) -> Result<(), Stop> {
        self.play_on(u64::MAX)
    }
}
