/** The middle of the table: the dice, the points at risk and the scrap pile. */

/** @import {GameEvent, Position} from "../../types.js" */
import { div, h, range, refill, span } from "../../lib/dom.js";
import { animate, isStill, travel } from "../../lib/motion.js";
import { t } from "../../lib/words.js";
import { nameLabel } from "../../parts/name-label.js";
import { dieElement, tumble } from "../../pieces/die.js";
import { tileBack } from "../../pieces/tile.js";
import { shownTotal } from "./pair.js";

const MOST_BACKS = 7;
const TIME_TO_LAND = 520;

export class Centre {
  #dice = div("throw");
  #pot = div("pot");
  #scraps = div("scraps");
  #owner = span("stake-owner");
  element = div("centre", this.#scraps, this.#dice, div("stake", this.#pot, this.#owner));
  #atRisk = 0;
  /** What has just become of the points at risk. @type {{kind: string, points: number, seat: number} | null} */
  #fate = null;

  /** @param {Position} position @param {GameEvent} [event] @param {DOMRect} [from] */
  show({ table, near, events, roster, to_move }, event, from) {
    const verb = event?.move.split(" ")[0];
    if (verb === "throw" || !events.length) this.#fate = null;
    if ((verb === "stop" || verb === "pass") && this.#atRisk && !table.at_risk) {
      this.#fate = {
        kind: verb === "stop" ? "saved" : "lost",
        points: this.#atRisk,
        seat: event?.seat ?? 0,
      };
    }
    this.#atRisk = table.at_risk;
    this.element.classList.toggle("finished", to_move === null);
    this.#showDice(table, verb === "throw" ? (event?.seat === near ? 150 : -130) : 0);
    this.#showPot(!!event);
    const owner = this.#fate?.seat ?? table.thrower;
    refill(this.#owner, [roster.names, owner], () => nameLabel(roster.names, owner));
    this.#showScraps(table.scrapped, verb === "scrap" ? from : undefined);
  }

  /** @param {{dice: number[], phase: string}} table @param {number} thrownFrom */
  #showDice({ dice, phase }, thrownFrom) {
    this.#dice.classList.toggle("spent", phase === "throw");
    refill(this.#dice, [dice, shownTotal(dice)], () => [
      h("span", { class: "dice", "data-count": dice.length }, dice.map(dieElement)),
      dice.length > 0 &&
        h("p", { class: "total" }, t("diominoes-make"), " ", h("b", {}, shownTotal(dice))),
    ]);
    if (!thrownFrom || isStill()) return;
    this.#dice.querySelectorAll(".die").forEach((die, place) => {
      tumble(/** @type {HTMLElement} */ (die), place, thrownFrom);
    });
    const stage = this.#dice.closest(".stage");
    stage?.classList.add("tumbling");
    setTimeout(() => stage?.classList.remove("tumbling"), TIME_TO_LAND);
  }

  /** @param {boolean} isNews */
  #showPot(isNews) {
    const { kind, points } = (!this.#atRisk && this.#fate) || {
      kind: "risk",
      points: this.#atRisk,
    };
    this.#pot.dataset.kind = points ? kind : "empty";
    const changed = refill(this.#pot, [kind, points], () => [
      h("b", {}, points),
      " ",
      t(`diominoes-pot-${kind}`),
    ]);
    if (!changed || !isNews) return;
    const shake = [0, -9, 8, -6, 4, 0].map((x) => ({ transform: `translateX(${x}px)` }));
    animate(
      this.#pot,
      kind === "lost" ? shake : [{ transform: "scale(1.3)" }, { transform: "none" }],
    );
  }

  /** @param {number} count @param {DOMRect} [from] */
  #showScraps(count, from) {
    const backs = range(Math.min(count, MOST_BACKS)).map((n) => {
      const back = tileBack("lying");
      back.style.rotate = `${((n * 47) % 70) - 35}deg`;
      return back;
    });
    refill(this.#scraps, count, () => [
      span("heap", backs),
      h("span", {}, t("diominoes-scrapped", { count })),
    ]);
    const top = /** @type {HTMLElement | null} */ (this.#scraps.querySelector(".tile:last-child"));
    if (from && top) travel(top, from);
  }
}
