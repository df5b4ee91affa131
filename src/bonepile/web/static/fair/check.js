/**
 * The browser's own check of a record's fairness proof, by docs/fairness.md. It takes nothing on
 * the server's word, and needs no rules: it compares what chance gave with what it had to give.
 */

import { hex } from "../lib/api.js";
import { range } from "../lib/dom.js";
import { sha256 } from "./sha256.js";

/** @param {string} text */
const bytesOf = (text) => new TextEncoder().encode(text);

/**
 * @param {string} record As Bonepile writes it.
 * @param {{commitment?: string, entropy?: string[], seats?: number[][], bots?: boolean[]}} seen
 *   What this browser saw and gave, where each entropy belongs, and which seats were the computer's.
 * @param {(hand: number) => string[]} [setAside] The tiles that a hand's shuffle skips.
 * @returns {{fault: string | null, commitment: string, secret: string, tiles: number, dice: number}}
 */
export function checkRecord(record, seen, setAside = () => []) {
  const [top, ...hands] = record.split("\n\nhand\n");
  const headers = Object.fromEntries(top.split("\n").map((line) => line.split(": ")));
  const { commit: commitment = "", reveal: secret = "" } = headers;
  const letters = [..."ABCDEFGH".slice(0, Number(headers.players))];
  const entropies = letters.map((letter) => headers[`entropy ${letter}`] ?? "");
  const key = sha256(bytesOf([secret, ...entropies].join("\n")));
  const counts = { tiles: 0, dice: 0 };
  const firstIsDrawn = headers["x-first"] !== "chosen";
  const faults = {
    "no-proof": !commitment || !secret,
    commitment: !!seen.commitment && seen.commitment !== commitment,
    secret: hex(sha256(bytesOf(secret))) !== commitment,
    entropy: !!seen.entropy?.some(
      (given, place) =>
        !(seen.seats?.[place] ?? range(letters.length)).some((seat) => entropies[seat] === given),
    ),
    // The server speaks for its bots, and could try entropies for them until it liked the deal.
    "bot-entropy": entropies.some((given, seat) => given && seen.bots?.[seat]),
    chance:
      (firstIsDrawn && letters[picker(key, "first")(letters.length)] !== headers.first) ||
      !hands.every((hand, index) =>
        followsFromKey(
          hand,
          `hand ${index + 1}`,
          key,
          Number(headers.set),
          setAside(index + 1),
          counts,
        ),
      ),
  };
  const fault = Object.entries(faults).find(([, found]) => found)?.[0] ?? null;
  return { fault, commitment, secret, ...counts };
}

/**
 * @param {string} hand Its lines. @param {string} label @param {Uint8Array} key
 * @param {number} highest @param {string[]} skipped @param {{tiles: number, dice: number}} counts Added to.
 */
function followsFromKey(hand, label, key, highest, skipped, counts) {
  const pool = range(highest + 1).flatMap((high) => range(high + 1).map((low) => `${high}-${low}`));
  const pickTile = picker(key, `${label} tiles`);
  const order = [...pool].map(() => pool.splice(pickTile(pool.length), 1)[0]);
  const toCome = order.filter((tile) => !skipped.includes(tile));
  let throws = 0;
  return hand.split("\n").every((line) => {
    const given = line.split(/ deal | = /)[1];
    if (!given) return true;
    if (given.includes("-")) {
      const tiles = given.split(" ");
      const due = toCome.splice(0, tiles.length);
      counts.tiles += tiles.length;
      return `${due.sort()}` === `${tiles.sort()}`;
    }
    const pickFace = picker(key, `${label} throw ${++throws}`);
    const faces = given.split("+");
    counts.dice += faces.length;
    return faces.every((face) => Number(face) === 1 + pickFace(6));
  });
}

/** Even picks from one labelled stream of bytes. @param {Uint8Array} key @param {string} label */
function picker(key, label) {
  /** @type {number[]} */
  const unused = [];
  let block = 0;
  return (/** @type {number} */ limit) => {
    for (;;) {
      if (!unused.length)
        unused.push(...sha256(Uint8Array.of(...key, ...bytesOf(`${label} ${block++}`))));
      const byte = unused.shift() ?? 0;
      if (byte < 256 - (256 % limit)) return byte % limit;
    }
  };
}
