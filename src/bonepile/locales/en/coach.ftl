### The coach, whatever the game.

## Hints

coach-quoted = “{ $move }”
# In the terminal and in JSON.
coach-quoted-plain = "{ $move }"
coach-hint = Hint
coach-aid = Counting aid
coach-best = Best: { $move }.
coach-close = { $move } may be about as good.
coach-margin = { $move } is { $loss } points worse on average.
coach-gap = The gap is { $loss } points on average.
coach-hide = Hide this advice
coach-compare = Compare
coach-move = Move
coach-cost = Cost
coach-verdict = Verdict
coach-method = Cost is in expected points of this hand. The coach knows only what you know, and tries each move on many guesses at the rest. A cost is uncertain where the guesses disagree too much to tell the move from the best.
coach-slow = The coach is still thinking. The first time, it needs a little while to get ready.
coach-unreachable = The server cannot be reached. The coach will go on when it is back.
coach-unanswered = Waiting for the server to answer.
coach-unrates-title = Ask the coach?
coach-unrates = With the coach's help, this match will not count for anybody's rating.
coach-unrates-always = Do not ask me again
coach-unrates-yes = Ask the coach
coach-not-your-turn = Ask the coach when it is your turn.

## Grades

verdict-best = Best
verdict-good = Good
verdict-close = Uncertain
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder

## The review

chart-lead = Lead
chart-luck = Luck
chart-play = Play
chart-hand = Hand
chart-enlarge = Enlarge the chart
chart-rest = Unexplained
review = Review
review-summary = Summary of the review
review-working = The coach is going through the match…
review-paused = The review is held up
review-player = Player
review-rate = Error rate
review-points = Points
review-figures = The figures behind this
review-parts = Each part adds up every turn, and they can pull opposite ways, so one may be far larger than the lead.
review-method = The comparison is with the best-placed rival. Luck is how much better the deals, and any draws or dice, were than the average of those that could have come. Play is the rival's errors less one's own, each judged only by what that player could know. What remains is unexplained: a sound move can meet the one hand that punishes it, any other player's move can help one side more, and the coach's figures are estimates. The error rate is the points that a decision loses on average.
review-nearly = { $move } is a little better.
review-unsure = The coach leans to { $move }, but cannot be sure.
review-count-inaccuracy =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
review-count-mistake =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-count-blunder =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
review-cost = Hand { $number }: cost { $loss } on average
outlook-show = Show me
review-played = Played
review-walk = See the moves
review-chose =
    { $you ->
        [yes] You chose: { $move }.
       *[no] { $name } chose: { $move }.
    }
review-better = Better by { $loss } points on average: { $move }.
review-merged = The cost is that of the whole turn, which went wrong at { $count } moves, and most at this one.
review-next-error = Next error
review-last-error = Previous error
review-no-more = There are no more errors that way.
review-luck = { $sides }: luck of the last move { $points }.
review-luck-deal = { $sides }: luck of the deal { $points }.

## Puzzles

retry =
    { $you ->
        [yes] Retry my errors
       *[no] Retry these errors
    }
retry-title = Puzzle { $number } of { $count }
retry-task =
    { $you ->
        [yes] You went wrong here in hand { $number }. Find a better move.
       *[no] { $name } went wrong here in hand { $number }. Find a better move.
    }
retry-none = The coach found no error with a clear answer to retry.
retry-solved = Yes! That is the best move.
retry-good-too = Yes, that is a good move.
retry-better = Better, but not the best.
retry-worse = No, that is worse.
retry-no-better = No, that is no better.
retry-same = No, that is the same move.
retry-answer = Here is the answer.
retry-better-by = { $move } is { $gap } points better on average than { $played }, the move in the match.
retry-worse-by = { $move } is { $gap } points worse on average than { $played }, the move in the match.
retry-no-better-by = { $move } is worth the same as { $played }, the move in the match.
retry-same-by = { $move } was the move in the match.
retry-short = It falls { $loss } expected points short of the best.
retry-tried = Your try
retry-show = Show the answer
retry-next = Next puzzle
retry-back = Back to the review

## Reasons that fit any game. $against is the move that the best is compared with.

reason-forced = There is no other move.
reason-forced_start = There is no other way to begin.
reason-wins_match = It wins the match, whatever the others hold.
reason-equal = The choices come to the same here.
reason-too_close = No simple rule separates it from { $against }, and there is little between them.
reason-searched = No simple rule decides it: it beats { $against } in what is likely to follow.

## The story of a match
## $side is a side-subject, $who a side-inner and $whom a side-object. Where one of them is the
## reader alone, $you is "yes", for languages whose verbs change.

# The subject that opens a sentence.
side-subject =
    { $team ->
        [yes]
            { $you ->
                [yes] Your side
               *[no] { $name }'s side
            }
       *[no]
            { $you ->
                [yes] You
               *[no] { $name }
            }
    }
# A subject inside a sentence.
side-inner =
    { $team ->
        [yes]
            { $you ->
                [yes] your side
               *[no] { $name }'s side
            }
       *[no]
            { $you ->
                [yes] you
               *[no] { $name }
            }
    }
side-object =
    { $team ->
        [yes]
            { $you ->
                [yes] your side
               *[no] { $name }'s side
            }
       *[no]
            { $you ->
                [yes] you
               *[no] { $name }
            }
    }
side-against = { $side } against { $whom }
story-margin =
    { $count ->
        [one] one point
       *[other] { $count } points
    }
story-decided-luck = Luck decided it.
story-decided-errors = Errors decided it.
story-decided-both = Luck and errors both decided it.
story-decided-guesses = The coach finds no clear cause.
story-decided-even = The win is shared.
story-so-far-luck = So far luck has counted most.
story-so-far-errors = So far errors have counted most.
story-so-far-both = So far luck and errors have both counted.
story-so-far-guesses = So far the coach finds no clear cause.
story-so-far-even = Nothing separates the leaders.
story-won = { $side } beat { $whom } by { story-margin }
story-lost = { $side } lost to { $whom } by { story-margin }
story-shared = { $side } shared first place with { $whom }
story-ahead = { $side } led { $whom } by { story-margin } after hand { $hands }
story-behind = { $side } trailed { $whom } by { story-margin } after hand { $hands }
story-level = { $side } stood level with { $whom } after hand { $hands }
story-play = { $who } played better
story-play-even = the play was about even
story-luck = luck favoured { $whom }
story-luck-even = luck was about even
story-and = { $outcome }: { $first }, and { $second }.
story-but = { $outcome }: { $first }, but { $second }.
story-although = { $outcome }, although { $first } and { $second }.
story-rest = The cause may lie in the hidden tiles, or in the coach's own estimates.
story-rest-wiped = The cause may lie in the points that were wiped out, the hidden tiles or the coach's own estimates.
story-rest-others = The cause may lie in other players' moves, the hidden tiles or the coach's own estimates.
