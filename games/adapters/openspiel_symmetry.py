"""Offers an OpenSpiel game to misdeal with no law but its symmetry.

    misdeal run --laws-only --engine "python3 games/adapters/openspiel_symmetry.py crazy_eights"

misdeal deals the hands and a stock, from which any other card comes. A match is one deal.
docs/protocol.md gives the protocol.
"""

import json
import re
import sys
from typing import Any

import pyspiel

Json = dict[str, Any]

SEATS = ["P1", "P2", "P3"]
HAND_SIZE = 5
DRAW = dict.fromkeys(SEATS, HAND_SIZE) | {"stock": 52 - HAND_SIZE * len(SEATS)}


class Table:
    """One OpenSpiel state, in misdeal's terms."""

    def __init__(self, game: str, dealer: str) -> None:
        self.state = pyspiel.load_game(game, {"players": len(SEATS)}).new_initial_state()
        number, is_eights = SEATS.index(dealer), game == "crazy_eights"
        # These chance nodes come before the cards. Oh Hell deals to player 0 first, whoever deals.
        for outcome in [52 + number] if is_eights else [HAND_SIZE, number]:
            self.state.apply_action_with_legality_check(outcome)
        first = number + 1 if is_eights else 0
        self.order = SEATS[first:] + SEATS[:first]
        self.cards: list[str] = []

    def deal(self, piles: dict[str, list[str]]) -> None:
        hands = [piles[seat][place] for place in range(HAND_SIZE) for seat in self.order]
        self.cards = hands + piles["stock"]

    def actions(self) -> dict[str, int]:
        """Puts each card's rank before its suit."""
        names = {self.state.action_to_string(it): it for it in self.state.legal_actions()}
        return {re.sub(r"\b([CDHS])(\w)\b", r"\2\1", name): it for name, it in names.items()}

    def position(self) -> Json:
        if not self.cards:
            return {"turn": "deal", "phase": "dealing", "seats": SEATS, "draw": DRAW}
        while self.state.is_chance_node():
            outcomes = {name[-2:]: outcome for name, outcome in self.actions().items()}
            card = next(card for card in self.cards if card in outcomes)
            self.state.apply_action(outcomes[card])
            # An eight that is turned up goes back under the stock.
            self.cards.sort(key=card.__eq__)
        if self.state.is_terminal():
            scores = dict(zip(SEATS, map(int, self.state.returns()), strict=True))
            return {"turn": "over", "phase": "over", "scores": scores}
        turn = SEATS[self.state.current_player()]
        return {"turn": turn, "phase": "playing", "legal": list(self.actions())}


def serve(game: str) -> None:
    greeting = {
        "protocol": 1,
        "game": game,
        "phases": ["dealing", "playing", "over"],
        "start": ["dealer"],
        "laws": {"symmetric": ["suits", "seats"]},
    }
    print(json.dumps(greeting), flush=True)
    table = Table(game, SEATS[0])
    for request in map(json.loads, sys.stdin):
        if request["type"] == "new":
            table = Table(game, request["start"].get("dealer", SEATS[0]))
        elif request["type"] == "deal":
            table.deal(request["cards"])
        else:
            table.state.apply_action(table.actions()[request["action"]])
        print(json.dumps(table.position()), flush=True)


if __name__ == "__main__":
    serve(*sys.argv[1:])
