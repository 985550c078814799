//! What a report says of its causes: how many there are, which leads, and that each can be seen again.

use crate::game::{HighCard, plain};
use crate::{Ran, assert_has, command_as, own_name, run_as, trials};
use libtest_mimic::Trial;
use misdeal::*;
use serde_json::Value;
use std::{fmt, path::Path};

pub fn all() -> Vec<Trial> {
    trials![
        a_bug_that_touches_several_suits_of_a_games_own_pack_is_one_cause,
        the_commonest_cause_leads_though_a_rare_one_has_the_lowest_seed,
        the_law_with_the_commonest_cause_leads,
        every_one_of_forty_causes_has_its_words_and_a_command_that_shows_them,
        a_situation_that_only_a_failing_step_reaches_is_counted,
    ]
}

const SUITS: [&str; 3] = ["dots", "bams", "craks"];

/// Each of two seats is dealt one tile, and lays it on the pile of its suit.
#[derive(Clone, Debug, PartialEq)]
struct Tiles {
    stock: Vec<Card>,
    hands: [Vec<Card>; 2],
    laid: Vec<Card>,
}

/// Written as `dots 3`, so that its first word is a suit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Lay(usize);

impl fmt::Display for Lay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", SUITS[self.0 / 9], self.0 % 9 + 1)
    }
}

impl Game for Tiles {
    type Action = Lay;
    type Event = NoEvent;
    type View = ();

    fn new(_: &Setup) -> Result<Self, String> {
        Ok(Tiles {
            stock: (0..27).map(Card::custom).collect(),
            hands: [vec![], vec![]],
            laid: vec![],
        })
    }
    fn status(&self) -> Status {
        match (self.stock.len(), self.laid.len()) {
            (27, _) => Status::new("dealing", Turn::Chance),
            (_, 2) => Status::new("over", Turn::Over(Seat::numbered(0).into())),
            (_, laid) => Status::new("laying", Turn::of(Seat::numbered(laid))),
        }
    }
    fn draw(&self, draw: &mut Draw) {
        draw.pool(&self.stock).to(Seat::numbered(0), 1).to(Seat::numbered(1), 1);
    }
    fn deal(&mut self, deal: &Deal, _: &mut Vec<NoEvent>) {
        self.hands = [0, 1].map(|seat| deal.cards(Seat::numbered(seat)).to_vec());
        self.stock = deal.rest().to_vec();
    }
    fn legal(&self, seat: Seat, actions: &mut Vec<Lay>) {
        actions.extend(self.hands[seat.index()].iter().filter_map(|it| it.custom_index()).map(Lay));
    }
    fn apply(&mut self, seat: Seat, lay: &Lay, _: &mut Vec<NoEvent>) -> Result<(), Refusal> {
        let is_held = self.hands[seat.index()] == [Card::custom(lay.0)];
        Refusal::unless(is_held && self.status().turn == Turn::of(seat), "not that, or not now")?;
        self.laid.append(&mut self.hands[seat.index()]);
        Ok(())
    }
    fn view(&self, _: Seat) {}
    fn show(&self, table: &mut Table) {
        table.cards(Zone::hidden("stock"), &self.stock);
        for (suit, pile) in ["dots-pile", "bams-pile", "craks-pile"].into_iter().enumerate() {
            let is_of_suit = |card: &Card| card.custom_index().unwrap() / 9 == suit;
            table.cards(
                Zone::open(pile),
                &Vec::from_iter(self.laid.iter().copied().filter(is_of_suit)),
            );
        }
        for seat in self.seating().seats() {
            table.cards(Zone::private("hand", seat), &self.hands[seat.index()]);
        }
    }
    fn seating(&self) -> Seating {
        Seating::numbered(2)
    }
    fn score(&self, _: Seat) -> i64 {
        0
    }
}

fn tiles() -> Spec<Tiles> {
    let stays = Bug::<Tiles>::new("tile-stays", "conservation").apply(|game, seat, lay, events| {
        game.apply(seat, lay, events).map(|()| game.hands[seat.index()].push(Card::custom(lay.0)))
    });
    let refuses = Bug::<Tiles>::new("refuses", "actions").apply(|_, _, _, _| Err("never".into()));
    Spec::new("tiles")
        .phase("dealing", &["laying"])
        .phase("laying", &["over"])
        .card_names((0..27).map(|index| format!("{}-{}", index % 9 + 1, SUITS[index / 9])))
        .actions((0..27).map(Lay))
        .situation(Situation::when("tile-laid", |game: &Tiles| !game.laid.is_empty()))
        .bugs([stays, refuses])
}

/// Breaks in every match, as the first card is played, with the kind that the hand which led it is given.
fn failing_as(name: &'static str, kind: fn(CardSet) -> Option<String>) -> Law<HighCard> {
    Law::always(name, move |game: &HighCard| {
        let hand = game.view(Seat::numbered(0));
        match kind(hand).filter(|_| hand.len() == 19) {
            Some(kind) => {
                Err(Broken::new("a sound hand", format_args!("the hand {kind}")).kind(kind))
            }
            None => Ok(()),
        }
    })
}

fn hash(hand: CardSet, of: usize) -> usize {
    hand.iter()
        .flat_map(|card| card.to_string().into_bytes())
        .fold(7, |sum, it| (sum * 31 + usize::from(it)) % 1009)
        % of
}

fn is_rare(hand: CardSet) -> bool {
    hash(hand, 10) == 0
}

pub fn list() -> Vec<AnyGame> {
    let two = |hand| Some(if is_rare(hand) { "rare" } else { "common" }.into());
    vec![
        tiles().into(),
        plain("two").law(failing_as("own", two)).into(),
        plain("laws")
            .law(failing_as("rare", |hand| is_rare(hand).then(|| "a".into())))
            .law(failing_as("common", |_| Some("b".into())))
            .into(),
        plain("many").law(failing_as("own", |hand| Some(format!("no{}x", hash(hand, 40))))).into(),
    ]
}

fn run(folder: &Path, args: &str) -> Ran {
    run_as("cli:causes", folder, args, &[])
}

fn game_of(ran: &Ran) -> Value {
    serde_json::from_str::<Value>(&ran.out).expect(&ran.all)["games"][0].take()
}

/// The game's result in Rust, and as a process.
fn both_ways(bug: &str) -> Vec<Value> {
    let (folder, args) = (tempfile::tempdir().unwrap(), "run tiles --matches 30 --json -");
    let mut results = vec![game_of(&run(folder.path(), &format!("{args} --plant {bug}")))];
    for mode in ["", "--laws-only"].iter().filter(|_| cfg!(unix)) {
        let mut command = command_as("cli:causes", folder.path(), &format!("{args} {mode}"));
        command.arg(format!("--engine={} serve tiles --plant {bug}", own_name()));
        results.push(game_of(&command.output().unwrap().into()));
    }
    results
}

fn a_bug_that_touches_several_suits_of_a_games_own_pack_is_one_cause() {
    for game in ["tile-stays", "refuses"].into_iter().flat_map(both_ways) {
        let causes = game["failures"][0]["causes"].as_array().unwrap();
        let counts =
            Vec::from_iter(causes.iter().map(|it| (&it["kind"], &it["detail"], &it["count"])));
        assert!(causes.len() == 1 && causes[0]["count"] == 30, "{counts:?}");
    }
}

fn a_situation_that_only_a_failing_step_reaches_is_counted() {
    for game in both_ways("tile-stays") {
        assert_eq!(game["situations"]["tile-laid"], 30, "{}", game["settings"]);
    }
    // Only the follower has this situation.
    let own = Situation::when("tile-held-twice", |game: &Tiles| game.laid.len() == 1);
    let follower = tiles().situation(own).against(tiles());
    let outcome = Simulation::new(follower).plant("tile-stays").seeds(0..5).run().unwrap();
    assert_eq!(outcome.reached("tile-held-twice"), Some(5), "{outcome}");
}

/// The report on twenty seeds that begin with a rare hand, and their page.
fn from_a_rare_seed(game: &str) -> (Ran, String) {
    let folder = tempfile::tempdir().unwrap();
    let all = game_of(&run(folder.path(), "run two --matches 60 --json -"));
    let mut causes = all["failures"][0]["causes"].as_array().unwrap().iter();
    let seed = causes.find(|it| it["kind"] == "rare").unwrap()["seed"].as_u64().unwrap();
    let ran =
        run(folder.path(), &format!("run {game} --seeds {seed}..{} --html p.html", seed + 20));
    (ran, std::fs::read_to_string(folder.path().join("p.html")).unwrap())
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let places = Vec::from_iter(parts.iter().map(|part| text.find(part).expect(text)));
    assert!(places.is_sorted(), "{parts:?} are at {places:?}");
}

fn the_commonest_cause_leads_though_a_rare_one_has_the_lowest_seed() {
    let (ran, page) = from_a_rare_seed("two");
    assert_in_order(&ran.out, &["1 of 2", "the hand common", "Table", "2 of 2", "the hand rare"]);
    assert_in_order(&page, &["the hand common", "the hand rare"]);
}

fn the_law_with_the_commonest_cause_leads() {
    let (ran, page) = from_a_rare_seed("laws");
    assert_in_order(&ran.out, &["FAILED laws: common", "FAILED laws: rare"]);
    assert_in_order(&page, &["FAILED laws: common", "FAILED laws: rare"]);
}

fn every_one_of_forty_causes_has_its_words_and_a_command_that_shows_them() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run(folder.path(), "run many --matches 400 --json - --html p.html");
    let (game, page) =
        (game_of(&ran), std::fs::read_to_string(folder.path().join("p.html")).unwrap());
    let causes = game["failures"][0]["causes"].as_array().unwrap();
    let least_saved =
        causes[1..].iter().filter(|it| it["file"].is_string()).map(|it| it["count"].as_u64()).min();
    assert_eq!(causes.len(), 40);
    for cause in causes {
        let text = |key: &str| cause[key].as_str().unwrap();
        let (found, args) = (
            format!("the hand {}", text("kind")),
            text("command").split_once(" replay ").unwrap().1,
        );
        assert_eq!((text("expected"), text("found")), ("a sound hand", &*found));
        assert_has(&ran.all[ran.out.len()..], &format!("found     {found}"));
        assert_has(&page, args);
        assert_has(&run(folder.path(), &format!("replay {args}")).out, &found);
        assert!(cause["file"].is_string() || Some(cause["count"].as_u64()) <= least_saved);
    }
}
