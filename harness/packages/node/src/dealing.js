// Making an engine's own shuffle deal misdeal's cards.
"use strict";

const { AdapterError } = require("./errors.js");
const { count, without } = require("./piles.js");

/**
 * @import { Pile } from "./piles.js"
 * @typedef {{cards: unknown[], names: string[]}} Named
 */

const STOCK = "stock";

/**
 * The list that a call has shuffled: its result, an argument, or else the longest within its result or its object.
 * @param {unknown} result @param {unknown} self @param {unknown[]} parameters @returns {unknown[]}
 */
function shuffledList(result, self, parameters) {
  const given = [result, ...parameters, self].find(Array.isArray);
  const fields = given ? [given] : [result, self, ...parameters].flatMap((owner) => Object.values(owner ?? {})).filter(Array.isArray);
  if (fields.length > 0) return fields.reduce((longest, list) => (list.length > longest.length ? list : longest));
  throw new AdapterError(
    "the function in `shuffles` has no list of cards in its result, its arguments or its object: " +
      "name the one that reorders the pack, or leave `shuffles` out",
  );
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
 * @param {Named} deck @param {Map<string, Named>} dealt @returns {string[]}
 */
function layout(deck, dealt) {
  for (const key of /** @type {const} */ (["cards", "names"])) {
    const places = new Map(deck[key].map((card, place) => [card, place]));
    const piles = new Map([...dealt].flatMap(([name, pile]) => pile[key].map((card) => [places.get(card), name])));
    if (places.size === deck.cards.length && !piles.has(undefined)) return deck.cards.map((_, place) => piles.get(place) ?? STOCK);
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
  if (lacking.length > wanted.length / 2) {
    throw new AdapterError(`misdeal deals cards such as ${lacking[0]}, and the engine shuffles cards such as ${pool[0]}: name them with the method \`card\``);
  }
  for (const name of Object.keys(piles)) {
    if (name === STOCK || places.includes(name)) continue;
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

module.exports = { dealtPiles, layout, orderFor, ordered, shuffledList };
