### The page for a position from a real table.

analysis-title = ¿Qué debí jugar?
analysis-new = Nueva posición

## Before the first move

analysis-intro = Anota una mano de una mesa real, tal como la viste, y pregunta al entrenador.
analysis-resume = Volver a la última posición
analysis-rules = Reglas de tu mesa
analysis-order =
    { $paired ->
        [yes] Después de ti van { $others }, en ese orden. C es tu pareja.
       *[no] Después de ti van { $others }, en ese orden.
    }
analysis-number = Qué mano
analysis-number-help = Desde la segunda mano, indica también los puntos que había antes.
analysis-standing = Mano { $number } de la partida
analysis-standing-aside = Mano { $number }, con el { $tiles } apartado
analysis-score =
    { $paired ->
        [yes]
            { $you ->
                [yes] Puntos de tu equipo
               *[no] Puntos del otro equipo
            }
       *[no]
            { $you ->
                [yes] Tus puntos
               *[no] Puntos de { $letter }
            }
    }
analysis-tiles = Tus fichas
analysis-tiles-help = Toca todas las que te repartieron.
analysis-tiles-help-numbers = Por cada una que recibiste, toca uno de sus números y luego la ficha.
analysis-tiles-more =
    { $count ->
        [one] Elige { $count } ficha más
       *[other] Elige { $count } fichas más
    }
analysis-tiles-fewer =
    { $count ->
        [one] Son demasiadas: devuelve { $count } ficha
       *[other] Son demasiadas: devuelve { $count } fichas
    }
analysis-put-back = Devolver el { $tile }
analysis-clear = Borrar
analysis-who-opens = ¿Quién jugó primero?

## Telling what happened

entry-move = ¿Qué hizo { $name }?
entry-tap-tile = Toca la ficha, si jugó.
entry-number-first = Toca un número de la ficha.
entry-did-draw = Robó una ficha
entry-did-pass = Pasó
entry-did-stop = Terminó su turno
entry-did-yield = Cedió la salida
entry-second = ¿El { $tiles } y qué otra ficha?
entry-where = ¿Dónde puso el { $tiles }?
entry-drawn = ¿Qué ficha robaste?
entry-dice =
    { $count ->
        [one] ¿Qué salió en el dado?
       *[other] ¿Qué salió en cada dado?
    }
entry-die = Dado { $number }
analysis-undo = Deshacer la última jugada
analysis-nothing-to-undo = No hay jugada que deshacer. Para cambiar tus fichas o las reglas, vuelve atrás.
analysis-undo-at-end = Estás viendo una jugada anterior. Cámbiala aquí, o ve al final para deshacer la última.
analysis-over = La mano terminó. Los puntos de arriba son los de antes de la última jugada.
analysis-go-through = Ver mis jugadas

## Looking back

analysis-moves = Volver a una jugada
analysis-moves-help = Toca una tuya para calificarla, o cualquiera para corregirla.
analysis-before-move = Antes de la jugada { $number } de { $count }
analysis-then = Lo que siguió:
analysis-earlier = Tu decisión anterior
analysis-later = Tu decisión siguiente
analysis-to-end = Al final
analysis-change = Cambiarla
analysis-change-question = ¿Cambiar esta jugada?
analysis-change-detail =
    { $count ->
        [one] Se deshace, y podrás anotar otra.
       *[other] Se deshacen las últimas { $count } jugadas, y sigues desde aquí.
    }

## The coach

analysis-thinking = El entrenador está pensando…
analysis-played = Elegiste { $move }.
analysis-played-best = Elegiste { $move }, y no había nada mejor.
analysis-played-close = Elegiste { $move }, que puede ser tan buena como la mejor jugada.
analysis-played-worse =
    { $verdict ->
        [blunder] Elegiste { $move }: un error grave, que cuesta { $loss } puntos.
        [mistake] Elegiste { $move }: un error leve, que cuesta { $loss } puntos.
        [inaccuracy] Elegiste { $move }: una imprecisión, que cuesta { $loss } puntos.
       *[good] Elegiste { $move }: una buena jugada, a { $loss } puntos de la mejor.
    }
analysis-every-move = Todas las jugadas
analysis-tap-to-see = Toca una jugada para ver qué suele seguirle, y qué sigue a la mejor.
analysis-yours = La tuya
analysis-other = Otra
analysis-your-move = { $move } (la tuya)

## The link and the record

analysis-share = Compartir esta posición
analysis-link-help = El enlace contiene toda la posición, con tus fichas. El servidor no guarda nada.
analysis-record = Registro
analysis-copy-record = Copiar registro
analysis-record-copied = Se copió el registro.
analysis-open-record = Abrir un registro
analysis-record-help = Pega un registro o elige un archivo .bones. Escribe "?" por cada ficha que no viste, como en "B deal ? ? ?" y "B draw = ?".
analysis-choose-file = Elegir archivo
analysis-read-text = Analizar
analysis-bad-record = Línea { $line }: { $reason }.
