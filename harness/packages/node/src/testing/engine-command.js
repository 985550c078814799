// The command that serves an adapter. It carries the test's loaders, so that it also works in a fresh shell.

"use strict";

const { existsSync } = require("node:fs");
const { dirname, join, relative, resolve } = require("node:path");
const { fileURLToPath } = require("node:url");
const { inPackage } = require("../binary/places.js");
const { runner } = require("./runners.js");

/** @import { Place } from "../types.js" */

const FLAG_WITH_VALUE = /^(--import|--require|-r|--loader|--experimental-loader|--conditions|-C)(=|$)/;
const FLAG_ALONE = /^--experimental-(strip-types|transform-types|require-module|detect-module)$/;
const COMPILES = /\btsx\b|ts-node|[-/]register\b|loader\b|-types$/;
const NOT_COMPILED =
  /ERR_UNKNOWN_FILE_EXTENSION|Unknown\s+file\s+extension|ERR_UNSUPPORTED_TYPESCRIPT|Cannot\s+find\s+module|SyntaxError/;

/** Under Jest, a URL may be of another realm's class. @param {any} value @returns {value is Exclude<Place, string>} */
const isUrl = (value) => typeof value?.href === "string";

/** @param {Place | number} argument @returns {string} */
const toWord = (argument) => (isUrl(argument) ? fileURLToPath(argument.href) : String(argument));

/** @param {Place} adapter @returns {string} */
function engineCommand(adapter, wantsTsx = isTypeScript(adapter)) {
  if (typeof adapter !== "string" && !isUrl(adapter)) {
    throw new TypeError("give the path or URL of the adapter's module, since another process must import it");
  }
  const file = relative(".", resolve(toWord(adapter)));
  const tsx = wantsTsx && !hasCompiler() && hasTsx() ? ["--import", "tsx"] : [];
  const words = [...loaders(), ...tsx, inPackage(join("src", "serve.js")), file];
  return [process.execPath, ...words].map(quote).join(" ");
}

/**
 * Whether an adapter may have failed to load only because nothing compiles it. Vitest and Jest
 * compile what a test imports, but only in their own process.
 * @param {Place} adapter @param {string} report
 */
function mayNeedCompiling(adapter, report) {
  return NOT_COMPILED.test(report) && (runner.compiles || isTypeScript(adapter)) && !hasCompiler();
}

/** @param {Place} adapter */
const isTypeScript = (adapter) => /\.([cm]?ts|[jt]sx)$/.test(toWord(adapter));

const hasCompiler = () => loaders().some((word) => COMPILES.test(word));

/** @returns {boolean} */
function hasTsx(folder = resolve()) {
  return existsSync(join(folder, "node_modules", "tsx")) || (dirname(folder) !== folder && hasTsx(dirname(folder)));
}

/** Those of Node's flags that decide how modules load. @returns {string[]} */
function loaders() {
  const fromVariable = (process.env.NODE_OPTIONS?.match(/(?:"(?:\\.|[^"\\])*"|[^\s"])+/g) ?? []).map((word) =>
    word.replaceAll(/"((?:\\.|[^"\\])*)"/g, (_, inside) => inside.replaceAll(/\\(.)/g, "$1")),
  );
  // The flags of Vitest's worker are Vitest's, and not the user's.
  const words = [...fromVariable, ...(runner.name === "vitest" ? [] : process.execArgv)];
  return words.flatMap((word, index) => {
    const [flag, , equals] = word.match(FLAG_WITH_VALUE) ?? [];
    if (flag && !equals) return words.slice(index, index + 2);
    return flag || FLAG_ALONE.test(word) ? [word] : [];
  });
}

/** misdeal reads `sh`'s single quotes on Windows too. @param {string} text @returns {string} */
function quote(text) {
  const word = process.platform === "win32" ? text.replaceAll("\\", "/") : text;
  return /^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

module.exports = { engineCommand, hasTsx, isUrl, mayNeedCompiling, toWord };
