/**
 * The coach's reasons, by the codes that the server sends.
 *
 * The move may be anybody's, so no reason speaks to its player. Only `{name}` can be the reader.
 */

const english = {
  "reason.forced": "There is no other move.",
  "reason.wins_match": "It wins the match, whatever the others hold.",
  "reason.equal": "The choices come to the same here.",
  "reason.too_close":
    "No simple rule separates it from {against}, and there is little between them.",
  "reason.searched":
    "No simple rule explains it: it did better than {against} over many guesses at the hidden tiles.",

  "reason.goes_out": "It is the last tile: going out wins the hand.",
  "reason.out_too_cheap": [
    "Going out now would score the pips of one tile. Playing on stands to win more.",
    "Going out now would score the pips of {count} tiles. Playing on stands to win more.",
  ],
  "reason.avoids_block":
    "{against} would close the line for good, with the pips in hand at {pips}.",
  "reason.draws_for_lock":
    "Unlike {against}, it can lead to a play that nobody else can follow: {count} of the {unseen} unseen tiles would allow one.",
  "reason.draws_to_guard": [
    "After {against}, {risk} of the unseen tiles would let {name} go out. Drawing the right tile would allow a safer play.",
    "After {against}, {risk} of the unseen tiles would let {name} go out. Drawing any of {count} tiles would allow a safer play.",
  ],
  "reason.draws_for_an_end":
    "Unlike {against}, it can lead to an end that nobody else can play on: {count} of the {unseen} unseen tiles would allow one.",
  "reason.drains_boneyard": [
    "Only one tile can still be drawn. Taking it may widen the choice, narrows down the hidden tiles, and leaves {name} nothing to draw when stuck.",
    "Only {count} tiles can still be drawn. Taking one may widen the choice, narrows down the hidden tiles, and leaves {name} less to draw when stuck.",
  ],
  "reason.draws_not_to_cede":
    "{against} would leave the {number} open, with none in hand and {count} unseen. Drawing first may find a better play or a follow-up.",
  "reason.draws_for_control": [
    "There are {held} tiles with the {number} in hand, and only one more is unseen. Drawing may tighten the grip on that end.",
    "There are {held} tiles with the {number} in hand, and only {count} more are unseen. Drawing may tighten the grip on that end.",
  ],
  "reason.draws_not_to_stick":
    "{against} would leave nothing in hand for either end. Drawing first may find a better play or a follow-up.",
  "reason.draws_for_choice":
    "A wider choice is worth an extra tile here, and {count} of the {unseen} unseen tiles would give a new play.",
  "reason.no_time_to_draw": [
    "With {name} down to one tile, the hand may end before a drawn tile can be played.",
    "With {name} down to {count} tiles, the hand may end before a drawn tile can be played.",
  ],
  "reason.no_need_to_draw": [
    "There is no need to draw: playing leaves one tile in hand, and drawing makes it {instead}.",
    "There is no need to draw: playing leaves {count} tiles in hand, and drawing makes it {instead}.",
  ],
  "reason.forces_draws": [
    "No unseen tile fits after it, so {name} must take the last tile that can be drawn.",
    "No unseen tile fits after it, so {name} must take all {count} tiles that can be drawn.",
  ],
  "reason.blocks":
    "It blocks the hand with the pips held at {pips}, while {name} would hold about {usual}, going by the unseen tiles.",
  "reason.shuts_out":
    "Only a tile still in hand can match either end after it, so the turn comes back.",
  "reason.forces_pass": [
    "It leaves the {numbers} at both ends. Having passed on that number before, {name} must pass again.",
    "It leaves {numbers} at the ends. Having passed on both before, {name} must pass again.",
  ],
  "reason.last_fits_both":
    "The last tile, {tile}, then fits both ends, so one play cannot shut it out.",
  "reason.last_fits": "The last tile, {tile}, then fits the line. After {against} it would not.",
  "reason.keeps_passed":
    "It leaves the {number} open and keeps that number in hand, and {name} passed on it.",
  "reason.leaves_passed": "It leaves the {number} open, and {name} passed on that number.",
  "reason.spares_partner":
    "It spares a partner: {against} would leave the {number} open, and {name} passed on that number.",
  "reason.partners_number":
    "It leaves the {number} open for a partner: {name} played {count} tiles with it.",
  "reason.owns_end": [
    "It leaves the {number} open, and the last tile with it is in hand: nobody else can play there.",
    "It leaves the {number} open, and all {count} tiles left with it are in hand: nobody else can play there.",
  ],
  "reason.controls":
    "It leaves the {number} open, and {held} of the {left} tiles left with that number are in hand.",
  "reason.guards_last_tile":
    "With {name} on a last tile, it cuts the unseen tiles that fit to {count}, from {instead} after {against}.",
  "reason.sheds_in_time": [
    "With {name} down to one tile, weight matters: it sheds {more} more pips than {against}.",
    "With {name} down to {count} tiles, weight matters: it sheds {more} more pips than {against}.",
  ],
  "reason.keeps_answer": [
    "It leaves ends that one tile in hand fits. After {against}, none would.",
    "It leaves ends that {count} tiles in hand fit. After {against}, none would.",
  ],
  "reason.sheds_double":
    "It sheds a double in time: that tile fits only the {number}, so it is easily stranded.",
  "reason.leaves_drawn":
    "It leaves the {number} open. It was open when {name} last drew, so {name} may well have none.",
  "reason.leaves_unlikely":
    "It leaves the {number} open, where {against} leaves the {other}. The chance of a match for {name} is about {chance}% on the {number} and {instead}% on the {other}.",
  "reason.more_answers": [
    "It leaves ends that one tile in hand fits. After {against}, {instead} would.",
    "It leaves ends that {count} tiles in hand fit. After {against}, {instead} would.",
  ],
  "reason.fewer_replies": [
    "It is harder to answer: one unseen tile fits. After {against}, {instead} would.",
    "It is harder to answer: {count} unseen tiles fit. After {against}, {instead} would.",
  ],
  "reason.sheds_weight": [
    "It sheds one more pip than {tile}, and pips left in hand count at the end.",
    "It sheds {count} more pips than {tile}, and pips left in hand count at the end.",
  ],
  "reason.keeps_number": [
    "It keeps the hand varied: playing {tile} would use its last tile with the {numbers}.",
    "It keeps the hand varied: playing {tile} would use its last tile with each of {numbers}.",
  ],

  "reason.then_scrap": "It means scrapping {scrap}.",
  "reason.then_scraps":
    "It means scrapping {scrap}, where {against} means scrapping {other_scrap}.",
  "reason.last_tile_odds": [
    "The last tile needs {total}, which comes up {chance}% of the time this way and {instead}% with one die.",
    "The last tile needs {total}, which comes up {chance}% of the time this way and {instead}% with {count} dice.",
  ],
  "reason.covers_all": [
    "The tiles in hand make every total that can come up. With one die they make {instead}% of throws.",
    "The tiles in hand make every total that can come up. With {count} dice they make {instead}% of throws.",
  ],
  "reason.better_odds": [
    "The tiles in hand make {chance}% of these throws, against {instead}% with one die.",
    "The tiles in hand make {chance}% of these throws, against {instead}% with {count} dice.",
  ],
  "reason.denies_out": [
    "It makes going out harder for {name}: a random last tile matches {chance}% of these throws, and {instead}% with one die.",
    "It makes going out harder for {name}: a random last tile matches {chance}% of these throws, and {instead}% with {count} dice.",
  ],
  "reason.denies_answers": [
    "It gives the others less: a random pair makes {chance}% of these throws, and {instead}% with one die.",
    "It gives the others less: a random pair makes {chance}% of these throws, and {instead}% with {count} dice.",
  ],
  "reason.free_throw":
    "There is no need to stop: the tiles in hand make every total of this throw, so it cannot lose the {stake} points.",
  "reason.worth_the_risk":
    "It beats stopping: the tiles in hand make {chance}% of these throws, often enough to risk {stake} points for {prize} more.",
  "reason.throws_for_tempo":
    "The points to be won do not outweigh the risk. But {chance}% of the time the throw also sheds a tile, which stopping never does.",
  "reason.cannot_make":
    "The tiles in hand can make no throw, so throwing would only lose the {stake} points.",
  "reason.not_worth_the_risk": [
    "Throwing one die would lose the {stake} points {chance}% of the time, too often to risk them for {prize} more.",
    "Throwing {count} dice would lose the {stake} points {chance}% of the time, too often to risk them for {prize} more.",
  ],
  "reason.stops_before_out": [
    "It makes {stake} points safe, and throwing one die might let {name} go out.",
    "It makes {stake} points safe, and throwing {count} dice might let {name} go out.",
  ],
  "reason.stops_the_gifts": [
    "It makes {stake} points safe and keeps the tiles for later. Throwing one die would also offer each opponent {points} points.",
    "It makes {stake} points safe and keeps the tiles for later. Throwing {count} dice would also offer each opponent {points} points.",
  ],
  "reason.out_with_bonus":
    "It goes out, with a bonus of {count} for the tiles that the others hold. Passing scores nothing.",
  "reason.takes_points":
    "Laying the pair scores {points} safe points and sheds a tile. Passing scores nothing.",
  "reason.out_too_soon":
    "Going out would end the hand for a bonus of {count}. Playing on stands to gain more.",
  "reason.keeps_hand_alive":
    "{against} would end the hand, as nobody would be left with two tiles. Passing keeps the pair.",
  "reason.keeps_two":
    "{against} would leave one tile, which makes {instead}% of throws at best. The pair makes {chance}% with the best dice.",
  "reason.keeps_odds":
    "{against} would cut the chance of making a later throw, with the best dice, from {chance}% to {instead}% at most.",
  "reason.saves_tile":
    "Every total costs a tile. {against} earns {points} points now, but a total earns {own} for the thrower.",
  "reason.better_last_tile":
    "It leaves {tile} as the last tile. With the best dice its {total} comes up {chance}% of the time, against {instead}% for the total of {other}.",
  "reason.keeps_totals": [
    "Without {tile} the hand can still make {totals}. Without {other} it would lose that total.",
    "Without {tile} the hand can still make {totals}. Without {other} it would lose those totals.",
  ],
  "reason.keeps_better_odds":
    "Without {tile} the hand makes {chance}% of throws with its best dice. Without {other}, only {instead}%.",
  "reason.keeps_variety": [
    "Giving up {tile} keeps more different numbers in hand: {other} is the only tile there with the {numbers}.",
    "Giving up {tile} keeps more different numbers in hand: {other} is the only tile there with each of {numbers}.",
  ],
  "reason.scraps_double":
    "A double such as {tile} offers a pair just one number, while {other} offers two.",
  "reason.keeps_more_ways":
    "Without {tile}, the pairs that make a throw of {dice} dice number {ways} on average. Without {other}, {instead}.",
  "reason.keeps_finisher":
    "Giving up {tile} keeps {last} for the finish: no tile in hand has a likelier total than its {total}.",
  "reason.keeps_answers": [
    "Without {tile} the hand makes {chance}% of the throws of one die, whoever throws them. Without {other}, only {instead}%.",
    "Without {tile} the hand makes {chance}% of the throws of {count} dice, whoever throws them. Without {other}, only {instead}%.",
  ],
  "reason.keeps_core":
    "Giving up {tile} keeps {core} for later, which alone make {chance}% of throws with the best dice. Without {other}, the best three make {instead}%.",
};

/** `{name}` stands only in "a {name} le" and "para {name}". @type {Record<keyof typeof english, string | string[]>} */
const spanish = {
  "reason.forced": "No hay otra jugada.",
  "reason.wins_match": "Gana la partida, tengan lo que tengan los demás.",
  "reason.equal": "Aquí las opciones dan lo mismo.",
  "reason.too_close":
    "Ninguna regla sencilla la distingue de {against}, y hay poca diferencia entre ellas.",
  "reason.searched":
    "Ninguna regla sencilla lo explica: dio mejor resultado que {against} en muchos repartos posibles de las fichas ocultas.",

  "reason.goes_out": "Es la última ficha: terminar gana la mano.",
  "reason.out_too_cheap": [
    "Terminar ahora sumaría los puntos de una ficha. Seguir jugando promete más.",
    "Terminar ahora sumaría los puntos de {count} fichas. Seguir jugando promete más.",
  ],
  "reason.avoids_block": "{against} cerraría el juego cuando las fichas propias aún suman {pips}.",
  "reason.draws_for_lock": [
    "A diferencia de {against}, puede traer una jugada que nadie más pueda seguir: sirve {count} de las {unseen} fichas sin ver.",
    "A diferencia de {against}, puede traer una jugada que nadie más pueda seguir: sirven {count} de las {unseen} fichas sin ver.",
  ],
  "reason.draws_to_guard": [
    "Tras {against}, a {name} le sería posible terminar con {risk} de las fichas sin ver. Robar puede traer una jugada más segura: sirve una ficha.",
    "Tras {against}, a {name} le sería posible terminar con {risk} de las fichas sin ver. Robar puede traer una jugada más segura: sirven {count} fichas.",
  ],
  "reason.draws_for_an_end": [
    "A diferencia de {against}, puede traer un extremo en el que nadie más pueda jugar: sirve {count} de las {unseen} fichas sin ver.",
    "A diferencia de {against}, puede traer un extremo en el que nadie más pueda jugar: sirven {count} de las {unseen} fichas sin ver.",
  ],
  "reason.drains_boneyard": [
    "Solo queda una ficha por robar. Robarla puede dar más opciones, reduce las fichas ocultas y a {name} le quita el pozo.",
    "Solo quedan {count} fichas por robar. Robar una puede dar más opciones, reduce las fichas ocultas y a {name} le deja menos pozo.",
  ],
  "reason.draws_not_to_cede":
    "{against} dejaría abierto el {number} sin ninguno en la mano, y hay {count} sin ver. Robar antes puede dar otra jugada o una continuación.",
  "reason.draws_for_control": [
    "Hay {held} fichas con el {number} en la mano y solo queda una sin ver. Robar puede dar el control de ese extremo.",
    "Hay {held} fichas con el {number} en la mano y solo quedan {count} sin ver. Robar puede dar el control de ese extremo.",
  ],
  "reason.draws_not_to_stick":
    "{against} no dejaría nada en la mano para ningún extremo. Robar antes puede dar otra jugada o una continuación.",
  "reason.draws_for_choice": [
    "Aquí compensa cargar con otra ficha para poder elegir: {count} de las {unseen} sin ver daría una jugada nueva.",
    "Aquí compensa cargar con otra ficha para poder elegir: {count} de las {unseen} sin ver darían una jugada nueva.",
  ],
  "reason.no_time_to_draw": [
    "A {name} le queda solo una ficha: la mano puede acabar antes de jugar lo robado.",
    "A {name} le quedan solo {count} fichas: la mano puede acabar antes de jugar lo robado.",
  ],
  "reason.no_need_to_draw": [
    "No hace falta robar: al jugar queda una ficha en la mano, y al robar serían {instead}.",
    "No hace falta robar: al jugar quedan {count} fichas en la mano, y al robar serían {instead}.",
  ],
  "reason.forces_draws": [
    "Después no encaja ninguna ficha oculta, así que a {name} le toca robar la última ficha disponible.",
    "Después no encaja ninguna ficha oculta, así que a {name} le toca robar las {count} fichas disponibles.",
  ],
  "reason.blocks":
    "Cierra el juego cuando las fichas propias suman {pips}; según las fichas sin ver, a {name} le sumarían cerca de {usual}.",
  "reason.shuts_out": "Después solo encajan fichas propias, así que vuelve el turno.",
  "reason.forces_pass": [
    "Deja el {numbers} en los dos extremos. A {name} le toca pasar, como ya ocurrió con ese número.",
    "Deja {numbers} en los extremos. A {name} le toca pasar, como ya ocurrió con ambos.",
  ],
  "reason.last_fits_both":
    "La última ficha, el {tile}, encaja entonces en los dos extremos: una sola jugada no puede taparla.",
  "reason.last_fits":
    "La última ficha, el {tile}, encaja entonces en la fila. Tras {against} no encajaría.",
  "reason.keeps_passed":
    "Deja abierto el {number} y guarda ese número en la mano, y a {name} le tocó pasar con él.",
  "reason.leaves_passed": "Deja abierto el {number}, y a {name} le tocó pasar con ese número.",
  "reason.spares_partner":
    "Cuida a la pareja: {against} dejaría abierto el {number}, y a {name} le tocó pasar con ese número.",
  "reason.partners_number":
    "Deja abierto el {number} para {name}: la pareja ya ha jugado {count} fichas con ese número.",
  "reason.owns_end": [
    "Deja abierto el {number}, y la última ficha con ese número está en la mano: nadie más puede jugar ahí.",
    "Deja abierto el {number}, y las {count} fichas que quedan con ese número están en la mano: nadie más puede jugar ahí.",
  ],
  "reason.controls":
    "Deja abierto el {number}, y {held} de las {left} fichas que quedan con ese número están en la mano.",
  "reason.guards_last_tile":
    "A {name} le queda una ficha, y así las fichas ocultas que encajan bajan a {count}, frente a {instead} tras {against}.",
  "reason.sheds_in_time": [
    "A {name} le queda solo una ficha y el peso importa: suelta {more} puntos más que {against}.",
    "A {name} le quedan solo {count} fichas y el peso importa: suelta {more} puntos más que {against}.",
  ],
  "reason.keeps_answer": [
    "Deja extremos en los que encaja una ficha propia. Tras {against} no encajaría ninguna.",
    "Deja extremos en los que encajan {count} fichas propias. Tras {against} no encajaría ninguna.",
  ],
  "reason.sheds_double":
    "Suelta un doble a tiempo: solo encaja en el {number}, y es fácil que lo ahorquen.",
  "reason.leaves_drawn":
    "Deja abierto el {number}. Ya lo estaba en el último robo, y es probable que a {name} le falte.",
  "reason.leaves_unlikely":
    "Deja abierto el {number}, y {against} deja el {other}. La probabilidad de que a {name} le encaje una ficha ronda el {chance} % en el {number} y el {instead} % en el {other}.",
  "reason.more_answers": [
    "Deja extremos en los que encaja una ficha propia, frente a {instead} tras {against}.",
    "Deja extremos en los que encajan {count} fichas propias, frente a {instead} tras {against}.",
  ],
  "reason.fewer_replies": [
    "Es más difícil de responder: encaja una ficha oculta, frente a {instead} tras {against}.",
    "Es más difícil de responder: encajan {count} fichas ocultas, frente a {instead} tras {against}.",
  ],
  "reason.sheds_weight": [
    "Suelta un punto más que el {tile}, y los que quedan en la mano cuentan al final.",
    "Suelta {count} puntos más que el {tile}, y los que quedan en la mano cuentan al final.",
  ],
  "reason.keeps_number": [
    "Mantiene variada la mano: jugar el {tile} gastaría su última ficha con el {numbers}.",
    "Mantiene variada la mano: jugar el {tile} gastaría su última ficha con los números {numbers}.",
  ],

  "reason.then_scrap": "Supone descartar el {scrap}.",
  "reason.then_scraps":
    "Supone descartar el {scrap}, mientras que {against} supone descartar el {other_scrap}.",
  "reason.last_tile_odds": [
    "La última ficha necesita un {total}, que así sale el {chance} % de las veces, y el {instead} % con un dado.",
    "La última ficha necesita un {total}, que así sale el {chance} % de las veces, y el {instead} % con {count} dados.",
  ],
  "reason.covers_all": [
    "Las fichas propias suman cualquier total que salga. Con un dado suman el {instead} % de las tiradas.",
    "Las fichas propias suman cualquier total que salga. Con {count} dados suman el {instead} % de las tiradas.",
  ],
  "reason.better_odds": [
    "Las fichas propias suman el {chance} % de estas tiradas, frente al {instead} % con un dado.",
    "Las fichas propias suman el {chance} % de estas tiradas, frente al {instead} % con {count} dados.",
  ],
  "reason.denies_out": [
    "A {name} le cuesta más terminar: una última ficha al azar suma el {chance} % de estas tiradas, y el {instead} % con un dado.",
    "A {name} le cuesta más terminar: una última ficha al azar suma el {chance} % de estas tiradas, y el {instead} % con {count} dados.",
  ],
  "reason.denies_answers": [
    "Regala menos a los demás: un par al azar suma el {chance} % de estas tiradas, y el {instead} % con un dado.",
    "Regala menos a los demás: un par al azar suma el {chance} % de estas tiradas, y el {instead} % con {count} dados.",
  ],
  "reason.free_throw":
    "No hace falta plantarse: las fichas propias suman cualquier total de esta tirada, así que los {stake} puntos no peligran.",
  "reason.worth_the_risk":
    "Es mejor que plantarse: las fichas propias suman el {chance} % de estas tiradas, lo bastante para arriesgar {stake} puntos por otros {prize}.",
  "reason.throws_for_tempo":
    "Los puntos por ganar no superan el riesgo. Pero el {chance} % de las veces la tirada además suelta una ficha, y plantarse no.",
  "reason.cannot_make":
    "Las fichas propias no suman ninguna tirada: tirar solo perdería los {stake} puntos.",
  "reason.not_worth_the_risk": [
    "Tirar un dado perdería los {stake} puntos el {chance} % de las veces, demasiadas para arriesgarlos por otros {prize}.",
    "Tirar {count} dados perdería los {stake} puntos el {chance} % de las veces, demasiadas para arriesgarlos por otros {prize}.",
  ],
  "reason.stops_before_out": [
    "Pone a salvo {stake} puntos, y tirar un dado podría ser, para {name}, la ocasión de terminar.",
    "Pone a salvo {stake} puntos, y tirar {count} dados podría ser, para {name}, la ocasión de terminar.",
  ],
  "reason.stops_the_gifts": [
    "Pone a salvo {stake} puntos y guarda las fichas para después. Tirar un dado también ofrecería {points} puntos a cada rival.",
    "Pone a salvo {stake} puntos y guarda las fichas para después. Tirar {count} dados también ofrecería {points} puntos a cada rival.",
  ],
  "reason.out_with_bonus":
    "Termina la mano, con un premio de {count} por las fichas de los demás. Pasar no da nada.",
  "reason.takes_points":
    "Poner el par gana {points} puntos seguros y suelta una ficha. Pasar no da nada.",
  "reason.out_too_soon":
    "Terminar acabaría la mano con un premio de {count}. Seguir promete más puntos.",
  "reason.keeps_hand_alive":
    "{against} acabaría la mano, porque nadie se quedaría con dos fichas. Pasar guarda el par.",
  "reason.keeps_two":
    "{against} dejaría una ficha, que suma como mucho el {instead} % de las tiradas. El par suma el {chance} % con los mejores dados.",
  "reason.keeps_odds":
    "{against} bajaría la probabilidad de sumar otra tirada, con los mejores dados, del {chance} % al {instead} % como mucho.",
  "reason.saves_tile":
    "Cada suma gasta una ficha. {against} da ahora {points} puntos, pero en una tirada propia una suma vale {own}.",
  "reason.better_last_tile":
    "Deja el {tile} como última ficha. Con los mejores dados, su {total} sale el {chance} % de las veces, frente al {instead} % del total del {other}.",
  "reason.keeps_totals": [
    "Sin el {tile} aún se puede sumar {totals}. Sin el {other} se perdería ese total.",
    "Sin el {tile} aún se puede sumar {totals}. Sin el {other} se perderían esos totales.",
  ],
  "reason.keeps_better_odds":
    "Sin el {tile} se suma el {chance} % de las tiradas con los mejores dados. Sin el {other}, solo el {instead} %.",
  "reason.keeps_variety": [
    "Sin el {tile} quedan más números distintos: el {other} es la única ficha propia con el {numbers}.",
    "Sin el {tile} quedan más números distintos: el {other} es la única ficha propia con los números {numbers}.",
  ],
  "reason.scraps_double":
    "Un doble como el {tile} solo aporta un número a un par; el {other} aporta dos.",
  "reason.keeps_more_ways":
    "Sin el {tile}, los pares que suman una tirada de {dice} dados son {ways} de media. Sin el {other}, {instead}.",
  "reason.keeps_finisher":
    "Sin el {tile} queda el {last} para el final: ninguna ficha propia tiene un total más probable que su {total}.",
  "reason.keeps_answers": [
    "Sin el {tile} se suma el {chance} % de las tiradas de un dado, las tire quien las tire. Sin el {other}, solo el {instead} %.",
    "Sin el {tile} se suma el {chance} % de las tiradas de {count} dados, las tire quien las tire. Sin el {other}, solo el {instead} %.",
  ],
  "reason.keeps_core":
    "Sin el {tile} quedan para después {core}, que por sí solas suman el {chance} % de las tiradas con los mejores dados. Sin el {other}, las tres mejores suman el {instead} %.",
};

/**
 * Adds the ".you" form of each reason that names a player.
 * @param {Record<string, string | string[]>} words @param {(text: string) => string} toYou
 */
function withYou(words, toYou) {
  const forms = Object.entries(words)
    .filter(([, text]) => `${text}`.includes("{name}"))
    .map(([key, text]) => [`${key}.you`, Array.isArray(text) ? text.map(toYou) : toYou(text)]);
  return { ...words, ...Object.fromEntries(forms) };
}

export const en = withYou(english, (text) => text.replaceAll("{name}", "you"));
export const es = withYou(spanish, (text) =>
  text.replace("{name} le ", "ti te ").replace("para {name}", "para ti"),
);
