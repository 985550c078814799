// Running programs in temporary folders.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

// With this variable, a `node --test` would take itself for a part of the one that runs these.
const { NODE_TEST_CONTEXT: _, ...inherited } = process.env;
export const env = { ...inherited, NO_COLOR: "1" };

/** `check.sh` removes it with the rest. */
export const awkwardFolder = () => mkdtempSync(resolve("it's $a #1 é "));

/** Runs a line as a user types it, and gives both outputs. */
export function exits(status, cwd, line, input = "", variables = {}) {
  const options = { cwd, env: { ...env, ...variables }, input, shell: true, encoding: "utf8", timeout: 900_000 };
  const ended = spawnSync(line, options);
  const all = ended.stdout + ended.stderr;
  assert.equal(ended.status, status, all);
  return { out: ended.stdout, all };
}

export function assertHas(text, ...parts) {
  for (const part of parts) assert.ok(text.includes(part), `expected ${part} in:\n${text}`);
}

export function edit(file, old, replacement) {
  const parts = readFileSync(file, "utf8").split(old);
  assert.equal(parts.length, 2, `expected ${old} once in ${file}`);
  writeFileSync(file, parts.join(replacement));
}

/** Writes each text to its path in the folder, and gives the folder. */
export function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
