//! A match in progress with its game's types erased, for the floors above to steer.

use super::fault::{Breach, Played};
use super::play::Match;
use super::probes::{accepted_but_unlisted, listed_but_refused, refusal_changed};
use super::{Checks, Frame, Picture, Tally, guard};
use crate::contract::{Card, Deal, Draw, Game, Pile, Seat, Seating, Status, Turn};
use crate::laws::Check;
use crate::spec::About;

/// The part of a deal that a script decides.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scripted {
    /// Cards, each with the index of its pile.
    pub fixed: Vec<(usize, Card)>,
    pub(super) seed: Option<u64>,
}

impl Scripted {
    /// Checks named cards against the draw. An error comes with the index of the pile at fault.
    pub fn fit(
        draw: &Draw,
        piles: &[(Pile, Vec<Card>)],
        seed: Option<u64>,
        about: &About,
    ) -> Result<Scripted, (usize, String)> {
        let (mut free, mut fixed) = (draw.pool.clone(), Vec::new());
        for (given, (pile, cards)) in piles.iter().enumerate() {
            let index = draw.piles.iter().position(|(known, _)| known == pile);
            let index = index.ok_or_else(|| (given, format!("this deal has no {pile}")))?;
            let room = draw.piles[index].1.len();
            if cards.len() > room {
                return Err((
                    given,
                    format!(
                        "too many cards for {pile}: {} are named, and it gets {room}",
                        cards.len()
                    ),
                ));
            }
            for card in cards {
                let Some(place) = free.iter().position(|free| free == card) else {
                    let why = match draw.pool.iter().filter(|pooled| *pooled == card).count() {
                        0 => "is not in this pack".to_string(),
                        1 => "is dealt twice".to_string(),
                        copies => format!("is dealt more often than its {copies} copies allow"),
                    };
                    return Err((given, format!("{} {why}", about.card_name(*card))));
                };
                fixed.push((index, free.swap_remove(place)));
            }
        }
        Ok(Scripted { fixed, seed })
    }

    /// Whether it leaves nothing to chance.
    pub fn fills(&self, draw: &Draw) -> bool {
        self.fixed.len() == draw.wanted() && self.seed.is_some() == draw.seeded
    }
}

impl Deal {
    /// The piles with their cards, and the seed if one was asked for.
    pub(crate) fn parts(&self) -> (Vec<(Pile, Vec<Card>)>, Option<u64>) {
        let piles = self
            .draw
            .piles
            .iter()
            .map(|(pile, places)| (*pile, self.cards[places.clone()].to_vec()));
        (piles.collect(), self.draw.seeded.then_some(self.seed))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum When {
    Opening,
    BeforeLastStep,
    Now,
}

/// Every step is checked, and a fault ends the match.
pub(crate) trait Live {
    /// Checks the start. It comes before any step.
    fn open(&mut self) -> Played;
    fn table_step(&mut self) -> Played;
    /// On a chance turn: what the game asks for.
    fn draw(&mut self) -> Played<Draw>;
    /// On a chance turn: deals as scripted, or else from the seed.
    fn deal(&mut self, scripted: Option<&Scripted>) -> Played;
    /// Offers an action by its text. If the engine refuses, gives the reason, and no step is taken.
    fn offer(&mut self, seat: Seat, action: &str) -> Played<Result<(), String>>;
    /// Takes one step as bots and chance would.
    fn auto_step(&mut self) -> Played;
    fn finish(&mut self) -> Played;
    /// Gives it a tally to count in, which `close` adds the match to and gives back.
    fn swap_tally(&mut self, tally: &mut Tally);
    fn close(self: Box<Self>) -> Tally;

    fn status(&self) -> Status;
    fn seating(&self) -> Seating;
    fn score(&self, seat: Seat) -> i64;
    /// Sorted, and known once the match is open with checks on.
    fn pack(&self) -> &[Card];
    /// Over, or cut off.
    fn is_done(&self) -> bool;
    /// What a seat may do: nothing, unless it is on turn.
    fn legal(&mut self, seat: Seat) -> Played<Vec<String>>;
    fn has_reached(&self, situation: usize) -> bool;
    fn history(&self) -> &[Frame];
    /// The table, unless showing it panics or it wasn't kept.
    fn picture(&self, when: When) -> Option<Picture>;
    /// The match in one of its game's own formats.
    fn export(&self, format: usize) -> Result<String, String>;

    /// Lets the table take its own steps, but not one in the phase `stop_at`.
    fn settle(&mut self, stop_at: Option<&str>) -> Played {
        while self.status().turn == Turn::Table && stop_at != Some(self.status().phase) {
            self.table_step()?;
        }
        Ok(())
    }
}

impl<G: Game> Match<'_, G> {
    /// Takes an action that nobody has promised is legal.
    pub(super) fn offer_action(
        &mut self,
        seat: Seat,
        action: G::Action,
    ) -> Result<Result<(), String>, Box<Breach>> {
        let on_turn = self.status.turn.seats().contains(seat);
        self.other_legal.clear();
        if on_turn {
            self.engine.legal(&self.game, seat, &mut self.other_legal);
        }
        if self.other_legal.contains(&action) {
            self.deal_has_budget()?;
            return match self.act(seat, action)? {
                None => Ok(Ok(())),
                Some((action, refusal)) => Err(listed_but_refused(seat, &action, &refusal)),
            };
        }
        // An action that isn't listed is tried on a copy: accepting it is itself the fault.
        let (mut copy, mut events) = (self.game.clone(), Vec::new());
        let Err(refusal) = self.engine.apply(&mut copy, seat, &action, &mut events) else {
            return Err(accepted_but_unlisted(seat, &action, on_turn).of(Check::Actions));
        };
        match self.difference(&self.game, &copy) {
            Some(change) => Err(refusal_changed(seat, &action, &change).of(Check::Actions)),
            None => Ok(Err(refusal.told_to(seat))),
        }
    }
}

impl<G: Game> Live for Match<'_, G> {
    fn open(&mut self) -> Played {
        self.guarded(Match::open)
    }

    fn table_step(&mut self) -> Played {
        self.guarded(Match::table_step)
    }

    fn draw(&mut self) -> Played<Draw> {
        self.guarded(|this| this.ask_for_draw().map(|()| this.deal.draw.clone()))
    }

    fn deal(&mut self, scripted: Option<&Scripted>) -> Played {
        self.guarded(|this| this.chance_step(scripted))
    }

    fn offer(&mut self, seat: Seat, action: &str) -> Played<Result<(), String>> {
        self.guarded(|this| match this.book.spec.notation.read(action) {
            Some(action) => this.offer_action(seat, action),
            None => Ok(Err(this.book.spec.notation.unknown(action))),
        })
    }

    fn auto_step(&mut self) -> Played {
        self.guarded(|this| this.play_on(1))
    }

    fn finish(&mut self) -> Played {
        self.guarded(|this| this.play_on(u64::MAX))
    }

    fn status(&self) -> Status {
        self.status
    }

    fn seating(&self) -> Seating {
        self.seating
    }

    fn is_done(&self) -> bool {
        Match::is_done(self)
    }

    fn legal(&mut self, seat: Seat) -> Played<Vec<String>> {
        self.guarded(|this| {
            this.other_legal.clear();
            if this.status.turn.seats().contains(seat) {
                this.engine.legal(&this.game, seat, &mut this.other_legal);
            }
            Ok(this.other_legal.iter().map(ToString::to_string).collect())
        })
    }

    fn has_reached(&self, situation: usize) -> bool {
        self.reached[situation]
    }

    fn history(&self) -> &[Frame] {
        &self.history
    }

    fn picture(&self, when: When) -> Option<Picture> {
        let game = match when {
            When::Opening => return self.opening_picture.clone(),
            When::BeforeLastStep if self.checks == Checks::None => return None,
            When::BeforeLastStep => &self.before,
            When::Now => &self.game,
        };
        guard::catch(|| self.picture_of(game)).ok()
    }

    fn score(&self, seat: Seat) -> i64 {
        self.game.score(seat)
    }

    fn pack(&self) -> &[Card] {
        &self.pack.cards
    }

    fn swap_tally(&mut self, tally: &mut Tally) {
        std::mem::swap(&mut self.tally, tally);
    }

    fn close(self: Box<Self>) -> Tally {
        Match::close(*self)
    }

    fn export(&self, format: usize) -> Result<String, String> {
        guard::catch(|| self.book.spec.formats[format].write(&self.plan.setup, &self.all_events))?
    }
}
