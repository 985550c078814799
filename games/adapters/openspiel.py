"""Offers one of OpenSpiel's card games to misdeal, a deal at a time.

    misdeal run --engine "python3 games/adapters/openspiel.py hearts"

It translates names and never corrects: every turn, legal set, score, zone and view is read from
OpenSpiel's state. docs/protocol.md gives the protocol.
"""

import json
import random
import re
import sys
from abc import ABC, abstractmethod
from typing import Any, ClassVar

import pyspiel

Json = dict[str, Any]
Piles = dict[str, list[str]]

COMPASS = ["N", "E", "S", "W"]
# In each of these games the first 52 actions are the cards, and the rest are bids.
CARDS = 52
SUIT_LETTERS = str.maketrans("♣♦♥♠", "CDHS")
OBSERVATIONS = [
    "information_state_string",
    "information_state_tensor",
    "observation_string",
    "observation_tensor",
]


def letters(text: str) -> str:
    """Spells suits and tens with one letter each."""
    return text.translate(SUIT_LETTERS).replace("10", "T")


def holdings(text: str) -> list[list[str]]:
    """Reads each holding in one suit, such as `S KT4`, `S: KT4` or `♠ K 10 4`."""
    found = re.findall(r"([CDHS]):?([ 2-9TJQKA]*)", letters(text))
    return [[rank + suit for rank in ranks.replace(" ", "")] for suit, ranks in found]


def diagram_hands(lines: list[str]) -> list[list[str]]:
    """Reads the usual diagram: North, then West beside East, then South."""
    suits = holdings("\n".join(lines[:12]))
    hands = suits[:4], suits[5:12:2], suits[12:], suits[4:12:2]
    return [[card for suit in hand for card in suit] for hand in hands]


def compact(observation: str | list[float]) -> str | dict[int, float]:
    """Leaves out a tensor's zeros, of which it has thousands."""
    if isinstance(observation, str):
        return observation
    return {index: value for index, value in enumerate(observation) if value}


class Deal(ABC):
    """One OpenSpiel state, in misdeal's terms."""

    OPTIONS: ClassVar[Json]
    START: ClassVar[list[str]] = ["deal", "dealer"]

    def __init__(self, rules: Json, start: Json) -> None:
        count = rules.get("players")
        # The seats, in the order of OpenSpiel's player numbers.
        self.seats = [f"P{number + 1}" for number in range(count)] if count else COMPASS
        self.number: int = start.get("deal", 1)
        implied = self.seats[(self.number - 1) % len(self.seats)]
        self.dealer = self.seats.index(start.get("dealer", implied))
        self.hand_size = 13
        self.state = self.load(rules, start)
        self.cards = [self.card(self.state.action_to_string(action)) for action in range(CARDS)]
        self.bids = [self.bid(action) for action in range(CARDS, self.state.num_distinct_actions())]

    @abstractmethod
    def load(self, rules: Json, start: Json) -> pyspiel.State:
        """Gives a state whose next chance node deals the first card."""

    @abstractmethod
    def hands(self) -> list[list[str]]:
        """Gives the cards that each player holds now."""

    @abstractmethod
    def scores(self) -> dict[str, int]:
        """Gives each side's total."""

    def start_from_dealers_left(self) -> None:
        """Turns the table, for a game that has no dealer and always begins with player 0."""
        self.seats = self.seats[self.dealer + 1 :] + self.seats[: self.dealer + 1]

    def card(self, word: str) -> str:
        return letters(word)[::-1]

    def bid(self, action: int) -> str:
        return f"bid {action - CARDS}"

    def names(self) -> list[str]:
        """Spells every action, in the order of OpenSpiel's numbers."""
        return [f"play {card}" for card in self.cards] + self.bids

    def dealing_order(self) -> list[str]:
        return self.seats * self.hand_size

    def turn(self) -> str:
        player: int = self.state.current_player()
        return self.seats[player]

    def other_zones(self) -> Piles:
        """Gives the cards that are in no hand."""
        moves = self.state.full_history()
        actions = [move.action for move in moves if move.player >= 0]
        return {"played": [self.cards[action] for action in actions if action < CARDS]}

    def position(self) -> Json:
        if self.state.is_terminal():
            return {"turn": "over", "scores": self.scores()}
        if self.state.is_chance_node():
            return {"turn": "deal", "scores": self.scores()}
        names = self.names()
        hands = zip(self.seats, self.hands(), strict=True)
        return {
            "turn": self.turn(),
            "chooser": self.seats[self.state.current_player()],
            "legal": [names[action] for action in self.state.legal_actions()],
            "scores": self.scores(),
            "zones": [{"name": "hand", "owner": seat, "cards": cards} for seat, cards in hands]
            + [{"name": name, "cards": cards} for name, cards in self.other_zones().items()],
        }

    def deal(self, piles: Piles) -> Json:
        for pile in self.dealing_order():
            self.state.apply_action_with_legality_check(self.cards.index(piles[pile].pop()))
        return self.position()

    def act(self, seat: str, action: str) -> Json:
        names = self.names()
        # OpenSpiel's actions are bare numbers, so these two can't be put to it at all.
        if self.state.current_player() < 0 or seat != self.turn():
            return self.position() | {"refused": f"it is not {seat}'s turn"}
        if action not in names:
            return self.position() | {"refused": "OpenSpiel has no such action here"}
        try:
            self.state.apply_action_with_legality_check(names.index(action))
        except pyspiel.SpielError:
            return self.position() | {"refused": "OpenSpiel says that it is illegal"}
        return self.position()

    def bot(self, seed: int) -> Json:
        bot = pyspiel.make_uniform_random_bot(self.state.current_player(), seed % 2**31)
        return {"action": self.names()[bot.step(self.state)]}

    def shuffle(self, seed: int) -> Json:
        """Deals as OpenSpiel's users do, by sampling its chance outcomes."""
        state, rng = self.state.clone(), random.Random(seed)
        piles: Piles = {}
        for pile in self.dealing_order():
            actions, weights = zip(*state.chance_outcomes(), strict=True)
            [action] = rng.choices(actions, weights)
            state.apply_action(action)
            piles.setdefault(pile, []).append(self.cards[action])
        return {"cards": piles}

    def view(self, seat: str) -> Json:
        """Gives each form of observation that the game has."""
        if self.state.is_chance_node():
            return {"view": None}
        kind, player = self.state.get_game().get_type(), self.seats.index(seat)
        forms = [form for form in OBSERVATIONS if getattr(kind, f"provides_{form}")]
        return {"view": {form: compact(getattr(self.state, form)(player)) for form in forms}}

    def restore(self, saved: str) -> Json:
        self.state = self.state.get_game().deserialize_state(saved)
        return self.position()

    def answer(self, request: Json) -> Json:
        match request["type"]:
            case "new":
                return self.position()
            case "deal":
                return self.deal(request["cards"])
            case "act":
                return self.act(request["seat"], request["action"])
            case "bot":
                return self.bot(request["seed"])
            case "shuffle":
                return self.shuffle(request["seed"])
            case "view":
                return self.view(request["seat"])
            case "save":
                return {"saved": self.state.serialize()}
            case "restore":
                return self.restore(request["saved"])
            case unknown:
                raise ValueError(f"unknown request {unknown!r}")


class Hearts(Deal):
    OPTIONS: ClassVar[Json] = {
        "passing": [True, False],
        "break_hearts": [True, False],
        "queen_breaks_hearts": [False, True],
        "points_on_first_trick": [False, True],
        "jack_of_diamonds": [False, True],
    }

    def load(self, rules: Json, start: Json) -> pyspiel.State:
        self.start_from_dealers_left()
        parameters = {
            "pass_cards": rules["passing"],
            "must_break_hearts": rules["break_hearts"],
            "qs_breaks_hearts": rules["queen_breaks_hearts"],
            "no_pts_on_first_trick": not rules["points_on_first_trick"],
            "jd_bonus": rules["jack_of_diamonds"],
        }
        state = pyspiel.load_game("hearts", parameters).new_initial_state()
        cycle = ["Left", "Right", "Across", "No Pass"] if rules["passing"] else ["No Pass"]
        state.apply_action(state.string_to_action(cycle[(self.number - 1) % len(cycle)]))
        return state

    def card(self, word: str) -> str:
        return word

    def names(self) -> list[str]:
        verb = "pass" if self.state.to_dict()["phase"] == "Pass" else "play"
        return [f"{verb} {card}" for card in self.cards]

    def hands(self) -> list[list[str]]:
        hands: list[list[str]] = self.state.to_dict()["hands"]
        return hands

    def other_zones(self) -> Piles:
        table = self.state.to_dict()
        if table["phase"] == "Pass":
            return {"passed": [card for cards in table["passed_cards"] for card in cards]}
        return {"played": [card for trick in table["tricks"] for _, card in trick]}

    def scores(self) -> dict[str, int]:
        if not self.state.is_terminal():
            return dict.fromkeys(self.seats, 0)
        # A return is 26 less the points, so that more is better.
        returns = zip(self.seats, self.state.returns(), strict=True)
        return {seat: 26 - int(value) for seat, value in returns}


class Spades(Deal):
    # OpenSpiel keeps a side's bags in the last digit of its score, so it takes no `bags`.
    OPTIONS: ClassVar[Json] = {"cap_bids": [True], "nil_tricks_count": [True]}

    def load(self, rules: Json, start: Json) -> pyspiel.State:
        self.start_from_dealers_left()
        return pyspiel.load_game("spades").new_initial_state()

    def hands(self) -> list[list[str]]:
        return diagram_hands(str(self.state).splitlines())

    def scores(self) -> dict[str, int]:
        sides = ["NS", "EW"] if self.seats[0] in "NS" else ["EW", "NS"]
        return dict(zip(sides, self.state.get_current_scores(), strict=True))


class Bridge(Deal):
    OPTIONS: ClassVar[Json] = {"scoring": ["duplicate"], "boards": "any"}
    START: ClassVar[list[str]] = ["deal", "dealer", "vulnerable"]
    CALLS: ClassVar[dict[str, str]] = {"Pass": "pass", "Dbl": "double", "RDbl": "redouble"}

    def load(self, rules: Json, start: Json) -> pyspiel.State:
        # Each four boards run through the same cycle, starting one step further on.
        step = sum(divmod(self.number - 1, 4))
        vulnerable = start.get("vulnerable", ["none", "NS", "EW", "both"][step % 4])
        dealers, others = ("EW", "NS") if self.dealer % 2 else ("NS", "EW")
        parameters = {
            "use_double_dummy_result": False,
            "dealer": self.dealer,
            "dealer_vul": vulnerable in (dealers, "both"),
            "non_dealer_vul": vulnerable in (others, "both"),
        }
        return pyspiel.load_game("bridge", parameters).new_initial_state()

    def bid(self, action: int) -> str:
        word = self.state.action_to_string(action)
        return self.CALLS.get(word, f"bid {letters(word)}")

    def hands(self) -> list[list[str]]:
        return diagram_hands(str(self.state).splitlines()[2:])

    def turn(self) -> str:
        # OpenSpiel's player is the chooser. In the play, the turn is with whoever holds the cards.
        action = self.state.legal_actions()[0]
        if action >= CARDS:
            return super().turn()
        hands = zip(self.seats, self.hands(), strict=True)
        return next(seat for seat, cards in hands if self.cards[action] in cards)

    def scores(self) -> dict[str, int]:
        # OpenSpiel gives the losers the winners' score with a minus sign. misdeal gives them 0.
        north, east, _, _ = self.state.returns()
        return {"NS": max(int(north), 0), "EW": max(int(east), 0)}


class OhHell(Deal):
    OPTIONS: ClassVar[Json] = {
        "players": [3, 4, 5, 6, 7],
        # Not 13, which leaves four players no upcard. 7 is first as it suits any number of them.
        "max_cards": [7, *(size for size in range(1, 18) if size not in (7, 13))],
        "schedule": ["down_up", "up_down", "down", "up"],
        "scoring": ["tricks_plus_ten", "penalty"],
    }

    def load(self, rules: Json, start: Json) -> pyspiel.State:
        up = list(range(1, rules["max_cards"] + 1))
        down = up[::-1]
        schedules = {"up": up, "down": down, "up_down": up + down[1:], "down_up": down + up[1:]}
        self.hand_size = schedules[rules["schedule"]][self.number - 1]
        parameters = {"players": len(self.seats), "off_bid_penalty": rules["scoring"] == "penalty"}
        state = pyspiel.load_game("oh_hell", parameters).new_initial_state()
        state.apply_action_with_legality_check(self.hand_size)
        state.apply_action_with_legality_check(self.dealer)
        return state

    def dealing_order(self) -> list[str]:
        return [*super().dealing_order(), "upcard"]

    def hands(self) -> list[list[str]]:
        hands = re.findall(r"Player: \d\n((?: .*\n){4})", str(self.state))
        return [[card for suit in holdings(hand) for card in suit] for hand in hands]

    def other_zones(self) -> Piles:
        [upcard] = re.findall(r"Trump: (..)", str(self.state))
        # OpenSpiel has no stock. Its history has the hand size, the dealer, then the cards dealt.
        dealt = self.state.history()[2 : 2 + len(self.dealing_order())]
        stock = [card for action, card in enumerate(self.cards) if action not in dealt]
        return super().other_zones() | {"upcard": [self.card(upcard)], "stock": stock}

    def scores(self) -> dict[str, int]:
        return dict(zip(self.seats, map(int, self.state.returns()), strict=True))


GAMES: dict[str, type[Deal]] = {
    "hearts": Hearts,
    "spades": Spades,
    "bridge": Bridge,
    "oh_hell": OhHell,
}


def send(message: Json) -> None:
    print(json.dumps(message), flush=True)


def serve(name: str) -> None:
    game = GAMES[name]
    send(
        {
            "protocol": 1,
            "game": name,
            "options": game.OPTIONS,
            "start": game.START,
            "single_deals": True,
            "supports": ["zones", "refuse", "bot", "shuffle", "view", "save"],
        }
    )
    deal = None
    for request in map(json.loads, sys.stdin):
        if request["type"] == "new":
            deal = game(request["rules"], request["start"])
        if deal is None:
            sys.exit("the first request must be `new`")
        send(deal.answer(request))


if __name__ == "__main__":
    match sys.argv[1:]:
        case [name] if name in GAMES:
            serve(name)
        case _:
            sys.exit(f"usage: openspiel.py {'|'.join(GAMES)}")
