//! Faults that Bridge engines have shipped, for `--plant`.

use super::rules::Form;
use super::{Action, Bridge, Contract, Event, scoring};
use crate::table::Phase;
use misdeal::{Bug, Card, Deal, Game, Rank, Refusal, Seat, Seating, Seats, Suit};

pub(super) fn all() -> [Bug<Bridge>; 10] {
    [
        Bug::new("dummy-chooses", "referee-turn").status(|game: &Bridge| game.table.status()),
        Bug::new("dummy-shown-early", "secrets").view(|game: &Bridge, seat| {
            let mut view = game.view(seat);
            if let (Phase::Playing, Some(contract)) = (game.table.phase, game.auction.contract) {
                view.dummy = Some((contract.dummy(), game.table.hands[contract.dummy()]));
            }
            view
        }),
        Bug::new("exact-hundred", "hundred-makes-game").advance(exact_hundred),
        Bug::new("pass-out-panics", "panic").advance(|game: &mut Bridge, events| {
            assert!(game.auction.contract.is_some(), "a deal that is scored has a contract");
            game.advance(events);
        }),
        Bug::new("last-bidder-declares", "referee-turn")
            .apply(|game: &mut Bridge, seat, action, events| {
                game.apply(seat, action, events)?;
                if let (Action::Bid(_), Some(contract)) = (action, &mut game.auction.contract) {
                    contract.declarer = seat;
                }
                Ok(())
            })
            // Views and counters keep the right declarer, or they would show the fault before any rule is broken.
            .view(|game: &Bridge, seat| {
                let mut view = game.view(seat);
                view.auction.contract = with_first_bidder(game);
                view
            })
            .counters(|game, counters| {
                let shown = counters.iter_mut().find(|(name, ..)| *name == "contract");
                if let (Some((.., value)), Some(contract)) = (shown, with_first_bidder(game)) {
                    *value = contract.to_string();
                }
            }),
        Bug::new("turn-after-over", "finished").legal(|game: &Bridge, seat, actions| {
            match game.table.phase {
                Phase::Over => actions.push(Action::Pass),
                _ => game.legal(seat, actions),
            }
        }),
        Bug::new("biased-deal", "fair-deal").shuffled(|deal, _| favour_north(deal)),
        Bug::new("result-misannounced", "referee-events").advance(|game: &mut Bridge, events| {
            game.advance(events);
            for event in events {
                if let Event::Result { tricks, .. } = event {
                    *tricks = tricks.saturating_sub(1);
                }
            }
        }),
        Bug::new("long-auction-panics", "panic").apply(long_auction_panics),
        Bug::new("late-boards-not-vulnerable", "vulnerability-moves-on").deal(
            |game: &mut Bridge, deal, events| {
                if game.rules.scoring == Form::Duplicate && game.table.deal > 32 {
                    game.next_vulnerable = Some(Seats::NONE);
                }
                game.deal(deal, events);
            },
        ),
    ]
}

/// The engine doesn't count calls, so this keeps the count where honours go once the auction is over.
fn long_auction_panics(
    game: &mut Bridge,
    seat: Seat,
    action: &Action,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    if game.table.phase != Phase::Bidding {
        return game.apply(seat, action, events);
    }
    let calls = game.honours.map_or(0, |(_, calls)| calls) + 1;
    let mut after = Bridge { honours: None, ..*game };
    after.apply(seat, action, events)?;
    assert!(calls <= 40, "an auction has room for 40 calls");
    if after.table.phase == Phase::Bidding {
        after.honours = Some((seat, calls));
    }
    *game = after;
    Ok(())
}

fn exact_hundred(game: &mut Bridge, events: &mut Vec<Event>) {
    let exact = game.auction.contract.filter(|contract| {
        game.table.phase == Phase::Scoring
            && game.table.side_tricks(contract.declarer) >= contract.tricks()
            && game.sheet.part_scores[contract.declarer] + scoring::trick_points(*contract) == 100
    });
    let Some(declarer) = exact.map(|contract| contract.declarer) else {
        return game.advance(events);
    };
    if game.rules.scoring == Form::Duplicate {
        let lost = scoring::game_bonus(game.vulnerable.contains(declarer)) - 50;
        Seating::PARTNERS.side_of(declarer).iter().for_each(|seat| game.table.scores[seat] -= lost);
        return game.advance(events);
    }
    // With a point held back, the engine's `>=` acts as `>`.
    game.sheet.part_scores[declarer] -= 1;
    game.advance(events);
    game.sheet.part_scores[declarer] += 1;
}

/// North trades a black two for the ace of spades, and so holds it in over half of all deals.
fn favour_north(deal: &mut Deal) {
    let (hand, ace) = (deal.set(Seat::N), Card::new(Rank::Ace, Suit::Spades));
    let mut twos = [Suit::Clubs, Suit::Spades].into_iter().map(|suit| Card::new(Rank::Two, suit));
    if let Some(two) = twos.find(|two| hand.contains(*two)) {
        deal.swap(two, ace);
    }
}

fn with_first_bidder(game: &Bridge) -> Option<Contract> {
    let contract = game.auction.contract?;
    let first = game.auction.first_to_name[contract.declarer][contract.bid.strain as usize];
    Some(Contract { declarer: first.unwrap_or(contract.declarer), ..contract })
}
