//! The ready-made laws that a game hasn't declared, for a run to try out. They fail nothing.

use super::station::ready_needs;
use crate::checks::needs::Fit;
use crate::engine::Hints;
use crate::laws::ready::{Opener, ReadyLaws, Symmetry, TargetScore, TrickRanks, Wins};
use crate::spec::About;

/// Aces high, and the order of the ace-ten games.
const USUAL_RANKS: [&str; 2] = ["AKQJT98765432", "ATKQJ98765432"];

/// Those that no match has refuted yet, each with the JSON that the hints know it by.
pub(super) fn open_guesses(about: &About, hints: &Hints) -> Vec<(String, ReadyLaws)> {
    let (declared, none, mut all) = (&about.tested.ready, ReadyLaws::default, Vec::new());
    // A spec's laws can name only its own options, and not those of its reference.
    let may_name_options = about.is_process() || about.reference.is_none();
    for wins in [Wins::Highest, Wins::Lowest].map(Some) {
        all.extend(declared.wins.is_none().then(|| ReadyLaws { wins, ..none() }));
        for key in about.options.iter().filter(|_| declared.target.is_none() && may_name_options) {
            all.push(ReadyLaws {
                wins,
                target: Some(TargetScore::Option(key.name.into())),
                ..none()
            });
        }
    }
    if declared.opener.is_none() {
        all.extend(
            [Opener::Left, Opener::Right].map(|it| ReadyLaws { opener: Some(it), ..none() }),
        );
    }
    for ranks in USUAL_RANKS.into_iter().filter(|_| declared.tricks.is_none()) {
        all.push(ReadyLaws { tricks: Some(TrickRanks { ranks: ranks.into() }), ..none() });
    }
    for symmetry in [Symmetry::Suits, Symmetry::Seats] {
        let is_new = !declared.symmetries().contains(&symmetry);
        all.extend(is_new.then(|| ReadyLaws { symmetric: Some(vec![symmetry]), ..none() }));
    }
    all.extend(
        (!declared.has_recall()).then(|| ReadyLaws { perfect_recall: Some(true), ..none() }),
    );
    all.retain(|guess| guess.names().all(|law| ready_needs(law, about) == Fit::Runs));
    let named = all.into_iter().map(|guess| (serde_json::json!(guess).to_string(), guess));
    named.filter(|(name, _)| hints.held.get(name) != Some(&false)).collect()
}
