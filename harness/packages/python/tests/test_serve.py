"""`python -m misdeal.serve`, asked as misdeal asks it."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

SERVE = [sys.executable, "-m", "misdeal.serve"]
HERE = Path(__file__).parent
NEW = {"type": "new", "rules": {"target": 5}, "start": {"deal": 2}, "seed": 7}
ACT = {"type": "act", "seat": "E", "action": "pass"}


def serve(target: str, *requests: object, folder: Path = HERE) -> subprocess.CompletedProcess[str]:
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    call = [*SERVE, target, folder, HERE]
    return subprocess.run(call, input=lines, capture_output=True, text=True, timeout=60)


def said(ended: subprocess.CompletedProcess[str]) -> list[object]:
    assert ended.returncode == 0, ended.stderr
    return [json.loads(line) for line in ended.stdout.splitlines()]


def test_the_least_adapter_supports_nothing_and_hears_every_request() -> None:
    assert said(serve("toys:Least", NEW, {"type": "deal", "cards": {"N": ["AS"]}}, ACT)) == [
        {"protocol": 1, "game": "toy", "supports": [], "misdeal_package": "python"},
        {"turn": "deal", "scores": {}, "phase": "{'target': 5} {'deal': 2} 7"},
        {"turn": "N", "scores": {}, "phase": "AS", "legal": ["pass"]},
        {"turn": "N", "scores": {}, "phase": "E pass", "legal": ["pass"]},
    ]


def test_the_greeting_follows_from_the_methods() -> None:
    supports = ["zones", "refuse", "bot", "shuffle", "view", "save"]
    assert said(serve("toys:Most")) == [
        {
            "protocol": 1,
            "game": "toy",
            "supports": supports,
            "misdeal_package": "python",
            "deals": "self",
            "lists_legal": False,
        }
    ]


def test_zones_that_change_in_place_are_written_as_they_are() -> None:
    _, *positions = said(serve("toys:ChangedInPlace", NEW, *[ACT] * 6))
    assert [[(it["cards"], it["seen_by"]) for it in each["zones"]] for each in positions] == [
        [(["AS", 'K"S'], "all"), ([], ["N"])],
        [(["AS"], "all"), ([], ["N"])],
        [([], "all"), ([], ["N"])],
        [([], "none"), ([], ["N"])],
        [([], "none"), ([], ["N", "E"])],
        [([], ["N", "E"]), ([], "none")],
        [([], ["N", "E"])],
    ]


def test_a_swap_lasts_for_one_view_even_if_that_raises() -> None:
    view = {"type": "view", "seat": "N"}
    swaps = [view | {"swap": ["AS", "2C"]}, view | {"swap": ["AS", "KH"]}]
    spectator = {"type": "view", "seat": None, "swap": ["2C", "KH"]}
    greeting, _, *views = said(serve("toys:Swapping", NEW, *swaps, spectator, view))
    assert greeting["supports"] == ["view", "swap", "spectator"]
    assert [answer["view"] for answer in views] == [
        ["N", ["2C", "AS", "KH"]],
        None,
        "KH",
        ["N", ["AS", "2C", "KH"]],
    ]


def test_each_request_reaches_its_method() -> None:
    zones = [{"name": "kitty", "cards": [], "seen_by": ["N"]}]
    position = {"turn": "N", "scores": {}, "phase": "{'target': 5} {'deal': 2} 7", "zones": zones}
    exchanges = [
        (NEW, position | {"turn": "deal"}),
        ({"type": "shuffle", "seed": 2}, {"cards": {"E": ["2H"]}}),
        ({"type": "deal", "seed": 3}, position | {"dealt": {"N": ["3S"]}}),
        (ACT, position | {"refused": "E may not pass"}),
        (ACT | {"seat": "N"}, position),
        ({"type": "bot", "seed": 4}, {"action": "bid 4"}),
        ({"type": "view", "seat": "N"}, {"view": ["N"]}),
        ({"type": "view", "seat": "E"}, {"view": None}),
        (NEW, position | {"turn": "deal"}),
        ({"type": "restore", "saved": "W"}, position | {"turn": "W"}),
        ({"type": "save"}, {"saved": "W"}),
    ]
    requests, answers = zip(*exchanges, strict=True)
    assert said(serve("toys:Most", *requests))[1:] == list(answers)


def test_an_exception_is_the_answer_until_the_next_match() -> None:
    _, first, raised, again, anew = said(serve("toys:Raising", NEW, ACT, ACT, NEW))
    assert (raised["error"]["type"], raised["error"]["message"]) == ("KeyError", "'pass'")
    assert "toys.py" in raised["error"]["stack"]
    assert (again, anew) == (raised, first)


def test_all_chance_goes_by_the_seed_and_no_view_moves_it() -> None:
    view, big = {"type": "view", "seat": "N"}, NEW | {"seed": 2**53 - 1}
    answers = said(serve("toys:Chancy", NEW, ACT, big, ACT, NEW, view, ACT))
    first, other, again = (answers[it]["phase"].split() for it in (2, 4, 7))
    assert first == again
    assert all(map(str.__ne__, first, other))


def test_a_save_may_be_bytes_and_carries_chance_with_it() -> None:
    *_, saved, went_on = said(serve("toys:Chancy", NEW, ACT, {"type": "save"}, ACT))
    assert said(serve("toys:Chancy", NEW, {"type": "restore"} | saved, ACT))[-1] == went_on


def test_cards_numbers_and_views_are_in_the_engines_own_terms() -> None:
    view, acts = (
        {"type": "view", "seat": "P1"},
        [ACT | {"action": it} for it in ("1", "play TH", "7")],
    )
    swaps = [view | {"swap": ["TH", other]} for other in ("AS", "red-one")]
    greeting, first, *answers = said(serve("toys:Numeric", NEW, *acts, *swaps, view))
    assert greeting["supports"] == ["zones", "view", "swap"]
    assert (first["legal"], first["scores"]) == (["0", "1", "play TH"], {"P1": 2, "P2": 0.5})
    assert first["zones"] == [
        {"name": "hand", "owner": "P1", "cards": ["TH"]},
        {"name": "hand", "owner": "P2", "cards": ["AS"], "seen_by": ["P1", "P2"]},
        {"name": "table", "cards": [], "seen_by": "all"},
        {"name": "stock", "cards": ["red-one"]},
    ]
    assert [it["phase"] for it in answers[:3]] == ["int64", "tuple", "int"]
    swapped, in_a_copy, plain = (it["view"] for it in answers[3:])
    assert plain == {"1": [2, 3], "hand": ["TH"], "cycle": {"odds": ["-inf", 1], "self": "(cycle)"}}
    assert (swapped, in_a_copy) == (plain | {"hand": ["AS"]}, None)


def test_set_up_and_teardown_may_be_asynchronous() -> None:
    ended = serve("toys:Served", NEW, ACT, NEW, ACT)
    assert [it["phase"] for it in said(ended)[2::2]] == ["PASS", "PASS"]
    assert ended.stderr.split("\n")[:3] == ["hung up", "hung up", "closed"]


def test_whatever_an_engine_prints_goes_to_standard_error(tmp_path: Path) -> None:
    (tmp_path / "loud.py").write_text("from toys import Noisy\nprint('on import', flush=True)")
    ended = serve("loud:Noisy", NEW, ACT, folder=tmp_path)
    assert said(ended) == said(serve("toys:Least", NEW, ACT))
    for noise in ("on import", "by print", "by descriptor", "by a child"):
        assert noise in ended.stderr


def test_an_answer_comes_while_the_input_is_still_open() -> None:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    call = [*SERVE, "toys:Least", HERE]
    with ThreadPoolExecutor() as pool, subprocess.Popen(call, text=True, **pipes) as process:
        print(json.dumps(NEW), file=process.stdin, flush=True)
        second_line = pool.submit(lambda: process.stdout.readline() and process.stdout.readline())
        try:
            assert json.loads(second_line.result(timeout=30))["turn"] == "deal"
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("toys", "as MODULE:CLASS"),
        ("toys:Nothing", "toys has no class Nothing"),
        ("toys:Nameless", "Nameless needs a `greeting`"),
        ("toys:Boastful", "leave `supports` out"),
        ("toys:Bare", "one of the methods `deal` and `deal_own`"),
        ("toys:TwoWays", "one of the methods `act` and `try_act`"),
        ("toys:Mute", "needs the method `legal`"),
        ("toys:Forgetful", "`save` and `restore`"),
        ("toys:Boolean", "a reason or None, not True"),
        ("toys:Listing", "`legal` is a method"),
        ("toys:Silent", "with a `turn`, not None"),
    ],
)
def test_a_mistake_in_an_adapter_is_named(target: str, cause: str) -> None:
    ended = serve(target, NEW, ACT)
    assert ended.returncode == 2
    assert cause in ended.stderr
