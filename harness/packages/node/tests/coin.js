// The least game that a run can play, and files for projects that test it.

/** A class, as text that is JavaScript and TypeScript alike. `more` goes into its body. */
export const coin = (more = "") => `class Coin {
  static greeting = { game: "coin", phases: ["dealing", "playing", "over"], options: { stake: [1, 2] } };
  turn = "deal";
  position() {
    const phase = this.turn === "P1" ? "playing" : this.turn === "deal" ? "dealing" : "over";
    return { turn: this.turn, phase, scores: { P1: 0, P2: 0 }, seats: ["P1", "P2"], draw: { P1: 1, P2: 1 } };
  }
  deal() { this.turn = "P1"; }
  legal() { return ["heads", "tails"]; }
  act() { this.turn = "over"; }
  ${more}
}`;

export const CRASHING = coin().replace('this.turn = "over";', 'throw new RangeError("on its edge");');

const scenario = (step) => `game: coin\nsteps:\n  - deal: {P1: AS, P2: KS}\n  - ${step}\n`;
export const PASSES = scenario("P1 heads");
export const FAILS = scenario("P1 edge");
/** It is for another game. */
export const IS_SKIPPED = "game: hearts\nsteps:\n  - expect: {turn: deal}\n";
