// The base of an adapter for a boardgame.io game, which is played on the framework's own reducer.
"use strict";

const { createRequire } = require("node:module");
const { resolve } = require("node:path");
const { Loop, MAY_DEAL_ITSELF, THAW } = require("./engine-side.js");
const { AdapterError } = require("./errors.js");
const { deepCopy } = require("./laws.js");
const { setting } = require("./seats.js");

/** A whole match's log would make every view slow. */
const LOG_ENTRIES = 64;

/** @type {any} */
let framework;

/** It is the adapter's dependency, and this package may be linked from another folder. */
function loadFramework() {
  const beside = createRequire(resolve(process.argv[2]));
  try {
    return (framework ??= { ...beside("boardgame.io/internal"), ...beside("boardgame.io/testing") });
  } catch (/** @type {any} */ error) {
    if (error.code !== "MODULE_NOT_FOUND") throw error;
    throw new AdapterError("boardgame.io 0.50 can't be found from the adapter's folder, and an older version won't do: install it with `npm install boardgame.io@0.50`");
  }
}

/** boardgame.io logs each move that it refuses. @template T @param {() => T} call */
function quietly(call) {
  const { error, log } = console;
  Object.assign(console, { error() {}, log() {} });
  try {
    return call();
  } finally {
    Object.assign(console, { error, log });
  }
}

/**
 * A candidate, in any of the forms that `ai.enumerate` may give, or as `[name, ...args]`.
 * @param {any} move @returns {{isEvent: boolean, name: string, args: unknown[]}}
 */
function parse(move) {
  if (typeof move === "string") return { isEvent: false, name: move, args: [] };
  if (Array.isArray(move)) return { isEvent: false, name: move[0], args: move.slice(1) };
  const name = move?.move ?? move?.event ?? move?.payload?.type;
  if (typeof name !== "string") throw new AdapterError(`a move must be like ["playCard", card] or {event: "endTurn"}, not ${JSON.stringify(move)}`);
  return { isEvent: "event" in move || move.type === "GAME_EVENT", name, args: move.args ?? move.payload?.args ?? [] };
}

/** Its members are described in boardgame-io.d.ts. */
class BoardgameIO extends Loop {
  static shuffles = true;
  static [MAY_DEAL_ITSELF] = true;

  /** @type {any} */
  state;
  /** @type {any} */
  #game;
  /** @type {any} */
  #reducer;
  /** @type {unknown[]} */
  #log = [];
  /** The state as it was before a copy was made for swapping cards in. @type {any} */
  #frozen;

  get G() {
    return this.state.G;
  }

  get ctx() {
    return this.state.ctx;
  }

  play() {
    const { CreateGameReducer, InitializeGame, MockRandom, ProcessGameConfig } = loadFramework();
    const [game, seats, setupData] = ["game", "seats", "setupData"].map((key) => setting(this, key));
    if (!game) throw new AdapterError("a BoardgameIO needs its game, as in `static game = MyGame`");
    const plugins = [...(game.plugins ?? []), MockRandom({ Shuffle: (/** @type {unknown[]} */ deck) => this.shuffle([...deck]) })];
    this.#game = ProcessGameConfig({ ...game, seed: String(Math.random()), plugins });
    this.#reducer = CreateGameReducer({ game: this.#game });
    const numPlayers = typeof seats === "number" ? seats : (seats?.length ?? 4);
    this.state = InitializeGame({ game: this.#game, numPlayers, setupData });
    while (this.ctx.gameover === undefined) {
      const [, action] = /** @type {[number, string]} */ (this.askAny(() => this.#offers()));
      const { transients, ...state } = this.#reducer(this.#frozen ?? this.state, JSON.parse(action));
      if (transients) throw new Error(`boardgame.io refused a move that it had taken when it was tried: ${transients.error.type}`);
      [this.state, this.#frozen] = [state, undefined];
      this.#log = [...this.#log, ...state.deltalog].slice(-LOG_ENTRIES);
    }
  }

  /** @param {string} playerID @returns {any} */
  moves(playerID) {
    if (this.#game.ai?.enumerate) return this.#game.ai.enumerate(this.G, this.ctx, playerID);
    throw new AdapterError("the game has no `ai.enumerate`, so the adapter needs the method `moves`");
  }

  #offers() {
    const { activePlayers, currentPlayer } = this.ctx;
    return new Map((activePlayers ? Object.keys(activePlayers) : [currentPlayer]).map((id) => [id, this.#taken(id)]));
  }

  /** The candidates that the reducer takes, each as its words and its action. @param {string} playerID */
  #taken(playerID) {
    const given = this.moves(playerID) ?? [];
    const named = given instanceof Map ? [...given] : Symbol.iterator in given ? Array.from(given, (move) => [undefined, move]) : Object.entries(given);
    const taken = new Map();
    for (const [words, move] of named) {
      const { isEvent, name, args } = parse(move);
      const { flow } = this.#game;
      if (!(isEvent ? flow.enabledEventNames.includes(name) : flow.getMove(this.ctx, name, playerID))) continue;
      // An action reaches a server as JSON.
      const action = JSON.stringify({ type: isEvent ? "GAME_EVENT" : "MAKE_MOVE", payload: { type: name, args, playerID } });
      if (this.#takes(action)) taken.set(words ?? [name, ...args], action);
    }
    return taken;
  }

  /** @param {string} action */
  #takes(action) {
    try {
      return !quietly(() => this.#reducer(this.state, JSON.parse(action))).transients;
    } catch {
      // A move that throws is offered, so that the crash is reported at the step that causes it.
      return true;
    }
  }

  /** @param {string | null} playerID */
  #sentTo(playerID) {
    const sync = { type: "sync", args: ["match", { state: this.state, log: this.#log }] };
    const [, { state, log }] = loadFramework().getFilterPlayerView(this.#game)(playerID, sync).args;
    return JSON.parse(JSON.stringify({ G: state.G, ctx: state.ctx, plugins: state.plugins, log }));
  }

  /** @param {number} seat */
  view(seat) {
    return this.#sentTo(String(seat));
  }

  spectate() {
    return this.#sentTo(null);
  }

  winners() {
    const { gameover } = this.ctx;
    if (gameover?.draw) return this.ctx.playOrder;
    return typeof gameover === "object" ? (gameover?.winners ?? gameover?.winner) : typeof gameover === "boolean" ? [] : gameover;
  }

  snapshot() {
    const { G, ctx } = this.#frozen ?? this.state;
    return deepCopy({ G, ctx });
  }

  /** immer freezes the state, so cards are swapped in a copy. */
  [THAW]() {
    if (this.#frozen) return;
    this.#frozen = this.state;
    this.state = { ...this.state, G: deepCopy(this.G), plugins: deepCopy(this.state.plugins) };
  }
}

module.exports = { BoardgameIO };
