import { test } from "node:test";
import { check, run } from "misdeal";

const adapter = new URL("adapter.js", import.meta.url);
// To compare the engine with a referee of your own, put "--reference" and its command in its place.
const ALONE = ["--laws-only"];

test("simulated matches", () => run(adapter, [...ALONE, "--matches", 100]));

test("own scenarios", () => check(adapter, [...ALONE, new URL("seeds", import.meta.url)]));
