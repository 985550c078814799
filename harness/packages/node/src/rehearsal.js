// The keys of a Loop's greeting that follow from how its engine plays.
"use strict";

const { isDeepStrictEqual } = require("node:util");
const { has } = require("./cards.js");
const { MAY_DEAL_ITSELF } = require("./engine-side.js");
const { AdapterError, isAdapterError } = require("./errors.js");
const { LoopedMatch } = require("./looped.js");
const { count, usualPack, without } = require("./piles.js");

/**
 * @import { Steps } from "./coroutine.js"
 * @import { Json } from "./match.js"
 */

/**
 * Plays as far as the first choice.
 * @param {any} Adapter @param {Json} greeting @param {number} seed
 * @returns {Steps<{pack: string[], hasShuffled: boolean, canSwap: boolean} | undefined>}
 */
function* rehearse(Adapter, greeting, seed) {
  const listed = Object.entries(greeting.options ?? {}).filter(([, values]) => Array.isArray(values));
  const rules = Object.fromEntries(listed.map(([name, values]) => [name, values[0]]));
  const match = new LoopedMatch(Adapter, greeting, { rules, start: {}, seed });
  try {
    yield* match.playFromTheStart();
    const { dealDue, question } = match.playing;
    if (!question) return undefined;
    const piles = yield* match.piles();
    const pack = dealDue?.names ?? piles.flatMap(({ names }) => names);
    const held = piles.flatMap(({ name, names, list }) => (name === "hand" ? names.slice(0, list?.length) : []));
    const other = held.findLast((name) => name !== held[0]);
    // With no hands as yet, there is nothing to try.
    const undo = other !== undefined && has(match.adapter, "view") ? yield* match.swap([held[0], other]) : () => {};
    yield undo?.();
    return { pack: pack.toSorted(), hasShuffled: Boolean(dealDue), canSwap: Boolean(undo) };
  } catch (error) {
    if (isAdapterError(error)) throw error;
    // With all of a match's rules it may get further. If it doesn't, the match will say why.
    return undefined;
  } finally {
    yield* match.end();
  }
}

/** @param {any} Adapter @param {Json} known @returns {Steps<Json>} */
function* rehearsed(Adapter, known) {
  /** @type {Json} */
  const greeting = { phases: ["dealing", "playing", "over"], ...known };
  const first = yield* rehearse(Adapter, greeting, 0);
  if (!first) return greeting;
  if (!first.hasShuffled && Adapter.shuffles === true && Adapter[MAY_DEAL_ITSELF]) greeting.deals = "self";
  if (!first.canSwap) greeting.supports = greeting.supports.filter((/** @type {string} */ feature) => feature !== "swap");
  if (greeting.pack || first.pack.length === 0) return greeting;
  const second = greeting.deals === "self" ? yield* rehearse(Adapter, greeting, 1) : undefined;
  if (!second || isDeepStrictEqual(first.pack, second.pack)) return { ...greeting, pack: first.pack };
  const pack = usualPack(greeting.game);
  if (without(count(first.pack), count(pack)).length === 0) return { ...greeting, pack };
  throw new AdapterError(
    "`piles` holds other cards after one deal than after another, so misdeal can't tell what the whole pack is. " +
      "List every card in the greeting's `pack`, or have `piles` show the cards that it leaves out, such as the undealt ones",
  );
}

module.exports = { rehearsed };
