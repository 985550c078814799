//! The game's options, laws and planted bugs.

use super::engine::{Action, Eights, Named, actions_with, is_wild, update};
use super::referee::Umpire;
use misdeal::{Bug, CardSet, Game, Key, Law, Rank, Situation, Spec, ensure, same};
use misdeal_games::draw::Phase::{Dealing, Over, Playing, Reshuffling, Scoring};
use misdeal_games::draw::{self, DrawEvent};

/// All that the harness knows about the game.
pub fn spec() -> Spec<Eights> {
    unrefereed().referee::<Umpire>()
}

/// Without the referee, a wrong rule passes so long as the engine keeps to it.
pub fn unrefereed() -> Spec<Eights> {
    let phases: &[(_, &[_])] = &[
        (Dealing, &[Playing]),
        (Playing, &[Reshuffling, Scoring]),
        (Reshuffling, &[Playing]),
        (Scoring, &[Dealing, Over]),
    ];
    draw::spec::<Eights, 5>("crazy_eights", phases)
        .actions(actions_with(CardSet::FULL.iter()))
        .option(Key::number("players", 4, 2..=5).vary([2, 3, 5]))
        .option(Key::number("hand_size", 7, 1..=10).vary([5]))
        .option(Key::number("target", 100, 1..=1_000))
        .finishing("random", 20)
        .highest_wins()
        .target("target")
        .client(update)
        .predict(|view, action| {
            let (mut view, Action::Play(card, suit)) = (view.0.clone(), *action) else {
                return None;
            };
            view.update::<Named>(&DrawEvent::Played { seat: view.seat, card });
            (![Rank::Two, Rank::Ace].contains(&card.rank())).then_some((view, suit))
        })
        .undo(|game| *game = game.before.as_deref().expect("an action was taken").clone())
        .law(Law::leaving("scoring", "only-going-out-scores", |before: &Eights, after| {
            before.seating().seats().try_for_each(|seat| {
                let has_scored = after.score(seat) > before.score(seat);
                same("a seat's scoring", before.table.hands[seat].is_empty(), has_scored)
            })
        }))
        .law(Law::always("only-an-eight-names", |game: &Eights| {
            let holds = game.named.is_none() || game.table.upcard().is_some_and(is_wild);
            ensure(holds, "a named suit only on an eight", || "one on another card")
        }))
        .situation(Situation::entering(
            "reshuffling",
            "two-empties-the-stock",
            |_, game: &Eights| game.table.upcard().is_some_and(|top| top.rank() == Rank::Two),
        ))
        .bugs(bugs())
}

fn bugs() -> [Bug<Eights>; 4] {
    [
        Bug::new("sorted-stock", "fair-deal").deal(|game: &mut Eights, deal, events| {
            game.deal(deal, events);
            game.table.stock.sort();
        }),
        Bug::new("upcard-reshuffled", "reshuffle-keeps-upcard").draw(|game: &Eights, draw| {
            match game.table.is_reshuffling() {
                true => _ = draw.pool(&game.table.discards).to("stock", game.table.discards.len()),
                false => game.draw(draw),
            }
        }),
        Bug::new("drawn-suit-told", "secrets").text(|event, viewer| match *event {
            DrawEvent::Drew { seat, card } if seat != viewer => {
                Some(format!("{seat} draws one of the {}", card?.suit().name()))
            }
            _ => None,
        }),
        Bug::new("discards-keep-order", "fair-deal").deal(|game: &mut Eights, deal, events| {
            let discards = game.table.discards.clone();
            game.deal(deal, events);
            game.table.stock.sort_by_key(|card| discards.iter().position(|it| it == card));
        }),
    ]
}
