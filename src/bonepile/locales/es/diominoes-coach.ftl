## Luck

review-luck-throw = { $sides }: suerte de la tirada { $points }.

## Reasons

diominoes-coach-could =
    { $you ->
        [yes] podrías
       *[no] { $name } podría
    }
diominoes-coach-finish =
    { $you ->
        [yes] termines
       *[no] { $name } termine
    }
diominoes-coach-has =
    { $you ->
        [yes] tú tienes
       *[no] { $name } tiene
    }
reason-then_scrap = Después se descarta el { $scrap }.
reason-then_scraps = Después se descarta el { $scrap }; con { $against } sería el { $other_scrap }.
reason-last_tile_odds =
    { $count ->
        [one] La última ficha necesita un { $total }, que así sale el { $chance } % de las veces, y el { $instead } % con un dado.
       *[other] La última ficha necesita un { $total }, que así sale el { $chance } % de las veces, y el { $instead } % con { $count } dados.
    }
reason-covers_all =
    { $count ->
        [one] Con estas fichas se logra cualquier suma que salga. Con un dado, solo en el { $instead } % de las tiradas.
       *[other] Con estas fichas se logra cualquier suma que salga. Con { $count } dados, solo en el { $instead } % de las tiradas.
    }
reason-better_odds =
    { $count ->
        [one] Con estas fichas se logra la suma en el { $chance } % de estas tiradas, frente al { $instead } % con un dado.
       *[other] Con estas fichas se logra la suma en el { $chance } % de estas tiradas, frente al { $instead } % con { $count } dados.
    }
reason-denies_out =
    { $count ->
        [one] Hace más difícil que { diominoes-coach-finish }: una última ficha al azar logra la suma en el { $chance } % de estas tiradas, y en el { $instead } % con un dado.
       *[other] Hace más difícil que { diominoes-coach-finish }: una última ficha al azar logra la suma en el { $chance } % de estas tiradas, y en el { $instead } % con { $count } dados.
    }
reason-denies_answers =
    { $count ->
        [one] Regala menos a los demás: un par al azar logra la suma en el { $chance } % de estas tiradas, y en el { $instead } % con un dado.
       *[other] Regala menos a los demás: un par al azar logra la suma en el { $chance } % de estas tiradas, y en el { $instead } % con { $count } dados.
    }
reason-free_throw = No hace falta plantarse: con estas fichas se logra cualquier suma de esta tirada, así que los { $stake } puntos no peligran.
reason-worth_the_risk = Es mejor que plantarse: con estas fichas se logra la suma en el { $chance } % de estas tiradas, lo suficiente para arriesgar { $stake } puntos por otros { $prize }.
reason-throws_for_tempo = Los puntos que se pueden ganar casi compensan el riesgo, y el { $chance } % de las veces la tirada también suelta una ficha, camino de terminar.
reason-cannot_make = Con estas fichas no se logra la suma en ninguna tirada: tirar solo serviría para perder los { $stake } puntos.
reason-not_worth_the_risk =
    { $count ->
        [one] Al tirar un dado se perderían los { $stake } puntos el { $chance } % de las veces, demasiadas para arriesgarlos por otros { $prize }.
       *[other] Al tirar { $count } dados se perderían los { $stake } puntos el { $chance } % de las veces, demasiadas para arriesgarlos por otros { $prize }.
    }
reason-stops_before_out =
    { $count ->
        [one] Pone a salvo { $stake } puntos; si se tirara un dado, { diominoes-coach-could } terminar.
       *[other] Pone a salvo { $stake } puntos; si se tiraran { $count } dados, { diominoes-coach-could } terminar.
    }
reason-stops_the_gifts =
    { $count ->
        [one] Con un dado se perderían los { $stake } puntos el { $chance } % de las veces. Es una apuesta ajustada, y además ofrece { $points } puntos a cada rival.
       *[other] Con { $count } dados se perderían los { $stake } puntos el { $chance } % de las veces. Es una apuesta ajustada, y además ofrece { $points } puntos a cada rival.
    }
reason-out_with_bonus = Termina la mano, con un premio de { $count } por las fichas de los demás. Pasar no da nada.
reason-takes_points =
    { $wait ->
        [one] Da { $points } puntos ya. Otro jugador tendrá los dados antes que esta mano, así que la ficha tardaría en rendir más.
       *[other] Da { $points } puntos ya. Otros { $wait } jugadores tendrán los dados antes que esta mano, así que la ficha tardaría en rendir más.
    }
reason-down_to_last_tile = Da { $points } puntos y deja una sola ficha, que puede terminar en la tirada de cualquiera y llevarse el premio.
reason-spends_in_time =
    { $count ->
        [one] Da { $points } puntos a tiempo: { diominoes-coach-has } una sola ficha, y la mano puede terminar antes de que sirva la que se guarda.
       *[other] Da { $points } puntos a tiempo: { diominoes-coach-has } solo { $count } fichas, y la mano puede terminar antes de que sirva la que se guarda.
    }
reason-out_too_soon = Quedarse sin fichas terminaría la mano con un premio de solo { $count }, porque a los demás les quedan muy pocas.
reason-keeps_hand_alive = { $against } terminaría la mano, porque nadie se quedaría con dos fichas. Al pasar se conserva el par.
reason-keeps_two = { $against } dejaría una ficha, que logra la suma como máximo en el { $instead } % de las tiradas. El par la logra en el { $chance } % con los mejores dados.
reason-keeps_odds = { $against } bajaría la probabilidad de lograr la suma en una tirada posterior, con los mejores dados, del { $chance } % al { $instead } % como máximo.
diominoes-coach-soon =
    { $wait ->
        [0] Esta mano tira a continuación
       *[other] Esta mano tira tras un jugador más
    }
reason-saves_tile = { diominoes-coach-soon }, y con los mejores dados logra la suma el { $chance } % de las veces. Ahí una ficha da { $own }, y solo { $points } con { $against }.
reason-better_last_tile = Deja el { $tile } como última ficha. Con los mejores dados, su { $total } sale el { $chance } % de las veces, frente al { $instead } % del total del { $other }.
reason-keeps_totals =
    { $count ->
        [one] Sin el { $tile } aún se puede sumar { $totals }. Sin el { $other } se perdería ese total.
       *[other] Sin el { $tile } aún se puede sumar { $totals }. Sin el { $other } se perderían esos totales.
    }
reason-keeps_better_odds = Sin el { $tile } se logra la suma en el { $chance } % de las tiradas con los mejores dados. Sin el { $other }, solo en el { $instead } %.
reason-keeps_variety =
    { $count ->
        [one] Sin el { $tile } quedan más números distintos: el { $other } es la única ficha propia con el { $numbers }.
       *[other] Sin el { $tile } quedan más números distintos: el { $other } es la única ficha propia con los números { $numbers }.
    }
reason-scraps_double = Un doble como el { $tile } solo aporta un número a un par; el { $other } aporta dos.
reason-keeps_low = Guarda el { $other } en vez del { $tile }: los números bajos sirven para las sumas de un dado y también para las mayores.
reason-keeps_more_ways = Sin el { $tile }, los pares que logran la suma en una tirada de { $dice } dados son { $ways } en promedio. Sin el { $other }, { $instead }.
reason-keeps_finisher = Sin el { $tile } queda el { $last } para el final: ninguna ficha propia tiene un total más probable que su { $total }.
reason-keeps_answers =
    { $count ->
        [one] Sin el { $tile } se logra la suma en el { $chance } % de las tiradas de un dado, las tire quien las tire. Sin el { $other }, solo en el { $instead } %.
       *[other] Sin el { $tile } se logra la suma en el { $chance } % de las tiradas de { $count } dados, las tire quien las tire. Sin el { $other }, solo en el { $instead } %.
    }
reason-keeps_core = Sin el { $tile } quedan para después { $core }, que por sí solas logran la suma en el { $chance } % de las tiradas con los mejores dados. Sin el { $other }, las tres mejores la logran en el { $instead } %.
