## A match and its rules

rule-set = { $game } para { $players }, doble { $set }, { $tiles } fichas por jugador, { $length }
count-hands =
    { $count ->
        [one] { $count } mano
       *[other] { $count } manos
    }
to-target =
    { $count ->
        [one] a { $count } punto
       *[other] a { $count } puntos
    }
no-tiles = sin fichas
scores = Marcador: { $scores }
replay-hand = Mano { $number }
replay-hand-in-play = Mano { $number }, sin terminar
replay-forfeit = Perdida por falta: { $reason }
replay-unfinished = Sin terminar, { $verdict }. { $score }

## Playing

play-welcome = Para jugar, escribe el número de la jugada. Los nombres de las jugadas están en inglés, como en los registros: escribe "ayuda" para ver qué significan.
play-ask = { $name }: { $task }
play-or-enter = (o solo Enter)
play-type-a-move = Escribe una jugada o su número.
play-hand-over = Pásale el teclado a { $name } y presiona Enter
play-next-hand = Presiona Enter para la siguiente mano
play-result = Resultado de la mano { $number }
play-hint = Pista: { $move }. { $reason }
play-planned = En el plan
play-kept = Para otros turnos
play-spare = Sueltas
play-nothing-played = No se jugó nada de esa línea.
play-no-hint = El entrenador no tiene nada que decir aquí.
play-first-hint = La primera pista puede tardar unos segundos.
play-thinking = { $name } está pensando...
play-expert-warming = La computadora se prepara, solo esta vez. Su primera jugada puede tardar.
play-saved = Partida guardada. Para continuarla:
play-not-saved = { $reason }. La partida sigue, y se intentará guardar en la próxima jugada.
play-record-at = El registro está en { $path }
error-refused-turn-over = con el { $move } termina tu turno, así que no puede seguir otra jugada
error-refused-move-number = no hay una jugada número { $number }: la última es la { $last }

## What can be typed at a prompt. Each typed-WORD is one word, with no capital; the English always works.

typed-number-help = la jugada con ese número
# These two are for a game that has no GAME-typed-example and GAME-typed-moves.
typed-example = palabras
typed-moves = una jugada en inglés, tal como aparece en la lista
typed-enter-help = la única jugada, cuando solo hay una
typed-hint = pista
typed-hint-help = la jugada del entrenador, y por qué
typed-plan = plan
typed-table = mesa
typed-table-help = muestra la mesa otra vez
typed-log = jugadas
typed-log-help = las jugadas de esta mano
typed-rules = reglas
typed-rules-help = cómo se juega
typed-quit = salir
typed-quit-help = deja de jugar; la partida se guarda después de cada jugada
typed-help = ayuda
typed-help-help = muestra esta lista
typed-synonyms =
    jugar=play juega=play juego=play salir=play sal=play salgo=play abrir=play abre=play abro=play
    robar=draw roba=draw robo=draw pasar=pass pasa=pass paso=pass izquierda=left izquierdo=left derecha=right derecho=right
    arriba=up abajo=down ceder=yield cede=yield cedo=yield brazo=
    mexicano=mexican mío=own mio=own mi=own propio=own tren=
    tirar=throw tira=throw tiro=throw lanzar=throw lanza=throw lanzo=throw poner=lay pon=lay pongo=lay
    descartar=scrap descarta=scrap descarto=scrap plantarse=stop plantarme=stop plantar=stop planto=stop listo=stop terminar=stop
    poner=play pon=play pongo=play tirar=play tira=play tiro=play jugar=lay juega=lay juego=lay
    cero=0 blanca=0 blanco=0 un=1 uno=1 dos=2 tres=3 cuatro=4 cinco=5 seis=6 siete=7 ocho=8 nueve=9 diez=10 once=11 doce=12 doble=double
    el= la= los= las= una= otra= vez= me= al= de= del= en= por= y= con= dado= dados= ficha= fichas= pozo= extremo= lado=

## Verifying

verify-fair = Juego limpio: { $checked }.
verify-randomness =
    { $count ->
        [0] Ningún asiento agregó su propio azar.
        [one] { $seats } agregó su propio azar.
       *[other] { $seats } agregaron su propio azar.
    }
verify-compare = Compara este sello con el que viste antes de sentarte:

## Serving

serve-at = Bonepile está en { $url }
serve-serving = Bonepile atiende en { $url }
serve-how-to-stop = Las partidas se guardan después de cada jugada. Presiona Ctrl+C para terminar.
serve-join-at = Otras personas de tu red pueden entrar en { $url }
serve-or-at = o quizás en { $url }
serve-no-network = Esta computadora no está en ninguna red, así que nadie más puede entrar todavía.
error-cannot-listen = no se puede escuchar en { $host }, puerto { $port }: { $cause }
serve-no-address = esa dirección no existe
serve-port-in-use = el puerto está ocupado; elige otro con --port
error-public-url = --public-url debe ser como https://domino.example, no { $given }
error-trust-proxy = --trust-proxy debe ser una dirección o una red, no { $given }
error-discreet-seconds = BONEPILE_DISCREET_SECONDS va de 0 a 60, no { $given }
error-refused-database = no se puede abrir la base de datos { $place }: { $cause }
error-refused-database-url = no se entiende la URL de la base de datos
error-refused-database-kind = la base de datos debe ser sqlite:///ARCHIVO o postgresql://..., no { $given }
error-refused-database-file = una base de datos SQLite necesita un archivo, como en sqlite:///partidas.sqlite3
error-refused-database-driver = PostgreSQL necesita un complemento: ejecuta pip install ".[postgres]" en el clon
error-refused-database-newer = la base de datos es de un Bonepile más reciente: actualízalo para abrirla

## Errors of the command line

usage-try-help = Para ver la ayuda, escribe '{ $command } --help'.
usage-error = Error: { $reason }
usage-no-option = No existe la opción { $name }.
usage-likely-option = No existe la opción { $name }. ¿Quisiste decir { $likely }?
usage-likely-options = No existe la opción { $name }. ¿Quisiste decir una de estas: { $likely }?
usage-no-argument = Falta el argumento { $name }.
usage-no-value = A la opción { $name } le falta su valor.
usage-spare-argument = Sobra un argumento ({ $given }).
usage-spare-arguments = Sobran argumentos ({ $given }).
usage-not-integer = El valor de { $name } debe ser un número entero, no { $given }.
usage-not-in-range = El valor de { $name } debe ser un número entero, no { $given }.
usage-out-of-range = El valor de { $name } puede ser de { $least } a { $most }, no { $given }.
no-such-command = No existe el comando { $name }: { $hint }
error-language = no existe el idioma { $name }: usa { $known }
error-flags-alone = --share, --port y --no-browser se usan sin ningún comando antes ni después
error-seats-too-few = --seats lleva a todos los jugadores, como en human,expert
error-seats-count = --seats tiene { $listed } jugadores, pero la partida es para { $players }
error-names-too-many = --names tiene más nombres que personas: revisa --seats
error-names-alike = dos personas se llaman { $name }: ponle a cada una un nombre distinto
error-save-exists = { $path } ya existe: continúa esa partida con --resume, o elige otro archivo
error-saved-none = no hay ninguna partida sin terminar en { $path }
error-saved-other-game = { $path } es una partida de { $game }
error-saved-rules = una partida guardada conserva sus reglas: quita --{ $flag }
error-saved-over = esa partida ya terminó. { $verdict }
error-time-limit = --time-limit es un número de segundos, mayor que 0 y hasta { $most }, no { $given }
error-jobs-and-scheduler = usa --jobs o --scheduler, no los dos: un clúster tiene sus propios procesos

## Files

error-in-record = { $path }, { $reason }
error-in-file = { $path }: { $reason }
system-no-file = no existe ese archivo o carpeta
system-denied = no tienes permiso
system-folder = es una carpeta
system-not-folder = una parte de la ruta no es una carpeta
system-full = no queda espacio en el disco
system-special-file = no es un archivo normal

## `bonepile export`

export-done = Se ha guardado { $path }. Manos: { $hands }. Jugadas: { $moves }. Semilla: { $seed }.
error-export-exists = { $path } ya existe: elige otro nombre

## `bonepile analyse`

analysed-title = Consejo para { $name }
