"""The installed command, the project that it writes, and `run` and `check` in that project."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import misdeal
from projects import edit, exits, new_shape, on_unix, replay_command
from toys import Bare, Least

FEW_MATCHES = ["--matches=10", "--engine=python -m misdeal.serve adapter:Adapter"]
DEAL_OWN = """
    def deal_own(self, seed):
        import random
        pack = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]
        random.Random(seed).shuffle(pack)
        self.take({seat: pack[at::4] for at, seat in enumerate(SEATS)})
        return self.game.hands
"""


@pytest.fixture
def project(tmp_path: Path) -> Path:
    folder = tmp_path / "it's $a %PATH% é"
    folder.mkdir()
    assert "pytest" in exits(0, folder, "misdeal", "new", "my-cards", "--python")
    return folder / "my-cards"


def test_the_command_gives_its_exit_status(tmp_path: Path) -> None:
    exits(0, tmp_path, "misdeal", "check", str(misdeal.EXAMPLES / "euchre"))
    exits(1, tmp_path, "misdeal", "run", "euchre", "--matches=9", "--plant=left-bower-suit")
    exits(2, tmp_path, "misdeal", "run", "poker")


@on_unix
def test_a_signal_reaches_the_binary() -> None:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    # Not SIGINT, which a job in the background ignores, and so hands down as ignored.
    with subprocess.Popen(["misdeal", "serve", "hearts"], **pipes) as process:
        assert b"hearts" in process.stdout.readline()
        process.send_signal(signal.SIGTERM)
        assert process.wait(timeout=30) in (130, 143, -signal.SIGTERM)


def test_a_new_project_passes(project: Path) -> None:
    output = exits(0, project, "pytest", "-v")
    for test in (
        "simulated_matches",
        "rule_examples[moon.yaml]",
        "own_scenarios[hearts/queen.yaml]",
    ):
        assert f"test_{test} PASSED" in output


def test_a_broken_rule_fails_with_the_report(project: Path) -> None:
    edit(project / "engine.py", "return following or discards", "return discards")
    edit(project / "test_engine.py", "matches=100", "matches=3")
    # From another folder, so that the engine's command has to name this one.
    output = exits(1, project.parent.parent, "pytest", "-k", "simulated", str(project))
    for part in ("FAILED hearts: engine-", "Last steps:", "keep it as a test"):
        assert part in output
    assert "_testing.py" not in output
    if os.name != "nt":
        replay = replay_command(output)
        assert "FAILED hearts: engine-" in exits(1, project.parent.parent, "sh", "-c", replay)


def test_an_engine_command_holds_no_double_quote(project: Path) -> None:
    edit(project / "test_engine.py", "matches=100", "matches=1, json='run.json'")
    exits(0, project.parent, "pytest", "-k", "simulated", project.name)
    (game,) = json.loads((project.parent / "run.json").read_text("utf-8"))["games"]
    assert "it'\\''s $a" in game["settings"]["engine"]["command"]
    assert '"' not in game["settings"]["engine"]["command"]


def test_a_broken_rule_fails_its_example(project: Path) -> None:
    edit(project / "engine.py", "26 - won[seat] if moon else won[seat]", "won[seat]")
    assert re.search(r"FAILED .*moon\.yaml:", exits(1, project, "pytest", "-k", "moon"))


def test_a_known_cause_can_be_accepted(project: Path) -> None:
    edit(project / "engine.py", "26 - won[seat] if moon else won[seat]", "won[seat]")
    test = "import misdeal, adapter; misdeal.run(adapter.Adapter, '--matches', 30, {!r}, 'known')"
    assert "`moon`" in exits(1, project, sys.executable, "-c", test.format("--save"))
    assert "accepted" in exits(0, project, sys.executable, "-c", test.format("--accept"))


def test_a_view_with_another_seats_hand_fails_secrets(project: Path) -> None:
    edit(project / "engine.py", 'return {"hand":', 'return {"east": self.hands["E"], "hand":')
    assert "FAILED hearts: secrets" in exits(1, project, "misdeal", "run", *FEW_MATCHES)


def test_an_engine_may_deal_for_itself_and_only_validate(project: Path) -> None:
    edit(project / "adapter.py", "def legal(", "def unused(")
    edit(project / "adapter.py", "    def deal(", DEAL_OWN + "    def take(")
    assert "hearts: ok" in exits(0, project, "misdeal", "run", *FEW_MATCHES)
    edit(project / "engine.py", "return following or discards", "return following + discards")
    assert "FAILED hearts: engine-" in exits(1, project, "misdeal", "run", *FEW_MATCHES)


def test_an_adapter_is_imported_from_where_pytest_found_it(project: Path) -> None:
    (project / "src").mkdir()
    (project / "engine.py").rename(project / "src/engine.py")
    assert "1 passed" in exits(0, project, "pytest", "-o", "pythonpath=src", "-k", "own")


def test_a_run_while_the_adapter_is_imported_is_refused(project: Path) -> None:
    with (project / "adapter.py").open("a") as adapter:
        adapter.write("import misdeal\nmisdeal.run(Adapter)\n")
    assert "call `run` from a test" in exits(1, project, sys.executable, "-c", "import adapter")


def test_a_wrong_call_is_no_failed_assertion() -> None:
    with pytest.raises(RuntimeError, match=r"exited with 2\n.*--no-such-flag"):
        misdeal.run(Least, "--no-such-flag")


def test_what_another_process_cannot_serve_is_refused() -> None:
    class Local(Least):
        pass

    for adapter, cause in [(Local, "top of a module"), ("toys.py", "class"), (Bare, "`deal`")]:
        with pytest.raises(TypeError, match=cause):
            misdeal.run(adapter)


def test_a_project_with_a_draw_pile_passes(tmp_path: Path) -> None:
    assert "2 passed" in exits(0, new_shape(tmp_path, "draw"), "pytest")


def test_a_law_is_a_function_of_before_and_after(tmp_path: Path) -> None:
    project = new_shape(tmp_path, "plain")
    edit(project / "engine.py", "self.taken[seat] += alike", "self.scores[seat] += len(alike)")
    edit(project / "adapter.py", "def zones(", "def unused(")
    output = exits(1, project, "misdeal", "run", *FEW_MATCHES)
    for part in ("cards: scores-wait-for-the-deal", "The totals to change only", "a change to {"):
        assert part in output


def test_the_guides_referee_catches_what_the_laws_pass(tmp_path: Path) -> None:
    project, guide = new_shape(tmp_path, "plain"), Path(__file__).parents[4] / "docs/referees.md"
    referee, options = re.findall(r"```python\n(.*?)```", guide.read_text("utf-8"), re.DOTALL)
    (project / "referee.py").write_text(referee)
    edit(project / "test_engine.py", "matches=100", "matches=10")
    edit(project / "engine.py", "len(alike) > 1", "len(alike) == 2")
    assert "1 passed" in exits(0, project, "pytest", "-k", "simulated")
    edit(project / "test_engine.py", 'OPTIONS: dict[str, Any] = {"laws_only": True}', options)
    assert "FAILED cards: engine-scores" in exits(1, project, "pytest", "-k", "simulated")
    edit(project / "engine.py", "len(alike) == 2", "len(alike) > 1")
    assert "2 passed" in exits(0, project, "pytest")
    edit(project / "engine.py", '"table": self.table', '"table": self.table + self.stock')
    assert "FAILED cards: secrets" in exits(1, project, "pytest", "-k", "simulated")
