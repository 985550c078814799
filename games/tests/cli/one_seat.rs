//! Whatever is made with `--seat` holds only what that seat saw.

use crate::Folder;

/// South sees the same in both, up to the last step. The seed deals the cards that aren't named.
fn twins(last_step: &str) -> [String; 2] {
    [("TC", "KC", 1), ("KC", "TC", 2)].map(|(norths, wests, seed)| {
        format!(
            "game: euchre\nseed: {seed}\nfinish: false\nstart: {{dealer: N}}\nsteps:
  - deal: {{N: {norths}, E: AS, S: 9S TS 9D TD QD, W: {wests}, upcard: 9H}}
  - E order
  - N discard {norths}
  - {last_step}\n"
        )
    })
}

/// The page, and what was printed.
fn shown(name: &str, text: &str, flags: &str, code: i32) -> (String, String) {
    let folder = Folder::new();
    let ran = folder.write(name, text).run(&format!("replay {name} --html a.html {flags}"));
    (folder.read("a.html"), ran.is(code, "").out.clone())
}

#[test]
fn matches_that_a_seat_cant_tell_apart_give_it_the_same_page_and_text() {
    for (last_step, code) in [("E play AS", 0), ("expect: {zones: {hand: {W: none}}}", 1)] {
        let both = |flags| twins(last_step).map(|text| shown("a.yaml", &text, flags, code));
        let ([one, other], [norths, north_other]) = (both("--seat S"), both("--seat N"));
        assert!(one == other && norths.0 != north_other.0, "{last_step}");
        assert!(one.0.contains("\"QD\"") && one.0.contains("\"9H\""));
    }
}

#[test]
fn a_seats_page_ends_at_its_step() {
    let [text, _] = twins("E play AS");
    let has_lead = |flags| shown("a.yaml", &text, flags, 0).0.contains("E plays AS");
    assert_eq!(["--seat S", "--seat S --step 3", "--step 3"].map(has_lead), [true, false, true]);
}

#[test]
fn a_seat_is_not_told_the_seed() {
    let folder = Folder::new();
    let ran = folder.run("replay hearts 987654321 --plain --rule target=1 --seat E --html a.html");
    assert!(!(ran.is(0, "as E saw it").out.clone() + &folder.read("a.html")).contains("987654321"));
}

#[test]
fn a_seat_is_not_told_who_holds_a_card_that_fails_a_board() {
    let board = "[Deal \"N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432\"]
[Auction \"N\"] 1S AP [Play \"E\"] C7";
    assert!(shown("a.pbn", board, "", 1).1.contains("W holds it"));
    let (page, text) = shown("a.pbn", board, "--seat N", 1);
    assert!(text.contains("It fails at a.pbn:2") && !text.contains("C7") && !page.contains("7C"));
}

#[test]
fn a_record_is_not_made_for_a_seat() {
    let folder = Folder::new();
    folder.run("replay euchre 0 --seat N --record a.yaml").is(2, "a record names every card");
    assert!(!folder.path("a.yaml").exists());
}
