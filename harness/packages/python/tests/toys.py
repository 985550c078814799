"""Adapters that answer with what they were asked."""

import os
import subprocess
import sys
from typing import ClassVar

from misdeal import Greeting, Position, Setup, Zone


class Bare:
    greeting: ClassVar[Greeting] = {"game": "toy"}

    def __init__(self, setup: Setup) -> None:
        self.turn = "deal"
        self.heard = [f"{setup.rules} {setup.start} {setup.seed}"]

    def position(self) -> Position:
        return {"turn": self.turn, "scores": {}, "phase": self.heard[-1]}


class Least(Bare):
    def legal(self) -> list[str]:
        return ["pass"]

    def deal(self, cards: dict[str, list[str]]) -> None:
        self.turn = "N"
        self.heard.append(cards["N"][0])

    def act(self, seat: str, action: str) -> None:
        self.heard.append(f"{seat} {action}")


class Most(Bare):
    def deal_own(self, seed: int) -> dict[str, list[str]]:
        self.turn = "N"
        return {"N": [f"{seed}S"]}

    def try_act(self, seat: str, action: str) -> str | None:
        return None if seat == self.turn else f"{seat} may not {action}"

    def zones(self) -> list[Zone]:
        return [{"name": "kitty", "cards": [], "seen_by": ["N"]}]

    def bot(self, seed: int) -> str:
        return f"bid {seed}"

    def shuffle(self, seed: int) -> dict[str, list[str]]:
        return {"E": [f"{seed}H"]}

    def view(self, seat: str) -> object:
        return [seat] if seat == self.turn else None

    def save(self) -> str:
        return self.turn

    def restore(self, saved: str) -> None:
        self.turn = saved


class Swapping(Least):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.cards = ["AS", "2C", "KH"]

    def view(self, seat: str) -> object:
        assert self.cards[0] != "KH"
        return [seat, self.cards]

    def spectate(self) -> object:
        return self.cards[1]

    def swap(self, one: str, other: str) -> None:
        first, second = self.cards.index(one), self.cards.index(other)
        self.cards[first], self.cards[second] = other, one


class Noisy(Least):
    def position(self) -> Position:
        print("by print")
        os.write(1, b"by descriptor\n")
        subprocess.run([sys.executable, "-c", "print('by a child')"], check=True)
        assert sys.stdin.read() == ""
        return super().position()


class Nameless(Least):
    greeting = None


class Boastful(Least):
    greeting: ClassVar = {"game": "toy", "supports": ["view"]}


class TwoWays(Least):
    try_act = Most.try_act


class Mute(Least):
    legal = None


class Forgetful(Most):
    restore = None


class Boolean(Most):
    def try_act(self, seat: str, action: str) -> bool:
        return True


class Listing(Most):
    def position(self) -> dict[str, object]:
        return {"turn": "N", "legal": ["pass"]}


class Silent(Most):
    def position(self) -> None:
        pass
