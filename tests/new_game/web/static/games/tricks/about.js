export const tricks = { players: 3, lengths: { hands: 3 }, penalties: true };
