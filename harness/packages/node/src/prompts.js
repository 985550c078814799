// The ways in which an engine asks at a terminal, each answered by a Loop's `input`.
"use strict";

const Module = require("node:module");
const readline = require("node:readline");

/**
 * @typedef {object} Typist
 * @property {(prompt: unknown) => string} type
 * @property {(undo: () => void) => void} atEnd
 */

/** Without one, prompts are left as they are. @type {Typist | undefined} */
let typist;

/** @param {Typist | undefined} one */
function answerWith(one) {
  typist = one;
}

/** @param {any} real @param {(this: any, typist: Typist, ...parameters: any[]) => unknown} typed */
function either(real, typed) {
  /** @this {unknown} @param {any[]} all */
  function prompt(...all) {
    return typist ? typed.call(this, typist, ...all) : real.apply(this, all);
  }
  return Object.defineProperties(prompt, Object.getOwnPropertyDescriptors(real));
}

/**
 * The answer comes later, as a real one does, so an engine of callbacks doesn't outgrow the stack.
 * @param {Typist} one @param {readline.Interface} lines @param {unknown} prompt @param {(answer: string) => void} callback
 */
function question(one, lines, prompt, callback) {
  // An abandoned match never closes its own, and each one listens to standard input.
  one.atEnd(() => lines.removeAllListeners("close").close());
  setTimeout(() => callback(one.type(prompt)));
}

/** @type {Record<string, (one: Typist, ...parameters: any[]) => unknown>} */
const READLINE_SYNC = {
  question: (one, prompt) => one.type(prompt),
  questionInt: (one, prompt) => Number.parseInt(one.type(prompt), 10),
  questionFloat: (one, prompt) => Number.parseFloat(one.type(prompt)),
  prompt: (one) => one.type(""),
  keyIn: (one, prompt) => one.type(prompt),
  keyInPause: () => {},
  keyInYN: (one, prompt) => /^y/i.test(one.type(prompt)),
  keyInYNStrict: (one, prompt) => /^y/i.test(one.type(prompt)),
  keyInSelect(one, /** @type {string[]} */ items, prompt = "") {
    const menu = items.map((item, index) => `[${index + 1}] ${item}\n`);
    return Number(one.type(menu.join("") + prompt)) - 1;
  },
};

/** These two read the terminal itself, so they are replaced as they load. @param {NodeJS.Module} loaded */
function replaceLibrary(loaded) {
  const real = loaded.exports;
  if (/[\\/]readline-sync[\\/]lib[\\/]readline-sync\.js$/.test(loaded.filename)) {
    for (const [name, typed] of Object.entries(READLINE_SYNC)) real[name] = either(real[name], typed);
  } else if (/[\\/]prompt-sync[\\/]index\.js$/.test(loaded.filename)) {
    loaded.exports = (/** @type {unknown} */ options) => either(real(options), READLINE_SYNC.question);
  }
}

function install() {
  /** @type {any[]} */
  const [plain, promised, modules] = [readline.Interface.prototype, readline.promises.Interface.prototype, Module.prototype];
  promised.question = either(promised.question, function (one, prompt) {
    return new Promise((resolve) => question(one, this, prompt, resolve));
  });
  plain.question = either(plain.question, function (one, prompt, ...rest) {
    question(one, this, prompt, rest.at(-1));
  });
  const { _compile: compile } = modules;
  // oxlint-disable-next-line no-underscore-dangle
  modules._compile = function (/** @type {unknown[]} */ ...all) {
    const result = compile.apply(this, all);
    replaceLibrary(this);
    return result;
  };
}

module.exports = { answerWith, install };
