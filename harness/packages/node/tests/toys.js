// Adapters that answer with what they were asked.

import { spawnSync } from "node:child_process";
import { writeSync } from "node:fs";
import { REST } from "misdeal";

export class Bare {
  static greeting = { game: "toy" };
  turn = "deal";

  constructor({ rules, start, seed }) {
    this.heard = `${rules.target} ${start.deal} ${seed}`;
  }

  position() {
    return { turn: this.turn, scores: {}, phase: this.heard };
  }
}

export class Least extends Bare {
  legal() {
    return new Set(["pass"]);
  }

  deal(cards) {
    this.turn = "N";
    [this.heard] = cards.N;
  }

  async act(seat, action) {
    await new Promise(setImmediate);
    this.heard = `${seat} ${action}`;
  }
}

export class Most extends Bare {
  dealOwn(seed) {
    this.turn = "N";
    return { N: [`${seed}S`] };
  }

  tryAct(seat, action) {
    return seat === this.turn ? null : `${seat} may not ${action}`;
  }

  zones() {
    return [{ name: "kitty", cards: [], seen_by: ["N"] }];
  }

  bot(seed) {
    return `bid ${seed}`;
  }

  shuffle(seed) {
    return { E: [`${seed}H`] };
  }

  view(seat) {
    return seat === this.turn ? new Map([["hand", new Set([seat])]]) : undefined;
  }

  save() {
    return this.turn;
  }

  restore(saved) {
    this.turn = saved;
  }
}

export class Swapping extends Least {
  cards = ["AS", "2C", "KH"];

  view(seat) {
    if (this.cards[0] === "KH") throw new Error("no such state");
    return [seat, this.cards];
  }

  spectate() {
    return this.cards[1];
  }

  swap(one, other) {
    const [first, second] = [one, other].map((card) => this.cards.indexOf(card));
    [this.cards[first], this.cards[second]] = [other, one];
  }
}

export class Noisy extends Least {
  position() {
    console.log("by console");
    writeSync(1, "by descriptor\n");
    spawnSync(process.execPath, ["-p", "'by a child'"], { stdio: ["ignore", "inherit", "inherit"] });
    setInterval(() => {}, 1000);
    return super.position();
  }
}

const hook = (name) => new Promise(setImmediate).then(() => console.log("hook", name));

export class Hooked extends Least {
  static beforeAll = () => hook("beforeAll");
  static afterAll = () => hook("afterAll");

  beforeMatch() {
    return hook("beforeMatch");
  }

  afterMatch() {
    return hook("afterMatch");
  }

  act() {
    throw new Error("no such action");
  }
}

// Kept before any match has seeded it.
const { random } = Math;

export class Lucky extends Least {
  act() {
    this.heard = `${this.heard} ${random()}`;
  }

  view() {
    return random();
  }

  bot() {
    return random();
  }

  save() {
    return Buffer.from(this.heard);
  }

  restore(bytes) {
    this.heard = `${bytes.subarray(0)}`;
    random();
  }
}

class Card {
  label;

  static of = (label) => Object.assign(new Card(), { label });
}

export class Native {
  static greeting = { game: "toy", pack: ["As", "10h", "2c", "3c", "4c"] };
  static seats = 2;
  static seenBy = { kitty: [], "hand P2": "all" };
  turn = "deal";

  position() {
    return { turn: this.turn, scores: [0, 0.5] };
  }

  deal() {
    this.turn = 1;
    this.hands = [[Card.of("♠A"), null], [Card.of("H10"), Card.of("2c")]];
    this.kitty = [Card.of("3♣")];
  }

  legal() {
    return [...this.hands[1].map((card) => ["play", card]), 7];
  }

  act(_, [, card]) {
    this.hands[1] = this.hands[1].filter((held) => held !== card);
  }

  card({ label }) {
    return label;
  }

  piles() {
    return { hand: this.hands, kitty: [...this.kitty], played: REST };
  }

  view() {
    const view = { hand: new Set([this.hands[0][0]]), most: Infinity, count: 3n, bytes: Uint8Array.of(1) };
    return Object.assign(view, { self: view });
  }
}
