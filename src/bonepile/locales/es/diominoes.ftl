## The first page

diominoes-name = Diominoes
diominoes-pitch = Dominó con dados. Busca la suma y prueba tu suerte.
diominoes-preset-ten-tiles = Dos jugadores, 10 fichas

## Options

diominoes-option-rounds = Por rondas
diominoes-option-rounds-amount = Rondas
diominoes-option-rounds-help = En una ronda, cada jugador empieza una mano.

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
diominoes-did-scrap =
    { $you ->
        [yes] Descartaste { $tile }.
       *[no] { $name } descartó { $tile }.
    }
diominoes-one-of-pair = una ficha del par
diominoes-stopped =
    { $you ->
        [yes] Te plantaste: esos puntos están a salvo.
       *[no] { $name } se plantó: esos puntos están a salvo.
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
diominoes-tally-thrown = { $count } × { $worth } al tirar
diominoes-tally-answered = { $count } × { $worth } al responder
diominoes-tally-bonus = { $count } por fichas ajenas

## Errors

error-throw_first = Primero tira los dados.
error-must_make = Hay una forma de sumar { $total }. ¡Mira otra vez!
error-wrong_total = ¡Buen intento! Esas dos pueden sumar { $totals }, pero necesitas { $total }.
