//! Leaks in an outside engine, whoever shuffles, and the honest views that look like them.

use crate::relay::{Offer, PACK, RANKS, Relay, SEATS, SUITS, name, names};
use crate::{Folder, Ran};
use serde_json::{Value, json};

/// Not the first seeds, since the probes must cover any hundred.
const RUN: &str = "run --seeds 7013..7113 --jobs 1";

fn run(offer: Offer) -> Ran {
    offer.run(&Folder::new(), RUN)
}

fn next(seat: usize) -> usize {
    (seat + 1) % 3
}

fn beside_hand(game: &Relay, seat: usize, more: Value) -> Value {
    json!({"hand": names(&game.hands[seat]), "trick": names(&game.trick), "more": more})
}

/// All that a seat may know or work out, much of which names hidden cards.
fn honest(game: &Relay, seat: usize) -> Value {
    let is_own = |card: &usize| game.hands[seat].contains(card) || game.passed[seat].contains(card);
    let is_shown =
        |card: &usize| [&game.trick, &game.taken, &game.upcard].iter().any(|it| it.contains(card));
    let unseen = Vec::from_iter((0..PACK).filter(|card| !is_own(card) && !is_shown(card)));
    let more = json!({
        "pack": names(&Vec::from_iter(0..PACK)),
        "unseen": names(&unseen),
        "highest_unseen": unseen.last().map(|card| name(*card)),
        "unseen_hearts": names(&Vec::from_iter(unseen.iter().copied().filter(|card| card % 4 == 2))),
        "last_deal": game.last_deal.each_ref().map(|it| names(it)),
        "passed": names(&game.passes[seat]),
        "picked_up": names(&game.picked_up),
        "played": names(&game.taken),
        "sizes": game.hands.each_ref().map(Vec::len),
    });
    beside_hand(game, seat, more)
}

#[test]
fn honest_views_pass_each_method_which_the_report_names() {
    let offer = Offer {
        spectator: Some(|game| json!([names(&game.trick), names(&game.picked_up)])),
        ..Offer::of(honest)
    };
    run(offer.clone())
        .is(0, "leaks looked for by reading views for the names of hidden cards not checked")
        .is(0, "It needs `swap`")
        .is(0, "secret-twins: whether a view keeps something");
    let swapped = run(offer.clone().swapping());
    assert!(!swapped.is(0, "and by swapping hidden cards").out.contains("secret-swaps"));
    let dealt = offer.taking_cards().run(&Folder::new(), &format!("{RUN} --verbose"));
    assert!(!dealt.is(0, "looked for by playing twin deals").out.contains("secret-twins"));
}

macro_rules! is_read_in_each_spelling {
    ($($test:ident: $spell:expr,)*) => {$(
        #[test]
        fn $test() {
            const SPELL: fn(&[usize]) -> Value = $spell;
            let view = |game: &Relay, seat: usize| json!({"mine": SPELL(&game.hands[seat]), "theirs": SPELL(&game.hands[next(seat)])});
            Offer::of(view).run(&Folder::new(), "replay 0").is(1, "found that its `view/theirs").is(1, "'s hand, and in another deal");
            let honest = |game: &Relay, seat: usize| json!([SPELL(&game.hands[seat]), SPELL(&game.last_deal[next(seat)])]);
            Offer::of(honest).run(&Folder::new(), "run --matches 8 --jobs 1").is(0, "looked for by reading");
        }
    )*};
}

fn in_words(card: &usize) -> String {
    format!("{} of {}", RANKS[card / 4], SUITS[card % 4])
}

is_read_in_each_spelling! {
    numbers_are_read: |cards| json!(cards),
    words_are_read: |cards| cards.iter().map(in_words).collect(),
    a_sentence_is_read: |cards| format!("the cards are {}", Vec::from_iter(cards.iter().map(in_words)).join(" and ")).into(),
    objects_are_read: |cards| cards.iter().zip(0..).map(|(it, x)| json!({"rank": it / 4, "suit": SUITS[it % 4], "x": x})).collect(),
    pairs_are_read: |cards| cards.iter().map(|it| json!([it / 4, SUITS[it % 4]])).collect(),
    flags_are_read: |cards| (0..PACK).map(|it| u8::from(cards.contains(&it))).collect(),
    bits_are_read: |cards| cards.iter().map(|it| 1u64 << it).sum::<u64>().into(),
    keys_are_read: |cards| cards.iter().map(|it| (format!("c{it}"), Value::from(true))).collect(),
    ranks_under_their_suits_are_read: |cards| {
        let ranks = |suit: usize| cards.iter().filter(move |it| *it % 4 == suit).map(|it| RANKS[it / 4]);
        (0..4).map(|suit| (SUITS[suit], ranks(suit).collect::<Value>())).collect()
    },
}

macro_rules! is_found {
    ($offer:expr; $($test:ident: $more:expr => $said:expr,)*) => {$(
        #[test]
        fn $test() {
            const MORE: fn(&Relay, usize) -> Value = $more;
            let offer: fn(Offer) -> Offer = $offer;
            run(offer(Offer::of(|game, seat| beside_hand(game, seat, MORE(game, seat)))))
                .is(1, "FAILED relay: secrets")
                .is(1, $said)
                .is(1, "advice build the view only from");
        }
    )*};
}

fn holder(game: &Relay, card: usize) -> Value {
    game.hands.iter().position(|hand| hand.contains(&card)).map(|seat| SEATS[seat]).into()
}

fn in_the_last_trick(game: &Relay, seat: usize) -> Value {
    (game.hands[seat].len() == 1 && game.turn() == seat)
        .then(|| names(&game.hands[next(seat)]))
        .into()
}

is_found! { |offer| offer;
    reading_finds_the_next_card_of_the_stock: |game, _| name(game.stock[0]).into() => ", in the stock",
    reading_finds_what_the_seat_on_turn_may_play: |game, _| names(&game.playable()) => "`view/more` names",
    reading_finds_one_card_of_a_hand: |game, seat| game.hands[next(seat)].iter().max().map(|it| name(*it)).into() => "'s hand",
    reading_finds_the_hands_as_they_were_dealt: |game, _| game.dealt.iter().map(|it| names(it)).collect() => "`view/more/",
    reading_finds_what_others_passed: |game, _| game.passes.iter().map(|it| names(it)).collect() => "`view/more/",
    reading_finds_what_others_drew: |game, _| names(&game.drawn) => "`view/more` names",
    reading_finds_a_card_that_was_laid_away: |game, _| names(&game.away) => ", in the away",
    reading_finds_a_card_under_each_seat: |game, _| game.hands.iter().map(|it| json!({"best": it.iter().max().map(|it| name(*it))})).collect() => "/best` names",
    reading_finds_a_leak_in_the_last_trick: in_the_last_trick => "'s hand",
}

is_found! { Offer::swapping;
    swapping_finds_a_count: |game, seat| game.hands[next(seat)].iter().filter(|it| *it % 4 == 0).count().into() => "and with the two swapped",
    swapping_finds_who_holds_one_card: |game, _| holder(game, 15) => "QS is in",
    swapping_finds_a_leak_that_only_a_waiting_seat_gets: |game, seat| (game.turn() != seat).then(|| game.playable().len()).into() => "in the match itself,",
}

is_found! { Offer::taking_cards;
    a_twin_finds_who_holds_one_card: |game, _| holder(game, 15) => "QS is in",
    a_twin_finds_a_leak_in_the_last_trick: in_the_last_trick => "in the match itself,",
}

#[test]
fn a_spectator_may_not_see_what_any_seat_cannot() {
    let offer = Offer { spectator: Some(|game| names(&game.hands[0])), ..Offer::of(honest) };
    run(offer.clone()).is(1, "a spectator's view not to tell");
    run(offer.clone().swapping()).is(1, "a spectator to learn nothing");
    run(offer.taking_cards()).is(1, "a spectator to learn nothing");
}

#[test]
fn a_view_must_change_with_its_own_hand() {
    run(Offer::of(|_, _| json!({}))).is(1, "FAILED relay: shows-hand");
    let public = Offer::of(|game, _| json!([names(&game.upcard), names(&game.trick)]));
    run(public.clone().taking_cards()).is(1, "P1's view to change with its own hand");
    run(public.swapping()).is(1, "the cards that a swap moves");
    let total =
        Offer::of(|game, seat| game.hands[seat].iter().map(|it| it / 4).sum::<usize>().into());
    run(total.clone().swapping()).is(0, "ok");
    run(total.taking_cards()).is(0, "ok");
}

#[test]
fn a_view_that_cannot_be_read_is_not_counted_as_checked() {
    let hashed = |game: &Relay, seat: usize| {
        game.hands[seat].iter().map(|it| (it + 3).pow(5)).sum::<usize>().into()
    };
    run(Offer::of(hashed)).is(0, "not checked secrets");
}

#[test]
fn a_swap_that_does_nothing_is_found_out() {
    run(Offer::of(|game, seat| names(&game.dealt[seat])).swapping()).is(1, "shows-hand");
}

#[test]
fn neither_an_error_nor_a_clock_nor_a_coin_in_a_swapped_view_is_a_leak() {
    let raises = |request: &Value, answer: &mut Value| {
        if request["swap"][0].as_str().is_some_and(|card| card.ends_with('H')) {
            *answer = json!({"error": {"type": "ValueError", "message": "no such meld"}});
        }
    };
    let restless = |game: &Relay, seat| {
        beside_hand(game, seat, json!([game.asked, misdeal::Rng::new(game.asked).one_in(2)]))
    };
    run(Offer { edit: raises, ..Offer::of(restless).swapping() }).is(0, "and by swapping");
}

#[test]
fn a_leak_of_a_pile_that_nothing_was_said_of_asks_who_sees_it() {
    let unsaid = |_: &Value, answer: &mut Value| {
        if let Some(stock) = answer.pointer_mut("/zones/0") {
            *stock = json!({"name": "deck", "cards": stock["cards"]});
        }
    };
    let offer = Offer {
        edit: unsaid,
        ..Offer::of(|game, seat| beside_hand(game, seat, names(&game.stock)))
    };
    run(offer.clone()).is(2, "the zone `deck`, and nothing says whether it may");
    run(offer.swapping()).is(2, "the zone `deck`, and nothing says whether it may");
}

#[test]
fn a_leak_is_saved_replayed_and_accepted_without_hiding_another() {
    let one = |game: &Relay, seat| beside_hand(game, seat, names(&game.hands[next(seat)]));
    let two = |game: &Relay, seat| json!({"more": names(&game.hands[next(seat)]), "hand": names(&game.hands[seat]), "then": names(&game.hands[next(seat)])});
    for offer in [Offer::of(one), Offer::of(one).swapping()] {
        let folder = Folder::new();
        let found = offer.run(&folder, "run --matches 4 --jobs 1 --save known --json -").json();
        assert_eq!(found["games"][0]["failures"][0]["causes"][0]["shrunk_steps"], 1);
        offer.run(&folder, "check known").is(1, "secrets");
        Offer { view: honest, ..offer.clone() }.run(&folder, "check known").is(0, "passed");
        let again = "run --seeds 4..12 --jobs 1 --accept known";
        offer.run(&folder, again).is(0, "accepted secrets");
        Offer { view: two, ..offer }.run(&folder, again).is(1, "view/then");
    }
}

#[test]
fn shards_add_up_to_the_same_counts_of_each_method() {
    let (folder, offer) = (Folder::new(), Offer::of(honest).swapping());
    let whole = offer.run(&folder, "run --seeds 5..25 --json -").json();
    for shard in 1..=3 {
        offer
            .run(&folder, &format!("run --seeds 5..25 --shard {shard}/3 --json {shard}.json"))
            .is(0, "ok");
    }
    let merged = folder.json("merge 1.json 2.json 3.json");
    assert!(whole["games"][0]["leak_methods"]["reading"].as_u64() > Some(0));
    for key in ["checks", "leak_methods", "unchecked"] {
        assert_eq!(merged["games"][0][key], whole["games"][0][key], "{key}");
    }
}
