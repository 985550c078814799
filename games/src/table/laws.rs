//! The phases, `start` keys and laws that trick-taking games share.

use super::{Phase, TrickTable, start};
use misdeal::{Game, Law, Seats, Spec, Verdict, ensure, same};

/// A game that is played on a [`TrickTable`], and so can have the shared laws.
pub trait TrickGame<const N: usize>: Game {
    /// Its table.
    fn table(&self) -> &TrickTable<N>;

    /// Whether this deal, which is about to be scored, is to be dealt again by the same dealer
    /// under the same number. By default none is.
    fn is_dealt_again(&self) -> bool {
        false
    }
}

/// A spec with the shared phases, laws and `start` keys (`deal`, `dealer` and `scores`).
///
/// The `opening` phases come in order between `dealing` and `playing`. A game that can skip one
/// declares that with [`Spec::phase`].
pub fn spec<G: TrickGame<N>, const N: usize>(name: &'static str, opening: &[Phase]) -> Spec<G> {
    use Phase::{Collecting, Dealing, Over, Playing, Scoring};
    let round = [&[Dealing], opening, &[Playing, Collecting, Scoring, Dealing]].concat();
    let steps = round
        .windows(2)
        .map(|pair| (pair[0], pair[1]))
        .chain([(Collecting, Playing), (Scoring, Over)]);
    let spec =
        steps.fold(Spec::new(name), |spec, (from, to)| spec.phase(from.name(), &[to.name()]));
    start::keys().into_iter().fold(spec, Spec::start_key).laws([
        Law::leaving("dealing", "equal-hands", |_, after: &G| equal_hands(after.table())),
        Law::entering("collecting", "one-card-each", |_, after: &G| one_card_each(after.table())),
        Law::leaving("collecting", "tricks-add-up", |before: &G, after| {
            tricks_add_up(before.table(), after.table())
        }),
        Law::entering("scoring", "played-out", |before: &G, after| {
            played_out(before.table(), after.table())
        }),
        Law::leaving("scoring", "cards-gathered", |_, after: &G| cards_gathered(after.table())),
        Law::entering("dealing", "deal-moves-on", deal_moves_on),
        Law::each_step("scores-wait-for-scoring", |before: &G, after| {
            scores_wait(before.table(), after.table())
        }),
    ])
}

/// The law `ends-by-the-rules`. Given the states before and after a deal is scored, `winners` says
/// who has won the match, or [`Seats::NONE`] if it goes on.
pub fn ending<G: TrickGame<N>, const N: usize>(winners: fn(&G, &G) -> Seats) -> Law<G> {
    Law::leaving("scoring", "ends-by-the-rules", move |before: &G, after| {
        let winners = winners(before, after);
        same(
            "the phase",
            if winners.is_empty() { Phase::Dealing } else { Phase::Over },
            after.table().phase,
        )?;
        same("the winners", winners, after.table().winners)
    })
}

fn equal_hands<const N: usize>(table: &TrickTable<N>) -> Verdict {
    let size = table.hands[table.dealer].len();
    table
        .seating
        .seats()
        .try_for_each(|seat| same("cards in each hand", size, table.hands[seat].len()))
}

fn one_card_each<const N: usize>(table: &TrickTable<N>) -> Verdict {
    let players = table.seating.seats().filter(|seat| table.trick.card_of(*seat).is_some());
    same("the seats with a card in the trick", table.active, players.collect())
}

fn tricks_add_up<const N: usize>(before: &TrickTable<N>, after: &TrickTable<N>) -> Verdict {
    same("tricks completed", before.completed + 1, after.completed)?;
    same("tricks won", after.completed, after.tricks.0.iter().sum())?;
    same(
        "the tricks of the seat that leads next",
        before.tricks[after.turn] + 1,
        after.tricks[after.turn],
    )?;
    let taken = after.taken[after.turn] - before.taken[after.turn];
    same("the cards that the winner takes in", before.trick.cards().collect(), taken)
}

fn played_out<const N: usize>(before: &TrickTable<N>, after: &TrickTable<N>) -> Verdict {
    if before.phase != Phase::Collecting {
        return same("tricks in a deal that nobody played", 0, after.completed);
    }
    ensure(after.trick.is_empty(), "no card on the table after the last trick", || "a trick")?;
    after.active.iter().try_for_each(|seat| {
        let hand = after.hands[seat];
        ensure(hand.is_empty(), "empty hands after the last trick", || {
            format!("{hand} in {}'s", seat.name())
        })
    })
}

fn cards_gathered<const N: usize>(table: &TrickTable<N>) -> Verdict {
    ensure(table.trick.is_empty(), "no card on the table between deals", || "a trick")?;
    same("the active seats between deals", table.seating.all(), table.active)?;
    table.seating.seats().try_for_each(|seat| {
        let kept = table.hands[seat] | table.taken[seat];
        ensure(kept.is_empty(), "every card back in the stock", || {
            format!("{kept} with {}", seat.name())
        })?;
        same("a seat's tricks between deals", 0, table.tricks[seat])
    })
}

fn deal_moves_on<G: TrickGame<N>, const N: usize>(before: &G, after: &G) -> Verdict {
    let places = u8::from(!before.is_dealt_again());
    let (before, after) = (before.table(), after.table());
    same("the deal's number", before.deal + u32::from(places), after.deal)?;
    same("the dealer", before.seating.left_of(before.dealer, places.into()), after.dealer)
}

#[inline]
fn scores_wait<const N: usize>(before: &TrickTable<N>, after: &TrickTable<N>) -> Verdict {
    let holds = before.scores == after.scores || before.phase == Phase::Scoring;
    ensure(holds, "scores to change only when a deal is scored", || {
        format!("a change while {}", before.phase)
    })
}
