import { fill, h } from "../../lib/dom.js";
import { tileRow } from "../../pieces/tile.js";

export function createBoard() {
  const element = h("div");
  return { element, show: ({ table }) => fill(element, tileRow(table.trick)) };
}
