"""A small card game. It knows nothing of misdeal: put your own engine in its place.

A card that is played takes every card of its rank from the table, or else stays there. The last
card of a deal takes all that is left, and each card taken is a point.
"""

from dataclasses import dataclass, field

SEATS = ["P1", "P2", "P3"]
PILES = {"P1": 5, "P2": 5, "P3": 5, "table": 4, "stock": 33}
TARGET = 21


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
    taken: dict[str, list[str]] = field(default_factory=dict)
    table: list[str] = field(default_factory=list)
    stock: list[str] = field(default_factory=list)

    def deal(self, piles: dict[str, list[str]]) -> None:
        self.hands = {seat: piles[seat] for seat in SEATS}
        self.taken = {seat: [] for seat in SEATS}
        self.table, self.stock = piles["table"], piles["stock"]
        self.turn = left_of(self.dealer)

    def actions(self, seat: str) -> list[str]:
        return [f"play {card}" for card in self.hands[seat]] if seat == self.turn else []

    def act(self, seat: str, action: str) -> None:
        if action not in self.actions(seat):
            raise IllegalActionError(f"{seat} may not {action} now")
        card = action.removeprefix("play ")
        self.hands[seat].remove(card)
        self.table.append(card)
        alike = [other for other in self.table if other[0] == card[0]]
        if len(alike) > 1:
            self.table = [other for other in self.table if other not in alike]
            self.taken[seat] += alike
        self.turn = left_of(seat)
        if not any(self.hands.values()):
            self.taken[seat] += self.table
            self.score()

    def score(self) -> None:
        for seat in SEATS:
            self.scores[seat] += len(self.taken[seat])
        self.hands, self.taken, self.table, self.stock = {}, {}, [], []
        self.dealer, self.turn = left_of(self.dealer), None

    def winner(self) -> str | None:
        """Gives the seat that has reached the target, and is ahead of all the others."""
        best = max(self.scores.values())
        leaders = [seat for seat in SEATS if self.scores[seat] == best]
        return leaders[0] if best >= TARGET and len(leaders) == 1 else None

    def piles_by_seat(self) -> dict[str, dict[str, list[str]]]:
        return {"hand": self.hands, "taken": self.taken}

    def view(self, seat: str) -> dict[str, object]:
        """Gives what that seat's player is sent."""
        return {"hand": self.hands.get(seat), "table": self.table, "scores": self.scores}
