// An adapter's methods, as the protocol's greeting and answers.

import { Laws } from "./laws.js";

/**
 * @import { Adapter, Greeting, Law, Setup } from "./types.js"
 * @typedef {Required<Adapter>} Engine
 * @typedef {{new (setup: Setup): Engine, prototype: Adapter, greeting?: Greeting, laws?: Law<any>[]}} Class
 * @typedef {Record<string, any>} Json
 */

/** Each feature, and the method that gives it. */
const FEATURES = /** @type {const} */ ([
  ["zones", "zones"],
  ["refuse", "tryAct"],
  ["bot", "bot"],
  ["shuffle", "shuffle"],
  ["view", "view"],
  ["swap", "swap"],
  ["spectator", "spectate"],
  ["save", "save"],
]);

/** A mistake in how an adapter is written or named. */
export class AdapterError extends Error {}

/** @param {Adapter} engine @param {keyof Adapter} method @returns {boolean} */
function has(engine, method) {
  // An instance may keep data under the name of a method that its class lacks.
  return method in Object.getPrototypeOf(engine);
}

/** @param {Class} adapter @returns {Json} */
function greet({ name, prototype, greeting, laws = [] }) {
  const bare = Object.create(prototype);
  /** @type {(holds: unknown, what: string) => void} */
  const need = (holds, what) => {
    if (!holds) throw new AdapterError(`the class ${name} needs ${what}`);
  };
  need(greeting?.game, 'a static `greeting`, such as {game: "hearts"}');
  need(has(bare, "position"), "the method `position`");
  need(has(bare, "deal") !== has(bare, "dealOwn"), "exactly one of the methods `deal` and `dealOwn`");
  need(has(bare, "act") !== has(bare, "tryAct"), "exactly one of the methods `act` and `tryAct`");
  need(has(bare, "legal") || has(bare, "tryAct"), "the method `legal`, or `tryAct` in place of `act`");
  need(has(bare, "save") === has(bare, "restore"), "both of the methods `save` and `restore`, or neither");
  need(has(bare, "view") || !(has(bare, "swap") || has(bare, "spectate")), "the method `view` beside `swap` or `spectate`");
  need(Array.isArray(laws) && laws.every((law) => typeof law === "function"), "only functions in its `laws`: ready-made laws go in the greeting");
  for (const key of ["protocol", "supports", "deals", "lists_legal"]) {
    need(!(key in Object(greeting)), `no \`${key}\` in its greeting: it follows from the methods`);
  }
  return {
    protocol: 1,
    ...greeting,
    supports: FEATURES.filter(([, method]) => has(bare, method)).map(([feature]) => feature),
    misdeal_package: "javascript",
    ...(has(bare, "dealOwn") && { deals: "self" }),
    ...(!has(bare, "legal") && { lists_legal: false }),
  };
}

/** @param {Engine} engine @param {Json} [more] @returns {Promise<Json>} */
async function position(engine, more = {}) {
  const own = await engine.position();
  if (own?.turn === undefined) {
    throw new AdapterError(`\`position\` must return an object with a \`turn\`, not ${JSON.stringify(own)}`);
  }
  for (const key of ["legal", "zones"]) {
    if (key in own) throw new AdapterError(`\`${key}\` is a method of its own, not a key of the position`);
  }
  if (has(engine, "legal") && own.turn !== "deal" && own.turn !== "over") {
    const legal = await engine.legal();
    more.legal =
      Symbol.iterator in legal
        ? [...legal]
        : Object.fromEntries(Object.entries(legal).map(([seat, actions]) => [seat, [...actions]]));
  }
  if (has(engine, "zones")) more.zones = [...(await engine.zones())];
  return { ...own, ...more };
}

/** @param {Engine} engine @param {Json} request @returns {Promise<Json>} */
async function act(engine, { seat, action }) {
  if (has(engine, "act")) {
    await engine.act(seat, action);
    return position(engine);
  }
  const refused = (await engine.tryAct(seat, action)) ?? undefined;
  if (refused !== undefined && typeof refused !== "string") {
    throw new AdapterError(`\`tryAct\` must return a reason or nothing, not ${JSON.stringify(refused)}`);
  }
  return position(engine, { refused });
}

/**
 * JSON writes a Set or a Map as `{}`, which would hide a leak in it.
 * @param {unknown} view @returns {unknown}
 */
function withoutCollections(view) {
  const text = JSON.stringify(view ?? null, (_, it) => (it instanceof Set || it instanceof Map ? [...it] : it));
  return JSON.parse(text);
}

/** @param {Engine} engine @param {Json} request @returns {Promise<unknown>} */
async function viewFor(engine, { seat, swap }) {
  const look = async () => withoutCollections(await (seat ? engine.view(seat) : engine.spectate()));
  if (!swap) return look();
  await engine.swap(swap[0], swap[1]);
  // The rules may never lead to such a state, so an exception proves nothing.
  const view = await look().catch(() => null);
  await engine.swap(swap[0], swap[1]);
  return view;
}

/** @param {Engine} engine @param {Json} request @returns {Promise<Json>} */
async function answer(engine, request) {
  switch (request.type) {
    case "new":
      return position(engine);
    case "deal":
      if (has(engine, "dealOwn")) return position(engine, { dealt: await engine.dealOwn(request.seed) });
      await engine.deal(request.cards);
      return position(engine);
    case "act":
      return act(engine, request);
    case "bot":
      return { action: await engine.bot(request.seed) };
    case "shuffle":
      return { cards: await engine.shuffle(request.seed) };
    case "view":
      return { view: await viewFor(engine, request) };
    case "save":
      return { saved: await engine.save() };
    case "restore":
      await engine.restore(request.saved);
      return position(engine);
    default:
      throw new AdapterError(`unknown request ${JSON.stringify(request.type)}`);
  }
}

/**
 * Sends the greeting, then the answer to each line.
 * @param {Class} adapter
 * @param {AsyncIterable<string>} lines
 * @param {(message: Json) => void} send
 */
export async function converse(adapter, lines, send) {
  send(greet(adapter));
  let match;
  for await (const line of lines) {
    const request = JSON.parse(line);
    if (request.type === "new") {
      const { rules = {}, start = {}, seed = 0 } = request;
      const engine = new adapter({ rules, start, seed });
      match = { engine, laws: new Laws(engine, adapter.laws ?? []) };
    }
    if (!match) throw new AdapterError("the first request must be `new`");
    const message = await answer(match.engine, request);
    if (request.type === "new" || request.type === "restore") await match.laws.begin();
    if ((request.type === "deal" || request.type === "act") && message.refused === undefined) {
      const broken = await match.laws.judgeStep();
      message.broken ??= broken;
    }
    send(message);
  }
}
