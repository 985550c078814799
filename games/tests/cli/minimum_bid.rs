//! Spades with a minimum that a side must bid, which seeds never choose by themselves.

use crate::Folder;
use crate::outside::serve;

const MINIMUM: &str = "run spades --matches 10 --jobs 1 --rule min_contract=4";

#[test]
fn seeds_bar_low_bids_only_when_asked_to() {
    let result = Folder::new().json(&MINIMUM.replace("10", "100"));
    assert_eq!(result["games"][0]["options"]["must_bid_minimum"]["false"], 100);
}

#[test]
fn an_outside_engine_can_be_held_to_the_minimum() {
    let args = format!("{MINIMUM} --rule must_bid_minimum=true");
    Folder::new().run_with(&args, &["--engine", &serve("spades")]).is(0, "ok");
}
