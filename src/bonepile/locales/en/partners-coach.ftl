### The coach's reasons in Partners. See ends-coach.ftl for what all reasons keep to.

partners-coach-player =
    { $you ->
        [yes] you
       *[no] { $name }
    }

## The opening

reason-yields = No number is on more than { $count } of the { $tiles } tiles in hand, so { partners-coach-player } may have a better hand to lead from.
reason-keeps_opening = This hand is worth leading from: { $count } of its { $tiles } tiles have the { $number }.

## Blocks. $pips are those in hand, and $ours and $theirs the estimates that the block rule compares.

partners-coach-count =
    { $rule ->
        [side] The lighter side wins: with { $pips } pips in hand, this side should have about { $ours }, against { $theirs } for { partners-coach-player } and partner.
        [player] The lightest hand wins: this one has { $pips } pips, against about { $theirs } for { partners-coach-player }, the lighter opponent.
        [partner] The lightest hand wins: the partner should have about { $ours } pips, against { $theirs } for { partners-coach-player }, the lighter opponent.
       *[blocker] It is then the blocker against the next player: { $pips } pips in hand, and about { $theirs } for { partners-coach-player }.
    }
reason-blocks_to_win = It blocks the hand. { partners-coach-count }
reason-block_would_lose = { $against } would block the hand. { partners-coach-count }
reason-lighter_for_block =
    { $count ->
        [one] It sheds one more pip than { $against }, and pips decide a blocked hand.
       *[other] It sheds { $count } more pips than { $against }, and pips decide a blocked hand.
    }

## Bonuses

reason-holds_key = The last tile, { $tile }, is then the key: no other fits either end, and the hand is worth two points.
reason-capicu_in_reach = The last tile, { $tile }, then fits both ends: a capicú, worth { $points }, if the same numbers are open next turn.
reason-chuchazo_in_reach = It keeps 0-0 for last, with a 0 open: going out with it is a chuchazo, worth { $points }.
reason-sweeps = All three others must pass after it: a pase corrido, worth { $points }.
reason-salida_in_reach = A pass by { partners-coach-player } on the opening can earn the salida, worth { $points }. The unseen tiles that fit come to { $count }, and to { $instead } after { $against }.

## Doubles

reason-double_would_die = After { $against }, { $tile } would die in hand: no tile would be left to open its number.
reason-kills_double = It kills { $tile }: no tile is left to open its number, and passes show that the partner does not have it.
reason-double_at_risk =
    { $count ->
        [one] It plays the double before it can die: { $against } covers the { $number }, and only one tile could open it again.
       *[other] It plays the double before it can die: { $against } covers the { $number }, and only { $count } tiles could open it again.
    }

## Numbers

partners-coach-shown =
    { $how ->
        [opened] { partners-coach-player } opened with it
       *[played]
            { $times ->
                [one] { partners-coach-player } put it out earlier
                [2] { partners-coach-player } put it out twice
               *[other] { partners-coach-player } put it out { $times } times
            }
    }
reason-keeps_partners = It leaves a partner's number alone: { $against } would cover the { $number }, and { partners-coach-shown }.
reason-opens_partners = It brings out a partner's number, the { $number }: { partners-coach-shown }.
reason-covers_rivals = It covers an opponent's number, the { $number }: { partners-coach-shown }, and { $against } would leave it open.
reason-denies_rivals = { $against } would bring out an opponent's number, the { $number }: { partners-coach-shown }.
reason-repeats =
    { $count ->
        [one] It repeats the { $number }, which shows a partner the number to play for, and keeps one more to follow.
       *[other] It repeats the { $number }, which shows a partner the number to play for, and keeps { $count } more to follow.
    }
reason-squares = It squares the ends on the { $number }, with { $count } more in hand. That cuts the unseen tiles that fit to { $unseen }, from { $instead } after { $against }.
