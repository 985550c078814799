// The base for boardgame.io games, on the framework's own reducer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHas, awkwardFolder, exits, write } from "./programs.js";
import { misdeal, serve } from "./serving.js";

const BOARDGAMES = JSON.stringify(new URL("boardgames.js", import.meta.url));
const NEW = { type: "new", rules: {}, seed: 7 };
const DEAL = { type: "deal", cards: { P1: ["2H", "5H", "9H"], P2: ["3S", "4S", "8S"] } };
const acts = (...steps) => steps.map((step) => ({ type: "act", seat: step.slice(0, 2), action: step.slice(3) }));

/** The adapter, after these statements have changed it or its game. */
const climb = (change) => `await import(${BOARDGAMES}).then(({ Climb, ClimbAdapter, PACK }) => {
  ${change};
  return ClimbAdapter;
})`;

test("a sound game passes", () => {
  assertHas(misdeal(0, climb(""), "run --matches 3 --jobs 1"), "climb: ok, 3 matches, 6 deals");
});

test("the legal actions are the candidates that the reducer takes, for each active player", () => {
  const [greeting, , dealt, half, , , second] = serve(climb(""), [NEW, DEAL, ...acts("P2 bury 3S", "P1 bury 2H", "P2 play 8S", "P1 endTurn")]).said;
  assert.deepEqual([greeting.deals, greeting.supports], [undefined, ["zones", "view", "swap", "spectator"]]);
  assert.deepEqual(dealt.legal, { P1: ["bury 2H", "bury 5H", "bury 9H"], P2: ["bury 3S", "bury 4S", "bury 8S"] });
  assert.equal(half.turn, "P1");
  assert.deepEqual([second.turn, second.legal, second.scores], ["P2", ["endTurn"], { P1: 0, P2: 1 }]);
});

test("a view is the `playerView` and the redacted log", () => {
  const views = ["P1", "P2", null].map((seat) => ({ type: "view", seat }));
  const said = serve(climb(""), [NEW, DEAL, ...acts("P2 bury 3S"), ...views]).said.slice(4);
  assert.deepEqual(said.map(({ view }) => view.log[0].action.payload.args), [null, [{ rank: 3, suit: "S" }], null]);
  assert.deepEqual(said.map(({ view }) => view.G.hand?.length), [3, 2, undefined]);
});

test("a game that is written for a bundler needs a loader, and is told so", () => {
  const folder = write(awkwardFolder(), { "it.mjs": `import "boardgame.io/core"; export { ClimbAdapter as default } from ${BOARDGAMES};` });
  assertHas(exits(2, folder, "misdeal-serve it.mjs").all, "--import tsx");
  assertHas(exits(0, folder, "misdeal-serve it.mjs", "", { NODE_OPTIONS: "--import tsx" }).out, '"climb"');
});

test("a game with its own shuffle deals for itself, and its frozen cards are swapped", () => {
  const ownShuffle = `const { burying } = Climb.phases, { onBegin } = burying;
    burying.onBegin = ({ G }) => onBegin({ G, random: { Shuffle: (cards) => cards.toSorted(() => Math.random() - 0.5) } });
    Climb.playerView = ({ G }) => ({ next: G.stock[0].rank })`;
  const view = { type: "view", seat: null };
  const requests = [NEW, { type: "deal", seed: 1 }, view];
  const [greeting, , { dealt, zones }] = serve(climb(ownShuffle), requests).said;
  const [top] = zones.find(({ name }) => name === "stock").cards;
  const other = dealt.P1.find((card) => card[0] !== top[0]);
  const views = serve(climb(ownShuffle), [...requests, { ...view, swap: [top, other] }, view]).said.slice(3);
  assert.equal(greeting.deals, "self");
  assert.deepEqual(views.map((answer) => `${answer.view.G.next}`), [top[0], other[0], top[0]]);
});

test("the candidates may come from `ai.enumerate`, and a move that throws is a crash at its step", () => {
  const change = "delete ClimbAdapter.prototype.moves; Climb.ai = { enumerate: (G, ctx, id) => [{ move: 'bury', args: [G.hands[id][0]] }, { move: 'bury' }] }";
  const [, , dealt, crashed] = serve(climb(change), [NEW, DEAL, ...acts("P1 bury")]).said;
  assert.deepEqual(dealt.legal.P1, ["bury 2H", "bury"]);
  assert.equal(crashed.error.type, "TypeError");
});

for (const [change, cause] of [
  ["delete ClimbAdapter.game", "static game = MyGame"],
  ["delete ClimbAdapter.prototype.moves", "needs the method `moves`"],
  ["ClimbAdapter.prototype.moves = () => [PACK[0]]", "a move must be like"],
]) {
  test(`a mistake is named: ${cause}`, () => assertHas(serve(climb(change), [NEW, DEAL], 2).all, cause));
}
