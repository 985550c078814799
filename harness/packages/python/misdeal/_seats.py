"""An engine's seats and totals, which it numbers, by misdeal's names for them."""

from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any

from ._types import AdapterError, Own

COMPASS = "NESW"


def seat_names(adapter: object) -> list[str]:
    """In the engine's order."""
    seats = getattr(adapter, "seats", COMPASS)
    return [f"P{it + 1}" for it in range(seats)] if isinstance(seats, int) else list(seats)


def seat_players(adapter: Own, players: int) -> None:
    """Gives each player a seat, unless the adapter has named as many."""
    if len(seat_names(adapter)) != players:
        adapter.seats = players


def clockwise(seats: Iterable[str]) -> list[str]:
    return sorted(seats, key=lambda seat: (COMPASS.find(seat), len(seat), seat))


def seat_name(adapter: object, seat: object) -> str:
    names = seat_names(adapter)
    if isinstance(seat, Integral) and 0 <= int(seat) < len(names):
        return names[int(seat)]
    if seat not in names:
        raise AdapterError(
            f"{seat!r} is no seat: give one of {' '.join(names)} or its number from 0, "
            "or set `seats` to the number of players"
        )
    return str(seat)


def side_name(adapter: object, side: object, sides: int) -> str:
    """Seats take turns to join the sides."""
    if not isinstance(side, Integral):
        return str(side)
    return "".join(clockwise(seat_names(adapter)[int(side) % sides :: sides]))


def totals(adapter: Own) -> dict[str, Any]:
    given = adapter.scores()
    by_side = given if isinstance(given, Mapping) else dict(enumerate(given))
    return {side_name(adapter, side, len(by_side)): total for side, total in by_side.items()}
