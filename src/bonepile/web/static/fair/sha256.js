/** SHA-256 (FIPS 180-4). A page on a home network has no `crypto.subtle` to do it. */

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n += 1) {
  if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);
}

/** @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) >>> 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} bits */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {Uint8Array} message */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / 64) * 64);
  padded.set([...message, 0x80]);
  const input = new DataView(padded.buffer);
  input.setUint32(padded.length - 4, 8 * message.length);
  let state = START;
  for (let block = 0; block < padded.length; block += 64) {
    const words = new Uint32Array(64);
    let [a, b, c, d, e, f, g, h] = state;
    for (let round = 0; round < 64; round += 1) {
      words[round] = round < 16 ? input.getUint32(block + 4 * round) : stretched(words, round);
      const mixed =
        h +
        (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) +
        ((e & f) ^ (~e & g)) +
        ROUNDS[round] +
        words[round];
      const majority = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(mixed + majority) | 0, a, b, c, (d + mixed) | 0, e, f, g];
    }
    const before = state;
    state = [a, b, c, d, e, f, g, h].map((word, place) => (word + before[place]) >>> 0);
  }
  return Uint8Array.from(state.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

/** @param {Uint32Array} words @param {number} round */
function stretched(words, round) {
  const [early, late] = [words[round - 15], words[round - 2]];
  const fromEarly = turn(early, 7) ^ turn(early, 18) ^ (early >>> 3);
  const fromLate = turn(late, 17) ^ turn(late, 19) ^ (late >>> 10);
  return words[round - 16] + fromEarly + words[round - 7] + fromLate;
}
