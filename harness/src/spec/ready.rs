//! The calls by which a game turns on a ready-made law.

use super::Spec;
use crate::contract::{Game, Value};
use crate::laws::Trumps;
use crate::laws::ready::{Opener, Symmetry, TargetScore, TrickRanks, Wins};
use std::fmt::Debug;

impl<G: Game> Spec<G> {
    /// The law `best-score-wins`: a finished match has winners, and no other side has a higher total.
    pub fn highest_wins(mut self) -> Self {
        self.ready.wins = Some(Wins::Highest);
        self
    }

    /// The law `best-score-wins`: a finished match has winners, and no other side has a lower total.
    pub fn lowest_wins(mut self) -> Self {
        self.ready.wins = Some(Wins::Lowest);
        self
    }

    /// The law `ends-at-target`, given a number or the name of an option. The match isn't over until
    /// a side has reached the target. No deal begins once one has, unless the best totals are tied.
    pub fn target(mut self, target: impl Into<Value>) -> Self {
        self.ready.target = Some(match target.into() {
            Value::Number(number) => TargetScore::Number(number),
            name => TargetScore::Option(name.to_string()),
        });
        self
    }

    /// The same as [`target`](Spec::target), where no seat acts once a side has reached it, as in Cribbage.
    pub fn target_at_once(mut self, target: impl Into<Value>) -> Self {
        self.ready.at_once = Some(true);
        self.target(target)
    }

    /// The law `points-per-deal`: what all the sides gain in a deal adds up to one of these.
    /// `[0]` is a zero-sum game.
    pub fn points_per_deal(mut self, sums: impl IntoIterator<Item = i64>) -> Self {
        self.ready.points_per_deal = Some(sums.into_iter().collect());
        self
    }

    /// The law `opener-moves-on`: the seat that acts first moves one place clockwise with each deal.
    pub fn opener_moves_left(mut self) -> Self {
        self.ready.opener = Some(Opener::Left);
        self
    }

    /// The law `opener-moves-on`: the seat that acts first moves one place anticlockwise with each deal.
    pub fn opener_moves_right(mut self) -> Self {
        self.ready.opener = Some(Opener::Right);
        self
    }

    /// The laws `follows-suit` and `winner-leads`, over the actions that print as `play CARD`.
    /// `ranks` has a letter for each rank from the highest down, as in `"AKQJT98765432"`, and
    /// `trumps` is asked whenever a seat is to play.
    pub fn tricks(mut self, ranks: &str, trumps: fn(&G) -> Trumps) -> Self {
        self.ready.tricks = Some(TrickRanks { ranks: ranks.into() });
        self.probes.trumps = Some(trumps);
        self
    }

    /// The law `symmetric`: with the suits renamed, the same steps give the same match.
    pub fn symmetric_suits(mut self) -> Self {
        self.ready.symmetric.get_or_insert_default().push(Symmetry::Suits);
        self
    }

    /// The law `symmetric`: with every seat moved on by one place, the dealer included, the same
    /// steps give the same match. [`symmetric`](Spec::symmetric) can exempt some rules.
    pub fn symmetric_seats(mut self) -> Self {
        self.ready.symmetric.get_or_insert_default().push(Symmetry::Seats);
        self
    }

    /// The law `perfect-recall`: two deals that a seat saw go differently give it different views.
    /// This includes [`views`](Spec::views).
    pub fn perfect_recall(mut self) -> Self
    where
        G::View: PartialEq + Debug,
    {
        self.ready.perfect_recall = Some(true);
        self.views()
    }
}
