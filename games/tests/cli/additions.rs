//! The optional parts of the protocol, tried on `serve` behind filters in the shell.

use crate::Folder;
use crate::outside::{serve, with_engine};

/// `serve`, a line at a time. `edit` may change `$line`, the answer to `$request`, number `$count`.
/// The greeting is number 0.
pub fn edited(game: &str, edit: &str) -> String {
    let engine = serve(game);
    format!(
        r#"rm -f in$$ out$$; mkfifo in$$ out$$; {engine} <in$$ >out$$ & exec 3>in$$ 4<out$$; count=0
        while read -r line <&4; do {edit}
            printf '%s\n' "$line"; count=$((count + 1))
            read -r request || exit; printf '%s\n' "$request" >&3
        done"#
    )
}

/// An edit that adds keys to the greeting, and others to every answer.
fn adding(greeting: &str, answer: &str) -> String {
    format!(r#"[ $count = 0 ] && keys='{greeting}' || keys='{answer}'; line="{{$keys${{line#?}}""#)
}

const SHORT: &str = "--rule target=5 --jobs 1";

#[test]
fn an_engine_that_only_validates_is_judged_by_its_refusals() {
    let unlisted =
        r#"; case $line in *'"legal":'*) line="${line%%\"legal*}\"unused${line#*\"legal}";; esac"#;
    let edit = adding(r#""lists_legal":false,"#, "") + unlisted;
    let run = |args: &str, game| {
        with_engine(&Folder::new(), &format!("run --matches 3 {args}"), &edited(game, &edit))
    };
    run(&format!("{SHORT} --verbose"), "euchre")
        .is(0, "engine-legal (needs `legal` from the engine)");
    run(SHORT, "euchre --plant left-bower-suit").is(1, "FAILED euchre: engine-refuse");
    run("--laws-only", "euchre").is(2, "nobody else can say what is legal");
}

#[test]
fn an_engine_has_its_own_laws_and_situations() {
    let run = |edit: &str, args: &str| {
        let args = format!("run --seeds 0 {SHORT} {args}");
        with_engine(&Folder::new(), &args, &edited("euchre", edit))
    };
    let broken = |law: &str| {
        let keys = format!(r#""broken":{{"law":"{law}","expected":5,"found":"four tricks"}},"#);
        format!("case $request in *play*) {};; esac", adding("", &keys))
    };
    run(&broken("five tricks/../x"), "").is(1, "five-tricks-x, seed 0").is(1, "found four tricks");
    run(&broken("hang"), "").is(1, "own-hang, seed 0");
    let renamed = r#"line=$(printf '%s' "$line" | sed 's/"left-bower-wins"/"jack"/; s/"thrown-in"/"never"/')"#;
    let renamed = format!("case $line in *left-bower-wins*|*thrown-in*) {renamed};; esac");
    let result = run(&renamed, "--plain --verbose --json -").is(0, "situation never").json();
    assert_eq!(result["games"][0]["situations"]["jack"], 1);
}

#[test]
fn a_view_may_be_missing_or_vary_by_itself() {
    let run = |view: &str| {
        let edit = format!(r#"case $request in *'"view"'*) line='{{"view":'{view}'}}';; esac"#);
        let args = "run --seeds 0 --plain --checks deep --rule target=1 --json -";
        with_engine(&Folder::new(), args, &edited("euchre", &edit)).is(0, "ok").json()
    };
    assert_eq!(run("null")["games"][0]["checks"]["secrets"], 0);
    assert!(run("$count")["games"][0]["checks"]["secrets"].as_u64() > Some(0));
}

#[test]
fn a_bot_that_peeks_is_shown_by_its_twin() {
    // In the first round of bidding its choice hangs on the whole table.
    let edit = r#"case $line in *'"zones"'*) last=$line;; esac
        case $request$last in *'"bot"'*'"order alone"'*)
            case $(echo "$last" | cksum) in
                *[02468]\ *) line='{"action":"pass"}';;
                *) line='{"action":"order alone"}';;
            esac
        esac"#;
    let args = "run --matches 3 --plain --checks deep --rule target=1";
    with_engine(&Folder::new(), args, &edited("euchre", edit))
        .is(1, "bot to choose the same wherever");
}

#[test]
fn a_match_must_repeat_and_a_deal_begin_afresh() {
    let run = |edit: &str| {
        let args = format!("run --seeds 0 --plain --checks deep {SHORT}");
        with_engine(&Folder::new(), &args, &edited("euchre", edit))
    };
    let rename = r#"line="${line%%\"upcard\"*}\"kitty\"${line#*\"upcard\"}""#;
    let when = |is_odd: &str| {
        format!(
            r#"case $request in *'"new"'*) news=$((news + 1)); new=$request;; esac
            case $line in *'"name":"upcard"'*) {is_odd} && {rename};; esac"#
        )
    };
    run(&when("[ $((news % 2)) = 0 ]")).is(1, "euchre: repeat");
    run(&when(r#"[ "${new#*dealer\":\"}" != "$new" ]"#)).is(1, "euchre: fresh-deal");
}

#[test]
fn long_answers_to_requests_sent_ahead_fill_no_pipe() {
    let padding = format!(r#""padding":"{}","#, "x".repeat(70_000));
    let folder = Folder::new();
    folder.write("padding", padding);
    let edit = r#": "${padding:=$(cat padding)}"; line="{$padding${line#?}""#;
    with_engine(&folder, "run --seeds 0 --plain --rule target=1", &edited("euchre", edit))
        .is(0, "ok");
}

#[test]
fn each_match_has_a_seed_of_its_own_that_repeats() {
    let seeds = || {
        let folder = Folder::new();
        let engine = format!("tee requests | {}", serve("euchre"));
        with_engine(&folder, "run --matches 3 --checks fast --jobs 1", &engine).is(0, "ok");
        let requests = folder.read("requests");
        let requests = requests.lines().map(|it| it.parse::<serde_json::Value>().unwrap());
        Vec::from_iter(
            requests.filter(|it| it["type"] == "new").map(|it| it["seed"].as_u64().unwrap()),
        )
    };
    let first = seeds();
    assert_eq!(first, seeds());
    assert!(std::collections::BTreeSet::from_iter(&first).len() >= 3, "{first:?}");
    assert!(first.iter().all(|seed| *seed < 1 << 53));
}
