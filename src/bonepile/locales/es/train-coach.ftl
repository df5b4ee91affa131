## The counting aid

train-aid-plan = Tu tren planeado
train-aid-spare = Fichas sueltas
train-aid-amount =
    { $count ->
        [one] una ficha
       *[other] { $count } fichas
    }, { $pips ->
        [one] un tanto
       *[other] { $pips } tantos
    }
train-aid-no-plan = Ninguna de tus fichas tiene el { $number } que pide tu tren.
train-aid-blank = El 0-0 te suma { $cost } puntos si te quedas con él.
train-aid-unseen = Fichas sin ver con cada número
train-aid-unseen-of = { $number }: { $count } sin ver
train-aid-where = Fichas en otras manos: { $held }. En el pozo: { $boneyard }.
train-aid-dead =
    { $count ->
        [one] El { $tiles } sería un doble muerto: no queda ninguna ficha que lo cubra.
       *[other] { $tiles } serían dobles muertos: no queda ninguna ficha que los cubra.
    }
train-aid-lacks = Números que un jugador no tiene
train-aid-lacks-help = Quien roba o pasa muestra que no tiene ninguno de los números en los que podía jugar.
train-aid-lacks-none = Por ahora, ningún robo ni pase descarta un número.

## What a move does to the planned train

train-coach-next =
    { $next ->
        [none] Así
       *[other] Con { $next } a continuación,
    }
reason-begins_train = Un buen tren: { $train }.
reason-begins_short_train =
    { $kept ->
        [one] { reason-begins_train } Se guarda una, para no robar luego.
       *[other] { reason-begins_train } Se guardan { $kept }, para no robar luego.
    }
reason-last_tiles =
    { $last ->
        [one] Es la última ficha, así que esta mano no suma puntos.
       *[other] Las últimas { $last } fichas se pueden jugar en este turno, y así esta mano no suma puntos.
    }
reason-follows_plan = Sigue el tren planeado.
reason-spares_plan = Usa una ficha suelta.
reason-breaks_plan = { train-coach-next } se rompe el tren planeado, que pierde { $lost }: { train-coach-lost }.
reason-risks_double =
    { $boneyard ->
        [0] { train-coach-next } se acaba en un doble al que no sigue ninguna ficha de la mano, a costa de pasar.
       *[other] { train-coach-next } se acaba en un doble al que no sigue ninguna ficha de la mano, a costa de robar.
    }
train-coach-lost =
    { $lost_pips ->
        [one] un tanto
       *[other] { $lost_pips } tantos
    }
reason-changes_plan =
    { $planned ->
        [0] { train-coach-next } no queda ninguna ficha para el tren planeado.
       *[other] { train-coach-next } cambia el tren planeado.
    }

## Reasons

# Va siempre tras «a»: «a ti te queda», «a Ana le queda».
train-coach-player =
    { $you ->
        [yes] ti te
       *[no] { $name } le
    }
train-coach-nearly-out =
    { $count ->
        [one] A { train-coach-player } queda solo una ficha
       *[other] A { train-coach-player } quedan solo { $count } fichas
    }
train-coach-pips =
    { $pips ->
        [one] un tanto
       *[other] { $pips } tantos
    }
reason-goes_out_first =
    { $count ->
        [one] { $against } dejaría una ficha en la mano.
       *[other] { $against } dejaría { $count } fichas en la mano.
    }

## The long first turn

reason-longer_train = Son { $count } fichas; con { $against }, { $instead } como mucho.
reason-longer_plan = En total son { $count }; con { $against }, { $instead } como mucho.
reason-heavier_train = Suelta { train-coach-pips }; el más largo desde { $against }, { $instead }.
reason-lighter_spares = Las fichas sueltas suman { train-coach-pips }; con { $against }, { $instead }.
reason-lays_double = Incluye el { $tile }, difícil de colocar después, que queda fuera del más largo desde { $against }.
reason-keeps_too_many = Parar ya guardaría { $count }: demasiadas.
reason-keeps_more_plays =
    { $instead ->
        [0] El mejor tren desde { $against } no guarda ninguna.
       *[other] El mejor tren desde { $against } guarda solo { $instead }.
    }
reason-lays_blank = Suelta el 0-0, que vale { $cost } y queda fuera del tren más largo desde { $against }.
reason-lays_on =
    { $count ->
        [one] Parar dejaría en la mano { train-coach-pips } más: demasiado riesgo.
       *[other] Parar guardaría estas { $count } fichas y { train-coach-pips }: demasiado.
    }
reason-keeps_a_play = Guardar el { $tile } puede evitar un robo, y el resto del tren solo suma { train-coach-pips }.
reason-time_to_keep =
    { $count ->
        [one] Guardar la última del tren puede evitar un robo: a { train-coach-player } quedan { $theirs }, así que hay tiempo de jugarla.
       *[other] Guardar las últimas { $count } del tren puede evitar robos: a { train-coach-player } quedan { $theirs }, así que hay tiempo de jugarlas.
    }

## Later turns

train-coach-then =
    { $then ->
        [none] { $against }
       *[other] { $against }, con { $then } a continuación,
    }
reason-would_break =
    { $many ->
        [0] { train-coach-then } rompería el plan, que perdería { $tiles }: { train-coach-pips }.
       *[other] { train-coach-then } rompería el plan, que perdería { $many } fichas: { train-coach-pips }.
    }
reason-train_can_wait = { $against } puede esperar: sin marca, nadie más juega ahí.
reason-takes_marker_off = Quita la marca, y ya nadie más puede cambiar ese tren.
reason-uses_marked =
    { $you ->
        [yes] Aprovecha tu tren antes de que pierda la marca.
       *[no] Aprovecha el tren de { $name } antes de que pierda la marca.
    }
reason-keeps_owner_stuck =
    { $you ->
        [yes] Tu tren sigue atascado en el { $number }. { $against } le pondría un { $then }, que quizá tengas.
       *[no] El tren de { $name } sigue atascado en el { $number }. { $against } le pondría un { $then }, que quizá tenga.
    }
reason-fewer_spares =
    { $count ->
        [0] No queda ninguna ficha suelta, frente a { $instead } tras { $against }.
        [one] Queda una ficha suelta, frente a { $instead } tras { $against }.
       *[other] Quedan { $count } fichas sueltas, frente a { $instead } tras { $against }.
    }
train-coach-may-hold =
    { $you ->
        [yes] las fichas que tú puedes tener
       *[no] las fichas que puede tener { $name }
    }
train-coach-fits =
    { $fits ->
        [0] no encaja ninguna
        [one] encaja una
       *[other] encajan { $fits }
    }
reason-guards = { train-coach-nearly-out }, y de las posibles { train-coach-fits }, frente a { $instead } tras { $against }.
reason-fewer_fits = De { train-coach-may-hold } { train-coach-fits }, frente a { $instead } tras { $against }.
reason-sheds_blank = Suelta el 0-0, que suma { $cost } puntos si se queda en la mano.
reason-sheds_blank_in_time = { train-coach-nearly-out }: es hora de soltar el 0-0, que suma { $cost } puntos si se queda en la mano.

## Doubles

reason-double_and_cover = El { $tile } cubre el doble: se van dos fichas en un turno.
reason-double_and_another = El doble da otra jugada, y el { $tile } se va también, en otro tren.
reason-dead_double = Ya nada puede cubrir el doble { $number }: no obliga a nadie, y puede seguir el { $tile }.
reason-would_draw = Nada en la mano puede seguir a { $against }: costaría un robo, y quizá la marca.
reason-would_pass = Nada en la mano puede seguir a { $against }: costaría un pase y la marca.
reason-covers_double = Cubre el doble { $number }, que tras { $against } detendría todos los trenes.
train-coach-left-open =
    { $draws ->
        [0] el doble { $number } queda abierto
       *[other] el doble { $number } queda abierto si la ficha robada no lo cubre
    }
reason-double_only_ours = Solo esta mano puede cubrir el doble { $number }: hasta entonces nadie más juega.
reason-double_lacked =
    { $you ->
        [yes] Ya mostraste que no tienes ningún { $number }, y { train-coach-left-open }: detiene todos los trenes.
       *[no] { $name } ya mostró que no tiene ningún { $number }, y { train-coach-left-open }: detiene todos los trenes.
    }
reason-double_delays =
    { $covers ->
        [one] { train-coach-nearly-out }, y esto da tiempo: { train-coach-left-open }, y entonces solo se puede jugar una de las fichas sin ver.
       *[other] { train-coach-nearly-out }, y esto da tiempo: { train-coach-left-open }, y entonces solo se pueden jugar { $covers } de las fichas sin ver.
    }

## Planning a train in the rack

train-rack-plan = Planear mi tren
train-rack-chained = en tu tren planeado
train-rack-planned =
    Tren planeado: { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }, y { $spare ->
        [0] ninguna suelta
        [one] { $spare } suelta
       *[other] { $spare } sueltas
    }.
train-rack-first =
    { $kept ->
        [one] El entrenador pondría { $now } y guardaría una, para no robar después.
       *[other] El entrenador pondría { $now } y guardaría { $kept }, para no robar después.
    }
train-rack-nothing = Ninguna de tus fichas encaja en el { $number } de tu tren.
