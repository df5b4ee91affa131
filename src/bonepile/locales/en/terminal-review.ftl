### `bonepile review`. Moves stay as a record writes them.

graded-no-seat = there is no seat { $seat }: use { $seats }
graded-compiling = the first review may take a minute longer, while the search is compiled
graded-progress = Reviewing
graded-comparing = Playing on
help-review-outlooks = Say what was likely to follow the N costliest mistakes (default 5; none with --json).
graded-worker-failed = a process of the coach { $reason }
graded-tenths = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
graded-hundredths = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
graded-thousandths = { NUMBER($value, minimumFractionDigits: 3, maximumFractionDigits: 3) }

## Each hand

graded-nothing = No hand was dealt, so there is nothing to review.
graded-hand = Hand { $number }
graded-hand-unfinished = Hand { $number }, unfinished
graded-points = Points: { $figures }.
graded-luck = Luck against { $rival }: { $figures }.
graded-decision = Line { $line }, { $name }: { $move } ({ $grade })
graded-decision-cost = Line { $line }, { $name }: { $move } ({ $grade }, costs { $loss } on average)
graded-outlook = If "{ $move }": { $sentence }
graded-outlook-nothing = No one event stands out in what follows: the difference shows only in the average.
graded-more-outlooks = For what was likely to follow every mistake, add --outlooks { $number }.
graded-held = Held

## The summary

graded-summary = Summary
graded-summary-so-far = Summary to the end of hand { $number }
graded-unfinished = { $scores } (unfinished)
graded-row-decisions = Decisions
graded-row-inaccuracy = Inaccuracies
graded-row-mistake = Mistakes
graded-row-blunder = Blunders
graded-row-rate = Error rate (points a decision)
graded-lead = Lead { $lead }: luck { $luck }, play { $play }, unexplained { $rest }.
graded-rest = What is unexplained may lie in the hidden tiles, any other players' moves or the coach's own estimates.
graded-add-all = For the figures behind this, add --all.

## What became of a worker process. Each reads on from its name, as in graded-worker-failed.

worker-not-started = could not be started: { $cause }
worker-stopped = was stopped
worker-timed-out = took more than the time limit of { $seconds } s
worker-hung-up = closed its connection
worker-signalled = was ended by signal { $signal } ({ $name })
worker-exited = ended its process, with status { $status }
