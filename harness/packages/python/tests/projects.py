"""Running commands in a project, as its author would."""

import os
import re
import subprocess
from pathlib import Path

import pytest

on_unix = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell or signals")


def exits(status: int, folder: Path, *call: str, **variables: str) -> str:
    ended = subprocess.run(
        call,
        cwd=folder,
        env=os.environ | variables,
        capture_output=True,
        encoding="utf-8",
        timeout=900,
    )
    assert ended.returncode == status, ended.stdout + ended.stderr
    return ended.stdout + ended.stderr


def edit(file: Path, old: str, new: str) -> None:
    assert file.read_text().count(old) == 1
    file.write_text(file.read_text().replace(old, new))


def new_shape(folder: Path, shape: str) -> Path:
    exits(0, folder, "misdeal", "new", "cards", "--python", "--shape", shape)
    return folder / "cards"


def replay_command(output: str) -> str:
    return re.search(r"\S*misdeal'? replay .*", output)[0]
