// Seats and sides, which an adapter may give by name or by index.
"use strict";

const { inspect } = require("node:util");
const { AdapterError } = require("./errors.js");

const COMPASS = ["N", "E", "S", "W"];

/** @param {number} count */
const numbered = (count) => Array.from({ length: count }, (_, index) => `P${index + 1}`);

/** An object's keys are strings, so `"2"` is an index too. @param {unknown} seat */
const isIndex = (seat) => typeof seat === "number" || (typeof seat === "string" && /^\d+$/.test(seat));

/** @param {any} map a Map or an object @returns {[any, any][]} */
const entriesOf = (map) => (map instanceof Map ? [...map] : Object.entries(map));

/** A setting of the instance, or else of its class. @param {any} adapter @param {string} key */
const setting = (adapter, key) => adapter[key] ?? adapter.constructor[key];

class Seats {
  /** @param {any} given a number, or names in the engine's order */
  constructor(given) {
    /** @type {string[]} */
    this.names = typeof given === "number" ? numbered(given) : typeof given === "string" ? [...given] : (given ?? COMPASS);
    /** In misdeal's order. */
    this.table = this.names[0]?.length === 1 ? COMPASS : numbered(this.names.length ?? 0);
    this.areValid =
      Array.isArray(this.names) &&
      this.names.length > 0 &&
      this.names.length === this.table.length &&
      this.table.every((seat) => this.names.includes(seat));
  }

  /** @param {unknown} given */
  static of(given) {
    return given === undefined ? USUAL : new Seats(given);
  }

  /** @param {any} seat @returns {string} */
  name(seat) {
    if (!this.areValid) {
      throw new AdapterError(`\`seats\` must be a number, or N, E, S and W or P1 to Pn in the engine's order, not ${inspect(this.names)}`);
    }
    const name = isIndex(seat) ? this.names[seat] : seat;
    if (this.names.includes(name)) return name;
    throw new AdapterError(`${inspect(seat, { depth: 0 })} is no seat: give one of ${this.names.join(", ")} or its index, or set \`seats\``);
  }

  /** As `name`, but misdeal is left to judge a name. @param {any} seat */
  ofIndex(seat) {
    return isIndex(seat) ? this.name(seat) : seat;
  }

  /**
   * @param {any} scores a list by seat or by team, or a map from side
   * @returns {Record<string, number>}
   */
  scores(scores) {
    if (!Array.isArray(scores) && !ArrayBuffer.isView(scores)) {
      /** @type {Record<string, number>} */
      const named = {};
      for (const [side, score] of entriesOf(scores)) named[this.ofIndex(side)] = score;
      return named;
    }
    const list = Array.from(/** @type {number[]} */ (scores));
    if (this.names.length % list.length !== 0) {
      throw new AdapterError(`${list.length} scores can't be those of ${this.names.length} seats or their teams: set \`seats\``);
    }
    const side = (/** @type {number} */ team) => this.table.filter((seat) => this.names.indexOf(seat) % list.length === team);
    return Object.fromEntries(list.map((score, team) => [side(team).join(""), score]));
  }

  /** @param {any} winners one side or several @param {Record<string, number>} scores @returns {string[]} */
  winners(winners, scores) {
    const sides = Object.keys(scores);
    const named = (typeof winners === "object" ? [...winners] : [winners]).map((side) => {
      if (!isIndex(side)) return side;
      return sides.length === 0 || this.names[side] in scores ? this.name(side) : sides[side % sides.length];
    });
    return [...new Set(named)];
  }
}

const USUAL = new Seats(COMPASS);

module.exports = { Seats, entriesOf, setting };
