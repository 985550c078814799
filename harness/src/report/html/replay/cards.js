// Cards, face up and face down.

const SUITS = {
  S: { pip: "♠", name: "spades" },
  H: { pip: "♥", name: "hearts" },
  D: { pip: "♦", name: "diamonds" },
  C: { pip: "♣", name: "clubs" },
};
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const MOST_BACKS = 17;

/**
 * @param {string} name A French card such as `AS`, or any other name.
 * @param {{came?: boolean, marked?: boolean}} [flags] Just arrived here; at fault.
 * @returns {HTMLElement}
 */
function cardFace(name, { came = false, marked = false } = {}) {
  const [, rank, letter] = /^([2-9TJQKA])([SHDC])$/.exec(name) ?? [];
  const suit = SUITS[letter];
  const spoken = suit ? `${RANKS[rank] ?? rank} of ${suit.name}` : name;
  const attributes = {
    class: classes({ card: true, [suit?.name ?? "custom"]: true, came, marked }),
    role: "img",
    "aria-label": marked ? `${spoken}, at fault` : spoken,
    "data-card": name,
  };
  if (!suit) return html("span", attributes, name);
  // U+FE0E stops a phone from drawing the pip as an emoji.
  const pip = html("i", {}, `${suit.pip}\ufe0e`);
  return html("span", attributes, html("b", { class: rank === "T" && "ten" }, rank === "T" ? "10" : rank), pip);
}

/**
 * A zone's cards as a viewer sees them.
 * @param {Zone} zone
 * @param {Scene} scene
 * @returns {HTMLElement[]}
 */
function cardsOf(zone, { viewer, changes, marked }) {
  if (!isVisible(zone, viewer)) {
    return zone.cards.slice(0, MOST_BACKS).map(() => html("span", { class: "card back" }));
  }
  const came = changes.zones.find((change) => change.zone === zone)?.came ?? [];
  // A whole new hand has no card that should stand out.
  const fresh = came.length > 4 && came.length === zone.cards.length ? [] : [...came];
  const face = (name) => {
    const place = fresh.indexOf(name);
    if (place >= 0) fresh.splice(place, 1);
    return cardFace(name, { came: place >= 0, marked: marked.includes(name) });
  };
  // Of several copies of a card, the last are taken for the new ones.
  return [...zone.cards].reverse().map(face).reverse();
}
