// Runs misdeal, and opens what it writes in headless Chromium, or in Firefox if MISDEAL_BROWSER names that.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { after, before } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const IS_FIREFOX = process.env.MISDEAL_BROWSER === "firefox";
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 } };

const built = fileURLToPath(new URL("../../../target/debug/misdeal", import.meta.url));
export const binary = process.env.MISDEAL || built;
assert.ok(isAbsolute(binary), "MISDEAL must be an absolute path, since the tests run in folders of their own");
const folder = mkdtempSync(join(tmpdir(), "misdeal-browser-"));
const downloads = mkdtempSync(join(folder, "downloads-"));
let files = 0;
let browser;

/**
 * @param {string} variable It may give the browser's path.
 * @param {string[]} usualNames
 * @returns {string}
 */
function findBrowser(variable, usualNames) {
  const names = process.env[variable] ? [process.env[variable]] : usualNames;
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  return found ?? assert.fail(`can't find ${names[0]}: put it on PATH, or its path in ${variable}`);
}

before(async () => {
  browser = await (IS_FIREFOX
    ? // This channel drives an ordinary Firefox, and not Playwright's own build.
      firefox.launch({
        channel: "moz-firefox",
        executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
        downloadsPath: downloads,
      })
    : chromium.launch({
        executablePath: findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
        args: ["--disable-gpu", "--disable-quic"],
      }));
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
 * @param {string} name One of the files in `engines/`.
 * @param {...string} traits
 * @returns {string} The command that starts it, from any folder.
 */
export function engine(name, ...traits) {
  return ["node", fileURLToPath(new URL(`engines/${name}.js`, import.meta.url)), ...traits].join(" ");
}

/** @returns {string} A new folder with nothing in it. */
export function emptyFolder() {
  return mkdtempSync(join(folder, "empty-"));
}

/** @type {(cwd: string) => import("node:child_process").SpawnSyncOptionsWithStringEncoding} */
const within = (cwd) => ({ cwd, encoding: "utf8", env: { ...process.env, CI: "", GITHUB_ACTIONS: "" } });

/**
 * @param {string} command Arguments that end with a flag for a file, such as `--html`.
 * @param {...string} more Further arguments, each of which may have spaces.
 * @returns {{file: string, stdout: string, status: number}} What misdeal wrote to that file, and printed.
 */
export function called(command, ...more) {
  const path = join(folder, `${++files}.out`);
  const run = spawnSync(binary, [...command.split(" "), path, ...more], within(folder));
  assert.ifError(run.error);
  assert.ok(existsSync(path), `misdeal ${command} wrote nothing: ${run.stderr}`);
  return { file: readFileSync(path, "utf8"), stdout: run.stdout, status: run.status };
}

/** @type {(command: string, ...more: string[]) => string} Only the file. */
export const misdeal = (command, ...more) => called(command, ...more).file;

/**
 * @param {string} command As a page shows it.
 * @param {string} [cwd]
 * @returns {{stdout: string, stderr: string, status: number}} What it does in a shell.
 */
export function pasted(command, cwd = folder) {
  return spawnSync(command, { ...within(cwd), shell: true });
}

/**
 * Clicks a button that saves a file, and puts the file in a folder under the name that the browser gave it.
 * @param {import("playwright-core").Locator} button
 * @param {string} into
 * @returns {Promise<void>}
 */
export async function download(button, into) {
  if (!IS_FIREFOX) {
    const [file] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
    return file.saveAs(join(into, file.suggestedFilename()));
  }
  // Firefox tells Playwright nothing of this download. It keeps an empty file and a `.part` until it has finished.
  await button.click();
  for (let tries = 0; tries < 300; tries++) {
    const [name, ...others] = readdirSync(downloads);
    if (name && others.length === 0 && !name.endsWith(".part") && statSync(join(downloads, name)).size > 0) {
      return renameSync(join(downloads, name), join(into, name));
    }
    await setTimeout(100);
  }
  assert.fail("Firefox saved no file");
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
  const page = await browser.newPage({ ...DESKTOP, offline: true, ...options });
  const problems = [];
  page.on("request", (request) => request.url().split("#")[0] === url || problems.push(`request for ${request.url()}`));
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
