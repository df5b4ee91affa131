### Los emparejamientos de un torneo y su clasificación.

## Rechazos

error-unknown_format = no existe el formato { $name }: usa { $formats }
error-round_robin_sides = un todos contra todos necesita dos bandos por mesa, no { $sides }: elige una rotación, que mezcla mesas más grandes
error-round_robin_complete = el todos contra todos está completo: ya se enfrentaron todos
error-too_few_entrants = una ronda necesita al menos { $least } participantes, y esta tendría { $count }
error-too_many_entrants = una ronda admite como máximo { $most } participantes, y esta tendría { $count }
error-round_unfinished =
    { $count ->
        [one] una mesa de la ronda { $round } aún no tiene resultado
       *[other] { $count } mesas de la ronda { $round } aún no tienen resultado
    }
error-bad_result-count = esta mesa necesita { $seats } puntuaciones, una por asiento, no { $given }
error-bad_result-partners = una pareja comparte su puntuación: pon la misma en sus dos asientos
error-bad_result-forfeit = una ausencia indica un asiento que no está entre los { $seats } de esta mesa
error-bad_result-ranking = un orden de llegada nombra cada asiento una vez, con cada pareja en el mismo puesto

## Las cifras de la clasificación: un encabezado y la regla

figure-matchpoints = Puntos de duplicado
figure-matchpoints-help = Hasta 100 por ronda, al comparar tu resultado con el de quienes tuvieron los mismos asientos en las otras mesas. Un descanso o una victoria por ausencia da 60.
figure-points = Puntos
figure-points-help = Uno por victoria, y medio por un primer puesto compartido.
figure-beaten = % superados
figure-beaten-help = La parte de los rivales de tus mesas a los que superaste. Un empate cuenta la mitad.
figure-opponents = % de rivales
figure-opponents-help = La parte de sus puntos posibles que lograron tus rivales, en promedio.
figure-head_to_head = Entre sí
figure-head_to_head-help = Los puntos que lograste contra quienes están empatados contigo.
figure-margin = Diferencia
figure-margin-help = Por cuánto quedaste delante o detrás de tus rivales, en promedio, en las partidas que jugaste.
