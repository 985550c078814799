// The run page: a verdict, and a section for each game.

/**
 * @typedef {{rules: string[], bots: string | null, plain: boolean, plant: string | null,
 *   checks: string, engine?: {command: string | null, reference?: string, laws_only: boolean} | null}} Settings
 */
/**
 * @typedef {{game: string, verdict: string, gaps: {label: string, text: string}[], settings: Settings,
 *   seeds: string, matches: number, deals: number, deals_compared?: number, decisions: number,
 *   digest: string, longest_match: number, phases: string[], leaks: string | null,
 *   transitions: Transition[], situations: Record<string, number>, laws: Record<string, number>,
 *   options: Record<string, Record<string, number>>, checks: Record<string, number>, failures: Failure[]}} Game
 */

/**
 * @param {string} verdict
 * @returns {HTMLElement}
 */
function verdictBadge(verdict) {
  return html("span", { class: `badge ${{ ok: "good", failed: "bad" }[verdict] ?? "unsure"}` }, verdict);
}

/**
 * @param {number} count
 * @param {number} total
 * @returns {string} A percentage that is 0 or 100 only when it is exactly that.
 */
function rate(count, total) {
  const percent = total === 0 ? 0 : (100 * count) / total;
  if (percent > 99.9 && count < total) return "> 99.9%";
  if (percent > 0 && percent < 0.001) return "< 0.001%";
  return `${percent < 1 ? Number(percent.toPrecision(2)) : percent.toFixed(1)}%`;
}

/**
 * @param {string[]} headings
 * @param {[string, number][]} counts
 * @param {number} [total] If given, each count is also shown as a share of it.
 * @returns {HTMLElement}
 */
function countsTable(headings, counts, total) {
  const share = (count) => {
    const cell = html("td", { class: "share" }, rate(count, total));
    cell.style.setProperty("--share", `${(100 * count) / Math.max(total, 1)}%`);
    return cell;
  };
  const row = ([name, count]) =>
    html(
      "tr",
      { class: count === 0 && "unreached" },
      html("th", { scope: "row" }, name),
      html("td", {}, count === 0 ? "never" : grouped(count)),
      total !== undefined && share(count),
    );
  const head = html("tr", {}, headings.map((heading) => html("th", { scope: "col" }, heading)));
  return html("div", { class: "counts" }, html("table", {}, html("thead", {}, head), html("tbody", {}, counts.map(row))));
}

/**
 * @param {Game} game
 * @returns {[string, number][]}
 */
function transitionCounts(game) {
  return game.transitions.map(({ from, to, count }) => [`${from} → ${to}`, count]);
}

/**
 * An option's commonest values, and one row for all the others.
 * @param {string} option
 * @param {Record<string, number>} values
 * @returns {[string, number][]}
 */
function commonest(option, values) {
  const rows = Object.entries(values).sort(([, one], [, other]) => other - one);
  const rest = rows.length > 5 ? rows.splice(4) : [];
  if (rest.length > 0) rows.push([`(${rest.length} others)`, rest.reduce((sum, [, count]) => sum + count, 0)]);
  return rows.map(([value, count]) => [`${option}=${value}`, count]);
}

/**
 * @param {Game} game
 * @returns {HTMLElement}
 */
function coverageView(game) {
  const isCounted = game.settings.checks !== "none";
  const part = (title, ...content) => html("div", {}, html("h3", { class: "caption" }, title), content);
  const table = (headings, counts, total) => {
    const absent = !isCounted ? "Not counted." : Object.keys(counts).length === 0 && "None.";
    return absent ? html("p", { class: "faint" }, absent) : countsTable(headings, Object.entries(counts), total);
  };
  const options = Object.entries(game.options).flatMap(([option, values]) => commonest(option, values));
  const transitions = countsTable(["transition", "taken"], transitionCounts(game));
  return html(
    "div",
    { class: "coverage" },
    part(
      "Phases",
      html("div", { class: "diagram" }, phaseDiagram(game.phases, game.transitions, isCounted)),
      isCounted && html("details", {}, html("summary", {}, "Table of transitions"), transitions),
    ),
    part("Situations", table(["situation", "matches", "rate"], game.situations, game.matches)),
    options.length > 0 && part("Options", countsTable(["value", "matches", "rate"], options, game.matches)),
    part("Laws", table(["law", "exercised"], game.laws)),
    part("Checks", table(["check", "exercised"], game.checks)),
  );
}

/**
 * @param {Game} game
 * @param {number} index
 * @returns {HTMLElement}
 */
function gameView(game, index) {
  const { rules, bots, plain, plant, checks, engine } = game.settings;
  const setup = [
    ["engine", engine?.command && engine.command + (engine.laws_only ? " (--laws-only)" : "")],
    ["reference", engine?.reference],
    ["seeds", !haveSameSeeds() && game.seeds],
    ["checks", checks],
    ["rules", rules.join(", ")],
    ["bots", bots],
    ["variation", plain && "none"],
    ["planted bug", plant],
    ["digest", game.digest],
    ["leaks", game.leaks],
  ];
  const totals = [
    ["matches", grouped(game.matches)],
    ["deals", grouped(game.deals)],
    ["deals compared in full", game.deals_compared !== undefined && grouped(game.deals_compared)],
    ["decisions", grouped(game.decisions)],
    ["longest match", counted(game.longest_match, "deal")],
  ];
  return html(
    "section",
    { class: "panel game", id: `game-${index}` },
    html("div", {}, html("h2", {}, game.game, " ", verdictBadge(game.verdict)), terms(setup, "setup")),
    terms(totals, "totals"),
    game.gaps.length > 0 && terms(game.gaps.map(({ label, text }) => [label, text]), "notice gaps"),
    game.failures.map((failure, place) => failureView(failure, `${index}-${place}`)),
    coverageView(game),
  );
}

/** @returns {boolean} Under `--time`, each game gets through as many as it can. */
function haveSameSeeds() {
  return data.games.every((game) => game.seeds === data.games[0].seeds);
}

/** @returns {HTMLElement} */
function runHeader() {
  const { games, shard, version } = data;
  const setup = [
    ["seeds", haveSameSeeds() && games[0].seeds],
    ["shard", shard && `${shard.index} of ${shard.count}`],
    ["matches", grouped(games.reduce((sum, game) => sum + game.matches, 0))],
    ["version", version],
  ];
  const link = (game, index) => html("a", { href: `#game-${index}` }, game.game, " ", verdictBadge(game.verdict));
  return html(
    "header",
    {},
    html("h1", {}, "misdeal run ", verdictBadge(data.verdict)),
    terms(setup, "setup"),
    games.length > 1 && html("nav", { "aria-label": "Games" }, games.map(link)),
  );
}

document.title = `${data.verdict} · misdeal run`;
fill(
  document.querySelector("main"),
  runHeader(),
  data.notices.map((notice) => html("p", { class: "notice", role: "alert" }, notice)),
  data.games.map(gameView),
);
