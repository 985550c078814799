import { test } from "node:test";
import { run, scenarios } from "misdeal";

const adapter = new URL("adapter.js", import.meta.url);
// To compare the engine with a referee of your own, make this { reference: URL_OF_ITS_ADAPTER }.
const OPTIONS = { lawsOnly: true };

test("simulated matches", () => run(adapter, { ...OPTIONS, matches: 100 }));

scenarios(test, adapter, new URL("seeds", import.meta.url), OPTIONS);
