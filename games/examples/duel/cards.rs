//! Cards as data: effects, target selectors, follow-up effects and triggers.

use misdeal::Card;
use std::fmt::Debug;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Damage(u8),
    Block(u8),
    /// The target deals half damage for so many of its attacks.
    Weaken(u8),
    Energy(u8),
}

/// Whom an effect falls on. Dead monsters are never selected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Hero,
    /// The monster that the action names or, in a trigger, the one that set it off.
    Chosen,
    EveryMonster,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub effect: Effect,
    pub target: Target,
    /// What follows for each monster that the effect kills.
    pub on_kill: &'static [Step],
}

impl Effect {
    pub const fn on(self, target: Target) -> Step {
        Step { effect: self, target, on_kill: &[] }
    }
}

/// An event that a card in play can wait for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    HeroAttacked,
    TurnEnded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardData {
    pub name: &'static str,
    pub copies: usize,
    pub cost: u8,
    pub steps: &'static [Step],
    /// A card with triggers stays in play instead of being discarded.
    pub triggers: &'static [(Trigger, &'static [Step])],
}

impl CardData {
    pub fn needs_target(&self) -> bool {
        self.steps.iter().any(|step| step.target == Target::Chosen)
    }
}

/// The cards of a duel. Implement it to play with others: the engine names no card.
pub trait Pack: Clone + Debug + PartialEq + 'static {
    const CARDS: &'static [CardData];

    fn data(card: Card) -> &'static CardData {
        &Self::CARDS[card.custom_index().expect("the pack has only custom cards")]
    }

    /// Every copy of every card.
    fn cards() -> Vec<Card> {
        let copies = |(index, data): (usize, &CardData)| vec![Card::custom(index); data.copies];
        Self::CARDS.iter().enumerate().flat_map(copies).collect()
    }
}

pub const STRIKE: CardData = CardData {
    name: "strike",
    copies: 5,
    cost: 1,
    steps: &[Effect::Damage(6).on(Target::Chosen)],
    triggers: &[],
};

pub const DEFEND: CardData = CardData {
    name: "defend",
    copies: 4,
    cost: 1,
    steps: &[Effect::Block(5).on(Target::Hero)],
    triggers: &[],
};

pub const BASH: CardData = CardData {
    name: "bash",
    copies: 2,
    cost: 2,
    steps: &[
        Step {
            effect: Effect::Damage(8),
            target: Target::Chosen,
            on_kill: &[Effect::Energy(1).on(Target::Hero)],
        },
        Effect::Weaken(2).on(Target::Chosen),
    ],
    triggers: &[],
};

pub const THORNS: CardData = CardData {
    name: "thorns",
    copies: 1,
    cost: 1,
    steps: &[],
    triggers: &[
        (Trigger::HeroAttacked, &[Effect::Damage(2).on(Target::Chosen)]),
        (Trigger::TurnEnded, &[Effect::Damage(1).on(Target::EveryMonster)]),
    ],
};

#[derive(Clone, Debug, PartialEq)]
pub struct Basic;

impl Pack for Basic {
    const CARDS: &'static [CardData] = &[STRIKE, DEFEND, BASH, THORNS];
}
