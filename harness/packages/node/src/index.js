"use strict";

const { EXAMPLES } = require("./binary/places.js");
const { Loop, REST } = require("./engine-side.js");
const { check, run } = require("./testing/commands.js");
const { liftDefaultTimeout } = require("./testing/runners.js");
const { scenarios } = require("./testing/scenarios.js");

// A runner fixes a test's timeout before the test calls `run`.
liftDefaultTimeout();

// Node finds the names for `import` only in a literal like this one.
module.exports = { EXAMPLES, Loop, REST, check, run, scenarios };
