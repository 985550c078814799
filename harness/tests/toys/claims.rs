//! A run claims only what it checked, and tries more than a game lists.

use crate::game::plain;
use crate::whisper::{self, Told, Whisper};
use crate::{assert_has, run_as, trials};
use libtest_mimic::Trial;
use misdeal::*;
use serde_json::Value;

pub fn all() -> Vec<Trial> {
    trials![
        a_referee_is_credited_only_with_what_it_judges,
        an_undo_that_forgets_a_field_is_caught,
        a_failure_that_needs_earlier_matches_says_so_and_saves_no_file,
        a_number_is_drawn_from_its_whole_range_unless_it_is_pinned,
        a_far_option_is_not_held_to_the_budget,
        a_mixture_of_styles_that_never_ends_a_deal_gives_way,
        a_match_with_no_decision_is_no_pass,
    ]
}

fn printed(spec: impl Into<AnyGame>) -> String {
    let outcome = Simulation::new(spec).seeds(0..200).run().unwrap().to_string();
    outcome.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// It follows the game by playing a copy, and witnesses nothing.
struct Follower(Whisper);

impl Referee<Whisper> for Follower {
    fn new(setup: &Setup) -> Self {
        Follower(Whisper::new(setup).unwrap())
    }
    fn deal(&mut self, deal: &Deal) {
        self.0.deal(deal, &mut Vec::new());
    }
    fn act(&mut self, seat: Seat, action: &whisper::Move) {
        self.0.apply(seat, action, &mut Vec::new()).unwrap();
        if self.turn() == Turn::Table {
            self.0.advance(&mut Vec::new());
        }
    }
    fn turn(&self) -> Turn {
        self.0.status().turn
    }
    fn legal(&self, seat: Seat, actions: &mut Vec<whisper::Move>) {
        self.0.legal(seat, actions);
    }
    fn score(&self, _: Seat) -> i64 {
        0
    }
}

struct Listener(Follower);

impl Referee<Whisper> for Listener {
    fn new(setup: &Setup) -> Self {
        Listener(Follower::new(setup))
    }
    fn deal(&mut self, deal: &Deal) {
        self.0.deal(deal);
    }
    fn act(&mut self, seat: Seat, action: &whisper::Move) {
        self.0.act(seat, action);
    }
    fn turn(&self) -> Turn {
        self.0.turn()
    }
    fn legal(&self, seat: Seat, actions: &mut Vec<whisper::Move>) {
        self.0.legal(seat, actions);
    }
    fn score(&self, _: Seat) -> i64 {
        0
    }
    fn witness(&self, told: &Told) -> Verdict {
        ensure(!told.0.is_empty(), "some text", || "none")
    }
}

fn a_referee_is_credited_only_with_what_it_judges() {
    let parts = |spec: Spec<Whisper>| {
        let run = Simulation::new(spec).rule("quirk", "showdown").seeds(0..50).run().unwrap();
        let text = run.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
        let (counted, unchecked) = text.split_once("not checked").unwrap();
        ["referee-turn", "referee-events", "referee-text", "referee-zones"]
            .map(|check| (counted.contains(check), unchecked.contains(check)))
    };
    let run = Simulation::new(whisper::spec().referee::<Listener>()).rule("quirk", "showdown");
    let left_out = run.seeds(0..50).run().unwrap().to_string();
    for check in ["referee-counters", "referee-views", "referee-refusals"] {
        let (counted, unchecked) = left_out.split_once("not checked").unwrap();
        assert!(!counted.contains(check) && unchecked.contains(check), "{left_out}");
    }
    let (counted, listed) = ((true, false), (false, true));
    assert_eq!(parts(whisper::spec().referee::<Follower>()), [counted, listed, listed, listed]);
    assert_eq!(parts(whisper::spec().referee::<Listener>()), [counted, counted, listed, listed]);
}

fn an_undo_that_forgets_a_field_is_caught() {
    let run = |undo| {
        Simulation::new(whisper::spec().undo(undo))
            .rule("quirk", "none")
            .seeds(0..200)
            .run()
            .unwrap()
    };
    let (sound, faulty) = (run(Whisper::undo), run(Whisper::undo_badly));
    assert!(sound.passed() && !sound.to_string().contains("undo 0"), "{sound}");
    assert_eq!(faulty.failures()[0].law, "undo");
    assert_has(&faulty.to_string(), "`spades_laid` is 1, not 0");
}

fn a_failure_that_needs_earlier_matches_says_so_and_saves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &str| run_as("cli:carrying", folder.path(), args, &[]);
    let ran = run("run --plant third-match --matches 50 --jobs 2 --json -");
    let failure = &serde_json::from_str::<Value>(&ran.out).unwrap()["games"][0]["failures"][0];
    assert_eq!((ran.code, &failure["recurs"], &failure["file"]), (1, &false.into(), &Value::Null));
    assert_has(&ran.all, "depends on what the process did");
    let saved = folder.path().join("target/misdeal/toy").read_dir();
    assert_eq!(saved.map_or(0, Iterator::count), 0);
    let (_, command) = ran.all.split_once("played in turn:\n").unwrap();
    let (_, args) = command.lines().next().unwrap().split_once(" run ").unwrap();
    let again = run(&format!("run {args}"));
    assert_eq!(again.code, 1, "{}", again.all);
    assert_has(&again.all, "FAILED toy: one-point-a-deal");

    let ran = run("run --plant two-points --matches 50 --json -");
    assert_has(&ran.out, r#""recurs": true"#);
}

fn a_number_is_drawn_from_its_whole_range_unless_it_is_pinned() {
    let folder = tempfile::tempdir().unwrap();
    let values = |args: &str| {
        let ran =
            run_as("cli:ranged", folder.path(), &format!("run --checks none --json - {args}"), &[]);
        let counts =
            serde_json::from_str::<Value>(&ran.out).unwrap()["games"][0]["options"]["stake"].take();
        let count = |(value, matches): (&String, &Value)| {
            (value.parse().unwrap(), matches.as_u64().unwrap())
        };
        counts
            .as_object()
            .unwrap()
            .iter()
            .map(count)
            .collect::<std::collections::BTreeMap<i32, u64>>()
    };
    let drawn = values("");
    assert_eq!(drawn.values().sum::<u64>(), 4000);
    assert!(
        drawn[&10] > 3000 && drawn.contains_key(&i32::MIN) && drawn.contains_key(&i32::MAX),
        "{drawn:?}"
    );
    for scale in [11..100, 100..10_000, 10_000..1_000_000, 1_000_000..i32::MAX, -10_000..10] {
        assert!(drawn.range(scale.clone()).count() > 0, "{scale:?}");
    }
    assert_eq!(values("--matches 100 --rule stake=7"), [(7, 100)].into());
    assert_eq!(values("--matches 100 --plain"), [(10, 100)].into());
}

fn a_far_option_is_not_held_to_the_budget() {
    let spec = || plain("toy").option(Key::number("stake", 10, 1..=1000)).match_budget(|_| 2);
    let outcome = Simulation::new(spec()).seeds(0..200).run().unwrap();
    let over_budget = outcome.failures()[0].count;
    assert!((150..200).contains(&over_budget), "{outcome}");
    assert_has(
        &printed(spec()),
        &format!("{} matches with an extreme value stopped early", 200 - over_budget),
    );
    let pinned = Simulation::new(spec()).rule("stake", 1000).seeds(0..200).run().unwrap();
    assert_eq!(pinned.failures()[0].count, 200);
}

/// A seat may `dither` for ever, which none of `random`, `first` and `last` does.
#[derive(Clone)]
struct Dither(&'static str);

impl Game for Dither {
    type Action = &'static str;
    type Event = NoEvent;
    type View = ();

    fn new(setup: &Setup) -> Result<Self, String> {
        Ok(Dither(if setup.rules.flag("asks") { "asking" } else { "over" }))
    }
    fn status(&self) -> Status {
        Status::new(
            self.0,
            if self.0 == "over" { Turn::Over(Seats::NONE) } else { Turn::of(Seat::N) },
        )
    }
    fn draw(&self, _: &mut Draw) {}
    fn deal(&mut self, _: &Deal, _: &mut Vec<NoEvent>) {}
    fn legal(&self, _: Seat, actions: &mut Vec<&'static str>) {
        actions.extend(["agree", "dither", "refuse"].into_iter().filter(|_| self.0 != "over"));
    }
    fn apply(
        &mut self,
        seat: Seat,
        action: &&'static str,
        _: &mut Vec<NoEvent>,
    ) -> Result<(), Refusal> {
        Refusal::unless(self.status().turn == Turn::of(seat), "it is not {seat}'s turn")?;
        self.0 = if *action == "dither" { "asking" } else { "over" };
        Ok(())
    }
    fn view(&self, _: Seat) {}
    fn show(&self, _: &mut Table) {}
}

fn dither(asks: bool) -> Simulation {
    let spec =
        Spec::<Dither>::new("dither").option(Key::flag("asks", true)).phase("asking", &["over"]);
    Simulation::new(spec.actions(["agree", "dither", "refuse"])).rule("asks", asks).seeds(0..100)
}

fn a_mixture_of_styles_that_never_ends_a_deal_gives_way() {
    let outcome = dither(true).run().unwrap();
    assert!(outcome.passed() && outcome.decisions() > 500, "{outcome}");
    assert_eq!(dither(true).bots("second").seeds(0..1).run().unwrap().failures()[0].law, "budget");
}

fn a_match_with_no_decision_is_no_pass() {
    assert_has(&dither(false).run().unwrap_err().to_string(), "nothing was checked");
}
