// What a command found, read from its JSON.

"use strict";

const { relative } = require("node:path");

/** @import { CheckResult, RunResult } from "../types.js" */
/** @typedef {{name: string, reason: string}} Gap Something that wasn't checked, as a runner lists it. */

/** @param {any} data @param {string} report @returns {RunResult} */
function ofRun(data, report) {
  const [{ matches = 0, deals = 0, decisions = 0, unchecked = {}, lacks = {} } = {}] = data.games;
  // As in the report: the author of an adapter can't turn on what needs an engine in Rust.
  const gaps = Object.entries(unchecked).filter(([name]) => lacks[name] !== "rust");
  return { report, unchecked: Object.fromEntries(gaps), data, matches, deals, decisions };
}

/** @param {{cases: Record<string, any>[], passed: number, skipped: number}} data @param {string} report @returns {CheckResult} */
function ofCheck(data, report) {
  const skips = data.cases.filter(({ status }) => status === "skipped");
  const gaps = skips.map(({ file, line, message }) => [`${relative(".", file)}:${line}`, message]);
  return { report, unchecked: Object.fromEntries(gaps), data, passed: data.passed, skipped: data.skipped };
}

/** One for each thing that is needed. @param {RunResult} result @returns {Gap[]} */
function gapsOfRun({ unchecked }) {
  return [...new Set(Object.values(unchecked))].map((need) => {
    const names = Object.keys(unchecked).filter((name) => unchecked[name] === need);
    return { name: `not checked: ${names.join(", ")}`, reason: `${names.length > 1 ? "they need" : "it needs"} ${need}` };
  });
}

/** One at most, since the rule examples skip cases by the dozen. @param {CheckResult} result @returns {Gap[]} */
function gapsOfCheck(result) {
  const name = `not checked: ${result.skipped} of ${result.data.cases.length} cases`;
  return result.skipped > 0 ? [{ name, reason: whySkipped(result) }] : [];
}

/** @param {CheckResult} result @returns {string} */
function whySkipped({ unchecked }) {
  const [first, ...others] = new Set(Object.values(unchecked));
  return others.length > 0 ? `${first}, and ${others.length} more` : first;
}

/** A command that didn't pass. */
class MisdealError extends Error {
  #result;

  /** @param {string} message @param {number | null} status @param {RunResult | CheckResult} [result] */
  constructor(message, status, result) {
    super(message);
    this.#result = result;
    Object.defineProperty(this, "status", { value: status });
  }

  // Runners print an error's own properties, and this one would bury the report.
  get result() {
    return this.#result;
  }

  // Vitest prints inherited properties too, unless it finds this.
  toJSON() {
    return { name: this.name, message: this.message, stack: this.stack };
  }
}

module.exports = { MisdealError, gapsOfCheck, gapsOfRun, ofCheck, ofRun, whySkipped };
