"""Whatever an engine gives, as JSON."""

import json
import math
from collections.abc import Iterable, Mapping
from enum import Enum
from functools import lru_cache, partial
from itertools import compress, count
from operator import ne

from ._cards import Cards
from ._types import Json, Own


def simpler(cards: Cards, value: Own) -> object:
    """Gives all that a value holds, since a part that was left out could hide a leak."""
    if cards.is_card(value) or isinstance(value, Enum):
        return cards.spell(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, set | frozenset):
        return sorted(value, key=cards.spell)
    if isinstance(value, Mapping):
        return dict(value)
    if callable(value):
        return getattr(value, "__name__", type(value).__name__)
    if isinstance(value, Iterable) and not getattr(value, "__dict__", None):
        return list(value)
    slots = (name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ()))
    fields = {name: getattr(value, name, None) for name in slots} | getattr(value, "__dict__", {})
    return fields or (type(value).__name__ if " at 0x" in str(value) else str(value))


def plain(cards: Cards, value: object, within: tuple[int, ...] = ()) -> object:
    """The slow way, for what `json` refuses: an infinity, a key that is no text, or a cycle."""
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if isinstance(value, str | int | float | None):
        return value
    if id(value) in within:
        return "(cycle)"
    inner = partial(plain, cards, within=(*within, id(value)))
    if isinstance(value, dict):
        return {cards.spell(key): inner(it) for key, it in value.items()}
    return (
        list(map(inner, value)) if isinstance(value, list | tuple) else inner(simpler(cards, value))
    )


class Writer:
    """Writes one match's answers."""

    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        self.encode = json.JSONEncoder(
            default=partial(simpler, cards),
            allow_nan=False,
            check_circular=False,
            separators=(",", ":"),
        ).encode
        self.zones: list[Own] = []
        """Copies of the last position's zones, where they are plain enough to compare."""
        self.texts: list[str] = []

    def text(self, message: object) -> str:
        try:
            return self.encode(message)
        except (TypeError, ValueError, RecursionError):
            return self.encode(plain(self.cards, message))

    def position(self, position: Json, zones: list[Own]) -> str:
        """Zones are most of a position and a step changes few, so the others keep their text."""
        known, texts = self.zones, self.texts
        try:
            changed = list(compress(count(), map(ne, zones, known)))
        except Exception:
            # Cards or arrays of the engine's own may refuse to be compared with text.
            known.clear()
        if len(zones) != len(known):
            known[:], texts[:] = [None] * len(zones), [""] * len(zones)
            changed = list(range(len(zones)))
        for at in changed:
            known[at], texts[at] = self.zone(zones[at])
        return f'{self.text(position)[:-1]},"zones":[{",".join(texts)}]}}'

    def zone(self, zone: Own) -> tuple[Json | None, str]:
        try:
            copy = {**zone}
            cards = copy.pop("cards")
            if type(cards) is list and (not cards or "".join(cards).isalnum()):
                names = '"' + '","'.join(cards) + '"' if cards else ""
                text = f"{zone_head(*copy.items())}[{names}]}}"
                copy["cards"] = cards.copy()
                return copy, text
        except (TypeError, KeyError):
            pass
        return None, self.text(zone)


@lru_cache(maxsize=1024)
def zone_head(*fields: tuple[str, object]) -> str:
    """A zone's text up to its cards. It raises TypeError for a field that could change in place."""
    return json.dumps(dict(fields, cards=0), separators=(",", ":")).removesuffix("0}")
