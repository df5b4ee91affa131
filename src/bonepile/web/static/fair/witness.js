/** What this browser saw and gave before a match, kept to hold the server to afterwards. */

import { recall, remember } from "../lib/storage.js";

/** @param {string} id @returns {{commitment?: string, entropy?: string[]}} */
export const witnessed = (id) => recall(`witness.${id}`, {});

/** Only the first sight counts, and only while the secret is still one. */
export function noteCommitment(
  /** @type {import("../types.js").State} */ { id, commitment, status },
) {
  if (status === "waiting" || status === "playing")
    remember(`witness.${id}`, { commitment, ...witnessed(id) });
}

/** @param {string} id @param {string} entropy */
export function noteEntropy(id, entropy) {
  const seen = witnessed(id);
  remember(`witness.${id}`, { ...seen, entropy: [...(seen.entropy ?? []), entropy] });
}
