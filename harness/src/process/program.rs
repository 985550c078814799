//! An engine's command: what it said in its greeting, how it is spoken to, and its processes that are between matches.

use super::action::Action;
use super::children::{Children, lock};
use super::lingering::{lingering, note_lingering};
use super::link::Link;
use super::offered::Offered;
use super::protocol::{Greeting, RequestLine, VERSION, plain, settings_json, to_line, write_piles};
use crate::contract::{Card, CardSet, read_card, read_joker, spelling};
use crate::driver::{AnyGame, Support};
use crate::engine::fault::in_reference;
use crate::engine::{Dealt, Plan, Request, Step};
use crate::laws::{Broken, Checked};
use crate::spec::{About, Notation};
use smol_str::ToSmolStr;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// An engine that makes up new names without end must not use up memory.
const MOST_NAMES: usize = 10_000;

pub(super) struct Program {
    command: String,
    pub patience: Duration,
    children: Children,
    idle: Mutex<Vec<Link>>,
    /// Whether it is sent requests ahead of its answers.
    pub reads_ahead: AtomicBool,
    /// Whether it has listed any action yet, and whether any as an integer.
    has_listed: AtomicBool,
    lists_integers: AtomicBool,
    pub greeting: Greeting,
    /// The game that it follows, unless it plays alone.
    pub reference: Option<AnyGame>,
    /// Whether it is itself another engine's reference.
    pub is_reference: bool,
    pub support: Support,
    pub notation: Notation<String>,
    /// The names in the greeting's pack that are not French cards, sorted.
    pub own_cards: Vec<String>,
    /// Each of its own situations as it names it, with its index in the game's.
    pub situations: BTreeMap<String, usize>,
    names: Mutex<BTreeSet<&'static str>>,
}

impl Drop for Program {
    fn drop(&mut self) {
        self.end_idle();
    }
}

impl Program {
    /// Has it greet once, and keeps that process for the first match. It has no reference yet.
    pub fn greet(command: &str, patience: Duration) -> Result<Program, String> {
        let children = Children::default();
        children.keep_time();
        let (link, greeting) = Link::start(&children, command, patience).map_err(|broken| {
            format!("expected {}, found {}", broken.0.expected, broken.0.found)
        })?;
        if greeting.protocol != VERSION {
            return Err(format!(
                "it speaks protocol {}, and this version of misdeal speaks protocol {VERSION}",
                greeting.protocol
            ));
        }
        let own_cards = greeting.pack.iter().filter(|name| read_card(name).is_none());
        let mut notation = Notation::new();
        notation.parse = Some(|text| Some(text.into()));
        notation.is_verbatim = true;
        Ok(Program {
            notation,
            command: command.into(),
            patience,
            children,
            idle: Mutex::new(vec![link]),
            reads_ahead: true.into(),
            has_listed: false.into(),
            lists_integers: false.into(),
            own_cards: own_cards.cloned().collect::<BTreeSet<_>>().into_iter().collect(),
            greeting,
            reference: None,
            is_reference: false,
            support: Support::default(),
            situations: BTreeMap::new(),
            names: Mutex::default(),
        })
    }

    /// Lets the processes that are between matches end by themselves, as a coverage tool needs.
    pub fn end_idle(&self) {
        let idle = std::mem::take(&mut *lock(&self.idle));
        if !lingering().contains(&self.command) && !Link::end_all(idle) {
            note_lingering([self.command.clone()]);
        }
    }

    /// Learns how it writes its actions. One that follows a Rust game is sent that game's text.
    pub fn note_listed(&self, listed: &Offered) {
        if !listed.is_empty() && !self.follows_rust() {
            self.lists_integers.fetch_or(listed.has_integers, Relaxed);
            self.has_listed.store(true, Relaxed);
        }
    }

    /// Whether an action can be written for it ahead of the position that would list it.
    pub fn knows_how_to_write(&self) -> bool {
        self.follows_rust()
            || self.has_listed.load(Relaxed)
            || self.greeting.lists_legal == Some(false)
    }

    fn follows_rust(&self) -> bool {
        self.reference.as_ref().is_some_and(|it| !it.about.is_process())
    }

    pub fn new_match(&self, plan: &Plan) -> Vec<u8> {
        let mut rules = settings_json(&self.support.sent(&plan.setup).rules);
        for (name, value) in &mut rules {
            // An option that only a greeting declares is just words to us, so it goes back as the greeting had it.
            let is_own = self.reference.as_ref().is_none_or(|it| it.about.is_process());
            let listed =
                self.greeting.options.get(name).filter(|_| is_own).and_then(|it| it.as_array());
            *value = listed
                .into_iter()
                .flatten()
                .find(|it| plain(it) == plain(value))
                .unwrap_or(value)
                .clone();
        }
        to_line(&RequestLine::New {
            rules,
            start: settings_json(&plan.setup.start),
            seed: plan.engine_seed(),
        })
    }

    /// Any request that doesn't begin a match, as it is sent.
    pub fn line(&self, request: &Request, about: &About) -> Vec<u8> {
        to_line(&match request {
            Request::Take(Step::Deal(deal)) if about.tested.deals_itself => {
                RequestLine::Deal { cards: None, seed: Some(deal.seed) }
            }
            Request::Take(Step::Deal(deal)) => {
                RequestLine::Deal { cards: Some(write_piles(Dealt::of(deal), about)), seed: None }
            }
            Request::Take(Step::Act(seat, action)) | Request::Try(seat, action) => {
                let action =
                    Action { text: action.clone(), as_integer: self.lists_integers.load(Relaxed) };
                RequestLine::Act { seat: seat.to_smolstr(), action }
            }
            Request::Choose { seed, .. } => RequestLine::Bot { seed: *seed },
            Request::Shuffle(_, seed) => RequestLine::Shuffle { seed: *seed },
            Request::View(viewer, swap) => RequestLine::View {
                seat: viewer.seat().map(|seat| seat.to_string()),
                swap: swap.map(|cards| cards.map(|card| about.card_name(card))),
            },
            Request::Save => RequestLine::Save,
            Request::Restore(saved) => RequestLine::Restore { saved: saved.clone() },
            Request::Take(Step::Table) | Request::Begin(_) => {
                unreachable!(
                    "a process takes the table's steps unasked, and a new match has a plan"
                )
            }
        })
    }

    /// Says whose fault it is, where it could be taken for that of the engine under test.
    pub fn blame(&self, broken: Broken) -> Broken {
        if self.is_reference { in_reference(broken) } else { broken }
    }

    /// A process for one match: an idle one, or else a new one.
    pub fn borrow_link(&self) -> Checked<Link> {
        let idle = lock(&self.idle).pop();
        idle.map_or_else(|| Ok(Link::start(&self.children, &self.command, self.patience)?.0), Ok)
    }

    pub fn return_link(&self, link: Link) {
        lock(&self.idle).push(link);
    }

    /// The contract names things with `&'static str`, so each name that it uses is kept for good.
    pub fn keep_name(&self, name: &str) -> &'static str {
        let mut names = lock(&self.names);
        match names.get(name) {
            Some(known) => known,
            None if names.len() >= MOST_NAMES || name.len() > 200 => "unnamed",
            None => {
                let name: &'static str = String::leak(name.into());
                names.insert(name);
                name
            }
        }
    }

    pub fn read_card(&self, name: &str) -> Result<Card, String> {
        match (read_card(name), &self.reference) {
            (Some(card), _) => Ok(card),
            (None, Some(reference)) => reference.about.read_card(name),
            (None, None) => {
                let index = self.own_cards.iter().position(|own| own == name);
                index.map(Card::custom).or_else(|| read_joker(name)).ok_or_else(|| {
                    format!("the card {}, which is not in its `pack`", spelling::quoted(name))
                })
            }
        }
    }

    pub fn pack(&self) -> Vec<Card> {
        let named = self.greeting.pack.iter().filter_map(|name| self.read_card(name).ok());
        if self.greeting.pack.is_empty() { CardSet::FULL.iter().collect() } else { named.collect() }
    }
}
