//! libtest's command line, of which libtest-mimic lacks `--no-capture` and a second filter.

use libtest_mimic::{Arguments, Trial};
use std::process::ExitCode;

const FLAGS_WITH_VALUES: [&str; 6] =
    ["--test-threads", "--logfile", "--skip", "--color", "--format", "-Z"];

/// Runs the trials that this process's arguments select.
pub fn run(trials: Vec<Trial>) -> ExitCode {
    let mut given = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let (mut flags, mut filters) = (Vec::from_iter(given.next()), Vec::new());
    while let Some(word) = given.next() {
        match &*word {
            // Nothing is ever captured.
            "--no-capture" | "--nocapture" => {}
            "--" => filters.extend(given.by_ref()),
            flag if FLAGS_WITH_VALUES.contains(&flag) => {
                flags.extend([word].into_iter().chain(given.next()))
            }
            flag if flag.starts_with('-') => flags.push(word),
            _ => filters.push(word),
        }
    }
    let mut arguments = Arguments::from_iter(flags);
    if filters.len() < 2 {
        arguments.filter = filters.pop();
    } else {
        // Skipping the others by name keeps them in the count of those filtered out.
        let matches = |name: &str, patterns: &[String]| {
            patterns.iter().any(|it| if arguments.exact { name == it } else { name.contains(it) })
        };
        let is_left_out = |name: &&str| !matches(name, &filters) || matches(name, &arguments.skip);
        let skip = trials.iter().map(Trial::name).filter(is_left_out).map(String::from).collect();
        arguments = Arguments { skip, exact: true, ..arguments };
    }
    libtest_mimic::run(&arguments, trials).exit_code()
}
