// A run's page, its terminal and its JSON give the same verdict, gaps and causes, merged or not.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, binary, called, emptyFolder, engine, misdeal, save, visit } from "./browser.js";
import { termsIn, text, unwrapped } from "./looking.js";

/** What one command prints, and writes as JSON and as a page. */
function outputs(command, ...more) {
  const json = save("", "json");
  const { file, stdout, status } = called(`${command} --verbose --html`, "--json", json, ...more);
  return { html: file, stdout, status, game: JSON.parse(readFileSync(json, "utf8")).games[0] };
}

/** The gaps are the last of a summary's labelled lines, from the first that is no count. */
function printedGaps(stdout) {
  const summary = stdout.split("\n\n")[0].split("\n");
  const first = summary.findIndex((line) => /^ {2}(not checked|not reached|cut off|cut short|waived|plays|accepted|compared) /.test(line));
  return first < 0 ? "" : unwrapped(summary.slice(first).join(" "));
}

async function assertAgree({ html, stdout, status, game }, verdict, size) {
  assert.deepEqual([game.verdict, status], [verdict, { ok: 0, failed: 1, "nothing checked": 2 }[verdict]]);
  assert.equal(stdout.match(/^\w+: ([^,]+),/)[1].toLowerCase(), verdict);
  const isRepeated = ({ label }, index) => label === "not checked" && index > 0;
  const gapsAsPrinted = game.gaps.map((gap, index) => (isRepeated(gap, index) ? gap.text : `${gap.label} ${gap.text}`));
  assert.equal(printedGaps(stdout), gapsAsPrinted.join(" "));
  const printedCauses = [...stdout.matchAll(/^FAILED \w+: ([\w-]+), seed (\d+)/gm)].map(([, law, seed]) => `${law} Seed ${seed}`);
  const causesOf = (failures, title) => failures.flatMap(({ law, causes }) => causes.map((it) => `${law} ${title(it)}`));
  assert.deepEqual(printedCauses.toSorted(), causesOf(game.failures, ({ seed }) => `Seed ${seed}`).toSorted());
  await visit(html, size, async (page) => {
    assert.deepEqual(await page.locator(".badge").allTextContents(), [verdict, verdict]);
    assert.equal(await page.locator(".badge.good").count(), verdict === "ok" ? 2 : 0);
    const gaps = await page.locator(".gaps > div").evaluateAll((all) => all.map((it) => [...it.children].map((part) => part.textContent)));
    assert.deepEqual(gaps, game.gaps.map(({ label, text }) => [label, text]));
    const titles = (kind) =>
      page.locator(`.${kind} li`).evaluateAll((all) => all.map((it) => `${it.closest("article").querySelector(".law").textContent} ${it.querySelector("b").textContent}`));
    assert.deepEqual(await titles("failure"), printedCauses);
    assert.deepEqual(await titles("accepted"), causesOf(game.accepted, ({ file }) => file));
    const reports = unwrapped((await page.locator(".failure pre").allTextContents()).join(" "));
    for (const { expected, found } of game.failures.flatMap(({ causes }) => causes)) {
      for (const words of [`expected ${expected}`, `found ${found}`]) {
        assert.ok(unwrapped(stdout).includes(words) && reports.includes(words), words);
      }
    }
    const totals = Object.fromEntries(await termsIn(page.locator(".game")));
    assert.equal(totals["deals compared in full"], game.deals_compared?.toString());
  });
}

const wrongBags = `${binary} serve spades --plant bags-from-score`;
const house = engine("house", binary, "euchre", "target=5");
const known = emptyFolder();
misdeal("run euchre --plant partner-gets-turn --matches 20 --json", "--save", known);

for (const [name, [verdict, command, ...more]] of Object.entries({
  "a Rust game": ["ok", "run hearts --matches 4"],
  "few checks": ["ok", "run hearts --matches 4 --checks fast"],
  "several causes": ["failed", "run euchre --plant left-bower-suit --matches 30"],
  "an accepted cause": ["ok", "run euchre --plant partner-gets-turn --matches 20", "--accept", known],
  "a compared engine": ["ok", "run --matches 4 --ignore chooser", "--engine", engine("house", binary, "euchre")],
  "a compared engine that differs": ["failed", "run --matches 2 --checks fast", "--engine", wrongBags],
  "a house rule": ["failed", "run --matches 6", "--engine", house],
  "an engine that is never asked to decide": ["nothing checked", "run --matches 2", "--engine", engine("duet", "idle")],
})) {
  test(`for ${name}, the three agree`, () => assertAgree(outputs(command, "--save", emptyFolder(), ...more), verdict, DESKTOP));

  test(`for ${name}, the three agree after a merge`, () => {
    const folder = emptyFolder();
    const shards = [1, 2].map((index) => save(misdeal(`${command} --shard ${index}/2 --json`, "--save", folder, ...more), "json"));
    return assertAgree(outputs("merge", ...shards), verdict, PHONE);
  });
}

test("a house rule is named as its cause's explanation, and an accepted cause has its situation", async () => {
  await visit(misdeal("run --matches 6 --save saved --html", "--engine", house), {}, async (page) => {
    assert.match(await text(page, ".lead"), /explained by the house rule `target: 5`/);
  });
  const accepted = emptyFolder();
  misdeal("run hearts --plant moon-keeps-points --matches 100 --json", "--save", accepted);
  await visit(misdeal("run hearts --plant moon-keeps-points --matches 20 --html", "--accept", accepted), {}, async (page) => {
    assert.match(await text(page, ".accepted .lead"), /only at `moon`.*Open the replay/);
  });
});
