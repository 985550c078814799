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
        ({"type": "save"}, {"saved": "N"}),
        (NEW, position | {"turn": "deal"}),
        ({"type": "restore", "saved": "W"}, position | {"turn": "W"}),
    ]
    requests, answers = zip(*exchanges, strict=True)
    assert said(serve("toys:Most", *requests))[1:] == list(answers)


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
        ("toys.py:Least", "as MODULE:CLASS"),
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
