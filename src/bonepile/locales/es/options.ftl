option-players = Jugadores
option-length = Duración
option-set = Fichas
option-set-help = El número más alto de una ficha: 28, 55 o 91 fichas en total.
option-set-6 = Doble 6
option-set-9 = Doble 9
option-set-12 = Doble 12
option-tiles = Fichas por jugador
option-tiles-help = Cuántas fichas recibe cada jugador.
option-target = A puntos
option-target-amount = Puntos para ganar
option-target-help = La partida termina cuando alguien llega a estos puntos.
option-hands = Por manos
option-hands-amount = Manos
option-hands-help = Tras estas manos, gana quien tenga más puntos.
option-first = Quién empieza
option-first-help = El asiento que empieza la primera mano.
option-first-lot = Por sorteo
option-players-help = Cuántos juegan.

## The rule page and the flags

option-set-default = 6 hasta cuatro jugadores, 9 si son cinco o seis, 12 si son más
option-first-default = por sorteo
rules-options = Opciones
rules-option = `{ $name }` ({ $allowed }). { $help } Por defecto: { $default }.
rules-no-default = no se usa
rules-one-length = Una partida tiene una sola duración: indica como máximo una de estas opciones: { $names }.
