//! Whoever is shown a view, and which zones lie open to them.

use crate::contract::{Seat, Seats, Turn, Zone};
use crate::spec::About;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Viewer {
    At(Seat),
    /// Somebody with no seat, who may know only what every seat does.
    Spectator,
}

impl Viewer {
    /// All those whom the engine under test has a view for.
    #[inline]
    pub fn all(seated: Seats, about: &About) -> impl Iterator<Item = Viewer> + use<> {
        seated.iter().map(Viewer::At).chain(about.tested.has_spectator.then_some(Viewer::Spectator))
    }

    #[inline]
    pub fn seat(self) -> Option<Seat> {
        if let Viewer::At(seat) = self { Some(seat) } else { None }
    }

    /// Whether it may know what these seats know.
    #[inline]
    pub fn is_among(self, seats: Seats, seated: Seats) -> bool {
        (self.seat().map_or(seated, Seats::of) - seats).is_empty()
    }

    pub fn name(self) -> String {
        self.seat().map_or("a spectator".into(), Seat::name)
    }
}

/// A hand that another seat plays is a dummy's, which lies open, though a process may not say so.
pub(crate) fn viewers_of(zone: Zone, turn: Turn, witness: &About) -> Seats {
    let is_dummy = |seat, chooser| seat != chooser && zone.owner == Some(seat);
    match turn {
        Turn::Seat { seat, chooser } if witness.is_process() && is_dummy(seat, chooser) => {
            Seats::EVERYBODY
        }
        _ => zone.viewers,
    }
}
