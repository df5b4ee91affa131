/** Small things that this browser remembers. Where storage is refused, they last for the visit. */

/** @type {Map<string, string>} */
const thisVisit = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  try {
    const text = thisVisit.get(key) ?? localStorage.getItem(`bonepile.${key}`);
    return JSON.parse(text ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`bonepile.${key}`, JSON.stringify(value));
  } catch {
    thisVisit.set(key, JSON.stringify(value));
  }
}

/** @param {string} kept */
export function forgetAllBut(kept) {
  for (const key of thisVisit.keys()) if (key !== kept) thisVisit.delete(key);
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("bonepile.") && key !== `bonepile.${kept}`) localStorage.removeItem(key);
  } catch {
    // Then nothing was stored there.
  }
}
