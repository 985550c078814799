//! Another process as the reference: of a process, or of a Rust game.

use super::greeted::{game_of, supported};
use super::program::Program;
use super::protocol::{DEALER, Greeting, plain, to_json};
use crate::checks::Check;
use crate::checks::agreement::Field;
use crate::contract::{Game, spelling};
use crate::driver::{AnyGame, Support};
use crate::engine::guard::patience;
use crate::spec::Spec;
use serde_json::{Value as Json, json};

impl<G: Game> Spec<G> {
    /// Compares the game with another process, which this shell command starts: a referee in
    /// Python, the engine that the game was ported from, or its own last release under `serve`.
    ///
    /// The process greets as a `--laws-only` engine does. It plays, and this engine follows, under
    /// the options that both have. Call this last, since it gives the game ready to play.
    ///
    /// ```no_run
    /// # mod gamble { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/doc_game.rs")); }
    /// # use gamble::*;
    /// let games = vec![spec().against_command("python3 referee.py")];
    /// misdeal::Suite::new(games).run();
    /// ```
    pub fn against_command(self, command: &str) -> AnyGame {
        let game = AnyGame::from(self);
        let reference = patience().and_then(|patience| Program::greet(command, patience));
        // This copy of the program may play none of its matches.
        let reference = reference.inspect(Program::end_idle);
        let compared = reference.and_then(|reference| rust_beside(&game, reference, &[]));
        compared.unwrap_or_else(|cause| game.with_mistake(Some(of_reference(command, &cause))))
    }
}

pub(super) fn of_reference(command: &str, cause: &str) -> String {
    format!("the reference {}: {cause}", spelling::quoted(command))
}

fn leading(mut reference: Program) -> Result<AnyGame, String> {
    reference.is_reference = true;
    game_of(reference, None, &[])
}

/// The reference's game, once the two have been narrowed to the options that both can play.
pub(super) fn for_process(
    mut reference: Program,
    tested: &mut Program,
    known: Option<&AnyGame>,
) -> Result<AnyGame, String> {
    let (ours, theirs) = (&mut tested.greeting, &mut reference.greeting);
    if spelling::key(&ours.game) != spelling::key(&theirs.game) {
        let [ours, theirs] = [ours, theirs].map(|it| spelling::quoted(&it.game));
        return Err(format!("it plays {theirs}, and the engine plays {ours}"));
    }
    // `merge` must still tell two builds of either apart.
    let greetings = json!([ours.identity(), theirs.identity()]);
    ours.others.insert("greetings".into(), greetings);
    // Where misdeal has the game, it knows which values are worth trying.
    for key in known.iter().flat_map(|game| &game.about.options) {
        let is_any = |it: &Greeting| it.options.get(key.name).is_none_or(|values| values == "any");
        if let Some(values) =
            theirs.options.get_mut(key.name).filter(|it| *it == "any" && is_any(ours))
        {
            let usual = Vec::from_iter(key.default.iter().chain(&key.variations).map(to_json));
            *values = if key.default.is_some() { usual.into() } else { values.take() };
        }
    }
    share_options(ours, theirs)?;
    ours.start =
        json!(Vec::from_iter((ours.takes(DEALER) && theirs.takes(DEALER)).then_some(DEALER)));
    leading(reference)
}

/// Gives both the values that they share. An option that only one of them has stays at its first value.
fn share_options(ours: &mut Greeting, theirs: &mut Greeting) -> Result<(), String> {
    let mut shared = ours.options.clone();
    shared.extend(theirs.options.clone());
    for (name, values) in &mut shared {
        let listed = [&*theirs, &*ours].map(|it| it.options.get(name).map(Json::as_array));
        let common: Vec<Json> = match listed {
            [Some(Some(one)), Some(Some(other))] => one
                .iter()
                .filter(|it| other.iter().any(|own| plain(own) == plain(it)))
                .cloned()
                .collect(),
            [Some(Some(list)), Some(None)] | [Some(None), Some(Some(list))] => list.clone(),
            [Some(Some(list)), None] | [None, Some(Some(list))] => {
                list.iter().take(1).cloned().collect()
            }
            _ => continue,
        };
        if common.is_empty() {
            return Err(format!(
                "it and the engine have no value of the option `{name}` in common"
            ));
        }
        *values = common.into();
    }
    theirs.options.clone_from(&shared);
    // Nobody could choose a value for the others.
    shared.retain(|_, values| values != "any");
    ours.options = shared;
    Ok(())
}

/// A Rust game, as the follower of a process.
pub(super) fn rust_beside(
    game: &AnyGame,
    mut reference: Program,
    waived: &[Field],
) -> Result<AnyGame, String> {
    let (tested, own) = (game.tested.clone(), game.tested.about());
    for (name, values) in &mut reference.greeting.options {
        let is_own = own.options.iter().any(|key| key.name == name);
        values.as_array_mut().filter(|_| !is_own).into_iter().for_each(|it| it.truncate(1));
    }
    let mut shared = supported(&reference.greeting, false)?;
    reference.own_cards.clone_from(&own.card_names);
    reference.greeting.pack.iter().try_for_each(|name| own.read_card(name).map(drop))?;
    let reference = leading(reference)?;
    let mut about = reference.about.joined_by(own);
    about.start_keys.clone_from(&own.start_keys);
    shared.options.retain(|(name, _)| about.options.iter().any(|key| key.name == name));
    shared
        .start_keys
        .iter_mut()
        .for_each(|keys| keys.retain(|name| own.start_keys.iter().any(|key| key.name == name)));
    let support = Support::narrow(&mut about, &shared)?;
    about.tested.waived = Check::waived_by(waived);
    about.tested.deals_itself = tested.asks_for_a_seed(&about, &support.usual_rules);
    Ok(reference
        .followed_by(tested, about.with_checks().into(), support)
        .with_mistake(game.mistake.clone()))
}
