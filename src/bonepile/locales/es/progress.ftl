### La página de progreso.

progress-game = Juego
progress-rating = Rating
progress-unrated = Termina una partida de { $game } sin pistas para tener un rating.
progress-rated =
    { $count ->
        [one] Según { $count } partida que contó.
       *[other] Según { $count } partidas que contaron.
    }
progress-provisional = { progress-rated } Es provisional y todavía cambiará rápido.
progress-rating-chart = Tu rating pasó de { $first } a { $last }.
progress-suggested = Prueba el nivel { $level }
progress-errors = Tasa de error
progress-ungraded = El entrenador aún no ha calificado ninguna partida tuya de este juego.
progress-errors-chart = Tu tasa de error pasó de { $first } a { $last }.
progress-errors-help =
    { $count ->
        [one] Los puntos que cediste en cada decisión, en promedio. Cuanto más baja, mejor.
       *[other] Los puntos que cediste en cada decisión, en promedio, en tus últimas { $count } partidas. Cuanto más baja, mejor. Cada círculo es una partida.
    }
progress-left-out =
    { $count ->
        [one] No se incluye { $count } partida: tuvo pistas, un suplente o nada que calificar.
       *[other] No se incluyen { $count } partidas: tuvieron pistas, un suplente o nada que calificar.
    }
progress-mistakes = Lo que más te cuesta
progress-mistakes-help =
    { $count ->
        [one] Según tu última partida calificada.
       *[other] Según tus últimas { $count } partidas calificadas.
    }
progress-no-mistakes =
    { $count ->
        [one] El entrenador no encontró errores en tu última partida calificada.
       *[other] El entrenador no encontró errores en tus últimas { $count } partidas calificadas.
    }
progress-cost =
    { $count ->
        [one] { $points } puntos esperados, en { $count } jugada
       *[other] { $points } puntos esperados, en { $count } jugadas
    }
