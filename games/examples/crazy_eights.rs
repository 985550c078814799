//! Crazy Eights on a `DrawTable`, with every probe and a referee:
//! `cargo run --example crazy_eights -- run`
//!
//! The dealer's left begins. A seat matches the upcard's suit or rank, and only if it can't, draws
//! a card and ends its turn. An eight is wild and names the suit to match. A two makes the next seat
//! draw two and miss its turn, a queen skips it, and an ace reverses play. The first upcard and a
//! seat's last card do none of that. When a card is owed and the stock is empty, the discards under
//! the upcard are shuffled into a new stock. If there are none, the card is not drawn.
//!
//! The first seat out scores what the others hold: 50 for an eight, 10 for a court card, 1 for an
//! ace, and the pips of the rest. The deal passes to the left until a seat has reached the target.

use misdeal::{Broken, Referee, Turn, Verdict, Zone};
use misdeal::{Bug, Card, CardSet, Deal, Draw, Game, Key, Law, Rank, Refusal, Seat, Seating};
use misdeal::{Seats, Setup, Situation, Spec, Status, Suit, Table, ensure, same};
use misdeal_games::draw::Phase::{Dealing, Over, Playing, Reshuffling, Scoring};
use misdeal_games::draw::{self, DrawEvent, DrawGame, DrawTable, DrawView};
use serde::{Deserialize, Serialize};
use std::{fmt, rc::Rc};

type Events = Vec<DrawEvent<Named>>;
type View = (DrawView<5>, Option<Suit>);

/// A card to play, with a suit if it is an eight, or a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Action {
    Play(Card, Option<Suit>),
    Draw,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Play(card, None) => write!(f, "play {card}"),
            Action::Play(card, Some(suit)) => write!(f, "play {card} {}", suit.name()),
            Action::Draw => f.write_str("draw"),
        }
    }
}

/// Each way to play these cards, and the draw.
fn actions_with(cards: impl Iterator<Item = Card>) -> impl Iterator<Item = Action> {
    let ways = |card: Card| {
        let suits = [None].into_iter().chain(Suit::ALL.map(Some));
        suits.filter(move |it| it.is_some() == is_wild(card)).map(move |it| Action::Play(card, it))
    };
    cards.flat_map(ways).chain([Action::Draw])
}

fn is_wild(card: Card) -> bool {
    card.rank() == Rank::Eight
}

fn points(card: &Card) -> i32 {
    match card.rank() {
        Rank::Eight => 50,
        Rank::Ace => 1,
        rank => (rank as i32 + 2).min(10),
    }
}

/// The one event that the table lacks.
#[derive(Clone, PartialEq)]
pub struct Named(Seat, Suit);

impl misdeal::Event for Named {
    fn seen_by(&self, _: Seat) -> Option<Named> {
        Some(self.clone())
    }

    fn cards(&self, _: &mut Vec<Card>) {}
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} names {}", self.0, self.1.name())
    }
}

/// The whole state of a match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Eights {
    table: DrawTable<5>,
    named: Option<Suit>,
    hand_size: usize,
    target: i32,
    /// So that the last action can be taken back. It is no part of the position.
    #[serde(skip)]
    before: Option<Rc<Eights>>,
}

impl PartialEq for Eights {
    fn eq(&self, other: &Eights) -> bool {
        (&self.table, self.named, self.hand_size, self.target)
            == (&other.table, other.named, other.hand_size, other.target)
    }
}

impl Eights {
    fn fits(&self, card: Card) -> bool {
        let Some(top) = self.table.upcard() else { return false };
        is_wild(card)
            || card.rank() == top.rank()
            || card.suit() == self.named.unwrap_or(top.suit())
    }

    fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let Action::Play(card, suit) = action else {
            self.table.check_turn(seat, Playing)?;
            let can_play = self.table.distinct_cards(seat).any(|card| self.fits(card));
            return Refusal::unless(!can_play, "{seat} has a card to play");
        };
        self.table.check_cards(seat, Playing, &[card])?;
        Refusal::unless(
            suit.is_some() == is_wild(card),
            "an eight names a suit, and no other card",
        )?;
        Refusal::unless(self.fits(card), "{seat} must match the suit or the rank")
    }

    fn play(&mut self, seat: Seat, card: Card, suit: Option<Suit>, events: &mut Events) {
        self.table.play(seat, card, events);
        self.named = suit;
        events.extend(suit.map(|suit| DrawEvent::Own(Named(seat, suit))));
        if self.table.hands[seat].is_empty() {
            return self.table.begin_with(Scoring, seat);
        }
        if card.rank() == Rank::Ace {
            self.table.reverse(events);
        }
        self.table.pass_turn();
        if card.rank() == Rank::Two {
            self.table.draw_cards(self.table.turn, 2, events);
        }
        if matches!(card.rank(), Rank::Two | Rank::Queen) {
            self.table.skip(events);
        }
    }
}

impl Game for Eights {
    type Action = Action;
    type Event = DrawEvent<Named>;
    type View = View;

    fn new(Setup { rules, start, .. }: &Setup) -> Result<Eights, String> {
        let seating = Seating::numbered(rules.number("players") as usize);
        let table = DrawTable::new(seating, CardSet::FULL, start)?;
        let (hand_size, target) = (rules.number("hand_size") as usize, rules.number("target"));
        Ok(Eights { table, named: None, hand_size, target, before: None })
    }

    fn status(&self) -> Status {
        self.table.status()
    }

    fn draw(&self, draw: &mut Draw) {
        self.table.draw(draw, self.hand_size);
    }

    fn deal(&mut self, deal: &Deal, events: &mut Events) {
        self.table.deal(deal, Playing, events);
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        let all = actions_with(self.table.distinct_cards(seat));
        actions.extend(all.filter(|action| self.check(seat, *action).is_ok()));
    }

    fn apply(&mut self, seat: Seat, action: &Action, events: &mut Events) -> Result<(), Refusal> {
        self.check(seat, *action)?;
        self.before = Some(Eights { before: None, ..self.clone() }.into());
        if let Action::Play(card, suit) = *action {
            self.play(seat, card, suit, events);
        } else {
            self.table.draw_cards(seat, 1, events);
            self.table.pass_turn();
        }
        Ok(())
    }

    fn advance(&mut self, events: &mut Events) {
        let (out, held) = (self.table.turn, self.table.hands.0.iter().flatten().map(points).sum());
        self.table.score(|seat| if seat == out { held } else { 0 }, events);
        self.table.move_on((self.table.scores[out] >= self.target).then_some(out.into()), events);
        self.named = None;
    }

    fn view(&self, seat: Seat) -> View {
        (self.table.view(seat), self.named)
    }

    fn show(&self, table: &mut Table) {
        self.table.show(table);
        self.named.inspect(|suit| table.counter("suit", Seats::NONE, suit.name()));
    }

    fn seating(&self) -> Seating {
        self.table.seating
    }

    fn score(&self, seat: Seat) -> i64 {
        self.table.scores[seat].into()
    }
}

impl DrawGame<5> for Eights {
    fn table(&self) -> &DrawTable<5> {
        &self.table
    }

    fn table_mut(&mut self) -> &mut DrawTable<5> {
        &mut self.table
    }
}

/// Keeps a view up from the events that its seat is told.
pub fn update((view, named): &mut View, event: &DrawEvent<Named>) {
    view.update(event);
    match event {
        DrawEvent::Own(Named(_, suit)) => *named = Some(*suit),
        _ if event.ends_deal() || matches!(event, DrawEvent::Played { .. }) => *named = None,
        _ => {}
    }
}

/// The rules at the top of this file again, sharing no code with the engine.
pub struct Umpire {
    seating: Seating,
    hand_size: usize,
    target: i64,
    deal: u32,
    dealer: Seat,
    totals: Vec<i64>,
    winner: Option<Seat>,
    /// The deal in progress.
    round: Option<Round>,
    /// The events that the last deal or action calls for.
    due: Events,
}

struct Round {
    hands: Vec<CardSet>,
    /// With the top card first.
    stock: Vec<Card>,
    /// With the upcard last.
    pile: Vec<Card>,
    named: Option<Suit>,
    turn: Seat,
    goes_right: bool,
    /// A seat for each card that is yet to be drawn.
    owed: Vec<Seat>,
}

impl Round {
    fn upcard(&self) -> Card {
        self.pile[self.pile.len() - 1]
    }

    /// Every card of the pack that may go on the pile.
    fn matches(&self) -> CardSet {
        let suit = self.named.unwrap_or(self.upcard().suit());
        CardSet::suit(suit) | CardSet::rank(self.upcard().rank()) | CardSet::rank(Rank::Eight)
    }

    fn playable(&self, seat: Seat) -> CardSet {
        self.hands[seat.index()] & self.matches()
    }

    fn move_on(&mut self, seating: Seating) {
        let places = if self.goes_right { seating.count() - 1 } else { 1 };
        self.turn = seating.left_of(self.turn, places);
    }

    /// Hands out what is owed, as far as the stock goes. No more stays owed than a reshuffle can give.
    fn pay(&mut self, due: &mut Events) {
        while !self.owed.is_empty() && !self.stock.is_empty() {
            let (seat, card) = (self.owed.remove(0), self.stock.remove(0));
            self.hands[seat.index()].insert(card);
            due.push(DrawEvent::Drew { seat, card: Some(card) });
        }
        self.owed.truncate(self.pile.len() - 1);
    }
}

impl Umpire {
    fn go_out(&mut self, out: Seat) {
        let held = self.round.take().into_iter().flat_map(|round| round.hands).flatten();
        // From the two up to the ace.
        let values = [2, 3, 4, 5, 6, 7, 50, 9, 10, 10, 10, 10, 1];
        let won: i32 = held.map(|card| values[card.rank() as usize]).sum();
        self.totals[out.index()] += i64::from(won);
        for seat in self.seating.seats() {
            let (points, total) = (if seat == out { won } else { 0 }, self.score(seat) as i32);
            self.due.push(DrawEvent::Scored { side: seat.into(), points, total });
        }
        if self.score(out) >= self.target {
            self.winner = Some(out);
            self.due.push(DrawEvent::Wins { side: out.into(), shared: false });
        } else {
            (self.deal, self.dealer) = (self.deal + 1, self.seating.left_of(self.dealer, 1));
            self.due.push(DrawEvent::NextDeal { deal: self.deal, dealer: self.dealer });
        }
    }

    fn hand(&self, seat: Seat) -> CardSet {
        self.round.as_ref().map_or(CardSet::EMPTY, |round| round.hands[seat.index()])
    }

    fn pile(&self) -> &[Card] {
        self.round.as_ref().map_or(&[], |round| &round.pile)
    }

    /// Between deals, that is the whole pack.
    fn stock(&self) -> CardSet {
        self.round.as_ref().map_or(CardSet::FULL, |round| round.stock.iter().copied().collect())
    }

    fn named(&self) -> Option<Suit> {
        self.round.as_ref()?.named
    }

    fn goes_right(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.goes_right)
    }

    /// Every reason for refusing this action that is true.
    fn objections(&self, seat: Seat, action: Action) -> Vec<String> {
        let (name, mut reasons) = (seat.name(), Vec::new());
        let mut object = |is_true: bool, reason: String| reasons.extend(is_true.then_some(reason));
        let (turn, round) = (self.turn(), self.round.as_ref());
        object(self.winner.is_some(), "the match is over".into());
        let awaited = if round.is_some() { "reshuffle" } else { "deal" };
        object(turn == Turn::Chance, format!("{name} must wait for the {awaited}"));
        object(turn != Turn::of(seat), format!("it is not {name}'s turn"));
        if let Action::Play(card, suit) = action {
            object(!self.hand(seat).contains(card), format!("{name} doesn't hold that"));
            let is_misnamed = suit.is_some() != (card.rank() == Rank::Eight);
            object(is_misnamed, "an eight names a suit, and no other card".into());
            let is_misfit = round.is_some_and(|round| !round.matches().contains(card));
            object(is_misfit, format!("{name} must match the suit or the rank"));
        } else {
            let can_play = round.is_some_and(|round| !round.playable(seat).is_empty());
            object(can_play, format!("{name} has a card to play"));
        }
        reasons
    }
}

/// As `same`, for values that print only with `{:?}`.
fn agree<T: PartialEq + fmt::Debug>(what: &str, due: T, found: T) -> Verdict {
    match due == found {
        true => Ok(()),
        false => Err(Broken::new(format!("{what}: {due:?}"), format!("{found:?}")).kind(what)),
    }
}

impl Referee<Eights> for Umpire {
    fn new(Setup { rules, start, .. }: &Setup) -> Umpire {
        let seating = Seating::numbered(rules.number("players") as usize);
        let deal = start.maybe_number("deal").unwrap_or(1) as u32;
        Umpire {
            seating,
            hand_size: rules.number("hand_size") as usize,
            target: rules.number("target").into(),
            deal,
            dealer: start.seat("dealer").unwrap_or(seating.seat(deal as usize - 1)),
            totals: seating.seats().map(|seat| start.for_side_of("scores", seat).into()).collect(),
            winner: None,
            round: None,
            due: Vec::new(),
        }
    }

    fn deal(&mut self, deal: &Deal) {
        self.due.clear();
        let stock = deal.cards("stock").to_vec();
        if let Some(round) = &mut self.round {
            self.due.push(DrawEvent::Reshuffled { count: round.pile.len() - 1 });
            (round.stock, round.pile) = (stock, vec![round.upcard()]);
            return round.pay(&mut self.due);
        }
        for seat in self.seating.seats() {
            self.due.push(DrawEvent::Dealt { seat, cards: deal.cards(seat).into() });
        }
        let upcard = deal.cards("upcard")[0];
        self.due.push(DrawEvent::TurnedUp { card: upcard });
        self.round = Some(Round {
            hands: self.seating.seats().map(|seat| deal.set(seat)).collect(),
            stock,
            pile: vec![upcard],
            named: None,
            turn: self.seating.left_of(self.dealer, 1),
            goes_right: false,
            owed: Vec::new(),
        });
    }

    fn act(&mut self, seat: Seat, action: &Action) {
        self.due.clear();
        let round = self.round.as_mut().expect("a seat acts only during a deal");
        let Action::Play(card, named) = *action else {
            round.owed.push(seat);
            round.pay(&mut self.due);
            return round.move_on(self.seating);
        };
        round.hands[seat.index()].remove(card);
        round.pile.push(card);
        round.named = named;
        self.due.push(DrawEvent::Played { seat, card });
        self.due.extend(named.map(|suit| DrawEvent::Own(Named(seat, suit))));
        if round.hands[seat.index()].is_empty() {
            return self.go_out(seat);
        }
        if card.rank() == Rank::Ace {
            round.goes_right = !round.goes_right;
            self.due.push(DrawEvent::Reversed);
        }
        round.move_on(self.seating);
        if let Rank::Two | Rank::Queen = card.rank() {
            let penalty = if card.rank() == Rank::Two { 2 } else { 0 };
            round.owed = vec![round.turn; penalty];
            round.pay(&mut self.due);
            self.due.push(DrawEvent::Skipped { seat: round.turn });
            round.move_on(self.seating);
        }
    }

    fn turn(&self) -> Turn {
        match (&self.round, self.winner) {
            (_, Some(winner)) => Turn::Over(winner.into()),
            (Some(round), _) if round.owed.is_empty() => Turn::of(round.turn),
            _ => Turn::Chance,
        }
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        for card in self.round.iter().flat_map(|round| round.playable(seat)) {
            match card.rank() {
                Rank::Eight => actions.extend(Suit::ALL.map(|suit| Action::Play(card, Some(suit)))),
                _ => actions.push(Action::Play(card, None)),
            }
        }
        if actions.is_empty() {
            actions.push(Action::Draw);
        }
    }

    fn score(&self, seat: Seat) -> i64 {
        self.totals[seat.index()]
    }

    fn witness_all(&self, events: &[DrawEvent<Named>]) -> Verdict {
        for event in events {
            if let DrawEvent::Dealt { cards, .. } = event {
                same("the cards in a new hand", self.hand_size, cards.len())?;
            }
        }
        if events == self.due {
            return Ok(());
        }
        let lines =
            |events: &[_]| Vec::from_iter(events.iter().map(DrawEvent::to_string)).join("; ");
        Err(Broken::new(lines(&self.due), lines(events)))
    }

    fn witness_text(&self, event: &DrawEvent<Named>, reader: Seat, text: Option<&str>) -> Verdict {
        let line = match *event {
            DrawEvent::Drew { seat, .. } if seat != reader => format!("{seat} draws a card"),
            DrawEvent::Own(Named(seat, suit)) => format!("{seat} names {}", suit.name()),
            // The other lines are worded by the `DrawTable`, and not by this game.
            _ => return ensure(text.is_some(), "a line for every seat", || "none"),
        };
        agree("the line", Some(&*line), text)
    }

    fn witness_zone(&self, zone: Zone, cards: &[Card]) -> Verdict {
        let (pile, everybody) = (self.pile().iter().rev().copied(), self.seating.all());
        let (due, viewers) = match (zone.name, zone.owner) {
            ("hand", Some(seat)) => (self.hand(seat), seat.into()),
            ("upcard", None) => (pile.take(1).collect(), everybody),
            ("discards", None) => (pile.skip(1).collect(), everybody),
            ("stock", None) => (self.stock(), Seats::NONE),
            _ => return Err(Broken::new("only the zones that the rules know", zone)),
        };
        same(zone.name, due, cards.iter().copied().collect())?;
        same("the zone's viewers", viewers, zone.viewers)
    }

    fn witness_counters(&self, counters: &[(&'static str, Seats, String)]) -> Verdict {
        let mut due = vec![("deal", self.deal.to_string()), ("dealer", self.dealer.to_string())];
        due.extend(self.goes_right().then(|| ("reversed", "true".into())));
        due.extend(self.named().map(|suit| ("suit", suit.name().into())));
        let due = Vec::from_iter(due.into_iter().map(|(name, value)| (name, Seats::NONE, value)));
        agree("the counters", &due[..], counters)
    }

    fn witness_view(&self, seat: Seat, (view, named): &View) -> Verdict {
        agree("the hand", &Vec::from_iter(self.hand(seat)), &view.hand)?;
        agree("the suit named", self.named(), *named)?;
        agree("the discards", self.pile(), &view.discards)?;
        agree("the stock's size", self.stock().len(), view.stock_size)?;
        agree("play is reversed", self.goes_right(), view.is_reversed)?;
        agree("the deal", (seat, self.deal, self.dealer), (view.seat, view.deal, view.dealer))?;
        agree("the winners", Seats::from_iter(self.winner), view.winners)?;
        agree("the melds", &[][..], &view.melds)?;
        self.seating.seats().try_for_each(|seat| {
            agree("a hand's size", self.hand(seat).len(), view.hand_sizes[seat])?;
            agree("a hand that is face up", &None, &view.revealed[seat])?;
            agree("a total", self.score(seat), view.scores[seat].into())
        })
    }

    fn witness_refusal(&self, seat: Seat, action: &Action, reason: &str) -> Verdict {
        let reasons = self.objections(seat, *action);
        if reasons.iter().any(|true_reason| true_reason == reason) {
            return Ok(());
        }
        Err(Broken::new(format!("`{seat} {action}` is refused with one of {reasons:?}"), reason))
    }
}

/// All that the harness knows about the game.
pub fn spec() -> Spec<Eights> {
    unrefereed().referee::<Umpire>()
}

/// Without the referee, a wrong rule passes so long as the engine keeps to it.
pub fn unrefereed() -> Spec<Eights> {
    let phases: &[(_, &[_])] = &[
        (Dealing, &[Playing]),
        (Playing, &[Reshuffling, Scoring]),
        (Reshuffling, &[Playing]),
        (Scoring, &[Dealing, Over]),
    ];
    draw::spec::<Eights, 5>("crazy_eights", phases)
        .actions(actions_with(CardSet::FULL.iter()))
        .option(Key::number("players", 4, 2..=5).vary([2, 3, 5]))
        .option(Key::number("hand_size", 7, 1..=10).vary([5]))
        .option(Key::number("target", 100, 1..=1_000))
        .finishing("random", 20)
        .highest_wins()
        .target("target")
        .client(update)
        .predict(|view, action| {
            let (mut view, Action::Play(card, suit)) = (view.0.clone(), *action) else {
                return None;
            };
            view.update::<Named>(&DrawEvent::Played { seat: view.seat, card });
            (![Rank::Two, Rank::Ace].contains(&card.rank())).then_some((view, suit))
        })
        .undo(|game| *game = game.before.as_deref().expect("an action was taken").clone())
        .law(Law::leaving("scoring", "only-going-out-scores", |before: &Eights, after| {
            before.seating().seats().try_for_each(|seat| {
                let has_scored = after.score(seat) > before.score(seat);
                same("a seat's scoring", before.table.hands[seat].is_empty(), has_scored)
            })
        }))
        .law(Law::always("only-an-eight-names", |game: &Eights| {
            let holds = game.named.is_none() || game.table.upcard().is_some_and(is_wild);
            ensure(holds, "a named suit only on an eight", || "one on another card")
        }))
        .situation(Situation::entering(
            "reshuffling",
            "two-empties-the-stock",
            |_, game: &Eights| game.table.upcard().is_some_and(|top| top.rank() == Rank::Two),
        ))
        .bugs(bugs())
}

fn bugs() -> [Bug<Eights>; 4] {
    [
        Bug::new("sorted-stock", "fair-deal").deal(|game: &mut Eights, deal, events| {
            game.deal(deal, events);
            game.table.stock.sort();
        }),
        Bug::new("upcard-reshuffled", "reshuffle-keeps-upcard").draw(|game: &Eights, draw| {
            match game.table.is_reshuffling() {
                true => _ = draw.pool(&game.table.discards).to("stock", game.table.discards.len()),
                false => game.draw(draw),
            }
        }),
        Bug::new("drawn-suit-told", "secrets").text(|event, viewer| match *event {
            DrawEvent::Drew { seat, card } if seat != viewer => {
                Some(format!("{seat} draws one of the {}", card?.suit().name()))
            }
            _ => None,
        }),
        Bug::new("discards-keep-order", "fair-deal").deal(|game: &mut Eights, deal, events| {
            let discards = game.table.discards.clone();
            game.deal(deal, events);
            game.table.stock.sort_by_key(|card| discards.iter().position(|it| it == card));
        }),
    ]
}

fn main() -> std::process::ExitCode {
    misdeal::cli::main(vec![spec().into()])
}
