// Games unlike the five that come with misdeal, put into a real replay page.

/** Markup that would show itself by adding an element, if it were ever parsed. */
export const HOSTILE = `</script><!--<script>"'&amp;<img src=x onerror=alert(1)>`;

/**
 * A match with no events, custom cards and duplicates. P1 plays a Strike, then the engine panics.
 * @param {number} count How many seats.
 * @param {string} [tag] Added to every name that a user chooses.
 * @returns {object}
 */
export function inventedMatch(count, tag = "") {
  const seats = Array.from({ length: count }, (_, index) => `P${index + 1}`);
  const [strike, phase] = [`Strike${tag}`, `fighting${tag}`];
  const hand = (owner, cards) => ({ name: `hand${tag}`, owner, viewers: [owner], cards });
  const picture = (played) => ({
    phase,
    turn: "P1 to act",
    acting: ["P1"],
    zones: [
      ...seats.map((seat) => hand(seat, [strike, strike, "Shield wall", "AS"].slice(seat === "P1" ? played : 0))),
      { name: `pile${tag}`, owner: null, viewers: seats, cards: Array(1 + played).fill(strike) },
      { name: "deck", owner: null, viewers: [], cards: Array(60).fill("Secret") },
    ],
    counters: [{ name: `energy${tag}`, owner: null, value: `${3 - played}${tag}` }],
    scores: seats.map((owner) => ({ name: "score", owner, value: "0" })),
  });
  const step = { deal: 1, opens_deal: false, phase, kind: "action", seat: "P1", log: [], seen: [] };
  return {
    game: `duel${tag}`,
    rules: `{mode: long${tag}}`,
    seats,
    opening: picture(0),
    steps: [
      { ...step, text: `P1 play ${strike}`, picture: picture(1) },
      { ...step, text: "P1 rest", picture: null },
    ],
    fault: { law: `panic${tag}`, step: 2, expected: `calm${tag}`, found: `fire${tag}`, advice: tag, cards: [strike] },
  };
}

/**
 * @param {string} html A replay page.
 * @param {object} match
 * @returns {string} The page with this match in place of its own.
 */
export function withMatch(html, match) {
  // The format of `pool.rs`.
  const pool = [null];
  const placeOf = (entry) => {
    const known = pool.findIndex((it) => JSON.stringify(it) === JSON.stringify(entry));
    return known < 0 ? pool.push(entry) - 1 : known;
  };
  const add = (value) => {
    if (value === null || typeof value !== "object") return placeOf(value);
    const keys = Array.isArray(value) ? 0 : add(Object.keys(value));
    return placeOf([keys, ...Object.values(value).map(add)]);
  };
  return html.replace(/(?<=id="data">)[^<]*/, (json) => {
    const data = { ...JSON.parse(json), ...match, steps: match.steps.map(add), pool };
    return JSON.stringify(data).replaceAll("<", "\\u003c");
  });
}
