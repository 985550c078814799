"""Offers an adapter over standard input and output, as an `--engine`.

usage: python -m misdeal.serve MODULE:CLASS [FOLDER ...]
       python -m misdeal.serve FILE.py:CLASS [FOLDER ...]

Imports are looked for in each FOLDER, in the current one, and beside FILE.py.
"""

import importlib
import importlib.util
import json
import os
import site
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import BinaryIO

from ._coverage import measured
from ._protocol import AdapterError, messages
from ._testing import SERVING
from ._types import Json

__all__ = ["main"]


def main(adapter: type) -> None:
    """Serves this class until the input ends, so that a script can be an `--engine` itself."""
    _serve(lambda: adapter)


def _serve(load: Callable[[], type]) -> None:
    # Before the import, which may print too.
    requests, answers = _take_streams()
    os.environ[SERVING] = "1"
    try:
        with measured():
            for line in messages(load(), map(_read, requests)):
                try:
                    answers.write(f"{line}\n".encode())
                    answers.flush()
                except BrokenPipeError:
                    # A run may end with answers unread. Its input ends too, and teardown follows.
                    pass
    except AdapterError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    finally:
        requests.close()
        with suppress(BrokenPipeError):
            answers.close()


def _read(line: bytes) -> Json:
    # Most requests are actions, which come again and again. An adapter may change any other.
    request: Json = _read_action(line) if line.startswith(b'{"type":"act",') else json.loads(line)
    return request


_read_action = lru_cache(maxsize=4096)(json.loads)


def _take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keeps both streams from the engine, even from its C code and its child processes."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, answers


def _load(target: str = "", *folders: str) -> type:
    source, _, name = target.rpartition(":")
    if not source or not name:
        raise AdapterError(
            "name the adapter as MODULE:CLASS or FILE.py:CLASS, such as adapter:Adapter"
        )
    sys.path[:0] = [*map(os.path.abspath, folders), os.getcwd()]
    for folder in folders:
        # Under `uv run --with`, another environment's packages come so, editable ones included.
        if Path(folder).name == "site-packages":
            site.addsitedir(folder)
    is_file = source.endswith(".py")
    found: object = _import_file(Path(source)) if is_file else importlib.import_module(source)
    for part in name.split("."):
        found = getattr(found, part, None)
    if not isinstance(found, type):
        raise AdapterError(f"the module {source} has no class {name}")
    return found


def _import_file(file: Path) -> ModuleType:
    if not file.is_file():
        raise AdapterError(f"there is no file {file}")
    file = Path(os.path.abspath(file))
    # Its package is imported first, so that relative imports work.
    top = file.parent
    while (top / "__init__.py").is_file() and top.name.isidentifier():
        top = top.parent
    sys.path.insert(0, str(top))
    package = file.parent.relative_to(top).parts
    if package and file.stem == "__init__":
        return importlib.import_module(".".join(package))
    if package and "." not in file.stem:
        return importlib.import_module(".".join([*package, file.stem]))
    # It may be called `random.py`, and mustn't take that module's place.
    name = f"_{file.stem}" if file.stem in sys.modules else file.stem
    spec = importlib.util.spec_from_file_location(name.replace(".", "_"), file)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


if __name__ == "__main__":
    _serve(lambda: _load(*sys.argv[1:]))
