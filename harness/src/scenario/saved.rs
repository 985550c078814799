//! The `failure` key of a saved failure: the law that broke, and the cause that `--accept` goes by.

use super::cut_short::loss;
use super::model::{FailureHeader, Item, Scenario};
use super::tree::{Read, check_format};
use super::write::flow_scalar;
use super::yaml::{Document, Node, Shape, YamlSpot};
use crate::contract::{Seating, Settings};
use crate::driver::{AnyGame, Signature};
use crate::engine::Fault;
use crate::spec::Stop;
use std::collections::BTreeSet;

const FAILURE_KEYS: [&str; 13] = [
    "law",
    "cause",
    "seed",
    "step",
    "length",
    "last",
    "checks",
    "expected",
    "found",
    "plant",
    "engine",
    "plays",
    "undeclared",
];
const CAUSE_KEYS: [&str; 5] = ["kind", "detail", "phase", "with", "without"];

/// What can be read of a saved failure without its engine.
pub(crate) struct SavedFailure {
    pub game: String,
    /// Its law, and what was expected and found.
    pub fault: Fault,
    pub cause: Option<Signature>,
    /// The option that explains it, as `KEY=VALUE`.
    pub undeclared: Option<String>,
}

impl SavedFailure {
    /// Gives `None` for any other scenario.
    pub fn read(document: Document<'_>) -> Result<Option<SavedFailure>, Stop> {
        let root = document.parse()?;
        let read = |node: &Node| {
            check_format(&root)?;
            let Some(game) = root.get("game") else {
                return root.fail("a scenario needs a `game`");
            };
            let (law, cause) = read_failure(node)?;
            let text = |key: &str| {
                node.get(key).and_then(|it| it.text("").ok()).unwrap_or_default().into()
            };
            let fault =
                Fault { law, expected: text("expected"), found: text("found"), ..Fault::default() };
            let undeclared = node.get("undeclared").map(read_undeclared).transpose()?;
            Ok(SavedFailure { game: game.text("`game`")?.into(), fault, cause, undeclared })
        };
        let saved = root.get("failure").map(read).transpose();
        saved.map_err(|mistake| document.malformed(mistake))
    }
}

fn read_undeclared(node: &Node) -> Read<String> {
    match node.map("`undeclared`")? {
        [(name, value)] => Ok(format!("{}={}", name.text("a key")?, value.text("the option")?)),
        _ => node.fail("`undeclared` takes one option, as in `{target: 50}`"),
    }
}

/// The game under the undeclared options that a saved failure was found with. Also gives the option
/// that explains the failure, once that is declared or accepted.
pub(super) fn read_plays(root: &Node, game: &AnyGame) -> Read<(AnyGame, Settings)> {
    let keys = &game.about.options;
    let read = |what: &str| {
        let Some(node) = root.get("failure").and_then(|it| it.get(what)) else {
            return Ok(Settings::new());
        };
        let (what, names) = (format!("`{what}`"), Vec::from_iter(keys.iter().map(|key| key.name)));
        let mut options = Settings::new();
        for (name, _, value) in node.entries(&what, "option", &names)? {
            let key = keys.iter().find(|key| key.name == name).expect("it is one of the names");
            options.set(name, value.read(&what, |text| key.read(text, Seating::COMPASS))?);
        }
        Ok(options)
    };
    let mut settled = read("undeclared")?;
    settled.0.retain(|(name, value)| game.support.allows(name, value));
    Ok((game.playing(&read("plays")?), settled))
}

impl Scenario<'_> {
    /// The same steps without the undeclared options that it was found with, if it has any.
    pub(crate) fn as_declared(&self, games: &[AnyGame]) -> Option<Self> {
        let game = games.iter().find(|it| it.name() == self.game.name())?.clone();
        let is_dropped =
            |name: &str| self.game.support.plays.get(name) != game.support.plays.get(name);
        let mut pins = self.pins.clone();
        pins.rules.0.retain(|(name, _)| !is_dropped(name));
        (self.game.support.plays != game.support.plays).then(|| Scenario {
            game,
            pins,
            ..self.clone()
        })
    }
}

/// `KEY=VALUE` as a file or a report writes it: `KEY: VALUE`.
pub(crate) fn rule_text(rule: &str) -> String {
    rule.replacen('=', ": ", 1)
}

/// The text of a saved failure, with the option that explains it after its law.
pub(crate) fn with_undeclared(text: &str, law: &str, rule: &str) -> String {
    let (law, option) = (format!("\n  law: {law}\n"), rule_text(rule));
    text.replacen(&law, &format!("{law}  undeclared: {{{option}}}\n"), 1)
}

/// `failure` is that key of `root`, from which the steps were read.
pub(super) fn read_saved(
    root: &Node,
    failure: &Node,
    steps: &[(YamlSpot, Item)],
) -> Read<FailureHeader> {
    Ok(FailureHeader {
        law: read_failure(failure)?.0,
        plant: failure.get("plant").and_then(|it| it.text("").ok()).map(String::from),
        parts: names(failure, "checks")?,
        loss: loss(root, failure, steps)?,
    })
}

/// The value of a key that takes one name or a list.
fn names<C: FromIterator<String>>(node: &Node, key: &str) -> Read<C> {
    let items = match node.get(key).map(|it| (it, &it.shape)) {
        None | Some((_, Shape::Nothing)) => &[],
        Some((_, Shape::List(items))) => &items[..],
        Some((one, _)) => std::slice::from_ref(one),
    };
    items.iter().map(|it| it.text(&format!("each of `{key}`")).map(String::from)).collect()
}

fn read_failure(node: &Node) -> Read<(String, Option<Signature>)> {
    if let Shape::Text(law) = &node.shape {
        return Ok((law.trim().into(), None));
    }
    node.entries("`failure`", "key", &FAILURE_KEYS)?;
    let Some(law) = node.get("law") else { return node.fail("`failure` needs a `law`") };
    let law = law.text("`law`")?;
    Ok((law.into(), node.get("cause").map(|cause| read_cause(cause, law)).transpose()?))
}

fn read_cause(node: &Node, law: &str) -> Read<Signature> {
    node.entries("`cause`", "key", &CAUSE_KEYS)?;
    let text = |key: &str| node.get(key).map(|it| it.text(&format!("`{key}`")).map(String::from));
    let Some(kind) = text("kind").transpose()? else { return node.fail("`cause` needs a `kind`") };
    let (detail, phase) = (text("detail").transpose()?, text("phase").transpose()?);
    Ok(Signature {
        law: law.into(),
        kind,
        phase,
        detail,
        with: names(node, "with")?,
        without: names(node, "without")?,
    })
}

/// The text of a saved failure, with its cause after its law.
pub(crate) fn with_cause(text: &str, cause: &Signature) -> String {
    let list = |key: &str, facts: &BTreeSet<String>| {
        let items = Vec::from_iter(facts.iter().map(|fact| flow_scalar(fact)));
        (!items.is_empty()).then(|| format!("{key}: [{}]", items.join(", ")))
    };
    let entries = [
        Some(format!("kind: {}", flow_scalar(&cause.kind))),
        cause.detail.as_ref().map(|detail| format!("detail: {}", flow_scalar(detail))),
        cause.phase.as_ref().map(|phase| format!("phase: {}", flow_scalar(phase))),
        list("with", &cause.with),
        list("without", &cause.without),
    ];
    let law = format!("\n  law: {}\n", cause.law);
    let entries = Vec::from_iter(entries.into_iter().flatten()).join(", ");
    text.replacen(&law, &format!("{law}  cause: {{{entries}}}\n"), 1)
}
