// All of a page can be read at any size, and a reader keeps their place.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, misdeal, visit } from "./browser.js";
import { assertInWindow, boxes, goTo, press, stepOf, text } from "./looking.js";

const run = misdeal("run spades --plant bags-from-score --matches 20 --save saved --html");
const crowded = misdeal("replay oh_hell 5 --rule players=7 --html");

/** Fails if any such element is missing, or hides some of itself behind a scroll bar. */
async function assertWhole(page, selector) {
  const hidden = await page.locator(selector).evaluateAll((all) => all.map((it) => Math.max(it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight)));
  assert.ok(hidden.length > 0 && hidden.every((pixels) => pixels <= 1), `${selector} hides ${hidden} px`);
}

test("on a phone, the command, seven seats' scores and the calls can all be read", () =>
  visit(crowded, PHONE, async (page) => {
    await goTo(page, 200);
    for (const part of ["#tools .command", "#sheet", "#calls"]) await assertWhole(page, part);
    assert.equal((await boxes(page, ".gathered .chip")).length, 7);
    for (const part of [".gathered .chip", "#calls button"]) await assertInWindow(page, part);
  }));

test("on a phone, a cause has the width of the screen", () =>
  visit(run, PHONE, async (page) => {
    await assertWhole(page, ".command");
    for (const { width } of await boxes(page, ".causes dd")) assert.ok(width > 280, `${width} px`);
  }));

for (const [name, size] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${name}, no count's name is broken within a word`, () =>
    visit(run, size, async (page) => {
      const brokenWords = (cells) =>
        cells.flatMap(({ firstChild: node }) =>
          [...node.data.matchAll(/[^\s-]+/g)].flatMap(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            return new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top)).size > 1 ? [word] : [];
          }),
        );
      assert.match(await text(page, ".coverage"), /bag_penalty=100/);
      assert.deepEqual(await page.locator(".counts tbody th").evaluateAll(brokenWords), []);
      await assertWhole(page, ".coverage > div > .counts");
    }));

  test(`on a ${name}, a reload keeps the step and the seat`, () =>
    visit(crowded, size, async (page) => {
      await goTo(page, 33);
      await press(page, "P3");
      await page.reload();
      assert.deepEqual([await stepOf(page), await text(page, "[aria-pressed=true]")], [33, "P3"]);
    }));

  test(`on a ${name}, going back to the run keeps the place`, () =>
    visit(run, size, async (page) => {
      const [cause, back] = [page.locator(".causes li").last(), page.getByRole("link", { name: "The run" })];
      await page.locator(".causes summary").first().click();
      await cause.getByRole("link").evaluate((link) => link.scrollIntoView());
      const { y: before } = await cause.boundingBox();
      assert.ok((await page.evaluate(() => window.scrollY)) > 0);
      // Playwright's own click may scroll first.
      await cause.getByRole("link").evaluate((link) => link.click());
      await back.click();
      await cause.waitFor();
      assert.equal((await cause.boundingBox()).y, before);

      await cause.getByRole("link").click();
      await goTo(page, 7);
      await page.reload();
      assert.equal(await stepOf(page), 7);
      await back.click();
      await cause.waitFor();
      await assertInWindow(page, ".failure:last-of-type li:last-child .lead");
    }));
}
