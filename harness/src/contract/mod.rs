//! What an engine implements, and the values that it trades with the harness.

mod card;
mod card_set;
mod card_spelling;
mod chance;
mod game;
mod rng;
mod seat;
mod setup;
pub(crate) mod spelling;
mod table;

pub use card::{Card, Rank, Suit};
pub use card_set::{CardSet, CardSetIter};
pub(crate) use card_spelling::{plain_word, read_card, read_joker};
pub use chance::{Deal, Draw, Pile};
pub use game::{Event, Game, NoEvent, Refusal, Status, Turn};
pub use rng::Rng;
pub(crate) use rng::{Digest, Stream, mix};
pub use seat::{Seat, Seating, Seats};
pub use setup::{Settings, Setup, Value};
pub use spelling::ParseError;
pub use table::{Cards, Table, Zone};
