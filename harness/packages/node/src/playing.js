// One call of a Loop's `play`, which serves misdeal's requests from inside each `ask`.
"use strict";

const { Cards, asListed, has, isPlain } = require("./cards.js");
const chance = require("./chance.js");
const { Clock } = require("./clock.js");
const { PAUSE, nextTurn, resume } = require("./coroutine.js");
const { PackFinder, ordered } = require("./dealing.js");
const { PLAYING } = require("./engine-side.js");
const { Abandoned, AdapterError } = require("./errors.js");
const { patch } = require("./patch.js");
const { asProperty } = require("./rebind.js");
const { answerWith } = require("./prompts.js");
const { Seats, entriesOf, setting } = require("./seats.js");

/**
 * @import { Setup } from "./adapter.js"
 * @import { Steps } from "./coroutine.js"
 *
 * @typedef {{seat: string, action: string, value: unknown, place: number}} Offer
 * @typedef {object} Question
 * @property {string} key What a match that is played again must ask too.
 * @property {() => Map<string, Offer[]>} offers By seat. A match that is played again never needs them.
 * @property {string} [chooser]
 * @property {{seat: string, card: unknown}} [inFlight] A card that is being played without asking.
 *
 * @typedef {object} History All that it takes to play a match again.
 * @property {number} seed
 * @property {(Offer & {key: string})[]} answers
 * @property {Map<number, string[]>} orders For each shuffle that was a deal, by its number among all the shuffles.
 *
 * @typedef {{number: number, cards: unknown[], names: string[], error?: unknown, scores?: Record<string, number>}} Shuffle
 */

const MOST_UNWINDINGS = 20;
const MOST_PROMPTS = 10_000;
const OTHER_MATCH =
  "the same steps led the engine elsewhere when `play` was called again: " +
  "it keeps something between matches, or has chance that doesn't come from `Math.random`";

/** Ends the running script in a way that `catch` can't stop. The event loop goes on, if that script is a promise's callback. */
function terminateScript() {
  const session = new (require("node:inspector").Session)();
  session.connect();
  setImmediate(() => session.disconnect());
  session.post("Runtime.terminateExecution");
}

/** @param {any} choices @returns {[unknown, unknown][]} each action, and the value that it stands for */
function pairsOf(choices) {
  const isObject = typeof choices === "object" && choices !== null;
  if (choices instanceof Map || (isObject && isPlain(choices) && !(Symbol.iterator in choices))) return entriesOf(choices);
  if (isObject && Symbol.iterator in choices) return Array.from(choices, (value) => [value, value]);
  throw new AdapterError(`the choices must be a list of values, or a map from action to value, not ${String(choices)}`);
}

class Playing {
  /** @type {any} */
  adapter;
  cards = new Cards({});
  packFinder = new PackFinder();
  clock = new Clock((error) => this.stop({ error }));
  /** @type {(() => void)[]} */
  undoings = [];
  /** What the engine is blocked on. @type {Question | undefined} */
  question;
  /** A shuffle of the whole pack that misdeal has yet to give cards for. @type {Shuffle | undefined} */
  dealDue;
  /** The cards of the last deal that misdeal gave. @type {string[] | undefined} */
  shuffled;
  /** The answers that one seat has just given, and `played` hasn't yet been told of. @type {Offer[]} */
  latest = [];
  /** @type {{error?: unknown} | undefined} */
  outcome;
  printed = "";
  asked = 0;
  prompts = 0;
  shuffles = 0;
  mostShuffled = 0;
  unwindings = 0;
  isUnwound = false;

  /** @param {any} Adapter @param {Setup} setup @param {History} history @param {boolean} dealsItself */
  constructor(Adapter, setup, history, dealsItself) {
    this.Adapter = Adapter;
    this.setup = setup;
    this.history = history;
    this.dealsItself = dealsItself;
    this.deals = Number(setup.start.deal ?? 1);
  }

  get seats() {
    return Seats.of(setting(this.adapter, "seats"));
  }

  /** Called by `Loop`'s constructor. @param {object} adapter */
  adopt(adapter) {
    this.adapter = this.cards.adapter = adapter;
    return structuredClone(this.setup);
  }

  // Called by the conversation.

  /** Plays as far as the first question that has no answer in the history. @returns {Steps<void>} */
  *start() {
    const { shuffles } = this.Adapter;
    const named = typeof shuffles === "function" ? asProperty(shuffles) : Array.isArray(shuffles) && shuffles;
    chance.seed(this.history.seed);
    if (named) this.undoings.push(patch(named[0], named[1], (...call) => this.aroundShuffle(...call)));
    Object.assign(globalThis, { [PLAYING]: this });
    try {
      const adapter = new this.Adapter(structuredClone(this.setup));
      if (has(adapter, "beforeMatch")) yield adapter.beforeMatch();
    } catch (error) {
      this.stop({ error });
    }
    this.takeOverTerminal();
    this.clock.start();
    void nextTurn().then(() => (this.outcome ? undefined : this.play()));
    yield* this.goOn();
    if (this.asked < this.history.answers.length) throw new Error(OTHER_MATCH);
  }

  /** Lets the engine run until it asks again, or ends. @returns {Steps<void>} */
  *goOn() {
    yield PAUSE;
    if (this.outcome && "error" in this.outcome) throw this.outcome.error;
  }

  /** @returns {Steps<void>} */
  *end() {
    this.stop({});
    while (!this.isUnwound) {
      try {
        yield PAUSE;
      } catch {
        // The engine may pass on the exception that unwinds it as one of its own.
      }
    }
    for (const undo of this.undoings.splice(0).toReversed()) undo();
    if (this.adapter && has(this.adapter, "afterMatch")) yield this.adapter.afterMatch();
  }

  takeOverTerminal() {
    answerWith({ type: (prompt) => this.typed(prompt), atEnd: (undo) => this.undoings.push(undo) });
    const { prompt } = /** @type {any} */ (globalThis);
    Object.assign(globalThis, { prompt: (/** @type {unknown} */ text) => this.typed(text) });
    this.undoings.push(
      () => Object.assign(globalThis, { prompt }),
      () => answerWith(undefined),
      patch(process, "exit", (_, __, [status = process.exitCode]) => {
        this.stop(Number(status ?? 0) === 0 ? {} : { error: new Error(`the engine called process.exit(${status})`) });
        this.unwind();
      }),
      patch(Atomics, "wait", (wait, _, [, , , time]) => (Number.isFinite(time) ? "timed-out" : wait())),
      patch(process.stdout, "write", (write, _, [text, ...rest]) => {
        this.printed += typeof text === "string" ? text : Buffer.from(text).toString();
        if (this.asked === this.history.answers.length && !this.outcome) return write();
        // It was printed when the match first came here.
        rest.find((parameter) => typeof parameter === "function")?.();
        return true;
      }),
    );
  }

  // Called on the engine's stack.

  async play() {
    try {
      const playing = this.adapter.play();
      await playing;
      // An engine of callbacks has only begun when `play` returns.
      if (playing instanceof Promise && this.asked > 0) this.stop({});
      else this.clock.whenIdle(() => this.stop({}));
    } catch (error) {
      this.stop({ error });
    }
  }

  /** The conversation goes on once the engine has left the stack. @param {{error?: unknown}} outcome */
  stop(outcome) {
    if (this.outcome) return;
    this.outcome = outcome;
    this.question = undefined;
    this.clock.stop();
    setImmediate(() => {
      this.isUnwound = true;
      resume({ isBlocking: false });
    });
  }

  /** @returns {never} */
  unwind() {
    // An engine may swallow every exception, in `while (true) try { ... } catch {}`.
    if (++this.unwindings % MOST_UNWINDINGS === 0) terminateScript();
    throw new Abandoned();
  }

  /** Runs the adapter's code, whose exceptions the engine must not get the chance to swallow. @template T @param {() => T} call */
  guarded(call) {
    try {
      if (!this.outcome) return call();
    } catch (error) {
      this.stop({ error });
    }
    return this.unwind();
  }

  /** @param {Question} question @returns {Offer} */
  answerTo(question) {
    if (this.question) throw new AdapterError("`ask` was called by a method such as `view` or `bot`, while another `ask` was waiting");
    if (this.asked === this.history.answers.length) {
      this.question = question;
      resume({ isBlocking: true });
      this.question = undefined;
      if (this.outcome) throw new Abandoned();
    }
    const answer = this.history.answers[this.asked++];
    if (answer.key !== question.key) throw new Error(OTHER_MATCH);
    this.latest = [...this.latest.filter(({ seat }) => seat === answer.seat), answer];
    this.printed = "";
    this.prompts = 0;
    return answer;
  }

  /**
   * @param {string} seat @param {[unknown, unknown][]} pairs @param {string} verb @param {boolean} areCards
   * @returns {Offer[]}
   */
  offer(seat, pairs, verb, areCards) {
    return pairs.map(([choice, value], place) => {
      const words = areCards ? this.cards.name(choice) : this.cards.spell(choice);
      return { seat, action: verb ? `${verb} ${words}` : words, value, place };
    });
  }

  /** @param {unknown} who @param {unknown} choices @param {any} options @param {boolean} areCards */
  ask(who, choices, options, areCards) {
    return this.guarded(() => {
      const { verb = areCards ? "play" : "", count, chooser } = typeof options === "string" ? { verb: options } : (options ?? {});
      const seat = this.seats.name(who);
      const pairs = pairsOf(choices);
      const choose = () => {
        const { place } = this.answerTo({
          key: `${seat} ${verb} ${pairs.length}`,
          offers: () => new Map([[seat, this.offer(seat, pairs, verb, areCards)]]),
          chooser: chooser === undefined || chooser === null ? undefined : this.seats.name(chooser),
        });
        return pairs.splice(place, 1)[0][1];
      };
      return count === undefined ? choose() : Array.from({ length: count }, choose);
    });
  }

  /** @param {() => unknown} choicesBySeat */
  askAny(choicesBySeat) {
    const offers = () => {
      const lists = entriesOf(choicesBySeat()).map(([seat, choices]) => ({ seat: this.seats.name(seat), choices }));
      return new Map(lists.map(({ seat, choices }) => [seat, this.offer(seat, pairsOf(choices), "", false)]));
    };
    return this.guarded(() => {
      const { seat, value } = this.answerTo({ key: "any", offers });
      return [this.seats.names.indexOf(seat), value];
    });
  }

  /** @param {unknown} who @param {unknown} card @param {string} verb */
  played(who, card, verb) {
    this.guarded(() => {
      const [seat, name] = [this.seats.name(who), this.cards.name(card)];
      const isOfCard = (/** @type {Offer} */ { action }) => [name, `${verb} ${name}`].some((told) => asListed(told, [action]) === action);
      const wasAsked = this.latest.some((answer) => answer.seat === seat && isOfCard(answer));
      if (!wasAsked) {
        const offers = () => new Map([[seat, this.offer(seat, [[card, card]], verb, true)]]);
        this.answerTo({ key: `${seat} ${verb} ${name}`, offers, inFlight: { seat, card } });
      }
      this.latest = this.latest.filter((answer) => !isOfCard(answer));
    });
  }

  /** @param {object} owner @param {string} name @param {(...parameters: unknown[]) => void} callback */
  watch(owner, name, callback) {
    /** @type {Parameters<typeof patch>[2]} */
    const around = (call, self, parameters) => {
      // While the engine is blocked, the call comes from a view or a bot, and is no part of the match.
      if (!this.question) this.guarded(() => callback(self, ...parameters));
      return call();
    };
    this.guarded(() => this.undoings.push(patch(owner, name, around)));
  }

  /** @param {unknown} prompt */
  typed(prompt = "") {
    return this.guarded(() => {
      const shown = JSON.stringify(String(prompt));
      if (!has(this.adapter, "input")) throw new AdapterError(`the engine prompts with ${shown}: add the method \`input\``);
      if (++this.prompts > MOST_PROMPTS) throw new Error(`the engine keeps prompting with ${shown}, and \`input\` never calls \`ask\``);
      const answer = this.adapter.input(String(prompt));
      if (answer instanceof Promise) throw new AdapterError("`input` can't be async: `ask` gives its answer at once");
      return String(answer ?? "");
    });
  }

  /** @param {unknown[]} list */
  shuffle(list) {
    const shuffle = () => chance.shuffle(list);
    return this.Adapter.shuffles === true ? this.aroundShuffle(shuffle, undefined, []) : shuffle();
  }

  /** @param {() => unknown} call @param {unknown} self @param {unknown[]} parameters */
  aroundShuffle(call, self, parameters) {
    if (this.question || this.dealsItself || !this.adapter) return call();
    this.packFinder.note(self, parameters);
    const result = call();
    return this.guarded(() => {
      const lists = this.packFinder.find(result, self, parameters);
      const cards = this.rig(lists[0]);
      if (cards && lists[0] === result && Object.isFrozen(result)) return Object.freeze(cards);
      // A deck may extend `Array`, and then `splice` and `map` would call its constructor.
      for (const list of lists) Object.assign(list, cards);
      return result;
    });
  }

  /** @param {unknown[]} list @returns {unknown[] | undefined} misdeal's order, if this shuffle is a deal that it has given */
  rig(list) {
    const number = ++this.shuffles;
    // Fewer cards are discards that go back into the stock, or are no cards at all.
    if (list.length < this.mostShuffled) return undefined;
    this.mostShuffled = list.length;
    const order = this.history.orders.get(number);
    // An engine that has thrown a deal in must get other cards when it shuffles again.
    if (order || !this.dealDue) chance.seed(this.history.seed, this.deals);
    /** @type {Shuffle} */
    const shuffle = { number, cards: [...list], names: [] };
    try {
      shuffle.names = shuffle.cards.map((card) => this.cards.name(card));
    } catch (error) {
      // These may be the players, with the pack yet to come.
      shuffle.error = error;
    }
    if (order) {
      [this.dealDue, this.shuffled, this.latest] = [undefined, order, []];
      this.deals++;
      const cards = ordered(shuffle, order);
      if (!cards) throw new Error(OTHER_MATCH);
      return cards;
    }
    this.dealDue = shuffle;
    this.latest = [];
    try {
      shuffle.scores = this.scores();
    } catch {
      // Before the first deal, the engine may be only half made.
    }
    return undefined;
  }

  /** @returns {Record<string, number>} */
  scores() {
    if (!has(this.adapter, "scores")) return {};
    const scores = this.adapter.scores();
    if (typeof scores === "object" && scores !== null && !(scores instanceof Promise)) return this.seats.scores(scores);
    throw new AdapterError(`\`scores\` must return a list by seat or by team, or a map from side, not ${String(scores)}`);
  }
}

module.exports = { Playing };
