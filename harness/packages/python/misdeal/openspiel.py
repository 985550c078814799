"""A base for OpenSpiel's games. It needs the package `open_spiel`."""

import random
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, ClassVar

import pyspiel

from ._cards import FRENCH, tidy
from ._loop import Loop
from ._seats import seat_players
from ._types import AdapterError, Own

__all__ = ["OpenSpiel"]

OBSERVATIONS = [
    "information_state_string",
    "information_state_tensor",
    "observation_string",
    "observation_tensor",
]


class OpenSpiel(Loop):
    """Plays the game that the greeting names. Its cards come from misdeal's deal.

    OpenSpiel doesn't say where cards lie, so add `piles`, from `self.state` and `self.stock`.
    """

    shuffles: ClassVar[object] = True
    state: Any
    stock: list[str]
    """The cards that chance has yet to give, the next one first."""

    def load(self) -> Own:
        """Gives the state at the start. The greeting's options are the game's parameters."""
        parameters = {name: self.setup.rules[name] for name in self.greeting.get("options", {})}
        game = pyspiel.load_game(self.greeting["game"], parameters)
        is_simultaneous = game.get_type().dynamics == pyspiel.GameType.Dynamics.SIMULTANEOUS
        return (
            pyspiel.convert_to_turn_based(game) if is_simultaneous else game
        ).new_initial_state()

    def action(self, number: int) -> str:
        """Names a legal action, or a chance outcome: a card's name must then be its last word."""
        return respelled(self.state.action_to_string(number))

    def turn(self) -> int:
        """The seat whose cards are played, which in Bridge may not be the one that chooses."""
        return int(self.state.current_player())

    def choose(self) -> int:
        """Gives the number of the next action, which it asks misdeal for."""
        seat = self.turn()
        choices = {self.action(it): it for it in self.state.legal_actions()}
        return int(self.ask(seat, choices, chooser=self.state.current_player()))

    def play(self) -> None:
        self.state, self.stock, self._pack = self.load(), [], set[str]()
        self._is_dealing = True
        seat_players(self, self.state.num_players())
        while not self.state.is_terminal():
            if self.state.is_chance_node():
                number = self._outcome(self.state.chance_outcomes())
            elif type(self).shuffles and not self._pack:
                raise AdapterError(
                    "no chance outcome before the first choice is a card: give the greeting a "
                    "`pack` of the outcomes' last words, or set `shuffles = False`"
                )
            else:
                number, self._is_dealing = self.choose(), False
            self.state.apply_action_with_legality_check(number)

    def _outcome(self, outcomes: Sequence[tuple[int, float]]) -> int:
        by_name = {last_word(self.action(it)): it for it, _ in outcomes}
        pack = list(map(tidy, self.greeting.get("pack", ())))
        is_first = not self._pack and by_name.keys() <= set(pack or FRENCH)
        is_gathered = by_name.keys() == self._pack != set(self.stock) and not self._is_dealing
        if is_first or is_gathered:
            self._pack, self._is_dealing = set(pack or by_name), True
            self.stock = self.shuffle(pack or list(by_name))
        card = next((it for it in self.stock if it in by_name), None)
        if card is None or not by_name.keys() <= self._pack:
            numbers, weights = zip(*outcomes, strict=True)
            return int(random.choices(numbers, weights)[0])
        self.stock.remove(card)
        return by_name[card]

    def scores(self) -> Own:
        return self.state.returns()

    def view(self, seat: int) -> dict[str, object]:
        """Gives each form of observation that the game has."""
        kind = self.state.get_game().get_type()
        forms = [form for form in OBSERVATIONS if getattr(kind, f"provides_{form}")]
        return {form: without_zeros(getattr(self.state, form)(seat)) for form in forms}


# Each card that is dealt has every outcome named afresh, so these two are worth remembering.
@lru_cache(maxsize=4096)
def respelled(action: str) -> str:
    text = re.sub(r"^[Pp]layer[:=] ?-?\d+ (Action: |move=)", "", action)
    return re.sub(r"[^\s:=]+", lambda word: tidy(word[0]), text)


@lru_cache(maxsize=4096)
def last_word(action: str) -> str:
    return re.split(r"[\s:=]", action)[-1]


def without_zeros(observation: str | list[float]) -> object:
    """A tensor has thousands of them."""
    if isinstance(observation, str):
        return observation
    return {index: value for index, value in enumerate(observation) if value}
