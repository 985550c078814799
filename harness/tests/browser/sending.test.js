// A page that is sent to somebody carries all that they need to see its failure again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, binary, called, download, emptyFolder, engine, merged, misdeal, pasted, save, visit } from "./browser.js";
import { press, rows, termsIn, text, unwrapped } from "./looking.js";

const DEAL = '[Deal "N:AKQ.432.5432.432 432.AKQ.876.8765 JT98.765.AKQ.AKQ 765.JT98.JT9.JT9"]';
const board = (number, score, deal = DEAL) =>
  [`[Board "${number}"]`, deal, '[Declarer "S"]', '[Contract "4S"]', '[Result "10"]', `[Score "NS ${score}"]`]
    .filter((line) => line)
    .join("\n") + "\n";
const OPENING = `game: euchre
steps:
  - deal: {N: TH 9H JD TD TC, E: AS QS AD AC JC, S: KS AH KH QD 9S, W: 9D QH JH QC 9C, upcard: KC}
  - E pass, S pass, W order, N discard TC, E play AS
`;

/** Saves a handout's files in an empty folder, and runs its command there. */
async function follow(handout) {
  const folder = emptyFolder();
  for (const button of await handout.locator(".save").all()) await download(button, folder);
  const { status, stdout, stderr } = pasted(await handout.locator(".command").textContent(), folder);
  return { status, printed: unwrapped(stdout + stderr) };
}

/** The first line of what was expected and of what was found, as the terminal would have them. */
async function faultIn(within) {
  const { expected, found } = Object.fromEntries(await termsIn(within));
  return [`expected ${expected}`, `found ${found.split("\n")[0]}`].map(unwrapped);
}

function assertFailsWith({ status, printed }, parts) {
  assert.equal(status, 1, printed);
  for (const part of parts) assert.ok(printed.includes(part), `"${part}" is not in: ${printed}`);
}

/** The page of a replay that broke this law. */
const replayed = (law, html, size = DESKTOP) =>
  visit(html, size, async (page) => {
    assert.equal(await text(page, "#fault h2"), `Failed ${law}`);
    assertFailsWith(await follow(page.locator("#tools")), [`: ${law}`, ...(await faultIn(page.locator("#fault")))]);
  });

/** Every cause on a run's page, and the replay of each. Gives how many have one. */
async function everyCause(html, size = DESKTOP) {
  let replays = 0;
  await visit(html, size, async (page) => {
    const causes = await page.locator(".causes li").all();
    assert.ok(causes.length > 0);
    for (const cause of causes) {
      const fault = await faultIn(cause);
      assertFailsWith(await follow(cause), fault);
      if ((await cause.getByRole("link").count()) === 0) continue;
      const command = await cause.locator(".command").textContent();
      await cause.getByRole("link").click();
      await page.locator("#fault").waitFor();
      assert.deepEqual([await faultIn(page.locator("#fault")), await text(page, ".command")], [fault, command]);
      await page.getByRole("link", { name: "The run" }).click();
      replays += 1;
    }
  });
  return replays;
}

for (const [law, seed] of Object.entries({
  conservation: "hearts 3 --plant duplicate-then-heal",
  "referee-legal": "euchre 0 --plant left-bower-suit",
  panic: "bridge 3 --plant pass-out-panics",
  secrets: "euchre 2 --plant discard-shown",
  "fair-deal": "hearts 0 --plant same-deal-again",
  "referee-scores": "cribbage 3 --plant crib-four-flush",
})) {
  test(`a seed's page shows ${law} again`, () => replayed(law, misdeal(`replay ${seed} --html`), law === "panic" ? PHONE : DESKTOP));
}

test("a run's page shows each cause again, as its replay has it", async () => {
  assert.ok((await everyCause(misdeal("run spades --plant bags-from-score --matches 20 --save saved --html"), PHONE)) > 1);
});

test("so does the page of a merge, which plays nothing", async () => {
  const shard = misdeal("run --matches 3 --shard 1/1 --save saved --json", "--engine", engine("duet", "leak"));
  assert.equal(await everyCause(merged(JSON.parse(shard))), 1);
});

test("an outside engine's crash comes again, and so does its hang", async () => {
  await everyCause(misdeal("run --matches 2 --save saved --html", "--engine", engine("duet", "crash")));
  process.env.MISDEAL_TIMEOUT = "2";
  await everyCause(misdeal("run --matches 1 --save saved --html", "--engine", engine("duet", "hang")));
  delete process.env.MISDEAL_TIMEOUT;
});

test("a failure of the whole run comes again by its seeds", async () => {
  assert.equal(await everyCause(misdeal("run hearts --matches 2 --require-situations --html")), 0);
});

test("a house rule comes again, and so does its file once that is accepted", async () => {
  const [house, known] = [engine("house", binary, "euchre", "target=5"), emptyFolder()];
  assert.equal(await everyCause(misdeal("run --matches 6 --html", "--engine", house, "--save", known)), 1);
  const accepting = called("run --matches 6 --html", "--engine", house, "--accept", known);
  assert.equal(accepting.status, 0);
  assert.equal(await everyCause(accepting.file), 1);
  // This match holds only under the accepted option, so the page must bring that too.
  await visit(misdeal("replay 0 --html", "--engine", house, "--accept", known), {}, async (page) => {
    assert.equal((await follow(page.locator("#tools"))).status, 0);
    assert.equal(await page.locator("#tools .save").count(), 2);
  });
});

test("an accepted cause is like any other, and a fault behind it comes again without its file", async () => {
  const [both, known] = [engine("duet", "leak", "crash"), emptyFolder()];
  misdeal("run --matches 3 --json", "--engine", engine("duet", "leak"), "--save", known);
  const shard = misdeal("run --matches 3 --shard 1/1 --save saved --json", "--engine", engine("duet", "leak"), "--accept", known);
  assert.equal(await everyCause(merged(JSON.parse(shard))), 1);
  await replayed("engine-crash", misdeal("replay 0 --html", "--engine", both, "--accept", known));
});

test("a saved failure that is second in its file comes again by itself", async () => {
  const record = misdeal("replay euchre 0 --plant left-bower-suit --record");
  const file = save(`game: hearts\n---\n${record}`, "yaml");
  await replayed("referee-legal", misdeal("replay --index 2 --plant left-bower-suit --html", file));
});

test("a scenario's own `expect` fails again, and so does its step that is refused", async () => {
  await replayed("expect", misdeal("replay --index 2 --html", save(`${OPENING}---\n${OPENING}  - expect: {turn: W}\n`, "yaml")));
  await replayed("step", misdeal("replay --html", save(`${OPENING}  - S play AH\n`, "yaml")), PHONE);
});

for (const [name, [index, content, reason]] of Object.entries({
  "a board with a wrong score": [2, `${board(1, 420)}\n${board(3, 450)}`, /scores NS 420/],
  "a board whose deal is an earlier board's": [2, `${board(3, 420)}\n${board(3, 450, '[Room "Closed"]\n[Deal "#"]')}`, /scores NS 420/],
  "a board that can't be dealt": [1, board(1, 420, DEAL.replace("AKQ.432", "AKK.432")), /KS|SK/],
})) {
  test(`the page of ${name} shows that, and its file fails alike`, () =>
    visit(misdeal(`replay --index ${index} --html`, save(content, "pbn")), PHONE, async (page) => {
      const shown = await text(page, "#fault .reason");
      assert.match(shown, reason);
      assertFailsWith(await follow(page.locator("#tools")), [unwrapped(shown)]);
    }));
}

test("a board that ends in a claim has the terminal's score", async () => {
  const auction = '[Auction "S"]\n4S Pass Pass Pass\n[Play "W"]\nHJ H2 HQ H5\n*\n';
  const { file, stdout } = called("replay --html", save(board(3, 420) + auction, "pbn"));
  assert.match(stdout, /The record holds, and scores EW 0, NS 420/);
  await visit(file, {}, async (page) => {
    assert.deepEqual((await rows(page, "#sheet"))[1].slice(0, 3), ["3", "+420 420", "0"]);
    await press(page, "End");
    assert.match(await text(page, ".board"), /NSscore 420/);
    assert.match((await follow(page.locator("#tools"))).printed, /The record holds, and scores EW 0, NS 420/);
  });
});
