//! The table of checks: what each is called, when it runs, and what it needs of an engine.
//!
//! Nothing else lists them. Probes run in the order of their rows, which decides the law that is blamed.

use super::agreement::Field;
use super::needs::{self, Fit, always};
use super::probe::Probe;
use super::{
    agreement, bot, fair_deal, fresh_deal, illegal, reading, repeat, save, shows_hand, shuffle,
    swapping, takes_deal, transitions, twin,
};
use crate::engine::fault::{
    BOT, CRASH, ENGINE_BOT, ENGINE_CRASH, ENGINE_HANG, ENGINE_PROTOCOL, ENGINE_REFUSED,
    ENGINE_SHUFFLE, HANG, LOOPING, PANIC, SECRETS, STUCK, UNSUPPORTED,
};
use crate::engine::{Checks, Fault, Tally};
use crate::laws::Verdict;
use crate::spec::About;

macro_rules! table {
    ($($check:ident: $row:expr,)*) => {
        /// A row of the table.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(dead_code, reason = "a probe is only ever reached through its row")]
        pub(crate) enum Check { $($check,)* }

        const ALL: &[Check] = &[$(Check::$check,)*];
        // A constant, unlike a static, lets the probes be compiled and optimised with the user's game.
        const ROWS: &[Row] = &[$($row,)*];
    };
}

table! {
    // After every step, in the loop.
    Conservation: in_loop("conservation", Checks::Fast, |it| needs::plays(it).and(needs::zones(it)))
        .optional("cards in `Game::show`, or in an outside engine's zones"),
    Transitions: in_loop("transitions", Checks::Fast, transitions::needs),
    Stuck: in_loop(STUCK, Checks::Fast, needs::plays),
    Finished: in_loop("finished", Checks::Fast, needs::plays).idle_without("a match that is played to its end"),
    DistinctActions: in_loop("distinct-actions", Checks::Fast, needs::plays),

    RefereeEnding: in_loop("referee-ending", Checks::Standard, needs::referee_or_reference),
    RefereeTurn: in_loop("referee-turn", Checks::Standard, needs::referee_or_reference),
    RefereeLegal: in_loop("referee-legal", Checks::Standard, needs::referee_or_reference)
        .optional("Referee::allows, where actions are sampled"),
    RefereeScores: in_loop("referee-scores", Checks::Standard, needs::referee_or_reference),
    RefereeEvents: in_loop("referee-events", Checks::Standard, needs::referee)
        .optional("Referee::witness, and an event"),
    RefereeText: in_loop("referee-text", Checks::Standard, needs::referee)
        .optional("Referee::witness_text, and an event"),
    RefereeZones: in_loop("referee-zones", Checks::Standard, needs::referee)
        .optional("Referee::witness_zone"),
    RefereeCounters: in_loop("referee-counters", Checks::Standard, needs::referee)
        .optional("Referee::witness_counters"),
    RefereeViews: in_loop("referee-views", Checks::Standard, needs::referee)
        .optional("Referee::witness_view"),
    RefereeRefusals: in_loop("referee-refusals", Checks::Standard, needs::referee)
        .optional("Referee::witness_refusal, and a refusal"),

    EngineTurn: in_loop("engine-turn", Checks::None, |it| agreement::needs(it, "engine-turn")),
    EngineChooser: in_loop("engine-chooser", Checks::None, |it| agreement::needs(it, "engine-chooser")),
    EngineLegal: in_loop("engine-legal", Checks::None, |it| {
        agreement::needs(it, "engine-legal").and(needs::whole_list(it))
    }),
    EngineScores: in_loop("engine-scores", Checks::None, |it| agreement::needs(it, "engine-scores")),
    EngineEnding: in_loop("engine-ending", Checks::None, |it| {
        let plays_on = Fit::given(!it.tested.single_deals, "whole matches, and not `single_deals`");
        agreement::needs(it, "engine-ending").and(plays_on)
    }),
    EngineConservation: in_loop("engine-conservation", Checks::Fast, outside_zones),
    EngineEmptyTable: in_loop("engine-empty-table", Checks::Fast, |it| {
        // A loop has cleared the table, or dealt again, before it can be asked for its zones.
        let how = "`zones`, in an adapter with a method for each step";
        outside_zones(it).and(Fit::given(!it.tested.is_loop, how))
    })
    .optional("`zones` when a deal is due, which the method `piles` doesn't give"),

    // On a sample.
    TakesDeal: probe("takes-deal", When::Step, takes_deal::probe, takes_deal::needs).uncounted(),
    Notation: typed("notation", needs::in_rust),
    Actions: probe("actions", When::Step, illegal::probe, needs::in_rust),
    EveryAction: typed("every-action", |it| Fit::moot_unless(!it.is_process())).part_of("actions"),
    HiddenCards: typed("secret-cards", |it| needs::part_in_rust(it, it.tested.rearranges, ".secrets()"))
        .part_of("secrets"),
    Client: typed("client", |it| needs::called(it, it.tested.has_client, ".client()")),
    Prediction: typed("prediction", |it| Fit::moot_unless(it.tested.predicts && !it.tested.has_client))
        .part_of("client"),
    Save: probe("save", When::Step, save::probe, save::needs),
    Undo: typed("undo", |it| Fit::moot_unless(it.tested.undoes)),
    Secrets: probe(SECRETS, When::Step, twin::probe, twin::needs)
        .idle_without("more matches, with hidden cards, and views that show each seat its own"),
    ViewSwap: probe("secret-swaps", When::Watched, swapping::probe, swapping::needs).part_of("secrets"),
    ViewReading: probe("secret-names", When::Watched, reading::probe, reading::needs).part_of("secrets"),
    ShowsHand: probe("shows-hand", When::Opening, shows_hand::probe, shows_hand::needs)
        .optional("more matches, in which the first seat to act sees its hand and has a view"),
    PileOrder: typed("pile-order", |it| Fit::moot_unless(it.tested.deals_fairly)).part_of("fair-deal"),
    Repeat: probe("repeat", When::Start, repeat::probe, always),
    RepeatDeal: probe("repeat-deal", When::Chance, repeat::probe_deal, always).part_of("repeat"),
    FreshDeal: probe("fresh-deal", When::Chance, fresh_deal::probe, fresh_deal::needs),
    EngineShuffle: probe(ENGINE_SHUFFLE, When::Chance, shuffle::probe, shuffle::needs),
    FairDeal: probe("fair-deal", When::Chance, shuffle::probe_fairness, fair_deal::needs)
        .idle_without("more matches, and the seats' hands in zones or in `dealt`"),
    EngineBot: probe(ENGINE_BOT, When::Step, bot::probe_outside, bot::needs_outside),
    BotTwin: probe("bot-twin", When::Step, twin::probe, twin::needs_for_bot_alone).part_of(ENGINE_BOT),
    EngineRefuses: probe("engine-refuses", When::Step, illegal::probe, illegal::needs_outside),
    Bot: probe(BOT, When::Step, bot::probe_player, always).uncounted(),

    // What a game can lack of a check that runs all the same.
    SecretViews: gap("secret-views", "secrets", |it| {
        needs::part_in_rust(it, it.tested.compares_views || !it.tested.has_views, ".views()")
    }),
    WholeList: gap("all-actions", "actions", |it| {
        Fit::moot_unless(!it.is_process()).and(needs::whole_list(it))
    }),

    // Ways to fail that nothing has to look for.
    Draw: failure("draw", always),
    Panic: failure(PANIC, always),
    Looping: failure(LOOPING, always),
    Budget: failure("budget", always),
    Hang: failure(HANG, always),
    Crash: failure(CRASH, always),
    Coverage: failure("coverage", always),
    SetUp: failure("set-up", always),
    EngineCrash: failure(ENGINE_CRASH, needs::process),
    EngineHang: failure(ENGINE_HANG, needs::process),
    EngineProtocol: failure(ENGINE_PROTOCOL, needs::process),
    EngineRefused: failure(ENGINE_REFUSED, needs::outside),
    OwnDeal: failure(ENGINE_SHUFFLE, |it| Fit::moot_unless(it.is_outside() && it.tested.deals_itself)),
}

fn outside_zones(about: &About) -> Fit {
    needs::outside(about).and(needs::zones(about))
}

/// The positions at which a probe is called. It may then sample among those.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum When {
    Start,
    /// In each of a Rust game's rounds of probes, and at every position that an outside engine answers with.
    Step,
    /// Where cards are to be dealt.
    Chance,
    /// Where the first seat is to act.
    Opening,
    /// At every position of a match that is followed closely.
    Watched,
}

impl When {
    /// The rows that are due at such a position, as bits.
    #[inline]
    pub fn rows(self) -> u64 {
        const ROWS_BY_TIME: [u64; 5] = {
            let (mut bits, mut row) = ([0; 5], 0);
            while row < ROWS.len() {
                match ROWS[row].run {
                    Run::Named => {}
                    Run::Typed => bits[When::Step as usize] |= 1 << row,
                    Run::Probe(when, _) => bits[when as usize] |= 1 << row,
                }
                row += 1;
            }
            bits
        };
        ROWS_BY_TIME[self as usize]
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Run {
    /// The code that needs it names its row.
    Named,
    /// It needs a game's own types, so the engine runs it in each round of probes.
    Typed,
    Probe(When, fn(&mut Probe<'_, '_>)),
}

pub(crate) struct Row {
    /// What a report calls it where it didn't run.
    pub name: &'static str,
    /// What its failures and its count are called.
    pub law: &'static str,
    pub run: Run,
    /// The level from which it runs. Those that have none are not counted.
    pub level: Option<Checks>,
    pub needs: fn(&About) -> Fit,
    /// What it lacked, if it was on and never had anything to judge.
    pub idle_without: &'static str,
    /// Whether it may be idle in any number of matches, as a referee's method that is left out is.
    pub is_optional: bool,
}

const fn failure(name: &'static str, needs: fn(&About) -> Fit) -> Row {
    let (idle_without, is_optional) = ("more matches", false);
    Row { name, law: name, run: Run::Named, level: None, needs, idle_without, is_optional }
}

const fn gap(name: &'static str, law: &'static str, needs: fn(&About) -> Fit) -> Row {
    failure(name, needs).part_of(law)
}

const fn in_loop(name: &'static str, level: Checks, needs: fn(&About) -> Fit) -> Row {
    Row { level: Some(level), ..failure(name, needs) }
}

const fn typed(name: &'static str, needs: fn(&About) -> Fit) -> Row {
    Row { run: Run::Typed, ..in_loop(name, Checks::Standard, needs) }
}

const fn probe(
    name: &'static str,
    when: When,
    ask: fn(&mut Probe<'_, '_>),
    needs: fn(&About) -> Fit,
) -> Row {
    Row { run: Run::Probe(when, ask), ..in_loop(name, Checks::Standard, needs) }
}

impl Row {
    const fn part_of(self, law: &'static str) -> Row {
        Row { law, ..self }
    }

    const fn uncounted(self) -> Row {
        Row { level: None, ..self }
    }

    const fn idle_without(self, idle_without: &'static str) -> Row {
        Row { idle_without, ..self }
    }

    const fn optional(self, idle_without: &'static str) -> Row {
        Row { idle_without, is_optional: true, ..self }
    }
}

const _: () = assert!(ROWS.len() <= u64::BITS as usize, "`About::running` has a bit for each row");

impl Check {
    pub const ALL: &[Check] = ALL;

    /// In the order of blame: a wrong score explains a wrong ending, which explains a wrong turn, and so on.
    pub const COMPARISONS: [(Field, Check); 5] = [
        (Field::Scores, Check::EngineScores),
        (Field::Ending, Check::EngineEnding),
        (Field::Turn, Check::EngineTurn),
        (Field::Chooser, Check::EngineChooser),
        (Field::Legal, Check::EngineLegal),
    ];

    #[inline]
    pub fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    #[inline]
    pub fn law(self) -> &'static str {
        self.row().law
    }

    /// The laws of these comparisons.
    pub fn waived_by(fields: &[Field]) -> Vec<&'static str> {
        let waived = Check::COMPARISONS.into_iter().filter(|(field, _)| fields.contains(field));
        waived.map(|(_, check)| check.law()).collect()
    }

    /// The check that a law is named for.
    pub fn of_law(law: &str) -> Option<Check> {
        ALL.iter().copied().find(|check| check.law() == law && check.row().name == law)
    }

    /// Whether `standard` has the referee judge it at every step, and not on a sample.
    pub fn is_refereed_every_step(self) -> bool {
        use Check::*;
        matches!(self, RefereeEnding | RefereeTurn | RefereeLegal | RefereeScores | RefereeEvents)
    }

    /// Whether `standard` runs it only on a sample.
    pub fn is_sampled(self) -> bool {
        self.row().level == Some(Checks::Standard) && !self.is_refereed_every_step()
    }

    /// Whether it is only for an outside engine. A result counts these among that engine's laws.
    pub fn is_for_outside(self) -> bool {
        self.law().starts_with(OUTSIDE)
    }

    #[inline]
    pub fn runs_on(self, about: &About) -> bool {
        about.running >> self as u32 & 1 == 1
    }

    pub fn bit(self) -> u64 {
        1 << self as u32
    }

    /// The rows that pass a test, as bits.
    pub fn those(test: impl Fn(Check) -> bool) -> u64 {
        ALL.iter().filter(|check| test(**check)).fold(0, |bits, check| bits | check.bit())
    }

    #[inline]
    pub fn among(mut bits: u64) -> impl Iterator<Item = Check> {
        std::iter::from_fn(move || {
            let check = ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(*check)
        })
    }

    #[inline(always)]
    pub fn count(self, tally: &mut Tally) {
        tally.checks.0[self as usize] = tally.checks.0[self as usize].wrapping_add(1);
    }

    /// Counts it, and names it if it doesn't hold. `None` is no verdict, and counts for nothing.
    #[inline(always)]
    pub fn judge(self, tally: &mut Tally, verdict: impl Into<Option<Verdict>>) -> Verdict {
        let Some(verdict) = verdict.into() else { return Ok(()) };
        self.count(tally);
        verdict.map_err(|broken| broken.of_law(self.law()))
    }
}

const OUTSIDE: &str = "engine-";

/// The ways in which a scenario's own steps fail.
pub(crate) const SCRIPT_LAWS: [&str; 4] = ["expect", "step", "refuse", "stale"];

/// Whether a fault is one of those in which an engine differs from its reference. A match can go on after any of them.
pub(crate) fn is_difference(fault: &Fault) -> bool {
    can_differ(&fault.law) && (fault.law != ENGINE_REFUSED || fault.step > Some(0))
}

/// Whether a law's faults may be differences.
pub(crate) fn can_differ(law: &str) -> bool {
    law == ENGINE_REFUSED || Check::COMPARISONS.iter().any(|(_, check)| law == check.law())
}

/// Whether the harness keeps a law's name for itself.
pub(crate) fn is_reserved(law: &str) -> bool {
    law.starts_with(OUTSIDE)
        || SCRIPT_LAWS.contains(&law)
        || law == UNSUPPORTED
        || Check::of_law(law).is_some()
}

impl About {
    /// The same game, once all that the engine offers is known, with the checks that it then gets.
    pub fn with_checks(self) -> About {
        About { running: Check::those(|check| (check.row().needs)(&self) == Fit::Runs), ..self }
    }

    /// The names that its failures may carry: its own laws, then the harness's.
    pub fn every_law(&self) -> Vec<&str> {
        let mut laws = Vec::from_iter(self.own_laws().iter().map(String::as_str));
        let own = laws.len();
        for check in ALL.iter().filter(|it| !it.is_for_outside() || it.runs_on(self)) {
            laws.extend((!laws[own..].contains(&check.law())).then_some(check.law()));
        }
        laws
    }

    /// Whether a failure may carry this name. A process names its own laws as they fail.
    pub fn has_law(&self, name: &str) -> bool {
        self.every_law().contains(&name) || (self.is_process() && !is_reserved(name))
    }
}
