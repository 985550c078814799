"""Running the `misdeal` command on an adapter, from inside a test."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from ._commands import engine_command, program
from ._coverage import gathering
from ._options import File, Options, RunOptions, flags
from ._result import Failure, Result
from ._types import Adapter

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["EXAMPLES", "Failure", "Options", "Result", "RunOptions", "check", "run", "scenarios"]

EXAMPLES = Path(__file__).parent / "seeds"
"""The rule examples, in a folder for each game."""

# Set in an adapter's process, where a run would start adapters without end.
SERVING = "MISDEAL_SERVING"

# Each is told of every result that fails no test. The pytest plugin is one.
listeners: list[Callable[[Result], None]] = []

# The last lets output past the test runner, which would keep it until the test is over.
uncaptured: list[Callable[[], AbstractContextManager[object]]] = [nullcontext]

SECONDS_BETWEEN_LOOKS = 1

# pytest then shows the report, and none of this file.
__tracebackhide__ = True


def run(adapter: type[Adapter], /, *arguments: File | int, **options: Unpack[RunOptions]) -> Result:
    """Simulates matches, and prints the report. Options and arguments are `misdeal run`'s flags.

    A failure raises AssertionError with the report and a `result`, and a wrong call RuntimeError.
    """
    return judged("run", *call("run", adapter, [*arguments, *flags(options, RunOptions)]))


def check(adapter: type[Adapter], /, *arguments: File | int, **options: Unpack[Options]) -> Result:
    """As `run`, for the scenario files, folders and flags of `misdeal check`."""
    return judged("check", *call("check", adapter, [*arguments, *flags(options, Options)]))


def scenarios(
    adapter: type[Adapter], folder: File, /, **options: Unpack[Options]
) -> Callable[[Path], None]:
    """Makes a pytest test of each scenario file. Give the result a name that begins with `test`.

    A relative folder is looked for beside the file that calls this, then in the current folder.
    """
    caller = sys._getframe(1).f_globals
    beside = Path(caller.get("__file__", "")).parent / folder
    top = beside if beside.exists() else Path(folder).absolute()

    def test(scenario: Path) -> None:
        # The report repeats the path.
        if scenario.is_relative_to(Path.cwd()):
            scenario = scenario.relative_to(Path.cwd())
        status, result = call("check", adapter, [*flags(options, Options), "--", scenario])
        if result.skipped and result.skipped == len(result.data["cases"]):
            tell(result)
            pytest.skip(f"{scenario.name}: {'; '.join(dict.fromkeys(result.unchecked.values()))}")
        judged("check", status, result)

    # An adapter that is defined beside its tests shouldn't pay for them each time it starts.
    if SERVING in os.environ:
        return test
    import pytest

    test.__module__ = caller["__name__"]
    # A folder that is missing or empty is checked itself, so that the test fails and says why.
    files = {it.relative_to(top).as_posix(): it for it in scenario_files(top, set())}
    files = files or {top.name: top}
    return pytest.mark.parametrize("scenario", list(files.values()), ids=list(files))(test)


def scenario_files(folder: Path, visited: set[Path]) -> Iterator[Path]:
    """Finds the files that `misdeal check` finds. Links may lead round in a circle."""
    if not folder.is_dir() or folder.resolve() in visited:
        return
    visited.add(folder.resolve())
    for path in sorted(it for it in folder.iterdir() if not it.name.startswith(".")):
        if path.is_dir():
            yield from scenario_files(path, visited)
        elif path.suffix.lower() in (".yaml", ".yml", ".pbn"):
            yield path


def call(command: str, adapter: type, arguments: Iterable[File | int]) -> tuple[int, Result]:
    """Gives the command's exit status, and what it found."""
    if SERVING in os.environ:
        raise RuntimeError(f"call `{command}` from a test, not as the adapter is imported")
    words = [str(it) if isinstance(it, int) else os.fspath(it) for it in arguments]
    engine = engine_command(adapter)
    with tempfile.TemporaryDirectory(prefix="misdeal-") as folder:
        written = take_json_flag(words) or Path(folder, "result.json")
        # misdeal ends when its input closes, and so when this process does, in whatever way.
        start = [program(), "--end-with-input", command, "--engine", engine, f"--json={written}"]
        said, noted = Path(folder, "said"), Path(folder, "noted")
        with (
            gathering(Path(folder)) as variables,
            said.open("wb") as output,
            noted.open("wb") as errors,
            subprocess.Popen(
                start + words,
                env=os.environ | variables,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=errors,
            ) as process,
        ):
            status, unshown = wait_for(process, noted)
        # Standard error has the progress, and the reason for any other status.
        files = [said] if status in (0, 1) else [said, noted]
        report = "".join(it.read_text(encoding="utf-8", errors="replace") for it in files)
        if status in (0, 1):
            print(unshown, end="", file=sys.stderr)
        # After a wrong call, a file that the caller named may hold anything.
        is_ours = status in (0, 1) or written.parent == Path(folder)
        data = json.loads(written.read_bytes()) if is_ours and written.is_file() else {}
    return status, Result(report, data)


def wait_for(process: subprocess.Popen[bytes], progress: Path) -> tuple[int, str]:
    """Shows its progress, if it takes a while. Gives its exit status and what is left to show."""
    with progress.open(encoding="utf-8", errors="replace") as lines:
        while True:
            try:
                return process.wait(SECONDS_BETWEEN_LOOKS), lines.read()
            except subprocess.TimeoutExpired:
                if news := lines.read():
                    with uncaptured[-1]():
                        print(news, end="", file=sys.stderr, flush=True)


def take_json_flag(words: list[str]) -> Path | None:
    """Removes the caller's `--json`, which can't be given twice, and gives its file."""
    for at, word in enumerate(words):
        if word == "--json" and words[at + 1 :]:
            words[at] += "=" + words.pop(at + 1)
        if words[at].startswith("--json="):
            file = words.pop(at).removeprefix("--json=")
            return None if file == "-" else Path(file)
    return None


def judged(command: str, status: int, result: Result) -> Result:
    if status == 1:
        failure = Failure(f"misdeal {command} failed\n{result.report}")
        failure.result = result
        raise failure
    if status != 0:
        raise RuntimeError(f"misdeal {command} exited with {status}\n{result.report}")
    print(result.report, end="")
    tell(result)
    return result


def tell(result: Result) -> None:
    for listener in listeners:
        listener(result)
