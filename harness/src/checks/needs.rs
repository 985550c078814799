//! Whether a check can run on an engine, and if not, what that would take.

use crate::spec::{About, WHOLE_LIST};
use serde::{Deserialize, Serialize};

/// Why a check didn't run. Reports go by this, and only print the words that come with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lack {
    /// A call on the spec.
    Call,
    /// A higher level of `--checks`.
    Level,
    /// What only an engine in Rust can have, so that the author of another can't turn it on.
    Rust,
    /// Something else of the engine or the run.
    Other,
    /// It was on, and never had anything to judge.
    Occasion,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fit {
    Runs,
    /// It has nothing to say of such an engine, so no report misses it.
    Moot,
    Needs(Lack, &'static str),
}

impl Fit {
    pub const IN_RUST: Fit = Fit::Needs(Lack::Rust, "an engine in Rust");

    pub fn moot_unless(applies: bool) -> Fit {
        if applies { Fit::Runs } else { Fit::Moot }
    }

    pub fn given(has: bool, what: &'static str) -> Fit {
        if has { Fit::Runs } else { Fit::Needs(Lack::Other, what) }
    }

    /// For what a Rust game gets by a call, and a process by saying so in its greeting.
    pub fn declared(about: &About, has: bool, call: &'static str, greeted: &'static str) -> Fit {
        match has {
            false if !about.is_process() => Fit::Needs(Lack::Call, call),
            _ => Fit::given(has, greeted),
        }
    }

    /// The first thing that is lacking.
    pub fn and(self, other: Fit) -> Fit {
        if self == Fit::Runs { other } else { self }
    }
}

pub(super) fn always(_: &About) -> Fit {
    Fit::Runs
}

pub(super) fn process(about: &About) -> Fit {
    Fit::moot_unless(about.is_process())
}

pub(super) fn outside(about: &About) -> Fit {
    Fit::moot_unless(about.is_outside())
}

pub(super) fn in_rust(about: &About) -> Fit {
    if about.is_process() { Fit::IN_RUST } else { Fit::Runs }
}

pub(super) fn called(about: &About, has: bool, call: &'static str) -> Fit {
    in_rust(about).and(Fit::declared(about, has, call, ""))
}

/// The loop checks the engine that plays. A Rust follower plays again by itself, and a process doesn't.
pub(super) fn plays(about: &About) -> Fit {
    if about.reference.is_some() { in_rust(about) } else { Fit::Runs }
}

/// Something that a greeting `supports`, as it is turned on: in the protocol, in Python and in JavaScript.
/// The last is for an adapter that is a `Loop`, if that can't have the method.
pub(super) struct Feature([&'static str; 3], Option<&'static str>);

macro_rules! feature {
    ($name:literal) => {
        feature!($name, concat!("the method `", $name, "`"), concat!("the method `", $name, "`"))
    };
    ($name:literal, $python:expr, $javascript:expr) => {
        Feature([concat!("`", $name, "` in the greeting's `supports`"), $python, $javascript], None)
    };
}

pub(super) const ZONES: Feature =
    feature!("zones", "the method `piles` or `zones`", "the method `piles` or `zones`");
pub(super) const BOT: Feature = feature!("bot");
pub(super) const SHUFFLE: Feature = feature!("shuffle").in_loop("a run without `shuffles`");
pub(super) const VIEW: Feature = feature!("view");
pub(super) const REFUSE: Feature =
    feature!("refuse", "the method `try_act`", "the method `tryAct`")
        .in_loop("`validates` in a compared game, or an adapter with a method for each step");
pub(super) const SAVE: Feature =
    feature!("save", "the methods `save` and `restore`", "the methods `save` and `restore`")
        .in_loop("an adapter with a method for each step");

impl Feature {
    const fn in_loop(self, how: &'static str) -> Feature {
        Feature(self.0, Some(how))
    }

    pub fn how(self, about: &About) -> &'static str {
        let Feature([protocol, python, javascript], in_loop) = self;
        let in_loop = in_loop.filter(|_| about.tested.is_loop);
        in_loop.unwrap_or(about.by_language(protocol, python, javascript))
    }
}

pub(super) fn zones(about: &About) -> Fit {
    Fit::given(about.tested.shows_zones, ZONES.how(about))
}

pub(super) fn referee(about: &About) -> Fit {
    called(about, about.tested.has_referee, ".referee()")
}

/// For what a comparison judges in a referee's place.
pub(super) fn referee_or_reference(about: &About) -> Fit {
    let is_compared = about.reference.is_some() && !about.is_process();
    Fit::moot_unless(about.tested.has_referee || !is_compared).and(referee(about))
}

pub(super) fn whole_list(about: &About) -> Fit {
    let legal =
        Feature(["`legal` in each position", "the method `legal`", "the method `legal`"], None)
            .in_loop("only legal choices in `ask`, and no `validates`, which tests the rules by refusals instead");
    Fit::given(!about.tested.lists_some, about.advice(WHOLE_LIST, legal.how(about)))
}

/// For a part of a check that only a Rust game can have. A process's report names the whole check.
pub(super) fn part_in_rust(about: &About, has: bool, call: &'static str) -> Fit {
    Fit::moot_unless(!about.is_process()).and(called(about, has, call))
}
