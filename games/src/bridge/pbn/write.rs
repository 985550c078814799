//! Writing a match in export format, one board for each deal.

use super::deal::{self, Hands};
use super::values::card_text;
use crate::bridge::rules::{Form, Rules};
use crate::bridge::{Call, Contract, Event};
use crate::table::{PerSeat, TableEvent};
use misdeal::{Card, Seat, Seating, Seats, Setup};

pub(super) fn file(setup: &Setup, events: &[Event]) -> Result<String, String> {
    let form = Rules::read(&setup.rules).scoring;
    let boards: Vec<String> = events
        .chunk_by(|_, next| !matches!(next, Event::Board { .. }))
        .filter_map(|events| match *events {
            [Event::Board { number, dealer, vulnerable }, ref rest @ ..] => {
                Some(Course::of(rest).text(number, dealer, vulnerable, form))
            }
            _ => None,
        })
        .collect();
    if boards.is_empty() {
        return Err("PBN holds deals, and this match ends before its first".into());
    }
    // The export format ends every line with CRLF.
    Ok(format!("% PBN 2.1\n% EXPORT\n{}", boards.join("\n")).replace('\n', "\r\n"))
}

/// What happened in one deal, as far as it went.
#[derive(Default)]
struct Course {
    hands: Hands,
    calls: Vec<Call>,
    passed_out: bool,
    contract: Option<Contract>,
    cards: PerSeat<[Option<Card>; 13], 4>,
    tricks: Option<u8>,
    /// North-South's points less East-West's.
    net: Option<i32>,
}

impl Course {
    fn of(events: &[Event]) -> Course {
        let mut course = Course::default();
        for event in events {
            match *event {
                Event::Table(TableEvent::Dealt { seat, cards, .. }) => course.hands[seat] = cards,
                Event::Called { call, .. } => course.calls.push(call),
                Event::PassedOut => course.passed_out = true,
                Event::Contract(contract) => course.contract = Some(contract),
                Event::Table(TableEvent::Played { seat, card }) => {
                    if let Some(free) = course.cards[seat].iter_mut().find(|it| it.is_none()) {
                        *free = Some(card);
                    }
                }
                Event::Result { tricks, .. } => course.tricks = Some(tricks),
                Event::Table(TableEvent::Scored { side, points, .. }) => {
                    *course.net.get_or_insert(0) += if side == Seats::NS { points } else { -points }
                }
                _ => {}
            }
        }
        course
    }

    fn text(&self, number: u32, dealer: Seat, vulnerable: Seats, form: Form) -> String {
        let vulnerable = match vulnerable {
            Seats::NONE => "None",
            Seats::NS => "NS",
            Seats::EW => "EW",
            _ => "All",
        };
        let scoring = match form {
            Form::Rubber => "Rubber",
            Form::Chicago => "Chicago",
            Form::Duplicate => "?",
        };
        let [declarer, contract, result] = match self.contract {
            Some(Contract { bid, doubling, declarer }) => [
                declarer.to_string(),
                format!("{bid}{}", "X".repeat(doubling as usize)),
                self.tricks.map_or("?".into(), |tricks| tricks.to_string()),
            ],
            None if self.passed_out => ["", "Pass", ""].map(String::from),
            None => ["?"; 3].map(String::from),
        };
        let mut lines = vec![tag("Event", "?"), tag("Site", "?"), tag("Date", "????.??.??")];
        lines.push(tag("Board", number));
        lines.extend(["West", "North", "East", "South"].map(|name| tag(name, "?")));
        lines.extend([
            tag("Dealer", dealer),
            tag("Vulnerable", vulnerable),
            tag("Deal", deal::text(&self.hands, dealer)),
            tag("Scoring", scoring),
            tag("Declarer", declarer),
            tag("Contract", contract),
            tag("Result", result),
        ]);
        // The points of the other forms depend on earlier deals, so no reader could confirm them.
        let net = self.net.filter(|_| form == Form::Duplicate);
        lines.extend(net.map(|net| tag("Score", format!("NS {net}"))));
        self.write_auction(dealer, &mut lines);
        self.write_play(&mut lines);
        lines.join("\n") + "\n"
    }

    fn write_auction(&self, dealer: Seat, lines: &mut Vec<String>) {
        let call_text = |call: &Call| match call {
            Call::Pass => "Pass".into(),
            Call::Double => "X".into(),
            Call::Redouble => "XX".into(),
            Call::Bid(bid) => bid.to_string(),
        };
        lines.push(tag("Auction", dealer));
        let round = |calls: &[Call]| calls.iter().map(call_text).collect::<Vec<_>>().join(" ");
        lines.extend(self.calls.chunks(4).map(round));
        lines.extend((self.contract.is_none() && !self.passed_out).then(|| "*".into()));
    }

    fn write_play(&self, lines: &mut Vec<String>) {
        let Some(contract) = self.contract else { return };
        let columns =
            [1, 2, 3, 4].map(|places| Seating::COMPASS.left_of(contract.declarer, places));
        lines.push(tag("Play", columns[0]));
        let rows = (0..13).map(|trick| columns.map(|seat| self.cards[seat][trick]));
        for row in rows.take_while(|row| row.iter().any(Option::is_some)) {
            lines.push(row.map(|card| card.map_or("-".into(), card_text)).join(" "));
        }
        lines
            .extend(columns.iter().any(|seat| self.cards[*seat][12].is_none()).then(|| "*".into()));
    }
}

fn tag(name: &str, value: impl std::fmt::Display) -> String {
    format!("[{name} \"{value}\"]")
}
