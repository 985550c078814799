// Runs the conversation, which is a generator so that either of two callers can move it on: the event
// loop, or an engine that is blocked in `ask`. In it, `yield` stands for `await`.
"use strict";

const { Abandoned, AdapterError } = require("./errors.js");

/** @template T @typedef {Generator<unknown, T, any>} Steps */

/** Yield this to let the engine run until something calls `resume`. */
const PAUSE = Symbol("pause");

/** @type {Steps<void>} */
let steps;
/** @type {{done: () => void, failed: (error: unknown) => void}} */
let ending;
/** What is awaited now. A promise that settles after an interruption is no longer this. @type {unknown} */
let awaited;

/** @param {"next" | "throw"} how @param {any} [value] @param {boolean} [isBlocking] */
function advance(how, value, isBlocking = false) {
  awaited = undefined;
  try {
    for (;;) {
      const step = steps[how](value);
      if (step.done) return ending.done();
      [how, value] = ["next", step.value];
      if (value === PAUSE) return;
      if (typeof value?.then !== "function") continue;
      const promise = (awaited = Promise.resolve(value));
      promise.then(
        (result) => awaited === promise && advance("next", result),
        (error) => awaited === promise && advance("throw", error),
      );
      if (!isBlocking) return;
      how = "throw";
      value = new AdapterError("of a Loop's methods only `play` and the hooks may be async, since the others are called while `ask` blocks");
    }
  } catch (error) {
    ending.failed(error);
  }
}

/** An error that nobody caught is thrown at whatever the conversation is waiting for. @param {unknown} error */
function interrupt(error) {
  if (!(error instanceof Abandoned)) advance("throw", error);
}

/** @param {Steps<void>} conversation @param {typeof ending} then */
function start(conversation, then) {
  [steps, ending] = [conversation, then];
  process.on("uncaughtException", interrupt).on("unhandledRejection", interrupt);
  process.on("beforeExit", () => {
    setImmediate(interrupt, new Error("the engine is waiting for a promise that nothing is left to settle"));
  });
  advance("next");
}

/** Goes on from a PAUSE, and returns at the next. @param {{isBlocking: boolean}} caller */
const resume = ({ isBlocking }) => advance("next", undefined, isBlocking);

/** Node reports an unhandled rejection only once the event loop turns. */
const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

module.exports = { PAUSE, nextTurn, resume, start };
