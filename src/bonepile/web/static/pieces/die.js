/** Dice. Their size comes from the CSS variable `--die`. */

import { h } from "../lib/dom.js";
import { animate, isStill } from "../lib/motion.js";
import { pips } from "./tile.js";

const TUMBLE = 620;

/** @param {number} face @param {number} [place] Each place lies at its own slight angle. */
export function dieElement(face, place = 0) {
  const vars = { tilt: `${[-7, 9, -3, 5][place]}deg` };
  return h("span", { class: "die", role: "img", "aria-label": face, vars }, pips(face));
}

/** @param {HTMLElement} die @param {number} place @param {number} fromY Where it is thrown from. */
export function tumble(die, place, fromY) {
  if (isStill()) return;
  const x = (place % 2 ? 1 : -1) * (30 + 12 * place);
  animate(
    die,
    [
      { transform: `translate(${x}px, ${fromY}px) rotate(-500deg) scale(1.35)` },
      { transform: "translate(0, 0) rotate(-110deg) scale(0.95)", offset: 0.55 },
      {
        transform: `translate(${-x / 6}px, ${-fromY / 9}px) rotate(-35deg) scale(1.1)`,
        offset: 0.76,
      },
      { transform: "none" },
    ],
    { duration: TUMBLE + 50 * place, easing: "ease-out" },
  );
  const landed = [...die.childNodes];
  const rolling = setInterval(
    () => die.replaceChildren(pips(1 + Math.floor(6 * Math.random()))),
    85,
  );
  setTimeout(() => {
    clearInterval(rolling);
    die.replaceChildren(...landed);
  }, TUMBLE * 0.7);
}
