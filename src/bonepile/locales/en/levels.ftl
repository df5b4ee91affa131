### The computer's numbered levels in the terminal. Their names are in common.ftl.

levels-heading = Levels
levels-seated =
    { $count ->
        [one] { $names } plays at level { $number } of { $top }.
       *[other] { $names } play at level { $number } of { $top }.
    }
levels-choose = For another level, give its number: --seats { $seats }
