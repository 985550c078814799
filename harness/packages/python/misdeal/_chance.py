"""Every source of chance in the process, seeded so that a match can be played again."""

import gc
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from ._types import Own

NUMPY_SEEDS = 2**32


class Seed(int):
    """A seed that numpy takes too, though it may be above numpy's limit."""

    def squeeze(self) -> int:
        # `numpy.random.seed` and `RandomState` call this first, taking their seed for an array.
        return self % NUMPY_SEEDS


@cache
def sources() -> tuple[list[random.Random], list[Any]]:
    """Finds the generators that were made on import, and has later ones take our seeds."""
    entropy, seed_with = random.Random(), random.Random.seed

    def seed_unless_given(generator: random.Random, a: Own = None, version: int = 2) -> None:
        # A float is the time of day.
        seed_with(generator, entropy.getrandbits(64) if isinstance(a, float | None) else a, version)

    vars(random).update(
        # `SystemRandom`, `secrets` and numpy's unseeded generators all draw on this.
        _urandom=entropy.randbytes,
        seed=seed_unless_given.__get__(vars(random)["_inst"]),
    )
    random.Random.seed = seed_unless_given  # type: ignore[method-assign,assignment]
    numpy = sys.modules.get("numpy")
    kinds = (numpy.random.BitGenerator,) if numpy else ()
    everything = gc.get_objects()
    return (
        [it for it in everything if type(it) is random.Random],
        [it for it in everything if issubclass(type(it), kinds)],
    )


def seed(number: int) -> None:
    pythons, numpys = sources()
    for generator in pythons:
        generator.seed(number)
    for bits in numpys:
        bits.state = type(bits)(number).state
    # It keeps a spare normal deviate, and may have been imported only as the engine played.
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(number % NUMPY_SEEDS)


def state() -> tuple[list[Any], list[Any]]:
    pythons, numpys = sources()
    return [it.getstate() for it in pythons], [it.state for it in numpys]


def restore(saved: tuple[list[Any], list[Any]]) -> None:
    pythons, numpys = sources()
    for generator, own in zip(pythons, saved[0], strict=True):
        generator.setstate(own)
    for bits, own in zip(numpys, saved[1], strict=True):
        bits.state = own


@contextmanager
def aside(number: int | None = None) -> Iterator[None]:
    """For a question that is no step, and so must leave the match's chance as it was."""
    before = state()
    if number is not None:
        seed(number)
    try:
        yield
    finally:
        restore(before)
