"""RLCard's Mahjong."""

from misdeal.rlcard import RLCard


class Mahjong(RLCard):
    greeting = {"game": "mahjong"}

    def piles(self) -> object:
        players, dealer = self.game.players, self.game.dealer
        melds = [tile for player in players for meld in player.pile for tile in meld]
        hands = [player.hand for player in players]
        return {"hand": hands, "stock": dealer.deck, "table": dealer.table, "melds": melds}
