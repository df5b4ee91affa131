### The progress page.

progress-game = Game
progress-rating = Rating
progress-unrated = Finish a match of { $game } without hints to get a rating.
progress-rated =
    { $count ->
        [one] From { $count } rated match.
       *[other] From { $count } rated matches.
    }
progress-provisional = { progress-rated } It is provisional, and will still move quickly.
progress-rating-chart = Your rating went from { $first } to { $last }.
progress-suggested = Try level { $level }
progress-errors = Error rate
progress-ungraded = The coach has yet to grade a match of yours in this game.
progress-errors-chart = Your error rate went from { $first } to { $last }.
progress-errors-help =
    { $count ->
        [one] The points that you gave up with each decision, on average. Lower is better.
       *[other] The points that you gave up with each decision, on average over your last { $count } matches. Lower is better. Each dot is a match.
    }
progress-left-out =
    { $count ->
        [one] { $count } match is left out: it had hints, a stand-in or nothing to grade.
       *[other] { $count } matches are left out: they had hints, a stand-in or nothing to grade.
    }
progress-mistakes = What costs you most
progress-mistakes-help =
    { $count ->
        [one] From your last graded match.
       *[other] From your last { $count } graded matches.
    }
progress-no-mistakes =
    { $count ->
        [one] The coach found no error in your last graded match.
       *[other] The coach found no error in your last { $count } graded matches.
    }
progress-cost =
    { $count ->
        [one] { $points } expected points, in { $count } move
       *[other] { $points } expected points, in { $count } moves
    }
