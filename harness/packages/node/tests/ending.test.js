// A run ends with the test that started it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setInterval } from "node:timers/promises";
import { awkwardFolder, env, exits } from "./programs.js";

const LONG_TEST = `import { run } from "misdeal";
await run("adapter.js", ["--matches", 1e9, "--jobs", 1]);`;

function workingIn(folder) {
  return readdirSync("/proc").filter((name) => {
    try {
      return readlinkSync(`/proc/${Number(name)}/cwd`) === folder;
    } catch {
      return false;
    }
  });
}

async function waitUntil(holds) {
  for await (const deadline of setInterval(50, Date.now() + 30_000)) {
    if (holds()) return;
    assert.ok(Date.now() < deadline, `it never came true: ${holds}`);
  }
}

for (const flags of [[], ["--test"]]) {
  for (const signal of ["SIGTERM", "SIGKILL"]) {
    test(`${signal} to node ${flags} leaves no process`, { skip: process.platform !== "linux" }, async (context) => {
      const folder = awkwardFolder();
      exits(0, folder, "misdeal new cards --node");
      const cwd = join(folder, "cards");
      writeFileSync(join(cwd, "long.js"), LONG_TEST);
      context.after(() => workingIn(cwd).forEach((id) => process.kill(Number(id), "SIGKILL")));
      const runner = spawn(process.execPath, [...flags, "long.js"], { cwd, env, stdio: "ignore" });
      // Node, misdeal, its worker, and an engine with its keeper.
      await waitUntil(() => workingIn(cwd).length >= 5 + flags.length);
      runner.kill(signal);
      await waitUntil(() => workingIn(cwd).length === 0);
    });
  }
}
