// The engine, in misdeal's terms. It translates and never corrects.
//
//     misdeal run --laws-only --engine "node node_modules/misdeal/src/serve.js adapter.js"

import assert from "node:assert/strict";
import { Game, IllegalActionError, PILES, SEATS, TARGET } from "./engine.js";

/** @import { Adapter, Greeting, Law, Setup } from "misdeal" */

/** @type {Law<GameAdapter>} */
function scoresWaitForTheDeal(before, after) {
  if (after.game.turn) assert.deepEqual(after.game.scores, before.game.scores);
}

/** @implements {Adapter} */
export default class GameAdapter {
  /** @type {Greeting} */
  static greeting = {
    game: "starter",
    phases: ["dealing", "playing", "over"],
    start: ["dealer"],
    // Under --verbose, a run names any other ready-made laws that hold.
    laws: { wins: "highest", target: TARGET, opener: "left", symmetric: ["suits", "seats"] },
  };

  static laws = [scoresWaitForTheDeal];

  /** @param {Setup} setup */
  constructor({ start }) {
    this.game = new Game(start.dealer ?? SEATS[0]);
  }

  position() {
    const { turn, scores } = this.game;
    if (turn) return { turn, phase: "playing", scores };
    const winner = this.game.winner();
    if (winner) return { turn: "over", phase: "over", scores, winners: [winner] };
    return { turn: "deal", phase: "dealing", scores, seats: SEATS, draw: PILES };
  }

  legal() {
    return SEATS.flatMap((seat) => this.game.actions(seat));
  }

  /** @param {Record<string, string[]>} cards */
  deal(cards) {
    this.game.deal(cards);
  }

  /** @param {string} seat @param {string} action */
  tryAct(seat, action) {
    try {
      this.game.act(seat, action);
      return null;
    } catch (error) {
      if (error instanceof IllegalActionError) return error.message;
      throw error;
    }
  }

  // The methods below are optional, and each enables further checks.

  zones() {
    const owned = Object.entries(this.game.pilesBySeat()).flatMap(([name, piles]) =>
      Object.entries(piles).map(([owner, cards]) => ({ name, owner, cards })),
    );
    return [{ name: "stock", cards: this.game.stock }, { name: "table", cards: this.game.table, seen_by: SEATS }, ...owned];
  }

  /** @param {string} seat */
  view(seat) {
    return this.game.view(seat);
  }

  save() {
    return JSON.stringify(this.game);
  }

  /** @param {string} saved */
  restore(saved) {
    Object.assign(this.game, JSON.parse(saved));
  }
}
