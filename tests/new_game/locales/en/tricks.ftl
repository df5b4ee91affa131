### Tricks.

tricks-name = Tricks
tricks-pitch = Follow the higher number of the tile that is led. The heaviest tile with that number takes the trick, and tricks cost points.
tricks-goal-hands =
    { $count ->
        [one] The lowest score after { $count } hand wins.
       *[other] The lowest score after { $count } hands wins.
    }

## Options

tricks-option-hands-help = After this many hands, the lowest score wins.
tricks-option-hands-default = one for each player
tricks-option-penalty = Penalty
tricks-option-penalty-help = What a trick costs the player who takes it: its pips, or one point.
tricks-option-penalty-pips = Its pips
tricks-option-penalty-one = One point

## Play

tricks-task = show a tile
tricks-row-trick = Trick
tricks-did-show =
    { $you ->
        [yes] You showed { $tile }.
       *[no] { $name } showed { $tile }.
    }
tricks-end-played = Every trick is taken
error-must_follow = you must show a tile with a { $number }, since you have one
