outlook-more = { outlook-often }, { $what }. Con { $other }, eso { outlook-happens }.
outlook-less = { outlook-rarely }: { $what }. Con { $other }, { outlook-happens }.
outlook-exact-more = Con el mejor juego, { $what }. Con { $other }, eso no ocurre.
outlook-exact-less = Con el mejor juego, esto no ocurre: { $what }. Con { $other }, sí.
outlook-nothing = El entrenador no encuentra nada que ocurra claramente más o menos veces que con { $other }.
outlook-both = { $first }, y { $second }
outlook-often =
    { $often ->
        [always] En todos los casos
        [mostly] En casi todos los casos
       *[some] { $tenths } de cada 10 veces
    }
outlook-rarely =
    { $often ->
        [never] Esto no ocurre nunca
        [seldom] Esto casi nunca ocurre
       *[some] Esto solo ocurre { $tenths } de cada 10 veces
    }
outlook-happens =
    { $other_often ->
        [never] no ocurre nunca
        [seldom] casi nunca ocurre
        [mostly] ocurre casi siempre
        [always] ocurre siempre
       *[some] ocurre { $other_tenths } de cada 10 veces
    }

## Amounts

outlook-tiles =
    { $exact ->
        [yes]
            { $count ->
                [one] { $count } ficha
               *[other] { $count } fichas
            }
       *[no]
            { $count ->
                [one] al menos { $count } ficha
               *[other] { $count } fichas o más
            }
    }
outlook-points =
    { $exact ->
        [yes]
            { $count ->
                [one] { $count } punto
               *[other] { $count } puntos
            }
       *[no]
            { $count ->
                [one] al menos { $count } punto
               *[other] { $count } puntos o más
            }
    }
outlook-times =
    { $exact ->
        [yes]
            { $count ->
                [one] una vez
               *[other] { $count } veces
            }
       *[no]
            { $count ->
                [one] al menos una vez
               *[other] { $count } veces o más
            }
    }
outlook-draw =
    { $count ->
        [1] robar
       *[other] robar { outlook-tiles }
    }
outlook-numbers =
    { $number ->
        [0] blancas
        [1] unos
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] ochos
        [9] nueves
        [10] dieces
        [11] onces
       *[other] doces
    }

## What happens

outlook-scores_now =
    { $you ->
        [yes] anotas { outlook-points } en este turno
       *[no] { $name } anota { outlook-points } en este turno
    }
outlook-scores_none_now =
    { $you ->
        [yes] no anotas nada en este turno
       *[no] { $name } no anota nada en este turno
    }
outlook-scores_next =
    { $you ->
        [yes] anotas { outlook-points } en tu próximo turno
       *[no] { $name } anota { outlook-points } en su próximo turno
    }
outlook-scores_nothing =
    { $you ->
        [yes] no anotas nada en tu próximo turno
       *[no] { $name } no anota nada en su próximo turno
    }
outlook-scores_later =
    { $you ->
        [yes] anotas { outlook-points } en lo que queda de la mano
       *[no] { $name } anota { outlook-points } en lo que queda de la mano
    }
outlook-charged =
    { $you ->
        [yes] terminas la mano con { outlook-points } en contra
       *[no] { $name } termina la mano con { outlook-points } en contra
    }
outlook-goes_out =
    { $you ->
        [yes] te quedas sin fichas primero
       *[no] { $name } se queda sin fichas primero
    }
outlook-goes_out_next =
    { $you ->
        [yes] te quedas sin fichas en tu próximo turno
       *[no] { $name } se queda sin fichas en su próximo turno
    }
outlook-wins_match =
    { $you ->
        [yes] ganas la partida en esta mano
       *[no] { $name } gana la partida en esta mano
    }

## Games that match ends

outlook-draws_next =
    { $you ->
        [yes] tienes que { outlook-draw } en tu próximo turno
       *[no] { $name } tiene que { outlook-draw } en su próximo turno
    }
outlook-passes_next =
    { $you ->
        [yes] tienes que pasar en tu próximo turno
       *[no] { $name } tiene que pasar en su próximo turno
    }
outlook-plays_next =
    { $you ->
        [yes] tienes ficha para jugar en tu próximo turno
       *[no] { $name } tiene ficha para jugar en su próximo turno
    }
outlook-stuck_soon =
    { $you ->
        [yes] te quedas sin jugada en alguno de tus tres próximos turnos
       *[no] { $name } se queda sin jugada en alguno de sus tres próximos turnos
    }
outlook-plays_soon =
    { $you ->
        [yes] tienes ficha para jugar en tus tres próximos turnos
       *[no] { $name } tiene ficha para jugar en sus tres próximos turnos
    }
outlook-draws_later =
    { $you ->
        [yes] tienes que { outlook-draw } en lo que queda de la mano
       *[no] { $name } tiene que { outlook-draw } en lo que queda de la mano
    }
outlook-passes_later =
    { $you ->
        [yes] tienes que pasar { outlook-times } en lo que queda de la mano
       *[no] { $name } tiene que pasar { outlook-times } en lo que queda de la mano
    }
outlook-locks =
    { $you ->
        [yes] cuadras los extremos a { outlook-numbers }
       *[no] { $name } cuadra los extremos a { outlook-numbers }
    }
outlook-locks_some =
    { $you ->
        [yes] cuadras los extremos a un número que el siguiente no tiene
       *[no] { $name } cuadra los extremos a un número que el siguiente no tiene
    }
outlook-wins_hand =
    { $you ->
        [yes] ganas la mano
       *[no] { $name } gana la mano
    }
outlook-wins_block =
    { $you ->
        [yes] ganas la mano por tranque
       *[no] { $name } gana la mano por tranque
    }
outlook-caught_with =
    { $you ->
        [yes] terminas la mano sin haber jugado el { $tile }
       *[no] { $name } termina la mano sin haber jugado el { $tile }
    }
outlook-bonus =
    { $you ->
        [yes] ganas un premio de { outlook-points }
       *[no] { $name } gana un premio de { outlook-points }
    }

## Mexican Train

outlook-lays_now =
    { $you ->
        [yes] colocas { outlook-tiles } en este turno
       *[no] { $name } coloca { outlook-tiles } en este turno
    }
outlook-holds_after =
    { $you ->
        [yes] aún tienes { outlook-tiles } al terminar este turno
       *[no] { $name } aún tiene { outlook-tiles } al terminar este turno
    }
outlook-lays_soon =
    { $you ->
        [yes] colocas { outlook-tiles } en tus tres próximos turnos
       *[no] { $name } coloca { outlook-tiles } en sus tres próximos turnos
    }
outlook-draws_now =
    { $you ->
        [yes] tienes que robar en este turno
       *[no] { $name } tiene que robar en este turno
    }
outlook-marked_now =
    { $you ->
        [yes] tu tren queda con marca en este turno
       *[no] el tren de { $name } queda con marca en este turno
    }
outlook-marked_soon =
    { $you ->
        [yes] tu tren queda con marca en tres turnos o menos
       *[no] el tren de { $name } queda con marca en tres turnos o menos
    }
outlook-unmarks_now =
    { $you ->
        [yes] quitas tu marca en este turno
       *[no] { $name } quita su marca en este turno
    }
outlook-train_used =
    { $you ->
        [yes] alguien más juega en tu tren en tres turnos o menos
       *[no] alguien más juega en el tren de { $name } en tres turnos o menos
    }

## Diominoes

outlook-makes_throw =
    { $you ->
        [yes] sumas el total de tu próxima tirada
       *[no] { $name } suma el total de su próxima tirada
    }
outlook-fails_throw =
    { $you ->
        [yes] fallas tu próxima tirada
       *[no] { $name } falla su próxima tirada
    }
outlook-loses_risk =
    { $you ->
        [yes] fallas una tirada y pierdes { outlook-points } en este turno
       *[no] { $name } falla una tirada y pierde { outlook-points } en este turno
    }
outlook-answers =
    { $you ->
        [yes] anotas al responder a la próxima tirada
       *[no] { $name } anota al responder a la próxima tirada
    }

## On the board

outlook-title = Una continuación probable
outlook-guess = Las fichas ocultas son supuestas, no las reales
outlook-exact-title = Con el mejor juego
outlook-deduced = Aquí se puede deducir quién tiene cada ficha
outlook-working = El entrenador está probando las dos jugadas…
outlook-close = Cerrar la continuación
outlook-better = Mejor
outlook-worse = Peor
outlook-other-move = la otra jugada
outlook-then = { $move }; { $next }
outlook-then-more = { $move }, y { $count } más
outlook-before = Antes de la jugada.
outlook-play = Reproducir
outlook-pause = Pausar
outlook-again = Repetir
outlook-ended = Termina la mano.
outlook-ended-for = Termina la mano: { $gains }.

## Refusals

error-refused-outlook-move = { $move } no es una de las jugadas posibles aquí
error-refused-outlook-same = hacen falta dos jugadas distintas para comparar
error-not_found-outlook = ninguna mano terminada con el número { $hand } tiene una jugada en el paso { $step }

outlook-after-played = Tras { $move }: { $follows }
