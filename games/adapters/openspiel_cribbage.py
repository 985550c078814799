"""Compares OpenSpiel's Cribbage with misdeal's, over whole matches.

    misdeal run --engine "python3 games/adapters/openspiel_cribbage.py"

OpenSpiel asks a player to say "go", and takes two discards as one action. misdeal does neither.
"""

import pyspiel

from misdeal import REST
from misdeal.openspiel import OpenSpiel
from misdeal.serve import main


class Cribbage(OpenSpiel):
    greeting = {"game": "cribbage", "options": {"players": [2, 3, 4]}}

    def load(self) -> pyspiel.State:
        self.seats = self.setup.rules["players"]
        return pyspiel.load_game("cribbage", {"players": self.seats}).new_initial_state()

    def choose(self) -> int:
        # The names are `Choose 5H`, `Choose 5H 9C` and `Pass`, which has no cards.
        legal = {frozenset(self.action(it).split()[1:]): it for it in self.state.legal_actions()}
        verb, cards = "discard" if self.told("Phase") == ["Card"] else "play", frozenset[str]()
        while cards not in legal:
            more = {card for it in legal if cards < it for card in it - cards}
            cards |= {self.ask(self.turn(), sorted(more), verb)}
        return int(legal[cards])

    def told(self, name: str) -> list[str]:
        """The words after this name in the state's text."""
        lines = (line.partition(":") for line in str(self.state).splitlines())
        return next((words.split() for own, _, words in lines if own == name), [])

    def piles(self) -> object:
        hands = [self.told(f"P{it} Hand") for it in range(self.state.num_players())]
        # Until it is cut, the starter is the card that chance will give next.
        starter = self.told("Starter") or self.stock[:1]
        stock = [card for card in self.stock if card not in starter]
        piles = {"hand": hands, "crib": self.told("Crib"), "starter": starter, "stock": stock}
        return piles | {"played": REST}

    def scores(self) -> list[int]:
        totals = list(map(int, self.told("Scores")))
        return totals[:2] if len(totals) == 4 else totals

    def winners(self) -> list[int]:
        """Those who are paid the winner's bonus on top of their points."""
        returns = self.state.returns()
        return [side for side, total in enumerate(self.scores()) if returns[side] > total]


if __name__ == "__main__":
    main(Cribbage)
