// Where the reader is in the match, and the controls that move them.

const page = Object.fromEntries([...document.querySelectorAll("[id]")].map((it) => [it.id, it]));

const viewers = data.seat ? [data.seat] : [null, ...data.seats];

/**
 * Where the address says that the reader is, so that a reload or a link keeps the place.
 * @returns {{at: number, viewer: Viewer}}
 */
function addressedPlace() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [step, seat] = [Number(address.get("step") ?? NaN), address.get("seat")];
  const at = steps[step - 1] || step === 0 ? step : (data.step ?? faultStep ?? Math.min(1, steps.length));
  return { at, viewer: viewers.includes(seat) ? seat : viewers[0] };
}

const state = addressedPlace();
/** A browser takes only so many new addresses in a few seconds, so the last is written again after a pause. */
const ADDRESS_PAUSE = 1000;
let addressTimer;

/** @returns {void} */
function writeAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  address.set("step", state.at);
  address.delete("seat");
  if (state.viewer !== viewers[0]) address.set("seat", state.viewer);
  try {
    if (!signal.aborted) history.replaceState(null, "", `#${address}`);
  } catch {
    addressTimer = setTimeout(writeAddress, ADDRESS_PAUSE);
  }
}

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
  const isByReference = data.reference && steps[at - 1]?.kind === "table";
  fill(page.now, isByReference && `By ${data.reference}: `, told(at, viewer).join("; "));
}

/** @returns {void} */
function drawTable() {
  const { at, viewer } = state;
  const [scene, caption] = [sceneAt(picturesFor(viewer), at, viewer), tableCaption(viewer)];
  const notice = scene
    ? `Step ${at} didn't finish, so this is the table as it stood at step ${scene.shown}.`
    : `There is no table to show: ${data.stopped ? "no match could begin" : "the engine didn't give one"}.`;
  fill(
    page.table,
    scene?.shown !== at && html("p", { class: "notice" }, notice),
    scene && [caption && html("h2", { class: "whose" }, caption), tableView(scene)],
  );
  fill(page.changes, changesView(changesAt(picturesFor(viewer), at, viewer)));
  const [isFault, here] = [at === faultStep, (viewer === null && differences.get(at)) || []];
  page.fault.hidden = !isFault && here.length === 0;
  page.fault.classList.toggle("passed-over", !isFault);
  fill(
    page.fault,
    isFault ? faultView(viewer, scene?.picture.zones ?? []) : here.map(differenceView),
    here.length > 0 && comparisonView(at),
  );
}

/** @returns {void} */
function drawReference() {
  const { at, viewer } = state;
  const [summary, body] = page.reference.children;
  // In a deal that the engine finishes alone, its table is the only one.
  const scene = viewer === null && data.reference && pictures[at] !== enginePictures[at] && sceneAt(pictures, at, null);
  page.reference.hidden = !scene || !engineShowsCards;
  fill(summary, scene && referenceSummary(scene.picture));
  fill(body, scene && page.reference.open && tableView(scene));
}

/** Whether the reference's table was opened for a difference, and not by the reader. */
let isOpenForDifference = false;

/** @returns {void} */
function drawEngine() {
  const { at, viewer } = state;
  if (differences.has(at) ? !page.reference.open : isOpenForDifference) {
    page.reference.open = isOpenForDifference = differences.has(at);
  }
  drawReference();
  const isLeak = at === faultStep && data.leak?.texts.length > 0;
  page.leak.hidden = !isLeak || (viewer !== null && (COMPASS[viewer] ?? viewer) !== data.leak.viewer);
  fill(page.leak, !page.leak.hidden && leakView());
  for (const text of page.leak.querySelectorAll("pre")) {
    text.scrollTop = (text.querySelector("mark")?.offsetTop ?? 0) - text.clientHeight / 2;
  }
  const own = ownView(at);
  page["own-view"].hidden = !own;
  fill(page["own-view"], own);
}

/** It only ever falls until the window changes, so that the table holds still from step to step. */
let zoom = 1;

/**
 * Where seats sit round the table, shrinks it until the window holds it all.
 * @returns {void}
 */
function fitTable() {
  const felt = page.table.querySelector(".felt");
  // A leak's views come first, and the table is scrolled to.
  if (!felt || !page.leak.hidden) return;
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
  page.scenario.hidden = !data.handout?.files.length || viewer !== null;
}

/** @returns {void} */
function drawLog() {
  const { at, viewer } = state;
  const hadFocus = page.log.contains(document.activeElement);
  fill(page.deal, at === 0 ? "Start" : `Deal ${steps[at - 1].deal}`, viewer && `, as ${viewer} saw it`, data.reference && `, told by ${data.reference}`);
  fill(page.log, logView(at, viewer));
  const current = page.log.querySelector("[aria-current]");
  // `scrollIntoView` would move the page as well as the log.
  page.log.scrollTop = current.offsetTop - Math.max(0, page.log.clientHeight - current.offsetHeight) / 2;
  if (hadFocus) current.focus({ preventScroll: true });
}

/** @returns {void} */
function draw() {
  drawControls();
  drawTable();
  drawEngine();
  drawSheets();
  drawLog();
  fitTable();
}

/**
 * @param {Partial<typeof state>} change
 * @returns {void}
 */
function show(change) {
  Object.assign(state, change);
  draw();
  writeAddress();
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, ADDRESS_PAUSE);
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
  page.reference.addEventListener("toggle", drawReference);
  page.scenario.addEventListener("toggle", () => {
    const bySeed = data.seed_command && handoutView({ files: [], command: data.seed_command });
    const text = html("pre", { tabindex: 0 }, data.handout.files[0].text);
    fill(page.scenario, page.scenario.firstElementChild, page.scenario.open && [text, bySeed]);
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

const subtitle = data.seat ? `as ${data.seat} saw it` : data.seed !== undefined && `seed ${data.seed}`;
document.title = `${data.game}${subtitle ? `, ${subtitle}` : ""}${fault ? `: ${fault.law}` : ""} · misdeal`;
fill(
  page.heading,
  data.back && html("a", { href: data.back }, "← The run"),
  html("h1", {}, data.game, " ", html("small", {}, subtitle)),
  terms(
    [
      ["rules", subtitle && (data.rules ?? "the defaults")],
      ["start", data.start],
      ["bots", data.bots && data.bots + (data.skew > 0 ? `, ${data.skew}% of deals skewed` : "")],
    ],
    "setup",
  ),
);
fill(page.views, [...viewButtons.values()]);
fill(page.tools, data.handout && handoutView(data.handout));
page.sheet.hidden = page["to-sheet"].hidden = dealStarts.length === 0;
page.slider.max = steps.length;
page.jump.hidden = !fault;
listen();
draw();
