## The first page

diominoes-name = Diominoes
diominoes-pitch = Dominó con dados. Busca la suma y prueba tu suerte.
diominoes-first-hand = Tira, suma, descarta y plántate, regla por regla.
diominoes-preset-ten-tiles = Dos jugadores, 10 fichas

## Options

diominoes-option-rounds = Por rondas
diominoes-option-rounds-amount = Rondas
diominoes-option-rounds-help = Cuántas rondas se juegan: en cada una, todos empiezan una mano.

## What happened

diominoes-threw =
    { $you ->
        [yes] Sacaste { $sum }.
       *[no] { $name } sacó { $sum }.
    }
diominoes-made =
    { $you ->
        [yes] Sumaste { $total } con { $tiles }.
       *[no] { $name } sumó { $total } con { $tiles }.
    }
diominoes-made-last =
    { $you ->
        [yes] Sumaste { $total } con tu última ficha, el { $tile }.
       *[no] { $name } sumó { $total } con su última ficha, el { $tile }.
    }
diominoes-did-scrap =
    { $you ->
        [yes] Descartaste { diominoes-scrapped-tile }.
       *[no] { $name } descartó { diominoes-scrapped-tile }.
    }
diominoes-scrapped-tile =
    { $tile ->
        [unseen] una ficha del par
       *[seen] el { $tile }
    }
diominoes-stopped =
    { $you ->
        [yes] Te plantaste: los puntos del turno están a salvo.
       *[no] { $name } se plantó: los puntos del turno están a salvo.
    }
diominoes-failed =
    { $you ->
        [yes] No pudiste sumarlo.
       *[no] { $name } no pudo sumarlo.
    }
diominoes-lost-turn =
    { $you ->
        [yes] No pudiste sumarlo y perdiste los puntos del turno.
       *[no] { $name } no pudo sumarlo y perdió los puntos del turno.
    }
diominoes-end-last-tiles = A todos les queda una ficha
diominoes-end-stalled = Nadie logró una suma en 200 tiradas
diominoes-end-target = Se alcanzó la meta
diominoes-tally-thrown = { $count } { $times } { $worth } al tirar
diominoes-tally-answered = { $count } { $times } { $worth } al responder
diominoes-tally-bonus = { $count } por fichas ajenas

## Errors

error-throw_first = primero hay que tirar los dados
error-must_make = se puede sumar { $total }, y quien tira tiene que hacerlo
error-wrong_total = con { $tiles } se puede sumar { $totals }, no { $total }
error-must_make-advice = ¡Mira otra vez!
error-wrong_total-advice = ¡Buen intento!
error-dice_count = con estas fichas se tiran de 1 a { $most } dados
error-stop_too_soon = hay que tirar al menos una vez antes de plantarse
error-answer_first = primero hay que sumar { $total } o pasar
error-need_two = hay que poner dos fichas distintas, o una sola si es la última
error-scrap_from_pair = hay que descartar una ficha del par: el { $first } o el { $second }
error-refused-faces = indica un número del 1 al 6 por cada dado, como en "{ $example }"

## The table as text

diominoes-task-throw =
    { $points ->
        [0] tirar
       *[other] tirar otra vez o plantarse con { $points }
    }
diominoes-task-answer = sumar { $total }
diominoes-task-pass = pasar (nada suma { $total })
diominoes-task-scrap = descartar una ficha del par
diominoes-row-scraps = Descarte
diominoes-row-thrower = Tira
diominoes-row-risk =
    { $points ->
        [0] { $name }
       *[other] { $name }, con { $points } puntos en juego
    }
diominoes-row-dice = Dados
diominoes-note-passed = pasó

## The terminal

diominoes-typed-example = 6-4 4-2
diominoes-typed-moves = una jugada, en inglés: throw es tirar, lay es poner, scrap es descartar, stop es plantarse y pass es pasar; también valen "64 42" y "tirar 2"
