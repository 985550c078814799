//! What a ready-made law is shown, and whether it can run at all.

use crate::checks::needs::{self, Fit, Lack};
use crate::contract::{Seating, Settings, Turn};
use crate::engine::{Engine, Move, Tally};
use crate::laws::Verdict;
use crate::laws::ready::{
    BEST_SCORE_WINS, ENDS_AT_TARGET, OPENER_MOVES_ON, PERFECT_RECALL, SYMMETRIC, Symmetry,
    TargetScore,
};
use crate::spec::About;

/// The engine under test, where a seat must act, a deal is due or the match is over.
pub(super) struct Station<'s> {
    pub engine: &'s dyn Engine,
    pub about: &'s About,
    pub rules: &'s Settings,
    pub seating: Seating,
    pub turn: Turn,
    /// What led here, if some law reads the steps.
    pub step: Option<&'s Move>,
    /// Whether a new deal is due, and whether a deal has just come to its end.
    pub is_boundary: bool,
    pub ends_deal: bool,
}

/// Is told each verdict, with the name of its law.
pub(super) type Verdicts<'v> = &'v mut dyn FnMut(&'static str, Verdict);

/// What a ready-made law needs of the engine under test. Any other law needs nothing.
pub(crate) fn ready_needs(law: &str, about: &About) -> Fit {
    let tested = &about.tested;
    let is_unknown = |name: &String| about.options.iter().all(|key| key.name != name);
    match law {
        ENDS_AT_TARGET if matches!(&tested.ready.target, Some(TargetScore::Option(name)) if is_unknown(name)) => {
            Fit::Needs(Lack::Other, "a list of values for its option, in place of \"any\"")
        }
        BEST_SCORE_WINS | ENDS_AT_TARGET | OPENER_MOVES_ON => {
            Fit::given(!tested.single_deals, "whole matches, and not `single_deals`")
        }
        SYMMETRIC if tested.deals_itself => {
            Fit::Needs(Lack::Other, "an engine that can be dealt cards")
        }
        PERFECT_RECALL => {
            Fit::declared(about, tested.compares_views, ".views()", needs::VIEW.how(about))
        }
        _ => Fit::Runs,
    }
}

/// How a saved failure says that its law was a ready-made one, and of which symmetries.
pub(crate) const READY_PARTS: [&str; 3] = ["ready-made", "suits", "seats"];

/// Those of [`READY_PARTS`] that are on.
pub(crate) fn ready_parts(law: &str, about: &About) -> Vec<&'static str> {
    let laws = &about.tested.ready;
    let has = |symmetry| law == SYMMETRIC && laws.symmetries().contains(&symmetry);
    let runs = laws.names().any(|name| name == law) && ready_needs(law, about) == Fit::Runs;
    let parts = READY_PARTS.into_iter().zip([true, has(Symmetry::Suits), has(Symmetry::Seats)]);
    parts.filter(|(_, is_on)| runs && *is_on).map(|(part, _)| part).collect()
}

pub(super) fn is_on(law: &str, about: &About) -> bool {
    ready_needs(law, about) == Fit::Runs && about.muted.iter().all(|muted| muted != law)
}

/// Counts a declared law, and names it if it doesn't hold.
pub(super) fn counted(law: &str, verdict: Verdict, about: &About, tally: &mut Tally) -> Verdict {
    about.laws.iter().rposition(|name| name == law).inspect(|index| tally.laws[*index] += 1);
    verdict.map_err(|broken| broken.of_law(law))
}
