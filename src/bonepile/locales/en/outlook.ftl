### What is likely to follow a move. $other is the move that it is compared with.

outlook-more = { outlook-often }, { $what }. After { $other }, that { outlook-happens }.
outlook-less = { outlook-rarely }: { $what }. After { $other }, it { outlook-happens }.
outlook-exact-more = With best play, { $what }. After { $other }, that does not happen.
outlook-exact-less = With best play, this does not happen: { $what }. After { $other }, it does.
outlook-nothing = The coach finds no one thing that happens clearly more or less often than after { $other }.
outlook-both = { $first }, and { $second }
outlook-often =
    { $often ->
        [always] Every time
        [mostly] Nearly every time
       *[some] { outlook-tenths }
    }
outlook-rarely =
    { $often ->
        [never] This never happens
        [seldom] This hardly ever happens
       *[some] This happens only { outlook-tenths }
    }
outlook-tenths =
    { $tenths ->
        [one] { $tenths } time in 10
       *[other] { $tenths } times in 10
    }
outlook-other-tenths =
    { $other_tenths ->
        [one] { $other_tenths } time in 10
       *[other] { $other_tenths } times in 10
    }
outlook-happens =
    { $other_often ->
        [never] never happens
        [seldom] hardly ever happens
        [mostly] nearly always happens
        [always] always happens
       *[some] happens { outlook-other-tenths }
    }

## Amounts. Without $exact, $count is the least.

outlook-tiles =
    { $exact ->
        [yes]
            { $count ->
                [one] { $count } tile
               *[other] { $count } tiles
            }
       *[no]
            { $count ->
                [one] at least { $count } tile
               *[other] { $count } tiles or more
            }
    }
outlook-points =
    { $exact ->
        [yes]
            { $count ->
                [one] { $count } point
               *[other] { $count } points
            }
       *[no]
            { $count ->
                [one] at least { $count } point
               *[other] { $count } points or more
            }
    }
outlook-times =
    { $exact ->
        [yes]
            { $count ->
                [one] once
               *[other] { $count } times
            }
       *[no]
            { $count ->
                [one] at least once
               *[other] { $count } times or more
            }
    }
outlook-draw =
    { $count ->
        [1] draw
       *[other] draw { outlook-tiles }
    }
outlook-numbers =
    { $number ->
        [0] blanks
        [1] ones
        [2] twos
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] eights
        [9] nines
        [10] tens
        [11] elevens
       *[other] twelves
    }

## What happens. $name may be a side, and then $you is "no".

outlook-scores_now =
    { $you ->
        [yes] you score { outlook-points } on this turn
       *[no] { $name } scores { outlook-points } on this turn
    }
outlook-scores_none_now =
    { $you ->
        [yes] you score nothing on this turn
       *[no] { $name } scores nothing on this turn
    }
outlook-scores_next =
    { $you ->
        [yes] you score { outlook-points } on your next turn
       *[no] { $name } scores { outlook-points } on their next turn
    }
outlook-scores_nothing =
    { $you ->
        [yes] you score nothing on your next turn
       *[no] { $name } scores nothing on their next turn
    }
outlook-scores_later =
    { $you ->
        [yes] you score { outlook-points } in the rest of the hand
       *[no] { $name } scores { outlook-points } in the rest of the hand
    }
outlook-charged =
    { $you ->
        [yes] you end the hand with { outlook-points } against you
       *[no] { $name } ends the hand with { outlook-points } against them
    }
outlook-goes_out =
    { $you ->
        [yes] you go out first
       *[no] { $name } goes out first
    }
outlook-goes_out_next =
    { $you ->
        [yes] you go out on your next turn
       *[no] { $name } goes out on their next turn
    }
outlook-wins_match =
    { $you ->
        [yes] you win the match in this hand
       *[no] { $name } wins the match in this hand
    }

## Games that match ends

outlook-draws_next =
    { $you ->
        [yes] you have to { outlook-draw } on your next turn
       *[no] { $name } has to { outlook-draw } on their next turn
    }
outlook-passes_next =
    { $you ->
        [yes] you have to pass on your next turn
       *[no] { $name } has to pass on their next turn
    }
outlook-plays_next =
    { $you ->
        [yes] you have a tile to play on your next turn
       *[no] { $name } has a tile to play on their next turn
    }
outlook-stuck_soon =
    { $you ->
        [yes] you find nothing to play on one of your next three turns
       *[no] { $name } finds nothing to play on one of their next three turns
    }
outlook-plays_soon =
    { $you ->
        [yes] you have a tile to play on each of your next three turns
       *[no] { $name } has a tile to play on each of their next three turns
    }
outlook-draws_later =
    { $you ->
        [yes] you have to { outlook-draw } later in the hand
       *[no] { $name } has to { outlook-draw } later in the hand
    }
outlook-passes_later =
    { $you ->
        [yes] you have to pass { outlook-times } later in the hand
       *[no] { $name } has to pass { outlook-times } later in the hand
    }
outlook-locks =
    { $you ->
        [yes] you lock the ends on { outlook-numbers }
       *[no] { $name } locks the ends on { outlook-numbers }
    }
outlook-locks_some =
    { $you ->
        [yes] you lock the ends on a number that the next player lacks
       *[no] { $name } locks the ends on a number that the next player lacks
    }
outlook-wins_hand =
    { $you ->
        [yes] you win the hand
       *[no] { $name } wins the hand
    }
outlook-wins_block =
    { $you ->
        [yes] you win a blocked hand
       *[no] { $name } wins a blocked hand
    }
outlook-caught_with =
    { $you ->
        [yes] you are left with { $tile } when the hand ends
       *[no] { $name } is left with { $tile } when the hand ends
    }
outlook-bonus =
    { $you ->
        [yes] you earn a bonus of { outlook-points }
       *[no] { $name } earns a bonus of { outlook-points }
    }

## Mexican Train

outlook-lays_now =
    { $you ->
        [yes] you lay { outlook-tiles } on this turn
       *[no] { $name } lays { outlook-tiles } on this turn
    }
outlook-holds_after =
    { $you ->
        [yes] you still hold { outlook-tiles } after this turn
       *[no] { $name } still holds { outlook-tiles } after this turn
    }
outlook-lays_soon =
    { $you ->
        [yes] you lay { outlook-tiles } in your next three turns
       *[no] { $name } lays { outlook-tiles } in their next three turns
    }
outlook-draws_now =
    { $you ->
        [yes] you have to draw on this turn
       *[no] { $name } has to draw on this turn
    }
outlook-marked_now =
    { $you ->
        [yes] your train gets a marker on this turn
       *[no] { $name }'s train gets a marker on this turn
    }
outlook-marked_soon =
    { $you ->
        [yes] your train gets a marker within three turns
       *[no] { $name }'s train gets a marker within three turns
    }
outlook-unmarks_now =
    { $you ->
        [yes] you take your marker off on this turn
       *[no] { $name } takes their marker off on this turn
    }
outlook-train_used =
    { $you ->
        [yes] somebody else plays on your train within three turns
       *[no] somebody else plays on { $name }'s train within three turns
    }

## Diominoes

outlook-makes_throw =
    { $you ->
        [yes] you make the total of your next throw
       *[no] { $name } makes the total of their next throw
    }
outlook-fails_throw =
    { $you ->
        [yes] your next throw fails
       *[no] { $name }'s next throw fails
    }
outlook-loses_risk =
    { $you ->
        [yes] a failed throw loses you { outlook-points } on this turn
       *[no] a failed throw loses { $name } { outlook-points } on this turn
    }
outlook-answers =
    { $you ->
        [yes] you score by answering the next throw
       *[no] { $name } scores by answering the next throw
    }

## On the board

outlook-title = A likely line
outlook-guess = The hidden tiles are a guess, not the real ones
outlook-exact-title = With best play
outlook-deduced = Who holds what can be worked out here
outlook-working = The coach is playing both moves out…
outlook-close = Close the line
outlook-better = Better
outlook-worse = Worse
outlook-other-move = the other move
outlook-then = { $move }; { $next }
outlook-then-more = { $move }, and { $count } more
outlook-before = Before the move.
outlook-play = Play the line
outlook-pause = Pause
outlook-again = Play it again
outlook-ended = The hand ends.
outlook-ended-for = The hand ends: { $gains }.

## Refusals

error-refused-outlook-move = { $move } is not one of the moves that can be made here
error-refused-outlook-same = two different moves are needed for a comparison
error-not_found-outlook = no finished hand { $hand } has a move at step { $step }

outlook-after-played = After { $move }: { $follows }
