// The score sheet and the grid of calls. Both come from what any game shows and says.

/** The shared tables' lines for what the sheet's own columns say. */
const SAID_BY_COLUMNS = /^\S+ scores -?\d+, total -?\d+$|^deal \d+ is \S+$/;
const SAID_OF_WINNERS = / (wins the match|shares the win)$/;
/** A longer auction is shown from its end. */
const MOST_CALLS = 400;

/**
 * The phases in which most actions move no card, whatever the game calls them.
 * @returns {Set<string>}
 */
function findCallPhases() {
  const balance = new Map();
  steps.forEach(({ kind, phase }, index) => {
    const [before, after] = [pictures[index], pictures[index + 1]];
    if (kind !== "action" || !before || !after) return;
    // Equal zones are one object.
    balance.set(phase, (balance.get(phase) ?? 0) + (before.zones === after.zones ? 1 : -1));
  });
  return new Set([...balance].filter(([, lead]) => lead >= 0).map(([phase]) => phase));
}

const callPhases = findCallPhases();

/**
 * The deal's calls so far, in a column for each seat.
 * @param {number} at
 * @param {Viewer} viewer
 * @returns {Content} Nothing, if there are none.
 */
function callsView(at, viewer) {
  const first = dealStartAt(at) ?? 1;
  const isCall = (step) => steps[step - 1].kind === "action" && callPhases.has(steps[step - 1].phase);
  const calls = range(first, at).filter(isCall).slice(-MOST_CALLS);
  const rows = [];
  let column = Infinity;
  for (const step of calls) {
    const { seat, text } = steps[step - 1];
    if (data.seats.indexOf(seat) <= column) rows.push(data.seats.map(() => null));
    column = data.seats.indexOf(seat);
    // A call may be secret, and then a seat reads something else of it.
    const [line, whole] = [told(step, viewer)[0], told(step, null)[0]];
    const said = data.seat ? line.replace(`${seat} `, "") : line === whole ? text.slice(seat.length + 1) : "?";
    const call = said.replace(/^bids? /, "");
    rows.at(-1)[column] = html("button", { "data-go": step, "aria-current": step === at && "step", tabindex: -1 }, call);
  }
  const head = html("tr", {}, data.seats.map((seat) => html("th", { scope: "col" }, seat)));
  const body = rows.map((row) => html("tr", {}, row.map((cell) => html("td", {}, cell))));
  return calls.length > 0 && [
    html("h2", { class: "caption" }, steps[calls[0] - 1].phase),
    html("table", {}, html("thead", {}, head), html("tbody", {}, body)),
  ];
}

/**
 * One total less another. A whole total may be too large for a number, and an outside engine's may have a fraction.
 * @param {string} one
 * @param {string} other
 * @returns {bigint | number}
 */
function difference(one, other) {
  return `${one}${other}`.includes(".") ? Number((Number(one) - Number(other)).toFixed(6)) : BigInt(one) - BigInt(other);
}

/** @type {(step: number) => boolean} */
const changesTotals = (step) => sides.some((side) => totalIn(pictures[step], side) !== totalIn(pictures[step - 1], side));

/**
 * The table's steps that lead up to the last of a deal, if they score it in parts, as Cribbage's show does.
 * @param {number} at
 * @returns {number[]}
 */
function partsBefore(at) {
  const isPart = (step) => steps[step - 1]?.kind === "table" && steps[step - 1].phase === steps[at - 2].phase;
  const parts = [];
  for (let step = at - 1; isPart(step); step -= 1) parts.unshift(step);
  return parts.some(changesTotals) ? parts : [];
}

/**
 * What the game said when it scored a deal, or else the counters that the deal had brought.
 * @param {number} start The deal's first step.
 * @param {number} at
 * @param {Viewer} viewer
 * @returns {string}
 */
function outcome(start, at, viewer) {
  const lines = (step) => (steps[step - 1].log.length > 0 ? told(step, viewer).filter((it) => !SAID_BY_COLUMNS.test(it)) : []);
  const gain = (step) => (side) => Number(difference(totalIn(pictures[step], side), totalIn(pictures[step - 1], side)));
  const part = (step) => `${lines(step)[0] ?? steps[step - 1].phase} (+${Math.max(...sides.map(gain(step)))})`;
  const said = [...partsBefore(at).map(part), ...lines(at)];
  const isNew = ({ name }) => !pictures[start - 1]?.counters.some((old) => old.name === name);
  const counters = (seat) => {
    const own = pictures[at - 1]?.counters.filter((it) => it.owner === seat && (seat !== null || isNew(it))) ?? [];
    return own.length > 0 ? [`${seat ?? ""} ${own.map(({ name, value }) => `${name} ${value}`).join(", ")}`.trim()] : [];
  };
  const saysWhy = said.some((line) => !SAID_OF_WINNERS.test(line));
  return [...(saysWhy ? [] : [null, ...data.seats].flatMap(counters)), ...said].join("; ");
}

/**
 * A row for each deal, as far as step `last`. A compared engine's totals are its own, if it gives any.
 * @param {number} last
 * @param {Viewer} viewer
 * @returns {Content}
 */
function sheetView(last, viewer) {
  const isEngines = enginePictures.some((picture) => picture?.scores.length > 0);
  const tables = isEngines ? enginePictures : pictures;
  const row = (start, index) => {
    const own = range(start, Math.min((dealStarts[index + 1] ?? Infinity) - 1, last)).filter((step) => pictures[step]);
    const end = own.findLast((step) => tables[step]) ?? start - 1;
    // A reference takes its engine's totals over as a deal begins.
    const isScoring = (step) => beforeClearing(pictures, step) === step - 1 || (changesTotals(step) && !(isEngines && step === start));
    const scored = own.findLast(isScoring);
    const cell = (side) => {
      const [before, after, due] = [totalIn(tables[start - 1], side), totalIn(tables[end], side), totalIn(pictures[end], side)];
      const gain = before && after ? difference(after, before) : 0;
      const other = differences.has(end) && due !== after && html("em", {}, `${data.reference}: ${due}`);
      return html("td", {}, Number(gain) !== 0 && html("small", {}, `${gain > 0 ? "+" : ""}${gain}`), " ", after, other);
    };
    const number = steps[start - 1].deal;
    return html(
      "tr",
      { "data-go": start, class: own.at(-1) === faultStep && "failed" },
      html("th", { scope: "row" }, html("button", { "aria-label": `Deal ${number}` }, String(number))),
      sides.map(cell),
      html("td", { class: "outcome" }, scored && outcome(start, scored, viewer)),
    );
  };
  const heading = (name, kind) => html("th", { scope: "col", class: kind ?? null }, name);
  const head = [["deal", ...sides].map((name) => heading(name)), heading(data.reference ? `outcome, by ${data.reference}` : "outcome", "outcome")];
  const whose = data.reference && `, with the totals of ${isEngines ? "the engine" : data.reference}`;
  return [
    html("h2", { class: "caption" }, "Score sheet", whose),
    html("table", {}, html("thead", {}, html("tr", {}, head)), html("tbody", {}, dealStarts.filter((start) => start <= last).map(row))),
  ];
}
