// The engine, in misdeal's terms. It translates and never corrects.
//
//     misdeal run --engine "node node_modules/misdeal/src/serve.js adapter.js"

import { Hearts, IllegalActionError, SEATS, leftOf } from "./engine.js";

/** @import { Adapter, Greeting, Setup } from "misdeal" */

/** @implements {Adapter} */
export default class HeartsAdapter {
  /**
   * An option that isn't named here keeps its default. `misdeal list hearts` shows them all.
   * @type {Greeting}
   */
  static greeting = {
    game: "hearts",
    options: { target: "any", passing: [true, false] },
    start: true,
    laws: { wins: "lowest", target: "target" },
  };

  /** @param {Setup} setup */
  constructor({ rules, start }) {
    const number = start.deal ?? 1;
    this.game = new Hearts({
      target: rules.target,
      passing: rules.passing,
      number,
      dealer: start.dealer ?? leftOf("N", number - 1),
      scores: { N: 0, E: 0, S: 0, W: 0, ...start.scores },
    });
  }

  position() {
    const { phase, turn, scores, winners } = this.game;
    return { turn: phase === "deal" || phase === "over" ? phase : turn, scores, winners };
  }

  legal() {
    return this.game.allowed().map((card) => `${this.game.phase} ${card}`);
  }

  /** @param {Record<string, string[]>} cards */
  deal(cards) {
    this.game.deal(cards);
  }

  /** @param {string} seat @param {string} action */
  tryAct(seat, action) {
    const [verb, card] = action.split(" ");
    try {
      this.game.act(seat, verb, card);
      return null;
    } catch (error) {
      if (error instanceof IllegalActionError) return error.message;
      throw error;
    }
  }

  // The methods below are optional, and each enables further checks.

  zones() {
    const { hands, passed, taken, trick } = this.game;
    const owned = Object.entries({ hand: hands, passed, taken }).flatMap(([name, bySeat]) =>
      SEATS.map((owner) => ({ name, owner, cards: bySeat[owner] })),
    );
    return [{ name: "trick", cards: trick }, ...owned];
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
