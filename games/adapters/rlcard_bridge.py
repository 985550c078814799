"""Offers RLCard's Bridge to misdeal, a deal at a time.

    misdeal run --engine "python3 games/adapters/rlcard_bridge.py" --ignore chooser,scores

RLCard has dummy choose its own cards, and its payoffs aren't Bridge scores. Both are passed on as
they are, hence `--ignore`. docs/protocol.md gives the protocol.
"""

import json
import sys
from typing import Any

import rlcard
from rlcard.games.bridge.round import BridgeRound
from rlcard.games.bridge.utils.action_event import ActionEvent, BidAction, PlayCardAction
from rlcard.games.bridge.utils.bridge_card import BridgeCard

Json = dict[str, Any]

# In the order of RLCard's player numbers.
SEATS = ["N", "E", "S", "W"]
CARDS = {str(card): card for card in BridgeCard.get_deck()}
CALLS = {"pass": "pass", "dbl": "double", "rdbl": "redouble"}
GREETING = {
    "protocol": 1,
    "game": "bridge",
    "options": {"scoring": ["duplicate"], "boards": "any"},
    "start": ["deal"],
    "single_deals": True,
    "supports": ["view"],
}


def spell(action: ActionEvent) -> str:
    if isinstance(action, PlayCardAction):
        return f"play {action}"
    return f"bid {action}" if isinstance(action, BidAction) else CALLS[str(action)]


# RLCard's action 0 is only padding.
ACTIONS = {
    spell(ActionEvent.from_action_id(it)): it for it in range(1, ActionEvent.get_num_actions())
}


class Board:
    """One RLCard environment, in misdeal's terms."""

    def __init__(self, start: Json) -> None:
        self.env = rlcard.make("bridge")
        self.game = self.env.game
        # As `reset` begins, but with this board's number and no cards dealt.
        self.game.round = BridgeRound(len(SEATS), start.get("deal", 1), self.game.np_random)
        self.is_dealt = False

    def turn(self) -> str:
        if not self.is_dealt:
            return "deal"
        player: int = self.env.get_player_id()
        return "over" if self.env.is_over() else SEATS[player]

    def position(self) -> Json:
        turn = self.turn()
        north, east, _, _ = self.env.get_payoffs() if turn == "over" else [0] * 4
        legal = self.game.judger.get_legal_actions() if turn in SEATS else []
        scores = {"NS": int(north), "EW": int(east)}
        return {"turn": turn, "legal": list(map(spell, legal)), "scores": scores}

    def deal(self, hands: dict[str, list[str]]) -> None:
        dealer = self.game.round.dealer
        for seat, player in zip(SEATS, self.game.round.players, strict=True):
            dealer.stock_pile = [CARDS[card] for card in hands[seat]]
            dealer.deal_cards(player, len(hands[seat]))
        self.is_dealt = True

    def view(self, seat: str) -> dict[str, list[str]] | None:
        """Gives the hands in the observation, which RLCard makes only for the seat on turn."""
        if seat != self.turn():
            return None
        observation = self.env.get_state(SEATS.index(seat))["obs"]
        # It begins with a flag for each card of each hand.
        hands = observation[: len(SEATS) * len(CARDS)].reshape(len(SEATS), len(CARDS))
        hands = [hands[(SEATS.index(seat) + places) % len(SEATS)] for places in range(len(SEATS))]
        return {
            whose: [card for card, is_held in zip(CARDS, hand, strict=True) if is_held]
            for whose, hand in zip(["own", "left", "partner", "right"], hands, strict=True)
        }

    def answer(self, request: Json) -> Json:
        if request["type"] == "view":
            return {"view": self.view(request["seat"])}
        if request["type"] == "deal":
            self.deal(request["cards"])
        elif request["type"] == "act":
            self.env.step(ACTIONS[request["action"]])
        elif request["type"] != "new":
            raise ValueError(f"unknown request {request['type']!r}")
        return self.position()


def serve() -> None:
    print(json.dumps(GREETING), flush=True)
    board = Board({})
    for request in map(json.loads, sys.stdin):
        if request["type"] == "new":
            board = Board(request["start"])
        print(json.dumps(board.answer(request)), flush=True)


if __name__ == "__main__":
    serve()
