// Merging an interface into `Loop` declares its optional methods without asking for `override`.
/* oxlint-disable typescript/no-unsafe-declaration-merging */

type Later<T> = T | Promise<T>;
type Piles = Record<string, string[]>;
type MapOf<Value> = Readonly<Record<string, Value>> | ReadonlyMap<any, Value>;

/** A seat's name, or its index in the adapter's `seats`. */
export type Seat = string | number;
/** A list by seat, a shorter list by team, in which seat `i` is in team `i % length`, or a map from side. */
export type Scores = readonly number[] | MapOf<number>;
/** The engine's own lists of cards. `hand` has one for each seat, and any other pile may be a map from seat. */
export type CardLists = Record<string, Iterable<unknown> | MapOf<unknown> | object | symbol | null | undefined>;
/** For a pile's name, or for a name and its owner such as `"hand S"`. */
export type SeenBy = Readonly<Record<string, readonly Seat[] | "all" | "owner" | (string & {})>>;

/** As a pile: the cards that were in a pile earlier in this deal, and are in none now. */
export const REST: unique symbol;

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
  turn: Seat | readonly Seat[];
  scores: Scores;
  chooser?: Seat | null;
  winners?: readonly Seat[] | null;
  /** What each seat may do now and needn't, on turn or not. */
  may?: MapOf<Iterable<unknown>> | null;
  /** For the law `tricks`: a suit, or the trump cards from the highest down. */
  trumps?: string | readonly unknown[] | null;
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

/** The optional methods of any adapter. Its class may also have a static `beforeAll` and `afterAll`. */
interface Shared {
  /** The card's name. `10h`, `H10` and `T♥` are all taken for `TH`. The default is `String(card)`. */
  card?(card: any): string | number;
  /** Points at the lists that hold cards. Zones follow from it, and with `view` so does `swap`. */
  piles?(): Later<CardLists>;
  /** The choice of the engine's own bot, which it doesn't play. */
  bot?(seed: number): unknown;
  /** Makes two cards change places, and changes nothing else. It is called again to put them back. */
  swap?(one: string, other: string): unknown;
  /** All that the engine would send to somebody with no seat. */
  spectate?(): unknown;
  /** A copy of the state for the `laws`, in place of a deep copy of the adapter. */
  snapshot?(): unknown;
  beforeMatch?(): unknown;
  /** It is also called after an error, and when the run ends. */
  afterMatch?(): unknown;
}

/**
 * A module's default export: a class with a static `greeting`, made anew from a `Setup` for each
 * match. It has one of `deal` and `dealOwn`, and one of `act` and `tryAct`.
 */
export interface Adapter extends Shared {
  position(): Later<Position>;
  deal?(cards: Piles): unknown;
  /** Deals for itself, and gives the cards that it dealt. */
  dealOwn?(seed: number): Later<MapOf<Iterable<unknown>>>;
  /** Is sent only legal actions, each as the value that `legal` gave. */
  act?(seat: string, action: any): unknown;
  /** Is also sent illegal ones, as text, and gives the reason for a refusal. */
  tryAct?(seat: string, action: any): Later<string | null | undefined | void>;
  /** Texts, numbers, cards, or arrays such as `["play", card]`. Only an engine with `tryAct` may leave it out. */
  legal?(): Later<Iterable<unknown> | MapOf<Iterable<unknown>>>;
  zones?(): Later<Iterable<Zone>>;
  /** The deal that is due, which it doesn't make. */
  shuffle?(seed: number): Later<MapOf<Iterable<unknown>>>;
  /** All that the engine would send to that seat's player, or `null` if it has no view now. */
  view?(seat: string): unknown;
  save?(): Later<string | Uint8Array>;
  /** Is given the text that `save` gave, or its bytes as a Buffer. */
  restore?(saved: any): unknown;
}

/** The values, or a map from each action to its value. */
export type Choices<Value> = ReadonlyMap<unknown, Value> | Iterable<Value> | Readonly<Record<string, Value>>;

export interface AskOptions {
  /** Goes before each action. */
  verb?: string;
  /** The seat that chooses, if another. */
  chooser?: Seat | null;
}

/** The optional methods of a `Loop`. All but the hooks are called while `ask` blocks, and so can't be async. */
export interface Loop extends Shared {
  scores?(): Scores;
  /** Sides, by name or by their index in `scores`. */
  winners?(): Seat | Iterable<Seat> | null | undefined;
  /** A suit, or the trump cards from the highest down. */
  trumps?(): unknown;
  /** One of the greeting's `phases`. */
  phase?(): string;
  /** The card that is turned in the deal. */
  upcard?(): unknown;
  /** Anything that changes with each deal, if there is no `shuffles`. */
  dealNumber?(): unknown;
  /** All that the engine would send to the player with that index. */
  view?(seat: number): unknown;
  /** What the player types at a prompt of node:readline, `prompt`, readline-sync or prompt-sync. */
  input?(prompt: string): unknown;
}

/** An adapter whose `play` runs a whole match, and calls `ask` wherever a player must choose. */
export abstract class Loop {
  /**
   * The engine's function that shuffles the pack, as in `shuffleDeck` or `[Deck.prototype, "shuffle"]`, or `true` if
   * the engine is handed `this.shuffle`. Without it, the engine deals for itself.
   */
  static shuffles?: ((...parameters: any[]) => unknown) | readonly (object | string)[] | boolean;
  /** Whether the choices may be illegal, and the engine refuses one by asking again. */
  static validates?: boolean;
  /** The number of players, or misdeal's names for them in the engine's order. The default is N, E, S and W. */
  static seats?: number | readonly string[];
  static seenBy?: SeenBy;

  constructor(setup?: Setup);
  readonly setup: Setup;
  /** In place of the class's, for one match. */
  seats?: number | readonly string[];
  /** In place of the class's, for one match. */
  seenBy?: SeenBy;
  /** What the engine has printed since the last action. */
  readonly printed: string;
  /** Reorders a list in place, for an engine that can be handed its shuffle. */
  readonly shuffle: <Card>(deck: Card[]) => Card[];

  /** Makes the engine, and plays a match from its start to its end. It may be async. */
  abstract play(): unknown;

  /** Blocks until the seat acts, and gives the value that its action stands for. With `count`, it gives that many. */
  ask<Value>(seat: Seat, choices: ReadonlyMap<unknown, Value>, options: AskOptions & { count: number }): Value[];
  ask<Value>(seat: Seat, choices: Choices<Value>, options: AskOptions & { count: number }): Value[];
  ask<Value>(seat: Seat, choices: ReadonlyMap<unknown, Value>, options?: AskOptions | string): Value;
  ask<Value>(seat: Seat, choices: Choices<Value>, options?: AskOptions | string): Value;
  /** As `ask`, for a choice among the engine's cards. The verb is `play`, unless another is given. */
  askCard<Card>(seat: Seat, cards: Iterable<Card>, options: AskOptions & { count: number }): Card[];
  askCard<Card>(seat: Seat, cards: Iterable<Card>, options?: AskOptions | string): Card;
  /**
   * As `ask`, where any of several seats may act next. When a match is played again the function isn't
   * called, and the same value is given as before, so the values should be plain data.
   */
  askAny<Value>(choicesBySeat: () => MapOf<Choices<Value>> | readonly Choices<Value>[]): [seat: number, value: Value];
  /** Tells of a card that the engine is about to play, whether or not it has asked. */
  played(seat: Seat, card: unknown, verb?: string): void;
  /** For this match, calls back before each call of the engine's function, with its `this` and then its arguments. */
  watch<Owner extends object>(owner: Owner, name: string, callback: (self: Owner, ...parameters: any[]) => void): void;
}

// Without this, the types above that have no `export` would be public too.
// oxlint-disable-next-line unicorn/require-module-specifiers
export {};
