//! The options of Bridge, where a match may start, and how long it may take.

use super::scoring::Sheet;
use super::{Auction, Bridge};
use crate::saving::serialize_as_list;
use crate::table::{PerSide, TrickTable};
use misdeal::{CardSet, Key, Rng, Seating, Seats, Settings, Setup, Spec};
use serde::{Deserialize, Serialize};

pub(super) const BOTH: Seats = Seating::PARTNERS.all();
const VULNERABILITIES: [(&str, Seats); 4] =
    [("none", Seats::NONE), ("NS", Seats::NS), ("EW", Seats::EW), ("both", BOTH)];

/// The three forms of the game, which differ in scoring and in length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Form {
    Rubber,
    Chicago,
    Duplicate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Rules {
    pub form: Form,
    /// The number of the last deal. A rubber has none.
    pub last_deal: Option<u32>,
    pub honours: bool,
}

serialize_as_list!(Rules: form, last_deal, honours);

pub(super) fn declare(spec: Spec<Bridge>) -> Spec<Bridge> {
    let vulnerable = Key::word("vulnerable", &VULNERABILITIES.map(|(word, _)| word));
    spec.option(
        Key::word("scoring", &["rubber", "chicago", "duplicate"]).about("the form of the game"),
    )
    .option(
        Key::number("boards", 16, 1..=10_000)
            .vary([1, 4, 20])
            .about("duplicate: the last board's number"),
    )
    .option(
        Key::flag("honours", true)
            .about("rubber and Chicago: a hand with the top trumps or all aces scores"),
    )
    .start_key(Key::by_side("games", 0..=1).about("rubber: the games that each side has won"))
    .start_key(
        Key::by_side("part_scores", 0..=99)
            .about("rubber and Chicago: trick points toward the next game"),
    )
    .start_key(
        vulnerable.about("duplicate: who is vulnerable on the first board, whatever its number"),
    )
    .boundary(|game| {
        with_own_keys(game.table.start(), game.rules.form, game.sheet, game.next_vulnerable)
    })
    .near_end(near_end)
    .symmetric(|game| game.rules.form != Form::Duplicate)
    // The longest auction: three passes, nine calls for each of the 35 bids, and a last pass.
    .deal_budget(|_| 3 + 35 * 9 + 1 + 52)
    .match_budget(match_budget)
}

pub(super) fn vulnerability_word(vulnerable: Seats) -> &'static str {
    VULNERABILITIES.iter().find(|(_, seats)| *seats == vulnerable).map_or("none", |(word, _)| word)
}

pub(super) fn new_match(Setup { rules, start, .. }: &Setup) -> Result<Bridge, String> {
    let name = rules.word("scoring");
    let (form, last_deal, foreign_keys): (_, _, &[&str]) = match name {
        "chicago" => (Form::Chicago, Some(4), &["games", "vulnerable"]),
        "duplicate" => (
            Form::Duplicate,
            Some(rules.number("boards").unsigned_abs()),
            &["games", "part_scores"],
        ),
        _ => (Form::Rubber, None, &["vulnerable"]),
    };
    if let Some(key) = foreign_keys.iter().find(|key| start.get(key).is_some()) {
        return Err(format!("`{key}` has no place in the start of a {name} match"));
    }
    let table = TrickTable::new(Seating::PARTNERS, CardSet::FULL, start)?;
    if let Some(last) = last_deal.filter(|last| table.deal > *last) {
        return Err(format!(
            "there is no `deal` {}: this {name} match ends with deal {last}",
            table.deal
        ));
    }
    let sheet = Sheet {
        games: PerSide::read(start, "games"),
        part_scores: PerSide::read(start, "part_scores"),
    };
    for (key, numbers, most) in [("games", sheet.games, 1), ("part_scores", sheet.part_scores, 99)]
    {
        if numbers.0.iter().any(|number| !(0..=most).contains(number)) {
            return Err(format!("`{key}` are from 0 to {most}"));
        }
    }
    let word = start.get("vulnerable").map(|_| start.word("vulnerable"));
    Ok(Bridge {
        rules: Rules { form, last_deal, honours: form != Form::Duplicate && rules.flag("honours") },
        table,
        sheet,
        next_vulnerable: VULNERABILITIES
            .iter()
            .find(|(known, _)| Some(*known) == word)
            .map(|(_, seats)| *seats),
        vulnerable: Seats::NONE,
        auction: Auction::default(),
        dummy: None,
        honours: None,
    })
}

fn with_own_keys(start: Settings, form: Form, sheet: Sheet, vulnerable: Option<Seats>) -> Settings {
    match (form, vulnerable) {
        (Form::Rubber, _) => {
            start.with("games", sheet.games).with("part_scores", sheet.part_scores)
        }
        (Form::Chicago, _) => start.with("part_scores", sheet.part_scores),
        (Form::Duplicate, Some(vulnerable)) => {
            start.with("vulnerable", vulnerability_word(vulnerable))
        }
        (Form::Duplicate, None) => start,
    }
}

fn near_end(game: &Bridge, rng: &mut Rng) -> Settings {
    let deal = game.rules.last_deal.map_or(6, |last| last as i32) - rng.between(0, 2);
    // A wide gap lets the side with fewer games win, and none lets a pass-out end the match level.
    let spread = *rng.pick(&[0, 0, 30, 300]);
    let start = game.table.any_start(deal.max(1), rng, |_, rng| 500 + 10 * rng.between(0, spread));
    let games = PerSide::from_fn(|_| rng.between(0, 1));
    let part_scores = PerSide::from_fn(|_| *rng.pick(&[0, 0, 20, 40, 60, 70, 80, 99]));
    let vulnerable = rng.one_in(2).then(|| rng.pick(&VULNERABILITIES).1);
    with_own_keys(start, game.rules.form, Sheet { games, part_scores }, vulnerable)
}

fn match_budget(game: &Bridge) -> u32 {
    match (game.rules.form, game.rules.last_deal) {
        (Form::Duplicate, Some(last)) => (last + 1).saturating_sub(game.table.deal),
        (Form::Chicago, _) => 100,
        _ => 400,
    }
}
