## The first page

train-name = Tren mexicano
train-pitch = Arma tu tren y suelta fichas. Gana quien sume menos.
train-first-hand = Arma un tren y conoce las marcas y los dobles, regla por regla.

## Options

train-option-opening = Primer turno
train-option-opening-help = En tu primer turno pones en tu tren todas las fichas que quieras, o una sola, como en cualquier otro turno.
train-option-opening-long = Todo un tren
train-option-opening-single = Una ficha
train-option-doubles = Tras un doble
train-option-doubles-help = La ficha extra que da un doble tiene que cubrirlo, o puede ir en cualquier tren abierto para ti.
train-option-doubles-cover = Cubrirlo
train-option-doubles-anywhere = En cualquier tren
train-option-blank = Doble blanco
train-option-blank-help = Lo que suma el 0-0 a quien se queda con él.
train-option-hands-help = Tras este número de manos, gana el total más bajo.
train-goal-hands =
    { $count ->
        [one] La partida es de una mano, y gana quien sume menos.
       *[other] La partida es de { $count } manos, y gana el total más bajo.
    }

## Defaults that depend on other options, for the rule page

train-option-set-default = 12, jueguen cuantos jueguen
train-option-tiles-default = según la tabla de arriba
train-option-hands-default = una por cada doble del juego: 13, 10 o 7

## What happened

train-mexican = el tren mexicano
train-of =
    { $you ->
        [yes] tu tren
       *[no] el tren de { $name }
    }
# $train is train-mexican or train-of.
train-played =
    { $you ->
        [yes] Jugaste el { $tile } en { $train }.
       *[no] { $name } jugó el { $tile } en { $train }.
    }
train-played-own =
    { $you ->
        [yes] Jugaste el { $tile } en tu tren.
       *[no] { $name } jugó el { $tile } en su tren.
    }
train-stopped =
    { $you ->
        [yes] Terminaste tu primer turno.
       *[no] { $name } terminó su primer turno.
    }
train-marked =
    { $you ->
        [yes] Tu tren queda con marca.
       *[no] El tren de { $name } queda con marca.
    }
train-unmarked =
    { $you ->
        [yes] Quitas tu marca.
       *[no] { $name } quita su marca.
    }
train-dead-double = No queda ninguna ficha que lo cubra, así que no obliga a nadie.
train-several-out = { $names } se quedaron sin fichas
train-adds =
    { $you ->
        [yes] Sumas { train-cost }.
       *[no] { $name } suma { train-cost }.
    }
train-cost =
    { $blank ->
        [0] { $points }
       *[other] { $pips } + { $blank } por el doble blanco = { $points }
    }

## The table as text

ends-task-stop = terminar el turno
train-task-cover = cubrir el { $double }
train-row-engine = Locomotora
train-row-mexican = Mexicano
train-row-holds = tiene { $count }
train-row-total = total { $points }
train-row-needs = pide { $number }
train-row-double = doble
train-row-marker = marca
train-row-open = Doble
train-row-cover = Antes que nada hay que cubrir el { $double } en { $train }.
train-laid = { $name } puso { $tiles } en su tren.
train-typed-plan-help = el tren que el entrenador forma con tus fichas, y las que quedan sueltas
train-typed-example = 12-5 B
train-typed-moves = una ficha y un tren: su letra, el nombre de su dueño, "mío" o "mexicano". El tren de otro jugador debe tener marca. Un primer turno entero se escribe "12-5 5-3 3-8 listo". En la lista, play es jugar, draw es robar, pass es pasar y stop es terminar el turno

## Errors. $train is train-called.

train-called =
    { $end ->
        [mexican] el tren mexicano
       *[other] el tren { $end }
    }
error-must_cover = el doble { $double } está abierto en { $train }: solo se puede jugar una ficha que lo cubra
error-wrong_end-train = el { $tile } no encaja en { $train }, que pide un { $number }
error-end_not_open-first-turn = en el primer turno solo se juega en el tren propio, { $train }
error-end_not_open-no-marker = { $train } no tiene marca, así que ahí solo juega su dueño
error-which_end-train = el { $tile } encaja en más de un tren: agrega { $ends }
error-no_fit-train = el { $tile } no encaja en ningún tren abierto para ti: hace falta un { $ends }
error-unreadable-train = { $end } no es un tren: { $hint }
error-already_drew = solo se roba una vez, y ya robaste
error-must_stop = tu tren ya está empezado: sigue jugando o termina el turno con "stop"
error-cannot_stop = solo en un primer turno largo se elige cuándo terminar
error-cannot_stop-unstarted = no se puede terminar el turno antes de poner una ficha en el tren

## Customise

train-setup-coach-help = Da a todos las pistas y Planear mi tren, que si no faltan en una mesa de varias personas.
train-preset-short = Partida corta
train-preset-eight = Ocho jugadores
train-preset-double-nine = Doble nueve
train-preset-single = Empezar con una ficha
train-preset-anywhere = Dobles sin cubrir
train-preset-blank = El 0-0 cuesta 50
train-level-greedy-help = Suelta fichas altas
