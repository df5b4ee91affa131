/** The coach's reasons and verdicts on a match, by the codes that the server sends. */

export const en = {};

/** @type {Record<keyof typeof en, string | string[]>} */
export const es = {};
