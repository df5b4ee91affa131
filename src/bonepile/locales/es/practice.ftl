### Problemas y repasos.

streak-none = Resuelve un problema de hoy para empezar una racha.
streak-at-stake = { streak-now } Resuelve uno hoy para mantenerla.
streak-kept = { streak-now } Mañana hay más.
streak-now =
    { $count ->
        [one] Racha: { $count } día.
       *[other] Racha: { $count } días.
    }
puzzle-of-the-day = Problema de hoy
puzzle-number = Problema { $number }
puzzle-solve = Resolver
puzzle-see = Ver
puzzle-another = Otro
puzzle-solved =
    { $count ->
        [one] Resuelto al primer intento
       *[other] Resuelto en { $count } intentos
    }
puzzle-shown = Viste la solución

puzzle-task = Encuentra la mejor jugada.
puzzle-difficulty-1 = fácil
puzzle-difficulty-2 = medio
puzzle-difficulty-3 = difícil
puzzle-idea = La idea: { $theme }.
exercise-checking = Comprobando…
exercise-missed = Esa no es.
exercise-better = Hay una jugada mejor que { $move }.
exercise-explanation = Explicación

puzzle-share = Comparte tu resultado
puzzle-share-title = Bonepile · { $game }, problema { $number }
puzzle-share-beaten = Este me ganó
puzzle-copy = Copiar
puzzle-copied = Copiado.
puzzle-share-help = No revela la solución.

drills = Repasos
drills-none = Tus propios errores vuelven aquí dos días después de la partida. No hay ninguno pendiente.
drills-due =
    { $count ->
        [one] Tienes { $count } error listo para intentarlo de nuevo.
       *[other] Tienes { $count } errores listos para intentarlos de nuevo.
    }
drills-later =
    { $count ->
        [one] Un error tuyo vuelve { $when }.
       *[other] Volverán { $count } de tus errores; el primero, { $when }.
    }
drills-start = Empezar los repasos
drills-start-early = Practicar ahora
drills-finish = Terminar
drill-title = Repaso { $number } de { $count }
drill-task = Esto te pasó en una partida. Encuentra una jugada mejor.
drill-next = Siguiente
drill-you-played = En la partida elegiste { $move }.
drill-again = Este repaso vuelve { $when }.
drill-learned = Ya lo aprendiste, así que no volverá.
grading-matches = El entrenador está analizando { $count } de tus partidas…
grading-stopped = El entrenador no puede analizar tus partidas en este momento.
