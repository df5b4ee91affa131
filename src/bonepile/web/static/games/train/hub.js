/** The hub of a wide table: the engine, and a line of rails from it to each train. */

import { div, fill, refill, svg } from "../../lib/dom.js";
import { centre } from "../../lib/motion.js";
import { t } from "../../lib/words.js";
import { tileElement } from "../../pieces/tile.js";

export class Hub {
  #rails = svg("svg", { class: "rails", "aria-hidden": "true" });
  #disc = div("disc");
  element = div("hub", this.#rails, this.#disc);

  /** @param {number[]} engine */
  show(engine) {
    refill(this.#disc, engine, () => [tileElement(engine), t("train-engine")]);
  }

  /** Each leaves the hub as a spoke, and bends to meet its train level. @param {HTMLElement[]} tracks */
  joinTo(tracks) {
    const origin = this.#rails.getBoundingClientRect();
    const middle = centre(this.#disc.getBoundingClientRect());
    const at = (/** @type {number} */ x, /** @type {number} */ y) =>
      `${x - origin.x} ${y - origin.y}`;
    const curves = tracks.map((track) => {
      const box = track.getBoundingClientRect();
      const [x, { y }] = [box.left > middle.x ? box.left : box.right, centre(box)];
      return `M${at(middle.x, middle.y)}Q${at(middle.x + 0.3 * (x - middle.x), y)} ${at(x, y)}`;
    });
    const d = curves.join("");
    fill(
      this.#rails,
      ["sleepers", "steel", "between"].map((layer) => svg("path", { class: layer, d })),
    );
  }
}
