//! High Card, a toy with just the required methods, and specs of it with every kind of fault.

use misdeal::*;
use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// Two seats get twenty cards each and play two of them. The higher last card scores; three points win.
#[derive(Clone, Debug, PartialEq)]
pub struct HighCard {
    phase: &'static str,
    stock: CardSet,
    hands: [CardSet; 2],
    played: Vec<Card>,
    scores: [i64; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Play(pub Card);

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "play {}", self.0)
    }
}

impl Game for HighCard {
    type Action = Play;
    type Event = NoEvent;
    type View = CardSet;

    fn new(_: &Setup) -> Result<Self, String> {
        Ok(HighCard {
            phase: "dealing",
            stock: CardSet::FULL,
            hands: [CardSet::EMPTY; 2],
            played: vec![],
            scores: [0; 2],
        })
    }

    fn status(&self) -> Status {
        let turn = match self.phase {
            "dealing" => Turn::Chance,
            "playing" => Turn::of(Seat::numbered(self.played.len() % 2)),
            "scoring" => Turn::Table,
            _ => Turn::Over(Seat::numbered(usize::from(self.scores[1] == 3)).into()),
        };
        Status::new(self.phase, turn)
    }

    fn draw(&self, draw: &mut Draw) {
        draw.pool(self.stock).to(Seat::numbered(0), 20).to(Seat::numbered(1), 20);
    }

    fn deal(&mut self, deal: &Deal, _: &mut Vec<NoEvent>) {
        self.hands = [0, 1].map(|seat| deal.set(Seat::numbered(seat)));
        (self.stock, self.phase) = (deal.rest().iter().copied().collect(), "playing");
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Play>) {
        actions.extend(self.hands[seat.index()].iter().map(Play));
    }

    fn apply(&mut self, seat: Seat, play: &Play, _: &mut Vec<NoEvent>) -> Result<(), Refusal> {
        Refusal::unless(self.status().turn == Turn::of(seat), "it is not {seat}'s turn")?;
        Refusal::unless(
            self.hands[seat.index()].contains(play.0),
            "{seat} doesn't hold that card",
        )?;
        self.hands[seat.index()].remove(play.0);
        self.played.push(play.0);
        if self.played.len() == 4 {
            self.phase = "scoring";
        }
        Ok(())
    }

    fn advance(&mut self, _: &mut Vec<NoEvent>) {
        self.scores[usize::from(self.played[3] > self.played[2])] += 1;
        (self.stock, self.hands, self.played) = (CardSet::FULL, [CardSet::EMPTY; 2], vec![]);
        self.phase = if self.scores.contains(&3) { "over" } else { "dealing" };
    }

    fn view(&self, seat: Seat) -> CardSet {
        self.hands[seat.index()]
    }

    fn show(&self, table: &mut Table) {
        table.cards(Zone::hidden("stock"), self.stock);
        table.cards(Zone::open("played"), &self.played);
        self.seating()
            .seats()
            .for_each(|seat| table.cards(Zone::private("hand", seat), self.hands[seat.index()]));
    }

    fn seating(&self) -> Seating {
        Seating::numbered(2)
    }

    fn score(&self, seat: Seat) -> i64 {
        self.scores[seat.index()]
    }
}

impl HighCard {
    /// Deals for itself, and leaves so many cards at the top of the pack unshuffled.
    pub fn shuffle(&mut self, seed: u64, fixed: usize) {
        let mut pack = Vec::from_iter(self.stock.iter());
        Rng::new(seed).shuffle(&mut pack[fixed..]);
        self.hands = [0, 20].map(|first| pack[first..first + 20].iter().copied().collect());
        (self.stock, self.phase) = (pack[40..].iter().copied().collect(), "playing");
    }

    /// True in about one match in fifteen, so that such faults come after seeds that pass.
    fn is_unlucky(&self) -> bool {
        self.played.first() == Some(&Card::new(Rank::Seven, Suit::Diamonds))
    }

    /// As `advance`, but with a wrong score in most matches, and then `fatal` in a few.
    fn advance_fatally(&mut self, events: &mut Vec<NoEvent>, fatal: fn()) {
        if self.is_unlucky() {
            fatal();
        }
        let is_bonus = self.played[0].rank() == Rank::Ace;
        self.advance(events);
        self.scores[0] += i64::from(is_bonus);
    }
}

fn recurse(depth: u64) -> u64 {
    if std::hint::black_box(depth) == u64::MAX {
        0
    } else {
        std::hint::black_box([recurse(depth + 1); 64])[7]
    }
}

pub fn phases(name: &'static str) -> Spec<HighCard> {
    Spec::new(name)
        .phase("dealing", &["playing"])
        .phase("playing", &["scoring"])
        .phase("scoring", &["dealing", "over"])
}

pub fn plain(name: &'static str) -> Spec<HighCard> {
    let one_point = |before: &HighCard, after: &HighCard| {
        same(
            "points scored",
            1,
            after.scores.iter().sum::<i64>() - before.scores.iter().sum::<i64>(),
        )
    };
    let spec =
        phases(name).actions(CardSet::FULL.iter().map(Play)).deal_budget(|_| 4).match_budget(|_| 5);
    spec.law(Law::leaving("scoring", "one-point-a-deal", one_point))
}

pub fn bugs() -> Vec<Bug<HighCard>> {
    let bug = Bug::<HighCard>::new;
    vec![
        bug("two-points", "one-point-a-deal")
            .advance(|game, events| game.advance_fatally(events, || {})),
        bug("card-stays", "conservation").apply(|game, seat, play, events| {
            game.apply(seat, play, events)?;
            if game.is_unlucky() {
                game.hands[seat.index()].insert(play.0);
            }
            Ok(())
        }),
        bug("skips-dealing", "transitions").advance(|game, _| game.phase = "playing"),
        bug("no-action", "stuck").legal(|game, seat, actions| {
            actions.extend(game.view(seat).iter().map(Play).filter(|_| !game.is_unlucky()))
        }),
        bug("listed-twice", "distinct-actions").legal(|game, seat, actions| {
            actions.extend(game.view(seat).iter().chain(game.view(seat)).map(Play))
        }),
        bug("offers-after-over", "finished").legal(|game, seat, actions| {
            actions.extend(game.view(seat).or(game.stock).iter().map(Play))
        }),
        bug("any-seat-plays", "actions").apply(|game, _, play, events| {
            game.apply(Seat::numbered(game.played.len() % 2), play, events)
        }),
        bug("overdraws", "draw")
            .draw(|game, draw| _ = draw.pool(game.stock).to(Seat::numbered(0), 53)),
        bug("panics", "panic").advance(|game, events| {
            game.advance_fatally(events, || panic!("unlucky <b>seven</b>\n::error::x"))
        }),
        bug("never-scores", "looping").advance(|_, _| {}),
        bug("never-ends", "budget").advance(|game, events| {
            game.advance(events);
            game.phase = "dealing";
        }),
        bug("plays-on", "budget").apply(|game, seat, play, events| {
            game.apply(seat, play, events).map(|()| game.phase = "playing")
        }),
    ]
}

/// These end the process, so they stay out of the games that the suite's own trials are tried on.
fn fatal_bugs() -> Vec<Bug<HighCard>> {
    let bug = Bug::<HighCard>::new;
    vec![
        bug("hangs", "hang").advance(|game, events| {
            game.advance_fatally(events, || {
                loop {
                    std::thread::park()
                }
            })
        }),
        bug("overflows", "crash")
            .advance(|game, events| game.advance_fatally(events, || _ = recurse(0))),
        bug("aborts", "crash")
            .advance(|game, events| game.advance_fatally(events, || std::process::abort())),
        bug("chatters", "crash").advance(|game, events| {
            print!("a debugging line, with no end");
            game.advance(events);
        }),
    ]
}

/// Scores go wrong once the process has ended two matches.
fn third_match() -> Bug<HighCard> {
    static ENDED: AtomicU32 = AtomicU32::new(0);
    Bug::new("third-match", "one-point-a-deal").advance(|game: &mut HighCard, events| {
        game.advance(events);
        game.scores[0] -= i64::from(ENDED.fetch_add((game.phase == "over").into(), Relaxed) >= 2);
    })
}

/// The games of this program when it stands in for a user's.
pub fn list(which: &str) -> Vec<AnyGame> {
    let clumsy = || {
        plain("clumsy")
            .bot("cheat", |hand, _, _| Play((CardSet::FULL - *hand).iter().next().unwrap()))
            .bot("nervous", |_, _, _| panic!("no idea"))
    };
    match which {
        "knock" => crate::knock::list(),
        "against-command" => crate::ready_made::against_itself(),
        "faulty" => {
            vec![plain("toy").equality().bugs(bugs()).bugs(fatal_bugs()).into(), clumsy().into()]
        }
        "sound" => vec![plain("toy").bugs(bugs()).into()],
        "broken" => vec![
            plain("toy")
                .law(Law::always("short-matches", |game: &HighCard| {
                    ensure(game.scores != [2, 2], "no fifth deal", || "2 all")
                }))
                .into(),
        ],
        "unreachable" => vec![
            plain("toy")
                .situation(Situation::when("four-points", |game: &HighCard| {
                    game.scores.contains(&4)
                }))
                .into(),
        ],
        "uncaught" => vec![plain("toy").bugs([Bug::new("harmless", "conservation")]).into()],
        "carrying" => vec![plain("toy").bugs(bugs()).bugs([third_match()]).into()],
        "ranged" => vec![plain("toy").option(Key::number("stake", 10, i32::MIN..=i32::MAX)).into()],
        "causes" => crate::causes::list(),
        "compared" => crate::compared::list(),
        "reaching" => crate::reaching::list(),
        "rounds" => crate::each_check::list(),
        "twins" => vec![plain("toy").into(), plain("Toy").into()],
        _ => vec![],
    }
}

pub fn parse(text: &str) -> Option<Play> {
    text.strip_prefix("play ")?.parse().ok().map(Play)
}

pub fn sample(rng: &mut Rng) -> Play {
    Play(Card::new(*rng.pick(&Rank::ALL), *rng.pick(&Suit::ALL)))
}

pub fn put(game: &mut HighCard, zone: Zone, cards: &[Card]) {
    *zone.owner.map_or(&mut game.stock, |seat| &mut game.hands[seat.index()]) =
        cards.iter().copied().collect();
}

pub fn peeking_view(game: &HighCard, seat: Seat) -> CardSet {
    game.hands[1 - seat.index()]
}
