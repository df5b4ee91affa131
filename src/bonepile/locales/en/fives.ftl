### All Fives.

## The first page

fives-name = All Fives
fives-pitch = Score whenever the ends add up to a multiple of five.
fives-first-hand = Count the ends, score, and open the spinner, one rule at a time.
fives-preset-teams = Two against two
fives-preset-long = To 250
fives-preset-entry = 10 to get on the board
fives-preset-line = No spinner

## Options

fives-option-spinner = Spinner
fives-option-spinner-help = The first double opens two more ends. Without it there is a plain line.
fives-option-entry = First score
fives-option-entry-help = The least that a side can score while it has no points.
fives-option-entry-0 = Any
fives-option-lead = Opening
fives-option-lead-help = Who opens: whoever went out (at first and after a block, the highest double), always the highest double, or each seat in turn.
fives-option-lead-out = Whoever went out
fives-option-lead-highest = Highest double
fives-option-lead-rotate = Each seat in turn
fives-option-scoring = After a block
fives-option-scoring-help = The winner of a block scores the others' pips less their own, or the others' pips.
fives-option-scoring-difference = Others' less own
fives-option-scoring-opponents = The others'
fives-option-reserve = Reserve
fives-option-reserve-help = Tiles of the boneyard that are never drawn.
fives-option-teams = Partners
fives-option-teams-help = Four play as partners, A and C against B and D.
fives-option-target-help = The match ends as soon as somebody has this many points, even in mid-hand.

## Defaults that depend on other options, for the rule page

fives-option-tiles-default = 5 for three or four players with the double-six set, otherwise 7
fives-option-first-default = drawn by lot; it matters only when the lead rotates

## What happened

fives-award-count =
    { $you ->
        [yes] You scored { $points }.
        [log] The count scores { $points }.
       *[no] { $name } scored { $points }.
    }
fives-reached =
    { $you ->
        [yes] You reached { $target }
       *[no] { $name } reached { $target }
    }
fives-in-play =
    { $count ->
        [one] { $names } scored { $points } in play.
       *[other] { $names } scored { $points } in play between them.
    }
fives-pips-not-counted = That ends the match, so the pips left are not counted.
fives-tie = A tie for the fewest pips, at { $fewest }: nobody scores them.
fives-pips =
    { $exact ->
        [yes] { fives-wins-pips }.
       *[no] { fives-wins-pips }, which rounds to { $rounded }.
    }
fives-wins-pips =
    { $count ->
        [one] { $names } wins the hand and scores { $pips }
       *[other] { $names } win the hand and score { $pips }
    }
fives-under-entry =
    { $count ->
        [one] { $names } wins the hand, but scores nothing: { fives-too-few }
       *[other] { $names } win the hand, but score nothing: { fives-too-few }
    }
fives-too-few = { $pips } counts as { $rounded }, and a first score must be at least { $entry }.

## The terminal

fives-row-spinner = Spinner
fives-row-branches =
    { $open ->
        [yes] the arms below run outward from it
       *[no] up and down open once both its sides are covered
    }
fives-row-arm =
    { $end ->
        [left] Left
        [right] Right
        [up] Up
       *[down] Down
    }
fives-row-takes = needs { $number }
fives-row-count = Count
fives-typed-example = 6-4 up
fives-typed-moves = a move in words; "64 u", "64 l" or "draw" work too
