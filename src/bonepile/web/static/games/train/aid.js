/** The counting aid of Mexican Train: the planned train, the unseen numbers, and what each seat lacks. */

/** @import {Position} from "../../types.js" */
import { div, h, range, span, unbroken } from "../../lib/dom.js";
import { listed, t } from "../../lib/words.js";
import { colourOf, endsOf, pipsOf, tileRow } from "../../pieces/tile.js";

/**
 * @typedef {object} Aid
 * @property {{tiles: number[][], spare: string[], now?: number}} plan
 * @property {string[]} unseen
 * @property {string[]} dead
 * @property {number[][]} lacks
 */

/** @param {Aid} aid @param {Position} position */
export const countingAid = (aid, position) =>
  [ownTiles, unseenNumbers, lacking].map((part) =>
    h("div", { class: "train-aid", "data-set": position.options.set }, part(aid, position)),
  );

/** @param {string} text */
const help = (text) => h("p", { class: "help" }, unbroken(text));

/** @param {number} number */
const numeral = (number) =>
  h("b", { class: "numeral", vars: { colour: colourOf(number) } }, number);

/** @param {Aid} aid @param {Position} position */
function ownTiles({ plan }, { table, near, options }) {
  const train = plan.tiles.map((ends) => ends.join("-"));
  /** @param {string} key @param {string[]} tiles */
  const group = (key, tiles) => {
    const amount = t("train-aid-amount", { count: tiles.length, pips: pipsOf(tiles) });
    return [h("h3", {}, t(key), " ", h("small", {}, amount)), tileRow(tiles, "lying")];
  };
  const noTrain = help(t("train-aid-no-plan", { number: table.arms[near].number }));
  const fearsBlank = options.blank && [...train, ...plan.spare].includes("0-0");
  return [
    ...(train.length
      ? group("train-aid-plan", train)
      : [h("h3", {}, t("train-aid-plan")), noTrain]),
    ...(plan.spare.length ? group("train-aid-spare", plan.spare) : []),
    fearsBlank ? help(t("train-aid-blank", { cost: options.blank })) : null,
  ];
}

/** @param {Aid} aid @param {Position} position */
function unseenNumbers({ unseen, dead }, { table, options }) {
  const cells = range(options.set + 1).map((number) => {
    const count = unseen.filter((tile) => endsOf(tile).includes(number)).length;
    const props = { role: "img", "aria-label": t("train-aid-unseen-of", { number, count }) };
    return h("span", props, numeral(number), span(count ? "" : "none", `×${count}`));
  });
  return [
    h("h3", {}, t("train-aid-unseen")),
    div("unseen-numbers", cells),
    help(t("train-aid-where", { held: unseen.length - table.boneyard, boneyard: table.boneyard })),
    dead.length > 0 &&
      h("p", {}, unbroken(t("train-aid-dead", { count: dead.length, tiles: listed(dead) }))),
  ];
}

/** @param {Aid} aid @param {Position} position */
function lacking({ lacks }, { roster, near }) {
  const rows = lacks.flatMap((numbers, seat) =>
    seat !== near && numbers.length
      ? [
          h("dt", {}, roster.names[seat]),
          h(
            "dd",
            {},
            numbers.flatMap((n) => [numeral(n), " "]),
          ),
        ]
      : [],
  );
  return [
    h("h3", {}, t("train-aid-lacks")),
    rows.length > 0 && h("dl", {}, rows),
    help(t(rows.length ? "train-aid-lacks-help" : "train-aid-lacks-none")),
  ];
}
