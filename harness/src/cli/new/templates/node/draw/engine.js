// A small card game. It knows nothing of misdeal: put your own engine in its place.
//
// A seat plays a card of the top card's suit or rank, or else draws. A deal ends when a hand or the
// stock runs out, and each seat scores a point for every card that the others hold.

export const SEATS = ["P1", "P2", "P3"];
export const PILES = { P1: 5, P2: 5, P3: 5, table: 1, stock: 36 };
export const TARGET = 30;

export class IllegalActionError extends Error {}

/** @type {(seat: string) => string} */
const leftOf = (seat) => SEATS[(SEATS.indexOf(seat) + 1) % SEATS.length];

/** @type {<T>(value: (seat: string) => T) => Record<string, T>} */
const bySeat = (value) => Object.fromEntries(SEATS.map((seat) => [seat, value(seat)]));

export class Game {
  /** @type {string | null} Between deals it is nobody's. */
  turn = null;
  scores = bySeat(() => 0);
  /** @type {Record<string, string[]>} */
  hands = {};
  /** @type {string[]} */
  table = [];
  /** @type {string[]} */
  stock = [];

  /** @param {string} dealer */
  constructor(dealer) {
    this.dealer = dealer;
  }

  /** @param {Record<string, string[]>} piles */
  deal(piles) {
    this.hands = bySeat((seat) => piles[seat]);
    [this.table, this.stock] = [piles.table, piles.stock];
    this.turn = leftOf(this.dealer);
  }

  /** @param {string} seat */
  actions(seat) {
    if (seat !== this.turn) return [];
    const [rank, suit] = this.table[this.table.length - 1];
    const fitting = this.hands[seat].filter((card) => card[0] === rank || card[1] === suit);
    return fitting.length > 0 ? fitting.map((card) => `play ${card}`) : ["draw"];
  }

  /** @param {string} seat @param {string} action */
  act(seat, action) {
    if (!this.actions(seat).includes(action)) throw new IllegalActionError(`${seat} may not ${action} now`);
    const [verb, card] = action.split(" ");
    if (verb === "draw") {
      this.hands[seat].push(...this.stock.splice(0, 1));
    } else {
      this.hands[seat] = this.hands[seat].filter((other) => other !== card);
      this.table.push(card);
    }
    this.turn = leftOf(seat);
    if (this.hands[seat].length === 0 || this.stock.length === 0) this.score();
  }

  score() {
    const held = Object.values(this.hands).flat().length;
    for (const seat of SEATS) this.scores[seat] += held - this.hands[seat].length;
    Object.assign(this, { hands: {}, table: [], stock: [] });
    [this.dealer, this.turn] = [leftOf(this.dealer), null];
  }

  /** The seat that has reached the target, and is ahead of all the others. */
  winner() {
    const best = Math.max(...Object.values(this.scores));
    const leaders = SEATS.filter((seat) => this.scores[seat] === best);
    return best >= TARGET && leaders.length === 1 ? leaders[0] : null;
  }

  pilesBySeat() {
    return { hand: this.hands };
  }

  /** What that seat's player is sent. @param {string} seat */
  view(seat) {
    return { hand: this.hands[seat], table: this.table, scores: this.scores };
  }
}
