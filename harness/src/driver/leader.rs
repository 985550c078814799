//! What the loop needs of the engine that plays, to run at its speed: the same steps, in its own types.

use crate::checks::Check;
use crate::contract::{Deal, Refusal, Rng, Seat, Status, Table};
use crate::engine::{Edge, Engine, Position, Scene, Step};
use crate::laws::{Checked, Verdict};
use crate::spec::Notation;
use std::{fmt::Display, hash::Hash};

/// The last step, in an engine's own types: none, at the start of a match.
pub(crate) type Taken<'s, A> = Option<Step<&'s A, &'s Deal>>;

/// No check is written against this. The provided methods are for what only a Rust game has.
#[allow(unused_variables)]
pub(crate) trait Leader: Engine + Sized {
    type Action: Clone + Ord + Hash + Display;

    fn notation(&self) -> &Notation<Self::Action>;
    fn deal_budget(&self) -> u32;
    fn match_budget(&self) -> u32;
    /// Writing in place spares the loop a copy that stalls the processor.
    fn update_status(&self, status: &mut Status);
    /// Makes `listed` hold this seat's actions, or none.
    fn list(&mut self, seat: Option<Seat>);
    fn listed(&self) -> &[Self::Action];
    /// What a bot of its own style does.
    fn choose(
        &mut self,
        position: &mut Position<'_>,
        style: usize,
        rng: &mut Rng,
    ) -> Checked<Self::Action>;

    /// Comes before each step. Where checks are on, the state is kept for `scene_before`.
    fn leave(&mut self, is_checked: bool);
    fn deal(&mut self, deal: &Deal) -> Verdict;
    fn act(&mut self, seat: Seat, action: &Self::Action) -> Checked<Result<(), Refusal>>;
    fn advance(&mut self);
    fn scene_before(&self) -> Scene;

    /// Runs a check whose row says that it needs the game's types. `None` is for nothing to judge.
    fn probe(
        &mut self,
        check: Check,
        position: &mut Position<'_>,
        step: Taken<'_, Self::Action>,
        rng: &mut Rng,
    ) -> Option<Verdict> {
        None
    }

    /// If it lists only some of the legal actions: adds the legal ones of a sample to `listed`.
    fn list_more(&mut self, seat: Seat, rng: &mut Rng) {}

    fn check_laws(&self, position: &mut Position<'_>, edge: &Edge) -> Verdict {
        Ok(())
    }

    /// For what takes every step itself: the referee, and second playings.
    fn keep_pace(&mut self, position: &mut Position<'_>, step: Taken<'_, Self::Action>) -> Verdict {
        Ok(())
    }

    /// For the checks that come last, since any other fault would explain theirs.
    fn review(&mut self, position: &mut Position<'_>, is_sampled: bool) -> Verdict {
        Ok(())
    }

    fn note_situations(&self, position: &mut Position<'_>, edge: &Edge) {}

    /// What the last step's events print. They are kept, for a record in one of the game's own formats.
    fn log(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// The deal that it has just made for itself from this one's seed, for a follower to be given.
    fn own_deal(&self, deal: &Deal) -> Checked<Deal> {
        Ok(deal.clone())
    }

    /// Lets a planted bug at a deal that was left to chance.
    fn spoil(&self, deal: &mut Deal, seed: u64) {}

    /// Lays out the table as it would be after another deal in place of the last, if it can.
    fn lay_out_redealt(&self, deal: &Deal, table: &mut Table) -> bool {
        false
    }

    /// Says whether the state is the one that it last marked, and then marks this one if asked.
    fn is_back_at_mark(&mut self, marks: bool) -> bool {
        false
    }
}
