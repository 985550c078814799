// The page of an outside engine shows what that engine said, and says whose any other table is.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, binary, called, emptyFolder, engine, misdeal, visit } from "./browser.js";
import { assertInWindow, cards, count, goTo, press, rows, stepOf, text } from "./looking.js";

const overpaid = ["--engine", engine("house", binary, "spades", "nil_bonus=75")];
const differing = called("replay 0 --html", ...overpaid);
const leaking = misdeal("replay 0 --html", "--engine", engine("duet", "leak"));

/** Each side's total in a line of the terminal's. */
const printedTotals = (label) => differing.stdout.match(new RegExp(`^${label}.*Scores: NS (\\S+), EW (\\S+)$`, "m")).slice(1);
const scoresIn = (page, table) => page.locator(`${table} .board .chip`, { hasText: "score" }).locator("b").allTextContents();

for (const [name, size] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${name}, a difference shows both tables and every side's total in each`, () =>
    visit(differing.file, size, async (page) => {
      const [own, due] = [printedTotals("In the engine"), printedTotals("Ends in")];
      assert.notDeepEqual(own, due);
      assert.equal(await text(page, ".whose"), "The engine's table");
      assert.match(await text(page, "#reference summary"), /^Table by misdeal/);
      assert.deepEqual([await scoresIn(page, "#table"), await scoresIn(page, "#reference")], [own, due]);
      const [head, , ...totals] = await rows(page, ".comparison");
      assert.deepEqual([head, totals], [["", "the engine", "misdeal"], [["NS", own[0], due[0]], ["EW", own[1], due[1]]]]);
      await assertInWindow(page, ".comparison");
      assert.ok((await rows(page, "#sheet")).at(-1).some((cell) => cell.endsWith(`${own[1]}misdeal: ${due[1]}`)));
      await goTo(page, 1);
      assert.deepEqual([await count(page, "#reference .felt"), (await cards(page, "#table ")).length], [0, 52]);
    }));

  test(`on a ${name}, a leak shows both views, marked where they differ`, () =>
    visit(leaking, size, async (page) => {
      const [real, swapped] = await page.locator("#leak pre").allTextContents();
      const marks = await page.locator("#leak mark").allTextContents();
      const swappedCards = await cards(page, "#fault ");
      assert.ok(marks.length > 1 && marks.every((mark) => swappedCards.some((card) => mark.includes(card))), marks.join());
      assert.deepEqual(JSON.parse(real).hand, JSON.parse(swapped).hand);
      assert.notDeepEqual(JSON.parse(real).other, JSON.parse(swapped).other);
      const [viewer] = (await text(page, "#leak h2")).match(/P\d/);
      await press(page, viewer);
      assert.ok(await page.locator("#leak").isVisible());
      await press(page, viewer === "P1" ? "P2" : "P1");
      assert.ok(await page.locator("#leak").isHidden());
    }));
}

test("a Rust game's leak shows both views too, or the event that names a card", async () => {
  for (const [seed, texts] of [["hearts 0 --plant early-pass-seen", 2], ["euchre 2 --plant discard-shown", 1]]) {
    await visit(misdeal(`replay ${seed} --html`), {}, async (page) => {
      assert.equal(await count(page, "#leak pre"), texts);
      await assertInWindow(page, "#leak mark");
    });
  }
});

test("an accepted difference is marked where the match met it", () => {
  const known = emptyFolder();
  const engineWithBug = ["--engine", `${binary} serve euchre --plant left-bower-suit`];
  misdeal("run --seeds 0 --checks fast --json", ...engineWithBug, "--save", known);
  return visit(misdeal("replay 0 --step 54 --html", ...engineWithBug, "--accept", known), {}, async (page) => {
    assert.match(await text(page, "#fault"), /^Differs engine-legal.*misdeal's answer/);
    assert.equal(await page.locator("#log .differs").first().getAttribute("data-step"), "54");
    assert.equal(await count(page, ".felt"), 2);
  });
});

test("where an engine shows no cards, the page says whose they are", () =>
  visit(misdeal("replay 0 --html", "--engine", engine("house", binary, "spades", "nil_bonus=75", "no-zones")), {}, async (page) => {
    assert.match(await text(page, ".whose"), /The cards are as misdeal has them, since the engine shows none/);
    assert.deepEqual(await scoresIn(page, "#table"), printedTotals("In the engine"));
  }));

test("--seat shows the view that an outside engine gave that seat, and no other's", () => {
  const { file, stdout } = called("replay 0 --seat P2 --step 2 --html", "--engine", engine("duet"));
  return visit(file, PHONE, async (page) => {
    const view = await text(page, "#own-view pre");
    assert.ok(stdout.includes(`The view that the engine gave P2 after step 2:\n  ${view}`), stdout);
    const { hand, played } = JSON.parse(view);
    assert.deepEqual([hand, played.length], [await cards(page, '[data-owner="P2"] '), 1]);
    const [json] = file.match(/(?<=id="data">)[^<]*/);
    assert.deepEqual(new Set(json.match(/\b[2-9TJQKA][SHDC]\b/g)), new Set([...hand, ...played]));
  });
});

test("a seat's page of a compared engine has none of that engine's hidden cards", () => {
  const [json] = misdeal("replay 0 --seat N --step 1 --html", ...overpaid).match(/(?<=id="data">)[^<]*/);
  assert.equal(new Set(json.match(/\b[2-9TJQKA][SHDC]\b/g)).size, 13);
});

test("an optional action shows while it is on offer, and in the log once it is taken", () => {
  const announcing = ["--engine", engine("duet", "announces")];
  const seeds = Array.from({ length: 30 }, (_, seed) => seed);
  const seed = seeds.find((it) => called(`replay ${it} --html`, ...announcing).stdout.includes("P2 announce"));
  return visit(misdeal(`replay ${seed} --html`, ...announcing), PHONE, async (page) => {
    assert.equal(await text(page, '[aria-label="P2"] .offer'), "may announce");
    await press(page, "P1");
    assert.equal(await count(page, ".offer"), 0);
    await press(page, "All cards");
    await page.locator("#log button", { hasText: "optional" }).click();
    assert.deepEqual([await text(page, "#now"), await count(page, ".offer")], ["P2 announce", 0]);
    assert.ok((await stepOf(page)) > 1);
  });
});
