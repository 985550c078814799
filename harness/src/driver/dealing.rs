//! Chance steps: fair, skewed or scripted.

use super::fault::Checked;
use super::play::{Match, Step};
use super::{Checks, Scripted};
use crate::contract::{Game, Rng, Stream};
use crate::laws::{Broken, Check};
use crate::spec::Stack;
use std::hash::Hasher;

impl<G: Game> Match<'_, G> {
    /// Asks the game what is to be dealt.
    pub fn ask_for_draw(&mut self) -> Checked {
        let draw = &mut self.deal.draw;
        self.engine.draw(&self.game, draw);
        if draw.wanted() <= draw.pool.len() {
            return Ok(());
        }
        let found = format!("{} cards asked of a pool of {}", draw.wanted(), draw.pool.len());
        Err(Broken::new("a draw that its pool can fill", found).of(Check::Draw))
    }

    pub fn chance_step(&mut self, scripted: Option<&Scripted>) -> Checked {
        self.ask_for_draw()?;
        let mut rng = Rng::stream(self.plan.seed, Stream::Chance, self.counts.chances);
        let is_fair = match scripted {
            Some(scripted) => {
                self.deal.complete(&scripted.fixed, &mut rng);
                self.deal.seed = scripted.seed.unwrap_or(self.deal.seed);
                false
            }
            None => self.shuffle(&mut rng),
        };
        let opens_deal = self.at_boundary();
        self.begin_step(&Step::Chance);
        self.counts.chances += 1;
        if opens_deal {
            self.counts.deals += 1;
            self.limits.note_new_deal();
        }
        self.engine.deal(&mut self.game, &self.deal, &mut self.events);
        self.digest.write_u64(self.deal.seed);
        for cards in self.deal.cards.chunks(8) {
            self.digest.write_u64(cards.iter().fold(0, |word, card| word << 8 | u64::from(card.0)));
        }
        self.arrive(Some(&Step::Chance))?;
        if is_fair
            && opens_deal
            && self.checks >= Checks::Standard
            && self.book.spec.probes.fair_deals
        {
            self.probe_fair_deal()?;
        }
        self.note_idle_step(false)
    }

    /// Deals by chance, and says whether that was done without a skew.
    fn shuffle(&mut self, rng: &mut Rng) -> bool {
        let skewed = self.plan.skew > 0
            && self.deal.draw.seats().next().is_some()
            && rng.below(100) < self.plan.skew;
        if skewed {
            let skew = *rng.pick(&self.book.spec.skews);
            let mut stack = Stack::new(&self.deal.draw, rng);
            skew(&mut stack);
            let fixed = stack.fixed;
            self.deal.complete(&fixed, rng);
        } else {
            self.deal.shuffle(rng);
        }
        if let Some(spoil) = self.engine.shuffled {
            spoil(&mut self.deal, self.plan.seed);
        }
        !skewed
    }
}
