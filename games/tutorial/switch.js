// Switch for three: match the top card's rank or suit, or draw. It has one bug, for the manual.

/** @param {string[]} cards */
export function shuffle(cards) {
  for (let last = cards.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards;
}

export class Switch {
  stock = shuffle([..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit)));
  hands = [0, 1, 2].map(() => this.stock.splice(-7));
  discards = this.stock.splice(-1);
  turn = 0;
  points = [0, 0, 0];
  /** @type {number | null} */
  winner = null;

  playable() {
    const [top] = this.discards.slice(-1);
    return this.hands[this.turn].filter((card) => card[0] === top[0] || card[1] === top[1]);
  }

  /** @param {string} card */
  play(card) {
    const hand = this.hands[this.turn];
    this.discards.push(...hand.splice(hand.indexOf(card), 1));
    if (hand.length === 0) {
      this.winner = this.turn;
      this.points[this.turn] = this.hands.flat().length;
    }
    this.turn = (this.turn + 1) % 3;
  }

  draw() {
    if (this.stock.length === 0) {
      [this.stock, this.discards] = [shuffle(this.discards.slice(1, -1)), this.discards.slice(-1)];
    }
    this.hands[this.turn].push(...this.stock.splice(-1));
    this.turn = (this.turn + 1) % 3;
  }
}
