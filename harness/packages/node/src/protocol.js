// An adapter's class, as the protocol's greeting and a match for each `new`.
"use strict";

const { tidy } = require("./cards.js");
const { PLAYING } = require("./engine-side.js");
const { AdapterError, describe, isAdapterError } = require("./errors.js");
const { LoopedMatch } = require("./looped.js");
const { rehearsed } = require("./rehearsal.js");
const { SteppedMatch } = require("./stepped.js");

/**
 * @import { Steps } from "./coroutine.js"
 * @import { Json } from "./match.js"
 * @typedef {typeof import("./channel.js")} Channel
 */

/** The greeting, as far as it can be told without running the engine. @param {any} Adapter @returns {Json} */
function greet(Adapter) {
  const { name, prototype, greeting, laws = [], shuffles, validates, [PLAYING]: isLoop } = Adapter;
  const has = (/** @type {string} */ method) => method in prototype;
  /** @type {(holds: unknown, what: string) => void} */
  const need = (holds, what) => {
    if (!holds) throw new AdapterError(`the class ${name} needs ${what}`);
  };
  need(greeting?.game, 'a static `greeting`, such as {game: "hearts"}');
  if (isLoop) {
    need(has("play"), "the method `play`");
    // Without these methods a law would fail the engine, or hold whatever it did.
    for (const [law, method] of [["wins", "winners"], ["wins", "scores"], ["target", "scores"], ["points_per_deal", "scores"]]) {
      need(greeting.laws?.[law] === undefined || has(method), `the method \`${method}\` for the law \`${law}\``);
    }
    const isPair = Array.isArray(shuffles) && shuffles.length === 2;
    need(!shuffles || shuffles === true || typeof shuffles === "function" || isPair, 'a function, or an object and a name, as its `shuffles`, such as [Deck.prototype, "shuffle"]');
    need(!greeting.phases || greeting.phases.length >= 3, "`phases` that begin with the one in which a deal is due, and end with the one in which the match is over");
  } else {
    need(has("position"), "the method `position`, or `Loop` as its base");
    need(has("deal") !== has("dealOwn"), "exactly one of the methods `deal` and `dealOwn`");
    need(has("act") !== has("tryAct"), "exactly one of the methods `act` and `tryAct`");
    need(has("legal") || has("tryAct"), "the method `legal`, or `tryAct` in place of `act`");
    need(has("save") === has("restore"), "both of the methods `save` and `restore`, or neither");
  }
  need(has("view") || !(has("swap") || has("spectate")), "the method `view` beside `swap` or `spectate`");
  need(Array.isArray(laws) && laws.every((law) => typeof law === "function"), "only functions in its `laws`: ready-made laws go in the greeting");
  for (const key of ["protocol", "supports", "deals", "lists_legal"]) {
    need(!(key in Object(greeting)), `no \`${key}\` in its greeting: it follows from the methods`);
  }
  const hasZones = !isLoop && has("zones");
  const features = {
    zones: hasZones || has("piles"),
    refuse: !isLoop && has("tryAct"),
    bot: has("bot"),
    shuffle: !isLoop && has("shuffle"),
    view: has("view"),
    swap: has("swap") || (has("piles") && has("view") && !hasZones),
    spectator: has("spectate"),
    save: !isLoop && has("save"),
  };
  return {
    protocol: 1,
    ...greeting,
    ...(has("piles") && !hasZones && greeting.pack && { pack: Array.from(greeting.pack, (card) => tidy(String(card))) }),
    supports: Object.entries(features).flatMap(([feature, isGiven]) => (isGiven ? [feature] : [])),
    misdeal_package: "javascript",
    ...(isLoop && { misdeal_base: "Loop" }),
    ...((isLoop ? !shuffles : has("dealOwn")) && { deals: "self" }),
    ...((isLoop ? validates : !has("legal")) && { lists_legal: false }),
  };
}

/** A failure here belongs to no match that misdeal is still playing. @param {LoopedMatch | SteppedMatch} [match] @returns {Steps<void>} */
function* tearDown(match) {
  try {
    if (match) yield* match.end();
  } catch (error) {
    console.error("after the last match:", error);
  }
}

/** @param {any} Adapter @param {Json} greeting @param {Channel} channel @returns {Steps<void>} */
function* answerAll(Adapter, greeting, { receive, send }) {
  let match;
  let failure;
  let mistake;
  try {
    for (let request; (request = receive()); ) {
      if (request.type === "new") {
        yield* tearDown(match);
        const { rules = {}, start = {}, seed = 0 } = request;
        match = new (Adapter[PLAYING] ? LoopedMatch : SteppedMatch)(Adapter, greeting, { rules, start, seed });
        failure = undefined;
      }
      if (!match) throw new AdapterError("the first request must be `new`");
      let line;
      try {
        line = failure ?? JSON.stringify(yield* match.answer(request));
      } catch (error) {
        if (isAdapterError(error)) mistake = error;
        // Nothing can be known of the engine now, until its next match.
        line = failure = JSON.stringify({ error: describe(error) });
      }
      send(line);
    }
  } finally {
    yield* tearDown(match);
  }
  if (mistake) throw mistake;
}

/** Sends the greeting, then the answer to each request. @param {any} Adapter @param {Channel} channel @returns {Steps<void>} */
function* converse(Adapter, channel) {
  const known = greet(Adapter);
  yield Adapter.beforeAll?.();
  try {
    const greeting = Adapter[PLAYING] ? yield* rehearsed(Adapter, known) : known;
    channel.send(JSON.stringify(greeting));
    yield* answerAll(Adapter, greeting, channel);
  } finally {
    yield Adapter.afterAll?.();
  }
}

module.exports = { converse };
