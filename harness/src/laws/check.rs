//! The checks that the harness itself makes, by the names that failures carry.

macro_rules! checks {
    ($($variant:ident $name:literal,)*) => {
        /// A check that every game gets or can opt into.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Check { $($variant,)* }

        impl Check {
            pub const ALL: &[Check] = &[$(Check::$variant,)*];

            pub const fn name(self) -> &'static str {
                match self { $(Check::$variant => $name,)* }
            }
        }
    };
}

checks! {
    Conservation "conservation",
    Transitions "transitions",
    Stuck "stuck",
    Finished "finished",
    DistinctActions "distinct-actions",
    RefereeEnding "referee-ending",
    RefereeTurn "referee-turn",
    RefereeLegal "referee-legal",
    RefereeScores "referee-scores",
    RefereeEvents "referee-events",
    RefereeText "referee-text",
    RefereeZones "referee-zones",
    Actions "actions",
    Secrets "secrets",
    Client "client",
    Save "save",
    Undo "undo",
    Repeat "repeat",
    FreshDeal "fresh-deal",
    FairDeal "fair-deal",
    Notation "notation",
    Draw "draw",
    Panic "panic",
    Looping "looping",
    Budget "budget",
    Bot "bot",
    Hang "hang",
    Crash "crash",
    Coverage "coverage",
}

impl Check {
    /// Those that run on a sample of the steps.
    pub const PROBES: [Check; 9] = {
        use Check::*;
        [Actions, Secrets, Client, Save, Undo, Repeat, FreshDeal, FairDeal, Notation]
    };

    /// Those that are counted from `--checks fast` on.
    pub const FAST: [Check; 5] = {
        use Check::*;
        [Conservation, Transitions, Stuck, Finished, DistinctActions]
    };

    /// Those that a process can get by playing a match again, or by dealing.
    pub const OF_PROCESSES: [Check; 5] = {
        use Check::*;
        [Secrets, Save, Repeat, FreshDeal, FairDeal]
    };
}
