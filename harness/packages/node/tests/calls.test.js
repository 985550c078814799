// The options and results of `run`, `check` and `scenarios`, and what reaches an engine's process.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { check, run, scenarios } from "misdeal";
import { CRASHING, FAILS, IS_SKIPPED, PASSES, coin } from "./coin.js";
import { assertHas, awkwardFolder, env, exits, write } from "./programs.js";

const folder = write(awkwardFolder(), {
  "adapter.js": `export default ${coin()}`,
  "crashing.js": `export default ${CRASHING}`,
  "passes.yaml": PASSES,
  "fails.yaml": FAILS,
  "skipped.yaml": IS_SKIPPED,
  "script.js": `import { run } from "misdeal"; await run("adapter.js", { lawsOnly: true, matches: 1 });`,
});
const at = (name) => pathToFileURL(join(folder, name));
const ADAPTER = at("adapter.js");

test("a run's options become flags, and its result comes from the JSON", async () => {
  const options = { lawsOnly: true, seeds: "5..8", rules: { stake: 2 }, verbose: false, jobs: undefined, json: at("a.json") };
  const { matches, deals, decisions, report, unchecked, data } = await run(ADAPTER, options);
  assert.deepEqual([matches, deals, decisions], [3, 3, 3]);
  assert.deepEqual(data.games[0].seeds, [{ start: 5, end: 8 }]);
  assert.equal(data.games[0].options.stake[2], 3);
  assert.deepEqual(data, JSON.parse(readFileSync(at("a.json"))));
  assert.match(report, /^coin: ok/);
  assert.equal(unchecked.secrets, "the method `view`");
  assert.ok(data.games[0].unchecked.notation && !unchecked.notation);
});

test("every option is a flag that the command knows", async () => {
  const { message } = await run(ADAPTER, { lawsonly: true }).catch((error) => error);
  const [, names] = message.match(/^`run` has no option `lawsonly`; it has (.*)/);
  const flags = names.replace("rules", "rule").replaceAll(/[A-Z]/g, "-$&").toLowerCase().split(", ");
  assertHas(exits(0, ".", "misdeal run --help").all, ...flags.map((flag) => ` --${flag}`));
});

test("a failure has its result", async () => {
  const options = { lawsOnly: true, matches: 1, save: at("failures") };
  const { status, result } = await run(at("crashing.js"), options).catch((error) => error);
  assert.deepEqual([status, result.data.games[0].failures[0].law], [1, "engine-crash"]);
  assertHas(result.report, "on its edge");
});

test("the first failure shows while the test goes on", async (context) => {
  write(folder, { "endless.js": `import { run } from "misdeal"; await run("crashing.js", { lawsOnly: true, matches: 1e9, jobs: 1 });` });
  const script = spawn(process.execPath, ["endless.js"], { cwd: folder, env });
  context.after(() => script.kill());
  assert.match(String(await once(script.stderr, "data")), /^coin: seed 0 breaks engine-crash/);
});

test("failFast ends an endless run", async () => {
  const options = { lawsOnly: true, matches: 1e9, failFast: true, save: at("failures") };
  const { result } = await run(at("crashing.js"), options).catch((error) => error);
  assert.deepEqual([result.matches, result.data.complete], [1, false]);
});

test("a reference may be an adapter", async () => {
  const { data } = await run(ADAPTER, { reference: ADAPTER, matches: 1 });
  assert.ok({ ...data.games[0].laws, ...data.games[0].checks }["engine-legal"] > 0);
});

test("a check counts its cases, and names those that it skipped", async () => {
  const { passed, skipped, unchecked } = await check(ADAPTER, [at("passes.yaml"), at("skipped.yaml")], { lawsOnly: true });
  assert.deepEqual([passed, skipped], [1, 1]);
  assert.match(Object.keys(unchecked).join(), /^[^,]*skipped\.yaml:1$/);
  const { status, result } = await check(ADAPTER, ["--laws-only", at("fails.yaml")]).catch((error) => error);
  assert.deepEqual([status, result.data.failed], [1, 1]);
});

test("a wrong option or folder is named", async () => {
  await assert.rejects(run(ADAPTER, { rules: "stake=2" }), /`rules` takes an object/);
  await assert.rejects(run(ADAPTER, { lawsOnly: "no" }), /`lawsOnly` takes true or false/);
  await assert.rejects(run(ADAPTER, 100), /options of `run` as an object/);
  await assert.rejects(check(ADAPTER, "seeds", { matches: 1 }), /`check` has no option `matches`/);
  assert.throws(() => scenarios(ADAPTER, "seeds"), /function `test` first/);
  assert.throws(() => scenarios(test, ADAPTER, "nowhere"), /no folder .*nowhere/);
  assert.throws(() => scenarios(test, ADAPTER, awkwardFolder()), /holds no scenarios/);
});

test("a preload may log a line", () => {
  write(folder, { "preload.cjs": 'console.log("loaded the settings");' });
  assertHas(exits(0, folder, "node script.js", "", { NODE_OPTIONS: "--require ./preload.cjs" }).all, "coin: ok");
});

test("NODE_V8_COVERAGE sees the play", () => {
  const coverage = awkwardFolder();
  exits(0, folder, "node script.js", "", { NODE_V8_COVERAGE: coverage });
  const scripts = readdirSync(coverage).flatMap((name) => JSON.parse(readFileSync(join(coverage, name))).result);
  const functions = scripts.filter(({ url }) => url.endsWith("/adapter.js")).flatMap((script) => script.functions);
  assert.ok(functions.some(({ functionName, ranges }) => functionName === "act" && ranges[0].count > 0));
});

test("a test and an adapter that tsc compiles to CommonJS type-check and pass", () => {
  const compilerOptions = { strict: true, skipLibCheck: true, module: "commonjs", target: "es2022", outDir: "out", types: ["node"] };
  const project = write(awkwardFolder(), {
    "package.json": "{}",
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "adapter.ts": `import type { Adapter } from "misdeal";\nexport default ${coin().replace("Coin", "Coin implements Adapter")}`,
    "seeds/a.yaml": PASSES,
    "it.test.ts": `import { test } from "node:test";
      import { run, scenarios } from "misdeal";
      const adapter = require.resolve("./adapter");
      test("matches", () => run(adapter, { lawsOnly: true, matches: 1 }));
      scenarios(test, adapter, "seeds", { lawsOnly: true });
      export const count = async (): Promise<number> => (await run(adapter)).matches;
      // @ts-expect-error
      export const misspelt = () => run(adapter, { match: 1 });`,
  });
  exits(0, project, "tsc");
  assertHas(exits(0, project, "node --test out/it.test.js").all, "pass 2");
});
