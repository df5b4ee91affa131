### The player's own page, and the page of a private link.

me-title = Tu perfil
me-name-help = Los demás ven tu nombre y tu cara en la mesa. No hay cuentas.
me-name-saved = Tu nombre quedó guardado.
me-face = Tu cara
me-colour = Su color
face-hat = Sombrero
face-glasses = Lentes
face-cap = Gorra
face-shades = Lentes de sol
face-wink = Guiño
face-headphones = Auriculares
face-headband = Cinta
face-bow = Lazo
face-moustache = Bigote
face-curls = Rizos
face-crown = Corona
face-cat = Gato
face-gold = Dorado
face-coral = Coral
face-sky = Celeste
face-lilac = Lila
face-lime = Verde lima
face-pink = Rosa
face-mint = Menta
face-sand = Arena

## Ratings

me-ratings = Ratings
me-no-rating = Termina una partida sin pistas para tener tu primer rating.
me-matches =
    { $matches ->
        [one] { $matches } partida que cuenta
       *[other] { $matches } partidas que cuentan
    }
me-provisional = El signo de interrogación se va en tu décima partida: hasta entonces el rating cambia mucho.
me-counts = ¿Qué cuenta?
me-counts-matches = Toda partida contra la computadora, o contra amigos en sus propios dispositivos. Solo cuentan los puestos, no los puntos.
me-counts-loss = Rendirte, dejar la mesa, borrar una partida en juego o dejar que la computadora la termine por ti cuenta como derrota.
me-counts-week = También una partida en la que pases una semana sin jugar, salvo que juegues a solas y vayas ganando.
me-counts-not = Una partida deja de contar si alguien de la mesa pide una pista o el plan del entrenador, o si varias personas comparten un dispositivo. Los análisis no afectan.
me-counts-scale = Todos empiezan en 1000, la fuerza del nivel 1. Quien tiene 400 puntos más gana unas diez partidas por cada una que pierde. Solo tú ves tu rating.

## Devices

me-devices = Dispositivos
me-device-count =
    { $count ->
        [one] Juegas solo en este dispositivo.
       *[other] Juegas en { $count } dispositivos.
    }
me-devices-help = No hay contraseña, solo la cookie de tu navegador. Con un segundo dispositivo, no pierdes nada si uno se borra o se pierde.
me-add-device = Agregar un dispositivo
me-link-help = Abre esto en tu otro dispositivo. Sirve una sola vez, durante { $minutes } minutos. No lo compartas: quien lo abra podrá jugar en tu nombre.
me-link-expired = Ese enlace venció. Vuelve a agregar un dispositivo para obtener otro.
me-device-added = Tu otro dispositivo quedó agregado.
me-sign-out = Desconectar los demás
me-sign-out-question = ¿Desconectar tus otros dispositivos?
me-sign-out-help =
    { $computer ->
        [yes] Empezarán de cero, y todas tus partidas y ratings se quedan aquí. La computadora donde corre Bonepile sigue conectada.
       *[no] Empezarán de cero, y todas tus partidas y ratings se quedan aquí.
    }
me-sign-out-yes = Desconectarlos

## A private link

me-link-title = ¿Eres tú?
me-unnamed = Un perfil sin nombre
me-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
me-link-brings = Este enlace trae ese perfil a este dispositivo, con sus partidas, asientos y ratings.
me-link-merges =
    { $count ->
        [0] Lo que hayas hecho en este dispositivo se suma a ese perfil, para siempre.
        [one] Este dispositivo tiene una partida propia. Se suma a ese perfil para siempre, con los resultados y problemas que tenga.
       *[other] Este dispositivo tiene { $count } partidas propias. Se suman a ese perfil para siempre, con los resultados y problemas que tenga.
    }
me-link-more-devices =
    { $count ->
        [one] También se une el otro dispositivo en el que ya juegas.
       *[other] También se unen los otros { $count } dispositivos en los que ya juegas.
    }
me-link-warning = Sigue solo si tú creaste este enlace. Quien lo haya creado verá tus fichas y tus partidas.
me-link-yes = Sí, soy yo
me-link-same = Este dispositivo ya juega con este perfil.
me-link-done = Este dispositivo quedó agregado.

## Data

me-data = Tus datos
me-data-help = Un solo archivo guarda tu nombre, ratings, resultados, problemas y partidas.
me-export = Exportar
me-export-partial = Tienes tantas partidas que las más antiguas van en el archivo sin sus jugadas, o no van.
me-erase = Borrar
me-erase-question = ¿Borrar tu perfil?
me-erase-help = Tu nombre, cara, ratings, problemas y partidas se borran para siempre en todos tus dispositivos, y dejas las partidas en juego. Quienes jugaron contigo conservan esas partidas, con tus jugadas y el nombre con que te sentaste.
me-erase-yes = Borrar todo
me-erased = Tu perfil quedó borrado.
