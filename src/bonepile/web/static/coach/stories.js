/** What decided a match. Each "story.RESULT.CAUSE.LUCK.REST" is put together from these pieces. */

/**
 * @template Voice
 * @typedef {object} Pieces
 * @property {Record<string, string>} decided By cause, for a match that is over.
 * @property {Record<string, string>} soFar
 * @property {string} even
 * @property {Record<string, Voice>} voices Who the story is about, by the ending of the code.
 * @property {(voice: Voice, result: string, up: boolean[], one: boolean) => string} figures
 */

/** @template Voice @param {Pieces<Voice>} pieces */
function stories({ decided, soFar, even, voices, figures }) {
  const results = { lost: decided, won: decided, behind: soFar, ahead: soFar, level: { even } };
  /** @type {Record<string, string[]>} */
  const words = {};
  for (const [result, causes] of Object.entries(results)) {
    for (const [cause, headline] of Object.entries(causes)) {
      for (const [ending, voice] of Object.entries(voices)) {
        for (const luck of ["up.up", "up.down", "down.up", "down.down"]) {
          const up = luck.split(".").map((way) => way === "up");
          words[`story.${result}.${cause}.${luck}${ending}`] = [true, false].map(
            (one) => `${headline} ${figures(voice, result, up, one)}`,
          );
        }
      }
    }
  }
  return words;
}

export const en = stories({
  decided: {
    luck: "Luck decided it.",
    errors: "Errors decided it.",
    both: "Luck and errors both decided it.",
    guesses: "Luck with the hidden tiles decided it.",
  },
  soFar: {
    luck: "So far luck has counted most.",
    errors: "So far errors have counted most.",
    both: "So far luck and errors have both counted.",
    guesses: "So far luck with the hidden tiles has counted most.",
  },
  even: "Nothing separates the leaders.",
  voices: { "": "{name}", ".you": "you", ".team": "{name}'s side", ".team.you": "your side" },
  figures(who, result, up, one) {
    const margin = `{count} ${one ? "point" : "points"}`;
    const [standing, rival] = {
      lost: [`lost by ${margin}`, "the winner"],
      won: [`won by ${margin}`, "the runner-up"],
      behind: [`trailed by ${margin}`, "the leader"],
      ahead: [`led by ${margin}`, "the runner-up"],
    }[result] ?? ["drew level", "the other leader"];
    const [luck, rest] = up.map((gains) => (gains ? who : rival));
    return (
      `${who[0].toUpperCase()}${who.slice(1)} ${standing}. ` +
      `In points, errors cost ${who} {errors} and ${rival} {rival_errors}. ` +
      `Between the two, luck favoured ${luck} by {luck}, ` +
      `and the way the hidden tiles lay favoured ${rest} by {rest}.`
    );
  },
});

export const es = stories({
  decided: {
    luck: "Decidió la suerte.",
    errors: "Decidieron los errores.",
    both: "Decidieron la suerte y los errores.",
    guesses: "Decidió la suerte con las fichas ocultas.",
  },
  soFar: {
    luck: "Hasta ahora ha pesado más la suerte.",
    errors: "Hasta ahora han pesado más los errores.",
    both: "Hasta ahora han pesado la suerte y los errores.",
    guesses: "Hasta ahora ha pesado más la suerte con las fichas ocultas.",
  },
  even: "Hay empate en cabeza.",
  voices: {
    "": { subject: "{name}", to: "a {name}" },
    ".you": { subject: "", to: "a ti" },
    ".team": { subject: "El equipo de {name}", to: "al equipo de {name}" },
    ".team.you": { subject: "Tu equipo", to: "a tu equipo" },
  },
  figures({ subject, to }, result, up, one) {
    const margin = `{count} ${one ? "punto" : "puntos"}`;
    const [they, you, rival] = {
      lost: [`perdió por ${margin}`, `Perdiste por ${margin}`, "a quien ganó"],
      won: [`ganó por ${margin}`, `Ganaste por ${margin}`, "al rival"],
      behind: [`va ${margin} por detrás`, `Vas ${margin} por detrás`, "a quien va ganando"],
      ahead: [`va ${margin} por delante`, `Vas ${margin} por delante`, "al rival"],
    }[result] ?? ["empató", "Empataste", "al otro líder"];
    const pronoun = subject ? "le" : "te";
    /** @param {boolean} gains @param {string} points */
    const gave = (gains, points) =>
      gains ? `${pronoun} dio ${points} ${to}` : `le dio ${points} ${rival}`;
    return (
      `${subject ? `${subject} ${they}` : you}. ` +
      `En puntos, los errores ${pronoun} costaron {errors} ${to} y {rival_errors} ${rival}. ` +
      `Entre los dos, la suerte ${gave(up[0], "{luck}")}, ` +
      `y el azar de las fichas ocultas ${gave(up[1], "{rest}")}.`
    );
  },
});
