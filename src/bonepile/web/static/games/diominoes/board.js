/** The board of Diominoes: picking a pair and its scrap, in turn or while waiting for it. */

/** @import {BoardContext, OwnBoard, Position, State} from "../../types.js" */
import { div, h, refill } from "../../lib/dom.js";
import { settings } from "../../lib/settings.js";
import { listed, refusalText, t } from "../../lib/words.js";
import { endsOf, spoken } from "../../pieces/tile.js";
import { Centre } from "./centre.js";
import { offer } from "./offer.js";
import { addends, emptyPair, layDown, pairElement, shownTotal, spelledSum } from "./pair.js";
import { Plan, standing, tilesOf } from "./plan.js";

const TIME_TO_SEE_THERE_IS_NO_PAIR = 1100;

/** @param {BoardContext} context @returns {OwnBoard} */
export function createBoard(context) {
  const centre = new Centre();
  const spot = div("own-pair");
  /** One for each seat at this device. @type {Map<number, Plan>} */
  const plans = new Map();
  /** @type {Position} */
  let position;
  /** @type {DOMRect | null} */
  let spotBefore = null;
  /** What lies on the spot, which comes from the hand only once. @type {string | null | undefined} */
  let laidBefore = null;

  /** @param {Position | State} moment @param {number} seat */
  function planOf(moment, seat) {
    const key = `${moment.hand_number} ${standing(moment, seat).thrownAt}`;
    const kept = plans.get(seat);
    const plan = kept?.key === key ? kept : new Plan(key);
    plans.set(seat, plan);
    return plan;
  }

  const canAct = () => !!position.hand && position.to_move !== null && !position.watching;
  const ownPlan = () => (canAct() ? planOf(position, position.near) : null);

  /** @param {Partial<Plan>} choice */
  function choose(choice) {
    const due = Object.assign(planOf(position, position.near), choice).due(position.legal);
    if (due) context.play(due);
    context.redraw();
  }

  /** @param {string} tile */
  function tap(tile) {
    if (!canAct()) return;
    const { picked, answer } = planOf(position, position.near);
    if (position.table.phase === "throw" && position.legal.length)
      return context.refuse(refusalText("error-throw_first"));
    if (answer || !standing(position, position.near).mayAnswer) return;
    if (picked === tile) return choose({ picked: null });
    if (!picked && position.hand?.length !== 1) return choose({ picked: tile });
    const tiles = picked ? [picked, tile] : [tile];
    /** @type {string | undefined} */
    const way = position.table.ways.find((/** @type {string} */ way) =>
      tiles.every((each) => tilesOf(way).includes(each)),
    );
    choose({ picked: null, answer: way ?? null });
    if (way) return;
    context.refuse(whyWrong(tiles, shownTotal(position.table.dice)));
    context.mistake(`lay ${tiles.join(" ")}`);
  }

  function pass() {
    const { table, near } = position;
    if (table.thrower !== near || !table.ways.length)
      return choose({ picked: null, answer: "pass" });
    context.refuse(refusalText("error-must_make", { total: shownTotal(table.dice) }));
    context.mistake("pass");
  }

  /** @param {Plan | null} plan @param {boolean} moving */
  function showOwnPair(plan, moving) {
    const { answer, mayAnswer, owesScrap } = standing(position, position.near);
    const planned = mayAnswer && plan?.answer !== "pass" ? plan?.answer : null;
    /** @type {{seat: number, move: string} | undefined} */
    const goingOut = position.table.answers.find(
      (/** @type {{move: string}} */ { move }) => tilesOf(move).length === 1,
    );
    const lay = owesScrap ? answer : (goingOut?.move ?? planned);
    const owner = goingOut && lay === goingOut.move ? goingOut.seat : position.near;
    const caption = owner === position.near ? "" : `${position.roster.names[owner]}: `;
    const choosing = !!plan && tilesOf(lay).length === 2 && (owesScrap || mayAnswer);
    /** @param {string} tile @param {HTMLElement} face */
    const asButton = (tile, face) => {
      const label = spoken(t("diominoes-scrap-tile", { tile }));
      const onclick = () => choose({ scrap: tile });
      return h(
        "button",
        { type: "button", "aria-label": label, "data-scrap": tile, onclick },
        face,
      );
    };
    spotBefore = spot.querySelector(".tile")?.getBoundingClientRect() ?? null;
    const { dice, ways } = position.table;
    const seeking = plan && mayAnswer && !plan.answer && (ways.length || !settings.highlight);
    const sought = seeking ? shownTotal(dice) : "";
    const isNew = refill(spot, [lay, choosing, sought], () => {
      if (lay) {
        const sum = h("p", {}, caption, spelledSum(addends(lay)));
        return [pairElement(lay, choosing ? asButton : undefined), sum];
      }
      const sum = h("p", { class: "sought", "aria-hidden": "true" }, `? + ? = ${sought}`);
      return sought ? [emptyPair(position.hand?.length ?? 0), sum] : [];
    });
    spot.classList.toggle("asking", choosing && !plan?.scrap);
    for (const button of spot.querySelectorAll("button")) {
      button.setAttribute("aria-pressed", `${button.dataset.scrap === plan?.scrap}`);
    }
    for (const [place, face] of [...spot.querySelectorAll(".tile")].entries()) {
      face.classList.toggle("suggested", position.suggested === `scrap ${tilesOf(lay)[place]}`);
    }
    const isArriving = lay !== laidBefore;
    laidBefore = lay;
    if (!isNew || !lay) return;
    if (isArriving && (choosing || moving))
      layDown(spot, lay, (tile) => context.placeOf(owner, tile));
    // The tile that was just chosen has left the hand, and the scrap is what comes next.
    if (document.activeElement?.closest(".rack")) spot.querySelector("button")?.focus();
  }

  return {
    element: div("diominoes-board", centre.element, spot),
    show(next, event) {
      position = next;
      const from =
        event && ((event.seat === next.near && spotBefore) || context.placeOf(event.seat));
      centre.show(next, event, from);
      showOwnPair(ownPlan(), !!event);
    },
    offer(next) {
      const rethink = () => choose({ answer: null, scrap: null });
      return offer(next, ownPlan(), { play: context.play, pass, rethink });
    },
    note(shown, seat, into) {
      if (seat === shown.near) return;
      const { answer, scrapped } = standing(shown, seat);
      into.classList.toggle(
        "spent",
        shown.to_move !== null && (scrapped || shown.table.phase === "throw"),
      );
      const laid = answer && answer !== "pass";
      const isNew = refill(into, answer ?? "", () =>
        laid ? pairElement(answer) : answer && t("diominoes-note-passed"),
      );
      if (isNew && laid && !scrapped) layDown(into, answer, () => context.placeOf(seat));
    },
    tap,
    source: () => spotBefore,
    automatic(state, alone) {
      const move = planOf(state, state.seat ?? 0).due(state.legal);
      if (move) return { move, wait: 250 };
      // Among people a pass always takes a tap, or its speed would tell that it was forced.
      const forced = `${state.legal}` === "pass" && state.table.thrower !== state.seat;
      return forced && alone && settings.highlight
        ? { move: "pass", wait: TIME_TO_SEE_THERE_IS_NO_PAIR }
        : null;
    },
    choices: () => [...spot.querySelectorAll("button")],
    hasMoreToChoose: (state) =>
      standing(state, state.seat ?? 0).owesScrap && !planOf(state, state.seat ?? 0).scrap,
  };
}

/** The answer to a wrong pair: what it does make. @param {string[]} tiles @param {string} total */
function whyWrong(tiles, total) {
  const [first, second] = tiles.map(endsOf);
  if (!second) return t("diominoes-wrong-tile", { sum: spelledSum(first), total });
  const sums = new Set(first.flatMap((one) => second.map((other) => one + other)));
  const totals = listed(
    [...sums].sort((a, b) => a - b),
    "disjunction",
  );
  return refusalText("error-wrong_total", { tiles: listed(tiles), totals, total });
}
