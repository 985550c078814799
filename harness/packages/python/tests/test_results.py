"""The options that `run` and `check` take, and the results that they give."""

import json
from pathlib import Path

import pytest

import misdeal
from high_card import Crashing, HighCard, Overpaid
from toys import Untidy


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


def test_a_run_gives_its_counts_and_what_it_left_out() -> None:
    result = misdeal.run(HighCard, matches=3)
    assert (result.matches, result.deals, result.decisions) == (3, 3, 6)
    assert "high_card: ok, 3 matches" in result.report
    assert "`view`" in result.unchecked["secrets"]
    assert "client" in result.data["games"][0]["unchecked"]
    assert "client" not in result.unchecked


def test_piles_left_lying_between_deals_are_a_gap_and_no_fault() -> None:
    result = misdeal.run(Untidy, matches=3, require_situations=True)
    assert "`piles`" in result.unchecked["engine-empty-table"]


def test_each_option_reaches_the_command() -> None:
    options = {
        "seeds": range(4, 8),
        "shard": "1/2",
        "rules": {"prize": 3, "doubled": True},
        "plain": True,
        "laws_only": True,
        "bots": "random",
        "checks": "fast",
        "jobs": 1,
        "verbose": True,
        "require_situations": False,
        "accept": None,
        "html": Path("-run.html"),
        "json": "run.json",
    }
    result = misdeal.run(HighCard, **options)
    assert result.data == json.loads(Path("run.json").read_text())
    (game,) = result.data["games"]
    assert (result.data["seeds"], result.matches) == ({"start": 4, "end": 8}, 2)
    assert game["options"] == {"prize": {"3": 2}, "doubled": {"true": 2}}
    assert {"plain": True, "bots": "random", "checks": "fast"}.items() <= game["settings"].items()
    assert "doubled=true 2, prize=3 2" in result.report
    assert Path("-run.html").is_file()


@pytest.mark.parametrize("file", ["-", "run.json"])
def test_flags_may_stand_beside_options(file: str) -> None:
    assert misdeal.run(HighCard, "--matches", 2, "--json", file, jobs=1).matches == 2
    assert Path(file).exists() == (file != "-")


def test_a_failure_has_its_result_and_can_be_accepted() -> None:
    with pytest.raises(AssertionError, match="no table") as raised:
        misdeal.run(Crashing, matches=2, save="known")
    assert raised.value.result.data["games"][0]["failures"][0]["law"] == "engine-crash"
    with pytest.raises(AssertionError) as raised:
        misdeal.check(Crashing, "known")
    assert raised.value.result.data["failed"] == 1
    assert misdeal.check(Crashing, "known", accept=[Path("known")]).data["accepted"] == 1


def test_a_reference_may_be_an_adapter() -> None:
    with pytest.raises(AssertionError, match="engine-scores"):
        misdeal.run(Overpaid, matches=1, reference=HighCard)
    assert misdeal.run(Overpaid, matches=1, reference=HighCard, ignore=["scores"]).matches == 1


def test_a_check_counts_its_cases_and_says_why_it_skipped_any() -> None:
    Path("two.yaml").write_text("game: high_card\nsteps: []\n---\ngame: hearts\nsteps: []\n")
    result = misdeal.check(HighCard, "two.yaml")
    assert (result.passed, result.skipped) == (1, 1)
    assert result.unchecked == {"two.yaml:4": "the engine plays only high_card"}


def test_a_wrong_option_is_named() -> None:
    with pytest.raises(TypeError, match="`rule`; did you mean `rules`"):
        misdeal.run(HighCard, rule={"prize": 1})
    with pytest.raises(TypeError, match="unknown option `matches`"):
        misdeal.check(HighCard, "seeds", matches=1)
    with pytest.raises(TypeError, match=r"`seeds` can't be range\(0, 9, 2\)"):
        misdeal.run(HighCard, seeds=range(0, 9, 2))


def test_a_file_that_is_not_a_result_is_kept() -> None:
    Path("notes.json").write_text("mine")
    with pytest.raises(RuntimeError, match="isn't misdeal's results"):
        misdeal.run(HighCard, matches=1, json="notes.json")
    assert Path("notes.json").read_text() == "mine"
