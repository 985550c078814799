// The package under node:test, Vitest and Jest.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { describe, test } from "node:test";
import { CRASHING, FAILS, IS_SKIPPED, PASSES, coin } from "./coin.js";
import { assertHas, exits, write } from "./programs.js";

const NAMES = "{ check, run, scenarios }";
const RUNNERS = {
  "node:test": {
    command: "node --test --test-reporter=tap",
    file: "it.test.mjs",
    imports: `import { test } from "node:test"; import ${NAMES} from "misdeal";`,
    gap: /ok \d+ - not checked: secrets # SKIP it needs the method `view`/,
    totals: /# pass 1\n# fail 1\n# cancelled 0\n# skipped 1\n/,
  },
  Vitest: {
    command: "vitest run",
    file: "it.test.mjs",
    imports: `import { test } from "vitest"; import ${NAMES} from "misdeal";`,
    gap: /not checked +secrets[^]*Tests +1 passed \| \d+ skipped/,
    totals: /Tests +1 failed \| 1 passed \| 1 skipped/,
  },
  Jest: {
    command: "jest",
    file: "it.test.js",
    imports: `const ${NAMES} = require("misdeal");`,
    gap: /todo not checked: secrets \(it needs the method `view`\)[^]*Tests: +\d+ todo, 1 passed/,
    totals: /Tests: +1 failed, 1 skipped, 1 passed/,
  },
};

/** Vite can't work in a folder with a `#` in its path. */
function project({ file, imports }, tests, files, folder = mkdtempSync(resolve("project "))) {
  return write(folder, { "package.json": "{}", [file]: `${imports}\n${tests}`, ...files });
}

const TYPED = { "adapter.ts": `enum Side { Heads }\nexport default ${coin("side: Side = Side.Heads;")}` };
const RUN_TYPED = `test("matches", () => run("adapter.ts", { lawsOnly: true, matches: 1 }));`;

for (const [name, runner] of Object.entries(RUNNERS)) {
  describe(name, () => {
    test("a run may outlast 5 seconds, and the summary names a misspelt method", () => {
      const tests = `const wait = () => new Promise((done) => setTimeout(done, ${name === "node:test" ? 0 : 5100}));
        test("matches", () => Promise.all([run("adapter.js", ["--laws-only", "--matches", 1]), wait()]));`;
      const folder = project(runner, tests, { "adapter.js": `module.exports = ${coin("viewFor() {}")}` });
      assert.match(exits(0, folder, runner.command).all, runner.gap);
    });

    test("each scenario is a test, and a failure's report is printed once", () => {
      const tests = `scenarios(test, "adapter.js", "seeds", { lawsOnly: true });`;
      const folder = project(runner, tests, {
        "adapter.js": `module.exports = ${coin()}`,
        "seeds/passes.yaml": PASSES,
        "seeds/deeper/fails.yml": FAILS,
        "seeds/skipped.yaml": IS_SKIPPED,
        "seeds/notes.txt": "",
        "seeds/.hidden.yaml": FAILS,
      });
      const { all } = exits(1, folder, runner.command);
      assert.match(all, runner.totals);
      assert.equal(all.split("`P1 edge` to be accepted").length, 2, all);
    });
  });
}

test("under Jest, a TypeScript adapter gets the project's tsx", () => {
  assertHas(exits(0, project(RUNNERS.Jest, RUN_TYPED, TYPED), "jest").all, "coin: ok");
});

test("under Vitest, so does a JavaScript adapter that imports TypeScript", () => {
  const files = { ...TYPED, "outer.js": 'export { default } from "./adapter";', "package.json": '{"type": "module"}' };
  const folder = project(RUNNERS.Vitest, RUN_TYPED.replace("adapter.ts", "outer.js"), files);
  assertHas(exits(0, folder, "vitest run").all, "coin: ok");
});

for (const [name, flag] of [["Vitest", "--test-timeout=1"], ["Jest", "--testTimeout=1"]]) {
  test(`${name} keeps a timeout that the user chose`, () => {
    const folder = project(RUNNERS[name], `test("slow", () => new Promise((done) => setTimeout(done, 500, run)));`);
    assert.match(exits(1, folder, `${RUNNERS[name].command} ${flag}`).all, /timed out in 1ms|timeout of 1 ms/);
  });
}

test("without tsx, the failure says to install it", (context) => {
  // Outside the folders from which the development tools are found.
  const folder = mkdtempSync(join(tmpdir(), "misdeal-"));
  context.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("node_modules/misdeal"), join(folder, "node_modules", "misdeal"), "junction");
  assertHas(exits(1, project(RUNNERS.Jest, RUN_TYPED, TYPED, folder), "jest").all, "npm install --save-dev tsx");
});

test("a plain script gets no test report", () => {
  const script = `require("misdeal").run("adapter.js", { lawsOnly: true, matches: 1 });`;
  const folder = project({ file: "script.js", imports: "" }, script, { "adapter.js": `module.exports = ${coin()}` });
  assert.doesNotMatch(exits(0, folder, "node script.js").all, /SKIP/);
});

describe("a failure's replay command works in a fresh shell", { skip: process.platform === "win32" }, () => {
  // No extension gives this loader away, and no guess would find it.
  const files = {
    "adapter.js": `module.exports = require("./engine.coin");`,
    "engine.coin": `module.exports = COMPILED ${CRASHING}`,
    "my loader.js": `require.extensions[".coin"] = (module, file) =>
      module._compile(require("node:fs").readFileSync(file, "utf8").replace("COMPILED", ""), file);`,
    "adapter.ts": `enum Side { Heads }\nexport default ${CRASHING}`,
  };
  for (const [how, adapter, flags, NODE_OPTIONS] of [
    ["with tsx as a flag", "adapter.ts", "--import tsx", ""],
    ["with a loader as a flag", "adapter.js", "-r './my loader.js'", ""],
    ["with a loader in NODE_OPTIONS", "adapter.js", "", '--require="./my loader.js" --no-warnings'],
  ]) {
    test(how, () => {
      const folder = project(RUNNERS["node:test"], RUN_TYPED.replace("adapter.ts", adapter), files);
      const { all } = exits(1, folder, `node ${flags} --test`, "", { NODE_OPTIONS });
      const [replay] = all.match(/.* replay target.*/) ?? assert.fail(all);
      assert.doesNotMatch(replay, /"/);
      assertHas(exits(1, folder, replay).all, "RangeError: on its edge");
    });
  }
});
