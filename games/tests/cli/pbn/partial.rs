//! Boards that leave something out: whatever they do state is judged.

use super::{
    DEAL, MADE, NO_SCORE, PLAYED, assert_board, assert_edit, assert_file, edited, stopped,
};

const AUCTION: &str = "Pass Pass 1S Pass\n2S Pass 4S Pass Pass Pass";
const REVOKE: (&str, &str) = ("H8 H3", "H8 D2");

fn result_only() -> String {
    PLAYED.split_once("[Auction").unwrap().0.into()
}

#[test]
fn nothing_comes_after_a_plus() {
    // South leads to the fifth trick.
    for ending in ["S5 SA + S8", "+ - - S8", "- - - +"] {
        assert_board(&stopped(ending), &[], MADE);
    }
    for ending in ["S5 + S2 S8", "S5 - - +", "+ - - S8 - SK", "- - - - + - - - S7"] {
        assert_board(&stopped(ending), &[], "failed 17: `S");
    }
    assert_edit("Pass Pass 1S", "+ Pass Pass 1S", "failed 10: `Pass` comes after the `+`");
    assert_edit("Pass Pass Pass", "Pass Pass +", "failed 13: `HJ` comes after the `+`");
}

#[test]
fn contract_and_declarer_finish_an_auction_that_breaks_off() {
    // In the last three, South gets another turn only if somebody keeps the auction open.
    for calls in [
        "-\n*",
        "Pass\nPass 1S",
        "Pass\nPass 4S Pass -",
        "P\nP 1S P P",
        "P\nP 1S X XX P P",
        "P\nP 1H X XX P P",
    ] {
        assert_board(PLAYED, &[(AUCTION, calls)], MADE);
        assert_board(PLAYED, &[(AUCTION, calls), REVOKE], "failed 14: `N play 2D` is refused");
    }
    assert_board(
        PLAYED,
        &[(AUCTION, "P P 4S P P"), ("\"4S", "\"4SXX"), ("420", "880")],
        "passed 880",
    );
    assert_board(PLAYED, &[(AUCTION, "P\nP"), ("[Declarer \"S\"]", ""), REVOKE], "failed 14");
    for calls in ["1S", "P P 5C", "P P 4S X"] {
        assert_edit(
            AUCTION,
            calls,
            "failed 6: Contract is `4S`, but the calls that are given can't lead",
        );
    }
}

#[test]
fn a_score_is_held_to_the_contract_and_the_result_alone() {
    let board = result_only();
    let (no_deal, no_declarer) = ((DEAL, "?"), ("[Declarer \"S\"]", ""));
    assert_board(&board, &[], MADE);
    assert_board(&board, &[NO_SCORE], "skipped 1: it has no auction");
    for (edits, sound) in [(&[][..], MADE), (&[no_deal], "skipped"), (&[no_declarer], "skipped")] {
        assert_board(&edited(&board, edits), &[], sound);
        assert_board(&edited(&board, edits), &[("420", "450")], "failed 8: Score is `NS 450`");
        assert_board(&edited(&board, edits), &[("4S", "Pass")], "failed 7: Result is `10`");
    }
    assert_board(&board, &[("4S", ""), ("\"10", "\"NS 10 EW 4")], "failed 7");
}

#[test]
fn either_score_holds_where_nothing_says_who_is_vulnerable() {
    let (unnumbered, unsaid) = (("[Board \"1\"]", "%"), ("None", "?"));
    assert_board(PLAYED, &[unnumbered, unsaid, ("420", "620")], "passed 620 0");
    for edit in [unnumbered, unsaid] {
        assert_board(PLAYED, &[edit, ("420", "620")], "failed 8");
    }
}

#[test]
fn calls_and_cards_are_judged_without_the_whole_deal() {
    let two_hands = "N:AKQ.432.5432.432 - JT98.765.AKQ.AKQ -";
    for deal in ["?", two_hands, &DEAL.replace("AKQ.432.5432.432", "-")] {
        let board = edited(PLAYED, &[(DEAL, deal)]);
        assert_board(&board, &[], "skipped 4");
        assert_board(&board, &[("None", "NS"), ("420", "620")], "skipped 4");
        assert_board(&board, &[("None", "?"), ("\"1\"", "\"2\""), ("420", "620")], "skipped 4");
        assert_board(&board, &[("2S Pass", "1H Pass")], "failed 11: `1H` is illegal");
        assert_board(&board, &[("Declarer \"S", "Declarer \"N")], "failed 5");
        assert_board(&board, &[("H8 H3", "H8 H2")], "failed 14: `H2` in trick 2 has been played");
        assert_board(&board, &[("\"10\"", "\"9\"")], "failed 7: Result is `9`");
        let revoke = if deal == "?" {
            "failed 15: `H4` shows a revoke"
        } else {
            "failed 14: `D2` is a revoke"
        };
        assert_board(&board, &[REVOKE], revoke);
    }
    assert_board(
        PLAYED,
        &[(DEAL, two_hands), ("HJ H2", "H2 HJ")],
        "failed 13: `H2` is in W's column",
    );
    let edits = [(DEAL, two_hands), ("HJ H2", "HT HJ")];
    assert_board(
        PLAYED,
        &edits,
        "failed 13: `HJ` is in N's column of trick 1, but not in that hand",
    );
}

#[test]
fn an_irregularity_excuses_only_what_it_touches() {
    assert_board(PLAYED, &[("H3", "^R D2"), ("2S Pass", "1H Pass")], "failed 11");
    assert_board(PLAYED, &[("2S", "^I 1H"), ("420", "450")], "failed 8");
}

#[test]
fn a_further_table_has_the_deal_of_its_board() {
    let first = edited(PLAYED, &[("None", "NS"), ("420", "620")]);
    let table = format!("[Declarer{}", first.split_once("[Declarer").unwrap().1);
    let (revoke, made) = (edited(&table, &[REVOKE]), "passed 620 0");
    assert_file(&format!("{first}\n{table}\n{revoke}"), 1, &[made, made, "failed 58: `N play 2D`"]);
    let numbered = |number| format!("[Board \"{number}\"] [Vulnerable \"NS\"] {revoke}");
    let other = "[Board \"2\"] [Deal \"N:AKQJT98765432... - - -\"]\n";
    assert_file(
        &format!("{first}\n{other}\n{}", numbered(1)),
        1,
        &[made, "skipped", "failed 38: `N play 2D`"],
    );
    // Another number, dealer or vulnerability makes it a game of its own.
    for tags in ["[Board \"5\"]", "[Dealer \"E\"]", "[Vulnerable \"EW\"]", "[Auction \"E\"] AP"] {
        assert_file(
            &format!("{first}\n{tags} [Contract \"Pass\"]"),
            0,
            &[made, "skipped 27: it has no deal"],
        );
    }
}
