### A class: the teacher's, the pupil's and the board's screens, and the report.

## Every screen

class-status-joining =
    { $count ->
        [0] Esperando a la clase
        [one] Hay { $count } estudiante
       *[other] Hay { $count } estudiantes
    }
class-status-playing = Ronda { $number }
class-status-between = Terminó la ronda { $number }
class-status-finished = Terminó la clase
class-table = Mesa { $number }
class-table-over = terminó
class-computer = Computadora
class-offline = Sin conexión. Intentando de nuevo…
class-erased-title = La clase se borró
class-erased = Se borraron sus nombres, partidas y sumas.
class-unknown-title = Aquí no hay una clase
class-unknown = Esta clase se borró, o el enlace está mal.
class-start-another = Empezar una clase o un torneo

## A pupil

class-first-name = ¿Cómo te llamas?
class-first-name-help = Solo se guarda tu primer nombre, sin apellidos.
class-hello = ¡Hola, { $name }!
class-pupil-waiting = Espera aquí. Tu partida empezará sola.
class-pupil-late = Los demás ya empezaron. Tu profe te dará una mesa.
class-pupil-seated = Tu mesa está jugando.
class-pupil-played = Espera aquí la próxima ronda.
class-pupil-resting = Estás descansando. Avisa a tu profe cuando quieras volver a jugar.
class-pupil-claiming = Muéstrale este número a tu profe.
class-pupil-finished = Terminó la clase. ¡Gracias por jugar!
class-pupil-closed = Ahora no puede entrar nadie nuevo. Avisa a tu profe.
class-won =
    { $count ->
        [one] En tu mesa ganó { $names }.
       *[other] En tu mesa ganaron { $names }.
    }
class-back-to-table = Volver a mi mesa
class-join-another = Entrar en otra clase
class-namesake = { $name } ya está aquí
class-another = Yo también me llamo { $name }
class-another-help = Tendrás un número después de tu nombre.
class-same = Soy { $name }, con otra tableta
class-same-help = Tu profe te dejará volver a entrar.
class-not-me = No soy { $name }
class-hand-on = ¿{ $name } ya no usa esta tableta?
class-hand-on-help = { $name } saldrá del juego y podrás escribir tu nombre.
class-hand-on-yes = Sí, me toca a mí

## The teacher

class-title = Tu clase
class-start = Empezar
class-next-round = Otra ronda
class-advice-too-few = Para una ronda hacen falta dos estudiantes. Entran con el cuadro o con el código.
class-advice-joining = Se puede entrar después de empezar. Toca un nombre para cambiarlo.
class-advice-playing = Toca un nombre para ayudar.
class-advice-help = Acércate a { $names }.
class-advice-between = La próxima ronda mezcla los grupos.
class-advice-finished = El informe se queda aquí hasta que borres la clase.
class-doing-coming = en camino
class-doing-stuck = no avanza
class-doing-idle = perdió un turno
class-doing-away = ausente
class-doing-away-covered = ausente, juega un bot
class-doing-computer = juega un bot
class-winner = ganó
class-on-a-break = descansa
class-no-tablet = sin tableta
class-late =
    { $count ->
        [one] { $names } no tiene mesa en esta ronda y puede jugar contra la computadora.
       *[other] { $names } no tienen mesa en esta ronda.
    }
class-late-seat = Dar mesa
class-claim = Una tableta con el número { $number } pide seguir como { $name }.
class-claim-yes = Permitir
class-claim-no = Rechazar
class-end-round = Terminar la ronda
class-end-round-ask = ¿Terminar la ronda ahora?
class-end-round-help = Cada partida se detiene como está, y gana quien va delante. Las sumas hechas quedan en el informe.
class-finish = Terminar la clase
class-finish-ask = ¿Terminar la clase ahora?
class-reopen = Seguir jugando
class-open-board = Abrir una pizarra para el proyector
class-other-device = Dirigir desde otro dispositivo
class-other-device-help = Quien escanee el siguiente cuadro podrá dirigir esta clase y leer su informe. No lo proyectes.
class-other-device-yes = Mostrarlo
class-erase = Borrar todo
class-erase-ask = ¿Borrar esta clase?
class-erase-help = Todos los nombres, partidas y sumas se borran para siempre. Si quieres el informe, imprímelo o descárgalo antes.

## The teacher, about one pupil

class-do-stand-in = Que la computadora juegue por { $name }
class-do-stand-in-help = En esta partida, hasta que recupere su asiento.
class-do-rest = Dar un descanso a { $name }
class-do-rest-help = No entra en las próximas rondas. Si está en una partida, juega la computadora hasta que recupere su asiento.
class-do-return = Que vuelva { $name }
class-do-return-help = Jugará en la próxima ronda.
class-do-remove = Quitar a { $name }
class-do-remove-help = Su tableta vuelve a pedir un nombre.
class-first-name-of = Nombre
class-rename = Cambiar el nombre
class-flat-tablet = ¿Sin batería? Que entre en otra tableta con el mismo nombre, y se te pedirá permiso.

## The teacher's settings

class-set-sums = Sumar los dados
class-set-sums-help = Si lo apagas, ven 6 + 4 en vez de 10.
class-set-highlight = Resaltar las fichas que sirven
class-set-highlight-help = Si lo apagas, buscan el par por su cuenta.
class-set-hints = Pistas
class-set-hints-help = Solo muestran las fichas si los dos ajustes anteriores están encendidos.
class-set-reactions = Reacciones
class-set-reactions-help = Unas pocas frases fijas y amables. No hay chat.
class-set-open = Dejar entrar a más estudiantes

## The report

class-report = Informe de sumas
class-back = Volver a la clase
class-report-private = Solo tú puedes abrir esta página. No la proyectes.
class-report-empty = Nadie ha respondido todavía a una tirada.
class-print = Imprimir
class-csv = Descargar CSV
class-refresh = Actualizar
class-report-totals = Qué totales cuestan más
class-report-totals-help = Para cada total de los dados, cuántas respuestas tuvieron una suma omitida o un intento erróneo. Un total solo se destaca a partir de { $least } respuestas.
class-hardest = Lo que más cuesta: { $totals }.
class-out-of = { $count } de { $tried }
class-trouble-with = Dificultad con { $total }
class-report-pupils = Cada estudiante
class-everyone = Toda la clase
class-figure-pupil = Estudiante
class-figure-found = Halladas
class-figure-found-help = Puso fichas que suman el total, quizá tras un intento erróneo o con ayuda del resaltado o de una pista.
class-figure-missed = Omitidas
class-figure-missed-help = Pasó, o lo intentó en su propia tirada, con fichas que lo sumaban. Pasar puede ser una táctica para guardar buenas fichas.
class-figure-wrong = Erróneas
class-figure-wrong-help = Propuso fichas que no suman el total. Las mismas fichas cuentan una vez por tirada. Un toque sin querer también cuenta.
class-figure-passed = Pasó bien
class-figure-passed-help = Pasó cuando sus fichas no podían sumar el total.
class-figure-computer = Por un bot
class-figure-computer-help = Estaba ausente o se quedó sin tiempo, y respondió la computadora. Un intento erróneo anterior sí cuenta.
class-figure-trouble = Totales para practicar
class-figure-trouble-help = Los que más veces omitió o sumó mal.

## Errors

error-bad_name-first = escribe un nombre de pila, de { $most } letras como máximo
error-bad_request-no-answer-due = en ese momento ese asiento no tenía que responder a una tirada en la mesa de una clase
error-bad_request-no-mistake = un error son fichas tuyas que no suman el total, o un pase de quien tira y puede sumarlo
error-not_found-class = esa clase no existe
