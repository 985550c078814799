// A boardgame.io game, and its adapter.

import { createRequire } from "node:module";
import { REST } from "misdeal";
import { BoardgameIO } from "misdeal/boardgame.io";

const { INVALID_MOVE } = createRequire(import.meta.url)("boardgame.io/core");

export const PACK = [2, 3, 4, 5, 6, 7, 8, 9].flatMap((rank) => [..."HS"].map((suit) => ({ rank, suit })));

function take(hand, { rank, suit }) {
  const place = hand.findIndex((card) => card.rank === rank && card.suit === suit);
  return place < 0 ? undefined : hand.splice(place, 1)[0];
}

function bury({ G, playerID }, card) {
  G.buried[playerID] = [take(G.hands[playerID], card)];
}

function play({ G, playerID, events }, card) {
  if (card.rank < G.top) return INVALID_MOVE;
  G.top = take(G.hands[playerID], card).rank;
  G.scores[playerID]++;
  return events.endTurn();
}

/** Both players bury a card at once. In four turns, each then scores by playing no lower than the last card. */
export const Climb = {
  setup: () => ({ scores: [0, 0], deals: 0 }),
  phases: {
    burying: {
      start: true,
      onBegin({ G, random }) {
        G.stock = random.Shuffle(PACK);
        Object.assign(G, { hands: { 0: G.stock.splice(0, 3), 1: G.stock.splice(0, 3) }, buried: {}, top: 0, turns: 0 });
      },
      turn: { activePlayers: { all: "bury", maxMoves: 1 }, stages: { bury: { moves: { bury: { move: bury, redact: true } } } } },
      endIf: ({ G }) => Object.keys(G.buried ?? {}).length === 2 && G.turns === 0,
      next: "playing",
    },
    playing: {
      moves: { play },
      turn: { onEnd: ({ G }) => void G.turns++ },
      endIf: ({ G }) => G.turns >= 4,
      onEnd({ G, events }) {
        if (++G.deals === 2) events.endGame(G.scores[0] === G.scores[1] ? { draw: true } : { winner: G.scores[0] > G.scores[1] ? "0" : "1" });
      },
      next: "burying",
    },
  },
  playerView: ({ G, playerID }) => ({ hand: G.hands[playerID], top: G.top, scores: G.scores }),
};

export class ClimbAdapter extends BoardgameIO {
  static greeting = { game: "climb", laws: { wins: "highest" } };
  static game = Climb;
  static seats = 2;
  static seenBy = { buried: "owner" };

  moves(playerID) {
    const moves = this.G.hands[playerID].flatMap((card) => [["bury", card], ["play", card]]);
    return this.ctx.phase === "playing" ? [...moves, { event: "endTurn" }] : moves;
  }

  card({ rank, suit }) {
    return rank + suit;
  }

  piles() {
    return { hand: this.G.hands, stock: this.G.stock, buried: this.G.buried, played: REST };
  }

  scores() {
    return this.G.scores;
  }
}
