// Reading and working an open page.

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
