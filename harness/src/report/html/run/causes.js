// A law's failure or its accepted faults, cause by cause.

/**
 * `expected` and `found` are those of its replay, and `report` is what the terminal prints of its seed.
 * @typedef {{title: string, extent: string | null, expected: string | null, found: string | null,
 *   advice?: string | null, shrunk_steps?: number | null, film: string | null, handout: Handout | null,
 *   report?: string}} Cause
 */
/** @typedef {{law: string, is_accepted: boolean, count: number | null, causes: Cause[]}} Failure */

/**
 * @param {Cause} cause
 * @param {string} address The numbers of its game, its failure and itself.
 * @param {boolean} isFirst
 * @returns {HTMLElement}
 */
function causeView(cause, address, isFirst) {
  const { title, extent, expected, found, advice, shrunk_steps: steps, film, handout, report } = cause;
  const isShrunk = Number.isInteger(steps);
  const summary = isShrunk ? "The report on the whole match, before it was shrunk" : "The report";
  return html(
    "li",
    { id: `cause-${address}` },
    html(
      "div",
      { class: "lead" },
      html("p", {}, html("b", {}, title), extent && `, ${extent}`, isShrunk && `, shrunk to ${counted(steps, "step")}`),
      film && html("a", { href: `#replay=${address}` }, "Open the replay"),
    ),
    terms([["expected", expected], ["found", found], ["advice", advice]], "facts"),
    handout && handoutView(handout),
    // A block that scrolls must take focus for a keyboard to scroll it.
    report && html("details", { open: isFirst && !film }, html("summary", {}, summary), html("pre", { tabindex: 0 }, report)),
  );
}

/**
 * @param {Failure} failure
 * @param {string} address
 * @returns {HTMLElement}
 */
function failureView({ law, is_accepted: isAccepted, count, causes }, address) {
  const extent = [isAccepted && "accepted", count !== null && `in ${counted(count, "match")}`].filter((it) => it);
  return html(
    "article",
    { class: isAccepted ? "accepted" : "failure" },
    html("h3", {}, html("span", { class: "law" }, law), " ", html("small", {}, extent.join(", "))),
    html("ol", { class: "causes" }, causes.map((it, index) => causeView(it, `${address}-${index}`, index === 0))),
  );
}
