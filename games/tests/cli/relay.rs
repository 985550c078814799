//! Relay, a game on the raw protocol for testing views. P1 picks up the upcard and lays a card away, each seat
//! passes a card to its left, and then all play their hands out, drawing once. Tricks are put face down.

use crate::editing::with_own;
use crate::{Folder, Ran};
use misdeal::Rng;
use serde_json::{Value, json};

pub const SEATS: [&str; 3] = ["P1", "P2", "P3"];
pub const RANKS: [&str; 6] = ["Nine", "Ten", "Jack", "Queen", "King", "Ace"];
pub const SUITS: [&str; 4] = ["Clubs", "Diamonds", "Hearts", "Spades"];
pub const PACK: usize = 24;

type Cards = Vec<usize>;

#[derive(Clone, Default)]
pub struct Relay {
    pub hands: [Cards; 3],
    pub passed: [Cards; 3],
    pub stock: Cards,
    pub upcard: Cards,
    pub away: Cards,
    pub trick: Cards,
    pub taken: Cards,
    /// What the engine remembers, and a swap leaves as it was.
    pub dealt: [Cards; 3],
    pub passes: [Cards; 3],
    pub drawn: Cards,
    pub picked_up: Cards,
    pub last_deal: [Cards; 3],
    pub deals: usize,
    /// The actions of this deal.
    pub step: usize,
    pub is_dealt: bool,
    /// How many views it has been asked for.
    pub asked: u64,
}

pub fn name(card: usize) -> String {
    format!("{}{}", &"9TJQKA"[card / 4..][..1], &SUITS[card % 4][..1])
}

pub fn names(cards: &[usize]) -> Value {
    let mut cards = cards.to_vec();
    cards.sort_unstable();
    cards.into_iter().map(name).collect()
}

fn card(name_of_it: &str) -> usize {
    (0..PACK).find(|card| name(*card) == name_of_it).unwrap()
}

impl Relay {
    pub fn turn(&self) -> usize {
        self.step.saturating_sub(2) % 3
    }

    fn verb(&self) -> &str {
        ["take", "lay", "pass", "pass", "pass"].get(self.step).unwrap_or(&"play")
    }

    /// A seat must follow the suit that was led, if it can.
    pub fn playable(&self) -> Cards {
        let hand = if self.step == 0 { &self.upcard } else { &self.hands[self.turn()] };
        let follows = |card: &usize| self.trick.first().is_some_and(|led| led % 4 == card % 4);
        hand.iter().copied().filter(|card| follows(card) || !hand.iter().any(follows)).collect()
    }

    fn deal(&mut self, pack: Cards) {
        let dealt = [0, 4, 8].map(|first| pack[first..first + 4].to_vec());
        *self = Relay {
            hands: dealt.clone(),
            upcard: pack[12..13].into(),
            stock: pack[13..].into(),
            last_deal: self.dealt.clone(),
            dealt,
            deals: self.deals + 1,
            is_dealt: true,
            asked: self.asked,
            ..Relay::default()
        };
    }

    fn act(&mut self, card: usize) {
        let seat = self.turn();
        self.hands[seat].retain(|it| *it != card);
        match self.step {
            0 => {
                self.picked_up = std::mem::take(&mut self.upcard);
                self.hands[0].push(card);
            }
            1 => self.away.push(card),
            2..5 => self.passed[seat].push(card),
            _ => self.trick.push(card),
        }
        if self.step == 4 {
            self.passes = std::mem::take(&mut self.passed);
            (0..3).for_each(|seat| self.hands[(seat + 1) % 3].extend(&self.passes[seat]));
        } else if (5..8).contains(&self.step) {
            self.drawn.push(self.stock.remove(0));
            self.hands[seat].extend(self.drawn.last());
        }
        if self.trick.len() == 3 {
            self.taken.append(&mut self.trick);
        }
        self.step += 1;
        self.is_dealt = self.hands.iter().any(|hand| !hand.is_empty());
    }

    fn swapped(&self, cards: [usize; 2]) -> Relay {
        let mut copy = self.clone();
        let piles = [&mut copy.stock, &mut copy.away, &mut copy.taken];
        for card in copy.hands.iter_mut().chain(&mut copy.passed).chain(piles).flatten() {
            *card = cards.iter().position(|it| it == card).map_or(*card, |side| cards[1 - side]);
        }
        copy
    }

    fn position(&self) -> Value {
        if !self.is_dealt {
            let (turn, phase) =
                if self.deals == 2 { ("over", "over") } else { ("deal", "dealing") };
            let draw = json!({"P1": 4, "P2": 4, "P3": 4, "upcard": 1, "stock": 11});
            return json!({"turn": turn, "phase": phase, "seats": SEATS, "draw": draw});
        }
        let zone = |name: &str, cards: &Cards, seen_by: Value| json!({"name": name, "cards": names(cards), "seen_by": seen_by});
        let mut zones = vec![
            zone("stock", &self.stock, json!([])),
            zone("upcard", &self.upcard, "all".into()),
            zone("away", &self.away, json!(["P1"])),
            zone("trick", &self.trick, "all".into()),
            zone("taken", &self.taken, json!([])),
        ];
        for (seat, owner) in SEATS.iter().enumerate() {
            for (name, cards) in [("hand", &self.hands[seat]), ("passed", &self.passed[seat])] {
                zones.push(json!({"name": name, "owner": owner, "cards": names(cards), "seen_by": [owner]}));
            }
        }
        let legal = Vec::from_iter(
            self.playable().into_iter().map(|it| format!("{} {}", self.verb(), name(it))),
        );
        json!({"turn": SEATS[self.turn()], "phase": "playing", "legal": legal, "zones": zones})
    }
}

/// Relay, with the views that a test gives it.
#[derive(Clone)]
pub struct Offer {
    pub takes_cards: bool,
    pub swaps: bool,
    pub view: fn(&Relay, usize) -> Value,
    pub spectator: Option<fn(&Relay) -> Value>,
    /// Changes each answer last of all, given the request.
    pub edit: fn(&Value, &mut Value),
}

impl Offer {
    /// It shuffles for itself, and has only its views to be read.
    pub fn of(view: fn(&Relay, usize) -> Value) -> Offer {
        Offer { takes_cards: false, swaps: false, view, spectator: None, edit: |_, _| {} }
    }

    pub fn swapping(self) -> Offer {
        Offer { swaps: true, ..self }
    }

    pub fn taking_cards(self) -> Offer {
        Offer { takes_cards: true, ..self }
    }

    pub fn run(&self, folder: &Folder, args: &str) -> Ran {
        let (offer, mut game) = (self.clone(), Relay::default());
        with_own(folder, &format!("{args} --laws-only"), move |request| {
            let mut answer = offer.answer(&mut game, request);
            (offer.edit)(request, &mut answer);
            answer
        })
    }

    fn greeting(&self) -> Value {
        let features = [
            ("zones", true),
            ("view", true),
            ("swap", self.swaps),
            ("spectator", self.spectator.is_some()),
        ];
        json!({
            "protocol": 1,
            "game": "relay",
            "phases": ["dealing", "playing", "over"],
            "pack": names(&Vec::from_iter(0..PACK)),
            "deals": (!self.takes_cards).then_some("self"),
            "supports": Vec::from_iter(features.iter().filter(|it| it.1).map(|it| it.0)),
        })
    }

    fn answer(&self, game: &mut Relay, request: &Value) -> Value {
        let cards = |names: &Value| {
            Vec::from_iter(names.as_array().unwrap().iter().map(|it| card(it.as_str().unwrap())))
        };
        match request["type"].as_str() {
            None => return self.greeting(),
            Some("new") => *game = Relay { asked: game.asked, ..Relay::default() },
            Some("deal") if self.takes_cards => {
                let piles = SEATS.iter().chain(&["upcard", "stock"]);
                game.deal(piles.flat_map(|pile| cards(&request["cards"][pile])).collect())
            }
            Some("deal") => {
                let mut pack = Vec::from_iter(0..PACK);
                Rng::new(request["seed"].as_u64().unwrap()).shuffle(&mut pack);
                game.deal(pack)
            }
            Some("act") => {
                game.act(card(request["action"].as_str().unwrap().split(' ').nth(1).unwrap()))
            }
            _ => {
                game.asked += 1;
                let swap = request["swap"].is_array().then(|| cards(&request["swap"]));
                let shown = swap.map_or(game.clone(), |swap| game.swapped([swap[0], swap[1]]));
                return match SEATS.iter().position(|seat| request["seat"] == *seat) {
                    Some(seat) => json!({"view": (self.view)(&shown, seat)}),
                    None => json!({"view": self.spectator.unwrap()(&shown)}),
                };
            }
        }
        game.position()
    }
}
