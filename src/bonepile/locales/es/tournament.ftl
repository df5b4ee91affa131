### Un torneo, como lo ven sus jugadores y la sala.

## La página

night-back = Clubes y clases
night-menu = Menú
night-preferences = Idioma y sonido
night-tabs = Listas
night-tab-tables = Mesas
night-tab-standings = Posiciones
night-tab-people = Gente
night-tab-season = Temporada
night-format-swiss = Suizo
night-format-round-robin = Todos contra todos
night-format-rotation = Rotación
night-real-tiles = Fichas reales
night-duplicate = Duplicado
night-timed = Rondas de { $count } min
night-evening = Jornada { $number }
night-round = Ronda { $number }
night-round-of = Ronda { $number } de { $last }
night-players-in =
    { $count ->
        [0] Todavía no hay nadie
        [one] Hay { $count } jugador
       *[other] Hay { $count } jugadores
    }
night-pairs-in =
    { $count ->
        [0] Todavía no hay parejas
        [one] Hay { $count } pareja
       *[other] Hay { $count } parejas
    }
night-partner-of = la pareja de { $name }
night-bot = Bot
night-more-names = { $count } más
night-deleted = Se borró el torneo.
night-invite = Enlace, código y QR

## Inscribirse

night-join = Entra en este torneo
night-join-pair = Inscribe a tu pareja
night-join-late = Ya se está jugando, pero todavía puedes entrar.
night-partner-name = Nombre de tu pareja
night-partner-help = Uno de los dos escribe ambos nombres. El otro teléfono entra después.
night-partner-optional = O déjalo vacío y escribe arriba el nombre del equipo.
night-partner-phone = Ahora, el teléfono de { $name }
night-partner-phone-help = Que escanee esto, o envíale el enlace. Sirve para un solo teléfono.
night-closed = La inscripción está cerrada
night-closed-help = El anfitrión todavía puede agregarte.
night-claim = Ya estoy en la lista
night-claim-title = ¿Quién eres?
night-claim-help = Elige tu nombre para pedir ese puesto en este teléfono.
night-claim-question = ¿Eres { $name }, que ya está en la lista?
night-claim-taken = Si es así, pide ese puesto en este teléfono. Si no, cancela y agrega una inicial a tu nombre.
night-claim-yes = Soy yo
night-claim-show = Muestra este número
night-claim-wait = El anfitrión también lo ve, y puede dejarte entrar.
night-claim-wait-pair = El anfitrión puede dejarte entrar. También tu pareja, si no tenías teléfono.
night-claim-ended = Este teléfono ya no espera ese puesto.
night-claim-asks = Un teléfono que muestra el número { $number } pide ser { $name }.
night-claim-asks-again = Un teléfono que muestra el número { $number } pide ser { $name }, cuyo otro teléfono perdería el puesto.
night-claim-grant = Dejar entrar
night-claim-refuse = Rechazar
night-place-gone = Este dispositivo ya no tiene puesto en el torneo.
night-key-question = ¿Usar aquí este enlace privado?
night-key-help = Este dispositivo ya juega como { $name }. Si el enlace es para otra persona, que lo abra en su teléfono.
night-key-yes = Usarlo aquí
night-key-used = Ese enlace privado ya se usó, o dejó de valer.

## El puesto propio

night-in = Ya estás dentro, { $name }
night-in-phones = Deja abierta esta página. Irá sola a tu mesa cuando tengas una.
night-in-tiles = Aquí verás tu mesa cuando tengas una.
night-in-late = No tienes mesa en esta ronda.
night-table = Mesa { $number }
night-against = Contra { $rivals }.
night-with-against = Con { $partner }, contra { $rivals }.
night-last-table = No tendrás más mesas después de esta.
night-seating = Dónde se sienta cada quien en la mesa { $number }
night-go-to-table = Ir a tu mesa
night-keep-score = Llevar el puntaje
night-type-result = Escribir el resultado
night-save-result = Guardar el resultado
night-highest-wins = Gana el puntaje más alto. Puntajes iguales son un empate.
night-lowest-wins = Gana el puntaje más bajo. Puntajes iguales son un empate.
night-reported-already = Alguien de tu mesa acaba de enviar otro resultado. Corrígelo si está mal.
night-correct-report = Corregir este resultado
night-see-match = Ver la partida
night-you-won = Ganaste
night-you-tied = Empataste
night-you-lost = Esta vez perdiste
night-you-forfeit = Perdiste por ausencia
night-partner-absent = Tu pareja no vino
night-bye = Te toca descansar
night-bye-wins = Cuenta como victoria.
night-wait-tables = La próxima ronda podrá empezar cuando terminen todas las mesas.
night-wait-last = Las posiciones finales llegarán cuando terminen todas las mesas.
night-wait-host = Terminó la ronda. Esperando al anfitrión.
night-your-place = Tu puesto: { $place } de { $count }
night-you-won-all = Ganaste el torneo
night-you-share = Compartes el primer puesto
night-withdrawn = El anfitrión te retiró
night-withdrawn-help = Tus resultados se conservan. Habla con el anfitrión si quieres volver a jugar.
night-left = ¿Vas a jugar?
night-stopped = Dejaste de jugar
night-left-help = No tendrás mesa hasta que digas que estás aquí.
night-here = Estoy aquí
night-change-name = Cambiar tu nombre
night-rename = Cambiar el nombre
night-other-phone = Jugar en otro dispositivo
night-other-phone-help = Abre allí este enlace. No lo compartas: quien lo tenga puede jugar por ti.
night-leave = Dejar de jugar
night-leave-question = ¿Dejar de jugar?
night-leave-help = No tendrás más mesas. Tus resultados se conservan, una partida en juego continúa, y puedes volver.
night-leave-pair-help = Tu pareja y tú no tendrán más mesas. Sus resultados se conservan, una partida en juego continúa, y pueden volver.
night-forget = Quitar de mi lista
night-forget-question = ¿Quitar este torneo de tu lista?
night-forget-help = Tus resultados siguen en las posiciones. Para volver a jugar tendrás que pedir tu puesto al anfitrión.

## Mesas

night-which-round = Ronda
night-watch = Mirar
night-view = Ver
night-done = Terminada
night-forfeited = Por ausencia
night-no-result = Sin resultado
night-not-started = Sin empezar
night-abandoned = Abandonada
night-hand = Mano { $number }
night-not-seated = Esperando a { $names }.
night-absent = ausente
night-present = presente
night-winner = (ganó)
night-byes = Descanso: { $names }.

## Posiciones y gente

night-place = Puesto
night-record = Ganó { $wins }, perdió { $losses }
night-record-ties = empató { $count }
night-record-byes =
    { $count ->
        [one] { $count } descanso
       *[other] { $count } descansos
    }
night-behind = Detrás por { $figure }: { $own } frente a { $theirs }
night-ranked-by = Orden: { $figures }
night-tie-rule = Cómo se deciden los puestos
night-tie-rule-help = Por el primero de estos que sea distinto. Quienes empatan en todos comparten puesto.
night-no-standings = Todavía no hay resultados.
night-csv = Descargar las posiciones (CSV)
night-status-left = no está
night-status-withdrawn = fuera del torneo
night-no-phone = falta un teléfono
night-over = Terminó la jornada
night-won-by = Primer puesto: { $name }
night-shared-by = { $names } comparten el primer puesto
night-ladder = Clasificación de la temporada
night-ladder-help = Un rating según las partidas de todas las jornadas. Ganarle a alguien más fuerte vale más.
night-ladder-matches =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
night-ladder-evenings =
    { $count ->
        [one] { $count } jornada
       *[other] { $count } jornadas
    }

## El proyector

night-projector = Proyector
night-projector-open = Abrir la página del proyector
night-projector-help = Una página para una pantalla grande, que sigue sola la jornada. Ábrela aquí, o abre su enlace en la computadora del proyector.
night-find-table = Busca tu mesa
night-bye-short = libre
night-results = Resultados
night-code = Entra con el código
night-to-page = Página del torneo
night-full-screen = Pantalla completa
