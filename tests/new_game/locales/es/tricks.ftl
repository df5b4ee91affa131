### Tricks.

tricks-name = Bazas
tricks-pitch = Sigue el número mayor de la ficha de salida. La ficha más alta con ese número se lleva la baza, y las bazas cuestan puntos.
tricks-goal-hands =
    { $count ->
        [one] Gana quien tenga menos puntos tras { $count } mano.
       *[other] Gana quien tenga menos puntos tras { $count } manos.
    }

## Options

tricks-option-hands-help = Tras este número de manos, gana quien tenga menos puntos.
tricks-option-hands-default = una por jugador
tricks-option-penalty = Castigo
tricks-option-penalty-help = Lo que le cuesta una baza a quien se la lleva: sus tantos o un punto.
tricks-option-penalty-pips = Sus tantos
tricks-option-penalty-one = Un punto

## Play

tricks-task = mostrar una ficha
tricks-row-trick = Baza
tricks-did-show =
    { $you ->
        [yes] Mostraste el { $tile }.
       *[no] { $name } mostró el { $tile }.
    }
tricks-end-played = Se jugaron todas las bazas
error-must_follow = debes mostrar una ficha con un { $number }, porque tienes una
