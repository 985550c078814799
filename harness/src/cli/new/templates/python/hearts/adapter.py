"""The engine, in misdeal's terms. It translates and never corrects.

misdeal run --engine "python -m misdeal.serve adapter:Adapter"
"""

import json
from dataclasses import asdict
from typing import ClassVar

from misdeal import Greeting, Position, Setup, Zone

from engine import SEATS, Hearts, IllegalActionError, left_of


class Adapter:
    # An option that isn't named here keeps its default. `misdeal list hearts` shows them all.
    greeting: ClassVar[Greeting] = {
        "game": "hearts",
        "options": {"target": "any", "passing": [True, False]},
        "start": True,
        "laws": {"wins": "lowest", "target": "target"},
    }

    def __init__(self, setup: Setup) -> None:
        number = setup.start.get("deal", 1)
        self.game = Hearts(
            target=setup.rules["target"],
            passing=setup.rules["passing"],
            number=number,
            dealer=setup.start.get("dealer", left_of("N", number - 1)),
            scores=dict.fromkeys(SEATS, 0) | setup.start.get("scores", {}),
        )

    def position(self) -> Position:
        game = self.game
        turn = game.phase if game.phase in ("deal", "over") else game.turn
        return {"turn": turn, "scores": game.scores, "winners": game.winners}

    def legal(self) -> list[str]:
        return [f"{self.game.phase} {card}" for card in self.game.allowed()]

    def deal(self, cards: dict[str, list[str]]) -> None:
        self.game.deal(cards)

    def try_act(self, seat: str, action: str) -> str | None:
        verb, _, card = action.partition(" ")
        try:
            self.game.act(seat, verb, card)
        except IllegalActionError as refusal:
            return str(refusal)
        return None

    # The methods below are optional, and each enables further checks.

    def zones(self) -> list[Zone]:
        zones: list[Zone] = [{"name": "trick", "cards": self.game.trick}]
        piles = {"hand": self.game.hands, "passed": self.game.passed, "taken": self.game.taken}
        for name, by_seat in piles.items():
            zones += [{"name": name, "owner": seat, "cards": by_seat[seat]} for seat in SEATS]
        return zones

    def view(self, seat: str) -> object:
        return self.game.view(seat)

    def save(self) -> str:
        return json.dumps(asdict(self.game))

    def restore(self, saved: str) -> None:
        self.game = Hearts(**json.loads(saved))
