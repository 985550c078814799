// A test for each scenario file in a folder.

"use strict";

const { existsSync, readdirSync, realpathSync, statSync } = require("node:fs");
const { basename, join, relative, resolve } = require("node:path");
const { call } = require("./commands.js");
const { toWord } = require("./engine-command.js");
const { toFlags } = require("./options.js");
const { gapsOfCheck, ofCheck, whySkipped } = require("./result.js");
const { currentSummary, skipCurrentTest } = require("./runners.js");

/** @type {typeof import("../types.js").scenarios} */
function scenarios(test, adapter, folder, options = {}) {
  if (typeof test !== "function") throw new TypeError("give `scenarios` the runner's function `test` first");
  const flags = toFlags("check", options);
  const top = resolve(toWord(folder));
  if (!statSync(top, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`there is no folder ${top}`);
  const files = caseFiles(top);
  if (files.length === 0) throw new Error(`${top} holds no scenarios: no file ends in .yaml, .yml or .pbn`);

  for (const file of files) {
    // Jest would take a parameter for a `done` callback, and Vitest for a list of fixtures.
    async function checkFile() {
      const [context] = arguments;
      const addToSummary = currentSummary();
      try {
        await addToSummary(gapsOfCheck(await call("check", adapter, [...flags, relative(".", file)], ofCheck)));
      } catch (/** @type {any} */ error) {
        const { result } = error;
        const isAllSkipped = result?.skipped > 0 && result.skipped === result.data.cases.length;
        if (!isAllSkipped || !skipCurrentTest(checkFile, context, whySkipped(result))) throw error;
      }
    }
    test(join(basename(top), relative(top, file)).replaceAll("\\", "/"), checkFile);
  }
}

/** The files that `misdeal check` would find. @param {string} folder @returns {string[]} */
function caseFiles(folder, visited = new Set()) {
  // Links may lead round in a circle.
  if (visited.has(realpathSync(folder))) return [];
  visited.add(realpathSync(folder));
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  return names.toSorted().flatMap((name) => {
    const path = join(folder, name);
    if (existsSync(path) && statSync(path).isDirectory()) return caseFiles(path, visited);
    return /\.(ya?ml|pbn)$/i.test(name) ? [path] : [];
  });
}

module.exports = { scenarios };
