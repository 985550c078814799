"""The commands that start misdeal and an adapter. A report repeats them, so they must last."""

import importlib.metadata
import os
import shlex
import shutil
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import PathFinder
from operator import attrgetter
from pathlib import Path
from types import ModuleType

from ._protocol import AdapterError, greet


def under_uv() -> bool:
    """`uv run` lends a PATH, and with `--with` an interpreter, that are gone when it ends."""
    return "UV_RUN_RECURSION_DEPTH" in os.environ


def binary() -> Path:
    files = importlib.metadata.files("misdeal") or []
    recorded = [Path(it.locate()) for it in files if it.name in ("misdeal", "misdeal.exe")]
    # `pip install --target` records the wrong place.
    beside = [Path(__file__).parents[1] / "bin" / it.name for it in recorded]
    for found in filter(Path.is_file, recorded + beside):
        return found.resolve()
    raise RuntimeError("the misdeal package has lost its binary: install it again")


def program() -> str:
    """Names this package's binary, briefly if it can."""
    own, on_path = binary(), shutil.which("misdeal")
    return "misdeal" if on_path and own.samefile(on_path) and not under_uv() else str(own)


def interpreter() -> Path:
    if not under_uv():
        return Path(sys.executable)
    # The environment that misdeal was installed in is kept.
    scripts = binary().parent
    if (scripts.parent / "pyvenv.cfg").is_file():
        return scripts / ("python.exe" if os.name == "nt" else "python")
    return Path(sys.executable).resolve()


def engine_command(adapter: type) -> str:
    if not isinstance(adapter, type):
        raise TypeError(f"give the adapter's class, not {adapter!r}")
    try:
        greet(adapter)
    except AdapterError as error:
        raise TypeError(error) from None
    for module, name in names_of(adapter):
        if file := vars(module).get("__file__"):
            path = Path(file).absolute()
            top = import_root(module.__name__, path)
            target = f"{module.__name__ if top else path.as_posix()}:{name}"
            words = [interpreter().as_posix(), "-m", "misdeal.serve", target, *added_folders(top)]
            return " ".join(map(quoted, words))
    raise TypeError(
        f"another process must import {adapter.__qualname__}: "
        "define it, or assign it to a name, at the top of a module"
    )


def names_of(adapter: type) -> Iterator[tuple[ModuleType, str]]:
    """Finds the names that a class has in modules. One from a factory isn't where it claims."""
    home, name = sys.modules.get(adapter.__module__), adapter.__qualname__
    with suppress(AttributeError):
        if home and attrgetter(name)(home) is adapter:
            yield home, name
    for module in [home, *sys.modules.copy().values()]:
        # Asking a lazy module for anything would load it.
        if type(module) is ModuleType:
            yield from ((module, key) for key, it in vars(module).copy().items() if it is adapter)


def import_root(module: str, file: Path) -> Path | None:
    """Gives the folder from which a module's name leads to its file.

    There is none for a script, nor for some names that `--import-mode=importlib` makes up.
    """
    parts = tuple(module.split("."))
    named = file.parent if file.stem == "__init__" else file.with_suffix("")
    if named.parts[-len(parts) :] != parts or parts == ("__main__",):
        return None
    top = named.parents[len(parts) - 1]
    # A folder with no `__init__.py` gives way to any installed package of its name.
    spec = PathFinder.find_spec(parts[0], [str(top), *sys.path])
    is_hidden = spec and spec.origin and not Path(spec.origin).is_relative_to(top / parts[0])
    return None if len(parts) > 1 and is_hidden else top


def added_folders(top: Path | None) -> list[str]:
    """Gives the folders that this process imports from and a new one may not, such as pytest's."""
    usual = [Path(sysconfig.get_path(it)) for it in ("stdlib", "platstdlib", "purelib", "platlib")]
    known = [Path.cwd(), Path(sysconfig.get_path("scripts"))]
    folders = dict.fromkeys(Path(it).absolute() for it in [top, *sys.path] if it is not None)
    return [
        it.as_posix()
        for it in folders
        if it.is_dir() and it not in known and not any(map(it.is_relative_to, usual))
    ]


def quoted(word: str) -> str:
    """Quotes as `sh` does, with no double quote, which PowerShell 5.1 drops from an argument."""
    return word if shlex.quote(word) == word else "'" + word.replace("'", "'\\''") + "'"
