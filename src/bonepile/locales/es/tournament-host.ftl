### Crear un torneo y dirigirlo.

## El formulario

host-new = Nuevo torneo
host-usual-name = Noche de dominó
host-format = Quién juega con quién
host-format-swiss = Los que ganan se enfrentan entre sí, y nadie queda eliminado. Pocas rondas ordenan una sala de cualquier tamaño.
host-format-round-robin = Todos se enfrentan una vez. Para grupos pequeños: seis necesitan cinco rondas.
host-format-rotation = Cada quien viene solo. Las mesas y las parejas cambian en cada ronda, y el puntaje es individual.
host-tiles = Con qué se juega
host-phones = Teléfonos
host-phones-help = Cada teléfono va a su mesa, y los resultados se cuentan solos.
host-real-tiles-help = Cada mesa envía su resultado desde el anotador, o lo escribes tú. Nadie más necesita teléfono.
host-match = Cada partida
host-seating = En cada mesa
host-seating-pairs = Dos contra dos
host-seating-players = { $count } jugadores
host-house-rules = Reglas del club
host-evening = La jornada
host-rounds = Rondas del torneo
host-rounds-open = Sin fijar
host-rounds-help = Puedes terminar antes, o agregar una ronda al final.
host-minutes = Tiempo por ronda
host-no-limit = Sin límite
host-minutes-count = { $count } minutos
host-minutes-help = Al acabarse el tiempo, se termina la mano y gana quien va delante.
host-minutes-later = Para las rondas que no han empezado.
host-duplicate-help = Todas las mesas de una ronda reciben el mismo reparto, y así la suerte pesa un poco menos.
host-byes = Si alguien sobra
host-byes-win = Descansa y gana
host-byes-help = Cuando las mesas no salen completas, alguien descansa, o los bots ocupan los asientos libres.
host-open = Cualquiera puede entrar
host-open-help = Si lo apagas, solo tú puedes agregar gente.
host-fixed = El juego, sus reglas y el formato no cambian hasta la próxima jornada.
host-create = Crear el torneo
host-settings = Ajustes del torneo
host-save = Guardar

## El próximo paso

host-too-few = Comparte el enlace o el código. Hacen falta al menos dos para empezar una ronda.
host-too-few-tiles = Comparte el enlace o el código, o agrega tú los nombres. Se puede empezar una ronda cuando alcance para una mesa.
host-phoneless = Sin teléfono todavía: { $names }. Elige un nombre en Gente para entregar el puesto.
host-start = Empezar la ronda { $number }
host-tables-open =
    { $count ->
        [one] Falta { $count } mesa
       *[other] Faltan { $count } mesas
    }
host-tables-left =
    { $count ->
        [one] Falta el resultado de la mesa { $tables }.
       *[other] Faltan los resultados de las mesas { $tables }.
    }
host-round-done = Están todos los resultados
host-result-missing = Falta un resultado
host-no-result = La mesa { $number } de la ronda { $round } no tiene resultado.
host-results-help = Los jugadores pueden enviar su resultado, o puedes escribirlo tú en Mesas.
host-broken =
    { $count ->
        [one] La mesa { $tables } quedó abandonada, y necesita que pongas su resultado.
       *[other] Las mesas { $tables } quedaron abandonadas, y necesitan que pongas su resultado.
    }
host-late = Sin mesa en esta ronda: { $names }.
host-seat-late = Dar mesa a los recién llegados
host-seat-late-question = ¿Darles mesa en esta ronda?
host-seat-late-byes = Quien descansa entra también en el emparejamiento, y pierde el descanso si recibe mesa: { $names }.
host-seat-late-bots = Los bots ocupan los asientos que sobren.
host-add-time = Sumar { $count } minutos
host-ring = Acabar el tiempo
host-ring-question = ¿Acabar el tiempo ahora?
host-ring-help = Cada mesa termina su mano, y gana quien va delante.
host-undo-short = Deshacer la ronda
host-undo = Deshacer la ronda { $number }
host-undo-question = ¿Deshacer la ronda { $number }?
host-undo-help = Se quitan sus mesas. Después puedes cambiar quién juega y emparejarla de nuevo.
host-finish = Terminar la jornada
host-finish-question = ¿Terminar la jornada?
host-finish-help = Las posiciones quedan como finales y se muestra quién ganó. Después puedes reabrirla.
host-reopen = Reabrir para seguir jugando
host-next-evening = Empezar la próxima jornada
host-evening-help = Se conservan el enlace, el código y la gente, y las posiciones empiezan de cero. Esta jornada queda en Temporada.
host-evening-arriving = Apuntar a cada quien al llegar
host-evening-arriving-help = Cada quien toca «Estoy aquí» en su teléfono, o lo admites tú en Gente.
host-evening-present = Está la misma gente
host-evening-present-help = Puedes empezar la ronda 1 enseguida.
host-second-device = Dirigir desde otro dispositivo
host-second-device-help = Abre allí este enlace. No lo compartas: quien lo tenga puede dirigir el torneo, o borrarlo.
host-delete = Borrar el torneo
host-delete-question = ¿Borrar { $name }?
host-delete-help = Todas las jornadas, sus resultados y la clasificación se pierden para siempre, y se cierran las partidas en juego. Los jugadores conservan sus partidas.

## Una mesa

host-result = Poner resultado
host-correct = Corregir el resultado
host-no-show = ¿Falta alguien?
host-round-changed = Esa ronda se deshizo.
host-close-question = ¿Cerrar la partida en juego?
host-close-help = Los jugadores paran donde están, y vale tu resultado.
host-close-yes = Cerrar la partida
host-replace-question = ¿Cambiar el resultado que acaba de llegar?
host-replace-yes = Cambiarlo
host-clear = Quitar el resultado
host-clear-question = ¿Quitar este resultado?
host-clear-help = Lo que se escribió o se envió para esta mesa deja de valer.
host-clear-replays = Sus jugadores reciben una partida nueva.
host-play-again = Repetir la partida
host-bots = Dejar que juegue un bot
host-bots-help = Juega por esa persona hasta que llegue, y el resultado es de ella.
host-seat-bot = Un bot juega por { $name }
host-has-come = { $name } acaba de sentarse.
host-forfeit-title = Perder por ausencia
host-forfeit-help = Marca a quien no vino. Pierde sin jugar.
host-forfeit = Dar por perdida
host-forfeit-nobody = Primero marca a quien no vino.

## La gente

host-play-too = Jugar también
host-add = Agregar
host-add-name = Agrega un nombre
host-add-partner = Pareja
host-added = { $name } ya está dentro.
host-not-added = No se agregó a { $name }.
host-readmit = Admitir para la próxima ronda
host-withdraw = Retirar
host-withdraw-question = ¿Retirar a { $name }?
host-withdraw-help = No tendrá más mesas hasta que vuelvas a darle entrada. Sus resultados se conservan, y una partida en juego continúa.
host-remove = Quitar de la lista
host-remove-question = ¿Quitar a { $name }?
host-remove-help = Para un nombre que se inscribió por error. Su teléfono pierde el puesto.
host-hand-over = Un teléfono para { $name }
host-hand-over-help = Que { $name } escanee esto, o envíale el enlace. Sirve para un solo teléfono.
host-new-phone = Para cambiar de teléfono, abre el torneo en el nuevo y elige «{ $button }». Después tú lo dejas entrar.
