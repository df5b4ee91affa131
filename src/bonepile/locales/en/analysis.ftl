### The page for a position from a real table.

analysis-title = What should I have played?
analysis-new = New position

## Before the first move

analysis-intro = Tap in a hand from a real table, as you saw it, and ask the coach.
analysis-resume = Back to the last position
analysis-rules = House rules
analysis-order =
    { $paired ->
        [yes] After you come { $others }, in that order. C is your partner.
       *[no] After you come { $others }, in that order.
    }
analysis-number = Which hand
analysis-number-help = From the second hand on, give the scores before it too.
analysis-standing = Hand { $number } of the match
analysis-standing-aside = Hand { $number }, with { $tiles } set aside
analysis-score =
    { $paired ->
        [yes]
            { $you ->
                [yes] Your side's score
               *[no] The other side's score
            }
       *[no]
            { $you ->
                [yes] Your score
               *[no] { $letter }'s score
            }
    }
analysis-tiles = Your tiles
analysis-tiles-help = Tap all that you were dealt.
analysis-tiles-help-numbers = For each that you were dealt, tap one of its numbers and then the tile.
analysis-tiles-more =
    { $count ->
        [one] Choose { $count } more tile
       *[other] Choose { $count } more tiles
    }
analysis-tiles-fewer =
    { $count ->
        [one] That is too many: put { $count } tile back
       *[other] That is too many: put { $count } tiles back
    }
analysis-put-back = Put back { $tile }
analysis-clear = Clear
analysis-who-opens = Who played first?

## Telling what happened

entry-move = What did { $name } do?
entry-tap-tile = Tap the tile, if any.
entry-number-first = Tap one of the tile's numbers.
entry-did-draw = Drew a tile
entry-did-pass = Passed
entry-did-stop = Stopped
entry-did-yield = Let their partner open
entry-second = { $tiles } and which other tile?
entry-where = Where did { $tiles } go?
entry-drawn = Which tile did you draw?
entry-dice =
    { $count ->
        [one] What did the die show?
       *[other] What did each die show?
    }
entry-die = Die { $number }
analysis-undo = Undo the last move
analysis-nothing-to-undo = There is no move to undo. To change your tiles or the rules, go back.
analysis-undo-at-end = You are looking at an earlier move. Change it here, or go to the end to undo the last.
analysis-over = The hand is over. The scores above are those before its last move.
analysis-go-through = Go through my moves

## Looking back

analysis-moves = Go back to a move
analysis-moves-help = Tap one of yours to have it graded, or any to correct it.
analysis-before-move = Before move { $number } of { $count }
analysis-then = What came next:
analysis-earlier = Your previous choice
analysis-later = Your next choice
analysis-to-end = To the end
analysis-change = Change it
analysis-change-question = Change this move?
analysis-change-detail =
    { $count ->
        [one] It is taken back, and you can tap in another.
       *[other] The last { $count } moves are taken back, and you go on from here.
    }

## The coach

analysis-thinking = The coach is thinking…
analysis-played = You chose { $move }.
analysis-played-best = You chose { $move }, and nothing was better.
analysis-played-close = You chose { $move }, which may be about as good as the best.
analysis-played-worse =
    { $verdict ->
        [blunder] You chose { $move }: a blunder, which costs { $loss } points.
        [mistake] You chose { $move }: a mistake, which costs { $loss } points.
        [inaccuracy] You chose { $move }: an inaccuracy, which costs { $loss } points.
       *[good] You chose { $move }: a good move, { $loss } points short of the best.
    }
analysis-every-move = Every move
analysis-tap-to-see = Tap a move to watch what is likely to follow it, and the best.
analysis-yours = Yours
analysis-other = Other
analysis-your-move = { $move } (yours)

## The link and the record

analysis-share = Share this position
analysis-link-help = The link holds the whole position, with your tiles. The server keeps nothing.
analysis-record = Record
analysis-copy-record = Copy record
analysis-record-copied = The record is copied.
analysis-open-record = Open a record
analysis-record-help = Paste a record, or choose a .bones file. Write "?" for each tile that you did not see, as in "B deal ? ? ?" and "B draw = ?".
analysis-choose-file = Choose a file
analysis-read-text = Analyse
analysis-bad-record = Line { $line }: { $reason }.
