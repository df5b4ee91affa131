import { fill, h } from "../../lib/dom.js";
import { tileRow, tilesIn } from "../../pieces/tile.js";

export const narrate = (events, index, cast) =>
  `${cast.names[events[index].seat]}: ${events[index].move}`;
export const nameMove = (move) => move;
export const pause = () => 800;
export const soundOf = () => "clack";
export const summarise = ({ points }) => ({
  headline: "All shown",
  bySeat: points.map(String),
  sum: null,
});
export const countingAid = () => [];
export const guide = () => [];

export function createBoard(host) {
  const board = h("div", { class: "board" });
  const tap = (tile) => host.play(`show ${tile}`);
  return {
    board,
    render({ table, legal }) {
      fill(board, tileRow(table.shown));
      const marks = Object.fromEntries(legal.flatMap(tilesIn).map((tile) => [tile, "playable"]));
      return { prompt: "Show a tile.", actions: [], marks };
    },
    note() {},
    tap,
    lift() {},
    drop: tap,
    source: () => null,
    automatic: () => null,
    hasMoreToChoose: () => false,
  };
}
