// Reading and working an open page.

import assert from "node:assert/strict";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, name: string) => Promise<void>} */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
/** @type {(page: Page, selector: string) => Promise<string>} */
export const text = (page, selector) => page.locator(selector).first().textContent();
/** @type {(page: Page, selector: string) => Promise<number>} */
export const count = (page, selector) => page.locator(selector).count();
/** @type {(page: Page) => Promise<number>} */
export const stepOf = async (page) => Number((await text(page, "#position")).match(/\d+/));
/** @type {(page: Page, selector: string) => Promise<string[]>} */
export const cards = (page, selector) =>
  page.locator(`${selector}[data-card]`).evaluateAll((all) => all.map((card) => card.dataset.card));
/** @type {(page: Page, step: number) => Promise<void>} */
export const goTo = (page, step) => page.getByRole("slider").fill(String(step));
/** @type {(page: Page, panel: string) => Promise<string[][]>} */
export const rows = (page, panel) =>
  page.locator(`${panel} tr`).evaluateAll((all) => all.map((row) => [...row.cells].map((it) => it.textContent.trim())));
/** @type {(page: Page, selector: string) => Promise<DOMRect[]>} */
export const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
/** @type {(within: import("playwright-core").Locator) => Promise<[string, string][]>} Each term with its text. */
export const termsIn = (within) =>
  within.locator("dl > div").evaluateAll((all) => all.map((it) => [...it.children].map((part) => part.textContent)));
/** @type {(text: string) => string} The terminal wraps what a page doesn't. */
export const unwrapped = (text) => text.trim().split(/\s+/).join(" ");

/**
 * Fails unless there are such elements, and the window holds them all.
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<void>}
 */
export async function assertInWindow(page, selector) {
  const [found, { height }] = [await boxes(page, selector), page.viewportSize()];
  assert.ok(found.length > 0, selector);
  for (const box of found) assert.ok(box.height > 0 && box.top >= 0 && box.bottom <= height, `${selector} ends at ${box.bottom}`);
}
