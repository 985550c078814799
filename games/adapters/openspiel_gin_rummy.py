"""Compares OpenSpiel's Gin Rummy with misdeal's, a deal at a time.

    misdeal run --engine "python3 games/adapters/openspiel_gin_rummy.py"

OpenSpiel asks the players to meld and to lay off, which misdeal's table does for them. So after a
knock, each player here takes the best of the ways that OpenSpiel itself offers.
"""

import pyspiel

from misdeal.openspiel import OpenSpiel
from misdeal.serve import main

TAKE, DRAW, PASS, KNOCK = 52, 53, 54, 55
Phase = pyspiel.gin_rummy.Phase


def least_deadwood(start: pyspiel.State) -> list[int]:
    """The actions that end a player's turn at the showdown with the least deadwood."""
    player, ways, ends, seen = start.current_player(), [(start, list[int]())], [], set()
    for state, actions in ways:
        for action in state.legal_actions():
            after = state.child(action)
            place = frozenset(after.hands()[player]), after.finished_layoffs()
            if after.current_player() != player:
                ends.append((after.deadwood()[player], [*actions, action]))
            elif place not in seen:
                seen.add(place)
                ways.append((after, [*actions, action]))
    return min(ends)[1]


class GinRummy(OpenSpiel):
    greeting = {
        "game": "gin_rummy",
        "options": {
            "knock_limit": [10, 5, 0],
            "oklahoma": [False, True],
            "gin_bonus": "any",
            "undercut_bonus": "any",
            "discard_taken": [True],
            "take_last_discard": [True],
            "ties_undercut": [False],
            "game_bonus": [0],
            "box_bonus": [0],
        },
        "start": ["deal", "dealer"],
        "single_deals": True,
    }

    def load(self) -> pyspiel.State:
        rules, start = self.setup.rules, self.setup.start
        dealer = start.get("dealer", "P1" if start.get("deal", 1) % 2 else "P2")
        # Its player 0 always begins.
        self.seats, self.due = ["P2", "P1"] if dealer == "P1" else ["P1", "P2"], list[int]()
        parameters = {name: rules[name] for name in ("oklahoma", "gin_bonus", "undercut_bonus")}
        parameters["knock_card"] = rules["knock_limit"]
        return pyspiel.load_game("gin_rummy", parameters).new_initial_state()

    def choose(self) -> int:
        state = self.state
        has_discarded = len(state.hands()[self.turn()]) <= 10
        if not self.due and any(state.knocked()) and has_discarded:
            self.due = least_deadwood(state)
        elif not self.due:
            self.due = self.ask(self.turn(), self.choices())
        number, *self.due = self.due
        return number

    def choices(self) -> dict[str, list[int]]:
        """Each of misdeal's actions, with those of OpenSpiel's that it stands for."""
        state, choices = self.state, dict[str, list[int]]()
        names = {TAKE: "take", DRAW: "draw", PASS: "pass", KNOCK: "take"}
        verb = "knock" if any(state.knocked()) else "discard"
        for number in state.legal_actions():
            # At the wall, OpenSpiel's knock takes the last discard first.
            if number == KNOCK and state.current_phase() != Phase.WALL:
                cards = state.child(KNOCK).legal_actions()
                choices |= {f"knock {self.name(card)}": [KNOCK, card] for card in cards}
            else:
                choices[names.get(number) or f"{verb} {self.name(number)}"] = [number]
        return choices

    def name(self, card: int) -> str:
        return "A23456789TJQK"[card % 13] + "SCDH"[card // 13]

    def piles(self) -> object:
        state, upcard = self.state, self.state.upcard()
        return {
            "hand": [list(map(self.name, hand)) for hand in state.hands()],
            "upcard": [] if upcard is None else [self.name(upcard)],
            "discards": list(map(self.name, state.discard_pile())),
            "stock": self.stock,
        }

    def scores(self) -> list[float]:
        # OpenSpiel gives the loser the winner's score with a minus sign. misdeal gives it 0.
        return [max(it, 0) for it in self.state.returns()]


if __name__ == "__main__":
    main(GinRummy)
