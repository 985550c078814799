"""Compares one of OpenSpiel's card games with misdeal's, a deal at a time.

    misdeal run --engine "python3 games/adapters/openspiel.py hearts"

It translates names and never corrects: every turn, legal set, score, hand and view is read from
OpenSpiel's state.
"""

import re
import sys
from abc import ABC, abstractmethod

import pyspiel

from misdeal import REST, Greeting, Setup
from misdeal.openspiel import OpenSpiel
from misdeal.serve import main

# In each of these games the first 52 actions are the cards, and the rest are bids.
CARDS = 52
SUIT_LETTERS = str.maketrans("♣♦♥♠", "CDHS")
ONE_DEAL: Greeting = {"game": "", "start": ["deal", "dealer"], "single_deals": True}


def holdings(text: str) -> list[list[str]]:
    """Reads each holding in one suit, such as `S KT4`, `S: KT4` or `♠ K 10 4`."""
    found = re.findall(r"([CDHS]):?([ 2-9TJQKA]*)", text.translate(SUIT_LETTERS).replace("10", "T"))
    return [[rank + suit for rank in ranks.replace(" ", "")] for suit, ranks in found]


def diagram_hands(lines: list[str]) -> list[list[str]]:
    """Reads the usual diagram: North, then West beside East, then South."""
    suits = holdings("\n".join(lines[:12]))
    hands = suits[:4], suits[5:12:2], suits[12:], suits[4:12:2]
    return [[card for suit in hand for card in suit] for hand in hands]


class Deal(OpenSpiel, ABC):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.rules, self.number = setup.rules, setup.start.get("deal", 1)
        self.seats = seats = [f"P{it + 1}" for it in range(self.rules.get("players", 0))] or "NESW"
        self.dealer = seats.index(setup.start.get("dealer", seats[(self.number - 1) % len(seats)]))

    @abstractmethod
    def hands(self) -> list[list[str]]: ...

    def piles(self) -> dict[str, object]:
        return {"hand": self.hands(), "played": REST}

    def start_from_dealers_left(self) -> None:
        """Turns the table, for a game that has no dealer and always begins with player 0."""
        self.seats = "NESWNESW"[self.dealer + 1 :][:4]

    def action(self, number: int) -> str:
        return f"play {super().action(number)}" if number < CARDS else f"bid {number - CARDS}"

    def bot(self, seed: int) -> object:
        bot = pyspiel.make_uniform_random_bot(self.state.current_player(), seed % 2**31)
        return bot.step(self.state)


class Hearts(Deal):
    greeting = ONE_DEAL | {
        "game": "hearts",
        "options": {
            "passing": [True, False],
            "break_hearts": [True, False],
            "queen_breaks_hearts": [False, True],
            "points_on_first_trick": [False, True],
            "jack_of_diamonds": [False, True],
        },
    }
    verb = "deal"

    def load(self) -> pyspiel.State:
        self.start_from_dealers_left()
        parameters = {
            "pass_cards": self.rules["passing"],
            "must_break_hearts": self.rules["break_hearts"],
            "qs_breaks_hearts": self.rules["queen_breaks_hearts"],
            "no_pts_on_first_trick": not self.rules["points_on_first_trick"],
            "jd_bonus": self.rules["jack_of_diamonds"],
        }
        state = pyspiel.load_game("hearts", parameters).new_initial_state()
        cycle = ["Left", "Right", "Across", "No Pass"] if self.rules["passing"] else ["No Pass"]
        state.apply_action(state.string_to_action(cycle[(self.number - 1) % len(cycle)]))
        return state

    def action(self, number: int) -> str:
        return super().action(number).replace("play", self.verb)

    def turn(self) -> int:
        self.verb = "pass" if self.state.to_dict()["phase"] == "Pass" else "play"
        return super().turn()

    def hands(self) -> list[list[str]]:
        return list(self.state.to_dict()["hands"])

    def scores(self) -> list[float]:
        # A return is 26 less the points, so that more is better.
        return [26 - it if self.state.is_terminal() else 0 for it in self.state.returns()]


class Spades(Deal):
    # OpenSpiel keeps a side's bags in the last digit of its score, so it takes no `bags`.
    greeting = ONE_DEAL | {
        "game": "spades",
        "options": {"cap_bids": [True], "nil_tricks_count": [True]},
    }

    def load(self) -> pyspiel.State:
        self.start_from_dealers_left()
        return pyspiel.load_game("spades").new_initial_state()

    def hands(self) -> list[list[str]]:
        return diagram_hands(str(self.state).splitlines())

    def scores(self) -> list[int]:
        return list(self.state.get_current_scores())


class Bridge(Deal):
    greeting = ONE_DEAL | {
        "game": "bridge",
        "options": {"scoring": ["duplicate"], "boards": "any"},
        "start": ["deal", "dealer", "vulnerable"],
    }

    def load(self) -> pyspiel.State:
        # Each four boards run through the same cycle, starting one step further on.
        step = sum(divmod(self.number - 1, 4))
        vulnerable = self.setup.start.get("vulnerable", ["none", "NS", "EW", "both"][step % 4])
        dealers, others = ("EW", "NS") if self.dealer % 2 else ("NS", "EW")
        parameters = {
            "use_double_dummy_result": False,
            "dealer": self.dealer,
            "dealer_vul": vulnerable in (dealers, "both"),
            "non_dealer_vul": vulnerable in (others, "both"),
        }
        return pyspiel.load_game("bridge", parameters).new_initial_state()

    def action(self, number: int) -> str:
        if number < CARDS:
            return super().action(number)
        word = self.state.action_to_string(number).translate(SUIT_LETTERS)
        return {"Pass": "pass", "Dbl": "double", "RDbl": "redouble"}.get(word, f"bid {word}")

    def hands(self) -> list[list[str]]:
        return diagram_hands(str(self.state).splitlines()[2:])

    def turn(self) -> int:
        # OpenSpiel's player is the chooser. In the play, the turn is with whoever holds the cards.
        verb, _, card = self.action(self.state.legal_actions()[0]).partition(" ")
        return [card in it for it in self.hands()].index(True) if verb == "play" else super().turn()

    def scores(self) -> list[float]:
        # OpenSpiel gives the losers the winners' score with a minus sign. misdeal gives them 0.
        return [max(it, 0) for it in self.state.returns()[:2]]


class OhHell(Deal):
    greeting = ONE_DEAL | {
        "game": "oh_hell",
        "options": {
            "players": [3, 4, 5, 6, 7],
            # Not 13, which leaves four players no upcard. 7 is first, as it suits any number.
            "max_cards": [7, *(size for size in range(1, 18) if size not in (7, 13))],
            "schedule": ["down_up", "up_down", "down", "up"],
            "scoring": ["tricks_plus_ten", "penalty"],
        },
    }

    def load(self) -> pyspiel.State:
        up = list(range(1, self.rules["max_cards"] + 1))
        down = up[::-1]
        schedules = {"up": up, "down": down, "up_down": up + down[1:], "down_up": down + up[1:]}
        has_penalty = self.rules["scoring"] == "penalty"
        parameters = {"players": self.rules["players"], "off_bid_penalty": has_penalty}
        state = pyspiel.load_game("oh_hell", parameters).new_initial_state()
        state.apply_action_with_legality_check(schedules[self.rules["schedule"]][self.number - 1])
        state.apply_action_with_legality_check(self.dealer)
        return state

    def hands(self) -> list[list[str]]:
        hands = re.findall(r"Player: \d\n((?: .*\n){4})", str(self.state))
        return [[card for suit in holdings(hand) for card in suit] for hand in hands]

    def piles(self) -> dict[str, object]:
        return super().piles() | {"upcard": re.findall(r"Trump: (..)", str(self.state))}


if __name__ == "__main__":
    games = {game.greeting["game"]: game for game in Deal.__subclasses__()}
    if len(sys.argv) != 2 or sys.argv[1] not in games:
        sys.exit(f"usage: openspiel.py {'|'.join(games)}")
    main(games[sys.argv[1]])
