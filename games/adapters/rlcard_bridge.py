"""Compares RLCard's Bridge with misdeal's, a deal at a time.

    misdeal run --engine "python3 games/adapters/rlcard_bridge.py" --ignore chooser,scores

RLCard has dummy choose its own cards, and its payoffs aren't Bridge scores. Both are passed on as
they are, hence `--ignore`.
"""

from itertools import compress

from rlcard.games.bridge.game import BridgeGame
from rlcard.games.bridge.utils.bridge_card import BridgeCard

from misdeal import REST
from misdeal.rlcard import RLCard
from misdeal.serve import main

CALLS = {"pass": "pass", "dbl": "double", "rdbl": "redouble"}
# The number of the last call. The cards follow.
REDOUBLE = 38


class Bridge(RLCard):
    greeting = {
        "game": "bridge",
        "options": {"scoring": ["duplicate"], "boards": "any"},
        "start": ["deal"],
        "single_deals": True,
    }

    def play(self) -> None:
        def choose_board(game: BridgeGame) -> None:
            game.np_random.choice = lambda _: self.setup.start.get("deal", 1)

        self.watch(BridgeGame.init_game, choose_board)
        super().play()

    def action(self, number: int) -> str:
        word = super().action(number)
        return CALLS.get(word, f"{'play' if number > REDOUBLE else 'bid'} {word}")

    def piles(self) -> object:
        return {"hand": [player.hand for player in self.game.round.players], "played": REST}

    def scores(self) -> object:
        return super().scores()[:2]

    def view(self, seat: int) -> object:
        """Gives the hands in the observation, which begins with their cards as flags."""
        if seat != self.env.get_player_id() or self.env.is_over():
            return None
        flags, deck = (
            self.env.get_state(seat)["obs"][: 4 * 52].reshape(4, 52),
            BridgeCard.get_deck(),
        )
        return {
            whose: list(compress(deck, flags[(seat + places) % 4]))
            for places, whose in enumerate(["own", "left", "partner", "right"])
        }


if __name__ == "__main__":
    main(Bridge)
