// What the two sorts of match share: reading the adapter's cards, and the requests that change nothing.
"use strict";

const { isDeepStrictEqual } = require("node:util");
const { Cards, has, suitLetter } = require("./cards.js");
const chance = require("./chance.js");
const { THAW } = require("./engine-side.js");
const { AdapterError } = require("./errors.js");
const { Laws } = require("./laws.js");
const { Zones, readPiles, swap, swapsOfHands, usualPack } = require("./piles.js");
const { Seats, setting } = require("./seats.js");

/**
 * @import { Setup } from "./adapter.js"
 * @import { Steps } from "./coroutine.js"
 * @import { Pile } from "./piles.js"
 * @typedef {Record<string, any>} Json
 */

/** A subclass answers the requests that take a step, and has `end`. */
class Match {
  /** @type {any} */
  adapter;
  cards = new Cards({});
  hasReached = false;

  /** @param {any} Adapter @param {Json} greeting @param {Setup} setup */
  constructor(Adapter, greeting, setup) {
    this.Adapter = Adapter;
    this.greeting = greeting;
    this.setup = setup;
    this.laws = new Laws(Adapter.laws ?? []);
    this.zones = new Zones([]);
  }

  get seats() {
    return Seats.of(setting(this.adapter, "seats"));
  }

  /** @param {readonly string[]} [shuffled] */
  beginDeal(shuffled) {
    if (has(this.adapter, "piles")) this.zones = new Zones(shuffled ?? this.greeting.pack ?? usualPack(this.greeting.game));
  }

  /** @returns {Steps<Pile[]>} */
  *piles() {
    return has(this.adapter, "piles") ? readPiles(yield this.adapter.piles(), this.cards, this.seats) : [];
  }

  /** @param {any} trumps a suit, or cards */
  nameTrumps(trumps) {
    if (Array.isArray(trumps)) return Array.from(trumps, (card) => (typeof card === "string" ? this.cards.spell(card) : this.cards.name(card)));
    return trumps === null || trumps === undefined ? undefined : suitLetter(String(trumps));
  }

  /** @param {Json} position @returns {Steps<Json>} */
  *judged(position) {
    const broken = yield* this.laws.judgeStep(this.adapter);
    if (broken) position.broken ??= broken;
    return position;
  }

  /** @param {string[]} pair @returns {Steps<(() => unknown) | undefined>} what puts the cards back, if they moved */
  *swap(pair) {
    const { adapter } = this;
    adapter[THAW]?.();
    if (!has(adapter, "swap")) return yield* swap(() => this.piles(), pair);
    yield adapter.swap(...pair);
    return () => adapter.swap(...pair);
  }

  /** @param {string} seat @returns {unknown} */
  viewOf(seat) {
    return this.adapter.view(seat);
  }

  /** @param {string | null} seat @returns {Steps<unknown>} */
  *look(seat) {
    return this.cards.plain(yield seat ? this.viewOf(seat) : this.adapter.spectate()) ?? null;
  }

  /** @param {string | null} seat @param {string[]} pair @returns {Steps<unknown>} */
  *lookSwapped(seat, pair) {
    const undo = yield* this.swap(pair);
    if (!undo) return null;
    try {
      return yield* this.look(seat);
    } catch {
      // The rules may never lead to such a state, so an exception proves nothing.
      return null;
    } finally {
      yield undo();
    }
  }

  /**
   * A swap in `piles` doesn't reach a view that was built earlier, such as a log of messages.
   * @param {[string | null, string[]]} asked @returns {Steps<boolean>}
   */
  *swapsReachViews(asked) {
    if (this.hasReached || has(this.adapter, "swap")) return true;
    for (const [seat, pair] of [asked, ...swapsOfHands(yield* this.piles())]) {
      const swapped = yield* this.lookSwapped(seat, pair);
      if (swapped !== null && !isDeepStrictEqual(swapped, yield* this.look(seat))) return (this.hasReached = true);
    }
    return false;
  }

  /** @param {unknown} choice the bot's */
  spellChoice(choice) {
    return this.cards.spell(choice);
  }

  /** @param {string} method @param {number} seed @returns {Steps<any>} */
  *call(method, seed) {
    return yield this.adapter[method](seed);
  }

  /** @param {Json} request @returns {Steps<Json>} */
  *answer({ type, seat, seed, swap: pair }) {
    if (pair && !(yield* chance.aside(this.swapsReachViews([seat, pair])))) return { view: null };
    if (type === "view") return { view: yield* chance.aside(pair ? this.lookSwapped(seat, pair) : this.look(seat)) };
    if (type === "bot") return { action: this.spellChoice(yield* chance.aside(this.call("bot", seed), seed)) };
    throw new AdapterError(`unknown request ${JSON.stringify(type)}`);
  }
}

module.exports = { Match };
