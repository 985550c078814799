"""A run ends with the test that started it."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pytest

LONG_TEST = """
import misdeal
from adapter import Adapter

def test_long():
    misdeal.run(Adapter, "--matches", 10**9, "--jobs", 1)
"""


def working_in(folder: Path) -> list[int]:
    found = []
    for link in Path("/proc").glob("[0-9]*/cwd"):
        with suppress(OSError):
            found += [int(link.parent.name)] if link.samefile(folder) else []
    return found


def comes_true(holds: Callable[[], bool]) -> bool:
    return any(holds() or time.sleep(0.05) for _ in range(600))


@pytest.mark.skipif(sys.platform != "linux", reason="looks for processes in /proc")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_killing_pytest_leaves_no_process(tmp_path: Path, name: str) -> None:
    subprocess.run(["misdeal", "new", "cards", "--python"], cwd=tmp_path, check=True)
    project = tmp_path / "cards"
    (project / "test_long.py").write_text(LONG_TEST)
    with subprocess.Popen([sys.executable, "-m", "pytest", "test_long.py"], cwd=project) as runner:
        try:
            # pytest, misdeal, its worker, and an engine with its keeper.
            assert comes_true(lambda: len(working_in(project)) >= 5)
            runner.send_signal(signal.Signals[name])
            assert comes_true(lambda: not working_in(project))
        finally:
            for process in working_in(project):
                with suppress(OSError):
                    os.kill(process, signal.SIGKILL)
