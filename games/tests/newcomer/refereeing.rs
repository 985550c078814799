//! What only a referee catches: a wrong rule, and anything untrue that a player is told.

use crate::crazy_eights::{self, Action as Play, Eights};
use crate::guides::{assert_shown, page};
use crate::programs::{assert_has, empty_folder, examples, exits, write};
use crate::rummy::{self, Action, Rummy, likely_melds};
use crate::whist::{self, Engine as Whist};
use misdeal::{Bug, Card, CardSet, Deal, Game, Law, Outcome, Rank, Referee, Refusal};
use misdeal::{Seat, Seating, Seats, Setup, Simulation, Spec, Suit, Suite, Turn, ensure};
use misdeal_games::draw::{DrawEvent, DrawGame};
use misdeal_games::{bridge, euchre, hearts, oh_hell, spades};

crate::trials![
    wrong_rules_of_crazy_eights_pass_until_it_has_a_referee,
    the_guide_shows_a_real_failure,
    each_referee_catches_an_untrue_reason_for_a_refusal,
    any_true_reason_will_do,
    each_referee_catches_a_counter_that_is_wrong_missing_or_extra,
    each_referee_catches_a_view_and_a_client_that_are_wrong_alike,
    a_declared_action_that_is_legal_must_be_listed_or_sampled,
    a_planted_bug_is_held_to_its_own_law_whatever_catches_it_first,
];

type Events<G> = Vec<<G as Game>::Event>;

fn planted<G: Game>(spec: Spec<G>, bug: Bug<G>) -> Simulation {
    Simulation::new(spec.bugs([bug])).plant("planted")
}

fn bug<G: Game>() -> Bug<G> {
    Bug::new("planted", "panic")
}

fn laws(outcome: &Outcome) -> Vec<&str> {
    outcome.failures().iter().map(|failure| &*failure.law).collect()
}

/// Holds that default settings catch it by this law and no other, and gives the report on one line.
#[track_caller]
fn caught(simulation: Simulation, law: &str) -> String {
    // A tenth of a default run. Refusals are read on about one step in 500.
    let mut outcomes = (0..400).map(|seed| simulation.clone().seeds(seed..seed + 1).run().unwrap());
    let outcome = outcomes.find(|it| !it.passed()).unwrap_or_else(|| panic!("{law} held"));
    assert_eq!(laws(&outcome), [law], "{outcome}");
    outcome.failures()[0].report.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn passes(simulation: Simulation) {
    let outcome = simulation.seeds(0..8).run().unwrap();
    assert!(outcome.passed(), "{outcome}");
}

/// Takes the action, and says whether it was a card of this rank after which the deal goes on.
fn plays(
    rank: Rank,
    (game, seat, action, events): (&mut Eights, Seat, &Play, &mut Events<Eights>),
) -> Result<bool, Refusal> {
    game.apply(seat, action, events)?;
    let is_of_rank = matches!(action, Play::Play(card, _) if card.rank() == rank);
    Ok(is_of_rank && !game.table().hands[seat].is_empty())
}

fn queen_skips_nobody() -> Bug<Eights> {
    bug().apply(|game: &mut Eights, seat, action, events| {
        if plays(Rank::Queen, (game, seat, action, events))? {
            events.pop();
            game.table_mut().turn = game.table().next_after(seat);
        }
        Ok(())
    })
}

fn two_costs_three_cards() -> Bug<Eights> {
    bug().apply(|game: &mut Eights, seat, action, events| {
        if plays(Rank::Two, (game, seat, action, events))? {
            let next = game.table().next_after(seat);
            game.table_mut().draw_cards(next, 1, events);
        }
        Ok(())
    })
}

fn ace_reverses_nothing() -> Bug<Eights> {
    bug().apply(|game: &mut Eights, seat, action, events| {
        if plays(Rank::Ace, (game, seat, action, events))? {
            game.table_mut().reverse(events);
            game.table_mut().turn = game.table().next_after(seat);
        }
        Ok(())
    })
}

fn eight_of_clubs_names_no_spades() -> Bug<Eights> {
    const BARRED: Play = Play::Play(Card::new(Rank::Eight, Suit::Clubs), Some(Suit::Spades));
    let listing = bug().legal(|game: &Eights, seat, actions| {
        game.legal(seat, actions);
        actions.retain(|action| *action != BARRED);
    });
    listing.apply(|game, seat, action, events| {
        // Where the rules refuse it too, they give the reason.
        let is_legal = game.clone().apply(seat, action, &mut Vec::new()).is_ok();
        Refusal::unless(!is_legal || *action != BARRED, "clubs can't name spades")?;
        game.apply(seat, action, events)
    })
}

fn going_out_scores_ten_more() -> Bug<Eights> {
    bug().advance(|game: &mut Eights, events| {
        let out = game.table().turn;
        game.table_mut().scores[out] += 10;
        game.advance(events);
    })
}

fn dealer_begins() -> Bug<Eights> {
    bug().deal(|game: &mut Eights, deal, events| {
        game.deal(deal, events);
        if matches!(events[0], DrawEvent::Dealt { .. }) {
            game.table_mut().turn = game.table().dealer;
        }
    })
}

fn wrong_rules_of_crazy_eights_pass_until_it_has_a_referee() {
    type WrongRule = fn() -> Bug<Eights>;
    let rules: [(WrongRule, _); 6] = [
        (queen_skips_nobody, "referee-turn"),
        (two_costs_three_cards, "referee-events"),
        (ace_reverses_nothing, "referee-turn"),
        (going_out_scores_ten_more, "referee-scores"),
        (eight_of_clubs_names_no_spades, "referee-legal"),
        (dealer_begins, "referee-turn"),
    ];
    for (wrong_rule, law) in rules {
        passes(planted(crazy_eights::unrefereed(), wrong_rule()).plain());
        caught(planted(crazy_eights::spec(), wrong_rule()).plain(), law);
    }
}

fn the_guide_shows_a_real_failure() {
    let simulation = planted(crazy_eights::spec(), queen_skips_nobody()).seeds(0..1);
    let report = simulation.run().unwrap().failures()[0].report.clone();
    assert_shown(&page("referees.md"), "```text", &report);
}

/// Plants one fault in each trick-taking game and in Crazy Eights.
macro_rules! in_each_game {
    ($bug:expr, $law:expr) => {
        [
            caught(planted(spades::spec(), $bug), $law),
            caught(planted(hearts::spec(), $bug), $law),
            caught(planted(euchre::spec(), $bug), $law),
            caught(planted(bridge::spec(), $bug), $law),
            caught(planted(oh_hell::spec(), $bug), $law),
            caught(planted(crazy_eights::spec(), $bug), $law),
        ]
    };
}

fn each_referee_catches_an_untrue_reason_for_a_refusal() {
    fn other_suit<G: Game>() -> Bug<G> {
        bug().apply(|game: &mut G, seat, action, events| {
            game.apply(seat, action, events).map_err(|refusal| {
                let reason = refusal.told_to(seat).replace("follow hearts", "follow diamonds");
                reason.replace("must match the suit or the rank", "doesn't hold that").into()
            })
        })
    }
    fn other_seat<G: Game>() -> Bug<G> {
        bug().apply(|game: &mut G, seat, action, events| {
            let neighbour = game.seating().left_of(seat, 1);
            game.apply(seat, action, events).map_err(|refusal| refusal.told_to(neighbour).into())
        })
    }
    let reports = in_each_game!(other_suit(), "referee-refusals");
    for report in &reports[..5] {
        assert_has(report, "must follow hearts`");
        assert_has(report, "must follow diamonds`");
    }
    in_each_game!(other_seat(), "referee-refusals");
}

fn any_true_reason_will_do() {
    fn turn_first<G: Game>() -> Bug<G> {
        bug().apply(|game: &mut G, seat, action, events| {
            Refusal::unless(game.status().turn.seats().contains(seat), "it is not {seat}'s turn")?;
            game.apply(seat, action, events)
        })
    }
    passes(planted(euchre::spec(), turn_first()));
    passes(planted(crazy_eights::spec(), turn_first()));
}

fn each_referee_catches_a_counter_that_is_wrong_missing_or_extra() {
    // The last counter is one of the game's own, where it has any.
    fn wrong<G: Game>() -> Bug<G> {
        bug().counters(|_, counters| counters.last_mut().unwrap().2.push('0'))
    }
    fn missing<G: Game>() -> Bug<G> {
        bug().counters(|_, counters| _ = counters.pop())
    }
    fn extra<G: Game>() -> Bug<G> {
        bug().counters(|_, counters| counters.push(("luck", Seats::NONE, "7".into())))
    }
    in_each_game!(wrong(), "referee-counters");
    in_each_game!(missing(), "referee-counters");
    in_each_game!(extra(), "referee-counters");
}

/// The view and the client both forget the same thing, so that `client` finds them equal.
fn each_referee_catches_a_view_and_a_client_that_are_wrong_alike() {
    macro_rules! forget {
        ($module:ident, $($field:ident).+) => {{
            let spec = $module::spec().client(|view, event| {
                view.update(event);
                view.$($field).+ = Default::default();
            });
            let forgetful = bug().view(|game, seat| {
                let mut view: $module::View = Game::view(game, seat);
                view.$($field).+ = Default::default();
                view
            });
            let report = caught(planted(spec, forgetful), "referee-views");
            assert_has(&report, stringify!($($field).+).rsplit('.').next().unwrap().trim());
        }};
    }
    forget!(spades, bags);
    forget!(hearts, passed);
    forget!(hearts, table.scores);
    forget!(euchre, making);
    forget!(bridge, vulnerable);
    forget!(oh_hell, upcard);

    let spec = crazy_eights::spec().client(|view, event| {
        crazy_eights::update(view, event);
        view.0.is_reversed = false;
    });
    let forgetful = bug().view(|game: &Eights, seat| {
        let mut view = game.view(seat);
        view.0.is_reversed = false;
        view
    });
    assert_has(&caught(planted(spec, forgetful), "referee-views"), "play is reversed");
}

fn a_declared_action_that_is_legal_must_be_listed_or_sampled() {
    fn is_dropped(action: &Action) -> bool {
        matches!(action, Action::LayOff(card) if card.suit() == Suit::Hearts)
    }
    fn unlisted() -> Bug<Rummy> {
        bug().legal(|game: &Rummy, seat, actions| {
            game.legal(seat, actions);
            actions.retain(|action| !is_dropped(action));
        })
    }
    let report = caught(planted(rummy::spec(), unlisted()), "referee-legal");
    assert_has(&report, "neither listed nor sampled");

    let barring = rummy::spec().sampled_actions(likely_melds, |game, seat, action| {
        game.check(seat, action).is_ok() && !is_dropped(action)
    });
    let refused = unlisted().apply(|game, seat, action, events| {
        game.check(seat, action)?;
        Refusal::unless(!is_dropped(action), "no meld has that rank")?;
        game.apply(seat, action, events)
    });
    assert_has(&caught(planted(barring, refused), "referee-legal"), "that it is barred");

    let sampling = rummy::spec().sampled_actions(
        |game, seat, rng, actions| {
            likely_melds(game, seat, rng, actions);
            let card = *rng.pick(&game.table().hands[seat]);
            actions.extend(rng.one_in(10).then_some(Action::LayOff(card)));
        },
        |game, seat, action| game.check(seat, action).is_ok(),
    );
    passes(planted(sampling, unlisted()));
}

/// Whist's rules, for as long as the first trick lasts. No match of [`suite`] gets further with it.
struct FirstTrick {
    hands: [CardSet; 4],
    led: Option<Card>,
    turn: Turn,
}

impl Referee<Whist> for FirstTrick {
    fn new(_: &Setup) -> FirstTrick {
        FirstTrick { hands: Default::default(), led: None, turn: Turn::Chance }
    }
    fn deal(&mut self, deal: &Deal) {
        self.hands = Seat::COMPASS.map(|seat| deal.set(seat));
        self.hands[Seat::N.index()] |= deal.set("upcard");
        self.turn = Turn::of(Seat::E);
    }
    fn act(&mut self, seat: Seat, play: &whist::Play) {
        self.led.get_or_insert(play.0);
        self.turn = Turn::of(Seating::COMPASS.left_of(seat, 1));
    }
    fn turn(&self) -> Turn {
        self.turn
    }
    fn legal(&self, seat: Seat, actions: &mut Vec<whist::Play>) {
        let hand = self.hands[seat.index()];
        let following = self.led.map_or(hand, |led| (hand & CardSet::suit(led.suit())).or(hand));
        actions.extend(following.iter().map(whist::Play));
    }
    fn score(&self, _: Seat) -> i64 {
        0
    }
}

/// The guide's Whist and its bug with a referee, and bugs of Crazy Eights that other laws catch first.
pub fn suite() -> Suite {
    let hasty = Law::leaving("dealing", "dealer-waits", |_, game: &Eights| {
        ensure(game.table().turn != game.table().dealer, "another seat to begin", || "the dealer")
    });
    let eights = crazy_eights::spec().law(hasty).bugs([
        Bug::new("after-a-law", "referee-turn").deal(|game: &mut Eights, deal, events| {
            game.deal(deal, events);
            game.table_mut().turn = game.table().dealer;
        }),
        Bug::new("misnamed", "save").counters(|_, counters| counters.clear()),
    ]);
    Suite::new(vec![whist::spec().referee::<FirstTrick>().into(), eights.into()])
        .root(".")
        .seeds(0..20)
}

fn a_planted_bug_is_held_to_its_own_law_whatever_catches_it_first() {
    let folder = empty_folder();
    write(folder.path().join("seeds/whist/any.yaml"), "game: whist");
    let trial = |status, name| exits(status, &mut examples("refereed", folder.path(), name));
    let first = Simulation::new(whist::spec().referee::<FirstTrick>()).plant("revoke-offered");
    caught(first, "follows-suit");
    assert_has(&trial(0, "planted::revoke-offered"), "1 passed");
    assert_has(&trial(0, "planted::after-a-law"), "1 passed");
    assert_has(
        &trial(101, "planted::misnamed"),
        "expected `save` to catch the planted bug `misnamed`, but only referee-counters did",
    );
}
