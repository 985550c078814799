"""Hearts, as somebody might write it for fun. It has one bug, which the tutorial finds."""

import random
from typing import NamedTuple, Protocol

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


class Card(NamedTuple):
    rank: str
    suit: str

    def points(self) -> int:
        return 13 if self == ("Q", "spades") else int(self.suit == "hearts")


class Player(Protocol):
    def choose(self, allowed: list[Card]) -> Card: ...


def shuffled_pack() -> list[Card]:
    pack = [
        Card(rank, suit) for suit in ("clubs", "diamonds", "hearts", "spades") for rank in RANKS
    ]
    random.shuffle(pack)
    return pack


class Hearts:
    def __init__(self, players: list[Player]) -> None:
        self.players = players
        self.totals = [0, 0, 0, 0]
        self.hands: list[list[Card]] = [[], [], [], []]
        self.trick: list[Card] = []
        self.taken: list[list[Card]] = [[], [], [], []]

    def run(self) -> None:
        while max(self.totals) < 100 or self.totals.count(min(self.totals)) > 1:
            pack = shuffled_pack()
            self.hands = [pack[seat::4] for seat in range(4)]
            leader = next(seat for seat in range(4) if ("2", "clubs") in self.hands[seat])
            for _ in range(13):
                leader = self.play_trick(leader)
            won = [sum(card.points() for card in cards) for cards in self.taken]
            for seat in range(4):
                self.totals[seat] += 26 - won[seat] if 26 in won else won[seat]
            self.taken = [[], [], [], []]

    def play_trick(self, leader: int) -> int:
        for place in range(4):
            seat = (leader + place) % 4
            card = self.players[seat].choose(self.allowed(self.hands[seat]))
            self.hands[seat].remove(card)
            self.trick.append(card)
        following = [card for card in self.trick if card.suit == self.trick[0].suit]
        best = max(following, key=lambda card: RANKS.index(card.rank))
        winner = (leader + self.trick.index(best)) % 4
        self.taken[winner] += self.trick
        self.trick = []
        return winner

    def allowed(self, hand: list[Card]) -> list[Card]:
        gone = [card for cards in self.taken for card in cards]
        if self.trick:
            following = [card for card in hand if card.suit == self.trick[0].suit]
            return following or [card for card in hand if gone or not card.points()] or hand
        if not gone:
            return [Card("2", "clubs")]
        is_broken = any(card.suit == "hearts" for card in gone)
        return [card for card in hand if is_broken or card.suit != "hearts"]

    def message_for(self, seat: int) -> dict[str, object]:
        """What a server would send this player."""
        return {"hand": self.hands[seat], "trick": self.trick, "totals": self.totals}
