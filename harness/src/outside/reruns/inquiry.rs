//! Putting the same questions to a match and its twin, and finding an answer that tells them apart.

use super::leak::{contrast, differences};
use super::rerun::{Halt, PlayedDeal, Rerun, blaming, exchange_of};
use crate::contract::{Card, Seat, spelling};
use crate::driver::{Blame, EngineLaw, Feature, Logged};
use crate::laws::{Broken, Check};
use crate::outside::loan::Loan;
use crate::outside::protocol::{Choice, Glance, Viewed, to_line};
use serde_json::Value as Json;

/// A difference counts once both matches have given it so many times more. A coin that is tossed
/// in each would do that with a chance under one in four billion.
const CONFIRMATIONS: usize = 16;
const SHOW_IT: &str = "if the rules let it know this, say so with `seen_by` on the zone";
const LEAVE_IT_OUT: &str = "a view may hold only what its seat has been shown";
const WHEN: [&str; 2] = [
    "when the deal was played again, to ask for views and choices",
    "when the deal was played again with two hidden cards swapped",
];

pub(super) enum Topic {
    /// A step, after which this seat is to act. `lists` is whether its actions are compared.
    Step {
        turn: Seat,
        lists: bool,
    },
    View,
    Choice,
    Refusal(String),
}

pub(super) struct Question<'l> {
    pub at: &'l Logged,
    pub topic: Topic,
    /// The match's, then the twin's.
    pub requests: [Vec<u8>; 2],
}

pub(super) struct Inquiry<'i> {
    pub deal: &'i PlayedDeal<'i>,
    pub seat: Seat,
    pub cards: [Card; 2],
    pub questions: Vec<Question<'i>>,
}

impl Inquiry<'_> {
    pub fn find_leak(&self, rerun: &mut Rerun<'_>) -> Result<Option<Blame>, Halt> {
        let answers = self.answers(rerun)?;
        let (mut suspects, mut has_views, mut has_choices) = (Vec::new(), false, false);
        for (index, (real, twin)) in answers[0].iter().zip(&answers[1]).enumerate() {
            let topic = &self.questions[index].topic;
            has_views |= matches!(topic, Topic::View) && !real.is_null();
            has_choices |= matches!(topic, Topic::Choice);
            let mut places = Vec::new();
            differences(Some(real), Some(twin), "", &mut places);
            suspects.extend(places.into_iter().map(|place| (index, place)));
        }
        // What varies by itself, such as a clock or the order of a set, gives nothing away.
        for _ in 0..CONFIRMATIONS {
            if suspects.is_empty() {
                break;
            }
            let again = self.answers(rerun)?;
            suspects.retain(|(index, place)| {
                again.iter().zip(&answers).all(|(again, first)| {
                    let first = first[*index].pointer(place);
                    again.get(*index).is_some_and(|again| again.pointer(place) == first)
                })
            });
        }
        let (about, tally) = (rerun.review.about, &mut *rerun.review.tally);
        if has_views {
            tally.exercised(Check::Secrets);
        }
        if let Some(law) = EngineLaw::find(about, Feature::Bot.law()).filter(|_| has_choices) {
            let _only_counted = law.judge(tally, Ok(()));
        }
        let Some((index, place)) = suspects.first() else { return Ok(None) };
        let question = &self.questions[*index];
        let answers = [&answers[0][*index], &answers[1][*index]];
        let broken = self.leak(rerun, &question.topic, place, answers);
        Ok(Some(Blame { step: question.at.number, broken }))
    }

    /// What the engine says in the match, and in the twin.
    fn answers(&self, rerun: &Rerun<'_>) -> Result<[Vec<Json>; 2], Halt> {
        let before = &self.deal.positions[..=self.deal.boundary];
        let loan = &mut blaming(&before[0], WHEN[0], Loan::of(&rerun.processes.program))?;
        for side in [0, 1] {
            loan.queue(to_line(&rerun.processes.new_match(&self.deal.plan)));
            before[1..].iter().for_each(|it| loan.queue(exchange_of(it).request.clone()));
            self.questions.iter().for_each(|question| loan.queue(question.requests[side].clone()));
        }
        let real = self.hear(rerun, loan, 0)?;
        let is_whole = real.len() == self.questions.len();
        Ok([real, if is_whole { self.hear(rerun, loan, 1)? } else { Vec::new() }])
    }

    /// One of the two, for as long as it goes as the witness did.
    fn hear(&self, rerun: &Rerun<'_>, loan: &mut Loan<'_>, side: usize) -> Result<Vec<Json>, Halt> {
        let (before, when) = (&self.deal.positions[..=self.deal.boundary], WHEN[side]);
        before.iter().try_for_each(|position| rerun.hear(loan, position, when).map(drop))?;
        let mut answers = Vec::with_capacity(self.questions.len());
        for Question { at, topic, .. } in &self.questions {
            let heard = rerun.hear(loan, at, when)?;
            let answer = match topic {
                Topic::View => loan.read(&heard).map(|Viewed { view }| Some(view)),
                Topic::Choice => loan.read(&heard).map(|Choice { action }| Some(action.into())),
                Topic::Refusal(_) => loan.read(&heard).map(|it: Glance| it.refused.map(Json::from)),
                Topic::Step { turn, lists } => loan.read(&heard).map(|mut glance: Glance| {
                    glance.legal.sort();
                    let is_alike = glance.refused.is_none() && glance.turn.parse() == Ok(*turn);
                    is_alike.then(|| lists.then(|| glance.legal.join(", ")).into())
                }),
            };
            let Some(answer) = blaming(at, when, answer)? else { break };
            answers.push(answer);
        }
        Ok(answers)
    }

    fn leak(&self, rerun: &Rerun<'_>, topic: &Topic, place: &str, answers: [&Json; 2]) -> Broken {
        let (about, seat) = (rerun.review.about, self.seat.name());
        let [one, other] = self.cards.map(|card| about.card_name(card));
        let [real, twin] = contrast(answers.map(|answer| answer.pointer(place)));
        let secret = format!("{seat} to learn nothing of where {one} and {other} lie, unseen");
        let (expected, how, advice) = match topic {
            Topic::Choice => (
                format!("{seat}'s bot to choose the same wherever {one} and {other} lie, unseen"),
                "it chooses".into(),
                about.advice("a bot may read only what its seat can see", SHOW_IT),
            ),
            Topic::Refusal(step) => (
                secret,
                format!("`{step}` is refused with"),
                "a refusal may speak only of what the seat can see",
            ),
            Topic::Step { .. } => {
                (secret, "it is offered".into(), about.advice(LEAVE_IT_OUT, SHOW_IT))
            }
            Topic::View => {
                let part = spelling::quoted(&format!("view{place}"));
                (secret, format!("its {part} is"), about.advice(LEAVE_IT_OUT, SHOW_IT))
            }
        };
        let law =
            if let Topic::Choice = topic { Feature::Bot.law() } else { Check::Secrets.name() };
        let found = format!("that {how} {real}, and with the two swapped {twin}");
        Broken::new(expected, found).advice(advice).cards(self.cards).of_law(law)
    }
}
