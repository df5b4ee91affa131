### A match in words, whatever the game.

## Who won

wins =
    { $you ->
        [yes] You win!
       *[no] { $name } wins
    }
team-wins =
    { $you ->
        [yes] You and your partner win!
       *[no] { $names } win
    }
share-win = { $names } share the win
# $won is one of the three above.
verdict-won = { $won } with { $score }
verdict-won-at-bell = { verdict-won }, at the bell
verdict-to-move = { $name } to move
verdict-between-hands = between hands

## What happened. $you is [log] in the terminal's log of moves, which English tells in the present.

passed =
    { $you ->
        [yes] You passed.
        [log] { $name } passes.
       *[no] { $name } passed.
    }
# For a move that its game has no words for. $move is its spelling in a record.
moved =
    { $you ->
        [yes] You: { $move }.
       *[no] { $name }: { $move }.
    }
went-out =
    { $you ->
        [yes] You went out
       *[no] { $name } went out
    }
hand-ended = The hand is over
scored =
    { $you ->
        [yes] You score { scored-sum }.
       *[no] { $name } scores { scored-sum }.
    }
scored-sum =
    { $sum ->
        [0] nothing
       *[other] { $sum }
    }
# A name within another sentence.
player-named = { $name }
count-pips =
    { $count ->
        [one] { $count } pip
       *[other] { $count } pips
    }
count-tiles =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }

## The table as text

heading-hands = { $game }, hand { $number } of { $length }
heading-target = { $game }, hand { $number }, playing to { $length }
row-game = Game
row-seat =
    { $points ->
        [one] { $points } point, { count-tiles }
       *[other] { $points } points, { count-tiles }
    }
row-partnered = { $seat }, partner of { $names }
row-your-hand = Your hand
row-turn = Turn
row-task = { $name } to { $task }
# What a player is asked to do, unless the game has a GAME-task.
task = move
