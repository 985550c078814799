// Running the `misdeal` command on an adapter, from inside a test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** @import * as api from "./types.js" */
/** @typedef {Parameters<typeof api.run>[0]} Place */

const ON_WINDOWS = process.platform === "win32";
const RUNNER = process.ppid;
const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/** @type {typeof api.EXAMPLES} */
export const EXAMPLES = join(PACKAGE, "seeds");

/** @type {typeof api.run} */
export const run = (adapter, args = []) => call("run", adapter, args);

/** @type {typeof api.check} */
export const check = (adapter, args) => call("check", adapter, args);

/** @param {string} command @param {Place} adapter @param {readonly (Place | number)[]} args */
async function call(command, adapter, args) {
  // In an adapter's process, a run would start adapters without end.
  if (process.env.MISDEAL_SERVING) throw new Error(`call \`${command}\` from a test, not from the adapter's module`);
  if (typeof adapter !== "string" && !(adapter instanceof URL)) {
    throw new TypeError("give the path or URL of the adapter's module, since another process must import it");
  }
  if (!Array.isArray(args)) throw new TypeError(`give the arguments of \`${command}\` as an array`);

  const module = relative(".", resolve(toWord(adapter)));
  const engine = [process.execPath, inPackage("src", "serve.js"), module].map(quote).join(" ");
  const program = inPackage("bin", ON_WINDOWS ? "misdeal.exe" : "misdeal");
  // misdeal ends when its input closes, and so when this process does, however that comes about.
  const child = spawn(program, ["--end-with-input", command, "--engine", engine, ...args.map(toWord)]);
  // A test runner's worker outlives a runner that is killed.
  const isWorker = process.env.NODE_TEST_CONTEXT || process.send;
  const watch = setInterval(() => isWorker && process.ppid !== RUNNER && child.stdin.destroy(), 200);
  let report = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => (report += text));
  }
  const [status, signal] = await once(child, "close").finally(() => clearInterval(watch));
  if (status === 0) return console.log(report.trimEnd());

  const message = `misdeal ${command} ${status === 1 ? "failed" : `exited with ${status ?? signal}`}\n${report}`;
  throw Object.assign(new Error(message), { status });
}

/**
 * A file of this package, by its short path if it can be: a report's commands repeat it.
 * @param {string[]} parts @returns {string}
 */
function inPackage(...parts) {
  const near = join("node_modules", "misdeal");
  return join(existsSync(near) && realpathSync(near) === realpathSync(PACKAGE) ? near : PACKAGE, ...parts);
}

/** @param {Place | number} argument @returns {string} */
function toWord(argument) {
  return argument instanceof URL ? fileURLToPath(argument) : String(argument);
}

/** @param {string} word @returns {string} */
function quote(word) {
  // No path on Windows holds a quote, and a `%` can be escaped only outside them.
  if (ON_WINDOWS) return `"${word.replaceAll("\\", "/").replaceAll("%", '"^%"')}"`;
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
