## The first page

fives-name = Cincos
fives-pitch = Anota si los extremos suman un múltiplo de cinco.
fives-first-hand = Suma los extremos, anota y abre la cruceta, regla por regla.
fives-preset-teams = Dos contra dos
fives-preset-long = A 250
fives-preset-entry = Se entra con 10
fives-preset-line = Sin cruceta

## Options

fives-option-spinner = Cruceta
fives-option-spinner-help = El primer doble abre dos extremos más. Sin cruceta se juega en una sola fila.
fives-option-entry = Primera anotación
fives-option-entry-help = Lo mínimo que se puede anotar mientras no se tienen puntos.
fives-option-entry-0 = Cualquiera
fives-option-lead = Salida
fives-option-lead-help = Sale quien se quedó sin fichas (al principio y tras un tranque, el doble más alto), siempre el doble más alto, o cada asiento por turno.
fives-option-lead-out = Quien terminó
fives-option-lead-highest = El doble más alto
fives-option-lead-rotate = Por turnos
fives-option-scoring = Tras un tranque
fives-option-scoring-help = Quien gana un tranque se anota la diferencia (los tantos ajenos menos los propios), o los ajenos.
fives-option-scoring-difference = La diferencia
fives-option-scoring-opponents = Los ajenos
fives-option-reserve = Reserva
fives-option-reserve-help = Fichas del pozo que nunca se roban.
fives-option-teams = Parejas
fives-option-teams-help = Cuatro juegan en parejas, A y C contra B y D.
fives-option-target-help = La partida termina en cuanto alguien llega a estos puntos, aunque sea a media mano.

## Defaults that depend on other options, for the rule page

fives-option-tiles-default = 5 si juegan tres o cuatro con el doble seis; si no, 7
fives-option-first-default = por sorteo; solo importa si la salida va por turnos

## What happened

fives-award-count =
    { $you ->
        [yes] Te anotaste { $points }.
       *[no] { $name } se anotó { $points }.
    }
fives-reached =
    { $you ->
        [yes] Llegaste a { $target }
       *[no] { $name } llegó a { $target }
    }
fives-in-play =
    { $count ->
        [one] { $names } se anotó { $points } al jugar.
       *[other] { $names } se anotaron { $points } al jugar.
    }
fives-pips-not-counted = Así termina la partida, y los tantos que quedan no se cuentan.
fives-tie = Hay empate en el menor número de tantos, { $fewest }: nadie se los anota.
fives-pips =
    { $exact ->
        [yes] { fives-wins-pips }.
       *[no] { fives-wins-pips }, que se redondea a { $rounded }.
    }
fives-wins-pips =
    { $count ->
        [one] { $names } gana la mano y se anota { $pips }
       *[other] { $names } ganan la mano y se anotan { $pips }
    }
fives-under-entry =
    { $count ->
        [one] { $names } gana la mano, pero no anota: { fives-too-few }
       *[other] { $names } ganan la mano, pero no anotan: { fives-too-few }
    }
fives-too-few = { $pips } cuenta como { $rounded }, y la primera anotación debe ser de al menos { $entry }.

## The terminal

fives-row-spinner = Cruceta
fives-row-branches =
    { $open ->
        [yes] los brazos salen de ella hacia afuera
       *[no] arriba y abajo se abren al cubrir sus dos lados
    }
fives-row-arm =
    { $end ->
        [left] Izquierda
        [right] Derecha
        [up] Arriba
       *[down] Abajo
    }
fives-row-takes = pide { $number }
fives-row-count = Cuenta
fives-typed-example = 6-4 up
fives-typed-moves = una jugada, en inglés: play es jugar, draw es robar, pass es pasar, y left, right, up y down son izquierda, derecha, arriba y abajo; también valen "64 arriba" y "robar"
