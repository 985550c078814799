// @ts-check
// Whole matches of Euchre, as docs/rules.md gives them, over the protocol of docs/protocol.md.
//
//     misdeal run --engine "node games/adapters/euchre.js"
//     misdeal run --engine "node games/adapters/euchre.js" --laws-only

import { createInterface } from "node:readline";

/**
 * @typedef {object} Rules
 * @property {number} target
 * @property {boolean} stick_the_dealer
 * @property {string} lone_lead
 * @property {boolean} defend_alone
 *
 * @typedef {{deal?: number, dealer?: string, scores?: Record<string, number>}} Start
 * @typedef {Record<string, string[]>} Piles
 * @typedef {"dealing" | "bidding" | "discarding" | "playing" | "over"} Phase
 * @typedef {{type: "new", rules: Partial<Rules>, start: Start}
 *   | {type: "deal", cards: Piles}
 *   | {type: "act", seat: string, action: string}
 *   | {type: "bot" | "shuffle", seed: number}} Request
 */

// A seat is an index into SEATS, and its side is SIDES[seat % 2].
const SEATS = ["N", "E", "S", "W"];
const SIDES = ["NS", "EW"];
const NOBODY = -1;
const RANKS = "9TJQKA";
const SUITS = ["C", "D", "H", "S"];
const PACK = SUITS.flatMap((suit) => Array.from(RANKS, (rank) => rank + suit));
const DRAW = { N: 5, E: 5, S: 5, W: 5, upcard: 1 };
/** @type {Record<string, string>} */
const SAME_COLOUR = { C: "S", S: "C", D: "H", H: "D" };
/** @type {Rules} */
const DEFAULTS = { target: 10, stick_the_dealer: true, lone_lead: "dealer_left", defend_alone: false };

const GREETING = {
  protocol: 1,
  game: "euchre",
  options: {
    target: "any",
    stick_the_dealer: [true, false],
    lone_lead: ["dealer_left", "maker_left"],
    defend_alone: [false, true],
  },
  start: true,
  supports: ["zones", "refuse", "bot", "shuffle"],
  // The rest is for --laws-only.
  phases: ["dealing", "bidding", "discarding", "playing", "over"],
  transitions: {
    dealing: ["bidding"],
    bidding: ["discarding", "playing", "dealing"],
    discarding: ["playing"],
    playing: ["dealing", "over"],
  },
  pack: PACK,
  // Eight bids, two defenders' answers, a discard and twenty cards.
  deal_budget: 31,
};

/** All that is cleared away when a deal ends. */
class Table {
  stock = [...PACK];
  /** @type {string[][]} */ hands = SEATS.map(() => []);
  /** @type {string[]} */ upcard = [];
  /** @type {{seat: number, card: string}[]} */ trick = [];
  /** @type {string[]} The discard, and the tricks that have been taken in. */ gone = [];
  /** @type {number[]} The partners of those who play alone. */ sittingOut = [];
  tricks = [0, 0];
  passes = 0;
  maker = NOBODY;
  trumps = "";

  /** The other jack of trumps' colour is a trump. @param {string} card */
  suitOf(card) {
    return card === `J${SAME_COLOUR[this.trumps]}` ? this.trumps : card[1];
  }

  /** @param {string} card @param {string} led */
  power(card, led) {
    const rank = RANKS.indexOf(card[0]);
    if (this.suitOf(card) !== this.trumps) return card[1] === led ? 1 + rank : 0;
    if (card[0] !== "J") return 10 + rank;
    return card[1] === this.trumps ? 21 : 20;
  }

  /** The first active seat to the left. @param {number} seat @returns {number} */
  after(seat) {
    const next = (seat + 1) % 4;
    return this.sittingOut.includes(next) ? this.after(next) : next;
  }

  /** @param {number} side */
  isAlone(side) {
    return this.sittingOut.some((seat) => seat % 2 === side);
  }

  zones() {
    return [
      ...this.hands.map((cards, seat) => ({ name: "hand", owner: SEATS[seat], cards })),
      { name: "stock", cards: this.stock },
      { name: "upcard", cards: this.upcard },
      { name: "trick", cards: this.trick.map(({ card }) => card) },
      { name: "gone", cards: this.gone },
    ];
  }
}

class Match {
  /** @type {Phase} */ phase = "dealing";
  table = new Table();
  turn = NOBODY;

  /** @param {Partial<Rules>} rules @param {Start} start */
  constructor(rules, start) {
    this.rules = { ...DEFAULTS, ...rules };
    this.dealer = start.dealer ? SEATS.indexOf(start.dealer) : ((start.deal ?? 1) - 1) % 4;
    this.scores = SIDES.map((side) => start.scores?.[side] ?? 0);
  }

  /** @param {Piles} piles */
  deal(piles) {
    const dealt = new Set(Object.values(piles).flat());
    this.table.stock = this.table.stock.filter((card) => !dealt.has(card));
    this.table.hands = SEATS.map((seat) => piles[seat]);
    this.table.upcard = piles.upcard;
    this.phase = "bidding";
    this.turn = this.table.after(this.dealer);
  }

  /** @returns {string[]} */
  legal() {
    const { table } = this;
    if (this.turn === NOBODY) return [];
    if (this.phase === "bidding") return this.legalBids();
    const hand = table.hands[this.turn];
    if (this.phase === "discarding") return hand.map((card) => `discard ${card}`);
    const led = table.trick.length > 0 ? table.suitOf(table.trick[0].card) : "";
    const following = hand.filter((card) => table.suitOf(card) === led);
    return (following.length > 0 ? following : hand).map((card) => `play ${card}`);
  }

  legalBids() {
    const { maker, passes, upcard } = this.table;
    if (maker !== NOBODY) return ["pass", "defend alone"];
    if (passes < 4) return ["pass", "order", "order alone"];
    const suits = SUITS.filter((suit) => suit !== upcard[0][1]);
    const calls = suits.flatMap((suit) => [`call ${suit}`, `call ${suit} alone`]);
    return this.turn === this.dealer && this.rules.stick_the_dealer ? calls : ["pass", ...calls];
  }

  /**
   * @param {string} seat
   * @param {string} action
   * @returns {string | undefined} Why it is refused, if it is.
   */
  act(seat, action) {
    if (seat !== SEATS[this.turn]) return `it is not ${seat}'s turn`;
    if (!this.legal().includes(action)) return `${seat} may not ${action}`;
    const [verb, object] = action.split(" ");
    if (verb === "play") this.play(object);
    else if (verb === "discard") this.discard(object);
    else if (this.table.maker !== NOBODY) this.answerLoneMaker(verb === "defend");
    else if (verb === "pass") this.pass();
    else this.make(verb === "call" ? object : this.table.upcard[0][1], action.endsWith("alone"));
    return undefined;
  }

  pass() {
    this.table.passes += 1;
    if (this.table.passes === 8) this.endDeal();
    else this.turn = this.table.after(this.turn);
  }

  /** @param {string} trumps @param {boolean} isAlone */
  make(trumps, isAlone) {
    this.table.maker = this.turn;
    this.table.trumps = trumps;
    if (isAlone) this.table.sittingOut.push((this.turn + 2) % 4);
    if (isAlone && this.rules.defend_alone) this.turn = this.table.after(this.turn);
    else this.endBidding();
  }

  /** @param {boolean} defendsAlone */
  answerLoneMaker(defendsAlone) {
    if (defendsAlone) this.table.sittingOut.push((this.turn + 2) % 4);
    this.turn = this.table.after(this.turn);
    if (defendsAlone || this.turn === this.table.maker) this.endBidding();
  }

  endBidding() {
    const { table } = this;
    if (table.passes < 4 && !table.sittingOut.includes(this.dealer)) {
      table.hands[this.dealer].push(...table.upcard.splice(0));
      this.phase = "discarding";
      this.turn = this.dealer;
    } else {
      this.startPlay();
    }
  }

  /** @param {string} card */
  takeFromHand(card) {
    const { hands } = this.table;
    hands[this.turn] = hands[this.turn].filter((held) => held !== card);
    return card;
  }

  /** @param {string} card */
  discard(card) {
    this.table.gone.push(this.takeFromHand(card));
    this.startPlay();
  }

  startPlay() {
    const { table } = this;
    const isFromMaker = this.rules.lone_lead === "maker_left" && table.isAlone(table.maker % 2);
    this.phase = "playing";
    this.turn = table.after(isFromMaker ? table.maker : this.dealer);
  }

  /** @param {string} card */
  play(card) {
    const { table } = this;
    table.trick.push({ seat: this.turn, card: this.takeFromHand(card) });
    this.turn = table.after(this.turn);
    if (table.trick.length < 4 - table.sittingOut.length) return;

    const trick = table.trick.splice(0);
    const led = table.suitOf(trick[0].card);
    const powers = trick.map((play) => table.power(play.card, led));
    this.turn = trick[powers.indexOf(Math.max(...powers))].seat;
    table.tricks[this.turn % 2] += 1;
    table.gone.push(...trick.map((play) => play.card));
    if (table.hands[this.turn].length === 0) {
      this.score();
      this.endDeal();
    }
  }

  score() {
    const { table } = this;
    const makers = table.maker % 2;
    const defenders = 1 - makers;
    if (table.tricks[makers] < 3) this.scores[defenders] += table.isAlone(defenders) ? 4 : 2;
    else if (table.tricks[makers] < 5) this.scores[makers] += 1;
    else this.scores[makers] += table.isAlone(makers) ? 4 : 2;
  }

  endDeal() {
    this.table = new Table();
    this.turn = NOBODY;
    this.dealer = (this.dealer + 1) % 4;
    this.phase = this.winners().length > 0 ? "over" : "dealing";
  }

  winners() {
    return SIDES.filter((_, side) => this.scores[side] >= this.rules.target);
  }

  position() {
    return {
      turn: SEATS[this.turn] ?? (this.phase === "over" ? "over" : "deal"),
      legal: this.legal(),
      scores: { NS: this.scores[0], EW: this.scores[1] },
      winners: this.winners(),
      zones: this.table.zones(),
      // The rest is for --laws-only.
      phase: this.phase,
      seats: SEATS,
      draw: this.phase === "dealing" ? DRAW : {},
    };
  }
}

/**
 * A seeded source of whole numbers below a bound: a 64-bit linear congruential generator.
 * @param {number} seed
 * @returns {(bound: number) => number}
 */
function generator(seed) {
  let state = BigInt(seed);
  const step = () => (state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n));
  step();
  return (bound) => Number((step() >> 32n) % BigInt(bound));
}

/** @param {number} seed @returns {Piles} */
function shuffle(seed) {
  const below = generator(seed);
  const stock = [...PACK];
  const drawCard = () => stock.splice(below(stock.length), 1)[0];
  return Object.fromEntries(
    Object.entries(DRAW).map(([pile, length]) => [pile, Array.from({ length }, drawCard)]),
  );
}

let match = new Match({}, {});

/** @param {Request} request @returns {object} */
function answer(request) {
  switch (request.type) {
    case "new":
      match = new Match(request.rules, request.start);
      return match.position();
    case "deal":
      match.deal(request.cards);
      return match.position();
    case "act": {
      const refused = match.act(request.seat, request.action);
      return { ...match.position(), refused };
    }
    case "bot": {
      const legal = match.legal();
      return { action: legal[generator(request.seed)(legal.length)] };
    }
    case "shuffle":
      return { cards: shuffle(request.seed) };
    default:
      throw new Error(`unknown request ${JSON.stringify(request)}`);
  }
}

console.log(JSON.stringify(GREETING));
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
