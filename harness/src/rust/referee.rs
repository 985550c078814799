//! Holding the engine against the game's referee.

use super::moment::Moment;
use super::state::State;
use crate::checks::Check;
use crate::contract::{Game, Refusal, Rng, Seat, Seats, Stream, Turn};
use crate::driver::Taken;
use crate::engine::difference::{as_optional, other_legal, other_total, same_actions, texts, verb};
use crate::engine::fault::PANIC;
use crate::engine::{Position, Site, Step, Tally, Total, guard};
use crate::laws::{Broken, Referee, Verdict, unless_abstained};
use crate::spec::About;

/// At `standard`, the counters are formatted at one sampled step in so many.
const SAMPLES_PER_COUNTERS: u64 = 4;
/// The more actions a round of probes offers, the fewer rounds the referee hears of: at `standard`, and at `deep`.
const MOST_ROUNDS_PER_REFUSALS: [usize; 2] = [16, 4];
const OFF_TURN_RARITY: usize = 8;
/// How many samples may go by before an action is taken for one that is never sampled.
const MOST_SAMPLES: usize = 4096;

pub(super) struct Refereeing<G: Game> {
    referee: Box<dyn Referee<G>>,
    legal: Vec<G::Action>,
    /// The events since the last deal or action, while the table is still taking its steps.
    earlier: Vec<G::Event>,
    text: String,
    /// How many steps have been sampled, counting from the seed.
    samples: u64,
    /// The verbs that the game's sampler has been seen to offer.
    sampled_verbs: Vec<String>,
    /// Refusals come in where there is no tally, so these are yet to be counted.
    refusals_judged: u64,
    /// Until the referee turns out to have no `witness_refusal`.
    hears_refusals: bool,
}

impl<G: Game> Refereeing<G> {
    pub fn new(moment: &Moment<'_, G>, position: &mut Position<'_>) -> Option<Refereeing<G>> {
        let new = moment.state.spec.probes.referee?;
        // Once a referee disagrees about the course of a match, it can follow the match no further.
        let course =
            [Check::RefereeScores, Check::RefereeEnding, Check::RefereeTurn, Check::RefereeLegal];
        course.iter().all(|check| check.runs_on(position.about)).then_some(())?;
        position.site = Site::Referee;
        let referee = new(&position.plan.setup);
        position.site = Site::Engine;
        let (legal, earlier) = (Vec::with_capacity(64), Vec::with_capacity(16));
        Some(Refereeing {
            referee,
            legal,
            earlier,
            text: String::with_capacity(128),
            samples: position.plan.seed % SAMPLES_PER_COUNTERS,
            sampled_verbs: Vec::new(),
            refusals_judged: 0,
            hears_refusals: Check::RefereeRefusals.runs_on(position.about),
        })
    }

    #[inline(always)]
    pub fn check(
        &mut self,
        moment: &Moment<'_, G>,
        position: &mut Position<'_>,
        step: Taken<'_, G::Action>,
    ) -> Verdict {
        position.site = Site::Referee;
        match step {
            Some(Step::Deal(deal)) => self.referee.deal(deal),
            Some(Step::Act(seat, action)) => {
                if position.about.tested.lists_some
                    && !moment.before.optional(seat).contains(action)
                {
                    self.check_allowed(position, seat, action, true)?;
                }
                self.referee.act(seat, action);
            }
            Some(Step::Table) | None => {}
        }
        let (referee, turn, seating) = (&*self.referee, position.status.turn, position.seating);
        for event in &moment.events {
            witnessed(
                Check::RefereeEvents,
                position.about,
                &mut position.tally,
                referee.witness(event),
            )?;
        }
        if turn == Turn::Table {
            return Ok(());
        }
        // Scores first: a wrong score explains a wrong ending, and not the other way round.
        Check::RefereeScores.count(&mut position.tally);
        if let Some(seat) = referee.first_other_score(&moment.state.game, seating) {
            let (expected, found) = (referee.score(seat), moment.state.game.score(seat));
            return Err(other_total(
                seating.side_of(seat),
                Total::Whole(expected),
                Some(Total::Whole(found)),
            )
            .of_law(Check::RefereeScores.law()));
        }
        let expected = referee.turn();
        let is_ending = matches!(expected, Turn::Over(_)) || matches!(turn, Turn::Over(_));
        let check = if is_ending { Check::RefereeEnding } else { Check::RefereeTurn };
        let other_turn = || {
            let kind = format!("{}-for-{}", sort_of(turn), sort_of(expected));
            Broken::of_kind(&kind, expected.text(seating), turn.text(seating))
        };
        check.judge(
            &mut position.tally,
            if expected == turn { Ok(()) } else { Err(other_turn()) },
        )?;
        if position.about.tested.has_optional {
            self.check_optional(moment, position)?;
        }
        if turn.seats().is_empty() {
            return Ok(());
        }
        if position.about.tested.lists_some {
            return self.check_sample(moment, position);
        }
        self.legal.clear();
        self.referee.legal(position.actor, &mut self.legal);
        let verdict = match same_actions(&mut self.legal, &moment.legal) {
            true => Ok(()),
            false => Err(other_legal(position.actor, &texts(&self.legal), &texts(&moment.legal))),
        };
        Check::RefereeLegal.judge(&mut position.tally, verdict)
    }

    #[inline(never)]
    fn check_optional(&mut self, moment: &Moment<'_, G>, position: &mut Position<'_>) -> Verdict {
        position.seating.seats().try_for_each(|seat| {
            self.legal.clear();
            self.referee.optional(seat, &mut self.legal);
            let own = moment.state.optional(seat);
            if same_actions(&mut self.legal, &own) {
                return Ok(());
            }
            let broken = as_optional(other_legal(seat, &texts(&self.legal), &texts(&own)));
            Err(broken.of_law(Check::RefereeLegal.law()))
        })
    }

    #[inline(never)]
    fn check_sample(&self, moment: &Moment<'_, G>, position: &mut Position<'_>) -> Verdict {
        let mut rng = Rng::stream(position.plan.seed, Stream::Checks, position.counts.steps);
        let (seat, mut actions) = (position.actor, moment.legal.clone());
        position.site = Site::Engine;
        moment.state.sample(seat, &mut rng, &mut actions);
        actions.iter().try_for_each(|action| {
            position.site = Site::Engine;
            let is_legal = moment.state.allows(seat, action);
            self.check_allowed(position, seat, action, is_legal)
        })
    }

    /// Where actions are sampled, no bot ever takes one that is neither listed nor sampled.
    fn check_declared(&mut self, moment: &Moment<'_, G>, position: &mut Position<'_>) -> Verdict {
        let (Moment { state, legal, .. }, seat) = (moment, position.actor);
        let declared = state.spec.notation.listed.iter().zip(&state.spec.notation.texts);
        for (action, text) in declared.filter(|(action, _)| !legal.contains(action)) {
            position.site = Site::Engine;
            let is_legal = state.allows(seat, action);
            self.check_allowed(position, seat, action, is_legal)?;
            if is_legal
                && self.referee.allows(seat, action).is_some()
                && !self.is_sampled(verb(text), state, position)
            {
                return Err(Broken::of_kind(
                    &format!("unlisted-{}", verb(text)),
                    format!("`{seat} {action}`, which is legal, to be listed"),
                    "that it is neither listed nor sampled",
                )
                .advice("list it in `legal`, or offer it in `.sampled_actions(..)`")
                .of_law(Check::RefereeLegal.law()));
            }
        }
        Ok(())
    }

    /// Whether the game's sampler offers actions with this verb, so that `legal` need not list them.
    fn is_sampled(
        &mut self,
        wanted: &str,
        state: &State<'_, G>,
        position: &mut Position<'_>,
    ) -> bool {
        let mut rng = Rng::stream(position.plan.seed, Stream::Checks, position.counts.steps);
        position.site = Site::Engine;
        for _ in 0..MOST_SAMPLES {
            if self.sampled_verbs.iter().any(|verb| verb == wanted) {
                return true;
            }
            self.legal.clear();
            state.sample(position.actor, &mut rng, &mut self.legal);
            for text in texts(&self.legal) {
                if !self.sampled_verbs.iter().any(|known| known == verb(&text)) {
                    self.sampled_verbs.push(verb(&text).into());
                }
            }
        }
        false
    }

    #[inline(never)]
    fn check_allowed(
        &self,
        position: &mut Position<'_>,
        seat: Seat,
        action: &G::Action,
        is_legal: bool,
    ) -> Verdict {
        position.site = Site::Referee;
        Check::RefereeLegal.judge(&mut position.tally, self.agrees(seat, action, is_legal))
    }

    /// Holds that it says of an action what the engine's judge does.
    pub fn agrees(&self, seat: Seat, action: &G::Action, is_legal: bool) -> Option<Verdict> {
        let kind = |how: &str| format!("{how}-{}", verb(&action.to_string()));
        let verdict = self.referee.allows(seat, action).map(|allowed| match (allowed, is_legal) {
            (true, false) => Err(Broken::of_kind(
                &kind("bars"),
                format!("`{seat} {action}` to be legal"),
                "that it is barred",
            )),
            (false, true) => Err(Broken::of_kind(
                &kind("allows"),
                format!("`{seat} {action}` to be barred"),
                "that it is legal",
            )),
            _ => Ok(()),
        });
        verdict.map(|it| it.map_err(|broken| broken.of_law(Check::RefereeLegal.law())))
    }

    /// Judges all the events since the last deal or action, once the table has taken its steps.
    #[inline(always)]
    pub fn check_events(&mut self, moment: &Moment<'_, G>, position: &mut Position<'_>) -> Verdict {
        position.site = Site::Referee;
        let is_settled = position.status.turn != Turn::Table;
        let events = if is_settled && self.earlier.is_empty() {
            &moment.events
        } else {
            moment.events.iter().for_each(|event| self.earlier.push(event.clone()));
            &self.earlier
        };
        if is_settled && position.counts.steps > 0 {
            witnessed(
                Check::RefereeEvents,
                position.about,
                &mut position.tally,
                self.referee.witness_all(events),
            )?;
            self.earlier.clear();
        }
        Ok(())
    }

    /// Judges the rest of what the seats are told, at a step that is sampled.
    #[inline(never)]
    pub fn check_told(&mut self, moment: &Moment<'_, G>, position: &mut Position<'_>) -> Verdict {
        let refusals = &mut position.tally.checks.0[Check::RefereeRefusals as usize];
        *refusals += std::mem::take(&mut self.refusals_judged);
        // The referee has already taken the steps that the table is yet to.
        if position.status.turn == Turn::Table {
            return self.check_text(moment, position);
        }
        if position.about.tested.lists_some && !position.status.turn.seats().is_empty() {
            self.check_declared(moment, position)?;
        }
        // Who may see a card explains who is told of it.
        if position.laid_out_at == Some(position.counts.steps) {
            self.check_zones(position)?;
        }
        self.check_text(moment, position)?;
        self.samples += 1;
        if position.is_deep() || self.samples.is_multiple_of(SAMPLES_PER_COUNTERS) {
            self.check_counters(&moment.state, position)?;
        }
        self.check_views(&moment.state, position)
    }

    fn check_zones(&self, position: &mut Position<'_>) -> Verdict {
        position.site = Site::Referee;
        let seated = position.seating.all();
        position.table.zones().filter(|(_, cards)| !cards.is_empty()).try_for_each(
            |(zone, cards)| {
                let verdict = self
                    .referee
                    .witness_zone(zone.seen_by(seated - (seated - zone.viewers)), cards);
                witnessed(Check::RefereeZones, position.about, &mut position.tally, verdict)
            },
        )
    }

    fn check_text(&mut self, moment: &Moment<'_, G>, position: &mut Position<'_>) -> Verdict {
        let Moment { state, events, .. } = moment;
        for seat in readers(position).iter() {
            for event in events {
                position.site = Site::Engine;
                let text = state.text_for(event, seat, &mut self.text);
                position.site = Site::Referee;
                let verdict = self.referee.witness_text(event, seat, text);
                witnessed(Check::RefereeText, position.about, &mut position.tally, verdict)?;
            }
        }
        Ok(())
    }

    fn check_counters(&self, state: &State<'_, G>, position: &mut Position<'_>) -> Verdict {
        (position.site, position.laid_out_at) = (Site::Engine, None);
        state.lay_out_for(&mut position.table, true, position.seating.all());
        position.site = Site::Referee;
        let verdict = self.referee.witness_counters(position.table.counters());
        witnessed(Check::RefereeCounters, position.about, &mut position.tally, verdict)
    }

    fn check_views(&self, state: &State<'_, G>, position: &mut Position<'_>) -> Verdict {
        readers(position).iter().try_for_each(|seat| {
            position.site = Site::Engine;
            let view = state.view(seat);
            position.site = Site::Referee;
            let verdict = self.referee.witness_view(seat, &view);
            witnessed(Check::RefereeViews, position.about, &mut position.tally, verdict)
        })
    }

    /// Whether it hears of a seat's refusals in this round, where each seat is offered so many actions.
    /// Judging them costs more than all the other probes together, so even `deep` samples the rounds.
    pub fn hears_round(
        position: &Position<'_>,
        is_on_turn: bool,
        offers: usize,
        rng: &mut Rng,
    ) -> bool {
        let most = MOST_ROUNDS_PER_REFUSALS[usize::from(position.is_deep())];
        // A seat that is not on turn is given much the same reason for every action.
        let rounds = (offers / 4).clamp(1, most) * if is_on_turn { 1 } else { OFF_TURN_RARITY };
        rng.one_in(rounds as u32)
            || position.conditions.suspect == Some(Check::RefereeRefusals.law())
    }

    /// Judges the reasons that the match's own state gave a seat for refusing these actions.
    pub fn check_refusals<'a>(
        &mut self,
        state: &State<'_, G>,
        seat: Seat,
        refusals: impl IntoIterator<Item = (&'a G::Action, Refusal)>,
    ) -> Verdict {
        if !self.hears_refusals || state.status().turn == Turn::Table {
            return Ok(());
        }
        // Most refusals repeat the one before, and need not be worded again.
        let mut told: Option<Refusal> = None;
        let verdict = guard::catch(|| {
            for (action, refusal) in refusals {
                if !told.as_ref().is_some_and(|last| last.is(&refusal)) {
                    told.insert(refusal).tell(seat, &mut self.text);
                }
                let verdict = self.referee.witness_refusal(seat, action, &self.text);
                let Some(verdict) = unless_abstained(verdict) else {
                    self.hears_refusals = false;
                    break;
                };
                self.refusals_judged += 1;
                verdict.map_err(|broken| broken.of_law(Check::RefereeRefusals.law()))?;
            }
            Ok(())
        });
        verdict.unwrap_or_else(|panic| Err(panic.broken("no panic", "the referee").of_law(PANIC)))
    }
}

/// Counts a `witness` method's verdict, unless the method is left out, and fails by it, unless its law is muted.
#[inline(always)]
fn witnessed(check: Check, about: &About, tally: &mut Tally, verdict: Verdict) -> Verdict {
    match check.judge(tally, unless_abstained(verdict)) {
        Err(broken) if check.runs_on(about) => Err(broken),
        _ => Ok(()),
    }
}

/// The seats whose lines and views are judged. At `standard`, a match has one, whom the seed picks.
fn readers(position: &Position<'_>) -> Seats {
    let Position { seating, plan, .. } = position;
    match position.is_deep() {
        true => seating.all(),
        false => seating.seat((plan.seed % seating.count() as u64) as usize).into(),
    }
}

fn sort_of(turn: Turn) -> &'static str {
    match turn {
        Turn::Chance => "deal",
        Turn::Table => "table",
        Turn::Seat { seat, chooser } if seat != chooser => "dummy",
        Turn::Seat { .. } | Turn::Any(_) => "seat",
        Turn::Over(_) => "over",
    }
}
