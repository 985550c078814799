//! Judging an `expect`.

use super::model::Expectation;
use super::rotation::Rotation;
use crate::contract::{Seats, Turn, spelling};
use crate::driver::difference::{listed, same_legal};
use crate::driver::{Counter, Live, Picture};
use crate::laws::{Broken, Verdict, same};
use crate::spec::Stop;

impl Expectation {
    /// `log_from` is the first frame of the step before.
    pub(super) fn judge(
        &self,
        live: &mut dyn Live,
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
                same("winners", rotation.seats(*seats), found)
            }
            Expectation::Counter(name, owner, value) => {
                judge_counter(live, name, rotation.seats(*owner), &rotation.value(value))?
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
        .map_err(|cause| Stop::malformed(0, cause))?;
    let found = shown[index].value.as_str();
    let is_same_flag = found.parse().is_ok_and(|flag| spelling::flag(expected) == Some(flag));
    let plain = |text: &str| text.split_whitespace().map(spelling::plain_word).collect::<Vec<_>>();
    let holds = is_same_flag || plain(expected) == plain(found);
    Ok(if holds { Ok(()) } else { same(label, expected, found) })
}

fn judge_legal(live: &mut dyn Live, expected: &[String]) -> Result<Verdict, Stop> {
    let (turn, mut found) = (live.status().turn, Vec::new());
    for seat in turn.seats().iter() {
        found.extend(live.legal(seat)?);
    }
    Ok(match turn.seats().first() {
        Some(seat) => same_legal(seat, expected, &found),
        None if expected.is_empty() => Ok(()),
        None => Err(Broken::new(format_args!("a seat to be offered {}", listed(expected)), turn)),
    })
}
