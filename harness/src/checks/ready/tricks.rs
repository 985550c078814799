//! `follows-suit` and `winner-leads`, judged from the `play CARD` actions alone.

use super::station::{Station, Verdicts};
use crate::contract::{Card, CardSet, Seat, Seats, Suit, Table, Turn};
use crate::engine::fault::adapter_mistake;
use crate::engine::{Step, lying};
use crate::laws::ready::{FOLLOWS_SUIT, TrickRanks, WINNER_LEADS};
use crate::laws::{Broken, Checked, Trumps, Verdict};
use crate::spec::About;

/// The play of one deal.
#[derive(Default)]
pub(super) struct CardPlay {
    played: Vec<(Seat, Card)>,
    /// Where the trick in progress begins among those.
    lead: usize,
    /// As they were when a seat was last to play.
    trumps: Trumps,
    hands: Vec<(Seat, Card)>,
    /// Whose turn that was, if it was the last position's.
    to_play: Option<Turn>,
    /// Whether a card has been played with no `play` action, so that the tricks aren't known.
    is_lost: bool,
}

/// The cards that go together in following. `None` stands for the trumps.
type Family = Option<Suit>;

fn card_of(action: &str, about: &About) -> Option<Card> {
    let mut words = action.split(' ');
    words.next().filter(|verb| verb.eq_ignore_ascii_case("play"))?;
    about.card_in(words.next()?)
}

impl CardPlay {
    pub fn judge(&mut self, ranks: &TrickRanks, station: &Station<'_>, verdicts: Verdicts<'_>) {
        if station.ends_deal || station.is_boundary {
            *self = CardPlay::default();
            return;
        }
        self.follow(station);
        let Turn::Seat { seat, .. } = station.turn else { return };
        let legal = station.engine.legal(seat);
        let offered = Vec::from_iter(legal.iter().filter_map(|it| card_of(it, station.about)));
        if offered.is_empty() || self.is_lost {
            return;
        }
        let trick = &self.played[self.lead..];
        // Some seats may sit out, so a trick is whole once the turn comes back to one that has played to it.
        if trick.iter().any(|(player, _)| *player == seat) {
            self.winner_leads(ranks, seat, station.about)
                .into_iter()
                .for_each(|it| verdicts(WINNER_LEADS, it));
            self.lead = self.played.len();
        }
        self.to_play = Some(station.turn);
        match station.engine.trumps() {
            Ok(trumps) => self.trumps = trumps,
            Err(mistake) => return verdicts(FOLLOWS_SUIT, Err(mistake)),
        }
        self.follows_suit(seat, &offered, station.about)
            .into_iter()
            .for_each(|it| verdicts(FOLLOWS_SUIT, it));
    }

    /// Takes in the last step, and notices a card that the engine has played by itself.
    fn follow(&mut self, station: &Station<'_>) {
        let (to_play, has_begun) = (self.to_play.take(), !self.played.is_empty());
        let mut played = None;
        if let Some(Step::Act(seat, action)) = station.step {
            played = card_of(action, station.about).map(|card| (*seat, card));
            self.played.extend(played);
            self.is_lost |= played.is_none() && to_play.is_some_and(|turn| turn != station.turn);
        }
        let mut table = Table::default();
        station.engine.lay_out(&mut table, false);
        let in_hands = lying(&table).filter(|(_, zone)| zone.name == "hand");
        let hands = Vec::from_iter(in_hands.filter_map(|(card, zone)| Some((zone.owner?, card))));
        let before = std::mem::replace(&mut self.hands, hands);
        let is_unplayed = |card: Card| self.played.iter().all(|(_, it)| *it != card);
        self.is_lost |= (has_begun
            && before.iter().any(|it| Some(*it) != played && !self.hands.contains(it)))
            || lying(&table).any(|(card, zone)| zone.name == "trick" && is_unplayed(card));
    }

    /// `None` for a card of no suit that is no trump.
    fn family(&self, card: Card) -> Option<Family> {
        let suit =
            (card.custom_index().is_none() && CardSet::FULL.contains(card)).then(|| card.suit());
        match &self.trumps {
            Trumps::Cards(cards) if cards.contains(&card) => Some(None),
            Trumps::Suit(trumps) if suit == Some(*trumps) => Some(None),
            _ => suit.map(Some),
        }
    }

    /// Counted from the highest of its family.
    fn place(&self, card: Card, ranks: &TrickRanks) -> Checked<usize> {
        let listed = if let Trumps::Cards(cards) = &self.trumps {
            cards.iter().position(|it| *it == card)
        } else {
            None
        };
        listed.or_else(|| ranks.place_of(card.rank())).ok_or_else(|| {
            adapter_mistake(format!(
                "{card} was played, and its rank is not among the `ranks` of the law `tricks`"
            ))
        })
    }

    fn winner_leads(&self, ranks: &TrickRanks, leader: Seat, about: &About) -> Option<Verdict> {
        let trick = &self.played[self.lead..];
        let families: Vec<Family> =
            trick.iter().map(|(_, card)| self.family(*card)).collect::<Option<_>>()?;
        let best = if families.contains(&None) { None } else { families[0] };
        let rivals = trick.iter().zip(families).filter(|(_, family)| *family == best);
        let places = rivals.map(|((_, card), _)| Ok((self.place(*card, ranks)?, *card)));
        let (_, top) = match places.collect::<Checked<Vec<_>>>() {
            Ok(places) => places.into_iter().min()?,
            Err(mistake) => return Some(Err(mistake)),
        };
        // Games differ on which of two equal cards wins.
        let winners: Seats = trick.iter().filter(|(_, card)| *card == top).map(|it| it.0).collect();
        let (winner, has_cards) =
            (winners.first()?, |seat| self.hands.iter().any(|it| it.0 == seat));
        if winners.contains(leader) {
            return Some(Ok(()));
        } else if trick.len() == 1 || (has_cards(leader) && !has_cards(winner)) {
            return None;
        }
        let cards = Vec::from_iter(
            trick.iter().map(|(seat, card)| format!("{seat} {}", about.card_name(*card))),
        );
        let expected = format!(
            "{} to lead, having won {}{}",
            winner.name(),
            cards.join(", "),
            self.with_trumps()
        );
        let kind = if best.is_none() { "after-trumps" } else { "after-plain-suit" };
        Some(Err(Broken::of_kind(kind, expected, format_args!("that {} leads", leader.name()))
            .cards([top])))
    }

    fn follows_suit(&self, seat: Seat, offered: &[Card], about: &About) -> Option<Verdict> {
        let (_, lead) = *self.played.get(self.lead)?;
        let led = self.family(lead)?;
        let held = self.hands.iter().filter(|it| it.0 == seat).map(|it| it.1);
        let following =
            held.chain(offered.iter().copied()).filter(|it| self.family(*it) == Some(led)).min()?;
        let others = offered
            .iter()
            .copied()
            .filter(|it| self.family(*it).is_some_and(|family| family != led));
        let others = Vec::from_iter(others);
        if others.is_empty() {
            return Some(Ok(()));
        }
        let expected = format!(
            "{}, who holds {}, to have to follow the lead of {}{}",
            seat.name(),
            about.card_name(following),
            about.card_name(lead),
            self.with_trumps()
        );
        let found = format!("an offer to play {}", about.card_names(&others));
        Some(Err(Broken::of_kind("revoke-offered", expected, found).cards(others)))
    }

    fn with_trumps(&self) -> String {
        match &self.trumps {
            Trumps::None => ", with no trumps".into(),
            Trumps::Suit(suit) => format!(", with {} as trumps", suit.name()),
            Trumps::Cards(_) => ", with the trumps that the engine lists".into(),
        }
    }
}
