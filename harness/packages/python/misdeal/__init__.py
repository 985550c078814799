"""Tests a card-game engine with misdeal.

An adapter is a class with a `greeting`, made anew from a `Setup` for each match. Its methods are:

    position() -> Position
    deal(cards)         or  deal_own(seed) -> the cards that it dealt
    act(seat, action)   or  try_act(seat, action) -> the reason for a refusal, or None
    legal() -> actions      which only an engine with `try_act` may leave out

Each of these enables further checks:

    zones() -> list[Zone]       view(seat) -> JSON, or None
    bot(seed) -> action         save() -> str, with restore(saved)
    shuffle(seed) -> cards

Its `laws` may list functions that assert something of the adapter before a step and after it.

`run` and `check` test it, and `python -m misdeal.serve MODULE:CLASS` makes it an `--engine`.
"""

from ._testing import EXAMPLES, check, run
from ._types import Greeting, Law, Position, Setup, Zone

__all__ = ["EXAMPLES", "Greeting", "Law", "Position", "Setup", "Zone", "check", "run"]
