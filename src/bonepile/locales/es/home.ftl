### Los accesos de la primera página, y los rechazos de problemas y repasos.

puzzles = Problemas
progress = Progreso
home-analyse = Analizar una posición
home-short-friends = Amigos
home-short-join = Código
home-short-analyse = Analizar
home-short-games = Partidas
home-clubs = Clubes, clases
home-short-clubs = Clubes
home-pad = Anotador
home-player = Tu perfil
home-rating = Tu rating:
home-puzzle-waits = Tienes algo pendiente.
first-time = ¿Es tu primera vez con { $game }?
first-time-learn = Aprender con una mano guiada
first-time-play = Ya sé jugar: empezar

offline-title = Sin conexión
offline-page = No hay conexión con el servidor, y esta página lo necesita. No se perdió nada: se abrirá sola cuando vuelva la conexión.
not-loaded-while-typing = No se pudo cargar una parte de la página. Si reintentar no sirve, copia lo que escribiste y recarga la página.
offline-still = Todavía no hay conexión.
offline-home = Sin conexión. Para jugar hace falta el servidor.
offline-home-saved = { offline-home } El anotador y «Cómo se juega» sí funcionan.
offline-over = Volvió la conexión.
app-install = Instalar Bonepile
app-install-by-sharing = Para instalar Bonepile, toca Compartir y luego Agregar a inicio.
app-saved = En este dispositivo, el anotador y «Cómo se juega» se abren sin conexión.

error-not_found-puzzle = ese problema no existe: este juego tiene { $count }
error-not_found-drill = ese repaso no existe
error-not_over-puzzle = primero resuelve el problema o pide la respuesta
error-refused-try = { $move } no es una jugada válida aquí
