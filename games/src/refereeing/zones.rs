//! Where the cards must lie, and who may see them there.

use super::card_play::CardPlay;
use super::score_sheet::ScoreSheet;
use misdeal::{Broken, Card, CardSet, Seat, Seats, Verdict, Zone};

/// The cards that a zone must hold, and who may see them.
#[derive(Clone, Copy)]
pub(crate) struct Contents {
    cards: CardSet,
    viewers: Seats,
}

impl Contents {
    pub(crate) fn open(cards: CardSet) -> Contents {
        Contents { cards, viewers: Seats::EVERYBODY }
    }

    pub(crate) fn private(cards: CardSet, viewer: Seat) -> Contents {
        Contents { cards, viewers: Seats::of(viewer) }
    }

    pub(crate) fn hidden(cards: CardSet) -> Contents {
        Contents { cards, viewers: Seats::NONE }
    }

    /// The zones that every game has.
    fn usual(zone: Zone, play: &CardPlay) -> Option<Contents> {
        Some(match (zone.name, zone.owner) {
            ("hand", Some(seat)) => Contents::private(play.hand(seat), seat),
            ("trick", Some(seat)) => Contents::open(play.trick & play.hands[seat]),
            // All have seen these cards played.
            ("taken", Some(seat)) => Contents::open(play.cards_won[seat]),
            ("stock", None) => Contents::hidden(play.stock),
            _ => return None,
        })
    }

    /// Between deals and after the match, the whole pack is in the stock.
    fn gathered(zone: Zone, pack: CardSet) -> Contents {
        let is_stock = (zone.name, zone.owner) == ("stock", None);
        Contents::hidden(if is_stock { pack } else { CardSet::EMPTY })
    }
}

/// Judges a zone. `special` is what the game's own rules say of it during a deal, if anything.
pub(crate) fn witness_zone(
    zone: Zone,
    cards: &[Card],
    special: Option<Contents>,
    play: &CardPlay,
    sheet: &ScoreSheet,
) -> Verdict {
    let during_deal = || special.or_else(|| Contents::usual(zone, play));
    witness_contents(zone, cards, during_deal, play.pack, sheet)
}

/// Judges a zone by what the rules say of it during a deal, which is nothing if they don't know it.
pub(crate) fn witness_contents(
    zone: Zone,
    cards: &[Card],
    during_deal: impl FnOnce() -> Option<Contents>,
    pack: CardSet,
    sheet: &ScoreSheet,
) -> Verdict {
    let (held, everybody) = (cards.iter().copied().collect::<CardSet>(), sheet.seating.all());
    let is_at_table = zone.owner.is_none_or(|owner| everybody.contains(owner));
    let due = match sheet.between_deals() {
        _ if !is_at_table => None,
        Some(_) => Some(Contents::gathered(zone, pack)),
        None => during_deal(),
    };
    let Some(due) = due else {
        let found = format!("{held} in {zone}");
        return Err(Broken::new("cards only in zones that the rules know", found).cards(held));
    };
    if held != due.cards {
        return Err(other_cards(zone, due.cards, held));
    }
    let viewers = everybody - (everybody - due.viewers);
    if zone.viewers != viewers {
        let seen_by = |viewers| match viewers {
            _ if viewers == everybody => format!("{zone} is seen by everybody"),
            _ => format!("{zone} is seen by {viewers}"),
        };
        return Err(Broken::new(seen_by(viewers), seen_by(zone.viewers)).cards(held));
    }
    Ok(())
}

#[cold]
fn other_cards(zone: Zone, due: CardSet, held: CardSet) -> Broken {
    let (extra, missing) = (held - due, due - held);
    let expected = match due.is_empty() {
        true => format!("{zone} holds nothing"),
        false => format!("{zone} holds {due}"),
    };
    let found = match (extra.is_empty(), missing.is_empty()) {
        (true, _) => format!("it lacks {missing}"),
        _ if due.is_empty() => format!("it holds {extra}"),
        (_, true) => format!("it also holds {extra}"),
        _ => format!("it holds {extra} in place of {missing}"),
    };
    Broken::new(expected, found).cards(extra | missing)
}
