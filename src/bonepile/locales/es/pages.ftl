## Setting up a table

setup-game = Juego
setup-usual-rules = Reglas habituales
setup-own-rules = Con tus cambios en las reglas.
setup-bad-number = { $field }: escribe un número entero de { $least } a { $most }.
setup-presets = Variantes
setup-seats = Quién se sienta dónde
setup-rules = Reglas
setup-seat = Asiento { $letter }
setup-name-of = Nombre en el asiento { $letter }
setup-person = Una persona
setup-friend = Un amigo
setup-bot = Bot { $level }
setup-custom-bot = { $name } · bot externo
setup-custom-bot-help = Propio de este servidor. Sin rating
setup-clock = Reloj de turno
setup-clock-help = Para todo el turno. Si se acaba el tiempo, la computadora termina ese turno.
setup-coach = Pistas para todos
setup-coach-help = Todos pueden consultar al entrenador durante la partida.
setup-start = Empezar la partida
setup-invite = Crear un enlace
seating-alone = Solo yo
seating-four = Cuatro personas
seating-partners = Dos, de pareja
seating-rivals = Dos, de rivales
against = contra
name = Nombre
your-name = Tu nombre
usual = Lo habitual
usual-is = { $value } (usual)

## Waiting for friends

lobby-title = Mesa de { $game }
lobby-sit = Sentarme
lobby-waiting =
    { $count ->
        [one] Falta { $count } jugador
       *[other] Faltan { $count } jugadores
    }
lobby-free = Asiento libre
lobby-reserved = Reservado para { $name }
lobby-you = tú
lobby-here = en línea
lobby-swap = Intercambiar los asientos { $letter } y { $other }
lobby-host-away = El anfitrión no está. Puedes esperar, o dejar que la computadora ocupe los asientos libres.
lobby-fewer-came = ¿No viene nadie más? La computadora puede ocupar los asientos libres.
lobby-start-with-bots = Empezar con la computadora
lobby-full = La mesa está completa
lobby-twosome = ¿Son solo dos? La computadora puede ocupar los otros asientos.
lobby-host-starts = Esperando a que { $name } empiece
lobby-partners = Parejas: { $one }, contra { $other }.
lobby-unseat = Liberar el asiento de { $name }
lobby-unseat-help = Podrá ocuparlo cualquiera que tenga el enlace o el código.
lobby-unseat-yes = Liberar el asiento
lobby-unseated = Ya no tienes asiento en esta mesa.
lobby-now-host = Ahora eres el anfitrión y puedes organizar los asientos.
lobby-called-off = Esa mesa se cerró antes de empezar.
link = Enlace
code = Código
code-help = De una mesa, un torneo o una clase. El anfitrión lo ve junto al enlace.
join = Entrar
qr-code = Código QR del enlace
copy-link = Copiar enlace
share = Compartir
copied = Enlace copiado.
copy-by-hand = El texto está seleccionado: cópialo desde ahí.
not-shared = Solo esta computadora puede abrir este enlace. Para que entren otros dispositivos de tu red, inicia Bonepile con

## My games

delete = Borrar
delete-question = ¿Borrar esta partida?
delete-help = No se podrá recuperar.
delete-help-shared = Desaparece de tu lista. Los demás jugadores la conservan.
delete-help-moved = Desaparece de este dispositivo. Tu otro dispositivo la conserva, con tu asiento.
delete-help-rating = Tu rating queda como está.
games-none = Aún no hay nada. Cada partida que juegues se guarda, jugada a jugada.
games-unfinished = Sin terminar
games-finished = Terminadas
games-opened = Abiertas desde archivos
games-open = Abrir un archivo .bones
games-no-hand = Ese archivo no tiene ninguna mano, así que no hay nada que ver.
games-record = Victorias por rival
games-against = Contra
games-played = Partidas
games-won = Ganadas
games-shared = Empates
