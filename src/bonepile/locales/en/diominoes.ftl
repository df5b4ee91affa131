### Diominoes.

## The first page

diominoes-name = Diominoes
diominoes-pitch = Dominoes with dice. Find the sum, and push your luck.
diominoes-first-hand = Throw, make the total, scrap and stop, one rule at a time.
diominoes-preset-ten-tiles = Two players, 10 tiles

## Options

diominoes-option-rounds = A number of rounds
diominoes-option-rounds-amount = Rounds
diominoes-option-rounds-help = Play this many rounds: in each, everyone starts once.

## What happened. $you is [log] in the terminal's log of moves, which English tells in the present.

diominoes-threw =
    { $you ->
        [yes] You threw { $sum }.
        [log] { $name } throws { $sum }.
       *[no] { $name } threw { $sum }.
    }
diominoes-made =
    { $you ->
        [yes] You made { $total } with { $tiles }.
        [log] { $name } makes { $total } with { $tiles }.
       *[no] { $name } made { $total } with { $tiles }.
    }
diominoes-made-last =
    { $you ->
        [yes] You make { $total } with your last tile, { $tile }, and go out.
       *[no] { $name } makes { $total } with a last tile, { $tile }, and goes out.
    }
diominoes-did-scrap =
    { $you ->
        [yes] You scrapped { diominoes-scrapped-tile }.
        [log] { $name } scraps { diominoes-scrapped-tile }.
       *[no] { $name } scrapped { diominoes-scrapped-tile }.
    }
diominoes-scrapped-tile =
    { $tile ->
        [unseen] one of the pair
       *[seen] { $tile }
    }
diominoes-stopped =
    { $you ->
        [yes] You stopped: those points are safe.
        [log] { $name } stops, and the turn's points are safe.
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
diominoes-end-stalled = Nobody made any of the last 200 throws
diominoes-end-target = The target was reached
diominoes-tally-thrown = { $count } { $times } { $worth } thrown
diominoes-tally-answered = { $count } { $times } { $worth } answered
diominoes-tally-bonus = { $count } for the others' tiles

## Errors

error-throw_first = the dice have yet to be thrown
error-must_make = you can make { $total }, and the thrower must if able
error-wrong_total = { $tiles } can make { $totals }, not { $total }
error-must_make-advice = Have another look!
error-wrong_total-advice = Good try!
error-dice_count = with this set you throw 1 to { $most } dice
error-stop_too_soon = you must throw at least once in your turn
error-answer_first = first make { $total } or pass
error-need_two = lay two different tiles, or your last one alone
error-scrap_from_pair = scrap one of the pair that you laid: { $first } or { $second }
error-refused-faces = give a face from 1 to 6 for each die, as in "{ $example }"

## The table as text

diominoes-task-throw =
    { $points ->
        [0] throw
       *[other] throw again or stop with { $points }
    }
diominoes-task-answer = make { $total }
diominoes-task-pass = pass (nothing makes { $total })
diominoes-task-scrap = scrap a tile of the pair
diominoes-row-scraps = Scrap pile
diominoes-row-thrower = Thrower
diominoes-row-risk =
    { $points ->
        [0] { $name }
       *[other] { $name }, with { $points } points at risk
    }
diominoes-row-dice = Dice
diominoes-note-passed = passed

## The terminal

diominoes-typed-example = 6-4 4-2
diominoes-typed-moves = a move in words; "throw 2", "64 42", "scrap 6-4" and "stop" work too
