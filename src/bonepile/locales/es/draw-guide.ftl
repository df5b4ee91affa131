draw-guide-aim-title = Quédate sin fichas
draw-guide-deal =
    { $tiles ->
        [one] Cada jugador recibe { $tiles } ficha.
       *[other] Cada jugador recibe { $tiles } fichas.
    }
draw-guide-boneyard = El resto queda boca abajo en el pozo.
draw-guide-out-of-play = El resto queda boca abajo, fuera de juego.
draw-guide-lead-highest = Sale quien tenga el doble más alto, con esa ficha; si nadie tiene dobles, se sale con la ficha de más tantos.
draw-guide-lead-rotate = Los jugadores se turnan para salir, con la ficha que quieran.
draw-guide-lead-winner = Quien ganó la mano anterior sale con la ficha que quiera. En la primera mano y tras un empate se sale con el doble más alto o, si no hay, con la ficha de más tantos.
draw-guide-partners-title = Juega en pareja
draw-guide-partners = A y C juegan contra B y D, cada uno frente a su pareja. Los dos suman sus tantos y comparten los puntos.
draw-guide-match-title = Juega en un extremo
draw-guide-match = En tu turno, toca o arrastra una ficha que tenga el número de un extremo de la fila. Aquí, un 2 o un 5. Los dobles se ponen atravesados.
draw-guide-draw-title = Roba o pasa
draw-guide-draw = Si no te encaja ninguna, roba hasta que una encaje.
draw-guide-draw-any = También puedes robar por decisión propia, como suele hacer el Experto para controlar la mano.
draw-guide-draw-needed = No puedes robar mientras tengas una que encaje.
draw-guide-reserve =
    { $count ->
        [one] La última ficha no se roba.
       *[other] Las últimas { $count } fichas no se roban.
    }
draw-guide-then-pass = Si no queda nada que robar, quien no puede jugar pasa.
draw-guide-pass-title = Pasa si no te encaja ninguna
draw-guide-pass = En este juego nadie toma más fichas. Si te encaja alguna, tienes que jugar. Si no, pasas.
draw-guide-out-title = Termina y anota
draw-guide-out-alone = Si juegas tu última ficha, te anotas todos los tantos que les queden a los demás.
draw-guide-out-partners = Si juegas tu última ficha, tu equipo se anota todos los tantos que les queden a los rivales.
draw-guide-out-partners-all = Si juegas tu última ficha, tu equipo se anota todos los tantos que queden, también los de tu pareja.
draw-guide-blocked-title = Si nadie puede jugar
draw-guide-blocked = La mano queda trancada.
draw-guide-blocked-draw = La mano queda trancada cuando ya no hay nada que robar.
draw-guide-blocked-end = La mano queda trancada cuando ya no hay nada que robar, o ya no puede encajar ninguna ficha.
draw-guide-fewest = Gana quien tiene menos tantos,
draw-guide-fewest-partners = Gana la pareja con menos tantos,
draw-guide-tie = Si hay empate, nadie anota.
draw-guide-win-title = Gana la partida
