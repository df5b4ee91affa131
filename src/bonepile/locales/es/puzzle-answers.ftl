## Proofs

reason-proved_to_win =
    { $ways ->
        [one] Se pueden deducir todas las fichas ocultas. Bien continuada, la solución gana la mano, juegue lo que juegue el resto. Tras { $against }, la mejor defensa lo impide.
       *[other]
            { $count ->
                [0] Las fichas ocultas pueden estar repartidas de { $ways } formas. Bien continuada, la solución gana la mano en todas, juegue lo que juegue el resto. Contra la mejor defensa, { $against } no gana en ninguna.
               *[other] Las fichas ocultas pueden estar repartidas de { $ways } formas. Bien continuada, la solución gana la mano en todas, juegue lo que juegue el resto. Contra la mejor defensa, { $against } gana solo en { $count }.
            }
    }
reason-proved_to_gain =
    { $ways ->
        [one] Se pueden deducir todas las fichas ocultas. Con el mejor juego de ambos lados, la solución da { $count } puntos más que { $against }.
       *[other] Las fichas ocultas pueden estar repartidas de { $ways } formas. En cada una, con el mejor juego de ambos lados, la solución da al menos { $count } puntos más que { $against }.
    }

## Themes

puzzle-theme-block = Trancar para ganar
puzzle-theme-stay_open = Evitar el tranque
puzzle-theme-lock = Adueñarse de los extremos
puzzle-theme-own_end = Dominar un número
puzzle-theme-read_pass = Deducir qué les falta
puzzle-theme-go_out = Preparar el final
puzzle-theme-follow_up = Asegurar la próxima jugada
puzzle-theme-guard = Impedir que un rival termine
puzzle-theme-partner = Ayudar a tu pareja
puzzle-theme-double = El doble, a su tiempo
puzzle-theme-deny_score = No dejar anotar
puzzle-theme-set_up_score = Preparar unos puntos
puzzle-theme-plan = Planear tu tren
puzzle-theme-spare = Primero las fichas sueltas
puzzle-theme-marker = Quitar la marca
puzzle-theme-dice = Un dado o dos
puzzle-theme-stake = Plantarse o seguir
puzzle-theme-scrap = El mejor descarte
puzzle-theme-last_tile = Elegir la última ficha
