// The table: seats round the edge, and what belongs to no seat in the middle.

/**
 * @typedef {{picture: Picture, viewer: Viewer, changes: Changes, marked: string[], laidAt: number | false,
 *   turnedUp: Zone[], playedZone: string | undefined}} Scene
 */

const COMPASS = { N: "North", E: "East", S: "South", W: "West" };
/** The columns of the grid in `table.css`, and how many a seat at the side takes. */
const COLUMNS = 24;
const SIDE_COLUMNS = 9;
/** With more seats than this, their played cards don't fit in a ring. */
const MOST_IN_RING = 8;

const playedZones = new Map(
  [pictures, enginePictures, blendedPictures].map((tables) => [tables, findPlayedZone(tables)]),
);

/**
 * @param {(Picture | null)[]} tables
 * @param {number} at
 * @param {Viewer} viewer
 * @returns {Scene & {shown: number} | undefined} `shown` is the last step up to `at` that has a table.
 */
function sceneAt(tables, at, viewer) {
  const shown = tables.findLastIndex((picture, step) => picture && step <= at);
  if (shown < 0) return undefined;
  // An empty table explains no score, so the cards and counters stay for one more step.
  const laid = beforeClearing(tables, at) ?? shown;
  return {
    picture: { ...tables[shown], zones: tables[laid].zones, counters: tables[laid].counters },
    viewer,
    changes: changesAt(tables, at, viewer),
    marked: at === faultStep ? fault.cards : [],
    laidAt: laid !== shown && laid,
    turnedUp: turnedUpEarlier(tables, laid),
    playedZone: data.seats.length <= MOST_IN_RING ? playedZones.get(tables) : undefined,
    shown,
  };
}

/**
 * Grid areas for the seats, clockwise from the top, and for the middle.
 * @param {number} count
 * @returns {{seats: string[], middle: string}}
 */
function seatingPlan(count) {
  const side = count < 3 ? 0 : Math.max(1, Math.floor(count / 4), Math.ceil((count - 8) / 2));
  const ends = count - 2 * side;
  const rows = Math.max(side, 1);
  const area = (row, column, width) => `${row} / ${column + 1} / span 1 / span ${width}`;
  const across = (row, seats) => {
    const width = Math.min(COLUMNS / seats, side === 0 ? COLUMNS : COLUMNS / 2);
    const margin = (COLUMNS - seats * width) / 2;
    return Array.from({ length: seats }, (_, index) => area(row, margin + index * width, width));
  };
  const down = (column) => Array.from({ length: side }, (_, index) => area(2 + index, column, SIDE_COLUMNS));
  const inset = side === 0 ? 0 : SIDE_COLUMNS;
  return {
    seats: [
      ...across(1, Math.ceil(ends / 2)),
      ...down(COLUMNS - SIDE_COLUMNS),
      ...across(2 + rows, Math.floor(ends / 2)).reverse(),
      ...down(0).reverse(),
    ],
    middle: `2 / ${inset + 1} / span ${rows} / span ${COLUMNS - 2 * inset}`,
  };
}

/**
 * The page's policy forbids `style` attributes, but not this.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} variables
 * @returns {HTMLElement}
 */
function withVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, value);
  return element;
}

/**
 * @param {Counter} counter
 * @param {Scene} scene
 * @returns {HTMLElement}
 */
function counterChip(counter, scene) {
  const changed = scene.changes.counters.some((change) => change.counter === counter && change.to !== undefined);
  return html("span", { class: classes({ chip: true, changed }) }, counter.name, " ", html("b", {}, counter.value));
}

/**
 * @param {Zone} zone
 * @param {Scene} scene
 * @param {boolean} small
 * @returns {HTMLElement}
 */
function zoneView(zone, scene, small) {
  const empty = zone.cards.length === 0;
  return html(
    "div",
    { class: classes({ zone: true, small, empty }), "data-zone": zone.name, "data-owner": zone.owner },
    html("span", { class: "label" }, zone.name, " ", html("b", {}, grouped(zone.cards.length))),
    !(empty && small) && html("div", { class: "cards" }, cardsOf(zone, scene)),
  );
}

/**
 * A seat's first zone is drawn large, since games show the hand first.
 * @param {string} seat
 * @param {Scene} scene
 * @returns {HTMLElement}
 */
function seatView(seat, scene) {
  const { zones, scores, counters, acting, optional = [] } = scene.picture;
  const offers = optional.filter(([own]) => own === seat && [null, seat].includes(scene.viewer));
  const isOwn = (thing) => thing.owner === seat;
  const [name, isActing] = [COMPASS[seat] ?? seat, acting.includes(seat)];
  const own = zones.filter((zone) => isOwn(zone) && zone.name !== scene.playedZone);
  return html(
    "section",
    { class: classes({ seat: true, acting: isActing }), "aria-label": name },
    html(
      "div",
      { class: "chips" },
      html("h2", {}, name),
      isActing && html("span", { class: "turn" }, "to act"),
      [...scores, ...counters].filter(isOwn).map((counter) => counterChip(counter, scene)),
      offers.map(([, action]) => html("span", { class: "chip offer" }, "may ", html("b", {}, action))),
    ),
    html("div", { class: "zones" }, own.map((zone, index) => zoneView(zone, scene, index > 0))),
  );
}

/**
 * The cards that the seats have played, each towards its seat.
 * @param {Scene} scene
 * @returns {HTMLElement}
 */
function playedView(scene) {
  const [count, { playedZone }] = [data.seats.length, scene];
  // The first row of seats is centred on the top of the ring.
  const inTopRow = seatingPlan(count).seats.filter((area) => area.startsWith("1 /")).length;
  const spot = (seat, index) => {
    const zones = scene.picture.zones.filter((zone) => zone.owner === seat && zone.name === playedZone);
    const angle = (2 * Math.PI * (index - (inTopRow - 1) / 2)) / count;
    const view = html(
      "div",
      { class: "spot", "data-zone": playedZone, "data-owner": seat },
      html("span", { class: "label" }, seat),
      html("div", { class: "place" }, zones.map((zone) => cardsOf(zone, scene))),
    );
    return withVariables(view, { x: Math.sin(angle).toFixed(3), y: (-Math.cos(angle)).toFixed(3) });
  };
  const attributes = { class: classes({ ring: true, crowded: count > 4 }), role: "group", "aria-label": playedZone };
  return html("div", attributes, data.seats.map(spot));
}

/**
 * The phase, the whole table's counters, and those of each side of several seats.
 * @param {Scene} scene
 * @returns {HTMLElement}
 */
function boardView(scene) {
  const { phase, turn, scores, counters } = scene.picture;
  const shared = [...scores, ...counters].filter((counter) => !data.seats.includes(counter.owner));
  const group = (owner) =>
    html(
      "div",
      { class: "chips" },
      owner === null ? [phase && html("h2", {}, phase), html("span", {}, turn)] : html("h2", {}, owner),
      shared.filter((counter) => counter.owner === owner).map((counter) => counterChip(counter, scene)),
      owner === null && scene.turnedUp.map(({ name, cards }) => html("span", { class: "chip loose" }, `${name} was`, cardFace(cards[0]))),
    );
  // In one column most seats are off the screen, so their totals are gathered here.
  const totals = scores.filter(({ owner }) => data.seats.includes(owner));
  const total = ({ owner, value }) => html("span", { class: "chip" }, owner, " ", html("b", {}, value));
  const gathered = totals.length > 0 && html("div", { class: "chips gathered" }, html("h2", {}, "scores"), totals.map(total));
  const owners = new Set([null, ...shared.map((counter) => counter.owner)]);
  const note = scene.laidAt !== false && html("span", { class: "cleared" }, `the cards as they lay at step ${scene.laidAt}, before they were cleared`);
  return html("div", { class: "board" }, [...owners].map(group), gathered, note);
}

/**
 * @param {Scene} scene
 * @returns {HTMLElement}
 */
function tableView(scene) {
  const [plan, { playedZone }] = [seatingPlan(data.seats.length), scene];
  const common = scene.picture.zones.filter((zone) => !data.seats.includes(zone.owner));
  const middle = html(
    "div",
    { class: "middle" },
    playedZone !== undefined && playedView(scene),
    common.map((zone) => zoneView(zone, scene, playedZone !== undefined || zone.cards.length > 13)),
  );
  const seats = data.seats.map((seat, index) => withVariables(seatView(seat, scene), { area: plan.seats[index] }));
  const places = html("div", { class: "places" }, withVariables(middle, { area: plan.middle }), seats);
  return html("div", { class: "felt" }, boardView(scene), places);
}
