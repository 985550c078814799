// @ts-check
// A small card server, which knows nothing of misdeal. Three players follow suit, and each trick scores a point.
// A player connects to /TABLE/SEAT, and sends the name of a card to play it.

import { once } from "node:events";
import { WebSocketServer } from "ws";

/**
 * @import { WebSocket } from "ws"
 * @typedef {(callback: () => void, milliseconds: number) => () => void} StartTimer gives what stops the timer
 */

const RANKS = "9TJQKA";
const TURN_MILLISECONDS = 30_000;
const TARGET = 4;

/** @type {StartTimer} */
function startRealTimer(callback, milliseconds) {
  const timer = setTimeout(callback, milliseconds);
  return () => clearTimeout(timer);
}

export class Table {
  /** @type {WebSocket[]} */
  sockets = [];
  /** @type {string[][]} */
  hands = [[], [], []];
  /** @type {{seat: number, card: string}[]} */
  trick = [];
  /** @type {string[]} */
  played = [];
  scores = [0, 0, 0];
  deals = 0;
  /** Between deals there is none. @type {number | undefined} */
  turn;
  stopTimer = () => {};

  /** @param {StartTimer} startTimer */
  constructor(startTimer) {
    this.startTimer = startTimer;
  }

  get isOver() {
    return this.turn === undefined && Math.max(...this.scores) >= TARGET;
  }

  /** @param {number} seat @param {object} message */
  send(seat, message) {
    this.sockets[seat]?.send(JSON.stringify(message));
  }

  /** @param {object} message */
  broadcast(message) {
    this.sockets.forEach((_, seat) => this.send(seat, message));
  }

  /** A player who comes back is told how the table stands. @param {number} seat @param {WebSocket} socket */
  seat(seat, socket) {
    this.sockets[seat] = socket;
    socket.on("message", (card) => {
      if (seat === this.turn && this.allowed().includes(`${card}`)) this.play(seat, `${card}`);
      else this.send(seat, { type: "refused", reason: seat === this.turn ? "you can't play that" : "it isn't your turn" });
    });
    this.send(seat, { type: "welcome", hand: this.hands[seat], trick: this.trick, scores: this.scores, turn: this.turn });
  }

  /** @param {string[][]} hands */
  deal(hands) {
    [this.hands, this.played] = [hands, []];
    hands.forEach((hand, seat) => this.send(seat, { type: "dealt", hand }));
    this.giveTurn(this.deals++ % 3);
  }

  allowed() {
    const hand = this.turn === undefined ? [] : this.hands[this.turn];
    const following = hand.filter((card) => card[1] === this.trick[0]?.card[1]);
    return following.length > 0 ? following : hand;
  }

  /** A player who runs out of time plays the first card that is allowed. @param {number | undefined} seat */
  giveTurn(seat) {
    this.turn = seat;
    this.stopTimer();
    if (seat !== undefined) this.stopTimer = this.startTimer(() => this.play(seat, this.allowed()[0]), TURN_MILLISECONDS);
    this.broadcast({ type: "turn", seat, scores: this.scores });
  }

  /** @param {number} seat @param {string} card */
  play(seat, card) {
    this.hands[seat] = this.hands[seat].filter((held) => held !== card);
    this.trick.push({ seat, card });
    this.broadcast({ type: "played", seat, card });
    if (this.trick.length < 3) return this.giveTurn((seat + 1) % 3);

    const trick = this.trick.splice(0);
    const following = trick.filter((play) => play.card[1] === trick[0].card[1]);
    const best = following.reduce((one, other) => (RANKS.indexOf(other.card[0]) > RANKS.indexOf(one.card[0]) ? other : one));
    this.played.push(...trick.map((play) => play.card));
    this.scores[best.seat]++;
    return this.giveTurn(this.hands[seat].length > 0 ? best.seat : undefined);
  }
}

/** @param {{host: string, port: number}} address */
export async function listen(address) {
  /** @type {Map<string, Table>} */
  const tables = new Map();
  const server = new WebSocketServer(address).on("connection", (socket, request) => {
    const [, name, seat] = /^\/(\w+)\/([012])$/.exec(request.url ?? "") ?? [];
    const table = tables.get(name);
    if (table) table.seat(Number(seat), socket);
    else socket.close();
  });
  await once(server, "listening");
  return {
    port: /** @type {import("node:net").AddressInfo} */ (server.address()).port,
    /** Opens a table, in place of any that had this name. @param {string} name */
    open(name, startTimer = startRealTimer) {
      const table = new Table(startTimer);
      tables.get(name)?.stopTimer();
      tables.set(name, table);
      return table;
    },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
