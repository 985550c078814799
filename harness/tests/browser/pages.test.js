import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, merged, misdeal, visit } from "./browser.js";
import { cards, count, press, stepOf, text } from "./looking.js";
import { HOSTILE, inventedMatch, withMatch } from "./invented.js";

const passing = misdeal("replay hearts 1 --plain --html");
const failing = misdeal("replay hearts 3 --plant duplicate-then-heal --step 1 --html");
const results = misdeal("run hearts --matches 20 --plant duplicate-then-heal --save saved --json");

test("the keys move by step, by deal and to either end", () =>
  visit(passing, {}, async (page) => {
    const after = (key) => page.keyboard.press(key).then(() => stepOf(page));
    assert.deepEqual([await after("ArrowRight"), await after("ArrowLeft")], [2, 1]);
    const second = await after("PageDown");
    assert.equal(await text(page, "#deal"), "Deal 2");
    assert.equal(await after("ArrowLeft"), second - 1);
    assert.equal(await text(page, "#deal"), "Deal 1");
    assert.deepEqual([await after("PageUp"), await after("Home"), await after("ArrowLeft")], [1, 0, 0]);
    const last = Number(await page.getByRole("slider").getAttribute("max"));
    assert.deepEqual([await after("End"), await after("ArrowRight")], [last, last]);
    assert.equal(await text(page, ".board h2"), "over");
    assert.ok(await page.locator("#jump").isHidden());
  }));

test("the slider, the buttons and the log move the table", () =>
  visit(passing, {}, async (page) => {
    await page.getByRole("slider", { name: "Step" }).fill("13");
    await page.keyboard.press("ArrowRight");
    assert.equal(await stepOf(page), 14);
    assert.match(await text(page, "#now"), /plays 2C/);
    assert.deepEqual(await cards(page, ".ring .came"), ["2C"]);
    assert.deepEqual(await cards(page, "#changes "), ["2C", "2C"]);
    await press(page, "Previous step");
    assert.deepEqual(await cards(page, ".ring "), []);
    await page.locator('[data-step="17"]').click();
    assert.equal((await cards(page, ".ring ")).length, 4);
  }));

test("a seat's view has none of the other seats' cards", () =>
  visit(passing, {}, async (page) => {
    const [all, own] = [await cards(page, "#table "), await cards(page, '[data-owner="E"] ')];
    assert.deepEqual([all.length, own.length], [52, 13]);
    await press(page, "E");
    assert.deepEqual(await cards(page, "#table "), own);
    assert.equal(await count(page, ".back"), 39);
    await press(page, "Next step");
    const named = (await page.locator("main").innerHTML()).match(/\b[2-9TJQKA][SHDC]\b/g);
    assert.deepEqual(new Set(named), new Set(own));
  }));

test("a page for one seat has only that view, and ends at --step", () =>
  visit(misdeal("replay oh_hell 5 --rule players=7 --seat P3 --step 9 --html"), PHONE, async (page) => {
    assert.deepEqual([await text(page, "[aria-pressed=true]"), await stepOf(page)], ["P3", 9]);
    assert.deepEqual([await count(page, ".seat"), await count(page, "#views button")], [7, 1]);
    assert.equal(await text(page, "#position"), "step 9 of 9");
    assert.match(await text(page, "#calls"), /P7\d+$/);
    assert.ok((await count(page, ".back")) > 0);
    assert.doesNotMatch(await text(page, "#view"), /undefined|null|seed/);
  }));

test("on a page for one seat, the jump shows the failure and no other view", () =>
  visit(misdeal("replay hearts 3 --plant duplicate-then-heal --seat N --html"), {}, async (page) => {
    await press(page, "Start");
    await press(page, "Jump to failure");
    assert.match(await text(page, "#fault"), /conservation.*This page leaves them out/);
    assert.equal(await text(page, "[aria-pressed=true]"), "N");
  }));

test("the jump shows the failure and marks every copy of its card", () =>
  visit(failing, { ...PHONE, colorScheme: "dark" }, async (page) => {
    assert.deepEqual([await page.locator("#fault").isVisible(), await count(page, ".marked")], [false, 0]);
    await press(page, "N");
    await press(page, "Jump to failure");
    assert.match(await text(page, "#fault"), /conservation.*expected.*pack of 52.*found.*is in both/);
    const [card] = await cards(page, "#fault ");
    assert.deepEqual(await cards(page, ".marked"), [card, card]);
    await press(page, "N");
    assert.doesNotMatch(await text(page, "#fault"), new RegExp(card));
  }));

test("a step costs under 300 bytes", () => {
  const [json] = passing.match(/(?<=id="data">)[^<]*/);
  assert.ok(json.length / JSON.parse(json).steps.length < 300);
});

test("no two seats overlap at a table of 1 to 16", async () => {
  for (const seats of [1, 2, 3, 4, 5, 7, 10, 15, 16]) {
    await visit(withMatch(passing, inventedMatch(seats)), {}, async (page) => {
      const places = page.locator(".seat, .middle");
      const boxes = await places.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      assert.equal(boxes.length, seats + 1);
      assert.ok(boxes.every((a) => boxes.every((b) => a === b || !meet(a, b))), `${seats} seats`);
    });
  }
});

test("with no events, a seat is shown only its own actions", () =>
  visit(withMatch(passing, inventedMatch(16)), PHONE, async (page) => {
    await press(page, "Previous step");
    assert.deepEqual(await cards(page, '[data-zone="pile"] .came'), ["Strike"]);
    for (const [view, line] of [["All cards", "P1 play Strike"], ["P1", "P1 play Strike"], ["P2", "P1 acts"]]) {
      await press(page, view);
      assert.equal(await text(page, "#now"), line);
    }
  }));

test("a step that panicked shows the table before it", () =>
  visit(withMatch(passing, inventedMatch(2)), {}, async (page) => {
    assert.match(await text(page, "#table .notice"), /Step 2 didn't finish.*at step 1/);
    assert.deepEqual(await cards(page, '[data-zone="pile"] '), ["Strike", "Strike"]);
  }));

test("a match with no steps and no table still shows its failure", () =>
  visit(withMatch(passing, { ...inventedMatch(2), steps: [], opening: null }), PHONE, async (page) => {
    await page.keyboard.press("PageDown");
    assert.equal(await stepOf(page), 0);
    assert.match(await text(page, "#fault"), /panic/);
    assert.match(await text(page, "#table"), /no table/);
  }));

test("names in a replay stay text", () =>
  visit(withMatch(passing, inventedMatch(3, HOSTILE)), PHONE, async (page) => {
    for (const part of ["h1", ".setup", "#fault h2", ".board", ".zone .label", ".card", "#log"]) {
      assert.ok((await text(page, part)).includes(HOSTILE), part);
    }
    await press(page, "Previous step");
    assert.ok((await text(page, "#changes")).includes(HOSTILE));
    assert.deepEqual([await count(page, "img"), await count(page, "script")], [0, 2]);
  }));

test("the policy stops a script that the page didn't bring", async () => {
  const tampered = passing.replace("<body>", "<body><script>window.ran = true</script>");
  // Chromium also reports the refusal, which `visit` takes for a problem.
  const hasRun = visit(tampered, {}, async (page) => assert.ok(await page.evaluate(() => window.ran), "it was stopped"));
  await assert.rejects(hasRun, /Content.Security.Policy|it was stopped/);
});

test("a run shows its counts, its gaps and its failures", () => {
  const result = JSON.parse(results);
  const [game] = result.games;
  game.transitions.forEach((transition, index) => (transition.count = 1001 * index));
  Object.assign(game, { situations: { common: 5, rare: 0 }, unchecked: { save: "Spec::saves" }, waived: ["turn"] });
  const known = { needs: [], count: 3, seed: 0, file: "known.yaml" };
  game.accepted = [{ ...game.failures[0], ...known, law: "save", stopped: 2, causes: [known] }];
  game.settings.accept = [{ file: "mended.yaml", game: "hearts" }];
  return visit(merged(result), PHONE, async (page) => {
    assert.deepEqual(await page.locator(".phase text").allTextContents(), game.phases);
    const labels = await page.locator(".edge text").allTextContents();
    assert.deepEqual(labels, game.transitions.map((it) => (it.count ? it.count.toLocaleString("en-US") : "never")));
    assert.equal(await count(page, ".edge.unreached"), 1);
    assert.equal(await page.getByRole("row", { name: "common 5 25.0%" }).count(), 1);
    assert.match(await text(page, ".gaps"), /save: .* It needs Spec::saves.*situation rare.*waivedturn/);
    assert.match(await text(page, ".gaps"), /save in 3 matches, as in known.yaml.*2 matches at an accepted.*mended/);
    assert.match(await text(page, ".failure pre"), /FAILED hearts: conservation/);
    assert.deepEqual([await text(page, "h1 .badge"), await count(page, "[role=alert]")], ["failed", 0]);
  });
});

test("an incomplete run says why it stopped", () => {
  const stopped = misdeal("run euchre --plant left-bower-suit --fail-fast --save saved --html");
  return visit(stopped, {}, async (page) => {
    assert.equal(await text(page, "[role=alert]"), "Incomplete: the run was stopped at its first failure.");
  });
});

test("names in a run stay text", () => {
  const result = JSON.parse(results);
  const [game] = result.games;
  const [counts, transitions] = [{ [HOSTILE]: 0 }, [{ from: HOSTILE, to: HOSTILE, count: 1 }]];
  Object.assign(game, { game: HOSTILE, phases: [HOSTILE], transitions, situations: counts, laws: counts });
  for (const account of [game.failures[0], ...game.failures[0].causes]) {
    Object.assign(account, { law: HOSTILE, expected: HOSTILE, found: HOSTILE, file: HOSTILE, scenario: HOSTILE });
  }
  return visit(merged(result), PHONE, async (page) => {
    for (const part of ["h2", ".phase title", "tbody", ".gaps", ".failure h3", ".causes .facts", "details pre"]) {
      assert.ok((await text(page, part)).includes(HOSTILE), part);
    }
    assert.deepEqual([await count(page, "img"), await count(page, "script")], [0, 2]);
  });
});
