"""The engine, in misdeal's terms. It translates and never corrects.

misdeal run --laws-only --engine "python -m misdeal.serve adapter:Adapter"
"""

import json
from dataclasses import asdict
from typing import ClassVar

from misdeal import Greeting, Law, Position, Setup, Zone

from engine import PILES, SEATS, TARGET, Game, IllegalActionError


def scores_wait_for_the_deal(before: "Adapter", after: "Adapter") -> None:
    """The totals to change only when a deal ends"""
    if after.game.turn is not None:
        assert after.game.scores == before.game.scores, f"a change to {after.game.scores}"


class Adapter:
    greeting: ClassVar[Greeting] = {
        "game": "starter",
        "phases": ["dealing", "playing", "over"],
        "start": ["dealer"],
        # Under --verbose, a run names any other ready-made laws that hold.
        "laws": {
            "wins": "highest",
            "target": TARGET,
            "opener": "left",
            "symmetric": ["suits", "seats"],
        },
    }
    laws: ClassVar[list[Law]] = [scores_wait_for_the_deal]

    def __init__(self, setup: Setup) -> None:
        self.game = Game(dealer=setup.start.get("dealer", SEATS[0]))

    def position(self) -> Position:
        turn, scores = self.game.turn, self.game.scores
        if turn is not None:
            return {"turn": turn, "phase": "playing", "scores": scores}
        if winner := self.game.winner():
            return {"turn": "over", "phase": "over", "scores": scores, "winners": [winner]}
        return {"turn": "deal", "phase": "dealing", "scores": scores, "seats": SEATS, "draw": PILES}

    def legal(self) -> list[str]:
        return [action for seat in SEATS for action in self.game.actions(seat)]

    def deal(self, cards: dict[str, list[str]]) -> None:
        self.game.deal(cards)

    def try_act(self, seat: str, action: str) -> str | None:
        try:
            self.game.act(seat, action)
        except IllegalActionError as refusal:
            return str(refusal)
        return None

    # The methods below are optional, and each enables further checks.

    def zones(self) -> list[Zone]:
        zones: list[Zone] = [
            {"name": "stock", "cards": self.game.stock},
            {"name": "table", "cards": self.game.table, "seen_by": "all"},
        ]
        for name, by_seat in self.game.piles_by_seat().items():
            zones += [{"name": name, "owner": seat, "cards": it} for seat, it in by_seat.items()]
        return zones

    def view(self, seat: str) -> object:
        return self.game.view(seat)

    def save(self) -> str:
        return json.dumps(asdict(self.game))

    def restore(self, saved: str) -> None:
        self.game = Game(**json.loads(saved))
