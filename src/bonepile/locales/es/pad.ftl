### El anotador.

## Para empezar

pad-title = Anotador
pad-pitch = Lleva la cuenta mientras juegas con fichas de verdad.
pad-start = Empezar a anotar
pad-order = Escribe los nombres en el orden de juego.
pad-sides = En el orden de juego: { $one } contra { $other }.
pad-same-name = Hay dos personas con el nombre { $name }. Agrega una inicial para distinguirlas.
pad-kept = La partida que estabas anotando se queda en { pad-all }.
pad-rules-help = Si cambias las reglas, todas las manos se calculan de nuevo.
pad-names-and-rules = Nombres y reglas
pad-new = Nueva partida
pad-again = Jugar otra
pad-menu = Menú
pad-back = Volver
pad-save = Guardar
pad-done = Listo

## Los puntos

pad-totals = Totales
pad-hand-to = Mano { $number }, a { $target }
pad-hand-of = Mano { $number } de { $hands }
pad-deal = { $tiles } fichas cada uno
pad-lowest-wins = gana el total más bajo
pad-lead-starts = Empieza { $name }
pad-lead-opens = Sale { $name }
pad-lead-either = Sale { $name }, o cede a { $partner }
pad-lead-double = Sale el doble más alto
pad-lead-unknown = Sale quien sigue al último que salió
pad-engine = Locomotora: { $number }
pad-premium = Premio: { $points }
pad-hand-column = Mano
pad-table-help = Toca una mano para corregirla o insertar otra.
pad-side-points = { $names }: { $points }.
pad-scored =
    { $count ->
        [one] { $names } anota { $total }, los tantos de { $losers }.
       *[other] { $names } anotan { $total }, los tantos de { $losers }.
    }

## Durante la mano

pad-in-play = Puntos durante la mano
pad-offer = { $label } para { $names }
pad-points-for = Puntos para { $names }
pad-under-entry = { $names }: { $points } no cuenta, porque la primera anotación debe ser de al menos { $entry }.
pad-bonus = { $bonus }: { $points } para { $names }.
pad-bonus-withheld = { $bonus } para { $names }: sin puntos, porque un premio no puede ganar la partida.
pad-opened-with =
    { $double ->
        [yes] con doble
       *[no] con otra
    }
pad-latest = Lo último
pad-throws = Tira { $name }
pad-at-risk = { $points } en juego
pad-throw-dice =
    { $count ->
        [one] Tirar { $count } dado
       *[other] Tirar { $count } dados
    }
pad-dice = ¿Sin dados?
pad-who-made-it = ¿Quién hizo la suma?
pad-nobody-made = Nadie la hizo
pad-enter-throw = Anotar la tirada
pad-stop = Plantarse con { $points }
pad-threw = { $name } tiró.
pad-threw-total = { $name } sacó { $total }.
pad-made-by =
    { $count ->
        [0] Nadie hizo la suma.
        [one] { $names } hizo la suma.
       *[other] { $names } hicieron la suma.
    }
pad-lost = { $name } perdió { $points }.
pad-stopped = { $name } se plantó con { $points }.

## El final de la mano

pad-end-hand = Fin de la mano { $number }
pad-go-on = Terminar de anotar la mano { $number }
pad-type-points = O escribe los puntos de toda la mano
pad-typed-instead = Estas anotaciones no terminan la mano. Los puntos que escribas abajo son de toda la mano y las reemplazan.
pad-play-on = Guardar y seguir jugando esta mano
pad-who-went-out = ¿Quién se quedó sin fichas?
pad-blocked = Tranque
pad-who-blocked = ¿Quién jugó la última ficha?
pad-who-won-block = ¿Quién ganó el tranque?
pad-tied = Empate
pad-count-pips = Contar los tantos
pad-block-won = { $name } ganó el tranque.
pad-block-tied = Hubo empate, así que nadie anota.
pad-who-opened = ¿Quién salió en esta mano?
pad-who-holds-blank = ¿Quién se quedó con el 0-0?
pad-nobody = Nadie
pad-last-tile = ¿La última ficha tuvo premio?
pad-plain-tile = No
pad-pips-of = Tantos de { $names }
pad-pips-left =
    { $count ->
        [one] Tantos que quedan
       *[other] Tantos que quedan, juntos
    }
pad-hand-points = Puntos de esta mano
pad-how-to-enter = Cómo anotar los tantos
pad-by-total = Total
pad-by-tiles = Fichas
pad-erase = Borrar
pad-plus = Más
pad-next = Siguiente
pad-none-left = Sin fichas

## Lo que no puede ser

pad-enter-first = Todavía no hay nada anotado para { $names }.
pad-choose-first = Primero elige una respuesta. { $question }
pad-not-a-sum = { $names }: escribe un número entero, o una suma como 12+7.
pad-too-many-points = { $names }: { $total } es demasiado. Una mano da como mucho { $most } puntos.
pad-too-many-tiles = { $names }: pueden quedar como mucho { $most } fichas, porque no se repartieron más.
pad-too-few-tiles = { $names }: a cada uno le queda alguna ficha, así que toca al menos { $count }.
pad-too-heavy = { $names }: { $total } es demasiado. Las { $tiles } fichas más pesadas suman { $most } tantos.
pad-above-set = { $names }: { $total } es demasiado. Todas las fichas juntas suman { $most } tantos.
pad-too-light = { $names }: { $total } es muy poco. A cada uno le queda alguna ficha, y eso suma al menos { $least }.
pad-not-in-play = { $names }: el { $tile } no estaba entre las fichas de esta mano.
pad-tile-twice = El { $tile } no lo pueden tener dos personas.
pad-tile-taken = El { $tile } ya está anotado para { $names }.
pad-blank-was-played = Un chuchazo es terminar con el 0-0, así que nadie puede quedarse con él.

## Para corregir

pad-undo = Deshacer
pad-undone-play = Se deshizo la última anotación de la mano { $number }.
pad-undone-hand = La mano { $number } vuelve a estar en juego.
pad-undone-correction = Se deshizo la corrección de la mano { $number }.
pad-undone-insertion = Se quitó la mano { $number } que habías agregado.
pad-undone-removal = Se recuperó la mano { $number }.
pad-correct = Corregir
pad-correct-hand = Corregir la mano { $number }
pad-unsaved = Estos cambios cuentan cuando los guardes.
pad-discard = Descartarlos
pad-unsaved-correction = Tu corrección de la mano { $number } no está guardada, así que aún no cuenta.
pad-unsaved-hand = La mano que estabas agregando antes de la mano { $number } no está guardada, así que aún no cuenta.
pad-resume = Abrirla
pad-add-hand = Agregar una mano antes
pad-forgotten-hand = Mano { $number } olvidada
pad-forgotten-help = Al guardarla, la mano { $number } actual pasa a ser la mano { $next }.
pad-reopened = Todavía no ganó nadie, así que la partida sigue.
pad-plays =
    { $count ->
        [one] { $count } anotación durante la mano
       *[other] { $count } anotaciones durante la mano
    }
pad-add-play = Agregar una anotación
pad-change-play = Cambiar esta anotación
pad-insert = Agregar antes, y conservarla
pad-remove-play = Quitar esta anotación
pad-later-plays =
    { $count ->
        [one] Hay una anotación más, posterior al final. Se conserva, pero no cuenta.
       *[other] Hay { $count } anotaciones más, posteriores al final. Se conservan, pero no cuentan.
    }
pad-remove = Quitar
pad-remove-hand = Quitar la mano { $number }
pad-remove-question = ¿Quitar la mano { $number }?
pad-remove-help = Las manos posteriores suben un lugar. Con Deshacer la recuperas.
pad-fault = La mano { $number } no se puede calcular tal como está. { $cause }
pad-incomplete = Las reglas necesitan saber más de cómo terminó.
pad-needs-correcting = Hay que corregirla
pad-not-counted-yet = Todavía no cuenta
pad-after-the-end = No cuenta: la partida ya había terminado
pad-waits-help = Esta mano se conserva, y vuelve a contar cuando corrijas la mano { $number }.
pad-after-the-end-help = La partida terminó antes de esta mano. Se conserva, y vuelve a contar si una corrección reabre la partida.

## Lo que se guarda

pad-all = Todas las hojas
pad-none = No hay hojas en este dispositivo.
pad-delete = Eliminar: { $what }
pad-delete-question = ¿Eliminar esta hoja?
pad-delete-unsent = Su resultado todavía no llegó al torneo.
pad-unreadable = Una hoja dañada, o de una versión posterior de Bonepile.
pad-not-saved = El almacenamiento de este navegador está lleno o bloqueado. El anotador funciona, pero si recargas o cierras la página perderás lo último que anotaste.
pad-changed-elsewhere = Otra pestaña cambió esta hoja, así que eso no se anotó. Así está ahora.

## En un torneo

pad-table-title = { $title }: ronda { $round }, mesa { $number }
pad-no-such-table = este torneo no tiene esa mesa en esa ronda
pad-table-is-online = este torneo se juega en pantalla, y sus mesas envían el resultado solas
pad-not-your-table = solo quien organiza y quienes juegan en esa mesa pueden enviar su resultado
pad-table-gone = El torneo ya no tiene esta mesa, así que no se puede enviar su resultado.
pad-seating = Orden de juego: { $names }.
pad-time-left = Quedan { $time }
pad-bell = Se acabó el tiempo. Si hay una mano en juego, termínala; luego envía los puntos.
pad-report = Enviar el resultado
pad-report-now = Enviar los puntos como están
pad-report-question = ¿Enviar este resultado?
pad-report-yes = Enviar
pad-report-replaces = Reemplaza a { $scores }.
pad-report-waiting = Todavía sin enviar: { $scores }. Se conserva, y se envía en cuanto haya conexión con el servidor. Deja esta página abierta, o abre el anotador más tarde.
pad-report-known = El torneo tiene: { $scores }.
pad-reported-otherwise = Antes se envió otro resultado. Confírmalo con los demás, y envía de nuevo para reemplazarlo.
pad-type-result = Escribir los puntos finales
pad-to-tournament = Volver al torneo
