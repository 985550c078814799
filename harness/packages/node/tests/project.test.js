// The installed command, the project that it writes, and `run` and `check` in that project.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check, run } from "misdeal";
import { assertHas, awkwardFolder, edit, exits, write } from "./programs.js";

const ON_WINDOWS = process.platform === "win32";

function newProject() {
  const folder = awkwardFolder();
  assertHas(exits(0, folder, "misdeal new my-cards --node").all, "npm test\n");
  return join(folder, "my-cards");
}

test("the command gives its exit status", () => {
  exits(0, ".", "misdeal check node_modules/misdeal/seeds/euchre");
  exits(1, ".", "misdeal run euchre --matches 9 --plant left-bower-suit");
  exits(2, ".", "misdeal run poker");
});

test("a signal reaches the binary", { skip: ON_WINDOWS, timeout: 30_000 }, async () => {
  const child = spawn("misdeal", ["serve", "hearts"]);
  await once(child.stdout, "data");
  child.kill("SIGINT");
  const [status, signal] = await once(child, "close");
  assert.ok(status === 130 || signal === "SIGINT", `${status} ${signal}`);
});

test("a new project passes, with the package that wrote it, and under a loader", () => {
  const project = newProject();
  assertHas(exits(0, project, "npm test", "", { NODE_OPTIONS: "--import tsx" }).all, "pass 3", "seeds/hearts/queen.yaml");
  const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json")));
  assert.equal(packages["node_modules/misdeal"].link, true);
});

test("`npm test` says why it can't install a dependency", () => {
  const project = newProject();
  edit(join(project, "package.json"), '"devDependencies": {', '"devDependencies": {"tsx": "4.23.18",');
  const cache = { npm_config_cache: join(project, "empty"), npm_config_offline: "true" };
  assertHas(exits(1, project, "npm test", "", cache).all, "ENOTCACHED", "tsx");
});

test("`npm test` installs a dependency that isn't cached", () => {
  const project = write(newProject(), { "engine.test.js": 'import "ms";' });
  edit(join(project, "package.json"), '"devDependencies": {', '"devDependencies": {"ms": "2.1.3",');
  exits(0, project, "npm test", "", { npm_config_cache: join(project, "empty") });
  assert.ok(existsSync(join(project, "node_modules", "ms")));
});

test("a command that is printed under npx can be pasted", () => {
  const project = newProject();
  exits(0, project, "npm run pretest");
  const { all } = exits(1, project, "npx misdeal run euchre --seeds 0 --plant left-bower-suit");
  const [replay] = all.match(/npx misdeal replay euchre .*/);
  assertHas(exits(1, project, replay).all, "FAILED euchre: referee-legal");
});

test("the command in the adapter's comment works", () => {
  const project = newProject();
  exits(0, project, "npm run pretest");
  const [command] = readFileSync(join(project, "adapter.js"), "utf8").match(/misdeal run .*/);
  assertHas(exits(0, project, `${command} --matches 1`).all, "hearts: ok");
});

test("a broken rule fails with the report", () => {
  const project = newProject();
  edit(join(project, "engine.js"), "(following, discards, hand)", "(discards, hand)");
  // So that the engine's command has to quote it.
  renameSync(join(project, "adapter.js"), join(project, "it's $an adapter.js"));
  edit(join(project, "engine.test.js"), "adapter.js", "it's $an adapter.js");
  edit(join(project, "engine.test.js"), "matches: 100", "matches: 3");
  edit(join(project, "engine.test.js"), 'EXAMPLES, "hearts"', 'EXAMPLES, "hearts", "moon.yaml"');
  const { all } = exits(1, project, "npm test");
  assertHas(all, "FAILED hearts: engine-", "Last steps:", "keep it as a test");
  assert.match(all, /FAILED .*seeds.hearts.moon\.yaml/);
  if (ON_WINDOWS) return;
  const [replay] = all.match(/node_modules\/misdeal\/bin\/misdeal replay target.*/);
  assertHas(exits(1, project, replay).all, "FAILED hearts: engine-");
});

test("a known cause can be accepted", async () => {
  const project = newProject();
  edit(join(project, "engine.js"), "(following, discards, hand)", "(discards, hand)");
  const [adapter, known] = [join(project, "adapter.js"), join(project, "known")];
  await assert.rejects(run(adapter, ["--matches", 10, "--save", known]), { status: 1 });
  await run(adapter, { matches: 10, accept: [known] });
});

test("a view with another seat's hand fails `secrets`", async () => {
  const project = newProject();
  edit(join(project, "engine.js"), "return { hand:", "return { east: new Set(this.hands.E), hand:");
  await assert.rejects(run(join(project, "adapter.js"), ["--matches", 10]), /FAILED hearts: secrets/);
});

test("a crash's report has the exception and its place", async () => {
  const project = newProject();
  edit(join(project, "engine.js"), "  deal(hands) {", "  deal() { throw new RangeError('no dealing yet');");
  const report = /engine-crash.*RangeError: no dealing yet at Hearts\.deal/;
  await assert.rejects(run(join(project, "adapter.js"), ["--matches", 1]), (error) => {
    assert.match(error.message.replaceAll(/\s+/g, " "), report);
    return error.status === 1;
  });
});

test("a run while the adapter is imported is refused", async () => {
  const adapter = join(newProject(), "adapter.js");
  appendFileSync(adapter, `import { run } from "misdeal"; await run(new URL(import.meta.url));`);
  await assert.rejects(run(adapter), /call `run` from a test/);
});

test("a wrong call is told from a failure", async () => {
  await assert.rejects(run("nowhere.js"), { status: 2, message: /no file nowhere\.js/ });
  await assert.rejects(run(Map), /path or URL of the adapter's module/);
  await assert.rejects(check("adapter.js"), /expected paths or flags/);
});

function newShape(shape) {
  const folder = awkwardFolder();
  exits(0, folder, `misdeal new cards --node --shape ${shape}`);
  return join(folder, "cards");
}

for (const shape of ["draw", "plain"]) {
  test(`a project of the shape ${shape} passes`, () => {
    assertHas(exits(0, newShape(shape), "npm test").all, "pass 2");
  });
}

test("a law is a function of before and after", () => {
  const project = newShape("plain");
  edit(join(project, "engine.js"), "this.taken[seat].push(...alike);", "this.scores[seat] += alike.length;");
  edit(join(project, "adapter.js"), "zones() {", "unused() {");
  edit(join(project, "engine.test.js"), "matches: 100", "matches: 3");
  const { all } = exits(1, project, "npm test");
  assertHas(all, "FAILED cards: scores-wait-for-the-deal", '{"P1":0,"P2":0,"P3":0}, at adapter.js:');
});
