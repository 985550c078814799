// Reaching a function that is a variable of its module, such as an export, and so no object's property.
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
  if (!holders.has(real) && !assign(real, standIn)) {
    throw new AdapterError(
      `the function \`${real.name}\` is no variable of its module: name it by its object, as in [Deck.prototype, "shuffle"]`,
    );
  }
  holders.set(real, holder).set(standIn, holder);
  return [holder, "run"];
}

module.exports = { asProperty };
