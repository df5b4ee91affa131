## The first page, and buttons of every page

tagline = Juego limpio, sin anuncios ni cuentas.
play = Jugar
play-game = Jugar { $game }
play-short = Corta: { match-hands }
play-full = Larga: { match-hands }
match-hands =
    { $count ->
        [one] { $count } mano
       *[other] { $count } manos
    }
continue-game = Continuar { $game }
customise = Personalizar
how-to-play = Cómo se juega
how-to-play-game = Cómo se juega { $game }
with-friends = Jugar con amigos
join-with-code = Usar código
my-games = Mis partidas
more = Más
home = Inicio
close = Cerrar
cancel = Cancelar
try-again = Reintentar
off = No
plan-people = { $count } personas en este dispositivo
plan-bots =
    { $count ->
        [one] Computadora: nivel { $levels }
       *[other] { $count } computadoras: nivel { $levels }
    }
plan-custom-bots =
    { $count ->
        [one] Bot externo: { $names }
       *[other] Bots externos: { $names }
    }
plan-house-rules = tus reglas
question-help = Puedes cambiarlo después, y también cada regla.
question-resets = Otra respuesta también reemplaza las reglas que cambiaste.
name-blank = Escribe un nombre para que los demás sepan quién eres.
status-waiting = Esperando jugadores
status-playing = Continuar

## Players

you = Tú
player = Jugador { $letter }
partner = pareja
away = ausente
bot-level = bot { $level }
custom-bot = Bot externo
standing-in = juega el bot { $level }
level-random = Novato
level-greedy = Glotón
level-casual = Aprendiz
level-club = Club
level-strong = Fuerte
level-advanced = Avanzado
level-expert = Experto
bot-numbered = Nivel { $number } · { $level }
level-random-help = Juega cualquier cosa
level-greedy-help = Toma lo que venga, sin plan
level-casual-help = Sabe lo básico, pero se despista
level-club-help = Un buen aficionado
level-strong-help = Piensa un poco más allá
level-advanced-help = Se anticipa y se le escapa poco
level-expert-help = El mejor; nunca espía

## How to play

goal-hands =
    { $count ->
        [one] Gana quien tenga más puntos tras { $count } mano.
       *[other] Gana quien tenga más puntos tras { $count } manos.
    }
goal-target =
    { $target ->
        [one] La partida se juega a { $target } punto.
       *[other] La partida se juega a { $target } puntos.
    }
guide-aim-title = El objetivo
guide-house-rules = Puedes elegir otras reglas en «Personalizar», en la página de inicio.
guide-keys-title = Con el teclado
guide-keys = Las flechas izquierda y derecha recorren tus fichas, y Enter elige una. La flecha hacia abajo lleva a los botones, que también tienen su propia tecla. Si se permite el entrenador, H pide una pista y C abre la ayuda para contar.

## Settings

settings = Ajustes
setting-speed = Velocidad
setting-speed-help = La rapidez con que se muestran las jugadas de los demás.
setting-speed-slow = Lenta
setting-speed-normal = Normal
setting-speed-fast = Rápida
setting-speed-instant = Inmediata
setting-faces = Las fichas muestran
setting-faces-help = Los números se leen mejor en los juegos de muchas fichas.
setting-faces-pips = Puntos
setting-faces-numerals = Números
setting-highlight = Resaltar las fichas jugables
setting-highlight-help = Desactívalo para buscar tú la ficha o la suma. Ideal para aprender.
setting-sound = Sonido
setting-language = Idioma
