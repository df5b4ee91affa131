## What to do now

diominoes-prompt-throw = Elige los dados; luego suma su total con dos fichas.
diominoes-prompt-again = ¿Te plantas con { $points } puntos o tiras otra vez?
diominoes-prompt-pair = Elige dos fichas con extremos que sumen { $total }.
diominoes-prompt-second = Ahora, una ficha para llegar a { $total }.
diominoes-prompt-last-tile = ¿Tu última ficha suma { $total }? Tócala.
diominoes-prompt-none = No puedes sumar { $total }.
diominoes-prompt-lost = No puedes sumar { $total }: pierdes los { $points }.
diominoes-prompt-scrap = Toca la ficha del par que quieras descartar. La otra vuelve a tu mano.
diominoes-waiting-throw = A { $name } le toca tirar.
diominoes-waiting-decide = { $name } tiene { $points } en juego. ¿Se planta o sigue?
diominoes-waiting-answer = ¿Podrá { $name } sumar { $total }?
diominoes-waiting-scrap = A { $name } le toca descartar.

## Buttons and labels

diominoes-dice =
    { $count ->
        [one] { $count } dado
       *[other] { $count } dados
    }
diominoes-throw-dice =
    { $count ->
        [one] Tirar { $count } dado
       *[other] Tirar { $count } dados
    }
diominoes-gamble = { $points } o 0
diominoes-stop = Plantarse
diominoes-keep = guardar { $points }
diominoes-pass = Pasar
diominoes-cannot = Pasar los dados
diominoes-rethink = Cambiar mi respuesta
diominoes-lay-tiles = Poner { $tiles }
diominoes-scrap-tile = Descartar el { $tile }
diominoes-make = Suma
diominoes-scrapped =
    { $count ->
        [one] { $count } descartada
       *[other] { $count } descartadas
    }
diominoes-pot-risk = en juego
diominoes-pot-saved = a salvo
diominoes-pot-lost = perdidos
diominoes-wrong-tile = Esta vez no: { $sum }, y necesitas { $total }.

## The counting aid

diominoes-aid-ways = Todas las formas de sumar este total
diominoes-aid-totals = Totales que puede sumar tu mano
diominoes-aid-odds = Si tiras
diominoes-aid-dice = Dados
diominoes-aid-chance = Probabilidad
diominoes-aid-win = Ganas
diominoes-aid-lose = Pierdes
diominoes-aid-after-scrap = Si descartas el { $tile }

## In place of a hint, where the teacher leaves the total or the tiles to the pupil

diominoes-method-dice = Empieza por el dado mayor y sigue contando.
diominoes-method-pair = Elige un extremo de una ficha. ¿Cuánto te falta? Búscalo en otra ficha.
diominoes-method-last-tile = Suma los extremos de tu ficha. ¿Da lo mismo que los dados?
