//! The commands that a report ends with, ready to paste where this program was started.

use super::cargo::Project;
use super::shell::Shell;
use crate::engine::Checks;
use crate::failure::Saver;
use crate::results::Flags;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{env, ops::Range};

/// As a suite's first argument, it makes the suite the command line, for a crate that has no other.
pub(crate) const AS_COMMAND_LINE: &str = "--misdeal";

/// How the reader runs misdeal.
#[derive(Clone, Debug)]
pub(crate) struct Commands {
    shell: Shell,
    /// Where the reader types them, if that is known.
    pub folder: Option<PathBuf>,
    /// The words that start the command line, and the test suite, where there is one.
    program: Option<Vec<String>>,
    suite: Option<Vec<String>>,
    /// Where a failure is kept as a test, if it can be.
    seeds: Option<PathBuf>,
    target: PathBuf,
}

fn words<const N: usize>(words: [&str; N]) -> Vec<String> {
    words.map(String::from).into()
}

fn own_name() -> Option<Vec<String>> {
    let name = env::args_os().next()?;
    // npm puts a project's commands on the PATH only while it runs one.
    let is_from_npm = name == "misdeal"
        && env::var_os("npm_command").is_some()
        && env::current_exe().is_ok_and(|path| path.iter().any(|it| it == "node_modules"));
    Some(if is_from_npm { words(["npx", "misdeal"]) } else { vec![name.to_string_lossy().into()] })
}

impl Commands {
    /// For a program that Cargo didn't start, with `seeds/` and `target/` under `root`.
    fn without_cargo(root: &Path) -> Result<Commands, String> {
        let target = env::var_os("CARGO_TARGET_DIR").filter(|target| !target.is_empty());
        Ok(Commands {
            shell: Shell::from_env()?,
            folder: Path::new(".").canonicalize().ok(),
            program: None,
            suite: None,
            seeds: Some(root.join("seeds")),
            target: root.join(target.unwrap_or("target".into())),
        })
    }

    pub fn for_command_line() -> Result<Commands, String> {
        let plain = Commands { program: own_name(), ..Commands::without_cargo(Path::new(""))? };
        let Some(project) = Project::seen_from(Path::new(".")) else { return Ok(plain) };
        let Some(running) = &project.running else { return Ok(plain) };
        // An example's games are in no suite.
        let has_tests = running.is("bin");
        let suite = project.target_calling("test", "Suite::new(").filter(|_| has_tests);
        let above =
            project.package_folder().ancestors().take_while(|it| it.starts_with(&project.root));
        let seeds = above.map(|folder| folder.join("seeds")).find(|seeds| seeds.is_dir());
        Ok(Commands {
            program: Some(project.call(running)),
            suite: suite.map(|suite| project.call(suite)),
            seeds: seeds.or(plain.seeds).filter(|_| has_tests),
            target: project.target_folder.clone(),
            ..plain
        })
    }

    /// For a test, which Cargo runs in its package's folder and not where the command was typed.
    pub fn for_test(root: &Path, is_suite: bool) -> Result<Commands, String> {
        let root = std::path::absolute(root.join(".")).map_err(|error| error.to_string())?;
        let mut commands = Commands { suite: own_name(), ..Commands::without_cargo(&root)? };
        let seen_from =
            |folder: PathBuf| Some((Project::seen_from(&folder)?, folder.canonicalize().ok()?));
        if let Some((from_root, real_root)) = seen_from(root) {
            let is_top = from_root.root.canonicalize().is_ok_and(|top| top == real_root);
            let project;
            (project, commands.folder) =
                match env::var_os("PWD").and_then(|it| seen_from(it.into())) {
                    Some((project, folder)) => (project, Some(folder)),
                    None if is_top => (from_root, Some(real_root)),
                    None => (from_root.seen_from_anywhere(), None),
                };
            let call = |target| project.call(target);
            commands.program = project.target_calling("bin", "cli::main(").map(call);
            commands.suite = project.running.as_ref().map(call).or(commands.suite);
            commands.target = project.target_folder.clone();
        }
        let suite = commands.suite.filter(|_| is_suite);
        let as_command_line = suite.clone().map(|suite| [suite, words([AS_COMMAND_LINE])].concat());
        Ok(Commands { program: commands.program.or(as_command_line), suite, ..commands })
    }

    /// A path as the reader would type it.
    pub fn shown(&self, path: &Path) -> String {
        self.as_reached(path).to_string_lossy().replace(MAIN_SEPARATOR, "/")
    }

    fn as_reached(&self, path: &Path) -> PathBuf {
        let Some(folder) = &self.folder else { return path.into() };
        // Cargo and the shell may have reached one folder through different links.
        let same = path.ancestors().find(|it| it.canonicalize().is_ok_and(|it| it == *folder));
        same.and_then(|same| path.strip_prefix(same).ok()).unwrap_or(path).into()
    }

    /// Saves under Cargo's target folder.
    pub fn saver(&self) -> Saver {
        let folder = self.as_reached(&self.target.join("misdeal"));
        Saver { base: self.folder.clone().unwrap_or_default(), folder }
    }

    fn misdeal(&self, arguments: &[Vec<String>]) -> Option<String> {
        Some(self.shell.call(&[self.program.clone()?, arguments.concat()].concat()))
    }

    pub fn replay_seed(
        &self,
        game: &str,
        seed: u64,
        flags: &Flags,
        digest: Option<&str>,
    ) -> String {
        let digest = digest.map(|digest| words(["--digest", digest])).unwrap_or_default();
        self.misdeal(&[
            words(["replay", game, &seed.to_string()]),
            pins(flags),
            accepted(flags),
            digest,
        ])
        .unwrap_or_else(|| in_simulation(&(seed..seed + 1)))
    }

    pub fn replay_file(&self, file: &str, index: usize, flags: &Flags) -> Option<String> {
        let index = if index > 1 { words(["--index", &index.to_string()]) } else { Vec::new() };
        self.misdeal(&[words(["replay", &path_word(file)]), index, engine(flags), accepted(flags)])
    }

    pub fn run_seeds(
        &self,
        game: &str,
        seeds: &Range<u64>,
        flags: &Flags,
        more: &[&str],
    ) -> String {
        let mut run = words(["run", game, "--seeds", &format!("{seeds:?}")]);
        if flags.checks != Checks::Standard {
            run.extend(words(["--checks", &format!("{:?}", flags.checks).to_lowercase()]));
        }
        run.extend(accepted(flags));
        let more = more.iter().map(|word| word.to_string()).collect();
        self.misdeal(&[run, pins(flags), more]).unwrap_or_else(|| in_simulation(seeds))
    }

    /// One trial of the suite, with a variable set.
    pub fn test(&self, trial: &str, variable: &str, value: &str) -> Option<String> {
        let call = self.shell.call(&[self.suite.clone()?, words(["--exact", trial])].concat());
        Some(self.shell.with_variable(variable, value, &call))
    }

    /// The simulation trial on one seed, if that is the same match under no fewer checks.
    pub(super) fn test_seed(&self, game: &str, seed: u64, flags: &Flags) -> Option<String> {
        self.test(&format!("{game}::simulation"), "MISDEAL_SEEDS", &seed.to_string())
            .filter(|_| pins(flags).is_empty() && flags.checks <= Checks::Standard)
    }

    pub(super) fn keep(&self, file: &str, game: &str) -> Option<String> {
        let folder = self.seeds.as_ref()?.join(game);
        Some(self.shell.move_into(&path_word(file), &(self.shown(&folder) + "/"), !folder.is_dir()))
    }
}

/// What stands in for a command in a crate that has only a `Simulation`.
fn in_simulation(seeds: &Range<u64>) -> String {
    format!("give the `Simulation` `.seeds({seeds:?})`")
}

fn path_word(path: &str) -> String {
    if path.starts_with('-') { format!("./{path}") } else { path.into() }
}

fn pins(flags: &Flags) -> Vec<String> {
    let rules = flags.rules.iter().flat_map(|rule| words(["--rule", rule]));
    let bots = flags.bots.iter().flat_map(|style| words(["--bots", style]));
    rules.chain(bots).chain(flags.plain.then(|| "--plain".into())).chain(engine(flags)).collect()
}

/// A file may hold several failures.
fn accepted(flags: &Flags) -> Vec<String> {
    let used = flags.accept.iter().filter(|it| it.is_in_force());
    let mut files = Vec::from_iter(used.map(|it| &it.file));
    files.dedup();
    files.into_iter().flat_map(|file| words(["--accept", &path_word(file)])).collect()
}

/// The flags that say which engine plays.
fn engine(flags: &Flags) -> Vec<String> {
    let mut all: Vec<String> = flags.plant.iter().flat_map(|bug| words(["--plant", bug])).collect();
    if let Some(engine) = &flags.engine {
        all.extend(engine.command.iter().flat_map(|it| words(["--engine", it])));
        all.extend(engine.reference.iter().flat_map(|it| words(["--reference", it])));
        all.extend(engine.laws_only.then(|| "--laws-only".into()));
        all.extend(engine.ignore.iter().flat_map(|field| words(["--ignore", field.name()])));
    }
    all.extend(flags.plays.iter().flat_map(|rule| words(["--plays", rule])));
    all
}
