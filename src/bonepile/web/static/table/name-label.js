/** A name for a narrow place: however it is cut, what tells it from the others stays in sight. */

import { h } from "../lib/dom.js";
import { letterOf } from "./cast.js";

/** About how many letters the narrowest place shows. */
const ALWAYS_SEEN = 4;

/** @param {string[]} names @param {number} seat */
export function nameLabel(names, seat) {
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
  return [letters.slice(0, shared).join(""), letters.slice(shared).join("")];
}
