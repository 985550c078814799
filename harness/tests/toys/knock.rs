//! A small trick-taking game with optional actions, which keeps every ready-made law until a bug is planted.

use misdeal::*;
use std::fmt;

const TABLE: Seating = Seating::COMPASS;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Action {
    Play(Card),
    /// Once in a deal, on turn or not. It changes no score.
    Knock,
    /// While a deal is due.
    Cut,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Play(card) => write!(f, "play {card}"),
            Action::Knock => f.write_str("knock"),
            Action::Cut => f.write_str("cut"),
        }
    }
}

/// Three cards each, and an upcard for trumps. A trick is a point, and the first to five wins.
#[derive(Clone)]
pub struct Knock {
    bug: &'static str,
    dealer: Seat,
    turn: Option<Seat>,
    upcard: Option<Card>,
    stock: CardSet,
    hands: [CardSet; 4],
    trick: Vec<(Seat, Card)>,
    log: Vec<(Seat, Action)>,
    scores: [i64; 4],
    is_cut: bool,
}

impl Knock {
    fn leaders(&self) -> Seats {
        let best = self.scores.into_iter().max();
        TABLE.seats().filter(|seat| Some(self.score(*seat)) == best).collect()
    }

    fn is_over(&self) -> bool {
        let target = if self.bug == "ends-late" { 6 } else { 5 };
        self.scores.iter().any(|score| *score >= target) && self.leaders().len() == 1
    }

    fn optional(&self, seat: Seat, actions: &mut Vec<Action>) {
        let has_knocked = self.log.contains(&(seat, Action::Knock));
        let may_knock = self.turn.is_some()
            && !has_knocked
            && (self.bug != "west-cant-knock" || seat != Seat::W);
        let is_odd = self.stock.iter().map(|card| card.rank() as usize).sum::<usize>() % 2 == 1;
        actions.extend(
            (may_knock && !(self.bug == "knock-tells-of-stock" && is_odd)).then_some(Action::Knock),
        );
        actions.extend((self.status().turn == Turn::Chance && !self.is_cut).then_some(Action::Cut));
    }

    fn strength(&self, card: Card) -> (bool, bool, u8) {
        let is_trump =
            Some(card.suit()) == self.upcard.map(Card::suit) && self.bug != "trumps-ignored";
        (is_trump, card.suit() == self.trick[0].1.suit(), card.rank() as u8)
    }

    fn play(&mut self, seat: Seat, card: Card) {
        self.hands[seat.index()].remove(card);
        self.trick.push((seat, card));
        self.turn = Some(TABLE.left_of(seat, 1));
        if self.trick.len() < 4 {
            return;
        }
        let (winner, best) = *self.trick.iter().max_by_key(|(_, it)| self.strength(*it)).unwrap();
        let is_last = self.hands[0].is_empty();
        let scorer = match self.bug {
            "north-scores-last" if is_last => Seat::N,
            "spades-score-for-dealer" if is_last && best.suit() == Suit::Spades => self.dealer,
            _ => winner,
        };
        self.scores[scorer.index()] +=
            1 + i64::from(self.bug == "aces-count-twice" && best.rank() == Rank::Ace);
        self.stock |= self.trick.drain(..).map(|(_, card)| card).collect();
        self.turn = Some(winner).filter(|_| !is_last);
        if is_last {
            (self.stock, self.upcard, self.is_cut) = (CardSet::FULL, None, false);
            self.dealer = TABLE.left_of(self.dealer, usize::from(self.bug != "dealer-stays"));
        }
    }
}

impl Game for Knock {
    type Action = Action;
    type Event = NoEvent;
    type View = (CardSet, Option<Card>, Vec<(Seat, Action)>);

    fn new(setup: &Setup) -> Result<Knock, String> {
        let (bug, turn, upcard, hands, trick, log, scores, is_cut) = Default::default();
        let (dealer, stock) = (setup.start.seat("dealer").unwrap_or(Seat::N), CardSet::FULL);
        Ok(Knock { bug, dealer, turn, upcard, stock, hands, trick, log, scores, is_cut })
    }
    fn status(&self) -> Status {
        match self.turn {
            Some(seat) => Status::new("playing", Turn::of(seat)),
            None if !self.is_over() => Status::new("dealing", Turn::Chance),
            None if self.bug == "dealer-wins" => {
                Status::new("over", Turn::Over(self.dealer.into()))
            }
            None => Status::new("over", Turn::Over(self.leaders())),
        }
    }
    fn draw(&self, draw: &mut Draw) {
        TABLE.seats().fold(draw.pool(CardSet::FULL).to("upcard", 1), |draw, seat| draw.to(seat, 3));
    }
    fn deal(&mut self, deal: &Deal, _: &mut Vec<NoEvent>) {
        (self.hands, self.upcard) =
            (Seat::COMPASS.map(|seat| deal.set(seat)), Some(deal.cards("upcard")[0]));
        self.stock = deal.rest().iter().copied().collect();
        (self.turn, self.log) = (Some(TABLE.left_of(self.dealer, 1)), Vec::new());
    }
    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        let (hand, lead) =
            (self.hands[seat.index()], self.trick.first().filter(|_| self.bug != "revoke"));
        let following = lead.map_or(hand, |(_, lead)| hand & CardSet::suit(lead.suit()));
        actions.extend(following.or(hand).iter().map(Action::Play));
    }
    fn apply(&mut self, seat: Seat, action: &Action, _: &mut Vec<NoEvent>) -> Result<(), Refusal> {
        let mut allowed = Vec::new();
        self.optional(seat, &mut allowed);
        self.turn.filter(|turn| *turn == seat).inspect(|_| self.legal(seat, &mut allowed));
        let is_let_through = self.bug == "knocks-twice"
            && *action == Action::Knock
            && self.turn.is_some_and(|it| it != seat);
        Refusal::unless(allowed.contains(action) || is_let_through, "not now")?;
        self.log.push((seat, *action));
        match action {
            Action::Play(card) => self.play(seat, *card),
            Action::Knock
                if self.bug == "late-knock-loses-card"
                    && self.turn != Some(seat)
                    && self.trick.len() == 2 =>
            {
                self.upcard = None
            }
            Action::Cut if self.bug == "cut-loses-card" => {
                self.stock = self.stock.iter().skip(1).collect()
            }
            Action::Cut => self.is_cut = true,
            Action::Knock => {}
        }
        Ok(())
    }
    fn view(&self, seat: Seat) -> Self::View {
        let forgotten = if self.bug == "forgets" { self.log.len().saturating_sub(3) } else { 0 };
        (self.hands[seat.index()], self.upcard, self.log[forgotten..].into())
    }
    fn show(&self, table: &mut Table) {
        table.cards(Zone::hidden("stock"), self.stock);
        table.cards(Zone::open("upcard"), self.upcard);
        table.cards(Zone::open("trick"), &Vec::from_iter(self.trick.iter().map(|it| it.1)));
        TABLE.seats().for_each(|it| table.cards(Zone::private("hand", it), self.hands[it.index()]));
    }
    fn score(&self, seat: Seat) -> i64 {
        self.scores[seat.index()]
    }
}

macro_rules! bugs {
    ($($name:literal by $law:literal, $kind:literal;)*) => {
        /// Each bug, with its law and the kind of its fault.
        pub const BUGS: &[(&str, &str, &str)] = &[$(($name, $law, $kind),)*];

        /// A game without those laws must name some other.
        fn bugs(other_law: Option<&'static str>) -> Vec<Bug<Knock>> {
            vec![$(Bug::new($name, other_law.unwrap_or($law)).deal(|game: &mut Knock, deal, events| {
                game.bug = $name;
                game.deal(deal, events);
            }),)*]
        }
    };
}

bugs! {
    "dealer-wins" by "best-score-wins", "other-winner";
    "ends-late" by "ends-at-target", "goes-on";
    "aces-count-twice" by "points-per-deal", "other-sum";
    "dealer-stays" by "opener-moves-on", "same-seat";
    "revoke" by "follows-suit", "revoke-offered";
    "trumps-ignored" by "winner-leads", "after-trumps";
    "spades-score-for-dealer" by "symmetric", "suits-other-totals";
    "north-scores-last" by "symmetric", "seats-other-totals";
    "west-cant-knock" by "symmetric", "seats-other-actions";
    "knock-tells-of-stock" by "secrets", "other-actions";
    "knocks-twice" by "actions", "accepts-out-of-turn-knock";
    "forgets" by "perfect-recall", "forgotten";
    "late-knock-loses-card" by "conservation", "card-lost";
    "cut-loses-card" by "conservation", "card-lost";
}

pub fn lawless(name: &'static str) -> Spec<Knock> {
    Spec::<Knock>::new(name)
        .phase("dealing", &["playing"])
        .phase("playing", &["dealing", "over"])
        .actions(CardSet::FULL.iter().map(Action::Play).chain([Action::Knock, Action::Cut]))
        .optional_actions(Knock::optional)
        .start_key(Key::seat("dealer"))
        .deal_budget(|_| 12)
        .views()
}

pub fn spec() -> Spec<Knock> {
    lawless("knock")
        .highest_wins()
        .target(5)
        .points_per_deal([3])
        .opener_moves_left()
        .tricks("AKQJT98765432", |game| game.upcard.map(Card::suit).into())
        .symmetric_suits()
        .symmetric_seats()
        .perfect_recall()
        .bugs(bugs(None))
}

pub fn list() -> Vec<AnyGame> {
    let with_goal = |name| {
        let only_five = |key| Key::number(key, 5, 5..=5);
        lawless(name).option(only_five("bonus")).option(only_five("target"))
    };
    vec![
        spec().into(),
        lawless("bare").bugs(bugs(Some("stuck"))).into(),
        with_goal("goal").into(),
        lawless("wrapper").against(with_goal("goal")).into(),
    ]
}
