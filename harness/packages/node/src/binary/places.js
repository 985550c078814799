// Where the binary and the rule examples are, in a tarball's package or in a checkout's.

"use strict";

const { existsSync, realpathSync } = require("node:fs");
const { join } = require("node:path");

const PACKAGE = join(__dirname, "..", "..");
const CHECKOUT = join(PACKAGE, "..", "..", "..");
const BINARY = join("bin", process.platform === "win32" ? "misdeal.exe" : "misdeal");
const EXAMPLES = join(existsSync(join(PACKAGE, "seeds")) ? PACKAGE : CHECKOUT, "seeds");

/**
 * A file of this package, by its short path if it can be: a report's commands repeat it.
 * @param {string} file @returns {string}
 */
function inPackage(file) {
  const near = join("node_modules", "misdeal");
  return join(existsSync(near) && realpathSync(near) === realpathSync(PACKAGE) ? near : PACKAGE, file);
}

/** @returns {string} */
function builtBinary() {
  if (existsSync(inPackage(BINARY))) return inPackage(BINARY);
  const script = inPackage(join("src", "binary", "build.js"));
  throw new Error(`misdeal's binary isn't built, since npm ran no install script. Build it with: node "${script}"`);
}

module.exports = { BINARY, CHECKOUT, EXAMPLES, PACKAGE, builtBinary, inPackage };
