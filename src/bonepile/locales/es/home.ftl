### Los accesos de la primera página, y los rechazos de problemas y repasos.

puzzles = Problemas
progress = Progreso
home-analyse = Analizar una posición
home-short-friends = Amigos
home-short-join = Código
home-short-analyse = Analizar
home-short-games = Partidas
home-player = Tu perfil
home-rating = Tu rating:
home-puzzle-waits = Tienes algo pendiente.
first-time = ¿Es tu primera vez con { $game }?
first-time-learn = Aprender con una mano guiada
first-time-play = Ya sé jugar: empezar

error-not_found-puzzle = ese problema no existe: este juego tiene { $count }
error-not_found-drill = ese repaso no existe
error-not_over-puzzle = primero resuelve el problema o pide la respuesta
error-refused-try = { $move } no es una jugada válida aquí
