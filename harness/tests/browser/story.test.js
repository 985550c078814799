// A page tells the whole story to somebody who has only that file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, IS_FIREFOX, PHONE, merged, misdeal, pasted, visit } from "./browser.js";
import { HOSTILE, inventedMatch, withMatch } from "./invented.js";
import { assertInWindow, cards, count, goTo, press, rows, stepOf, text } from "./looking.js";

const bridge = misdeal("replay bridge 5 --plain --html");
const doubled = misdeal("replay hearts 3 --plant duplicate-then-heal --html");
const tied = misdeal("replay spades 63 --plant tie-ends-match --html");
const revoked = misdeal("replay euchre 0 --plant left-bower-suit --html");

test("the page's command copies", { skip: IS_FIREFOX && "a test may not read its clipboard" }, () =>
  visit(doubled, { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await assertInWindow(page, ".command");
    await press(page, "Copy");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await text(page, ".command"));
  }));

test("a page has its file's text and its seed's command, and hides them from a seat", () =>
  visit(revoked, {}, async (page) => {
    await page.locator("#scenario summary").click();
    assert.match(await text(page, "#scenario pre"), /^failure:\n {2}law: referee-legal/m);
    assert.match(pasted(await text(page, "#scenario .command")).stdout, /FAILED euchre: referee-legal[^]*The digest matches/);
    await press(page, "W");
    assert.ok(await page.locator("#scenario").isHidden());
  }));

test("a seat is shown nothing that is yet to come", () =>
  visit(misdeal("replay euchre 2 --plain --html"), {}, async (page) => {
    await goTo(page, 6);
    assert.ok((await count(page, "#log .ahead")) > 0 && (await rows(page, "#sheet")).length > 2);
    const others = await cards(page, '.seat:not([aria-label="West"]) ');
    await press(page, "W");
    assert.equal(await page.locator("#log button").last().getAttribute("data-step"), "6");
    assert.deepEqual((await rows(page, "#sheet")).slice(1), [["1", "0", "0", ""]]);
    const [upcard] = (await text(page, "#log")).match(/(?<=upcard is )../);
    const named = (await page.locator("#view").innerHTML()).match(/\b[2-9TJQKA][SHDC]\b/g);
    assert.deepEqual(others.filter((card) => card !== upcard && named.includes(card)), []);
  }));

test("a step that clears the table shows the bids and tricks that it scored", async () => {
  const assertScored = async (page) => {
    const chips = (await page.locator(".seat .chip").allTextContents()).map((chip) => chip.split(" "));
    const values = (name) => chips.filter(([it]) => it === name).map(([, value]) => Number(value));
    assert.deepEqual([values("bid").length, values("tricks").reduce((sum, it) => sum + it)], [4, 13]);
    assert.equal((await cards(page, ".seat ")).length, 52);
  };
  await visit(tied, {}, async (page) => {
    await assertScored(page);
    assert.match(await text(page, ".board"), /won by NS and EW.*before they were cleared/);
  });
  await visit(misdeal("replay spades 97 --plant tie-ends-match --html"), {}, async (page) => {
    await press(page, "End");
    await assertScored(page);
  });
});

test("the score sheet has a row for each deal, which jumps to it", () =>
  visit(bridge, {}, async (page) => {
    await press(page, "Score sheet");
    const sheet = await rows(page, "#sheet");
    assert.deepEqual([sheet.length, sheet[0]], [9, ["deal", "NS", "EW", "outcome"]]);
    assert.deepEqual(sheet.find((row) => row[3].includes("has a game")).slice(0, 3), ["6", "+220 440", "300"]);
    await page.locator("#sheet tr", { hasText: "has a game" }).first().click();
    assert.deepEqual([await text(page, "#deal"), await stepOf(page)], ["Deal 6", 370]);
    await assertInWindow(page, ".felt");
  }));

test("the auction stays in a column for each seat during play", () =>
  visit(bridge, {}, async (page) => {
    assert.ok(await page.locator("#calls").isHidden());
    await goTo(page, 430);
    const auction = [["N", "E", "S", "W"], ["", "pass", "1H", "pass"], ["2H", "pass", "pass", "pass"]];
    assert.deepEqual(await rows(page, "#calls"), auction);
    await assertInWindow(page, "#calls");
  }));

test("a user's game gets the sheet and the grid, and a secret call stays secret", () => {
  const match = inventedMatch(3, HOSTILE);
  const { opening, steps: [step] } = match;
  const scored = { ...opening, scores: opening.scores.map((score) => ({ ...score, value: "7" })) };
  const call = (seat) => ({ ...step, seat, text: `${seat} wager${HOSTILE}`, picture: opening });
  const steps = [
    { ...step, kind: "chance", seat: null, opens_deal: true, picture: opening },
    ...["P2", "P3", "P1"].map(call),
    { ...step, kind: "table", seat: null, log: [HOSTILE], picture: scored },
  ];
  return visit(withMatch(bridge, { ...match, steps, fault: null, step: 5, handout: { files: [], command: HOSTILE } }), PHONE, async (page) => {
    const wager = `wager${HOSTILE}`;
    assert.deepEqual((await rows(page, "#calls")).slice(1), [["", wager, wager], [wager, "", ""]]);
    assert.deepEqual((await rows(page, "#sheet"))[1], ["1", "+7 7", "+7 7", "+7 7", HOSTILE]);
    await press(page, "P2");
    assert.deepEqual((await rows(page, "#calls")).slice(1), [["", wager, "?"], ["?", "", ""]]);
    assert.deepEqual([await text(page, ".command"), await count(page, "img")], [HOSTILE, 0]);
  });
});

test("a failure's whole table fits a window of 1280 by 800", async () => {
  const crowded = misdeal("replay oh_hell 0 --plant refusal-mutates --rule players=7 --html");
  const others = [tied, crowded, misdeal("replay bridge 1 --plant exact-hundred --html")];
  for (const html of [doubled, revoked, ...others]) {
    await visit(html, {}, async (page) => {
      for (const part of [".felt", ".seat", "#fault"]) await assertInWindow(page, part);
    });
  }
});

test("on a phone the marked cards and the step's line share a screen with the controls", async () => {
  for (const html of [doubled, revoked]) {
    await visit(html, PHONE, async (page) => {
      for (const part of [".stepper", "#now", ".marked", "#fault .card"]) await assertInWindow(page, part);
    });
  }
});

test("the run page opens each cause's replay, and goes back", async () => {
  const run = "run euchre --plant left-bower-suit --matches 200 --save saved";
  const result = JSON.parse(misdeal(`${run} --shard 1/1 --json`));
  const causes = result.games[0].failures[0].causes.toSorted((one, other) => other.count - one.count);
  assert.ok(causes.length > 1);
  for (const html of [misdeal(`${run} --html`), merged(result)]) {
    await visit(html, {}, async (page) => {
      for (const [index, cause] of causes.entries()) {
        await page.getByRole("link", { name: "Open the replay" }).nth(index).click();
        await page.locator(".felt").waitFor();
        assert.equal(await stepOf(page), cause.shrunk_steps);
        assert.ok((await count(page, ".marked")) > 0 && (await text(page, ".command")).includes(`seed${cause.seed}`));
        await page.keyboard.press("ArrowLeft");
        assert.equal(await stepOf(page), cause.shrunk_steps - 1);
        await (index === 0 ? page.evaluate(() => history.back()) : page.getByRole("link", { name: "The run" }).click());
        await page.locator(".game").waitFor();
      }
    });
  }
});

test("Euchre keeps its turned card, and its sheet says who made what, and how that went", async () => {
  for (const size of [DESKTOP, PHONE]) {
    await visit(revoked, size, async (page) => {
      assert.deepEqual([await cards(page, '[data-zone="upcard"] '), await cards(page, ".board ")], [[], ["KC"]]);
      const outcomes = (await rows(page, "#sheet")).slice(1, 3).map((row) => row[3].split(";")[0]);
      const said = "trumps spades, maker S, sitting out N, outcome";
      assert.deepEqual(outcomes, [`${said} made`, `${said} euchred`]);
    });
  }
});

test("dummy has a label", () =>
  visit(bridge, {}, async (page) => {
    await goTo(page, 430);
    assert.match(await text(page, ".board"), /contract 2H by S/);
    assert.deepEqual(await page.locator(".seat", { hasText: "dummy" }).locator("h2").allTextContents(), ["North"]);
  }));

test("the sheets of Cribbage and Gin Rummy say where the points came from", async () => {
  const show = "P2 shows 9S JD 6C 5C (+7); P1 shows KH 9H 8H QD (+2); P1's crib is AS 3S 3D 2C (+12)";
  const firstRows = { cribbage: ["1", "+17 17", "+11 11", show], gin_rummy: ["1", "0", "+4 4", "P2 wins 4 by a knock"] };
  for (const [game, row] of Object.entries(firstRows)) {
    await visit(misdeal(`replay ${game} 2 --plain --html`), PHONE, async (page) => {
      assert.deepEqual((await rows(page, "#sheet"))[1], row);
      assert.equal((await cards(page, "#table .places ")).length, 52);
    });
  }
});
