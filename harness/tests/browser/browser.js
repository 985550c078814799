// Runs misdeal, and opens what it writes in headless Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 844 } };

const built = fileURLToPath(new URL("../../../target/debug/misdeal", import.meta.url));
// `npm test` runs in this folder, and says in INIT_CWD where it was called from.
const binary = resolve(process.env.INIT_CWD ?? ".", process.env.MISDEAL || built);
const folder = mkdtempSync(join(tmpdir(), "misdeal-browser-"));
let files = 0;
let browser;

/** @returns {string} */
function findChromium() {
  const names = process.env.CHROMIUM ? [process.env.CHROMIUM] : ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  return found ?? assert.fail(`can't find ${names[0]}: put Chromium on PATH, or its path in CHROMIUM`);
}

before(async () => {
  browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/**
 * @param {string} text
 * @param {string} extension
 * @returns {string} The path of a new file that holds it.
 */
export function save(text, extension) {
  const path = join(folder, `${++files}.${extension}`);
  writeFileSync(path, text);
  return path;
}

/**
 * @param {string} command Arguments that end with a flag for a file, such as `--html`.
 * @param {...string} paths
 * @returns {string} What misdeal wrote to that file.
 */
export function misdeal(command, ...paths) {
  const path = join(folder, `${++files}.out`);
  const run = spawnSync(binary, [...command.split(" "), path, ...paths], { cwd: folder, encoding: "utf8" });
  assert.ifError(run.error);
  assert.ok(existsSync(path), `misdeal ${command} wrote nothing: ${run.stderr}`);
  return readFileSync(path, "utf8");
}

/**
 * @param {string} command As a page shows it.
 * @returns {string} What it prints in a shell.
 */
export function pasted(command) {
  return spawnSync(command, { cwd: folder, encoding: "utf8", shell: true }).stdout;
}

/**
 * @param {object} result A run's JSON.
 * @returns {string} Its page.
 */
export function merged(result) {
  return misdeal("merge --html", save(JSON.stringify(result), "json"));
}

/**
 * Opens a page and hands it to `check`. Any request, error or sideways scroll fails the test.
 * @param {string} html
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(page: import("playwright-core").Page) => Promise<void>} check
 * @returns {Promise<void>}
 */
export async function visit(html, options, check) {
  const url = pathToFileURL(save(html, "html")).href;
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, offline: true, ...options });
  const problems = [];
  page.on("request", (request) => request.url() === url || problems.push(`request for ${request.url()}`));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.stack));
  try {
    await page.goto(url);
    assert.deepEqual(problems, []);
    await check(page);
    assert.deepEqual(problems, []);
    const [content, screen] = await page.locator("html").evaluate((it) => [it.scrollWidth, it.clientWidth]);
    assert.ok(content <= screen, `the page is ${content} px wide on a screen of ${screen}`);
  } finally {
    await page.close();
  }
}
