"""Tests a card-game engine with misdeal.

An adapter is a class with a `greeting`, made anew from a `Setup` for each match. The shortest kind
has `Loop` as its base, or one of `misdeal.openspiel`, `misdeal.rlcard` and `misdeal.pettingzoo`.
The other kind has a method for each step:

    position() -> Position
    deal(cards)         or  deal_own(seed) -> the cards that it dealt
    act(seat, action)   or  try_act(seat, action) -> the reason for a refusal, or None
    legal() -> actions      which only an engine with `try_act` may leave out

Each of these enables further checks:

    piles() or zones()          view(seat) -> anything, or None
    bot(seed) -> action         save() -> str or bytes, with restore(saved)
    shuffle(seed) -> cards

Its `laws` may list functions that assert something of the adapter before a step and after it.

`run`, `check` and `scenarios` test it, and `python -m misdeal.serve MODULE:CLASS` makes it an
`--engine`.
"""

from ._loop import Loop
from ._testing import EXAMPLES, Failure, Options, Result, RunOptions, check, run, scenarios
from ._types import REST, Greeting, Law, Position, Setup, Zone

__all__ = [
    "EXAMPLES",
    "REST",
    "Failure",
    "Greeting",
    "Law",
    "Loop",
    "Options",
    "Position",
    "Result",
    "RunOptions",
    "Setup",
    "Zone",
    "check",
    "run",
    "scenarios",
]
