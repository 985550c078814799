//! The Deal tag: four hands clockwise from a seat, each as spades, hearts, diamonds and clubs.

use super::board::{Board, Tag, quoted};
use super::values;
use crate::table::PerSeat;
use misdeal::{Card, CardSet, Rank, Seat, Seating, Stop, Suit};

pub(super) type Hands = PerSeat<CardSet, 4>;

/// What the Deal tag gives.
pub(super) struct Deal {
    /// One that isn't known is empty.
    pub hands: Hands,
    /// Why the board is skipped, if they aren't the whole pack.
    pub lack: Option<Stop>,
}

/// Fails if the deal is corrupt, and skips an end position, whose other tags speak of tricks that it doesn't show.
pub(super) fn read(board: &Board<'_>) -> Result<Deal, Stop> {
    let (line, value) = (board.line_of(Tag::Deal), board.value(Tag::Deal));
    let corrupt = |why: String| Stop::failed(line, format!("the deal is corrupt: {why}"));
    let mut hands = value.map_or(Ok(Hands::default()), |it| parse(it.text)).map_err(corrupt)?;
    let seat_with =
        |size: fn(usize) -> bool| Seat::COMPASS.into_iter().find(|seat| size(hands[*seat].len()));
    // Short hands make an end position, unless another hand is full.
    let short = seat_with(|size| (1..13).contains(&size));
    let is_end_position = short.is_some() && seat_with(|size| size == 13).is_none();
    if let Some(seat) = seat_with(|size| size > 13).or(short.filter(|_| !is_end_position)) {
        return Err(corrupt(format!("{seat} has {} cards, not 13", hands[seat].len())));
    }
    if is_end_position {
        return Err(Stop::skipped(line, "it has no full deal, only an end position"));
    }
    let unknown = seat_with(|size| size == 0);
    let lack = unknown.map(|seat| match value {
        None => "it has no deal".into(),
        Some(_) => format!("it has no full deal: {seat}'s hand isn't given"),
    });
    let pack = Suit::ALL.into_iter().flat_map(CardSet::suit).collect::<CardSet>();
    let rest = Seat::COMPASS.into_iter().fold(pack, |rest, seat| rest - hands[seat]);
    if let Some(seat) = unknown.filter(|_| rest.len() == 13) {
        hands[seat] = rest;
    }
    Ok(Deal { hands, lack: lack.map(|why| Stop::skipped(line, why)) })
}

fn parse(text: &str) -> Result<Hands, String> {
    let (first, rest) = text
        .split_once(':')
        .and_then(|(first, rest)| Some((values::seat(first)?, rest)))
        .ok_or("it must begin with the seat of its first hand, as in `N:`")?;
    let written: Vec<&str> = rest.split_whitespace().collect();
    if !matches!(written.len(), 0 | 4) {
        return Err(format!("it has {} hands, not 4; write `-` for an unknown one", written.len()));
    }
    let mut hands = Hands::default();
    for (place, hand) in written.into_iter().enumerate().filter(|(_, hand)| *hand != "-") {
        let seat = Seating::COMPASS.left_of(first, place);
        if hand.split('.').count() != 4 {
            return Err(format!("{seat}'s hand {} is not four suits parted by dots", quoted(hand)));
        }
        for (suit, ranks) in Suit::ALL.into_iter().rev().zip(hand.replace("10", "T").split('.')) {
            // No rank looks like a suit, so one that is named in its own place does no harm.
            let ranks = ranks.strip_prefix(|c| Suit::from_letter(c) == Some(suit)).unwrap_or(ranks);
            // Some programs write a void as a dash.
            for letter in ranks.chars().filter(|_| ranks != "-") {
                let rank = Rank::from_letter(letter).ok_or_else(|| {
                    format!("{} in {seat}'s hand is not a rank", quoted(&letter.to_string()))
                })?;
                give(&mut hands, seat, Card::new(rank, suit))?;
            }
        }
    }
    Ok(hands)
}

fn give(hands: &mut Hands, seat: Seat, card: Card) -> Result<(), String> {
    if let Some(holder) = Seat::COMPASS.into_iter().find(|holder| hands[*holder].contains(card)) {
        return Err(format!(
            "{} is dealt twice, to {holder} and to {seat}",
            values::card_text(card)
        ));
    }
    hands[seat].insert(card);
    Ok(())
}

pub(super) fn text(hands: &Hands, first: Seat) -> String {
    let hand = |place| {
        let cards = hands[Seating::COMPASS.left_of(first, place)];
        let ranks = |suit| {
            let held = |rank: &Rank| cards.contains(Card::new(*rank, suit));
            Rank::ALL.into_iter().rev().filter(held).map(Rank::letter).collect::<String>()
        };
        [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].map(ranks).join(".")
    };
    format!("{first}:{}", [0, 1, 2, 3].map(hand).join(" "))
}
