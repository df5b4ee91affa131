## Parts of refusals

did-you-mean = ¿quisiste decir "{ $word }"?
use-one-of = usa { $words }
write-as = escribe "{ $form }"
any-tile = FICHA
any-number = NÚMERO
error-refused = { $reason }

## Moves

error-unreadable = { $text } no es una jugada: { $hint }
error-unreadable-tile = { $word } no es una ficha: se escriben como 6-4
error-unreadable-unknown-tile = "?" está reservado para fichas desconocidas: indica la ficha
error-not_held = el { $tile } no está entre las fichas de quien juega
error-match_over = la partida ya terminó
error-no_hand = no hay ninguna mano en juego: resume() reparte la siguiente

## Games and options

error-unknown_game = no existe el juego { $name }: { $hint }
game-written-as = { $title } se escribe "{ $name }"
error-unknown_bot = la computadora no tiene el nivel { $name }: { $hint }
error-unknown_option = el juego { $game } no tiene la opción { $name }: { $hint }
error-bad_option = el valor de { $name } puede ser { $allowed }, no { $given }
error-bad_option-fixed = en este juego el valor de { $name } es siempre { $allowed }, no { $given }
error-bad_option-misspelt = { error-bad_option }: { $hint }
option-range = de { $least } a { $most }
error-two_lengths = una partida tiene una sola duración: elige entre { $names }
error-teams_need_four = para jugar en parejas hacen falta cuatro jugadores, no { $players }
advice-smaller-deal =
    { $set ->
        [12] reparte como máximo { $most } a cada uno
       *[other] reparte como máximo { $most } a cada uno, o usa un juego con más fichas
    }
error-too_few_tiles = { $players } jugadores con { $tiles } fichas cada uno necesitan { $needed }, pero el doble { $set } tiene { $size }: { advice-smaller-deal }
error-too_few_tiles-set-aside = { $players } jugadores con { $tiles } fichas cada uno necesitan { $needed }, pero el doble { $set } tiene { $size } para repartir en esta partida: { advice-smaller-deal }
error-no_such_seat = el asiento { $seat } no puede empezar: solo hay { $players } jugadores
error-refused-seed = una semilla es un número entero, no { $given }
error-refused-name = un nombre es una sola línea de texto, no { $given }
error-refused-names = da una lista de { $players } nombres como máximo, uno por asiento

## Tables and seats

error-not_found = esa mesa no existe
error-not_found-advice = Puede que se haya borrado.
error-not_found-code = ninguna mesa tiene ese código
error-not_found-code-advice = Confírmalo con el anfitrión.
error-not_found-seat = los asientos van del 0 al { $last }
error-not_found-hand = las manos se cuentan desde 1
error-not_found-unfinished = esa mano aún no ha terminado
error-not_found-link = ese enlace ya se usó o ya venció
error-not_found-link-advice = Crea otro en el dispositivo donde están tus partidas.
error-forbidden-resigned = ya te rendiste en esta partida
error-bad_request-face = una cara es un estilo y un color, como "cap-sky". Los estilos son { $looks }, y los colores, { $colours }
error-over_quota-devices = un perfil puede estar en { $limit } dispositivos: desconecta antes los demás
error-over_quota-devices-ever = un perfil se puede llevar a { $limit } dispositivos en total
error-busy-player = tu perfil se estaba cambiando en otro dispositivo: inténtalo de nuevo
error-not_found-player = este dispositivo aún no tiene perfil
error-bad_token = esa clave no es de esta mesa
error-bad_token-advice = El enlace a ese asiento ya no sirve.
error-forbidden = solo el anfitrión puede hacer eso
error-forbidden-unseated = solo puede hacer eso quien tiene asiento
error-forbidden-fill = solo el anfitrión puede llenar los asientos, a menos que esté ausente
error-forbidden-rename = solo quien ocupa un asiento puede cambiarle el nombre
error-forbidden-take-back = solo quien ocupaba un asiento puede recuperarlo
error-forbidden-others-playing = hay más gente jugando: en vez de terminar la partida, deja la mesa
error-table_full = la mesa está llena
error-table_full-advice = Puedes mirar.
error-seat_taken = ese asiento ya está ocupado
error-seat_free = todavía queda un asiento libre
error-seat_present = ese jugador sigue aquí
error-bad_name = un nombre es una sola línea de { $most } caracteres como máximo
error-already_started = los asientos ya no cambian una vez empezada la partida
error-not_started = la partida aún no ha empezado
error-not_your_turn = no es tu turno
error-stale_version = la mesa cambió: va por la versión { $version }
error-stale_version-hint = la mesa va por la versión { $version }
error-not_over = la revancha se pide cuando termina la partida

## The coach

error-coach_off = en esta mesa no hay entrenador hasta que termine la partida
error-not_your_turn-hint = no hay pista: no es el turno de este asiento
error-no_finished_hand = no hay nada que repasar hasta que termine una mano
error-too_large-review-hands = es demasiado larga para analizarla: el límite es de { $limit } manos
error-too_large-review-moves = es demasiado larga para analizarla: el límite es de { $limit } jugadas, y de { $a_hand } en una mano

## The server's limits and faults

error-too_large = este servidor acepta { $limit } bytes como máximo
error-too_large-hand = una mano de más de { $limit } jugadas es demasiado larga para mostrarla
error-too_large-hands = el registro tiene { $hands } manos, y este servidor acepta { $limit } como máximo
error-over_quota-games = desde una misma dirección se pueden guardar { $limit } partidas en { $days } días: borra alguna
error-over_quota-moves = desde una misma dirección se pueden guardar { $limit } jugadas en { $days } días: borra alguna partida
error-over_quota-bytes = desde una misma dirección se pueden importar { $limit } bytes de registros en { $days } días: borra alguna partida
error-over_quota-players = desde una misma dirección se pueden crear { $limit } perfiles en { $days } días: abre tu enlace privado en este dispositivo
error-too_fast = demasiadas solicitudes: inténtalo de nuevo en { $seconds } s
error-too_slow = la solicitud no llegó completa
error-too_slow-advice = Revisa tu conexión e inténtalo de nuevo.
error-busy-bots = la computadora está ocupada con otras mesas: inténtalo de nuevo en un momento
error-busy-coach = el entrenador está ocupado: inténtalo de nuevo en un momento
error-busy-review = el entrenador no puede hacer este análisis ahora: inténtalo de nuevo en un rato
error-busy-codes = no queda ningún código de mesa libre: inténtalo de nuevo
error-busy-watchers = hay demasiada gente mirando esta mesa
error-storage = ahora no se puede guardar ni leer la partida: el disco está lleno o es de solo lectura, o la base de datos no responde. No se perdió nada: inténtalo de nuevo
error-internal = el servidor tuvo un error; su registro de eventos dice cuál
error-internal-advice = Tu partida está guardada: inténtalo de nuevo.

## Tournaments

error-not_found-tournament = ese torneo no existe
error-not_found-tournament-advice = Puede que su anfitrión lo haya borrado.
error-not_found-round = la ronda { $number } no se ha emparejado
error-not_found-round-table = las mesas de la ronda { $round } van de la 1 a la { $last }
error-not_found-entrant = no existe el participante { $number }
error-not_found-member = los miembros de este participante van del 0 al { $last }
error-not_found-evening = las jornadas van de la 1 a la { $last }
error-not_found-claim = esa solicitud ya se respondió, o caducó
error-bad_token-tournament = esa clave no sirve en este torneo
error-forbidden-no-entrant = solo un participante puede hacer eso
error-forbidden-withdrawn = solo el anfitrión puede retirar o readmitir a un participante
error-forbidden-report = solo quienes están en una mesa pueden comunicar su resultado
error-forbidden-report-online = una mesa en línea comunica sola su resultado
error-bad_name-empty = hace falta un nombre
error-bad_name-tournament = el nombre de un torneo es una línea de { $most } caracteres como máximo
error-bad_request-duplicate = solo las mesas en línea pueden tener los mismos repartos
error-bad_request-partner = en este torneo cada persona se inscribe sola
error-bad_request-classroom = solo una clase tiene ajustes de docente
error-bad_request-class-game = el juego y el formato de una clase no se pueden cambiar
error-bad_request-real-tiles = la computadora no puede jugar con fichas de verdad
error-name_taken = { $name } ya se inscribió
error-name_taken-advice = Si es otra persona, agrega una inicial al nombre.
error-entry_closed = la inscripción está cerrada
error-entry_closed-advice = El anfitrión aún puede admitirte.
error-has_played = { $name } ya está en una ronda, así que solo se le puede retirar
error-evening_over = esta jornada ha terminado
error-round_order = la siguiente ronda es la { $next }
error-round_order-past = la ronda { $number } no es la última
error-round_order-bell = se acabó el tiempo de esta ronda
error-round_order-paired-again = esa ronda se deshizo, y las mesas han cambiado
error-round_order-evening = la siguiente jornada es la { $next }
error-round_order-unplayed = esta jornada aún no ha tenido ninguna ronda
error-round_begun = la ronda { $number } ya empezó: tiene un resultado, o alguien ya jugó
error-round_begun-settings = el juego y el formato no pueden cambiar una vez emparejada la primera ronda de la jornada
error-round_begun-pairs = ya hay inscritos, así que no se puede cambiar entre jugadores sueltos y parejas fijas
error-reported = esta mesa ya comunicó otros puntos: { $scores }
error-host_result = el anfitrión anotó otro resultado para esta mesa
error-host_result-advice = Solo el anfitrión puede corregirlo.
error-tournament_full = en un torneo pueden jugar { $limit } participantes como máximo
error-tournament_full-season = un torneo admite { $limit } participantes entre todas sus jornadas
error-tournament_full-rounds = una jornada admite { $limit } rondas como máximo
error-tournament_full-evenings = un torneo admite { $limit } jornadas: crea otro para la próxima temporada
error-tournament_full-claims = ya hay { $limit } solicitudes esperando al anfitrión
error-over_quota-tournaments = esta dirección ha usado { $limit } torneos en { $days } días: borra uno primero
error-busy-tournament = demasiada gente está cambiando este torneo a la vez: inténtalo de nuevo

## Requests that a client got wrong

error-bad_request = el cuerpo de la solicitud no es JSON
error-bad_request-object = el cuerpo de la solicitud debe ser un objeto JSON
# The fault is in the words of the library that checks requests, which are English.
error-bad_request-field = el campo { $field } no es válido ({ $fault })
error-bad_request-method = esa ruta no admite ese método
error-bad_request-entropy = entropy debe tener de 1 a 64 dígitos hexadecimales
error-bad_request-seats = { $players } jugadores necesitan { $players } asientos, no { $seats }
error-bad_request-hello = el primer mensaje debe ser un hello
error-bad_request-frame = esta conexión no admite ese mensaje
error-not_found-route = esa ruta no existe
error-bad_token-scheme = la clave se envía como "Authorization: Bearer CLAVE"
error-bad_token-missing = hace falta una clave, enviada como "Authorization: Bearer CLAVE"
error-forbidden-host-name = este servidor no responde a ese nombre: indícalo con --public-url
error-forbidden-origin = no se aceptan solicitudes de otros sitios

## What only the browser can find

error-title = Algo salió mal
error-unexpected = Algo falló. Recarga la página: tu partida está guardada.
error-offline = No hay conexión con el servidor. No se perdió nada: inténtalo de nuevo en un momento.
error-not-loaded = No hay conexión con el servidor. No se perdió nada: recarga la página cuando vuelva la conexión.
error-file_too_large = Ese archivo pasa de 1 MB, mucho más de lo que ocupa una partida.
