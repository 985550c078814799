"""An adapter's class, as the protocol's greeting and a match for each `new`."""

import json
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from ._chance import Seed
from ._loop import Loop
from ._looped import LoopedMatch
from ._match import Match, call_hook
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


def greet(adapter: type) -> Json:
    """The greeting, as far as it can be told without running the engine."""
    name, own = adapter.__name__, getattr(adapter, "greeting", None)
    if not isinstance(own, Mapping) or "game" not in own:
        raise AdapterError(f'{name} needs a `greeting`, such as {{"game": "hearts"}}')
    given = {feature for feature, method in FEATURES.items() if has(adapter, method)}
    if issubclass(adapter, Loop):
        given &= {"bot", "view", "swap", "spectator"}
        deals_itself, lists_legal = not adapter.shuffles, not adapter.validates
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
    supports = [feature for feature in FEATURES if feature in given]
    greeting = {"protocol": 1, **own, "supports": supports, "misdeal_package": "python"}
    if deals_itself:
        greeting["deals"] = "self"
    if not lists_legal:
        greeting["lists_legal"] = False
    return greeting


def error_line(error: BaseException) -> str:
    stack = "".join(traceback.format_exception(error))
    return json.dumps(
        {"error": {"type": type(error).__name__, "message": str(error), "stack": stack}}
    )


def answers(adapter: type, greeting: Json, requests: Iterable[Json]) -> Iterator[str]:
    match: Match | None = None
    failure = None
    try:
        for request in requests:
            try:
                if request["type"] == "new":
                    ended, match, failure = match, None, None
                    if ended:
                        ended.close()
                    rules, start = request.get("rules", {}), request.get("start", {})
                    setup = Setup(rules, start, Seed(request.get("seed", 0)))
                    if issubclass(adapter, Loop):
                        match = LoopedMatch(adapter, setup, greeting.get("pack"))
                    else:
                        match = SteppedMatch(adapter, setup)
                if not failure and not match:
                    raise AdapterError("the first request must be `new`")
                line = failure or (match.answer(request) if match else "")
            except AdapterError as error:
                # This type ends the run, where any other fails a seed.
                yield json.dumps({"error": {"type": "misdeal.AdapterError", "message": str(error)}})
                raise
            except Exception as error:
                # Nothing can be known of the engine now, until its next match.
                line = failure = error_line(error)
            yield line
    finally:
        if match:
            with suppress(Exception):
                match.close()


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
