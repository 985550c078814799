#!/usr/bin/env node
// The command `misdeal` of a checkout's package. npm can link only a file that is there when it installs.

"use strict";

const { spawn } = require("node:child_process");
const { constants } = require("node:os");
const { builtBinary } = require("./places.js");

/** @param {any} error */
function complain(error) {
  console.error(`error: ${error.message}`);
  process.exit(2);
}

try {
  const child = spawn(builtBinary(), process.argv.slice(2), { stdio: "inherit" });
  // A terminal sends Ctrl-C to the binary too, which must have time to write its results.
  process.on("SIGINT", () => process.stdin.isTTY || child.kill("SIGINT"));
  for (const signal of /** @type {const} */ (["SIGTERM", "SIGHUP"])) process.on(signal, () => child.kill(signal));
  child.on("error", complain);
  child.on("exit", (status, signal) => process.exit(signal ? 128 + constants.signals[signal] : status));
} catch (error) {
  complain(error);
}
