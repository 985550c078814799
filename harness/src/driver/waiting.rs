//! Choices that seats make at once. The reference takes them in its own order, and each then waits until
//! the engine under test has that seat on turn.

use crate::checks::agreement::Expected;
use crate::contract::{Seat, Seats};
use crate::engine::difference::verb;
use crate::engine::{Engine, Standing};
use smol_str::SmolStr;

pub(super) struct Kept {
    pub seat: Seat,
    pub action: SmolStr,
    /// The number of the reference's step.
    pub number: u64,
    /// The position that it was chosen at, if that is yet to be compared.
    pub uncompared: Option<Expected>,
}

#[derive(Default)]
pub(super) struct Waiting {
    choices: Vec<Kept>,
    /// Whether the reference's last position was one at which seats choose at once.
    is_open: bool,
    uncompared: Option<Expected>,
}

impl Waiting {
    /// Whether the two engines have taken the same steps, and have the same seat on turn.
    pub fn is_level(&self) -> bool {
        self.choices.is_empty() && self.uncompared.is_none()
    }

    pub fn first_seat(&self) -> Option<Seat> {
        self.choices.first().map(|choice| choice.seat)
    }

    /// Keeps an action, if it is one of those that seats choose at once.
    pub fn keep(
        &mut self,
        (seat, action): (Seat, &SmolStr),
        number: u64,
        follower: &dyn Engine,
    ) -> bool {
        // An optional action waits for no turn.
        if self.is_open && follower.optional().contains(&(seat, action.clone())) {
            return false;
        }
        let uncompared = self.uncompared.take().filter(|it| it.actor() == Some(seat));
        let choice = || Kept { seat, action: action.clone(), number, uncompared };
        self.choices.extend(self.is_open.then(choice));
        self.is_open
    }

    /// The earliest choice of any of these seats.
    pub fn take(&mut self, on_turn: Seats) -> Option<Kept> {
        let place = self.choices.iter().position(|choice| on_turn.contains(choice.seat))?;
        Some(self.choices.remove(place))
    }

    /// Gives the position back, unless it must wait for the follower to come to its seat.
    pub fn unless_early(
        &mut self,
        expected: Expected,
        follower: &dyn Engine,
        leader: &dyn Engine,
    ) -> Option<Expected> {
        self.is_open = expected.is_simultaneous;
        let on_turn = follower.status().turn.seats();
        let is_level =
            self.choices.is_empty() && expected.actor().is_some_and(|it| on_turn.contains(it));
        if !self.is_open || is_level || on_turn.is_empty() {
            return Some(expected);
        }
        // An engine that has other business, such as a lead where a pass is due, isn't waited for.
        let Standing { legal, .. } = &*follower.standing(None);
        let is_alike = |action: &SmolStr| {
            let action = leader.spell(action).unwrap_or_else(|| action.clone());
            expected.legal.iter().any(|own| verb(own) == verb(&action))
        };
        if !legal.is_empty() && !legal.iter().any(is_alike) {
            return Some(expected);
        }
        self.uncompared = Some(expected);
        None
    }
}
