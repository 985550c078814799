"""Plays an OpenSpiel game alone, with no law but its symmetry. A match is one deal.

misdeal run --laws-only --engine "python3 games/adapters/openspiel_symmetry.py crazy_eights"
"""

import re
import sys

import pyspiel

from misdeal import REST
from misdeal.openspiel import OpenSpiel
from misdeal.serve import main
from openspiel import holdings

GAME, PLAYERS, HAND_SIZE = sys.argv[1], 3, 5


class Symmetric(OpenSpiel):
    greeting = {"game": GAME, "start": ["dealer"], "laws": {"symmetric": ["suits", "seats"]}}
    view = None  # type: ignore[assignment]

    def load(self) -> pyspiel.State:
        state = pyspiel.load_game(GAME, {"players": PLAYERS}).new_initial_state()
        dealer = int(self.setup.start.get("dealer", "P1")[1:]) - 1
        # These chance nodes come before the cards. Oh Hell deals to player 0 first, whoever deals.
        for outcome in [52 + dealer] if GAME == "crazy_eights" else [HAND_SIZE, dealer]:
            state.apply_action_with_legality_check(outcome)
        return state

    def piles(self) -> object:
        form = "observation_string" if GAME == "crazy_eights" else "information_state_string"
        texts = [getattr(self.state, form)(player) for player in range(PLAYERS)]
        suits = [holdings("".join(re.findall(r" [CDHS]:.*\n", text)[:4])) for text in texts]
        hands = [[card for suit in hand for card in suit] for hand in suits]
        return {"hand": hands, "stock": self.stock, "played": REST}


main(Symmetric)
