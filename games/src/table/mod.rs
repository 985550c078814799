//! What trick-taking games share: a trick, following suit under any card order, and a table that
//! deals, collects and keeps score.
//!
//! A game holds a [`TrickTable`], adds its own opening phases and scoring, and starts its
//! [`Spec`](misdeal::Spec) from [`spec`]. One whose pack has duplicates keeps its own hands, and
//! still has [`Trick`], [`CardOrder`] and [`next_active`].
//!
//! This is a whole game of Whist, played to five points:
//!
//! ```
//! use misdeal::{Card, CardSet, Deal, Draw, Game, Refusal, Seat, Seating, Setup, Spec, Status, Suit, Table};
//! use misdeal_games::table::{self, Phase, TableEvent, TableView, TrickGame, TrickTable};
//!
//! #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
//! struct Play(Card);
//!
//! impl std::fmt::Display for Play {
//!     fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
//!         write!(f, "play {}", self.0)
//!     }
//! }
//!
//! #[derive(Clone, Debug, PartialEq)]
//! struct Whist(TrickTable<4>);
//!
//! impl Whist {
//!     fn trumps(&self) -> Suit {
//!         Suit::ALL[self.0.deal as usize % 4]
//!     }
//! }
//!
//! impl Game for Whist {
//!     type Action = Play;
//!     type Event = TableEvent;
//!     type View = TableView<4>;
//!
//!     fn new(setup: &Setup) -> Result<Whist, String> {
//!         TrickTable::new(Seating::PARTNERS, CardSet::FULL, &setup.start).map(Whist)
//!     }
//!     fn status(&self) -> Status {
//!         self.0.status()
//!     }
//!     fn draw(&self, draw: &mut Draw) {
//!         self.0.draw(draw, 13);
//!     }
//!     fn deal(&mut self, deal: &Deal, events: &mut Vec<TableEvent>) {
//!         self.0.deal_hands(deal, events);
//!         self.0.begin(Phase::Playing);
//!     }
//!     fn legal(&self, seat: Seat, actions: &mut Vec<Play>) {
//!         actions.extend(self.0.playable(seat, self.trumps()).iter().map(Play));
//!     }
//!     fn apply(&mut self, seat: Seat, play: &Play, events: &mut Vec<TableEvent>) -> Result<(), Refusal> {
//!         self.0.check_play(seat, play.0, self.trumps())?;
//!         self.0.play(seat, play.0, events);
//!         Ok(())
//!     }
//!     fn advance(&mut self, events: &mut Vec<TableEvent>) {
//!         if self.0.phase == Phase::Collecting {
//!             return self.0.collect(self.trumps(), events);
//!         }
//!         let before = self.0;
//!         self.0.score(|seat| (i32::from(before.side_tricks(seat)) - 6).max(0), events);
//!         self.0.move_on((self.0.top_score() >= 5).then(|| self.0.highest()), events);
//!     }
//!     fn view(&self, seat: Seat) -> TableView<4> {
//!         self.0.view(seat)
//!     }
//!     fn show(&self, table: &mut Table) {
//!         self.0.show(table);
//!     }
//!     fn seating(&self) -> Seating {
//!         self.0.seating
//!     }
//!     fn score(&self, seat: Seat) -> i64 {
//!         self.0.scores[seat].into()
//!     }
//! }
//!
//! impl TrickGame<4> for Whist {
//!     fn table(&self) -> &TrickTable<4> {
//!         &self.0
//!     }
//! }
//!
//! let spec: Spec<Whist> = table::spec::<Whist, 4>("whist", &[])
//!     .actions(CardSet::FULL.iter().map(Play))
//!     .secrets(|whist, zone, cards| whist.0.put(zone, cards))
//!     .client(TableView::update)
//!     .boundary(|whist| whist.0.start())
//!     .fair_deals();
//! assert!(misdeal::Simulation::new(spec).seeds(0..20).run().unwrap().passed());
//! ```

mod engine;
mod event;
mod laws;
mod order;
mod phase;
mod seats;
pub mod start;
pub mod tactics;
mod totals;
mod trick;
mod view;

pub use engine::TrickTable;
pub use event::TableEvent;
pub use laws::{TrickGame, ending, spec};
pub use order::CardOrder;
pub use phase::Phase;
pub use seats::{PerSeat, PerSide, next_active, partner};
pub use trick::Trick;
pub use view::TableView;
