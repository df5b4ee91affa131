/** One player's place at the table: name, score, tiles, and what the game puts before them. */

/** @import {Position, Seat} from "../types.js" */
import { div, h, range, refill, span, unseen } from "../lib/dom.js";
import { animate, isStill } from "../lib/motion.js";
import { signedWhole, t } from "../lib/words.js";
import { nameLabel } from "../parts/name-label.js";
import { faceOf, levelLabel } from "../parts/player-label.js";
import { isPaired, levelName, sideOf } from "../parts/roster.js";
import { tileBack, tileRow } from "../pieces/tile.js";

const MOST_BACKS = 12;
const GAIN_LASTS = 1400;

export class SeatPlace {
  note = div("note");
  #plate = div("plate");
  #holding = div("holding");
  #tags = div("tags");
  #partner = span("partner", t("partner"));
  element = h(
    "div",
    { class: "seat", role: "group" },
    this.#plate,
    this.#holding,
    this.note,
    this.#tags,
    this.#partner,
  );

  #score = 0;

  /**
   * @param {Position} position @param {number} seat @param {Seat | undefined} presence
   * @param {boolean} showsGain Whether a change of score is news that nothing else tells.
   */
  show({ roster, scores, counts, held, to_move, near }, seat, presence, showsGain) {
    const [name, score, count] = [roster.names[seat], scores[seat], counts[seat]];
    // Whoever looks at this screen is here, though the server may not know it yet.
    const isHere = seat === roster.you || (roster.shared && seat === near);
    const hasOwnScore = !isPaired(roster);
    this.#partner.hidden =
      seat === near || near !== roster.you || !sideOf(roster.sides, near).includes(seat);
    const tags = [
      presence?.resigned && t("seat-resigned"),
      presence?.stand_in
        ? t("standing-in", { level: levelName(presence.stand_in) })
        : presence?.kind === "human" &&
          !presence.connected &&
          !presence.resigned &&
          !isHere &&
          t("away"),
    ].filter(Boolean);
    this.element.setAttribute("aria-label", name);
    this.element.classList.toggle("to-move", to_move === seat);
    this.#tags.textContent = tags.join(" · ");
    refill(this.#plate, [roster.names, roster.faces?.[seat], score], () => [
      faceOf(roster, seat),
      span("name", nameLabel(roster.names, seat)),
      levelLabel(roster, seat),
      hasOwnScore &&
        h(
          "b",
          { class: "score" },
          score,
          h("small", { "aria-hidden": "true" }, t("points-short", { count: score })),
          unseen(` ${t("points", { count: score })}`),
        ),
    ]);
    if (showsGain && hasOwnScore && score !== this.#score) this.#showGain(score - this.#score);
    this.#score = score;
    refill(this.#holding, held?.[seat] ?? count, () => {
      const backs = range(Math.min(count, MOST_BACKS)).map(() => h("span", {}, tileBack()));
      return [
        held ? tileRow(held[seat]) : span("backs", backs),
        span("count", count, unseen(` ${t("tiles", { count })}`)),
      ];
    });
    this.#holding.dataset.count = `${count}`;
  }

  knock() {
    animate(this.element, { translate: ["0 0", "0 4px", "0 0"] }, { duration: 160, iterations: 2 });
  }

  /** @param {number} points */
  #showGain(points) {
    if (isStill()) return;
    const gain = h("b", { class: "scored", "aria-hidden": "true" }, signedWhole(points));
    this.element.append(gain);
    const frames = {
      opacity: [0, 1, 1, 1, 0],
      translate: ["0 10px", "0 0", "0 0", "0 0", "0 -10px"],
    };
    animate(gain, frames, { duration: GAIN_LASTS, easing: "linear" });
    setTimeout(() => gain.remove(), GAIN_LASTS);
  }

  /** Where its tiles and their count are shown. */
  get holdingBox() {
    return this.#holding.getBoundingClientRect();
  }

  /** Where this seat's tiles come from. */
  get place() {
    const tile = [...this.#holding.querySelectorAll(".tile")].at(-1)?.getBoundingClientRect();
    return tile?.width ? tile : this.element.getBoundingClientRect();
  }
}
