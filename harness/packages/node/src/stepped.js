// A match of an adapter that has a method for each step.
"use strict";

const { asListed, has } = require("./cards.js");
const chance = require("./chance.js");
const { nextTurn } = require("./coroutine.js");
const { AdapterError } = require("./errors.js");
const { Match } = require("./match.js");
const { entriesOf, setting } = require("./seats.js");

/**
 * @import { Steps } from "./coroutine.js"
 * @import { Json } from "./match.js"
 */

/** Begins a saved match that holds more than the adapter's own text. */
const WRAPPED = "misdeal:";

class SteppedMatch extends Match {
  /** The engine's own value for each action that was listed, by seat. @type {Map<string, Map<string, unknown>>} */
  listed = new Map();
  /** Where chance stood before the constructor. */
  seeded = "";

  /** @returns {Steps<Json>} */
  *begin() {
    chance.seed(this.setup.seed);
    this.seeded = String(chance.state());
    this.adapter = this.cards.adapter = new this.Adapter(this.setup);
    if (has(this.adapter, "beforeMatch")) yield this.adapter.beforeMatch();
    this.beginDeal();
    const position = yield* this.position();
    if (setting(this.adapter, "seats") && this.seats.areValid) position.seats ??= this.seats.table;
    yield* this.laws.begin(this.adapter);
    return position;
  }

  /** @returns {Steps<void>} */
  *end() {
    if (this.adapter && has(this.adapter, "afterMatch")) yield this.adapter.afterMatch();
  }

  /** @param {string} seat @param {Iterable<unknown>} values */
  list(seat, values) {
    const own = this.listed.get(seat) ?? new Map();
    const actions = [];
    for (const value of values) {
      const action = this.cards.spell(value);
      // Copies of a card are one action, but the same text twice is for misdeal to judge.
      if (action === value || !own.has(action)) actions.push(action);
      if (!own.has(action)) own.set(action, value);
    }
    this.listed.set(seat, own);
    return actions;
  }

  /** @param {unknown} bySeat */
  listBySeat(bySeat) {
    const { seats } = this;
    return Object.fromEntries(entriesOf(bySeat).map(([seat, values]) => [seats.ofIndex(seat), this.list(seats.ofIndex(seat), values ?? [])]));
  }

  /** @returns {Steps<Json>} */
  *position() {
    const { adapter, seats } = this;
    const own = yield adapter.position();
    if (own?.turn === undefined) {
      throw new AdapterError(`\`position\` must return an object with a \`turn\`, not ${JSON.stringify(own)}`);
    }
    for (const key of ["legal", "zones"]) {
      if (key in own) throw new AdapterError(`\`${key}\` is a method of its own, not a key of the position`);
    }
    const turn = Array.isArray(own.turn) ? own.turn.map((/** @type {unknown} */ seat) => seats.ofIndex(seat)) : seats.ofIndex(own.turn);
    // V8 is slow to add keys to an object that was made by spreading.
    const position = Object.assign({}, own);
    position.turn = turn;
    if (own.chooser !== undefined) position.chooser = seats.ofIndex(own.chooser);
    if (own.scores && typeof own.scores === "object") position.scores = seats.scores(own.scores);
    if (own.winners !== undefined && own.winners !== null) position.winners = seats.winners(own.winners, position.scores ?? {});

    const isPlaying = turn !== "deal" && turn !== "over";
    // The piles come before the actions, whose cards are known by their likeness to those in the piles.
    const piles = isPlaying ? yield* this.piles() : [];
    this.listed.clear();
    if (isPlaying && has(adapter, "legal")) {
      const legal = yield adapter.legal();
      position.legal = Symbol.iterator in legal && !(legal instanceof Map) ? this.list(turn, legal) : this.listBySeat(legal);
    }
    if (own.may) position.may = this.listBySeat(own.may);
    if (own.trumps !== undefined) position.trumps = this.nameTrumps(own.trumps);
    if (has(adapter, "zones")) position.zones = [...(yield adapter.zones())];
    else if (isPlaying && has(adapter, "piles")) position.zones = this.zones.of(piles, adapter, seats);
    return position;
  }

  /** @param {any} piles what `dealOwn` or `shuffle` returned */
  namePiles(piles) {
    if (typeof piles !== "object" || piles === null) return piles;
    const isOwn = has(this.adapter, "piles") || has(this.adapter, "card");
    const name = (/** @type {unknown} */ card) => (isOwn || typeof card !== "string" ? this.cards.name(card) : card);
    return Object.fromEntries(entriesOf(piles).map(([pile, cards]) => [this.seats.ofIndex(pile), Array.from(cards, name)]));
  }

  /** @param {Json} request @returns {Steps<Json>} */
  *deal({ cards, seed }) {
    const { adapter } = this;
    this.beginDeal();
    let dealt;
    if (has(adapter, "dealOwn")) {
      chance.seed(seed);
      dealt = this.namePiles(yield adapter.dealOwn(seed));
    } else {
      yield adapter.deal(cards);
    }
    yield nextTurn();
    return yield* this.judged(Object.assign(yield* this.position(), { dealt }));
  }

  /** @param {string} seat @param {string} action */
  ownValue(seat, action) {
    const own = this.listed.get(seat);
    const listed = !own || own.has(action) ? action : asListed(action, [...own.keys()]);
    if (own?.has(listed)) return own.get(listed);
    const areNumbers = [...this.listed.values()].some((values) => typeof values.values().next().value === "number");
    return areNumbers && /^-?\d+$/.test(action) ? Number(action) : action;
  }

  /** @param {Json} request @returns {Steps<Json>} */
  *act({ seat, action }) {
    const { adapter } = this;
    const value = this.ownValue(seat, action);
    let refused;
    if (has(adapter, "act")) yield adapter.act(seat, value);
    else refused = (yield adapter.tryAct(seat, value)) ?? undefined;
    if (refused !== undefined && typeof refused !== "string") {
      throw new AdapterError(`\`tryAct\` must return a reason or nothing, not ${JSON.stringify(refused)}`);
    }
    yield nextTurn();
    const position = yield* this.position();
    return refused === undefined ? yield* this.judged(position) : { ...position, refused };
  }

  /** With the adapter's text goes whatever this package knows of the match. @returns {Steps<unknown>} */
  *save() {
    const stream = chance.state();
    const own = yield this.adapter.save();
    const isBytes = own instanceof Uint8Array;
    if (!isBytes && (typeof own !== "string" || (String(stream) === this.seeded && !has(this.adapter, "piles")))) return own;
    const text = isBytes ? Buffer.from(own).toString("base64") : own;
    return WRAPPED + JSON.stringify({ text, isBytes, stream, held: this.zones.held });
  }

  /** @param {string} saved @returns {Steps<Json>} */
  *restore(saved) {
    const { text = saved, isBytes, stream, held } = saved.startsWith(WRAPPED) ? JSON.parse(saved.slice(WRAPPED.length)) : Object.create(null);
    yield this.adapter.restore(isBytes ? Buffer.from(text, "base64") : text);
    if (stream) chance.restore(stream);
    else chance.seed(this.setup.seed);
    this.beginDeal();
    Object.assign(this.zones.held, held);
    yield nextTurn();
    const position = yield* this.position();
    yield* this.laws.begin(this.adapter);
    return position;
  }

  /** @override @param {Json} request @returns {Steps<Json>} */
  *answer(request) {
    switch (request.type) {
      case "new": {
        const position = yield* this.begin();
        yield nextTurn();
        return position;
      }
      case "deal":
        return yield* this.deal(request);
      case "act":
        return yield* this.act(request);
      case "shuffle":
        return { cards: this.namePiles(yield* chance.aside(this.call("shuffle", request.seed), request.seed)) };
      case "save":
        return { saved: yield* chance.aside(this.save()) };
      case "restore":
        return yield* this.restore(request.saved);
      default:
        return yield* super.answer(request);
    }
  }
}

module.exports = { SteppedMatch };
