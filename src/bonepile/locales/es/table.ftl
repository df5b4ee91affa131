## During play

hand = Mano { $number }
hand-of = Mano { $number } de { $hands }
hand-to = Mano { $number } · a { $target }
hand-column = Mano
this-hand = Esta mano
tools = Herramientas
menu = Menú
your-tiles = Tus fichas
tile-not-playable = El { $tile } no se puede jugar ahora.
mark-playable = se puede jugar
mark-suggested = sugerida
move-waits = No hay conexión con el servidor. Tu jugada se enviará cuando vuelva.
points =
    { $count ->
        [one] punto
       *[other] puntos
    }
points-short =
    { $count ->
        [one] pt
       *[other] pts
    }
both-scores = Puntos
us = Nosotros
them = Ellos
tiles =
    { $count ->
        [one] ficha
       *[other] fichas
    }
total = Total
seconds = { $count } s
turn =
    { $you ->
        [yes] Te toca.
       *[no] Le toca a { $name }.
    }
tab-your-turn = Te toca
hand-over = Pásale el dispositivo a { $name }
hand-over-help = Que nadie más mire.
hand-over-show = Soy { $name }: ver mis fichas
next-hand = Siguiente mano
see-score-sheet = Ver el marcador
see-result = Ver el resultado
score-sheet = Marcador
leads =
    { $you ->
        [yes] Vas en cabeza
       *[no] { $name } va en cabeza
    }
share-lead = Empate en cabeza: { $names }
all-level = Todos van empatados
in-the-lead = En cabeza
lowest-wins = Gana el total más bajo.
penalty-column = Castigo
penalty-points =
    { $count ->
        [one] { $count } punto de castigo
       *[other] { $count } puntos de castigo
    }
log = Jugadas de esta mano
log-empty = Todavía no hay jugadas.
reconnecting = Reconectando… Partida a salvo.
is-away = { $name } no está. Espera o deja que la computadora juegue en su lugar.
custom-bot-thinking = { $name } sigue pensando.
still-thinking = { $name } sigue pensando. Puede que se esté preparando para su primera partida, o que el servidor esté ocupado.
watching = Estás mirando.
time-ran-out = Se te acabó el tiempo, así que la computadora termina este turno por ti.
time-ran-out-earlier = Se te acabó el tiempo, así que la computadora jugó por ti.
seat-stand-in = Que juegue la computadora
slam = Azotar la ficha
call-slam = ¡Pum!
slammed =
    { $you ->
        [yes] Azotaste la ficha.
       *[no] { $name } azotó la ficha.
    }

## Arranging the rack

rack-arrange = Organizar
rack-done = Listo
rack-sort = Ordenar
rack-undo = Deshacer
rack-earlier = Mover la ficha señalada a la izquierda
rack-later = Mover la ficha señalada a la derecha
rack-help = Toca una ficha para girarla. Arrástrala para moverla.
rack-keys = Mayús con Izquierda o Derecha mueve una ficha, y F la gira.
rack-help-turn = Para jugar una ficha, elige antes Listo.
rack-new = nueva
rack-drawn = recién robada
rack-moved = { $tile } es la ficha { $place } de { $count }.
rack-turned = Girada: { $tile }.
rack-joins = Encaja.
rack-sorted = Tus fichas están ordenadas.
rack-undone = Tus fichas están como antes.
rack-finished = Terminaste de organizar.

## The menu

show-numerals = Mostrar números
show-pips = Mostrar puntos
watchers =
    { $count ->
        [one] { $count } persona está mirando.
       *[other] { $count } personas están mirando.
    }
invite-to-watch = Invitar a mirar
move-seat = Pasar a otro dispositivo
move-seat-help = Abre esto en tu otro dispositivo. No lo compartas: quien lo tenga verá tus fichas.
leave = Dejar la mesa
leave-question = ¿Dejar esta mesa?
leave-help = La computadora seguirá jugando por ti, y los demás podrán terminar.
leave-help-last = Ya no juega nadie más, así que la partida termina aquí, sin ganador.
leave-here-only = Dejarla solo en este dispositivo
leave-here-only-help = Tu asiento también está en otro dispositivo, y puedes seguir jugando allí.
leave-everywhere = Dejar la partida
leave-everywhere-help = O déjala en todos los dispositivos. { $help }
you-left = Dejaste esta mesa, así que la computadora juega por ti.
come-back = Volver a mi asiento
rename = Cambiar mi nombre
rename-save = Guardar
end-match = Terminar la partida
end-match-question = ¿Terminar esta partida?
end-match-help = No podrás continuarla. Para descansar, cierra la página: cada jugada queda guardada.
resign = Rendirme
resign-question = ¿Rendirte en esta partida?
resign-help = La partida termina aquí, y la pierdes.
resign-help-others = Quedas en último lugar. La computadora juega tus fichas, para que los demás puedan terminar.
resign-help-partner = Tu pareja puede seguir, con la computadora en tu asiento. No podrás volver.
resign-help-break = Si solo quieres descansar, cierra la página: cada jugada queda guardada.
you-resigned = Te rendiste, así que la computadora juega tus fichas.
seat-resigned = se rindió
react = Decir algo
reaction-good-luck = ¡Suerte!
reaction-well-played = ¡Bien jugado!
reaction-thanks = ¡Gracias!
reaction-oops = ¡Uy!
reaction-wow = ¡Guau!
reaction-hurry = ¿Sigues ahí?

## The result

abandoned = Terminada antes de tiempo
unfinished = Sin terminar
rematch = Revancha
rematch-join = Aceptar la revancha
rematch-watch = Ver la revancha
rematch-seat-given = En la revancha ya no queda asiento para ti. Puedes mirar.
replay = Repetición
download = Descargar
resigned-yourself = Te rendiste
resigned =
    { $count ->
        [one] { $names } se rindió.
       *[other] { $names } se rindieron.
    }

## The rating

rating-yours = Tu rating
rating-provisional = Tu rating por ahora
rating-same = sin cambio
rating-spoken =
    { $provisional ->
        [yes] Tu rating provisional es { $rating }, con un cambio de { $change }.
       *[no] Tu rating es { $rating }, con un cambio de { $change }.
    }
rated-now =
    { $hints ->
        [yes] Esta partida cuenta para tu rating, salvo que alguien pida una pista o el plan del entrenador.
       *[no] Esta partida cuenta para tu rating.
    }
rated-not-now = Tu rating no está en juego en esta partida.
rated-as-loss = Cuenta como derrota para tu rating.
rated-resigned = Rendirse cuenta como derrota.
rated-left = Dejar la partida cuenta como derrota para tu rating.
rated-absent = La computadora jugó la partida por ti, y eso cuenta como derrota.
rated-idle = Pasaste una semana sin jugar, y eso cuenta como derrota.
rated-walkover = La otra parte abandonó, y eso cuenta como victoria para tu rating.
rated-hints = Con ayuda del entrenador, esta partida no cuenta para tu rating.
rated-shared = Una partida en un dispositivo compartido no cuenta para el rating.
rated-random = Una partida con el bot Novato no cuenta para el rating.
rated-custom = Una partida con un bot externo no cuenta para el rating.
bot-fault-crashed = { $name } dejó de funcionar.
bot-fault-slow = { $name } tardó demasiado en jugar.
bot-fault-illegal = { $name } no respondió con una jugada válida.
bot-fault-missing = { $name } ya no está en este servidor.
bot-replaced = El bot { $level } juega en su asiento el resto de la partida.
bot-was-replaced = El bot { $level } ocupó su asiento.
rated-unfinished = Nadie terminó esta partida, así que no cuenta para el rating.
rated-two_seats = Tenías dos asientos, así que esta partida no cuenta para el rating.
rated-no_player = Esta partida no cuenta para el rating: no tenías perfil al sentarte.
suggest-up = Ya le tomaste la medida a { $level }. ¿Probamos el siguiente nivel?
suggest-down = { $level } es un rival duro. Por ahora quizá disfrutes más un nivel más abajo.
play-level = Jugar: { $level }

## The replay

study-move = Jugada
study-dealt = Fichas repartidas.
study-back = Jugada anterior
study-forward = Jugada siguiente
study-last-hand = Mano anterior
study-next-hand = Mano siguiente
study-as = Asiento
study-open-all = Ver fichas
study-see-sum = Ver cómo se contó esta mano

## The fairness check

fair-title = ¿Hubo juego limpio?
fair-checking = Comprobando los repartos…
fair-passed = Juego limpio, según tu navegador
fair-failed = Falló la comprobación de juego limpio
fair-saw = Antes de que nadie se sentara, el servidor selló un secreto. Este navegador vio el sello:
fair-did-not-see = Antes de que nadie se sentara, el servidor selló un secreto. Este navegador no vio el sello antes del reparto, así que compáralo con el de uno que sí lo haya visto:
fair-mixed = Después, este navegador agregó su propio azar, y lo encontró en el registro, junto a su asiento.
fair-did-not-mix = Después, el navegador de cada jugador pudo agregar su propio azar. Este no agregó nada.
fair-revealed = Al final se reveló este secreto, que corresponde al sello:
fair-recomputed = Con ello, este navegador recalculó las { $tiles } fichas repartidas o robadas. Todas coinciden.
fair-recomputed-dice = Con ello, este navegador recalculó las { $tiles } fichas y los { $dice } dados. Todo coincide.
fair-limits = Esto demuestra que nadie eligió la suerte. No demuestra que quien administra el servidor no haya mirado las fichas.
fair-not-yet = Los repartos se comprueban al final de la ronda
fair-not-yet-seal = Antes de que nadie se sentara, el servidor selló un solo secreto para todas las mesas de esta ronda. Todas deben mostrar este mismo sello:
fair-not-yet-why = El secreto delataría los repartos, así que se revela cuando termina la ronda. Entonces este navegador comprueba cada ficha y cada dado.
fair-passed-duplicate = Este navegador comprobó los repartos
fair-shared-secret = Todas las mesas de la ronda deben recibir los mismos repartos, así que ningún navegador agregó azar propio.
fair-limits-duplicate = Esto demuestra que la suerte quedó fijada antes de jugar, y que toda mesa con el mismo sello tuvo los mismos repartos. No puede demostrar que el servidor sacara su secreto al azar, ni que quien lo administra no mirara las fichas.
fair-fault-no-proof = El registro no incluye la prueba.
fair-fault-commitment = El sello del registro no es el que vio este navegador antes de la partida.
fair-fault-secret = El secreto revelado no corresponde al sello.
fair-fault-entropy = El azar que agregó este navegador no se usó en su asiento.
fair-fault-bot-entropy = El servidor agregó azar propio, así que pudo elegir el reparto.
fair-fault-chance = Una ficha o un dado no es el que corresponde al secreto.

## Una mesa de un torneo o de una clase

hosted-place = Ronda { $round } · Mesa { $table }
hosted-time-left = Quedan { $time }
hosted-last-hand = Última mano
hosted-stops-in = termina en { $time }
hosted-bell = Se acabó el tiempo: la mano { $number } es la última.
hosted-bell-clock = Ahora cada turno tiene { $count } segundos.
hosted-more-time = La ronda tiene más tiempo, así que puede haber más manos.
hosted-duplicate = Los mismos repartos en todas las mesas
hosted-waiting = Esperando a { $names }
hosted-starts-tournament = La partida empieza sola cuando estén todos. Si alguien no llega, avisa al anfitrión.
hosted-starts-class = El juego empieza solo en un momento.
hosted-here = presente
hosted-not-here = aún no llega
hosted-did-not-come = no llegó
hosted-stand-in = juega la computadora
hosted-replaced = La computadora está jugando por ti.
hosted-is-away = { $name } salió un momento.
hosted-ended-bell = Se acabó el tiempo, así que la mano { $number } fue la última.
hosted-ended-time = El tiempo se acabó a media mano, así que los puntos quedan como estaban.
hosted-ended-unplayed = El tiempo se acabó antes de que llegaran todos.
hosted-ended-closed =
    { $byTeacher ->
        [yes] Tu docente cerró esta mesa.
       *[no] El anfitrión cerró esta mesa.
    }
hosted-ended-idle = Nadie jugó aquí en una semana, así que la mesa se cerró.
hosted-gone = Esa mesa ya no existe.
hosted-back-tournament = Volver al torneo
hosted-back-class = Volver a la clase
hosted-final-standings = Ver la clasificación final
hosted-go-on = Ronda { $round }: ir a la mesa { $table }
hosted-to-table = Ir a la mesa
hosted-sealed-title = Todavía no
hosted-sealed = Otras mesas juegan los mismos repartos. El análisis, la repetición y el registro se abren cuando termine la ronda.
hosted-sealed-watching = Todas las mesas juegan los mismos repartos, así que solo se ven los puntos hasta que termine la ronda.
hosted-delete-help = Se quita de tu lista. Su resultado sigue en el torneo.
hosted-locked-tournament = Fijado por el anfitrión, en esta mesa
hosted-locked-class = Fijado por tu docente
hosted-setting-hints = Pistas
hosted-setting-reactions = Reacciones
hosted-setting-sums = Sumar los dados

## Negativas en una mesa de un torneo o de una clase

error-forbidden-hosted = esta mesa forma parte de una ronda, y solo el anfitrión puede cambiar eso
error-forbidden-hosted-leave = esta mesa forma parte de una ronda: termina la partida o ríndete
error-forbidden-class = en una clase, eso lo decide el docente
error-forbidden-sealed = otras mesas aún pueden jugar estos repartos, así que siguen ocultos hasta que acabe la ronda
error-table_full-kept = estos asientos están reservados para otras personas
error-refused-bots-seat = ese asiento es de un bot
