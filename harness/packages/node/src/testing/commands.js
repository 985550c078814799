// Running the `misdeal` command on an adapter, from inside a test.

"use strict";

const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { readFileSync } = require("node:fs");
// A test may have put fake timers in place of the global ones.
const { clearInterval, setInterval } = require("node:timers");
const { builtBinary } = require("../binary/places.js");
const { engineCommand, hasTsx, mayNeedCompiling } = require("./engine-command.js");
const { toFlags, toWords } = require("./options.js");
const { MisdealError, gapsOfCheck, gapsOfRun, ofCheck, ofRun } = require("./result.js");
const { currentSummary } = require("./runners.js");

/** @import { CheckOptions, CheckResult, Place, RunOptions, RunResult } from "../types.js" */

const PARENT = process.ppid;
const GET_TSX = `
The adapter runs in a process of its own, where nothing compiles it. If it needs compiling, as TypeScript does, run:
  npm install --save-dev tsx`;

/** @param {Place} adapter @param {RunOptions | unknown[]} options @returns {Promise<RunResult>} */
async function run(adapter, options = {}) {
  const addToSummary = currentSummary();
  const result = await call("run", adapter, Array.isArray(options) ? toWords(options) : toFlags("run", options), ofRun);
  console.log(result.report);
  await addToSummary(gapsOfRun(result));
  return result;
}

/** @param {Place} adapter @param {unknown} paths @param {CheckOptions} options @returns {Promise<CheckResult>} */
async function check(adapter, paths, options = {}) {
  const addToSummary = currentSummary();
  const result = await call("check", adapter, [...toFlags("check", options), ...toWords(paths)], ofCheck);
  console.log(result.report);
  await addToSummary(gapsOfCheck(result));
  return result;
}

/**
 * @template {RunResult | CheckResult} Result
 * @param {string} command @param {Place} adapter @param {string[]} words
 * @param {(data: any, report: string) => Result} read
 * @returns {Promise<Result>}
 */
async function call(command, adapter, words, read, engine = engineCommand(adapter)) {
  // In an adapter's process, a run would start adapters without end.
  if (process.env.MISDEAL_SERVING) throw new Error(`call \`${command}\` from a test, not from the adapter's module`);
  const ownFile = jsonFileIn(words);
  const json = ownFile ? [] : ["--json", "-"];
  const { status, signal, out, errors } = await execute([command, "--engine", engine, ...json, ...words]);

  const isToFile = ownFile && ownFile !== "-";
  const report = (isToFile ? out + errors : errors).trimEnd();
  // After a wrong call, the file may be an earlier run's.
  const text = isToFile ? (status === 0 || status === 1) && readFileSync(ownFile, "utf8") : !signal && out;
  const result = text ? read(JSON.parse(text), report) : undefined;
  if (status === 0 && result) return result;

  const isUncompiled = status === 2 && mayNeedCompiling(adapter, report);
  // tsx slows every start of an engine, so a JavaScript adapter gets it only now.
  const withTsx = isUncompiled ? engineCommand(adapter, true) : engine;
  if (withTsx !== engine) return call(command, adapter, words, read, withTsx);

  const ending = status === 1 ? "failed" : `exited with ${status ?? signal}`;
  const advice = isUncompiled && !hasTsx() ? GET_TSX : "";
  throw new MisdealError(`misdeal ${command} ${ending}\n${report}${advice}\n`, status, result);
}

/** @param {string[]} words @returns {string | undefined} */
function jsonFileIn(words) {
  if (words.includes("--json")) return words[words.indexOf("--json") + 1];
  return words.find((word) => word.startsWith("--json="))?.slice("--json=".length);
}

/** @param {string[]} words */
async function execute(words) {
  // misdeal ends when its input closes, and so when this process does, however that comes about.
  // Jest gives a test its own `process.env`, which a child gets only if it is named.
  const child = spawn(builtBinary(), ["--end-with-input", ...words], { env: process.env });
  // A test runner's worker outlives a runner that is killed.
  const isWorker = process.env.NODE_TEST_CONTEXT || process.send;
  const watch = setInterval(() => isWorker && process.ppid !== PARENT && child.stdin.destroy(), 200);
  let [out, errors] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text) => (out += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (errors += text));
  const [status, signal] = await once(child, "close").finally(() => clearInterval(watch));
  return { status, signal, out, errors };
}

module.exports = { call, check, run };
