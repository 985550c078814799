//! Scenarios and PBN files.

use super::json::{self, Lists};
use super::releases;
use crate::{Folder, Ran};

#[test]
fn scenarios_pass_with_the_same_scores_and_json_keys() {
    for release in releases() {
        let mut command = Folder::new().command("check scenarios --json -");
        let ran = Ran::from(command.current_dir(&release).output().unwrap());
        let (mut old, new) = (json::read(&release.join("check.json")), ran.is(0, "").json());
        json::assert_keys_kept(&old, &new, &release);
        // A file's name has the system's own separator.
        json::forget(&mut old["cases"], "file");
        json::assert_values_kept(&old, &new, Lists::Equal, &release);
    }
}
