// Builds the binary of a package that is installed from a checkout. npm runs this as `prepare`.

"use strict";

const { spawnSync } = require("node:child_process");
const { copyFileSync, existsSync, mkdirSync, realpathSync, renameSync } = require("node:fs");
const { dirname, join } = require("node:path");
const { BINARY, CHECKOUT, PACKAGE } = require("./places.js");

/** @param {string} reason @returns {never} */
function giveUp(reason) {
  console.error(`error: can't build misdeal: ${reason}`);
  process.exit(1);
}

/** @returns {string} the file that Cargo wrote */
function compile() {
  const manifest = join(CHECKOUT, "games", "Cargo.toml");
  if (!existsSync(manifest)) {
    giveUp("this copy of the package is outside its checkout; install the folder as a link, without --install-links");
  }
  const profile = process.env.MISDEAL_PROFILE || "release";
  const flags = ["--locked", "--bin", "misdeal", "--profile", profile, "--message-format", "json-render-diagnostics"];
  const { error, status, stdout } = spawnSync("cargo", ["build", "--manifest-path", realpathSync(manifest), ...flags], {
    cwd: CHECKOUT,
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (error) giveUp(`it needs Rust, and \`cargo\` didn't start (${error.message})`);
  if (status !== 0) giveUp("`cargo build` failed");
  const messages = stdout.trim().split("\n").map((line) => JSON.parse(line));
  return messages.findLast((message) => message.executable).executable;
}

// npm also runs this when it installs the package's own development tools.
const { INIT_CWD, npm_lifecycle_event: event } = process.env;
if (!(event === "prepare" && INIT_CWD && realpathSync(INIT_CWD) === PACKAGE)) {
  const [built, binary] = [compile(), join(PACKAGE, BINARY)];
  mkdirSync(dirname(binary), { recursive: true });
  // A program that is running can be replaced, but not written to.
  copyFileSync(built, `${binary}.${process.pid}`);
  renameSync(`${binary}.${process.pid}`, binary);
}
