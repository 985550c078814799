// What differs between node:test, Vitest and Jest.
//
// Vitest and Jest have no public way to add to a summary while a test runs, so this reads their
// state. Where that isn't as expected it does nothing, and the printed report still names each gap.

"use strict";

/** @import { Gap } from "./result.js" */

/**
 * @typedef {object} Runner
 * @property {string} name
 * @property {boolean} compiles Whether it compiles the modules that a test imports.
 * @property {() => void} [liftDefaultTimeout]
 * @property {() => ((gaps: Gap[]) => unknown) | undefined} summary Adds skipped entries beside the running test.
 * @property {(body: Function) => boolean} [skip] For a runner that gives a test no `context.skip`.
 */

const DEFAULT_TIMEOUT = 5000;
/** The longest that a timer can wait. misdeal reports a step that hangs by itself. */
const NO_TIMEOUT = 2 ** 31 - 1;

/** @type {any} */
const globals = globalThis;
const vitestWorker = () => globals["__vitest_worker__"];
const jestState = () => {
  const key = Object.getOwnPropertySymbols(globals).find(({ description }) => description === "JEST_STATE_SYMBOL");
  return key && globals[key];
};

/** @type {Runner} */
const VITEST = {
  name: "vitest",
  compiles: true,
  liftDefaultTimeout() {
    const { config } = vitestWorker();
    if (config?.testTimeout === DEFAULT_TIMEOUT) config.testTimeout = NO_TIMEOUT;
  },
  summary() {
    const { current: test, rpc } = vitestWorker();
    const siblings = (test?.suite ?? test?.file)?.tasks;
    if (test?.type !== "test" || !siblings || !rpc?.onCollected) return undefined;
    return (gaps) => {
      const entries = gaps.map(({ name, reason }, index) => {
        const id = `${test.id}_gap${siblings.length + index}`;
        const names = { name, fullName: `${test.file.name} > ${name}`, fullTestName: name };
        return { ...test, ...names, id, mode: "skip", result: { state: "skip", note: reason }, meta: {}, logs: undefined };
      });
      siblings.splice(siblings.indexOf(test) + 1, 0, ...entries);
      return rpc.onCollected([test.file]);
    };
  },
};

/** @type {Runner} */
const JEST = {
  name: "jest",
  compiles: true,
  liftDefaultTimeout() {
    const state = jestState();
    if (state.testTimeout === DEFAULT_TIMEOUT) state.testTimeout = NO_TIMEOUT;
  },
  summary() {
    const test = jestState().currentlyRunningTest;
    const siblings = test?.parent?.children;
    if (!siblings) return undefined;
    return (gaps) => {
      const todo = { ...test, mode: "todo", status: "todo", errors: [], duration: null };
      const entries = gaps.map(({ name, reason }) => ({ ...todo, name: `${name} (${reason})` }));
      // Jest may be going through the old array.
      test.parent.children = [...test.parent.children, ...entries];
    };
  },
  skip(body) {
    const test = jestState().currentlyRunningTest;
    if (test?.fn !== body) return false;
    // Jest marks a test as done when its function returns.
    Object.defineProperty(test, "status", { get: () => "skip", set() {} });
    return true;
  },
};

/** @type {Runner} */
const NODE = {
  name: "node:test",
  compiles: false,
  summary() {
    // An entry would make a plain script print a test report.
    if (!globals.process.moduleLoadList?.includes("NativeModule test")) return undefined;
    const { test } = require("node:test");
    return (gaps) => Promise.all(gaps.map(({ name, reason }) => test(name, { skip: reason })));
  },
};

const runner = vitestWorker() ? VITEST : jestState() ? JEST : NODE;

/** Vitest and Jest stop a test after 5 seconds, which few runs fit in. A limit that the user chose stays. */
function liftDefaultTimeout() {
  runner.liftDefaultTimeout?.();
}

/** Call it before the first `await`, while the runner's current test is the caller. */
function currentSummary() {
  const add = runner.summary();
  return async (/** @type {Gap[]} */ gaps) => gaps.length > 0 && add?.(gaps);
}

/** @param {Function} body @param {any} context @param {string} reason @returns {boolean} whether it could */
function skipCurrentTest(body, context, reason) {
  if (typeof context?.skip !== "function") return runner.skip?.(body) ?? false;
  context.skip(reason);
  return true;
}

module.exports = { currentSummary, liftDefaultTimeout, runner, skipCurrentTest };
