"""Has maturin build a copy of this folder, with the rule examples and the licences added.

They lie at the top of the repository, where maturin can't reach them.
"""

import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import maturin

HERE = Path(__file__).resolve().parent
TOP = HERE.parents[2]
MANIFEST = "../../../games/Cargo.toml"

Settings = Mapping[str, object] | None


@contextmanager
def inside_a_copy() -> Iterator[None]:
    if not (HERE / MANIFEST).is_file():
        sys.exit("error: building misdeal needs its whole repository, and not only this folder")
    if not shutil.which("cargo"):
        sys.exit(
            "error: building misdeal needs Rust, and `cargo` isn't on the PATH; a wheel doesn't"
        )
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        shutil.copytree(HERE / "misdeal", copy / "misdeal", ignore=lambda *_: ["__pycache__"])
        shutil.copytree(TOP / "seeds", copy / "misdeal/seeds")
        for licence in TOP.glob("LICENSE-*"):
            shutil.copy(licence, copy)
        manifest = json.dumps(str((HERE / MANIFEST).resolve()), ensure_ascii=False)
        project = (HERE / "pyproject.toml").read_text("utf-8").replace(f'"{MANIFEST}"', manifest)
        (copy / "pyproject.toml").write_text(project, "utf-8")
        os.chdir(copy)
        try:
            yield
        finally:
            os.chdir(HERE)


def prepare_metadata_for_build_wheel(
    metadata_directory: str, config_settings: Settings = None
) -> str:
    out = os.path.abspath(metadata_directory)
    with inside_a_copy():
        return str(maturin.prepare_metadata_for_build_wheel(out, config_settings))


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    out = os.path.abspath(wheel_directory)
    with inside_a_copy():
        return str(maturin.build_wheel(out, config_settings))


def build_sdist(sdist_directory: str, config_settings: Settings = None) -> str:
    sys.exit("error: misdeal has no source distribution; build a wheel, or install from git")
