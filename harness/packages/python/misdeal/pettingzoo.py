"""A base for PettingZoo's AEC environments."""

import random
from typing import Any

from ._loop import Loop
from ._seats import seat_players
from ._types import AdapterError, Own

__all__ = ["PettingZoo"]


class PettingZoo(Loop):
    """Plays the environment that `make` gives, with its own shuffle unless `shuffles` names that.

    PettingZoo knows nothing of cards, so add `piles`, which can read `self.env.unwrapped`.
    """

    env: Any

    def make(self) -> Own:
        """Gives an AEC environment whose actions are discrete."""
        raise AdapterError(f"{type(self).__name__} needs the method `make`")

    def action(self, number: int) -> str:
        """Names an action."""
        return str(number)

    def play(self) -> None:
        self.env = env = self.make()
        agents = list(env.possible_agents)
        seat_players(self, len(agents))
        self._rewards = dict.fromkeys(agents, 0)
        env.reset(seed=random.getrandbits(31))
        for agent in env.agent_iter():
            observation, _, is_terminated, is_truncated, info = env.last()
            if is_terminated or is_truncated:
                env.step(None)
                continue
            seen = observation if isinstance(observation, dict) else {}
            mask = (info | seen).get("action_mask", [True] * env.action_space(agent).n)
            choices = {self.action(it): it for it, is_legal in enumerate(mask) if is_legal}
            env.step(self.ask(agents.index(agent), choices))
            for rewarded, reward in env.rewards.items():
                self._rewards[rewarded] += reward

    def scores(self) -> Own:
        return list(self._rewards.values())

    def view(self, seat: int) -> object:
        agent = self.env.possible_agents[seat]
        return self.env.observe(agent) if agent in self.env.agents else None
