"""Prints OpenSpiel's decisions per second for one game: unchecked, then under its simulation test.

Both loops run in its C++, and both include dealing.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import pyspiel

PARAMETERS: dict[str, dict[str, Any]] = {
    "bridge": {"use_double_dummy_result": False},
    "oh_hell": {"players": 4},
}
UNCHECKED_DEALS = 6000
TESTED_DEALS = 100


def seconds(work: Callable[[], object]) -> float:
    begun = time.perf_counter()
    work()
    return time.perf_counter() - begun


def main(name: str) -> None:
    game = pyspiel.load_game(name, PARAMETERS.get(name, {}))
    seats = range(game.num_players())
    bots = [pyspiel.make_uniform_random_bot(seat, 1 + seat) for seat in seats]

    def deal(seed: int) -> pyspiel.State:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        return state

    def play_unchecked() -> None:
        for seed in range(UNCHECKED_DEALS):
            deal(seed)

    sample = [deal(seed).full_history() for seed in range(500)]
    decisions = sum(move.player in seats for moves in sample for move in moves) / len(sample)
    unchecked = seconds(play_unchecked)
    tested = seconds(
        lambda: pyspiel.random_sim_test(game, TESTED_DEALS, serialize=True, verbose=False)
    )
    print(decisions * UNCHECKED_DEALS / unchecked, decisions * TESTED_DEALS / tested)


if __name__ == "__main__":
    main(sys.argv[1])
