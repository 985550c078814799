"""A match of an adapter that has a method for each step."""

import base64
import pickle
from collections.abc import Iterable, Mapping
from numbers import Integral

from . import _chance
from ._calling import call_hook, settled
from ._cards import Cards
from ._laws import Laws
from ._match import Match
from ._types import AdapterError, Json, Own, Setup, has

# Begins a save that holds more than the adapter's own text.
PACKED = "misdeal-packed:"


class SteppedMatch(Match):
    def __init__(self, kind: Own, setup: Setup) -> None:
        _chance.seed(setup.seed)
        self.first_chance = _chance.state()
        self.adapter, self.laws = kind(setup), Laws(kind)
        self.cards = Cards(self.adapter, kind.greeting.get("pack"))
        self.listed: dict[str, object] = {}
        """The engine's own value for each action that it has listed."""

    def begin(self) -> Json:
        call_hook(self.adapter, "before_match")
        self.laws.begin(self.adapter)
        return self.position()

    def close(self) -> None:
        call_hook(self.adapter, "after_match")

    def spelled(self, actions: Iterable[object] | None) -> list[str]:
        pairs = [(self.cards.spell(action), action) for action in actions or ()]
        self.listed.update(pairs)
        return [text for text, _ in pairs]

    def position(self, **more: object) -> Json:
        adapter, position = self.adapter, settled(self.adapter.position())
        if not isinstance(position, Mapping) or "turn" not in position:
            raise AdapterError(f"`position` must return a dict with a `turn`, not {position!r}")
        for key in ("legal", "zones"):
            if key in position:
                raise AdapterError(f"`{key}` is a method of its own, not a key of the position")
        # Before the actions, whose cards are known by the classes of those in the piles.
        zones = self.cards.zones() if has(adapter, "piles") else None
        if has(adapter, "legal") and position["turn"] not in ("deal", "over"):
            legal = settled(adapter.legal())
            if isinstance(legal, Mapping) and not isinstance(position["turn"], str):
                more["legal"] = {seat: self.spelled(list(it)) for seat, it in legal.items()}
            else:
                more["legal"] = self.spelled(list(legal))
        if isinstance(may := position.get("may"), Mapping):
            more["may"] = {seat: self.spelled(actions) for seat, actions in may.items()}
        if has(adapter, "zones"):
            zones = list(settled(adapter.zones()))
        return {**position, **more} if zones is None else {**position, **more, "zones": zones}

    def deal(self, request: Json) -> Json:
        self.cards.begin_deal()
        if has(self.adapter, "deal"):
            settled(self.adapter.deal(request["cards"]))
            return self.judged(self.position())
        _chance.seed(request["seed"])
        dealt = settled(self.adapter.deal_own(_chance.Seed(request["seed"])))
        return self.judged(self.position(dealt=dealt))

    def own_action(self, text: str) -> object:
        are_numbers = self.listed and isinstance(next(iter(self.listed.values())), Integral)
        return self.listed.get(text, int(text) if are_numbers and text.isdecimal() else text)

    def act(self, seat: str, action: str) -> Json:
        if has(self.adapter, "act"):
            settled(self.adapter.act(seat, self.own_action(action)))
            return self.judged(self.position())
        reason = settled(self.adapter.try_act(seat, self.own_action(action)))
        if reason is None:
            return self.judged(self.position())
        if not isinstance(reason, str):
            raise AdapterError(f"`try_act` must return a reason or None, not {reason!r}")
        return self.position(refused=reason)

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
