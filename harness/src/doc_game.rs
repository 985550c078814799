use misdeal::{Card, CardSet, Deal, Draw, Game, NoEvent, Refusal, Seat, Seating, Seats, Setup};
use misdeal::{Rank, Spec, Status, Table, Turn, Zone};

pub const PLAYER: Seat = Seat::numbered(0);

/// One player is dealt one card, and scores a point by calling it `high` or `low` rightly.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gamble {
    pub card: Option<Card>,
    pub call: Option<&'static str>,
}

impl Game for Gamble {
    type Action = &'static str;
    type Event = NoEvent;
    type View = ();

    fn new(_: &Setup) -> Result<Gamble, String> {
        Ok(Gamble::default())
    }

    fn status(&self) -> Status {
        match (self.card, self.call) {
            (None, _) => Status::new("dealing", Turn::Chance),
            (_, None) => Status::new("calling", Turn::of(PLAYER)),
            _ => Status::new("over", Turn::Over(Seats::NONE)),
        }
    }

    fn draw(&self, draw: &mut Draw) {
        draw.pool(CardSet::FULL).to(PLAYER, 1);
    }

    fn deal(&mut self, deal: &Deal, _: &mut Vec<NoEvent>) {
        self.card = Some(deal.cards(PLAYER)[0]);
    }

    fn legal(&self, _: Seat, actions: &mut Vec<&'static str>) {
        if self.call.is_none() {
            actions.extend(["high", "low"]);
        }
    }

    fn apply(&mut self, _: Seat, call: &&'static str, _: &mut Vec<NoEvent>) -> Result<(), Refusal> {
        Refusal::unless(self.status().phase == "calling", "{seat} can't call now")?;
        self.call = Some(call);
        Ok(())
    }

    fn view(&self, _: Seat) {}

    fn show(&self, table: &mut Table) {
        table.cards(Zone::hidden("card"), self.card);
        table.cards(Zone::hidden("stock"), CardSet::FULL - self.card.into_iter().collect());
    }

    fn seating(&self) -> Seating {
        Seating::numbered(1)
    }

    fn score(&self, _: Seat) -> i64 {
        let truth = self.card.map(|card| if card.rank() > Rank::Eight { "high" } else { "low" });
        (self.call.is_some() && self.call == truth).into()
    }
}

pub fn spec() -> Spec<Gamble> {
    Spec::new("gamble")
        .phase("dealing", &["calling"])
        .phase("calling", &["over"])
        .actions(["high", "low"])
}
