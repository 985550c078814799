// Running the `misdeal` command on an adapter, from inside a test.

"use strict";

const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { existsSync, mkdtempSync, readFileSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
// A test may have put fake timers in place of the global ones.
const { clearInterval, setInterval } = require("node:timers");
const { builtBinary } = require("../binary/places.js");
const { engineCommand, hasTsx, mayNeedCompiling } = require("./engine-command.js");
const { toFlags, toWords } = require("./options.js");
const { MisdealError, gapsOfCheck, gapsOfRun, ofCheck, ofRun } = require("./result.js");
const { currentSummary } = require("./runners.js");

/** @import { CheckOptions, CheckResult, Place, RunOptions, RunResult } from "../types.js" */

const PARENT = process.ppid;
const MILLISECONDS_BETWEEN_LOOKS = 200;
/** A call shows its progress once it has lasted for so many looks. */
const QUIET_LOOKS = 5;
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
  const { status, signal, report, text } = await withResults([command, "--engine", engine, ...words]);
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

/** Gives the command's report and the text of its results, if it wrote any. @param {string[]} given */
async function withResults(given) {
  const [words, folder] = [[...given], mkdtempSync(join(tmpdir(), "misdeal-"))];
  try {
    const ownFile = takeJsonFlag(words);
    const file = ownFile ?? join(folder, "result.json");
    const { hasVerdict, ...ended } = await execute([words[0], `--json=${file}`, ...words.slice(1)]);
    // After a wrong call, a file that the caller named may be an earlier run's.
    return { ...ended, text: (hasVerdict || !ownFile) && existsSync(file) && readFileSync(file, "utf8") };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Removes the caller's `--json`, which can't be given twice, and gives its file. @param {string[]} words */
function takeJsonFlag(words) {
  const at = words.findIndex((it, place) => it.startsWith("--json=") || (it === "--json" && place + 1 < words.length));
  if (at < 0) return undefined;
  const [flag, file = flag.slice("--json=".length)] = words.splice(at, words[at] === "--json" ? 2 : 1);
  return file === "-" ? undefined : file;
}

/** @param {string[]} words */
async function execute(words) {
  // misdeal ends when its input closes, and so when this process does, however that comes about.
  // Jest gives a test its own `process.env`, which a child gets only if it is named.
  const child = spawn(builtBinary(), ["--end-with-input", ...words], { env: process.env });
  // A test runner's worker outlives a runner that is killed.
  const isWorker = process.env.NODE_TEST_CONTEXT || process.send;
  let [out, errors, looks, shown] = ["", "", 0, 0];
  const watch = setInterval(() => {
    if (isWorker && process.ppid !== PARENT) child.stdin.destroy();
    if (++looks < QUIET_LOOKS || shown === errors.length) return;
    process.stderr.write(errors.slice(shown));
    shown = errors.length;
  }, MILLISECONDS_BETWEEN_LOOKS);
  child.stdout.setEncoding("utf8").on("data", (text) => (out += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (errors += text));
  const [status, signal] = await once(child, "close").finally(() => clearInterval(watch));
  const hasVerdict = status === 0 || status === 1;
  if (hasVerdict) process.stderr.write(errors.slice(shown));
  // Standard error has the progress, and the reason for any other status.
  return { status, signal, hasVerdict, report: (hasVerdict ? out : out + errors).trimEnd() };
}

module.exports = { call, check, run };
