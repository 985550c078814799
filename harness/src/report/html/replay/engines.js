// What an outside engine itself said: where it differs from its reference, and the views that it gave.

/**
 * Says whose table is drawn, where a match has two engines.
 * @param {Viewer} viewer
 * @returns {Content}
 */
function tableCaption(viewer) {
  const { reference } = data;
  if (!reference) return null;
  if (!enginePictures.some((picture) => picture)) return `Table by ${reference}`;
  if (viewer === null && engineShowsCards) return "The engine's table";
  const why = viewer === null ? "the engine shows none" : `${reference} knows which ${viewer} may see`;
  return `The engine's turn and totals. The cards are as ${reference} has them, since ${why}.`;
}

/**
 * The two engines' turns and totals, side by side.
 * @param {number} at
 * @returns {Content}
 */
function comparisonView(at) {
  const both = [enginePictures[at], pictures[at]];
  if (!both.every((picture) => picture)) return null;
  const row = (name, values) =>
    html(
      "tr",
      { class: values[0] !== values[1] && "unlike" },
      html("th", { scope: "row" }, name),
      values.map((value) => html("td", {}, value ?? "none")),
    );
  const totals = sides.map((side) => row(side, both.map((picture) => totalIn(picture, side))));
  const head = ["", "the engine", data.reference].map((name) => html("th", { scope: "col" }, name));
  return html(
    "table",
    { class: "comparison" },
    html("thead", {}, html("tr", {}, head)),
    html("tbody", {}, row("turn", both.map((picture) => picture.turn)), totals),
  );
}

/**
 * A line that stands for the reference's table while that is folded away.
 * @param {Picture} picture
 * @returns {string}
 */
function referenceSummary({ counters }) {
  const common = counters.filter(({ owner }) => owner === null).map(({ name, value }) => `${name} ${value}`);
  return [`Table by ${data.reference}`, common.join(", ")].filter((text) => text).join(": ");
}

/**
 * What reached the seat that a leak told too much.
 * @returns {Content}
 */
function leakView() {
  const { viewer, texts } = data.leak;
  const swap = fault.cards.length === 2 ? `With ${fault.cards.join(" and ")} swapped` : "With hidden cards swapped";
  const side = (pieces, index) =>
    html(
      "div",
      {},
      html("h3", {}, ["In this match", swap][index]),
      html("pre", { tabindex: 0 }, pieces.map(([isMarked, text]) => (isMarked ? html("mark", {}, text) : text))),
    );
  return [html("h2", { class: "caption" }, `What ${viewer} is sent`), html("div", { class: "sides" }, texts.map(side))];
}

/**
 * On a page for one seat: the last view that the engine gave it.
 * @param {number} at
 * @returns {Content}
 */
function ownView(at) {
  const given = steps.findLastIndex((step, index) => step.view && index < at);
  return given >= 0 && [
    html("h2", { class: "caption" }, `The view that the engine gave ${data.seat} after step ${given + 1}`),
    html("pre", { tabindex: 0 }, steps[given].view.join("\n")),
  ];
}
