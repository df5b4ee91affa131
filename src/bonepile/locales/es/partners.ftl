## The first page

partners-name = Parejas
partners-pitch = Dos contra dos, como se juega en el Caribe.
partners-first-hand = Pasa, lee los pases y ayuda a tu pareja, regla por regla.
partners-question = ¿Cuál juegas tú?
partners-answer-venezuelan = A 100, con los tantos de los rivales. Se sale por turnos. Sin premios.
partners-answer-cuban = Doble nueve, diez fichas cada uno. A 100; el tranque es de quien tenga menos.
partners-answer-dominican = A 200, con todos los tantos. 25 por capicú, pase corrido y pase de salida.
partners-answer-puerto-rican = A 500, con premios en las primeras manos. 100 por capicú y chuchazo.
partners-answer-jamaican = Seis a cero: un punto por mano, dos con llave. Si pierdes una, vuelves a cero.
partners-preset-four-hands = Cuatro manos
partners-preset-point-a-hand = Un punto por mano

## Options

partners-option-style = Estilo
partners-option-style-help = Un estilo solo elige los valores iniciales de las demás opciones, y todas se pueden cambiar.
partners-option-style-venezuelan = Venezolano
partners-option-style-cuban = Cubano
partners-option-style-dominican = Dominicano
partners-option-style-puerto-rican = Puertorriqueño
partners-option-style-jamaican = Jamaiquino
partners-option-opening = Primera mano
partners-option-opening-help = En la primera mano sale el doble más alto, o un asiento con la ficha que quiera.
partners-option-opening-double = El doble más alto
partners-option-opening-any = Cualquier ficha
partners-option-lead = Las demás manos
partners-option-lead-help = En las demás manos sale cada asiento por turno, quien ganó la mano anterior, o bien quien ganó o su pareja.
partners-option-lead-rotate = Por turnos
partners-option-lead-winner = Quien ganó
partners-option-lead-side = Quien ganó o su pareja
partners-option-block = Quién gana un tranque
partners-option-block-help = Gana el tranque el equipo con menos tantos, el jugador con menos tantos, o el que tenga menos entre quien trancó y el siguiente.
partners-option-block-side = Por equipos
partners-option-block-player = Por jugador
partners-option-block-blocker = Quien tranca o el siguiente
partners-option-scoring = Puntuación
partners-option-scoring-help = Los ganadores se anotan los tantos de los rivales, todos los tantos, o un punto. En el seis a cero, ganar una mano primero borra los puntos que tengan los rivales.
partners-option-scoring-opponents = Los tantos rivales
partners-option-scoring-all = Todos los tantos
partners-option-scoring-hands = Un punto por mano
partners-option-scoring-love = Seis a cero
partners-option-capicu = Capicú
partners-option-capicu-help = Puntos por terminar con una ficha que encaja en los dos extremos, si son números distintos.
partners-option-chuchazo = Chuchazo
partners-option-chuchazo-help = Puntos por terminar con el 0-0.
partners-option-premiums = Premios
partners-option-premiums-help = Las cuatro primeras manos valen 100, 75, 50 y 25 más.
partners-option-sweep = Pase corrido
partners-option-sweep-help = Puntos por una ficha que hace pasar a los otros tres.
partners-option-salida = Pase de salida
partners-option-salida-help = Puntos si el siguiente pasa a la ficha de salida y la pareja de quien salió juega; el doble de puntos si esa ficha no es un doble.
partners-option-key = Llave
partners-option-key-help = Una mano vale dos puntos si termina con la única ficha que aún podía encajar, en dos extremos distintos.
partners-option-players-help = Siempre cuatro: A y C contra B y D.
partners-option-first-help = El asiento que sale en la primera mano, si se puede salir con cualquier ficha.
partners-option-target-help = La partida termina cuando un equipo llega a estos puntos. A un punto por mano y en el seis a cero, el máximo es 20.

## Defaults that depend on other options, for the rule page

partners-by-style = según el estilo
partners-option-set-default = { partners-by-style }
partners-option-tiles-default = 7 con el doble seis; si no, 10
partners-option-target-default = 6 a un punto por mano y en el seis a cero; si no, { partners-by-style }, y 100 en el jamaiquino
partners-option-opening-default = { partners-by-style }
partners-option-lead-default = { partners-by-style }
partners-option-block-default = { partners-by-style }
partners-option-scoring-default = { partners-by-style }
partners-option-capicu-default = { partners-by-style }
partners-option-chuchazo-default = { partners-by-style }
partners-option-premiums-default = { partners-by-style }
partners-option-sweep-default = { partners-by-style }
partners-option-salida-default = { partners-by-style }
partners-option-key-default = { partners-by-style }

## What happened

partners-yielded =
    { $you ->
        [yes] Le cediste la salida a tu pareja.
       *[no] { $name } le cedió la salida a su pareja.
    }
partners-award-sweep = Pase corrido: { partners-bonus-given }
partners-award-salida = Pase de salida: { partners-bonus-given }
partners-bonus-given =
    { $points ->
        [0] no se anota, porque un premio no puede ganar la partida.
       *[other] { $points } para { partners-whose-side }.
    }
partners-whose-side =
    { $you ->
        [yes] tu equipo
       *[no] el equipo de { $name }
    }
partners-block-tied = Los tantos son { $weights }: hay empate, y nadie gana la mano.
partners-block-won =
    { $rule ->
        [side] Los tantos son { $weights }. Gana el equipo con menos: { $winner }.
        [player] Los tantos son { $weights }. Quien tiene menos gana por su equipo: { $winner }.
       *[blocker] Quien trancó y el siguiente tienen { $weights }. Gana quien trancó, salvo que el siguiente tenga menos: gana { $winner }.
    }
partners-scored =
    { $count ->
        [one] { $names } se anotan { $terms }.
       *[other] { $names } se anotan { $terms } = { $total }.
    }
partners-item =
    { $kind ->
        [opponents] { $points } (los tantos rivales)
        [all] { $points } (todos los tantos)
        [hand] { $points } (la mano)
        [key] { $points } (llave)
        [capicu] { $points } (capicú)
        [chuchazo] { $points } (chuchazo)
        [premium] { $points } (premio)
        [sweep] { $points } (pase corrido)
       *[salida] { $points } (pase de salida)
    }
partners-wiped = Nadie anota, y { $names } pierden lo que llevaban, { $points }: la partida vuelve a cero.

## Errors

error-cannot_yield = solo quien ganó la mano anterior puede ceder la salida a su pareja, antes de la primera ficha y solo con "lead: side"
error-bonus_needs_scoring = { $bonus } necesita la puntuación { $one } o { $other }, no { $scoring }
error-target_too_high = con la puntuación { $scoring } se juega como máximo a { $most }, no a { $target }

## The terminal

partners-row-undealt = Sin repartir
partners-row-out-of-play =
    { $count ->
        [one] { $count } ficha, fuera de juego
       *[other] { $count } fichas, fuera de juego
    }
partners-typed-example = 6-4 left
partners-typed-moves = una jugada, en inglés: play es jugar, pass es pasar, yield es ceder la salida, y left y right son izquierda y derecha; también valen "64 i", "paso" y "ceder"
