//! Judging an `expect`.

use super::model::Expectation;
use crate::contract::{Card, Seat, Seats, Turn, plain_word, spelling};
use crate::driver::Live;
use crate::engine::difference::{listed, same_legal};
use crate::engine::{Counter, Engine, Picture, Rotation, Total, without};
use crate::laws::{Broken, Verdict, same};
use crate::spec::{About, Stop};
use std::collections::BTreeSet;

impl Expectation {
    /// `log_from` is the first frame of the step before.
    pub(super) fn judge(
        &self,
        live: &mut dyn Live,
        about: &About,
        rotation: Rotation,
        log_from: usize,
    ) -> Result<Verdict, Stop> {
        let status = live.status();
        Ok(match self {
            Expectation::Phase(phase) => same("phase", *phase, status.phase),
            Expectation::Turn(seats) => same("turn", rotation.seats(*seats), status.turn.seats()),
            Expectation::Chooser(seats) => {
                let found = match status.turn {
                    Turn::Seat { chooser, .. } => chooser.into(),
                    turn => turn.seats(),
                };
                same("chooser", rotation.seats(*seats), found)
            }
            Expectation::Winners(seats) => {
                let found =
                    if let Turn::Over(winners) = status.turn { winners } else { Seats::NONE };
                let names = |seats| live.seating().side_names(seats);
                same("winners", names(rotation.seats(*seats)), names(found))
            }
            Expectation::Counter(name, owner, value) => {
                judge_counter(live, name, rotation.seats(*owner), &rotation.value(value))?
            }
            Expectation::Zone(name, owner, cards) => {
                judge_zone(live, about, name, rotation.seats(*owner).first(), cards)?
            }
            Expectation::Legal(expected) => judge_legal(live, expected)?,
            Expectation::Log(_) if rotation.places > 0 => Ok(()),
            Expectation::Log(expected) => {
                let found: Vec<&String> =
                    live.frames()[log_from..].iter().flat_map(|frame| &frame.log).collect();
                same("log", format!("{expected:?}"), format!("{found:?}"))
            }
        })
    }
}

/// A game may show a zone or a counter only at some steps, and scoring clears many.
fn not_shown(live: &dyn Live, cause: &str) -> Stop {
    Stop::malformed(0, format!("{cause} (in phase {})", live.status().phase))
}

fn judge_counter(
    live: &dyn Live,
    name: &str,
    owner: Seats,
    expected: &str,
) -> Result<Verdict, Stop> {
    let picture = live.picture();
    let shown: Vec<&Counter> = picture.iter().flat_map(Picture::numbers).collect();
    let owner = (!owner.is_empty()).then(|| owner.to_string());
    let label = |name: &str, owner: &Option<String>| {
        owner.as_ref().map_or(name.into(), |owner| format!("{name} of {owner}"))
    };
    let labels: Vec<String> = shown.iter().map(|it| label(&it.name, &it.owner)).collect();
    let (index, label) = spelling::find("counter", &label(name, &owner), &labels, |label| label)
        .map_err(|cause| not_shown(live, &cause))?;
    let found = shown[index].value.as_str();
    let is_same_flag = found.parse().is_ok_and(|flag| spelling::flag(expected) == Some(flag));
    let plain = |text: &str| text.split_whitespace().map(plain_word).collect::<Vec<_>>();
    let holds = match [expected, found].map(Total::read) {
        [Some(expected), Some(found)] if shown[index].name == "score" => expected == found,
        _ => is_same_flag || plain(expected) == plain(found),
    };
    Ok(if holds { Ok(()) } else { same(label, expected, found) })
}

fn judge_zone(
    live: &dyn Live,
    about: &About,
    name: &str,
    owner: Option<Seat>,
    expected: &[Card],
) -> Result<Verdict, Stop> {
    let zones = live.picture().map(|picture| picture.zones).unwrap_or_default();
    let names = Vec::from_iter(BTreeSet::from_iter(zones.iter().map(|zone| zone.name.as_str())));
    let (_, name) =
        spelling::find("zone", name, &names, |it| it).map_err(|it| not_shown(live, &it))?;
    let named = zones.iter().filter(|zone| zone.name == *name);
    if owner.is_some() && named.clone().all(|zone| zone.owner.is_none()) {
        let cause = format!("the {name} is no seat's: write `{name}: CARDS`");
        return Err(Stop::malformed(0, cause));
    }
    let own = named.filter(|zone| owner.is_none_or(|it| zone.owner == Some(it.to_string())));
    let found: Vec<Card> =
        own.flat_map(|zone| &zone.cards).filter_map(|card| about.read_card(card).ok()).collect();
    let (missing, extra) = (without(expected, &found), without(&found, expected));
    let differences = [("lacks", &missing), ("also has", &extra)].into_iter();
    let differences = Vec::from_iter(
        differences
            .filter(|(_, it)| !it.is_empty())
            .map(|(how, it)| format!("{how} {}", about.card_names(it))),
    );
    if differences.is_empty() {
        return Ok(Ok(()));
    }
    let zone = owner.map_or(format!("the {name}"), |seat| format!("{}'s {name}", seat.name()));
    let cards = if expected.is_empty() { "nothing".into() } else { about.card_names(expected) };
    let found = format!("that it {}", differences.join(", and "));
    Ok(Err(
        Broken::new(format_args!("{zone} to hold {cards}"), found).cards([missing, extra].concat())
    ))
}

fn judge_legal(live: &mut dyn Live, expected: &[String]) -> Result<Verdict, Stop> {
    let (turn, mut found) = (live.status().turn, Vec::new());
    for seat in turn.seats().iter() {
        found.extend(live.legal(seat)?);
    }
    let spelled = |leader: &dyn Engine, action: &String| {
        leader.spell(action).map_or(action.clone(), String::from)
    };
    let expected =
        &live.read(|leader| Vec::from_iter(expected.iter().map(|it| spelled(leader, it))))?;
    Ok(match turn.seats().first() {
        Some(seat) => same_legal(seat, expected, &found),
        None if expected.is_empty() => Ok(()),
        None => Err(Broken::new(format_args!("a seat to be offered {}", listed(expected)), turn)),
    })
}
