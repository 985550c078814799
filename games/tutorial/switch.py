"""Switch for three: match the top card's rank or suit, or draw. It has one bug, for the manual."""

import random


class Switch:
    def __init__(self) -> None:
        self.stock = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
        random.shuffle(self.stock)
        self.hands = [[self.stock.pop() for _ in range(7)] for _ in range(3)]
        self.discards = [self.stock.pop()]
        self.turn = 0
        self.points = [0, 0, 0]
        self.winner: int | None = None

    def playable(self) -> list[str]:
        top = self.discards[-1]
        return [card for card in self.hands[self.turn] if card[0] == top[0] or card[1] == top[1]]

    def play(self, card: str) -> None:
        self.hands[self.turn].remove(card)
        self.discards.append(card)
        if not self.hands[self.turn]:
            self.winner = self.turn
            self.points[self.turn] = sum(len(hand) for hand in self.hands)
        self.turn = (self.turn + 1) % 3

    def draw(self) -> None:
        if not self.stock:
            self.stock, self.discards = self.discards[1:-1], self.discards[-1:]
            random.shuffle(self.stock)
        if self.stock:
            self.hands[self.turn].append(self.stock.pop())
        self.turn = (self.turn + 1) % 3
