"""The smallest whole game: two seats each play one card, and the second seat wins."""

from typing import ClassVar

from misdeal import Greeting, Position, Setup

SEATS = ["P1", "P2"]


class HighCard:
    greeting: ClassVar[Greeting] = {
        "game": "high_card",
        "phases": ["dealing", "playing", "over"],
        "options": {"prize": [1, 2, 3], "doubled": [False, True]},
    }

    def __init__(self, setup: Setup) -> None:
        self.prize = setup.rules["prize"] * (1 + setup.rules["doubled"])
        self.hands: dict[str, list[str]] | None = None

    def position(self) -> Position:
        scores = dict.fromkeys(SEATS, 0)
        if self.hands is None:
            table = {"seats": SEATS, "draw": dict.fromkeys(SEATS, 1)}
            return {"turn": "deal", "phase": "dealing", "scores": scores, **table}
        if self.hands:
            return {"turn": min(self.hands), "phase": "playing", "scores": scores}
        scores["P2"] = self.prize
        return {"turn": "over", "phase": "over", "scores": scores, "winners": ["P2"]}

    def deal(self, cards: dict[str, list[str]]) -> None:
        self.hands = cards

    def legal(self) -> list[str]:
        return [f"play {card}" for card in self.hands[min(self.hands)]]

    def act(self, seat: str, action: str) -> None:
        del self.hands[seat]


class Overpaid(HighCard):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.prize += 10


class Crashing(HighCard):
    def act(self, seat: str, action: str) -> None:
        raise ValueError("no table")
