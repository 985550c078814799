"""Running the `misdeal` command on an adapter, from inside a test."""

import importlib.metadata
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from ._protocol import AdapterError, greet
from ._types import Adapter

EXAMPLES = Path(__file__).parent / "seeds"
"""The rule examples, in a folder for each game."""

# Set in an adapter's process, where a run would start adapters without end.
SERVING = "MISDEAL_SERVING"

# pytest then shows the report, and none of this file.
__tracebackhide__ = True

Argument = str | int | os.PathLike[str]


def run(adapter: type[Adapter], /, *arguments: Argument) -> None:
    """Simulates matches, with any flags of `misdeal run`, and prints the report.

    A failure raises AssertionError with the report, and a wrong call RuntimeError.
    """
    call("run", adapter, arguments)


def check(adapter: type[Adapter], /, *arguments: Argument) -> None:
    """As `run`, for the scenario files, folders and flags of `misdeal check`."""
    call("check", adapter, arguments)


def call(command: str, adapter: type, arguments: tuple[Argument, ...]) -> None:
    if SERVING in os.environ:
        raise RuntimeError(f"call `{command}` from a test, not as the adapter is imported")
    words = [str(it) if isinstance(it, int) else os.fspath(it) for it in arguments]
    # misdeal ends when its input closes, and so when this process does, however that comes about.
    with subprocess.Popen(
        [program(), "--end-with-input", command, "--engine", engine_command(adapter), *words],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        report = "".join(process.stdout or ())
        status = process.wait()
    if status == 1:
        raise AssertionError(f"misdeal {command} failed\n{report}")
    if status != 0:
        raise RuntimeError(f"misdeal {command} exited with {status}\n{report}")
    print(report, end="")


def program() -> str:
    """Finds this package's binary, by its short name if it can: a report's commands repeat it."""
    on_path = shutil.which("misdeal")
    files = importlib.metadata.files("misdeal") or []
    recorded = [Path(it.locate()) for it in files if it.name in ("misdeal", "misdeal.exe")]
    # `pip install --target` records the wrong place.
    beside = [Path(__file__).parents[1] / "bin" / it.name for it in recorded]
    for binary in filter(Path.is_file, recorded + beside):
        return "misdeal" if on_path and binary.samefile(on_path) else str(binary.resolve())
    raise RuntimeError("the misdeal package has lost its binary: install it again")


def engine_command(adapter: type) -> str:
    if not isinstance(adapter, type):
        raise TypeError(f"give the adapter's class, not {adapter!r}")
    try:
        greet(adapter)
    except AdapterError as error:
        raise TypeError(error) from None
    module, name = adapter.__module__, adapter.__qualname__
    file = getattr(sys.modules.get(module), "__file__", None)
    if file is None or module == "__main__" or "<locals>" in name:
        raise TypeError(f"another process must import {name}: define it at the top of a module")
    top = Path(file).absolute().parents[module.count(".") + (Path(file).stem == "__init__")]
    words = [sys.executable, "-m", "misdeal.serve", f"{module}:{name}", *added_folders(top)]
    return " ".join(map(quote_for_cmd, words)) if os.name == "nt" else shlex.join(words)


def added_folders(top: Path) -> list[str]:
    """Gives the folders that this process imports from and a new one may not, such as pytest's."""
    usual = [Path(sysconfig.get_path(it)) for it in ("stdlib", "platstdlib", "purelib", "platlib")]
    known = [Path.cwd(), Path(sysconfig.get_path("scripts"))]
    folders = dict.fromkeys([top, *(Path(it).absolute() for it in sys.path)])
    return [
        it.as_posix()
        for it in folders
        if it.is_dir() and it not in known and not any(map(it.is_relative_to, usual))
    ]


def quote_for_cmd(word: str) -> str:
    # No path on Windows holds a quote, and a `%` can be escaped only outside them.
    return '"' + word.replace("%", '"^%"') + '"'
