/** Tiles to tap. Among more than fit at once, one of the tile's numbers is tapped first. */

import { div, fill, h } from "../lib/dom.js";
import { walk } from "../lib/focus.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { colourOf, endsOf, spoken, tileElement } from "../pieces/tile.js";

/** So few can be larger, and still take no more than three rows. */
const FEW = 15;

/**
 * @typedef {object} GridLook
 * @property {number} room How many tiles may be shown at once.
 * @property {boolean} [keepsNumbers] Whether the numbers stay in sight above a number's tiles.
 * @property {"lying" | "standing"} [pose]
 * @property {(tile: string) => boolean} [isChosen] With it, each tile is on or off.
 * @property {(tile: string) => boolean} [isTaken] Such a tile looks disabled, but can still be tapped.
 */

/** @param {string[]} tiles @param {(tile: string) => void} tap @param {GridLook} look */
export function tileGrid(tiles, tap, look) {
  const { room, keepsNumbers = false, pose = "lying", isChosen, isTaken } = look;
  const numbers = [...new Set(tiles.flatMap(endsOf))].sort((a, b) => a - b);
  const [numberRow, tileRow] = [row(t("grid-numbers")), row(t("grid-tiles"))];
  /** @type {Map<string, HTMLElement>} */
  let buttons = new Map();

  function update() {
    for (const [tile, button] of buttons) {
      if (isChosen) button.setAttribute("aria-pressed", `${isChosen(tile)}`);
      if (isTaken) button.setAttribute("aria-disabled", `${isTaken(tile)}`);
    }
  }

  /** @param {string[]} shown @param {number} [first] The number that each is turned to begin with. */
  function showTiles(shown, first) {
    const turned = shown.map((tile) => {
      const [high, low] = endsOf(tile);
      return { tile, ends: low === first ? [low, high] : [high, low] };
    });
    turned.sort((a, b) => a.ends[0] - b.ends[0] || a.ends[1] - b.ends[1]);
    buttons = new Map(
      turned.map(({ tile, ends }) => {
        const props = { type: "button", "data-pick": tile, "aria-label": spoken(ends.join("-")) };
        return [tile, h("button", { ...props, onclick: () => tap(tile) }, tileElement(ends, pose))];
      }),
    );
    const label = t("grid-other-number");
    const back = { type: "button", "aria-label": label, title: label, onclick: () => narrow(null) };
    const isNarrowed = first !== undefined && !keepsNumbers;
    fill(tileRow, isNarrowed && h("button", back, icon("back")), [...buttons.values()]);
    tileRow.className = pose === "lying" && tileRow.children.length <= FEW ? "few" : pose;
    update();
  }

  /** @param {number | null} number */
  function narrow(number) {
    const hadFocus = element.contains(document.activeElement);
    for (const [place, button] of [...numberRow.children].entries()) {
      if (keepsNumbers) button.setAttribute("aria-pressed", `${numbers[place] === number}`);
    }
    if (number !== null) {
      showTiles(
        tiles.filter((tile) => endsOf(tile).includes(number)),
        number,
      );
    }
    tileRow.hidden = number === null;
    numberRow.hidden = number !== null && !keepsNumbers;
    if (!hadFocus || keepsNumbers) return;
    (number === null ? numberRow.querySelector("button") : [...buttons.values()][0])?.focus();
  }

  /** @param {number} number */
  function numberButton(number) {
    const props = { type: "button", "data-number": number, vars: { colour: colourOf(number) } };
    return h("button", { ...props, onclick: () => narrow(number) }, h("b", {}, number));
  }

  const isCrowded = tiles.length > room;
  const element = div("tile-grid", isCrowded && numberRow, tileRow);
  fill(numberRow, numbers.map(numberButton));
  if (isCrowded) narrow(keepsNumbers ? numbers[numbers.length - 1] : null);
  else showTiles(tiles);
  return { element, update, isCrowded };
}

/** @param {string} label */
function row(label) {
  const element = h("div", { role: "group", "aria-label": label });
  element.onkeydown = (event) => void walk([...element.querySelectorAll("button")], event);
  return element;
}
