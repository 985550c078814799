//! The commands that a report ends with, ready to paste.

use crate::search::Flags;
use std::path::{Path, PathBuf};

/// The profile of this build, so that a command builds nothing again.
const PROFILE: &str = if cfg!(debug_assertions) { "" } else { " --release" };

/// How the reader runs misdeal.
#[derive(Clone, Debug)]
pub(crate) struct Commands {
    /// What comes before the subcommand.
    program: String,
    /// Where the reader types them.
    folder: PathBuf,
    through_cargo: bool,
}

/// A word that a shell will pass on unchanged.
fn quote(word: &str) -> String {
    let is_safe =
        |c: char| c.is_alphanumeric() || "_-./:=+".contains(c) || (cfg!(windows) && c == '\\');
    if !word.is_empty() && word.chars().all(is_safe) {
        return word.into();
    }
    let word: String = word.chars().map(|c| if c.is_control() { '?' } else { c }).collect();
    format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}

fn path_word(path: &str) -> String {
    if path.starts_with('-') { quote(&format!("./{path}")) } else { quote(path) }
}

impl Commands {
    pub fn through_cargo(folder: PathBuf) -> Commands {
        Commands { program: format!("cargo run{PROFILE} --"), folder, through_cargo: true }
    }

    /// The way that this process was started: by `cargo run`, or by its own name.
    pub fn as_invoked() -> Commands {
        let program =
            std::env::args_os().next().filter(|_| std::env::var_os("CARGO_MANIFEST_DIR").is_none());
        match program {
            Some(program) => Commands {
                program: quote(&program.to_string_lossy()),
                folder: PathBuf::new(),
                through_cargo: false,
            },
            None => Commands::through_cargo(PathBuf::new()),
        }
    }

    fn pins(flags: &Flags) -> String {
        let rules = flags.rules.iter().map(|rule| format!(" --rule {}", quote(rule)));
        let bots = flags.bots.iter().map(|style| format!(" --bots {}", quote(style)));
        rules.chain(bots).chain(flags.plain.then(|| " --plain".into())).collect::<String>()
            + &Commands::engine(flags)
    }

    /// The flags that say which engine plays.
    fn engine(flags: &Flags) -> String {
        let mut words: String =
            flags.plant.iter().map(|bug| format!(" --plant {}", quote(bug))).collect();
        if let Some(engine) = &flags.engine {
            words += &format!(
                " --engine {}{}",
                quote(&engine.command),
                if engine.laws_only { " --laws-only" } else { "" }
            );
            words.extend(engine.ignore.iter().map(|field| format!(" --ignore {}", field.name())));
        }
        words
    }

    pub(super) fn replay_seed(
        &self,
        game: &str,
        seed: u64,
        flags: &Flags,
        digest: Option<&str>,
    ) -> String {
        let digest =
            digest.map(|digest| format!(" --digest {}", quote(digest))).unwrap_or_default();
        format!("{} replay {} {seed}{}{digest}", self.program, quote(game), Commands::pins(flags))
    }

    pub(super) fn replay_file(&self, file: &str, index: usize, flags: &Flags) -> String {
        let index = if index > 1 { format!(" --index {index}") } else { String::new() };
        format!("{} replay {}{index}{}", self.program, path_word(file), Commands::engine(flags))
    }

    pub fn run_seeds(
        &self,
        game: &str,
        seeds: &std::ops::Range<u64>,
        flags: &Flags,
        coverage: bool,
    ) -> String {
        let coverage = if coverage { " --require-situations" } else { "" };
        format!(
            "{} run {} --seeds {}..{}{}{coverage}",
            self.program,
            quote(game),
            seeds.start,
            seeds.end,
            Commands::pins(flags)
        )
    }

    /// The simulation trial on one seed, if that is the same match.
    pub(super) fn test_seed(&self, game: &str, seed: u64, flags: &Flags) -> Option<String> {
        let set = if cfg!(windows) {
            format!("$env:MISDEAL_SEEDS={seed};")
        } else {
            format!("MISDEAL_SEEDS={seed}")
        };
        (self.through_cargo && Commands::pins(flags).is_empty()).then(|| {
            format!(
                "{set} cargo test{PROFILE} -- --exact {}",
                quote(&format!("{game}::simulation"))
            )
        })
    }

    pub(super) fn keep(&self, file: &str, game: &str) -> String {
        let folder = format!("seeds/{game}/");
        let make = if self.folder.join(Path::new(&folder)).is_dir() {
            String::new()
        } else {
            format!("mkdir -p {} && ", quote(&folder))
        };
        // An older failure of the same name may be there, and mustn't be replaced.
        format!(
            "{make}mv {}{} {}",
            if cfg!(windows) { "" } else { "-i " },
            path_word(file),
            quote(&folder)
        )
    }
}
