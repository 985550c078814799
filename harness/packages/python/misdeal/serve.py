"""Offers an adapter over standard input and output, as an `--engine`.

usage: python -m misdeal.serve MODULE:CLASS [FOLDER ...]

Imports are looked for in each FOLDER and in the current one.
"""

import importlib
import json
import os
import sys
from typing import TextIO

from ._protocol import AdapterError, messages
from ._testing import SERVING

__all__: list[str] = []


def _take_streams() -> tuple[TextIO, TextIO]:
    """Keeps both streams from the engine, even from its C code and its child processes."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8", newline="\n")
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, answers


def _load(module: str, name: str) -> type:
    found: object = importlib.import_module(module)
    for part in name.split("."):
        found = getattr(found, part, None)
    if not isinstance(found, type):
        raise AdapterError(f"the module {module} has no class {name}")
    return found


def _main(target: str = "", *folders: str) -> None:
    module, _, name = target.partition(":")
    if not module or not name or module.endswith(".py"):
        raise AdapterError("name the adapter as MODULE:CLASS, such as adapter:Adapter")
    # Before the import, which may print too.
    requests, answers = _take_streams()
    os.environ[SERVING] = "1"
    sys.path[:0] = [*map(os.path.abspath, folders), os.getcwd()]
    for message in messages(_load(module, name), map(json.loads, requests)):
        print(json.dumps(message), file=answers, flush=True)


if __name__ == "__main__":
    try:
        _main(*sys.argv[1:])
    except AdapterError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
