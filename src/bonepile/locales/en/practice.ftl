### Puzzles and drills.

## The day's puzzles

streak-none = Solve any of today's puzzles to start a streak.
streak-at-stake = { streak-now } Solve one today to keep it going.
streak-kept = { streak-now } Come back tomorrow for more.
streak-now =
    { $count ->
        [one] Streak: { $count } day.
       *[other] Streak: { $count } days.
    }
puzzle-of-the-day = Today's puzzle
puzzle-number = Puzzle { $number }
puzzle-solve = Solve
puzzle-see = See
puzzle-another = Another
puzzle-solved =
    { $count ->
        [one] Solved at the first try
       *[other] Solved in { $count } tries
    }
puzzle-shown = Answer shown

## At the table

puzzle-task = Find the best move.
puzzle-difficulty-1 = easy
puzzle-difficulty-2 = medium
puzzle-difficulty-3 = hard
puzzle-idea = The idea: { $theme }.
exercise-checking = Checking…
exercise-missed = Not that one.
exercise-better = There is a better move than { $move }.
exercise-explanation = Explanation

## Sharing

puzzle-share = Share your result
puzzle-share-title = Bonepile · { $game } puzzle { $number }
puzzle-share-beaten = This one beat me
puzzle-copy = Copy
puzzle-copied = Copied.
puzzle-share-help = It does not give the answer away.

## Drills

drills = Drills
drills-none = Your own mistakes come back here, two days after the match. None is waiting.
drills-due =
    { $count ->
        [one] { $count } of your own mistakes is ready for another try.
       *[other] { $count } of your own mistakes are ready for another try.
    }
drills-later =
    { $count ->
        [one] A mistake of yours comes back { $when }.
       *[other] { $count } of your mistakes will come back, the first { $when }.
    }
drills-start = Start the drills
drills-start-early = Practise now
drills-finish = Finish
drill-title = Drill { $number } of { $count }
drill-task = You were here in a match. Find a better move.
drill-next = Next drill
drill-you-played = In the match you chose { $move }.
drill-again = This comes back { $when }.
drill-learned = You have learned this one, so it will not come back.
grading-matches = The coach is going through { $count } of your matches…
grading-stopped = The coach cannot go through your matches just now.
