/** The sentences that a story is made of. `{side}` is a subject, and `{whom}` an object. */

const english = {
  "story.decided.luck": "Luck decided it.",
  "story.decided.errors": "Errors decided it.",
  "story.decided.both": "Luck and errors both decided it.",
  "story.decided.guesses": "The hidden tiles decided it.",
  "story.decided.even": "The win is shared.",
  "story.soFar.luck": "So far luck has counted most.",
  "story.soFar.errors": "So far errors have counted most.",
  "story.soFar.both": "So far luck and errors have both counted.",
  "story.soFar.guesses": "So far the hidden tiles have counted most.",
  "story.soFar.even": "Nothing separates the leaders.",
  "story.won": ["{side} beat {whom} by one point.", "{side} beat {whom} by {count} points."],
  "story.lost": ["{side} lost to {whom} by one point.", "{side} lost to {whom} by {count} points."],
  "story.shared": "{side} shared first place with {whom}.",
  "story.ahead": [
    "{side} led {whom} by one point after hand {hands}.",
    "{side} led {whom} by {count} points after hand {hands}.",
  ],
  "story.behind": [
    "{side} trailed {whom} by one point after hand {hands}.",
    "{side} trailed {whom} by {count} points after hand {hands}.",
  ],
  "story.level": "{side} stood level with {whom} after hand {hands}.",
  "story.errors": "Errors cost {whom} more.",
  "story.errors.even": "Errors cost both about the same.",
  "story.luck": "Luck favoured {whom}.",
  "story.luck.even": "Luck was about even.",
  "story.rest": "The way the hidden tiles lay favoured {whom}.",
};

/** No English verb here changes with "you". */
const toYou = Object.entries(english)
  .filter(([, text]) => `${text}`.includes("{whom}"))
  .map(([key, text]) => [`${key}.you`, text]);

export const en = {
  ...english,
  ...Object.fromEntries(toYou),
  "side.subject": "{name}",
  "side.subject.you": "You",
  "side.subject.team": "{name}'s side",
  "side.subject.team.you": "Your side",
  "side.object": "{name}",
  "side.object.you": "you",
  "side.object.team": "{name}'s side",
  "side.object.team.you": "your side",
  "side.against": "{side} against {whom}",
};

/** @param {string} text */
const byPoints = (text) =>
  ["un punto", "{count} puntos"].map((each) => text.replace("POINTS", each));

export const es = {
  "story.decided.luck": "Decidió la suerte.",
  "story.decided.errors": "Decidieron los errores.",
  "story.decided.both": "Decidieron la suerte y los errores.",
  "story.decided.guesses": "Decidieron las fichas ocultas.",
  "story.decided.even": "La victoria es compartida.",
  "story.soFar.luck": "Hasta ahora ha pesado más la suerte.",
  "story.soFar.errors": "Hasta ahora han pesado más los errores.",
  "story.soFar.both": "Hasta ahora han pesado la suerte y los errores.",
  "story.soFar.guesses": "Hasta ahora han pesado más las fichas ocultas.",
  "story.soFar.even": "Hay empate en cabeza.",
  "story.won": byPoints("{side} ganó por POINTS frente {whom}."),
  "story.won.you": byPoints("Ganaste por POINTS frente {whom}."),
  "story.lost": byPoints("{side} perdió por POINTS frente {whom}."),
  "story.lost.you": byPoints("Perdiste por POINTS frente {whom}."),
  "story.shared": "{side} acabó en primer lugar junto {whom}.",
  "story.shared.you": "Acabaste en primer lugar junto {whom}.",
  "story.ahead": byPoints("{side} ganaba por POINTS frente {whom} tras la mano {hands}."),
  "story.ahead.you": byPoints("Ganabas por POINTS frente {whom} tras la mano {hands}."),
  "story.behind": byPoints("{side} perdía por POINTS frente {whom} tras la mano {hands}."),
  "story.behind.you": byPoints("Perdías por POINTS frente {whom} tras la mano {hands}."),
  "story.level": "{side} iba en cabeza junto {whom} tras la mano {hands}.",
  "story.level.you": "Ibas en cabeza junto {whom} tras la mano {hands}.",
  "story.errors": "Los errores le costaron más {whom}.",
  "story.errors.you": "Los errores te costaron más {whom}.",
  "story.errors.even": "Los errores costaron casi lo mismo a ambos.",
  "story.luck": "La suerte favoreció {whom}.",
  "story.luck.you": "La suerte te favoreció {whom}.",
  "story.luck.even": "La suerte estuvo repartida.",
  "story.rest": "El azar de las fichas ocultas favoreció {whom}.",
  "story.rest.you": "El azar de las fichas ocultas te favoreció {whom}.",
  "side.subject": "{name}",
  "side.subject.you": "Tú",
  "side.subject.team": "El equipo de {name}",
  "side.subject.team.you": "Tu equipo",
  "side.object": "a {name}",
  "side.object.you": "a ti",
  "side.object.team": "al equipo de {name}",
  "side.object.team.you": "a tu equipo",
  "side.against": "{side} frente {whom}",
};
