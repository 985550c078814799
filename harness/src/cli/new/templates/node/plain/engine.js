// A small card game. It knows nothing of misdeal: put your own engine in its place.
//
// A card that is played takes every card of its rank from the table, or else stays there. The last
// card of a deal takes all that is left, and each card taken is a point.

export const SEATS = ["P1", "P2", "P3"];
export const PILES = { P1: 5, P2: 5, P3: 5, table: 4, stock: 33 };
export const TARGET = 21;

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
  /** @type {Record<string, string[]>} */
  taken = {};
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
    this.taken = bySeat(() => []);
    [this.table, this.stock] = [piles.table, piles.stock];
    this.turn = leftOf(this.dealer);
  }

  /** @param {string} seat */
  actions(seat) {
    return seat === this.turn ? this.hands[seat].map((card) => `play ${card}`) : [];
  }

  /** @param {string} seat @param {string} action */
  act(seat, action) {
    if (!this.actions(seat).includes(action)) throw new IllegalActionError(`${seat} may not ${action} now`);
    const [, card] = action.split(" ");
    this.hands[seat] = this.hands[seat].filter((other) => other !== card);
    this.table.push(card);
    const alike = this.table.filter((other) => other[0] === card[0]);
    if (alike.length > 1) {
      this.table = this.table.filter((other) => !alike.includes(other));
      this.taken[seat].push(...alike);
    }
    this.turn = leftOf(seat);
    if (SEATS.every((other) => this.hands[other].length === 0)) {
      this.taken[seat].push(...this.table);
      this.score();
    }
  }

  score() {
    for (const seat of SEATS) this.scores[seat] += this.taken[seat].length;
    Object.assign(this, { hands: {}, taken: {}, table: [], stock: [] });
    [this.dealer, this.turn] = [leftOf(this.dealer), null];
  }

  /** The seat that has reached the target, and is ahead of all the others. */
  winner() {
    const best = Math.max(...Object.values(this.scores));
    const leaders = SEATS.filter((seat) => this.scores[seat] === best);
    return best >= TARGET && leaders.length === 1 ? leaders[0] : null;
  }

  pilesBySeat() {
    return { hand: this.hands, taken: this.taken };
  }

  /** What that seat's player is sent. @param {string} seat */
  view(seat) {
    return { hand: this.hands[seat], table: this.table, scores: this.scores };
  }
}
