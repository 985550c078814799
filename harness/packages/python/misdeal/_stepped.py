"""A match of an adapter that has a method for each step."""

import base64
import pickle
from collections.abc import Iterable, Mapping
from numbers import Integral

from . import _chance
from ._calling import call_hook, settled
from ._cards import Cards, as_listed
from ._json import Writer
from ._laws import Laws
from ._match import Match
from ._types import AdapterError, Json, Own, Setup, has

# Begins a save that holds more than the adapter's own text.
PACKED = "misdeal-packed:"
# Those that an adapter may lack, and that are wanted at every step.
METHODS = ("act", "legal", "piles", "zones")
ONLY_TEXT = {str}


class SteppedMatch(Match):
    def __init__(self, kind: Own, setup: Setup) -> None:
        _chance.seed(setup.seed)
        self.first_chance = _chance.state()
        self.adapter, self.laws = kind(setup), Laws(kind)
        self.cards = Cards(self.adapter, kind.greeting.get("pack"))
        self.writer = Writer(self.cards)
        self.methods = {name for name in METHODS if has(self.adapter, name)}
        self.listed: dict[str, object] = {}
        """The engine's own value for each action that it has listed, unless all are text."""
        self.offered: list[str] = []

    def begin(self) -> Json:
        call_hook(self.adapter, "before_match")
        self.laws.begin(self.adapter)
        return self.position()

    def close(self) -> None:
        call_hook(self.adapter, "after_match")

    def spelled(self, actions: Iterable[Own]) -> list[str]:
        actions = list(actions)
        texts = actions
        if self.listed or not ONLY_TEXT.issuperset(map(type, actions)):
            texts = list(map(self.cards.spell, actions))
            self.listed.update(zip(texts, actions, strict=True))
        self.offered += texts
        return texts

    def position(self) -> Json:
        adapter, methods, given = self.adapter, self.methods, settled(self.adapter.position())
        if not (type(given) is dict or isinstance(given, Mapping)) or "turn" not in given:
            raise AdapterError(f"`position` must return a dict with a `turn`, not {given!r}")
        if "legal" in given or "zones" in given:
            key = "legal" if "legal" in given else "zones"
            raise AdapterError(f"`{key}` is a method of its own, not a key of the position")
        position, turn, self.offered = {**given}, given["turn"], []
        # Between deals, an engine may leave its cards lying, or clear only some of its lists.
        is_playing = turn not in ("deal", "over")
        # Before the actions, whose cards are known by the classes of those in the piles.
        if "piles" in methods and is_playing:
            position["zones"] = self.cards.zones()
        if "legal" in methods and is_playing:
            legal = settled(adapter.legal())
            if not isinstance(turn, str) and isinstance(legal, Mapping):
                position["legal"] = {seat: self.spelled(it) for seat, it in legal.items()}
            else:
                position["legal"] = self.spelled(legal)
        if "may" in position and isinstance(may := position["may"], Mapping):
            position["may"] = {seat: self.spelled(actions or ()) for seat, actions in may.items()}
        if "zones" in methods:
            position["zones"] = list(settled(adapter.zones()))
        return position

    def deal(self, request: Json) -> Json:
        self.cards.begin_deal()
        if has(self.adapter, "deal"):
            settled(self.adapter.deal(request["cards"]))
            return self.judged(self.position())
        _chance.seed(request["seed"])
        dealt = settled(self.adapter.deal_own(_chance.Seed(request["seed"])))
        return self.judged(self.position() | {"dealt": dealt})

    def own_action(self, text: str) -> object:
        text = as_listed(text, self.offered)
        if not self.listed:
            return text
        are_numbers = isinstance(next(iter(self.listed.values())), Integral)
        return self.listed.get(text, int(text) if are_numbers and text.isdecimal() else text)

    def act(self, seat: str, action: str) -> Json:
        if "act" in self.methods:
            settled(self.adapter.act(seat, self.own_action(action)))
            return self.judged(self.position())
        reason = settled(self.adapter.try_act(seat, self.own_action(action)))
        if reason is None:
            return self.judged(self.position())
        if not isinstance(reason, str):
            raise AdapterError(f"`try_act` must return a reason or None, not {reason!r}")
        return self.position() | {"refused": reason}

    def view(self, seat: str | None) -> object:
        return settled(self.adapter.spectate() if seat is None else self.adapter.view(seat))

    def save(self) -> str:
        """Adds the state of chance if that has moved, since the engine can't save it."""
        saved, chance = settled(self.adapter.save()), _chance.state()
        if isinstance(saved, str) and pickle.dumps(chance) == pickle.dumps(self.first_chance):
            return saved
        return PACKED + base64.b64encode(pickle.dumps((saved, chance))).decode()

    def restore(self, saved: Own) -> Json:
        chance = self.first_chance
        if saved.startswith(PACKED):
            # It comes only from `save` in the same run: no file holds one.
            saved, chance = pickle.loads(base64.b64decode(saved.removeprefix(PACKED)))
        settled(self.adapter.restore(saved))
        _chance.restore(chance)
        self.laws.begin(self.adapter)
        return self.position()

    def other_answer(self, request: Json) -> Json:
        match request["type"]:
            case "shuffle":
                with _chance.aside(request["seed"]):
                    return {"cards": settled(self.adapter.shuffle(_chance.Seed(request["seed"])))}
            case "save":
                return {"saved": self.save()}
            case "restore":
                return self.restore(request["saved"])
        return super().other_answer(request)
