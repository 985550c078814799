// Where the reader is in the match, and the controls that move them.

const page = Object.fromEntries([...document.querySelectorAll("[id]")].map((it) => [it.id, it]));

/** @type {{at: number, viewer: Viewer}} */
const state = { at: data.step ?? faultStep ?? Math.min(1, steps.length), viewer: data.seat };

/** @type {{button: string, key: string, from: (at: number) => number}[]} */
const MOVES = [
  { button: "first", key: "Home", from: () => 0 },
  { button: "previous-deal", key: "PageUp", from: (at) => dealStarts.findLast((start) => start < at) ?? 0 },
  { button: "previous", key: "ArrowLeft", from: (at) => Math.max(at - 1, 0) },
  { button: "next", key: "ArrowRight", from: (at) => Math.min(at + 1, steps.length) },
  { button: "next-deal", key: "PageDown", from: (at) => dealStarts.find((start) => start > at) ?? steps.length },
  { button: "last", key: "End", from: () => steps.length },
];

/** As in `table.css`. */
const ROUND_TABLE = window.matchMedia("(min-width: 900px)");
/** Cards any smaller can't be read. */
const LEAST_ZOOM = 0.6;

const viewers = data.seat ? [data.seat] : [null, ...data.seats];
const viewButtons = new Map(viewers.map((seat) => [seat, html("button", {}, seat ?? "All cards")]));

/** @returns {void} */
function drawControls() {
  const { at, viewer } = state;
  const position = `step ${at} of ${steps.length}`;
  page.slider.value = at;
  page.slider.setAttribute("aria-valuetext", position);
  fill(page.position, position);
  // A `disabled` button would drop the keyboard's focus.
  for (const move of MOVES) page[move.button].setAttribute("aria-disabled", move.from(at) === at);
  for (const [seat, button] of viewButtons) button.setAttribute("aria-pressed", seat === viewer);
  fill(page.now, told(at, viewer).join("; "));
}

/** @returns {void} */
function drawTable() {
  const { at, viewer } = state;
  const shown = pictures.findLastIndex((picture, step) => picture && step <= at);
  const changes = changesAt(at, viewer);
  const marked = at === faultStep ? data.fault.cards : [];
  const notice =
    shown < 0
      ? "There is no table to show: the engine didn't give one."
      : `Step ${at} didn't finish, so this is the table as it stood at step ${shown}.`;
  // An empty table explains no score, so the cards and counters stay for one more step.
  const isCleared = clearsTable(at);
  const { zones, counters } = pictures[isCleared ? at - 1 : shown] ?? { zones: [] };
  fill(
    page.table,
    shown !== at && html("p", { class: "notice" }, notice),
    shown >= 0 && tableView({ picture: { ...pictures[shown], zones, counters }, viewer, changes, marked, isCleared }),
  );
  fill(page.changes, changesView(changes));
  page.fault.hidden = at !== faultStep;
  fill(page.fault, at === faultStep && faultView(viewer, zones));
}

/** It only ever falls until the window changes, so that the table holds still from step to step. */
let zoom = 1;

/**
 * Where seats sit round the table, shrinks it until the window holds it all.
 * @returns {void}
 */
function fitTable() {
  const felt = page.table.querySelector(".felt");
  if (!felt) return;
  const overflows = () => felt.getBoundingClientRect().bottom + window.scrollY > window.innerHeight - 4;
  felt.style.zoom = zoom;
  while (ROUND_TABLE.matches && zoom > LEAST_ZOOM && overflows()) felt.style.zoom = zoom -= 0.02;
}

/** What the sheet was last drawn for. A long one is too slow to draw at every step. */
let sheetKey;

/** @returns {void} */
function drawSheets() {
  const { at, viewer } = state;
  const calls = callsView(at, viewer);
  page.calls.hidden = !calls;
  fill(page.calls, calls).scrollTop = page.calls.scrollHeight;
  const key = `${viewer} ${horizon(at, viewer)}`;
  if (key !== sheetKey) fill(page.sheet, sheetView(horizon(at, viewer), viewer));
  sheetKey = key;
  page.sheet.querySelector("[aria-current]")?.removeAttribute("aria-current");
  page.sheet.querySelector(`[data-go="${dealStartAt(at)}"]`)?.setAttribute("aria-current", "true");
  // It names every card.
  page.scenario.hidden = !data.scenario || viewer !== null;
}

/** @returns {void} */
function copyCommand() {
  // The clipboard may be barred, and then the keyboard can copy the selection.
  window.getSelection().selectAllChildren(page.command);
  navigator.clipboard?.writeText(data.command).then(() => fill(page.copy, "Copied"), () => {});
}

/** @returns {void} */
function drawLog() {
  const { at, viewer } = state;
  const hadFocus = page.log.contains(document.activeElement);
  fill(page.deal, at === 0 ? "Start" : `Deal ${steps[at - 1].deal}`, viewer && `, as ${viewer} saw it`);
  fill(page.log, logView(at, viewer));
  const current = page.log.querySelector("[aria-current]");
  // `scrollIntoView` would move the page as well as the log.
  page.log.scrollTop = current.offsetTop - Math.max(0, page.log.clientHeight - current.offsetHeight) / 2;
  if (hadFocus) current.focus({ preventScroll: true });
}

/**
 * @param {Partial<typeof state>} change
 * @returns {void}
 */
function show(change) {
  Object.assign(state, change);
  drawControls();
  drawTable();
  drawSheets();
  drawLog();
  fitTable();
}

/** @returns {void} */
function listen() {
  for (const move of MOVES) page[move.button].addEventListener("click", () => show({ at: move.from(state.at) }));
  for (const [viewer, button] of viewButtons) button.addEventListener("click", () => show({ viewer }));
  page.slider.addEventListener("input", () => show({ at: page.slider.valueAsNumber }));
  page.jump.addEventListener("click", () => {
    // The cards at fault may be ones that the seat can't see.
    show({ at: faultStep, viewer: viewers[0] });
    window.scrollTo(0, 0);
  });
  page.log.addEventListener("click", (event) => {
    const entry = event.target.closest("[data-step]");
    if (entry) show({ at: Number(entry.dataset.step) });
  });
  const goThere = (event) => {
    const entry = event.target.closest("[data-go]");
    if (!entry) return;
    show({ at: Number(entry.dataset.go) });
    window.scrollTo(0, 0);
  };
  for (const panel of [page.sheet, page.calls]) panel.addEventListener("click", goThere);
  page["to-sheet"].addEventListener("click", () => page.sheet.scrollIntoView());
  page.copy.addEventListener("click", copyCommand);
  page.scenario.addEventListener("toggle", () => {
    page.scenario.querySelector("pre")?.remove();
    if (page.scenario.open) page.scenario.append(html("pre", { tabindex: 0 }, data.scenario));
  });
  const move = (event) => {
    const { from } = MOVES.find(({ key }) => key === event.key) ?? {};
    if (!from || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    show({ at: from(state.at) });
  };
  const refit = () => {
    zoom = 1;
    fitTable();
  };
  document.addEventListener("keydown", move, { signal });
  window.addEventListener("resize", refit, { signal });
}

const subtitle = data.seat ? `as ${data.seat} saw it` : `seed ${data.seed}`;
document.title = `${data.game}, ${subtitle}${data.fault ? `: ${data.fault.law}` : ""} · misdeal`;
fill(
  page.heading,
  data.back && html("a", { href: data.back }, "← The run"),
  html("h1", {}, data.game, " ", html("small", {}, subtitle)),
  terms(
    [
      ["rules", data.rules ?? "the defaults"],
      ["start", data.start],
      ["bots", data.bots && data.bots + (data.skew > 0 ? `, ${data.skew}% of deals skewed` : "")],
    ],
    "setup",
  ),
);
fill(page.views, [...viewButtons.values()]);
fill(page.command, data.command);
page.command.hidden = page.copy.hidden = !data.command;
page.sheet.hidden = page["to-sheet"].hidden = dealStarts.length === 0;
page.slider.max = steps.length;
page.jump.hidden = !data.fault;
listen();
show({});
