/** A seat's face. Its size comes from the CSS variable `--face`. */

import { svg } from "../lib/dom.js";

const EYES = "M12 18v1M20 18v1";
const SMILE = "M12 23.5q4 3.5 8 0";
const GRIN = "M11.5 23h9a4.5 4 0 01-9 0z";

/** The lines and solid shapes of each look. The first eight are the seats' own. @type {Record<string, string[]>} */
export const LOOKS = {
  hat: [`${EYES}${SMILE}M5 14h22`, "M10 14l1.5-6h9l1.5 6z"],
  glasses: [`${SMILE}M14.5 17a3.5 3.5 0 10 0 .1h3a3.5 3.5 0 10 0-.1`, ""],
  cap: [`${EYES}M9 14h18`, `M9 14a7 6.5 0 0114 0z${GRIN}`],
  shades: ["M6 15h20M13 24.5q4 1.5 7-1.5", "M8 15h7v2a3.5 3 0 01-7 0zM17 15h7v2a3.5 3 0 01-7 0z"],
  wink: ["M12 15.5v2M18 17q2-2 4.5 0M9.5 12l4-1", GRIN],
  headphones: [`${EYES}${SMILE}M6.5 17a9.5 9 0 0119 0`, "M5 17h3v5H5zM24 17h3v5h-3z"],
  headband: [`M10 19q2-2.5 4 0M18 19q2-2.5 4 0${SMILE}`, "M6 11.5h20v2H6z"],
  bow: [`${EYES}M13 25h6`, "M16 11l-5-3v6zM16 11l5-3v6z"],
  moustache: ["M12 14.5v1M20 14.5v1", "M16 21q-3-2-6.5 2 4 1 6.5-1.5 2.5 2.5 6.5 1.5-3.5-4-6.5-2z"],
  curls: [
    `${EYES}${SMILE}`,
    "M7 14a2 2 0 012-3.5 2.4 2.4 0 014.5-2 2.7 2.7 0 015 0 2.4 2.4 0 014.5 2 2 2 0 012 3.5 3 3 0 01-4.5-1 3 3 0 01-4.5-1 3 3 0 01-4.5 1A3 3 0 017 14z",
  ],
  crown: [`${EYES}${SMILE}`, "M10.5 13.5l-1-5 4 2.5 2.5-4 2.5 4 4-2.5-1 5z"],
  cat: [
    "M12 16.5v1M20 16.5v1M12.5 23.5q2 2 3.5-1.5 1.5 3.5 3.5 1.5M5 20l3.5.5M27 20l-3.5.5",
    "M8.5 12l.5-4.5 4 2.5zM23.5 12l-.5-4.5-4 2.5z",
  ],
};

/** @type {Record<string, string>} */
export const COLOURS = {
  gold: "#ffd166",
  coral: "#ff9e85",
  sky: "#8fd3ff",
  lilac: "#d5b3ff",
  lime: "#b5e67c",
  pink: "#ffb3d4",
  mint: "#7fe3d4",
  sand: "#e6dcc3",
};

/**
 * A computer's head is square, with an aerial.
 * @param {number} seat @param {boolean} isComputer @param {string | null} [chosen] Such as "cap-sky".
 */
export function face(seat, isComputer, chosen) {
  const [look = "", colour = ""] = chosen?.split("-") ?? [];
  const [lines, solid] = LOOKS[look] ?? Object.values(LOOKS)[seat];
  const fill = COLOURS[colour] ?? Object.values(COLOURS)[seat];
  const head = isComputer
    ? "M7 5h8V3.6a2 2 0 112 0V5h8a4 4 0 014 4v5h2v8h-2v5a4 4 0 01-4 4H7a4 4 0 01-4-4v-5H1v-8h2V9a4 4 0 014-4z"
    : "M16 2a15 15 0 100 30 15 15 0 000-30z";
  return svg(
    "svg",
    { class: "face", viewBox: "0 0 32 32", "aria-hidden": "true" },
    svg("path", { d: head, fill, stroke: "none" }),
    svg("path", { d: lines, fill: "none" }),
    svg("path", { d: solid }),
  );
}
