"""Compares RLCard's Gin Rummy with misdeal's, a deal at a time.

    misdeal run --engine "python3 games/adapters/rlcard_gin_rummy.py" --ignore scores

RLCard's payoffs are rewards for learning, and not Gin Rummy's scores, hence `--ignore`.
"""

import rlcard
from rlcard.games.gin_rummy.judge import get_going_out_cards
from rlcard.games.gin_rummy.utils.settings import DealerForRound

from misdeal.rlcard import RLCard
from misdeal.serve import main

NAMES = {"draw_card": "draw", "pick_up_discard": "take", "declare_dead_hand": "pass"}


class GinRummy(RLCard):
    greeting = {
        "game": "gin_rummy",
        "options": {
            "first_turn": ["extra_card"],
            "knock_limit": [10, 5, 0],
            "discard_taken": [False, True],
            "take_last_discard": [True],
        },
        "start": ["dealer"],
        "single_deals": True,
    }

    def make(self) -> object:
        env, rules = rlcard.make("gin-rummy"), self.setup.rules
        settings = env.game.settings
        settings.dealer_for_round = DealerForRound(self.setup.start.get("dealer") == "P2")
        settings.going_out_deadwood_count = rules["knock_limit"]
        settings.is_allowed_to_discard_picked_up_card = rules["discard_taken"]
        return env

    def action(self, number: int) -> str:
        name = super().action(number)
        if name != "gin":
            return NAMES.get(name, name)
        # RLCard picks the discard for gin itself.
        hand, limit = self.game.get_current_player().hand, self.setup.rules["knock_limit"]
        return f"knock {self.card(get_going_out_cards(hand, limit)[1][0])}"

    def choose(self, player: int, legal: list[int]) -> int:
        # Once the deal has ended, each player has one action, which counts its hand.
        return legal[0] if self.game.round.going_out_action else super().choose(player, legal)

    def piles(self) -> dict[str, object]:
        dealer, hands = self.game.round.dealer, [it.hand for it in self.game.round.players]
        return {"hand": hands, "stock": dealer.stock_pile, "discards": dealer.discard_pile}


class OwnShuffle(GinRummy):
    """The same with RLCard's own deals. Its stock must then be listed from the top."""

    shuffles = False

    def piles(self) -> dict[str, object]:
        return super().piles() | {"stock": self.game.round.dealer.stock_pile[::-1]}


if __name__ == "__main__":
    main(GinRummy)
