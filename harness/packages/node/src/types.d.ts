type Later<T> = T | Promise<T>;
/** A path, or a `file:` URL. */
type Place = string | { readonly href: string; readonly protocol: string };
type Piles = Record<string, string[]>;

/** How one match begins. */
export interface Setup {
  rules: Record<string, any>;
  start: Record<string, any>;
  /** For whatever the engine draws for itself. */
  seed: number;
}

/**
 * Asserts something of the adapter before a deal or an action, and of the adapter after it.
 * An adapter lists these in a static `laws`.
 */
export type Law<State> = (before: State, after: State) => Later<boolean | void>;

interface ReadyMadeLaws {
  wins?: "highest" | "lowest";
  /** A number, or the name of an option. */
  target?: number | string;
  at_once?: boolean;
  points_per_deal?: readonly number[];
  opener?: "left" | "right";
  /** `ranks` goes from the highest down, as in `AKQJT98765432`. */
  tricks?: { ranks: string };
  symmetric?: readonly ("suits" | "seats")[];
  perfect_recall?: boolean;
}

/** What the engine plays. The rest of the protocol's greeting follows from the methods. */
export interface Greeting {
  game: string;
  options?: Record<string, readonly (boolean | number | string)[] | "any">;
  start?: readonly string[] | boolean;
  single_deals?: boolean;
  situations?: readonly string[];
  laws?: ReadyMadeLaws;
  version?: string;
  // For --laws-only.
  phases?: readonly string[];
  transitions?: Record<string, readonly string[]>;
  pack?: readonly string[];
  deal_budget?: number;
  match_budget?: number;
}

/** How the match stands, once the table has taken its own steps. */
export interface Position {
  /** A seat, `deal` or `over`. With a list of seats, `legal` gives an object with the actions of each. */
  turn: string | readonly string[];
  scores: Record<string, number>;
  chooser?: string | null;
  winners?: readonly string[] | null;
  /** What each seat may do now and needn't, on turn or not. */
  may?: Record<string, readonly string[]> | null;
  /** For the law `tricks`: a suit's letter, or the trump cards from the highest down. */
  trumps?: string | readonly string[] | null;
  /** One of the engine's own laws, if it has failed. */
  broken?: { law: string; kind?: string; expected: string; found: string } | null;
  /** Names from the greeting's `situations`. */
  reached?: readonly string[] | null;
  // For --laws-only.
  phase?: string;
  seats?: readonly string[] | null;
  draw?: Record<string, number> | null;
  pool?: readonly string[] | null;
}

/** A place that holds cards. */
export interface Zone {
  name: string;
  cards: readonly string[];
  owner?: string | null;
  seen_by?: readonly string[] | "all" | null;
}

/**
 * A module's default export: a class with a static `greeting`, made anew from a `Setup` for each
 * match. It has one of `deal` and `dealOwn`, and one of `act` and `tryAct`.
 */
export interface Adapter {
  position(): Later<Position>;
  deal?(cards: Piles): unknown;
  /** Deals for itself, and gives the cards that it dealt. */
  dealOwn?(seed: number): Later<Piles>;
  /** Is sent only legal actions. */
  act?(seat: string, action: string): unknown;
  /** Is also sent illegal ones, and gives the reason for a refusal. */
  tryAct?(seat: string, action: string): Later<string | null | undefined | void>;
  /** Only an engine with `tryAct` may leave it out. */
  legal?(): Later<Iterable<string> | Record<string, Iterable<string>>>;
  zones?(): Later<Iterable<Zone>>;
  /** The choice of the engine's own bot, which it doesn't play. */
  bot?(seed: number): Later<string>;
  /** The deal that is due, which it doesn't make. */
  shuffle?(seed: number): Later<Piles>;
  /** All that the engine would send to that seat's player, or `null` if it has no view now. */
  view?(seat: string): unknown;
  /** Makes two cards change places, and changes nothing else. It is called again to put them back. */
  swap?(one: string, other: string): unknown;
  /** All that the engine would send to somebody with no seat. */
  spectate?(): unknown;
  /** A copy of the state for the `laws`, in place of a deep copy of the adapter. */
  snapshot?(): unknown;
  save?(): Later<string>;
  restore?(saved: string): unknown;
}

/** The folder of rule examples, which has a folder for each game. */
export const EXAMPLES: string;

/**
 * Simulates matches on the adapter in that module, with any flags of `misdeal run`, and prints the
 * report. It rejects with the report on a failure, and the error's `status` is then 1.
 */
export function run(adapter: Place, args?: readonly (Place | number)[]): Promise<void>;

/** As `run`, for the scenario files, folders and flags of `misdeal check`. */
export function check(adapter: Place, args: readonly (Place | number)[]): Promise<void>;

// Without this, the types above that have no `export` would be public too.
// oxlint-disable-next-line unicorn/require-module-specifiers
export {};
