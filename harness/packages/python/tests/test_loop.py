"""Engines that run their own loop, under the real binary."""

from pathlib import Path
from types import SimpleNamespace

import pytest

import hobby
import loops
import misdeal
from misdeal._dealing import PackFinder, order_for
from misdeal._types import AdapterError


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


def failure(adapter: type, matches: int = 2, **options: str) -> dict[str, str]:
    with pytest.raises(AssertionError) as raised:
        misdeal.run(adapter, matches=matches, jobs=1, **options)
    [found] = raised.value.result.data["games"][0]["failures"]
    return found


def test_a_loop_is_compared_with_misdeals_cards_and_its_unasked_plays() -> None:
    result = misdeal.run(loops.Hearts, matches=2, jobs=1)
    [game] = result.data["games"]
    assert game["deals_compared"] == result.deals > result.matches
    assert "secret-twins" not in result.unchecked
    assert "`zones`" in result.unchecked["engine-empty-table"]
    assert result.unchecked["save"] == "an adapter with a method for each step"


def test_a_scenario_stacks_the_deal_of_a_loop() -> None:
    Path("spades.yaml").write_text(
        "game: hearts\nrules: {target: 20}\nfinish: false\nsteps:\n"
        "  - deal: {E: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S}\n"
        "  - E pass AS, E pass KS, E pass QS\n"
    )
    assert misdeal.check(loops.Hearts, "spades.yaml").passed == 1


def test_a_shuffle_may_return_its_pack_as_a_tuple() -> None:
    result = misdeal.run(loops.Frozen, matches=1, jobs=1)
    assert result.data["games"][0]["deals_compared"] == result.deals


def test_the_pack_may_lie_in_the_object_that_a_shuffle_returns() -> None:
    deck = hobby.Deck()
    [pack] = PackFinder().find(deck, [52])
    assert pack is deck.cards


def test_the_pack_is_the_list_that_a_shuffle_changes_with_any_copy_of_it() -> None:
    deck, finder = SimpleNamespace(all=[1, 2, 3], pile=[], dealing=[]), PackFinder()

    def found_after(**changes: list[int]) -> list[str]:
        finder.note([deck])
        vars(deck).update(changes)
        lists = finder.find(None, [deck])
        return [name for name, cards in vars(deck).items() if any(it is cards for it in lists)]

    assert found_after(pile=[3, 1, 2], dealing=[3, 1, 2]) == ["pile", "dealing"]
    assert found_after(pile=[2]) == ["pile"]
    assert found_after() == ["pile"]


def test_the_pack_may_lie_deep_in_an_engine_that_keeps_a_longer_log() -> None:
    engine, finder = SimpleNamespace(log=["event"] * 9), PackFinder()
    engine.state = SimpleNamespace(table={"deck": [1, 2, 3]}, engine=engine)
    finder.note([engine])
    engine.log.append("shuffled")
    engine.state.table["deck"].reverse()
    assert finder.find(None, [engine]) == [[3, 2, 1]]


def test_a_pile_that_is_left_from_the_last_deal_does_not_upset_the_next() -> None:
    failure(loops.Stale, save="known")
    assert misdeal.run(loops.Stale, matches=2, jobs=1, accept=["known"]).deals > 2


def test_an_engine_may_throw_a_deal_in_and_shuffle_again() -> None:
    assert misdeal.run(loops.Choosy, matches=12, jobs=1).deals > 12


def test_a_refusal_by_an_engine_that_shuffles_for_itself_brings_no_further_cause() -> None:
    assert {it["kind"] for it in failure(loops.Fussy, checks="fast")["causes"]} == {"refused"}


def test_an_action_may_spell_its_card_in_any_usual_way() -> None:
    assert misdeal.run(loops.Wordy, matches=1, jobs=1).deals > 0


def test_an_engine_that_has_dealt_nothing_is_told_so() -> None:
    with pytest.raises(AdapterError, match=r"shuffled 2 cards.*no deal from those"):
        order_for({"N": ["AS"]}, ["stock", "stock"], ["AS", "KS"])


def test_a_loop_that_shuffles_for_itself_is_compared_deal_by_deal() -> None:
    result = misdeal.run(loops.OwnShuffle, matches=2, jobs=1)
    assert result.data["games"][0]["deals_compared"] == result.deals > result.matches


def test_swapping_follows_from_the_piles() -> None:
    found = failure(loops.Counting, matches=4)
    assert found["law"] == "secrets"
    assert "view/danger" in found["found"]


def test_a_view_that_swaps_cannot_reach_is_no_failure_and_no_check() -> None:
    [game] = misdeal.run(loops.Logging, matches=1).data["games"]
    assert game["checks"]["shows-hand"] > 0
    assert list(game["leak_methods"]) == ["reading"]


def test_a_card_that_is_led_unasked_straight_after_the_deal_was_dealt() -> None:
    assert misdeal.run(loops.Unpassed, matches=1).decisions % 52 == 0


def test_asking_again_is_a_refusal() -> None:
    hands = ", ".join(
        f"{seat}: {' '.join(rank + suit for rank in ranks for suit in 'CDHS')} {ace}"
        for seat, ranks, ace in zip(
            "NESW", ["234", "567", "89T", "JQK"], ["AC", "AD", "AH", "AS"], strict=True
        )
    )
    passes = [
        f"{seat} pass {rank}S"
        for seat, ranks in zip("ESWN", ["567", "89T", "JQK", "234"], strict=True)
        for rank in ranks
    ]
    steps = [f"deal: {{{hands}}}", *passes, "N play 2C", "try: E play 5D", "E play 5C"]
    head = "game: hearts\nrules: {target: 20}\nfinish: false\nsteps:\n"
    Path("revoke.yaml").write_text(head + "".join(f"  - {step}\n" for step in steps))
    assert misdeal.check(loops.Validating, "revoke.yaml").passed == 1
    with pytest.raises(AssertionError, match="engine-refuses"):
        misdeal.check(loops.Lax, "revoke.yaml")


def test_an_engine_that_swallows_every_exception_is_driven_through_input() -> None:
    result = misdeal.run(loops.Shed, matches=20, jobs=1)
    assert result.decisions == 20 * 6


def test_play_may_be_asynchronous() -> None:
    assert misdeal.run(loops.Awaiting, matches=2, jobs=1).decisions == 2 * 6


def test_the_usual_pack_makes_up_a_stock_that_is_not_listed() -> None:
    assert misdeal.run(loops.Stockless, matches=3).data["games"][0]["checks"]["conservation"] > 0


def test_a_card_that_leaves_the_engines_lists_is_lost() -> None:
    found = failure(loops.Losing, matches=10)
    assert (found["law"], found["kind"]) == ("conservation", "card-lost")


def test_the_engine_cannot_swallow_the_adapters_exception() -> None:
    assert failure(loops.Mistaken)["kind"].startswith("KeyError-at-loops.py")


@pytest.mark.parametrize(
    ("adapter", "cause"),
    [
        (loops.Deaf, "add the method `input`"),
        (loops.Misnaming, "name them with the method `card`"),
        (loops.Unjudged, "the method `winners` for the law `wins`"),
        (loops.Crowded, "set `seats = 2`"),
        (loops.Unshuffled, "before it called `shuffles`"),
        (loops.OwnPack, "can't tell what the whole pack is"),
        (loops.Remembering, "keeps something between matches"),
    ],
)
def test_a_mistake_in_a_loop_is_named(adapter: type, cause: str) -> None:
    with pytest.raises((RuntimeError, TypeError)) as raised:
        misdeal.run(adapter, matches=1)
    assert cause in " ".join(str(raised.value).split())


def test_an_engine_draws_from_the_end_that_it_dealt_from() -> None:
    piles, pool = {"P1": ["2C"], "stock": ["3C", "4C"]}, ["2C", "3C", "4C"]
    assert order_for(piles, ["P1", "stock", "stock"], pool) == ["2C", "3C", "4C"]
    assert order_for(piles, ["stock", "stock", "P1"], pool) == ["4C", "3C", "2C"]


def test_an_adapter_with_the_usual_seats_is_told_to_number_them() -> None:
    with pytest.raises(Exception, match="set `seats` to the number of players"):
        order_for({"P1": ["2C"]}, ["N", "stock"], ["2C", "3C"])
