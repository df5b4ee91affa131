## Whose turn it is

train-prompt-must-cover =
    { $you ->
        [yes] Tienes que cubrir el doble abierto { $double } en { $train }.
       *[no] { $name } tiene que cubrir el doble abierto { $double } en { $train }.
    }
train-prompt-cover = Cubre el doble abierto { $double } en { $train }.
train-prompt-first =
    { $you ->
        [yes] Tu primer turno.
       *[no] Primer turno de { $name }.
    }
train-prompt-extra = Tu doble te da otra jugada.
train-prompt-dead = Tu doble no hay que cubrirlo, y te da otra jugada.

## What to do now

train-prompt-play = Juega una ficha con { $ends }.
train-prompt-draw =
    { $covers ->
        [yes] Como no puedes, roba una ficha.
       *[no] No tienes jugada: roba una ficha.
    }
train-prompt-pass =
    { $covers ->
        [yes] Como no puedes, pasa: { train-marker-follows }.
       *[no] No tienes jugada, así que pasa: { train-marker-follows }.
    }
train-marker-follows =
    { $marked ->
        [yes] tu tren sigue con marca
       *[no] tu tren quedará con marca
    }
train-prompt-drew = El { $tile } que robaste encaja: juégalo.
train-prompt-which = ¿Dónde va el { $tile }? Elige un tren.

## A long first turn

train-prompt-build = Arma un tren tan largo como quieras, a partir del { $number }.
train-prompt-building = Agrega una ficha con { $number }, o juega tu tren tal como está.
train-prompt-built = No encajan más fichas. Juega tu tren, o toca una de sus fichas para retirarla.
train-prompt-built-double = Tu tren acaba en un doble que no puedes cubrir. Juégalo así, o retira una ficha.
train-prompt-started = Agrega una ficha con { $number }, o termina tu turno.
train-prompt-only-stop = No encajan más fichas: termina tu turno.
train-prompt-sending = Jugando tu tren…
train-first-turn-laid =
    { $you ->
        [yes] Pusiste un tren de { train-tile-count }.
       *[no] { $name } puso un tren de { train-tile-count }.
    }
train-tile-count =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }
train-undo = Retirar una
train-start-again = Retirar todas
train-lay-arranged = Poner mis primeras { $count } fichas
train-lay-hinted = Poner el de la pista
train-play-built =
    { $count ->
        [one] Jugar { $count } ficha
       *[other] Jugar { $count } fichas
    }
train-take-back-from = Retirar el { $tile } y las fichas que le siguen
train-built-so-far =
    { $count ->
        [one] Hay { $count } ficha lista para jugar, y tu tren pide un { $number }.
       *[other] Hay { $count } fichas listas para jugar, y tu tren pide un { $number }.
    }

## Why not

train-not-cover = El { $tile } no cubre el doble abierto { $double } en { $train }.
train-not-anywhere = El { $tile } no encaja en ningún tren. Necesitas { $ends }.
train-not-marked = El { $tile } encaja en { $train }, pero no tiene marca y no puedes jugar ahí.
train-not-there = El { $tile } no encaja en { $train }, que pide un { $number }.
train-closed-double = Antes hay que cubrir el doble abierto { $double } en { $train }.
train-closed-first = En tu primer turno solo juegas en tu propio tren.
train-closed-no-marker = No hay marca en { $train }, así que no puedes jugar ahí.
train-tile-first = Elige primero una de tus fichas.

## Buttons and labels

train-move-stop = Terminar mi turno
train-tile-on = { $tile } en { $train }
train-mine = Mi tren
train-mexican-label = Tren mexicano
train-put-back = Elegir otra ficha
train-engine = Locomotora
train-open-to-all = abierto a todos
train-legend = marca un tren abierto a todos
train-note-draw = robó
train-note-pass = pasó
train-note-last-tile = queda 1
train-described = Fichas en { $train }, que pide un { $number }
train-play-there = Jugar en { $train }, que pide un { $number }
train-later = Volver al final del tren
train-earlier =
    { $count ->
        [one] Ver { $count } ficha anterior
       *[other] Ver { $count } fichas anteriores
    }
