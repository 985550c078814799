//! The harness's traits, implemented with no more than the release asked for, and used as bounds.

use misdeal::{
    Card, CardSet, Deal, Desk, Draw, Event, Format, Game, Pile, Record, Referee, Refusal, Seat,
    Seating, Seats, Setup, Status, Stop, Table, Turn, Verdict,
};
use std::cell::Cell;
use std::fmt::{self, Display, Formatter};
use std::{hash::Hash, rc::Rc};

/// It is not `Send`, `Sync`, `Debug` or `PartialEq`, so that a new bound on a trait is noticed.
#[derive(Clone)]
pub struct Bare(Rc<Cell<u8>>);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BareAction;

pub struct BareView(Bare);

struct BareFormat;

impl Display for Bare {
    fn fmt(&self, _: &mut Formatter<'_>) -> fmt::Result {
        unimplemented!()
    }
}

impl Display for BareAction {
    fn fmt(&self, _: &mut Formatter<'_>) -> fmt::Result {
        unimplemented!()
    }
}

impl Event for Bare {
    fn seen_by(&self, _: Seat) -> Option<Bare> {
        unimplemented!()
    }
    fn cards(&self, _: &mut Vec<Card>) {}
}

fn event_methods<E: Event>(event: E) -> impl Clone + Display {
    let _: fn(&E, Seat) -> Option<E> = E::seen_by;
    let _: fn(&E, &mut Vec<Card>) = E::cards;
    event
}

impl Game for Bare {
    type Action = BareAction;
    type Event = Bare;
    type View = BareView;

    fn new(_: &Setup) -> Result<Bare, String> {
        unimplemented!()
    }
    fn status(&self) -> Status {
        unimplemented!()
    }
    fn draw(&self, _: &mut Draw) {}
    fn deal(&mut self, _: &Deal, _: &mut Vec<Bare>) {}
    fn legal(&self, _: Seat, _: &mut Vec<BareAction>) {}
    fn apply(&mut self, _: Seat, _: &BareAction, _: &mut Vec<Bare>) -> Result<(), Refusal> {
        unimplemented!()
    }
    fn view(&self, _: Seat) -> BareView {
        unimplemented!()
    }
    fn show(&self, _: &mut Table) {}
}

fn game_methods<G: Game>() {
    let _: fn(&Setup) -> Result<G, String> = G::new;
    let _: fn(&G) -> Status = G::status;
    let _: fn(&G, &mut Draw) = G::draw;
    let _: fn(&mut G, &Deal, &mut Vec<G::Event>) = G::deal;
    let _: fn(&G, Seat, &mut Vec<G::Action>) = G::legal;
    let _: fn(&mut G, Seat, &G::Action, &mut Vec<G::Event>) -> Result<(), Refusal> = G::apply;
    let _: fn(&G, Seat) -> G::View = G::view;
    let _: fn(&G, &mut Table) = G::show;
    let _: fn(&mut G, &mut Vec<G::Event>) = G::advance;
    let _: fn(&G) -> Seating = G::seating;
    let _: fn(&G, Seat) -> i64 = G::score;
}

implements!([G: Game] G: Clone + 'static);
implements!([G: Game] G::Action: Clone + Ord + Hash + Display + Send + Sync);
implements!([G: Game] G::Event: Event);

struct BareReferee(Bare);

impl Referee<Bare> for BareReferee {
    fn new(_: &Setup) -> BareReferee {
        unimplemented!()
    }
    fn deal(&mut self, _: &Deal) {}
    fn act(&mut self, _: Seat, _: &BareAction) {}
    fn turn(&self) -> Turn {
        unimplemented!()
    }
    fn legal(&self, _: Seat, _: &mut Vec<BareAction>) {}
    fn score(&self, _: Seat) -> i64 {
        unimplemented!()
    }
}

fn referee_methods<G: Game, R: Referee<G>>(referee: R) -> Box<dyn Referee<G>> {
    let _: fn(&Setup) -> R = R::new;
    let _: fn(&mut R, &Deal) = R::deal;
    let _: fn(&mut R, Seat, &G::Action) = R::act;
    let _: fn(&R) -> Turn = R::turn;
    let _: fn(&R, Seat, &mut Vec<G::Action>) = R::legal;
    let _: fn(&R, Seat) -> i64 = R::score;
    let _: fn(&R, &G::Event) -> Verdict = R::witness;
    Box::new(referee)
}

impl Format<Bare> for BareFormat {
    fn extension(&self) -> &'static str {
        unimplemented!()
    }
    fn read<'t>(&self, _: &'t str) -> Box<dyn Iterator<Item = Box<dyn Record<Bare> + 't>> + 't> {
        unimplemented!()
    }
    fn write(&self, _: &Setup, _: &[Bare]) -> Result<String, String> {
        unimplemented!()
    }
}

fn format_methods<G: Game, F: Format<G>>(format: F) -> Box<dyn Format<G> + Send + Sync> {
    let _: fn(&F) -> &'static str = F::extension;
    let _: for<'t> fn(&F, &'t str) -> Box<dyn Iterator<Item = Box<dyn Record<G> + 't>> + 't> =
        F::read;
    let _: fn(&F, &Setup, &[G::Event]) -> Result<String, String> = F::write;
    Box::new(format)
}

struct BareRecord<'t>(&'t Bare);

impl Record<Bare> for BareRecord<'_> {
    fn line(&self) -> usize {
        unimplemented!()
    }
    fn setup(&self) -> Result<Setup, Stop> {
        unimplemented!()
    }
    fn play(&self, _: &mut dyn Desk<Bare>) -> Result<Vec<(Seats, i64)>, Stop> {
        unimplemented!()
    }
}

fn record_methods<G: Game, R: Record<G>>(record: &R) -> &dyn Record<G> {
    let _: fn(&R) -> usize = R::line;
    let _: fn(&R) -> Result<Setup, Stop> = R::setup;
    let _: fn(&R, &mut dyn Desk<G>) -> Result<Vec<(Seats, i64)>, Stop> = R::play;
    record
}

struct BareDesk<'g>(&'g Bare);

impl Desk<Bare> for BareDesk<'_> {
    fn game(&self) -> &Bare {
        unimplemented!()
    }
    fn deal(&mut self, _: usize, _: &[(Pile, CardSet)]) -> Result<(), Stop> {
        unimplemented!()
    }
    fn act(&mut self, _: usize, _: Seat, _: BareAction) -> Result<(), Stop> {
        unimplemented!()
    }
}

fn desk_methods<G: Game, D: Desk<G>>(desk: &D) -> &dyn Desk<G> {
    let _: fn(&D) -> &G = D::game;
    let _: fn(&mut D, usize, &[(Pile, CardSet)]) -> Result<(), Stop> = D::deal;
    let _: fn(&mut D, usize, Seat, G::Action) -> Result<(), Stop> = D::act;
    desk
}
