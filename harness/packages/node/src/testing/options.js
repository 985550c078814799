// Named options, as the flags of the `misdeal` command.

"use strict";

const { inspect } = require("node:util");
const { engineCommand, isUrl, toWord } = require("./engine-command.js");

/** @typedef {{takes: string, values(value: any): (string | true)[] | false}} Kind */

/** @param {any} value */
const isWord = (value) => typeof value === "string" || typeof value === "number" || isUrl(value);

/** @param {any} value */
const isRecord = (value) => Object.prototype.toString.call(value) === "[object Object]" && !isUrl(value);

/** @type {Kind} */
const SWITCH = { takes: "true or false", values: (value) => typeof value === "boolean" && (value ? [true] : []) };
/** @type {Kind} */
const ONE = { takes: "a string, a number or a URL", values: (value) => isWord(value) && [toWord(value)] };
/** @type {Kind} */
const MANY = {
  takes: "a string or a URL, or an array of them",
  values: (value) => [value].flat().every(isWord) && [value].flat().map(toWord),
};
/** @type {Kind} */
const PAIRS = {
  takes: "an object, such as {target: 50}",
  values: (value) => isRecord(value) && Object.entries(value).map(([key, it]) => `${key}=${[it].flat().join(" ")}`),
};
/** @type {Kind} */
const ENGINE = {
  takes: "a command, or the URL of an adapter's module",
  values: (value) => (isUrl(value) ? [engineCommand(value)] : typeof value === "string" && [value]),
};

const SHARED = { checks: ONE, reference: ENGINE, ignore: MANY, lawsOnly: SWITCH, accept: MANY, plays: PAIRS, json: ONE };
/** @type {Record<"run" | "check", Record<string, Kind>>} */
const OPTIONS = {
  check: SHARED,
  run: {
    matches: ONE,
    seeds: ONE,
    time: ONE,
    failFast: SWITCH,
    rules: PAIRS,
    plain: SWITCH,
    bots: ONE,
    jobs: ONE,
    shard: ONE,
    save: ONE,
    requireSituations: SWITCH,
    verbose: SWITCH,
    html: ONE,
    ...SHARED,
  },
};

/** @param {"run" | "check"} command @param {unknown} options @returns {string[]} */
function toFlags(command, options) {
  if (!isRecord(options)) {
    throw new TypeError(`give the options of \`${command}\` as an object, not ${inspect(options)}`);
  }
  const kinds = OPTIONS[command];
  return Object.entries(Object(options)).flatMap(([name, value]) => {
    if (!Object.hasOwn(kinds, name)) {
      throw new TypeError(`\`${command}\` has no option \`${name}\`; it has ${Object.keys(kinds).join(", ")}`);
    }
    if (value === undefined) return [];
    const values = kinds[name].values(value);
    if (!values) throw new TypeError(`the option \`${name}\` takes ${kinds[name].takes}, not ${inspect(value)}`);
    const flag = name === "rules" ? "--rule" : `--${name.replaceAll(/[A-Z]/g, "-$&").toLowerCase()}`;
    return values.map((it) => (it === true ? flag : `${flag}=${it}`));
  });
}

/** @param {unknown} list paths and flags, or one path @returns {string[]} */
function toWords(list) {
  const words = MANY.values(list);
  if (!words) throw new TypeError(`expected paths or flags, as strings, numbers or URLs, not ${inspect(list)}`);
  return words.map(String);
}

module.exports = { toFlags, toWords };
