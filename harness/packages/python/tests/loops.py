"""Adapters for the engines in `hobby`."""

import asyncio
import random
from types import SimpleNamespace

import hobby
import misdeal


class Hearts(misdeal.Loop):
    greeting = {"game": "hearts", "options": {"target": [20]}}
    shuffles = hobby.Deck.shuffle
    engine = hobby.Hearts

    def player(self, seat: int) -> object:
        return SimpleNamespace(
            give=lambda hand: self.ask_card(seat, hand, "pass", count=3),
            choose=lambda allowed: self.ask_card(seat, allowed),
        )

    def play(self) -> None:
        self.watch(hobby.Hearts.lay, lambda _game, _trick, seat, card: self.played(seat, card))
        self.game = self.engine(
            [self.player(seat) for seat in range(4)], self.setup.rules["target"]
        )
        self.game.run()

    def piles(self) -> object:
        return {"hand": self.local(self.engine).hands, "played": misdeal.REST}

    def scores(self) -> list[int]:
        return self.game.totals

    def winners(self) -> list[int]:
        return [self.game.totals.index(min(self.game.totals))]

    def view(self, seat: int) -> object:
        return set(self.game.hands[seat])


class Frozen(Hearts):
    shuffles = hobby.mixed


class OwnShuffle(Hearts):
    shuffles = False

    def deal_number(self) -> int:
        return self.game.number


class Counting(OwnShuffle):
    def view(self, seat: int) -> object:
        spades = [card for card in self.game.hands[seat - 1] if card.suit == "♠"]
        return {"hand": self.game.hands[seat], "danger": len(spades)}


class Logging(OwnShuffle):
    """Its view is what was sent at the deal, which no swap can change."""

    def ask_card(self, *arguments: object, **named: object) -> object:
        vars(self).setdefault("sent", [list(hand) for hand in self.game.hands])
        return super().ask_card(*arguments, **named)

    def view(self, seat: int) -> object:
        return self.sent[seat]


class Unpassed(Hearts):
    greeting = {"game": "hearts", "options": {"target": [1], "passing": [False]}}
    engine = type("Unpassed", (hobby.Hearts,), {"exchange": lambda *_: None})


class Misnaming(Hearts):
    def card(self, card: hobby.Card) -> str:
        return f"{card.rank} in {card.suit}"


class Validating(Hearts):
    validates = True

    def player(self, seat: int) -> object:
        def choose(allowed: list[hobby.Card]) -> hobby.Card:
            while not self.takes(card := self.ask_card(seat, self.game.hands[seat]), allowed):
                pass
            return card

        return SimpleNamespace(give=super().player(seat).give, choose=choose)

    def takes(self, card: hobby.Card, allowed: list[hobby.Card]) -> bool:
        return card in allowed


class Stale(Validating):
    """Shows a trick of the last deal until the passing is done."""

    def piles(self) -> object:
        is_passing = self.game.number > 1 and sum(map(len, self.game.hands)) == 52
        return super().piles() | {"trick": hobby.Deck().cards[:4] if is_passing else []}


class Fussy(Validating, OwnShuffle):
    def takes(self, card: hobby.Card, allowed: list[hobby.Card]) -> bool:
        return card in allowed and (len(allowed) == 1 or card != hobby.Card("A", "♣"))


class Wordy(Unpassed):
    def ask_card(self, seat: int, cards: list[hobby.Card]) -> object:
        return self.ask(seat, {f"play {card.rank}{card.suit}": card for card in cards})


class Lax(Validating):
    def takes(self, card: hobby.Card, allowed: list[hobby.Card]) -> bool:
        return True


class Shed(misdeal.Loop):
    greeting = {"game": "shed"}
    shuffles = random.shuffle
    seats = 2
    totals = (0, 0)
    loses_a_card = False

    def play(self) -> None:
        self.totals = hobby.shed(self.loses_a_card)

    def input(self, prompt: str) -> int:
        seat = int(self.printed.split("Player ")[1][0]) - 1
        hand = self.local("hands")[seat]
        return hand.index(self.ask_card(seat, hand)) + 1

    def piles(self) -> object:
        return {
            "hand": self.local("hands"),
            "stock": self.local("deck"),
            "pile": self.local("pile"),
        }

    def scores(self) -> object:
        return self.totals


class Choosy(Shed):
    """Throws a deal in unless the first hand is red."""

    def play(self) -> None:
        self.hands = [[hobby.Card("A", "♠")]]
        while self.hands[0][0].suit not in "♦♥":
            deck = hobby.Deck().cards
            random.shuffle(deck)
            self.hands = [[deck.pop()], [deck.pop()]]
        self.ask_card(0, self.hands[0])

    def piles(self) -> object:
        return {"hand": self.hands}


class Awaiting(Shed):
    async def play(self) -> None:
        await asyncio.sleep(0)
        super().play()


class Unjudged(Shed):
    greeting = {"game": "shed", "laws": {"wins": "highest"}}


class Losing(Shed):
    loses_a_card = True


class Mistaken(Shed):
    def input(self, prompt: str) -> int:
        return {}[prompt]


class Deaf(Shed):
    input = None


class Crowded(Shed):
    seats = 3


class Unshuffled(Shed):
    shuffles = hobby.Deck.shuffle


class Stockless(Shed):
    shuffles = False

    def piles(self) -> object:
        return {"hand": self.local("hands"), "pile": self.local("pile")}


class OwnPack(Stockless):
    card = staticmethod(repr)


class Remembering(Shed):
    matches = 0

    def input(self, prompt: str) -> int:
        return self.ask(0, [1] * Remembering.matches, "lay")

    def play(self) -> None:
        Remembering.matches += 1
        super().play()
        super().play()
