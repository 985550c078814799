"""An adapter's class, as the protocol's greeting and a match for each `new`."""

import json
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ._calling import call_hook
from ._cards import tidy
from ._chance import Seed
from ._loop import Loop
from ._looped import LoopedMatch
from ._match import Match
from ._rehearsal import rehearsed
from ._stepped import SteppedMatch
from ._types import AdapterError as AdapterError
from ._types import Json, Setup, has

# Each feature, and the method that gives it.
FEATURES = {
    "zones": "zones",
    "refuse": "try_act",
    "bot": "bot",
    "shuffle": "shuffle",
    "view": "view",
    "swap": "swap",
    "spectator": "spectate",
    "save": "save",
}
OF_TOTALS = ["wins", "target", "points_per_deal"]


def check_steps(adapter: type) -> None:
    name = adapter.__name__
    if not has(adapter, "position"):
        raise AdapterError(f"{name} needs the method `position`, or `misdeal.Loop` as its base")
    for one, other in [("deal", "deal_own"), ("act", "try_act")]:
        if has(adapter, one) == has(adapter, other):
            raise AdapterError(f"{name} needs exactly one of the methods `{one}` and `{other}`")
    if not has(adapter, "legal") and not has(adapter, "try_act"):
        raise AdapterError(f"{name} needs the method `legal`, or `try_act` in place of `act`")
    if has(adapter, "save") != has(adapter, "restore"):
        raise AdapterError(f"{name} needs both of the methods `save` and `restore`, or neither")


def check_ready_laws(adapter: type, declared: Json) -> None:
    """Without these methods a law would fail the engine, or hold whatever it did."""
    for law, method in [("wins", "winners"), *((it, "scores") for it in OF_TOTALS)]:
        if law in declared and not has(adapter, method):
            raise AdapterError(
                f"{adapter.__name__} needs the method `{method}` for the law `{law}`"
            )


def greet(adapter: type) -> Json:
    """The greeting, as far as it can be told without running the engine."""
    name, own = adapter.__name__, getattr(adapter, "greeting", None)
    if not isinstance(own, Mapping) or "game" not in own:
        raise AdapterError(f'{name} needs a `greeting`, such as {{"game": "hearts"}}')
    given = {feature for feature, method in FEATURES.items() if has(adapter, method)}
    if issubclass(adapter, Loop):
        given &= {"bot", "view", "swap", "spectator"}
        deals_itself, lists_legal = not adapter.shuffles, not adapter.validates
        check_ready_laws(adapter, own.get("laws", {}))
    else:
        check_steps(adapter)
        deals_itself, lists_legal = has(adapter, "deal_own"), has(adapter, "legal")
    for method in ("swap", "spectate"):
        if has(adapter, method) and not has(adapter, "view"):
            raise AdapterError(f"{name} needs the method `view`, since it has `{method}`")
    for key in ("protocol", "supports", "deals", "lists_legal"):
        if key in own:
            raise AdapterError(f"leave `{key}` out of {name}.greeting: it follows from the methods")
    laws = getattr(adapter, "laws", ())
    if not isinstance(laws, Sequence) or not all(map(callable, laws)):
        raise AdapterError(f"{name}.laws must list functions; ready-made laws go in the greeting")
    if laws and not __debug__:
        raise AdapterError(f"{name}.laws need `assert`, which PYTHONOPTIMIZE and -O turn off")

    if has(adapter, "piles") and "zones" not in given:
        given |= {"zones", "swap"} if "view" in given else {"zones"}
        if own.get("pack"):
            own = {**own, "pack": [tidy(str(card)) for card in own["pack"]]}
    supports = [feature for feature in FEATURES if feature in given]
    greeting = {"protocol": 1, **own, "supports": supports, "misdeal_package": "python"}
    if deals_itself:
        greeting["deals"] = "self"
    if not lists_legal:
        greeting["lists_legal"] = False
    return greeting


def error_line(error: Exception) -> str:
    # A mistake's type ends the run, where any other fails a seed.
    name = "misdeal.AdapterError" if isinstance(error, AdapterError) else type(error).__name__
    stack = "".join(traceback.format_exception(error))
    return json.dumps({"error": {"type": name, "message": str(error), "stack": stack}})


def new_match(adapter: type, greeting: Json, request: Json) -> Match:
    setup = Setup(request.get("rules", {}), request.get("start", {}), Seed(request.get("seed", 0)))
    if issubclass(adapter, Loop):
        return LoopedMatch(adapter, setup, greeting.get("pack"))
    return SteppedMatch(adapter, setup)


def tear_down(match: Match | None) -> None:
    """A failure here belongs to no match that misdeal is still playing."""
    try:
        if match:
            match.close()
    except Exception:
        traceback.print_exc()


def answers(adapter: type, greeting: Json, requests: Iterable[Json]) -> Iterator[str]:
    match = failure = mistake = None
    try:
        for request in requests:
            try:
                if request["type"] == "new":
                    tear_down(match)
                    match = failure = None
                    match = new_match(adapter, greeting, request)
                if not failure and not match:
                    raise AdapterError("the first request must be `new`")
                line = match.answer(request) if match and not failure else failure
            except Exception as error:
                # Nothing can be known of the engine now, until its next match.
                line = failure = error_line(error)
                mistake = error if isinstance(error, AdapterError) else mistake
            yield str(line)
    finally:
        tear_down(match)
    if mistake:
        raise mistake


def messages(adapter: type, requests: Iterable[Json]) -> Iterator[str]:
    """Gives the greeting, then the answer to each request, as lines of JSON."""
    greeting = greet(adapter)
    call_hook(adapter, "before_all")
    try:
        if issubclass(adapter, Loop):
            greeting = rehearsed(adapter, greeting)
        yield json.dumps(greeting)
        yield from answers(adapter, greeting, requests)
    finally:
        call_hook(adapter, "after_all")
