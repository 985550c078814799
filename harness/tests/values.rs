//! The contract's values: they print and parse back, and the random streams never change.

use misdeal::{Card, CardSet, Deal, Draw, Rank, Rng, Seat, Seating, Suit};

#[test]
fn the_streams_give_their_golden_values() {
    let mut rng = Rng::new(14);
    let draws =
        [rng.below(52), rng.below(1000), rng.below(u32::MAX), rng.between(-5, 5).unsigned_abs()];
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
    rng.shuffle(&mut items);
    let mut draw = Draw::default();
    draw.pool(CardSet::FULL).to(Seat::N, 5);
    let hand = Deal::shuffled(draw, &mut rng).set(Seat::N);
    assert_eq!(
        format!("{draws:?} {items:?} {hand}"),
        "[29, 745, 2047213590, 0] [2, 0, 7, 6, 5, 4, 1, 3] KS QS 9H 2H 7C"
    );
}

#[test]
fn a_shuffle_gives_every_order_equally_often() {
    let (mut rng, mut counts) = (Rng::new(0), std::collections::BTreeMap::new());
    for _ in 0..24_000 {
        let mut items = [0, 1, 2, 3];
        rng.shuffle(&mut items);
        *counts.entry(items).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 24);
    assert!(counts.values().all(|count| (850..1150).contains(count)), "{counts:?}");
}

#[test]
fn every_card_reads_back_in_every_spelling() {
    for (suit, symbol) in Suit::ALL.into_iter().zip("♣♦♥♠".chars()) {
        for rank in Rank::ALL {
            let card = Card::new(rank, suit);
            let spellings = [
                card.to_string(),
                card.to_string().to_lowercase(),
                format!("{rank}{symbol}"),
                format!("{symbol}\u{fe0f}{rank}"),
            ];
            for text in
                spellings.iter().flat_map(|text| [text.clone(), text.replace(['T', 't'], "10")])
            {
                assert_eq!(text.parse(), Ok(card), "{text}");
            }
            assert_eq!((card.rank(), card.suit()), (rank, suit));
        }
    }
}

#[test]
fn what_is_not_a_card_is_refused() {
    for text in ["", "A", "1S", "11S", "AX", "SA", "ASS", "10", "♠", "♠♠", "10HH"] {
        assert!(text.parse::<Card>().is_err(), "{text}");
    }
    assert_eq!("AS as".parse::<CardSet>().unwrap_err().to_string(), "AS is named twice");
}

#[test]
fn any_set_of_cards_reads_back_and_iterates_both_ways() {
    for seed in 0..500 {
        let mut rng = Rng::new(seed);
        let cards: Vec<Card> =
            CardSet::FULL.iter().filter(|_| rng.one_in(1 + seed as u32 % 6)).collect();
        let set: CardSet = cards.iter().copied().collect();
        assert_eq!(set.to_string().parse(), Ok(set));
        assert!(
            set.len() == cards.len()
                && set.iter().eq(cards.iter().copied())
                && set.iter().rev().eq(cards.iter().rev().copied())
        );
    }
}

#[test]
fn every_seat_reads_back() {
    for seat in Seating::COMPASS.seats().chain(Seating::numbered(16).seats()) {
        assert_eq!(
            (seat.to_string().parse(), seat.name().to_lowercase().parse()),
            (Ok(seat), Ok(seat))
        );
    }
}

#[test]
fn a_seat_is_numbered_from_1_to_16_in_plain_digits() {
    for text in ["P", "P0", "P17", "P01", "P+1", "P-1", "P1x", "P99999999999999999999999"] {
        assert!(text.parse::<Seat>().is_err(), "{text}");
    }
}

#[test]
fn a_deal_keeps_every_copy_and_sorts_only_hands() {
    let pool: Vec<Card> = (0..90).map(|index| Card::custom(index % 9)).collect();
    let mut draw = Draw::default();
    draw.pool(&pool).to(Seat::N, 30).to("stock", 50);
    let deal = Deal::shuffled(draw, &mut Rng::new(1));
    assert!(
        deal.cards(Seat::N).is_sorted()
            && deal.rest().is_sorted()
            && !deal.cards("stock").is_sorted()
    );
    let dealt = [deal.cards(Seat::N), deal.cards("stock"), deal.rest()].concat();
    assert!(
        (0..9).all(|index| dealt.iter().filter(|card| **card == Card::custom(index)).count() == 10)
    );
}
