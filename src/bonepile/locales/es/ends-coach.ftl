## The counting aid

ends-aid-lacks = { $name } no tiene ningún { $numbers }.

## Luck

review-luck-draw = { $sides }: suerte del último robo { $points }.

## Reasons

# Va siempre tras «a»: «a ti te toca», «a Ana le toca».
ends-coach-player =
    { $you ->
        [yes] ti te
       *[no] { $name } le
    }
ends-coach-wanted =
    { $sought ->
        [one] Busca el { $wanted }, una de las { $unseen } fichas sin ver
       *[other] Busca { $wanted }, { $sought } de las { $unseen } sin ver
    }
reason-draws_on = El { $drawn } recién robado no basta.
reason-stops_drawing =
    { $use ->
        [played] Basta de robar: el { $drawn } da una buena jugada.
        [kept] Basta de robar: el { $drawn } respalda esta jugada.
       *[none] Basta de robar.
    }
ends-coach-passed =
    { $you ->
        [yes] pasaste
       *[no] { $name } pasó
    }
ends-coach-could =
    { $you ->
        [yes] podrías
       *[no] { $name } podría
    }
ends-coach-theirs =
    { $theirs ->
        [one] queda una
       *[other] quedan { $theirs }
    }
reason-goes_out = Es la última ficha, y quien se queda sin fichas gana la mano.
reason-out_too_cheap =
    { $count ->
        [one] Terminar ahora daría los tantos de una sola ficha, y aún quedan { $drawable } por robar con las que se puede cargar a un rival.
       *[other] Terminar ahora daría los tantos de solo { $count } fichas, y aún quedan { $drawable } por robar con las que se puede cargar a un rival.
    }
reason-avoids_block = { $against } trancaría el juego cuando las fichas propias aún suman { $pips }.
reason-draws_for_lock = { ends-coach-wanted }, para dejar extremos que solo esta mano pueda seguir.
reason-draws_to_guard = { ends-coach-wanted }, para jugar más seguro: tras { $against }, { ends-coach-could } terminar con { $risk } de ellas.
reason-draws_to_squeeze =
    { $open ->
        [one] { ends-coach-wanted }, para dejar el { $numbers } en los dos extremos: a { ends-coach-player } falta, probablemente.
       *[other] { ends-coach-wanted }, para dejar { $numbers } en los extremos: a { ends-coach-player } faltan, probablemente.
    }
reason-draws_for_an_end = { ends-coach-wanted }, para adueñarse del { $number }: quedaría abierto sin que nadie más pueda jugar ahí.
reason-drains_boneyard = Se lleva la última ficha disponible, y a { ends-coach-player } tocará pasar si no encaja nada.
reason-draws_not_to_cede = { ends-coach-wanted }, para tener un { $number }: { $against } lo dejaría abierto sin ninguno en la mano.
reason-draws_for_control = { ends-coach-wanted }, para dominar el { $number }: la mano tendría { $then } de las { $left } fichas que quedan con él.
reason-draws_for_a_gap =
    { $held ->
        [0] { ends-coach-wanted }: la mano no tiene ningún { $number }, y con ese número podrían dejarla sin jugada.
       *[other] { ends-coach-wanted }: la mano tiene un solo { $number }, poco para seguir ese número.
    }
reason-draws_not_to_stick = { ends-coach-wanted }, para poder seguir: ahora { $against } no dejaría en la mano nada para ningún extremo.
reason-draws_for_choice = { ends-coach-wanted }, para poder elegir: ahora solo se puede jugar el { $tile }.
reason-no_time_to_draw =
    { $count ->
        [one] A { ends-coach-player } queda solo una ficha: la mano puede terminar antes de que se pueda jugar la ficha robada.
       *[other] A { ends-coach-player } quedan solo { $count } fichas: la mano puede terminar antes de que se pueda jugar la ficha robada.
    }
reason-no_need_to_draw = No hacen falta más fichas: quedan { $count }, cuando a { ends-coach-player } { ends-coach-theirs }, y alguna encaja tras cualquier respuesta.
reason-hard_to_follow =
    { $count ->
        [one] Ya es difícil de seguir: después solo encaja una de las { $unseen } fichas sin ver.
       *[other] Ya es difícil de seguir: después solo encajan { $count } de las { $unseen } fichas sin ver.
    }
reason-ahead_in_race =
    { $count ->
        [one] Deja una sola ficha, y a { ends-coach-player } quedan { $theirs }: el final está cerca, y robar lo retrasaría.
       *[other] Deja solo { $count } fichas, y a { ends-coach-player } quedan { $theirs }: el final está cerca, y robar lo retrasaría.
    }
reason-nothing_to_draw_for = No hay qué buscar: ninguna ficha daría por sí sola un extremo propio. Jugar suelta el { $tile }, y robar suma unos { $pips } tantos.
reason-forces_draws =
    { $count ->
        [one] Después no encaja ninguna ficha oculta, así que a { ends-coach-player } toca robar la última ficha disponible.
       *[other] Después no encaja ninguna ficha oculta, así que a { ends-coach-player } toca robar las { $count } fichas disponibles.
    }
reason-blocks = Tranca el juego cuando las fichas propias suman { $pips }; según las fichas sin ver, a { ends-coach-player } quedarían unos { $usual } tantos.
reason-shuts_out = Después solo encajan fichas propias, así que el turno vuelve.
ends-coach-open =
    { $open ->
        [one] Deja el { $numbers } en los dos extremos
       *[other] Deja { $numbers } en los extremos
    }
ends-coach-stuck =
    { $drawable ->
        [0] pasar
       *[other] robar
    }
ends-coach-clue =
    { $clue ->
        [drew] pues ya hubo un robo ahí
        [single] pues solo encaja una ficha sin ver
        [few] pues solo encajan { $count } fichas sin ver
       *[play] a juzgar por lo jugado
    }
reason-probably_stuck = { ends-coach-open }, y lo probable es que a { ends-coach-player } toque { ends-coach-stuck }, { ends-coach-clue }.
reason-sets_up_lock =
    { $replies ->
        [one] Prepara el dominio del juego: solo una ficha puede responder, y entonces el { $tile } deja extremos que solo esta mano puede seguir.
       *[other] Prepara el dominio del juego: tras { $count } de las { $replies } respuestas posibles, una jugada como el { $tile } deja extremos que solo esta mano puede seguir.
    }
reason-longer_run = Alarga el dominio: se van { $count } fichas seguidas sin que nadie más pueda jugar, frente a { $instead } con { $against }.
reason-would_be_stranded = Tras { $against }, { ends-coach-could } responder con { $wanted } y dejar esta mano sin jugada, obligada a { ends-coach-stuck }.
reason-forces_pass =
    { $count ->
        [one] Solo deja abierto el { $numbers }. A { ends-coach-player } tocará pasar, como ya ocurrió con ese número.
       *[other] Deja los números { $numbers } en los extremos. A { ends-coach-player } tocará pasar, como ya ocurrió con cada uno.
    }
reason-must_pass = A { ends-coach-player } tocará pasar: por lo visto hasta ahora, en esa mano no hay ninguna ficha que encaje.
reason-must_draw = A { ends-coach-player } tocará robar: por lo visto hasta ahora, en esa mano no hay ninguna ficha que encaje.
reason-last_fits_both = La última ficha, el { $tile }, encaja entonces en cualquier extremo: una sola jugada no puede taparla.
reason-last_fits = La última ficha, el { $tile }, encaja entonces en un extremo. Tras { $against } no encajaría.
reason-keeps_passed = Deja abierto el { $number } y guarda ese número en la mano; { ends-coach-passed } a ese número.
reason-leaves_passed = Deja abierto el { $number }, un número al que { ends-coach-passed }.
reason-spares_partner = Protege a la pareja: { $against } dejaría abierto el { $number }, un número al que { ends-coach-passed }.
reason-partners_number =
    { $you ->
        [yes] Deja abierto el { $number } para la pareja: jugaste { $count } fichas con ese número.
       *[no] Deja abierto el { $number } para la pareja: { $name } jugó { $count } fichas con ese número.
    }
reason-owns_end =
    { $count ->
        [one] Deja abierto el { $number }, y la última ficha con ese número está en la mano: nadie más puede jugar ahí.
       *[other] Deja abierto el { $number }, y las { $count } fichas que quedan con ese número están en la mano: nadie más puede jugar ahí.
    }
reason-controls = Deja abierto el { $number }, y { $held } de las { $left } fichas que quedan con ese número están en la mano.
reason-guards_last_tile = A { ends-coach-player } queda una ficha, y así las fichas ocultas que encajan bajan a { $count }, frente a { $instead } tras { $against }.
reason-sheds_in_time =
    { $count ->
        [one] A { ends-coach-player } queda solo una ficha y el peso importa: suelta { $more } tantos más que { $against }.
       *[other] A { ends-coach-player } quedan solo { $count } fichas y el peso importa: suelta { $more } tantos más que { $against }.
    }
reason-keeps_answer =
    { $count ->
        [one] Deja extremos en los que encaja una ficha propia. Tras { $against } no encajaría ninguna.
       *[other] Deja extremos en los que encajan { $count } fichas propias. Tras { $against } no encajaría ninguna.
    }
reason-sheds_double =
    { $left ->
        [0] Suelta el doble a tiempo: ninguna otra ficha podría abrirle de nuevo el { $number }.
        [one] Suelta el doble a tiempo: solo otra ficha podría abrirle de nuevo el { $number }.
       *[other] Suelta el doble a tiempo: solo encaja en el { $number }, y quedan { $left } fichas que podrían abrirlo de nuevo.
    }
reason-leaves_drawn =
    { $you ->
        [yes] Deja abierto el { $number }. Ya lo estaba la última vez que robaste, así que es probable que no tengas ninguno.
       *[no] Deja abierto el { $number }. Ya lo estaba la última vez que { $name } robó, así que es probable que no tenga ninguno.
    }
reason-leaves_unlikely = Deja abierto el { $number }, y { $against } deja el { $other }. La probabilidad de que a { ends-coach-player } encaje una ficha ronda el { $chance } % en el { $number } y el { $instead } % en el { $other }.
reason-more_answers =
    { $count ->
        [one] Deja extremos en los que encaja una ficha propia, frente a { $instead } tras { $against }.
       *[other] Deja extremos en los que encajan { $count } fichas propias, frente a { $instead } tras { $against }.
    }
reason-fewer_replies =
    { $count ->
        [one] Deja menos respuestas: encaja una ficha oculta, frente a { $instead } tras { $against }.
       *[other] Deja menos respuestas: encajan { $count } fichas ocultas, frente a { $instead } tras { $against }.
    }
reason-sheds_weight =
    { $count ->
        [one] Suelta un tanto más que el { $tile }, y los que quedan en la mano cuentan al final.
       *[other] Suelta { $count } tantos más que el { $tile }, y los que quedan en la mano cuentan al final.
    }
reason-keeps_number =
    { $count ->
        [one] Mantiene variada la mano: jugar el { $tile } gastaría la última ficha propia con el { $numbers }.
       *[other] Mantiene variada la mano: jugar el { $tile } gastaría la última ficha propia con los números { $numbers }.
    }
