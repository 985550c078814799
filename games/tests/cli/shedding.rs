//! A game of nobody's, for `--laws-only`. Three seats each shed four cards, singly or two at once, in two deals.

use crate::editing::with_own;
use crate::{Folder, Ran};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const SEATS: [&str; 3] = ["P1", "P2", "P3"];

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Shedding {
    pub hands: [Vec<String>; 3],
    pub talon: Vec<String>,
    pub shed: Vec<String>,
    pub turn: usize,
    pub deals: u32,
    /// Only views show it.
    pub last: Option<(String, String)>,
    /// Actions that do nothing, of which a deal has one.
    pub calls: Vec<String>,
    pub has_called: bool,
}

pub fn pack() -> Vec<String> {
    "789TJQKA"
        .chars()
        .flat_map(|rank| "CDHS".chars().map(move |suit| format!("{rank}{suit}")))
        .collect()
}

impl Shedding {
    fn is_playing(&self) -> bool {
        self.hands.iter().all(|hand| !hand.is_empty())
    }

    fn legal(&self) -> Vec<String> {
        let hand = &self.hands[self.turn];
        let pairs = hand.windows(2).map(|pair| format!("shed {} {}", pair[0], pair[1]));
        let calls = self.calls.iter().filter(|_| !self.has_called).cloned();
        hand.iter().map(|card| format!("shed {card}")).chain(pairs).chain(calls).collect()
    }

    pub fn position(&self) -> Value {
        let mut position = json!({"seats": SEATS, "scores": {"P1": 0, "P2": 0, "P3": 0}});
        let (turn, phase) = match self.deals {
            _ if self.is_playing() => (SEATS[self.turn], "shedding"),
            2 => ("over", "over"),
            _ => ("deal", "dealing"),
        };
        (position["turn"], position["phase"]) = (turn.into(), phase.into());
        if turn == "deal" {
            position["draw"] = json!({"P1": 4, "P2": 4, "P3": 4});
        } else if turn != "over" {
            let hand = |(owner, cards)| json!({"name": "hand", "owner": owner, "cards": cards});
            let others = [
                json!({"name": "talon", "cards": self.talon}),
                json!({"name": "shed", "cards": self.shed}),
            ];
            position["zones"] =
                others.into_iter().chain(SEATS.iter().zip(&self.hands).map(hand)).collect();
            position["legal"] = self.legal().into();
        }
        position
    }

    pub fn deal(&mut self, cards: &Value) {
        self.hands = SEATS.map(|seat| serde_json::from_value(cards[seat].clone()).unwrap());
        self.talon = pack().into_iter().filter(|it| !self.hands.concat().contains(it)).collect();
        (self.shed, self.turn, self.deals, self.has_called) =
            (Vec::new(), 0, self.deals + 1, false);
    }

    fn act(&mut self, seat: &str, action: &str) -> bool {
        if !self.is_playing() || seat != SEATS[self.turn] || !self.legal().contains(&action.into())
        {
            return false;
        }
        self.last = Some((seat.into(), action.into()));
        if self.calls.contains(&action.into()) {
            self.has_called = true;
            return true;
        }
        self.hands[self.turn].retain(|card| !action.contains(card));
        self.shed.extend(action.split(' ').skip(1).map(String::from));
        self.turn = (self.turn + 1) % 3;
        true
    }

    pub fn answer(&mut self, request: &Value) -> Value {
        let text = |key: &str| request[key].as_str().unwrap_or_default();
        match text("type") {
            "new" => *self = Shedding { calls: self.calls.clone(), ..Shedding::default() },
            "deal" => self.deal(&request["cards"]),
            "restore" => *self = serde_json::from_str(text("saved")).unwrap(),
            "save" => return json!({"saved": json!(self).to_string()}),
            "act" if self.act(text("seat"), text("action")) => {}
            "act" => {
                let mut position = self.position();
                position["refused"] = "no".into();
                return position;
            }
            "view" => {
                let hand = &self.hands[SEATS.iter().position(|it| *it == text("seat")).unwrap()];
                return json!({"view": {"hand": hand, "shed": self.shed, "last": self.last}});
            }
            _ => {
                return json!({
                    "protocol": 1, "game": "shedding", "phases": ["dealing", "shedding", "over"], "pack": pack(),
                    "options": {"wild": [false, true]}, "supports": ["zones", "refuse", "view", "save"],
                });
            }
        }
        self.position()
    }
}

/// Is given the game after each request, the request, and the answer to change.
pub type Slip = fn(&mut Shedding, &Value, &mut Value);

pub fn run_in(folder: &Folder, args: &str, slip: Slip) -> Ran {
    let mut game = Shedding::default();
    with_own(folder, &format!("{args} --laws-only"), move |request| {
        let mut answer = game.answer(request);
        slip(&mut game, request, &mut answer);
        answer
    })
}

pub fn run(args: &str, slip: Slip) -> Ran {
    run_in(&Folder::new(), &format!("run --jobs 1 {args}"), slip)
}
