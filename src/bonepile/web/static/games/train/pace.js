/** How quickly the other players' moves are shown, and which of them are heard. */

/** @import {GameModule} from "../../types.js" */
import { endsOf, tilesIn } from "../../pieces/tile.js";

/** Milliseconds that the others' turns share, however many they are, before any draw or double. */
const ROUND = 3200;
const LONGEST_TURN = 900;
const LONGEST_IN_A_FIRST_TURN = 140;

/** @type {GameModule["pause"]} */
export function pause({ seat, move }, before, { options, table }) {
  const turn = Math.min(LONGEST_TURN, ROUND / (options.players - 1));
  if (before?.seat !== seat) return turn;
  if (move === "stop") return 0;
  const isLongTurn = before.move !== "draw" && table.starting.includes(seat);
  return isLongTurn ? Math.min(LONGEST_IN_A_FIRST_TURN, turn / 5) : turn / 2;
}

/** About one sound to a turn, since eight seats would otherwise rattle. @type {GameModule["soundOf"]} */
export function soundOf({ seat, move, outcome }, before) {
  if (move === "pass") return "tap";
  if (move === "draw") return outcome ? "slide" : null;
  const [last] = before?.seat === seat ? tilesIn(before.move).map(endsOf) : [];
  const continuesTrain = !!last && last[0] !== last[1];
  return move === "stop" || continuesTrain ? null : "clack";
}
