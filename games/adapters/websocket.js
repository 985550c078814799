// @ts-check
// An adapter for card-server.js, with a real WebSocket for each seat. docs/servers.md explains it.
//
//     misdeal run --engine "misdeal-serve games/adapters/websocket.js"

import { once } from "node:events";
import { WebSocket } from "ws";
import { listen } from "./card-server.js";

const SEATS = ["P1", "P2", "P3"];

/** @type {Awaited<ReturnType<typeof listen>>} */
let server;

/** One player's connection, and all that it has received. */
class Client {
  /** @type {any[]} */
  received = [];

  /** @param {number} seat */
  constructor(seat) {
    this.url = `ws://127.0.0.1:${server.port}/table/${seat}`;
    this.socket = this.connect();
  }

  connect() {
    return new WebSocket(this.url).on("message", (text) => this.received.push(JSON.parse(`${text}`)));
  }

  /** A socket keeps its order, so the pong comes after the server has read and sent all that went before. */
  async catchUp() {
    if (this.socket.readyState === WebSocket.CONNECTING) await once(this.socket, "open");
    this.socket.ping();
    await once(this.socket, "pong");
  }

  async close() {
    this.socket.close();
    if (this.socket.readyState !== WebSocket.CLOSED) await once(this.socket, "close");
  }

  async reconnect() {
    await this.close();
    this.socket = this.connect();
  }
}

export default class ServerAdapter {
  static greeting = {
    game: "tricks",
    phases: ["dealing", "playing", "over"],
    pack: [..."9TJQKA"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit)),
    laws: { wins: "highest", points_per_deal: [3] },
  };

  static async beforeAll() {
    // With port 0, each of misdeal's processes gets a free port of its own.
    server = await listen({ host: "127.0.0.1", port: 0 });
  }

  static afterAll() {
    return server.close();
  }

  seats = SEATS;
  clients = SEATS.map((_, seat) => new Client(seat));
  /** @type {string[]} */
  stock = [];
  runOutOfTime = () => {};
  table = server.open("table", (callback) => {
    this.runOutOfTime = callback;
    return () => {};
  });

  beforeMatch() {
    return this.catchUp();
  }

  afterMatch() {
    return Promise.all(this.clients.map((client) => client.close()));
  }

  catchUp() {
    return Promise.all(this.clients.map((client) => client.catchUp()));
  }

  position() {
    const { turn, scores, isOver } = this.table;
    const winners = SEATS.filter((_, seat) => scores[seat] === Math.max(...scores));
    if (isOver) return { turn: "over", phase: "over", scores, winners };
    if (turn === undefined) return { turn: "deal", phase: "dealing", scores, draw: { P1: 3, P2: 3, P3: 3, stock: 15 } };
    const may = SEATS.map((_, seat) => (seat === turn ? ["reconnect", "timeout"] : ["reconnect"]));
    return { turn, phase: "playing", scores, may };
  }

  legal() {
    return this.table.allowed().map((card) => `play ${card}`);
  }

  /** @param {Record<string, string[]>} cards */
  deal(cards) {
    this.stock = cards.stock;
    this.table.deal(SEATS.map((seat) => cards[seat]));
    return this.catchUp();
  }

  /** @param {string} seat @param {string} action */
  async tryAct(seat, action) {
    const index = SEATS.indexOf(seat);
    const client = this.clients[index];
    if (action === "reconnect" && this.table.turn !== undefined) await client.reconnect();
    else if (action === "timeout" && this.table.turn === index) this.runOutOfTime();
    else client.socket.send(action.replace(/^play /, ""));
    // First the server must have read the action, and then everybody must have heard of it.
    await client.catchUp();
    await this.catchUp();
    return client.received.at(-1).type === "refused" ? client.received.pop().reason : undefined;
  }

  zones() {
    const { hands, trick, played, turn } = this.table;
    if (turn === undefined) return [];
    return [
      ...hands.map((cards, seat) => ({ name: "hand", owner: SEATS[seat], cards })),
      { name: "played", cards: [...played, ...trick.map(({ card }) => card)] },
      { name: "stock", cards: this.stock },
    ];
  }

  /** @param {string} seat */
  view(seat) {
    return this.clients[SEATS.indexOf(seat)].received;
  }
}
