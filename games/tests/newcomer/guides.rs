//! The guides' code is the examples' code, and their output is real.

use crate::programs::{assert_has, checkout, contents, empty_folder, examples, exits, new};
use crate::programs::{read, write};
use crate::wrapped::{hearts_wrapper, high_card_wrapper};
use misdeal::{Checks, Simulation};

crate::trials![
    the_diffs_lead_from_a_new_game_to_the_whist_example,
    rust_blocks_come_from_the_examples,
    whist_passes_its_simulation_scenario_and_planted_bug,
    wrapped_engines_pass_and_reach_their_situations,
    wrapped_engines_pass_the_probes_that_they_leave_out,
    a_scenario_plays_on_the_wrapped_engine,
];

pub fn page(name: &str) -> String {
    read(checkout().join("docs").join(name))
}

/// The text of each fenced block in this language.
pub fn blocks<'a>(text: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = text.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// The numbered sections of the Whist guide.
pub fn steps(guide: &str) -> Vec<&str> {
    guide.split("\n## ").filter(|section| section.starts_with(char::is_numeric)).collect()
}

/// The source with a section's diffs applied. `@@` parts one hunk from the next.
pub fn follow(step: &str, mut source: String) -> String {
    for hunk in blocks(step, "diff").iter().flat_map(|diff| diff.split("@@\n")) {
        let without = |sign: char| -> String {
            let lines = hunk.lines().filter(|line| !line.starts_with(sign));
            lines.flat_map(|line| [line.get(1..).unwrap_or_default(), "\n"]).collect()
        };
        let places = source.matches(&without('+')).count();
        assert_eq!(places, 1, "this hunk should fit in one place:\n{hunk}");
        source = source.replace(&without('+'), &without('-'));
    }
    source
}

/// Holds a page to what a command printed. `start` begins the line after which the page shows it.
#[track_caller]
pub fn assert_shown(page: &str, start: &str, output: &str) {
    let (_, rest) = page.split_once(start).unwrap_or_else(|| panic!("no page has `{start}`"));
    let shown = rest.lines().skip(1).take_while(|line| !line.starts_with(['$', '`']));
    for line in shown.filter(|line| *line != "...") {
        let is_real = output.lines().any(|real| real.replace('\\', "/") == line);
        assert!(is_real, "the docs show `{line}` after `{start}`, but the output is:\n{output}");
    }
}

fn the_diffs_lead_from_a_new_game_to_the_whist_example() {
    let (folder, guide) = (empty_folder(), page("new-game.md"));
    assert_shown(&guide, "$ misdeal new whist", &exits(0, &mut new(folder.path(), &["whist"])));
    let start = read(folder.path().join("whist/src/lib.rs"));
    let end = steps(&guide).into_iter().fold(start, |source, step| follow(step, source));
    let example = read(checkout().join("games/examples/whist.rs"));
    assert_eq!(end.split("\n/// With this here").next(), example.split("\nfn main()").next());
}

fn rust_blocks_come_from_the_examples() {
    let unindented = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let files = contents(&checkout().join("games/examples")).into_values().flatten();
    let sources: Vec<String> =
        files.map(|file| unindented(&String::from_utf8_lossy(&file))).collect();
    for text in ["draw-games.md", "other-shapes.md", "referees.md", "wrapping.md"].map(page) {
        assert!(!blocks(&text, "rust").is_empty());
        for block in blocks(&text, "rust") {
            let is_compiled = sources.iter().any(|source| source.contains(&unindented(block)));
            assert!(is_compiled, "no example has:\n{block}");
        }
    }
}

fn whist_passes_its_simulation_scenario_and_planted_bug() {
    let folder = empty_folder();
    write(folder.path().join("seeds/whist/trumps.yaml"), blocks(&page("new-game.md"), "yaml")[0]);
    assert_has(&exits(0, &mut examples("suite", folder.path(), "whist::")), "3 passed");
}

fn wrapped_engines_pass_and_reach_their_situations() {
    let call = "run wrapped_hearts high_card --matches 20 --require-situations";
    let report = exits(0, &mut examples("cli", empty_folder().path(), call));
    assert_shown(&page("wrapping.md"), "$ cargo run --example wrapped", &report);
}

fn wrapped_engines_pass_the_probes_that_they_leave_out() {
    let hearts = hearts_wrapper::spec().equality().views().fair_deals();
    let high_card = high_card_wrapper::spec().views().fair_deals();
    for simulation in [Simulation::new(hearts), Simulation::new(high_card)] {
        let outcome = simulation.seeds(0..1).checks(Checks::Deep).run().unwrap();
        assert!(outcome.passed(), "{outcome}");
    }
}

fn a_scenario_plays_on_the_wrapped_engine() {
    let folder = empty_folder();
    write(folder.path().join("pass.yaml"), blocks(&page("wrapping.md"), "yaml")[0]);
    assert_has(&exits(0, &mut examples("cli", folder.path(), "check pass.yaml")), "1 passed");
}
