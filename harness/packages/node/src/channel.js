// Requests and answers. Both block, so that they can be served from inside an engine's own loop.
"use strict";

const { readSync, writeSync } = require("node:fs");
const { StringDecoder } = require("node:string_decoder");

const ANSWERS = 3;
const REQUESTS = 4;
const { wait } = Atomics;

const buffer = Buffer.alloc(1 << 16);
const decoder = new StringDecoder();
let unread = "";

/** Something else may have made the pipe non-blocking. @param {() => number} transfer */
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (/** @type {any} */ error) {
      if (error.code === "EOF") return 0;
      if (error.code !== "EAGAIN") throw error;
      wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.2);
    }
  }
}

/** @returns {Record<string, any> | undefined} the next request, unless the input has closed */
function receive() {
  let end;
  while ((end = unread.indexOf("\n")) < 0) {
    const size = patiently(() => readSync(REQUESTS, buffer));
    if (size === 0 && !unread.trim()) return undefined;
    unread += size === 0 ? "\n" : decoder.write(buffer.subarray(0, size));
  }
  const line = unread.slice(0, end);
  unread = unread.slice(end + 1);
  return JSON.parse(line);
}

/** @param {string} line */
function send(line) {
  const bytes = Buffer.from(`${line}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += patiently(() => writeSync(ANSWERS, bytes, sent));
}

module.exports = { receive, send };
