// Making an engine's own shuffle deal misdeal's cards.
"use strict";

const { AdapterError } = require("./errors.js");
const { count, without } = require("./piles.js");

/**
 * @import { Pile } from "./piles.js"
 * @typedef {{cards: unknown[], names: string[]}} Named
 */

const STOCK = "stock";

/** How many properties deep a pack is looked for, as in `this.state.table.deck`. */
const MOST_DEPTH = 3;

/** @param {unknown[]} owners @returns {[string, unknown[]][]} each list, after its path */
function listsWithin(owners, path = "", depth = MOST_DEPTH) {
  return owners.flatMap((owner) => Object.entries(owner ?? {})).flatMap(([key, value]) => {
    if (Array.isArray(value)) return [/** @type {[string, unknown[]]} */ ([path + key, value])];
    return depth > 1 && typeof value === "object" && !ArrayBuffer.isView(value) ? listsWithin([value], `${path}${key}.`, depth - 1) : [];
  });
}

/** @param {unknown[]} list @param {unknown[]} start */
const beginsWith = (list, start) => start.length > 0 && start.every((card, place) => card === list[place]);

/** Finds the list that each call of an engine's shuffle has shuffled. An engine keeps other lists too. */
class PackFinder {
  /** @type {Map<string, unknown[]>} */
  before = new Map();
  /** The path of the list that was shuffled last. A shuffle of two cards may change nothing. */
  path = "";

  /** Called before the shuffle. @param {unknown} self @param {unknown[]} parameters */
  note(self, parameters) {
    const owners = [self, ...parameters];
    this.before = new Map(listsWithin(owners.some(Array.isArray) ? [] : owners).map(([path, list]) => [path, [...list]]));
  }

  /**
   * The call's result, an argument, or else the longest list within those that it changed; and then any copies of that.
   * @param {unknown} result @param {unknown} self @param {unknown[]} parameters @returns {unknown[][]}
   */
  find(result, self, parameters) {
    const given = [result, ...parameters, self].find(Array.isArray);
    if (given) return [given];
    const all = listsWithin([result, self, ...parameters]).toSorted(([, one], [, other]) => other.length - one.length);
    // A list that has only grown is a log.
    const changed = all.filter(([path, list]) => list.length > 0 && !beginsWith(list, this.before.get(path) ?? []));
    const [path, pack] = changed[0] ?? all.find(([known]) => known === this.path) ?? all[0] ?? [];
    if (!pack) {
      throw new AdapterError(
        "the function in `shuffles` has no list of cards in its result, its arguments or its object: " +
          "name the one that reorders the pack, or leave `shuffles` out",
      );
    }
    this.path = path;
    const isCopy = (/** @type {unknown[]} */ list) => list.length === pack.length && beginsWith(list, pack) && !Object.isFrozen(list);
    return [pack, ...changed.map(([, list]) => list).filter(isCopy)];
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
