## The first page

draw-name = Robo
draw-pitch = El clásico. Une números iguales y quédate sin fichas.
draw-preset-partners = Parejas
draw-preset-block = Sin robo
draw-preset-double-nine = Doble nueve
draw-preset-double-twelve = Doble doce

## Options

draw-option-drawing = Robar
draw-option-drawing-help = Cuándo puedes tomar una ficha del pozo. Con «Nunca» se juega sin robo.
draw-option-drawing-any = Cuando quieras
draw-option-drawing-needed = Solo si no tienes jugada
draw-option-drawing-none = Nunca
draw-option-reserve = Reserva
draw-option-reserve-help = Fichas del pozo que nunca se roban.
draw-option-closed = Tranque
draw-option-closed-help = Qué pasa cuando ya no puede encajar ninguna ficha.
draw-option-closed-draw = El siguiente roba
draw-option-closed-end = Termina la mano
draw-option-lead = Salida
draw-option-lead-help = Quién sale en cada mano.
draw-option-lead-highest = El doble más alto
draw-option-lead-rotate = Por turnos
draw-option-lead-winner = Quien ganó
draw-option-scoring = Puntuación
draw-option-scoring-help = Qué tantos se anota quien gana la mano.
draw-option-scoring-difference = Ajenos menos propios
draw-option-scoring-opponents = Los ajenos
draw-option-scoring-all = Los de todos
draw-option-teams = Parejas
draw-option-teams-help = A y C juegan contra B y D.

## What happened

draw-opened =
    { $you ->
        [yes] Saliste con el { $tile }.
       *[no] { $name } salió con el { $tile }.
    }
draw-played =
    { $you ->
        [yes] Jugaste el { $tile }.
       *[no] { $name } jugó el { $tile }.
    }
draw-drew-tile =
    { $you ->
        [yes] Robaste { $tile }.
       *[no] { $name } robó { $tile }.
    }
draw-a-tile = una ficha
draw-blocked = Tranque: nadie puede jugar
draw-pips =
    { $count ->
        [one] { $count } tanto
       *[other] { $count } tantos
    }
draw-tie = Hay empate en el menor número de tantos: nadie anota.
draw-out-wins = Gana quien se queda sin fichas,
draw-fewest-wins = Gana quien tiene menos tantos,
draw-sum-opponents = y se anota los tantos de los rivales.
draw-sum-difference = y se anota los tantos de los rivales menos los propios.
draw-sum-all = y se anota los tantos de todos.

## Errors

error-no_fit = El { $tile } no encaja: los extremos son { $left } y { $right }.
error-must_open = En esta mano hay que salir con el { $tile }.
error-teams_need_four = Para jugar en parejas hacen falta cuatro jugadores, no { $players }.
