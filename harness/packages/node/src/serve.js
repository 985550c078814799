#!/usr/bin/env node
// Offers an adapter over standard input and output, as an `--engine`.
//
// Node can't move a file descriptor. So the adapter runs in a second process, whose standard output
// is our standard error, and which answers on a descriptor that nothing else writes to.

import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { AdapterError, converse } from "./protocol.js";

const ANSWERS = 3;

/** @returns {number} the exit status */
function startSecondProcess() {
  const { error, status, signal } = spawnSync(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    stdio: [0, 2, 2, 1],
    env: { ...process.env, MISDEAL_SERVING: "1" },
  });
  if (error) throw error;
  return signal ? 128 + constants.signals[signal] : Number(status);
}

/** @param {string[]} files */
async function serve(files) {
  if (files.length !== 1) throw new AdapterError("name the adapter's module, as in: misdeal-serve adapter.js");
  const [file] = files;
  if (!existsSync(file)) throw new AdapterError(`there is no file ${file}`);
  const { default: adapter } = await import(pathToFileURL(file).href);
  if (!adapter?.prototype) throw new AdapterError(`${file} needs a class as its default export`);
  const lines = createInterface({ input: process.stdin });
  await converse(adapter, lines, (message) => writeFileSync(ANSWERS, `${JSON.stringify(message)}\n`));
}

/** @param {unknown} error @returns {number} the exit status */
function complain(error) {
  if (error instanceof AdapterError) {
    console.error(`error: ${error.message}`);
    return 2;
  }
  console.error(error);
  // Crashes that were accepted under 0.1.0 are known by this last line.
  if (error instanceof Error) console.error(`${error}`, error.stack?.match(/^ +(at .*)/m)?.[1] ?? "");
  return 1;
}

if (!process.env.MISDEAL_SERVING) process.exit(startSecondProcess());
try {
  await serve(process.argv.slice(2));
} catch (error) {
  process.exit(complain(error));
}
// The engine may have timers that would keep the process alive.
process.exit(0);
