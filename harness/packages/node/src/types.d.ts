export * from "./adapter.js";

/** A path, or a `file:` URL. */
export type Place = string | { readonly href: string; readonly protocol: string };

type Comparison = "turn" | "chooser" | "legal" | "scores" | "ending";
type Rules = Readonly<Record<string, boolean | number | string | readonly string[]>>;
/** Words of the command line. */
type Words = readonly (Place | number)[];
/** With `void`, node:test's types accept `test("matches", () => run(adapter))`. */
type Ending<T> = Promise<T & void>;

/** Each is the flag of `misdeal check` with that name. */
export interface CheckOptions {
  /** How much to check. */
  checks?: "none" | "fast" | "standard" | "deep";
  /** Compare with no other engine, and hold the engine only to laws. */
  lawsOnly?: boolean;
  /** Compare with another engine: the URL of its adapter's module, or a command. */
  reference?: Place;
  /** Comparisons to waive. */
  ignore?: Comparison | readonly Comparison[];
  /** Saved failures, or folders of them, whose causes are known and fail nothing. */
  accept?: Place | readonly Place[];
  /** Options that the engine plays without declaring them. */
  plays?: Rules;
  /** Also write the results to this file. */
  json?: Place;
}

/** Each is the flag of `misdeal run` with that name. */
export interface RunOptions extends CheckOptions {
  /** Play seeds 0 up to this. The default is 4,000. */
  matches?: number;
  /** One seed, or a range such as `"100..200"`. */
  seeds?: number | string;
  /** Stop after this long, such as `"90s"`. */
  time?: string;
  /** Stop at the first failure. */
  failFast?: boolean;
  /** Rule options to pin, such as `{target: 50}`. The others vary by seed. */
  rules?: Rules;
  /** Vary nothing but the cards. */
  plain?: boolean;
  /** Pin the bots' style. */
  bots?: string;
  /** How many matches to play at once. */
  jobs?: number;
  /** One slice of the seeds, such as `"1/4"`. */
  shard?: string;
  /** Where failures are written. The default is `target/misdeal`. */
  save?: Place;
  /** Fail if a situation, a transition or a law was never reached. */
  requireSituations?: boolean;
  /** Put every count, gap and failure in the report. */
  verbose?: boolean;
  /** Write the results to this file as a page. */
  html?: Place;
}

export interface Result {
  /** What the command printed. */
  report: string;
  /** From each check that didn't run to what it needs, or from each skipped case's `FILE:LINE` to the reason. */
  unchecked: Record<string, string>;
  /** All that `--json` writes. */
  data: any;
}

export interface RunResult extends Result {
  matches: number;
  deals: number;
  decisions: number;
}

export interface CheckResult extends Result {
  passed: number;
  skipped: number;
}

/** What `run` and `check` reject with. Its message has the report. */
export interface Failure<Found extends Result = Result> extends Error {
  /** 1 if the engine failed, and 2 if the call or the adapter was wrong, or nothing was checked. */
  status: number | null;
  /** Missing if the command ended before it had any results. */
  result?: Found;
}

/** The folder of rule examples, which has a folder for each game. */
export const EXAMPLES: string;

/** Simulates matches on the adapter in that module, and prints the report. It rejects with a `Failure`. */
export function run(adapter: Place, options?: RunOptions | Words): Ending<RunResult>;

/** As `run`, for scenario files and folders of them. */
export function check(adapter: Place, paths: Place | Words, options?: CheckOptions): Ending<CheckResult>;

/** Declares a test for each scenario file in the folder and below it. `test` is the runner's. */
export function scenarios(
  test: (name: string, body: () => Promise<void>) => unknown,
  adapter: Place,
  folder: Place,
  options?: CheckOptions,
): void;

// Without this, the types above that have no `export` would be public too.
// oxlint-disable-next-line unicorn/require-module-specifiers
export {};
