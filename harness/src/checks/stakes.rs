//! What is left unknown where a check doesn't run, for a report to say.

/// By the names of their rows, the gravest first. Each follows the word "whether".
const STAKES: &[(&str, &str)] = &[
    ("secrets", "a seat learns of hidden cards"),
    ("secret-views", "a view holds hidden cards"),
    ("secret-swaps", "a count, a mask or a tensor in a view gives hidden cards away"),
    ("secret-twins", "a view keeps something that was worked out from hidden cards earlier"),
    ("referee-turn", "the rules and the scores are right"),
    ("referee-legal", "the legal actions are the right ones"),
    ("engine-scores", "the scores are right"),
    ("engine-legal", "the legal actions are the right ones"),
    ("engine-turn", "the right seat acts"),
    ("engine-ending", "the match ends when it should"),
    ("engine-refuses", "illegal actions get through"),
    ("conservation", "cards are lost or doubled"),
    ("engine-conservation", "cards are lost or doubled"),
    ("engine-empty-table", "a deal's last action loses a card, or leaves one on the table"),
    ("secret-cards", "an event names a hidden card"),
    ("engine-chooser", "the right seat chooses"),
    ("all-actions", "every legal action is accepted"),
    ("referee-views", "a seat's view is true"),
    ("referee-events", "what is announced is true"),
    ("referee-zones", "each card lies where it should"),
    ("referee-text", "the lines that a seat reads are true"),
    ("referee-counters", "the counters are true"),
    ("referee-refusals", "a refusal gives a true reason"),
    ("fair-deal", "the shuffle is fair"),
    ("engine-shuffle", "the shuffle goes by its seed"),
    ("save", "a saved match plays on the same"),
    ("fresh-deal", "something is left over from the deal before"),
    ("repeat", "the same steps always play the same match"),
    ("client", "a client that follows the events stays in step"),
    ("engine-bot", "its bot plays legally, and doesn't peek"),
    ("transitions", "the phases come in a lawful order"),
];

/// A check's place from the gravest, and what it would have shown.
pub(crate) fn stake(check: &str) -> (usize, Option<&'static str>) {
    let place = STAKES.iter().position(|(name, _)| *name == check);
    (place.unwrap_or(STAKES.len()), place.map(|place| STAKES[place].1))
}

#[cfg(test)]
mod tests {
    use crate::checks::{Check, LEAK_METHODS};

    #[test]
    fn each_stake_is_a_checks() {
        for (name, _) in super::STAKES {
            let gaps = LEAK_METHODS.iter().filter_map(|it| Some(it.gap?.0));
            let mut names = Check::ALL.iter().map(|check| check.row().name).chain(gaps);
            assert!(names.any(|it| it == *name), "{name}");
        }
    }
}
