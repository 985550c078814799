//! States from before some options existed, read as Rust values. Those options then have their defaults.

use misdeal::{Game, Settings, Setup};
use misdeal_games::{
    bridge::Bridge, euchre::Euchre, hearts::Hearts, oh_hell::OhHell, spades::Spades,
};
use serde::de::DeserializeOwned;
use std::fmt::Debug;

/// `saved` is a new match under these rules, as version 0.1.0 wrote it.
#[track_caller]
fn assert_reads<G: Game + Debug + PartialEq + DeserializeOwned>(rules: Settings, saved: &str) {
    let game = G::new(&Setup::new(rules, Settings::new())).unwrap();
    assert_eq!(serde_json::from_str::<G>(saved).unwrap(), game);
}

#[test]
fn spades_reads_a_state_from_the_first_release() {
    let saved = r#"[[250,null,100,false,true,false,true],
        [[0,4,2],"Dealing",1,0,0,15,2305596714850918399,[0,0,0,0],
        [null,0,[null,null,null,null]],[0,0,0,0],[0,0,0,0],0,[0,0,0,0],0],
        [0,0],[null,null,null,null],0,0,false]"#;
    let rules = Settings::new().with("target", 250).with("floor", "none");
    assert_reads::<Spades>(rules.with("blind_nil", true), saved);
}

#[test]
fn hearts_reads_a_state_from_the_first_release() {
    let saved = r#"[[100,true,true,false,false,false,true,false],
        [[0,4,4],"Dealing",1,0,0,15,2305596714850918399,[0,0,0,0],
        [null,0,[null,null,null,null]],[0,0,0,0],[0,0,0,0],0,[0,0,0,0],0],
        [0,0,0,0],false]"#;
    assert_reads::<Hearts>(Settings::new().with("moon", "subtract"), saved);
}

#[test]
fn euchre_reads_a_state_from_the_first_release() {
    let saved = r#"[[10,true,true,false],
        [[0,4,2],"Dealing",1,0,0,15,2269848847339495296,[0,0,0,0],
        [null,0,[null,null,null,null]],[0,0,0,0],[0,0,0,0],0,[0,0,0,0],0],
        null,null,0,null,null]"#;
    assert_reads::<Euchre>(Settings::new().with("lone_lead", "maker_left"), saved);
}

#[test]
fn bridge_reads_a_state_from_the_first_release() {
    let rest = r#"[[0,4,2],"Dealing",1,0,0,15,2305596714850918399,[0,0,0,0],
        [null,0,[null,null,null,null]],[0,0,0,0],[0,0,0,0],0,[0,0,0,0],0],
        [[0,0],[0,0]],null,0,
        [null,0,[[null,null,null,null,null],[null,null,null,null,null]]],null,null"#;
    for (form, saved) in [
        ("rubber", r#"["Rubber",null,true]"#),
        ("chicago", r#"["Chicago",4,true]"#),
        ("duplicate", r#"["Duplicate",20,false]"#),
    ] {
        let rules = Settings::new().with("scoring", form).with("boards", 20);
        assert_reads::<Bridge>(rules, &format!("[{saved},{rest}]"));
    }
}

#[test]
fn oh_hell_reads_a_state_from_the_first_release() {
    let saved = r#"[[8,"Up",true,"Penalty"],
        [[16,6,6],"Dealing",1,16,16,4128768,2305596714850918399,
        [0,0,0,0,0,0,0],[null,0,[null,null,null,null,null,null,null]],
        [0,0,0,0,0,0,0],[0,0,0,0,0,0,0],0,[0,0,0,0,0,0,0],0],
        1,null,[null,null,null,null,null,null,null]]"#;
    let rules = Settings::new().with("players", 6).with("schedule", "up");
    assert_reads::<OhHell>(rules.with("scoring", "penalty"), saved);
}

#[test]
fn settings_that_name_no_floor_have_none() {
    let new = |rules| Spades::new(&Setup::new(rules, Settings::new())).unwrap();
    assert_eq!(new(Settings::new()), new(Settings::new().with("floor", "none")));
}
