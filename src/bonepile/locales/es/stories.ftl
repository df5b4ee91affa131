### Why the story of a hand from a real table cannot be true. Each reads on from a colon.
### $where is one of the first three messages, and $did one of those after them.

told-in-deal = en el reparto
told-at-line = en la línea { $number }
told-at-move = en la jugada { $number }
told-lacked =
    { $you ->
        [yes] { told-verb-you } { $numbers } { $where }
       *[no] { $name } { told-verb } { $numbers } { $where }
    }
told-verb =
    { $verb ->
        [pass] pasó al
        [draw] tuvo que robar al
       *[other] no pudo seguir al
    }
told-verb-you =
    { $verb ->
        [pass] pasaste al
        [draw] tuviste que robar al
       *[other] no pudiste seguir al
    }
told-failed =
    { $you ->
        [yes] no pudiste sumar { $total } { $where }
       *[no] { $name } no pudo sumar { $total } { $where }
    }
told-moved =
    { $you ->
        [yes] elegiste "{ $move }" { $where }
       *[no] { $name } eligió "{ $move }" { $where }
    }

## The move

error-impossible = eso no pudo pasar: { $why }
error-too_hard = la búsqueda de una forma de repartir las fichas desconocidas llegó a su límite de { $steps } pasos, así que no se sabe si esta mano es posible: indica más fichas, o detente en una jugada anterior
error-unreadable-told = no se entiende esa jugada: { $why }
error-too_large-story = la mano pasa del límite de { $most } jugadas para un análisis
impossible-over = la mano ya había terminado { $where }
impossible-blocked-before = la mano quedó trancada { $where }, porque nadie podía tener ya una ficha que encajara
impossible-no-opening = la mano tiene que empezar con una ficha
impossible-some-higher = alguien tuvo que recibir una ficha que sale antes que el { $tile }
impossible-higher =
    { $you ->
        [yes] recibiste el { $tile }, que sale antes que el { $opened }
       *[no] { $name } recibió el { $tile }, que sale antes que el { $opened }
    }
impossible-blocked =
    { $you ->
        [yes] si tú no tenías una ficha que encajara, nadie la tenía, y la mano ya habría quedado trancada
       *[no] si { $name } no tenía una ficha que encajara, nadie la tenía, y la mano ya habría quedado trancada
    }
impossible-holds =
    { $you ->
        [yes] todavía tienes { $tiles }, así que habrías tenido que jugar
       *[no] { $name } todavía tiene { $tiles }, así que habría tenido que jugar
    }
impossible-holds-number =
    { $you ->
        [yes] estén donde estén las fichas no vistas, tienes algún { $numbers }
       *[no] estén donde estén las fichas no vistas, { $name } tiene algún { $numbers }
    }
impossible-holds-some =
    { $you ->
        [yes] estén donde estén las fichas no vistas, tienes algo que jugar
       *[no] estén donde estén las fichas no vistas, { $name } tiene algo que jugar
    }
impossible-anyhow =
    { $you ->
        [yes] ningún reparto de las fichas no vistas te permite esta jugada
       *[no] ningún reparto de las fichas no vistas le permite esta jugada a { $name }
    }

## Its tiles

impossible-set-aside = el { $tile } se aparta en esta mano
impossible-gone = el { $tile } ya se usó { $where }
impossible-not-in-boneyard = las jugadas anteriores muestran que el { $tile } está en la mano de alguien, no en el pozo
impossible-had =
    { $you ->
        [yes] tú tenías el { $tile } { $where }
       *[no] { $name } tenía el { $tile } { $where }
    }
impossible-lacked =
    { $you ->
        [yes]
            { $drew ->
                [yes] { $did }, y ninguna ficha que robaste desde entonces puede ser el { $tile }
               *[no] { $did } y no has robado desde entonces, así que no puedes tener el { $tile }
            }
       *[no]
            { $drew ->
                [yes] { $did }, y ninguna ficha que robó desde entonces puede ser el { $tile }
               *[no] { $did } y no ha robado desde entonces, así que no puede tener el { $tile }
            }
    }
impossible-pair = { $did }, y con { $tiles } habría podido, así que no tenía las dos
impossible-with = { $did } teniendo el { $other }, así que no tenía también el { $tile }
impossible-never-held = { $did }, así que no puede tener el { $tile }
impossible-last = { $did }, y con el { $tile } habría podido
impossible-undealt =
    { $you ->
        [yes]
            { $drew ->
                [yes] la mano empezó con el { $opened }, así que nadie recibió el { $tile }, y ninguna ficha que robaste puede ser esa
               *[no] la mano empezó con el { $opened }, así que nadie recibió el { $tile }, y no has robado nada
            }
       *[no]
            { $drew ->
                [yes] la mano empezó con el { $opened }, así que nadie recibió el { $tile }, y ninguna ficha que robó { $name } puede ser esa
               *[no] la mano empezó con el { $opened }, así que nadie recibió el { $tile }, y { $name } no ha robado nada
            }
    }
impossible-left =
    { $you ->
        [yes] descartaste una ficha entre { $tiles } { $where }, así que no pudiste quedarte con las dos
       *[no] { $name } descartó una ficha entre { $tiles } { $where }, así que no pudo quedarse con las dos
    }
impossible-all-known =
    { $you ->
        [yes] ya se han visto todas las fichas que tienes, y el { $tile } no es una de ellas
       *[no] ya se han visto todas las fichas que puede tener { $name }, y el { $tile } no es una de ellas
    }
impossible-no-room =
    { $you ->
        [yes] si tuvieras { $tiles }, las demás fichas no vistas no podrían repartirse de acuerdo con las jugadas anteriores
       *[no] si { $name } tuviera { $tiles }, las demás fichas no vistas no podrían repartirse de acuerdo con las jugadas anteriores
    }

## Before the first move

error-not_opener = con estas reglas, ese jugador no puede salir en esta mano
error-not_opener-higher = no puedes salir tú: alguien más tuvo que recibir una ficha que sale antes que todas las tuyas
error-not_opener-yours = te toca salir a ti, porque ninguna ficha sale antes que tu { $tile }
error-bad_hand = indica las { $count } fichas que recibiste: sin repetir, y de las que entran en esta mano
error-own_tile_unknown = tus propias fichas las conoces: indica cuál fue
error-bad_step = la posición solo tiene { $count } jugadas
error-bad_standing-played = el número de manos ya jugadas va de 0 a { $most }
error-bad_standing-scores = indica { $players } puntuaciones, una por jugador, de 0 a { $most }
error-bad_standing-partners = los de una pareja tienen los mismos puntos
error-bad_standing-first-hand = nadie tiene puntos antes de la primera mano
error-bad_standing-over = con esas manos y esos puntos, la partida ya terminó
error-bad_link = este enlace está cortado o mal escrito, así que no lleva a ninguna posición
error-bad_link-advice = Pídelo de nuevo y cópialo entero.
