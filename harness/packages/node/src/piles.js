// Zones and swaps, from the engine's own lists of cards.
"use strict";

const { inspect } = require("node:util");
const { REST } = require("./engine-side.js");
const { AdapterError } = require("./errors.js");
const { entriesOf, setting } = require("./seats.js");

/**
 * @import { Cards } from "./cards.js"
 * @import { Seats } from "./seats.js"
 * @import { Steps } from "./coroutine.js"
 * @typedef {{name: string, owner?: string, list: any, cards: any[], names: string[]}} Pile
 * @typedef {Record<string, number>} Counts
 */

/** @param {string} ranks */
const packOf = (ranks) => [..."CDHS"].flatMap((suit) => [...ranks].map((rank) => rank + suit));

/** The pack that misdeal takes a game to have, if its greeting gives none. @param {string} game */
const usualPack = (game) => packOf(game === "euchre" ? "9TJQKA" : "23456789TJQKA");

/** @param {Iterable<string>} names @returns {Counts} */
function count(names) {
  const counts = Object.create(null);
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

/** @param {Counts} all @param {Counts} some */
function without(all, some) {
  const names = [];
  for (const name in all) for (let copy = some[name] ?? 0; copy < all[name]; copy++) names.push(name);
  return names;
}

/** @param {string} name @param {any} list @param {string} [owner] @returns {Pile} */
function pileOf(name, list, owner) {
  if (list !== REST && list !== null && list !== undefined && (typeof list !== "object" || !(Symbol.iterator in list))) {
    const shape = name === "hand" ? "a list of cards for each seat" : "a list of cards, or a map from seat to such a list";
    throw new AdapterError(`the pile \`${name}\` must be ${shape}, and has ${inspect(list, { depth: 0 })} in place of a list`);
  }
  const cards = list === REST ? [] : [...(list ?? [])].filter((card) => card !== null && card !== undefined);
  return { name, owner, list, cards, names: [] };
}

/** @param {any} given what `piles()` returned @param {Cards} naming @param {Seats} seats @returns {Pile[]} */
function readPiles(given, naming, seats) {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new AdapterError(`\`piles\` must return an object, such as {hand: hands, stock: deck}, not ${inspect(given, { depth: 0 })}`);
  }
  const piles = entriesOf(given).flatMap(([name, held]) => {
    const isMap = held instanceof Map || (typeof held === "object" && held !== null && !(Symbol.iterator in held));
    if (isMap && name !== "hand" && !entriesOf(held).every(([, list]) => typeof list === "object")) return [pileOf(name, held)];
    if (isMap) return entriesOf(held).map(([seat, list]) => pileOf(name, list, seats.name(seat)));
    if (name !== "hand" || typeof held !== "object") return [pileOf(name, held)];
    const hands = [...(held ?? [])].map((list) => pileOf(name, list));
    if (hands.length > 0 && hands.length !== seats.names.length) {
      throw new AdapterError(`\`piles\` has ${hands.length} hands: set \`static seats = ${hands.length}\``);
    }
    return hands.map((hand, seat) => Object.assign(hand, { owner: seats.name(seat) }));
  });
  const cardsAreLists = piles.every(({ name, cards }) => name !== "hand" || cards.every(Array.isArray));
  for (const { name, cards, names } of piles) {
    if (!cardsAreLists && cards.some(Array.isArray)) {
      throw new AdapterError(`the pile \`${name}\` holds lists: give \`lists.flat()\`, or \`{...lists}\` if there is one for each seat`);
    }
    for (const card of cards) {
      naming.learn(card);
      names.push(naming.name(card));
    }
  }
  return piles;
}

/** Follows the cards through one deal, to place those that are in no list. */
class Zones {
  /** The most copies of each card that the piles have held at once. @type {Counts} */
  held = Object.create(null);

  /** @param {readonly string[]} pack */
  constructor(pack) {
    this.pack = count(pack);
  }

  /** @param {Pile[]} piles @param {any} adapter @param {Seats} seats */
  of(piles, adapter, seats) {
    const now = count(piles.flatMap((pile) => pile.names));
    for (const name in now) this.held[name] = Math.max(now[name], this.held[name] ?? 0);
    const seenBy = setting(adapter, "seenBy") ?? {};
    /** @type {(name: string, cards: string[], owner?: string) => object} */
    const zone = (name, cards, owner) => {
      const seers = seenBy[`${name} ${owner}`] ?? seenBy[name];
      if (seers === undefined || seers === "all") return { name, owner, cards, seen_by: seers };
      if (seers === "owner" && owner) return { name, owner, cards, seen_by: [owner] };
      if (Array.isArray(seers)) return { name, owner, cards, seen_by: seers.map((seat) => seats.name(seat)) };
      throw new AdapterError(`\`seenBy\` for \`${name}\` must be a list of seats, "all", or "owner" if each seat has such a pile`);
    };
    const hasStock = piles.some(({ name }) => name === "stock");
    const rest = () => without(hasStock ? this.pack : this.held, now);
    const zones = piles.map(({ name, owner, list, names }) => zone(name, list === REST ? rest() : names, owner));
    return hasStock ? zones : [...zones, zone("stock", without(this.pack, this.held))];
  }
}

/**
 * Exchanges two cards in the engine's lists.
 * @param {() => Steps<Pile[]>} read @param {string[]} pair
 * @returns {Steps<(() => void) | undefined>} what puts them back, unless they can't be moved
 */
function* swap(read, pair) {
  const piles = yield* read();
  const places = pair.flatMap((name) => {
    const at = piles.findIndex(({ names }) => names.includes(name));
    const { list, cards, names } = piles[at] ?? {};
    if (!Array.isArray(list) || Object.isFrozen(list)) return [];
    const nth = names.indexOf(name);
    return [{ at, nth, list, index: list.indexOf(cards[nth]), card: cards[nth] }];
  });
  // One list may hold cards, and another only their numbers.
  if (places.length < 2 || typeof places[0].card !== typeof places[1].card) return undefined;
  const undo = () => places.forEach(({ list, index, card }) => (list[index] = card));
  places.forEach(({ list, index }, which) => (list[index] = places[1 - which].card));
  const after = yield* read();
  if (places.every(({ at, nth }, which) => after[at]?.names[nth] === pair[1 - which])) return undo;
  undo();
  return undefined;
}

/**
 * For each seat, some of its cards, each with a card that it doesn't hold.
 * @param {Pile[]} piles @returns {Generator<[string, string[]]>}
 */
function* swapsOfHands(piles) {
  const all = piles.flatMap((pile) => pile.names);
  for (const { name, owner, names } of piles) {
    if (name !== "hand" || !owner) continue;
    const others = all.filter((card) => !names.includes(card)).slice(0, 3);
    for (const [nth, card] of names.slice(0, others.length).entries()) yield [owner, [card, others[nth]]];
  }
}

module.exports = { Zones, count, readPiles, swap, swapsOfHands, usualPack, without };
