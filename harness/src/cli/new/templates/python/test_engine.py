from pathlib import Path

import misdeal

from adapter import Adapter

# To compare the engine with a referee of your own, make this ["--reference", COMMAND].
FLAGS = ["--laws-only"]


def test_simulated_matches() -> None:
    misdeal.run(Adapter, *FLAGS, "--matches", 100)


def test_own_scenarios() -> None:
    misdeal.check(Adapter, *FLAGS, Path(__file__).parent / "seeds")
