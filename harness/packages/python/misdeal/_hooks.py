"""Standing in for a function wherever an engine may look it up, with no change to the engine."""

import sys
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any

from ._types import AdapterError

Function = Callable[..., Any]
Around = Callable[[Function, tuple[Any, ...], dict[str, Any]], Any]
"""Is given the real function and its arguments, and makes the call or doesn't."""

WRAPPERS = (staticmethod, classmethod)
_arounds: dict[object, list[Around]] = {}


def holders() -> Iterator[Any]:
    """Every module, since `from random import shuffle` copies a name, and each class in one."""
    for module in list(sys.modules.values()):
        yield module
        values = list(getattr(module, "__dict__", {}).values())
        yield from (value for value in values if issubclass(type(value), type))


def stand_in(function: Function) -> list[Around] | None:
    arounds: list[Around] = []

    @wraps(function)
    def wrapper(*arguments: object, **named: object) -> object:
        def call(depth: int) -> Function:
            if depth == len(arounds):
                return function
            return lambda *it, **its: arounds[depth](call(depth + 1), it, its)

        return call(0)(*arguments, **named)

    is_found = False
    for holder in {id(it): it for it in holders()}.values():
        for name, value in list(getattr(holder, "__dict__", {}).items()):
            is_wrapped = type(value) in WRAPPERS and value.__func__ is function
            if value is function or is_wrapped:
                setattr(holder, name, type(value)(wrapper) if is_wrapped else wrapper)
                is_found = True
    if is_found:
        _arounds[function] = _arounds[wrapper] = arounds
    return arounds if is_found else None


def arounds_of(function: Function) -> list[Around]:
    """The list of what is done around each call of the function, to add to and take from."""
    if not callable(function):
        raise AdapterError(
            f"give the engine's function itself, as in Deck.shuffle, not {function!r}"
        )
    # A bound method is made anew each time, unless a module keeps it, as `random` does.
    candidates = [function, getattr(function, "__func__", function)]
    for candidate in candidates:
        if candidate in _arounds:
            return _arounds[candidate]
    for candidate in candidates:
        if (arounds := stand_in(candidate)) is not None:
            return arounds
    raise AdapterError(
        f"{function!r} can't be watched: it belongs to no module, nor a class in one"
    )
