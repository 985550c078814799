// The two sorts of failure: a mistake in the adapter, and an exception from the engine.
"use strict";

const { inspect } = require("node:util");

/** A mistake in how an adapter is written or named. */
class AdapterError extends Error {
  name = "AdapterError";
}

/** Thrown through the engine's frames, to end a match that is no longer wanted. */
class Abandoned extends Error {
  message = "misdeal has left this match";
}

/** It goes by name, since a base class may come from another copy of this package. @param {any} error */
const isAdapterError = (error) => error?.name === "AdapterError";

/** Anything that was thrown, as the protocol's `error`. @param {any} error */
function describe(error) {
  if (typeof error?.stack !== "string") {
    return { type: "Error", message: typeof error === "string" ? error : inspect(error), stack: "" };
  }
  // A mistake's type ends the run, where any other fails a seed.
  if (isAdapterError(error)) return { type: "misdeal.AdapterError", message: error.message, stack: "" };
  const type = (error.name === "Error" && error.constructor?.name) || String(error.name);
  return { type, message: String(error.message), stack: error.stack };
}

module.exports = { Abandoned, AdapterError, describe, isAdapterError };
