"""Hearts. It knows nothing of misdeal: put your own engine in its place."""

from dataclasses import dataclass, field

SEATS = ["N", "E", "S", "W"]
RANKS = "23456789TJQKA"
# How many seats to the left the cards go, on deals 1 to 4.
PASSES = [1, 3, 2, 0]


class IllegalActionError(Exception):
    pass


def left_of(seat: str, steps: int = 1) -> str:
    return SEATS[(SEATS.index(seat) + steps) % 4]


def points(card: str) -> int:
    return 13 if card == "QS" else 1 if card[1] == "H" else 0


def empty_piles() -> dict[str, list[str]]:
    return {seat: [] for seat in SEATS}


@dataclass
class Hearts:
    target: int
    passing: bool
    number: int
    dealer: str
    scores: dict[str, int]
    phase: str = "deal"
    turn: str = "N"
    winners: list[str] = field(default_factory=list)
    hands: dict[str, list[str]] = field(default_factory=empty_piles)
    passed: dict[str, list[str]] = field(default_factory=empty_piles)
    taken: dict[str, list[str]] = field(default_factory=empty_piles)
    trick: list[str] = field(default_factory=list)

    def deal(self, hands: dict[str, list[str]]) -> None:
        self.hands = hands
        self.phase, self.turn = "pass", left_of(self.dealer)
        if self.pass_distance() == 0:
            self.begin_play()

    def pass_distance(self) -> int:
        return PASSES[(self.number - 1) % 4] if self.passing else 0

    def begin_play(self) -> None:
        self.phase = "play"
        self.turn = next(seat for seat in SEATS if "2C" in self.hands[seat])

    def allowed(self) -> list[str]:
        hand = self.hands[self.turn]
        if self.phase == "pass":
            return hand
        gone = [card for cards in self.taken.values() for card in cards]
        if self.trick:
            following = [card for card in hand if card[1] == self.trick[0][1]]
            discards = [card for card in hand if gone or points(card) == 0]
            return following or discards or hand
        if not gone:
            return ["2C"]
        hearts_broken = any(card[1] == "H" for card in gone)
        return [card for card in hand if hearts_broken or card[1] != "H"] or hand

    def act(self, seat: str, verb: str, card: str) -> None:
        if verb != self.phase or seat != self.turn or card not in self.allowed():
            raise IllegalActionError(f"{seat} may not {verb} {card} now")
        self.hands[seat].remove(card)
        if verb == "pass":
            self.pass_card(card)
        else:
            self.play_card(card)

    def pass_card(self, card: str) -> None:
        self.passed[self.turn].append(card)
        if len(self.passed[self.turn]) == 3:
            self.turn = left_of(self.turn)
        if all(len(cards) == 3 for cards in self.passed.values()):
            for seat in SEATS:
                self.hands[left_of(seat, self.pass_distance())] += self.passed[seat]
            self.passed = empty_piles()
            self.begin_play()

    def play_card(self, card: str) -> None:
        self.trick.append(card)
        self.turn = left_of(self.turn)
        if len(self.trick) < 4:
            return
        following = [card for card in self.trick if card[1] == self.trick[0][1]]
        best = max(following, key=lambda card: RANKS.index(card[0]))
        self.turn = left_of(self.turn, self.trick.index(best))
        self.taken[self.turn] += self.trick
        self.trick = []
        if not self.hands[self.turn]:
            self.score()

    def score(self) -> None:
        won = {seat: sum(map(points, self.taken[seat])) for seat in SEATS}
        moon = 26 in won.values()
        for seat in SEATS:
            self.scores[seat] += 26 - won[seat] if moon else won[seat]
        self.taken = empty_piles()
        lowest = [seat for seat in SEATS if self.scores[seat] == min(self.scores.values())]
        if max(self.scores.values()) >= self.target and len(lowest) == 1:
            self.phase, self.winners = "over", lowest
        else:
            self.phase, self.number, self.dealer = "deal", self.number + 1, left_of(self.dealer)

    def view(self, seat: str) -> dict[str, object]:
        """Gives what that seat's player is sent."""
        return {"hand": sorted(self.hands[seat]), "trick": self.trick, "scores": self.scores}
