// A match of a Loop: where its engine has stopped, as a position.
"use strict";

const { isDeepStrictEqual } = require("node:util");
const { asListed, has } = require("./cards.js");
const chance = require("./chance.js");
const { dealtPiles, layout, orderFor } = require("./dealing.js");
const { AdapterError } = require("./errors.js");
const { Match } = require("./match.js");
const { count } = require("./piles.js");
const { Playing } = require("./playing.js");

/**
 * @import { Steps } from "./coroutine.js"
 * @import { Json } from "./match.js"
 * @import { History, Offer, Question } from "./playing.js"
 */

const NO_SHUFFLE =
  "the engine asked for a choice, or ended, before it called the function in `shuffles`. It may have called a copy, " +
  "which an `import` from CommonJS makes. If the adapter has that `import`, use `require`, and call the function on " +
  "what `require` returns. Otherwise name the engine's function that calls the copy, or leave `shuffles` out";

/** When a deal is due, the engine has already gone past it with other cards, to show how it deals. */
class LoopedMatch extends Match {
  /** @type {History} */
  history = { seed: this.setup.seed, answers: [], orders: new Map() };
  playing = this.newPlaying();
  hasStarted = false;
  /** The position that misdeal was last given. @type {Json} */
  last = {};
  /** @type {Map<string, Offer[]>} */
  offers = new Map();
  /** The pile that each card of the due shuffle goes to. @type {string[]} */
  places = [];
  /** The engine's `dealNumber` in the deal that misdeal knows of. @type {unknown} */
  number;

  newPlaying() {
    return new Playing(this.Adapter, this.setup, this.history, this.greeting.deals === "self");
  }

  /** @returns {Steps<void>} */
  *playFromTheStart() {
    yield* this.end();
    this.playing = this.newPlaying();
    this.hasStarted = true;
    yield* this.playing.start();
    ({ adapter: this.adapter, cards: this.cards } = this.playing);
  }

  /** @returns {Steps<void>} */
  *end() {
    if (!this.hasStarted) return;
    this.hasStarted = false;
    yield* this.playing.end();
  }

  /** @param {string} method one that is optional @returns {Steps<any>} */
  *told(method) {
    return has(this.adapter, method) ? ((yield this.adapter[method]()) ?? undefined) : undefined;
  }

  /** A card that is being played without asking counts as in the hand until misdeal has played it. @override */
  *piles() {
    const piles = yield* super.piles();
    const { inFlight } = this.playing.question ?? {};
    if (!inFlight) return piles;
    const name = this.cards.name(inFlight.card);
    const hand = piles.find((pile) => pile.name === "hand" && pile.owner === inFlight.seat);
    if (hand && !piles.some(({ names }) => names.includes(name))) {
      hand.cards.push(inFlight.card);
      hand.names.push(name);
    }
    return piles;
  }

  *dealNumber() {
    return JSON.stringify(this.cards.plain(yield* this.told("dealNumber")));
  }

  *dealtPiles() {
    const piles = yield* this.piles();
    const upcard = yield* this.told("upcard");
    return dealtPiles(piles, upcard === undefined ? undefined : { cards: [upcard], names: [this.cards.name(upcard)] });
  }

  /** @returns {Steps<Json>} */
  *dealIsDue() {
    const due = this.playing.dealDue;
    const position = { turn: "deal", phase: this.greeting.phases[0], scores: this.playing.scores() };
    if (!due) return position;
    if (due.error) {
      throw new AdapterError(
        `\`card\` can't name what the function in \`shuffles\` shuffled: ${due.error}. Mend \`card\`, or ` +
          "if that list isn't the pack, name a function that takes or returns the pack",
      );
    }
    this.places = layout(due, yield* this.dealtPiles(), yield* this.piles());
    // An engine whose state is immutable still shows the old totals when it shuffles.
    const areStale = isDeepStrictEqual(due.scores, this.last.scores);
    const scores = (!areStale && due.scores) || position.scores;
    return { ...position, scores, draw: count(this.places), pool: due.names.toSorted() };
  }

  /** @param {Question} question @returns {Steps<Json>} */
  *turn({ offers, chooser }) {
    // The piles come before the actions, whose cards are known by their likeness to those in the piles.
    const piles = yield* this.piles();
    const stream = chance.state();
    const all = [...offers()];
    chance.restore(stream);
    const able = all.filter(([, list]) => list.length > 0);
    this.offers = new Map(able.length > 0 ? able : all.slice(0, 1));
    const seats = [...this.offers.keys()];
    const lists = Array.from(this.offers.values(), (list) => Array.from(new Set(list.map(({ action }) => action))));
    const legal = seats.length === 1 ? lists[0] : Object.fromEntries(seats.map((seat, nth) => [seat, lists[nth]]));
    return {
      turn: seats.length === 1 ? seats[0] : seats,
      chooser,
      phase: (yield* this.told("phase")) ?? this.greeting.phases[1],
      scores: this.playing.scores(),
      trumps: this.nameTrumps(yield* this.told("trumps")),
      legal: this.Adapter.validates ? undefined : legal,
      zones: has(this.adapter, "piles") ? this.zones.of(piles, this.adapter, this.seats) : undefined,
    };
  }

  /** @returns {Steps<Json>} */
  *position() {
    const { question, dealDue } = this.playing;
    this.offers = new Map();
    if (question) {
      const isNewDeal = this.playing.dealsItself ? (yield* this.dealNumber()) !== this.number : dealDue;
      return (this.last = yield* (isNewDeal ? this.dealIsDue() : this.turn(question)));
    }
    const [scores, winners] = [this.playing.scores(), yield* this.told("winners")];
    return (this.last = { turn: "over", phase: this.greeting.phases.at(-1), scores, winners: this.seats.winners(winners ?? [], scores) });
  }

  /** @returns {Steps<Json>} */
  *begin() {
    yield* this.playFromTheStart();
    if (!this.playing.dealsItself && !this.playing.dealDue) throw new AdapterError(NO_SHUFFLE);
    this.last = yield* this.dealIsDue();
    return { ...this.last, seats: this.seats.table };
  }

  /** @param {Json} request @returns {Steps<Json>} */
  *deal({ cards, seed }) {
    const { dealDue, dealsItself } = this.playing;
    if (dealDue) this.history.orders.set(dealDue.number, orderFor(cards, this.places, dealDue.names));
    else if (this.history.answers.length === 0) this.history.seed = seed;
    if (dealDue || this.history.answers.length === 0) yield* this.playFromTheStart();
    else chance.seed(seed);
    this.beginDeal(this.playing.shuffled);
    this.number = yield* this.dealNumber();
    const piles = dealsItself ? [...(yield* this.dealtPiles())].map(([name, { names }]) => [name, names]) : [];
    yield* this.laws.begin(this.adapter);
    return { ...(yield* this.position()), dealt: piles.length > 0 ? Object.fromEntries(piles) : undefined };
  }

  /** @param {Json} request @returns {Steps<Json>} */
  *act({ seat, action }) {
    const [before, { question }] = [this.last, this.playing];
    const own = this.offers.get(seat)?.map((one) => one.action);
    const offer = this.offers.get(seat)?.[own?.indexOf(asListed(action, own)) ?? -1];
    if (!offer || !question) {
      // Only a seat that is on turn may be told its choices.
      return { ...before, refused: own ? `the engine offers only ${own.join(", ")}` : `the engine isn't asking ${seat}` };
    }
    const actions = () => [...this.offers.values()].flat().map((one) => one.action);
    const offered = this.Adapter.validates ? actions() : undefined;
    this.history.answers.push({ ...offer, key: question.key });
    yield* this.playing.goOn();
    const position = yield* this.position();
    if (offered && isDeepStrictEqual([position, actions()], [before, offered])) {
      const [reason] = this.playing.printed.trim().split("\n");
      return { ...position, refused: `the engine asked again${reason && `: ${reason}`}` };
    }
    return yield* this.judged({ ...position });
  }

  /** @override @param {string} seat */
  viewOf(seat) {
    return this.adapter.view(this.seats.names.indexOf(seat));
  }

  /** @override @param {string | null} seat */
  *look(seat) {
    return this.last.turn === "deal" ? null : yield* super.look(seat);
  }

  /** A bot may give all the cards of a pass at once. @override @param {unknown} choice */
  spellChoice(choice) {
    const offers = [...this.offers.values()].flat();
    const offerOf = (/** @type {unknown} */ one) => offers.find(({ value }) => value === one) ?? offers.find(({ value }) => isDeepStrictEqual(value, one));
    const offer = offerOf(choice) ?? (Array.isArray(choice) ? Array.from(choice, offerOf).find(Boolean) : undefined);
    return offer?.action ?? super.spellChoice(choice);
  }

  /** @override @param {Json} request @returns {Steps<Json>} */
  *answer(request) {
    if (request.type === "new") return yield* this.begin();
    if (request.type === "deal") return yield* this.deal(request);
    return yield* (request.type === "act" ? this.act(request) : super.answer(request));
  }
}

module.exports = { LoopedMatch };
