//! The laws that many games share, as a game declares them. This is also the greeting's `laws`.

use crate::contract::{Card, Rank, Settings, Suit, Value, spelling};
use serde::{Deserialize, Serialize};

pub(crate) const BEST_SCORE_WINS: &str = "best-score-wins";
pub(crate) const ENDS_AT_TARGET: &str = "ends-at-target";
pub(crate) const POINTS_PER_DEAL: &str = "points-per-deal";
pub(crate) const OPENER_MOVES_ON: &str = "opener-moves-on";
pub(crate) const FOLLOWS_SUIT: &str = "follows-suit";
pub(crate) const WINNER_LEADS: &str = "winner-leads";
pub(crate) const SYMMETRIC: &str = "symmetric";
pub(crate) const PERFECT_RECALL: &str = "perfect-recall";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a map from the laws' keys to their values")]
pub(crate) struct ReadyLaws {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wins: Option<Wins>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetScore>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_once: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points_per_deal: Option<Vec<i64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opener: Option<Opener>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tricks: Option<TrickRanks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symmetric: Option<Vec<Symmetry>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub perfect_recall: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Wins {
    Highest,
    Lowest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "`target` needs a whole number, or the name of an option")]
pub(crate) enum TargetScore {
    Number(i64),
    Option(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Opener {
    Left,
    Right,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a map with `ranks`")]
pub(crate) struct TrickRanks {
    /// A letter for each, from the highest down.
    pub ranks: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Symmetry {
    Suits,
    Seats,
}

/// What beats the suit that was led, for [`Spec::tricks`](crate::Spec::tricks).
///
/// ```
/// use misdeal::{Suit, Trumps};
///
/// assert_eq!(Trumps::from(Some(Suit::Spades)), Trumps::Suit(Suit::Spades));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Trumps {
    /// Nothing does.
    #[default]
    None,
    /// Any card of this suit does.
    Suit(Suit),
    /// These cards do, from the highest down. They are a suit of their own, whatever is printed on them.
    Cards(Vec<Card>),
}

impl From<Option<Suit>> for Trumps {
    fn from(suit: Option<Suit>) -> Trumps {
        suit.map_or(Trumps::None, Trumps::Suit)
    }
}

impl TargetScore {
    /// `None` where the option is unset, or has a word such as `never`.
    pub fn under(&self, rules: &Settings) -> Option<i64> {
        match self {
            TargetScore::Number(number) => Some(*number),
            TargetScore::Option(name) => match rules.get(name)? {
                Value::Number(number) => Some(*number),
                // A greeting's values are all kept as words.
                Value::Word(word) => word.parse().ok(),
                _ => None,
            },
        }
    }
}

impl TrickRanks {
    /// Counted from the highest.
    pub fn place_of(&self, rank: Rank) -> Option<usize> {
        self.ranks.chars().position(|letter| Rank::from_letter(letter) == Some(rank))
    }
}

impl ReadyLaws {
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        let laws = [
            (BEST_SCORE_WINS, self.wins.is_some()),
            (ENDS_AT_TARGET, self.target.is_some()),
            (POINTS_PER_DEAL, self.points_per_deal.is_some()),
            (OPENER_MOVES_ON, self.opener.is_some()),
            (FOLLOWS_SUIT, self.tricks.is_some()),
            (WINNER_LEADS, self.tricks.is_some()),
            (SYMMETRIC, !self.symmetries().is_empty()),
            (PERFECT_RECALL, self.has_recall()),
        ];
        laws.into_iter().filter(|(_, is_on)| *is_on).map(|(name, _)| name)
    }

    pub fn ends_at_once(&self) -> bool {
        self.at_once == Some(true)
    }

    pub fn symmetries(&self) -> &[Symmetry] {
        self.symmetric.as_deref().unwrap_or_default()
    }

    pub fn has_recall(&self) -> bool {
        self.perfect_recall == Some(true)
    }

    /// The first mistake in them, given the names of the game's options.
    pub fn validate(&self, options: &[&str]) -> Result<(), String> {
        if let Some(TargetScore::Option(name)) = &self.target
            && !options.contains(&&**name)
        {
            let cause = spelling::unknown("option", name, options);
            return Err(format!(
                "the law `target` needs a number, or the name of an option, and names an {cause}"
            ));
        } else if self.ends_at_once() && self.target.is_none() {
            return Err("the law `at_once` needs a `target` beside it".into());
        } else if self.points_per_deal.as_ref().is_some_and(Vec::is_empty) {
            return Err("the law `points_per_deal` needs at least one number".into());
        }
        let Some(order) = &self.tricks else { return Ok(()) };
        let is_first = |(place, letter): (usize, char)| {
            Rank::from_letter(letter).is_some_and(|rank| order.place_of(rank) == Some(place))
        };
        if !order.ranks.is_empty() && order.ranks.chars().enumerate().all(is_first) {
            return Ok(());
        }
        Err(format!(
            "the law `tricks` needs each rank once, from the highest down, as in `AKQJT98765432`, and has {}",
            spelling::quoted(&order.ranks)
        ))
    }
}
