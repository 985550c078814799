//! Faults that Hearts engines have shipped, for `--plant`.

use super::scoring::{self, POINT_CARDS, QUEEN_OF_SPADES};
use super::{Action, Event, Hearts};
use crate::table::Phase;
use misdeal::{Bug, Card, CardSet, Deal, Game, Refusal, Rng, Seat};

pub(super) fn all() -> [Bug<Hearts>; 11] {
    [
        Bug::new("last-trick-stays", "conservation").advance(|game: &mut Hearts, events| {
            let trick = game.table.trick;
            game.advance(events);
            if game.table.phase == Phase::Scoring {
                game.table.trick = trick;
            }
        }),
        Bug::new("moon-keeps-points", "twenty-six-points").advance(|game: &mut Hearts, events| {
            if let (Phase::Scoring, Some(shooter)) =
                (game.table.phase, scoring::shooter(&game.table.taken))
            {
                game.table.scores[shooter] += 26;
            }
            game.advance(events);
        }),
        Bug::new("duplicate-then-heal", "conservation").advance(duplicate_then_heal),
        Bug::new("broken-carries-over", "fresh-deal").advance(|game: &mut Hearts, events| {
            let broken = game.broken;
            game.advance(events);
            game.broken = broken && game.table.phase != Phase::Over;
        }),
        Bug::new("all-points-stuck", "stuck").legal(|game: &Hearts, seat, actions| {
            game.legal(seat, actions);
            if game.table.completed == 0 && !game.rules.points_on_first_trick {
                actions.retain(
                    |action| !matches!(action, Action::Play(card) if POINT_CARDS.contains(*card)),
                );
            }
        }),
        Bug::new("early-pass-seen", "secrets").view(|game: &Hearts, seat| {
            let mut view = game.view(seat);
            for giver in Seat::COMPASS.into_iter().filter(|giver| game.receiver(*giver) == seat) {
                view.table.hand |= game.passed[giver];
            }
            view
        }),
        Bug::new("same-deal-again", "fair-deal")
            .shuffled(|deal, seed| deal.shuffle(&mut Rng::new(seed))),
        Bug::new("option-ignored", "referee-legal")
            .apply(|game: &mut Hearts, seat, action, events| {
                let broken = game.broken;
                game.apply(seat, action, events)?;
                if *action == Action::Play(QUEEN_OF_SPADES) {
                    game.broken = broken;
                }
                Ok(())
            })
            // The counter heeds the option, or it would show the fault before any rule is broken.
            .counters(|game, counters| {
                let taken = game.table.taken.0.into_iter().flatten();
                let is_out =
                    game.table.trick.cards().chain(taken).any(|card| card == QUEEN_OF_SPADES);
                for (.., value) in counters.iter_mut().filter(|(name, ..)| *name == "broken") {
                    *value =
                        (game.broken || (is_out && game.rules.queen_breaks_hearts)).to_string();
                }
            }),
        Bug::new("pass-suit-told", "secrets").text(|event: &Event, viewer| match *event {
            Event::Passed { seat, to, card } if seat != viewer => {
                Some(format!("{seat} passes one of its {} to {to}", card.suit().name()))
            }
            _ => None,
        }),
        Bug::new("refusal-names-holder", "secrets").apply(refusal_names_holder),
        Bug::new("no-card-stays", "fair-deal").shuffled(|deal, _| no_card_stays(deal)),
    ]
}

fn refusal_names_holder(
    game: &mut Hearts,
    seat: Seat,
    action: &Action,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let (Action::Pass(card) | Action::Play(card)) = *action;
    let holder = Seat::COMPASS.into_iter().find(|it| game.table.hands[*it].contains(card));
    match holder.filter(|holder| *holder != seat && game.table.turn == seat) {
        Some(holder) => Err(format!("{holder} holds that card").into()),
        None => game.apply(seat, action, events),
    }
}

/// Each place is swapped with one below it, and never with itself.
fn no_card_stays(deal: &mut Deal) {
    let fair = Seat::COMPASS.iter().flat_map(|seat| deal.cards(*seat));
    let seed = fair.fold(0u64, |seed, card| {
        seed.wrapping_mul(53).wrapping_add(13 * card.suit() as u64 + card.rank() as u64)
    });
    let (mut rng, mut pack) = (Rng::new(seed), CardSet::FULL.iter().collect::<Vec<Card>>());
    for place in (1..pack.len()).rev() {
        pack.swap(place, rng.below(place as u32) as usize);
    }
    for (seat, hand) in Seat::COMPASS.into_iter().zip(pack.chunks(13)) {
        let (held, due) = (deal.set(seat), hand.iter().copied().collect::<CardSet>());
        (held - due).iter().zip(due - held).for_each(|(one, other)| deal.swap(one, other));
    }
}

/// A card of the fifth trick also lands in the stock, until the sixth is collected.
fn duplicate_then_heal(game: &mut Hearts, events: &mut Vec<Event>) {
    let card = game.table.trick.cards().next();
    game.advance(events);
    match game.table.completed {
        5 => game.table.stock = card.into_iter().collect(),
        6 => game.table.stock = CardSet::EMPTY,
        _ => {}
    }
}
