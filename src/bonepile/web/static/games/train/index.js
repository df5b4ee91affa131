/** Mexican Train in the browser. */

import { endsGame } from "../ends/index.js";
import { rows } from "../ends/rows.js";

export { countingAid } from "./aid.js";
export { guide } from "./guide.js";
export { pause, soundOf } from "./pace.js";
export { handNames, summarise } from "./result.js";

export const family = endsGame({ layOut: rows });

export const styles = [
  ...(family.styles ?? []),
  ...["aid.css", "guide.css", "result.css"].map((sheet) => new URL(sheet, import.meta.url)),
];
