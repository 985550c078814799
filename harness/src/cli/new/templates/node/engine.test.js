import { test } from "node:test";
import { check, run } from "misdeal";

const adapter = new URL("adapter.js", import.meta.url);
// To compare the engine with a referee of your own, make this ["--reference", COMMAND].
const FLAGS = ["--laws-only"];

test("simulated matches", () => run(adapter, [...FLAGS, "--matches", 100]));

test("own scenarios", () => check(adapter, [...FLAGS, new URL("seeds", import.meta.url)]));
