/** The coach's reasons and verdicts on a match, by the codes that the server sends. */

import * as stories from "./stories.js";

export const en = {
  ...stories.en,
  "reason.forced": "There is no other move.",
  "reason.wins_match": "It wins the match, whatever the others hold.",
  "reason.equal": "The choices come to the same here.",
  "reason.too_close": "No simple rule separates the choices, and there is little between them.",
  "reason.searched":
    "No simple rule explains it: it did best over many guesses at the hidden tiles.",

  "reason.goes_out": "It is your last tile: you go out and win the hand.",
  "reason.out_too_cheap": [
    "Going out now would score the pips of just one tile. Playing on stands to win more.",
    "Going out now would score the pips of just {count} tiles. Playing on stands to win more.",
  ],
  "reason.avoids_block":
    "The other play, with {tile}, would close the line for good while your pips add up to {pips}.",
  "reason.draws_for_lock":
    "It fishes for a lock: {count} of the {unseen} unseen tiles would give you a play that only you can follow.",
  "reason.draws_to_guard": [
    "After {tile}, {risk} of the unseen tiles would let {name} go out. Drawing the right tile would give you a safer play.",
    "After {tile}, {risk} of the unseen tiles would let {name} go out. Drawing any of {count} tiles would give you a safer play.",
  ],
  "reason.draws_for_an_end":
    "It fishes for control: {count} of the {unseen} unseen tiles would let you leave an end that only you can play on.",
  "reason.drains_boneyard": [
    "Only one tile can still be drawn. Taking it widens your choice, narrows down the hidden hands, and leaves {name} nothing to draw when stuck.",
    "Only {count} tiles can still be drawn. Taking one widens your choice, narrows down the hidden hands, and leaves {name} less to draw when stuck.",
  ],
  "reason.draws_not_to_cede":
    "Playing {tile} now would leave the {number} open with none in your hand and {count} unseen. Drawing first may find a better play or a follow-up.",
  "reason.draws_for_control": [
    "You hold {held} tiles with the {number}, and only one more is unseen. Drawing may tighten your grip on that end.",
    "You hold {held} tiles with the {number}, and only {count} more are unseen. Drawing may tighten your grip on that end.",
  ],
  "reason.draws_not_to_stick":
    "Playing {tile} now would leave you nothing for either end. Drawing first may find a better play or a follow-up.",
  "reason.draws_for_choice":
    "A wider choice is worth an extra tile here, and {count} of the {unseen} unseen tiles would give you a new play.",
  "reason.no_time_to_draw": [
    "With {name} down to one tile, any tile that you draw may soon count against you.",
    "With {name} down to {count} tiles, any tile that you draw may soon count against you.",
  ],
  "reason.no_need_to_draw": [
    "There is no need to draw: playing takes you down to one tile, and drawing up to {instead}.",
    "There is no need to draw: playing takes you down to {count} tiles, and drawing up to {instead}.",
  ],
  "reason.forces_draws": [
    "No unseen tile fits after it, so {name} must take the last tile that can be drawn.",
    "No unseen tile fits after it, so {name} must take all {count} tiles that can be drawn.",
  ],
  "reason.blocks":
    "It blocks the hand with your pips at {pips}, while a hand the size of {name}'s averages {usual} on the unseen tiles.",
  "reason.shuts_out": "Nobody else can match either end after it, and you can: you play again.",
  "reason.forces_pass": [
    "It leaves the {numbers} at both ends. Having passed on that number before, {name} must pass again.",
    "It leaves {numbers} at the ends. Having passed on both before, {name} must pass again.",
  ],
  "reason.last_fits_both":
    "Your last tile, {tile}, then fits both ends, so one play cannot shut it out.",
  "reason.last_fits":
    "Your last tile, {tile}, then fits the line. After the other play you would have no match.",
  "reason.keeps_passed":
    "It leaves the {number} open and keeps one in your hand, and {name} passed on {number}s.",
  "reason.leaves_passed": "It leaves the {number} open, and {name} passed on {number}s.",
  "reason.spares_partner":
    "The other play would leave the {number} open, and your partner passed on {number}s.",
  "reason.partners_number":
    "It leaves the {number} open for your partner, who has played {count} tiles with it.",
  "reason.owns_end": [
    "It leaves the {number} open, and you hold the last tile with it: that end is yours alone.",
    "It leaves the {number} open, and you hold all {count} tiles left with it: that end is yours alone.",
  ],
  "reason.controls":
    "It leaves the {number} open, and you hold {held} of the {left} tiles left with that number.",
  "reason.guards_last_tile":
    "With {name} on a last tile, it cuts the unseen tiles that fit from {instead} to {count}.",
  "reason.sheds_in_time": [
    "With {name} down to one tile, weight matters: it sheds {more} more pips than the other play.",
    "With {name} down to {count} tiles, weight matters: it sheds {more} more pips than the other play.",
  ],
  "reason.keeps_answer": [
    "It leaves ends that one of your tiles fits. After the other play, none would.",
    "It leaves ends that {count} of your tiles fit. After the other play, none would.",
  ],
  "reason.sheds_double":
    "It sheds a double while you can: that tile fits only the {number}, so it is easily stranded.",
  "reason.leaves_drawn":
    "It leaves the {number} open. It was open when {name} last drew, and {name} may well have none.",
  "reason.leaves_unlikely":
    "It leaves the {number} open rather than the {other}. The chance of a match for {name} is about {chance}% on that end, not {instead}%.",
  "reason.more_answers": [
    "It leaves ends that one of your tiles fits, against {instead} after the other play.",
    "It leaves ends that {count} of your tiles fit, against {instead} after the other play.",
  ],
  "reason.fewer_replies": [
    "It is harder to answer: one unseen tile fits, against {instead} after the other play.",
    "It is harder to answer: {count} unseen tiles fit, against {instead} after the other play.",
  ],
  "reason.sheds_weight": [
    "It sheds one more pip than {tile}, and pips left in your hand count against you.",
    "It sheds {count} more pips than {tile}, and pips left in your hand count against you.",
  ],
  "reason.keeps_number": [
    "It keeps your hand varied: {tile} is your last tile with the {numbers}.",
    "It keeps your hand varied: {tile} is your last tile with each of {numbers}.",
  ],

  "reason.last_tile_odds": [
    "Your last tile needs {total}, which comes up {chance}% of the time this way and {instead}% with one die.",
    "Your last tile needs {total}, which comes up {chance}% of the time this way and {instead}% with {count} dice.",
  ],
  "reason.covers_all": [
    "Your hand makes every total that can come up. With one die it makes {instead}% of throws.",
    "Your hand makes every total that can come up. With {count} dice it makes {instead}% of throws.",
  ],
  "reason.better_odds": [
    "Your hand makes {chance}% of these throws, against {instead}% with one die.",
    "Your hand makes {chance}% of these throws, against {instead}% with {count} dice.",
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
    "Your hand makes every total that can come up, so this throw cannot lose your {stake} points.",
  "reason.worth_the_risk":
    "You make {chance}% of these throws. On average that gains {gain} points and loses only {risk}.",
  "reason.throws_for_tempo":
    "The throw itself gains {gain} points and loses {risk} on average, but {chance}% of the time you also shed a tile and keep the dice.",
  "reason.cannot_make":
    "No throw can be made with what you hold, so throwing would only lose your {stake} points.",
  "reason.not_worth_the_risk":
    "Another throw would lose your {stake} points {chance}% of the time. On average it costs {risk} and gains only {gain}.",
  "reason.stops_before_out":
    "It makes {stake} points safe, and another throw of yours would be a chance for {name} to go out.",
  "reason.stops_the_gifts":
    "It makes {stake} points safe and keeps your tiles for later. Another throw would also offer each opponent {points} points.",
  "reason.out_with_bonus":
    "It takes you out, with a bonus of {count} for the tiles that the others hold.",
  "reason.takes_points": "It scores {points} safe points and sheds a tile. Passing scores nothing.",
  "reason.out_too_soon":
    "Going out would end the hand for a bonus of just {count}. Playing on stands to gain more.",
  "reason.keeps_hand_alive":
    "Laying would leave everyone on one tile and end the hand. Passing keeps your pair for another throw.",
  "reason.keeps_two":
    "Laying would leave you one tile, which makes {instead}% of your own throws at best. Your pair makes {chance}%.",
  "reason.keeps_odds":
    "Laying would cut your chance on a throw of your own from {chance}% to {instead}% at best.",
  "reason.saves_tile":
    "Every total costs a tile. It earns {points} points now, but {own} on a throw of your own.",
  "reason.better_last_tile":
    "It leaves {tile} as your last tile. Your chance of throwing its {total} is {chance}%, against {instead}% for the other tile.",
  "reason.keeps_totals": [
    "Without {tile} you can still make {totals}. Without {other} you would lose that total.",
    "Without {tile} you can still make {totals}. Without {other} you would lose those totals.",
  ],
  "reason.keeps_better_odds":
    "Without {tile} you still make {chance}% of throws with your best dice. Without {other}, only {instead}%.",
  "reason.keeps_variety": [
    "Giving up {tile} keeps more different numbers in your hand: {other} is your only tile with the {numbers}.",
    "Giving up {tile} keeps more different numbers in your hand: {other} is your only tile with each of {numbers}.",
  ],
  "reason.scraps_double":
    "A double such as {tile} offers a pair just one number, while {other} offers two.",
  "reason.keeps_more_ways":
    "Without {tile}, a throw of {dice} dice gives you {ways} pairs to choose from on average. Without {other}, {instead}.",
  "reason.keeps_finisher":
    "Giving up {tile} keeps {last} for the finish: no tile of yours has a likelier total than its {total}.",
  "reason.keeps_answers": [
    "Without {tile} you still make {chance}% of the throws of one die, whoever throws them. Without {other}, only {instead}%.",
    "Without {tile} you still make {chance}% of the throws of {count} dice, whoever throws them. Without {other}, only {instead}%.",
  ],
  "reason.keeps_core":
    "Giving up {tile} keeps {core} for later, which alone make {chance}% of your throws. Without {other}, your best three make {instead}%.",
};

/** @type {Record<keyof typeof en, string | string[]>} */
export const es = {
  ...stories.es,
  "reason.forced": "No hay otra jugada.",
  "reason.wins_match": "Gana la partida, tengan lo que tengan los demás.",
  "reason.equal": "Aquí las opciones dan lo mismo.",
  "reason.too_close":
    "Ninguna regla sencilla distingue las opciones, y hay poca diferencia entre ellas.",
  "reason.searched":
    "Ninguna regla sencilla lo explica: dio el mejor resultado en muchos repartos posibles de las fichas ocultas.",

  "reason.goes_out": "Es tu última ficha: terminas y ganas la mano.",
  "reason.out_too_cheap": [
    "Terminar ahora solo sumaría los puntos de una ficha. Seguir jugando promete más.",
    "Terminar ahora solo sumaría los puntos de {count} fichas. Seguir jugando promete más.",
  ],
  "reason.avoids_block":
    "La otra jugada, con el {tile}, cerraría el juego cuando tus fichas aún suman {pips}.",
  "reason.draws_for_lock": [
    "Buscas un candado: {count} de las {unseen} fichas sin ver te daría una jugada que solo tú puedes continuar.",
    "Buscas un candado: {count} de las {unseen} fichas sin ver te darían una jugada que solo tú puedes continuar.",
  ],
  "reason.draws_to_guard": [
    "Tras el {tile}, {risk} fichas ocultas dejarían terminar a {name}. Robar antes puede darte una jugada más segura: te sirve una ficha.",
    "Tras el {tile}, {risk} fichas ocultas dejarían terminar a {name}. Robar antes puede darte una jugada más segura: te sirven {count} fichas.",
  ],
  "reason.draws_for_an_end": [
    "Buscas el control: {count} de las {unseen} fichas sin ver te permitiría dejar un extremo en el que solo tú puedes jugar.",
    "Buscas el control: {count} de las {unseen} fichas sin ver te permitirían dejar un extremo en el que solo tú puedes jugar.",
  ],
  "reason.drains_boneyard": [
    "Solo queda una ficha por robar. Al robar ganas opciones, sabes más de las manos ocultas y dejas a {name} sin pozo si se atasca.",
    "Solo quedan {count} fichas por robar. Al robar ganas opciones, sabes más de las manos ocultas y dejas a {name} con menos pozo si se atasca.",
  ],
  "reason.draws_not_to_cede":
    "Si juegas ya el {tile}, queda abierto el {number} sin que tengas ninguno, y hay {count} sin ver. Robar antes puede darte otra jugada o una continuación.",
  "reason.draws_for_control": [
    "Tienes {held} fichas con el {number} y solo queda una sin ver. Robar puede darte el control de ese extremo.",
    "Tienes {held} fichas con el {number} y solo quedan {count} sin ver. Robar puede darte el control de ese extremo.",
  ],
  "reason.draws_not_to_stick":
    "Si juegas ya el {tile}, no te queda nada para ningún extremo. Robar antes puede darte otra jugada o una continuación.",
  "reason.draws_for_choice": [
    "Aquí compensa cargar con otra ficha para poder elegir: {count} de las {unseen} sin ver te daría una jugada nueva.",
    "Aquí compensa cargar con otra ficha para poder elegir: {count} de las {unseen} sin ver te darían una jugada nueva.",
  ],
  "reason.no_time_to_draw": [
    "A {name} solo le queda una ficha: lo que robes puede contar pronto en tu contra.",
    "A {name} solo le quedan {count} fichas: lo que robes puede contar pronto en tu contra.",
  ],
  "reason.no_need_to_draw": [
    "No hace falta robar: si juegas bajas a una ficha, y si robas subes a {instead}.",
    "No hace falta robar: si juegas bajas a {count} fichas, y si robas subes a {instead}.",
  ],
  "reason.forces_draws": [
    "Después no encaja ninguna ficha oculta, así que a {name} le toca llevarse la última ficha que se puede robar.",
    "Después no encaja ninguna ficha oculta, así que a {name} le toca llevarse las {count} fichas que se pueden robar.",
  ],
  "reason.blocks":
    "Cierra el juego cuando tus fichas suman {pips}; con las fichas ocultas, una mano como la de {name} suma {usual} de media.",
  "reason.shuts_out": "Después nadie más puede casar ningún extremo, y tú sí: vuelves a jugar.",
  "reason.forces_pass": [
    "Deja el {numbers} en los dos extremos. A {name} ya le tocó pasar con ese número, y le toca otra vez.",
    "Deja {numbers} en los extremos. A {name} ya le tocó pasar con ambos, y le toca otra vez.",
  ],
  "reason.last_fits_both":
    "Tu última ficha, el {tile}, encaja entonces en los dos extremos: una sola jugada no puede taparla.",
  "reason.last_fits":
    "Tu última ficha, el {tile}, encaja entonces en la fila. Con la otra jugada no te encajaría nada.",
  "reason.keeps_passed":
    "Deja abierto el {number} y te guardas otro, y a {name} ya le tocó pasar con ese número.",
  "reason.leaves_passed": "Deja abierto el {number}, y a {name} ya le tocó pasar con ese número.",
  "reason.spares_partner":
    "La otra jugada dejaría abierto el {number}, y tu pareja pasó con ese número.",
  "reason.partners_number":
    "Deja abierto el {number} para tu pareja, que ya ha jugado {count} fichas con ese número.",
  "reason.owns_end": [
    "Deja abierto el {number}, y tienes la última ficha con ese número: ese extremo es solo tuyo.",
    "Deja abierto el {number}, y tienes las {count} fichas que quedan con ese número: ese extremo es solo tuyo.",
  ],
  "reason.controls":
    "Deja abierto el {number}, y tienes {held} de las {left} fichas que quedan con ese número.",
  "reason.guards_last_tile":
    "A {name} le queda una ficha, y así las fichas ocultas que encajan bajan de {instead} a {count}.",
  "reason.sheds_in_time": [
    "A {name} solo le queda una ficha y el peso importa: sueltas {more} puntos más que con la otra jugada.",
    "A {name} solo le quedan {count} fichas y el peso importa: sueltas {more} puntos más que con la otra jugada.",
  ],
  "reason.keeps_answer": [
    "Deja extremos en los que te encaja una ficha. Con la otra jugada no te encajaría ninguna.",
    "Deja extremos en los que te encajan {count} fichas. Con la otra jugada no te encajaría ninguna.",
  ],
  "reason.sheds_double":
    "Sueltas un doble mientras puedes: solo encaja en el {number}, y es fácil que te lo ahorquen.",
  "reason.leaves_drawn":
    "Deja abierto el {number}. Ya lo estaba en el último robo de {name}, y es probable que le falte.",
  "reason.leaves_unlikely":
    "Deja abierto el {number} y no el {other}. La probabilidad de que a {name} le encaje ahí una ficha ronda el {chance} %, y no el {instead} %.",
  "reason.more_answers": [
    "Deja extremos en los que te encaja una ficha, frente a {instead} con la otra jugada.",
    "Deja extremos en los que te encajan {count} fichas, frente a {instead} con la otra jugada.",
  ],
  "reason.fewer_replies": [
    "Es más difícil de responder: encaja una ficha oculta, frente a {instead} con la otra jugada.",
    "Es más difícil de responder: encajan {count} fichas ocultas, frente a {instead} con la otra jugada.",
  ],
  "reason.sheds_weight": [
    "Sueltas un punto más que con el {tile}, y los que te queden cuentan en tu contra.",
    "Sueltas {count} puntos más que con el {tile}, y los que te queden cuentan en tu contra.",
  ],
  "reason.keeps_number": [
    "Mantiene variada tu mano: el {tile} es tu última ficha con el {numbers}.",
    "Mantiene variada tu mano: el {tile} es tu última ficha con los números {numbers}.",
  ],

  "reason.last_tile_odds": [
    "Tu última ficha necesita un {total}, que así sale el {chance} % de las veces, y el {instead} % con un dado.",
    "Tu última ficha necesita un {total}, que así sale el {chance} % de las veces, y el {instead} % con {count} dados.",
  ],
  "reason.covers_all": [
    "Tu mano suma cualquier total que salga. Con un dado suma el {instead} % de las tiradas.",
    "Tu mano suma cualquier total que salga. Con {count} dados suma el {instead} % de las tiradas.",
  ],
  "reason.better_odds": [
    "Tu mano suma el {chance} % de estas tiradas, frente al {instead} % con un dado.",
    "Tu mano suma el {chance} % de estas tiradas, frente al {instead} % con {count} dados.",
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
    "Tu mano suma cualquier total que salga, así que en esta tirada no puedes perder tus {stake} puntos.",
  "reason.worth_the_risk":
    "Sumas el {chance} % de estas tiradas. De media ganas {gain} puntos y solo pierdes {risk}.",
  "reason.throws_for_tempo":
    "La tirada en sí gana {gain} puntos y pierde {risk} de media, pero el {chance} % de las veces además sueltas una ficha y conservas los dados.",
  "reason.cannot_make":
    "Con lo que tienes no puedes sumar ninguna tirada: solo perderías tus {stake} puntos.",
  "reason.not_worth_the_risk":
    "Otra tirada te quitaría tus {stake} puntos el {chance} % de las veces. De media cuesta {risk} y solo gana {gain}.",
  "reason.stops_before_out":
    "Pones a salvo {stake} puntos, y otra tirada tuya le daría a {name} la ocasión de terminar.",
  "reason.stops_the_gifts":
    "Pones a salvo {stake} puntos y guardas tus fichas para después. Otra tirada también ofrecería {points} puntos a cada rival.",
  "reason.out_with_bonus": "Terminas la mano y sumas {count} más por las fichas de los demás.",
  "reason.takes_points":
    "Ganas {points} puntos seguros y sueltas una ficha. Pasando no ganas nada.",
  "reason.out_too_soon":
    "Terminar acabaría la mano con un premio de solo {count}. Seguir promete más puntos.",
  "reason.keeps_hand_alive":
    "Si pones el par, a todos les queda una ficha y acaba la mano. Pasando lo guardas para otra tirada.",
  "reason.keeps_two":
    "Si pones el par te queda una ficha, que suma como mucho el {instead} % de tus tiradas. El par suma el {chance} %.",
  "reason.keeps_odds":
    "Si pones el par, tu probabilidad en una tirada propia baja del {chance} % al {instead} % como mucho.",
  "reason.saves_tile":
    "Cada suma gasta una ficha. Ahora te daría {points} puntos, pero en una tirada tuya vale {own}.",
  "reason.better_last_tile":
    "Te deja el {tile} como última ficha. Su {total} puede salirte el {chance} % de las veces, frente al {instead} % de la otra.",
  "reason.keeps_totals": [
    "Sin el {tile} aún puedes sumar {totals}. Sin el {other} perderías ese total.",
    "Sin el {tile} aún puedes sumar {totals}. Sin el {other} perderías esos totales.",
  ],
  "reason.keeps_better_odds":
    "Sin el {tile} aún sumas el {chance} % de las tiradas con tus mejores dados. Sin el {other}, solo el {instead} %.",
  "reason.keeps_variety": [
    "Sin el {tile} te quedan más números distintos: el {other} es tu única ficha con el {numbers}.",
    "Sin el {tile} te quedan más números distintos: el {other} es tu única ficha con los números {numbers}.",
  ],
  "reason.scraps_double":
    "Un doble como el {tile} solo aporta un número a un par; el {other} aporta dos.",
  "reason.keeps_more_ways":
    "Sin el {tile}, una tirada de {dice} dados te da de media {ways} pares para elegir. Sin el {other}, {instead}.",
  "reason.keeps_finisher":
    "Sin el {tile} guardas el {last} para el final: ninguna ficha tuya tiene un total más probable que su {total}.",
  "reason.keeps_answers": [
    "Sin el {tile} aún sumas el {chance} % de las tiradas de un dado, las tire quien las tire. Sin el {other}, solo el {instead} %.",
    "Sin el {tile} aún sumas el {chance} % de las tiradas de {count} dados, las tire quien las tire. Sin el {other}, solo el {instead} %.",
  ],
  "reason.keeps_core":
    "Sin el {tile} guardas para después {core}, que por sí solas suman el {chance} % de tus tiradas. Sin el {other}, tus tres mejores suman el {instead} %.",
};
