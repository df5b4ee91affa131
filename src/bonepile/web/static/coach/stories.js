/**
 * What a story is made of. `{side}` is the subject that opens a sentence, `{who}` a subject inside
 * one, and `{whom}` an object.
 */

const english = {
  "story.decided.luck": "Luck decided it.",
  "story.decided.errors": "Errors decided it.",
  "story.decided.both": "Luck and errors both decided it.",
  "story.decided.guesses": "The coach finds no clear cause.",
  "story.decided.even": "The win is shared.",
  "story.soFar.luck": "So far luck has counted most.",
  "story.soFar.errors": "So far errors have counted most.",
  "story.soFar.both": "So far luck and errors have both counted.",
  "story.soFar.guesses": "So far the coach finds no clear cause.",
  "story.soFar.even": "Nothing separates the leaders.",
  "story.won": ["{side} beat {whom} by one point", "{side} beat {whom} by {count} points"],
  "story.lost": ["{side} lost to {whom} by one point", "{side} lost to {whom} by {count} points"],
  "story.shared": "{side} shared first place with {whom}",
  "story.ahead": [
    "{side} led {whom} by one point after hand {hands}",
    "{side} led {whom} by {count} points after hand {hands}",
  ],
  "story.behind": [
    "{side} trailed {whom} by one point after hand {hands}",
    "{side} trailed {whom} by {count} points after hand {hands}",
  ],
  "story.level": "{side} stood level with {whom} after hand {hands}",
  "story.play": "{who} played better",
  "story.play.even": "the play was about even",
  "story.luck": "luck favoured {whom}",
  "story.luck.even": "luck was about even",
  "story.and": "{outcome}: {first}, and {second}.",
  "story.but": "{outcome}: {first}, but {second}.",
  "story.although": "{outcome}, although {first} and {second}.",
  "story.rest": "The cause may lie in the hidden tiles, or in the coach's own estimates.",
  "story.rest.others":
    "The cause may lie in other players' moves, the hidden tiles or the coach's own estimates.",
};

/** No English verb here changes with "you". */
const toYou = Object.entries(english)
  .filter(([, text]) => `${text}`.includes("{who"))
  .map(([key, text]) => [`${key}.you`, text]);

export const en = {
  ...english,
  ...Object.fromEntries(toYou),
  "side.subject": "{name}",
  "side.subject.you": "You",
  "side.subject.team": "{name}'s side",
  "side.subject.team.you": "Your side",
  "side.inner": "{name}",
  "side.inner.you": "you",
  "side.inner.team": "{name}'s side",
  "side.inner.team.you": "your side",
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
  "story.decided.errors": "Decidieron los fallos.",
  "story.decided.both": "Decidieron la suerte y los fallos.",
  "story.decided.guesses": "El entrenador no ve una causa clara.",
  "story.decided.even": "La victoria es compartida.",
  "story.soFar.luck": "Hasta ahora ha pesado más la suerte.",
  "story.soFar.errors": "Hasta ahora han pesado más los fallos.",
  "story.soFar.both": "Hasta ahora han pesado la suerte y los fallos.",
  "story.soFar.guesses": "Hasta ahora el entrenador no ve una causa clara.",
  "story.soFar.even": "Hay empate en cabeza.",
  "story.won": byPoints("{side} ganó por POINTS frente {whom}"),
  "story.won.you": byPoints("Ganaste por POINTS frente {whom}"),
  "story.lost": byPoints("{side} perdió por POINTS frente {whom}"),
  "story.lost.you": byPoints("Perdiste por POINTS frente {whom}"),
  "story.shared": "{side} acabó en primer lugar junto {whom}",
  "story.shared.you": "Acabaste en primer lugar junto {whom}",
  "story.ahead": byPoints("{side} ganaba por POINTS frente {whom} tras la mano {hands}"),
  "story.ahead.you": byPoints("Ganabas por POINTS frente {whom} tras la mano {hands}"),
  "story.behind": byPoints("{side} perdía por POINTS frente {whom} tras la mano {hands}"),
  "story.behind.you": byPoints("Perdías por POINTS frente {whom} tras la mano {hands}"),
  "story.level": "{side} iba en cabeza junto {whom} tras la mano {hands}",
  "story.level.you": "Ibas en cabeza junto {whom} tras la mano {hands}",
  "story.play": "{who} jugó mejor",
  "story.play.you": "{who} jugaste mejor",
  "story.play.even": "el juego estuvo igualado",
  "story.luck": "la suerte favoreció {whom}",
  "story.luck.you": "la suerte te favoreció {whom}",
  "story.luck.even": "la suerte estuvo repartida",
  "story.and": "{outcome}: {first} y {second}.",
  "story.but": "{outcome}: {first}, pero {second}.",
  "story.although": "{outcome}, aunque {first} y {second}.",
  "story.rest": "La causa puede estar en las fichas ocultas o en las estimaciones del entrenador.",
  "story.rest.others":
    "La causa puede estar en las jugadas de los demás, en las fichas ocultas o en las estimaciones del entrenador.",
  "side.subject": "{name}",
  "side.subject.you": "Tú",
  "side.subject.team": "El equipo de {name}",
  "side.subject.team.you": "Tu equipo",
  "side.inner": "{name}",
  "side.inner.you": "tú",
  "side.inner.team": "el equipo de {name}",
  "side.inner.team.you": "tu equipo",
  "side.object": "a {name}",
  "side.object.you": "a ti",
  "side.object.team": "al equipo de {name}",
  "side.object.team.you": "a tu equipo",
  "side.against": "{side} frente {whom}",
};
