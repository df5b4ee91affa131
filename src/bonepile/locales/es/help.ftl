help-usage = Uso:
help-heading-arguments = Argumentos
help-heading-options = Opciones
help-heading-commands = Comandos

## Flags of several commands

help-help = Muestra esta ayuda y no hace nada más.
help-language = El idioma: { $languages }. Por defecto, el de tu sistema.
help-game = { $games }
help-file = El registro de una partida (.bones).
help-json = Escribe el resultado en JSON.
help-seed = La misma semilla da la misma suerte.
help-jobs = Cuántos procesos usar. Por defecto, uno por núcleo.
help-scheduler = Trabaja en el clúster de Dask de este planificador.
help-time-limit = El tiempo de tu propio bot para cada decisión.
help-bot = Ofrece tu propio bot como rival, como en "Ada=cmd:node bot.js" o Ada=mibot:Clase. Repítelo para ofrecer más.
help-database = sqlite:///ARCHIVO o postgresql://...; por defecto, SQLite en la carpeta de datos.
help-public-url = La dirección por la que entran los jugadores.

## The commands

help-bonepile = Dominó. Sin ningún comando, abre la mesa en tu navegador.
help-bonepile-share = Deja entrar también a otras personas de tu red.
help-bonepile-port = Por defecto, el { $port } o, si está ocupado, el siguiente puerto libre.
help-bonepile-no-browser = Solo muestra la dirección.
help-bonepile-version = Solo muestra la versión.

help-serve = Aloja mesas para otras personas.
help-serve-host = La dirección en la que escucha; 0.0.0.0 son todas.
help-serve-port = Con 0 usa cualquier puerto libre.
help-serve-trust-proxy = Confía en los encabezados X-Forwarded de esta dirección o red.
help-serve-members = Deja entrar solo a quienes abrieron el enlace de invitación.
help-serve-no-limits = Quita los límites de frecuencia, para una prueba de carga.

help-play = Juega una partida en la terminal.
help-play-seats = Quién ocupa cada asiento, como en human,club,human (human es una persona). El nivel de la computadora es { $levels }. Tu propio bot es módulo:Clase o cmd:PROGRAMA. Por defecto, tú, y club en los demás asientos.
help-play-names = Los nombres de las personas, como Ana,Beto.
help-play-save = Guarda aquí, y no en la carpeta de datos.
help-play-resume = Continúa una partida guardada; "last" es la última sin terminar.

help-rules = Explica un juego y sus opciones.

help-replay = Comprueba un registro y muestra la cuenta de cada mano.
help-replay-moves = Muestra también todas las jugadas.

help-review = Califica las decisiones y separa la habilidad de la suerte.
help-review-seat = Muestra solo las decisiones de este jugador.
help-review-all = Muestra todas las decisiones y las cifras de cada conclusión.
help-review-seed = Otra semilla da una segunda opinión.

help-analyse = Aconseja a quien le toca; las fichas ocultas pueden ser "?".

help-verify = Comprueba que los repartos y los dados fueron limpios.

help-arena = Compara jugadores: cada reparto se juega desde cada asiento.
help-arena-bots = Uno por asiento o, si se juega en parejas, uno por pareja: { $levels }; expert@4 para que busque cuatro veces más; o el tuyo como módulo:Clase o "cmd:PROGRAMA ARGUMENTOS".
help-arena-matches = En cada mesa. Se redondea hacia arriba hasta completar los repartos.
help-arena-round-robin = Juega todas las mesas que se pueden formar con los bots, y les da un rating. Se sobreentiende si hay más bots que --players.
help-arena-records = Guarda cada partida en esta carpeta.

help-simulate = Juega muchas manos sueltas y mide el efecto de las reglas.
help-simulate-deals = Cuántas manos con cada conjunto de reglas.
help-simulate-bot = Quién juega en todos los asientos: { $levels }, o el tuyo como módulo:Clase o "cmd:PROGRAMA ARGUMENTOS".
help-simulate-vary = Compara valores de una opción: set=6,9 o tiles=5..9, o solo players para probarlos todos.
help-simulate-csv = Escribe aquí un CSV; con - sale en pantalla.
help-simulate-html = Escribe aquí una página con gráficos.

help-export = Guarda manos del experto contra sí mismo como matrices de NumPy.
help-export-out = Un archivo nuevo, como manos.npz.
help-export-hands = Cuántas manos jugar. Cada una es la primera de una partida.
help-export-budget = El múltiplo de la búsqueda habitual del experto, de 0.01 a 100.

help-members = Reserva un servidor para sus miembros, con un enlace de invitación.
help-members-action = "show" muestra el enlace, y es la acción por defecto. "on" deja entrar solo a los miembros. "new" cambia el enlace y anula el anterior. "off" deja entrar a todos.

help-backup = Copia la base de datos a un archivo, aunque el servidor esté en marcha.
help-backup-file = Un archivo nuevo; o una carpeta, donde se nombra por la fecha; o - para la salida estándar. Por defecto, esta carpeta.

help-restore = Restaura una copia en una base de datos que ningún servidor esté usando.
help-restore-file = Una copia de seguridad, o - para la entrada estándar.
help-restore-replace = Reemplaza lo que haya en la base de datos, después de copiarlo.
