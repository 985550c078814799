//! Plays an engine on from a state, with deals and choices that owe nothing to misdeal's generator
//! or bots. It made the endings in `states/`, so a change here makes those wrong.

use misdeal::{Card, Deal, Draw, Game, Pile, Rng, Turn};
use serde_json::{Value, json};

/// Some matches between such poor players would never end.
const MOST_STEPS: usize = 3000;

struct Player(u64);

impl Player {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % count
    }

    /// Takes one step, unless the match is over.
    fn step<G: Game>(&mut self, game: &mut G) -> Option<()> {
        match game.status().turn {
            Turn::Over(_) => return None,
            Turn::Chance => game.deal(&self.deal(game), &mut Vec::new()),
            Turn::Table => game.advance(&mut Vec::new()),
            turn => {
                let seat = turn.seats().first().unwrap();
                let action = self.choose(legal(game, seat));
                game.apply(seat, &action, &mut Vec::new()).unwrap();
            }
        }
        Some(())
    }

    /// It passes often and bids low, so that some contracts are made.
    fn choose<A: ToString>(&mut self, mut actions: Vec<A>) -> A {
        let wants_to_pass = self.below(3) > 0;
        let rank = |action: &A| match action.to_string().as_str() {
            "pass" if wants_to_pass => 0,
            text => {
                let digits: String = text.chars().filter(char::is_ascii_digit).collect();
                1 + u8::from(text.starts_with("bid") && digits.parse().is_ok_and(|n: u8| n > 3))
            }
        };
        let best = actions.iter().map(rank).min();
        actions.retain(|action| Some(rank(action)) == best);
        actions.swap_remove(self.below(actions.len()))
    }

    /// Takes any shuffle for the sizes of its piles, and swaps cards of its own choice into them.
    fn deal<G: Game>(&mut self, game: &G) -> Deal {
        let mut draw = Draw::default();
        game.draw(&mut draw);
        let mut deal = Deal::shuffled(draw, &mut Rng::new(0));
        let piles: Vec<Pile> =
            game.seating().seats().map(Pile::Seat).chain([Pile::Named("upcard")]).collect();
        let mut pool: Vec<Card> =
            piles.iter().flat_map(|pile| deal.cards(*pile)).chain(deal.rest()).copied().collect();
        pool.sort_by_key(|card| (card.suit(), card.rank()));
        for pile in piles {
            let held = deal.cards(pile).to_vec();
            let wanted: Vec<Card> =
                held.iter().map(|_| pool.swap_remove(self.below(pool.len()))).collect();
            let unwanted = held.iter().filter(|card| !wanted.contains(card));
            for (out, into) in unwanted.zip(wanted.iter().filter(|card| !held.contains(card))) {
                deal.swap(*out, *into);
            }
        }
        deal
    }
}

fn legal<G: Game>(game: &G, seat: misdeal::Seat) -> Vec<G::Action> {
    let mut actions = Vec::new();
    game.legal(seat, &mut actions);
    actions.sort_by_cached_key(ToString::to_string);
    actions
}

/// The status, the scores and the legal actions.
pub fn position<G: Game>(game: &G) -> Value {
    let status = game.status();
    let turn = match status.turn {
        Turn::Chance => "deal".into(),
        Turn::Table => "table".into(),
        Turn::Seat { seat, chooser } => format!("{seat} by {chooser}"),
        Turn::Over(winners) => format!("won by {winners}"),
        turn => format!("any of {}", turn.seats()),
    };
    let actions = status.turn.seats().iter().flat_map(|seat| legal(game, seat));
    let actions: Vec<String> = actions.map(|action| action.to_string()).collect();
    let scores: Vec<i64> = game.seating().seats().map(|seat| game.score(seat)).collect();
    json!({"phase": status.phase, "turn": turn, "scores": scores, "legal": actions.join(",")})
}

/// How many more steps the match takes, and its last position.
pub fn ending<G: Game>(mut game: G) -> Value {
    let mut player = Player(1);
    let steps = (0..MOST_STEPS).map_while(|_| player.step(&mut game)).count();
    json!([steps, position(&game)])
}
