// Hearts as a hobbyist writes it: one blocking call that asks player objects, and knows nothing of misdeal.

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

export class Card {
  constructor(rank, suit) {
    Object.assign(this, { rank, suit });
  }

  get points() {
    return this.suit === "♥" ? 1 : `${this}` === "Q♠" ? 13 : 0;
  }

  toString() {
    return RANKS[this.rank] + this.suit;
  }
}

export class Deck {
  cards = [..."♣♦♥♠"].flatMap((suit) => RANKS.map((_, rank) => new Card(rank, suit)));

  shuffle() {
    this.cards.sort(() => Math.random() - 0.5);
  }
}

export class Trick {
  plays = [];

  add(card, seat) {
    this.plays.push({ card, seat });
  }

  winner() {
    const followers = this.plays.filter(({ card }) => card.suit === this.plays[0].card.suit);
    return followers.toSorted((one, other) => other.card.rank - one.card.rank)[0].seat;
  }
}

const orElse = (some, all) => (some.length > 0 ? some : all);

export class Hearts {
  scores = [0, 0, 0, 0];

  /** A player has `pass(hand)` and `play(cards)`. */
  constructor(players, target = 100) {
    Object.assign(this, { players, target });
  }

  run() {
    for (let round = 0; Math.max(...this.scores) < this.target || this.leaders().length > 1; round++) {
      const deck = new Deck();
      deck.shuffle();
      this.hands = [[], [], [], []];
      while (deck.cards.length > 0) this.hands[(deck.cards.length + round) % 4].push(deck.cards.pop());
      for (const hand of this.hands) hand.sort((one, other) => one.rank - other.rank);
      this.pass([1, 3, 2, 0][round % 4]);
      this.score(this.playTricks());
    }
  }

  leaders() {
    return [0, 1, 2, 3].filter((seat) => this.scores[seat] === Math.min(...this.scores));
  }

  pass(offset) {
    if (offset === 0) return;
    const passed = this.players.map((player, seat) => player.pass(this.hands[seat]));
    this.hands = this.hands.map((hand, seat) => hand.filter((card) => !passed[seat].includes(card)).concat(passed[(seat + 4 - offset) % 4]));
  }

  allowed(hand, { plays }, isBroken) {
    if (plays.length === 0) return isBroken ? hand : orElse(hand.filter((card) => card.suit !== "♥"), hand);
    const discards = hand.length === 13 ? orElse(hand.filter((card) => card.points === 0), hand) : hand;
    return orElse(hand.filter((card) => card.suit === plays[0].card.suit), discards);
  }

  playTricks() {
    const points = [0, 0, 0, 0];
    let seat = this.hands.findIndex((hand) => hand.some((card) => `${card}` === "2♣"));
    let isBroken = false;
    for (let left = 13; left > 0; left--) {
      const trick = new Trick();
      for (; trick.plays.length < 4; seat = (seat + 1) % 4) {
        const hand = this.hands[seat];
        const forced = left === 1 ? hand[0] : left === 13 && hand.find((card) => `${card}` === "2♣");
        const card = forced || this.players[seat].play(this.allowed(hand, trick, isBroken));
        hand.splice(hand.indexOf(card), 1);
        trick.add(card, seat);
        isBroken ||= card.suit === "♥";
      }
      seat = trick.winner();
      for (const { card } of trick.plays) points[seat] += card.points;
    }
    return points;
  }

  score(points) {
    points.forEach((taken, seat) => (this.scores[seat] += points.includes(26) ? 26 - taken : taken));
  }
}
