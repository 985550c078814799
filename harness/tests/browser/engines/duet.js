// Two seats play out two cards each, and a heart scores 1: node duet.js [leak | announces | crash | hang | idle]...

import { createInterface } from "node:readline";

const has = (trait) => process.argv.includes(trait);
const SEATS = ["P1", "P2"];
let match;

function position() {
  const { hands, played, scores, announced } = match;
  if (has("idle") && hands) return { turn: "over", phase: "over", scores, winners: SEATS };
  if (!hands) return { turn: "deal", phase: "dealing", seats: SEATS, scores, draw: { P1: 2, P2: 2, stock: 48 } };
  if (played.length === 4) return { turn: "over", phase: "over", scores, winners: SEATS };
  const turn = SEATS[played.length % 2];
  const zones = SEATS.map((owner) => ({ name: "hand", owner, cards: hands[owner] }));
  zones.push({ name: "played", cards: played, seen_by: "all" }, { name: "stock", cards: hands.stock });
  const may = has("announces") && !announced ? { P2: ["announce"] } : {};
  return { turn, phase: "playing", scores, zones, may, legal: hands[turn].map((card) => `play ${card}`) };
}

function act({ seat, action }) {
  const [verb, card] = action.split(" ");
  if (verb === "announce") return (match.announced = true);
  if (has("crash") && match.played.length === 2) throw new RangeError("a third card");
  while (has("hang"));
  match.hands[seat] = match.hands[seat].filter((it) => it !== card);
  match.played.push(card);
  match.scores[seat] += Number(card.endsWith("H"));
}

function answer(request) {
  if (request.type === "view") {
    const { hands = {}, played } = match;
    const other = SEATS.find((seat) => seat !== request.seat);
    return { view: { hand: hands[request.seat], played, ...(has("leak") && { other: hands[other] }) } };
  }
  if (request.type === "new") match = { played: [], scores: { P1: 0, P2: 0 } };
  else if (request.type === "deal") match.hands = request.cards;
  else act(request);
  return position();
}

console.log(JSON.stringify({ protocol: 1, game: "duet", phases: ["dealing", "playing", "over"], supports: ["zones", "view"] }));
createInterface(process.stdin).on("line", (line) => console.log(JSON.stringify(answer(JSON.parse(line)))));
