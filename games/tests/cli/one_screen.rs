//! What a command prints is brief, and hides nothing.

use crate::{Folder, GAMES};

fn starting<'a>(text: &'a str, start: &str) -> Vec<&'a str> {
    text.lines().filter(|line| line.starts_with(start)).collect()
}

#[test]
fn a_pass_names_only_its_gaps_and_verbose_has_the_counts() {
    let folder = Folder::new();
    let brief = folder.run("run --matches 5 --json r.json");
    brief.is(0, "not checked repeat: whether the same steps always play the same match. It needs more matches.").is(0, "more; see --verbose");
    assert!(!brief.out.contains("conservation"), "{}", brief.out);
    assert_eq!(folder.run("merge r.json").out, brief.out);
    for call in ["run --matches 5 --verbose", "merge r.json --verbose"] {
        let whole = folder.run(call);
        assert!(!whole.out.contains("see --verbose"), "{}", whole.out);
        for label in ["situations", "transitions", "laws", "checks"] {
            assert_eq!(starting(&whole.out, &format!("  {label} ")).len(), GAMES.len(), "{label}");
        }
    }
}

#[test]
fn further_causes_take_a_few_lines_and_further_cases_one_each_with_its_command() {
    let (folder, run) = (Folder::new(), "run euchre --plant left-bower-suit --matches 30");
    let brief = folder.run(run).out;
    let counts = ["FAILED", "  expected", "Table"].map(|start| starting(&brief, start).len());
    assert_eq!(counts, [4, 4, 1], "{brief}");
    let (_, file) = brief.lines().last().unwrap().split_once(" replay ").unwrap();
    folder.run(&format!("replay {file}")).is(1, "FAILED euchre: referee-legal");

    let case = folder.read(file.split(' ').next().unwrap());
    folder.write("many.yaml", [case.as_str(); 20].join("---\n"));
    let checked = folder.run("check many.yaml --plant left-bower-suit").out;
    let titles = starting(&checked, "FAILED");
    assert_eq!((titles.len(), starting(&checked, "Table").len()), (20, 3), "{checked}");
    assert!(titles[19].ends_with("replay many.yaml --index 20 --plant left-bower-suit"));
}
