## Lo que hizo mal

fault-raised = lanzó { $error }
fault-illegal = eligió { $choice }: { $reason }
fault-quoted = puso entre comillas su respuesta { $choice }: escribe la jugada sin comillas, como texto simple y no JSON
fault-returned-nothing = no devolvió nada: choose debe devolver una jugada de view.legal_moves
fault-unasked = escribió { $line } sin que se le preguntara: lo que no sea una jugada va a la salida de errores
fault-long-line = escribió una línea de más de { $most } bytes
fault-not-text = escribió una línea que no es UTF-8
fault-closed-output = cerró su salida estándar
fault-never-answered = { $late }, y aún no ha respondido nada: debe terminar cada línea y vaciar su búfer de salida

## En la terminal

error-bot-failed = { $name } { $reason }
error-bot-ended-early = { $name } { $reason }, antes de que se le preguntara nada: revisa el comando y el nombre de su archivo
error-bot-not-a-class = { $name } no es una clase con un método choose(self, view)
error-seats-custom = en esta partida jugaba un bot externo, y un archivo nunca inicia uno. Nómbralo otra vez: --seats { $seats }
error-bot-flag = --bot es NOMBRE=BOT, como "Ada=cmd:node bot.js" o Ada=mibot:Clase, no { $given }
error-bot-name = el nombre de un bot tiene hasta { $most } letras, cifras, - y _, y empieza con una letra, a diferencia de { $given }
error-bot-name-taken = el nombre { $given } ya está en uso: dale otro al bot
error-bot-not-custom = --bot admite módulo:Clase, archivo.py:Clase o "cmd:PROGRAMA ARGUMENTOS", no { $given }
error-bots-too-many = un servidor admite hasta { $most } bots
error-flags-after = --bot y --time-limit van después de { $command }, si los admite
serve-bots = Bots externos entre los rivales: { $names }
