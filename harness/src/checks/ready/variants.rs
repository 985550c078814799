//! The ready-made laws that play a match again in another way, once it is over.

use super::guesses::open_guesses;
use super::second_match::SecondMatches;
use super::station::{counted, is_on};
use super::{recall, symmetry};
use crate::engine::fault::PANIC;
use crate::engine::{Readiness, Tally, guard};
use crate::laws::ready::{PERFECT_RECALL, ReadyLaws, SYMMETRIC};
use crate::laws::{Broken, Verdict};

/// Gives the first fault of each declared law, and notes how the guessed ones fare.
pub(crate) fn judge_variants(second: &SecondMatches<'_>, tally: &mut Tally) -> Vec<Broken> {
    let about = second.about;
    let is_guessing = second.conditions.readiness == Readiness::Guessing;
    for (name, guess) in is_guessing.then(|| open_guesses(about, &tally.hints)).iter().flatten() {
        verdicts(guess, second).iter().for_each(|(_, it)| tally.hints.note(name, it.is_ok()));
    }
    let declared = verdicts(&about.tested.ready, second).into_iter();
    declared.filter_map(|(law, verdict)| counted(law, verdict, about, tally).err()).collect()
}

fn verdicts(laws: &ReadyLaws, second: &SecondMatches<'_>) -> Vec<(&'static str, Verdict)> {
    let (SecondMatches { about, plan, conditions, .. }, mut all) = (second, Vec::new());
    let judged = guard::catch(|| {
        let is_due = |it: &&_| {
            is_on(SYMMETRIC, about) && symmetry::is_due(**it, plan.seed, conditions, about)
        };
        let due = laws.symmetries().iter().filter(is_due);
        all.extend(due.filter_map(|it| Some((SYMMETRIC, symmetry::judge(*it, second)?))));
        if laws.has_recall() && recall::is_due(conditions) && is_on(PERFECT_RECALL, about) {
            let mut holds = true;
            let until_broken = |it: &Verdict| std::mem::replace(&mut holds, it.is_ok());
            all.extend(
                recall::judge(second).take_while(until_broken).map(|it| (PERFECT_RECALL, it)),
            );
        }
    });
    if let (Err(panic), Some(last)) = (judged, second.journal.last()) {
        let broken =
            panic.broken("no panic", "the engine, playing the match again in another way,");
        all.push((PANIC, Err(broken.at(last.number))));
    }
    all
}
