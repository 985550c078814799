// Reaching a function that was given by itself: a variable of its module, or an export of CommonJS.
"use strict";

const { AdapterError } = require("./errors.js");

/** How the inspector is handed values. */
const HANDED = "misdeal's values";

/** @type {WeakMap<Function, {run: Function}>} */
const holders = new WeakMap();

/**
 * Only a debugger can assign another module's variable, and only while a call that sees it is paused.
 * So the function is called once, with an empty list.
 * @param {Function} real @param {Function} standIn @returns {boolean} whether such a variable was found
 */
function assign(real, standIn) {
  const session = new (require("node:inspector").Session)();
  /** On this thread, the inspector answers at once. @type {(method: string, parameters?: object) => any} */
  const post = (method, parameters) => {
    let answer;
    session.post(method, parameters, (_, result) => (answer = result));
    return answer;
  };
  session.connect();
  Reflect.set(globalThis, HANDED, [real, standIn]);
  const [old, newValue] = [0, 1].map((nth) => ({
    objectId: post("Runtime.evaluate", { expression: `globalThis["${HANDED}"][${nth}]` }).result.objectId,
  }));
  Reflect.deleteProperty(globalThis, HANDED);
  const functionDeclaration = "function (real) { return Object.keys(this).find((name) => this[name] === real); }";
  let isFound = false;
  session.once("Debugger.paused", ({ params: { callFrames: [{ callFrameId, scopeChain }] } }) => {
    for (const [scopeNumber, { type, object }] of scopeChain.entries()) {
      if (type === "local" || type === "global") continue;
      const variableName = post("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration, arguments: [old] })?.result.value;
      if (variableName && post("Debugger.setVariableValue", { callFrameId, scopeNumber, variableName, newValue })) isFound = true;
    }
  });
  post("Debugger.enable");
  post("Debugger.setBreakpointOnFunctionCall", old);
  try {
    Promise.resolve(real([])).catch(() => {});
  } catch {
    // It had only to begin.
  }
  session.disconnect();
  return isFound;
}

/** @param {Function} real @param {Function} standIn @returns {boolean} whether any CommonJS module exports it */
function replaceExports(real, standIn) {
  let isFound = false;
  for (const { exports } of Object.values(require.cache).filter((it) => it !== undefined)) {
    // A getter isn't called, since it may load anything.
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(exports ?? {}))) {
      if (value === real && Reflect.set(exports, name, standIn)) isFound = true;
    }
  }
  return isFound;
}

/**
 * Makes each call of the function go through a property, which can then be replaced.
 * @param {Function} real @returns {[object, string]} the property's owner and name
 */
function asProperty(real) {
  const holder = holders.get(real) ?? { run: real };
  /** @this {unknown} @param {unknown[]} parameters */
  function standIn(...parameters) {
    return holder.run.apply(this, parameters);
  }
  if (!holders.has(real) && ![assign(real, standIn), replaceExports(real, standIn)].includes(true)) {
    throw new AdapterError(
      `the function \`${real.name}\` can't be replaced where it is defined: if it is a method, name it by its object, as in [Deck.prototype, "shuffle"]; otherwise name the engine's function that calls it`,
    );
  }
  holders.set(real, holder).set(standIn, holder);
  return [holder, "run"];
}

module.exports = { asProperty };
