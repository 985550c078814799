//! Working out what is at fault when the engine under test refuses a set-up that a seed drew.

use super::any_game::AnyGame;
use crate::contract::{Rng, Settings, Setup, Value};
use crate::engine::{Extent, Refused, guard};

/// How many other set-ups must be refused too, before a value is taken for one that is never played.
const TRIES: u64 = 256;

/// Gives a set-up with these options, and the others varied by chance.
pub(super) type Vary<'v> = &'v dyn Fn(&Settings, &mut Rng) -> Setup;

fn refused(extent: Extent, example: String, reason: String) -> Refused {
    Refused { extent, example, reason, count: 1 }
}

/// An engine that follows a reference, and doesn't say what it supports, may refuse whatever it doesn't play.
fn extent(game: &AnyGame, is_accepted: impl Fn(&mut Rng) -> bool) -> Option<Extent> {
    let is_declared = game.reference.is_none() || game.support.is_declared;
    let is_never =
        !(0..TRIES).any(|seed| guard::catch(|| is_accepted(&mut Rng::new(seed))).unwrap_or(true));
    is_never.then_some(if is_declared { Extent::Always } else { Extent::Alone })
}

/// `usual` gives the set-up with some options, and the others as usual.
pub(super) fn blame_options(
    game: &AnyGame,
    setup: &Setup,
    usual: &dyn Fn(Settings) -> Setup,
    vary: Vary<'_>,
) -> Option<(String, Refused)> {
    let (reason, unusual) = (game.own_refusal(setup)?, game.about.unusual_rules(&setup.rules));
    let alone = |(name, value): &(&'static str, Value)| {
        let given = Settings::new().with(name, value.clone());
        let reason = game.own_refusal(&usual(given.clone()))?;
        let is_listed =
            game.about.options.iter().any(|it| it.name == *name && it.variations.contains(value));
        let extent = extent(game, |rng| game.refusal(&vary(&given, rng)).is_none());
        let extent = extent.or(is_listed.then_some(Extent::Alone))?;
        Some((name.to_string(), refused(extent, given.to_string(), reason)))
    };
    let together = || ("options".into(), refused(Extent::Together, unusual.to_string(), reason));
    Some(
        unusual.0.iter().filter_map(alone).min_by_key(|(_, it)| it.extent).unwrap_or_else(together),
    )
}

pub(super) fn blame_start(
    game: &AnyGame,
    setup: &Setup,
    vary: Vary<'_>,
) -> Option<(String, Refused)> {
    let reason = game.own_refusal(setup)?;
    let never = |(name, value): &(&'static str, Value)| {
        // A number may rightly be out of reach, so of those only the key is held to be taken.
        let is_number = matches!(value, Value::Number(_) | Value::BySide(_));
        let extent = extent(game, |rng| {
            let mut other = if rng.one_in(2) {
                Setup::new(setup.rules.clone(), Settings::new())
            } else {
                vary(&Settings::new(), rng)
            };
            other.start = game
                .leader()
                .near_end(&other, rng)
                .map(|it| game.support.trim(it))
                .unwrap_or_default();
            // The fault may lie with another key.
            other.start.0.retain(|(key, _)| key == name || rng.one_in(2));
            if !is_number || other.start.get(name).is_none() {
                other.start.set(name, value.clone());
            }
            game.refusal(&other).is_none()
        })?;
        let example = Settings::new().with(name, value.clone());
        Some(refused(extent, format!("the start {example}"), reason.clone()))
    };
    let other = || refused(Extent::Alone, format!("the start {}", setup.start), reason.clone());
    Some(("start".into(), setup.start.0.iter().find_map(never).unwrap_or_else(other)))
}
