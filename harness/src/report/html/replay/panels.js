// The panels beside the table: the failure, what changed, and the log.

/** More cards than this in one change are counted, not named. */
const MOST_NAMED = 6;
/** How far the log reaches each way, since a deal can be as long as a match. */
const LOG_REACH = 100;

/** @type {(thing: Zone | Counter) => string} */
const label = ({ name, owner }) => (owner === null ? name : `${owner} ${name}`);

/**
 * A difference after which the match went on.
 * @param {{law: string, expected: string, found: string}} difference
 * @returns {Content}
 */
function differenceView({ law, expected, found }) {
  return [html("h2", {}, html("span", {}, "Differs"), " ", law), terms([["expected", expected], ["found", found]], "facts")];
}

/**
 * @param {Viewer} viewer
 * @param {Zone[]} zones Those on the table.
 * @returns {Content}
 */
function faultView(viewer, zones) {
  const { law, expected, found, advice, cards, reason } = fault;
  const heading = html("h2", {}, html("span", {}, "Failed"), " ", law);
  if (viewer !== null) {
    const remedy = data.seat ? "This page leaves them out." : "Switch to all cards for them.";
    return [heading, html("p", {}, `The details may name cards that ${viewer} can't see. ${remedy}`)];
  }
  if (reason) return [heading, html("p", { class: "reason" }, reason)];
  const place = (name, held) => held.length > 0 && html("span", { class: "loose" }, name, held.map((it) => cardFace(it)));
  const places = zones.map((zone) => place(label(zone), zone.cards.filter((card) => cards.includes(card))));
  const lost = place("in no zone", cards.filter((card) => !zones.some((zone) => zone.cards.includes(card))));
  const faces = cards.length > 0 && html("div", { class: "whereabouts" }, places, lost);
  return [heading, terms([["expected", expected], ["found", found], ["at fault", faces], ["advice", advice]], "facts")];
}

/**
 * @param {Changes} changes
 * @returns {Content}
 */
function changesView({ phase, zones, counters }) {
  const moved = (sign, cards) =>
    cards.length > 0 && [
      html("span", {}, cards.length > MOST_NAMED ? sign + counted(cards.length, "card") : sign),
      cards.length <= MOST_NAMED && cards.map((card) => cardFace(card)),
    ];
  const zoneRow = ({ zone, came, went, growth, turned }) => [
    label(zone),
    html(
      "div",
      { class: "loose" },
      moved("−", went),
      moved("+", came),
      growth !== 0 && html("span", {}, (growth > 0 ? "+" : "−") + counted(Math.abs(growth), "card")),
      turned && html("span", {}, turned),
    ),
  ];
  const counterRow = ({ counter, from, to }) => [
    label(counter),
    from === undefined ? to : `${from} → ${to ?? "(gone)"}`,
  ];
  const rows = [...(phase ? [["phase", phase.join(" → ")]] : []), ...zones.map(zoneRow), ...counters.map(counterRow)];
  return [
    html("h2", { class: "caption" }, "Changed by this step"),
    rows.length > 0 ? terms(rows, "facts") : html("p", { class: "faint" }, "No change to show."),
  ];
}

/**
 * The steps of the deal that `at` is in, each a button that goes there.
 * @param {number} at
 * @param {Viewer} viewer
 * @returns {HTMLElement[]}
 */
function logView(at, viewer) {
  const first = Math.max(dealStartAt(at) ?? 0, at - LOG_REACH);
  const end = Math.min(dealStarts.find((start) => start > at) ?? Infinity, horizon(at, viewer) + 1, at + LOG_REACH);
  const entry = (step) => {
    const attributes = {
      class: classes({ ahead: step > at, failed: step === faultStep, differs: viewer === null && differences.has(step) }),
      "data-step": step,
      "aria-current": step === at && "step",
      // The arrow keys move within the log, so it is one stop for Tab.
      tabindex: step === at ? 0 : -1,
    };
    const lines = told(step, viewer).map((line) => html("span", {}, line));
    const note = step > 0 && [null, steps[step - 1].seat].includes(viewer) && isOptional(step) && html("em", {}, "optional");
    return html("li", {}, html("button", attributes, html("small", {}, String(step)), lines, note));
  };
  return range(first, end - 1).map(entry);
}
