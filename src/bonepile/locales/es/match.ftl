## Who won

wins =
    { $you ->
        [yes] ¡Ganaste!
       *[no] Gana { $name }
    }
team-wins =
    { $you ->
        [yes] ¡Gana tu equipo!
       *[no] Ganan { $names }
    }
share-win = Empate entre { $names }
# $won is one of the three above.
verdict-won = { $won } con { $score }
verdict-won-at-bell = { verdict-won }, al sonar la campana
verdict-to-move = le toca a { $name }
verdict-between-hands = entre dos manos

## What happened

passed =
    { $you ->
        [yes] Pasaste.
       *[no] { $name } pasó.
    }
# For a move that its game has no words for. $move is its spelling in a record.
moved =
    { $you ->
        [yes] Tú: { $move }.
       *[no] { $name }: { $move }.
    }
went-out =
    { $you ->
        [yes] Te quedaste sin fichas
       *[no] { $name } se quedó sin fichas
    }
hand-ended = Terminó la mano
scored =
    { $you ->
        [yes] Te anotas { scored-sum }.
       *[no] { $name } se anota { scored-sum }.
    }
scored-sum = { $sum }
# A name within another sentence.
player-named = { $name }
count-pips =
    { $count ->
        [one] { $count } tanto
       *[other] { $count } tantos
    }
count-tiles =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }

## The table as text

heading-hands = { $game }, mano { $number } de { $length }
heading-target = { $game }, mano { $number }, partida a { $length }
row-game = Juego
row-seat =
    { $points ->
        [one] { $points } punto, { count-tiles }
       *[other] { $points } puntos, { count-tiles }
    }
row-partnered = { $seat }, pareja de { $names }
row-your-hand = Tus fichas
row-turn = Turno
row-task = { $name }: { $task }
# What a player is asked to do, unless the game has a GAME-task.
task = jugar
