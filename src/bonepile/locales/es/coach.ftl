## Hints

coach-quoted = «{ $move }»
coach-quoted-plain = «{ $move }»
coach-hint = Pista
coach-aid = Ayuda para contar
coach-best = Lo mejor es «{ $move }».
coach-close = { $move } puede dar casi lo mismo.
coach-margin = { $move } es { $loss } puntos peor en promedio.
coach-gap = La diferencia es de { $loss } puntos en promedio.
coach-hide = Ocultar este consejo
coach-compare = Comparar
coach-move = Jugada
coach-cost = Costo
coach-verdict = Evaluación
coach-method = El costo se mide en puntos esperados de esta mano. El entrenador solo sabe lo que tú sabes, y prueba cada jugada con muchos repartos posibles del resto. Un costo es incierto si los resultados varían demasiado para distinguir esa jugada de la mejor.
coach-slow = El entrenador sigue pensando. La primera vez tarda un poco en prepararse.
coach-unreachable = No hay conexión con el servidor. El entrenador seguirá cuando vuelva la conexión.
coach-unanswered = Esperando la respuesta del servidor.
coach-unrates-title = ¿Pedir ayuda al entrenador?
coach-unrates = Con ayuda del entrenador, esta partida no contará para el rating de nadie.
coach-unrates-always = No volver a preguntar
coach-unrates-yes = Pedir ayuda
coach-not-your-turn = Pregunta al entrenador cuando sea tu turno.

## Grades

verdict-best = La mejor
verdict-good = Buena
verdict-close = Incierta
verdict-inaccuracy = Imprecisión
verdict-mistake = Error leve
verdict-blunder = Error grave

## The review

chart-lead = Ventaja
chart-luck = Suerte
chart-play = Juego
chart-hand = Mano
chart-enlarge = Ampliar el gráfico
chart-rest = Sin explicar
review = Análisis
review-summary = Resumen del análisis
review-working = El entrenador está analizando la partida…
review-paused = El análisis está en espera
review-player = Jugador
review-rate = Tasa de error
review-points = Puntos
review-figures = Las cifras en detalle
review-parts = Cada parte suma todos los turnos, y unas pueden compensar a otras: por eso una puede ser mucho mayor que la ventaja.
review-method = La comparación es con el rival mejor situado. La suerte mide cuánto mejores fueron los repartos, y los robos o dados si los hay, que el promedio de los que podían salir. El juego mide los errores del rival menos los propios, juzgados solo con lo que cada uno podía saber. El resto queda sin explicar: una buena jugada puede encontrarse con la única mano que la castiga, la jugada de un tercero puede ayudar más a un lado, y las cifras del entrenador son estimaciones. La tasa de error indica los puntos que se pierden, en promedio, en cada decisión.
review-nearly = { $move } es un poco mejor.
review-unsure = El entrenador se inclina por { $move }, pero sin certeza.
review-count-inaccuracy =
    { $count ->
        [one] { $count } imprecisión
       *[other] { $count } imprecisiones
    }
review-count-mistake =
    { $count ->
        [one] { $count } error leve
       *[other] { $count } errores leves
    }
review-count-blunder =
    { $count ->
        [one] { $count } error grave
       *[other] { $count } errores graves
    }
review-cost = Mano { $number }: costó { $loss } en promedio
outlook-show = Muéstrame
review-played = Se jugó
review-walk = Ver las jugadas
review-chose =
    { $you ->
        [yes] Elegiste «{ $move }».
       *[no] { $name } eligió «{ $move }».
    }
review-better = «{ $move }» era { $loss } puntos mejor en promedio.
review-merged = El costo es el de todo el turno, que se desvió en { $count } jugadas, sobre todo en esta.
review-next-error = Error siguiente
review-last-error = Error anterior
review-no-more = No hay más errores en esa dirección.
review-luck = { $sides }: suerte de la última jugada { $points }.
review-luck-deal = { $sides }: suerte del reparto { $points }.

## Puzzles

retry =
    { $you ->
        [yes] Corregir mis errores
       *[no] Corregir estos errores
    }
retry-title = Ejercicio { $number } de { $count }
retry-task =
    { $you ->
        [yes] Te equivocaste aquí, en la mano { $number }. Busca una jugada mejor.
       *[no] { $name } se equivocó aquí, en la mano { $number }. Busca una jugada mejor.
    }
retry-none = El entrenador no encontró ningún error con una solución clara.
retry-solved = ¡Sí! Esa es la mejor jugada.
retry-good-too = Sí, esa es una buena jugada.
retry-better = Es mejor, pero no la mejor.
retry-worse = No, esa es peor.
retry-no-better = No, esa no es mejor.
retry-same = No, esa es la misma jugada.
retry-answer = Esta es la solución.
retry-better-by = { $move } es { $gap } puntos mejor en promedio que { $played }, la jugada de la partida.
retry-worse-by = { $move } es { $gap } puntos peor en promedio que { $played }, la jugada de la partida.
retry-no-better-by = { $move } vale lo mismo que { $played }, la jugada de la partida.
retry-same-by = { $move } fue la jugada de la partida.
retry-short = Queda a { $loss } puntos esperados de la mejor.
retry-tried = Tu intento
retry-show = Ver la solución
retry-next = Ejercicio siguiente
retry-back = Volver al análisis

## Reasons that fit any game. $against is the move that the best is compared with.

reason-forced = No hay otra jugada.
reason-forced_start = No hay otra forma de empezar.
reason-wins_match = Gana la partida, tengan lo que tengan los demás.
reason-equal = Aquí todas las opciones dan lo mismo.
reason-too_close = Ninguna regla sencilla la distingue de { $against }, y hay poca diferencia entre ellas.
reason-searched = Ninguna regla sencilla lo decide: supera a { $against } por lo que suele venir después.

## The story of a match

side-subject =
    { $team ->
        [yes]
            { $you ->
                [yes] Tu equipo
               *[no] El equipo de { $name }
            }
       *[no]
            { $you ->
                [yes] Tú
               *[no] { $name }
            }
    }
side-inner =
    { $team ->
        [yes]
            { $you ->
                [yes] tu equipo
               *[no] el equipo de { $name }
            }
       *[no]
            { $you ->
                [yes] tú
               *[no] { $name }
            }
    }
side-object =
    { $team ->
        [yes]
            { $you ->
                [yes] a tu equipo
               *[no] al equipo de { $name }
            }
       *[no]
            { $you ->
                [yes] a ti
               *[no] a { $name }
            }
    }
side-against = { $side } frente { $whom }
story-margin =
    { $count ->
        [one] un punto
       *[other] { $count } puntos
    }
story-decided-luck = Lo decidió la suerte.
story-decided-errors = Lo decidieron los errores.
story-decided-both = Lo decidieron la suerte y los errores.
story-decided-guesses = El entrenador no ve una causa clara.
story-decided-even = La victoria es compartida.
story-so-far-luck = Hasta ahora ha pesado más la suerte.
story-so-far-errors = Hasta ahora han pesado más los errores.
story-so-far-both = Hasta ahora han pesado la suerte y los errores.
story-so-far-guesses = Hasta ahora el entrenador no ve una causa clara.
story-so-far-even = Hay empate en el primer lugar.
story-won =
    { $you ->
        [yes] Ganaste por { story-margin } frente { $whom }
       *[no] { $side } ganó por { story-margin } frente { $whom }
    }
story-lost =
    { $you ->
        [yes] Perdiste por { story-margin } frente { $whom }
       *[no] { $side } perdió por { story-margin } frente { $whom }
    }
story-shared =
    { $you ->
        [yes] Terminaste en primer lugar junto { $whom }
       *[no] { $side } terminó en primer lugar junto { $whom }
    }
story-ahead =
    { $you ->
        [yes] Ganabas por { story-margin } frente { $whom } tras la mano { $hands }
       *[no] { $side } ganaba por { story-margin } frente { $whom } tras la mano { $hands }
    }
story-behind =
    { $you ->
        [yes] Perdías por { story-margin } frente { $whom } tras la mano { $hands }
       *[no] { $side } perdía por { story-margin } frente { $whom } tras la mano { $hands }
    }
story-level =
    { $you ->
        [yes] Ibas en primer lugar junto { $whom } tras la mano { $hands }
       *[no] { $side } iba en primer lugar junto { $whom } tras la mano { $hands }
    }
story-play =
    { $you ->
        [yes] { $who } jugaste mejor
       *[no] { $who } jugó mejor
    }
story-play-even = el juego estuvo equilibrado
story-luck =
    { $you ->
        [yes] la suerte te favoreció
       *[no] la suerte favoreció { $whom }
    }
story-luck-even = la suerte estuvo repartida
story-and = { $outcome }: { $first } y { $second }.
story-but = { $outcome }: { $first }, pero { $second }.
story-although = { $outcome }, aunque { $first } y { $second }.
story-rest = La causa puede estar en las fichas ocultas o en las estimaciones del entrenador.
story-rest-wiped = La causa puede estar en los puntos que se borraron, en las fichas ocultas o en las estimaciones del entrenador.
story-rest-others = La causa puede estar en las jugadas de los demás, en las fichas ocultas o en las estimaciones del entrenador.
