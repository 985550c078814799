"""The package under pytest, xdist, coverage.py and uv."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from projects import edit, exits, new_shape, on_unix, replay_command

IMPORTS = "import misdeal\nfrom high_card import Crashing, HighCard\n"
ONE_MATCH = "def test_play():\n    misdeal.run({}, matches=1)\n"
CASE = "game: high_card\nrules: {{prize: {}}}\nsteps: []\n"


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    shutil.copy(Path(__file__).with_name("high_card.py"), tmp_path)
    return tmp_path


def write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def summary(output: str) -> str:
    return output.partition("not checked by misdeal")[2]


@pytest.mark.parametrize("workers", [[], ["-n", "1"]], ids=["alone", "xdist"])
def test_a_misspelt_method_shows_in_the_summary(tmp_path: Path, workers: list[str]) -> None:
    project = new_shape(tmp_path, "plain")
    edit(project / "test_engine.py", "matches=100", "matches=2")
    edit(project / "adapter.py", "def view(", "def view_for(")
    shown = summary(exits(0, project, "pytest", "-q", *workers))
    assert "test_engine.py::test_simulated_matches\n  secrets needs the method `view`" in shown
    assert "Rust" not in shown
    assert "test_own_scenarios" not in shown


def test_the_first_failure_shows_while_the_test_goes_on(folder: Path) -> None:
    endless = "def test_play():\n    misdeal.run(Crashing, matches=10**9, jobs=1)\n"
    write(folder / "test_play.py", IMPORTS + endless)
    call = [sys.executable, "-m", "pytest"]
    with subprocess.Popen(call, cwd=folder, stderr=subprocess.PIPE, text=True) as runner:
        try:
            assert runner.stderr.readline().startswith("high_card: seed 0 breaks engine-crash.")
        finally:
            runner.kill()


def test_fail_fast_ends_an_endless_run(folder: Path) -> None:
    endless = "def test_play():\n    misdeal.run(Crashing, matches=10**9, fail_fast=True)\n"
    write(folder / "test_play.py", IMPORTS + endless)
    assert "stopped at its first failure" in exits(1, folder, sys.executable, "-m", "pytest")


def test_each_scenario_file_is_a_test(folder: Path) -> None:
    good, foreign = CASE.format(1), "game: hearts\nsteps: []\n"
    files = {
        "good.yaml": good,
        "deep/partly.YML": f"{good}---\n{foreign}",
        "foreign.yaml": foreign,
        "wrong.yaml": good.replace("[]", "[{expect: {turn: P2}}]"),
        "broken.yaml": "steps: [",
        ".hidden/wrong.yaml": "",
        "notes.txt": "",
    }
    for name, text in files.items():
        write(folder / "tests/seeds" / name, text)
    tests = "test_all = misdeal.scenarios(HighCard, 'seeds')\n"
    tests += "test_none = misdeal.scenarios(HighCard, 'seed')\n"
    write(folder / "tests/test_seeds.py", IMPORTS + tests)
    output = exits(1, folder, "pytest", "-v", "-o", "pythonpath=.")
    for verdict in [
        "test_all[good.yaml] PASSED",
        "test_all[deep/partly.YML] PASSED",
        "test_all[foreign.yaml] SKIPPED",
        "test_all[wrong.yaml] FAILED",
        "test_all[broken.yaml] FAILED",
        "test_none[seed] FAILED",
        "3 failed, 2 passed, 1 skipped",
    ]:
        assert verdict in output
    for case in ("partly.YML:5", "foreign.yaml:1"):
        assert f"{case}: the engine plays only high_card" in summary(output)
    output = exits(0, folder, "pytest", "-o", "pythonpath=.", "-k", "partly or foreign")
    assert "tests/test_seeds.py::test_all\n  2 cases were skipped" in summary(output)


def test_a_class_may_come_from_a_factory(folder: Path) -> None:
    factory = "def make():\n    class Made(HighCard): ...\n    return Made\n"
    write(folder / "factory.py", IMPORTS + factory)
    tests = """
import pytest
from factory import make

Local = make()
Typed = type("Unnamed", (HighCard,), {})
# The name that a class claims may lead to another.
Shadow = type("Crashing", (HighCard,), {})
class Outer:
    class Inner(HighCard): ...

test_scenarios = misdeal.scenarios(Local, "seeds")

@pytest.mark.parametrize("adapter", [Local, Typed, Shadow, Outer.Inner])
def test_play(adapter):
    misdeal.run(adapter, matches=1, jobs=1)
"""
    write(folder / "seeds/good.yaml", CASE.format(1))
    write(folder / "test_made.py", IMPORTS + tests)
    output = exits(0, folder, "pytest")
    assert "5 passed" in output
    assert summary(output).count("secrets needs") == 1


def test_an_adapter_may_be_in_a_module_that_pytest_named(folder: Path) -> None:
    own = IMPORTS + "class Own(HighCard): ...\n" + ONE_MATCH.format("Own")
    # The second can't be spelled as a module, and the third is hidden by Python's own `test`.
    for name in ("tests", "rules.v2", "test"):
        write(folder / name / "test_own.py", own)
    write(folder / "pytest.ini", "[pytest]\npythonpath = .\n")
    assert "3 passed" in exits(0, folder, "pytest", "--import-mode=importlib")


def test_a_new_project_passes_whatever_the_import_mode(tmp_path: Path) -> None:
    project = new_shape(tmp_path, "plain")
    assert "1 passed" in exits(0, project, "pytest", "--import-mode=importlib", "-k", "own")


def test_a_script_may_run_its_own_adapter(folder: Path) -> None:
    script = "class Own(HighCard): ...\nif __name__ == '__main__':\n    misdeal.run(Own, matches=1)"
    write(folder / "try-it.py", IMPORTS + script)
    assert "high_card: ok" in exits(0, folder, sys.executable, "try-it.py")


@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("a-b/random.py", "from high_card import HighCard\nfrom random import shuffle"),
        ("a-b/cards/adapter.py", "from .rules import HighCard"),
    ],
    ids=["alone", "in a package"],
)
def test_an_adapter_may_be_named_by_its_file(folder: Path, file: str, source: str) -> None:
    write(folder / file, source)
    write(folder / "a-b/cards/__init__.py", "")
    write(folder / "a-b/cards/rules.py", "from high_card import HighCard")
    engine = f"--engine=python -m misdeal.serve {file}:HighCard"
    assert "high_card: ok" in exits(0, folder, "misdeal", "run", "--matches=1", engine)


def test_a_missing_file_is_named(folder: Path) -> None:
    serve = [sys.executable, "-m", "misdeal.serve", "absent.py:Adapter"]
    assert exits(2, folder, *serve) == "error: there is no file absent.py\n"


def test_a_script_may_serve_itself(folder: Path) -> None:
    script = "from misdeal.serve import main\nprint('hello', flush=True)\nmain(HighCard)"
    write(folder / "engine.py", IMPORTS + script)
    call = ["misdeal", "run", "--matches=1", "--engine=python engine.py"]
    assert "high_card: ok" in exits(0, folder, *call)


@pytest.mark.parametrize(
    "command",
    [
        "pytest --cov",
        "pytest --cov=. --cov-branch -n 1",
        "coverage run -m pytest",
        "coverage run --rcfile=following.ini -m pytest",
    ],
)
def test_coverage_sees_the_play(folder: Path, command: str) -> None:
    write(folder / "test_play.py", IMPORTS + ONE_MATCH.format("HighCard"))
    write(folder / "following.ini", "[run]\npatch = subprocess\n")
    assert "Warning" not in exits(0, folder, *command.split())
    if "following" in command:
        exits(0, folder, "coverage", "combine")
    exits(0, folder, "coverage", "json")
    functions = json.loads((folder / "coverage.json").read_text())["files"]["high_card.py"]
    missing = {name for name, it in functions["functions"].items() if it["missing_lines"]}
    assert missing == {"Overpaid.__init__", "Crashing.act"}


@on_unix
def test_a_replay_command_outlives_uvs_environment(folder: Path) -> None:
    # A package that only the project's own environment has, installed as editable ones may be.
    uv = {"UV_CACHE_DIR": str(folder / "cache"), "UV_OFFLINE": "1", "UV_PYTHON": sys.executable}
    exits(0, folder, "uv", "venv", "--no-config", **uv)
    (packages,) = folder.glob(".venv/lib/*/site-packages")
    write(packages / "hook.pth", "import sys, types; sys.modules['hooked'] = types")
    edit(folder / "high_card.py", "SEATS = [", "import hooked\nSEATS = [")
    write(folder / "play.py", IMPORTS + "misdeal.run(Crashing, matches=1)")
    uv |= {"UV_PYTHON": str(folder / ".venv"), "VIRTUAL_ENV": str(folder / ".venv")}
    call = ["uv", "run", "--no-config", "--with", os.environ["MISDEAL_WHEEL"], "play.py"]
    replay = replay_command(exits(1, folder, *call, **uv))
    assert "no table" in exits(1, folder, "/bin/sh", "-c", replay, PATH=os.defpath)
