//! Seats, sets of seats, and how they sit round a table.

use super::{ParseError, spelling};
use serde::{Deserialize, Serialize};
use std::{fmt, ops, str::FromStr};

/// Compass seats are 0 to 3 and numbered seats 16 to 31, so that a seat can print itself.
const FIRST_NUMBERED: u8 = 16;
const LETTERS: [&str; 4] = ["N", "E", "S", "W"];
const NAMES: [&str; 4] = ["North", "East", "South", "West"];
const NUMBERED: [&str; 16] = [
    "P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8", "P9", "P10", "P11", "P12", "P13", "P14", "P15",
    "P16",
];

/// A place at the table: `N E S W`, or `P1` to `P16`.
///
/// ```
/// use misdeal::Seat;
///
/// assert_eq!("north".parse(), Ok(Seat::N));
/// assert_eq!(Seat::numbered(2).to_string(), "P3");
/// assert_eq!(Seat::numbered(2).index(), Seat::S.index());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(u8);

impl Seat {
    /// North.
    pub const N: Seat = Seat(0);
    /// East.
    pub const E: Seat = Seat(1);
    /// South.
    pub const S: Seat = Seat(2);
    /// West.
    pub const W: Seat = Seat(3);
    /// The compass seats, clockwise.
    pub const COMPASS: [Seat; 4] = [Seat::N, Seat::E, Seat::S, Seat::W];

    /// The numbered seat with this index: 0 is `P1`.
    ///
    /// # Panics
    /// If `index` is 16 or more.
    #[inline]
    pub const fn numbered(index: usize) -> Seat {
        assert!(index < 16, "a table has at most 16 seats");
        Seat(FIRST_NUMBERED + index as u8)
    }

    /// Its place clockwise from the first seat, which is 0.
    #[inline]
    pub const fn index(self) -> usize {
        (self.0 % FIRST_NUMBERED) as usize
    }

    /// Its name in a sentence: `North`, or `P3`.
    pub fn name(self) -> String {
        self.names()[1].into()
    }

    fn named(text: &str) -> Option<Seat> {
        if let Some(index) = LETTERS.iter().position(|letter| *letter == text) {
            return Some(Seat::COMPASS[index]);
        }
        let text = text.trim();
        let is_named = |seat: &Seat| seat.names().iter().any(|it| text.eq_ignore_ascii_case(it));
        let numbered =
            (0..NUMBERED.len()).filter(|_| text.starts_with(['P', 'p'])).map(Seat::numbered);
        Seat::COMPASS.into_iter().chain(numbered).find(is_named)
    }

    /// As it prints, and in full.
    #[inline]
    pub(super) fn names(self) -> [&'static str; 2] {
        match LETTERS.get(self.0 as usize) {
            Some(letter) => [letter, NAMES[self.0 as usize]],
            None => [NUMBERED[self.index()]; 2],
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names()[0])
    }
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Seat {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Seat, ParseError> {
        let not_a_seat = || ParseError(format!("{} is not a seat", spelling::quoted(text.trim())));
        Seat::named(text).ok_or_else(not_a_seat)
    }
}

/// A set of seats. A *side*, which is what holds a score, is one too: `NS`, or `P2` by itself.
///
/// ```
/// use misdeal::{Seat, Seats};
///
/// assert_eq!(Seats::of(Seat::N) | Seat::S, Seats::NS);
/// assert_eq!((Seats::EW - Seat::E).first(), Some(Seat::W));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seats(u32);

impl Seats {
    /// No seat.
    pub const NONE: Seats = Seats(0);
    /// Every seat of any table, for saying who may see something.
    pub const EVERYBODY: Seats = Seats(0xffff_000f);
    /// North and South.
    pub const NS: Seats = Seats(0b0101);
    /// East and West.
    pub const EW: Seats = Seats(0b1010);

    /// Just this seat.
    #[inline]
    pub const fn of(seat: Seat) -> Seats {
        Seats(1 << (seat.0 % 32))
    }

    /// Whether this seat is among them.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & Seats::of(seat).0 != 0
    }

    /// How many they are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The first of them, clockwise from the table's first seat.
    #[inline]
    pub const fn first(self) -> Option<Seat> {
        if self.is_empty() { None } else { Some(Seat(self.0.trailing_zeros() as u8)) }
    }

    /// Those that come after `seat` and before the table's first seat comes round again.
    #[inline]
    #[must_use]
    pub const fn after(self, seat: Seat) -> Seats {
        Seats(self.0 & (!1 << (seat.0 % 32)))
    }

    /// The seats, clockwise.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || {
            let seat = self.first()?;
            self.0 &= self.0 - 1;
            Some(seat)
        })
    }

    pub(crate) fn prints_as(self, text: &str) -> bool {
        let letter = |seat: Seat| LETTERS.get(usize::from(seat.0));
        match self.first().and_then(letter) {
            Some(_) => {
                self.iter().try_fold(text, |rest, it| rest.strip_prefix(letter(it)?)) == Some("")
            }
            None => self.to_string() == text,
        }
    }
}

impl From<Seat> for Seats {
    #[inline]
    fn from(seat: Seat) -> Seats {
        Seats::of(seat)
    }
}

impl<S: Into<Seats>> FromIterator<S> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = S>>(seats: I) -> Seats {
        seats.into_iter().fold(Seats::NONE, |all, more| all | more)
    }
}

impl<S: Into<Seats>> ops::BitOr<S> for Seats {
    type Output = Seats;

    #[inline]
    fn bitor(self, other: S) -> Seats {
        Seats(self.0 | other.into().0)
    }
}

impl<S: Into<Seats>> ops::Sub<S> for Seats {
    type Output = Seats;

    #[inline]
    fn sub(self, other: S) -> Seats {
        Seats(self.0 & !other.into().0)
    }
}

impl fmt::Display for Seats {
    /// `NS`, `P1+P3`, or `nobody`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("nobody");
        }
        for (place, seat) in self.iter().enumerate() {
            if place > 0 && seat.0 >= FIRST_NUMBERED {
                f.write_str("+")?;
            }
            fmt::Display::fmt(&seat, f)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Who sits at a table, and which of them share a score.
///
/// ```
/// use misdeal::{Seat, Seating, Seats};
///
/// assert_eq!(Seating::PARTNERS.side_of(Seat::S), Seats::NS);
/// assert_eq!(Seating::PARTNERS.left_of(Seat::W, 1), Seat::N);
/// assert_eq!(Seating::numbered(6).in_teams(2).sides().count(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct Seating {
    first: Seat,
    count: u8,
    teams: u8,
}

// A list is quicker than a map for the `save` probe to write and read.
impl Serialize for Seating {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.first, self.count, self.teams).serialize(serializer)
    }
}

impl Seating {
    /// `N E S W`, each for itself.
    pub const COMPASS: Seating = Seating { first: Seat::N, count: 4, teams: 4 };
    /// `NS` against `EW`.
    pub const PARTNERS: Seating = Seating::COMPASS.in_teams(2);

    /// `P1` to `Pn`, each for itself.
    ///
    /// # Panics
    /// Unless `count` is from 1 to 16.
    pub const fn numbered(count: usize) -> Seating {
        assert!(count >= 1 && count <= 16, "a table has 1 to 16 seats");
        Seating { first: Seat::numbered(0), count: count as u8, teams: count as u8 }
    }

    /// The same seats in this many teams, which take turns round the table.
    ///
    /// # Panics
    /// Unless there is at least one team, and a seat for each.
    #[must_use]
    pub const fn in_teams(self, teams: usize) -> Seating {
        assert!(teams >= 1 && teams <= self.count as usize, "each team needs a seat");
        Seating { teams: teams as u8, ..self }
    }

    /// How many seats there are.
    #[inline]
    pub const fn count(self) -> usize {
        self.count as usize
    }

    /// The seat with this index, counting on round the table if need be.
    #[inline]
    pub const fn seat(self, index: usize) -> Seat {
        let index = if index < self.count() { index } else { index % self.count() };
        Seat(self.first.0 | index as u8)
    }

    /// The seat so many places to the left, which is clockwise.
    #[inline]
    pub const fn left_of(self, seat: Seat, places: usize) -> Seat {
        self.seat(seat.index() + places)
    }

    /// All the seats, as a set.
    #[inline]
    pub const fn all(self) -> Seats {
        Seats(((1 << self.count) - 1) << self.first.0)
    }

    /// All the seats, clockwise.
    #[inline]
    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        (0..self.count).map(move |index| Seat(self.first.0 | index))
    }

    /// The side that a seat scores for.
    #[inline]
    pub fn side_of(self, seat: Seat) -> Seats {
        self.side(seat.index() as u8 % self.teams)
    }

    /// All the sides.
    #[inline]
    pub fn sides(self) -> impl Iterator<Item = Seats> + Clone {
        (0..self.teams).map(move |team| self.side(team))
    }

    /// `NS and EW`, or just the seats if they aren't whole sides.
    pub(crate) fn side_names(self, seats: Seats) -> String {
        let sides = self.sides().filter(|side| (*side - seats).is_empty());
        let names = Vec::from_iter(sides.clone().map(|side| side.to_string()));
        match names.split_last() {
            Some((last, others @ [_, ..])) if sides.collect::<Seats>() == seats => {
                format!("{} and {last}", others.join(", "))
            }
            _ => seats.to_string(),
        }
    }

    #[inline]
    fn side(self, team: u8) -> Seats {
        // By the number of teams: the places of the first team.
        const PLACES: [u32; 32] = {
            let (mut places, mut index) = ([0; 32], 16);
            while index < 17 * 16 {
                let (teams, place) = (index / 16, index % 16);
                places[teams] |= ((place % teams == 0) as u32) << place;
                index += 1;
            }
            places
        };
        let first_team = PLACES[usize::from(self.teams % 32)];
        Seats(first_team.wrapping_shl((self.first.0 | team).into()) & self.all().0)
    }

    /// For text that needn't be a seat, where a suggestion would be work wasted.
    pub(crate) fn find_seat(self, text: &str) -> Option<Seat> {
        Seat::named(text).filter(|seat| self.all().contains(*seat))
    }

    /// The seat of this table that `text` names.
    pub(crate) fn read_seat(self, text: &str) -> Result<Seat, String> {
        self.find_seat(text).ok_or_else(|| {
            let names = self
                .seats()
                .map(|seat| if text.len() > 3 { seat.name() } else { seat.to_string() });
            spelling::unknown("seat", text, names)
        })
    }

    /// The side of this table that `text` names: `NS`, `n-s`, `North/South`.
    pub(crate) fn read_side(self, text: &str) -> Result<Seats, String> {
        // The usual spelling is tried first, since an outside engine names every side at every step.
        if let Some(side) = self.sides().find(|side| side.prints_as(text)) {
            return Ok(side);
        }
        let wanted = spelling::key(text);
        let named = |side: &Seats| {
            let in_full: String = side.iter().map(Seat::name).collect();
            wanted == spelling::key(&side.to_string()) || wanted == spelling::key(&in_full)
        };
        self.sides().find(named).ok_or_else(|| spelling::unknown("side", text, self.sides()))
    }
}
