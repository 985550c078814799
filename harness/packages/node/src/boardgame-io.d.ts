import { Loop, type Seat } from "./adapter.js";

/** A move's name and its arguments, or anything that `ai.enumerate` may list. */
export type Candidate =
  | string
  | readonly unknown[]
  | { move: string; args?: readonly unknown[] }
  | { event: string; args?: readonly unknown[] }
  | { type: string; payload: { type: string; args?: unknown } };

/** The parts of boardgame.io's `ctx` that an adapter is likely to read. */
export interface Context {
  numPlayers: number;
  playOrder: string[];
  currentPlayer: string;
  activePlayers: Record<string, string> | null;
  phase: string;
  turn: number;
  gameover?: any;
}

/** An adapter for a boardgame.io game. Player `"0"` has the first seat. */
export class BoardgameIO<State = any> extends Loop {
  /** The object that is given to boardgame.io's `Server`. */
  static game: object;
  /** The second argument of the game's `setup`. */
  static setupData?: unknown;
  /** In place of the class's, for one match. */
  game?: object;
  /** In place of the class's, for one match. */
  setupData?: unknown;

  readonly G: State;
  readonly ctx: Context;

  play(): void;
  /**
   * What an active player might try, or a map from each action to its move. Those that the reducer
   * takes are the legal actions. The default is the game's `ai.enumerate`.
   */
  moves(playerID: string): Iterable<Candidate> | ReadonlyMap<unknown, Candidate> | Readonly<Record<string, Candidate>>;
  /** The state as `playerView` leaves it, and the last 64 entries of the redacted log. */
  view(seat: number): unknown;
  spectate(): unknown;
  /** The `winner` or `winners` of `ctx.gameover`, or everybody if it has `draw`. */
  winners(): Seat | Iterable<Seat> | null | undefined;
  /** A law is given `G` and `ctx`. */
  snapshot(): unknown;
}
