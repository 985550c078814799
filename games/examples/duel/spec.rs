//! What the harness checks about a duel.

use super::cards::Pack;
use super::engine::{Duel, HAND_SIZE, take_one};
use super::moves::{Action, Event, Named, View, Who};
use misdeal::{Bug, Card, Game, Key, Law, Situation, Spec, ensure, same};

const MOST_MONSTERS: usize = 3;

pub fn spec<P: Pack>(name: &'static str) -> Spec<Duel<P>> {
    let kinds = (0..P::CARDS.len()).map(Card::custom);
    Spec::<Duel<P>>::new(name)
        .phase("shuffling", &["drawing"])
        .phase("drawing", &["playing", "reshuffling"])
        .phase("reshuffling", &["drawing"])
        .phase("playing", &["attacking", "over"])
        .phase("attacking", &["drawing", "over"])
        .card_names(P::CARDS.iter().map(|data| data.name))
        .actions(kinds.flat_map(|card| Duel::<P>::plays(card, MOST_MONSTERS)))
        .actions([Action::End])
        .option(Key::number("monsters", 2, 1..=MOST_MONSTERS as i32).vary([1, 3]))
        .option(Key::number("hp", 40, 1..=200).vary([10, 80]).about("the hero's hit points"))
        .deal_budget(|_| 300)
        .bot("focused", |view, legal, _| focused(view, legal))
        .laws(laws())
        .situations(situations())
        .bugs(bugs())
        .save()
        .secrets(|duel, _, cards| duel.draw = cards.to_vec())
        .client(update::<P>)
}

/// Attacks the monster that is nearest to death.
fn focused(view: &View, legal: &[Action]) -> Action {
    let urgency = |action: &&Action| match action {
        Action::Play(_, Some(index)) => (0, view.monsters[*index].hp),
        Action::Play(_, None) => (1, 0),
        Action::End => (2, 0),
    };
    *legal.iter().min_by_key(urgency).expect("the hero can always end the turn")
}

fn update<P: Pack>(view: &mut View, event: &Event) {
    match *event {
        Event::Shuffled => view.draw.append(&mut view.discards),
        Event::Drew(Named(card, _)) => {
            take_one(&mut view.draw, card);
            view.hand.push(card);
        }
        Event::Played(Named(card, _)) => {
            take_one(&mut view.hand, card);
            view.discards.extend(P::data(card).triggers.is_empty().then_some(card));
        }
        Event::TurnEnded => view.discards.append(&mut view.hand),
        Event::Changed(Who::Hero, hero) => view.hero = hero,
        Event::Changed(Who::Monster(index), monster) => view.monsters[index] = monster,
    }
    view.hand.sort();
    view.discards.sort();
}

fn laws<P: Pack>() -> [Law<Duel<P>>; 3] {
    [
        Law::entering("playing", "fresh-turn", |_, duel: &Duel<P>| {
            same("cards in the hand", HAND_SIZE, duel.hand.len())?;
            same("block", 0, duel.hero.block)
        }),
        Law::each_step("the-dead-stay-still", |before: &Duel<P>, after| {
            let mut pairs = before.monsters.iter().zip(&after.monsters);
            pairs.try_for_each(|(was, is)| {
                ensure(was.hp > 0 || was == is, "a dead monster to stay as it was", || is)
            })
        }),
        Law::always("ends-with-a-death", |duel: &Duel<P>| {
            let one_side_is_dead = duel.hero.hp == 0 || duel.is_won();
            same("the duel being over", one_side_is_dead, duel.status().phase == "over")
        }),
    ]
}

fn situations<P: Pack>() -> [Situation<Duel<P>>; 4] {
    [
        Situation::entering("over", "won", |_, duel: &Duel<P>| duel.is_won()),
        Situation::entering("over", "lost", |_, duel: &Duel<P>| !duel.is_won()),
        Situation::leaving("attacking", "won-by-a-trigger", |_, duel: &Duel<P>| duel.is_won()),
        Situation::entering("reshuffling", "reshuffle-in-mid-draw", |_, duel: &Duel<P>| {
            !duel.hand.is_empty()
        }),
    ]
}

fn bugs<P: Pack>() -> [Bug<Duel<P>>; 2] {
    [
        // Taking a card out by its value takes every copy.
        Bug::new("copies-vanish", "conservation").apply(
            |duel: &mut Duel<P>, seat, action, events| {
                duel.apply(seat, action, events)?;
                if let Action::Play(Named(card, _), _) = action {
                    duel.hand.retain(|held| held != card);
                }
                Ok(())
            },
        ),
        Bug::new("draw-order-shown", "secrets")
            .view(|duel: &Duel<P>, seat| View { draw: duel.draw.clone(), ..duel.view(seat) }),
    ]
}
