"""Whatever an engine gives, as JSON."""

import json
import math
from collections.abc import Iterable, Mapping
from enum import Enum
from functools import partial

from ._cards import Cards
from ._types import Own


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


def dumps(cards: Cards, message: object) -> str:
    try:
        return json.dumps(message, default=partial(simpler, cards), allow_nan=False)
    except (TypeError, ValueError):
        return json.dumps(plain(cards, message))
