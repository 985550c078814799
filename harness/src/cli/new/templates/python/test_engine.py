from typing import Any

import misdeal

from adapter import Adapter

# To compare the engine with a referee of your own, make this {"reference": Referee}.
OPTIONS: dict[str, Any] = {"laws_only": True}


def test_simulated_matches() -> None:
    misdeal.run(Adapter, matches=100, **OPTIONS)


test_own_scenarios = misdeal.scenarios(Adapter, "seeds", **OPTIONS)
