"""Lets coverage.py, if it measures a test, see what the test's engines ran in their processes."""

import importlib.util
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SETTINGS = "MISDEAL_COVERAGE"

# What decides which lines are recorded, and in what form.
SHARED = (
    "branch",
    "concurrency",
    "include",
    "omit",
    "relative_files",
    "source",
    "source_dirs",
    "source_pkgs",
)

# With any of these, coverage.py or pytest-cov follows child processes already.
FOLLOWING = ("COVERAGE_PROCESS_START", "COVERAGE_PROCESS_CONFIG", "COV_CORE_DATAFILE")


@contextmanager
def gathering(folder: Path) -> Iterator[dict[str, str]]:
    """In a test: gives the variables for its engines, then adds what they measured to its own."""
    coverage = sys.modules.get("coverage")
    measuring = coverage.Coverage.current() if coverage and hasattr(coverage, "Coverage") else None
    if not coverage or not measuring or any(it in os.environ for it in FOLLOWING):
        yield {}
        return
    settings = {
        it: measuring.get_option(f"run:{it}") for it in SHARED if hasattr(measuring.config, it)
    }
    yield {SETTINGS: json.dumps(settings | {"data_file": str(folder / "coverage")})}
    for file in folder.glob("coverage.*"):
        # An engine that was killed may have left half a file.
        with suppress(coverage.CoverageException):
            data = coverage.CoverageData(str(file))
            data.read()
            measuring.get_data().update(data)


@contextmanager
def measured() -> Iterator[None]:
    """In an engine's process: measures the block, if the test asked for that."""
    settings = json.loads(os.environ.pop(SETTINGS, "{}"))
    # A reference may run under a Python that lacks coverage.py.
    if not settings or not importlib.util.find_spec("coverage"):
        yield
        return
    import coverage

    measuring = coverage.Coverage(settings.pop("data_file"), data_suffix=True, config_file=False)
    for name, value in settings.items():
        measuring.set_option(f"run:{name}", value)
    measuring.set_option("run:disable_warnings", ["module-not-imported", "no-data-collected"])
    measuring.start()
    try:
        yield
    finally:
        measuring.stop()
        measuring.save()
