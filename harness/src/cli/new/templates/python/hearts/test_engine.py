import misdeal

from adapter import Adapter


def test_simulated_matches() -> None:
    misdeal.run(Adapter, matches=100)


# Each file in these folders is a test.
test_rule_examples = misdeal.scenarios(Adapter, misdeal.EXAMPLES / "hearts")
test_own_scenarios = misdeal.scenarios(Adapter, "seeds")
