// Loops over toy engines.

import * as readline from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Loop, REST } from "misdeal";
import { Deck, Hearts, Trick } from "./hobby-hearts.js";

export class HeartsLoop extends Loop {
  static greeting = { game: "hearts", options: { target: "any" } };
  static shuffles = [Deck.prototype, "shuffle"];

  play() {
    const players = [0, 1, 2, 3].map((seat) => ({
      pass: (hand) => this.askCard(seat, hand, { verb: "pass", count: 3 }),
      play: (cards) => this.askCard(seat, cards),
    }));
    this.watch(Trick.prototype, "add", (_, card, seat) => this.played(seat, card));
    this.game = new Hearts(players, this.setup.rules.target);
    this.game.run();
  }

  piles() {
    return { hand: this.game.hands, played: REST };
  }

  scores() {
    return this.game.scores;
  }

  winners() {
    return this.game.leaders();
  }
}

// Kept before any match has seeded it.
const { random } = Math;

export const mixed = (cards) => cards.map((card) => [random(), card]).toSorted(([one], [other]) => one - other).map(([, card]) => card);

/** Three players play two cards each, twice over. The highest card of a round scores. */
export class Highs {
  scores = [0, 0, 0];
  deals = 0;

  constructor() {
    this.deal();
  }

  mix(cards) {
    return mixed(cards);
  }

  deal() {
    this.stock = this.mix([2, 3, 4, 5, 6, 7, 8, 9].flatMap((rank) => [{ rank, suit: "h" }, { rank, suit: "s" }]));
    this.hands = [0, 1, 2].map(() => this.stock.splice(0, 2));
    this.table = [];
    this.deals++;
  }

  get turn() {
    return this.table.length % 3;
  }

  get isOver() {
    return this.table.length === 6;
  }

  play(card) {
    const hand = this.hands[this.turn];
    if (!hand.includes(card)) throw new RangeError("no such card");
    this.table.push(...hand.splice(hand.indexOf(card), 1));
    const ranks = this.table.slice(-3).map(({ rank }) => rank);
    if (this.turn === 0) this.scores[ranks.indexOf(Math.max(...ranks))]++;
    if (this.isOver && this.deals < 2) this.deal();
  }
}

export class Stepwise extends Loop {
  static greeting = { game: "highs", laws: { points_per_deal: [2] } };
  static seats = 3;
  static shuffles = [Highs.prototype, "mix"];

  play() {
    const game = (this.game = new Highs());
    while (!game.isOver) game.play(this.choose());
  }

  choose() {
    return this.askCard(this.game.turn, this.game.hands[this.game.turn]);
  }

  card({ rank, suit }) {
    return suit + rank;
  }

  piles() {
    return { hand: this.game.hands, stock: this.game.stock, table: this.game.table };
  }

  scores() {
    return this.game.scores;
  }

  view(seat) {
    return { hand: this.game.hands[seat], table: this.game.table };
  }
}

/** As `Stepwise`, with a deck whose method `shuffle` takes the list `all`, and fills the list `pile`. */
export function dealingFrom(shuffle) {
  const decks = { shuffle };
  Highs.prototype.mix = (all) => {
    const deck = Object.assign(Object.create(decks), { all, pile: [] });
    deck.shuffle();
    return deck.pile;
  };
  return class extends Stepwise {
    static shuffles = [decks, "shuffle"];
  };
}

export class SelfDealing extends Stepwise {
  static shuffles = false;

  dealNumber() {
    return this.game.deals;
  }
}

export class Sleepy extends Stepwise {
  async play() {
    const game = (this.game = new Highs());
    const reminder = setInterval(() => {}, 3_600_000);
    // oxlint-disable no-await-in-loop
    while (!game.isOver) {
      await sleep(3_600_000);
      await new Promise((wake) => setTimeout(wake, 3_600_000));
      game.play(await this.choose());
    }
    // oxlint-enable no-await-in-loop
    clearInterval(reminder);
  }
}

/** It tries again after any exception, the one that should unwind it included. */
export class Stubborn extends Stepwise {
  play() {
    const game = (this.game = new Highs());
    while (!game.isOver) {
      try {
        game.play(this.choose());
      } catch {}
    }
  }
}

export class Prompting extends Stepwise {
  /** An engine of callbacks, which exits when its readline closes. */
  play() {
    const game = (this.game = new Highs());
    const lines = readline.createInterface({ input: process.stdin, output: process.stdout });
    lines.on("close", () => process.exit(0));
    const next = () => {
      console.log(`Player ${game.turn}`);
      lines.question("Which card? ", (typed) => {
        game.play(game.hands[game.turn][typed - 1]);
        if (game.isOver) lines.close();
        else setTimeout(next, 3_600_000);
      });
    };
    lines.question("Your name? ", next);
  }

  input(prompt) {
    if (prompt.includes("name")) return "Ann";
    const seat = Number(/^Player (\d)/.exec(this.printed)[1]);
    const hand = this.game.hands[seat];
    return hand.indexOf(this.askCard(seat, hand)) + 1;
  }
}

/** As `Prompting`, for an engine that waits for `await prompt(text)`. */
export const promptingWith = (makePrompt) =>
  class extends Prompting {
    async play() {
      const [game, prompt] = [(this.game = new Highs()), makePrompt()];
      while (!game.isOver) {
        console.log(`Player ${game.turn}`);
        // oxlint-disable-next-line no-await-in-loop
        game.play(game.hands[game.turn][(await prompt("Which card? ")) - 1]);
      }
    }
  };
