/** @type {Partial<import("../../types.js").About>} */
export const train = {
  players: 4,
  lengths: { hands: null },
  familyWords: ["ends"],
  setAside({ set }, hand) {
    const engine = set - ((hand - 1) % (set + 1));
    return [`${engine}-${engine}`];
  },
};
