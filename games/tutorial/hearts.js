// Hearts, as somebody might write it for fun. It has one bug, which the tutorial finds.

/** @typedef {{rank: string, suit: string}} Card */

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const SEATS = [0, 1, 2, 3];

/** @param {Card} card */
const points = ({ rank, suit }) => (rank === "Q" && suit === "spades" ? 13 : Number(suit === "hearts"));
/** @param {Card} card */
const opens = ({ rank, suit }) => rank === "2" && suit === "clubs";

export class Deck {
  cards = ["clubs", "diamonds", "hearts", "spades"].flatMap((suit) => RANKS.map((rank) => ({ rank, suit })));

  shuffle() {
    for (let last = this.cards.length - 1; last > 0; last--) {
      const other = Math.floor(Math.random() * (last + 1));
      [this.cards[last], this.cards[other]] = [this.cards[other], this.cards[last]];
    }
  }
}

export class Hearts {
  totals = [0, 0, 0, 0];
  /** @type {Card[][]} */
  hands = [[], [], [], []];
  /** @type {Card[]} */
  trick = [];
  /** @type {Card[][]} */
  taken = [[], [], [], []];

  /** @param {{choose: (allowed: Card[]) => Card}[]} players */
  constructor(players) {
    this.players = players;
  }

  /** The seats with the lowest total. */
  leaders() {
    return SEATS.filter((seat) => this.totals[seat] === Math.min(...this.totals));
  }

  run() {
    while (Math.max(...this.totals) < 100 || this.leaders().length > 1) {
      const deck = new Deck();
      deck.shuffle();
      this.hands = SEATS.map(() => deck.cards.splice(0, 13));
      let leader = this.hands.findIndex((hand) => hand.some(opens));
      for (let trick = 0; trick < 13; trick++) leader = this.playTrick(leader);
      const won = this.taken.map((cards) => cards.reduce((sum, card) => sum + points(card), 0));
      for (const seat of SEATS) this.totals[seat] += won.includes(26) ? 26 - won[seat] : won[seat];
      this.taken = [[], [], [], []];
    }
  }

  /** @param {number} leader */
  playTrick(leader) {
    for (const place of SEATS) {
      const seat = (leader + place) % 4;
      const card = this.players[seat].choose(this.allowed(this.hands[seat]));
      this.hands[seat].splice(this.hands[seat].indexOf(card), 1);
      this.trick.push(card);
    }
    const heights = this.trick.map(({ rank, suit }) => (suit === this.trick[0].suit ? RANKS.indexOf(rank) : -1));
    const winner = (leader + heights.indexOf(Math.max(...heights))) % 4;
    this.taken[winner].push(...this.trick.splice(0));
    return winner;
  }

  /** @param {Card[]} hand */
  allowed(hand) {
    const gone = this.taken.flat();
    if (this.trick.length > 0) {
      const following = hand.filter((card) => card.suit === this.trick[0].suit);
      const discards = hand.filter((card) => gone.length > 0 || points(card) === 0);
      return [following, discards].find((cards) => cards.length > 0) ?? hand;
    }
    if (gone.length === 0) return hand.filter(opens);
    const isBroken = gone.some((card) => card.suit === "hearts");
    const leads = hand.filter((card) => isBroken || card.suit !== "hearts");
    return leads;
  }

  /**
   * What a server would send this player.
   * @param {number} seat
   */
  messageFor(seat) {
    return { hand: this.hands[seat], trick: this.trick, totals: this.totals };
  }
}
