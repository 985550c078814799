// Running programs in temporary folders.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { resolve } from "node:path";

// With this variable, a `node --test` would take itself for a part of the one that runs these.
const { NODE_TEST_CONTEXT: _, ...env } = process.env;
export { env };

/** `check.sh` removes it with the rest. */
export const awkwardFolder = () => mkdtempSync(resolve("it's $a #1 é "));

/** Runs a line as a user types it, and gives both outputs. */
export function exits(status, cwd, line, input = "") {
  const ended = spawnSync(line, { cwd, env, input, shell: true, encoding: "utf8", timeout: 900_000 });
  const all = ended.stdout + ended.stderr;
  assert.equal(ended.status, status, all);
  return { out: ended.stdout, all };
}

export function assertHas(text, ...parts) {
  for (const part of parts) assert.ok(text.includes(part), `expected ${part} in:\n${text}`);
}
