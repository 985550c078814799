// This is only type-checked: it uses the bases as a strict TypeScript project would.

import { type Greeting, Loop, REST } from "misdeal";
import { BoardgameIO } from "misdeal/boardgame.io";

class Deck {
  shuffle() {}
}

export class Typed extends Loop {
  static greeting: Greeting = { game: "toy" };
  static shuffles = [Deck.prototype, "shuffle"];
  static seats = 2;
  static seenBy = { kitty: [], taken: "owner" };
  hands: { rank: number }[][] = [];

  play() {
    const ranks: number[] = this.askCard(0, this.hands[0], { verb: "pass", count: 3 }).map(({ rank }) => rank);
    const isAlone: boolean = this.ask("P1", { alone: true, together: false });
    const typed: string = this.ask(1, new Map([[["bid", 2], "2"]]));
    const [seat, bid]: [number, number] = this.askAny(() => [ranks, [1]]);
    // @ts-expect-error Without a count, there is one card.
    const { length } = this.askCard(seat, this.hands[bid]);
    return [isAlone, typed, length];
  }

  piles() {
    return { hand: this.hands, played: REST };
  }

  scores() {
    return [0, 0];
  }
}

export class Framed extends BoardgameIO<{ hands: Record<string, number[]> }> {
  static game = {};

  moves(playerID: string) {
    return [...this.G.hands[playerID].map((card) => ["play", card]), { event: "endTurn" }];
  }

  piles() {
    return { hand: this.G.hands };
  }
}
