//! How the hands are laid out after a knock, what the deal is then worth, and the bonuses at the end.

use super::Way;
use super::melds::{Arrangement, arrangements, deadwood};
use super::rules::Rules;
use crate::ace_low::{self, value};
use misdeal::{Card, CardSet, Rank, Suit};

pub(super) fn knock_limit(rules: &Rules, first_upcard: Option<Card>) -> i32 {
    match first_upcard.filter(|_| rules.oklahoma) {
        Some(card) if card.rank() == Rank::Ace => 0,
        Some(card) => value(card),
        None => rules.knock_limit,
    }
}

/// Both hands, as they are laid out.
pub(super) struct Showdown {
    pub knocker: Arrangement,
    pub defender: Arrangement,
    /// Those of the defender's loose cards that go on the knocker's melds, each with its meld's index.
    pub lay_offs: Vec<(Card, usize)>,
}

impl Showdown {
    /// The knocker's deadwood, and the defender's.
    pub fn deadwood(&self) -> [i32; 2] {
        let laid_off = ace_low::sum(self.lay_offs.iter().map(|(card, _)| *card));
        [self.knocker.deadwood(), self.defender.deadwood() - laid_off]
    }

    /// Each way in which the knocker has the least deadwood, with the defender's best answer to it.
    /// The first is the best for the knocker.
    pub fn all(rules: &Rules, [knocker, defender]: [CardSet; 2]) -> Vec<Showdown> {
        let (least, answers) = (deadwood(knocker), arrangements(defender));
        let may_lay_off = rules.laying_off && least > 0;
        let best_answer = |knocker: Arrangement| {
            let answer = |defender: &Arrangement| {
                let offered = if may_lay_off { defender.loose } else { CardSet::EMPTY };
                Showdown { knocker, defender: *defender, lay_offs: knocker.lay_offs(offered) }
            };
            let cost =
                |it: &Showdown| (it.deadwood()[1], it.lay_offs.len(), it.defender.made().count());
            answers.iter().map(answer).min_by_key(cost)
        };
        let ways = arrangements(knocker).into_iter().filter(|it| it.deadwood() == least);
        let mut all = Vec::from_iter(ways.filter_map(best_answer));
        all.sort_by_key(|it| (-it.deadwood()[1], it.knocker.made().count()));
        all
    }
}

/// How a deal is won, and for how many points. All but an undercut go to the knocker.
pub(super) fn deal_points(
    rules: &Rules,
    [knocker, defender]: [i32; 2],
    is_big_gin: bool,
    first_upcard: Option<Card>,
) -> (Way, i32) {
    let is_undercut = defender < knocker || (defender == knocker && rules.ties_undercut);
    let (way, points) = match knocker {
        0 if is_big_gin => (Way::BigGin, defender + rules.big_gin_bonus),
        0 => (Way::Gin, defender + rules.gin_bonus),
        _ if is_undercut => (Way::Undercut, knocker - defender + rules.undercut_bonus),
        _ => (Way::Knock, defender - knocker),
    };
    let is_spade = first_upcard.is_some_and(|card| card.suit() == Suit::Spades);
    (way, if rules.spades_double && is_spade { 2 * points } else { points })
}

pub(super) fn game_bonus(rules: &Rules, losers_total: i32) -> i32 {
    if rules.shutout && losers_total == 0 { 2 * rules.game_bonus } else { rules.game_bonus }
}
