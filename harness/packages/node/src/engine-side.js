// What an adapter's module imports. `Loop` only passes calls on to whichever copy of this package serves it.
"use strict";

const PLAYING = Symbol.for("misdeal.playing");
/** Set on a base class that offers `this.shuffle` to engines which may have a shuffle of their own. */
const MAY_DEAL_ITSELF = Symbol.for("misdeal.mayDealItself");
/** A method by which a base class makes its frozen lists fit for a swap. */
const THAW = Symbol.for("misdeal.thaw");

/** @type {typeof import("./adapter.js").REST} */
const REST = /** @type {any} */ (Symbol.for("misdeal.REST"));

/** @param {any} holder @returns {import("./playing.js").Playing} */
function playingOf(holder) {
  if (holder[PLAYING]) return holder[PLAYING];
  throw new Error("a Loop is played by misdeal: give its module to `run` or `check`");
}

/** Its methods are described in adapter.d.ts. */
class Loop {
  static [PLAYING] = true;

  constructor() {
    const playing = playingOf(globalThis);
    Object.defineProperty(this, PLAYING, { value: playing });
    this.setup = playing.adopt(this);
    // An engine is handed this as a function.
    this.shuffle = (/** @type {unknown[]} */ list) => playing.shuffle(list);
  }

  get printed() {
    return playingOf(this).printed;
  }

  /** @param {unknown} seat @param {any} choices @param {object} [options] */
  ask(seat, choices, options) {
    return playingOf(this).ask(seat, choices, options, false);
  }

  /** @param {unknown} seat @param {any} cards @param {object} [options] */
  askCard(seat, cards, options) {
    return playingOf(this).ask(seat, cards, options, true);
  }

  /** @param {() => any} offers */
  askAny(offers) {
    return playingOf(this).askAny(offers);
  }

  /** @param {unknown} seat @param {unknown} card */
  played(seat, card, verb = "play") {
    playingOf(this).played(seat, card, verb);
  }

  /** @param {object} owner @param {string} name @param {(...parameters: any[]) => void} callback */
  watch(owner, name, callback) {
    playingOf(this).watch(owner, name, callback);
  }
}

module.exports = { Loop, MAY_DEAL_ITSELF, PLAYING, REST, THAW };
