"""Calling an adapter's methods, any of which may be `async`."""

import importlib
from functools import cache
from types import CoroutineType

from ._types import Own, has


@cache
def event_loop() -> Own:
    """One for the whole process, so that a server which a hook has started lives on."""
    # Importing it takes a third of a process's start, and few adapters need it.
    return importlib.import_module("asyncio").new_event_loop()


def settled(value: Own) -> Own:
    """What a method gave, once it is ready."""
    return event_loop().run_until_complete(value) if type(value) is CoroutineType else value


def call_hook(owner: object, name: str) -> None:
    if has(owner, name):
        settled(getattr(owner, name)())
