//! The crate `hearts`, unchanged, as a `Game`. Every rule is the crate's; this file translates.

use misdeal::{Card, CardSet, Deal, Draw, Game, NoEvent, Rank, Refusal, Rng, Seat, Seats, Setup};
use misdeal::{Key, Law, Situation, Spec, Status, Suit, Table, Turn, Zone, ensure};
use std::fmt;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    Pass(CardSet),
    Play(Card),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Pass(cards) => write!(f, "pass {cards}"),
            Action::Play(card) => write!(f, "play {card}"),
        }
    }
}

fn parse_pass(text: &str) -> Option<Action> {
    text.strip_prefix("pass ")?.parse().ok().map(Action::Pass)
}

/// Two to four cards of the pack, so that passes of the wrong size are tried too.
fn any_pass(rng: &mut Rng) -> Action {
    let count = rng.between(2, 4);
    let card = |_| Card::new(*rng.pick(&Rank::ALL), *rng.pick(&Suit::ALL));
    Action::Pass((0..count).map(card).collect())
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hearts {
    game: hearts::Game,
    /// The deal in progress: none while one is due.
    round: Option<hearts::Round>,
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
        Ok(Hearts { game: hearts::Game::new(rules), round: None })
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
        if round.phase() != hearts::Phase::Passing {
            let cards = our_hand(round.legal_plays(their_seat(seat)));
            return actions.extend(cards.iter().map(Action::Play));
        }
        let hand = our_hand(round.hand(their_seat(seat)));
        for (above_second, first) in hand.iter().enumerate() {
            for (above_third, second) in hand.iter().take(above_second).enumerate() {
                let two = CardSet::of(first).with(second);
                let thirds = hand.iter().take(above_third);
                actions.extend(thirds.map(|third| Action::Pass(two.with(third))));
            }
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action, _: &mut Vec<NoEvent>) -> Result<(), Refusal> {
        let round = self.round.as_mut().ok_or("no deal is in progress")?;
        let answer = match *action {
            Action::Pass(cards) => round.pass(their_seat(seat), their_hand(cards)),
            Action::Play(card) => round.play(their_seat(seat), their_card(card)),
        };
        answer.map_err(|error| error.to_string().into())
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
            let played = round.current_trick().and_then(|trick| trick.card_from(theirs));
            table.cards(Zone::private("hand", seat), our_hand(round.hand(theirs)));
            table.cards(Zone::private("pass", seat), passed.map_or(CardSet::EMPTY, our_hand));
            table.cards(Zone::open("trick").of(seat), played.map(our_card));
            table.cards(Zone::open("taken").of(seat), our_hand(round.taken(theirs)));
        }
    }

    fn score(&self, seat: Seat) -> i64 {
        self.game.score(their_seat(seat)).into()
    }
}

fn points_scored(before: &Hearts, after: &Hearts) -> i64 {
    Seat::COMPASS.into_iter().map(|seat| after.score(seat) - before.score(seat)).sum()
}

pub fn spec() -> Spec<Hearts> {
    Spec::new("wrapped_hearts")
        .phase("dealing", &["passing", "playing"])
        .phase("passing", &["playing"])
        .phase("playing", &["scoring"])
        .phase("scoring", &["dealing", "over"])
        .actions(CardSet::FULL.iter().map(Action::Play))
        .parsed_actions(parse_pass, any_pass)
        .option(Key::number("target", 100, 1..=1000).vary([30]))
        .deal_budget(|_| 4 + 52)
        .equality()
        .fair_deals()
        .law(Law::leaving("scoring", "points-add-up", |before, after| {
            let points = points_scored(before, after);
            ensure(points == 26 || points == 78, "26 points, or 78 for a moon", || points)
        }))
        .situation(Situation::leaving("scoring", "moon", |before, after| {
            points_scored(before, after) == 78
        }))
}
