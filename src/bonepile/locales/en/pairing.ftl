### Pairing a tournament's rounds, and its standings.

## Refusals

error-unknown_format = there is no format { $name }: use { $formats }
error-round_robin_sides = a round robin needs two sides at a table, not { $sides }: choose a rotation, which mixes larger tables
error-round_robin_complete = the round robin is complete: everybody has met everybody else
error-too_few_entrants = a round needs at least { $least } entrants, and this one would have { $count }
error-too_many_entrants = a round can have at most { $most } entrants, and this one would have { $count }
error-round_unfinished =
    { $count ->
        [one] one table of round { $round } has no result yet
       *[other] { $count } tables of round { $round } have no result yet
    }
error-bad_result-count = this table needs { $seats } scores, one for each seat, not { $given }
error-bad_result-partners = partners share a score: give both of their seats the same
error-bad_result-forfeit = a forfeit names a seat that is not among this table's { $seats }
error-bad_result-ranking = a ranking names each seat once, with partners in the same place

## The figures of the standings: a heading, and the rule

figure-matchpoints = Matchpoints
figure-matchpoints-help = Up to 100 a round, by comparing your result with those who had the same seats at the other tables. A bye or a win by forfeit gives 60.
figure-points = Points
figure-points-help = One for a win, and a half for a shared first place.
figure-beaten = Beaten %
figure-beaten-help = The share of the others at your tables that you finished ahead of. A tie counts as a half.
figure-opponents = Opponents %
figure-opponents-help = The share of their possible points that your opponents have taken, on average.
figure-head_to_head = Head to head
figure-head_to_head-help = The points that you took against those who are level with you.
figure-margin = Margin
figure-margin-help = How far ahead of your opponents or behind them you finished, on average, in the matches that you played.
