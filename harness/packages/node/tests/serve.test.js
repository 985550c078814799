// `misdeal-serve`, asked as misdeal asks it.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { assertHas, awkwardFolder, exits, write } from "./programs.js";
import { linesOf, serve } from "./serving.js";

const NEW = { type: "new", rules: { target: 5 }, start: { deal: 2 }, seed: 7 };
const ACT = { type: "act", seat: "E", action: "pass" };
const DEAL = { type: "deal", cards: { N: ["AS"] } };
const VIEW = { type: "view", seat: "N" };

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
    [{ ...NEW }, { ...position, turn: "deal" }],
    [{ type: "save" }, { saved: "deal" }],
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

test("an engine may read standard input, and loses no request by it", () => {
  const reading = `(readline.createInterface(process.stdin).on("close", () => process.exit(9)),
    await new Promise((resolve) => setTimeout(resolve, 200)), toys.Least)`;
  assert.equal(serve(reading, [NEW, DEAL, ACT]).said.at(-1).phase, "E pass");
});

for (const [how, body, type, message] of [
  ["an exception", "throw new RangeError('too far');", "RangeError", "too far"],
  ["a thrown text", "throw 'too far';", "Error", "too far"],
  ["an unhandled rejection", "Promise.reject(new RangeError('too far'));", "RangeError", "too far"],
  ["an exception from a timer", "return new Promise(() => setTimeout(() => null.far));", "TypeError", "far"],
  ["a promise that never settles", "return new Promise(() => {});", "Error", "nothing is left to settle"],
]) {
  test(`${how} is the answer until the next match`, () => {
    const [, first, failed, again, next] = serve(`class extends toys.Least { act() { ${body} } }`, [NEW, ACT, DEAL, NEW]).said;
    assert.equal(failed.error.type, type);
    assertHas(failed.error.message, message);
    if (type !== "Error") assertHas(failed.error.stack, "it.mjs");
    assert.deepEqual([again, next], [failed, first]);
  });
}

test("the hooks are awaited in order, after an error and at the end too", () => {
  const { all } = serve("toys.Hooked", [NEW, ACT, NEW]);
  const match = ["beforeMatch", "afterMatch"];
  assert.deepEqual(all.match(/(?<=hook )\w+/g), ["beforeAll", ...match, ...match, "afterAll"]);
});

const heard = (requests) => serve("toys.Lucky", requests).said.at(-1).phase;

test("chance goes by the seed, and only the match's own steps move it", () => {
  const plain = heard([NEW, ACT, ACT]);
  const { said } = serve("toys.Lucky", [NEW, ACT, VIEW, { type: "bot", seed: 1 }, { type: "save" }, ACT]);
  assert.equal(said.at(-1).phase, plain);
  assert.equal(heard([NEW, { type: "restore", saved: said.at(-2).saved }, ACT]), plain);
  assert.notEqual(heard([{ ...NEW, seed: 2 ** 52 + 7 }, ACT, ACT]), plain);
});

const swap = (...cards) => ({ type: "view", seat: "P1", swap: cards });

test("cards, actions, seats and views are in the engine's own terms", () => {
  const play = { type: "act", seat: "P2", action: "play TH" };
  const [greeting, first, dealt, played, ...views] = serve("toys.Native", [NEW, DEAL, play, swap("AS", "2C"), swap("AS", "3C"), { ...VIEW, seat: "P1" }]).said;
  assert.deepEqual([greeting.supports, first.seats], [["zones", "view", "swap"], ["P1", "P2"]]);
  assert.deepEqual([dealt.turn, dealt.legal, dealt.scores], ["P2", ["play TH", "play 2C", "7"], { P1: 0, P2: 0.5 }]);
  assert.deepEqual(played.zones, [
    { name: "hand", owner: "P1", cards: ["AS"] },
    { name: "hand", owner: "P2", cards: ["2C"], seen_by: "all" },
    { name: "kitty", cards: ["3C"], seen_by: [] },
    { name: "played", cards: ["TH"] },
    { name: "stock", cards: ["4C"] },
  ]);
  const rest = { most: "Infinity", count: "3", bytes: [1], self: "(cycle)" };
  // The kitty is a copy of the engine's list, so its card can't be moved.
  assert.deepEqual(views.map((answer) => answer.view), [{ hand: ["2C"], ...rest }, null, { hand: ["AS"], ...rest }]);
});

const TYPESCRIPT = `export default class {
  static greeting: { game: string } = { game: "typed" };
  position() { return { turn: "deal", scores: {}, phase: "long".repeat(100_000) }; }
  deal() {} act() {} legal() {}
}`;

test("a class that tsc compiled to CommonJS loads, as does one in `module.exports`", () => {
  const folder = write(awkwardFolder(), {
    "compiled.cjs": ts.transpile(TYPESCRIPT, { module: ts.ModuleKind.CommonJS }),
    "plain.cjs": "module.exports = require('./compiled.cjs').default;",
  });
  for (const file of ["compiled.cjs", "plain.cjs"]) assertHas(exits(0, folder, `misdeal-serve ${file}`).out, '"typed"');
});

test("TypeScript loads through tsx, and a full or an empty pipe is waited for", () => {
  const folder = write(awkwardFolder(), { "it.ts": TYPESCRIPT, "requests": linesOf([NEW, NEW]) });
  const { out } = exits(0, folder, `(sleep 1; cat requests) | NODE_OPTIONS="--import tsx" misdeal-serve it.ts | (sleep 2; cat)`);
  assert.deepEqual(out.trimEnd().split("\n").map((line) => JSON.parse(line).phase?.length), [undefined, 400_000, 400_000]);
});

test("coverage is written when the input closes, though the engine is blocked in `ask`", () => {
  const folder = write(awkwardFolder(), { "it.mjs": `export { SelfDealing as default } from ${JSON.stringify(new URL("loops.js", import.meta.url))};` });
  exits(0, folder, "misdeal-serve it.mjs", linesOf([NEW]), { NODE_V8_COVERAGE: "coverage" });
  const written = readdirSync(join(folder, "coverage")).map((name) => readFileSync(join(folder, "coverage", name), "utf8"));
  assertHas(written.join(), "loops.js");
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
  ["class extends toys.Least { position() { return { turn: 4 }; } }", "4 is no seat"],
  ["class extends toys.Least { turn = 'N'; piles() { return { hand: { N: [{ rank: 2 }] } }; } }", 'a method `card`, to name a card such as {"rank":2}'],
  ["class extends toys.Least { turn = 'N'; piles() { return { hand: ['AS'] }; } }", "a list of cards for each seat"],
  ["class extends toys.Least { turn = 'N'; piles() { return { hand: { N: ['AS'] }, won: [['2C']] }; } }", "`won` holds lists"],
  ["class extends toys.Least { turn = 'N'; piles() { return { hand: [['AS'], ['2C']] }; } }", "static seats = 2"],
]) {
  test(`a mistake is named: ${cause}`, () => assertHas(serve(adapter, [NEW, ACT], 2).all, cause));
}

test("a missing module is named", () => {
  assertHas(exits(2, ".", "misdeal-serve").all, "name the adapter's module");
  assertHas(exits(2, ".", "misdeal-serve nowhere.js").all, "no file nowhere.js");
});
