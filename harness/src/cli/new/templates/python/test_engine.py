from pathlib import Path

import misdeal

from adapter import Adapter

# To compare the engine with a referee of your own, put "--reference" and its command in its place.
ALONE = ["--laws-only"]


def test_simulated_matches() -> None:
    misdeal.run(Adapter, *ALONE, "--matches", 100)


def test_own_scenarios() -> None:
    misdeal.check(Adapter, *ALONE, Path(__file__).parent / "seeds")
