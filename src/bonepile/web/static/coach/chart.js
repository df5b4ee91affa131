/** A match as a chart: one side's lead over its rival, and how much of it came from luck and from play. */

/** @import {Comparison} from "./comparison.js" */
/** @import {Review} from "./review.js" */
/** @import {HandStep} from "../types.js" */
import { div, fill, h, setVars, span, svg } from "../lib/dom.js";
import { centre } from "../lib/motion.js";
import { signedWhole, t } from "../lib/words.js";
import { roundTicks } from "../parts/axis.js";
import { isError } from "./review.js";

const SERIES = /** @type {const} */ (["lead", "luck", "play"]);
const MOST_TICKS = 6;
/** In pixels: a tap this near an error's mark is meant for it. */
const REACH = 22;

export class Chart {
  #plot = div("plot");
  #legend = h("p", { class: "legend" });
  #title = h("p", { class: "chart-title" });
  #points = h("div", { class: "points-axis", "aria-hidden": "true" });
  #hands = h("div", { class: "hands-axis", "aria-hidden": "true" });
  #frame = div(
    "chart-frame",
    this.#points,
    h("div", { class: "chart-scroll" }, this.#plot, this.#hands),
    h("span", { class: "hands-name", "aria-hidden": "true" }, t("chart-hand")),
  );
  element = div("chart", this.#title, this.#frame, this.#legend);
  /** @type {number[]} */
  #lengths = [];
  /** What moves each line, from the moment that it shows. @type {(HandStep & {by: number})[][]} */
  #changes = [];
  /** @type {Comparison | null} */
  #sides = null;
  /** @type {HandStep} */
  #moment = { hand: 1, step: 0 };
  #visit;

  /**
   * @param {(moment: HandStep) => void} visit
   * @param {HTMLElement} [enlarge] A button, shown where the chart has no room for its axes.
   */
  constructor(visit, enlarge) {
    this.#visit = visit;
    this.element.classList.toggle("roomy", !enlarge);
    if (enlarge) this.#frame.append(enlarge);
    this.#plot.addEventListener("click", (event) => {
      if (event.target instanceof HTMLButtonElement || !this.#lengths.length) return;
      const mark = this.#markNear(event);
      if (mark) return mark.click();
      const { x, width } = this.#plot.getBoundingClientRect();
      const across = Math.min(0.999, Math.max(0, (event.clientX - x) / width));
      const place = across * this.#lengths.length;
      const index = Math.floor(place);
      visit({ hand: index + 1, step: Math.round((place - index) * this.#lengths[index]) });
    });
  }

  /** Marks overlap, so the nearest counts, and not the topmost. @param {MouseEvent} tap */
  #markNear({ clientX, clientY }) {
    const marks = [...this.#plot.querySelectorAll("button")];
    const distances = marks.map((mark) => {
      const { x, y } = centre(mark.getBoundingClientRect());
      return Math.hypot(x - clientX, y - clientY);
    });
    return marks[distances.indexOf(Math.min(REACH, ...distances))];
  }

  /** The legend then has the figures of the whole match. */
  markEnd() {
    this.mark({ hand: this.#lengths.length, step: this.#lengths.at(-1) ?? 0 });
    this.#plot.classList.remove("marked");
  }

  /** From 0 to 1; each hand is equally wide. @param {HandStep} moment */
  #across({ hand, step }) {
    return (hand - 1 + step / (this.#lengths[hand - 1] || 1)) / (this.#lengths.length || 1);
  }

  /** @param {HandStep} moment */
  mark(moment) {
    this.#moment = moment;
    const { hand, step } = moment;
    // An unfinished last hand is not reviewed, so it has no place on the chart.
    const isCharted = hand <= this.#lengths.length;
    const isEnd = hand === this.#lengths.length && step === this.#lengths[hand - 1];
    setVars(this.#plot, { now: this.#across(moment) });
    this.#plot.classList.toggle("marked", isCharted);
    const entries = SERIES.map((name, index) => {
      const past = this.#changes[index]?.filter(
        (each) => (each.hand - hand || each.step - step) <= 0,
      );
      const soFar = past?.reduce((sum, { by }) => sum + by, 0) ?? 0;
      const figure = this.#sides?.written(name, (isEnd ? this.#sides.sum?.[name] : null) ?? soFar);
      return h("span", { class: name }, t(`chart-${name}`), " ", isCharted && h("b", {}, figure));
    });
    fill(this.#legend, entries);
  }

  /** Says why there is nothing to show yet. @param {string} why */
  wait(why) {
    this.#title.textContent = why;
  }

  /** @param {Review} review @param {Comparison} sides */
  show({ lengths, decisions, luck, scored }, sides) {
    this.#lengths = lengths;
    this.#sides = sides;
    this.#title.textContent = sides.title;
    // Points and luck show once the move is made, but a decision is judged just before it.
    const changes = [
      scored.map(({ hand, step, points }) => ({ hand, step: step + 1, by: sides.lead(points) })),
      luck.map(({ hand, step, points }) => ({ hand, step: step + 1, by: sides.luck(points) })),
      decisions.map((each) => ({ ...each, by: sides.play(each) })),
    ];
    this.#changes = changes;
    const lines = changes.map((series) => {
      let y = 0;
      return series.map((change) => {
        y += change.by;
        return { x: this.#across(change), y };
      });
    });
    const least = 5 / 10 ** (sides.decimals - 1);
    const heights = [-least, least, ...lines.flat().map(({ y }) => y)];
    const [low, high] = [Math.min(...heights), Math.max(...heights)];
    const down = (/** @type {number} */ y) => 0.08 + (0.84 * (high - y)) / (high - low);
    const paths = lines.map((points, index) =>
      svg("path", {
        class: SERIES[index],
        d: `M0 ${down(0)}${points.map(({ x, y }) => `H${x}V${down(y)}`).join("")}H1`,
      }),
    );
    const dividers = lengths.map((_, index) => `M${index / lengths.length} 0V1`).join("");
    const ticks = roundTicks(low, high, MOST_TICKS);
    const rules = ticks.map((y) => `M0 ${down(y)}H1`).join("");
    fill(
      this.#points,
      ticks.map((y) => h("span", { vars: { y: down(y) } }, signedWhole(y || 0))),
    );
    fill(
      this.#hands,
      lengths.map((_, index) => span("hand-number", index + 1)),
    );
    setVars(this.element, { hands: lengths.length });
    const dots = decisions.map((decision, index) => {
      if (decision.seat !== sides.seat || !isError(decision)) return null;
      return h("button", {
        type: "button",
        tabindex: -1,
        "data-verdict": decision.verdict,
        "aria-label": `${t(`verdict-${decision.verdict}`)}, ${t("hand", { number: decision.hand })}`,
        vars: { x: lines[2][index].x, y: down(lines[2][index].y) },
        onclick: () => this.#visit({ hand: decision.hand, step: decision.step }),
      });
    });
    const frame = { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" };
    fill(
      this.#plot,
      svg(
        "svg",
        frame,
        svg("path", { class: "rules", d: rules }),
        svg("path", { class: "grid", d: `${dividers}M0 ${down(0)}H1` }),
        paths,
      ),
      dots,
    );
    this.mark(this.#moment);
  }
}
