//! The set-up of a match, and how a seed chooses one.

use super::{Playable, Recording};
use crate::contract::{Rng, Seating, Settings, Setup, Stream};
use crate::spec::About;
use serde::{Deserialize, Serialize};

/// How much is checked. A seed is the same match at every level.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Checks {
    /// Only the engine's own validation and the budget.
    None,
    /// Conservation, transitions, turns and the game's own laws, after every action.
    Fast,
    /// Also the referee after every action, and the probes on a sample.
    Standard,
    /// Everything at every step.
    Deep,
}

/// How a match is watched. None of this changes a sound engine's match.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Conditions {
    pub checks: Checks,
    /// The planted bug, by index.
    pub bug: Option<usize>,
    pub recording: Recording,
}

/// All that decides a match.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub seed: u64,
    pub setup: Setup,
    /// Each seat's bot style, by index.
    pub styles: [usize; 16],
    /// The share of deals that are skewed, in percent.
    pub skew: u32,
}

/// The parts of a set-up that the seed doesn't choose.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pins {
    pub rules: Settings,
    /// What stands in for the defaults of options that aren't pinned or varied.
    pub usual_rules: Settings,
    pub start: Option<Settings>,
    pub style: Option<usize>,
    pub plain: bool,
}

impl Pins {
    fn complete(&self, about: &About, mut given: Settings) -> Settings {
        // Where a name comes twice, the first counts.
        given.0.extend_from_slice(&self.usual_rules.0);
        about.rules_with(&given)
    }
}

/// How often a set-up that the game refuses is drawn again before a plainer one is taken.
const REDRAWS: usize = 8;

impl Plan {
    /// The plan with no variation.
    pub fn plain(about: &About, seed: u64, pins: &Pins) -> Plan {
        let setup = Setup::new(
            pins.complete(about, pins.rules.clone()),
            pins.start.clone().unwrap_or_default(),
        );
        Plan { seed, setup, styles: [pins.style.unwrap_or(about.usual_style); 16], skew: 0 }
    }

    /// The plan that a seed chooses. The game must accept the plain one.
    pub fn choose(game: &dyn Playable, seed: u64, pins: &Pins) -> Plan {
        let about = game.about();
        let mut plan = Plan::plain(about, seed, pins);
        if pins.plain {
            return plan;
        }
        // A stream for each part, so that pinning one leaves the others as they were.
        let [mut shape, mut rules, mut start, mut bots] =
            [0, 1, 2, 3].map(|part| Rng::stream(seed, Stream::Setup, part));
        let ordinary = shape.below(10) < 3;
        if !ordinary {
            let (near_end, skew) = (shape.one_in(2), *shape.pick(&[0, 0, 50, 100]));
            plan.skew = skew;
            plan.vary_rules(game, pins, &mut rules);
            if near_end && pins.start.is_none() {
                plan.start_near_end(game, &mut start);
            }
        }
        if pins.style.is_none() {
            plan.styles = choose_styles(about, &mut bots);
        }
        plan
    }

    fn vary_rules(&mut self, game: &dyn Playable, pins: &Pins, rng: &mut Rng) {
        let about = game.about();
        for _ in 0..REDRAWS {
            let mut given = pins.rules.clone();
            for key in about.options.iter().filter(|key| !key.variations.is_empty()) {
                // An option with several other values leaves its default more often.
                let varies = rng.one_in(if key.variations.len() > 1 { 2 } else { 3 });
                let value = rng.pick(&key.variations);
                if varies && given.get(key.name).is_none() {
                    given.set(key.name, value.clone());
                }
            }
            let setup = Setup::new(pins.complete(about, given), self.setup.start.clone());
            if game.refusal(&setup).is_none() {
                self.setup = setup;
                return;
            }
        }
    }

    fn start_near_end(&mut self, game: &dyn Playable, rng: &mut Rng) {
        for _ in 0..REDRAWS {
            let Some(start) = game.near_end(&self.setup, rng) else { return };
            self.setup.start = start;
            if game.refusal(&self.setup).is_none() {
                return;
            }
            self.setup.start = Settings::new();
        }
    }

    /// `sound`, or `{N: sound, E: random, ..}`.
    pub fn styles_text(&self, about: &About, seating: Seating) -> String {
        let style = |index: usize| about.styles[self.styles[index]];
        if (0..seating.count()).all(|index| style(index) == style(0)) {
            return style(0).to_string();
        }
        let seats: Vec<String> =
            seating.seats().map(|seat| format!("{seat}: {}", style(seat.index()))).collect();
        format!("{{{}}}", seats.join(", "))
    }
}

/// One style for everybody, one for each of two teams, or one for each seat.
fn choose_styles(about: &About, rng: &mut Rng) -> [usize; 16] {
    let period = *rng.pick(&[1, 1, 2, 16]);
    let mut styles = [0; 16];
    for seat in 0..16 {
        styles[seat] = match seat.checked_sub(period) {
            Some(alike) => styles[alike],
            None if rng.one_in(4) => about.usual_style,
            None => rng.below(about.styles.len() as u32) as usize,
        };
    }
    styles
}
