## The first page

draw-name = Robo
draw-pitch = El clásico. Une números iguales y quédate sin fichas.
draw-first-hand = Encaja, roba y quédate sin fichas, regla por regla.
draw-preset-short = Corta, a 50
draw-preset-block = Sin robo
draw-preset-double-nine = Doble nueve
draw-preset-double-twelve = Doble doce

## Options

draw-option-drawing = Robar
draw-option-drawing-help = Puedes robar cuando quieras, solo si no tienes jugada, o nunca (sin robo).
draw-option-drawing-any = Cuando quieras
draw-option-drawing-needed = Si no hay jugada
draw-option-drawing-none = Nunca
draw-option-reserve = Reserva
draw-option-reserve-help = Fichas del pozo que nunca se roban.
draw-option-closed = Tranque
draw-option-closed-help = Si ya no puede encajar ninguna ficha, el siguiente roba todo lo que puede, o bien termina la mano.
draw-option-closed-draw = El siguiente roba
draw-option-closed-end = Termina la mano
draw-option-lead = Salida
draw-option-lead-help = Sale el doble más alto, cada asiento por turno, o quien ganó la mano anterior.
draw-option-lead-highest = El doble más alto
draw-option-lead-rotate = Por turnos
draw-option-lead-winner = Quien ganó
draw-option-scoring = Puntuación
draw-option-scoring-help = Quien gana se anota la diferencia (los tantos ajenos menos los propios), los ajenos, o todos.
draw-option-scoring-difference = La diferencia
draw-option-scoring-opponents = Los ajenos
draw-option-scoring-all = Los de todos
draw-option-teams = Parejas
draw-option-teams-help = Cuatro juegan en parejas, A y C contra B y D.

## What happened

draw-out-wins = Gana quien se queda sin fichas,
draw-fewest-wins = Gana quien tiene menos tantos,
draw-sum-opponents = y se anota los tantos de los rivales.
draw-sum-difference = y se anota los tantos de los rivales menos los propios.
draw-sum-all = y se anota los tantos de todos.

## Defaults that depend on other options, for the rule page

draw-option-tiles-default = 5 si juegan tres o cuatro con el doble seis; si no, 7
draw-option-target-default = 100 si juegan dos, 61 si juegan tres o cuatro
draw-option-hands-default = una por jugador, si juegan más de cuatro
draw-option-first-default = por sorteo; solo importa si la salida va por turnos

## The terminal

draw-typed-example = 6-4 left
draw-typed-moves = una jugada, en inglés: play es jugar, draw es robar, pass es pasar, y left y right son izquierda y derecha; también valen "64 i", "64 derecha" y "robar"
