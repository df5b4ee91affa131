## The counting aid

fives-aid-scoring = Fichas sin ver que anotarían ahora
fives-aid-none = Ninguna anotaría con la mesa así.
fives-aid-points = Puntos
fives-aid-tiles = Fichas

## What comes before a reason

reason-reaches_target = Con sus { $scored } puntos se llega a la meta de { $target }.
reason-both_score = Anota { $scored }, igual que { $against }.
reason-forgoes = Renuncia a los { $scored } puntos que anota { $against }.

## Reasons

fives-coach-needs =
    { $you ->
        [yes] Te faltan
       *[no] A { $name } le faltan
    }
fives-coach-its =
    { $you ->
        [yes] tus
       *[no] sus
    }
fives-coach-threats =
    { $instead ->
        [one] Tras { $against }, el { $tile } anotaría { $most }.
       *[other] Tras { $against } anotarían { $instead }, como el { $tile }, que daría { $most }.
    }
reason-scores = Anota { $sum }, mientras que { $against } deja la cuenta en { $instead } y no anota.
reason-scores_more = Anota { $sum }, mientras que { $against } solo anota { $instead }.
reason-enters = Anota { $sum }. Para entrar hacen falta { $entry } o más, así que los { $instead } de { $against } no contarían.
reason-guards_target =
    { $count ->
        [0] { fives-coach-needs } { $needs } para ganar, y ninguna de { fives-coach-its } posibles fichas los anota, frente a { $instead } tras { $against }.
        [one] { fives-coach-needs } { $needs } para ganar, y solo una de { fives-coach-its } posibles fichas los anota, frente a { $instead } tras { $against }.
       *[other] { fives-coach-needs } { $needs } para ganar, y { $count } de { fives-coach-its } posibles fichas los anotan, frente a { $instead } tras { $against }.
    }
fives-coach-hand =
    { $you ->
        [yes] tus posibles fichas
       *[no] las posibles fichas de { $name }
    }
reason-leaves_no_score = Deja la cuenta en { $total }, y así no anota ninguna de { fives-coach-hand }. { fives-coach-threats }
reason-leaves_less =
    { $count ->
        [one] Deja la cuenta en { $total }, y así solo anota una de { fives-coach-hand }, que daría { $risk }. { fives-coach-threats }
       *[other] Deja la cuenta en { $total }, y así anotan { $count } de { fives-coach-hand }, { $risk } como mucho. { fives-coach-threats }
    }
reason-scores_next = Después no encaja ninguna ficha oculta, así que el turno vuelve, y entonces el { $tile } anota { $points }.
reason-scores_back = Prepara anotar { $least } o más, sobre todo con el { $tile }. De { fives-coach-hand } encajan { $replies }, y { $count } lo permiten, frente a { $instead } de { $others } tras { $against }.
reason-opens_arms = Abre los brazos de la cruceta, que piden un { $number }. Quedan { $count } en la mano, y hay { $unseen } sin ver.
reason-keeps_arms_shut =
    { $count ->
        [0] Mantiene cerrados los brazos de la cruceta. { $against } los abriría al { $number }, sin ninguno en la mano y con { $unseen } sin ver.
       *[other] Mantiene cerrados los brazos de la cruceta. { $against } los abriría al { $number }, con solo { $count } en la mano y { $unseen } sin ver.
    }
