error-bad_record = línea { $line }: { $reason }
error-bad_record-advice = Corrige el archivo y vuelve a abrirlo.
record-misspelt = { $text }: { $hint }

## The file

record-too-large = el registro pasa del límite de 10 MB
record-damaged = el archivo está dañado: no es { $encoding } válido
record-empty = el registro está vacío: debería empezar con "{ $version }"
record-no-version = esto no es un registro de Bonepile: ninguna línea dice "{ $version }"
record-version = esta versión lee registros "{ $version }", no { $given }

## Headers

record-no-game = el registro no dice de qué juego es: agrega una línea como "game: { $example }"
record-not-a-header = { $text } no es un encabezado como "players: 2"
record-no-hand-line = falta la línea "hand", que empieza la mano, antes de { $text }
record-unknown-header = no existe el encabezado { $key }: { $hint }
record-repeated-header = { $key } ya aparece en la línea { $line }
record-foreign-option = "{ $key }" es una opción de { $owner }, no de { $game }
record-header-needs-seat = a este encabezado le falta el asiento, como en "{ $header } A:"
record-spare-name = el asiento { $seat } tiene nombre, pero solo hay { $players } jugadores
record-bell-number = "bell" lleva el número de la última mano, como en "bell: 3", no { $given }
record-late-header = los encabezados van antes de la primera mano

## Deals

record-colon-after-hand = una mano empieza con la línea "hand", sin dos puntos
record-hand-not-over = la mano anterior no ha terminado: le toca a { $seat }
record-no-tiles = el reparto está incompleto: { $seat } no tiene fichas
record-deal-expected = el reparto está incompleto: aquí debería ir "{ $seat } deal"
record-unknown-word = no se reconoce la palabra { $word }: { $hint }
record-tile-count =
    { $count ->
        [one] { $seat } recibe { $count } ficha en vez de { $tiles }
       *[other] { $seat } recibe { $count } fichas en vez de { $tiles }
    }
record-far-too-many-tiles = { $seat } recibe más de { $tiles } fichas
record-outside-set = el { $tile } no existe en un dominó de doble { $set }
record-set-aside = el { $tile } se aparta en esta mano, y no se puede repartir
record-dealt-twice = el { $tile } se reparte dos veces

## Moves

record-not-a-move = { $text } no es una jugada: las jugadas empiezan con un asiento, como en "A pass"
record-colon-after-seat = después del asiento no van dos puntos: escribe la jugada como en "A pass"
record-out-of-turn = le toca a { $due }, no a { $seat }
record-no-chance = en "{ $move }" no interviene el azar: no lleva nada después
record-hand-over = la mano ya había terminado: la siguiente empieza con una línea "hand"
record-match-over = la partida ya había terminado

## A record for `bonepile analyse`, which may have "?" for a hidden tile

record-unknown-tile = "?" representa una ficha desconocida, y solo lo aceptan "bonepile analyse" y la página de análisis: indica la ficha, o usa uno de los dos
record-unknown-earlier = una mano terminada está a la vista de todos, así que no puede llevar "?": indica sus fichas, o quítala y pon los encabezados "played:" y "scores:"
record-unknown-seen = todos ven las fichas de esta jugada, así que no puede llevar "?"
record-unknown-apart = escribe un "?" por cada ficha desconocida, con espacios entre ellos, como en "B deal 6-4 ? ?"
record-drawn-or-unknown = di qué ficha se robó, como en "{ $move } = 6-4", o escribe "{ $move } = ?" si no la viste
record-own-unknown = le toca a { $seat }, que conoce estas fichas: indícalas, o termina el registro en el turno de quien tiene las fichas que conoces
record-opener-unknown = en esta mano tiene que salir alguien cuyas fichas no se conocen: sigue hasta el turno de quien tiene las fichas que conoces
record-nobody-moves = la mano terminó, así que no hay a quién aconsejar: termina el registro antes de la jugada en duda
record-nobody-known = todos los jugadores tienen algún "?": indica todas las fichas de quien pide consejo
record-no-hand = no se reparte ninguna mano, así que no hay a quién aconsejar
record-no-such-seat = no hay asiento { $seat } con { $players } jugadores
record-too-large-story = el registro pasa del límite de 1 MB para un análisis
record-standing-and-hands = "{ $key }:" sustituye a las manos anteriores, y este registro ya las tiene
record-standing-numbers = "{ $key }:" lleva números enteros, como en "played: 2" y "scores: 45 30"
record-impossible = { $move } es imposible: { $why }

## The proof

proof-holds =
    { $count ->
        [one] todo el azar de la mano se deduce del secreto sellado
       *[other] todo el azar de las { $count } manos se deduce del secreto sellado
    }
proof-holds-duplicate = { $holds }. Es una partida duplicada: todas las mesas de la ronda tenían ese secreto y nadie agregó azar, así que esto no demuestra que el servidor lo sacara al azar
proof-other-deal = { $seat } debería haber recibido { $tiles }
proof-other-outcome = la prueba da "{ $due }", no "{ $written }"
error-bad_proof-lot = el registro dice "first: { $written }", pero el sorteo da { $lot }
error-bad_proof-no-commit = el registro no incluye la prueba: no tiene el encabezado "commit"
error-bad_proof-no-secret = el registro no tiene el encabezado "reveal": el secreto se revela cuando la partida termina o se abandona
error-bad_proof-secret-digits = "reveal" debe tener 64 dígitos hexadecimales en minúsculas
error-bad_proof-other-secret = el secreto revelado no es el que se selló
error-bad_proof-spare-entropy = aparece "{ $key }", pero solo hay { $players } jugadores
error-bad_proof-entropy-digits = "{ $key }" debe tener de 1 a 64 dígitos hexadecimales en minúsculas
