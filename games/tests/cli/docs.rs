//! The manual's links lead somewhere, and its failure is real.

use crate::Folder;
use std::fs;
use std::path::{Path, PathBuf};

fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn read(page: &Path) -> String {
    fs::read_to_string(page).unwrap().replace('\r', "")
}

fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|c| c.is_alphanumeric() || "-_".contains(*c)).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let docs = fs::read_dir(checkout().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages: Vec<PathBuf> = docs.filter(|path| path.is_file()).collect();
    let [readme, changelog] = ["README.md", "CHANGELOG.md"].map(|name| checkout().join(name));
    for page in pages.iter().chain([&readme, &changelog]) {
        let name = page.file_name().unwrap().to_str().unwrap();
        assert!(
            !pages.contains(page) || read(&readme).contains(&format!("(docs/{name})")),
            "{name}"
        );
        for link in read(page).split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_heading = |line: &str| line.starts_with('#') && anchor(line) == wanted;
            let leads_somewhere =
                target.exists() && (wanted.is_empty() || read(&target).lines().any(is_heading));
            assert!(leads_somewhere || link.starts_with("https:"), "{name} links to {link}");
        }
    }
}

#[test]
fn the_failure_that_the_manual_shows_is_real() {
    let (folder, readme) = (Folder::new(), read(&checkout().join("README.md")));
    fs::create_dir_all(folder.path("seeds/euchre")).unwrap();
    let mut shown = readme.split_once("\n$ cargo run -- ").unwrap().1.lines();
    let report = folder.run(shown.next().unwrap()).out;
    for line in shown.take_while(|line| *line != "```").filter(|line| *line != "...") {
        // How the commands begin is up to Cargo and the shell; the test `newcomer` pastes them.
        let line = line.trim_start_matches("  cargo run --").trim_start_matches("  mv -i");
        let is_real = report.lines().any(|real| real.ends_with(line));
        assert!(is_real, "the README shows `{line}`, but the report is:\n{report}");
    }
    let saved = folder.read("target/misdeal/euchre/referee-legal-seed0.yaml");
    assert!(read(&checkout().join("docs/failures.md")).contains(&saved), "{saved}");
}
