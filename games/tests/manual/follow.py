"""Follows pages of the manual as a reader would: follow.py FOLDER TARBALL PAGE...

Each page gets a folder of its own. A block marked `file=NAME` is saved as that file, or applied to
it if it is a diff. A `console` block is typed, and each line that it shows must be printed, in that
order. Within a line, `...` stands for any text.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[3]
BLOCK = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```$", re.DOTALL | re.MULTILINE)
# `check.sh` has installed all this, and the packages' own checks install from a checkout.
INSTALLS = ("python3 -m venv", ". .venv/bin/activate", "pip install", "cargo install", "npm ci")
NOT_INHERITED = ("CI", "GITHUB_ACTIONS", "CARGO_TARGET_DIR", "MISDEAL_SEEDS")


class UntrueError(Exception):
    """The page says something that didn't happen."""


def lay_out(top: Path) -> Path:
    """Gives a folder with the examples of the checkout, which is `misdeal` and `../misdeal`."""
    here, adapters = top / "here", CHECKOUT / "games/adapters"
    linked = ("node_modules", "misdeal")
    shutil.copytree(adapters, here / "games/adapters", ignore=shutil.ignore_patterns(*linked))
    for name in linked:
        (here / "games/adapters" / name).symlink_to(adapters / name)
    (here / "harness").symlink_to(CHECKOUT / "harness")
    for folder in (top, here):
        (folder / "misdeal").symlink_to(CHECKOUT)
    return here


def apply_diff(diff: str, file: Path) -> None:
    def without(sign: str) -> str:
        return "".join(f"{line[1:]}\n" for line in diff.splitlines() if not line.startswith(sign))

    text = file.read_text("utf-8")
    if text.count(without("+")) != 1:
        raise UntrueError(f"this should fit {file.name} in one place:\n{diff}")
    file.write_text(text.replace(without("+"), without("-")), "utf-8")


def exchanges(console: str) -> Iterator[tuple[str, list[str]]]:
    """Each command, with the lines that it is shown to print."""
    for part in re.split(r"^\$ ", console, flags=re.MULTILINE)[1:]:
        command, *shown = part.splitlines()
        yield command, shown


def type_in(command: str, shown: list[str], folder: Path) -> None:
    variables = {name: value for name, value in os.environ.items() if name not in NOT_INHERITED}
    ended = subprocess.run(
        ["sh", "-c", command],
        cwd=folder,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
    if ended.returncode != 0 and not shown:
        raise UntrueError(f"`{command}` failed:\n{ended.stdout}")
    printed = iter(ended.stdout.splitlines())
    for line in shown:
        pattern = re.compile(".*".join(map(re.escape, line.split("..."))))
        if line != "..." and not any(map(pattern.fullmatch, printed)):
            raise UntrueError(
                f"`{command}` is shown to print\n{line}\nbut printed:\n{ended.stdout}"
            )


def follow(page: Path, top: Path, tarball: str) -> None:
    folder = lay_out(top)
    for language, name, text in BLOCK.findall(page.read_text("utf-8")):
        if name and language == "diff":
            apply_diff(text, folder / name)
        elif name:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, "utf-8")
        for command, shown in exchanges(text) if language == "console" else ():
            if command.startswith("cd "):
                folder = (folder / command.removeprefix("cd ")).resolve(strict=True)
            elif not command.startswith(INSTALLS):
                type_in(command.replace("../misdeal/harness/packages/node", tarball), shown, folder)


def main(work: str, tarball: str, *pages: str) -> int:
    def is_true(page: Path) -> bool:
        try:
            follow(page, Path(work, page.stem), tarball)
        except UntrueError as error:
            print(f"FAILED {page.name}: {error}", flush=True)
            return False
        print(f"ok {page.name}", flush=True)
        return True

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return int(not all(list(pool.map(is_true, map(Path, pages)))))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
