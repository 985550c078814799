// What both pages use. Elements are built from nodes and never parsed, so users' text stays text.

/** @typedef {Node | string | null | undefined | false | Content[]} Content */
/** @typedef {Record<string, string | number | boolean | null>} Attributes */

const pageData = JSON.parse(document.getElementById("data").textContent);

/** @type {Record<string, (data: object, signal: AbortSignal) => void>} The signal is raised when a view goes. */
const VIEWS = {};
let mounted = new AbortController();

/**
 * Shows a view, with its styles and no other's.
 * @param {string} name
 * @param {object} data
 * @param {Node[]} [drawn] The view as it was drawn before, if that was kept.
 * @returns {void}
 */
function mount(name, data, drawn) {
  mounted.abort();
  mounted = new AbortController();
  for (const style of document.querySelectorAll("style[data-view]")) {
    style.media = style.dataset.view === name ? "all" : "not all";
  }
  const markup = document.querySelector(`template[data-view=${name}]`).content.cloneNode(true);
  fill(document.getElementById("view"), drawn ?? markup);
  if (!drawn) VIEWS[name](data, mounted.signal);
}

/**
 * Replaces an element's children, leaving out those that are null, false or empty.
 * @param {Element} element
 * @param {...Content} content
 * @returns {Element}
 */
function fill(element, ...content) {
  element.replaceChildren();
  for (const child of content.flat(Infinity)) if (child) element.append(child);
  return element;
}

/**
 * @param {Element} element
 * @param {Attributes} attributes Those that are null or false are left out.
 * @returns {Element}
 */
function dress(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== false) element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...Content} content
 * @returns {HTMLElement}
 */
function html(tag, attributes, ...content) {
  return fill(dress(document.createElement(tag), attributes), content);
}

/**
 * @param {Record<string, unknown>} flags
 * @returns {string} The names whose flags are set, for a `class`.
 */
function classes(flags) {
  return Object.keys(flags).filter((name) => flags[name]).join(" ");
}

/**
 * @param {[string, Content][]} pairs Those with no content are left out.
 * @param {string} kind The list's class.
 * @returns {HTMLElement}
 */
function terms(pairs, kind) {
  const term = ([name, value]) => value && html("div", {}, html("dt", {}, name), html("dd", {}, value));
  return html("dl", { class: kind }, pairs.map(term));
}

/**
 * @param {number} number
 * @returns {string} Such as `1,234,567`.
 */
function grouped(number) {
  return number.toLocaleString("en-US");
}

/**
 * @param {number} number
 * @param {string} noun
 * @returns {string} Such as `1 match` or `2,000 matches`.
 */
function counted(number, noun) {
  const plural = noun.endsWith("ch") ? "es" : "s";
  return `${grouped(number)} ${noun}${number === 1 ? "" : plural}`;
}
