//! Twin matches. A deal is played again with two cards swapped that a seat has never seen. While the
//! table looks the same to that seat, so must its view, its refusals and its bot's choice.

use super::inquiry::{Inquiry, Question, Topic};
use super::rerun::{Halt, PlayedDeal, Rerun, blaming, exchange_of};
use super::scene::Scene;
use crate::contract::{Card, Deal, Rng, Seat, Stream, Turn};
use crate::driver::{AnyEngine, Blame, Checks, EngineLaw, Feature, Logged, Move, Step, reword};
use crate::laws::{Check, Checked};
use crate::outside::protocol::{Request, to_line};
use smol_str::SmolStr;
use std::rc::Rc;

/// How far into a deal a twin may go, and at how many of its positions the engine is questioned.
const MOST_STEPS: usize = 128;
const MOST_MOMENTS: usize = 10;
/// Two cards of one hand change nothing, and are drawn again.
const DRAWS: usize = 4;
/// At `deep`, a deal that leaks gets so many, to find where it first does.
const TWINS_FOR_A_LEAK: u64 = 40;
const WHEN: &str = "when the deal was played again, for a twin";

struct Swap {
    seat: Seat,
    cards: [Card; 2],
    deal: Deal,
    /// The scene at which they were chosen, and from which the engine is questioned.
    from: usize,
}

/// One of the two matches, from its deal on: each step as it is sent, and where it leads.
type Walk = [(Vec<u8>, Scene)];

pub(super) fn check_twins(
    rerun: &mut Rerun<'_>,
    deal: &PlayedDeal<'_>,
    count: u64,
) -> Result<(), Halt> {
    let about = rerun.review.about;
    let has_questions =
        about.checks(Check::Secrets.name()) || EngineLaw::find(about, Feature::Bot.law()).is_some();
    if count == 0 || !has_questions || about.deals_itself {
        return Ok(());
    }
    let steps = &deal.positions[deal.boundary + 1..];
    let real = walk(rerun, deal, &mut |index, _| steps[index].step.clone(), &|_, _| true)?;
    let is_deep = rerun.review.conditions.checks == Checks::Deep;
    let mut earliest: Option<Blame> = None;
    for number in 0..TWINS_FOR_A_LEAK {
        let wants_another = if earliest.is_some() { is_deep } else { number < count };
        if !wants_another {
            break;
        }
        let rng = &mut Rng::stream(deal.key, Stream::Checks, 2 + number);
        let Some(swap) = Swap::choose(steps, &real, rerun, rng) else { continue };
        let sooner = |step: &&Logged| earliest.as_ref().is_none_or(|it| step.number < it.step);
        let real = &real[..steps.iter().take(real.len()).take_while(sooner).count()];
        let twin = swap.walk(rerun, deal, real)?;
        if twin.len() <= swap.from {
            continue;
        }
        let questions = swap.questions(rerun, steps, [real, &twin], rng);
        let inquiry = Inquiry { deal, seat: swap.seat, cards: swap.cards, questions };
        earliest = inquiry.find_leak(rerun)?.or(earliest);
    }
    earliest.map_or(Ok(()), |leak| Err(Halt::Fault(leak)))
}

/// Has the witness take the deal's steps, as `step` gives them, for as long as each scene `holds`.
fn walk(
    rerun: &Rerun<'_>,
    deal: &PlayedDeal<'_>,
    step: &mut dyn FnMut(usize, &dyn AnyEngine) -> Option<Move>,
    holds: &dyn Fn(usize, &Scene) -> bool,
) -> Result<Box<Walk>, Halt> {
    let (before, steps) = deal.positions.split_at(deal.boundary + 1);
    let mut witness = blaming(&before[0], WHEN, rerun.processes.witness(&deal.plan))?;
    blaming(&before[0], WHEN, witness.settle())?;
    let mut scenes = Vec::new();
    for (position, step) in before.iter().skip(1).filter_map(|it| Some((it, it.step.as_ref()?))) {
        rerun.go_on()?;
        if !blaming(position, WHEN, take(&mut *witness, step))? {
            return Ok(scenes.into());
        }
    }
    for (index, position) in steps.iter().enumerate().take(MOST_STEPS) {
        rerun.go_on()?;
        let Some(step) = step(index, &*witness) else { break };
        let is_taken = blaming(position, WHEN, take(&mut *witness, &step))?;
        let scene = is_taken.then(|| Scene::of(&*witness)).flatten();
        let Some(scene) = scene.filter(|scene| holds(index, scene)) else { break };
        let request = match (witness.last_exchange(), &step) {
            (Some(exchange), _) => exchange.request.clone(),
            (None, Step::Deal(deal)) => to_line(&rerun.processes.deal(deal)),
            (None, Step::Act(seat, action)) => to_line(&Request::act(*seat, action)),
            (None, Step::Table) => exchange_of(position).request.clone(),
        };
        scenes.push((request, scene));
    }
    Ok(scenes.into())
}

/// Gives whether the step was taken. Only an action that is listed is offered.
fn take(witness: &mut dyn AnyEngine, step: &Move) -> Checked<bool> {
    let turn = witness.shown().status().turn;
    match step {
        Step::Deal(deal) if turn == Turn::Chance => witness.take_deal(deal).map(|()| true),
        Step::Act(seat, action)
            if turn.seats().contains(*seat) && witness.legal_actions(*seat).contains(action) =>
        {
            Ok(witness.take_action(*seat, action)?.is_none())
        }
        _ => Ok(false),
    }
}

impl Swap {
    /// No later step plays a part in the choice, so that shrinking can drop those.
    fn choose(steps: &[Logged], real: &Walk, rerun: &Rerun<'_>, rng: &mut Rng) -> Option<Swap> {
        let Step::Deal(dealt) = steps.first()?.step.as_ref()? else { return None };
        let latest = *rng.pick(&[1, 1, 16, 64]);
        let from = rng.below(latest) as usize;
        let (_, scene) = real.get(from)?;
        let anybody = scene.seating.seat(rng.below(scene.seating.count() as u32) as usize);
        let seat = if rng.one_in(3) { scene.chooser } else { anybody };
        let mut is_seen = [false; 256];
        let seen = real[..=from].iter().flat_map(|(_, scene)| scene.seen_by(seat));
        seen.for_each(|card| is_seen[card.0 as usize] = true);
        let mut unseen = scene.cards().to_vec();
        unseen.retain(|card| !is_seen[card.0 as usize] && dealt.cards.contains(card));
        // The order of an engine's zones is free.
        unseen.sort_unstable();
        (unseen.len() >= 2).then_some(())?;
        // What has just moved is the likeliest to have been given away.
        let is_named = |card: &&Card| match &steps[from].step {
            Some(Step::Act(_, action)) => {
                action.split(' ').any(|word| word == rerun.review.about.card_name(**card))
            }
            _ => false,
        };
        let one = unseen.iter().find(is_named).copied().unwrap_or(*rng.pick(&unseen));
        // Within a suit, a swap seldom makes a play a revoke.
        if rng.one_in(3) && one.custom_index().is_none() {
            unseen.retain(|card| card.custom_index().is_none() && card.suit() == one.suit());
        }
        let mut deal = Deal::clone(dealt);
        let other = (0..DRAWS).map(|_| *rng.pick(&unseen)).find(|other| {
            deal.swap(one, *other);
            deal.cards != dealt.cards
        })?;
        Some(Swap { seat, cards: [one, other], deal, from })
    }

    fn reword(&self, step: &Logged, rerun: &Rerun<'_>) -> Option<String> {
        let Step::Act(_, action) = step.step.as_ref()? else { return None };
        reword(action, self.cards, rerun.review.about)
    }

    /// The twin, for as long as the seat can't rightly tell it from the match.
    fn walk(
        &self,
        rerun: &Rerun<'_>,
        deal: &PlayedDeal<'_>,
        real: &Walk,
    ) -> Result<Box<Walk>, Halt> {
        let (steps, Swap { seat, cards, .. }) = (&deal.positions[deal.boundary + 1..], self);
        let mut step = |index: usize, witness: &dyn AnyEngine| {
            let (_, scene) = real.get(index)?;
            scene.seen_by(*seat).all(|card| !cards.contains(&card)).then_some(())?;
            match (steps[index].step.as_ref()?, self.reword(&steps[index], rerun)) {
                (Step::Deal(_), _) => Some(Step::Deal(Rc::new(self.deal.clone()))),
                (Step::Act(actor, _), Some(reworded)) => {
                    let (_, before) = &real[index - 1];
                    let is_unseen =
                        before.chooser != *seat && scene.follows_unseen_move(before, *cards, *seat);
                    is_unseen.then_some(Step::Act(*actor, witness.spell(&reworded)?))
                }
                (step, _) => Some(step.clone()),
            }
        };
        walk(rerun, deal, &mut step, &|index, scene| real[index].1.looks_like(scene, *seat))
    }

    /// Each step, and what is asked after it: on the seat's turns, and where the phase changes.
    fn questions<'l>(
        &self,
        rerun: &Rerun<'_>,
        steps: &'l [Logged],
        [real, twin]: [&Walk; 2],
        rng: &mut Rng,
    ) -> Vec<Question<'l>> {
        let about = rerun.review.about;
        let has = |feature: Feature| EngineLaw::find(about, feature.law()).is_some();
        let has_view = about.checks(Check::Secrets.name());
        let (mut questions, mut moments, mut needed) = (Vec::new(), 0, 0);
        for (index, ((sent, scene), (twin_sent, twin_scene))) in real.iter().zip(twin).enumerate() {
            let (at, is_turn) = (&steps[index], scene.chooser == self.seat);
            let is_moment = index >= self.from
                && (is_turn || index == self.from || real[index - 1].1.phase() != scene.phase());
            let topic = Topic::Step { turn: scene.actor, lists: is_moment && is_turn && has_view };
            questions.push(Question { at, topic, requests: [sent.clone(), twin_sent.clone()] });
            if !is_moment {
                continue;
            }
            let mut ask = |topic: Topic, request: Request| {
                let line = to_line(&request);
                questions.push(Question { at, topic, requests: [line.clone(), line] });
            };
            if has_view {
                ask(Topic::View, Request::View { seat: self.seat.to_string() });
            }
            if is_turn && has(Feature::Bot) {
                ask(Topic::Choice, Request::Bot { seed: rng.seed() });
            }
            let refuses = is_turn && has_view && has(Feature::Refuses);
            if let Some(action) = refuses.then(|| self.offer(scene, twin_scene, rerun)).flatten() {
                let request = Request::act(scene.actor, &action);
                ask(Topic::Refusal(format!("{} {action}", scene.actor)), request);
            }
            (moments, needed) = (moments + 1, questions.len());
            if moments == MOST_MOMENTS {
                break;
            }
        }
        questions.truncate(needed);
        questions
    }

    /// An action like those on offer, but for a swapped card, which the seat doesn't have.
    fn offer(&self, real: &Scene, twin: &Scene, rerun: &Rerun<'_>) -> Option<SmolStr> {
        let about = rerun.review.about;
        let verb = real.legal.iter().find_map(|action| {
            action.rsplit_once(' ').filter(|(_, last)| about.read_card(last).is_ok())
        });
        let action = SmolStr::from(format!("{} {}", verb?.0, about.card_name(self.cards[0])));
        (!real.legal.contains(&action) && !twin.legal.contains(&action)).then_some(action)
    }
}
