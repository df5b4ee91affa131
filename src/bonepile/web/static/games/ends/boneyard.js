/** The boneyard, and what a seat's draws and passes have told the others. */

/** @import {Position} from "../../types.js" */
import { h, refill, span } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { tileBacks } from "../../pieces/tile.js";

const MOST_BACKS = 12;

/** @param {HTMLElement} element @param {Position} position @param {boolean} isBlock */
export function showBoneyard(element, { table: { boneyard, drawable }, legal }, isBlock) {
  element.classList.toggle("inviting", legal.includes("draw"));
  const reserve = boneyard - drawable;
  /** @param {string} kind @param {number} count @param {number} most */
  const pile = (kind, count, most) =>
    count > 0 && span(`pile ${kind}`, tileBacks(Math.min(count, most)));
  refill(element, [boneyard, drawable], () => [
    pile("", drawable, MOST_BACKS),
    pile("reserve", reserve, drawable ? 2 : 5),
    span(
      "caption",
      !isBlock &&
        h("b", {}, t(drawable ? "ends-drawable" : "ends-none-to-draw", { count: drawable })),
      reserve > 0 &&
        h("span", {}, t(isBlock ? "ends-out-of-play" : "ends-reserve", { count: reserve })),
    ),
  ]);
}

/**
 * What a seat faced when it last drew, and every number that it has passed on.
 * @param {Position} position @param {number} seat @param {HTMLElement} into
 */
export function showLacks({ events, table }, seat, into) {
  /** @param {string} move @returns {number[][]} */
  const faced = (move) =>
    events.flatMap((event, index) =>
      event.seat === seat && event.move === move ? [table.faced[index]] : [],
    );
  const passed = faced("pass").flat();
  const drew = (faced("draw").at(-1) ?? []).filter((number) => !passed.includes(number));
  const lacks = { drew, passed };
  refill(into, lacks, () =>
    Object.entries(lacks).map(([kind, numbers]) => {
      const each = [...new Set(numbers)].sort((a, b) => a - b);
      return (
        each.length > 0 && span("lacks", t(`ends-note-${kind}`), " ", h("b", {}, each.join(", ")))
      );
    }),
  );
}
