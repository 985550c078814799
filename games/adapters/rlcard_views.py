"""Offers an RLCard game to misdeal with its own shuffle, to look for leaks in its observations.

    misdeal run --laws-only --engine "python3 games/adapters/rlcard_views.py uno"

A match is one deal. A further argument, `--no-swap`, leaves misdeal only the views to read.
docs/protocol.md gives the protocol.
"""

import json
import sys
from collections.abc import Callable
from typing import Any

import rlcard
from rlcard.games.base import Card
from rlcard.games.bridge.game import BridgeGame
from rlcard.games.gin_rummy.game import GinRummyGame
from rlcard.games.leducholdem.game import LeducholdemGame
from rlcard.games.limitholdem.game import LimitHoldemGame
from rlcard.games.mahjong.game import MahjongGame
from rlcard.games.uno.game import UnoGame

Json = dict[str, Any]
# Gives a game's zones, in which `cards` is the engine's own list.
Zones = Callable[[Any], list[Json]]


def seat_of(player: int) -> str:
    return f"P{player + 1}"


def hands(players: list[Any]) -> list[Json]:
    return [{"name": "hand", "owner": seat_of(it.player_id), "cards": it.hand} for it in players]


def pile(name: str, cards: object) -> Json:
    return {"name": name, "cards": cards, "seen_by": [] if name == "stock" else "all"}


def gin_rummy(game: GinRummyGame) -> list[Json]:
    dealer, held = game.round.dealer, [card for it in game.round.players for card in it.hand]
    # RLCard puts the card that a player goes out with nowhere.
    placed = {*held, *dealer.stock_pile, *dealer.discard_pile}
    out = [card for card in dealer.shuffled_deck if card not in placed]
    piles = [pile("stock", dealer.stock_pile), pile("discards", dealer.discard_pile + out)]
    return hands(game.round.players) + piles


def mahjong(game: MahjongGame) -> list[Json]:
    melds = [tile for player in game.players for meld in player.pile for tile in meld]
    piles = [
        pile("stock", game.dealer.deck),
        pile("table", game.dealer.table),
        pile("melds", melds),
    ]
    return hands(game.players) + piles


def uno(game: UnoGame) -> list[Json]:
    piles = [pile("stock", game.dealer.deck), pile("played", game.round.played_cards)]
    return hands(game.players) + piles


def holdem(game: LimitHoldemGame) -> list[Json]:
    return [*hands(game.players), pile("stock", game.dealer.deck), pile("board", game.public_cards)]


class Slot:
    """An attribute that holds one card, as a list."""

    def __init__(self, owner: object, name: str) -> None:
        self.owner, self.name = owner, name

    def __getitem__(self, index: int) -> Card:
        return [it for it in [getattr(self.owner, self.name)] if it][index]

    def __setitem__(self, _: int, card: Card) -> None:
        setattr(self.owner, self.name, card)


def leduc(game: LeducholdemGame) -> list[Json]:
    held = hands(game.players)
    for zone, player in zip(held, game.players, strict=True):
        zone["cards"] = Slot(player, "hand")
    return [*held, pile("stock", game.dealer.deck), pile("board", Slot(game, "public_card"))]


def bridge(game: BridgeGame) -> list[Json]:
    played = [move.card for move in game.round.move_sheet if hasattr(move, "card")]
    zones = hands(game.round.players)
    if played:
        zones[game.round.get_dummy().player_id]["seen_by"] = "all"
    return [*zones, pile("played", played)]


GAMES: dict[str, Zones] = {
    "gin-rummy": gin_rummy,
    "mahjong": mahjong,
    "uno": uno,
    "limit-holdem": holdem,
    "no-limit-holdem": holdem,
    "leduc-holdem": leduc,
    "bridge": bridge,
}


def name_of(card: Card) -> str:
    if not hasattr(card, "trait"):
        return f"{card.rank}{card.suit}"
    # A wild card's colour changes as it is played.
    return str(card.trait if card.type == "wild" else card.get_str())


def as_json(value: object) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    return value.get_str() if hasattr(value, "get_str") else str(value)


class Table:
    """One RLCard environment, in misdeal's terms."""

    def __init__(self, game: str) -> None:
        self.game, self.env = game, rlcard.make(game)
        self.seats = [seat_of(player) for player in range(self.env.num_players)]
        self.is_dealt = False

    def zones(self) -> list[Json]:
        return GAMES[self.game](self.env.game)

    def actions(self) -> dict[str, int]:
        numbers = self.env.get_state(self.env.get_player_id())["legal_actions"]
        return {str(as_json(self.env._decode_action(number))): number for number in numbers}

    def position(self) -> Json:
        if not self.is_dealt:
            return {"turn": "deal", "phase": "dealing", "seats": self.seats}
        if self.env.is_over():
            return {"turn": "over", "phase": "over"}
        zones = [{**zone, "cards": list(map(name_of, zone["cards"]))} for zone in self.zones()]
        turn = seat_of(self.env.get_player_id())
        return {"turn": turn, "phase": "playing", "legal": list(self.actions()), "zones": zones}

    def deal(self, seed: int) -> None:
        self.env.seed(seed)
        self.env.reset()
        self.is_dealt = True

    def view(self, seat: str) -> object:
        player = self.seats.index(seat)
        state = self.env.get_state(player)
        if self.game != "bridge":
            return json.loads(json.dumps(state, default=as_json))
        # Bridge has an observation only for the seat on turn. It begins with each seat's hand.
        planes = state["obs"][: 4 * 52].reshape(4, 52).tolist()
        named = zip(
            ["own", "left", "partner", "right"], planes[player:] + planes[:player], strict=True
        )
        return dict(named) if player == self.env.get_player_id() else None

    def swapped_view(self, seat: str, names: list[str]) -> object:
        places = [(zone["cards"], it) for zone in self.zones() for it in enumerate(zone["cards"])]
        (one, (first, card)), (other, (second, another)) = (
            next(place for place in places if name_of(place[1][1]) == name) for name in names
        )
        one[first], other[second] = another, card
        try:
            return self.view(seat)
        except Exception:
            # Gin Rummy keeps melds that a swap leaves stale.
            return None
        finally:
            one[first], other[second] = card, another

    def answer(self, request: Json) -> Json:
        if request["type"] == "view":
            seat, swap = request["seat"], request.get("swap")
            return {"view": self.swapped_view(seat, swap) if swap else self.view(seat)}
        if request["type"] == "new":
            self.is_dealt = False
        elif request["type"] == "deal":
            self.deal(request["seed"])
        else:
            self.env.step(self.actions()[request["action"]])
        return self.position()


def serve(game: str, *flags: str) -> None:
    table = Table(game)
    table.deal(0)
    greeting = {
        "protocol": 1,
        "game": game,
        "deals": "self",
        "phases": ["dealing", "playing", "over"],
        "pack": [name_of(card) for zone in table.zones() for card in zone["cards"]],
        "supports": ["zones", "view"] + ["swap"] * ("--no-swap" not in flags),
    }
    print(json.dumps(greeting), flush=True)
    for request in map(json.loads, sys.stdin):
        print(json.dumps(table.answer(request)), flush=True)


if __name__ == "__main__":
    serve(*sys.argv[1:])
