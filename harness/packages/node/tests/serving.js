// Serving an adapter that a test gives as an expression.

import { awkwardFolder, exits, write } from "./programs.js";

const beside = (name) => JSON.stringify(new URL(name, import.meta.url));

/** A folder with `it.mjs`, whose default export is this expression. */
export function moduleOf(adapter) {
  const text = `import * as readline from "node:readline";
import * as hearts from ${beside("hobby-hearts.js")};
import * as loops from ${beside("loops.js")};
import * as toys from ${beside("toys.js")};
export default ${adapter};`;
  return write(awkwardFolder(), { "it.mjs": text });
}

export const linesOf = (requests) => requests.map((request) => `${JSON.stringify(request)}\n`).join("");

/** Asks as misdeal would. */
export function serve(adapter, requests, status = 0) {
  const { out, all } = exits(status, moduleOf(adapter), "misdeal-serve it.mjs", linesOf(requests));
  return { said: out.split("\n").slice(0, -1).map((line) => JSON.parse(line)), all };
}

/** Has misdeal itself ask, and gives its report on one line. */
export function misdeal(status, adapter, words = "run --matches 2 --jobs 1 --checks fast") {
  return exits(status, moduleOf(adapter), `misdeal ${words} --engine "misdeal-serve it.mjs"`).all.replaceAll(/\s+/g, " ");
}
