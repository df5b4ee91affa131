## What to do now

draw-prompt-play = Juega un { $ends }.
draw-prompt-play-or-draw = Juega un { $ends }, o roba.
draw-prompt-must-draw = No te encaja ninguna: roba.
draw-prompt-must-pass = No te encaja ninguna y no puedes robar.
draw-prompt-pass-in-block = No te encaja ninguna: pasa.
draw-prompt-open-double = Sal con el { $tile }, el doble más alto.
draw-prompt-open-heaviest = Nadie tiene dobles: sal con el { $tile }.
draw-prompt-open-any = Sal con la ficha que quieras.
draw-prompt-which-end = El { $tile } encaja en los dos extremos. ¿En cuál?

## Buttons and labels

draw-draw = Robar una ficha
draw-pass = Pasar
draw-on-the = En el { $number }
draw-tile-on-the = { $tile } en el { $number }
draw-ends = Extremos
draw-line = La fila, de extremo a extremo: { $tiles }
draw-to-draw = { $count } para robar
draw-none-to-draw = Nada que robar
draw-reserve = { $count } de reserva
draw-out-of-play = { $count } fuera de juego
draw-note-drew = robó con
draw-note-passed = pasó con
draw-zoom-in = Acercar
draw-zoom-out = Alejar

## The counting aid

draw-aid-unseen =
    { $count ->
        [one] { $count } ficha que no has visto
       *[other] { $count } fichas que no has visto
    }
draw-aid-chances = Probabilidad de que cada jugador tenga cada número
draw-aid-number = Número
draw-aid-left = Sin ver
