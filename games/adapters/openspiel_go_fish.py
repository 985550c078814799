"""OpenSpiel's Go Fish, which calls its ranks `a` to `m`, and counts each player's cards by rank."""

from misdeal import REST
from misdeal.openspiel import OpenSpiel

RANKS = "abcdefghijklm"


class GoFish(OpenSpiel):
    greeting = {"game": "go_fish", "pack": list(RANKS * 4)}

    def piles(self) -> object:
        counts = self.state.player_cards()
        hands = [[rank for at, rank in enumerate(RANKS) for _ in range(it[at])] for it in counts]
        return {"hand": hands, "stock": self.stock, "books": REST}
