// A `Math.random` that can be seeded, saved and put back.
"use strict";

/** The four words of an SFC32 generator. */
const words = new Uint32Array(4);

function nextWord() {
  const word = (words[0] + words[1] + words[3]++) >>> 0;
  words[0] = words[1] ^ (words[1] >>> 9);
  words[1] = words[2] + (words[2] << 3);
  words[2] = ((words[2] << 21) | (words[2] >>> 11)) + word;
  return word;
}

const random = () => nextWord() / 2 ** 32;

/** @param {number} number below 2^53 @param {number} [stream] tells apart several uses of one seed */
function seed(number, stream = 0) {
  words.set([stream, number % 2 ** 32, number / 2 ** 32, 1]);
  for (let round = 0; round < 16; round++) nextWord();
}

const state = () => [words[0], words[1], words[2], words[3]];

/** @param {readonly number[]} saved */
const restore = (saved) => words.set(saved);

/** @template T @param {T[]} list */
function shuffle(list) {
  for (let last = list.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [list[last], list[other]] = [list[other], list[last]];
  }
  return list;
}

/**
 * Takes these steps, and leaves the match's stream where it was.
 * @template T @param {import("./coroutine.js").Steps<T>} steps @param {number} [ownSeed]
 */
function* aside(steps, ownSeed) {
  const before = state();
  if (ownSeed !== undefined) seed(ownSeed);
  try {
    return yield* steps;
  } finally {
    restore(before);
  }
}

function install() {
  // Until the first match it differs between processes, which may each be choosing a port.
  seed(Math.random() * 2 ** 53);
  Math.random = random;
}

module.exports = { aside, install, restore, seed, shuffle, state };
