import { join } from "node:path";
import { test } from "node:test";
import { EXAMPLES, check, run, scenarios } from "misdeal";

const adapter = new URL("adapter.js", import.meta.url);

test("simulated matches", () => run(adapter, { matches: 100 }));

test("rule examples", () => check(adapter, join(EXAMPLES, "hearts")));

scenarios(test, adapter, new URL("seeds", import.meta.url));
