//! What a board means: its deal, auction, play, result and score.

use super::{
    DEAL, MADE, NO_RESULT, NO_SCORE, PLAYED, assert_board, assert_edit, assert_file, edited,
    stopped,
};

#[test]
fn play_columns_are_seats_and_not_playing_order() {
    assert_board(PLAYED, &[], MADE);
    assert_edit("H8 H3 HK H6", "HK H6 H8 H3", "failed 14: `H8` is in E's column of trick 2, but W");
    assert_edit("Play \"W", "Play \"E", "failed 12: Play is `E`, but W leads against 4S by S");
}

#[test]
fn an_illegal_card_fails_at_its_line() {
    assert_edit("H8 H3", "H8 D2", "failed 14: `N play 2D` is refused");
    assert_edit("H8 H3", "H8 H2", "failed 14: `H2` in trick 2 has been played already");
    assert_edit("H8 H3", "H8 H1", "failed 14: `H1` is not a card");
    assert_edit("C8 SJ\n", "C8 SJ\nSA\n", "failed 26: `SA` comes after the last trick");
    assert_edit("HA H7\n", "HA H7 *\n", "failed 16: `C9` comes after the `*`");
}

#[test]
fn play_may_stop_in_a_trick_and_a_dash_may_stand_before_a_card() {
    for ending in ["", "*", "- - - S8\n*", "S5 - - S8*", "S5 SA - S8", "- - - -\n-- -- -- --"] {
        assert_board(&stopped(ending), &[], MADE);
    }
}

#[test]
fn cards_after_an_unknown_one_must_still_be_possible() {
    assert_edit("H8 H3", "- H3", MADE);
    assert_board(&stopped("- SJ - S8"), &[], "failed 17: `SJ` is in N's column of trick 5, but S");
    assert_board(&stopped("- D2 - S8"), &[], "failed 17: `D2` is a revoke");
    assert_board(&stopped("- SA - -\n- SA - -"), &[], "failed 18: `SA` in trick 6 has been played");
}

#[test]
fn a_claim_must_be_within_reach_and_gives_the_score() {
    let claim =
        |tricks, verdict| assert_board(&stopped("*"), &[NO_SCORE, ("\"10\"", tricks)], verdict);
    claim("\"1\"", "passed 0 450");
    claim("\"EW 4\"", "passed 0 50");
    claim("\"0\"", "failed 7: Result is `0`, but the declarer's side has 1 trick with 9 left");
    claim("\"11\"", "failed 7: Result is `11`");
}

#[test]
fn result_must_match_complete_play_unless_it_is_adjusted() {
    for result in ["NS 10", "ew 3", "EW 3 NS 10", "?", ""] {
        assert_edit("\"10\"", &format!("\"{result}\""), MADE);
    }
    assert_edit("\"10\"", "\"9\"", "failed 7: Result is `9`, but the declarer's side takes 10");
    assert_edit("\"10\"", "\"NS 10 EW 4\"", "failed 7: Result is `NS 10 EW 4`, but the two sides'");
    assert_edit("\"10\"", "\"14\"", "failed 7: `14` is no Result");
    assert_edit("\"10\"", "\"+1\"", "failed 7: `+1` is no Result");
    assert_edit("\"10\"", "\"^11\"", "failed 8: Score is `NS 420`, but 4S by S with 11 tricks");
    assert_board(PLAYED, &[("\"10\"", "\"^11\""), ("420", "450")], "passed 450 0");
}

#[test]
fn unfinished_play_scores_nothing_unless_result_or_score_says() {
    assert_board(&stopped("*"), &[NO_RESULT, NO_SCORE], "passed 0 0");
    assert_board(&stopped("*"), &[NO_RESULT], MADE);
    assert_board(&stopped("*"), &[NO_RESULT, ("420", "450")], "failed 8: Score is `NS 450`");
    assert_board(&stopped("+"), &[NO_SCORE, ("\"10\"", "\"1\"")], "passed 0 0");
    assert_board(&stopped("+ - - S8"), &[], MADE);
}

#[test]
fn score_may_be_given_for_either_side_or_both() {
    for score in ["420", "+420", "EW -420", "NS 420 EW -420", "EW 0 NS 420", "ns420", "?"] {
        assert_edit("NS 420", score, MADE);
    }
    for score in ["-420", "EW 420", "EW 0", "NS 420 EW 420", "NS 620", "NS 420 NS 420", "lots"] {
        assert_edit("NS 420", score, "failed 8: ");
    }
}

#[test]
fn a_bare_score_or_result_is_the_declarers() {
    let board =
        format!("[Deal \"{DEAL}\"]\n[Result \"4\"]\n[Score \"-150\"]\n[Auction \"E\"]\n1H AP");
    assert_board(&board, &[], "passed 150 0");
    assert_board(&board, &[("-150", "150")], "failed 3: Score is `150`");
}

#[test]
fn a_rubber_score_that_is_not_duplicates_is_not_judged() {
    let rubber = ("[Dealer", "[Scoring \"Rubber\"] [Dealer");
    assert_board(PLAYED, &[rubber], MADE);
    assert_board(PLAYED, &[rubber, ("420", "120")], "skipped 8: its Score can't be judged");
}

#[test]
fn contract_and_declarer_must_agree_with_the_auction() {
    assert_edit(
        "\"4S\"",
        "\"4SX\"",
        "failed 6: Contract is `4SX`, but the auction ends in 4S by S",
    );
    assert_edit("\"4S\"", "\"Pass\"", "failed 6: Contract is `Pass`");
    assert_edit("\"4S\"", "\"8S\"", "failed 6: `8S` is no Contract");
    assert_edit("Declarer \"S", "Declarer \"N", "failed 5: Declarer is `N`");
}

#[test]
fn an_illegal_call_fails_at_its_line() {
    assert_edit("2S Pass", "1H Pass", "failed 11: `N bid 1H` is refused");
    assert_edit("2S Pass", "X Pass", "failed 11: `N double` is refused");
    assert_edit("2S Pass", "2Z Pass", "failed 11: `2Z` is not a call");
    assert_edit("2S Pass", "2S -", "failed 11: `-` is not a call");
    assert_edit("Pass Pass Pass", "AP Pass", "failed 11: `Pass` comes after the end");
}

#[test]
fn the_first_seat_of_deal_or_auction_need_not_be_the_dealer() {
    let from_west = "W:765.JT98.JT9.JT9 AKQ.432.5432.432 432.AKQ.876.8765 JT98.765.AKQ.AKQ";
    assert_board(PLAYED, &[(DEAL, from_west), ("Auction \"N\"]", "Auction \"S\"] - -")], MADE);
    assert_edit("Dealer \"N", "Dealer \"E", "failed 10: `Pass` is N's call, but the dealer E");
}

#[test]
fn a_pass_out_has_no_tricks_cards_or_score() {
    let board = format!("[Deal \"{DEAL}\"]\n[Contract \"Pass\"]\n[Auction \"N\"]\nAP\n");
    for more in ["", "[Result \"0\"] [Declarer \"N\"] [Score \"NS 0\"] [Play \"\"] *"] {
        assert_board(&(board.clone() + more), &[], "passed 0 0");
    }
    for more in ["[Result \"7\"]", "[Score \"90\"]", "[Play \"E\"] HA"] {
        assert_board(&(board.clone() + more), &[], "failed 5: ");
    }
}

#[test]
fn vulnerability_has_many_spellings_and_falls_back_on_the_board_number() {
    let spellings =
        [("Love", 420), ("-", 420), ("ew", 420), ("NS", 620), ("All", 620), ("Both", 620)];
    for (word, points) in spellings {
        let edits =
            [NO_SCORE, ("None", word), ("\"1\"", if points == 420 { "\"4\"" } else { "\"1\"" })];
        assert_board(PLAYED, &edits, &format!("passed {points} 0"));
    }
    for (number, points) in [("\"2\"", 620), ("\"3\"", 420), ("\"160002\"", 620), ("\"A-2\"", 420)]
    {
        let edits = [NO_SCORE, ("None", "?"), ("\"1\"", number)];
        assert_board(PLAYED, &edits, &format!("passed {points} 0"));
    }
    assert_edit("None", "Some", "failed 3: `Some` is no Vulnerable");
}

#[test]
fn a_missing_dealer_comes_from_the_auction_or_else_the_board_number() {
    let board = format!("[Board \"2\"] [Deal \"{DEAL}\"] [Declarer \"E\"] [Auction \"?\"] 1H AP");
    assert_board(&board, &[], "passed 0 0");
    assert_board(&board, &[("\"?\"]", "\"N\"] Pass")], "passed 0 0");
}

#[test]
fn a_corrupt_deal_fails_and_the_file_goes_on() {
    for (old, new, why) in [
        ("N:AKQ", "N:AKJ", "SJ is dealt twice, to N and to S"),
        ("N:AKQ", "N:AK", "N has 12 cards"),
        ("AKQ.432.5432.432 432.", "- 32.", "E has 12 cards"),
        (".432 432.", ".8432 432.", "C8 is dealt twice"),
        ("N:AKQ", "N:AKX", "`X` in N's hand is not a rank"),
        ("N:AKQ.", "N:AKQ", "N's hand `AKQ432.5432.432` is not four suits"),
        ("N:AKQ", "AKQ", "it must begin with the seat"),
        (" 765.JT98.JT9.JT9", "", "it has 3 hands"),
    ] {
        let file = format!("{}\n{PLAYED}", edited(PLAYED, &[(old, new)]));
        assert_file(&file, 1, &[&format!("failed 4: the deal is corrupt: {why}"), MADE]);
    }
}

#[test]
fn a_board_without_a_full_deal_or_a_finished_auction_is_skipped() {
    assert_edit(DEAL, "?", "skipped 4: it has no deal");
    assert_edit("765.JT98.JT9.JT9", "-", "skipped 4: it has no full deal: W's hand");
    assert_edit(
        DEAL,
        "N:A... K... Q... J...",
        "skipped 4: it has no full deal, only an end position",
    );
    let unplayed = edited(PLAYED.split_once("[Play").unwrap().0, &[NO_SCORE]);
    for (calls, seat) in [("Pass *", 'N'), ("Pass Pass +", 'E')] {
        let verdict = format!("skipped 11: its auction is unfinished: {seat} is to call");
        assert_board(&unplayed, &[("Pass Pass Pass", calls)], &verdict);
    }
    assert_board(&format!("[Deal \"{DEAL}\"]"), &[], "skipped 1: it has no auction");
}

#[test]
fn a_board_marked_irregular_is_skipped() {
    assert_edit("2S", "^I 1H", "skipped 11: it is marked irregular, by `^I`");
    assert_edit("2S", "^S", "skipped 11: it is marked irregular, by `^S`");
    assert_edit("H3", "^RD2", "skipped 14: it is marked irregular, by `^R`");
    assert_edit("H3", "^L H3", "skipped 14: it is marked irregular, by `^L`");
    assert_edit("Declarer \"S", "Declarer \"^N", "skipped 5: it is marked irregular, by `^N`");
}

#[test]
fn contract_and_declarer_stand_in_for_the_auction_of_a_play() {
    let no_auction = ("[Auction \"N\"]\nPass Pass 1S Pass\n2S Pass 4S Pass Pass Pass\n", "");
    assert_board(PLAYED, &[no_auction], "passed 420 0");
    assert_board(
        PLAYED,
        &[no_auction, ("Dealer \"N", "Dealer \"W"), ("4S", "4SXX"), ("420", "880")],
        "passed 880 0",
    );
    assert_board(PLAYED, &[no_auction, ("HJ H2", "HJ SA")], "failed 10");
    assert_board(PLAYED, &[no_auction, ("420", "450")], "failed 8");
    assert_board(PLAYED, &[no_auction, ("[Contract \"4S\"]", "")], "skipped");
}
