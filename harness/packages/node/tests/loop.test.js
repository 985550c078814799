// Engines that run their own loop.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { EXAMPLES } from "misdeal";
import { assertHas, awkwardFolder, exits, write } from "./programs.js";
import { linesOf, misdeal, serve } from "./serving.js";

const NEW = { type: "new", rules: {}, seed: 7 };
const DEAL = { type: "deal", cards: { P1: ["2H", "3H"], P2: ["4H", "5H"], P3: ["6H", "7H"] } };
const play = (seat, card) => ({ type: "act", seat, action: `play ${card}` });
const PLAYS = [play("P1", "2H"), play("P2", "4H"), play("P3", "6H"), play("P1", "3H"), play("P2", "5H"), play("P3", "7H")];
const MATCH = [NEW, DEAL, ...PLAYS, DEAL, ...PLAYS];

test("a blocking Hearts plays as misdeal's does, forced plays and all", () => {
  assertHas(misdeal(0, "loops.HeartsLoop", "run --matches 3 --rule target=30 --jobs 1"), "hearts: ok, 3 matches");
});

test("its own shuffle deals the cards of the rule examples", () => {
  const examples = `check "${join(EXAMPLES, "hearts", "break-hearts.yaml")}"`;
  assert.match(misdeal(0, "loops.HeartsLoop", examples), /[1-9] passed, 0 failed/);
});

test("the move that deals again is held back, with the totals as they were", () => {
  const [greeting, ...positions] = serve("loops.Stepwise", MATCH).said;
  assert.deepEqual([greeting.pack.length, greeting.supports], [16, ["zones", "view", "swap"]]);
  const { turn, scores, draw } = positions[7];
  assert.deepEqual({ turn, scores, draw }, { turn: "deal", scores: { P1: 0, P2: 0, P3: 2 }, draw: { P1: 2, P2: 2, P3: 2, stock: 10 } });
  assert.deepEqual(positions[8].legal, ["play 2H", "play 3H"]);
  assert.deepEqual([positions.at(-1).turn, positions.at(-1).scores.P3], ["over", 4]);
});

let stepwise;
for (const [how, adapter] of Object.entries({
  "is async, and sleeps for hours": "loops.Sleepy",
  "swallows every exception": "loops.Stubborn",
  "prompts through node:readline": "loops.Prompting",
  "prompts through readline/promises": "loops.promptingWith(() => { const lines = readline.promises.createInterface(process.stdin); return (text) => lines.question(text); })",
  "calls `prompt`": "loops.promptingWith(() => prompt)",
  "prompts through readline-sync": "await import('readline-sync').then((it) => loops.promptingWith(() => it.default.questionInt))",
  "prompts through prompt-sync": "await import('prompt-sync').then((it) => loops.promptingWith(it.default))",
  "shuffles by a constant that its module exports": "class extends loops.Stepwise { static shuffles = loops.mixed; }",
  "gets a pack in an object from its shuffle": "(() => { const lib = { deck: (given) => ({ cards: loops.mixed([...given.set]) }) }; loops.Highs.prototype.mix = (cards) => lib.deck({ set: new Set(cards) }).cards; return class extends loops.Stepwise { static shuffles = [lib, 'deck']; }; })()",
  "shuffles a deck that extends Array": "(() => { class Deck extends Array { constructor(cards) { super(...cards); } } const lib = { mix: (deck) => Object.assign(deck, loops.mixed([...deck])) }; loops.Highs.prototype.mix = (cards) => [...lib.mix(new Deck(cards))]; return class extends loops.Stepwise { static shuffles = [lib, 'mix']; }; })()",
  "keeps an unshuffled list in its deck too": "loops.dealingFrom(function () { this.pile = loops.mixed(this.all); })",
  "deals from a copy that its shuffle makes": "loops.dealingFrom(function () { this.all = loops.mixed(this.all); this.pile = [...this.all]; })",
  "keeps its pack deep in its state, beside a longer log": `(() => {
    const engine = { log: Array(99).fill({}), shuffle() { this.log.push({}); this.state.table.deck = loops.mixed(this.state.table.deck); } };
    loops.Highs.prototype.mix = (deck) => { engine.state = { table: { deck }, engine }; engine.shuffle(); return engine.state.table.deck; };
    return class extends loops.Stepwise { static shuffles = [engine, "shuffle"]; };
  })()`,
  "is handed its shuffle": "class extends loops.Stepwise { static shuffles = true; beforeMatch() { loops.Highs.prototype.mix = this.shuffle; } }",
})) {
  test(`an engine plays alike if it ${how}`, () => {
    const requests = [NEW, DEAL, ...MATCH];
    stepwise ??= serve("loops.Stepwise", requests).said;
    assert.deepEqual(serve(adapter, requests).said, stepwise);
  });
}

test("a pile that is left from the last deal doesn't upset the next", () => {
  const stale = `class extends loops.Stepwise {
    piles() { return { ...super.piles(), taken: { P3: (this.first ??= this.game.hands.flat()).filter(() => this.game.deals > 1) } }; }
    choose() { this.piles(); return super.choose(); }
  }`;
  const hands = serve(stale, MATCH).said[9].zones.filter(({ name }) => name === "hand");
  assert.deepEqual(hands.map(({ cards }) => cards), Object.values(DEAL.cards));
});

test("an engine may throw a deal in, and shuffle again", () => {
  const choosy = `(() => {
    const { deal } = loops.Highs.prototype;
    loops.Highs.prototype.deal = function () {
      const { deals } = this;
      do { this.deals = deals; deal.call(this); } while (this.hands[0].some(({ suit }) => suit === "s"));
    };
    return class extends loops.Stepwise { static greeting = { game: "highs" }; };
  })()`;
  assertHas(misdeal(0, choosy, "run --matches 6 --jobs 1 --checks fast"), "ok, 6 matches");
});

test("a shuffle that CommonJS exports may be named by itself", () => {
  const folder = write(awkwardFolder(), {
    "mix.cjs": "exports.mix = function (cards) { return cards.toSorted(() => Math.random() - 0.5); };",
    "it.mjs": `import { Highs, Stepwise } from ${JSON.stringify(new URL("loops.js", import.meta.url))};
      import library from "./mix.cjs";
      Highs.prototype.mix = (cards) => library.mix(cards);
      export default class extends Stepwise { static shuffles = library.mix; }`,
  });
  assertHas(exits(0, folder, "misdeal-serve it.mjs", linesOf([NEW, DEAL])).out, '"legal":["play 2H","play 3H"]');
});

test("an action may spell its card in any usual way", () => {
  const wordy = "class extends loops.Stepwise { choose() { const { turn, hands } = this.game; return this.ask(turn, new Map(hands[turn].map((card) => [`play ${this.card(card)}`, card]))); } }";
  assert.equal(serve(wordy, [NEW, DEAL, PLAYS[0]]).said[3].turn, "P2");
});

test("an engine that has dealt nothing is told so", () => {
  const handless = "class extends loops.Stepwise { piles() { return { hand: [[], [], []] }; } }";
  assertHas(serve(handless, [NEW, DEAL], 2).all, "shuffled 16 cards", "no deal from those");
});

test("an engine that deals for itself goes by the seed", () => {
  assertHas(misdeal(0, "loops.SelfDealing", "run --matches 2 --jobs 1"), "ok, 2 matches, 4 deals");
  const { said } = serve("loops.SelfDealing", [1, 2, 1].flatMap((seed, nth) => [{ ...NEW, seed: nth }, { type: "deal", seed }]));
  assert.deepEqual(said[2].dealt, said[6].dealt);
  assert.notDeepEqual(said[2].dealt, said[4].dealt);
});

test("a leak that names no card is found by swapping cards in the piles", () => {
  const leaky = `class extends loops.SelfDealing {
    view(seat) { return { ...super.view(seat), hint: this.game.stock[0].rank + this.game.stock[1].rank }; }
  }`;
  assertHas(misdeal(1, leaky, "run --matches 4 --jobs 1"), "FAILED highs: secrets", "view/hint", "swapped");
});

test("a view that no swap can reach is no failure, and no check", () => {
  const logging = "class extends loops.SelfDealing { view(seat) { return (this.sent ??= structuredClone(this.game.hands))[seat]; } }";
  const { said } = serve(logging, [NEW, { type: "deal", seed: 1 }]);
  const swap = [said[2].dealt.P2[0], said[2].dealt.P3[0]];
  const views = serve(logging, [NEW, { type: "deal", seed: 1 }, { type: "view", seat: "P1" }, { type: "view", seat: "P1", swap }]).said.slice(3);
  assert.deepEqual(views.map(({ view }) => view?.length), [2, undefined]);
});

test("the usual pack makes up a stock that isn't listed", () => {
  const stockless = "class extends loops.SelfDealing { piles() { return { hand: this.game.hands, table: this.game.table }; } }";
  assertHas(misdeal(0, stockless), "ok, 2 matches");
});

test("a mistake that shows in a match ends the run", () => {
  assertHas(misdeal(2, "class extends loops.Stepwise { choose() { return this.game.table.length ? this.ask(9, [1]) : super.choose(); } }"), "in the adapter:");
});

test("a law of totals needs the methods that give them", () => {
  const unjudged = "class extends Object.getPrototypeOf(loops.Stepwise) { static greeting = { game: 'highs', laws: { wins: 'highest' } }; play() {} }";
  assertHas(serve(unjudged, [], 2).all, "the method `winners` for the law `wins`");
});

test("a card may be named in words", () => {
  const wordy = "class extends loops.Stepwise { card({ rank, suit }) { return suit === 'h' ? `${rank === 2 ? 'Two' : rank} of Hearts` : `black ${rank}`; } }";
  const [{ pack }] = serve(wordy, []).said;
  assert.deepEqual([pack[0], pack[1], pack.at(-1)], ["2H", "3H", "black-9"]);
});

test("copies of the hands give no swap", () => {
  const copying = "class extends loops.Stepwise { piles() { return structuredClone(super.piles()); } }";
  assert.deepEqual(serve(copying, []).said[0].supports, ["zones", "view"]);
});

test("the engine's exception is a crash, with its own frames", () => {
  const crashing = "class extends loops.Sleepy { choose() { return { ...super.choose() }; } }";
  assertHas(misdeal(1, crashing), "engine-crash", "no such card", "loops.js");
});

test("an engine that only validates refuses by asking again", () => {
  const validating = `class extends loops.Stubborn {
    static validates = true;
    choose() { return this.askCard(this.game.turn, this.game.hands.flat()); }
  }`;
  const [greeting, , dealt, refused, taken] = serve(validating, [NEW, DEAL, play("P1", "4H"), play("P1", "2H")]).said;
  assert.equal(greeting.lists_legal, false);
  assert.deepEqual(refused, { ...dealt, refused: "the engine asked again" });
  assert.deepEqual([taken.turn, taken.refused, taken.legal], ["P2", undefined, undefined]);
});

test("bots, laws and an upcard work as in any adapter", () => {
  const adapter = `class extends loops.Stepwise {
    static laws = [function nobodyScores(_, after) { return after.game.scores[2] === 0; }];
    bot() { return this.game.hands[this.game.turn][1]; }
    upcard() { return this.game.stock[3]; }
    trumps() { return { h: "hearts", s: "spades" }[this.upcard().suit]; }
  }`;
  const deal = { type: "deal", cards: { ...DEAL.cards, upcard: ["9S"] } };
  const [, due, dealt, bot, ...played] = serve(adapter, [NEW, deal, { type: "bot", seed: 1 }, ...PLAYS.slice(0, 3)]).said;
  assert.deepEqual([due.draw.upcard, dealt.trumps, bot.action], [1, "S", "play 3H"]);
  assert.deepEqual(played.map(({ broken }) => broken?.law), [undefined, undefined, "nobody-scores"]);
});

test("an engine that keeps something between matches is told so", () => {
  const keeping = `class Keeping extends loops.Stepwise {
    static deals = 0;
    choose() { return this.askCard(this.game.turn, this.game.hands[this.game.turn].slice(0, ++Keeping.deals > 10 ? 1 : 2)); }
  }`;
  assertHas(serve(keeping, MATCH).said.at(-1).error.message, "keeps something between matches");
});

test("`Loop` may come from another copy of the package", () => {
  const folder = write(awkwardFolder(), {
    "it.mjs": `${readFileSync(new URL("loops.js", import.meta.url))}\nexport default Stepwise;`,
    "hobby-hearts.js": readFileSync(new URL("hobby-hearts.js", import.meta.url)),
    "node_modules/misdeal/package.json": '{"main": "engine-side.js"}',
  });
  const source = dirname(createRequire(import.meta.url).resolve("misdeal"));
  cpSync(join(source, "engine-side.js"), join(folder, "node_modules", "misdeal", "engine-side.js"));
  assertHas(exits(0, folder, "misdeal-serve it.mjs", linesOf(MATCH)).out, '"turn":"over"');
});

for (const [members, cause, base = "Stubborn"] of [
  ["static shuffles = [loops, 'promptingWith'];", "an ES module's export"],
  ["static shuffles = [loops.Highs, 'mix'];", "give `Highs.prototype`"],
  ["static shuffles = loops.Highs.prototype.mix;", "name it by its object"],
  ["static shuffles = 'mix';", "an object and a name"],
  ["static shuffles = [hearts.Deck.prototype, 'shuffle'];", "before it called the function in `shuffles`"],
  ["choose() { return this.ask(3, [1]); }", "3 is no seat"],
  ["choose() { return prompt('Which? '); }", "add the method `input`"],
  ["card(card) { return card.name.trim(); }", "if that list isn't the pack"],
  ["async piles() { return super.piles(); }", "may be async"],
  ["card({ rank, suit }) { return `${rank} in ${suit}`; }", "name them with the method `card`"],
  ["card({ rank, suit }) { return `${rank}/${suit}`; } piles() { return { hand: this.game.hands }; }", "can't tell what the whole pack is", "SelfDealing"],
]) {
  test(`a mistake in a Loop is named: ${cause}`, () => assertHas(serve(`class extends loops.${base} { ${members} }`, MATCH, 2).all, cause));
}

test("an engine draws from the end that it dealt from", () => {
  const require = createRequire(import.meta.url);
  const { orderFor } = require(join(dirname(require.resolve("misdeal")), "dealing.js"));
  const [piles, pool] = [{ P1: ["2C"], stock: ["3C", "4C"] }, ["2C", "3C", "4C"]];
  assert.deepEqual(orderFor(piles, ["P1", "stock", "stock"], pool), ["2C", "3C", "4C"]);
  assert.deepEqual(orderFor(piles, ["stock", "stock", "P1"], pool), ["4C", "3C", "2C"]);
  assert.throws(() => orderFor({ P1: ["2C"] }, ["N", "stock", "stock"], pool), /set `seats` to the number of players/);
});
