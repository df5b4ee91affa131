### Diominoes.

## The first page

diominoes-name = Diominoes
diominoes-pitch = Dominoes with dice. Find the sum, and push your luck.
diominoes-preset-ten-tiles = Two players, 10 tiles

## Options

diominoes-option-rounds = A number of rounds
diominoes-option-rounds-amount = Rounds
diominoes-option-rounds-help = In a round, every player starts one hand.

## What happened

diominoes-threw =
    { $you ->
        [yes] You threw { $sum }.
       *[no] { $name } threw { $sum }.
    }
diominoes-made =
    { $you ->
        [yes] You made { $total } with { $tiles }.
       *[no] { $name } made { $total } with { $tiles }.
    }
diominoes-did-scrap =
    { $you ->
        [yes] You scrapped { $tile }.
       *[no] { $name } scrapped { $tile }.
    }
diominoes-one-of-pair = one of the pair
diominoes-stopped =
    { $you ->
        [yes] You stopped: those points are safe.
       *[no] { $name } stopped: those points are safe.
    }
diominoes-failed =
    { $you ->
        [yes] You could not make it.
       *[no] { $name } could not make it.
    }
diominoes-lost-turn =
    { $you ->
        [yes] You could not make it, and lost the turn's points.
       *[no] { $name } could not make it, and lost the turn's points.
    }
diominoes-end-last-tiles = Everyone is down to one tile
diominoes-end-stalled = Nobody made a total in 200 throws
diominoes-end-target = The target is reached
diominoes-tally-thrown = { $count } × { $worth } thrown
diominoes-tally-answered = { $count } × { $worth } answered
diominoes-tally-bonus = { $count } for tiles left

## Errors

error-throw_first = Throw the dice first.
error-must_make = There is a way to make { $total }. Have another look!
error-wrong_total = Good try! Those two can make { $totals }, but you need { $total }.
