//! The crate `hearts`, unchanged, as a `Game`. Every rule is the crate's; this file translates.

use misdeal::{Card, CardSet, Deal, Draw, Game, NoEvent, Rank, Refusal, Seat, Seats, Setup};
use misdeal::{Spec, Status, Suit, Supported, Table, Turn, Zone};
use misdeal_games::hearts::Action;

fn their_seat(seat: Seat) -> hearts::Seat {
    hearts::Seat::ALL[seat.index()]
}

fn our_seat(seat: hearts::Seat) -> Seat {
    Seat::COMPASS[seat as usize]
}

fn their_card(card: Card) -> hearts::Card {
    let rank = hearts::Rank::new(card.rank() as u8 + 2);
    hearts::Card { suit: hearts::Suit::ASC[card.suit() as usize], rank }
}

fn our_card(card: hearts::Card) -> Card {
    Card::new(Rank::ALL[usize::from(card.rank.get() - 2)], Suit::ALL[card.suit as usize])
}

fn their_hand(cards: CardSet) -> hearts::Hand {
    cards.iter().map(their_card).collect()
}

fn our_hand(cards: hearts::Hand) -> CardSet {
    cards.iter().map(our_card).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hearts {
    game: hearts::Game,
    /// The deal in progress: none while one is due.
    round: Option<hearts::Round>,
    /// The notation passes a card at a time, and the engine three at once. These wait for the rest.
    chosen: [CardSet; 4],
}

impl Hearts {
    fn hand(&self, seat: Seat) -> CardSet {
        let held = self.round.as_ref().map(|round| our_hand(round.hand(their_seat(seat))));
        held.unwrap_or_default() - self.chosen[seat.index()]
    }

    fn pass(&mut self, seat: Seat, card: Card) -> Result<(), Refusal> {
        let mut cards = self.chosen[seat.index()].with(card);
        let is_held = self.hand(seat).contains(card);
        let round = self.round.as_mut().ok_or("no deal is in progress")?;
        let is_due = round.phase() == hearts::Phase::Passing && yet_to_pass(round).contains(seat);
        Refusal::unless(is_due && is_held, "{seat} can't pass that now")?;
        if cards.len() == 3 {
            round.pass(their_seat(seat), their_hand(cards)).map_err(|error| error.to_string())?;
            cards = CardSet::EMPTY;
        }
        self.chosen[seat.index()] = cards;
        Ok(())
    }
}

fn yet_to_pass(round: &hearts::Round) -> Seats {
    Seat::COMPASS.into_iter().filter(|seat| round.passed(their_seat(*seat)).is_none()).collect()
}

impl Game for Hearts {
    type Action = Action;
    type Event = NoEvent;
    type View = ();

    fn new(setup: &Setup) -> Result<Hearts, String> {
        let mut rules = hearts::Rules::new();
        rules.game_target = setup.rules.number("target") as u16;
        Ok(Hearts { game: hearts::Game::new(rules), round: None, chosen: Default::default() })
    }

    fn status(&self) -> Status {
        match (&self.round, self.game.final_score()) {
            (_, Some(end)) => {
                Status::new("over", Turn::Over(end.winners().map(our_seat).collect()))
            }
            (None, _) => Status::new("dealing", Turn::Chance),
            (Some(round), _) => match (round.phase(), round.turn()) {
                (hearts::Phase::Passing, _) => {
                    Status::new("passing", Turn::Any(yet_to_pass(round)))
                }
                (_, Some(seat)) => Status::new("playing", Turn::of(our_seat(seat))),
                (_, None) => Status::new("scoring", Turn::Table),
            },
        }
    }

    fn draw(&self, draw: &mut Draw) {
        draw.pool(CardSet::FULL);
        for seat in Seat::COMPASS {
            draw.to(seat, 13);
        }
    }

    fn deal(&mut self, deal: &Deal, _: &mut Vec<NoEvent>) {
        let hands = Seat::COMPASS.map(|seat| their_hand(deal.set(seat)));
        let round = hearts::Round::from_deal(*self.game.rules(), self.game.next_direction(), hands);
        self.round = Some(round.expect("the harness deals thirteen cards each"));
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        let Some(round) = &self.round else { return };
        if round.phase() == hearts::Phase::Passing {
            actions.extend(self.hand(seat).iter().map(Action::Pass));
        } else {
            actions.extend(our_hand(round.legal_plays(their_seat(seat))).iter().map(Action::Play));
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action, _: &mut Vec<NoEvent>) -> Result<(), Refusal> {
        match (*action, &mut self.round) {
            (Action::Pass(card), _) => self.pass(seat, card),
            (Action::Play(card), Some(round)) => {
                Ok(round.play(their_seat(seat), their_card(card)).map_err(|it| it.to_string())?)
            }
            _ => Err("no deal is in progress".into()),
        }
    }

    fn advance(&mut self, _: &mut Vec<NoEvent>) {
        let result = self.round.take().and_then(|round| round.result());
        self.game.record(result.expect("the deal is played out")).expect("the match isn't over");
    }

    fn view(&self, _: Seat) {}

    fn show(&self, table: &mut Table) {
        let Some(round) = &self.round else {
            return table.cards(Zone::hidden("stock"), CardSet::FULL);
        };
        for (seat, theirs) in Seat::COMPASS.into_iter().zip(hearts::Seat::ALL) {
            // The engine remembers a pass after its cards have reached the next hand.
            let passed = round.passed(theirs).filter(|_| round.phase() == hearts::Phase::Passing);
            let passed = passed.map_or(self.chosen[seat.index()], our_hand);
            let played = round.current_trick().and_then(|trick| trick.card_from(theirs));
            table.cards(Zone::private("hand", seat), self.hand(seat));
            table.cards(Zone::private("pass", seat), passed);
            table.cards(Zone::open("trick").of(seat), played.map(our_card));
            table.cards(Zone::open("taken").of(seat), our_hand(round.taken(theirs)));
        }
    }

    fn score(&self, seat: Seat) -> i64 {
        self.game.score(their_seat(seat)).into()
    }
}

pub fn spec() -> Spec<Hearts> {
    Spec::new("wrapped_hearts")
        .against(misdeal_games::hearts::spec())
        .supports(Supported::new().option("target").option_values("ties", ["share"]))
}
