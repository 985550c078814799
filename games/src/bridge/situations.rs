//! What a run of Bridge must reach.

use super::rules::Form;
use super::vulnerability::BOTH;
use super::{Bridge, Contract, Doubling, Strain, scoring};
use misdeal::Situation;

pub(super) fn all() -> Vec<Situation<Bridge>> {
    vec![
        Situation::entering("scoring", "pass-out", |_, game: &Bridge| {
            game.auction.contract.is_none()
        }),
        Situation::entering("dealing", "chicago-redeal", |before: &Bridge, after| {
            before.table.deal == after.table.deal
        }),
        made("doubled-overtrick", |_, contract, over| {
            contract.doubling == Doubling::Doubled && over > 0
        }),
        made("redoubled-contract-made", |_, contract, _| contract.doubling == Doubling::Redoubled),
        made("small-slam-made", |_, contract, _| contract.bid.level == 6),
        made("grand-slam-made", |_, contract, _| contract.bid.level == 7),
        made("game-of-exactly-100", |game, contract, _| below_the_line(game, contract) == 100),
        made("game-from-part-scores", |game, contract, _| {
            scoring::trick_points(contract) < 100 && below_the_line(game, contract) >= 100
        }),
        made("chicago-last-part-score", |game, contract, _| {
            game.rules.scoring == Form::Chicago
                && game.table.deal == 4
                && below_the_line(game, contract) < 100
        }),
        played("doubled-down-four", |_, contract, over| {
            contract.doubling == Doubling::Doubled && over <= -4
        }),
        played("defender-has-honours", |game, contract, _| {
            game.honours.is_some_and(|(seat, _)| !contract.belongs_to(seat))
        }),
        played("four-aces-at-no-trumps", |game, contract, _| {
            game.honours.is_some() && contract.bid.strain == Strain::NoTrumps
        }),
        Situation::entering("over", "rubber-of-three-games", |_, game: &Bridge| {
            !game.sheet.games.0.contains(&0)
        }),
        Situation::entering("over", "rubber-won-with-fewer-games", |_, game: &Bridge| {
            game.rules.scoring == Form::Rubber
                && game.table.winners.iter().all(|seat| game.sheet.games[seat] < 2)
        }),
        Situation::entering("over", "shared-win", |_, game: &Bridge| game.table.winners == BOTH),
    ]
}

/// `test` is given the overtricks, which are below zero if the contract failed.
fn played(
    name: &str,
    test: impl Fn(&Bridge, Contract, i32) -> bool + Send + Sync + 'static,
) -> Situation<Bridge> {
    Situation::entering("scoring", name, move |_, game: &Bridge| {
        game.auction.contract.is_some_and(|contract| {
            test(
                game,
                contract,
                i32::from(game.table.side_tricks(contract.declarer)) - i32::from(contract.tricks()),
            )
        })
    })
}

fn made(name: &str, test: fn(&Bridge, Contract, i32) -> bool) -> Situation<Bridge> {
    played(name, move |game, contract, over| over >= 0 && test(game, contract, over))
}

fn below_the_line(game: &Bridge, contract: Contract) -> i32 {
    game.sheet.part_scores[contract.declarer] + scoring::trick_points(contract)
}
