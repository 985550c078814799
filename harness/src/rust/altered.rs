//! Where actions are sampled, those with several cards are seldom listed. So some of the sample are
//! altered, to see that the judge and `apply` don't share a slip.

use super::referee::Refereeing;
use super::state::State;
use crate::checks::offers::altered;
use crate::contract::{Card, Game, Rng, Seat, Table};
use crate::engine::{difference::verb, without};
use crate::laws::{Broken, Verdict};

const MOST_ALTERED: usize = 4;

impl<G: Game> State<'_, G> {
    /// The last legal actions of a sample, each with a card repeated, dropped or changed.
    pub fn altered(
        &self,
        seat: Seat,
        sample: &[G::Action],
        pack: &[Card],
        rng: &mut Rng,
    ) -> Vec<G::Action> {
        let legal = sample.iter().rev().filter(|it| self.allows(seat, it)).take(MOST_ALTERED);
        let texts = legal.flat_map(|action| altered(&action.to_string(), pack, self.about, rng));
        texts.filter_map(|text| self.spec.notation.read(&text)).collect()
    }

    /// An action is illegal, whatever the judge says, if it names a card more often than the seat can
    /// see it, and so makes or loses one. Any other is for a referee to bar.
    pub fn check_altered(
        &self,
        seat: Seat,
        action: &G::Action,
        referee: Option<&Refereeing<G>>,
    ) -> Verdict {
        let mut copy = self.clone();
        if self.patch.apply(&mut copy.game, seat, action, &mut Vec::new()).is_err() {
            return Ok(());
        }
        let (text, [before, after]) =
            (action.to_string(), [self, &copy].map(|it| it.scene().table));
        let named = Vec::from_iter(text.split(' ').filter_map(|word| self.about.card_in(word)));
        let seen = before.zones().filter(|(zone, _)| zone.viewers.contains(seat));
        let lacks = !without(&named, &Vec::from_iter(seen.flat_map(|it| it.1).copied())).is_empty();
        let [before, after] = [&before, &after].map(Table::all_cards);
        let changes =
            [("makes another", without(after, before)), ("loses", without(before, after))];
        let Some((how, cards)) = changes.into_iter().find(|(_, it)| lacks && !it.is_empty()) else {
            return referee.and_then(|it| it.agrees(seat, action, true)).unwrap_or(Ok(()));
        };
        let expected = format!(
            "`{seat} {text}`, which names a card that {} lacks, to be refused",
            seat.name()
        );
        let found = format!("that `apply` accepts it, and {how} {}", self.about.card_names(&cards));
        let advice = "a seat must hold each card that it names, as many times as it names it";
        let kind = format!("accepts-altered-{}", verb(&text));
        Err(Broken::of_kind(&kind, expected, found).advice(advice).cards(cards))
    }
}
