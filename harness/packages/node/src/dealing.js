// Making an engine's own shuffle deal misdeal's cards.
"use strict";

const { AdapterError } = require("./errors.js");
const { count, without } = require("./piles.js");

/**
 * @import { Pile } from "./piles.js"
 * @typedef {{cards: unknown[], names: string[]}} Named
 */

const STOCK = "stock";

/** @param {unknown[]} owners @returns {[string, unknown[]][]} */
const listsWithin = (owners) => owners.flatMap((owner) => Object.entries(owner ?? {})).filter(([, value]) => Array.isArray(value));

/** @param {unknown[]} one @param {unknown[]} [other] */
const isInSameOrder = (one, other) => one.length === other?.length && one.every((card, place) => card === other[place]);

/** Finds the list that each call of an engine's shuffle has shuffled. A deck may keep a second, which stays in order. */
class PackFinder {
  /** @type {Map<unknown[], unknown[]>} */
  before = new Map();
  /** The property that was shuffled last. A shuffle of two cards may change nothing. */
  key = "";

  /** Called before the shuffle. @param {unknown} self @param {unknown[]} parameters */
  note(self, parameters) {
    this.before = new Map(listsWithin([self, ...parameters]).map(([, list]) => [list, [...list]]));
  }

  /**
   * The call's result, an argument, or else the longest list within those that it changed; and then any copies of that.
   * @param {unknown} result @param {unknown} self @param {unknown[]} parameters @returns {unknown[][]}
   */
  find(result, self, parameters) {
    const given = [result, ...parameters, self].find(Array.isArray);
    if (given) return [given];
    const all = listsWithin([result, self, ...parameters]).toSorted(([, one], [, other]) => other.length - one.length);
    const changed = all.filter(([, list]) => list.length > 0 && !isInSameOrder(list, this.before.get(list)));
    const [key, pack] = changed[0] ?? all.find(([name]) => name === this.key) ?? all[0] ?? [];
    if (!pack) {
      throw new AdapterError(
        "the function in `shuffles` has no list of cards in its result, its arguments or its object: " +
          "name the one that reorders the pack, or leave `shuffles` out",
      );
    }
    this.key = key;
    return [pack, ...changed.map(([, list]) => list).filter((list) => !Object.isFrozen(list) && isInSameOrder(list, pack))];
  }
}

/** The cards in that order, unless it names others. @param {Named} deck @param {string[]} order */
function ordered({ cards, names }, order) {
  const left = [...names];
  const places = order.map((name) => {
    const place = left.indexOf(name);
    left[place] = "";
    return place;
  });
  return places.includes(-1) || order.length !== names.length ? undefined : places.map((place) => cards[place]);
}

/**
 * Where the cards lie that have left the stock, by the protocol's names for a deal's piles.
 * @param {Pile[]} piles @param {Named} [upcard] @returns {Map<string, Named>}
 */
function dealtPiles(piles, upcard) {
  const dealt = new Map();
  for (const { name, owner, cards, names } of piles) {
    // An upcard that is only pointed at may lie in any pile but a hand.
    const stays = (/** @type {unknown} */ _, /** @type {number} */ nth) => owner || cards[nth] !== upcard?.cards[0];
    if (name === STOCK || !cards.some(stays)) continue;
    const pile = dealt.get(owner ?? name) ?? { cards: [], names: [] };
    dealt.set(owner ?? name, { cards: [...pile.cards, ...cards.filter(stays)], names: [...pile.names, ...names.filter(stays)] });
  }
  return upcard ? dealt.set("upcard", upcard) : dealt;
}

/**
 * The pile that each place in a shuffled deck went to. It is all stock if that can't be told.
 * @param {Named} deck @param {Map<string, Named>} dealt @param {Pile[]} piles @returns {string[]}
 */
function layout(deck, dealt, piles) {
  // The later place counts. A card in a hand may also lie in a pile that is left from the last deal.
  const hands = piles.flatMap((pile) => (pile.name === "hand" && pile.owner ? [/** @type {const} */ ([pile.owner, pile])] : []));
  const inOrder = [...dealt, ...hands, ...[...dealt].filter(([name]) => name === "upcard")];
  for (const key of /** @type {const} */ (["cards", "names"])) {
    const places = new Map(deck[key].map((card, place) => [card, place]));
    const names = new Map(inOrder.flatMap(([name, pile]) => pile[key].map((card) => [places.get(card), name])));
    if (places.size === deck.cards.length && !names.has(undefined)) return deck.cards.map((_, place) => names.get(place) ?? STOCK);
  }
  return deck.cards.map(() => STOCK);
}

/**
 * The order of the pool in which the engine will deal these piles.
 * @param {Record<string, string[]>} piles @param {string[]} places @param {string[]} pool @returns {string[]}
 */
function orderFor(piles, places, pool) {
  const wanted = Object.values(piles).flat();
  const lacking = without(count(wanted), count(pool));
  if (pool.length > 0 && lacking.length > wanted.length / 2) {
    throw new AdapterError(`misdeal deals cards such as ${lacking[0]}, and the engine shuffles cards such as ${pool[0]}: name them with the method \`card\``);
  }
  for (const name of Object.keys(piles)) {
    if (name === STOCK || places.includes(name)) continue;
    if (places.every((place) => place === STOCK)) {
      throw new AdapterError(
        `the function in \`shuffles\` shuffled ${pool.length} cards, and at the next \`ask\`, \`piles\` shows no deal from those: ` +
          "see that the engine has dealt by then, and that `piles` lists its hands",
      );
    }
    let advice = name === "upcard" ? "add the method `upcard`" : "list those cards in `piles`";
    if (/^P\d+$/.test(name) && places.includes("N")) advice = "set `seats` to the number of players, since this game has no `N E S W`";
    throw new AdapterError(`misdeal deals cards to ${name}, and at the first \`ask\` after the shuffle the engine has none there: ${advice}`);
  }
  const left = count(pool);
  // An engine that deals from the end of its list draws from there too.
  const isFromEnd = places[0] === STOCK && places.at(-1) !== STOCK;
  const waiting = new Map(Object.entries(piles).map(([name, cards]) => [name, (isFromEnd && name === STOCK ? cards.toReversed() : cards).values()]));
  const order = places.map((name) => {
    // A card that the engine's pack lacks is left out, and the checks will say so.
    for (const card of waiting.get(name) ?? []) if (left[card]-- > 0) return card;
    return undefined;
  });
  const rest = without(left, {}).toSorted();
  return order.map((card) => card ?? String(rest.shift()));
}

module.exports = { PackFinder, dealtPiles, layout, orderFor, ordered };
