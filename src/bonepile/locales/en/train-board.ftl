### The browser's board of Mexican Train. $train is train-mexican or train-of.

## Whose turn it is

train-prompt-must-cover =
    { $you ->
        [yes] You must cover the open double { $double } on { $train }.
       *[no] { $name } must cover the open double { $double } on { $train }.
    }
train-prompt-cover = Cover the open double { $double } on { $train }.
train-prompt-first =
    { $you ->
        [yes] Your first turn.
       *[no] { $name }'s first turn.
    }
train-prompt-extra = Your double earns another play.
train-prompt-dead = Your double needs no cover, and earns another play.

## What to do now

train-prompt-play = Match { $ends }.
train-prompt-draw =
    { $covers ->
        [yes] You cannot, so draw a tile.
       *[no] You have nothing to play, so draw a tile.
    }
train-prompt-pass =
    { $covers ->
        [yes] You cannot, so pass: { train-marker-follows }.
       *[no] You have nothing to play, so pass: { train-marker-follows }.
    }
train-marker-follows =
    { $marked ->
        [yes] your marker stays on
       *[no] that puts a marker on your train
    }
train-prompt-drew = The { $tile } that you drew fits: play it.
train-prompt-which = Where does the { $tile } go? Choose a train.

## A long first turn

train-prompt-build = Lay as long a train as you like, starting from { $number }.
train-prompt-building = Add a tile that matches { $number }, or play your train as it is.
train-prompt-built = No more tiles fit. Play your train, or tap a tile of it to take it back.
train-prompt-built-double = Your train ends on a double that you cannot cover. Play it so, or take a tile back.
train-prompt-started = Add a tile that matches { $number }, or end your turn.
train-prompt-only-stop = No more tiles fit, so end your turn.
train-prompt-sending = Playing your train…
train-first-turn-laid =
    { $you ->
        [yes] You laid a train of { train-tile-count }.
       *[no] { $name } laid a train of { train-tile-count }.
    }
train-tile-count =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }
train-undo = Take one back
train-start-again = Start again
train-lay-arranged = Lay my first { $count } tiles
train-lay-hinted = Lay the hint's train
train-play-built =
    { $count ->
        [one] Play { $count } tile
       *[other] Play { $count } tiles
    }
train-take-back-from = Take back the { $tile } and all after it
train-built-so-far =
    { $count ->
        [one] { $count } tile is ready to play, and your train needs { $number }.
       *[other] { $count } tiles are ready to play, and your train needs { $number }.
    }

## Why not

train-not-cover = The { $tile } does not cover the open double { $double } on { $train }.
train-not-anywhere = The { $tile } fits no train. You need { $ends }.
train-not-marked = The { $tile } fits { $train }, but that has no marker, so you cannot play there.
train-not-there = The { $tile } does not fit { $train }, which needs { $number }.
train-closed-double = The open double { $double } on { $train } must be covered first.
train-closed-first = On your first turn you play only on your own train.
train-closed-no-marker = There is no marker on { $train }, so you cannot play there.
train-tile-first = Choose one of your tiles first.

## Buttons and labels

train-move-stop = End my turn
train-tile-on = { $tile } on { $train }
train-mine = My train
train-mexican-label = Mexican train
train-put-back = Put the tile back
train-engine = Engine
train-open-to-all = open to all
train-legend = marks a train open to all
train-note-draw = drew
train-note-pass = passed
train-note-last-tile = 1 left
train-described = Tiles of { $train }, which needs { $number }
train-play-there = Play on { $train }, which needs { $number }
train-later = Back to the end of the train
train-earlier =
    { $count ->
        [one] Show { $count } earlier tile
       *[other] Show { $count } earlier tiles
    }
