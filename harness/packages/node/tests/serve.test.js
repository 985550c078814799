// `misdeal-serve`, asked as misdeal asks it.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertHas, awkwardFolder, exits } from "./programs.js";

const NEW = { type: "new", rules: { target: 5 }, start: { deal: 2 }, seed: 7 };
const ACT = { type: "act", seat: "E", action: "pass" };
const TOYS = JSON.stringify(new URL("toys.js", import.meta.url));

/** Serves a module whose default export is this expression. */
function serve(adapter, requests, status = 0) {
  const folder = awkwardFolder();
  writeFileSync(join(folder, "it.mjs"), `import * as toys from ${TOYS}; export default ${adapter};`);
  const lines = requests.map((request) => `${JSON.stringify(request)}\n`);
  const { out, all } = exits(status, folder, "misdeal-serve it.mjs", lines.join(""));
  return { said: out.split("\n").slice(0, -1).map((line) => JSON.parse(line)), all };
}

test("the least adapter supports nothing and hears every request", () => {
  assert.deepEqual(serve("toys.Least", [NEW, { type: "deal", cards: { N: ["AS"] } }, ACT]).said, [
    { protocol: 1, game: "toy", supports: [], misdeal_package: "javascript" },
    { turn: "deal", scores: {}, phase: "5 2 7" },
    { turn: "N", scores: {}, phase: "AS", legal: ["pass"] },
    { turn: "N", scores: {}, phase: "E pass", legal: ["pass"] },
  ]);
});

test("the greeting follows from the methods", () => {
  const supports = ["zones", "refuse", "bot", "shuffle", "view", "save"];
  assert.deepEqual(serve("toys.Most", []).said, [
    { protocol: 1, game: "toy", supports, misdeal_package: "javascript", deals: "self", lists_legal: false },
  ]);
});

test("a swap lasts for one view, even if that throws", () => {
  const view = { type: "view", seat: "N" };
  const swaps = [{ ...view, swap: ["AS", "2C"] }, { ...view, swap: ["AS", "KH"] }];
  const spectator = { type: "view", seat: null, swap: ["2C", "KH"] };
  const [greeting, , ...views] = serve("toys.Swapping", [NEW, ...swaps, spectator, view]).said;
  assert.deepEqual(greeting.supports, ["view", "swap", "spectator"]);
  assert.deepEqual(
    views.map((answer) => answer.view),
    [["N", ["2C", "AS", "KH"]], null, "KH", ["N", ["AS", "2C", "KH"]]],
  );
});

test("each request reaches its method", () => {
  const zones = [{ name: "kitty", cards: [], seen_by: ["N"] }];
  const position = { turn: "N", scores: {}, phase: "5 2 7", zones };
  const exchanges = new Map([
    [NEW, { ...position, turn: "deal" }],
    [{ type: "shuffle", seed: 2 }, { cards: { E: ["2H"] } }],
    [{ type: "deal", seed: 3 }, { ...position, dealt: { N: ["3S"] } }],
    [ACT, { ...position, refused: "E may not pass" }],
    [{ ...ACT, seat: "N" }, position],
    [{ type: "bot", seed: 4 }, { action: "bid 4" }],
    [{ type: "view", seat: "N" }, { view: [["hand", ["N"]]] }],
    [{ type: "view", seat: "E" }, { view: null }],
    [{ type: "save" }, { saved: "N" }],
    [{ ...NEW }, { ...position, turn: "deal" }],
    [{ type: "restore", saved: "W" }, { ...position, turn: "W" }],
  ]);
  assert.deepEqual(serve("toys.Most", [...exchanges.keys()]).said.slice(1), [...exchanges.values()]);
});

test("whatever an engine prints goes to standard error", () => {
  const { said, all } = serve("(console.log('on import'), toys.Noisy)", [NEW, ACT]);
  assert.deepEqual(said, serve("toys.Least", [NEW, ACT]).said);
  assertHas(all, "on import", "by console", "by descriptor", "by a child");
});

test("an engine's own exit status is passed on", () => {
  const quitting = "class extends toys.Least { act() { process.exit(7); } }";
  assert.equal(serve(quitting, [NEW, ACT], 7).said.length, 2);
});

for (const [adapter, cause] of [
  ["{}", "needs a class as its default export"],
  ["class extends toys.Least { static greeting; }", "a static `greeting`"],
  ["class extends toys.Least { static greeting = { game: 'toy', supports: [] }; }", "no `supports`"],
  ["toys.Bare", "one of the methods `deal` and `dealOwn`"],
  ["class extends toys.Least { tryAct() {} }", "one of the methods `act` and `tryAct`"],
  ["class extends toys.Bare { deal() {} act() {} }", "needs the method `legal`"],
  ["class extends toys.Least { save() {} }", "`save` and `restore`"],
  ["class extends toys.Most { tryAct() { return false; } }", "a reason or nothing, not false"],
  ["class extends toys.Most { position() { return { turn: 'N', legal: [] }; } }", "`legal` is a method"],
  ["class extends toys.Most { position() {} }", "with a `turn`, not undefined"],
]) {
  test(`a mistake is named: ${cause}`, () => assertHas(serve(adapter, [NEW, ACT], 2).all, cause));
}

test("a missing module is named", () => {
  assertHas(exits(2, ".", "misdeal-serve").all, "name the adapter's module");
  assertHas(exits(2, ".", "misdeal-serve nowhere.js").all, "no file nowhere.js");
});
