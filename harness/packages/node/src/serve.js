#!/usr/bin/env node
// Offers an adapter over standard input and output, as an `--engine`.
//
// Node can't move a file descriptor. So the adapter runs in a second process, whose standard output
// is our standard error, and which converses on descriptors that nothing else touches.
"use strict";

const { spawn } = require("node:child_process");
const { existsSync } = require("node:fs");
const { constants } = require("node:os");
const { pathToFileURL } = require("node:url");

const { exit } = process;

function startSecondProcess() {
  // A loader in NODE_OPTIONS leaves the pipes non-blocking, and the second process shares that mode.
  if (process.platform !== "win32") {
    // oxlint-disable-next-line no-underscore-dangle
    for (const stream of [process.stdin, process.stdout]) /** @type {any} */ (stream)._handle?.setBlocking?.(true);
  }
  spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    // Its input stays open, since an engine may exit when its readline closes.
    stdio: ["pipe", 2, 2, 1, 0],
    env: { ...process.env, MISDEAL_SERVING: "1" },
  }).on("exit", (status, signal) => exit(signal ? 128 + constants.signals[signal] : Number(status)));
}

/** @param {string[]} files @returns {import("./coroutine.js").Steps<void>} */
function* serve(files) {
  const { AdapterError } = require("./errors.js");
  if (files.length !== 1) throw new AdapterError("name the adapter's module, as in: misdeal-serve adapter.js");
  const [file] = files;
  if (!existsSync(file)) throw new AdapterError(`there is no file ${file}`);

  // These come first, since an engine may keep what they replace in a variable of its own.
  require("./chance.js").install();
  require("./clock.js").install();
  require("./prompts.js").install();

  const loaded = yield import(pathToFileURL(file).href).catch((error) => {
    if (!["ERR_UNKNOWN_FILE_EXTENSION", "ERR_UNSUPPORTED_DIR_IMPORT"].includes(error?.code)) throw error;
    const advice = 'TypeScript, and code that is written for a bundler, need a loader, as in: node --import tsx node_modules/misdeal/src/serve.js FILE';
    throw new AdapterError(`${error.message.split("\n")[0]}: ${advice}`);
  });
  // What tsc or Babel compiled to CommonJS has its default export one level down.
  const adapter = loaded.default?.default ?? loaded.default;
  if (!adapter?.prototype) throw new AdapterError(`${file} needs a class as its default export`);
  yield* require("./protocol.js").converse(adapter, require("./channel.js"));
}

/** @param {any} error @returns {number} the exit status */
function complain(error) {
  const isMistake = require("./errors.js").isAdapterError(error);
  console.error(isMistake ? `error: ${error.message}` : error);
  return isMistake ? 2 : 1;
}

if (process.env.MISDEAL_SERVING) {
  // The engine may have timers that would keep the process alive.
  require("./coroutine.js").start(serve(process.argv.slice(2)), {
    done: () => exit(0),
    failed: (error) => exit(complain(error)),
  });
} else {
  startSecondProcess();
}
