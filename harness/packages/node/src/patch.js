// Replacing one of the engine's functions for a while.
"use strict";

const { AdapterError } = require("./errors.js");

/**
 * @param {any} owner @param {string} name
 * @param {(call: () => any, self: any, parameters: any[]) => unknown} around
 * @returns {() => void} what puts the function back
 */
function patch(owner, name, around) {
  const real = owner?.[name];
  if (typeof real !== "function") {
    const advice = typeof owner?.prototype?.[name] === "function" ? `: give \`${owner.name}.prototype\` for a method` : "";
    throw new AdapterError(`the object given to \`shuffles\` or \`watch\` has no function \`${name}\`${advice}`);
  }
  const before = Object.getOwnPropertyDescriptor(owner, name);
  /** @this {unknown} @param {unknown[]} parameters */
  function value(...parameters) {
    return around(() => real.apply(this, parameters), this, parameters);
  }
  if (!Reflect.defineProperty(owner, name, before?.writable ? { value } : { value, writable: true, configurable: true })) {
    throw new AdapterError(
      `\`${name}\` can't be replaced, since it is an ES module's export or its object is frozen: give \`shuffles\` the function itself`,
    );
  }
  return () => void (before ? Object.defineProperty(owner, name, before) : delete owner[name]);
}

module.exports = { patch };
