//! How a seed chooses a plan.

use super::any_game::AnyGame;
use super::plan::Plan;
use crate::contract::{Rng, Settings, Setup, Stream};
use crate::spec::About;

/// How often a set-up that the game refuses is drawn again before a plainer one is taken.
const REDRAWS: usize = 8;

/// The parts of a plan that the seed doesn't choose.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pins {
    pub rules: Settings,
    /// What stands in for the defaults of options that aren't pinned or varied.
    pub usual_rules: Settings,
    pub start: Option<Settings>,
    pub styles: Option<[usize; 16]>,
    pub skew: Option<u32>,
    pub plain: bool,
}

impl Pins {
    /// The set-up with these options, and the rest as usual.
    pub fn setup(&self, about: &About, mut given: Settings) -> Setup {
        // Where a name comes twice, the first counts.
        given.0.extend_from_slice(&self.usual_rules.0);
        Setup::new(about.rules_with(&given), self.start.clone().unwrap_or_default())
    }

    /// The plan that a seed chooses. The game must accept the plain one.
    pub fn plan(&self, game: &AnyGame, seed: u64) -> Plan {
        let about = &*game.about;
        let mut plan = Plan::plain(about, seed, self.setup(about, self.rules.clone()));
        (plan.styles, plan.skew) = (self.styles.unwrap_or(plan.styles), self.skew.unwrap_or(0));
        if self.plain {
            return plan;
        }
        // A stream for each part, so that pinning one leaves the others as they were.
        let [mut shape, mut rules, mut start, mut bots] =
            [0, 1, 2, 3].map(|part| Rng::stream(seed, Stream::Setup, part));
        let ordinary = shape.below(10) < 3;
        if !ordinary {
            let (near_end, skew) = (shape.one_in(2), *shape.pick(&[0, 0, 50, 100]));
            plan.skew = self.skew.unwrap_or(skew);
            plan.setup = self.varied(game, &mut rules).unwrap_or(plan.setup);
            if near_end && self.start.is_none() {
                start_near_end(game, &mut plan.setup, &mut start);
            }
        }
        plan.styles = self.styles.unwrap_or_else(|| choose_styles(about, &mut bots));
        plan
    }

    fn varied(&self, game: &AnyGame, rng: &mut Rng) -> Option<Setup> {
        let draw = || {
            let mut given = self.rules.clone();
            for key in game.about.options.iter().filter(|key| !key.variations.is_empty()) {
                // An option with several other values leaves its default more often.
                let varies = rng.one_in(if key.variations.len() > 1 { 2 } else { 3 });
                let value = rng.pick(&key.variations);
                if varies && given.get(key.name).is_none() {
                    given.set(key.name, value.clone());
                }
            }
            self.setup(&game.about, given)
        };
        std::iter::repeat_with(draw).take(REDRAWS).find(|setup| game.rules.refusal(setup).is_none())
    }
}

fn start_near_end(game: &AnyGame, setup: &mut Setup, rng: &mut Rng) {
    for _ in 0..REDRAWS {
        let Some(start) = game.rules.near_end(setup, rng) else { return };
        setup.start = game.support.trim(start);
        if game.rules.refusal(setup).is_none() {
            return;
        }
        setup.start = Settings::new();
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
