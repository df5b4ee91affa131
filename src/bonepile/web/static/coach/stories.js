/** What decided a match. Each "story.RESULT.CAUSE.LUCK" is put together from these pieces. */

/**
 * @template Voice
 * @typedef {object} Pieces
 * @property {Record<string, string>} decided By cause, for a match that is over.
 * @property {Record<string, string>} soFar
 * @property {string} even
 * @property {Record<string, Voice>} voices Who the story is about, by the ending of the code.
 * @property {(voice: Voice, result: string, lucky: boolean, one: boolean) => string} figures
 */

/** @template Voice @param {Pieces<Voice>} pieces */
function stories({ decided, soFar, even, voices, figures }) {
  const results = { lost: decided, won: decided, behind: soFar, ahead: soFar, level: { even } };
  /** @type {Record<string, string[]>} */
  const words = {};
  for (const [result, causes] of Object.entries(results)) {
    for (const [cause, headline] of Object.entries(causes)) {
      for (const [ending, voice] of Object.entries(voices)) {
        for (const luck of ["lucky", "unlucky"]) {
          words[`story.${result}.${cause}.${luck}${ending}`] = [true, false].map(
            (one) => `${headline} ${figures(voice, result, luck === "lucky", one)}`,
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
    neither: "Neither luck nor errors explain it: fair guesses at hidden tiles tipped it.",
  },
  soFar: {
    luck: "So far luck has counted most.",
    errors: "So far errors have counted most.",
    both: "So far luck and errors have both counted.",
    neither: "So far neither luck nor errors explain the score.",
  },
  even: "Nothing separates the leaders.",
  voices: { "": "{name}", ".you": "you", ".team": "{name}'s side", ".team.you": "your side" },
  figures(who, result, lucky, one) {
    const margin = `{count} ${one ? "point" : "points"}`;
    const [standing, rival] = {
      lost: [`lost by ${margin}`, "the winner"],
      won: [`won by ${margin}`, "the runner-up"],
      behind: [`trailed by ${margin}`, "the leader"],
      ahead: [`led by ${margin}`, "the runner-up"],
    }[result] ?? ["drew level", "the other leader"];
    return (
      `${who[0].toUpperCase()}${who.slice(1)} ${standing}. ` +
      `In points, luck favoured ${lucky ? who : rival} by {luck}, ` +
      `and errors cost ${who} {errors} and ${rival} {rival_errors}.`
    );
  },
});

export const es = stories({
  decided: {
    luck: "Decidió la suerte.",
    errors: "Decidieron los errores.",
    both: "Decidieron la suerte y los errores.",
    neither:
      "No lo explican ni la suerte ni los errores: decidieron apuestas razonables sobre las fichas ocultas.",
  },
  soFar: {
    luck: "Hasta ahora ha pesado más la suerte.",
    errors: "Hasta ahora han pesado más los errores.",
    both: "Hasta ahora han pesado la suerte y los errores.",
    neither: "Hasta ahora ni la suerte ni los errores explican el marcador.",
  },
  even: "Hay empate en cabeza.",
  voices: {
    "": { subject: "{name}", to: "a {name}" },
    ".you": { subject: "", to: "a ti" },
    ".team": { subject: "El equipo de {name}", to: "al equipo de {name}" },
    ".team.you": { subject: "Tu equipo", to: "a tu equipo" },
  },
  figures({ subject, to }, result, lucky, one) {
    const margin = `{count} ${one ? "punto" : "puntos"}`;
    const [they, you, rival] = {
      lost: [`perdió por ${margin}`, `Perdiste por ${margin}`, "a quien ganó"],
      won: [`ganó por ${margin}`, `Ganaste por ${margin}`, "al rival más cercano"],
      behind: [`va ${margin} por detrás`, `Vas ${margin} por detrás`, "a quien va ganando"],
      ahead: [`va ${margin} por delante`, `Vas ${margin} por delante`, "al rival más cercano"],
    }[result] ?? ["empató", "Empataste", "al otro líder"];
    const pronoun = subject ? "le" : "te";
    const gift = lucky
      ? `${pronoun} dio {luck} de ventaja ${to}`
      : `le dio {luck} de ventaja ${rival}`;
    return (
      `${subject ? `${subject} ${they}` : you}. En puntos, la suerte ${gift}, ` +
      `y los errores ${pronoun} costaron {errors} ${to} y {rival_errors} ${rival}.`
    );
  },
});
