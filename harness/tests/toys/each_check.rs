//! Each check that needs no game's types catches its bug in a Rust game, in one that uses `against`, and in a
//! process. A fault's kind is given by the code that finds it, so one kind in all three means one check.

use crate::{command_as, trial};
use libtest_mimic::Trial;
use misdeal::*;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

struct Row {
    check: &'static str,
    /// What it is called for an outside engine, if that is something else.
    outside: Option<&'static str>,
    kind: &'static str,
    /// What the bug needs of the game that it is planted in, and of the way that a process is run.
    game: &'static str,
    is_laws_only: bool,
}

const fn row(check: &'static str, kind: &'static str) -> Row {
    Row { check, outside: None, kind, game: "round", is_laws_only: false }
}

/// Each bug has the name of its check. A comparison would find a wrong list of actions first, so those
/// bugs are planted where there is none.
const ROWS: [Row; 14] = [
    Row { outside: Some("engine-conservation"), ..row("conservation", "card-lost") },
    Row { is_laws_only: true, ..row("transitions", "playing>limbo") },
    Row { game: "unlisted", is_laws_only: true, ..row("stuck", "no-action") },
    Row { game: "unlisted", is_laws_only: true, ..row("finished", "offers-more") },
    Row { game: "unlisted", is_laws_only: true, ..row("distinct-actions", "listed-twice") },
    Row { outside: Some("engine-refuses"), ..row("actions", "accepts-out-of-turn-play") },
    Row { outside: Some("engine-bot"), ..row("bot", "illegal-choice") },
    row("takes-deal", "other-cards"),
    row("secrets", "other-view"),
    row("shows-hand", "same-view"),
    row("save", "other-state"),
    row("repeat", "other-state"),
    row("fresh-deal", "other-state"),
    Row { game: "shuffling", ..row("fair-deal", "same-deal") },
];

/// The checks that take a function of the game's types, and the ways to fail that nothing looks for.
const OTHERS: [&str; 9] =
    ["notation", "draw", "panic", "looping", "budget", "hang", "crash", "coverage", "set-up"];

pub fn all() -> Vec<Trial> {
    let each = ROWS
        .iter()
        .map(|row| trial(&format!("each_engine_gets::{}", row.check), || is_caught(row)));
    each.chain([trial("each_engine_gets::every_check_has_a_row", every_check_has_a_row)]).collect()
}

fn json(folder: &std::path::Path, args: &str, engine: Option<String>) -> Json {
    let mut command = command_as("cli:rounds", folder, &format!("{args} --json -"));
    let output = command.args(engine.iter().flat_map(|it| ["--engine", it])).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn is_caught(row: &Row) {
    let (folder, Row { check, game, .. }) = (tempfile::tempdir().unwrap(), row);
    let program = std::env::current_exe().unwrap();
    let served = if *game == "shuffling" { "shuffling_follower" } else { "round" };
    let serve = format!("\"{}\" serve {served} --plant {check}", program.display());
    let (plant, laws) = (format!("--plant {check}"), [check, row.outside.unwrap_or(check)]);
    for (game, flags, engine) in [
        (game.to_string(), &*plant, None),
        (format!("{game}_follower"), &plant, None),
        ("round".into(), if row.is_laws_only { "--laws-only" } else { "" }, Some(serve)),
    ] {
        let bots =
            if game == "round" && engine.is_none() && *check == "bot" { "lowest" } else { "first" };
        std::fs::write(
            folder.path().join("a.yaml"),
            format!("game: {game}\nseeds: 0..8\nbots: {bots}"),
        )
        .unwrap();
        let args = format!("check a.yaml --checks deep {flags}");
        let case = json(folder.path(), &args, engine)["cases"][0].take();
        assert!(
            laws.iter().any(|law| case["law"] == *law) && case["kind"] == row.kind,
            "{game}: {case}"
        );
    }
}

fn every_check_has_a_row() {
    let listed = json(".".as_ref(), "list round", None);
    let checks =
        listed["games"][0]["laws"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    let mut checks = Vec::from_iter(checks.filter(|check| !OTHERS.contains(check)));
    let mut rows = ROWS.map(|row| row.check);
    checks.sort_unstable();
    rows.sort_unstable();
    assert_eq!(checks, rows);
}

/// Four seats are dealt the pack and play a card each, twice over. Nobody scores.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Round<const SHUFFLES: bool> {
    deal: i32,
    hands: [CardSet; 4],
    played: Vec<Card>,
    /// Only a bug sets this. It moves the played cards to another zone, and changes nothing else.
    mark: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Play(Card);

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "play {}", self.0)
    }
}

impl<const SHUFFLES: bool> Round<SHUFFLES> {
    fn play(&mut self, seat: Seat, card: Card) -> Result<(), Refusal> {
        Refusal::unless(self.hands[seat.index()].contains(card), "{seat} doesn't hold that")?;
        self.hands[seat.index()].remove(card);
        self.played.push(card);
        if self.played.len() == 4 {
            *self = Round { deal: self.deal + 1, mark: self.mark, ..Round::default() };
        }
        Ok(())
    }

    fn shuffle(&mut self, seed: u64) {
        let mut pack = Vec::from_iter(CardSet::FULL.iter());
        Rng::new(seed).shuffle(&mut pack);
        self.hands = [0, 13, 26, 39].map(|first| pack[first..first + 13].iter().copied().collect());
    }
}

impl<const SHUFFLES: bool> Game for Round<SHUFFLES> {
    type Action = Play;
    type Event = NoEvent;
    type View = CardSet;

    fn new(setup: &Setup) -> Result<Self, String> {
        Ok(Round { deal: setup.start.maybe_number("deal").unwrap_or(1), ..Round::default() })
    }
    fn status(&self) -> Status {
        match self.deal {
            3 => Status::new("over", Turn::Over(Seats::NONE)),
            _ if self.hands[0].is_empty() => Status::new("dealing", Turn::Chance),
            _ => Status::new("playing", Turn::of(Seat::COMPASS[self.played.len()])),
        }
    }
    fn draw(&self, draw: &mut Draw) {
        match SHUFFLES {
            true => draw.seed(),
            false => {
                _ = Seat::COMPASS
                    .iter()
                    .fold(draw.pool(CardSet::FULL), |draw, seat| draw.to(*seat, 13))
            }
        }
    }
    fn deal(&mut self, deal: &Deal, _: &mut Vec<NoEvent>) {
        if SHUFFLES {
            self.shuffle(deal.seed())
        } else {
            self.hands = Seat::COMPASS.map(|seat| deal.set(seat))
        }
    }
    fn legal(&self, seat: Seat, actions: &mut Vec<Play>) {
        actions.extend(self.hands[seat.index()].iter().map(Play));
    }
    fn apply(&mut self, seat: Seat, play: &Play, _: &mut Vec<NoEvent>) -> Result<(), Refusal> {
        Refusal::unless(self.status().turn == Turn::of(seat), "it is not {seat}'s turn")?;
        self.play(seat, play.0)
    }
    fn view(&self, seat: Seat) -> CardSet {
        self.hands[seat.index()]
    }
    fn show(&self, table: &mut Table) {
        let stock = if self.status().phase == "playing" { CardSet::EMPTY } else { CardSet::FULL };
        table.cards(Zone::hidden("stock"), stock);
        table.cards(Zone::open(if self.mark % 3 == 1 { "left" } else { "right" }), &self.played);
        Seat::COMPASS
            .iter()
            .for_each(|seat| table.cards(Zone::private("hand", *seat), self.view(*seat)));
    }
}

fn bugs<const SHUFFLES: bool>() -> [Bug<Round<SHUFFLES>>; 14] {
    static DEALS: AtomicU64 = AtomicU64::new(0);
    let bug = |check| Bug::<Round<SHUFFLES>>::new(check, check);
    [
        bug("conservation").deal(|game, deal, events| {
            game.deal(deal, events);
            game.hands[3] = game.hands[3].iter().skip(1).collect();
        }),
        bug("transitions").status(|game| match game.played.len() {
            2 => Status::new("limbo", game.status().turn),
            _ => game.status(),
        }),
        bug("stuck").legal(|_, _, _| {}),
        bug("finished").legal(|game, seat, actions| {
            actions.extend(game.view(seat).or(CardSet::FULL).iter().map(Play))
        }),
        bug("distinct-actions")
            .legal(|game, seat, actions| (0..2).for_each(|_| game.legal(seat, actions))),
        bug("actions").apply(|game, seat, play, _| game.play(seat, play.0)),
        bug("takes-deal").deal(|game, deal, events| {
            game.deal(deal, events);
            game.hands[1..].rotate_left(1);
        }),
        bug("bot").view(|game, seat| CardSet::FULL - game.view(seat)),
        bug("secrets")
            .view(|game, seat| game.view(seat) | (game.hands[0] & CardSet::suit(Suit::Spades))),
        bug("shows-hand").view(|_, _| CardSet::EMPTY),
        bug("save").restored(|game| game.mark = 1),
        bug("repeat").deal(|game, deal, events| {
            game.deal(deal, events);
            game.mark = DEALS.fetch_add(1, Relaxed);
        }),
        bug("fresh-deal").apply(|game, seat, play, events| {
            game.apply(seat, play, events).map(|()| game.mark |= u64::from(game.played.is_empty()))
        }),
        bug("fair-deal").deal(|game, _, _| game.shuffle(7)),
    ]
}

fn spec<const SHUFFLES: bool>(name: &'static str) -> Spec<Round<SHUFFLES>> {
    Spec::<Round<SHUFFLES>>::new(name)
        .phase("dealing", &["playing"])
        .phase("playing", &["dealing", "over"])
        .actions(CardSet::FULL.iter().map(Play))
        .start_key(Key::number("deal", 1, 1..=2))
        .boundary(|game| Settings::new().with("deal", game.deal))
        .bot("lowest", |hand, legal, _| hand.iter().next().map_or(legal[0], Play))
        .views()
        .save()
        .fair_deals()
        .bugs(bugs())
}

pub fn list() -> Vec<AnyGame> {
    let unlisted = |name| {
        spec::<false>(name)
            .sampled_actions(|_, _, _, _| {}, |game, seat, play| game.view(seat).contains(play.0))
    };
    vec![
        spec::<false>("round").into(),
        spec::<false>("round_follower").against(spec::<false>("round")).into(),
        unlisted("unlisted").into(),
        unlisted("unlisted_follower").against(spec::<false>("round")).into(),
        spec::<true>("shuffling").into(),
        spec::<true>("shuffling_follower").against(spec::<false>("round")).into(),
    ]
}
