### What is said once a puzzle is over. $against is the move that the answer is compared with.

## Proofs. $ways is how many ways the hidden tiles may lie.

reason-proved_to_win =
    { $ways ->
        [one] Every hidden tile can be worked out. Followed up correctly, the answer wins the hand whatever anyone else plays. After { $against }, best defence stops that.
       *[other]
            { $count ->
                [0] The hidden tiles can lie in { $ways } ways. Followed up correctly, the answer wins the hand in all of them, whatever anyone else plays. Against best defence, { $against } wins in none.
               *[other] The hidden tiles can lie in { $ways } ways. Followed up correctly, the answer wins the hand in all of them, whatever anyone else plays. Against best defence, { $against } wins in only { $count }.
            }
    }
reason-proved_to_gain =
    { $ways ->
        [one] Every hidden tile can be worked out. With best play on both sides, the answer is { $count } points better than { $against }.
       *[other] The hidden tiles can lie in { $ways } ways. In each of them, with best play on both sides, the answer is at least { $count } points better than { $against }.
    }

## Themes

puzzle-theme-block = Block to win
puzzle-theme-stay_open = Do not block
puzzle-theme-lock = Lock the ends
puzzle-theme-own_end = Control a number
puzzle-theme-read_pass = Read what they lack
puzzle-theme-go_out = Get ready to go out
puzzle-theme-follow_up = Keep your next play
puzzle-theme-guard = Stop a rival going out
puzzle-theme-partner = Help your partner
puzzle-theme-double = Time a double
puzzle-theme-deny_score = Deny a score
puzzle-theme-set_up_score = Set up a score
puzzle-theme-plan = Plan your train
puzzle-theme-spare = Spare tiles first
puzzle-theme-marker = Take the marker off
puzzle-theme-dice = One die or two
puzzle-theme-stake = Stop or throw again
puzzle-theme-scrap = The right scrap
puzzle-theme-last_tile = Choose your last tile
