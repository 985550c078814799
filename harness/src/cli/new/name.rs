//! A new game's name, which must also serve for a crate, a module, a program and a folder.

use crate::contract::spelling::quoted;

/// The game's name in the templates, which makes each of them a working file as it stands.
const PLACEHOLDER: &str = "starter";

/// Short enough that no line of a template has to be wrapped.
const LONGEST: usize = 32;

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";

/// Words that can't be used, and the reason.
type Reserved = (&'static str, &'static str);

const ON_WINDOWS: Reserved = (
    "aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 \
     lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9",
    "can't name a file on Windows",
);
const IN_RUST: [Reserved; 6] = [
    (KEYWORDS, "is a keyword of Rust"),
    ("alloc core proc_macro std test", "is one of Rust's own crates"),
    ("misdeal misdeal_games serde", "is a crate that the game depends on"),
    ("bin build deps examples incremental lib main", "means something to Cargo"),
    ("null", "means no value in a scenario file"),
    ON_WINDOWS,
];
const IN_A_PROJECT: [Reserved; 3] = [
    ("misdeal", "is a package that the project depends on"),
    ("node_modules", "means something to npm"),
    ON_WINDOWS,
];

pub(super) struct Name {
    /// As it was typed, for a crate and its folder: `knock-out`.
    pub package: String,
    /// For the spec and the module: `knock_out`.
    pub game: String,
}

impl Name {
    pub fn for_rust(text: &str) -> Result<Name, String> {
        Name::read(text, &IN_RUST)
    }

    /// In Python and JavaScript it names only the folder and the package.
    pub fn for_project(text: &str) -> Result<Name, String> {
        Name::read(text, &IN_A_PROJECT)
    }

    fn read(text: &str, reserved: &[Reserved]) -> Result<Name, String> {
        let refuse = |why: &str| Err(format!("{} can't name a game: {why}", quoted(text)));
        let is_word = |word: &str| {
            !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
        };
        if !text.starts_with(|c: char| c.is_ascii_lowercase())
            || !text.split(['-', '_']).all(is_word)
        {
            return refuse(
                "begin with a letter, and use only a to z and 0 to 9, with one `-` or `_` between words",
            );
        }
        if text.len() > LONGEST {
            return refuse(&format!("use at most {LONGEST} characters"));
        }
        let game = text.replace('-', "_");
        match reserved.iter().find(|(words, _)| words.split(' ').any(|word| word == game)) {
            Some((_, why)) => refuse(&format!("it {why}; try `{text}-game`")),
            None => Ok(Name { package: text.into(), game }),
        }
    }

    /// A template with this name in it.
    pub fn fill(&self, template: &str) -> String {
        template.replace(PLACEHOLDER, &self.game)
    }
}
