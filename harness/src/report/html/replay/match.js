// The match as data, and what one viewer may know of it. Step 0 is the table before the first step.

/** @typedef {string | null} Viewer A seat, or null for somebody who sees every card. */
/** @typedef {{name: string, owner: string | null, viewers: string[], cards: string[]}} Zone */
/** @typedef {{name: string, owner: string | null, value: string}} Counter */
/**
 * @typedef {{phase: string, turn: string, acting: string[], zones: Zone[], counters: Counter[],
 *   scores: Counter[], optional?: [string, string][]}} Picture
 */
/**
 * @typedef {{deal: number, opens_deal: boolean, phase: string, kind: "chance" | "table" | "action",
 *   seat: string | null, text: string | null, log: string[], seen?: string[][], picture: Picture | null,
 *   engine?: Picture | null, view?: string[] | null}} Step
 *   Where an engine is compared, `picture` is its reference's table and `engine` its own.
 *   On a page that was made for one seat, `log` is what that seat was told, and only its own actions have `text`.
 */

/**
 * Undoes `engine/pool.rs`. Equal values come back as one shared object.
 * @param {unknown[]} entries
 * @returns {unknown[]}
 */
function unpool(entries) {
  const values = [];
  const compound = ([keys, ...items]) =>
    keys ? Object.fromEntries(keys.map((key, index) => [key, items[index]])) : items;
  for (const entry of entries) {
    values.push(Array.isArray(entry) ? compound(entry.map((place) => values[place])) : entry);
  }
  return values;
}

const pooled = unpool(data.pool);
/** @type {Step[]} */
const steps = data.steps.map((place) => pooled[place]);
/** @type {(Picture | null)[]} */
const pictures = [data.opening, ...steps.map((step) => step.picture)];
const dealStarts = steps.flatMap((step, index) => (step.opens_deal ? [index + 1] : []));
/** A case that fails at one of its own lines does so after its last step. */
const fault = data.fault ?? (data.stopped && { law: data.stopped.place, reason: data.stopped.reason, cards: [] });
const faultStep = fault && Math.min(fault.step ?? steps.length, steps.length);
/** The steps at which the two engines differ. */
const differences = Map.groupBy(data.differences ?? [], ({ step }) => step);

/** @type {(Picture | null | undefined)[]} */
const enginePictures = [data.engine_opening, ...steps.map((step) => step.engine)];
const engineShowsCards = enginePictures.some((picture) => picture?.zones.length > 0);
const blendedPictures = pictures.map((picture, at) => {
  const { turn, acting, scores, optional } = enginePictures[at] ?? {};
  return picture && turn !== undefined ? { ...picture, turn, acting, scores, optional } : picture;
});
const sides = pictures.find((picture) => picture)?.scores.map(({ owner }) => owner) ?? [];

/**
 * The tables that a viewer is shown. They are the engine's own, as far as it has any that the viewer may see.
 * @param {Viewer} viewer
 * @returns {(Picture | null)[]}
 */
function picturesFor(viewer) {
  return viewer === null && engineShowsCards ? enginePictures : blendedPictures;
}

/**
 * @param {Picture | null | undefined} picture
 * @param {string} side
 * @returns {string | undefined}
 */
function totalIn(picture, side) {
  return picture?.scores.find(({ owner }) => owner === side)?.value;
}

/**
 * @param {number} first
 * @param {number} last
 * @returns {number[]} Both are in it.
 */
function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/**
 * @param {number} at
 * @returns {number | undefined} The first step of the deal that it is in.
 */
function dealStartAt(at) {
  return dealStarts.findLast((start) => start <= at);
}

/**
 * @param {Zone} zone
 * @param {Viewer} viewer
 * @returns {boolean}
 */
function isVisible(zone, viewer) {
  return viewer === null || zone.viewers.includes(viewer);
}

/**
 * If a step took every card away from the seats and out of sight, as scoring does: the step before that.
 * An outside engine does so at once, and then stands still while its reference takes the table's steps.
 * @param {(Picture | null)[]} tables
 * @param {number} at
 * @returns {number | undefined}
 */
function beforeClearing(tables, at) {
  const isOut = (zone) => zone.cards.length > 0 && (zone.owner !== null || zone.viewers.length > 0);
  while (at > 0 && steps[at - 1].kind === "table" && tables[at] === tables[at - 1]) at -= 1;
  return tables[at] && tables[at - 1]?.zones.some(isOut) && !tables[at].zones.some(isOut) ? at - 1 : undefined;
}

/**
 * The cards that the deal turned up by themselves, and that have left their places since.
 * @param {(Picture | null)[]} tables
 * @param {number} at
 * @returns {Zone[]} As they lay.
 */
function turnedUpEarlier(tables, at) {
  const isTurned = ({ owner, cards, viewers }) => owner === null && cards.length === 1 && viewers.length === data.seats.length;
  const isThere = (zone) => tables[at].zones.some(({ name, cards }) => name === zone.name && cards.includes(zone.cards[0]));
  return tables[dealStartAt(at)]?.zones.filter((zone) => isTurned(zone) && !isThere(zone)) ?? [];
}

/**
 * @param {number} at
 * @returns {boolean} Whether the step is an action that its seat needn't have taken.
 */
function isOptional(at) {
  const offered = [pictures, enginePictures].flatMap((tables) => tables[at - 1]?.optional ?? []);
  return offered.some((offer) => offer.join(" ") === steps[at - 1].text);
}

/**
 * The last step that a viewer may know of. A seat can't see ahead.
 * @param {number} at
 * @param {Viewer} viewer
 * @returns {number}
 */
function horizon(at, viewer) {
  return viewer === null ? steps.length : at;
}

/**
 * What a step tells a viewer.
 * @param {number} at
 * @param {Viewer} viewer
 * @returns {string[]}
 */
function told(at, viewer) {
  if (at === 0) return ["The match begins"];
  const step = steps[at - 1];
  if (step.log.length > 0) {
    const lines = viewer === null || data.seat ? step.log : (step.seen?.[data.seats.indexOf(viewer)] ?? []);
    return lines.length > 0 ? lines : [`(${viewer} is told nothing)`];
  }
  // With no events to say who may know what, a seat is shown only its own actions.
  if (step.kind === "table") return [`(${step.phase})`];
  if (viewer === null || viewer === step.seat) return [step.text];
  return [step.kind === "chance" ? "cards are dealt" : `${step.seat} acts`];
}

/**
 * @param {string[]} cards
 * @param {string[]} others
 * @returns {string[]} `cards` less one copy for each of `others`.
 */
function without(cards, others) {
  const left = [...cards];
  for (const other of others) {
    const place = left.indexOf(other);
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}

/**
 * Pairs the things in two lists by name and owner, and in order where those repeat.
 * @template {Zone | Counter} T
 * @param {T[]} before
 * @param {T[]} after
 * @returns {[T | undefined, T | undefined][]}
 */
function paired(before, after) {
  const left = [...before];
  const pairs = after.map((now) => {
    const place = left.findIndex((old) => old.name === now.name && old.owner === now.owner);
    return [place < 0 ? undefined : left.splice(place, 1)[0], now];
  });
  return [...pairs, ...left.map((old) => [old, undefined])];
}

/**
 * `came` and `went` hold only cards that the viewer may see; `growth` counts those it may not.
 * @typedef {{zone: Zone, came: string[], went: string[], growth: number, turned: string | null}} ZoneChange
 */
/** @typedef {{counter: Counter, from: string | undefined, to: string | undefined}} CounterChange */
/** @typedef {{phase: string[] | null, zones: ZoneChange[], counters: CounterChange[]}} Changes */

/**
 * @param {Zone | undefined} old
 * @param {Zone | undefined} now
 * @param {Viewer} viewer
 * @returns {ZoneChange}
 */
function zoneChange(old, now, viewer) {
  const zone = now ?? old;
  const [before, after] = [old?.cards ?? [], now?.cards ?? []];
  const [saw, sees] = [isVisible(old ?? now, viewer), isVisible(zone, viewer)];
  if (saw && sees) {
    return { zone, came: without(after, before), went: without(before, after), growth: 0, turned: null };
  }
  const turned = saw === sees || after.length === 0 ? null : sees ? "shown" : "hidden";
  return { zone, came: [], went: [], growth: after.length - before.length, turned };
}

/**
 * What a viewer can tell that a step changed.
 * @param {(Picture | null)[]} tables
 * @param {number} at
 * @param {Viewer} viewer
 * @returns {Changes}
 */
function changesAt(tables, at, viewer) {
  const [before, after] = [tables[at - 1], tables[at]];
  if (!before || !after) return { phase: null, zones: [], counters: [] };
  return {
    phase: before.phase === after.phase ? null : [before.phase, after.phase],
    zones: paired(before.zones, after.zones)
      .map(([old, now]) => zoneChange(old, now, viewer))
      .filter(({ came, went, growth, turned }) => came.length || went.length || growth || turned),
    counters: paired([...before.scores, ...before.counters], [...after.scores, ...after.counters])
      .map(([old, now]) => ({ counter: now ?? old, from: old?.value, to: now?.value }))
      .filter(({ from, to }) => from !== to),
  };
}

/**
 * The zone that seats play to, if there is one: several have it, and it only ever holds one card,
 * face up. Going by its shape finds a trick whatever the game calls it.
 * @param {(Picture | null)[]} tables
 * @returns {string | undefined}
 */
function findPlayedZone(tables) {
  const zones = new Set(tables.flatMap((picture) => picture?.zones ?? []));
  const held = [...zones].filter((zone) => zone.owner !== null && zone.cards.length > 0);
  return [...new Set(held.map((zone) => zone.name))].find((name) => {
    const named = held.filter((zone) => zone.name === name);
    const isPlayed = (zone) => zone.cards.length === 1 && zone.viewers.length === data.seats.length;
    return named.every(isPlayed) && named.some((zone) => zone.owner !== named[0].owner);
  });
}
