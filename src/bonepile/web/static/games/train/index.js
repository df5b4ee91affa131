/** Mexican Train in the browser. */

import { endsGame } from "../ends/index.js";
import { rows } from "../ends/rows.js";

export const family = endsGame({ layOut: rows });
