graded-no-seat = no existe el asiento { $seat }: usa { $seats }
graded-compiling = el primer análisis puede tardar un minuto más, mientras se compila la búsqueda
graded-progress = Analizando
graded-comparing = Probando jugadas
help-review-outlooks = Dice qué era probable tras los N errores más costosos (5 si se omite; ninguno con --json).
graded-worker-failed = un proceso del entrenador { $reason }
graded-tenths = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
graded-hundredths = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
graded-thousandths = { NUMBER($value, minimumFractionDigits: 3, maximumFractionDigits: 3) }

## Each hand

graded-nothing = No se repartió ninguna mano, así que no hay nada que analizar.
graded-hand = Mano { $number }
graded-hand-unfinished = Mano { $number }, sin terminar
graded-points = Puntos: { $figures }.
graded-luck = Suerte frente { $rival }: { $figures }.
graded-decision = Línea { $line }, { $name }: { $move } ({ $grade })
graded-decision-cost = Línea { $line }, { $name }: { $move } ({ $grade }, cuesta { $loss } en promedio)
graded-outlook = Con «{ $move }»: { $sentence }
graded-outlook-nothing = Nada destaca por sí solo en lo que sigue: la diferencia solo se ve en el promedio.
graded-more-outlooks = Para ver qué era probable tras cada error, agrega --outlooks { $number }.
graded-held = Tenía

## The summary

graded-summary = Resumen
graded-summary-so-far = Resumen hasta el final de la mano { $number }
graded-unfinished = { $scores } (sin terminar)
graded-row-decisions = Decisiones
graded-row-inaccuracy = Imprecisiones
graded-row-mistake = Errores leves
graded-row-blunder = Errores graves
graded-row-rate = Tasa de error (puntos por decisión)
graded-lead = Ventaja { $lead }: suerte { $luck }, juego { $play }, sin explicar { $rest }.
graded-rest = Lo que queda sin explicar puede deberse a las fichas ocultas, a las jugadas de otros o a las estimaciones del entrenador.
graded-add-all = Para ver las cifras en detalle, agrega --all.

## What became of a worker process

worker-not-started = no se pudo iniciar: { $cause }
worker-stopped = fue detenido
worker-timed-out = superó el límite de tiempo de { $seconds } s
worker-hung-up = cerró su conexión
worker-signalled = terminó por la señal { $signal } ({ $name })
worker-exited = terminó con el código de salida { $status }
