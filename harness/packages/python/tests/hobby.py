"""Engines as people write them for fun. They know nothing of misdeal."""

import random
import time
from dataclasses import dataclass
from random import shuffle

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


@dataclass(frozen=True)
class Card:
    rank: str
    suit: str

    def __str__(self) -> str:
        return self.rank + self.suit

    def points(self) -> int:
        return 13 if self == Card("Q", "♠") else int(self.suit == "♥")


def mixed(cards: tuple) -> tuple:
    copy = list(cards)
    shuffle(copy)
    return tuple(copy)


class Deck:
    def __init__(self) -> None:
        self.cards = [Card(rank, suit) for suit in "♣♦♥♠" for rank in RANKS]

    def shuffle(self) -> None:
        self.cards[:] = mixed(tuple(self.cards))


class Hearts:
    """Leads the two of clubs and plays the last trick unasked, and deals again as it scores."""

    def __init__(self, players: list, target: int) -> None:
        self.players, self.target, self.totals = players, target, [0] * 4
        self.hands, self.number = [[], [], [], []], 0

    def run(self) -> None:
        while max(self.totals) < self.target or self.totals.count(min(self.totals)) > 1:
            deck = Deck()
            deck.shuffle()
            self.hands, self.number = [[], [], [], []], self.number + 1
            for place in range(52):
                self.hands[(self.number + place) % 4].append(deck.cards.pop())
            self.exchange([1, 3, 2, 0][(self.number - 1) % 4])
            won = self.tricks()
            for seat in range(4):
                self.totals[seat] += 26 - won[seat] if 26 in won else won[seat]

    def exchange(self, places: int) -> None:
        seats = [(self.number + it) % 4 for it in range(4)] if places else []
        given = {seat: self.players[seat].give(self.hands[seat]) for seat in seats}
        for seat, cards in given.items():
            for card in cards:
                self.hands[seat].remove(card)
                self.hands[(seat + places) % 4].append(card)

    def tricks(self) -> list[int]:
        won, self.is_broken = [0] * 4, False
        leader = next(seat for seat in range(4) if Card("2", "♣") in self.hands[seat])
        for number in range(13):
            trick = []
            for seat in [(leader + it) % 4 for it in range(4)]:
                allowed = self.allowed(self.hands[seat], trick, number)
                is_forced = number == 12 or (number == 0 and not trick)
                card = allowed[0] if is_forced else self.players[seat].choose(allowed)
                self.hands[seat].remove(card)
                self.lay(trick, seat, card)
            best = max(trick, key=lambda it: (it.suit == trick[0].suit, RANKS.index(it.rank)))
            leader = (leader + trick.index(best)) % 4
            won[leader] += sum(card.points() for card in trick)
        return won

    def lay(self, trick: list[Card], seat: int, card: Card) -> None:
        print(f"Player {seat} plays {card}")
        time.sleep(60)
        trick.append(card)
        self.is_broken |= card.suit == "♥"

    def allowed(self, hand: list[Card], trick: list[Card], number: int) -> list[Card]:
        if not trick and number == 0:
            return [Card("2", "♣")]
        if not trick:
            return [it for it in hand if self.is_broken or it.suit != "♥"] or hand
        following = [it for it in hand if it.suit == trick[0].suit]
        return following or [it for it in hand if number or not it.points()] or hand


def shed(loses_a_card: bool = False) -> list[int]:
    """Two players type which card to lay, and each scores the rank of the last."""
    deck = Deck().cards
    random.shuffle(deck)
    hands, pile = [[deck.pop() for _ in range(3)] for _ in range(2)], [deck.pop()]
    for turn in [0, 1] * 3:
        print(f"Player {turn + 1}, the top card is {pile[-1]}")
        while True:
            try:
                card = hands[turn][int(input("Which card? ")) - 1]
                break
            except:  # noqa: E722
                print("Try again")
        hands[turn].remove(card)
        pile.append(card)
        if loses_a_card and card.rank == "A":
            deck.pop()
    return [RANKS.index(card.rank) for card in pile[-2:]]
