// An adapter's own laws: functions of the state before a step and after it.
"use strict";

/**
 * @import { Law } from "./adapter.js"
 * @import { Steps } from "./coroutine.js"
 */

/**
 * Unlike `structuredClone`, it keeps each object's class, and so its methods.
 * @param {any} value @param {Map<object, object>} copies @returns {any}
 */
function deepCopy(value, copies = new Map()) {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (ArrayBuffer.isView(value) || value instanceof Date || value instanceof RegExp) return structuredClone(value);
  const bare = Array.isArray(value) ? [] : value instanceof Map ? new Map() : value instanceof Set ? new Set() : {};
  copies.set(value, bare);
  if (bare instanceof Map) for (const [key, it] of value) bare.set(deepCopy(key, copies), deepCopy(it, copies));
  if (bare instanceof Set) for (const it of value) bare.add(deepCopy(it, copies));
  for (const [key, it] of Object.entries(value)) Object.assign(bare, { [key]: deepCopy(it, copies) });
  return Object.setPrototypeOf(bare, Object.getPrototypeOf(value));
}

/** Holds one match to its adapter's `laws`. */
class Laws {
  /** @type {unknown} */
  state;

  /** @param {readonly Law<any>[]} laws */
  constructor(laws) {
    this.laws = laws;
  }

  /** Takes the match as it stands, without judging how it came there. @param {any} adapter @returns {Steps<void>} */
  *begin(adapter) {
    if (this.laws.length === 0) return;
    this.state = typeof adapter.snapshot === "function" ? yield adapter.snapshot() : deepCopy(adapter);
  }

  /** The first law that the last step broke, as the protocol has it. @param {any} adapter */
  *judgeStep(adapter) {
    const before = this.state;
    yield* this.begin(adapter);
    for (const law of this.laws) {
      const broken = yield* judge(law, before, this.state);
      if (broken) return broken;
    }
    return undefined;
  }
}

/** @param {Law<any>} law @param {unknown} before @param {unknown} after @returns {Steps<object | undefined>} */
function* judge(law, before, after) {
  const name = (law.name || "law").replace(/(?<=[a-z\d])[A-Z]/g, "-$&").toLowerCase();
  try {
    return (yield law(before, after)) === false ? { law: name, expected: "true", found: "false" } : undefined;
  } catch (/** @type {any} */ error) {
    if (error?.name !== "AssertionError") throw error;
    const frames = String(error.stack).matchAll(/^ +at (?!.*(?:node:|node_modules)).*?([^/\\]+:\d+):\d+\)?$/gm);
    const [, place = "its assertion"] = frames.next().value ?? [];
    const found = String(error.message).replace(/\s+/g, " ");
    const hasValues = error.generatedMessage && /^(deep)?(strict)?equal$/i.test(error.operator);
    return {
      law: name,
      kind: place,
      expected: hasValues ? `${JSON.stringify(error.expected)}, at ${place}` : `the assertion at ${place} to hold`,
      found: hasValues ? JSON.stringify(error.actual) : found,
    };
  }
}

module.exports = { Laws, deepCopy };
