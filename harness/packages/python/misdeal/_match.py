"""One match of an adapter: the answer to each request. Subclasses take the steps."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from . import _chance
from ._calling import settled
from ._cards import Cards
from ._json import Writer
from ._laws import Laws
from ._types import AdapterError, Json, has

NO_VIEW = '{"view": null}'


class Match(ABC):
    adapter: Any
    cards: Cards
    writer: Writer
    laws: Laws
    has_reached = False

    @abstractmethod
    def begin(self) -> Json: ...

    @abstractmethod
    def deal(self, request: Json) -> Json: ...

    @abstractmethod
    def act(self, seat: str, action: str) -> Json: ...

    @abstractmethod
    def view(self, seat: str | None) -> object: ...

    @abstractmethod
    def close(self) -> None: ...

    def judged(self, position: Json) -> Json:
        broken = self.laws.laws and self.laws.judge_step(self.adapter)
        return position | {"broken": broken} if broken and not position.get("broken") else position

    @contextmanager
    def swapped_by_the_adapter(self, one: str, other: str) -> Iterator[bool]:
        settled(self.adapter.swap(one, other))
        try:
            yield True
        finally:
            settled(self.adapter.swap(one, other))

    def swapped_view(self, seat: str | None, cards: Sequence[str]) -> str:
        swapped = self.swapped_by_the_adapter if has(self.adapter, "swap") else self.cards.swapped
        with swapped(*cards) as has_moved:
            try:
                # Written at once, since it may hold the lists that are about to be swapped back.
                return self.writer.text({"view": self.view(seat)}) if has_moved else NO_VIEW
            except Exception:
                # The rules may never lead to such a state, so this proves nothing.
                return NO_VIEW

    def swap_shows(self, seat: str | None, cards: Sequence[str]) -> bool:
        plain = self.writer.text({"view": self.view(seat)})
        return self.swapped_view(seat, cards) not in (NO_VIEW, plain)

    def swaps_reach_views(self, seat: str | None, cards: Sequence[str]) -> bool:
        """A swap in `piles` doesn't reach a view that was built earlier, such as a log."""
        self.has_reached = (
            self.has_reached
            or has(self.adapter, "swap")
            or self.swap_shows(seat, cards)
            or any(self.swap_shows(*swap) for swap in self.cards.swaps_of_hands())
        )
        return self.has_reached

    def other_answer(self, request: Json) -> Json:
        raise AdapterError(f"unknown request {request['type']!r}")

    def answer(self, request: Json) -> str:
        match request["type"]:
            case "act":
                answer = self.act(request["seat"], request["action"])
            case "new":
                answer = self.begin()
            case "deal":
                answer = self.deal(request)
            case "view":
                with _chance.aside():
                    seat, cards = request.get("seat"), request.get("swap")
                    if cards:
                        can_tell = self.swaps_reach_views(seat, cards)
                        return self.swapped_view(seat, cards) if can_tell else NO_VIEW
                    answer = {"view": self.view(seat)}
            case "bot":
                with _chance.aside(request["seed"]):
                    action = settled(self.adapter.bot(_chance.Seed(request["seed"])))
                answer = {"action": self.spell_choice(action)}
            case _:
                answer = self.other_answer(request)
        if "zones" not in answer:
            return self.writer.text(answer)
        position = answer.copy()
        return self.writer.position(position, position.pop("zones"))

    def spell_choice(self, action: object) -> str:
        return self.cards.spell(action)
