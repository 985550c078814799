// Adapters that answer with what they were asked.

import { spawnSync } from "node:child_process";
import { writeSync } from "node:fs";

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
