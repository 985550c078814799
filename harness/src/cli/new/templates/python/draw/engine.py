"""A small card game. It knows nothing of misdeal: put your own engine in its place.

A seat plays a card of the top card's suit or rank, or else draws. A deal ends when a hand or the
stock runs out, and each seat scores a point for every card that the others hold.
"""

from dataclasses import dataclass, field

SEATS = ["P1", "P2", "P3"]
PILES = {"P1": 5, "P2": 5, "P3": 5, "table": 1, "stock": 36}
TARGET = 30


class IllegalActionError(Exception):
    pass


def left_of(seat: str) -> str:
    return SEATS[(SEATS.index(seat) + 1) % len(SEATS)]


@dataclass
class Game:
    dealer: str
    # Between deals it is nobody's.
    turn: str | None = None
    scores: dict[str, int] = field(default_factory=lambda: dict.fromkeys(SEATS, 0))
    hands: dict[str, list[str]] = field(default_factory=dict)
    table: list[str] = field(default_factory=list)
    stock: list[str] = field(default_factory=list)

    def deal(self, piles: dict[str, list[str]]) -> None:
        self.hands = {seat: piles[seat] for seat in SEATS}
        self.table, self.stock = piles["table"], piles["stock"]
        self.turn = left_of(self.dealer)

    def actions(self, seat: str) -> list[str]:
        if seat != self.turn:
            return []
        rank, suit = self.table[-1][0], self.table[-1][1]
        fitting = [card for card in self.hands[seat] if rank == card[0] or suit == card[1]]
        return [f"play {card}" for card in fitting] or ["draw"]

    def act(self, seat: str, action: str) -> None:
        if action not in self.actions(seat):
            raise IllegalActionError(f"{seat} may not {action} now")
        if action == "draw":
            self.hands[seat].append(self.stock.pop(0))
        else:
            self.table.append(action.removeprefix("play "))
            self.hands[seat].remove(self.table[-1])
        self.turn = left_of(seat)
        if not self.hands[seat] or not self.stock:
            self.score()

    def score(self) -> None:
        held = sum(map(len, self.hands.values()))
        for seat in SEATS:
            self.scores[seat] += held - len(self.hands[seat])
        self.hands, self.table, self.stock = {}, [], []
        self.dealer, self.turn = left_of(self.dealer), None

    def winner(self) -> str | None:
        """Gives the seat that has reached the target, and is ahead of all the others."""
        best = max(self.scores.values())
        leaders = [seat for seat in SEATS if self.scores[seat] == best]
        return leaders[0] if best >= TARGET and len(leaders) == 1 else None

    def piles_by_seat(self) -> dict[str, dict[str, list[str]]]:
        return {"hand": self.hands}

    def view(self, seat: str) -> dict[str, object]:
        """Gives what that seat's player is sent."""
        return {"hand": self.hands.get(seat), "table": self.table, "scores": self.scores}
