"""What an adapter is given, and what it gives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Final, Literal, Protocol, TypedDict

Json = dict[str, Any]
Own = Any
"""Something of the engine's or the adapter's own, whose type we can't know."""

REST: Final = ...
"""As a pile: the cards that have left the other piles, for an engine that doesn't keep them."""


class AdapterError(Exception):
    """A mistake in how an adapter is written or named."""


def has(adapter: object, method: str) -> bool:
    return callable(getattr(adapter, method, None))


@dataclass(frozen=True)
class Setup:
    """How one match begins."""

    rules: dict[str, Any]
    start: dict[str, Any]
    seed: int
    """For whatever the engine draws for itself."""


Law = Callable[[Any, Any], object]
"""Asserts something of the adapter before a deal or an action, and of the adapter after it."""


class _Tricks(TypedDict):
    ranks: str
    """From the highest down, as in `AKQJT98765432`."""


class _ReadyMadeLaws(TypedDict, total=False):
    wins: Literal["highest", "lowest"]
    target: int | str
    """A number, or the name of an option."""
    at_once: bool
    points_per_deal: Sequence[int]
    opener: Literal["left", "right"]
    tricks: _Tricks
    symmetric: Sequence[Literal["suits", "seats"]]
    perfect_recall: bool


class _RequiredInGreeting(TypedDict):
    game: str


class Greeting(_RequiredInGreeting, total=False):
    """What the engine plays. The rest of the protocol's greeting follows from the methods."""

    options: Mapping[str, Sequence[bool | int | str] | Literal["any"]]
    start: Sequence[str] | bool
    single_deals: bool
    situations: Sequence[str]
    laws: _ReadyMadeLaws
    version: str
    # For --laws-only.
    phases: Sequence[str]
    transitions: Mapping[str, Sequence[str]]
    pack: Sequence[str]
    deal_budget: int
    match_budget: int


class _RequiredInBroken(TypedDict):
    law: str
    expected: str
    found: str


class _Broken(_RequiredInBroken, total=False):
    kind: str
    """Which way the law failed. Each kind is a cause of its own."""


class _RequiredInPosition(TypedDict):
    turn: str | Sequence[str]
    """A seat, `deal` or `over`. With a list of seats, `legal` maps each to its actions."""
    scores: Mapping[str, float]


class Position(_RequiredInPosition, total=False):
    """How the match stands, once the table has taken its own steps."""

    chooser: str | None
    winners: Sequence[str] | None
    may: Mapping[str, Sequence[str]] | None
    """What each seat may do now and needn't, on turn or not."""
    trumps: str | Sequence[str] | None
    """For the law `tricks`: a suit's letter, or the trump cards from the highest down."""
    broken: _Broken | None
    """One of the engine's own laws, if it has failed."""
    reached: Sequence[str] | None
    """Names from the greeting's `situations`."""
    # For --laws-only.
    phase: str
    seats: Sequence[str] | None
    draw: Mapping[str, int] | None
    pool: Sequence[str] | None


class _RequiredInZone(TypedDict):
    name: str
    cards: Sequence[str]


class Zone(_RequiredInZone, total=False):
    """A place that holds cards."""

    owner: str | None
    seen_by: Sequence[str] | Literal["all"] | None


class Adapter(Protocol):
    """The part that every adapter has."""

    greeting: ClassVar[Greeting]
