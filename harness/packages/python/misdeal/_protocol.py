"""An adapter's methods, as the protocol's greeting and answers."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ._laws import Laws
from ._types import Setup

Json = dict[str, Any]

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


class AdapterError(Exception):
    """A mistake in how an adapter is written or named."""


def has(adapter: object, method: str) -> bool:
    return callable(getattr(adapter, method, None))


def greet(adapter: type) -> Json:
    name, own = adapter.__name__, getattr(adapter, "greeting", None)
    if not isinstance(own, Mapping) or "game" not in own:
        raise AdapterError(f'{name} needs a `greeting`, such as {{"game": "hearts"}}')
    if not has(adapter, "position"):
        raise AdapterError(f"{name} needs the method `position`")
    for one, other in [("deal", "deal_own"), ("act", "try_act")]:
        if has(adapter, one) == has(adapter, other):
            raise AdapterError(f"{name} needs exactly one of the methods `{one}` and `{other}`")
    if not has(adapter, "legal") and not has(adapter, "try_act"):
        raise AdapterError(f"{name} needs the method `legal`, or `try_act` in place of `act`")
    if has(adapter, "save") != has(adapter, "restore"):
        raise AdapterError(f"{name} needs both of the methods `save` and `restore`, or neither")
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

    supports = [feature for feature, method in FEATURES.items() if has(adapter, method)]
    greeting = {"protocol": 1, **own, "supports": supports, "misdeal_package": "python"}
    if has(adapter, "deal_own"):
        greeting["deals"] = "self"
    if not has(adapter, "legal"):
        greeting["lists_legal"] = False
    return greeting


class Match:
    """One instance of an adapter."""

    def __init__(self, adapter: type, request: Json) -> None:
        setup = Setup(request.get("rules", {}), request.get("start", {}), request.get("seed", 0))
        self.engine = adapter(setup)
        self.laws = Laws(self.engine)
        self.laws.begin()

    def after_step(self, **more: object) -> Json:
        position, broken = self.position(**more), self.laws.judge_step()
        return position | {"broken": broken} if broken and not position.get("broken") else position

    def position(self, **more: object) -> Json:
        position = self.engine.position()
        if not isinstance(position, Mapping) or "turn" not in position:
            raise AdapterError(f"`position` must return a dict with a `turn`, not {position!r}")
        for key in ("legal", "zones"):
            if key in position:
                raise AdapterError(f"`{key}` is a method of its own, not a key of the position")
        if has(self.engine, "legal") and position["turn"] not in ("deal", "over"):
            legal = self.engine.legal()
            if isinstance(legal, Mapping) and not isinstance(position["turn"], str):
                more["legal"] = {seat: list(actions) for seat, actions in legal.items()}
            else:
                more["legal"] = list(legal)
        if has(self.engine, "zones"):
            more["zones"] = list(self.engine.zones())
        return {**position, **more}

    def act(self, seat: str, action: str) -> Json:
        if has(self.engine, "act"):
            self.engine.act(seat, action)
            return self.after_step()
        reason = self.engine.try_act(seat, action)
        if reason is None:
            return self.after_step()
        if not isinstance(reason, str):
            raise AdapterError(f"`try_act` must return a reason or None, not {reason!r}")
        return self.position(refused=reason)

    def view(self, seat: str | None) -> object:
        return self.engine.spectate() if seat is None else self.engine.view(seat)

    def swapped_view(self, seat: str | None, cards: list[str]) -> object:
        self.engine.swap(*cards)
        try:
            # A copy, since the view may hold the very lists that are about to be swapped back.
            return json.loads(json.dumps(self.view(seat)))
        except Exception:
            # The rules may never lead to such a state, so this proves nothing.
            return None
        finally:
            self.engine.swap(*cards)

    def answer(self, request: Json) -> Json:
        match request["type"]:
            case "new":
                return self.position()
            case "deal" if has(self.engine, "deal_own"):
                return self.after_step(dealt=self.engine.deal_own(request["seed"]))
            case "deal":
                self.engine.deal(request["cards"])
                return self.after_step()
            case "act":
                return self.act(request["seat"], request["action"])
            case "bot":
                return {"action": self.engine.bot(request["seed"])}
            case "shuffle":
                return {"cards": self.engine.shuffle(request["seed"])}
            case "view" if request.get("swap"):
                return {"view": self.swapped_view(request.get("seat"), request["swap"])}
            case "view":
                return {"view": self.view(request.get("seat"))}
            case "save":
                return {"saved": self.engine.save()}
            case "restore":
                self.engine.restore(request["saved"])
                self.laws.begin()
                return self.position()
            case unknown:
                raise AdapterError(f"unknown request {unknown!r}")


def messages(adapter: type, requests: Iterable[Json]) -> Iterator[Json]:
    """Gives the greeting, then the answer to each request."""
    yield greet(adapter)
    current = None
    for request in requests:
        if request["type"] == "new":
            current = Match(adapter, request)
        if current is None:
            raise AdapterError("the first request must be `new`")
        yield current.answer(request)
