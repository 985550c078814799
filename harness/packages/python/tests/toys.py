"""Adapters that answer with what they were asked."""

import asyncio
import os
import random
import subprocess
import sys
from types import SimpleNamespace
from typing import ClassVar

import numpy

from misdeal import REST, Greeting, Position, Setup, Zone

KEPT = [random.Random(), numpy.random.default_rng(), numpy.random.RandomState()]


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


class ChangedInPlace(Least):
    """Its zones are the same objects at every step."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.hand = {"name": "hand", "cards": ["AS", 'K"S'], "seen_by": "all"}
        self.kitty = {"name": "kitty", "cards": [], "seen_by": ["N"]}
        self.all = [self.hand, self.kitty]
        self.changes = [
            self.hand["cards"].pop,
            self.hand["cards"].pop,
            lambda: self.hand.update(seen_by="none"),
            lambda: self.kitty["seen_by"].append("E"),
            self.all.reverse,
            self.all.pop,
        ]

    def act(self, seat: str, action: str) -> None:
        self.changes.pop(0)()

    def zones(self) -> list[Zone]:
        return self.all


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


class Raising(Least):
    def act(self, seat: str, action: str) -> None:
        raise KeyError(action)


class Chancy(Most):
    """Draws from every source of chance at each step, and in its view."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        numpy.random.RandomState(setup.seed)

    def draws(self) -> str:
        later = [random.Random(), random.SystemRandom(), numpy.random.default_rng()]
        return " ".join(str(it.random()) for it in [random, numpy.random, *KEPT, *later])

    def try_act(self, seat: str, action: str) -> None:
        self.heard.append(self.draws())

    def view(self, seat: str) -> object:
        return self.draws()

    def save(self) -> bytes:
        return b"\xff"

    def restore(self, saved: bytes) -> None:
        assert saved == b"\xff"


class Tile:
    def __init__(self, face: str) -> None:
        self.face = face


class Numeric(Bare):
    seats = 2
    seen_by: ClassVar = {"table": "all", "hand P2": [0, "P2"]}

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        numpy.random.seed(setup.seed)
        self.turn, self.hands = "P1", [[Tile("Ten of hearts")], [Tile("♠A"), None]]

    def position(self) -> dict[str, object]:
        return super().position() | {"scores": {"P1": numpy.int64(2), "P2": numpy.float32(0.5)}}

    def card(self, tile: Tile) -> str:
        return tile.face

    async def piles(self) -> object:
        return {"hand": self.hands, "table": (), "stock": [Tile("red one")]}

    def legal(self) -> list[object]:
        return [*numpy.arange(2), ("play", self.hands[0][0])]

    def deal(self, cards: object) -> None:
        pass

    def act(self, seat: str, action: object) -> None:
        self.heard.append(type(action).__name__)

    def view(self, seat: str) -> object:
        cycle = SimpleNamespace(odds=numpy.array([-numpy.inf, 1]))
        cycle.self = cycle
        return {numpy.int8(1): {3, 2}, "hand": self.hands[0], "cycle": cycle}


class Served(Least):
    """Talks to a server on loopback, which lives on the package's event loop."""

    @classmethod
    async def before_all(cls) -> None:
        async def shout(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            async for line in reader:
                writer.write(line.upper())
            writer.close()

        cls.server = await asyncio.start_server(shout, "127.0.0.1", 0)

    async def before_match(self) -> None:
        address = self.server.sockets[0].getsockname()
        self.reader, self.writer = await asyncio.open_connection(*address)

    async def act(self, seat: str, action: str) -> None:
        self.writer.write(f"{action}\n".encode())
        self.heard.append((await self.reader.readline()).decode().strip())

    async def after_match(self) -> None:
        self.writer.close()
        print("hung up")

    @classmethod
    async def after_all(cls) -> None:
        cls.server.close()
        print("closed")


class Untidy:
    """Leaves its cards lying until it next deals, and keeps no list of those that were played."""

    greeting: ClassVar[Greeting] = {
        "game": "toy",
        "pack": ["Ace of Spades", "H10", "red one"],
        "phases": ["deal", "N", "over"],
    }

    def __init__(self, setup: Setup) -> None:
        self.hand: list[str] = []
        self.deals = 0

    def position(self) -> Position:
        turn = "N" if len(self.hand) > 1 else "deal" if self.deals < 2 else "over"
        return {"turn": turn, "phase": turn, "scores": {}, "draw": {"N": 3}}

    def deal(self, cards: dict[str, list[str]]) -> None:
        self.hand, self.deals = cards["N"], self.deals + 1

    def legal(self) -> list[str]:
        return self.hand

    def act(self, seat: str, action: str) -> None:
        self.hand.remove(action)

    def piles(self) -> object:
        return {"hand": {"N": self.hand}, "played": REST}
