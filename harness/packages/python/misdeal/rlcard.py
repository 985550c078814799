"""A base for RLCard's environments. It needs the package `rlcard`."""

import random
from typing import Any, ClassVar

import numpy
import rlcard

from ._loop import Loop
from ._seats import seat_players
from ._types import Own

__all__ = ["RLCard"]


class RLCard(Loop):
    """Plays the environment that the greeting names, with misdeal's cards.

    Each game keeps its cards in lists of its own, so add `piles`, which can read `self.game`.
    """

    shuffles: ClassVar[object] = True
    env: Any
    game: Any

    def make(self) -> Own:
        """Gives the environment. The greeting's options are its configuration."""
        return rlcard.make(self.greeting["game"], self.setup.rules)

    def card(self, card: Own) -> str:
        return str(card.get_str() if hasattr(card, "get_str") else f"{card.rank}{card.suit}")

    def action(self, number: int) -> str:
        """Names a legal action."""
        action = self.env._decode_action(number)
        return (
            self.card(action)
            if hasattr(action, "get_str")
            else str(getattr(action, "name", action))
        )

    def choose(self, player: int, legal: list[int]) -> int:
        """Gives the number of the next action, which it asks misdeal for."""
        return int(self.ask(player, {self.action(it): it for it in legal}))

    def play(self) -> None:
        self.env = self.make()
        self.game, self._payoffs = self.env.game, [0] * self.env.num_players
        seat_players(self, self.env.num_players)
        chance = type("Chance", (numpy.random.RandomState,), {"shuffle": self.shuffle})
        self.game.np_random = chance(random.getrandbits(32))
        state, player = self.env.reset()
        while not self.env.is_over():
            state, player = self.env.step(self.choose(player, list(state["legal_actions"])))
        self._payoffs = self.env.get_payoffs()

    def scores(self) -> Own:
        return self._payoffs

    def view(self, seat: int) -> object:
        """RLCard gives an observation only to the seat on turn."""
        return self.env.get_state(seat) if seat == self.env.get_player_id() else None
