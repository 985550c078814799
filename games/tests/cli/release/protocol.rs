//! Both sides of the engine protocol.

use super::json::{self, Lists};
use super::{ask, name, recorded, releases};
use crate::Folder;
use std::fs;

#[test]
fn serve_answers_with_all_that_it_did() {
    for file in recorded("serve") {
        // The greeting, then each request followed by its answer.
        let lines = json::read_lines(&file);
        let (greeting, exchanges) = (&lines[0], lines[1..].chunks(2));
        let said = ask(name(&file), exchanges.clone().map(|it| &it[0]));
        json::assert_values_kept(greeting, &said[0], Lists::MayGrow, &file);
        for (exchange, new) in exchanges.zip(&said[1..]) {
            let (request, mut old) = (&exchange[0], exchange[1].clone());
            let source = (&file, request.to_string());
            json::assert_keys_kept(&old, new, &source);
            // Bots, shuffles and the wording of a refusal are free to change.
            old.as_object_mut().unwrap().remove("refused");
            if request["type"] != "bot" && request["type"] != "shuffle" {
                assert!(
                    new["refused"].is_null() || exchange[1]["refused"].is_string(),
                    "{source:?}"
                );
                json::assert_values_kept(&old, new, Lists::InAnyOrder, &source);
            }
        }
    }
}

#[test]
#[ignore = "needs node"]
fn an_adapter_of_the_release_passes_compared_and_by_laws_alone() {
    for release in releases() {
        let folder = Folder::new();
        fs::copy(release.join("euchre.mjs"), folder.path("euchre.mjs")).unwrap();
        for mode in ["", "--laws-only"] {
            let args = format!("run --matches 50 --json - {mode} --engine");
            let result = folder.run_with(&args, &["node euchre.mjs"]).is(0, "ok").json();
            assert_eq!(result["games"][0]["matches"], 50);
        }
    }
}
