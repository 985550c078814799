from pathlib import Path

import misdeal

from adapter import Adapter


def test_simulated_matches() -> None:
    misdeal.run(Adapter, "--matches", 100)


def test_rule_examples() -> None:
    misdeal.check(Adapter, misdeal.EXAMPLES / "hearts")


def test_own_scenarios() -> None:
    misdeal.check(Adapter, Path(__file__).parent / "seeds")
