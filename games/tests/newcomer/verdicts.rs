//! A Rust game's "ok" means checked, and a sound wrapper is not failed for what it never claimed.

use crate::crazy_eights::{self, Eights};
use crate::programs::assert_has;
use crate::rummy::{self, Rummy};
use misdeal::*;
use misdeal_games::draw::{self, DrawGame};
use misdeal_games::spades::{self, Spades};

crate::trials![
    a_meld_may_not_name_a_card_twice_though_the_judge_allows_it,
    a_reshuffle_must_leave_the_pile_that_was_dealt,
    an_engine_with_no_jokers_is_offered_none,
    a_declared_value_that_is_always_refused_fails,
    a_set_up_that_is_sometimes_refused_is_counted_and_shown,
];

fn said(outcome: &Outcome) -> String {
    outcome.to_string().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn planted<G: Game>(spec: Spec<G>, bug: Bug<G>) -> Outcome {
    Simulation::new(spec.bugs([bug])).plant("planted").seeds(0..20).run().unwrap()
}

fn a_meld_may_not_name_a_card_twice_though_the_judge_allows_it() {
    fn is_lax_meld(game: &Rummy, seat: Seat, action: &rummy::Action) -> bool {
        let rummy::Action::Meld(cards) = action else { return false };
        let may_discard = |card: &Card| game.check(seat, &rummy::Action::Discard(*card)).is_ok();
        cards.len() > 2 && cards.iter().all(|it| may_discard(it) && it.rank() == cards[0].rank())
    }
    /// Lays down what a lax meld names, or with `ONCE`, each of its cards only once.
    fn run<const ONCE: bool>() -> String {
        let spec = rummy::spec().sampled_actions(rummy::likely_melds, |game, seat, action| {
            is_lax_meld(game, seat, action) || game.check(seat, action).is_ok()
        });
        let bug = Bug::new("planted", "actions").apply(|game: &mut Rummy, seat, action, events| {
            match action.clone() {
                rummy::Action::Meld(mut cards)
                    if game.check(seat, action).is_err() && is_lax_meld(game, seat, action) =>
                {
                    cards.dedup_by(|one, other| ONCE && one == other);
                    game.table_mut().meld(seat, &cards, events);
                    Ok(())
                }
                _ => game.apply(seat, action, events),
            }
        });
        said(&planted(spec, bug))
    }
    let doubled = run::<false>();
    assert_has(&doubled, "FAILED rummy: actions");
    assert_has(&doubled, "that `apply` accepts it, and makes another");
    assert_has(&run::<true>(), "FAILED rummy: referee-legal");
}

fn a_reshuffle_must_leave_the_pile_that_was_dealt() {
    let bug = Bug::new("planted", "fair-deal").deal(|game: &mut Eights, deal, events| {
        let is_reshuffle = game.status().phase == draw::Phase::Reshuffling.name();
        let oldest = game.table().discards.first().copied().filter(|_| is_reshuffle);
        game.deal(deal, events);
        game.table_mut().stock.sort_by_key(|card| Some(*card) == oldest);
    });
    assert_has(
        &said(&planted(crazy_eights::spec(), bug)),
        "the stock to be the pile that was dealt",
    );
}

/// Spades that knows a card only by its rank and suit, and refuses whatever `quirk` names.
#[derive(Clone)]
struct Plain(Spades);

impl Game for Plain {
    type Action = spades::Action;
    type Event = <Spades as Game>::Event;
    type View = ();

    fn new(setup: &Setup) -> Result<Self, String> {
        let start = setup.start.to_string();
        let is_refused = match setup.rules.word("quirk") {
            "capped" => setup.rules.flag("cap_bids"),
            "west" => start.contains("dealer: W"),
            "behind" => start.contains('-'),
            _ => false,
        };
        if is_refused { Err("not written yet".into()) } else { Spades::new(setup).map(Plain) }
    }
    fn status(&self) -> Status {
        self.0.status()
    }
    fn draw(&self, draw: &mut Draw) {
        self.0.draw(draw)
    }
    fn deal(&mut self, deal: &Deal, events: &mut Vec<Self::Event>) {
        self.0.deal(deal, events)
    }
    fn legal(&self, seat: Seat, actions: &mut Vec<Self::Action>) {
        self.0.legal(seat, actions)
    }
    fn apply(
        &mut self,
        seat: Seat,
        action: &Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Refusal> {
        match *action {
            spades::Action::Play(it) => {
                self.0.apply(seat, &spades::Action::Play(Card::new(it.rank(), it.suit())), events)
            }
            _ => self.0.apply(seat, action, events),
        }
    }
    fn advance(&mut self, events: &mut Vec<Self::Event>) {
        self.0.advance(events)
    }
    fn view(&self, _: Seat) {}
    fn show(&self, table: &mut Table) {
        self.0.show(table)
    }
    fn seating(&self) -> Seating {
        self.0.seating()
    }
    fn score(&self, seat: Seat) -> i64 {
        self.0.score(seat)
    }
}

fn plain(quirk: &'static str, supported: Option<Supported>) -> Simulation {
    let spec =
        Spec::<Plain>::new("plain").option(Key::word("quirk", &[quirk])).against(spades::spec());
    Simulation::new(supported.into_iter().fold(spec, Spec::supports))
}

fn an_engine_with_no_jokers_is_offered_none() {
    let supported = Some(Supported::new().option("target"));
    let outcome =
        plain("none", supported).rule("target", 50).checks(Checks::Deep).seeds(0..2).run().unwrap();
    assert!(outcome.passed(), "{outcome}");
}

fn refusing(quirk: &'static str, is_declared: bool) -> Outcome {
    let supported = Supported::new().option("cap_bids").every_start();
    let run = plain(quirk, is_declared.then_some(supported)).rule("jokers", false);
    run.checks(Checks::None).seeds(0..200).run().unwrap()
}

fn a_declared_value_that_is_always_refused_fails() {
    for (quirk, value) in [("capped", "{cap_bids: true}"), ("west", "the start {dealer: W}")] {
        let outcome = refusing(quirk, true);
        assert_eq!(Vec::from_iter(outcome.failures().iter().map(|it| &it.law)), ["set-up"]);
        assert_has(&said(&outcome), &format!("always refuses {value}: not written yet"));
    }
}

fn a_set_up_that_is_sometimes_refused_is_counted_and_shown() {
    for outcome in [refusing("behind", true), refusing("capped", false)] {
        assert!(outcome.passed(), "{outcome}");
        assert_has(&said(&outcome), "seeds drew again, because the engine refused");
        assert_has(&said(&outcome), "not written yet");
    }
    assert!(!said(&refusing("none", true)).contains("drew again"));
}
