//! A failure's causes, and `--accept`.

use crate::Folder;
use serde_json::{Value, json};

const IGNORED: &str = "run hearts --plant option-ignored --matches 300";
const BOWER: &str = "run euchre --plant left-bower-suit --matches 30";

fn causes(result: &Value) -> Vec<Value> {
    let failures = result["games"][0]["failures"].as_array().unwrap().iter();
    let causes = failures.flat_map(|failure| failure["causes"].as_array().unwrap());
    causes.map(|it| json!([it["needs"], it["count"], it["seed"], it["file"]])).collect()
}

#[test]
fn a_bot_is_not_blamed_for_a_list_whose_order_varies() {
    let result = Folder::new().json("run oh_hell --plant unrepeatable --matches 300 --jobs 1");
    let failures = result["games"][0]["failures"].as_array().unwrap();
    assert_eq!(Vec::from_iter(failures.iter().map(|it| &it["law"])), ["repeat"]);
}

#[test]
fn a_cause_says_what_it_needs_for_any_jobs_and_after_a_merge() {
    let option = "cause only with `queen_breaks_hearts: true`";
    for (run, needs, said) in
        [(IGNORED, json!(["queen_breaks_hearts=true"]), option), (BOWER, json!([]), "FAILED")]
    {
        let whole =
            causes(&Folder::new().run(&format!("{run} --jobs 1 --json -")).is(1, said).json());
        assert_eq!(whole[0][0], needs);
        let folder = Folder::new();
        for shard in 1..=3 {
            let args = format!("{run} --jobs 3 --shard {shard}/3 --json {shard}.json");
            folder.run(&args).is(1, "FAILED");
        }
        assert_eq!(whole, causes(&folder.json("merge 3.json 1.json 2.json")));
    }
}

#[test]
fn an_option_is_no_need_where_it_is_pinned_or_the_counts_are_few() {
    for more in ["--matches 60 --rule queen_breaks_hearts=true", "--matches 60"] {
        let result = Folder::new().json(&format!("run hearts --plant option-ignored {more}"));
        assert!(!causes(&result)[0][0].to_string().contains("queen_breaks"), "{more}");
    }
}

#[test]
fn each_cause_has_a_file_that_fails_and_accepts_only_itself() {
    let folder = Folder::new();
    let all = causes(&folder.json(&format!("{BOWER} --save known")));
    assert!(all.len() > 1);
    let file = all[1][3].as_str().unwrap();
    let result = folder.run(&format!("{BOWER} --accept {file} --json -")).is(1, file).json();
    let accepted = &result["games"][0]["accepted"][0];
    assert_eq!((&accepted["causes"][0]["count"], &accepted["stopped"]), (&all[1][1], &all[1][1]));
    assert_eq!(causes(&result).len(), all.len() - 1);

    let check = "check known --plant left-bower-suit";
    let others = format!("0 passed, {} failed, 0 skipped, 1 accepted", all.len() - 1);
    folder.run(&format!("{check} --accept {file}")).is(1, &others);
    folder.run(&format!("{check} --accept known")).is(0, "0 failed");
    folder.run(&format!("{BOWER} --accept known")).is(0, "matches at an accepted fault");
}

#[test]
fn a_cause_that_is_mended_is_reported_and_fails_nothing() {
    let folder = Folder::new();
    let file = causes(&folder.json("run hearts --plant option-ignored --seeds 26"))[0][3]
        .as_str()
        .unwrap()
        .to_string();
    let args = format!("run hearts euchre --matches 20 --accept {file} --json -");
    let result = folder.run(&args).is(0, "no longer occurs").json();
    assert_eq!(result["games"][0]["no_longer_occurs"], json!([file]));
    assert_eq!(result["games"][1]["no_longer_occurs"], json!([]));
    folder.run(&format!("check {file} --accept {file}")).is(0, "no longer occurs");
}

#[test]
fn a_saved_failure_that_names_no_cause_accepts_its_like() {
    let folder = Folder::new();
    let run = "run bridge --plant pass-out-panics --plain --matches 4 --bots first";
    let text = folder.read(causes(&folder.json(run))[0][3].as_str().unwrap());
    let lines = Vec::from_iter(text.lines().filter(|line| !line.contains("cause:")));
    assert!(lines.len() < text.lines().count());
    folder.write("old.yaml", lines.join("\n"));
    folder.run(&format!("{run} --accept old.yaml")).is(0, "accepted panic in 4 matches");
    folder.run("run bridge --plant long-auction-panics --seeds 0 --accept old.yaml").is(1, "panic");
}

#[test]
fn a_bug_that_reads_the_same_in_another_phase_is_not_accepted() {
    let folder = Folder::new();
    folder
        .run("run euchre --matches 100 --plant partner-gets-turn --save known")
        .is(1, "idle-seat");
    let other = folder.run("run euchre --matches 100 --plant idle-dealer-discards --accept known");
    other.is(1, "FAILED euchre: idle-seat").is(1, "no longer occurs");
}

#[test]
fn a_rule_example_that_meets_an_accepted_cause_is_still_rotated_as_far_as_it_got() {
    let (folder, plant) = (Folder::new(), "--plant moon-keeps-points");
    folder
        .run(&format!(
            "run hearts {plant} --checks fast --rule target=1 --matches 100 --save known"
        ))
        .is(1, "only at `moon`");
    folder.write("moon.yaml", include_str!("../../../seeds/hearts/moon.yaml"));
    folder.run(&format!("check moon.yaml {plant}")).is(1, "FAILED moon.yaml");
    folder.run(&format!("check moon.yaml {plant} --accept known")).is(0, "accepted moon.yaml");
}

#[test]
fn a_probe_that_is_accepted_hides_no_other_law() {
    let folder = Folder::new();
    let run = "run hearts --plant broken-carries-over --matches 10 --plain";
    folder.run(&format!("{run} --save known")).is(1, "FAILED hearts: fresh-deal");
    let result =
        folder.run(&format!("{run} --accept known --json -")).is(1, "referee-legal").json();
    assert!(causes(&result)[0][3].is_string());
}

#[test]
fn what_cannot_be_accepted_is_refused_by_name() {
    let folder = Folder::new();
    for (text, said) in [
        ("game: euchre", "known.yaml: it holds no saved failure"),
        ("game: eucher\nfailure: panic", "did you mean `euchre`?"),
        ("game: euchre\nfailure: hang", "`hang` ends a run"),
        (
            "game: euchre\nfailure: {law: save, cause: {detail: x}}",
            "known.yaml:2: `cause` needs a `kind`",
        ),
        (
            "game: euchre\nfailure:\n  law: save\n  cause: {kind: x, whit: []}",
            "did you mean `with`?",
        ),
    ] {
        folder.write("known.yaml", text).run("run euchre --accept known.yaml").is(2, said);
    }
    folder.run("run euchre --accept gone.yaml").is(2, "can't accept gone.yaml");
}

#[test]
fn a_shard_in_which_every_match_fails_does_not_grow_with_its_matches() {
    let size = |matches: u64| {
        let args = format!(
            "run spades --plant bid-out-of-range --checks deep --shard 1/1 --matches {matches}"
        );
        Folder::new().json(&args)["games"][0]["failures"][0]["evidence"].to_string().len()
    };
    let (few, many) = (size(100), size(500));
    assert!(few > 100 && many < 2 * few, "{few} bytes, and then {many}");
}

#[cfg(unix)]
mod outside {
    use super::*;
    use crate::outside::{serve, with_engine};

    /// `serve`, which declares only options that keep its matches short, and plays by another.
    fn with_house_rule(game: &str, short: &str, from: &str, to: &str) -> String {
        let greeting =
            format!(r#"{{"protocol":1,"game":"{game}","start":true,"options":{short}}}"#);
        let rewrite = format!(
            r#"while read -r request; do
                case $request in *'{from}'*) request="${{request%%'{from}'*}}"'{to}'"${{request#*'{from}'}}";; esac
                printf '%s\n' "$request"
            done"#
        );
        format!("echo '{greeting}'; {rewrite} | {} | {{ read -r own; cat; }}", serve(game))
    }

    #[test]
    fn an_option_that_is_played_and_not_declared_is_named_with_its_line() {
        let engine =
            with_house_rule("euchre", r#"{"target":[1]}"#, r#"dealer":true"#, r#"dealer":false"#);
        with_engine(&Folder::new(), "run --matches 3 --bots passer --plain", &engine)
            .is(1, "plays `stick_the_dealer: false` without declaring it")
            .is(1, r#"greeting: "options": {"stick_the_dealer": [false], "target": [1]}"#);
    }

    #[test]
    fn a_process_goes_on_from_its_own_totals_and_a_later_fault_can_be_replayed() {
        let (folder, run) = (Folder::new(), "run --seeds 0 --plain --bots sound --json -");
        let engine = with_house_rule(
            "oh_hell",
            r#"{"max_cards":[2]}"#,
            r#""hook":"#,
            r#""exact_bonus":7,"hook":"#,
        );
        let result = with_engine(&folder, run, &engine).is(1, "`exact_bonus: 7`").json();
        let (game, failure) = (&result["games"][0], &result["games"][0]["failures"][0]);
        assert_eq!(game["failures"].as_array().unwrap().len(), 1);
        let last = failure["scene"]["steps"].as_array().unwrap().last().unwrap();
        assert!(game["deals"].as_u64() > last["deal"].as_u64().or(Some(u64::MAX)));

        let replay = |digest: &str| {
            with_engine(&folder, &format!("replay 0 --plain --bots sound {digest}"), &engine)
        };
        let step = failure["step"].as_u64().unwrap();
        replay("").is(1, &format!("step {step}:"));
        assert!(
            !replay(&format!("--digest {}-0", step + 1)).out.contains(&format!("step {step}:"))
        );
    }

    #[test]
    fn an_engine_is_offered_a_joker_only_where_the_pack_has_one() {
        let offers_one = |rule: &str| {
            let (folder, engine) = (Folder::new(), format!("tee -a asked | {}", serve("spades")));
            let run =
                format!("run --matches 2 --plain --checks deep --rule target=100 --rule {rule}");
            with_engine(&folder, &run, &engine).is(0, "ok");
            folder.read("asked").contains("play BJ")
        };
        assert!(offers_one("jokers=true") && !offers_one("jokers=false"));
    }

    #[test]
    fn an_engine_that_plays_alone_is_dealt_the_pack_of_its_options() {
        let run = "run --laws-only --matches 3 --rule jokers=true";
        with_engine(&Folder::new(), run, &serve("spades")).is(0, "spades: ok");
    }

    #[test]
    fn an_option_that_the_greeting_does_not_name_is_sent_at_its_default() {
        let (folder, serve) = (Folder::new(), serve("oh_hell"));
        let greeting = r#"{"protocol":1,"game":"oh_hell","options":{"trumps":["upcard"]}}"#;
        let engine = format!("echo '{greeting}'; tee -a asked | {serve} | {{ read -r own; cat; }}");
        with_engine(&folder, "run --matches 1 --checks fast", &engine).is(0, "ok");
        let new: Value =
            serde_json::from_str(folder.read("asked").lines().next().unwrap()).unwrap();
        assert!(new["rules"]["trumps"] == "upcard" && new["rules"]["exact_bonus"] == 10, "{new}");
    }
}

#[test]
fn an_accepted_cause_whose_check_is_off_is_not_said_to_be_gone() {
    let (folder, run) = (Folder::new(), "run oh_hell --matches 20 --plant hook-accepted");
    folder.run(&format!("{run} --save known")).is(1, "actions");
    let ran = folder.run(&format!("{run} --accept known --checks fast"));
    assert!(!ran.is(0, ": ok").out.contains("no longer"), "{}", ran.out);
    folder.run("run oh_hell --matches 20 --accept known").is(0, "no longer occurs");
}
