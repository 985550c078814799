//! The ways of looking for a leak, as a report names them. Each asks more of an engine than the last, and finds more.

use super::table::Check;

pub(crate) struct LeakMethod {
    pub name: &'static str,
    /// Follows the words "looked for by".
    pub phrase: &'static str,
    pub checks: &'static [Check],
    /// What its lack is called, and what it needs of a Rust game and of a process.
    pub gap: Option<(&'static str, [&'static str; 2])>,
}

pub(crate) const READING: &str = "reading";
pub(crate) const TWINS: &str = "twins";

pub(crate) const LEAK_METHODS: [LeakMethod; 3] = [
    LeakMethod {
        name: READING,
        phrase: "reading views for the names of hidden cards",
        checks: &[Check::ViewReading],
        gap: None,
    },
    LeakMethod {
        name: "swapping",
        phrase: "swapping hidden cards",
        checks: &[Check::ViewSwap, Check::HiddenCards],
        gap: Some((
            "secret-swaps",
            [
                ".secrets()",
                "`swap`, in the greeting's `supports` or as a method, or an adapter whose `piles` are the engine's own lists",
            ],
        )),
    },
    LeakMethod {
        name: TWINS,
        phrase: "playing twin deals",
        checks: &[Check::Secrets],
        gap: Some((
            "secret-twins",
            [
                "an engine that takes misdeal's cards",
                "an engine that takes misdeal's cards, as an adapter's `deal` or `shuffles` makes it",
            ],
        )),
    },
];
