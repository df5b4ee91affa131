diominoes-guide-throw-title = Tira uno o dos dados
diominoes-guide-throw = Quien tira elige. Un dado conviene con números bajos; dos, con números altos.
diominoes-guide-throw-more-title = Tira los dados
diominoes-guide-throw-more = Quien tira elige de 1 a { $most } dados. Pocos convienen con números bajos; muchos, con números altos.
diominoes-guide-make-title = Suma el total
diominoes-guide-make = Elige dos fichas de modo que un extremo de una más un extremo de la otra den el total de la tirada. Quien tira debe hacerlo si puede, y gana 4. Después pueden hacerlo los demás, y ganan 2.
diominoes-guide-scrap-title = Descarta una, guarda otra
diominoes-guide-scrap = Una ficha del par va boca abajo al descarte y la otra vuelve a tu mano. Guarda la que te ayude a sumar más totales.
diominoes-guide-risk-title = ¿Plantarse o seguir?
diominoes-guide-risk = Los puntos de quien tira están en juego. Si te plantas, quedan a salvo. Si sigues, puedes ganar 4 más, pero si fallas pierdes todos los del turno. Los 2 de los demás siempre están a salvo.
diominoes-guide-out-title = Termina con tu última ficha
diominoes-guide-out = Con una sola ficha, sus dos extremos deben sumar la tirada. Entonces ganas además 1 por cada ficha de los demás y la mano termina. También termina si a todos les queda una.
diominoes-guide-win-title = Gana la partida
diominoes-guide-rounds =
    { $count ->
        [one] Cada jugador empieza una mano y gana quien tenga más puntos.
       *[other] Cada jugador empieza { $count } manos y gana quien tenga más puntos.
    }
diominoes-guide-target = Solo cuentan los puntos a salvo, y la partida puede terminar a mitad de una mano.
diominoes-guide-credit = Diominoes es un invento de Chris Smyth (2009).
