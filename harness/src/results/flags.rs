//! What a user pinned for a run, as text, and what it comes to for one game.

use super::accepted::Accepted;
use crate::contract::{Seating, Settings, spelling};
use crate::driver::{AnyGame, Pins, Played};
use crate::engine::{Checks, Conditions, Fault, Plan, Recording};
use crate::process::Outside;
use crate::scenario::find_game;
use crate::spec::{About, Key};
use serde::{Deserialize, Serialize};

/// Everything but the game and the seed that decides a match and how it is checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Flags {
    /// Each as `KEY=VALUE`.
    pub rules: Vec<String>,
    pub bots: Option<String>,
    pub plain: bool,
    pub plant: Option<String>,
    pub checks: Checks,
    pub engine: Option<Outside>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accept: Vec<Accepted>,
    /// The options that the engine is taken to play undeclared, besides any accepted. Each as `KEY=VALUE`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub plays: Vec<String>,
    /// Laws to play without. Only a planted bug's trial has any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub muted: Vec<String>,
    /// Whether to try the ready-made laws that aren't declared. That decides nothing, so no result keeps it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guesses: bool,
}

impl Default for Flags {
    fn default() -> Flags {
        Flags {
            rules: Vec::new(),
            bots: None,
            plain: false,
            plant: None,
            checks: Checks::Standard,
            engine: None,
            accept: Vec::new(),
            plays: Vec::new(),
            muted: Vec::new(),
            guesses: false,
        }
    }
}

/// A game under some flags.
#[derive(Clone)]
pub(crate) struct Subject {
    pub game: AnyGame,
    /// The flags in the game's own spellings.
    pub flags: Flags,
    pins: Pins,
    pub bug: Option<usize>,
    /// The ready-made law whose failure is being shrunk. It then needs none of the probes that `deep` would bring.
    pub suspect: Option<&'static str>,
}

/// Finds the mistakes in a list of games that no match needs to be played for.
pub(crate) fn validate(games: &[AnyGame]) -> Result<(), String> {
    if games.is_empty() {
        return Err("there is nothing to run: the list of games is empty".into());
    }
    for (index, game) in games.iter().enumerate() {
        if let Some(mistake) = &game.mistake {
            return Err(format!(
                "the spec of {} is wrong: {mistake}",
                spelling::quoted(game.name())
            ));
        }
        if find_game(&games[..index], game.name()).is_ok() {
            return Err(format!(
                "two games are named `{}`: give one another name in `Spec::new`",
                game.name()
            ));
        }
    }
    Ok(())
}

fn split_rule(rule: &str) -> Result<(&str, &str), String> {
    rule.split_once('=').ok_or_else(|| {
        format!("{} is not a rule: write KEY=VALUE, as in `target=250`", spelling::quoted(rule))
    })
}

/// Reads options that are each given as `KEY=VALUE`.
pub(crate) fn read_rules(about: &About, rules: &[String]) -> Result<Settings, String> {
    let mut settings = Settings::new();
    for rule in rules {
        let (name, value) = split_rule(rule)?;
        let (_, key) = spelling::find("option", name, &about.options, |key| key.name)?;
        if settings.get(key.name).is_some() {
            return Err(format!("the option `{}` is repeated", key.name));
        }
        settings.set(key.name, key.read(value, Seating::COMPASS)?);
    }
    Ok(settings)
}

fn write_rules(rules: &Settings) -> Vec<String> {
    rules.0.iter().map(|(name, value)| format!("{name}={value}")).collect()
}

impl Flags {
    /// Whether the engine under test is a process.
    pub fn tests_process(&self) -> bool {
        self.engine.as_ref().is_some_and(|it| it.command.is_some())
    }

    /// A saved failure names the options that it was found under, and plays past the faults of other causes.
    pub fn for_saved_failure(&self) -> Flags {
        Flags { accept: Vec::new(), plays: Vec::new(), ..self.clone() }
    }

    /// The games, each playing the options that are accepted or given for it.
    pub fn playing(&self, games: &[AnyGame]) -> Vec<AnyGame> {
        games.iter().map(|game| self.with_plays(game).unwrap_or_else(|_| game.clone())).collect()
    }

    fn with_plays(&self, game: &AnyGame) -> Result<AnyGame, String> {
        let accepted = self.accept.iter().filter(|it| it.game == game.name());
        let mut game = game.clone();
        for rule in accepted.filter_map(|it| it.option.as_ref()).map(|(rule, _)| rule) {
            game = game.playing(&read_rules(&game.about, std::slice::from_ref(rule))?);
        }
        let given = read_rules(&game.about, &self.plays)?;
        match given
            .0
            .iter()
            .find(|(name, _)| game.reference.is_none() || !game.support.is_fixed(name))
        {
            Some((name, _)) => Err(format!(
                "--plays is for an engine that is compared with another and offers no choice of `{name}`; use --rule"
            )),
            None => Ok(game.playing(&given)),
        }
    }

    pub fn apply_to(&self, game: &AnyGame) -> Result<Subject, String> {
        self.resolve(game).map_err(|cause| format!("{}: {cause}", game.name()))
    }

    fn resolve(&self, game: &AnyGame) -> Result<Subject, String> {
        let game = &self.with_plays(game)?;
        let about = &game.about;
        let mut pins = Pins {
            rules: read_rules(about, &self.rules)?,
            plain: self.plain,
            usual_rules: game.support.usual_rules.clone(),
            ..Pins::default()
        };
        if self.engine.is_some() && !game.is_joined {
            return Err("the engine doesn't play this game".into());
        }
        let setup = pins.setup(about, pins.rules.clone());
        if let Some(refusal) = game.refusal(&setup) {
            return Err(refusal);
        }
        let style = self.bots.as_ref().map(|name| about.find_style(name)).transpose()?;
        let bug = self.plant.as_ref().map(|name| about.find_bug(name)).transpose()?;
        pins.styles = style.map(|style| [style; 16]);
        let flags = Flags {
            rules: write_rules(&pins.rules),
            bots: style.map(|style| about.styles[style].into()),
            plant: bug.map(|bug| about.bugs[bug].0.into()),
            accept: self.accept.iter().filter(|it| it.game == about.name).cloned().collect(),
            ..self.clone()
        };
        let mut game = game.clone();
        game.about = about.muting(&self.muted).into();
        Ok(Subject { game, flags, pins, bug, suspect: None })
    }

    /// The games named, each of which must accept the flags; or with none named, all that do.
    pub fn subjects(&self, games: &[AnyGame], names: &[String]) -> Result<Vec<Subject>, String> {
        let mut subjects: Vec<Subject> = Vec::new();
        for name in names {
            let game = find_game(games, name)?;
            if !subjects.iter().any(|subject| subject.game.name() == game.name()) {
                subjects.push(self.apply_to(game)?);
            }
        }
        if !names.is_empty() {
            return Ok(subjects);
        }
        let mut candidates: Vec<&AnyGame> =
            games.iter().filter(|game| game.is_joined == self.engine.is_some()).collect();
        for rule in self.rules.iter().chain(&self.plays) {
            narrow(&mut candidates, "option", split_rule(rule)?.0, |game| {
                game.about.options.iter().map(|key| key.name).collect()
            })?;
        }
        if let Some(style) = &self.bots {
            narrow(&mut candidates, "bot style", style, |game| game.about.styles.clone())?;
        }
        if let Some(bug) = &self.plant {
            narrow(&mut candidates, "bug", bug, |game| {
                game.about.bugs.iter().map(|(name, _)| *name).collect()
            })?;
        }
        subjects.extend(candidates.iter().filter_map(|game| self.apply_to(game).ok()));
        match candidates.first() {
            Some(game) if subjects.is_empty() => self.apply_to(game).map(|subject| vec![subject]),
            _ => Ok(subjects),
        }
    }
}

/// Keeps the games that know a name. It is an error if none does.
fn narrow(
    games: &mut Vec<&AnyGame>,
    what: &str,
    name: &str,
    known: impl Fn(&AnyGame) -> Vec<&'static str>,
) -> Result<(), String> {
    let mut all: Vec<&str> = games.iter().flat_map(|game| known(game)).collect();
    all.sort_unstable();
    all.dedup();
    let (_, name) = spelling::find(what, name, &all, |name| name)?;
    games.retain(|game| known(game).contains(name));
    Ok(())
}

impl Subject {
    pub fn plan(&self, seed: u64) -> Plan {
        self.pins.plan(&self.game, seed)
    }

    /// The same, where the engine also plays these options, unless they make no set-up.
    pub fn playing(&self, plays: &Settings) -> Result<Subject, String> {
        let plays = [self.flags.plays.clone(), write_rules(plays)].concat();
        Flags { plays, ..self.flags.clone() }.apply_to(&self.game)
    }

    /// The options of its reference that the engine may yet turn out to play without declaring them.
    pub fn open_options(&self) -> impl Iterator<Item = &Key> {
        let support = &self.game.support;
        // A process plays only the values that it has declared.
        let reference = self.game.reference.iter().filter(|it| !it.about().is_process());
        let all = reference.flat_map(|it| &it.about().options);
        all.filter(|key| {
            support.is_fixed(key.name)
                && self.pins.rules.get(key.name).or(support.plays.get(key.name)).is_none()
        })
    }

    pub fn conditions(&self, checks: Checks, recording: Recording) -> Conditions {
        Conditions { suspect: self.suspect, ..Conditions::new(checks, self.bug, recording) }
    }

    pub fn accepts(&self, fault: &Fault) -> bool {
        self.flags.accept.iter().any(|accepted| accepted.covers(fault))
    }

    /// The same, going on after these faults where it can.
    pub fn overlooking(&self, faults: impl Fn(&Fault) -> bool + Send + Sync + 'static) -> Subject {
        Subject { game: self.game.overlooking(faults), ..self.clone() }
    }

    /// Plays a seed to its end.
    pub fn replay(&self, seed: u64, checks: Checks, recording: Recording) -> Played {
        let conditions = self.conditions(checks, recording);
        self.game.play(self.plan(seed), conditions, &mut |live| live.finish())
    }
}
