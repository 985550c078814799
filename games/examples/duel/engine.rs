//! The course of a duel: draw five cards, spend three energy, then the monsters attack.

use super::cards::{Effect, Pack, Step, Target, Trigger};
use super::moves::{Action, Event, Fighter, Named, View, Who};
use misdeal::{Card, Deal, Draw, Game, Refusal, Seat, Seating, Seats, Setup, Status, Table};
use misdeal::{Turn, Zone};
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;

pub const HERO: Seat = Seat::numbered(0);
pub const HAND_SIZE: usize = 5;
const ENERGY: u8 = 3;
const MONSTER_HP: u8 = 26;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Phase {
    Shuffling,
    Drawing,
    Reshuffling,
    Playing,
    Attacking,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Duel<P> {
    phase: Phase,
    pub turn: u8,
    pub hero: Fighter,
    pub monsters: Vec<Fighter>,
    /// The top card is first.
    pub draw: Vec<Card>,
    pub hand: Vec<Card>,
    pub discards: Vec<Card>,
    pub in_play: Vec<Card>,
    pack: PhantomData<P>,
}

impl<P: Pack> Duel<P> {
    pub fn named(card: Card) -> Named {
        Named(card, P::data(card).name)
    }

    /// Each way to play a card against so many monsters.
    pub fn plays(card: Card, monsters: usize) -> impl Iterator<Item = Action> {
        let targets = [None].into_iter().chain((0..monsters).map(Some));
        targets
            .filter(move |target| target.is_some() == P::data(card).needs_target())
            .map(move |target| Action::Play(Self::named(card), target))
    }

    fn is_alive(&self, index: usize) -> bool {
        self.monsters.get(index).is_some_and(|monster| monster.hp > 0)
    }

    pub fn is_won(&self) -> bool {
        self.monsters.iter().all(|monster| monster.hp == 0)
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        Refusal::unless(self.phase == Phase::Playing, "it is not the hero's turn")?;
        let Action::Play(Named(card, _), target) = action else { return Ok(()) };
        Refusal::unless(self.hand.contains(&card), "the hero doesn't hold that card")?;
        Refusal::unless(P::data(card).cost <= self.hero.energy, "the hero lacks the energy")?;
        Refusal::unless(target.is_none_or(|index| self.is_alive(index)), "no such monster is alive")
    }

    /// Changes a fighter and reports it, so that a client can follow from events alone.
    fn change(&mut self, who: Who, events: &mut Vec<Event>, change: impl FnOnce(&mut Fighter)) {
        let fighter = match who {
            Who::Hero => &mut self.hero,
            Who::Monster(index) => &mut self.monsters[index],
        };
        change(fighter);
        events.push(Event::Changed(who, *fighter));
    }

    fn resolve(&mut self, steps: &[Step], chosen: Option<usize>, events: &mut Vec<Event>) {
        for step in steps {
            if step.target == Target::Hero {
                self.change(Who::Hero, events, |hero| suffer(hero, step.effect));
                continue;
            }
            for index in 0..self.monsters.len() {
                let is_selected = step.target == Target::EveryMonster || chosen == Some(index);
                if is_selected && self.is_alive(index) {
                    self.change(Who::Monster(index), events, |it| suffer(it, step.effect));
                    if !self.is_alive(index) {
                        self.resolve(step.on_kill, None, events);
                    }
                }
            }
        }
    }

    fn set_off(&mut self, trigger: Trigger, cause: Option<usize>, events: &mut Vec<Event>) {
        for card in self.in_play.clone() {
            for (_, steps) in P::data(card).triggers.iter().filter(|(on, _)| *on == trigger) {
                self.resolve(steps, cause, events);
            }
        }
    }

    fn play(&mut self, card: Card, target: Option<usize>, events: &mut Vec<Event>) {
        let data = P::data(card);
        take_one(&mut self.hand, card);
        if data.triggers.is_empty() { &mut self.discards } else { &mut self.in_play }.push(card);
        events.push(Event::Played(Self::named(card)));
        self.change(Who::Hero, events, |hero| hero.energy -= data.cost);
        self.resolve(data.steps, target, events);
        self.go_on(Phase::Playing);
    }

    fn end_turn(&mut self, events: &mut Vec<Event>) {
        self.discards.append(&mut self.hand);
        events.push(Event::TurnEnded);
        self.set_off(Trigger::TurnEnded, None, events);
        self.go_on(Phase::Attacking);
    }

    /// Monsters hit harder each turn, so every duel ends.
    fn attack(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.monsters.len() {
            if !self.is_alive(index) || self.hero.hp == 0 {
                continue;
            }
            let mut damage = 3 + self.turn;
            if self.monsters[index].weak > 0 {
                damage /= 2;
                self.change(Who::Monster(index), events, |monster| monster.weak -= 1);
            }
            self.change(Who::Hero, events, |hero| suffer(hero, Effect::Damage(damage)));
            if self.hero.hp > 0 {
                self.set_off(Trigger::HeroAttacked, Some(index), events);
            }
        }
        self.go_on(Phase::Drawing);
    }

    fn draw_hand(&mut self, events: &mut Vec<Event>) {
        while self.hand.len() < HAND_SIZE && !self.draw.is_empty() {
            let card = self.draw.remove(0);
            self.hand.push(card);
            events.push(Event::Drew(Self::named(card)));
        }
        if self.hand.len() < HAND_SIZE && !self.discards.is_empty() {
            self.phase = Phase::Reshuffling;
            return;
        }
        self.turn += 1;
        self.change(Who::Hero, events, |hero| (hero.block, hero.energy) = (0, ENERGY));
        self.phase = Phase::Playing;
    }

    fn go_on(&mut self, next: Phase) {
        self.phase = if self.hero.hp == 0 || self.is_won() { Phase::Over } else { next };
    }
}

fn suffer(fighter: &mut Fighter, effect: Effect) {
    match effect {
        Effect::Damage(damage) => {
            fighter.hp = fighter.hp.saturating_sub(damage.saturating_sub(fighter.block));
            fighter.block = fighter.block.saturating_sub(damage);
        }
        Effect::Block(block) => fighter.block += block,
        Effect::Weaken(attacks) => fighter.weak += attacks,
        Effect::Energy(energy) => fighter.energy += energy,
    }
}

/// Takes out one copy of a card, and leaves the others.
pub fn take_one(cards: &mut Vec<Card>, card: Card) {
    if let Some(place) = cards.iter().position(|held| *held == card) {
        cards.remove(place);
    }
}

fn sorted(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort();
    cards
}

impl<P: Pack> Game for Duel<P> {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn new(setup: &Setup) -> Result<Self, String> {
        let fighter = |hp| Fighter { hp, ..Fighter::default() };
        Ok(Duel {
            phase: Phase::Shuffling,
            turn: 0,
            hero: fighter(setup.rules.number("hp") as u8),
            monsters: vec![fighter(MONSTER_HP); setup.rules.number("monsters") as usize],
            draw: Vec::new(),
            hand: Vec::new(),
            discards: P::cards(),
            in_play: Vec::new(),
            pack: PhantomData,
        })
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Shuffling => Status::new("shuffling", Turn::Chance),
            Phase::Drawing => Status::new("drawing", Turn::Table),
            Phase::Reshuffling => Status::new("reshuffling", Turn::Chance),
            Phase::Playing => Status::new("playing", Turn::of(HERO)),
            Phase::Attacking => Status::new("attacking", Turn::Table),
            Phase::Over if self.is_won() => Status::new("over", Turn::Over(HERO.into())),
            Phase::Over => Status::new("over", Turn::Over(Seats::NONE)),
        }
    }

    fn draw(&self, draw: &mut Draw) {
        draw.pool(&self.discards).to("draw", self.discards.len());
    }

    fn deal(&mut self, deal: &Deal, events: &mut Vec<Event>) {
        self.draw = deal.cards("draw").to_vec();
        self.discards.clear();
        events.push(Event::Shuffled);
        self.phase = Phase::Drawing;
    }

    fn legal(&self, _: Seat, actions: &mut Vec<Action>) {
        actions.extend(self.hand.iter().flat_map(|card| Self::plays(*card, self.monsters.len())));
        actions.push(Action::End);
        actions.retain(|action| self.check(*action).is_ok());
        // Copies of a card give one action between them.
        actions.sort();
        actions.dedup();
    }

    fn apply(&mut self, _: Seat, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.check(*action)?;
        match *action {
            Action::Play(Named(card, _), target) => self.play(card, target, events),
            Action::End => self.end_turn(events),
        }
        Ok(())
    }

    fn advance(&mut self, events: &mut Vec<Event>) {
        if self.phase == Phase::Attacking { self.attack(events) } else { self.draw_hand(events) }
    }

    fn view(&self, _: Seat) -> View {
        let [hand, draw, discards] = [&self.hand, &self.draw, &self.discards].map(|it| sorted(it));
        View { hero: self.hero, monsters: self.monsters.clone(), hand, draw, discards }
    }

    fn show(&self, table: &mut Table) {
        table.cards(Zone::hidden("draw pile"), &self.draw);
        table.cards(Zone::open("discards"), &self.discards);
        table.cards(Zone::private("hand", HERO), &self.hand);
        table.cards(Zone::open("powers").of(HERO), &self.in_play);
        table.counter("turn", Seats::NONE, self.turn);
        table.counter("hero", HERO, self.hero);
        for (name, monster) in ["monster 1", "monster 2", "monster 3"].iter().zip(&self.monsters) {
            table.counter(name, Seats::NONE, monster);
        }
    }

    fn seating(&self) -> Seating {
        Seating::numbered(1)
    }

    fn score(&self, _: Seat) -> i64 {
        self.hero.hp.into()
    }
}
