"""Compares this checkout with another: the Python template's pace, and a new crate's first build.

usage: python games/benches/beside_release.py OTHER_CHECKOUT

Run `cargo build --release` in both first. Each round measures the one and then the other, so that
a busy moment hits both, and the round with the median ratio is shown.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

MATCHES = 300


def misdeal(checkout: Path, folder: Path, *words: str) -> bytes:
    variables = os.environ | {"PYTHONPATH": str(checkout / "harness/packages/python")}
    program = checkout / "target/release/misdeal"
    ran = subprocess.run([program, *words], cwd=folder, env=variables, capture_output=True)
    ran.check_returncode()
    return ran.stdout


def decisions_per_second(checkout: Path, folder: Path) -> float:
    misdeal(checkout, folder, "new", "x", "--python")
    engine = f'--engine="{sys.executable}" -m misdeal.serve adapter:Adapter'
    begun = time.perf_counter()
    flags = [f"--matches={MATCHES}", "--jobs=1", "--json=-"]
    result = json.loads(misdeal(checkout, folder / "x", "run", engine, *flags))
    return float(result["games"][0]["decisions"]) / (time.perf_counter() - begun)


def cpu_seconds_so_far() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def first_test_seconds(checkout: Path, folder: Path) -> float:
    misdeal(checkout, folder, "new", "x", "--path", str(checkout))
    variables = {name: it for name, it in os.environ.items() if not name.startswith("CARGO_")}
    subprocess.run(["cargo", "fetch", "-q"], cwd=folder / "x", check=True)
    before = cpu_seconds_so_far()
    test = ["cargo", "test"]
    subprocess.run(test, cwd=folder / "x", env=variables, capture_output=True, check=True)
    return cpu_seconds_so_far() - before


def compare(measure: Callable[[Path, Path], float], checkouts: list[Path], rounds: int) -> None:
    def once(checkout: Path) -> float:
        with tempfile.TemporaryDirectory() as folder:
            return measure(checkout, Path(folder))

    pairs = [(once(checkouts[0]), once(checkouts[1])) for _ in range(rounds)]
    ratios = sorted((ours / theirs, ours, theirs) for ours, theirs in pairs)
    ratio, ours, theirs = ratios[rounds // 2]
    spread = f"{ratios[0][0]:.2f} to {ratios[-1][0]:.2f}"
    print(
        f"{measure.__name__}: {ours:,.0f} here, {theirs:,.0f} there, ratio {ratio:.2f} ({spread})"
    )


if __name__ == "__main__":
    both = [Path(__file__).resolve().parents[2], Path(sys.argv[1]).resolve()]
    compare(decisions_per_second, both, rounds=11)
    compare(first_test_seconds, both, rounds=3)
