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
reason-begins_train = Un buen tren desde aquí: { $train }.
reason-begins_short_train =
    { $kept ->
        [one] { reason-begins_train } Se detiene antes del final y guarda una ficha que lo sigue, que puede evitar un robo más adelante.
       *[other] { reason-begins_train } Se detiene antes del final y guarda { $kept } fichas que lo siguen, que pueden evitar robos más adelante.
    }
reason-last_tiles =
    { $last ->
        [one] Es la última ficha, así que esta mano no suma puntos.
       *[other] Las últimas { $last } fichas se pueden jugar en este turno, y así esta mano no suma puntos.
    }
reason-follows_plan = Sigue el tren planeado.
reason-spares_plan = Usa una ficha suelta y deja entero el tren planeado.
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
        [0] { train-coach-next } no queda en la mano ninguna ficha para el tren planeado.
        [one] { train-coach-next } cambia el tren planeado, al que le queda una ficha por poner.
       *[other] { train-coach-next } cambia el tren planeado, al que le quedan { $planned } fichas por poner.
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

reason-longer_train = Pone { $count } fichas, frente a { $instead } del tren más largo desde { $against }.
reason-longer_plan = Con lo que guarda llega a { $count } fichas, frente a { $instead } del tren más largo desde { $against }.
reason-heavier_train = Suelta { train-coach-pips }, frente a { $instead } del tren más largo desde { $against }.
reason-keeps_too_many = Terminar el turno ahora guardaría { $count }, y son demasiadas: en los demás turnos suele irse una sola ficha.
reason-keeps_more_plays =
    { $instead ->
        [0] El mejor tren hallado desde { $against } no guarda ninguna, y pronto podría tocar robar.
       *[other] El mejor tren hallado desde { $against } guarda solo { $instead }.
    }
reason-lays_blank = Así se va el 0-0, que suma { $cost } puntos si se queda en la mano. El tren más largo desde { $against } lo deja fuera.
reason-lays_on =
    { $count ->
        [one] Terminar el turno ahora dejaría esta ficha en la mano, y ningún otro turno permite poner todo un tren.
       *[other] Terminar el turno ahora dejaría en la mano estas { $count } fichas, con { train-coach-pips }, y ningún otro turno permite poner todo un tren.
    }
reason-keeps_a_play = Terminar el turno guarda el { $tile } como jugada para más adelante, lo que puede evitar un robo y una marca.
reason-stops_before_double = Seguir con { $against } acabaría el tren en el { $tile }, un doble abierto que ninguna ficha de la mano cubre.

## Later turns

train-coach-then =
    { $then ->
        [none] { $against }
       *[other] { $against }, con { $then } a continuación,
    }
reason-would_break = { train-coach-then } rompería el plan, que perdería { $tiles }: { train-coach-pips }.
reason-train_can_wait = { $against } puede esperar: nadie más juega en ese tren mientras no tenga marca.
reason-takes_marker_off = Quita la marca, y los demás ya no pueden cambiar ese tren. { $against } la dejaría puesta.
reason-uses_marked =
    { $you ->
        [yes] Aprovecha tu tren mientras tiene marca, una ocasión que puede no durar hasta el próximo turno.
       *[no] Aprovecha el tren de { $name } mientras tiene marca, una ocasión que puede no durar hasta el próximo turno.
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
        [0] no se podría jugar ninguna de { train-coach-may-hold }
        [one] se podría jugar una de { train-coach-may-hold }
       *[other] se podrían jugar { $fits } de { train-coach-may-hold }
    }
reason-guards = { train-coach-nearly-out }, y esto es más seguro: { train-coach-fits }, frente a { $instead } tras { $against }.
reason-fewer_fits = Es más difícil de seguir: { train-coach-fits }, frente a { $instead } tras { $against }.
reason-sheds_blank = Suelta el 0-0, que suma { $cost } puntos si se queda en la mano.
reason-sheds_blank_in_time = { train-coach-nearly-out }: es hora de soltar el 0-0, que suma { $cost } puntos si se queda en la mano.

## Doubles

reason-double_and_cover = Un doble da otra jugada, y el { $tile } está en la mano para cubrirlo: se van los dos en un turno.
reason-double_and_another = Un doble da otra jugada, y el { $tile } encaja en otro tren: se van los dos en un turno.
reason-dead_double = Es una jugada gratis: no queda ninguna ficha que cubra el doble { $number }, así que no obliga a nadie, y el { $tile } puede ir enseguida.
reason-would_draw = { $against } es un doble al que no puede seguir ninguna ficha de la mano. Obligaría a robar, y a poner la marca si la ficha robada no encaja.
reason-would_pass = { $against } es un doble al que no puede seguir ninguna ficha de la mano. Sin nada que robar, obligaría a pasar y a poner la marca.
reason-covers_double = Cubre el doble { $number }. { $against } lo dejaría abierto, y un doble abierto detiene todos los demás trenes.
train-coach-left-open =
    { $draws ->
        [0] el doble { $number } queda abierto
       *[other] el doble { $number } queda abierto si la ficha robada no lo cubre
    }
reason-double_only_ours = El doble { $number } queda abierto, y todas las fichas que lo cubren están en la mano: nadie más puede jugar hasta que se cubra.
reason-double_lacked =
    { $you ->
        [yes] Ya mostraste que no tienes ningún { $number }, y { train-coach-left-open }. Mientras siga así, no se puede jugar en otro tren.
       *[no] { $name } ya mostró que no tiene ningún { $number }, y { train-coach-left-open }. Mientras siga así, no se puede jugar en otro tren.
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
