## How to play

train-guide-aim = Juega todas tus fichas antes que nadie. Las que te queden cuentan en tu contra, así que conviene sumar poco.
train-guide-trains-title = Cada quien tiene su tren
train-guide-trains = Todos los trenes salen de un doble, la locomotora: el { $engine } en la primera mano.
train-guide-turn = En tu turno, pon una ficha que encaje al final de tu tren o del tren mexicano, que es de todos.
train-guide-engine = La locomotora
train-guide-mexican = Tren mexicano
train-guide-first-title = El primer turno es largo
train-guide-first = Juegas solo en tu tren, pero pones todas las fichas que logres encadenar, o una sola si prefieres. Después las juegas todas de una vez. Planear mi tren las elige por ti, si juegas contra la computadora o la mesa tiene pistas para todos.
train-guide-marker-title = Si nada encaja
train-guide-marker = Roba una ficha, si queda alguna. Si aun así no puedes jugar, pasas, y tu tren queda con marca. En un tren con marca puede jugar cualquiera. La tuya se quita cuando vuelves a jugar en tu tren.
train-guide-marker-label = marca
train-guide-doubles-title = Cubre los dobles
train-guide-doubles-cover = Tras un doble vuelves a jugar, y tienes que cubrirlo con una ficha de su número.
train-guide-doubles-anywhere = Tras un doble vuelves a jugar, en cualquier tren abierto para ti. Si dejas el doble abierto, quien sigue tiene que cubrirlo con una ficha de su número.
train-guide-doubles-bind = Hasta entonces nadie puede jugar en otro sitio, salvo que no quede ninguna ficha de su número.
train-guide-doubles-later = Esto rige cuando todos han tenido su primer turno.
train-guide-count-title = Cuenta lo que queda
train-guide-count = La mano termina cuando alguien se queda sin fichas, o cuando el pozo está vacío y ninguna ficha encaja en ningún tren. Cada quien suma a su total los tantos que le quedan.
train-guide-blank = El doble blanco cuesta { $blank }.
train-guide-engines = En cada mano, la locomotora es el doble que sigue hacia abajo.
train-guide-engines-again = Tras el 0-0 vuelve el { $engine }.

## Between hands

train-result-out = Última ficha: { $tile }
train-result-blank = { $pips } + { $blank } por el 0-0
train-result-blocked = El pozo está vacío y ninguna ficha encaja en ningún tren.
train-result-pips = Los tantos que quedan van en contra.
train-sheet-engine = Doble
train-next-engine = Próxima locomotora: { $engine }
