/** How to play Mexican Train under a table's own rules, with pictures. */

/** @import {Options} from "../../types.js" */
import { h, span } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { goalOf, lesson, sign } from "../../parts/lesson.js";
import { endsOf, tileElement, tileRow } from "../../pieces/tile.js";
import { end, laid, line } from "../ends/lessons.js";
import { engineOf } from "./about.js";
import { markerIcon } from "./row.js";

/** @typedef {{owner: string, tiles: string[], isOpen?: boolean, isMarked?: boolean}} Pictured */

/** Those that the reader may play on are framed. @param {Options} options @param {Pictured[]} trains */
function picture({ set }, trains) {
  const rows = trains.map(({ owner, tiles, isOpen, isMarked }) =>
    h(
      "span",
      { class: isOpen && "is-open" },
      span(
        "whose",
        owner,
        isMarked && span("has-marker", markerIcon(), t("train-guide-marker-label")),
      ),
      line(...tiles.map(laid)),
      end(endsOf(tiles[tiles.length - 1])[1]),
    ),
  );
  return h("span", { class: "pictured-trains", "data-set": set }, rows);
}

/** @param {Options} options */
export function guide(options) {
  const { set, opening, doubles, blank, hands } = options;
  const engine = engineOf(options, 1);
  const own = { owner: t("you"), tiles: [`${set}-4`, "4-1"], isOpen: true };
  const rival = { owner: t("ends-guide-rival"), tiles: [`${set}-2`, "2-5"] };
  const mexican = { owner: t("train-guide-mexican"), tiles: [`${set}-3`], isOpen: true };
  const hub = h(
    "span",
    { class: "pictured-engine", "data-set": set },
    t("train-guide-engine"),
    tileElement(engine),
  );
  const isLong = opening === "long";
  const left = blank ? ["5-4", "2-1", "0-0"] : ["5-4", "2-1"];
  return [
    lesson("guide-aim", [], [t("train-guide-aim")]),
    lesson(
      "train-guide-trains",
      [hub, picture(options, [own, rival, mexican])],
      [t("ends-guide-deal", options), t("train-guide-trains", { engine }), t("train-guide-turn")],
    ),
    ...(isLong
      ? [
          lesson("train-guide-first", [
            picture(options, [{ ...own, tiles: [...own.tiles, "1-5"] }]),
          ]),
        ]
      : []),
    lesson("train-guide-marker", [picture(options, [{ ...rival, isOpen: true, isMarked: true }])]),
    lesson(
      "train-guide-doubles",
      [
        picture(options, [
          { ...own, isOpen: false },
          { ...mexican, tiles: [`${set}-3`, "3-3"] },
        ]),
      ],
      [
        t(`train-guide-doubles-${doubles}`),
        t("train-guide-doubles-bind"),
        isLong && t("train-guide-doubles-later"),
      ],
    ),
    lesson(
      "train-guide-count",
      [tileRow(left), sign(blank ? `9 + 3 + ${blank} = ${12 + blank}` : "9 + 3 = 12")],
      [t("train-guide-count"), blank > 0 && t("train-guide-blank", { blank })],
    ),
    lesson(
      "ends-guide-win",
      [],
      [
        hands > 1 && t("train-guide-engines"),
        hands > set + 1 && t("train-guide-engines-again", { engine }),
        goalOf("train", options),
        t("guide-house-rules"),
      ],
    ),
  ];
}
