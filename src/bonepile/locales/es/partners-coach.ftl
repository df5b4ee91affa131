partners-coach-player =
    { $you ->
        [yes] ti te
       *[no] { $name } le
    }

## The opening

reason-yields =
    { $you ->
        [yes] Ningún número está en más de { $count } de las { $tiles } fichas, así que quizá tú tengas mejor salida.
       *[no] Ningún número está en más de { $count } de las { $tiles } fichas, así que quizá { $name } tenga mejor salida.
    }
reason-keeps_opening = Con esta mano conviene salir: { $count } de sus { $tiles } fichas llevan el { $number }.

## Blocks

partners-coach-count =
    { $rule ->
        [side] Gana el equipo con menos tantos: con { $pips } en la mano, este tendría unos { $ours }, y a { partners-coach-player } quedarían unos { $theirs } con la pareja.
        [player] Gana quien tenga menos tantos: aquí quedan { $pips }, y de los rivales el mínimo sería de unos { $theirs }, los que a { partners-coach-player } quedarían.
        [partner] Gana quien tenga menos tantos: la pareja tendría unos { $ours }, y de los rivales el mínimo sería de unos { $theirs }, los que a { partners-coach-player } quedarían.
       *[blocker] Cuentan quien tranca y el siguiente: aquí quedan { $pips }, y a { partners-coach-player } quedarían unos { $theirs } tantos.
    }
reason-blocks_to_win = Tranca el juego. { partners-coach-count }
reason-block_would_lose = { $against } trancaría el juego. { partners-coach-count }
reason-lighter_for_block =
    { $count ->
        [one] Suelta un tanto más que { $against }, y los tantos deciden el tranque.
       *[other] Suelta { $count } tantos más que { $against }, y los tantos deciden el tranque.
    }

## Bonuses

reason-holds_key = La última ficha, el { $tile }, queda de llave: ninguna otra encaja en los extremos, y la mano vale dos puntos.
reason-capicu_in_reach = La última ficha, el { $tile }, encaja entonces por los dos lados: capicú, que vale { $points }, si la vuelta llega con los mismos números.
reason-chuchazo_in_reach = Guarda el 0-0 para el final, con un 0 abierto: terminar con él es chuchazo, y vale { $points }.
reason-sweeps = Hace pasar a los otros tres: pase corrido, que vale { $points }.
reason-salida_in_reach = Si a { partners-coach-player } toca pasar, puede haber pase de salida, que vale { $points }. Las fichas sin ver que encajan son { $count }, frente a { $instead } tras { $against }.

## Doubles

reason-double_would_die = Tras { $against }, el { $tile } quedaría ahorcado: ya ninguna ficha podría abrir su número.
reason-kills_double = Ahorca el { $tile }: ya ninguna ficha puede abrir su número, y por los pases se sabe que la pareja no lo tiene.
reason-double_at_risk =
    { $count ->
        [one] Suelta el doble antes de que lo ahorquen: { $against } tapa el { $number }, y solo una ficha podría abrirlo de nuevo.
       *[other] Suelta el doble antes de que lo ahorquen: { $against } tapa el { $number }, y solo { $count } fichas podrían abrirlo de nuevo.
    }

## Numbers

partners-coach-opened =
    { $you ->
        [yes] tú saliste con él
       *[no] { $name } salió con él
    }
partners-coach-put =
    { $you ->
        [yes] tú lo pusiste
       *[no] { $name } lo puso
    }
partners-coach-shown =
    { $how ->
        [opened] { partners-coach-opened }
       *[played]
            { $times ->
                [one] { partners-coach-put } antes
               *[other] { partners-coach-put } { $times } veces
            }
    }
reason-keeps_partners = Respeta el número de la pareja: { $against } taparía el { $number }, y { partners-coach-shown }.
reason-opens_partners = Abre el número de la pareja, el { $number }: { partners-coach-shown }.
reason-covers_rivals = Tapa el número de un rival, el { $number }: { partners-coach-shown }, y { $against } lo dejaría abierto.
reason-denies_rivals = { $against } abriría el número de un rival, el { $number }: { partners-coach-shown }.
reason-repeats =
    { $count ->
        [one] Repite el { $number }, con lo que la pareja sabe a qué número jugar, y guarda otro para seguir.
       *[other] Repite el { $number }, con lo que la pareja sabe a qué número jugar, y guarda { $count } más para seguir.
    }
reason-squares = Cuadra el juego al { $number }, con { $count } más en la mano. Las fichas sin ver que encajan bajan a { $unseen }, frente a { $instead } tras { $against }.
