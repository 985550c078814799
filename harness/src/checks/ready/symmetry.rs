//! `symmetric`: with the suits renamed or the seats moved on, the same steps give the same match.

use super::renaming::{Renaming, listed_as};
use super::second_match::SecondMatches;
use crate::contract::{
    Card, CardSet, Rng, Seat, Seats, Settings, Stream, Suit, Table, Turn, Value,
};
use crate::engine::{Checks, Conditions, Engine, Move, Rotation, Snapshot, Step, Visit, lying};
use crate::laws::ready::{SYMMETRIC, Symmetry};
use crate::laws::{Broken, Verdict};
use crate::spec::{About, KeyKind};

/// How much of a match is played again.
pub(super) const MOST_VISITS: usize = 2048;
/// At `standard`, each symmetry is tried in one match of so many: for a Rust game, and for an outside engine.
const MATCHES_PER_TRY: [u64; 2] = [16, 2];

const OTHER_TURN: &str = "turn";

pub(super) fn is_due(
    symmetry: Symmetry,
    seed: u64,
    conditions: &Conditions,
    about: &About,
) -> bool {
    let is_sampled = seed % MATCHES_PER_TRY[usize::from(about.is_outside())] == symmetry as u64;
    conditions.insists_on(SYMMETRIC) || (is_sampled && conditions.checks == Checks::Standard)
}

pub(super) fn snapshot(engine: &dyn Engine) -> Snapshot {
    let (turn, seating, mut table) = (engine.status().turn, engine.seating(), Table::default());
    engine.lay_out(&mut table, false);
    let shown = lying(&table).filter(|(_, zone)| zone.owner.is_some() || !zone.viewers.is_empty());
    let mut cards = Vec::from_iter(shown.map(|(card, zone)| (zone.owner, card)));
    cards.sort_unstable();
    let legal = turn
        .seats()
        .iter()
        .flat_map(|seat| engine.legal(seat).into_iter().map(move |it| (seat, it)));
    let offers = legal.chain(engine.optional()).collect();
    Snapshot {
        turn,
        totals: seating.seats().map(|seat| engine.score(seat)).collect(),
        offers,
        cards,
    }
}

/// `None` if there is nothing to judge.
pub(super) fn judge(symmetry: Symmetry, second: &SecondMatches<'_>) -> Option<Verdict> {
    let (visits, own_start) =
        (under_control(second.journal, second.about), &second.plan.setup.start);
    let (renaming, starts) = match symmetry {
        Symmetry::Suits => (other_suits(visits, second.plan.seed)?, vec![own_start.clone()]),
        Symmetry::Seats => (Renaming::Seats(second.seating), moved_starts(second)?),
    };
    visits.iter().find(|visit| matches!(visit.step, Some(Step::Act(..))))?;
    let mut faults = Vec::new();
    for start in &starts {
        match play(renaming, start, visits, second) {
            Ok(()) => return Some(Ok(())),
            Err(broken) => faults.push(broken),
        }
    }
    // An engine that doesn't repeat itself is another check's business.
    play(Renaming::Nothing, own_start, visits, second).ok()?;
    // The wrong dealers fail at once, by giving another seat the turn.
    faults.into_iter().max_by_key(|it| (it.0.step, !it.0.kind.ends_with(OTHER_TURN))).map(Err)
}

/// The match for as long as misdeal has dealt every card that is in play. No renaming reaches any others.
fn under_control<'v>(journal: &'v [Visit], about: &About) -> &'v [Visit] {
    let mut undealt: Vec<Card> = Vec::new();
    let is_controlled = |visit: &&Visit| {
        let Some(snapshot) = &visit.snapshot else { return false };
        if let Some(Step::Deal(deal)) = &visit.step {
            let dealt = &deal.cards[..deal.draw.wanted()];
            undealt = deal.rest().iter().copied().filter(|card| !dealt.contains(card)).collect();
            if deal.draw.seeded {
                return false;
            }
        }
        let offered = snapshot
            .offers
            .iter()
            .flat_map(|(_, it)| it.split(' '))
            .filter_map(|it| about.card_in(it));
        let shown = Vec::from_iter(snapshot.cards.iter().map(|(_, card)| *card));
        let shown = if shown.is_empty() { offered.collect() } else { shown };
        // Showing them all takes no choice among them.
        [0, undealt.len()].contains(&undealt.iter().filter(|card| shown.contains(card)).count())
    };
    &journal[..journal.iter().take_while(is_controlled).count()]
}

/// Any renaming that changes the pack's cards, and leaves it the same pack.
fn other_suits(visits: &[Visit], seed: u64) -> Option<Renaming> {
    let first_deal = |visit: &Visit| {
        if let Some(Step::Deal(deal)) = &visit.step { Some(deal.draw.pool.clone()) } else { None }
    };
    let mut pack = visits.iter().find_map(first_deal)?;
    pack.retain(|card| card.custom_index().is_none() && CardSet::FULL.contains(*card));
    pack.sort_unstable();
    let (mut rng, mut suits) = (Rng::stream(seed, Stream::Variant, 0), Suit::ALL);
    let mut renamings = std::iter::repeat_with(|| {
        rng.shuffle(&mut suits);
        Renaming::Suits(suits)
    });
    renamings.by_ref().take(64).find(|renaming| {
        let mut renamed = Vec::from_iter(pack.iter().map(|card| renaming.card(*card)));
        let has_changed = renamed != pack;
        renamed.sort_unstable();
        has_changed && renamed == pack
    })
}

/// The `start` with each seat moved on. Where the engine chose the dealer, it may have been any seat.
fn moved_starts(second: &SecondMatches<'_>) -> Option<Vec<Settings>> {
    let (about, seating) = (second.about, second.seating);
    (seating.count() > 1 && (second.has_like_seats)()).then_some(())?;
    let start = Rotation { seating, places: 1 }.settings(&second.plan.setup.start);
    let open = about
        .start_keys
        .iter()
        .find(|key| key.kind == KeyKind::Seat && start.get(key.name).is_none());
    Some(match open.filter(|key| (second.takes)(key.name)) {
        Some(key) => {
            seating.seats().map(|seat| start.clone().with(key.name, Value::Seat(seat))).collect()
        }
        None => vec![start],
    })
}

fn play(
    renaming: Renaming,
    start: &Settings,
    visits: &[Visit],
    second: &SecondMatches<'_>,
) -> Verdict {
    let trouble = |visit: &Visit, broken: Broken| {
        broken
            .advice(format_args!("this happened when the match was played again with {renaming}"))
            .at(visit.number)
    };
    let mut engine = second.begin(start).map_err(|it| trouble(&visits[0], it))?;
    let mut last: Option<[Snapshot; 2]> = None;
    for visit in visits.iter().take_while(|_| second.has_time()) {
        let differs = |(kind, found): (&str, String)| {
            asymmetry(renaming, kind, &found, second.about).at(visit.number)
        };
        if let (Some(step), Some(last)) = (&visit.step, &last) {
            let step = renamed_step(renaming, step, last, second.about);
            if let Some(refusal) =
                engine.take(step.clone(), |_| {}).map_err(|it| trouble(visit, it))?
            {
                let (what, seat) = match &step {
                    Step::Act(seat, action) => (format!("`{seat} {action}`"), *seat),
                    _ => ("the deal".into(), second.seating.seat(0)),
                };
                return Err(differs((
                    "refusal",
                    format!("{what} is refused: {}", refusal.told_to(seat)),
                )));
            }
        }
        let Some(own) = visit.snapshot.clone() else { break };
        let both = last.insert([own, snapshot(&*engine)]);
        difference(renaming, both, second).map_err(differs)?;
    }
    Ok(())
}

fn offered_to(seat: Seat, snapshot: &Snapshot) -> Vec<&str> {
    snapshot.offers.iter().filter(|(own, _)| *own == seat).map(|(_, it)| it.as_str()).collect()
}

/// The snapshots are from before the step: the match's, and the second match's.
fn renamed_step(
    renaming: Renaming,
    step: &Move,
    [own, other]: &[Snapshot; 2],
    about: &About,
) -> Move {
    match step {
        Step::Deal(deal) => {
            Step::Deal(deal.renamed(|it| renaming.card(it), |it| renaming.seat(it)).into())
        }
        Step::Act(seat, action) => {
            let (moved, readings) =
                (renaming.seat(*seat), renaming.readings(action, &offered_to(*seat, own), about));
            let listed = listed_as(&readings, &offered_to(moved, other));
            Step::Act(moved, listed.unwrap_or_else(|| readings[0].as_str().into()))
        }
        Step::Table => Step::Table,
    }
}

/// The kind of the first difference, and words for it. Wrong totals explain a wrong ending, so they come first.
fn difference(
    renaming: Renaming,
    [own, other]: &[Snapshot; 2],
    second: &SecondMatches<'_>,
) -> Result<(), (&'static str, String)> {
    let (about, seating) = (second.about, second.seating);
    let moved = |seats: Seats| seats.iter().map(|seat| renaming.seat(seat)).collect();
    for seat in seating.seats() {
        let (due, total) = (own.totals[seat.index()], other.totals[renaming.seat(seat).index()]);
        if due != total {
            return Err((
                "totals",
                format!(
                    "{} has {total}, where {} has {due} in this one",
                    renaming.seat(seat).name(),
                    seat.name()
                ),
            ));
        }
    }
    let turn = match own.turn {
        Turn::Seat { seat, chooser } => {
            Turn::Seat { seat: renaming.seat(seat), chooser: renaming.seat(chooser) }
        }
        Turn::Any(seats) => Turn::Any(moved(seats)),
        Turn::Over(winners) => Turn::Over(moved(winners)),
        turn => turn,
    };
    if turn != other.turn {
        return Err((
            OTHER_TURN,
            format!("the turn is `{}`, and not `{}`", other.turn.text(seating), turn.text(seating)),
        ));
    }
    for seat in seating.seats().filter(|_| !about.tested.lists_some) {
        let (ours, name) = (offered_to(seat, own), renaming.seat(seat).name());
        let mut theirs = offered_to(renaming.seat(seat), other);
        for action in &ours {
            let readings = renaming.readings(action, &ours, about);
            let Some(listed) = listed_as(&readings, &theirs) else {
                return Err((
                    "actions",
                    format!(
                        "{name} isn't offered `{}`, where {} is offered `{action}` in this one",
                        readings[0],
                        seat.name()
                    ),
                ));
            };
            theirs.iter().position(|it| *it == listed).inspect(|place| _ = theirs.remove(*place));
        }
        if let Some(extra) = theirs.first() {
            return Err((
                "actions",
                format!("{name} is offered `{extra}`, and nothing like it is offered in this one"),
            ));
        }
    }
    let renamed = own
        .cards
        .iter()
        .map(|(owner, card)| (owner.map(|it| renaming.seat(it)), renaming.card(*card)));
    let missing = renamed.into_iter().find(|it| other.cards.binary_search(it).is_err());
    missing.map_or(Ok(()), |(owner, card)| {
        let place = owner.map_or("face up".into(), |seat| format!("with {}", seat.name()));
        Err(("cards", format!("{} doesn't lie {place}", about.card_name(card))))
    })
}

#[cold]
fn asymmetry(renaming: Renaming, kind: &str, found: &str, about: &About) -> Broken {
    let (sort, advice) = match renaming {
        Renaming::Seats(_) => ("seats", about.advice(
            "look for a seat's number where its place from the dealer or the leader is meant; a game with a dealer needs a `start_key` for it",
            "look for a seat's number where its place from the dealer or the leader is meant; a game with a dealer needs `dealer` in the greeting's `start`",
        )),
        _ => ("suits", "look for a card's number where its rank is meant, or a tie that is broken by suit"),
    };
    let expected = format!("the same steps to give the same match with {renaming}");
    Broken::of_kind(
        &format!("{sort}-other-{kind}"),
        expected,
        format_args!("a match in which {found}"),
    )
    .advice(advice)
}
