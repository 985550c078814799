// The engine's own cards, actions and views, in misdeal's spelling.
"use strict";

const { AdapterError } = require("./errors.js");

/** @type {Record<string, string>} */
const SUITS = { "♣": "C", "♧": "C", "♦": "D", "♢": "D", "♥": "H", "♡": "H", "♠": "S", "♤": "S" };
const NUMBERS = ["TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"];
const RANK = `(10|[2-9TJQKA]|TEN|JACK|QUEEN|KING|ACE|${NUMBERS.join("|")})`;
const SUIT = "([CDHS♣♧♦♢♥♡♠♤]|(?:CLUB|DIAMOND|HEART|SPADE)S?)[\\uFE0E\\uFE0F]?";
const FRENCH = new RegExp(`^(?:${RANK}[ _-]*(?:OF[ _-]*)?${SUIT}|(?=.{2,4}$)${SUIT}${RANK})$`);

/** Every card is named at every step. @type {Map<string, string>} */
const tidied = new Map();

/** `10h`, `H10`, `T♥` and `Ten of Hearts` are all `TH`. Any other name is made one word. @param {string} name @returns {string} */
function tidy(name) {
  const known = tidied.get(name);
  const match = known ? null : FRENCH.exec(name.toUpperCase());
  if (!match) return known ?? name.trim().replaceAll(/\s+/g, "-");
  const [rank, suit] = match[1] ? [match[1], match[2]] : [match[4], match[3]];
  const letter = NUMBERS.includes(rank) ? NUMBERS.indexOf(rank) + 2 : rank.replace("10", "T")[0];
  tidied.set(name, `${letter}${SUITS[suit] ?? suit[0]}`);
  return tidy(name);
}

/** @param {string} suit a letter, a symbol or an English name */
const suitLetter = (suit) => SUITS[suit[0]] ?? (/^(c|d|h|s|(club|diamond|heart|spade)s?)$/i.test(suit) ? suit[0].toUpperCase() : suit);

/** @param {any} value */
const isPlain = (value) => [Object.prototype, null].includes(Object.getPrototypeOf(value));

/** An instance may keep data under the name of a method that its class lacks. @param {object} adapter @param {string} method */
const has = (adapter, method) => method in Object.getPrototypeOf(adapter);

/** Names the cards of one adapter, and learns from its piles what a card looks like. */
class Cards {
  /** Prototypes, the keys of plain objects, and cards that are strings. @type {Set<unknown>} */
  known = new Set();

  /** @param {any} adapter */
  constructor(adapter) {
    this.adapter = adapter;
  }

  /** @param {any} card @returns {string} */
  name(card) {
    const hasMethod = has(this.adapter, "card");
    const name = hasMethod ? this.adapter.card(card) : card;
    const text = name === undefined || (typeof name === "object" && !name?.toString) ? "" : String(name);
    if (text && text !== "[object Object]") return tidy(text);
    const shown = JSON.stringify(this.plain(card, [], false));
    throw new AdapterError(hasMethod ? `\`card\` must return a name, and gives none for ${shown}` : `the adapter needs a method \`card\`, to name a card such as ${shown}`);
  }

  /** @param {any} value */
  static kindOf(value) {
    if (typeof value !== "object") return value;
    return isPlain(value) ? `{${Object.keys(value).toSorted()}}` : Object.getPrototypeOf(value);
  }

  /** @param {unknown} card one from a pile */
  learn(card) {
    // A number or an array may as well be a bid or an action.
    if (typeof card !== "number" && !Array.isArray(card)) this.known.add(Cards.kindOf(card));
  }

  /** An action, as words with spaces. @param {any} value @returns {string} */
  spell(value) {
    if (value === null || value === undefined) return "none";
    if (Array.isArray(value)) return Array.from(value, (word) => this.spell(word)).join(" ");
    if (this.known.has(Cards.kindOf(value))) return this.name(value);
    if (typeof value !== "object") return String(value);
    if (has(this.adapter, "card") && !has(this.adapter, "piles")) return this.name(value);
    const hasOwnText = value.toString && value.toString !== Object.prototype.toString;
    return hasOwnText ? tidy(String(value)) : this.spell(Object.values(value));
  }

  /**
   * Anything, as JSON can hold it. JSON alone writes a Set or a Map as `{}`, which would hide a leak in it.
   * @param {any} value @param {object[]} within @returns {unknown}
   */
  plain(value, within = [], namesCards = true) {
    if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
    if (typeof value === "bigint" || typeof value === "symbol") return String(value);
    if (typeof value === "function") return undefined;
    if (typeof value !== "object" || value === null) return value;
    if (within.includes(value)) return "(cycle)";
    // A card that says how it is sent may be hiding its face.
    const sent = typeof value.toJSON === "function" ? value.toJSON() : value;
    if (sent === value && namesCards && this.known.has(Object.getPrototypeOf(value))) {
      try {
        return this.name(value);
      } catch {
        // It is a card's back, with no rank to name.
      }
    }
    within.push(value);
    const inner = (/** @type {unknown} */ part) => this.plain(part, within, namesCards);
    /** @type {any} */
    let copy = {};
    if (sent !== value) copy = inner(sent);
    else if (Array.isArray(value) || value instanceof Set || value instanceof Map || ArrayBuffer.isView(value)) copy = Array.from(/** @type {any} */ (value), inner);
    else for (const key of Object.keys(value)) copy[key] = inner(value[key]);
    within.pop();
    return copy;
  }
}

/** @param {string} text */
const tidyWords = (text) => text.split(" ").map(tidy).join(" ").toLowerCase();

/** misdeal may send `play TC` for an action that the engine has listed as `play 10c`. @param {string} action @param {string[]} listed */
function asListed(action, listed) {
  return listed.includes(action) ? action : (listed.find((own) => tidyWords(own) === tidyWords(action)) ?? action);
}

module.exports = { Cards, asListed, has, isPlain, suitLetter, tidy };
