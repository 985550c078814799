// Hearts. It knows nothing of misdeal: put your own engine in its place.

export const SEATS = ["N", "E", "S", "W"];
const RANKS = "23456789TJQKA";
// How many seats to the left the cards go, on deals 1 to 4.
const PASSES = [1, 3, 2, 0];

export class IllegalActionError extends Error {}

/** @type {(seat: string, steps?: number) => string} */
export const leftOf = (seat, steps = 1) => SEATS[(SEATS.indexOf(seat) + steps) % 4];

/** @type {(card: string) => number} */
const points = (card) => (card === "QS" ? 13 : card[1] === "H" ? 1 : 0);

/** @type {() => Record<string, string[]>} */
const emptyPiles = () => ({ N: [], E: [], S: [], W: [] });

/** @type {(...choices: string[][]) => string[]} */
const firstWithCards = (...choices) => choices.find((cards) => cards.length > 0) ?? [];

export class Hearts {
  phase = "deal";
  turn = "N";
  hands = emptyPiles();
  passed = emptyPiles();
  taken = emptyPiles();
  /** @type {string[]} */
  trick = [];
  /** @type {string[]} */
  winners = [];

  /** @param {{target: number, passing: boolean, number: number, dealer: string, scores: Record<string, number>}} start */
  constructor({ target, passing, number, dealer, scores }) {
    this.target = target;
    this.passing = passing;
    this.number = number;
    this.dealer = dealer;
    this.scores = scores;
  }

  /** @param {Record<string, string[]>} hands */
  deal(hands) {
    this.hands = hands;
    this.phase = "pass";
    this.turn = leftOf(this.dealer);
    if (this.passDistance() === 0) this.beginPlay();
  }

  passDistance() {
    return this.passing ? PASSES[(this.number - 1) % 4] : 0;
  }

  beginPlay() {
    this.phase = "play";
    this.turn = SEATS[SEATS.findIndex((seat) => this.hands[seat].includes("2C"))];
  }

  allowed() {
    const hand = this.hands[this.turn];
    if (this.phase === "pass") return hand;
    const gone = Object.values(this.taken).flat();
    if (this.trick.length > 0) {
      const following = hand.filter((card) => card[1] === this.trick[0][1]);
      const discards = hand.filter((card) => gone.length > 0 || points(card) === 0);
      return firstWithCards(following, discards, hand);
    }
    if (gone.length === 0) return ["2C"];
    const heartsBroken = gone.some((card) => card[1] === "H");
    const leads = hand.filter((card) => heartsBroken || card[1] !== "H");
    return firstWithCards(leads, hand);
  }

  /** @param {string} seat @param {string} verb @param {string} card */
  act(seat, verb, card) {
    if (verb !== this.phase || seat !== this.turn || !this.allowed().includes(card)) {
      throw new IllegalActionError(`${seat} may not ${verb} ${card} now`);
    }
    this.hands[seat] = this.hands[seat].filter((held) => held !== card);
    if (verb === "pass") this.passCard(card);
    else this.playCard(card);
  }

  /** @param {string} card */
  passCard(card) {
    this.passed[this.turn].push(card);
    if (this.passed[this.turn].length === 3) this.turn = leftOf(this.turn);
    if (SEATS.every((seat) => this.passed[seat].length === 3)) {
      for (const seat of SEATS) this.hands[leftOf(seat, this.passDistance())].push(...this.passed[seat]);
      this.passed = emptyPiles();
      this.beginPlay();
    }
  }

  /** @param {string} card */
  playCard(card) {
    this.trick.push(card);
    this.turn = leftOf(this.turn);
    if (this.trick.length < 4) return;
    const strengths = this.trick.map(([rank, suit]) => (suit === this.trick[0][1] ? RANKS.indexOf(rank) : -1));
    this.turn = leftOf(this.turn, strengths.indexOf(Math.max(...strengths)));
    this.taken[this.turn].push(...this.trick);
    this.trick = [];
    if (this.hands[this.turn].length === 0) this.score();
  }

  score() {
    const won = SEATS.map((seat) => this.taken[seat].reduce((sum, card) => sum + points(card), 0));
    const moon = won.includes(26);
    SEATS.forEach((seat, index) => (this.scores[seat] += moon ? 26 - won[index] : won[index]));
    this.taken = emptyPiles();
    const totals = Object.values(this.scores);
    const lowest = SEATS.filter((seat) => this.scores[seat] === Math.min(...totals));
    if (Math.max(...totals) >= this.target && lowest.length === 1) {
      this.phase = "over";
      this.winners = lowest;
    } else {
      this.phase = "deal";
      this.number += 1;
      this.dealer = leftOf(this.dealer);
    }
  }

  /** Gives what that seat's player is sent. @param {string} seat */
  view(seat) {
    return { hand: this.hands[seat].toSorted(), trick: this.trick, scores: this.scores };
  }
}
