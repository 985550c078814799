//! Holding the Play section to what is known of the hands, where some cards or hands may be unknown.
//! Each row is a trick, and each column a seat, whoever leads.

use super::board::{Board, Tag, Text};
use super::deal::Hands;
use super::values;
use crate::bridge::Contract;
use crate::table::{PerSeat, Trick};
use misdeal::{Card, CardSet, Seat, Seating, Stop, Suit};

/// The complete tricks of the recorded play.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    /// By the declarer's side.
    pub won: u8,
    pub lost: u8,
}

impl Progress {
    pub fn left(self) -> u8 {
        13u8.saturating_sub(self.won + self.lost)
    }

    pub fn count(&mut self, winner: Seat, contract: Contract) {
        *(if contract.belongs_to(winner) { &mut self.won } else { &mut self.lost }) += 1;
    }
}

pub(super) fn check_empty(board: &Board<'_>) -> Result<(), Stop> {
    match board.play.entries.iter().find(|entry| !entry.is_gap()) {
        Some(entry) => Err(entry.fails("is played, but the deal is passed out")),
        None => Ok(()),
    }
}

/// The seat of the first column: the `leader`, who must be the one that the tag names.
pub(super) fn first_column(
    board: &Board<'_>,
    leader: Seat,
    contract: Contract,
) -> Result<Seat, Stop> {
    match board.read(Tag::Play, values::seat, values::SEATS)? {
        Some(seat) if seat != leader => {
            Err(board.contradicted(Tag::Play, format!("{leader} leads against {contract}")))
        }
        _ => Ok(leader),
    }
}

/// What is written for one trick, by seat.
pub(super) fn row<'t>(entries: &[Text<'t>], first_column: Seat) -> [Option<Text<'t>>; 4] {
    let mut row = [None; 4];
    for (column, entry) in entries.iter().enumerate() {
        row[Seating::COMPASS.left_of(first_column, column).index()] = Some(*entry);
    }
    row
}

/// Who may hold what, after the cards so far.
pub(super) struct Holdings {
    /// As dealt. A hand that isn't known is empty.
    hands: Hands,
    played: CardSet,
    /// For each seat, the cards of the suits that it has failed to follow.
    shown_out: PerSeat<CardSet, 4>,
}

impl Holdings {
    pub fn new(hands: Hands) -> Holdings {
        Holdings { hands, played: CardSet::default(), shown_out: PerSeat::default() }
    }

    /// The card of an entry, which the seat gives up.
    pub fn take(&mut self, entry: Text<'_>, seat: Seat, trick: usize) -> Result<Card, Stop> {
        let card = values::card(entry.text).ok_or_else(|| {
            entry.fails("is not a card: write the suit, then the rank, as in `SA`")
        })?;
        let column = || format!("is in {seat}'s column of trick {trick}");
        let complaint = match Seat::COMPASS.into_iter().find(|it| self.hands[*it].contains(card)) {
            _ if self.played.contains(card) => format!("in trick {trick} has been played already"),
            Some(holder) if holder != seat => format!("{}, but {holder} holds it", column()),
            None if !self.hands[seat].is_empty() => format!("{}, but not in that hand", column()),
            _ if self.shown_out[seat].contains(card) => {
                format!("shows a revoke: {seat} didn't follow that suit before")
            }
            _ => {
                self.played.insert(card);
                return Ok(card);
            }
        };
        Err(entry.fails(complaint))
    }

    /// Holds that a seat that has played another suit has none of the one led.
    fn show_out(&mut self, entry: Text<'_>, seat: Seat, led: Suit) -> Result<(), Stop> {
        self.shown_out[seat] |= CardSet::suit(led);
        match ((self.hands[seat] - self.played) & CardSet::suit(led)).is_empty() {
            true => Ok(()),
            false => Err(entry.fails(format!("is a revoke: {seat} must follow suit"))),
        }
    }
}

/// Every card must be possible. Who leads is known until a card or the contract isn't.
pub(super) fn check(
    board: &Board<'_>,
    hands: &Hands,
    contract: Option<Contract>,
) -> Result<Progress, Stop> {
    let (mut holdings, mut progress) = (Holdings::new(*hands), Progress::default());
    let mut leader = match contract {
        _ if !board.play.has_moves() => None,
        Some(it) => Some(first_column(board, Seating::COMPASS.left_of(it.declarer, 1), it)?),
        None => board.read(Tag::Play, values::seat, values::SEATS)?,
    };
    let Some(first_column) = leader else { return Ok(progress) };
    // The trick that has a `+`, which stands for the next card to be played.
    let mut paused = None;
    for (number, entries) in (1..).zip(board.play.entries.chunks(4)) {
        let (row, mut trick) = (row(entries, first_column), Trick::<4>::default());
        for place in 0..4 {
            let seat = Seating::COMPASS.left_of(leader.unwrap_or(first_column), place);
            let Some(entry) = row[seat.index()] else { continue };
            if entry.is_gap() {
                paused = paused.or(entry.is_pause().then_some(number));
                continue;
            } else if paused.is_some_and(|paused| paused < number || leader.is_some()) {
                return Err(
                    entry.fails("comes after the `+` that marks where the play is to go on")
                );
            } else if number > 13 {
                return Err(entry.fails("comes after the last trick"));
            }
            let card = holdings.take(entry, seat, number)?;
            if let Some(led) = trick.suit_led(None).filter(|led| *led != card.suit()) {
                holdings.show_out(entry, seat, led)?;
            }
            if leader == Some(seat) || !trick.is_empty() {
                trick.play(seat, card);
            }
        }
        leader = contract.filter(|_| trick.players().len() == 4).and_then(|contract| {
            let (winner, _) = trick.winning(contract.bid.strain.trumps())?;
            progress.count(winner, contract);
            Some(winner)
        });
    }
    Ok(progress)
}
