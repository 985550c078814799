// A phase diagram. Phases stand in a column in the game's own order. A transition to the next one
// drops straight down; the others run in lanes, forwards on the right and back on the left.

/** @typedef {{from: string, to: string, count: number}} Transition */
/**
 * `from` and `to` are rows. `side` is 1 for the right, -1 for the left and 0 for straight down.
 * @typedef {{transition: Transition, label: string, from: number, to: number, side: number,
 *   lane: number, leaves: number, arrives: number}} Edge
 */

/** In pixels. The diagram's font is monospaced, so text is measured by counting. */
const LETTER = 7.3;
const ROW_GAP = 36;
const PORT_GAP = 12;
const CORNER = 6;
const LONGEST_NAME = 22;

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...Content} content
 * @returns {SVGElement}
 */
function svg(tag, attributes, ...content) {
  return fill(dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), content);
}

/**
 * Gives each edge the innermost lane that is free, short edges first so that they nest.
 * @param {Edge[]} edges
 * @returns {void}
 */
function assignLanes(edges) {
  const reach = ({ from, to }) => (from === to ? [from - 0.5, to + 0.5] : [Math.min(from, to), Math.max(from, to)]);
  const overlap = ([top, bottom], [otherTop, otherBottom]) => top < otherBottom && otherTop < bottom;
  const placed = [];
  for (const edge of [...edges].sort((a, b) => Math.abs(a.to - a.from) - Math.abs(b.to - b.from))) {
    const rivals = placed.filter((other) => other.side === edge.side && overlap(reach(edge), reach(other)));
    while (rivals.some((other) => other.lane === edge.lane)) edge.lane += 1;
    placed.push(edge);
  }
}

/**
 * Spreads the edges that meet one side of a box, in an order in which they don't cross there.
 * @param {Edge[]} edges Those on that side.
 * @param {number} row
 * @returns {number} How many meet it.
 */
function assignPorts(edges, row) {
  const port = (edge, end, other) => ({ edge, end, order: Math.sign(other - row) / edge.lane });
  const ports = [
    ...edges.filter((edge) => edge.from === row).map((edge) => port(edge, "leaves", edge.to)),
    ...edges.filter((edge) => edge.to === row).map((edge) => port(edge, "arrives", edge.from)),
  ].sort((a, b) => a.order - b.order);
  ports.forEach(({ edge, end }, index) => (edge[end] = (index - (ports.length - 1) / 2) * PORT_GAP));
  return ports.length;
}

/**
 * @param {Edge} edge
 * @param {{width: number, height: number, lane: number}} size Of a box, and of a lane.
 * @param {boolean} isCounted
 * @returns {SVGElement}
 */
function edgeView(edge, size, isCounted) {
  const { transition, label, from, to, side } = edge;
  const middle = (row) => row * (size.height + ROW_GAP);
  let line, head, text;
  if (side === 0) {
    const [top, bottom] = [middle(from) + size.height / 2, middle(to) - size.height / 2];
    line = `M0 ${top}V${bottom - 6}`;
    head = `M0 ${bottom}l-4 -8h8z`;
    text = { x: 9, y: (top + bottom) / 2 - 2 };
  } else {
    const [wall, lane] = [(side * size.width) / 2, side * (size.width / 2 + (edge.lane - 0.5) * size.lane + 12)];
    const [start, end] = [middle(from) + edge.leaves, middle(to) + edge.arrives];
    const way = Math.sign(end - start);
    const [across, down] = [side * CORNER, way * CORNER];
    line =
      `M${wall} ${start}H${lane - across}q${across} 0 ${across} ${down}` +
      `V${end - down}q0 ${down} ${-across} ${down}H${wall + side * 6}`;
    head = `M${wall} ${end}l${side * 8} -4v8z`;
    const y = from === to ? middle(from) - size.height / 2 - 6 : middle(from + way / 2);
    text = { x: lane, y, "text-anchor": "middle" };
  }
  return svg(
    "g",
    { class: classes({ edge: true, unreached: isCounted && transition.count === 0 }) },
    svg("title", {}, `${transition.from} → ${transition.to}`),
    svg("path", { class: "line", d: line }),
    svg("path", { class: "head", d: head }),
    svg("text", text, label),
  );
}

/**
 * @param {string[]} declared The phases, in order.
 * @param {Transition[]} transitions
 * @param {boolean} isCounted False where the run kept no counts, so that 0 doesn't mean never.
 * @returns {SVGElement}
 */
function phaseDiagram(declared, transitions, isCounted) {
  const phases = [...new Set([...declared, ...transitions.flatMap(({ from, to }) => [from, to])])];
  const edges = transitions.map((transition) => {
    const [from, to] = [phases.indexOf(transition.from), phases.indexOf(transition.to)];
    const label = !isCounted ? "" : transition.count === 0 ? "never" : grouped(transition.count);
    const side = to === from + 1 ? 0 : to < from ? -1 : 1;
    return { transition, label, from, to, side, lane: 1, leaves: 0, arrives: 0 };
  });
  const sides = [-1, 1].map((side) => edges.filter((edge) => edge.side === side));
  sides.forEach(assignLanes);
  const ports = sides.flatMap((side) => phases.map((_, row) => assignPorts(side, row)));

  const names = phases.map((phase) =>
    [...phase].length > LONGEST_NAME ? `${[...phase].slice(0, LONGEST_NAME - 1).join("")}…` : phase,
  );
  const widest = (texts) => LETTER * Math.max(0, ...texts.map((text) => text.length));
  const labelWidth = widest(edges.map((edge) => edge.label));
  const size = {
    width: Math.max(widest(names) + 28, 2 * labelWidth + 12),
    height: Math.max(32, Math.max(0, ...ports) * PORT_GAP + 6),
    lane: Math.max(labelWidth + 6, 24),
  };
  const [left, right] = sides.map(
    (side) => size.width / 2 + Math.max(0, ...side.map((edge) => edge.lane)) * size.lane + 14,
  );
  const box = (phase, row) => {
    const y = row * (size.height + ROW_GAP);
    const own = edges.filter((edge) => edge.from === row || edge.to === row);
    const unreached = isCounted && own.length > 0 && own.every((edge) => edge.transition.count === 0);
    return svg(
      "g",
      { class: classes({ phase: true, unreached }) },
      svg("title", {}, phase),
      svg("rect", { x: -size.width / 2, y: y - size.height / 2, width: size.width, height: size.height, rx: 8 }),
      svg("text", { y, "text-anchor": "middle" }, names[row]),
    );
  };
  const [width, height] = [left + right, phases.length * (size.height + ROW_GAP)];
  const viewBox = [-left, -(size.height + ROW_GAP) / 2, width, height].join(" ");
  const diagram = svg(
    "svg",
    { viewBox, width, role: "img", "aria-label": "Phase diagram. The table of transitions has the same counts." },
    phases.map(box),
    edges.map((edge) => edgeView(edge, size, isCounted)),
  );
  // Past this it scrolls, since smaller text can't be read.
  diagram.style.minWidth = `${0.75 * width}px`;
  return diagram;
}
