//! A match whose every step is also put to the outside engine, and compared.

use super::examine::Examiner;
use super::protocol::{DEAL, OVER, Position, Request, settings_json};
use super::support::{Joined, law_of};
use super::{Field, UNSUPPORTED, link, remote};
use crate::contract::{Card, Draw, Seat, Seating, Seats, Setup, Status, Turn};
use crate::driver::difference::legal_sets_differ;
use crate::driver::{
    Breach, Checked, Fault, Frame, Live, Move, Picture, Playable, Played, Scripted, Tally, When,
};
use crate::laws::{Broken, Verdict, same};

/// The engine refused an action that ours took, so the two can't go on side by side.
pub(super) const REFUSED: &str = "engine-refused";

pub(super) struct Watched<'a> {
    joined: &'a Joined,
    ours: Box<dyn Live + 'a>,
    setup: Setup,
    examiner: Examiner<'a>,
    /// How many of our frames the engine has been told of.
    told: usize,
    deals: usize,
    /// Its last answer, until our table has caught up and it is compared.
    answer: Option<Position>,
}

impl<'a> Watched<'a> {
    pub fn new(
        joined: &'a Joined,
        ours: Box<dyn Live + 'a>,
        setup: Setup,
        examiner: Examiner<'a>,
    ) -> Watched<'a> {
        Watched { joined, ours, setup, examiner, told: 0, deals: 0, answer: None }
    }

    /// Plays the steps of another match of ours.
    pub fn repeat(&mut self, frames: &[Frame]) -> Played {
        self.open()?;
        for frame in frames {
            match &frame.taken {
                Move::Table => self.table_step()?,
                Move::Act(seat, action) => drop(self.offer(*seat, action)?),
                Move::Deal(deal) => {
                    let (draw, (piles, seed)) = (self.draw()?, deal.parts());
                    self.deal(
                        Scripted::fit(&draw, &piles, seed, self.joined.about()).ok().as_ref(),
                    )?;
                }
            }
        }
        Ok(())
    }

    fn fault(&self, breach: Breach) -> Box<Fault> {
        Fault::new(breach, Some(self.ours.history().len() as u64), self.joined.about())
    }

    /// Takes a step with our engine, and then brings the outside one along.
    fn step<T>(&mut self, step: impl FnOnce(&mut dyn Live) -> Played<T>) -> Played<T> {
        let ours = step(&mut *self.ours);
        if self.joined.outside.laws_only {
            // There "our" engine is only a stand-in, which has already asked. Its trouble comes first.
            self.answer = remote::take_answer().map_err(|breach| self.fault(*breach))?;
        }
        let value = ours?;
        self.tell().map_err(|breach| self.fault(*breach))?;
        if self.ours.status().turn != Turn::Table
            && let Some(answer) = self.answer.take()
        {
            let legal = self
                .ours
                .status()
                .turn
                .seats()
                .first()
                .map(|seat| self.ours.legal(seat))
                .transpose()?;
            self.judge(&answer, &legal.unwrap_or_default())
                .map_err(|breach| self.fault(*breach))?;
        }
        Ok(value)
    }

    fn tell(&mut self) -> Checked {
        let about = self.joined.about();
        for frame in &self.ours.history()[self.told..] {
            self.told += 1;
            self.deals += usize::from(frame.opens_deal);
            if self.joined.greeting.single_deals && self.deals > 1 {
                return Err(Broken::new(
                    "one deal",
                    "the engine plays single deals, and this case has more",
                )
                .of_law(UNSUPPORTED));
            }
            let request = match &frame.taken {
                Move::Deal(deal) if !self.joined.outside.laws_only => {
                    remote::deal_request(deal, &|card| about.card_name(card))
                }
                Move::Act(seat, action) if !self.joined.outside.laws_only => {
                    Request::Act { seat: seat.to_string(), action: action.clone() }
                }
                _ => continue,
            };
            let answer: Position = link::ask(&request)?;
            if let Some(reason) = &answer.refused {
                return Err(Broken::new(
                    "the engine to take this step, as misdeal's does",
                    format_args!("a refusal: {reason}"),
                )
                .of_law(REFUSED));
            }
            self.answer = Some(answer);
        }
        Ok(())
    }

    /// An engine of single deals has finished where ours is ready for the next.
    fn deal_is_done(&self) -> bool {
        let status = self.ours.status();
        let is_between = matches!(status.turn, Turn::Over(_))
            || (status.turn == Turn::Chance && status.phase == self.joined.about().phases[0]);
        self.joined.greeting.single_deals && self.deals > 0 && is_between
    }

    fn judge(&mut self, answer: &Position, legal: &[String]) -> Checked {
        let draw = if answer.turn == DEAL && self.ours.status().turn == Turn::Chance {
            self.ours.draw().ok()
        } else {
            None
        };
        // A card in two places explains a wrong list of actions, and not the other way round.
        self.examiner.check_zones(answer, &*self.ours, draw.as_ref())?;
        for field in [Field::Scores, Field::Ending, Field::Turn, Field::Chooser, Field::Legal] {
            if self.examiner.is_checked(law_of(field))
                && let Some(verdict) = self.compare(field, answer, legal)
            {
                self.examiner.count(law_of(field), verdict)?;
            }
        }
        self.examiner.probe(answer, &*self.ours, draw.as_ref(), legal)
    }

    /// `None` where this position has nothing of the kind to compare.
    fn compare(&self, field: Field, answer: &Position, legal: &[String]) -> Option<Verdict> {
        let (turn, seating) = (self.ours.status().turn, self.ours.seating());
        let seat_or_word = |text: &str| {
            text.parse::<Seat>().map_or_else(|_| text.to_lowercase(), |seat| seat.to_string())
        };
        let verdict = match (field, turn) {
            (Field::Scores, _) => seating.sides().try_for_each(|side| {
                let ours = side.first().map_or(0, |seat| self.ours.score(seat));
                let theirs = answer.scores.get(&side.to_string()).or_else(|| {
                    answer
                        .scores
                        .iter()
                        .find(|(name, _)| seating.read_side(name) == Ok(side))
                        .map(|(_, total)| total)
                });
                if theirs == Some(&ours) {
                    Ok(())
                } else {
                    Err(Broken::new(
                        format_args!("a total of {ours} for {side}"),
                        theirs.map_or("none".into(), i64::to_string),
                    ))
                }
            }),
            (Field::Ending, Turn::Over(winners)) if answer.turn == OVER => {
                let theirs: Seats =
                    answer.winners.iter().filter_map(|side| seating.read_side(side).ok()).collect();
                same("winners", winners, theirs)
            }
            (Field::Ending, Turn::Over(_)) => Err(Broken::new(
                format_args!("the match to be over, {turn}"),
                format_args!("`turn` is `{}`", answer.turn),
            )),
            (Field::Ending, _) if answer.turn == OVER => {
                Err(Broken::new(format_args!("the match to go on, {turn}"), "that it is over"))
            }
            (Field::Turn, _) if self.deal_is_done() => same("turn", OVER, &answer.turn),
            (Field::Turn, Turn::Chance)
                if answer.turn != OVER || self.joined.greeting.single_deals =>
            {
                same("turn", DEAL, &answer.turn)
            }
            (Field::Turn, Turn::Seat { seat, .. }) => {
                same("turn", seat.to_string(), seat_or_word(&answer.turn))
            }
            (Field::Chooser, Turn::Seat { chooser, .. }) => same(
                "chooser",
                chooser.to_string(),
                seat_or_word(answer.chooser.as_ref().unwrap_or(&answer.turn)),
            ),
            (Field::Legal, Turn::Seat { seat, .. }) => {
                self.compare_legal(seat, legal, &answer.legal)
            }
            (Field::Legal, Turn::Chance | Turn::Over(_)) if !answer.legal.is_empty() => {
                Err(Broken::new(
                    format_args!("no legal action, with {turn}"),
                    format_args!("`{}`", answer.legal[0]),
                ))
            }
            _ => return None,
        };
        Some(verdict.map_err(|broken| {
            let how = *broken.0;
            Broken::new(
                format_args!("{} (misdeal's answer)", how.expected),
                format_args!("{} (the engine's)", how.found),
            )
            .cards(how.cards)
        }))
    }

    fn compare_legal(&self, seat: Seat, ours: &[String], theirs: &[String]) -> Verdict {
        if ours.len() == theirs.len() && ours.iter().all(|action| theirs.contains(action)) {
            return Ok(());
        }
        let theirs: Vec<String> = theirs
            .iter()
            .map(|action| self.joined.spell(action).unwrap_or_else(|_| action.clone()))
            .collect();
        if !ours.iter().all(|action| theirs.contains(action))
            || !theirs.iter().all(|action| ours.contains(action))
        {
            return Err(legal_sets_differ(seat, ours, &theirs));
        }
        same("actions listed, each once", ours.len(), theirs.len())
    }
}

impl Live for Watched<'_> {
    fn open(&mut self) -> Played {
        if !self.joined.outside.laws_only {
            let request = Request::New {
                rules: settings_json(&self.setup.rules),
                start: settings_json(&self.setup.start),
            };
            self.answer = Some(link::ask(&request).map_err(|breach| self.fault(*breach))?);
        }
        self.step(|ours| ours.open())
    }

    fn table_step(&mut self) -> Played {
        self.step(|ours| ours.table_step())
    }

    fn draw(&mut self) -> Played<Draw> {
        self.ours.draw()
    }

    fn deal(&mut self, scripted: Option<&Scripted>) -> Played {
        self.step(|ours| ours.deal(scripted))
    }

    fn offer(&mut self, seat: Seat, action: &str) -> Played<Result<(), String>> {
        let answer = self.step(|ours| ours.offer(seat, action))?;
        if answer.is_err() {
            self.examiner.offer_illegal(seat, action).map_err(|breach| self.fault(*breach))?;
        }
        Ok(answer)
    }

    fn auto_step(&mut self) -> Played {
        self.step(|ours| ours.auto_step())
    }

    fn finish(&mut self) -> Played {
        while !self.is_done() {
            self.auto_step()?;
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.ours.is_done() || self.deal_is_done()
    }

    fn close(self: Box<Self>) -> Tally {
        let mut tally = self.ours.close();
        tally.laws.iter_mut().zip(self.examiner.counts).for_each(|(total, count)| *total += count);
        tally
    }

    fn swap_tally(&mut self, tally: &mut Tally) {
        self.ours.swap_tally(tally);
    }

    fn status(&self) -> Status {
        self.ours.status()
    }

    fn seating(&self) -> Seating {
        self.ours.seating()
    }

    fn score(&self, seat: Seat) -> i64 {
        self.ours.score(seat)
    }

    fn pack(&self) -> &[Card] {
        self.ours.pack()
    }

    fn legal(&mut self, seat: Seat) -> Played<Vec<String>> {
        self.ours.legal(seat)
    }

    fn has_reached(&self, situation: usize) -> bool {
        self.ours.has_reached(situation)
    }

    fn history(&self) -> &[Frame] {
        self.ours.history()
    }

    fn picture(&self, when: When) -> Option<Picture> {
        self.ours.picture(when)
    }

    fn export(&self, format: usize) -> Result<String, String> {
        self.ours.export(format)
    }
}
