"""Plays an RLCard game with its own shuffle, to look for leaks in what `get_state` gives any seat.

    misdeal run --laws-only --engine "python3 games/adapters/rlcard_views.py uno"

A match is one deal. A further argument, `--no-swap`, leaves misdeal only the views to read.
"""

import sys
from typing import Any

from rlcard.games.base import Card

from misdeal import REST
from misdeal.rlcard import RLCard
from misdeal.serve import main
from rlcard_bridge import Bridge
from rlcard_mahjong import Mahjong

GAME, *FLAGS = sys.argv[1:]


class OwnShuffle(RLCard):
    greeting = {"game": GAME}
    shuffles = False
    seen_by = {"discards": "all", "board": "all", "played": "all"}

    def view(self, seat: int) -> object:
        return self.env.get_state(seat)


class Slot(list[Card]):
    """An attribute that holds one card or none, as a list whose card can be swapped."""

    def __init__(self, owner: object, name: str) -> None:
        super().__init__([getattr(owner, name)])
        self.owner, self.name = owner, name

    def __setitem__(self, place: Any, card: Any) -> None:  # noqa: ANN401
        super().__setitem__(place, card)
        setattr(self.owner, self.name, card)


class Holdem(OwnShuffle):
    def piles(self) -> object:
        game, is_leduc = self.game, GAME == "leduc-holdem"
        hands = [Slot(player, "hand") if is_leduc else player.hand for player in game.players]
        board = [game.public_card] if is_leduc else game.public_cards
        return {"hand": hands, "stock": game.dealer.deck, "board": board}


class GinRummy(OwnShuffle):
    def piles(self) -> object:
        dealer, hands = self.game.round.dealer, [it.hand for it in self.game.round.players]
        piles = {"hand": hands, "stock": dealer.stock_pile, "discards": dealer.discard_pile}
        # RLCard puts the card that a player goes out with nowhere.
        return piles | {"played": REST}


class Uno(OwnShuffle):
    def card(self, card: Card) -> str:
        # A wild card's colour changes as it is played.
        return str(card.trait if card.type == "wild" else card.get_str())

    def piles(self) -> object:
        hands, played = [it.hand for it in self.game.players], self.game.round.played_cards
        return {"hand": hands, "stock": self.game.dealer.deck, "played": played}


class MahjongViews(OwnShuffle, Mahjong):
    pass


class BridgeViews(OwnShuffle, Bridge):
    view = Bridge.view

    def piles(self) -> object:
        deal = self.game.round
        if deal.play_card_count:
            self.seen_by = {f"hand {'NESW'[deal.get_dummy().player_id]}": "all"}
        return super().piles()


GAMES = {"gin-rummy": GinRummy, "uno": Uno, "mahjong": MahjongViews, "bridge": BridgeViews}


class Chosen(GAMES.get(GAME, Holdem)):  # type: ignore[misc]
    def piles(self) -> object:
        piles = super().piles()
        # Cards can't be swapped in a copy of a list.
        return piles | {"hand": list(map(list, piles["hand"]))} if "--no-swap" in FLAGS else piles


main(Chosen)
