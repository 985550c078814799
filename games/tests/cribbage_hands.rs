//! Every hand of Cribbage with every starter, against what others have counted.

use misdeal::{Card, CardSet};
use misdeal_games::cribbage::{crib_points, hand_points};

/// How many hands score each total from 0 to 29, from Steven Lumetta's "Amusing Cribbage Facts".
const PUBLISHED: [u32; 30] = [
    1_009_008, 99_792, 2_813_796, 505_008, 2_855_676, 697_508, 1_800_268, 751_324, 1_137_236,
    361_224, 388_740, 51_680, 317_340, 19_656, 90_100, 9_168, 58_248, 11_196, 2_708, 0, 8_068,
    2_496, 444, 356, 3_680, 0, 0, 0, 76, 4,
];

fn each_hand(mut visit: impl FnMut(CardSet, Card)) {
    fn choose(hand: CardSet, mut left: CardSet, visit: &mut impl FnMut(CardSet, Card)) {
        if hand.len() == 4 {
            return (CardSet::FULL - hand).iter().for_each(|starter| visit(hand, starter));
        }
        for card in left {
            left.remove(card);
            choose(hand.with(card), left, visit);
        }
    }
    choose(CardSet::EMPTY, CardSet::FULL, &mut visit);
}

#[test]
fn each_total_comes_as_often_as_is_published() {
    let mut counts = [0; 30];
    each_hand(|hand, starter| counts[hand_points(hand, starter) as usize] += 1);
    assert_eq!(counts, PUBLISHED);
    assert_eq!(counts.iter().sum::<u32>(), 12_994_800);
}

#[test]
#[ignore = "takes half a minute"]
fn cribbage_core_scores_each_hand_and_each_crib_alike() {
    let pack = CardSet::FULL.iter().map(|card| (card, card.to_string().parse().unwrap()));
    let pack = std::collections::BTreeMap::<Card, cribbage_core::Card>::from_iter(pack);
    each_hand(|hand, starter| {
        let mut cards = hand.iter();
        let cards = [(); 4].map(|()| pack[&cards.next().unwrap()]);
        let theirs: [i32; 2] = [false, true]
            .map(|is_crib| cribbage_core::Hand::new(cards, pack[&starter], is_crib).score().into());
        let ours = [hand_points(hand, starter), crib_points(hand, starter)];
        assert_eq!(ours, theirs, "{hand} with {starter}");
    });
}
