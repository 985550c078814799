//! The ready-made laws raise no false alarm on the trick-taking games or the examples.

use crate::{crazy_eights, rummy};
use misdeal::{AnyGame, Card, CardSet, Game, Seat, Simulation, Suit, Trumps};
use misdeal_games::{bridge, euchre, hearts, oh_hell, spades};

crate::trials![each_game_keeps_the_laws_that_suit_it, a_symmetry_that_a_game_lacks_fails];

const ACES_HIGH: &str = "AKQJT98765432";

/// These cards, and then the rest of a suit from its ace down.
fn above(top: [Card; 2], suit: Suit) -> Trumps {
    let rest = CardSet::suit(suit).iter().filter(|card| !top.contains(card));
    let mut rest = Vec::from_iter(rest);
    rest.sort_by_key(|card| std::cmp::Reverse(card.rank()));
    Trumps::Cards(top.into_iter().chain(rest).collect())
}

pub fn games() -> Vec<AnyGame> {
    let spades = spades::spec()
        .tricks(ACES_HIGH, |_| above([Card::BIG_JOKER, Card::LITTLE_JOKER], Suit::Spades))
        .opener_moves_left();
    let euchre = euchre::spec().tricks(ACES_HIGH, |game| {
        let bowers = game.view(Seat::N).making.map(|making| euchre::Bowers(making.trumps));
        bowers.map_or(Trumps::None, |it| above([it.right(), it.left()], it.0))
    });
    let bridge = bridge::spec().tricks(ACES_HIGH, |game| {
        game.view(Seat::N).auction.contract().and_then(|it| it.bid.strain.trumps()).into()
    });
    let oh_hell = oh_hell::spec()
        .tricks(ACES_HIGH, |game| game.view(Seat::numbered(0)).trumps.into())
        .opener_moves_left();
    vec![
        spades.highest_wins().symmetric_seats().into(),
        hearts::spec()
            .tricks(ACES_HIGH, |_| Trumps::None)
            .lowest_wins()
            .target("target")
            .symmetric_seats()
            .into(),
        euchre.symmetric_seats().into(),
        bridge.highest_wins().symmetric_seats().into(),
        oh_hell.highest_wins().symmetric_seats().into(),
        crazy_eights::spec().opener_moves_left().symmetric_suits().symmetric_seats().into(),
        rummy::spec().symmetric_suits().symmetric_seats().into(),
    ]
}

fn each_game_keeps_the_laws_that_suit_it() {
    for game in games() {
        let outcome = Simulation::new(game).seeds(0..24).run().unwrap();
        assert!(outcome.passed(), "{outcome}");
    }
}

fn a_symmetry_that_a_game_lacks_fails() {
    let outcome = Simulation::new(hearts::spec().symmetric_suits()).seeds(0..1).run().unwrap();
    assert_eq!(outcome.failures()[0].law, "symmetric");
}
