//! What draw-and-discard games share: hands, a stock in hidden order, a discard pile, melds, the
//! reshuffle, turn order and the end of a deal.
//!
//! A game holds a [`DrawTable`], adds its own rules, and starts its [`Spec`](misdeal::Spec) from
//! [`spec`]. `misdeal new NAME --shape draw` writes a small one, the example `crazy_eights` has
//! every probe, and `rummy` has melds.

mod cards;
mod engine;
mod event;
mod laws;
mod phase;
mod view;

pub use cards::Meld;
pub use engine::DrawTable;
pub use event::DrawEvent;
pub use laws::{DrawGame, spec};
pub use phase::Phase;
pub use view::DrawView;
