"""PettingZoo's Texas Hold'em, which wraps RLCard's."""

from pettingzoo.classic import texas_holdem_v4

from misdeal.pettingzoo import PettingZoo


class Holdem(PettingZoo):
    greeting = {"game": "texas-holdem", "laws": {"points_per_deal": [0]}}

    def make(self) -> object:
        return texas_holdem_v4.env()

    def piles(self) -> object:
        game = self.env.unwrapped.env.game
        hands = [player.hand for player in game.players]
        return {"hand": hands, "stock": game.dealer.deck, "board": game.public_cards}
