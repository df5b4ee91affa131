/** A name for a narrow place: however it is cut, what tells it from the others stays in sight. */

import { h } from "../lib/dom.js";
import { letterOf } from "./roster.js";

/** About how many letters the narrowest place shows. */
const ALWAYS_SEEN = 4;

/** @param {string[]} names @param {number} seat */
export function nameLabel(names, seat) {
  const [lead, telling] = byWords(names, seat);
  if (lead) {
    const props = { class: "name-label by-words", title: names[seat] };
    return h("span", props, h("span", {}, lead), h("span", {}, telling));
  }
  const parts = names.map((_, each) => split(names, each));
  const [start, rest] = parts[seat];
  /** @param {string[]} part */
  const shortest = ([start, rest]) => `${start[0]} ${rest.slice(0, 2)}`;
  const isStillAlike =
    !!rest &&
    parts.some((part, other) => other !== seat && shortest(part) === shortest(parts[seat]));
  return h(
    "span",
    { class: "name-label", title: names[seat] },
    isStillAlike && h("b", {}, `${letterOf(seat)} `),
    h("span", { class: !!rest && "shared" }, start),
    !!rest && h("span", {}, rest),
  );
}

/**
 * For a name that begins like another: its first words, and the rest from a word that is its alone.
 * @param {string[]} names @param {number} seat
 */
function byWords(names, seat) {
  const [, unshared] = split(names, seat);
  const start = (/** @type {string} */ word) => word.slice(0, ALWAYS_SEEN + 1).toLowerCase();
  const taken = names.flatMap((name, other) => (other === seat ? [] : name.split(" ").map(start)));
  const words = names[seat].split(" ");
  const own = words.findIndex((word) => word.length > 1 && !taken.includes(start(word)));
  if (!unshared || own < 1) return ["", ""];
  return [`${words.slice(0, own).join(" ")} `, words.slice(own).join(" ")];
}

/** The start that a name shares with another, and the rest. @param {string[]} names @param {number} seat */
function split(names, seat) {
  const letters = [...names[seat]];
  /** @param {string} other */
  const sharedWith = (other) => {
    const others = [...other];
    const differs = letters.findIndex((letter, place) => letter !== others[place]);
    return differs < 0 ? letters.length : differs;
  };
  const shared = Math.max(0, ...names.filter((_, other) => other !== seat).map(sharedWith));
  if (shared < ALWAYS_SEEN) return [names[seat], ""];
  // One last letter beside a score would read as a part of it.
  const cut = shared === letters.length - 1 ? shared - 1 : shared;
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
}
