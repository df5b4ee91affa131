### The commands of a host: members, backup and restore.

error-refused-database-missing = no hay una base de datos de Bonepile en { $place }: inicia el servidor una vez, indica su mismo --database o ejecuta esto con su usuario
error-refused-database-older = la base de datos es de un Bonepile anterior: inicia el servidor una vez para actualizarla
error-refused-database-change = no se puede modificar la base de datos { $place }: { $cause }

## Members

serve-for-members = Es solo para miembros. "bonepile members" muestra el enlace de invitación.
members-are-invited = Solo pueden entrar los miembros. Dales este enlace:
members-changed = El enlace anterior ya no sirve, y todos deben abrir el nuevo.
members-none = Cualquiera puede entrar. "bonepile members on" lo reserva para miembros.
members-no-address = Si los jugadores usan otra dirección, indícala con --public-url.

## Backups

backup-done =
    { $count ->
        [one] Se copió 1 partida en { $path }
       *[other] Se copiaron { $count } partidas en { $path }
    }
error-backup-exists = { $path } ya existe: elige otro nombre, o indica una carpeta
error-backup-terminal = una copia de seguridad no es texto: usa - solo con una tubería o una redirección
error-refused-backup-failed = no se puede copiar { $place }: { $cause }
error-refused-backup-of-damaged = la base de datos { $place } está dañada, así que no se hizo ninguna copia
restore-done =
    { $count ->
        [one] Se restauró 1 partida en { $place }
       *[other] Se restauraron { $count } partidas en { $place }
    }
restore-kept = Lo que contenía antes está en { $path }
restore-members = Es solo para miembros, y su enlace es { $kept ->
        [yes] el mismo de antes
       *[no] el de la copia
    }.
error-restore-copy = no se puede copiar { $path } a la carpeta temporal { $folder }: { $cause }
error-refused-restore-unprepared = no se puede preparar su duplicado { $place }: { $cause }
error-refused-restore-wrong = esto no es una copia de seguridad de Bonepile
error-refused-restore-dump = esto es un volcado del propio PostgreSQL: usa pg_restore
error-refused-restore-damaged = esta copia de seguridad está dañada o incompleta
error-refused-restore-newer = esta copia la hizo un Bonepile más reciente: actualiza para restaurarla
error-refused-restore-in-use = la base de datos { $place } está en uso: detén primero todos los servidores
error-refused-restore-not-empty = la base de datos { $place } no está vacía: --replace copia lo que contiene y después lo reemplaza
error-refused-restore-over-damaged = la base de datos { $place } está dañada: muévela a otro lugar, con sus archivos -wal y -shm, y restaura de nuevo
error-refused-restore-failed = no se puede restaurar en { $place }, y sus datos quedan como estaban: { $cause }
