import { fill, h } from "../../lib/dom.js";
import { tileRow } from "../../pieces/tile.js";

export function createBoard() {
  const element = h("div");
  element.style.cssText = "display: grid; place-content: center; height: 100%";
  return { element, show: ({ table }) => fill(element, tileRow(table.trick)) };
}
